use super::{SpawnFn, kind, sound};
use crate::hero::Destination;
use crate::world::{Behavior, EntityId, Passage, Play, Spawn};
use action_rpg_engine::SmolStr;
use action_rpg_engine::kinds::{Geometry, Kind, Property, PropertyType};
use action_rpg_engine::physics::Height;

pub(super) fn kinds() -> Vec<(Kind, SpawnFn)> {
    let portal = kind("Portal", "Areas", 0xb060f0, "Takes the hero to the other portal with the same name.")
        .shaped(Geometry::Area, 1.0, 0.5)
        .with(Property::new("name", PropertyType::Text, "Two portals with one name are a pair. It is required."))
        .with(Property::new("level", PropertyType::Level, "The level that its twin is in, if that is another."))
        .with(Property::new("target", PropertyType::Link, "An object to go to in place of a twin, one way."))
        .with(sound("portal", "What is heard as he enters."));
    vec![(Kind { pairs_by_name: true, ..portal }, spawn)]
}

fn spawn(spawn: &mut Spawn) {
    let portal = Portal {
        level: spawn.values.name("level"),
        target: spawn.values.name("target"),
        sound: spawn.values.name("sound"),
    };
    if portal.level.is_empty() && portal.target.is_empty() {
        spawn.play.world.portals.entry(spawn.values.name("name")).or_default().insert(spawn.me);
    }
    spawn.collide(Height::Sensor);
    spawn.behave(portal);
}

struct Portal {
    level: SmolStr,
    target: SmolStr,
    sound: SmolStr,
}

impl Portal {
    /// `None` makes it inert.
    fn destination(&self, me: EntityId, play: &Play) -> Option<Destination> {
        if !self.level.is_empty() {
            return Some(Destination::Level(self.level.clone(), play[me].name.clone()));
        }
        let twin = if self.target.is_empty() {
            let pair = play.world.portals.get(&play[me].name).filter(|portals| portals.len() == 2)?;
            *pair.iter().find(|&&other| other != me)?
        } else {
            play.world.entity_of(play.level.object_with_id(&self.target)?.0)?
        };
        Some(Destination::Here(play[twin].spot()))
    }
}

impl Behavior for Portal {
    fn touch(&mut self, me: EntityId, play: &mut Play, has_entered: bool) {
        if let Some(destination) = self.destination(me, play).filter(|_| has_entered && play.world.hero.is_target()) {
            play.world.hero.leave(destination);
            play.sound(&self.sound);
        }
    }

    fn passage(&self, me: EntityId, play: &Play) -> Passage {
        let leads_to =
            if let Some(Destination::Here(spot)) = self.destination(me, play) { vec![spot] } else { Vec::new() };
        Passage { must_be_reached: true, leads_to, is_entrance: !self.level.is_empty(), ..Passage::default() }
    }
}
