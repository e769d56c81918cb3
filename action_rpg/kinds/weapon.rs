use super::{SpawnFn, kind, light, sound, sprite};
use crate::progress::Spot;
use crate::world::{Behavior, EntityId, Hit, Play, Role, Side, Spawn};
use action_rpg_engine::kinds::{Geometry, Kind, Property, PropertyType};
use action_rpg_engine::physics::Height;
use action_rpg_engine::{Direction, Rect, STEP, SmolStr, Timer, Vec2};

pub(super) fn kinds() -> Vec<(Kind, SpawnFn)> {
    let weapon = |name, help, attack: &str| {
        kind(name, "Weapons", 0xe0e0e0, help)
            .shaped(Geometry::Fixed, 0.4, 0.4)
            .with(Property::new("attack", PropertyType::Text, "The name that targets list in `vulnerable`.").or(attack))
            .with(Property::new("damage", PropertyType::Integer(0, 999), "Health that it takes.").or(2))
    };
    let shot = weapon("Shot", "Flies straight until it meets something. Items and enemies shoot it.", "arrow")
        .with(sprite("shots/arrow"))
        .with(Property::new("speed", PropertyType::Number(0.5, 100.0), "Units a second.").or(13))
        .with(Property::new("range", PropertyType::Number(0.5, 100.0), "How far it flies.").or(12))
        .with(light(0.0))
        .with(sound("bow", "What is heard as it is shot."));
    let bomb = weapon("Bomb", "Strikes all round it when its fuse has burnt. Items place it.", "bomb")
        .with(sprite("shots/bomb"))
        .with(Property::new("fuse", PropertyType::Number(0.0, 60.0), "Seconds until it goes off.").or(1.6))
        .with(Property::new("radius", PropertyType::Number(0.1, 16.0), "How far it strikes.").or(1.6))
        .with(Property::new("blast", PropertyType::Sprite, "The animation as it goes off.").or("fx/explosion"))
        .with(Property::new("safe", PropertyType::Bool, "It spares the hero.").or(false))
        .with(light(2.0))
        .with(sound("explosion", "What is heard as it goes off."));
    vec![(shot, spawn_shot), (bomb, spawn_bomb)]
}

struct Shot {
    velocity: Vec2,
    side: Side,
    attack: SmolStr,
    damage: i32,
    flight: Timer,
}

fn spawn_shot(spawn: &mut Spawn) {
    let (values, (aim, side), now) = (spawn.values, spawn.aim.unwrap_or((Vec2::Y, Side::Enemy)), spawn.play.world.time);
    let entity = spawn.entity();
    (entity.body.gait.stopped_by, entity.look.facing) = (Height::Full, Direction::of(aim).unwrap_or_default());
    (entity.look.foot, entity.look.height) = (0.6, 0.5);
    entity.look.keep("fly", now);
    let (speed, attack) = (values.number("speed").max(0.5), values.name("attack"));
    spawn.play.sound(values.text("sound"));
    spawn.behave(Shot {
        velocity: aim * speed,
        side,
        attack,
        damage: values.integer("damage"),
        flight: Timer::after(values.number("range") / speed),
    });
}

impl Behavior for Shot {
    fn is_active(&self) -> bool {
        true
    }

    fn step(&mut self, me: EntityId, play: &mut Play) {
        let entity = &mut play.world.entities[me];
        let (origin, before) = (
            Spot { position: entity.body.position - self.velocity.normalize() * 0.1, ..entity.spot() },
            entity.body.rect(),
        );
        let mut has_struck = play.world.physics.slide(&mut entity.body, self.velocity * STEP).wall.is_some();
        let area = before.union(entity.body.rect()).grown(0.1);
        let foe = if self.side == Side::Hero { Role::Enemy } else { Role::Hero };
        play.world.near(area, |_, other| has_struck |= other.role == foe && other.body.gait.floor == origin.floor);
        play.world.moved(me);
        if has_struck {
            play.strike(Hit { origin, area, attack: self.attack.clone(), damage: self.damage, side: self.side });
        }
        if has_struck || self.flight.tick() {
            play.effect("fx/dust", me);
            play.remove(me);
        }
    }

    fn hit(&mut self, me: EntityId, play: &mut Play, _: &Hit) {
        if self.side == Side::Enemy {
            play.effect("fx/spark", me);
            play.sound("hit");
            play.remove(me);
        }
    }
}

struct Bomb {
    hit: Hit,
    fuse: Timer,
    blast: SmolStr,
    sound: SmolStr,
}

fn spawn_bomb(spawn: &mut Spawn) {
    let (values, origin) = (spawn.values, spawn.entity().spot());
    let side = if values.is("safe") { Side::Hero } else { Side::Nobody };
    let area = Rect::around(origin.position, Vec2::splat(values.number("radius")));
    let hit = Hit { origin, area, attack: values.name("attack"), damage: values.integer("damage"), side };
    spawn.entity().look.foot = 0.4;
    if values.number("fuse") > 0.0 {
        spawn.play.sound("bomb");
    }
    spawn.behave(Bomb {
        hit,
        fuse: Timer::after(values.number("fuse")),
        blast: values.name("blast"),
        sound: values.name("sound"),
    });
}

impl Behavior for Bomb {
    fn is_active(&self) -> bool {
        true
    }

    fn step(&mut self, me: EntityId, play: &mut Play) {
        if self.fuse.progress() > 0.6 && play.world.time.is_multiple_of(34) {
            play[me].look.flash = Timer::after(0.1);
        }
        if self.fuse.tick() {
            play.effect_at(&self.blast, self.hit.origin)
                .into_iter()
                .for_each(|blast| play[blast].look.light = play[me].look.light * 1.5);
            play.sound(&self.sound);
            if self.hit.side == Side::Nobody {
                play.world.lens.shake(0.35);
            }
            play.strike(self.hit.clone());
            play.remove(me);
        }
    }
}
