use super::{DIRECTION, SpawnFn, kind, sprite};
use crate::progress::Spot;
use crate::world::{Ambience, Behavior, Entity, EntityId, Passage, Play, Spawn};
use action_rpg_engine::kinds::{Geometry, Kind, Property, PropertyType};
use action_rpg_engine::physics::Height;
use action_rpg_engine::{Color, Direction, Vec2};

pub(super) fn kinds() -> Vec<(Kind, SpawnFn)> {
    let ground = |name, color, help, picture| {
        kind(name, "Ground", color, help)
            .shaped(Geometry::Area, 2.0, 1.0)
            .with(sprite(picture))
            .with(Property::new("flat", PropertyType::Bool, "Lies under everything that stands.").or(true))
            .with(Property::new("fill", PropertyType::Bool, "Repeats the picture over the whole rectangle.").or(true))
    };
    let ledge = ground("Ledge", 0xd0b060, "A wall that the hero can jump over, one way only.", "parts/ledge")
        .with(Property::new("direction", DIRECTION, "The way that he can jump.").or("down"));
    let stairs = ground("Stairs", 0xd8d0c0, "Joins its floor to the one above.", "parts/stairs")
        .with(Property::new("direction", DIRECTION, "The way that leads up.").or("up"));
    let water = ground("Water", 0x4090e0, "Water to wade through slowly.", "parts/water")
        .with(Property::new("deep", PropertyType::Bool, "Nothing that walks can enter it.").or(false));
    vec![
        (ledge, spawn_ledge),
        (stairs, spawn_stairs),
        (ground("Pit", 0x302840, "A hole. A fall costs half a heart; enemies keep out.", "parts/pit"), spawn_pit),
        (water, spawn_water),
    ]
}

/// Keeps its animation in time with its neighbours', and returns its `direction`.
fn lay(spawn: &mut Spawn) -> Direction {
    spawn.entity().look.since = 0;
    Direction::named(spawn.values.text("direction")).unwrap_or_default()
}

/// Where the hero stands once he is `gap` clear of `entity` going `way`, in line with `position`.
fn beyond(entity: &Entity, way: Direction, position: Vec2, gap: f32) -> Vec2 {
    let (way, body) = (way.vector(), &entity.body);
    position + way * ((body.position - position).dot(way) + (body.half + crate::hero::SIZE * 0.5).dot(way.abs()) + gap)
}

struct Ledge(Direction);

fn spawn_ledge(spawn: &mut Spawn) {
    let way = lay(spawn);
    spawn.collide(Height::Low);
    spawn.behave(Ledge(way));
}

impl Behavior for Ledge {
    fn push(&mut self, me: EntityId, play: &mut Play, way: Direction) {
        if way == self.0 {
            play.jump_hero(beyond(&play[me], way, play.world.hero_spot().position, 0.15));
        }
    }

    fn passage(&self, me: EntityId, play: &Play) -> Passage {
        let landing = Spot { position: beyond(&play[me], self.0, play[me].body.position, 0.15), ..play[me].spot() };
        Passage { leads_to: vec![landing], ..Passage::default() }
    }
}

struct Stairs(Direction);

fn spawn_stairs(spawn: &mut Spawn) {
    let way = lay(spawn);
    spawn.behave(Stairs(way));
}

impl Behavior for Stairs {
    fn surround(&self, me: &Entity, hero: Spot, ambience: &mut Ambience) {
        let lower = me.body.gait.floor;
        if (lower..=lower + 1).contains(&hero.floor) {
            ambience.floor = Some(lower + i32::from((hero.position - me.body.position).dot(self.0.vector()) > 0.0));
        }
    }

    fn passage(&self, me: EntityId, play: &Play) -> Passage {
        let spot = play[me].spot();
        Passage { leads_to: vec![spot, Spot { floor: spot.floor + 1, ..spot }], ..Passage::default() }
    }
}

fn spawn_pit(spawn: &mut Spawn) {
    lay(spawn);
    spawn.collide(Height::Hazard);
}

struct Shallows;

fn spawn_water(spawn: &mut Spawn) {
    lay(spawn);
    spawn.entity().look.tint = spawn.values.is("deep").then_some(Color::hex(0x5068b0));
    if spawn.values.is("deep") { spawn.collide(Height::Low) } else { spawn.behave(Shallows) }
}

impl Behavior for Shallows {
    fn surround(&self, me: &Entity, hero: Spot, ambience: &mut Ambience) {
        ambience.is_wet |= hero.floor == me.body.gait.floor;
    }
}
