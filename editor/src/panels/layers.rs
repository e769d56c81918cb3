//! Tile layers and categories: their order, and which are hidden or locked.

use crate::{Editor, Filter, Sight};
use action_rpg_engine::level::{Edit, Layer};
use egui::{Align, Layout};

/// A row with a box to show `thing` and a button to lock it. Returns the response of its label.
fn row<T: Ord + Clone>(
    ui: &mut egui::Ui,
    filter: &mut Filter<T>,
    thing: &T,
    label: &str,
    is_chosen: bool,
) -> egui::Response {
    let set = |set: &mut std::collections::BTreeSet<T>, is_in| {
        if is_in { set.insert(thing.clone()) } else { set.remove(thing) }
    };
    let (mut is_shown, mut is_locked) = (!filter.hidden.contains(thing), filter.locked.contains(thing));
    let named = |response: &egui::Response, verb: &str| {
        response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Button, true, format!("{verb} {label}")))
    };
    let row = ui.horizontal(|ui| {
        named(&ui.checkbox(&mut is_shown, "").on_hover_text("Show it in the editor"), "Show");
        let rest = ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.add_space(8.0);
            named(
                &ui.toggle_value(&mut is_locked, egui::RichText::new("Lock").small())
                    .on_hover_text("Lock it against changes"),
                "Lock",
            );
            ui.with_layout(Layout::top_down_justified(Align::Min), |ui| {
                ui.add(egui::Button::selectable(is_chosen, label).truncate())
            })
            .inner
        });
        rest.inner
    });
    set(&mut filter.hidden, !is_shown);
    set(&mut filter.locked, is_locked);
    row.inner
}

impl Editor {
    fn change_layers(&mut self, label: &str, change: impl FnOnce(&mut Vec<Layer>) + 'static) {
        self.edit(label, |level| {
            let mut layers = level.layers().to_vec();
            change(&mut layers);
            Ok(vec![Edit::Layers(layers)])
        });
    }

    fn add_layer(&mut self, index: usize) {
        self.later(move |editor, desk| {
            desk.document().edit("Add layer", |level| {
                let (mut layers, layer) =
                    (level.layers().to_vec(), level.new_layer(&format!("layer {}", level.layers().len() + 1))?);
                editor.tiles.layer = Some(layer.key);
                layers.insert(index, layer);
                Ok(vec![Edit::Layers(layers)])
            })
        });
    }

    pub(super) fn show_layers(&mut self, ui: &mut egui::Ui, sight: Sight) {
        let layers = sight.level.layers();
        let chosen = layers.iter().position(|layer| Some(layer.key) == self.tiles.layer);
        ui.add_space(4.0);
        ui.horizontal(|ui| {
            ui.strong("Layers");
            if ui.small_button("Add").on_hover_text("Add a tile layer over the chosen one").clicked() {
                self.add_layer(chosen.map_or(0, |index| index + 1));
            }
            let moves = [
                ("Up", chosen.map(|index| index + 1).filter(|&to| to < layers.len())),
                ("Down", chosen.and_then(|index| index.checked_sub(1))),
            ];
            for (label, to) in moves {
                let is_clicked = ui
                    .add_enabled(to.is_some(), egui::Button::new(label).small())
                    .on_hover_text("Move the chosen layer")
                    .clicked();
                chosen
                    .zip(to)
                    .filter(|_| is_clicked)
                    .into_iter()
                    .for_each(|(from, to)| self.change_layers("Move layer", move |layers| layers.swap(from, to)));
            }
            let is_clicked = ui
                .add_enabled(chosen.is_some(), egui::Button::new("Remove").small())
                .on_hover_text("Delete the chosen layer")
                .clicked();
            chosen
                .filter(|_| is_clicked)
                .into_iter()
                .for_each(|index| self.change_layers("Delete layer", move |layers| _ = layers.remove(index)));
        });
        egui::ScrollArea::vertical().id_salt("layers").auto_shrink(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            if row(ui, &mut self.layers, &None, "All objects", !self.panels.shows_tiles).clicked() {
                self.use_tool(crate::canvas::Tool::Select, sight);
                self.panels.shows_tiles = false;
            }
            egui::CollapsingHeader::new("By category").show(ui, |ui| {
                for (name, count) in self.panels.index.categories.clone() {
                    if row(ui, &mut self.categories, &name, &format!("{name} ({count})"), false)
                        .on_hover_text("Select them all")
                        .clicked()
                    {
                        self.selection = sight
                            .level
                            .objects()
                            .filter(|(_, object)| *object.category() == name && self.is_pickable(object))
                            .map(|(key, _)| key)
                            .collect();
                        self.category = name;
                    }
                }
            });
            for layer in layers.iter().rev() {
                let is_chosen = Some(layer.key) == self.tiles.layer && self.panels.shows_tiles;
                if row(ui, &mut self.layers, &Some(layer.key), &layer.settings.name, is_chosen)
                    .on_hover_text("Paint on it, and show its settings")
                    .clicked()
                {
                    self.tiles.layer = Some(layer.key);
                    self.selection.clear();
                    (self.panels.shows_tiles, self.panels.tab) = (true, super::Tab::Inspector);
                }
            }
        });
        if !self.categories.hidden.is_empty() || !self.categories.locked.is_empty() || !self.layers.is_editable(&None) {
            self.selection =
                self.selected(sight.level).filter(|(_, object)| self.is_pickable(object)).map(|(key, _)| key).collect();
        }
    }
}
