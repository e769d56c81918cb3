//! Sprites and maps as egui's textures, for the panels.

use crate::overview::Maps;
use crate::theme;
use action_rpg_engine::assets::{Assets, Picture, Region};
use action_rpg_engine::kinds::Kind;
use action_rpg_engine::{Rect, vec2};
use egui::{Color32, ColorImage, TextureHandle, TextureOptions};
use rustc_hash::FxHashMap;

#[derive(Default)]
pub struct Pictures {
    /// By the picture's serial.
    sheets: FxHashMap<u64, TextureHandle>,
    /// The part of each frame that is not transparent.
    trimmed: FxHashMap<(u64, [u32; 4]), [u32; 4]>,
    /// The area that the two overviews show.
    pub bounds: Rect,
    /// The whole level, small.
    pub minimap: Option<TextureHandle>,
    /// The objects alone, for a view with too many of them to draw one by one.
    pub crowd: Option<TextureHandle>,
}

fn trim(picture: &Picture, [left, top, width, height]: [u32; 4]) -> [u32; 4] {
    let texels = (top..top + height).flat_map(|y| (left..left + width).map(move |x| (x, y)));
    let opaque = texels
        .filter(|&(x, y)| picture.pixels.get_pixel(x, y)[3] > 0)
        .map(|(x, y)| Rect::new(x as f32, y as f32, 1.0, 1.0));
    Rect::enclosing(opaque).map_or([left, top, width, height], |area| {
        [area.min.x, area.min.y, area.size().x, area.size().y].map(|texels| texels as u32)
    })
}

impl Pictures {
    pub fn texture(&mut self, egui: &egui::Context, picture: &Picture) -> egui::TextureId {
        let load = || {
            let image = ColorImage::from_rgba_unmultiplied(
                [picture.pixels.width() as usize, picture.pixels.height() as usize],
                picture.pixels.as_raw(),
            );
            egui.load_texture(
                "sprite",
                image,
                TextureOptions { minification: egui::TextureFilter::Linear, ..TextureOptions::NEAREST },
            )
        };
        self.sheets.entry(picture.serial).or_insert_with(load).id()
    }

    /// Paints a part of a picture, without its empty margin, as large as whole texels fit in `area`.
    pub fn paint(&mut self, ui: &egui::Ui, picture: &Picture, part: Region, area: egui::Rect) {
        let whole = picture.locate(part);
        let [left, top, width, height] =
            *self.trimmed.entry((picture.serial, whole)).or_insert_with(|| trim(picture, whole));
        let texels = Rect::new(left as f32, top as f32, width as f32, height as f32);
        let fit = (vec2(area.width(), area.height()) / texels.size()).min_element();
        let size = texels.size() * if fit > 1.0 { fit.floor().min(2.0) } else { fit };
        let uv = Rect::between(texels.min / picture.region.size(), texels.max / picture.region.size());
        let target = Rect::at((theme::from_pos(area.center()) - size * 0.5).round(), size);
        ui.painter().image(self.texture(ui.ctx(), picture), theme::to_rect(target), theme::to_rect(uv), Color32::WHITE);
    }

    /// Paints the first frame of a sprite by name. False if there is none.
    pub fn paint_sprite(&mut self, ui: &egui::Ui, assets: &Assets, reference: &str, area: egui::Rect) -> bool {
        let found = assets.sheet(reference).zip(assets.animation(reference)).filter(|_| ui.is_rect_visible(area));
        found.map(|(sheet, animation)| self.paint(ui, &sheet.picture, animation.once(0.0).region, area)).is_some()
    }

    /// Paints a kind's sprite or, if it has none, its colour.
    pub fn paint_kind(&mut self, ui: &egui::Ui, assets: &Assets, kind: &Kind, area: egui::Rect) {
        if !self.paint_sprite(ui, assets, kind.picture(kind.defaults()), area) {
            let swatch =
                egui::Rect::from_center_size(area.center(), egui::Vec2::splat(area.height().min(area.width()) * 0.6));
            ui.painter().rect_filled(swatch, 2.0, theme::color(kind.color.faded(0.35)));
            theme::outline(ui.painter(), swatch, 1.5, theme::color(kind.color));
        }
    }

    pub fn show_maps(&mut self, egui: &egui::Context, maps: Maps, assets: &Assets) {
        self.sheets.retain(|serial, _| assets.atlas.has(*serial));
        let load = |image| egui.load_texture("overview", image, TextureOptions::NEAREST);
        (self.bounds, self.minimap, self.crowd) = (maps.bounds, Some(load(maps.minimap)), maps.crowd.map(load));
    }
}
