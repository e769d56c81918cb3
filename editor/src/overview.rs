//! Small pictures of a whole level.

use crate::objects::{color_of, is_backdrop};
use crate::theme;
use action_rpg_engine::assets::Assets;
use action_rpg_engine::kinds::Kinds;
use action_rpg_engine::level::{CHUNK, Level, TileMap};
use action_rpg_engine::{Color, IVec2, Rect, Vec2, cells, ivec2, vec2};
use egui::ColorImage;

const MINIMAP_SIDE: f32 = 384.0;
const CROWD_SIDE: f32 = 1024.0;

pub struct Maps {
    /// The area that both show.
    pub bounds: Rect,
    pub minimap: ColorImage,
    /// The objects alone, if they can be too many to draw one by one.
    pub crowd: Option<ColorImage>,
}

impl Maps {
    pub fn of(level: &Level, kinds: &Kinds, assets: &Assets) -> Self {
        let bounds = level.bounds().unwrap_or_default().grown(2.0);
        let mut minimap = Overview::new(bounds, MINIMAP_SIDE);
        minimap.paint_tiles(level, assets);
        minimap.paint_objects(level, kinds);
        let crowd = (level.object_count() > crate::canvas::MAX_DRAWN).then(|| {
            let mut crowd = Overview::new(bounds, CROWD_SIDE);
            crowd.paint_objects(level, kinds);
            crowd.finish()
        });
        Self { bounds, minimap: minimap.finish(), crowd }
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

    fn paint_tiles(&mut self, level: &Level, assets: &Assets) {
        for layer in level.layers().iter().filter(|layer| layer.settings.visible) {
            let (tiles, tilesets) = (level.tiles(layer.key), assets.tilesets_of(&layer.settings));
            let (origin, scale, last) =
                (self.bounds.min, self.scale(), ivec2(self.size[0] as i32, self.size[1] as i32) - 1);
            // The first pixel whose middle is at or past a cell's corner.
            let first_pixel = |cell: IVec2| ((cell.as_vec2() - origin) * scale - 0.5).ceil().as_ivec2();
            for (at, chunk) in tiles.chunks() {
                let (min, max) =
                    (first_pixel(at * CHUNK).max(IVec2::ZERO), (first_pixel((at + 1) * CHUNK) - 1).min(last));
                for pixel in cells(min, max) {
                    let cell = (origin + (pixel.as_vec2() + 0.5) / scale).floor().as_ivec2();
                    let tile = chunk.tiles()[TileMap::locate(cell.clamp(at * CHUNK, (at + 1) * CHUNK - 1)).1];
                    if let Some(tileset) = tilesets.of(tile).filter(|_| !tile.is_empty()) {
                        self.cover(pixel.y as usize * self.size[0] + pixel.x as usize, tileset.color(tile));
                    }
                }
            }
        }
    }

    fn paint_objects(&mut self, level: &Level, kinds: &Kinds) {
        let last = vec2(self.size[0] as f32, self.size[1] as f32) - 1.0;
        for (_, object) in level.objects().filter(|(_, object)| !is_backdrop(object, kinds)) {
            let color = color_of(object, kinds).faded(0.75);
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

    fn finish(self) -> ColorImage {
        ColorImage::new(self.size, self.pixels.into_iter().map(theme::color).collect())
    }
}
