//! The settings of the selected objects.

use super::fields::{deferred_text, named, number, pair, row};
use crate::objects::{describe, with_angle};
use crate::{Editor, Sight};
use action_rpg_engine::kinds::{Geometry, Kind};
use action_rpg_engine::level::{MAX_COORDINATE, Object, Shape};
use action_rpg_engine::{Error, Vec2};
use serde_json::Value;

/// Of a larger selection, only this many are looked at to see whether their values agree.
const SAMPLE: usize = 200;

impl Editor {
    pub(super) fn show_inspector(&mut self, ui: &mut egui::Ui, sight: Sight) {
        let objects: Vec<&Object> =
            self.selection.iter().filter_map(|&key| sight.level.object(key)).take(SAMPLE).collect();
        let Some(&first) = objects.first() else { return self.show_level_settings(ui, sight) };
        // Fields of another selection are other fields, and share no half-typed text.
        ui.push_id((self.selection.first().copied(), self.selection.len()), |ui| {
            let kind = sight.kinds.get(first.category());
            let is_uniform = objects.iter().all(|object| object.category() == first.category());
            match kind.filter(|_| is_uniform && objects.len() == 1) {
                Some(kind) => ui.weak(&kind.help),
                None => ui.weak(if objects.len() == 1 {
                    "The game has no kind of this name.".into()
                } else {
                    describe(self.selection.len())
                }),
            };
            let names = self.category_names(sight);
            let current = if is_uniform { first.category() } else { "(mixed)" };
            let picked = row(ui, "category", "What it is.", |ui| {
                self.pick_name(ui, "category", current, sight, false, || {
                    names.iter().map(ToString::to_string).collect()
                })
            });
            if let Some(name) = picked {
                let keys = self.selection.clone();
                self.edit("Change category", move |level| level.recategorize(keys, &name));
            }
            if objects.len() > 1 {
                ui.weak("These numbers are the first one's; a change sets all.");
            }
            self.show_geometry(ui, first, kind);
            ui.separator();
            self.show_declared(ui, &objects, sight);
            self.show_undeclared(ui, &objects, sight);
        });
    }

    /// Shows the first object's numbers. A change sets that number in all of them.
    fn show_geometry(&mut self, ui: &mut egui::Ui, object: &Object, kind: Option<&Kind>) {
        let corner =
            |shape: &Shape| if let Shape::RotRect { center, .. } = *shape { center } else { shape.upright().min };
        let label = if matches!(object.shape(), Shape::RotRect { .. }) { "centre" } else { "position" };
        if let Some((axis, value)) = row(ui, label, "In units; y points down.", |ui| {
            pair(ui, ["x", "y"], corner(object.shape()), -MAX_COORDINATE)
        }) {
            self.change_selected("Set position", move |object| {
                object.with_shape(&object.shape().moved(Vec2::AXES[axis] * (value - corner(object.shape())[axis])))
            });
        }
        let (size, angle) = match *object.shape() {
            Shape::Multiline(ref points) => {
                return row(ui, "points", "Drag a white dot to add one; right-click one to delete it.", |ui| {
                    _ = ui.label(points.len().to_string())
                });
            }
            _ if kind.is_some_and(|kind| kind.geometry == Geometry::Fixed) => return,
            Shape::Rect { size, .. } => (size, 0.0),
            Shape::RotRect { size, angle, .. } => (size, angle),
        };
        if let Some((axis, value)) =
            row(ui, "size", "Width and height.", |ui| pair(ui, ["width", "height"], size, 0.01))
        {
            self.change_selected("Set size", move |object| {
                let mut shape = object.shape().clone();
                if let Shape::Rect { size, .. } | Shape::RotRect { size, .. } = &mut shape {
                    size[axis] = value;
                }
                object.with_shape(&shape)
            });
        }
        if let Some(angle) =
            row(ui, "angle", "Degrees, counter-clockwise.", |ui| number(ui, "angle", angle, -360.0..=360.0, 1.0))
        {
            self.change_selected("Set angle", move |object| match object.shape().obb() {
                Some(area) => object.with_shape(&with_angle(area.center, area.half * 2.0, angle)),
                None => Ok(object.clone()),
            });
        }
    }

    /// The properties that the kinds of all of `objects` declare.
    fn show_declared(&mut self, ui: &mut egui::Ui, objects: &[&Object], sight: Sight) {
        let Some(all) = objects.iter().map(|object| sight.kinds.of(object)).collect::<Option<Vec<_>>>() else { return };
        let (kind, values) = all[0];
        for property in kind.properties.iter().filter(|property| {
            all.iter().all(|(other, _)| other.property(property.name).is_some_and(|own| own.kind == property.kind))
        }) {
            let (name, value) = (property.name, values.get(property.name));
            let is_set = all.iter().any(|(_, other)| other.own.get(name).is_some());
            // Going back to the default is only the same for all if they share it.
            let shares_default = all.iter().all(|(other, _)| other.defaults().get(name) == &property.default);
            let shown = action_rpg_engine::kinds::Property {
                default: if shares_default { property.default.clone() } else { Value::Null },
                ..property.clone()
            };
            if let Some(change) = self.field(ui, &shown, value, is_set, objects[0].shape().bounds().center(), sight) {
                self.change_selected(format!("Set {name}"), move |object| object.with(name, change.as_ref()));
            }
            if all.iter().any(|(_, other)| other.get(name) != value) {
                ui.weak(format!("{name} differs among them; a change sets it in all."));
            }
        }
    }

    /// The first object's other properties, as JSON.
    fn show_undeclared(&mut self, ui: &mut egui::Ui, objects: &[&Object], sight: Sight) {
        let kind = sight.kinds.get(objects[0].category());
        ui.separator();
        ui.weak("Other properties").on_hover_text("Keys that the kind does not declare. They are kept in the file.");
        for (name, value) in
            objects[0].properties().0.iter().filter(|(name, _)| kind.is_none_or(|kind| kind.property(name).is_none()))
        {
            let change = row(ui, name.as_str(), "Any JSON value. Anything else is taken as text.", |ui| {
                let typed = deferred_text(ui, name, value.to_string(), ui.available_width() - 38.0);
                let is_removed =
                    named(ui.small_button("×"), &format!("Remove {name}")).on_hover_text("Remove it").clicked();
                typed
                    .map(|text| Some(serde_json::from_str(&text).unwrap_or(Value::String(text))))
                    .or(is_removed.then_some(None))
            });
            if let Some(change) = change {
                let name = name.clone();
                self.change_selected(format!("Set {name}"), move |object| object.with(&name, change.as_ref()));
            }
        }
        ui.horizontal(|ui| {
            named(
                ui.add(egui::TextEdit::singleline(&mut self.panels.new_property).hint_text("key").desired_width(120.0)),
                "New key",
            );
            if ui.add_enabled(!self.panels.new_property.trim().is_empty(), egui::Button::new("Add property")).clicked()
            {
                let name = std::mem::take(&mut self.panels.new_property).trim().to_owned();
                let is_taken = Object::RESERVED.iter().any(|key| key.eq_ignore_ascii_case(&name))
                    || kind.is_some_and(|kind| kind.property(&name).is_some());
                self.change_selected("Add property", move |object| match object.properties().get(&name) {
                    _ if is_taken => Err(Error::invalid(format!("`{name}` already has a meaning"))),
                    Some(_) => Ok(object.clone()),
                    None => object.with(&name, Some(&"".into())),
                });
            }
        });
    }
}
