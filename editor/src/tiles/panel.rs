//! The panel that terrains and stamps are picked from.

use super::stamp::Stamp;
use super::tileset_window::TilesetWindow;
use crate::actions::Action;
use crate::canvas::Tool;
use crate::theme::{self, ACCENT, from_pos, to_rect};
use crate::{Editor, Sight};
use action_rpg_engine::assets::{Quarters, Tileset};
use action_rpg_engine::level::Tile;
use action_rpg_engine::{IVec2, Rect, Vec2};
use egui::Color32;

/// A tileset's picture, laid out in a panel.
pub struct Sheet<'a> {
    pub response: egui::Response,
    tileset: &'a Tileset,
    /// Points to a texel.
    scale: f32,
}

impl Sheet<'_> {
    fn stride(&self) -> Vec2 {
        (self.tileset.data.size() + self.tileset.data.spacing).as_vec2() * self.scale
    }

    fn origin(&self) -> Vec2 {
        from_pos(self.response.rect.min) + self.tileset.data.margin as f32 * self.scale
    }

    /// Where the pointer is, in tiles, while it is pressed.
    pub fn pressed_at(&self) -> Option<Vec2> {
        let at = (from_pos(self.response.interact_pointer_pos()?) - self.origin()) / self.stride();
        Some(at.clamp(Vec2::ZERO, self.tileset.cells.as_vec2() - 0.001))
    }

    /// An area given in tiles, in points.
    pub fn area(&self, tiles: Rect) -> egui::Rect {
        to_rect(Rect::between(self.origin() + tiles.min * self.stride(), self.origin() + tiles.max * self.stride()))
    }
}

impl Editor {
    /// Lays out `tileset` with each tile `side` points wide.
    pub(super) fn show_sheet<'a>(
        &mut self,
        ui: &mut egui::Ui,
        name: &str,
        tileset: &'a Tileset,
        side: f32,
    ) -> Sheet<'a> {
        let scale = side / tileset.data.tile_size as f32;
        let response = ui.allocate_response(
            theme::to_pos(tileset.picture.region.size() * scale).to_vec2(),
            egui::Sense::click_and_drag(),
        );
        response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Image, true, name));
        ui.painter().rect_filled(response.rect, 0.0, Color32::from_gray(58));
        let texture = self.pictures.texture(ui.ctx(), &tileset.picture);
        ui.painter().image(texture, response.rect, to_rect(Rect::new(0.0, 0.0, 1.0, 1.0)), Color32::WHITE);
        Sheet { response, tileset, scale }
    }

    pub(crate) fn show_tile_panel(&mut self, ui: &mut egui::Ui, sight: Sight) {
        ui.horizontal(|ui| {
            egui::ComboBox::from_id_salt("tileset").width(130.0).selected_text(self.tiles.tileset.as_str()).show_ui(
                ui,
                |ui| {
                    for name in sight.assets.tilesets.names() {
                        if ui.selectable_label(name == self.tiles.tileset, name).clicked() {
                            self.tiles.choose_tileset(name, sight);
                        }
                    }
                },
            );
            if ui
                .button("Edit tileset")
                .on_hover_text("Turn a PNG into a tileset, and set solidity, animation and terrain")
                .clicked()
            {
                self.tiles.window = Some(TilesetWindow::new(&self.tiles.tileset));
            }
        });
        let Some(tileset) = sight.assets.tilesets.get(&self.tiles.tileset) else { return };
        self.show_terrains(ui, tileset, sight);
        ui.horizontal(|ui| {
            let mut size = self.tiles.extra_size + 1;
            ui.add(egui::DragValue::new(&mut size).range(1..=32).prefix("Size "))
                .on_hover_text("The width of the brush and the eraser");
            self.tiles.extra_size = size - 1;
            ui.toggle_value(&mut self.tiles.is_random, "Random")
                .on_hover_text("Paint any one of the picked tiles in each cell");
        });
        ui.horizontal(|ui| {
            for (label, action) in
                [("Flip across", Action::FlipAcross), ("Flip down", Action::FlipDown), ("Turn", Action::Turn)]
            {
                let button = ui.add_enabled(self.tiles.terrain.is_none(), egui::Button::new(label));
                if button.on_hover_text(format!("{label}: changes the stamp ({})", action.shortcut(ui.ctx()))).clicked()
                {
                    self.perform(action, ui.ctx(), sight);
                }
            }
        });
        egui::ScrollArea::both()
            .auto_shrink(false)
            .scroll_bar_visibility(egui::scroll_area::ScrollBarVisibility::AlwaysVisible)
            .show(ui, |ui| self.pick_stamp(ui, tileset, sight));
    }

    fn show_terrains(&mut self, ui: &mut egui::Ui, tileset: &Tileset, sight: Sight) {
        ui.horizontal_wrapped(|ui| {
            for terrain in &tileset.data.terrains {
                let button = egui::Button::new(format!("      {}", terrain.name))
                    .selected(self.tiles.terrain.as_ref() == Some(&terrain.name));
                let response = ui.add(button).on_hover_text("A terrain: the brush chooses its edges and corners");
                response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Button, true, &terrain.name));
                let full = tileset
                    .data
                    .tiles
                    .iter()
                    .find(|(_, data)| data.terrain == terrain.name && data.corners == Quarters::ALL);
                if let Some(region) = full.and_then(|(&tile, _)| tileset.region(tile, 0.0)) {
                    let icon = egui::Rect::from_center_size(
                        response.rect.left_center() + egui::vec2(12.0, 0.0),
                        egui::Vec2::splat(16.0),
                    );
                    self.pictures.paint(ui, &tileset.picture, region, icon);
                }
                if response.clicked() {
                    self.tiles.terrain = Some(terrain.name.clone());
                    self.tiles.layer = self.tiles.target(sight).0.map(|layer| layer.key).or(self.tiles.layer);
                    self.take_brush(sight);
                }
            }
        });
    }

    fn take_brush(&mut self, sight: Sight) {
        if !matches!(self.canvas.tool, Tool::Brush | Tool::Block | Tool::Fill) {
            self.use_tool(Tool::Brush, sight);
        }
    }

    fn pick_stamp(&mut self, ui: &mut egui::Ui, tileset: &Tileset, sight: Sight) {
        let sheet = self.show_sheet(ui, "Tiles to paint", tileset, 16.0 * self.tiles.sheet_zoom.exp2());
        if sheet.response.contains_pointer() {
            self.tiles.sheet_zoom =
                (self.tiles.sheet_zoom + ui.input(|input| input.zoom_delta()).log2()).clamp(-1.0, 2.0);
        }
        if let Some(cell) = sheet.pressed_at().map(|at| at.as_ivec2()) {
            if ui.input(|input| input.pointer.any_pressed()) {
                self.tiles.first_picked = cell;
            }
            let (min, max) = (cell.min(self.tiles.first_picked), cell.max(self.tiles.first_picked));
            self.tiles.stamp =
                Stamp::from_fn((max - min + 1).min(IVec2::splat(64)), |offset| Tile::new((min + offset).as_uvec2()));
            self.tiles.terrain = None;
            self.take_brush(sight);
        }
        let picked = self
            .tiles
            .stamp
            .tiles
            .iter()
            .filter(|tile| !tile.is_empty())
            .map(|tile| Rect::at(tile.cell().as_vec2(), Vec2::ONE));
        if let Some(area) = Rect::enclosing(picked).filter(|_| self.tiles.terrain.is_none()) {
            theme::outline(ui.painter(), sheet.area(area), 2.0, ACCENT);
        }
        sheet.response.on_hover_text_at_pointer("Click a tile, or drag to pick a stamp. Ctrl+wheel zooms.");
    }
}
