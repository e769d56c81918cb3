//! The built-in kinds. Each is declared once, with its properties and the function that spawns it.

mod breakable;
mod door;
mod enemy;
mod ground;
mod mechanism;
mod people;
mod portal;
mod region;
mod scenery;
mod treasure;
mod weapon;

pub(crate) use breakable::Load;
pub(crate) use treasure::parse_drops;

use crate::world::{MAX_LIGHT, Spawn};
use action_rpg_engine::kinds::{Kind, Kinds, Property, PropertyType};
use action_rpg_engine::{Color, Direction};

/// A dialogue node.
pub const NODE: PropertyType = PropertyType::Listed("dialogue nodes");
/// An item's id.
pub const ITEM: PropertyType = PropertyType::Listed("items");
/// Another kind's name.
pub const KIND: PropertyType = PropertyType::Listed("kinds");
/// One of the four ways to face.
pub const DIRECTION: PropertyType = PropertyType::Choice(&Direction::NAMES);

/// Finishes an entity of a kind.
pub type SpawnFn = fn(&mut Spawn);

/// The kinds of a game, each with its spawn function.
#[derive(Clone)]
pub struct Registry {
    /// Their declarations.
    pub declared: Kinds,
    spawners: Vec<SpawnFn>,
}

impl Default for Registry {
    /// The built-in kinds.
    fn default() -> Self {
        Self::with([])
    }
}

impl Registry {
    /// The built-in kinds, and a game's own.
    pub fn with(own: impl IntoIterator<Item = (Kind, SpawnFn)>) -> Self {
        let groups = [people::kinds, scenery::kinds, portal::kinds, enemy::kinds, breakable::kinds, treasure::kinds];
        let more = [door::kinds, mechanism::kinds, ground::kinds, region::kinds, weapon::kinds];
        let (kinds, spawners) = groups.into_iter().chain(more).flat_map(|group| group()).chain(own).unzip();
        Self { declared: Kinds::new(kinds, region::scene()), spawners }
    }

    /// The same without a project's own kinds.
    pub fn built_in(&self) -> Self {
        Self {
            declared: Kinds::new(self.declared.built_in().to_vec(), self.declared.scene.clone()),
            spawners: self.spawners.clone(),
        }
    }

    /// The kind with that name, and its spawn function.
    pub fn get(&self, name: &str) -> Option<(&Kind, SpawnFn)> {
        self.declared.with_base(name).map(|(kind, base)| (kind, self.spawners[base]))
    }
}

/// A kind with the properties that all have.
pub fn kind(name: &str, group: &str, color: u32, help: &str) -> Kind {
    Kind::new(name, group, Color::hex(color), help)
        .with(Property::new("name", PropertyType::Text, "What cutscenes and portals call it."))
        .with(Property::new("floor", PropertyType::Integer(-9, 9), "The floor that it is on.").or(0))
        .with(Property::new(
            "if",
            PropertyType::Text,
            "It only exists while this condition holds, such as `_torches >= 2`.",
        ))
}

/// The `sprite` property.
pub fn sprite(default: &str) -> Property {
    let property = Property::new("sprite", PropertyType::Sprite, "Its picture.");
    if default.is_empty() { property } else { property.or(default) }
}

/// The same kind, able to set flags and run a dialogue node at the moment that `sets_help` names.
pub fn wired(kind: Kind, sets_help: &'static str) -> Kind {
    kind.with(Property::new("sets", PropertyType::Text, sets_help)).with(Property::new(
        "dialogue",
        NODE,
        "The dialogue node that it runs then.",
    ))
}

fn light(default: f32) -> Property {
    Property::new("light", PropertyType::Number(0.0, MAX_LIGHT), "How far it lights a dark room, in units.")
        .or(action_rpg_engine::json::number(default))
}

fn vulnerable(default: &str) -> Property {
    Property::new(
        "vulnerable",
        PropertyType::Text,
        "The attacks that affect it: `sword`, `spin`, `arrow`, `bomb`, `fire`, `thrown`, or `any`.",
    )
    .or(default)
}

fn drops(default: &str) -> Property {
    Property::new(
        "drop",
        PropertyType::Text,
        "What it may leave behind, with chances in percent, such as `coin 40, heart 20`.",
    )
    .or(default)
}

fn sound(default: &str, help: &'static str) -> Property {
    Property::new("sound", PropertyType::Sound, help).or(default)
}
