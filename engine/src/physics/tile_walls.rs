use super::{Collider, ColliderId, Height, Physics};
use crate::Rect;
use crate::assets::Assets;
use crate::level::{CHUNK, Level, Shape, Tile};
use glam::{IVec2, Vec2, vec2};
use std::collections::{BTreeMap, BTreeSet};

/// One bit for each quarter of a tile in a chunk, a row a word.
type Solidity = [u32; 2 * CHUNK as usize];

/// The walls that solid tiles make, merged into as few boxes as is easy, chunk by chunk.
#[derive(Default)]
pub struct TileWalls {
    chunks: BTreeMap<[i32; 2], Vec<(Collider, ColliderId)>>,
}

impl TileWalls {
    /// Brings the walls of every chunk up to date.
    pub fn update_all(&mut self, level: &Level, assets: &Assets, physics: &mut Physics) {
        let painted =
            level.layers().iter().flat_map(|layer| level.tiles(layer.key).chunks().map(|(at, _)| at.to_array()));
        let chunks: BTreeSet<_> = painted.chain(self.chunks.keys().copied()).collect();
        for at in chunks {
            self.update(at.into(), level, assets, physics);
        }
    }

    /// Brings the walls of the chunk `at` up to date.
    pub fn update(&mut self, at: IVec2, level: &Level, assets: &Assets, physics: &mut Physics) {
        let mut walls = Vec::new();
        for ((floor, height, offset), solidity) in solidities(at, level, assets, &mut walls) {
            let origin = (at * CHUNK).as_vec2() + Vec2::from(offset.map(f32::from_bits));
            walls.extend(merge(solidity).into_iter().map(|rect| Collider {
                floor,
                height,
                ..Collider::wall(rect.moved(origin))
            }));
        }
        let placed = self.chunks.entry(at.to_array()).or_default();
        if !placed.iter().map(|(wall, _)| wall).eq(&walls) {
            placed.drain(..).for_each(|(_, id)| physics.remove(id));
            placed.extend(walls.into_iter().map(|wall| (wall, physics.add(wall))));
        }
    }
}

/// By floor, height and the bits of the offset. Walls that are finer than quarters go straight into `walls`.
fn solidities(
    at: IVec2,
    level: &Level,
    assets: &Assets,
    walls: &mut Vec<Collider>,
) -> BTreeMap<(i32, Height, [u32; 2]), Solidity> {
    let mut floors = BTreeMap::<_, Solidity>::new();
    for layer in level.layers() {
        let Some(chunk) = level.tiles(layer.key).chunk(at) else { continue };
        let tilesets = assets.tilesets_of(&layer.settings);
        let has_own = |tile: Tile| tilesets.of(tile).is_some_and(|tileset| tileset.has_walls(tile));
        let is_wall =
            |tile: Tile| layer.settings.solid.map_or_else(|| has_own(tile), |is_solid| is_solid && !tile.is_empty());
        for (index, &tile) in chunk.tiles().iter().enumerate().filter(|&(_, &tile)| is_wall(tile)) {
            let data = tilesets.of(tile).and_then(|tileset| tileset.get(tile));
            let own = || tilesets.of(tile).map(|tileset| tileset.solid(tile)).unwrap_or_default().0;
            let quarters = u32::from(layer.settings.solid.map_or_else(own, |_| 0b1111));
            let (floor, height) = (layer.settings.floor, data.and_then(|data| data.height).unwrap_or_default());
            for points in data.iter().filter(|_| layer.settings.solid.is_none()).flat_map(|data| &data.walls) {
                let cell = (at * CHUNK + IVec2::new(index as i32 % CHUNK, index as i32 / CHUNK)).as_vec2()
                    + layer.settings.offset;
                let shape = match points.iter().map(|&point| cell + tile.flip().apply(point)).collect::<Box<[_]>>() {
                    corners if corners.len() == 2 => Rect::between(corners[0], corners[1]).into(),
                    line => Shape::Multiline(line),
                };
                walls.extend(shape.boxes().filter(|_| shape.validate().is_ok()).map(|part| Collider {
                    floor,
                    height,
                    ..Collider::wall(part)
                }));
            }
            if quarters == 0 {
                continue;
            }
            let rows = floors.entry((floor, height, layer.settings.offset.to_array().map(f32::to_bits))).or_default();
            let (x, y) = (index % CHUNK as usize * 2, index / CHUNK as usize * 2);
            rows[y] |= (quarters & 0b11) << x;
            rows[y + 1] |= (quarters >> 2) << x;
        }
    }
    floors
}

/// Covers the set bits with boxes: each run of a row grows down as far as it can.
fn merge(mut rows: Solidity) -> Vec<Rect> {
    let mut boxes = Vec::new();
    for top in 0..rows.len() {
        while rows[top] != 0 {
            let left = rows[top].trailing_zeros();
            let width = (rows[top] >> left).trailing_ones();
            let run = (u32::MAX >> (32 - width)) << left;
            let height = rows[top..].iter().take_while(|&&row| row & run == run).count();
            rows[top..top + height].iter_mut().for_each(|row| *row &= !run);
            boxes.push(Rect::at(vec2(left as f32, top as f32) * 0.5, Vec2::new(width as f32, height as f32) * 0.5));
        }
    }
    boxes
}
