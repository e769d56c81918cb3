use crate::items::Item;
use crate::project::Project;
use action_rpg_engine::{SmolStr, Vec2};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

/// The most health that the hero can have, in half hearts.
pub const MAX_HEALTH: i32 = 40;

/// The value of a flag, a counter or a dialogue variable.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Flag {
    /// Set or not.
    Bool(bool),
    /// A counter.
    Count(i64),
    /// A number with a fraction.
    Fraction(f64),
    /// Text, which only dialogue sets.
    Text(String),
}

impl Flag {
    /// A number, as a counter if it is whole.
    pub fn of_number(number: f64) -> Self {
        if number.fract() == 0.0 || !number.is_finite() { Self::Count(number as i64) } else { Self::Fraction(number) }
    }

    /// As a number: true, and any text, count as 1.
    pub fn number(&self) -> f64 {
        match self {
            Self::Bool(is_set) => f64::from(*is_set),
            Self::Count(count) => *count as f64,
            Self::Fraction(number) => *number,
            Self::Text(text) => f64::from(!text.is_empty()),
        }
    }
}

/// A spot in a level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Spot {
    /// The centre of whoever stands there.
    pub position: Vec2,
    /// The floor.
    pub floor: i32,
}

/// All that a save holds.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Progress {
    /// The level where play goes on after loading or dying.
    pub level: SmolStr,
    /// Where in that level, unless it is at its `Link`.
    pub spot: Option<Spot>,
    /// The hero's health, in half hearts.
    pub health: i32,
    /// The most that he can be healed to.
    pub max_health: i32,
    /// The item that the item key uses.
    pub chosen: SmolStr,
    /// Steps played.
    pub steps: u64,
    flags: BTreeMap<SmolStr, Flag>,
    items: BTreeMap<SmolStr, i32>,
    /// The objects that are opened, taken or spent, as `level/id`.
    pub done: BTreeSet<SmolStr>,
    #[serde(skip)]
    revision: u32,
}

impl Progress {
    /// That of a new game that begins in `level`.
    pub fn new(project: &Project, level: &str) -> Self {
        let health = project.config.hero.health;
        let mut progress = Self { level: level.into(), health, max_health: health, ..Self::default() };
        project.items.0.iter().filter(|item| item.start > 0).for_each(|item| progress.give(project, item, item.start));
        progress
    }

    /// Changes whenever a flag or an item does.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    /// Every flag that has been set. Those that begin with `_` are dropped on leaving the level.
    pub fn flags(&self) -> &BTreeMap<SmolStr, Flag> {
        &self.flags
    }

    /// A flag as a number. One that was never set is 0.
    pub fn flag(&self, name: &str) -> f64 {
        self.flags.get(name).map_or(0.0, Flag::number)
    }

    /// Sets a flag.
    pub fn set_flag(&mut self, name: &str, value: Flag) {
        self.flags.insert(name.into(), value);
        self.revision = self.revision.wrapping_add(1);
    }

    /// Drops the flags that belong to the level.
    pub fn leave_level(&mut self) {
        self.flags.retain(|name, _| !name.starts_with('_'));
        self.revision = self.revision.wrapping_add(1);
    }

    /// The items that he has any of, with their counts.
    pub fn items(&self) -> &BTreeMap<SmolStr, i32> {
        &self.items
    }

    /// How many he has of an item.
    pub fn count(&self, id: &str) -> i32 {
        self.items.iter().find(|(own, _)| own.eq_ignore_ascii_case(id)).map_or(0, |(_, count)| *count)
    }

    /// Gives him `count` of an item, up to its most, or takes them if `count` is negative.
    pub fn give(&mut self, project: &Project, item: &Item, count: i32) {
        if count > 0 {
            self.max_health = self.max_health.saturating_add(item.adds_health.saturating_mul(count)).min(MAX_HEALTH);
            self.heal(item.heals.saturating_mul(count));
        }
        match self.count(&item.id).saturating_add(count).min(item.max) {
            ..=0 => self.items.remove(&item.id),
            total => self.items.insert(item.id.clone(), total),
        };
        if self.count(&self.chosen) == 0 || self.chosen == project.config.hero.weapon {
            let is_usable = |item: &&Item| {
                item.action.is_some() && item.id != project.config.hero.weapon && self.count(&item.id) > 0
            };
            self.chosen = project.items.0.iter().find(is_usable).map(|item| item.id.clone()).unwrap_or_default();
        }
        self.revision = self.revision.wrapping_add(1);
    }

    /// Whether its lasting flags, its items or what is opened differ from those of `saved`.
    pub fn has_more_than(&self, saved: &Self) -> bool {
        let lasting = |progress: &Self| progress.flags.clone().into_iter().filter(|(name, _)| !name.starts_with('_'));
        self.items != saved.items || self.done != saved.done || lasting(self).ne(lasting(saved))
    }

    /// Follows a level's change of name. True if that changed anything.
    pub fn rename_level(&mut self, old: &str, new: &str) -> bool {
        let before = self.clone();
        if self.level.eq_ignore_ascii_case(old) {
            self.level = new.into();
        }
        let renamed = |key: &SmolStr| {
            key.strip_prefix(old).filter(|id| id.starts_with('/')).map_or(key.clone(), |id| format!("{new}{id}").into())
        };
        self.done = self.done.iter().map(renamed).collect();
        *self != before
    }

    /// Restores health, up to his most.
    pub fn heal(&mut self, half_hearts: i32) {
        self.health = self.health.saturating_add(half_hearts.max(0)).min(self.max_health);
    }
}
