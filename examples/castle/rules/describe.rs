//! Rooms and lists of things, as they are now.

use super::{Game, Passage, Place, Room, Thing};
use crate::prose::{Phrase, replies, scenery};

impl Game {
    pub(super) fn room_passage(&self) -> Passage {
        let (name, description) = scenery::room(self.room);
        let phrases = [Some(description), self.fixture()].into_iter().flatten();
        let mut paragraphs: Vec<_> = phrases.map(|phrase| phrase.text(self.language).to_owned()).collect();
        paragraphs.extend(self.items_at(Place::In(self.room)).map(|list| scenery::LYING.filled(self.language, &list)));
        let creatures = Thing::CREATURES.into_iter().rev().filter(|&creature| self.is_here(creature));
        let sights = creatures.filter_map(|creature| self.sight(creature));
        paragraphs.extend(sights.map(|phrase| phrase.text(self.language).to_owned()));
        Passage::Room { name: name.text(self.language), paragraphs }
    }

    pub(super) fn tell_inventory(&mut self) {
        match self.items_at(Place::Carried) {
            Some(list) => self.say_with(replies::CARRYING, &list),
            None => self.say(replies::EMPTY_HANDS),
        }
    }

    pub(super) fn examine(&mut self, thing: Thing) {
        self.say(scenery::thing(thing).1);
        match thing {
            Thing::Chest => self.say(self.chest()),
            Thing::Door => self.say(self.door()),
            _ => {}
        }
    }

    /// The part of the room that the story changes.
    fn fixture(&self) -> Option<Phrase> {
        let is_rope_tied = self.is_rope_tied_here();
        match self.room {
            Room::Keep | Room::Roof => Some(self.chest()),
            Room::Cellar => Some(self.door()),
            Room::Yard => is_rope_tied.then_some(scenery::ROPE_ON_TOWER),
            Room::Shaft => is_rope_tied.then_some(scenery::ROPE_IN_HOLE),
            Room::Temple if self.place(Thing::Star) == Place::With(Thing::Altar) => Some(scenery::STAR_ON_ALTAR),
            Room::Temple | Room::Gate => None,
        }
    }

    fn chest(&self) -> Phrase {
        if self.place(Thing::Coins) == Place::With(Thing::Chest) { scenery::CHEST_FULL } else { scenery::CHEST_EMPTY }
    }

    pub(super) fn door(&self) -> Phrase {
        if self.is_door_open { scenery::DOOR_OPEN } else { scenery::DOOR_SHUT }
    }

    fn sight(&self, creature: Thing) -> Option<Phrase> {
        Some(match creature {
            Thing::Hugo if self.place(Thing::Sword) == Place::With(Thing::Hugo) => scenery::HUGO_ARMED,
            Thing::Hugo => scenery::HUGO_PAID,
            Thing::Rats if self.room == Room::Keep => scenery::RATS_AT_HOME,
            Thing::Rats => scenery::RATS_CHASING,
            Thing::Kobold if self.carries(Thing::Sword) => scenery::KOBOLD_WARY,
            Thing::Kobold => scenery::KOBOLD_BOLD,
            Thing::Demon => scenery::DEMON,
            _ => return None,
        })
    }

    /// Such as "the rope, the bread and the key".
    fn items_at(&self, place: Place) -> Option<String> {
        let items = Thing::ITEMS.into_iter().filter(|&item| self.place(item) == place);
        let names: Vec<_> = items.map(|item| self.name(item)).collect();
        Some(match names.split_last()? {
            (only, []) => (*only).to_owned(),
            (last, others) => format!("{} {} {last}", others.join(", "), self.language.pick("und", "and")),
        })
    }

    pub(super) fn name(&self, thing: Thing) -> &'static str {
        scenery::thing(thing).0.text(self.language)
    }
}
