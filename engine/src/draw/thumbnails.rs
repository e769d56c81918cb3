use crate::Color;
use crate::assets::{LayerTilesets, Region};
use crate::level::{CHUNK, Chunk};
use glam::UVec2;
use rustc_hash::FxHashMap;

const SIDE: u32 = CHUNK as u32;

/// Pictures of chunks at one texel a tile, so that a far view costs by chunks and not by tiles.
#[derive(Default)]
pub(crate) struct Thumbnails {
    slots: FxHashMap<(u64, u64), u32>,
    /// Those that the renderer has yet to upload.
    pub fresh: Vec<(Region, [Color; (SIDE * SIDE) as usize])>,
}

impl Thumbnails {
    /// The page that stands for their own texture.
    pub const PAGE: u16 = u16::MAX;
    pub const PAGE_SIZE: UVec2 = UVec2::new(4096, 2048);
    const CAPACITY: u32 = Self::PAGE_SIZE.x / SIDE * (Self::PAGE_SIZE.y / SIDE);

    pub fn begin_frame(&mut self) {
        if self.slots.len() as u32 == Self::CAPACITY {
            self.slots.clear();
        }
    }

    /// The picture of `chunk`, unless this frame has used up the page. `look` changes with the tilesets.
    pub fn of(&mut self, chunk: &Chunk, tilesets: &LayerTilesets, look: u64) -> Option<Region> {
        let region = |slot: u32| {
            let columns = Self::PAGE_SIZE.x / SIDE;
            Region {
                page: Self::PAGE,
                texels: [slot % columns * SIDE, slot / columns * SIDE, SIDE, SIDE].map(|texels| texels as u16),
            }
        };
        if let Some(&slot) = self.slots.get(&(chunk.stamp(), look)) {
            return Some(region(slot));
        }
        let slot = Some(self.slots.len() as u32).filter(|&slot| slot < Self::CAPACITY)?;
        self.slots.insert((chunk.stamp(), look), slot);
        let colors = chunk.tiles().map(|tile| tilesets.of(tile).map_or(Color::CLEAR, |tileset| tileset.color(tile)));
        self.fresh.push((region(slot), colors));
        Some(region(slot))
    }
}
