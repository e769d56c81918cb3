use super::{SpawnFn, drops, kind, sound, sprite, vulnerable, wired};
use crate::progress::Spot;
use crate::world::{Behavior, EntityId, Hit, Look, Passage, Play, Role, Side, Spawn, Vulnerability};
use action_rpg_engine::kinds::{Geometry, Kind, Property, PropertyType};
use action_rpg_engine::physics::Height;
use action_rpg_engine::{Rect, STEP, SmolStr, Timer, Vec2};

const THROW_SPEED: f32 = 10.0;
const THROW_DAMAGE: i32 = 2;

pub(super) fn kinds() -> Vec<(Kind, SpawnFn)> {
    let breakable = |name, color, help, debris: &str, lifts: bool, once: bool| {
        wired(kind(name, "Breakables", color, help), "The flags that it changes when it is broken or lifted.")
            .with(Property::new("flip", PropertyType::Bool, "Mirrors the picture.").or(false))
            .with(Property::new("liftable", PropertyType::Bool, "The hero can lift and throw it.").or(lifts))
            .with(Property::new("debris", PropertyType::Sprite, "The animation as it breaks.").or(debris))
            .with(Property::new("once", PropertyType::Bool, "It stays broken, in the save too.").or(once))
    };
    let heard = "What is heard as it breaks.";
    let bush = breakable("Bush", 0x58b050, "A bush to cut.", "fx/leaves", false, false);
    let pot = breakable("Pot", 0xd08858, "A pot to lift, throw or smash.", "fx/shards", true, false);
    let wall = breakable("CrackedWall", 0x8888a0, "A wall that a bomb opens for good.", "fx/poof", false, true).shaped(
        Geometry::Area,
        2.0,
        1.0,
    );
    vec![
        (
            bush.with(sprite("props/bush"))
                .with(vulnerable("sword bomb fire"))
                .with(drops("coin 20, heart 8"))
                .with(sound("cut", heard)),
            spawn,
        ),
        (
            pot.with(sprite("props/pot"))
                .with(vulnerable("sword bomb arrow"))
                .with(drops("coin 35, heart 35"))
                .with(sound("shatter", heard)),
            spawn,
        ),
        (
            wall.with(sprite("parts/cracked_wall"))
                .with(vulnerable("bomb"))
                .with(drops(""))
                .with(sound("secret", heard)),
            spawn,
        ),
    ]
}

fn spawn(spawn: &mut Spawn) {
    if spawn.play.recall(spawn.me) {
        return spawn.play.remove(spawn.me);
    }
    let values = spawn.values;
    let load = Load { sprite: values.name("sprite"), debris: values.name("debris"), sound: values.name("sound") };
    let vulnerable = Vulnerability(values.name("vulnerable"));
    spawn.collide(Height::Full);
    spawn.behave(Breakable {
        load,
        vulnerable,
        drops: values.name("drop"),
        is_liftable: values.is("liftable"),
        is_once: values.is("once"),
    });
}

/// What the hero carries.
#[derive(Clone, Debug)]
pub(crate) struct Load {
    pub sprite: SmolStr,
    debris: SmolStr,
    sound: SmolStr,
}

impl Load {
    pub fn shatter(&self, play: &mut Play, spot: Spot) {
        play.effect_at(&self.debris, spot);
        play.sound(&self.sound);
    }

    pub fn throw(self, play: &mut Play, direction: Vec2) {
        let look = Look { sprite: self.sprite.clone(), foot: 0.7, height: 1.25, has_shadow: true, ..Look::default() };
        play.spawn_plain(play.world.hero_spot(), look, Thrown { load: self, direction, flight: Timer::after(0.45) });
    }
}

struct Breakable {
    load: Load,
    vulnerable: Vulnerability,
    drops: SmolStr,
    is_liftable: bool,
    is_once: bool,
}

impl Breakable {
    fn vanish(&self, me: EntityId, play: &mut Play) {
        play.remove(me);
        play.drop_loot(&self.drops, play[me].spot());
        play.activate(me);
        if self.is_once {
            play.remember(me, true);
        }
    }
}

impl Behavior for Breakable {
    fn hit(&mut self, me: EntityId, play: &mut Play, hit: &Hit) {
        if self.vulnerable.to(hit) {
            self.load.shatter(play, play[me].spot());
            self.vanish(me, play);
        }
    }

    fn can_interact(&self) -> bool {
        self.is_liftable
    }

    fn interact(&mut self, me: EntityId, play: &mut Play) {
        play.lift(self.load.clone());
        self.vanish(me, play);
    }

    fn passage(&self, _: EntityId, _: &Play) -> Passage {
        let can_go = self.is_liftable || self.vulnerable.names().next().is_some();
        Passage { opens_with: can_go.then(SmolStr::default), ..Passage::default() }
    }
}

struct Thrown {
    load: Load,
    direction: Vec2,
    flight: Timer,
}

impl Behavior for Thrown {
    fn step(&mut self, me: EntityId, play: &mut Play) {
        let entity = &mut play.world.entities[me];
        let trail = play.world.physics.slide(&mut entity.body, self.direction * THROW_SPEED * STEP);
        entity.look.height = 1.25 * (1.0 - self.flight.progress().powi(2));
        let (origin, area) = (entity.spot(), entity.body.rect());
        let mut has_struck = self.flight.tick() || trail.wall.is_some();
        play.world
            .near(area, |_, other| has_struck |= other.role == Role::Enemy && other.body.gait.floor == origin.floor);
        play.world.moved(me);
        if has_struck {
            let area = Rect::around(origin.position, Vec2::splat(0.6));
            play.strike(Hit { origin, area, attack: "thrown".into(), damage: THROW_DAMAGE, side: Side::Hero });
            self.load.shatter(play, origin);
            play.remove(me);
        }
    }
}
