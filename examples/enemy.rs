//! A new kind of enemy: `cargo run --example enemy -- edit`, and pick Wisp from the palette.

use action_rpg::engine::kinds::{Geometry, Property, PropertyType};
use action_rpg::engine::{STEP, Vec2};
use action_rpg::kinds::{Registry, SpawnFn, kind, sprite};
use action_rpg::world::{Behavior, EntityId, Hit, Play, Spawn};

/// Flies in circles, burns the hero, and goes out at the first blow.
struct Wisp {
    radius: f32,
    speed: f32,
    heading: Vec2,
}

impl Behavior for Wisp {
    fn is_active(&self) -> bool {
        true
    }

    fn step(&mut self, me: EntityId, play: &mut Play) {
        self.heading = Vec2::from_angle(self.speed / self.radius * STEP).rotate(self.heading);
        play[me].wish = self.heading * self.speed;
        if play[me].body.rect().touches(play.world.player().body.rect()) {
            play.hurt_hero(1, self.heading);
        }
    }

    fn hit(&mut self, me: EntityId, play: &mut Play, _: &Hit) {
        play.effect("fx/poof", me);
        play.remove(me);
    }
}

fn spawn_wisp(spawn: &mut Spawn) {
    let (radius, speed) = (spawn.values.number("radius"), spawn.values.number("speed"));
    spawn.walk(Vec2::splat(0.6), true);
    spawn.behave(Wisp { radius, speed, heading: Vec2::X });
}

fn main() -> std::process::ExitCode {
    let wisp = kind("Wisp", "Enemies", 0xffa040, "A flame that flies in circles.")
        .shaped(Geometry::Fixed, 1.0, 1.0)
        .with(sprite("shots/orb"))
        .with(Property::new("radius", PropertyType::Number(0.5, 16.0), "The radius of its circle.").or(2))
        .with(Property::new("speed", PropertyType::Number(0.0, 20.0), "Units a second.").or(3));
    action_rpg::cli::main(Registry::with([(wisp, spawn_wisp as SpawnFn)]))
}
