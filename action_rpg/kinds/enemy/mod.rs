//! One enemy, whose movement, attack, drop, numbers and sprite are separate properties.

mod attack;
mod mind;

use super::{DIRECTION, KIND, SpawnFn, drops, kind, light, sprite, vulnerable, wired};
use crate::world::{Spawn, Vulnerability};
use action_rpg_engine::kinds::{Geometry, Kind, Property, PropertyType};
use action_rpg_engine::{SmolStr, Vec2};
use attack::Attack;
use serde::Deserialize;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Movement {
    #[default]
    Chase,
    Kite,
    Hop,
    Fly,
    Still,
}

/// What never changes about one enemy.
struct Traits {
    movement: Movement,
    attacks: [Attack; 2],
    shot: SmolStr,
    speed: f32,
    patrol_speed: f32,
    sight: f32,
    range: f32,
    windup: f32,
    cooldown: f32,
    damage: i32,
    health: i32,
    vulnerable: Vulnerability,
    drops: SmolStr,
    becomes: SmolStr,
    music: SmolStr,
    /// The start of its tags' names.
    poses: SmolStr,
    sleeps: bool,
    is_boss: bool,
    is_once: bool,
    /// The points that it walks between. A guard has one.
    posts: Vec<Vec2>,
}

pub(super) fn kinds() -> Vec<(Kind, SpawnFn)> {
    use PropertyType::{Bool, Choice, Integer, Number};
    let attacks = Choice(&["touch", "thrust", "dash", "shoot", "ring", "slam"]);
    let soldier = kind(
        "Soldier",
        "Enemies",
        0xa070e0,
        "An enemy that patrols, sleeps and chases. Other enemies are kinds that extend it.",
    )
    .shaped(Geometry::Fixed, 1.625, 2.0)
    .with(sprite("soldier"))
    .with(Property::new("facing", DIRECTION, "Which way it looks at first.").or("down"))
    .with(Property::new(
        "patrolRect",
        PropertyType::Rect,
        "It walks round these corners. Without them it stands guard.",
    ))
    .with(Property::new("health", Integer(1, 9999), "A sword takes 1.").or(3))
    .with(
        Property::new(
            "damage",
            Integer(0, 999),
            "Half hearts that its touch and its blows take. 0 gives no knockback either.",
        )
        .or(1),
    )
    .with(
        Property::new("sight", Number(0.0, 1000.0), "It chases from this distance, and gives up at twice that.").or(8),
    )
    .with(
        Property::new(
            "movement",
            Choice(&["chase", "kite", "hop", "fly", "still"]),
            "How it moves in a fight. `kite` keeps its distance.",
        )
        .or("chase"),
    )
    .with(Property::new("speed", Number(0.0, 50.0), "Units a second in a fight.").or(3.5))
    .with(Property::new("patrolSpeed", Number(0.0, 50.0), "Units a second on patrol.").or(2))
    .with(
        Property::new("attack", attacks, "What it does after its tell. `touch` is nothing more than that.")
            .or("thrust"),
    )
    .with(Property::new("secondAttack", attacks, "What it does every other time."))
    .with(Property::new("shot", KIND, "The kind that `shoot` and `ring` fire.").or("Shot"))
    .with(Property::new("range", Number(0.0, 100.0), "It attacks from this distance.").or(1.9))
    .with(Property::new("windup", Number(0.0, 10.0), "Seconds that its tell lasts.").or(0.45))
    .with(Property::new("cooldown", Number(0.0, 60.0), "Seconds between attacks.").or(0.9))
    .with(vulnerable("any"))
    .with(drops("coin 50, heart 25"))
    .with(Property::new("width", Number(0.2, 8.0), "The side of its body.").or(0.8))
    .with(Property::new("sleeps", Bool, "It naps now and then.").or(true))
    .with(Property::new("once", Bool, "It stays beaten, in the save too.").or(false))
    .with(Property::new("boss", Bool, "Its health shows on the HUD, and blows do not stop it.").or(false))
    .with(Property::new("music", PropertyType::Music, "The tune while it fights."))
    .with(Property::new("becomes", KIND, "The kind that takes its place when it is beaten: a second phase."))
    .with(Property::new("poses", PropertyType::Text, "What its sprite's tags begin with, such as `rage_`."))
    .with(light(0.0));
    vec![(wired(soldier, "The flags that it changes when it is beaten, such as `_guards += 1`."), spawn)]
}

fn spawn(spawn: &mut Spawn) {
    if spawn.play.recall(spawn.me) {
        return spawn.play.remove(spawn.me);
    }
    let values = spawn.values;
    let attack = values.parsed("attack").unwrap_or_default();
    let corners = values.rect("patrolRect").map(|rect| [0, 3, 2, 1].map(|corner| rect.corners()[corner]).to_vec());
    let traits = Traits {
        movement: values.parsed("movement").unwrap_or_default(),
        attacks: [attack, values.parsed("secondAttack").unwrap_or(attack)],
        shot: values.name("shot"),
        speed: values.number("speed"),
        patrol_speed: values.number("patrolSpeed"),
        sight: values.number("sight"),
        range: values.number("range"),
        windup: values.number("windup"),
        cooldown: values.number("cooldown"),
        damage: values.integer("damage"),
        health: values.integer("health").max(1),
        vulnerable: Vulnerability(values.name("vulnerable")),
        drops: values.name("drop"),
        becomes: values.name("becomes"),
        music: values.name("music"),
        poses: values.name("poses"),
        sleeps: values.is("sleeps"),
        is_boss: values.is("boss"),
        is_once: values.is("once"),
        posts: corners.unwrap_or_else(|| vec![spawn.entity().body.position]),
    };
    spawn.walk(Vec2::splat(values.number("width").clamp(0.2, 8.0)), traits.movement == Movement::Fly);
    let enemy = mind::Enemy::new(traits, spawn.me, spawn.play);
    spawn.behave(enemy);
}
