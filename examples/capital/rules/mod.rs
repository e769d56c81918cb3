//! The board and one step of it. Nothing here knows of a window.

mod clock;
mod difficulty;
pub mod economy;
mod pig;
mod spawner;
mod things;

pub use clock::Clock;
pub use difficulty::Difficulty;
pub use pig::{Barrier, Pig};
pub use things::{Bacon, Kind, Role, Side, Thing};

use action_rpg_engine::{Direction, IVec2, ivec2};
use economy::{GOAL_LENGTH, PRIVILEGE_FROM, START_LENGTH, threshold};
use fastrand::Rng;

/// The board's columns and rows.
pub const SIZE: IVec2 = ivec2(40, 24);
const START_RESOURCES: u32 = 3;
const LOBBY_RESOURCES: u32 = 6;
const BACON_LIFETIME: u32 = 10;

/// How a game ends, named as the world sees it and not as the pig does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The pig reached its goal.
    GameOver,
    /// The pig went broke.
    Victory,
}

/// Something to show and sound that happened in a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The head entered this, and capital changed by so much.
    Touched(Role, i64),
    /// The pig stayed put, and lost so much.
    Crashed(i64),
    /// The citizen removed this obstacle.
    Removed(Thing),
    Grew,
    Shed,
}

/// One game.
#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    pub difficulty: Difficulty,
    pub pig: Pig,
    pub capital: i64,
    /// From the oldest.
    pub things: Vec<Thing>,
    pub bacon: Vec<Bacon>,
    /// Whether the player asks for privilege time.
    pub wants_privilege: bool,
    pub ending: Option<Ending>,
    /// How many steps have run.
    pub steps: u32,
    /// The most capital that a step has ended with.
    pub peak: i64,
    rng: Rng,
}

impl Board {
    /// The start of a game. The same seed and the same moves give the same game.
    pub fn new(difficulty: Difficulty, seed: u64) -> Self {
        let (pig, things, bacon, wants_privilege, ending, steps) = Default::default();
        let (capital, rng) = (threshold(START_LENGTH), Rng::with_seed(seed));
        let mut board =
            Self { difficulty, pig, capital, things, bacon, wants_privilege, ending, steps, peak: capital, rng };
        board.add_stakes(Side::Resource, START_RESOURCES);
        board.add_stakes(Side::Obstacle, difficulty.rank());
        board
    }

    /// Whether privilege time is asked for and can be paid for.
    pub fn is_privileged(&self) -> bool {
        self.wants_privilege && self.capital >= PRIVILEGE_FROM
    }

    /// What a step adds to the capital as it is now.
    pub fn net_gain(&self) -> i64 {
        let cost = if self.is_privileged() { economy::privilege_cost(self.capital) } else { 0 };
        economy::interest(self.pig.length()) - cost
    }

    /// Faces the pig that way. False, with no change, if that would reverse it.
    pub fn turn(&mut self, direction: Direction) -> bool {
        let is_allowed = !self.pig.is_reverse(direction);
        if is_allowed {
            self.pig.facing = direction;
        }
        is_allowed
    }

    /// Runs one step, unless the game has ended.
    pub fn step(&mut self) -> Vec<Event> {
        let mut events = Vec::new();
        if self.ending.is_some() {
            return events;
        }
        self.steps += 1;
        self.pig.vacated = None;
        self.spawn();
        self.things.retain_mut(|thing| survives(&mut thing.life));
        self.bacon.retain_mut(|bacon| survives(&mut bacon.life));
        match self.pig.barrier(self.pig.facing) {
            Some(barrier) => events.push(self.crash(barrier)),
            None => self.advance(&mut events),
        }
        if self.capital <= 0 {
            self.ending = Some(Ending::Victory);
            return events;
        }
        self.capital += self.net_gain();
        self.peak = self.peak.max(self.capital);
        events.extend(self.adjust_length());
        self.ending = (self.pig.length() >= GOAL_LENGTH).then_some(Ending::GameOver);
        events
    }

    fn crash(&mut self, barrier: Barrier) -> Event {
        let hurts = barrier == Barrier::Body || self.difficulty.border_hurts();
        let cost = if hurts { economy::crash_cost(self.capital) } else { 0 };
        self.capital -= cost;
        Event::Crashed(cost)
    }

    fn advance(&mut self, events: &mut Vec<Event>) {
        self.pig.advance();
        let Some(index) = self.things.iter().position(|thing| thing.cell == self.pig.head()) else { return };
        let Thing { role, cell, .. } = self.things.remove(index);
        let change = match role {
            Role::Stake(kind, level) => economy::value(kind, level, self.difficulty, self.pig.length()),
            Role::Politician => {
                self.add_stakes(Side::Resource, LOBBY_RESOURCES);
                -economy::bribe(self.capital)
            }
            Role::Citizen => {
                events.extend(self.remove_obstacle_nearest(cell).map(Event::Removed));
                0
            }
        };
        self.capital += change;
        events.push(Event::Touched(role, change));
    }

    /// Of several equally near, the oldest goes.
    fn remove_obstacle_nearest(&mut self, cell: IVec2) -> Option<Thing> {
        let obstacles = self.things.iter().enumerate().filter(|(_, thing)| thing.side() == Some(Side::Obstacle));
        let (index, _) = obstacles.min_by_key(|(_, thing)| thing.cell.manhattan_distance(cell))?;
        Some(self.things.remove(index))
    }

    fn adjust_length(&mut self) -> Option<Event> {
        let length = self.pig.length();
        if self.capital < threshold(length) && length > START_LENGTH {
            self.bacon.push(Bacon { cell: self.pig.shed()?, life: BACON_LIFETIME });
            return Some(Event::Shed);
        }
        (self.capital >= threshold(length + 1) && self.pig.grow()).then_some(Event::Grew)
    }
}

/// Counts a lifetime down, and returns whether any is left.
fn survives(life: &mut u32) -> bool {
    *life = life.saturating_sub(1);
    *life > 0
}
