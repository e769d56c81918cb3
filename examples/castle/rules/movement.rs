//! The map, and who follows the player across it.

use super::world::{ROPE_IN_HOLE, ROPE_ON_TOWER};
use super::{Ending, Game, Place, Room, Thing, Way};
use crate::prose::{Phrase, events, replies};

/// What lies one way from a room.
pub enum Exit {
    To(Room),
    /// There is a way, but not yet. The phrase hints at why.
    Barred(Phrase),
}

impl Game {
    pub(super) fn exit(&self, way: Way) -> Option<Exit> {
        let rope = self.place(Thing::Rope);
        Some(match (self.room, way) {
            (Room::Gate, Way::North) | (Room::Keep, Way::East) => Exit::To(Room::Yard),
            (Room::Roof, Way::Down) | (Room::Cellar, Way::Up) => Exit::To(Room::Yard),
            (Room::Yard, Way::South) => Exit::To(Room::Gate),
            (Room::Yard, Way::West) => Exit::To(Room::Keep),
            (Room::Yard, Way::Down) | (Room::Shaft, Way::South) => Exit::To(Room::Cellar),
            (Room::Yard, Way::Up) if rope == ROPE_ON_TOWER => Exit::To(Room::Roof),
            (Room::Cellar, Way::North) if self.is_door_open => Exit::To(Room::Shaft),
            (Room::Cellar, Way::North) => Exit::Barred(replies::DOOR_LOCKED),
            (Room::Shaft, Way::Down) if rope == ROPE_IN_HOLE => Exit::To(Room::Temple),
            (Room::Shaft, Way::Down) => Exit::Barred(replies::NO_ROPE_DOWN),
            (Room::Temple, Way::Up) if rope == ROPE_IN_HOLE => Exit::To(Room::Shaft),
            (Room::Temple, Way::Up) => Exit::Barred(replies::NO_ROPE_UP),
            _ => return None,
        })
    }

    pub(super) fn take_exit(&mut self, exit: Exit) {
        match exit {
            Exit::To(room) => self.enter(room),
            Exit::Barred(hint) => self.say(hint),
        }
    }

    pub(super) fn enter(&mut self, room: Room) {
        let (demon_follows, rats_follow) = (self.is_here(Thing::Demon), self.is_here(Thing::Rats) && self.bites > 0);
        self.room = room;
        if demon_follows {
            self.put(Thing::Demon, Place::In(room));
            if room == Room::Gate {
                return self.end(Ending::DemonFreed);
            }
        }
        if rats_follow && matches!(room, Room::Cellar | Room::Roof) {
            self.put(Thing::Rats, Place::In(Room::Keep));
            self.say(events::RATS_GO_HOME);
        } else if rats_follow {
            self.put(Thing::Rats, Place::In(room));
        }
        let hugo_dies = demon_follows && self.is_here(Thing::Hugo);
        if hugo_dies {
            self.put(Thing::Hugo, Place::Gone);
        }
        self.reply.push(self.room_passage());
        if hugo_dies {
            self.warn(events::HUGO_DIES);
        }
        if room == Room::Yard && !std::mem::replace(&mut self.has_seen_yard, true) {
            self.say(events::BIRDS);
        }
    }
}
