use super::{ITEM, SpawnFn, kind, sprite, wired};
use crate::wiring::Condition;
use crate::world::{Behavior, EntityId, Passage, Play, Spawn};
use action_rpg_engine::kinds::{Geometry, Kind, Property, PropertyType};
use action_rpg_engine::physics::Height;
use action_rpg_engine::{Direction, SmolStr};

pub(super) fn kinds() -> Vec<(Kind, SpawnFn)> {
    let door = |name, help| {
        wired(
            kind(name, "Mechanisms", 0x70a0e0, help).shaped(Geometry::Area, 2.0, 1.0),
            "The flags that it changes when it is unlocked.",
        )
        .with(Property::new(
            "opens",
            PropertyType::Text,
            "It is open while this condition holds, such as `_plates >= 2`.",
        ))
        .with(Property::new("key", ITEM, "The item that unlocks it for good, and is used up."))
        .with(
            Property::new("text", PropertyType::Paragraphs, "What the hero reads when he tries it.")
                .or("It will not budge."),
        )
    };
    let locked = door("LockedDoor", "A door that takes a key.")
        .with(sprite("parts/locked_door"))
        .with(Property::new("key", ITEM, "The item that unlocks it for good, and is used up.").or("key"))
        .with(
            Property::new("text", PropertyType::Paragraphs, "What the hero reads when he tries it.")
                .or("It is locked."),
        );
    vec![(door("Door", "A gate that opens on a condition.").with(sprite("parts/door")), spawn), (locked, spawn)]
}

struct Door {
    opens: Condition,
    key: SmolStr,
    text: SmolStr,
    is_unlocked: bool,
    is_open: bool,
}

fn spawn(spawn: &mut Spawn) {
    let (values, is_unlocked) = (spawn.values, spawn.play.recall(spawn.me));
    let opens = values.text("opens").parse().unwrap_or_default();
    let mut door = Door { opens, key: values.name("key"), text: values.name("text"), is_unlocked, is_open: false };
    door.set_open(spawn.me, spawn.play, door.should_be_open(spawn.play));
    spawn.behave(door);
}

impl Door {
    fn should_be_open(&self, play: &Play) -> bool {
        self.is_unlocked || self.opens.holds(play.progress)
    }

    fn set_open(&mut self, me: EntityId, play: &mut Play, is_open: bool) {
        self.is_open = is_open;
        play.world.entities[me].look.play(if is_open { "open" } else { "closed" }, play.world.time);
        play.clear_colliders(me);
        if !is_open {
            play.add_collider(me, play[me].body.rect().into(), Height::Full);
        }
    }

    fn try_key(&mut self, me: EntityId, play: &mut Play) -> bool {
        let Some(key) =
            play.project.items.get(&self.key).filter(|key| !self.is_unlocked && play.progress.count(&key.id) > 0)
        else {
            return false;
        };
        play.progress.give(play.project, key, -1);
        self.is_unlocked = true;
        play.activate(me);
        play.remember(me, true);
        true
    }
}

impl Behavior for Door {
    fn is_active(&self) -> bool {
        true
    }

    fn runs_in_cutscenes(&self) -> bool {
        true
    }

    fn step(&mut self, me: EntityId, play: &mut Play) {
        if self.should_be_open(play) != self.is_open {
            self.set_open(me, play, !self.is_open);
            play.effect("fx/dust", me);
            play.sound("door");
        }
    }

    fn can_interact(&self) -> bool {
        !self.is_open
    }

    fn interact(&mut self, me: EntityId, play: &mut Play) {
        if !self.try_key(me, play) {
            play.sound("locked");
            play.say("", &self.text);
        }
    }

    fn push(&mut self, me: EntityId, play: &mut Play, _: Direction) {
        self.try_key(me, play);
    }

    fn passage(&self, _: EntityId, _: &Play) -> Passage {
        let opens_with = if self.opens.is_empty() {
            Some(self.key.clone()).filter(|key| !key.is_empty())
        } else {
            Some(SmolStr::default())
        };
        Passage { opens_with, ..Passage::default() }
    }
}
