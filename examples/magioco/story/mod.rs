//! A story as its three files tell it: events and menus, enemies, and items.

mod check;
mod doom;
mod events;
mod place;
mod report;
mod tables;

pub use report::Report;

use action_rpg_engine::assets::Files;
use action_rpg_engine::kinds::{Problem, Severity};
use action_rpg_engine::{Error, Result, SmolStr};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

/// The event that every game begins with.
pub const START: &str = "Start";
/// The one file that every story has.
pub const EVENTS: &str = "events.txt";
const ENEMIES: &str = "enemies.txt";
const ITEMS: &str = "items.txt";
const MAX_MEGABYTES: u64 = 4;
/// The health that every game begins with.
pub const FIRST_HEALTH: i32 = 3;

/// What a story calls a thing. Letter case and outer spaces count.
pub type Name = SmolStr;
/// Definitions by their names.
pub type Table<T> = BTreeMap<Name, Lined<T>>;

/// Something, and the line that says it.
#[derive(Clone, Debug, PartialEq)]
pub struct Lined<T> {
    pub line: usize,
    pub value: T,
}

impl<T> std::ops::Deref for Lined<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

/// What an item does.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Item {
    /// Whether finds add up. If not, each is a unit of its own, and its count is its durability.
    pub stacks: bool,
    /// The harm of using it. Below 0 it heals.
    pub used: i32,
    /// The harm of throwing it.
    pub thrown: i32,
    /// The guard points that it gives, and the strongest ranged attack that it stops.
    pub defence: i32,
}

/// The three things that an enemy can do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tactic {
    Melee,
    Ranged,
    Defend,
}

/// One turn of an enemy.
#[derive(Clone, Debug, PartialEq)]
pub struct Action {
    pub tactic: Tactic,
    pub value: i32,
    pub text: SmolStr,
}

/// An enemy as it enters a fight.
#[derive(Clone, Debug, PartialEq)]
pub struct Enemy {
    pub health: i32,
    pub defence: i32,
    /// Taken in turn, over and over.
    pub actions: Vec<Action>,
}

/// So many of an item.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Amount {
    pub item: Name,
    pub count: i32,
}

/// Where an event leads.
#[derive(Clone, Debug, PartialEq)]
pub enum Exit {
    Event(Name),
    Menu(Name),
    GameOver,
    Title,
}

/// A page of text, and what comes of it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Event {
    pub text: String,
    /// Given or, below 0, taken.
    pub gifts: Vec<Lined<Amount>>,
    pub enemies: Vec<Lined<Name>>,
    /// Below 0 it heals.
    pub damage: i32,
    pub saves: bool,
    /// Whoever enters with at most this much health loses the game, whatever they choose.
    pub doomed_health: i32,
    pub picture: Option<Lined<Name>>,
    pub music: Option<Lined<Name>>,
    pub exit: Option<Lined<Exit>>,
}

/// One option of a menu.
#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    /// The event that it leads to, which is also its label.
    pub target: Lined<Name>,
    /// What the bag must hold for it to show.
    pub needs: Option<Lined<Amount>>,
}

/// Everything that a story defines.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Story {
    pub events: Table<Event>,
    pub menus: Table<Vec<Choice>>,
    pub enemies: Table<Enemy>,
    pub items: Table<Item>,
}

impl Story {
    /// Reads the story in `folder`, and lists what is wrong with it. It can be played unless a problem is an error.
    pub fn load(folder: &Path) -> (Self, Vec<Problem>) {
        let texts = [EVENTS, ENEMIES, ITEMS].map(|file| read(folder, file));
        if let [Ok(events), Ok(enemies), Ok(items)] = &texts {
            return Self::parse(folder, events, enemies, items);
        }
        let errors = texts.into_iter().filter_map(Result::err);
        (Self::default(), errors.map(|error| Problem::general(Severity::Error, error.to_string())).collect())
    }

    /// Like [`Story::load`], from the texts of the files.
    pub fn parse(folder: &Path, events: &str, enemies: &str, items: &str) -> (Self, Vec<Problem>) {
        let mut reports = [EVENTS, ENEMIES, ITEMS].map(|file| Report::new(folder.join(file)));
        let (events, menus) = events::read(events, &mut reports[0]);
        let (enemies, items) = (tables::enemies(enemies, &mut reports[1]), tables::items(items, &mut reports[2]));
        let mut story = Self { events, menus, enemies, items };
        doom::mark(&mut story);
        check::links(&story, &mut reports[0]);
        doom::check_saves(&story, &mut reports[0]);
        (story, reports.into_iter().flat_map(Report::problems).collect())
    }

    /// What an item does. One that the story lacks does nothing.
    pub fn item(&self, name: &str) -> Item {
        self.items.get(name).map(|item| item.value).unwrap_or_default()
    }

    /// How much there is of everything.
    pub fn summary(&self) -> String {
        let conditions = self.menus.values().flat_map(|menu| menu.iter()).filter(|choice| choice.needs.is_some());
        let counts = [
            counted(self.events.len(), "event", "events"),
            counted(self.menus.len(), "menu", "menus"),
            counted(conditions.count(), "condition", "conditions"),
            counted(self.enemies.len(), "enemy", "enemies"),
            counted(self.items.len(), "item", "items"),
        ];
        counts.join(", ")
    }
}

/// A number with its noun.
fn counted(count: usize, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}

/// The text of one of a story's files. A story with no enemies or no items needs no file for them.
fn read(folder: &Path, file: &str) -> Result<String> {
    match Files::ReadOnly(folder.into()).read_optional_text(file, MAX_MEGABYTES)? {
        None if file == EVENTS => {
            Err(Error::file(folder.join(file).display(), "there is no such file: name the folder of a story"))
        }
        text => Ok(text.unwrap_or_default()),
    }
}

/// The folder of the story at `path`, which may be one of its files.
pub fn folder(path: &Path) -> PathBuf {
    Files::folder_meant(path, &[EVENTS, ENEMIES, ITEMS])
}

/// Adds a definition, unless the name has one already.
fn define<T>(table: &mut Table<T>, name: &str, definition: Lined<T>, report: &mut Report) {
    match table.get(name) {
        Some(first) => {
            report.warn(definition.line, format!("`{name}` is ignored here: line {} defines it", first.line))
        }
        None => drop(table.insert(name.into(), definition)),
    }
}

/// A whole number, which is 0 if it is left out.
fn number(text: &str) -> Option<i32> {
    if text.trim().is_empty() { Some(0) } else { text.trim().parse().ok() }
}
