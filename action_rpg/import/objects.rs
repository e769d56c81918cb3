//! From a map's things to objects that the game can load.

use super::{Thing, file_name};
use crate::project::Project;
use crate::wiring::{Assignments, Condition};
use action_rpg_engine::kinds::{Geometry, Kind};
use action_rpg_engine::level::{Object, Shape};
use action_rpg_engine::{Rect, Vec2};
use serde_json::{Value, json};
use std::collections::BTreeSet;

/// What the id of every object from a map begins with.
pub(super) const IMPORTED: &str = "map-";

/// Makes objects, and notes what it had to change.
pub(super) struct Converter<'a> {
    pub project: &'a Project,
    pub left_out: &'a mut BTreeSet<String>,
    /// The classes that the project has no kind for yet.
    pub new_kinds: &'a mut BTreeSet<String>,
    pub has_link: bool,
}

/// Whether the game could load that value of that property.
fn is_acceptable(kind: &Kind, name: &str, value: &Value) -> bool {
    let Some(property) = kind.property(name) else {
        return !Object::RESERVED.iter().any(|key| key.eq_ignore_ascii_case(name));
    };
    let text = value.as_str().unwrap_or_default();
    let is_well_formed = match property.name {
        "if" | "opens" => text.parse::<Condition>().is_ok(),
        "sets" => text.parse::<Assignments>().is_ok(),
        "drop" => crate::kinds::parse_drops(text).all(|drop| drop.is_ok()),
        _ => true,
    };
    is_well_formed && property.validate(value).is_ok()
}

impl Converter<'_> {
    fn category(&mut self, thing: &Thing) -> String {
        let known = self.project.kinds.declared.get(thing.class.trim());
        match known {
            Some(kind) if kind.base == "Link" && std::mem::replace(&mut self.has_link, true) => {
                self.left_out.insert("every Link but the first, which became Markers".into());
                "Marker".into()
            }
            Some(kind) if !thing.is_wall || kind.base != "Decor" => kind.name.to_string(),
            _ if thing.is_wall => "Static".into(),
            _ if thing.class.trim().is_empty() => "Decor".into(),
            _ => {
                let name = file_name(&thing.class);
                let name =
                    self.new_kinds.iter().find(|other| other.eq_ignore_ascii_case(&name)).cloned().unwrap_or(name);
                self.new_kinds.extend(self.project.kinds.get(&name).is_none().then(|| name.clone()));
                name
            }
        }
    }

    pub fn convert(&mut self, thing: Thing) -> Option<Value> {
        let (category, kinds) = (self.category(&thing), &self.project.kinds.declared);
        let kind = kinds.get(&category).or(kinds.get("Decor"))?;
        let bounds = thing.shape.bounds();
        let shape = match thing.shape {
            _ if kind.geometry == Geometry::Fixed => {
                Shape::Rect { min: bounds.center() - kind.size * 0.5, size: kind.size }
            }
            // As a line it would be a wall.
            Shape::Multiline(_) if kind.geometry != Geometry::Any && kind.lines_are_walls => {
                self.left_out.insert(format!("the outlines of {category} objects, which become rectangles"));
                Rect::at(bounds.min, bounds.size().max(Vec2::splat(0.25))).into()
            }
            shape => shape,
        };
        if let Err(error) = shape.validate() {
            self.left_out.insert(format!("the object {}: {error}", thing.id));
            return None;
        }
        let mut object = json!({"id": format!("{IMPORTED}{}", thing.id), "category": category, shape.key(): shape.to_value(&Value::Null)});
        // A character is drawn by its own sheet, and not by the tile that stood for it.
        let is_own_picture = |name: &str| {
            kind.property("stretch").is_none()
                && thing.properties.contains_key("stretch")
                && ["sprite", "stretch", "flip"].contains(&name)
        };
        for (name, value) in thing.properties.iter().filter(|(name, value)| !value.is_null() && !is_own_picture(name)) {
            if is_acceptable(kind, name, value) {
                object[name] = value.clone();
            } else {
                self.left_out
                    .insert(format!("the meaning of `{name}` on {category} objects, which is kept as `map_{name}`"));
                object[format!("map_{name}")] = value.clone();
            }
        }
        if kind.pairs_by_name && object["name"].as_str().is_none_or(|name| name.trim().is_empty()) {
            object["name"] = object["id"].clone();
        }
        Some(object)
    }
}
