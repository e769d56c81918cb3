//! From the cells that a tool has touched to the tiles that go there.

use super::stamp::Stamp;
use action_rpg_engine::assets::{Quarters, Tileset};
use action_rpg_engine::level::{Edit, LayerKey, Level, Tile, TileMap};
use action_rpg_engine::{Error, IVec2, Result, SmolStr, cells, ivec2};

/// The most cells that one stroke spans.
const MAX_CELLS: i64 = 4096 * 4096;
const CORNERS: [IVec2; 4] = [IVec2::ZERO, IVec2::X, IVec2::Y, IVec2::ONE];

/// Some of the cells in a rectangle.
pub struct CellSet {
    min: IVec2,
    size: IVec2,
    members: Vec<bool>,
}

impl CellSet {
    /// None or all of the cells from `min` to `max`.
    pub fn new(min: IVec2, max: IVec2, is_full: bool) -> Result<Self> {
        let size = max - min + 1;
        let count = size.as_i64vec2().element_product();
        let refusal = || {
            Error::invalid(format!("That spans {count} tiles, but the limit for one stroke is {MAX_CELLS}: zoom in"))
        };
        (count <= MAX_CELLS).then(|| Self { min, size, members: vec![is_full; count as usize] }).ok_or_else(refusal)
    }

    #[inline]
    fn index(&self, cell: IVec2) -> Option<usize> {
        let at = cell - self.min;
        (at.min_element() >= 0 && at.cmplt(self.size).all()).then(|| (at.y * self.size.x + at.x) as usize)
    }

    #[inline]
    pub fn has(&self, cell: IVec2) -> bool {
        self.index(cell).is_some_and(|index| self.members[index])
    }

    pub fn insert(&mut self, cell: IVec2) {
        self.index(cell).into_iter().for_each(|index| self.members[index] = true);
    }

    /// The cells from `min` to `max` whose tiles in `map` are `wanted`.
    pub fn of_tiles(min: IVec2, max: IVec2, map: &TileMap, wanted: impl Fn(Tile) -> bool) -> Result<Self> {
        let (mut set, mut map, mut last) =
            (Self::new(min, max, false)?, map.reader(), (Tile::EMPTY, wanted(Tile::EMPTY)));
        for (row, y) in set.members.chunks_mut(set.size.x.max(1) as usize).zip(min.y..) {
            for (member, x) in row.iter_mut().zip(min.x..) {
                let tile = map.get(ivec2(x, y));
                if tile != last.0 {
                    last = (tile, wanted(tile));
                }
                *member = last.1;
            }
        }
        Ok(set)
    }

    /// Those of its cells that are joined to `start`.
    pub fn joined_to(mut self, start: IVec2) -> Self {
        let mut open: Vec<_> = self.index(start).into_iter().collect();
        let (width, mut left_over) = (self.size.x as usize, std::mem::take(&mut self.members));
        self.members = vec![false; left_over.len()];
        while let Some(seed) = open.pop() {
            if !left_over[seed] {
                continue;
            }
            let (row, is_in) = (seed - seed % width, |cell: &&bool| **cell);
            let before = left_over[row..seed].iter().rev().take_while(is_in).count();
            let run = seed - before..seed + left_over[seed..row + width].iter().take_while(is_in).count();
            left_over[run.clone()].fill(false);
            self.members[run.clone()].fill(true);
            // One seed stands for each run in the rows above and below.
            for first in run.start.checked_sub(width).into_iter().chain([run.start + width]) {
                let cells = left_over.get(first..first + run.len()).unwrap_or_default();
                open.extend(
                    (0..cells.len()).filter(|&at| cells[at] && (at == 0 || !cells[at - 1])).map(|at| first + at),
                );
            }
        }
        self
    }

    /// The first and last cell of its rectangle, grown by `margin`.
    fn around(&self, margin: i32) -> [IVec2; 2] {
        [self.min - margin, self.min + self.size - 1 + margin]
    }
}

/// What a tool paints with.
#[derive(Clone)]
pub enum Ink {
    /// A stamp, repeated from this cell on.
    Stamp(Stamp, IVec2),
    /// Any one of a stamp's tiles.
    Random(Stamp),
    /// A terrain, or its absence.
    Terrain(SmolStr, bool),
    Nothing,
}

/// Tiles to choose from, each with the sum of the weights up to and with its own.
#[derive(Default)]
struct Variants(Vec<(Tile, f32)>);

impl Variants {
    fn add(&mut self, (tile, weight): (Tile, f32)) {
        self.0.push((tile, self.0.last().map_or(0.0, |(_, sum)| *sum) + weight.max(0.0)));
    }

    /// One of them, by their weights. It is always the same for one cell, so that painting over it changes nothing.
    #[inline]
    fn choose(&self, cell: IVec2) -> Option<Tile> {
        let seed = u64::from(cell.x.cast_unsigned()) << 32 | u64::from(cell.y.cast_unsigned());
        let drawn = fastrand::Rng::with_seed(seed.wrapping_mul(0x9e37_79b9_7f4a_7c15)).u32(..) as f32 / u32::MAX as f32
            * self.0.last()?.1;
        self.0.get(self.0.partition_point(|(_, sum)| *sum <= drawn)).or(self.0.first()).map(|(tile, _)| *tile)
    }
}

impl Ink {
    /// The edits that paint in and round `touched`. `tileset` is the layer's `slot`-th.
    pub fn edits(
        &self,
        touched: &CellSet,
        level: &Level,
        layer: LayerKey,
        tileset: Option<&Tileset>,
        slot: usize,
    ) -> Vec<Edit> {
        let within = |tile: &dyn Fn(IVec2) -> Option<Tile>| {
            level.paint_area(layer, touched.around(0), |cell, old| {
                touched.has(cell).then(|| tile(cell)).flatten().unwrap_or(old)
            })
        };
        let weighted =
            |tile: Tile| (tile.in_tileset(slot), tileset.and_then(|tileset| tileset.get(tile)?.weight).unwrap_or(1.0));
        match (self, tileset) {
            (Self::Nothing, _) => within(&|_| Some(Tile::EMPTY)),
            (Self::Stamp(stamp, anchor), _) => {
                within(&|cell| Some(stamp.at(cell - anchor).in_tileset(slot)).filter(|tile| !tile.is_empty()))
            }
            (Self::Random(stamp), _) => {
                let mut variants = Variants::default();
                stamp.tiles.iter().filter(|tile| !tile.is_empty()).for_each(|&tile| variants.add(weighted(tile)));
                within(&|cell| variants.choose(cell))
            }
            (Self::Terrain(name, is_on), Some(tileset)) => {
                let mut by_corners: [Variants; 16] = Default::default();
                let members = tileset.data.tiles.iter().filter(|(_, data)| data.terrain == *name);
                members.for_each(|(&tile, data)| by_corners[usize::from(data.corners.0)].add(weighted(tile)));
                let corners_of = |tile: Tile| {
                    let data = tileset.get(tile).filter(|data| tile.tileset() == slot && data.terrain == *name)?;
                    Some(data.corners.flipped(tile.flip()).0)
                };
                let mut last = (Tile::EMPTY, None);
                level.paint_area(
                    layer,
                    touched.around(1),
                    #[inline(always)]
                    |cell, old| {
                        if last.0 != old {
                            last = (old, corners_of(old));
                        }
                        repaint(cell, touched, last.1, *is_on, &by_corners).unwrap_or(old)
                    },
                )
            }
            (Self::Terrain(..), None) => Vec::new(),
        }
    }
}

/// The new tile of `cell`, whose corners of the terrain were `old`, if it changes.
#[inline(always)]
fn repaint(cell: IVec2, touched: &CellSet, old: Option<u8>, is_on: bool, by_corners: &[Variants; 16]) -> Option<Tile> {
    let is_touched = |corner: IVec2| CORNERS.iter().any(|&offset| touched.has(cell + corner - offset));
    let changed: u8 = if touched.has(cell) {
        Quarters::ALL.0
    } else {
        (0..4).map(|bit| u8::from(is_touched(CORNERS[bit])) << bit).sum()
    };
    let new = if is_on { old.unwrap_or(0) | changed } else { old? & !changed };
    (changed != 0 && Some(new) != old)
        .then(|| by_corners[usize::from(new)].choose(cell).or((new == 0).then_some(Tile::EMPTY)))?
}

/// The cells of a square brush dragged from `from` to `to`.
pub fn swept(from: IVec2, to: IVec2, size: IVec2) -> Result<CellSet> {
    let mut set = CellSet::new(from.min(to), from.max(to) + size - 1, false)?;
    let count = (to - from).abs().max_element().max(1);
    for step in 0..=count {
        let corner = from.as_vec2().lerp(to.as_vec2(), step as f32 / count as f32).round().as_ivec2();
        cells(corner, corner + size - ivec2(1, 1)).for_each(|cell| set.insert(cell));
    }
    Ok(set)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flood_takes_exactly_the_cells_that_are_joined_side_by_side() -> Result<()> {
        let (rng, [min, max]) = (&mut fastrand::Rng::with_seed(1), [ivec2(-9, -4), ivec2(14, 11)]);
        for _ in 0..100 {
            let (mut set, mut open, mut joined) = (CellSet::new(min, max, false)?, vec![IVec2::ZERO], Vec::new());
            cells(min, max).filter(|_| rng.u8(..3) > 0).for_each(|cell| set.insert(cell));
            while let Some(cell) = open.pop() {
                if set.has(cell) && !joined.contains(&cell) {
                    joined.push(cell);
                    open.extend([IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y].map(|side| cell + side));
                }
            }
            let flooded = set.joined_to(IVec2::ZERO);
            assert!(cells(min, max).all(|cell| flooded.has(cell) == joined.contains(&cell)));
        }
        Ok(())
    }
}
