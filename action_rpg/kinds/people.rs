use super::{DIRECTION, SpawnFn, kind, sprite, wired};
use crate::world::{Behavior, EntityId, Passage, Play, Role, Spawn};
use action_rpg_engine::kinds::{Geometry, Kind, Property, PropertyType};
use action_rpg_engine::physics::Height;
use action_rpg_engine::{Direction, SmolStr};

pub(super) fn kinds() -> Vec<(Kind, SpawnFn)> {
    let text = |default: &str| {
        Property::new("text", PropertyType::Paragraphs, "What it says if it has no dialogue node, a page a line.")
            .or(default)
    };
    let mut link = kind("Link", "People", 0xe8503c, "Where the hero starts. A level has exactly one.").shaped(
        Geometry::Fixed,
        1.0,
        1.5,
    );
    link.icon = "hero".into();
    link.properties.retain(|property| property.name != "if");
    let npc = kind("NPC", "People", 0xf2b8d8, "Someone to talk to, who stands firm.")
        .shaped(Geometry::Fixed, 1.0, 1.3)
        .with(sprite("folk/elder"))
        .with(Property::new("facing", DIRECTION, "Which way it looks.").or("down"))
        .with(text("A fine day for a walk, isn't it?"));
    let sign = kind("Sign", "People", 0xc9a06a, "Something to read.")
        .with(sprite("props/sign"))
        .with(text("The letters have worn away."));
    let when = "The flags that it changes when it is first talked to, such as `met_smith` or `_count += 1`.";
    vec![(link, spawn_start), (wired(npc, when), spawn_person), (wired(sign, when), spawn_speaker)]
}

fn spawn_start(spawn: &mut Spawn) {
    spawn.play.world.start = Some(spawn.entity().spot());
    spawn.entity().look.sprite = SmolStr::default();
}

fn spawn_person(spawn: &mut Spawn) {
    let entity = spawn.entity();
    (entity.role, entity.look.has_shadow) = (Role::Person, true);
    spawn.play.fit_hitbox(spawn.me);
    spawn_speaker(spawn);
}

fn spawn_speaker(spawn: &mut Spawn) {
    spawn.collide(Height::Full);
    let has_spoken = spawn.play.recall(spawn.me);
    spawn.behave(Speaker { text: spawn.values.name("text"), has_spoken });
}

struct Speaker {
    text: SmolStr,
    has_spoken: bool,
}

impl Behavior for Speaker {
    fn can_interact(&self) -> bool {
        true
    }

    fn interact(&mut self, me: EntityId, play: &mut Play) {
        let is_person = play[me].role == Role::Person;
        if is_person {
            play[me].look.facing =
                Direction::of(play.world.hero_spot().position - play[me].body.position).unwrap_or_default();
        }
        // Its flags change once, but it speaks every time.
        if let Some(wiring) = play[me].wiring.as_mut().filter(|_| self.has_spoken) {
            wiring.sets = Default::default();
        }
        self.has_spoken = true;
        play.activate(me);
        if play[me].wiring.as_ref().is_none_or(|wiring| wiring.dialogue.is_empty()) {
            play.say(&if is_person { play[me].name.clone() } else { SmolStr::default() }, &self.text);
        }
    }

    fn passage(&self, me: EntityId, play: &Play) -> Passage {
        Passage { must_be_reached: play[me].role == Role::Person, ..Passage::default() }
    }
}
