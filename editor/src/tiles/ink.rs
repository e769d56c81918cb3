//! From the cells that a tool has touched to the tiles that go there.

use super::stamp::Stamp;
use action_rpg_engine::assets::{Quarters, Tileset};
use action_rpg_engine::level::{Tile, TileMap};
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

    fn index(&self, cell: IVec2) -> Option<usize> {
        let at = cell - self.min;
        (at.min_element() >= 0 && at.cmplt(self.size).all()).then(|| (at.y * self.size.x + at.x) as usize)
    }

    pub fn has(&self, cell: IVec2) -> bool {
        self.index(cell).is_some_and(|index| self.members[index])
    }

    pub fn insert(&mut self, cell: IVec2) {
        self.index(cell).into_iter().for_each(|index| self.members[index] = true);
    }

    /// Adds `start` and all cells joined to it that are `alike`.
    pub fn flood(&mut self, start: IVec2, mut alike: impl FnMut(IVec2) -> bool) {
        let mut open = vec![start];
        while let Some(seed) = open.pop() {
            let mut is_due = |set: &Self, cell| set.index(cell).is_some_and(|index| !set.members[index]) && alike(cell);
            if !is_due(self, seed) {
                continue;
            }
            let mut reach = |side: IVec2| (1..).take_while(|&steps| is_due(self, seed + side * steps)).count() as i32;
            let run = seed.x - reach(IVec2::NEG_X)..=seed.x + reach(IVec2::X);
            run.clone().for_each(|x| self.insert(seed.with_x(x)));
            // One seed stands for each run in the rows above and below.
            for y in [seed.y - 1, seed.y + 1] {
                let mut is_in_run = false;
                for cell in run.clone().map(|x| ivec2(x, y)) {
                    let was_in_run = std::mem::replace(&mut is_in_run, is_due(self, cell));
                    if is_in_run && !was_in_run {
                        open.push(cell);
                    }
                }
            }
        }
    }

    fn around(&self, margin: i32) -> impl Iterator<Item = IVec2> + use<> {
        cells(self.min - margin, self.min + self.size - 1 + margin)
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

/// One of `tiles`, by their weights. It is always the same for one cell, so that painting over it changes nothing.
fn choose(tiles: &[(Tile, f32)], cell: IVec2) -> Option<Tile> {
    let seed = u64::from(cell.x.cast_unsigned()) << 32 | u64::from(cell.y.cast_unsigned());
    let mut left = fastrand::Rng::with_seed(seed.wrapping_mul(0x9e37_79b9_7f4a_7c15)).f32()
        * tiles.iter().map(|(_, weight)| weight).sum::<f32>();
    let chosen = tiles.iter().find(|(_, weight)| {
        left -= weight;
        left < 0.0
    });
    chosen.or(tiles.first()).map(|(tile, _)| *tile)
}

impl Ink {
    /// The tiles to put in and round `touched`. `tileset` is the layer's `slot`-th.
    pub fn tiles(
        &self,
        touched: &CellSet,
        map: &TileMap,
        tileset: Option<&Tileset>,
        slot: usize,
    ) -> Vec<(IVec2, Tile)> {
        let own = touched.around(0).filter(|&cell| touched.has(cell));
        let weighted =
            |tile: Tile| (tile.in_tileset(slot), tileset.and_then(|tileset| tileset.get(tile)?.weight).unwrap_or(1.0));
        match (self, tileset) {
            (Self::Nothing, _) => own.map(|cell| (cell, Tile::EMPTY)).collect(),
            (Self::Stamp(stamp, anchor), _) => own
                .map(|cell| (cell, stamp.at(cell - anchor).in_tileset(slot)))
                .filter(|(_, tile)| !tile.is_empty())
                .collect(),
            (Self::Random(stamp), _) => {
                let tiles: Vec<_> = stamp.tiles.iter().copied().filter(|tile| !tile.is_empty()).map(weighted).collect();
                own.filter_map(|cell| Some((cell, choose(&tiles, cell)?))).collect()
            }
            (Self::Terrain(name, is_on), Some(tileset)) => {
                let mut by_corners: [Vec<_>; 16] = Default::default();
                let members = tileset.data.tiles.iter().filter(|(_, data)| data.terrain == *name);
                members.for_each(|(&tile, data)| by_corners[usize::from(data.corners.0)].push(weighted(tile)));
                let corners_of = |tile: Tile| {
                    let data = tileset.get(tile).filter(|data| tile.tileset() == slot && data.terrain == *name)?;
                    Some(data.corners.flipped(tile.flip()).0)
                };
                let mut map = map.reader();
                touched
                    .around(1)
                    .filter_map(|cell| {
                        Some((cell, repaint(cell, touched, corners_of(map.get(cell)), *is_on, &by_corners)?))
                    })
                    .collect()
            }
            (Self::Terrain(..), None) => Vec::new(),
        }
    }
}

/// The new tile of `cell`, whose corners of the terrain were `old`, if it changes.
fn repaint(
    cell: IVec2,
    touched: &CellSet,
    old: Option<u8>,
    is_on: bool,
    by_corners: &[Vec<(Tile, f32)>; 16],
) -> Option<Tile> {
    let is_touched = |corner: IVec2| CORNERS.iter().any(|&offset| touched.has(cell + corner - offset));
    let changed: u8 = if touched.has(cell) {
        Quarters::ALL.0
    } else {
        (0..4).map(|bit| u8::from(is_touched(CORNERS[bit])) << bit).sum()
    };
    let new = if is_on { old.unwrap_or(0) | changed } else { old? & !changed };
    (changed != 0 && Some(new) != old)
        .then(|| choose(&by_corners[usize::from(new)], cell).or((new == 0).then_some(Tile::EMPTY)))?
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
