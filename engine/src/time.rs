//! The fixed step, game speed and timers.

use std::time::Duration;

/// The length of one step, in seconds.
pub const STEP: f32 = 0.01;

const STEP_DURATION: Duration = Duration::from_millis(10);
/// After a stall the game slows down for one frame, and does not race to catch up.
const MAX_CATCH_UP: Duration = Duration::from_millis(100);

/// The number of steps nearest to `seconds`.
pub const fn steps(seconds: f32) -> u32 {
    (seconds / STEP + 0.5) as u32
}

/// Turns frames of any length into fixed steps.
#[derive(Clone, Copy, Debug, Default)]
pub struct FixedClock {
    owed: Duration,
}

impl FixedClock {
    /// Lets `elapsed` pass, and returns how many steps are due.
    pub fn advance(&mut self, elapsed: Duration) -> u32 {
        self.owed += elapsed.min(MAX_CATCH_UP);
        let due = (self.owed.as_nanos() / STEP_DURATION.as_nanos()) as u32;
        self.owed -= STEP_DURATION * due;
        due
    }

    /// How far the present lies between the last two steps, from 0 to 1.
    pub fn blend(&self) -> f32 {
        self.owed.div_duration_f32(STEP_DURATION)
    }
}

/// A world's own clock, which runs slower or faster than the app's, or stands still.
#[derive(Clone, Copy, Debug)]
pub struct WorldClock {
    gear: usize,
    owed_percent: u32,
    /// Whether it stands still.
    pub paused: bool,
}

impl Default for WorldClock {
    fn default() -> Self {
        Self { gear: 4, owed_percent: 0, paused: false }
    }
}

impl WorldClock {
    const PERCENTS: [u32; 9] = [5, 10, 20, 50, 100, 200, 400, 1000, 2000];

    /// World steps per app step.
    pub fn speed(&self) -> f32 {
        Self::PERCENTS[self.gear] as f32 / 100.0
    }

    /// Goes `gears` speeds up or down, between 0.05 and 20.
    pub fn shift(&mut self, gears: isize) {
        self.gear = self.gear.saturating_add_signed(gears).min(Self::PERCENTS.len() - 1);
        self.owed_percent = 0;
    }

    /// Lets one app step pass, and returns how many world steps are due.
    pub fn advance(&mut self) -> u32 {
        self.owed_percent += if self.paused { 0 } else { Self::PERCENTS[self.gear] };
        let due = self.owed_percent / 100;
        self.owed_percent %= 100;
        due
    }

    /// The world's blend between its last two steps, given the app's.
    pub fn blend(&self, app_blend: f32) -> f32 {
        if self.paused { 1.0 } else { (self.owed_percent as f32 / 100.0 + app_blend * self.speed()).min(1.0) }
    }
}

/// Counts steps down to an event, once or over and over. It stands still with its owner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Timer {
    left: u32,
    length: u32,
    repeats: bool,
}

impl Timer {
    /// Fires once, after `seconds` and at least one step.
    pub fn after(seconds: f32) -> Self {
        let length = steps(seconds).max(1);
        Self { left: length, length, repeats: false }
    }

    /// Fires every `seconds`.
    pub fn every(seconds: f32) -> Self {
        Self { repeats: true, ..Self::after(seconds) }
    }

    /// Lets one step pass. True on the step when it fires.
    #[inline]
    pub fn tick(&mut self) -> bool {
        let fires = self.left == 1;
        self.left = if fires && self.repeats { self.length } else { self.left.saturating_sub(1) };
        fires
    }

    /// Whether it has yet to fire. A default timer is not running.
    #[inline]
    pub fn is_running(&self) -> bool {
        self.left > 0
    }

    /// How much of its time has passed, from 0 to 1.
    pub fn progress(&self) -> f32 {
        1.0 - self.left as f32 / self.length.max(1) as f32
    }
}
