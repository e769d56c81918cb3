use action_rpg_engine::level::{Flip, Tile};
use action_rpg_engine::{IVec2, cells, ivec2};

/// A block of tiles to paint with, all from one tileset.
#[derive(Clone, Debug, PartialEq)]
pub struct Stamp {
    pub size: IVec2,
    /// Row by row.
    pub tiles: Vec<Tile>,
}

impl Default for Stamp {
    fn default() -> Self {
        Self::from_fn(IVec2::ONE, |_| Tile::new(Default::default()))
    }
}

impl Stamp {
    pub fn from_fn(size: IVec2, tile_at: impl FnMut(IVec2) -> Tile) -> Self {
        Self { size, tiles: cells(IVec2::ZERO, size - 1).map(tile_at).collect() }
    }

    /// The tile at `offset`, where it repeats without end.
    pub fn at(&self, offset: IVec2) -> Tile {
        let cell = offset.rem_euclid(self.size);
        self.tiles[(cell.y * self.size.x + cell.x) as usize]
    }

    /// Mirrors it on the axes that `by` names.
    pub fn flip(&mut self, by: Flip) {
        *self = Self::from_fn(self.size, |cell| {
            let tile = self.at(ivec2(
                if by.horizontal { -1 - cell.x } else { cell.x },
                if by.vertical { -1 - cell.y } else { cell.y },
            ));
            let own = tile.flip();
            tile.flipped(Flip {
                horizontal: own.horizontal != by.horizontal,
                vertical: own.vertical != by.vertical,
                ..own
            })
        });
    }

    /// Gives it a quarter turn clockwise.
    pub fn turn(&mut self) {
        *self = Self::from_fn(ivec2(self.size.y, self.size.x), |cell| {
            let tile = self.at(ivec2(cell.y, -1 - cell.x));
            tile.flipped(tile.flip().turned())
        });
    }
}
