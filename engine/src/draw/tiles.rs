use super::{Paint, Painter};
use crate::assets::{LayerTilesets, Tileset};
use crate::level::{CHUNK, Chunk, Image, Layer, Level, Tile};
use crate::{Color, Rect, cells};
use glam::{IVec2, Vec2, Vec2Swizzles, ivec2, vec2};
use std::hash::BuildHasher;

/// Tiles smaller than this many pixels are drawn as their average colour.
const DETAIL_FROM: f32 = 5.0;

impl Painter<'_> {
    /// A still picture has the time to be exact.
    fn shows_detail(&self) -> bool {
        self.view().scale().x >= if self.is_still { 1.0 } else { DETAIL_FROM }
    }

    /// One tile, at `cell`.
    #[inline]
    pub fn tile(&mut self, tileset: &Tileset, tile: Tile, cell: Vec2, paint: Paint) {
        let Some(region) = tileset.region(tile, self.time) else { return };
        // Neighbours round the very same edge, so no seam can open between them.
        let mut area = Rect { min: cell, max: cell + 1.0 };
        if let Some(grid) = tileset.data.grid.map(|grid| grid.as_vec2()) {
            let size = if tile.flip().diagonal { region.size().yx() } else { region.size() } / grid;
            let foot = vec2(cell.x, area.max.y) + tileset.data.offset.unwrap_or_default().as_vec2() / grid;
            area = Rect::between(foot, foot + vec2(size.x, -size.y));
        }
        self.push_upright(region, self.pixels(area), tile.flip(), paint);
    }

    /// A block of tiles, given row by row, with its first at `cell`.
    pub fn tiled(&mut self, tileset: &Tileset, tiles: &[Tile], columns: usize, cell: IVec2, paint: Paint) {
        for (y, row) in tiles.chunks(columns.max(1)).enumerate() {
            for (x, &tile) in row.iter().enumerate() {
                self.tile(tileset, tile, (cell + ivec2(x as i32, y as i32)).as_vec2(), paint);
            }
        }
    }

    /// The part of a tile layer that is in sight.
    pub fn tile_layer(&mut self, level: &Level, layer: &Layer, opacity: f32) {
        let (map, tilesets) = (level.tiles(layer.key), self.assets.tilesets_of(&layer.settings));
        let paint = Paint::tint(layer.settings.tint.unwrap_or(Color::WHITE).faded(layer.settings.opacity * opacity));
        let (offset, overhang) = (layer.settings.offset, tilesets.overhang());
        let area = self.area().moved(-offset).grown(overhang);
        let (min, max) = (area.min.floor().as_ivec2(), area.max.floor().as_ivec2());
        // Tiles that overlap must be drawn row by row, right across the chunks.
        if overhang > 0.0 && self.shows_detail() {
            let tiles = cells(min, max)
                .map(|cell| (cell, map.get(cell)))
                .filter_map(|(cell, tile)| Some((tilesets.of(tile)?, tile, cell)));
            return tiles.for_each(|(tileset, tile, cell)| self.tile(tileset, tile, cell.as_vec2() + offset, paint));
        }
        let look = rustc_hash::FxBuildHasher.hash_one((&layer.settings.tilesets, self.assets.revision()));
        let mut draw =
            |(at, chunk): (IVec2, &Chunk)| self.chunk((at * CHUNK).as_vec2() + offset, chunk, &tilesets, look, paint);
        let (first, last): (IVec2, IVec2) = (min >> 4, max >> 4);
        if (last - first + IVec2::ONE).as_i64vec2().element_product() < map.chunks().len() as i64 {
            cells(first, last).filter_map(|at| Some((at, map.chunk(at)?))).for_each(&mut draw);
        } else {
            map.chunks().filter(|(at, _)| at.cmpge(first).all() && at.cmple(last).all()).for_each(&mut draw);
        }
    }

    fn chunk(&mut self, origin: Vec2, chunk: &Chunk, tilesets: &LayerTilesets, look: u64, paint: Paint) {
        if !self.shows_detail() {
            let area = Rect::at(origin, Vec2::splat(CHUNK as f32));
            let middle = chunk.tiles()[chunk.tiles().len() / 2];
            return match self.thumbnails.of(chunk, tilesets, look) {
                Some(region) => self.stretched(region, area, paint),
                None => self.rect(area, tilesets.of(middle).map_or(Color::CLEAR, |tileset| tileset.color(middle))),
            };
        }
        let (min, max) = ((self.area().min - origin).floor().as_ivec2(), (self.area().max - origin).floor().as_ivec2());
        for cell in cells(min.max(IVec2::ZERO), max.min(IVec2::splat(CHUNK - 1))) {
            let tile = chunk.tiles()[(cell.y * CHUNK + cell.x) as usize];
            if let Some(tileset) = tilesets.of(tile).filter(|_| !tile.is_empty()) {
                self.tile(tileset, tile, origin + cell.as_vec2(), paint);
            }
        }
    }

    /// A level's background image or overlay, shifted by its parallax.
    pub fn image(&mut self, image: &Image) {
        const MAX_REPEATS: i64 = 20_000;
        let Some(sprite) = self.frame_of(&image.sprite) else { return };
        let paint = Paint::tint(image.tint.unwrap_or(Color::WHITE).faded(image.opacity));
        let view = self.view();
        let area = image.rect.rect().moved(if self.is_still {
            Vec2::ZERO
        } else {
            view.snap(view.area().min * (1.0 - image.parallax))
        });
        let copy_at = |point: Vec2| ((point - area.min) / area.size()).floor().as_ivec2();
        let (first, last): (IVec2, IVec2) = [self.area().min, self.area().max]
            .map(|corner| IVec2::select(image.repeat, copy_at(corner), IVec2::ZERO))
            .into();
        let count = last.as_i64vec2() - first.as_i64vec2() + 1;
        if count.x.saturating_mul(count.y) > MAX_REPEATS {
            return self.stretched(sprite.region, self.area(), paint);
        }
        for copy in cells(first, last) {
            let corner = |copy: IVec2| area.min + copy.as_vec2() * area.size();
            self.stretched(sprite.region, Rect { min: corner(copy), max: corner(copy + 1) }, paint);
        }
    }
}
