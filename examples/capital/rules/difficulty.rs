//! The four levels, and every number that follows from them.

use super::Side;

/// How hard it is to get rich.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difficulty {
    SilverSpoon = 1,
    Executive,
    Shopkeeper,
    SelfMade,
}

impl Difficulty {
    /// From the easiest.
    pub const ALL: [Self; 4] = [Self::SilverSpoon, Self::Executive, Self::Shopkeeper, Self::SelfMade];

    /// From 1 to 4.
    pub fn rank(self) -> u32 {
        self as u32
    }

    /// What the player sees it called.
    pub fn name(self) -> &'static str {
        match self {
            Self::SilverSpoon => "Silver Spoon",
            Self::Executive => "Executive",
            Self::Shopkeeper => "Shopkeeper",
            Self::SelfMade => "Self-Made",
        }
    }

    /// The time from one step to the next.
    pub fn step_millis(self) -> u32 {
        400 / self.rank()
    }

    /// The spawner adds to `side` only while there are fewer than this.
    pub fn cap(self, side: Side) -> usize {
        match side {
            Side::Resource => 12 / self as usize,
            Side::Obstacle => 3 * self as usize,
        }
    }

    /// A spawn is an obstacle this many times for each time that it is a resource.
    pub fn obstacle_odds(self) -> u32 {
        self.rank().pow(2)
    }

    /// What the values and lifetimes of `side` are scaled by.
    pub fn percent(self, side: Side) -> i64 {
        100 - 10 * side.sign() * i64::from(self.rank() - 1)
    }

    /// How many steps a thing of `side` stays.
    pub fn lifetime(self, side: Side) -> u32 {
        let base = if side == Side::Resource { 80 } else { 50 };
        (base * self.percent(side) / 100) as u32
    }

    /// Whether running into the border costs capital.
    pub fn border_hurts(self) -> bool {
        self.rank() >= 3
    }
}
