//! The timer between steps.

use super::Difficulty;

/// Privilege time makes the timer this many times longer.
const SLOWDOWN: u32 = 4;

/// Counts in milliseconds of privilege time, so that slowing down in mid-step loses nothing.
#[derive(Clone, Copy, Debug)]
pub struct Clock {
    period: u32,
    passed: u32,
}

impl Clock {
    /// A timer that has just started.
    pub fn new(difficulty: Difficulty) -> Self {
        Self { period: difficulty.step_millis() * SLOWDOWN, passed: 0 }
    }

    /// Lets time pass, and returns whether a step is due. What is left over counts toward the next.
    pub fn tick(&mut self, millis: u32, is_slowed: bool) -> bool {
        self.passed += millis * Self::rate(is_slowed);
        let is_due = self.passed >= self.period;
        self.passed %= self.period;
        is_due
    }

    /// Starts over, as a pressed direction makes it.
    pub fn restart(&mut self) {
        self.passed = 0;
    }

    /// The time to the next step.
    pub fn millis_left(self, is_slowed: bool) -> u32 {
        (self.period - self.passed) / Self::rate(is_slowed)
    }

    /// How much of the timer is left, from 1 to 0.
    pub fn share_left(self) -> f32 {
        1.0 - self.passed as f32 / self.period as f32
    }

    fn rate(is_slowed: bool) -> u32 {
        if is_slowed { 1 } else { SLOWDOWN }
    }
}
