use super::{NODE, SpawnFn, kind, wired};
use crate::progress::Spot;
use crate::world::{Ambience, Behavior, Entity, EntityId, Play, Spawn};
use action_rpg_engine::SmolStr;
use action_rpg_engine::kinds::{Geometry, Kind, Property, PropertyType};
use action_rpg_engine::physics::Height;

fn darkness() -> Property {
    Property::new("darkness", PropertyType::Number(0.0, 1.0), "How dark it is where no light falls.")
}

fn music() -> Property {
    Property::new("music", PropertyType::Music, "The tune that plays there.")
}

fn effect() -> Property {
    Property::new("effect", PropertyType::Shader, "A post effect that is on there.")
}

/// The settings of a level as a whole.
pub(super) fn scene() -> Vec<Property> {
    vec![
        music(),
        Property::new("background", PropertyType::Color, "The colour where nothing is painted.").or("#14101e"),
        darkness().or(0),
        effect(),
        Property::new("dialogue", NODE, "The dialogue node that runs whenever the hero enters the level."),
    ]
}

pub(super) fn kinds() -> Vec<(Kind, SpawnFn)> {
    let region = |name, color, help, holds_camera: bool| {
        kind(name, "Areas", color, help)
            .shaped(Geometry::Area, 16.0, 14.0)
            .with(Property::new("camera", PropertyType::Bool, "The camera keeps within it.").or(holds_camera))
            .with(darkness())
            .with(music())
            .with(effect())
            .with(Property::new("title", PropertyType::Text, "The name of the place, shown on entering."))
            .with(Property::new(
                "hint",
                PropertyType::Text,
                "A line of help, shown while he is in it. `%attack%`, `%talk%` and `%item%` name keys.",
            ))
    };
    let trigger = wired(
        kind("Trigger", "Areas", 0xf07070, "An area that acts when the hero enters it, or is put down in it."),
        "The flags that it changes when he enters.",
    )
    .shaped(Geometry::Area, 2.0, 2.0)
    .with(Property::new("once", PropertyType::Bool, "It acts once, in the save too.").or(true));
    vec![
        (
            region(
                "Region",
                0x70e0c0,
                "An area with its own music, effect, name or hint. The smallest has the last word.",
                false,
            ),
            spawn_region,
        ),
        (region("CameraRegion", 0x70b0f0, "A room that the camera keeps within.", true), spawn_region),
        (
            region("DarkRoom", 0x5050a0, "A room where only lights show anything.", true).with(darkness().or(0.94)),
            spawn_region,
        ),
        (trigger, spawn_trigger),
    ]
}

struct Region {
    holds_camera: bool,
    darkness: Option<f32>,
    /// Music, effect, title and hint.
    texts: [SmolStr; 4],
}

fn spawn_region(spawn: &mut Spawn) {
    let values = spawn.values;
    let texts = ["music", "effect", "title", "hint"].map(|name| values.name(name));
    spawn.behave(Region { holds_camera: values.is("camera"), darkness: values.parsed("darkness"), texts });
}

impl Behavior for Region {
    fn surround(&self, me: &Entity, _: Spot, ambience: &mut Ambience) {
        ambience.room = self.holds_camera.then(|| me.body.rect()).or(ambience.room);
        ambience.darkness = self.darkness.unwrap_or(ambience.darkness);
        let fields = [&mut ambience.music, &mut ambience.effect, &mut ambience.title, &mut ambience.hint];
        fields
            .into_iter()
            .zip(&self.texts)
            .filter(|(_, own)| !own.is_empty())
            .for_each(|(field, own)| field.clone_from(own));
    }
}

struct Trigger {
    is_once: bool,
}

fn spawn_trigger(spawn: &mut Spawn) {
    let is_once = spawn.values.is("once");
    if !(is_once && spawn.play.recall(spawn.me)) {
        spawn.collide(Height::Sensor);
        spawn.behave(Trigger { is_once });
    }
}

impl Behavior for Trigger {
    fn arrive(&mut self, me: EntityId, play: &mut Play) {
        self.touch(me, play, true);
    }

    fn touch(&mut self, me: EntityId, play: &mut Play, has_entered: bool) {
        if has_entered {
            play.activate(me);
            play.remember(me, self.is_once);
            if self.is_once {
                play.clear_colliders(me);
            }
        }
    }
}
