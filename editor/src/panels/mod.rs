//! The panels round the canvas.

mod bars;
mod fields;
mod inspector;
mod layers;
mod lists;
mod palette;
mod scene;

use crate::index::Index;
use crate::theme::{self, ACCENT, from_pos, to_rect};
use crate::{Editor, Sight};
use action_rpg_engine::level::ObjectKey;
use action_rpg_engine::{Rect, Vec2, View};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Tab {
    #[default]
    Inspector,
    Objects,
    History,
    Game,
}

#[derive(Default)]
pub struct Panels {
    pub shows_tiles: bool,
    pub had_popup: bool,
    /// The Esc that leaves a text field has already done so when shortcuts are read.
    pub was_typing: bool,
    /// What was last copied here, for the menu's Paste.
    pub clipboard: String,
    pub index: Index,
    tab: Tab,
    /// It holds still while the minimap is dragged on.
    map_center: Vec2,
    kind_search: String,
    object_search: String,
    /// The objects that match the search, with the revision and the search that they are for.
    found: (Option<(u64, String)>, Vec<ObjectKey>),
    list_search: String,
    new_property: String,
    new_flag: String,
}

impl Panels {
    pub fn forget_level(&mut self) {
        (self.index, self.found) = Default::default();
    }

    pub fn show_inspector(&mut self) {
        if self.tab != Tab::Objects {
            self.tab = Tab::Inspector;
        }
    }
}

impl Editor {
    pub(crate) fn show_panels(&mut self, ui: &mut egui::Ui, sight: Sight, notice: Option<&str>) {
        egui::Panel::top("bars").show(ui, |ui| {
            self.show_menus(ui, sight);
            self.show_toolbar(ui, sight);
        });
        egui::Panel::bottom("status").show(ui, |ui| self.show_status(ui, sight, notice));
        egui::Panel::left("palette").default_size(264.0).size_range(230.0..=560.0).show(ui, |ui| {
            egui::Panel::bottom("layers")
                .resizable(true)
                .default_size(190.0)
                .min_size(60.0)
                .frame(egui::Frame::NONE)
                .show(ui, |ui| self.show_layers(ui, sight));
            ui.add_space(4.0);
            ui.horizontal(|ui| {
                ui.selectable_value(&mut self.panels.shows_tiles, false, "Kinds").on_hover_text("Objects to place");
                ui.selectable_value(&mut self.panels.shows_tiles, true, "Tiles")
                    .on_hover_text("Terrains and tiles to paint");
            });
            ui.separator();
            if self.panels.shows_tiles { self.show_tile_panel(ui, sight) } else { self.show_palette(ui, sight) }
        });
        egui::Panel::right("details").default_size(284.0).size_range(260.0..=520.0).show(ui, |ui| {
            self.show_minimap(ui);
            ui.horizontal(|ui| {
                let tabs = [
                    (Tab::Inspector, "The selection's settings, or the level's"),
                    (Tab::Objects, "Search the level"),
                    (Tab::History, "Go back to any change"),
                    (Tab::Game, "The running game"),
                ];
                tabs.into_iter().for_each(|(tab, help)| {
                    _ = ui.selectable_value(&mut self.panels.tab, tab, format!("{tab:?}")).on_hover_text(help)
                });
            });
            ui.separator();
            match self.panels.tab {
                Tab::Inspector => {
                    _ = egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| self.show_inspector(ui, sight))
                }
                Tab::Objects => self.show_object_list(ui, sight),
                Tab::History => self.show_history(ui, sight),
                Tab::Game => self.show_game(ui, sight),
            }
        });
        egui::Panel::bottom("problems")
            .resizable(true)
            .default_size(68.0)
            .min_size(28.0)
            .show(ui, |ui| self.show_problems(ui, sight));
    }

    fn show_minimap(&mut self, ui: &mut egui::Ui) {
        ui.add_space(6.0);
        let (response, painter) =
            ui.allocate_painter(egui::vec2(ui.available_width(), 130.0), egui::Sense::click_and_drag());
        painter.rect_filled(response.rect, 3.0, theme::WELL);
        if !response.is_pointer_button_down_on() {
            self.panels.map_center = self.canvas.center;
        }
        let (Some(map), bounds) = (&self.pictures.minimap, self.pictures.bounds) else { return };
        let place = theme::from_rect(response.rect);
        // A level with far-flung parts would be a speck, so the map shows at most this much round the view.
        let reach = (self.canvas.view().size * 2.5).max(place.size() * 0.4).min(bounds.size() * 0.5);
        let center = Vec2::select(reach.cmplt(bounds.size() * 0.5), self.panels.map_center, bounds.center());
        let view = View::new(Rect::around(center, reach), View::letterbox(reach, place.size()).moved(place.min));
        painter.image(
            map.id(),
            to_rect(Rect::between(view.to_pixels(bounds.min), view.to_pixels(bounds.max))),
            to_rect(Rect::new(0.0, 0.0, 1.0, 1.0)),
            egui::Color32::WHITE,
        );
        let seen = self.canvas.view().area();
        theme::outline(
            &painter,
            to_rect(Rect::between(view.to_pixels(seen.min), view.to_pixels(seen.max))),
            1.5,
            ACCENT,
        );
        if let Some(at) = response.interact_pointer_pos() {
            self.canvas.center = view.to_scene(from_pos(at));
        }
        response.on_hover_text("The level round the view. Click or drag to go there.");
    }
}
