//! What each verb does.

use super::parser::{self, Objects, Verb};
use super::world::{ROPE_IN_HOLE, ROPE_ON_TOWER};
use super::{Ending, Game, Passage, Place, Room, Thing, Version};
use crate::prose::{events, replies};

impl Game {
    pub(super) fn act(&mut self, verb: Verb, objects: &Objects) {
        let named = |among: &[Thing]| objects.things.iter().copied().find(|thing| among.contains(thing));
        let first = objects.things.first().copied();
        // "Talk" and "attack" need no noun where it is plain who is meant.
        let nearest = Thing::CREATURES.into_iter().find(|&creature| self.is_here(creature) && !objects.any_named);
        let someone = named(&Thing::CREATURES).or(first).or(nearest);
        // The nest shares its noun with the chest in it.
        let is_detail = matches!(verb, Verb::Look | Verb::Examine) && first.is_none_or(|thing| thing == Thing::Chest);
        if is_detail && let Some(look) = parser::detail(&objects.words, self.room, self.language) {
            return self.say(look);
        }
        let (object, action): (_, fn(&mut Self, Thing)) = match verb {
            Verb::Look if first.is_none() => return self.reply.push(self.room_passage()),
            Verb::Inventory => return self.tell_inventory(),
            Verb::Help => return replies::HELP.into_iter().for_each(|phrase| self.say(phrase)),
            Verb::Quit => return self.end(Ending::Quit),
            Verb::Wait => return self.say(replies::TIME_PASSES),
            Verb::Jump => return self.jump(),
            Verb::Give if let Some(item) = named(&Thing::ITEMS) => return self.give(item, named(&Thing::CREATURES)),
            Verb::Give => (first, |game, _| game.say(replies::GIVE_WHAT)),
            Verb::Crank => (Some(Thing::Crank), Self::use_thing),
            Verb::Look | Verb::Examine => (first, Self::examine),
            Verb::Take => (first, Self::take),
            Verb::Drop => (first, Self::drop),
            Verb::Use if first == Some(Thing::Bridge) => (Some(Thing::Crank), Self::use_thing),
            Verb::Use if let Some(refusal) = self.misuse(objects) => return self.reply.push(Passage::Text(refusal)),
            Verb::Use if first == Some(Thing::Sword) && self.carries(Thing::Sword) && objects.target().is_some() => {
                (objects.target(), Self::attack)
            }
            Verb::Use => (first, Self::use_thing),
            Verb::Open => (first, Self::open),
            Verb::Talk => (someone, Self::talk),
            Verb::Attack => (someone, Self::attack),
        };
        match object {
            Some(thing) if self.is_here(thing) => action(self, thing),
            Some(thing) => self.say_with(replies::NOT_HERE, self.name(thing)),
            None if objects.any_named => self.say(replies::NO_SUCH_THING),
            None => self.say(replies::NAME_SOMETHING),
        }
    }

    /// Why an item that is carried cannot be used on what the player names, if it cannot.
    fn misuse(&self, objects: &Objects) -> Option<String> {
        let item = objects.things.first().copied().filter(|&item| self.carries(item))?;
        match (item, objects.target()) {
            (_, Some(absent)) if !self.is_here(absent) => {
                Some(replies::NOT_HERE.filled(self.language, self.name(absent)))
            }
            (_, None) if !objects.has_target => None,
            (Thing::Sword, Some(_))
            | (Thing::Rope, None | Some(Thing::Hole))
            | (Thing::Key, Some(Thing::Door))
            | (Thing::Bread, Some(Thing::Rats | Thing::Chest))
            | (Thing::Coins, Some(Thing::Hugo)) => None,
            (Thing::Key, None) if objects.words.iter().any(|word| word == self.language.pick("schloss", "lock")) => {
                None
            }
            _ => Some(replies::NO_USE.text(self.language).to_owned()),
        }
    }

    fn take(&mut self, thing: Thing) {
        match (thing, self.place(thing)) {
            (_, Place::Carried) => self.say_with(replies::ALREADY_CARRIED, self.name(thing)),
            (_, Place::With(Thing::Hugo)) => self.say(replies::HUGO_ROBBED),
            (_, Place::With(Thing::Kobold)) => self.say(replies::KOBOLD_ROBBED),
            (Thing::Coins, _) if self.room == Room::Keep && self.is_here(Thing::Rats) => self.say(replies::RATS_ROBBED),
            (Thing::Rope, Place::Between(..)) => self.say(replies::ROPE_TIED),
            (Thing::Chest, _) => self.say(replies::CHEST_STUCK),
            (Thing::Star, Place::With(_)) => self.take_star(),
            _ if Thing::ITEMS.contains(&thing) => {
                self.put(thing, Place::Carried);
                self.say_with(replies::TAKEN, self.name(thing));
            }
            _ => self.say_with(replies::NOT_PORTABLE, self.name(thing)),
        }
    }

    fn take_star(&mut self) {
        self.put(Thing::Star, Place::Carried);
        match self.version {
            Version::Pg13 => self.end(Ending::Star),
            Version::Full => {
                self.put(Thing::Demon, Place::In(self.room));
                self.warn(events::DEMON_RISES);
            }
        }
    }

    fn drop(&mut self, thing: Thing) {
        if !self.carries(thing) {
            self.say_with(replies::NOT_CARRIED, self.name(thing));
        } else if thing == Thing::Bread && self.is_here(Thing::Rats) {
            self.feed_rats();
        } else {
            self.put(thing, Place::In(self.room));
            self.say_with(replies::DROPPED, self.name(thing));
        }
    }

    fn use_thing(&mut self, thing: Thing) {
        let foe = [Thing::Demon, Thing::Kobold, Thing::Rats].into_iter().find(|&foe| self.is_here(foe));
        match thing {
            Thing::Bread if self.is_here(Thing::Rats) => self.feed_rats(),
            Thing::Bread => self.say(replies::NOT_HUNGRY),
            Thing::Rope => self.use_rope(),
            Thing::Crank if self.place(Thing::Hugo) == Place::Gone => self.end(Ending::SealedIn),
            Thing::Crank => self.say(replies::CRANK_STUCK),
            Thing::Door => self.open(thing),
            _ if Thing::ITEMS.contains(&thing) && !self.carries(thing) => {
                self.say_with(replies::NOT_CARRIED, self.name(thing));
            }
            Thing::Key if self.is_here(Thing::Door) => self.open(Thing::Door),
            Thing::Coins if self.is_here(Thing::Hugo) => self.give(thing, Some(Thing::Hugo)),
            Thing::Sword if let Some(foe) = foe => self.attack(foe),
            _ => self.say(replies::NO_USE),
        }
    }

    fn use_rope(&mut self) {
        match (self.place(Thing::Rope), self.room) {
            (Place::Between(..), _) => self.say(replies::ROPE_TIED),
            (_, Room::Yard) => {
                self.put(Thing::Rope, ROPE_ON_TOWER);
                self.say(events::ROPE_THROWN);
                self.enter(Room::Roof);
            }
            (_, Room::Shaft) => {
                self.put(Thing::Rope, ROPE_IN_HOLE);
                self.say(events::ROPE_LOWERED);
            }
            _ => self.say(replies::NO_HOLD_FOR_ROPE),
        }
    }

    fn feed_rats(&mut self) {
        self.put(Thing::Bread, Place::Gone);
        self.put(Thing::Rats, Place::Gone);
        self.say(events::RATS_FED);
    }

    fn give(&mut self, item: Thing, named: Option<Thing>) {
        match (item, named.or(Thing::CREATURES.into_iter().rfind(|&creature| self.is_here(creature)))) {
            _ if !self.carries(item) => self.say_with(replies::NOT_CARRIED, self.name(item)),
            (Thing::Bread, _) if self.is_here(Thing::Rats) => self.feed_rats(),
            (_, None) => self.say(replies::NOBODY_HERE),
            (_, Some(absent)) if !self.is_here(absent) => self.say_with(replies::NOT_HERE, self.name(absent)),
            (Thing::Coins, Some(Thing::Hugo)) => {
                self.put(Thing::Coins, Place::With(Thing::Hugo));
                self.put(Thing::Sword, Place::Carried);
                self.say(events::SWORD_BOUGHT);
            }
            (_, Some(Thing::Hugo)) => self.say(replies::HUGO_DECLINES),
            _ => self.say(replies::GIFT_IGNORED),
        }
    }

    fn talk(&mut self, thing: Thing) {
        self.say(match thing {
            Thing::Hugo if self.place(Thing::Sword) == Place::With(Thing::Hugo) => replies::HUGO_OFFERS,
            Thing::Hugo => replies::HUGO_WARNS,
            Thing::Rats => replies::RATS_TALK,
            Thing::Kobold => replies::KOBOLD_TALKS,
            Thing::Demon => replies::DEMON_TALKS,
            _ => replies::NO_ANSWER,
        });
    }

    fn attack(&mut self, thing: Thing) {
        match thing {
            Thing::Kobold if self.carries(Thing::Sword) => {
                self.put(Thing::Kobold, Place::Gone);
                self.put(Thing::Key, Place::In(self.room));
                self.say(events::KOBOLD_DEFEATED);
            }
            Thing::Kobold => self.say(replies::KOBOLD_ATTACKED),
            Thing::Hugo => self.say(replies::HUGO_ATTACKED),
            Thing::Rats => self.say(replies::RATS_ATTACKED),
            Thing::Demon => self.say(replies::DEMON_ATTACKED),
            _ => self.say(replies::NO_VIOLENCE),
        }
    }

    fn open(&mut self, thing: Thing) {
        match thing {
            Thing::Door if !self.is_door_open && self.carries(Thing::Key) => {
                self.is_door_open = true;
                self.say(events::DOOR_UNLOCKED);
            }
            Thing::Door if !self.is_door_open => self.say(replies::DOOR_LOCKED),
            Thing::Door => self.say(self.door()),
            Thing::Chest => self.examine(thing),
            _ => self.say(replies::DOES_NOT_OPEN),
        }
    }

    fn jump(&mut self) {
        match self.room {
            Room::Shaft => {
                self.say(events::JUMPED);
                self.enter(Room::Temple);
            }
            Room::Roof => self.say(replies::TOO_HIGH),
            _ => self.say(replies::HOP),
        }
    }
}
