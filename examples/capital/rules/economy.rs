//! The sums. All are whole numbers, rounded down.

use super::{Difficulty, Kind};

/// The pig is never shorter.
pub const START_LENGTH: usize = 3;
/// At this length, capitalism has won.
pub const GOAL_LENGTH: usize = 50;
/// The least capital that can buy privilege time.
pub const PRIVILEGE_FROM: i64 = 50;

/// The capital that a pig of this length needs.
pub fn threshold(length: usize) -> i64 {
    (START_LENGTH..length).fold(100, |capital, _| capital + capital / 4)
}

/// What a pig of this length gains from a resource, or loses to an obstacle.
pub fn value(kind: Kind, level: u8, difficulty: Difficulty, length: usize) -> i64 {
    let side = kind.side();
    side.sign() * (kind.base() * i64::from(level) * difficulty.percent(side) * threshold(length) / 10_000)
}

/// What a step earns by itself.
pub fn interest(length: usize) -> i64 {
    length as i64 / 3
}

/// What a step of privilege time costs.
pub fn privilege_cost(capital: i64) -> i64 {
    (2 + capital / 50).min(8)
}

/// What running into the body, or a border that hurts, costs.
pub fn crash_cost(capital: i64) -> i64 {
    (capital / 10).max(10)
}

/// What the politician takes.
pub fn bribe(capital: i64) -> i64 {
    capital / 10
}
