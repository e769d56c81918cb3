//! The state of a fight, and the moves that the player has.

use crate::story::{Action, Amount, Name, Story};
use serde::{Deserialize, Serialize};

/// An enemy in a fight.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Foe {
    pub name: Name,
    pub health: i32,
    pub defence: i32,
    /// Which of its actions comes next.
    cursor: usize,
}

impl Foe {
    /// The story's enemy of that name, unhurt.
    pub fn new(story: &Story, name: &Name) -> Option<Self> {
        let enemy = story.enemies.get(name)?;
        Some(Self { name: name.clone(), health: enemy.health, defence: enemy.defence, cursor: 0 })
    }

    /// Takes its next action, if it has any.
    pub(super) fn act<'a>(&mut self, story: &'a Story) -> Option<&'a Action> {
        let actions = &story.enemies.get(&self.name)?.actions;
        let index = self.cursor.checked_rem(actions.len())?;
        self.cursor = (index + 1) % actions.len();
        actions.get(index)
    }
}

/// The item that the player blocks with. It is out of the bag meanwhile.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Guard {
    pub held: Amount,
    /// How many more melee attacks it stops.
    pub points: i32,
}

/// What exists only during a fight.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Fight {
    pub foes: Vec<Foe>,
    pub guard: Option<Guard>,
    /// Units that come back on victory.
    pub thrown: Vec<Amount>,
}

impl Fight {
    /// The guard's points, or 0 with no guard.
    pub fn guard_points(&self) -> i32 {
        self.guard.as_ref().map_or(0, |guard| guard.points)
    }
}

/// What to do with an item. A number is an index into [`Fight::foes`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verb {
    Use(usize),
    UseOnSelf,
    Throw(usize),
    Block,
}

impl Verb {
    /// The enemy that it aims at.
    pub fn target(self) -> Option<usize> {
        match self {
            Self::Use(foe) | Self::Throw(foe) => Some(foe),
            Self::UseOnSelf | Self::Block => None,
        }
    }
}

/// The player's part of a round.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Move {
    /// An index into [`super::Progress::at_hand`].
    pub item: usize,
    pub verb: Verb,
}

impl Move {
    pub(super) fn is_possible(self, items: usize, foes: usize) -> bool {
        self.item < items && self.verb.target().is_none_or(|foe| foe < foes)
    }
}
