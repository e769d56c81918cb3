//! The settings of the level as a whole: the chosen layer, the scene and the images.

use super::fields::{Change, pair, row};
use crate::{Editor, Sight};
use action_rpg_engine::kinds::{Property, PropertyType, rect_value};
use action_rpg_engine::level::{Edit, Layer};
use action_rpg_engine::{Rect, json};
use serde_json::{Value, json};

/// `object` with the key `name`, in any letter case, set or removed.
fn set(object: &mut Value, name: &str, change: Change) {
    let mut fields = object.as_object().cloned().unwrap_or_default();
    let key = fields.keys().find(|key| key.eq_ignore_ascii_case(name)).cloned().unwrap_or_else(|| name.to_owned());
    match change {
        Some(value) => fields.insert(key, value),
        None => fields.shift_remove(&key),
    };
    *object = fields.into();
}

impl Editor {
    fn change_header(&mut self, label: String, key: &'static str, change: impl FnOnce(&mut Value) + 'static) {
        self.edit(label, move |level| {
            let mut value = level.header().get(key);
            change(&mut value);
            Ok(vec![Edit::Header(level.header().with(key, Some(&value))?)])
        });
    }

    pub(super) fn show_level_settings(&mut self, ui: &mut egui::Ui, sight: Sight) {
        if let Some(layer) = self.tiles.layer.and_then(|key| sight.level.layer(key)).filter(|_| self.panels.shows_tiles)
        {
            ui.strong("Layer");
            ui.push_id(layer.key, |ui| self.show_layer_settings(ui, layer, sight));
            ui.separator();
        }
        ui.strong("Scene");
        for property in &sight.kinds.scene {
            let (name, own) = (property.name, sight.level.scene().get(property.name));
            if let Some(change) =
                self.field(ui, property, own.unwrap_or(&property.default), own.is_some(), self.canvas.center, sight)
            {
                self.change_header(format!("Set {name}"), "scene", move |scene| set(scene, name, change));
            }
        }
        ui.separator();
        ui.strong("Images");
        (0..sight.level.images().len()).for_each(|index| _ = ui.push_id(index, |ui| self.show_image(ui, index, sight)));
        let names = || sight.assets.sheets.names().into_iter().map(String::from).collect();
        let picked = row(ui, "add", "A picture behind the tiles, or in front of everything.", |ui| {
            self.pick_name(ui, "Add image", "Choose a sprite…", sight, true, names)
        });
        if let Some((name, animation)) = picked.and_then(|name| Some((name.clone(), sight.assets.animation(&name)?))) {
            let size = animation.once(0.0).region.size() / sight.assets.texels_per_unit;
            let image = json!({"sprite": name, "rect": rect_value(Rect::at((self.canvas.center - size * 0.5).round(), size), &Value::Null)});
            self.change_header("Add image".into(), "images", |images| {
                *images = images.as_array().into_iter().flatten().cloned().chain([image]).collect()
            });
        }
    }

    fn show_layer_settings(&mut self, ui: &mut egui::Ui, layer: &Layer, sight: Sight) {
        use PropertyType::{Bool, Integer, Number, Text};
        let (settings, key) = (&layer.settings, layer.key);
        let solidity = PropertyType::Choice(&["by tileset", "all", "none"]);
        let fields = [
            (Property::new("name", Text, "What the editor and terrains call it."), json!(settings.name)),
            (Property::new("above", Bool, "It covers the objects of its floor.").or(false), json!(settings.above)),
            (Property::new("floor", Integer(-9, 9), "The floor that it belongs to.").or(0), json!(settings.floor)),
            (
                Property::new("visible", Bool, "It shows in the game. A hidden layer is still solid.").or(true),
                json!(settings.visible),
            ),
            (Property::new("opacity", Number(0.0, 1.0), "From 0 to 1.").or(1), json::number(settings.opacity)),
            (
                Property::new("solid", solidity, "Which of its tiles are walls.").or("by tileset"),
                json!(settings.solid.map_or("by tileset", |all| if all { "all" } else { "none" })),
            ),
        ];
        for (property, value) in fields {
            let name = property.name;
            let Some(change) = self.field(
                ui,
                &property,
                &value,
                value != property.default && name != "name",
                self.canvas.center,
                sight,
            ) else {
                continue;
            };
            let change = change.map(|value| if name == "solid" { (value == "all").into() } else { value });
            self.edit(format!("Set layer {name}"), move |level| {
                let layers = level
                    .layers()
                    .iter()
                    .map(|layer| if layer.key == key { layer.with(name, change.as_ref()) } else { Ok(layer.clone()) });
                Ok(vec![Edit::Layers(layers.collect::<Result<_, _>>()?)])
            });
        }
    }

    fn show_image(&mut self, ui: &mut egui::Ui, index: usize, sight: Sight) {
        let (image, stored) = (&sight.level.images()[index], &sight.level.header().get("images")[index]);
        let fields = [
            Property::new("sprite", PropertyType::Sprite, "Its picture.").or(false),
            Property::new("rect", PropertyType::Rect, "Where it lies. It is stretched to fit."),
            Property::new("front", PropertyType::Bool, "It covers the objects.").or(false),
            Property::new("repeat", PropertyType::Bool, "It repeats without end.").or(false),
            Property::new("opacity", PropertyType::Number(0.0, 1.0), "From 0 to 1.").or(1),
        ];
        let mut changes = Vec::new();
        for property in &fields {
            let (own, is_required) = (stored.get(property.name), ["sprite", "rect"].contains(&property.name));
            let change = self.field(
                ui,
                property,
                own.unwrap_or(&property.default),
                own.is_some() && !is_required,
                self.canvas.center,
                sight,
            );
            changes.extend(change.map(|change| (property.name, change)));
        }
        let help = "How it moves with the camera: 1 is with the ground, 0 is fixed on screen.";
        if let Some((axis, value)) =
            row(ui, "parallax", help, |ui| pair(ui, ["parallax x", "parallax y"], image.parallax, -16.0))
        {
            let mut parallax = image.parallax;
            parallax[axis] = value;
            changes.push(("parallax", Some(parallax.to_array().map(json::number).into())));
        }
        for (name, change) in changes {
            self.change_header(format!("Set image {name}"), "images", move |images| {
                set(&mut images[index], name, change)
            });
        }
        if ui.button("Remove image").clicked() {
            self.change_header("Remove image".into(), "images", move |images| {
                images.as_array_mut().into_iter().for_each(|images| _ = images.remove(index))
            });
        }
        ui.separator();
    }
}
