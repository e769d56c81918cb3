//! Sprites and overviews as egui's textures, for the panels.

use crate::{Sight, theme};
use action_rpg_engine::assets::{Assets, Picture, Region};
use action_rpg_engine::kinds::Kind;
use action_rpg_engine::{Color, Rect, Vec2, vec2};
use egui::{Color32, ColorImage, TextureHandle, TextureOptions};
use rustc_hash::FxHashMap;

const MINIMAP_SIDE: f32 = 384.0;
const CROWD_SIDE: f32 = 1024.0;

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

    pub fn redraw_maps(&mut self, egui: &egui::Context, sight: Sight) {
        self.sheets.retain(|serial, _| sight.assets.atlas.has(*serial));
        self.bounds = sight.level.bounds().unwrap_or_default().grown(2.0);
        let mut minimap = Overview::new(self.bounds, MINIMAP_SIDE);
        minimap.paint_tiles(sight);
        minimap.paint_objects(sight);
        self.minimap = Some(minimap.load(egui));
        self.crowd = (sight.level.object_count() > crate::canvas::MAX_DRAWN).then(|| {
            let mut crowd = Overview::new(self.bounds, CROWD_SIDE);
            crowd.paint_objects(sight);
            crowd.load(egui)
        });
    }
}

struct Overview {
    bounds: Rect,
    size: [usize; 2],
    pixels: Vec<Color>,
}

impl Overview {
    fn new(bounds: Rect, side: f32) -> Self {
        let size = (bounds.size() / bounds.size().max_element() * side)
            .ceil()
            .max(Vec2::ONE)
            .to_array()
            .map(|side| side as usize);
        Self { bounds, size, pixels: vec![Color::CLEAR; size[0] * size[1]] }
    }

    fn scale(&self) -> Vec2 {
        vec2(self.size[0] as f32, self.size[1] as f32) / self.bounds.size()
    }

    fn cover(&mut self, index: usize, color: Color) {
        let (under, [r, g, b, alpha]) = (self.pixels[index], color.0);
        self.pixels[index] =
            if under.0[3] == 0 { color } else { under.mix(Color([r, g, b, 255]), f32::from(alpha) / 255.0) };
    }

    fn paint_tiles(&mut self, sight: Sight) {
        for layer in sight.level.layers().iter().filter(|layer| layer.settings.visible) {
            let (tiles, tilesets) = (sight.level.tiles(layer.key), sight.assets.tilesets_of(&layer.settings));
            for index in 0..self.pixels.len() {
                let pixel = vec2((index % self.size[0]) as f32, (index / self.size[0]) as f32) + 0.5;
                let tile = tiles.get((self.bounds.min + pixel / self.scale()).floor().as_ivec2());
                tilesets
                    .of(tile)
                    .filter(|_| !tile.is_empty())
                    .into_iter()
                    .for_each(|tileset| self.cover(index, tileset.color(tile)));
            }
        }
    }

    fn paint_objects(&mut self, sight: Sight) {
        let last = vec2(self.size[0] as f32, self.size[1] as f32) - 1.0;
        for (_, object) in sight.level.objects().filter(|(_, object)| !crate::objects::is_backdrop(object, sight.kinds))
        {
            let color = crate::objects::color_of(object, sight.kinds).faded(0.75);
            let (origin, scale) = (self.bounds.min, self.scale());
            let pixel = |point: Vec2| ((point - origin) * scale).clamp(Vec2::ZERO, last).as_uvec2();
            let width = self.size[0];
            for ends in object.shape().points().windows(2) {
                let count = pixel(ends[0]).chebyshev_distance(pixel(ends[1])).max(1);
                let along = (0..=count).map(|step| pixel(ends[0].lerp(ends[1], step as f32 / count as f32)));
                along.for_each(|at| self.cover(at.y as usize * width + at.x as usize, color));
            }
            if let Some((min, max)) =
                object.shape().obb().map(|area| (pixel(area.bounds().min), pixel(area.bounds().max)))
            {
                (min.y..=max.y)
                    .for_each(|y| (min.x..=max.x).for_each(|x| self.cover(y as usize * width + x as usize, color)));
            }
        }
    }

    fn load(self, egui: &egui::Context) -> TextureHandle {
        egui.load_texture(
            "overview",
            ColorImage::new(self.size, self.pixels.into_iter().map(theme::color).collect()),
            TextureOptions::NEAREST,
        )
    }
}
