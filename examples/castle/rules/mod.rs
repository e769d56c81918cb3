//! The story's state, and one turn of it. Nothing here reads or prints.

mod actions;
mod describe;
mod movement;
mod parser;
mod world;

pub use world::{Ending, Place, Room, Thing, Version, Way};

use crate::prose::{Language, Phrase, events, replies};
use parser::{Command, Verb};
use world::{ROPE_IN_HOLE, START};

const FATAL_BITES: u8 = 3;

/// One piece of a reply, unwrapped.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Passage {
    /// A room: its description, then a paragraph for each thing and creature in it.
    Room { name: &'static str, paragraphs: Vec<String> },
    /// A paragraph.
    Text(String),
    /// A paragraph in which a creature threatens or strikes.
    Danger(String),
    /// The title of the ending that was reached.
    Ending(&'static str),
}

/// One game, from the gate to an ending.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    language: Language,
    version: Version,
    room: Room,
    /// By [`Thing`].
    places: [Place; START.len()],
    bites: u8,
    has_seen_yard: bool,
    is_door_open: bool,
    ending: Option<Ending>,
    /// The reply that is being put together.
    reply: Vec<Passage>,
}

impl Game {
    /// At the gate, with rope and bread.
    pub fn new(language: Language, version: Version) -> Self {
        let mut places = [Place::Gone; START.len()];
        START.into_iter().for_each(|(thing, place)| places[thing as usize] = place);
        let (bites, has_seen_yard, is_door_open, ending, reply) = Default::default();
        Self { language, version, room: Room::Gate, places, bites, has_seen_yard, is_door_open, ending, reply }
    }

    /// What is told before the first command.
    pub fn opening(&self) -> Vec<Passage> {
        vec![self.room_passage(), Passage::Text(events::OPENING.text(self.language).into())]
    }

    /// How the game ended, once it has.
    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// The language that it is played in.
    pub fn language(&self) -> Language {
        self.language
    }

    /// Whether the cellar's door has been unlocked.
    pub fn is_door_open(&self) -> bool {
        self.is_door_open
    }

    /// Whether a way leads there, barred or not.
    pub fn has_exit(&self, way: Way) -> bool {
        self.exit(way).is_some()
    }

    /// Where the player is.
    pub fn room(&self) -> Room {
        self.room
    }

    /// Where `thing` is.
    pub fn place(&self, thing: Thing) -> Place {
        self.places[thing as usize]
    }

    /// Whether `thing` is carried, or can be seen in this room.
    pub fn is_here(&self, thing: Thing) -> bool {
        match self.place(thing) {
            Place::Carried => true,
            Place::In(room) => room == self.room,
            Place::Between(one, other) => one == self.room || other == self.room,
            Place::With(holder) => self.is_here(holder),
            Place::Gone => false,
        }
    }

    /// Whether the player has `thing`.
    pub fn carries(&self, thing: Thing) -> bool {
        self.place(thing) == Place::Carried
    }

    /// Whether the rope is tied, with an end in this room.
    pub fn is_rope_tied_here(&self) -> bool {
        self.is_here(Thing::Rope) && matches!(self.place(Thing::Rope), Place::Between(..))
    }

    /// Carries out a typed line and returns the reply. After an ending, nothing happens.
    pub fn obey(&mut self, line: &str) -> Vec<Passage> {
        if self.ending.is_some() {
            return Vec::new();
        }
        let (began_in, had_demon) = (self.room(), self.is_here(Thing::Demon));
        let is_turn = self.carry_out(parser::parse(line, self.language));
        if is_turn && self.ending.is_none() && self.room == began_in {
            self.suffer_attack(had_demon);
        }
        std::mem::take(&mut self.reply)
    }

    /// Returns whether the command costs a turn.
    fn carry_out(&mut self, command: Command) -> bool {
        match command {
            Command::Nothing => {}
            Command::Unknown(words) => self.say_with(replies::NOT_UNDERSTOOD, &words),
            Command::GoWhere => self.say(replies::GO_WHERE),
            Command::Go(word, way) => match way.and_then(|way| self.exit(way)) {
                Some(exit) => {
                    self.take_exit(exit);
                    return true;
                }
                None => self.say_with(replies::NO_SUCH_EXIT, &word),
            },
            Command::Do(verb, objects) => {
                self.act(verb, &objects);
                return !matches!(verb, Verb::Look | Verb::Inventory | Verb::Help);
            }
        }
        false
    }

    /// A demon that has only just risen does not strike yet.
    fn suffer_attack(&mut self, had_demon: bool) {
        if had_demon {
            let is_trapped = self.room == Room::Temple && self.place(Thing::Rope) != ROPE_IN_HOLE;
            self.end(if is_trapped { Ending::Trapped } else { Ending::TooSlow });
        } else if self.is_here(Thing::Kobold) && self.carries(Thing::Sword) {
            self.warn(events::KOBOLD_PARRIED);
        } else if self.is_here(Thing::Kobold) {
            self.end(Ending::KilledByKobold);
        } else if self.is_here(Thing::Rats) {
            self.bites += 1;
            match self.bites {
                1 => self.warn(events::FIRST_BITE),
                FATAL_BITES => self.end(Ending::KilledByRats),
                _ => self.warn(events::SECOND_BITE),
            }
        }
    }

    fn end(&mut self, ending: Ending) {
        let (story, title) = events::ending(ending);
        self.say(story);
        self.reply.extend(title.map(|title| Passage::Ending(title.text(self.language))));
        self.ending = Some(ending);
    }

    fn put(&mut self, thing: Thing, place: Place) {
        self.places[thing as usize] = place;
    }

    fn say(&mut self, phrase: Phrase) {
        self.reply.push(Passage::Text(phrase.text(self.language).into()));
    }

    fn say_with(&mut self, phrase: Phrase, blank: &str) {
        self.reply.push(Passage::Text(phrase.filled(self.language, blank)));
    }

    fn warn(&mut self, phrase: Phrase) {
        self.reply.push(Passage::Danger(phrase.text(self.language).into()));
    }
}
