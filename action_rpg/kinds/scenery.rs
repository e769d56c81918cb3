use super::{SpawnFn, kind, light, sprite};
use crate::world::Spawn;
use action_rpg_engine::kinds::{Geometry, Kind, Property, PropertyType};
use action_rpg_engine::physics::Height;

fn pictured(kind: Kind) -> Kind {
    kind.with(sprite(""))
        .with(Property::new("flip", PropertyType::Bool, "Mirrors the picture.").or(false))
        .with(Property::new("fill", PropertyType::Bool, "Repeats the picture over the whole rectangle.").or(false))
        .with(
            Property::new("stretch", PropertyType::Bool, "Stretches and turns the picture to fit the rectangle.")
                .or(false),
        )
        .with(light(0.0))
}

pub(super) fn kinds() -> Vec<(Kind, SpawnFn)> {
    let wall = |name, color, help| {
        let low = Property::new("low", PropertyType::Bool, "Lets shots and flyers pass.").or(false);
        pictured(kind(name, "Walls", color, help).shaped(Geometry::Any, 1.0, 1.0)).with(low)
    };
    let decor = pictured(kind(
        "Decor",
        "Walls",
        0x8fd0a0,
        "A picture that can be walked through. As a multiline it is only a note, and no wall.",
    ))
    .with(Property::new("flat", PropertyType::Bool, "Lies under everything that stands.").or(false));
    vec![
        (wall("Static", 0x9aa0b8, "A wall, invisible unless it has a sprite."), spawn_wall),
        (wall("Cliff", 0xc08a52, "A wall along the edge of high ground."), spawn_wall),
        (Kind { lines_are_walls: false, ..decor }, |_| {}),
        (kind("Light", "Areas", 0xffd657, "A glow in a dark room.").with(light(3.0)), |_| {}),
        (kind("Marker", "Areas", 0xf0f0f0, "A named spot, for cutscenes and portals to go to."), |_| {}),
        (
            kind("Clipper", "Areas", 0x40c8d8, "Paints the ground again over whoever is in it, as a doorway does."),
            spawn_clipper,
        ),
    ]
}

fn spawn_wall(spawn: &mut Spawn) {
    spawn.collide(if spawn.values.is("low") { Height::Low } else { Height::Full });
}

fn spawn_clipper(spawn: &mut Spawn) {
    spawn.play.world.clippers.push(spawn.me);
}
