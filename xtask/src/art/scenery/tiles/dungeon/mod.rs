//! The tileset of the Old Beacon. Levels name tiles by column and row, so a tile that is in use must stay where it is.

mod floor;
mod holes;
pub mod steps;
pub mod wall;

use super::tileset::{Height, Terrain, Tileset};
use crate::art::canvas::points;

/// Draws the tileset.
pub fn tileset() -> Tileset {
    let mut set = Tileset::new(32, 18);
    let terrain = |name, layer, variants| Terrain::ground(name, layer).with_variants(variants);
    set.terrain((0, 0), &terrain("flagstone", "floor", 4), floor::cold);
    set.terrain((16, 0), &terrain("warm flagstone", "light", 4), floor::warm);
    set.terrain((0, 4), &terrain("carpet", "carpets", 1), floor::carpet);
    set.animated_terrain((8, 4), &terrain("pool", "pools", 2).blocking(Height::Low), holes::pool);
    set.terrain((16, 4), &terrain("pit", "pits", 1).blocking(Height::Hazard), holes::pit);
    set.terrain((4, 4), &terrain("wall top", "wall tops", 1), wall::top);
    // The wall's sides fill the rest of each edge tile, so rooms are made of whole tiles.
    for (column, row) in points(4, 4) {
        set.solid((4 + column, 4 + row), "1111");
    }

    set.picture((0, 8), &wall::faces());
    for (column, row) in points(wall::FACES, 2) {
        set.solid((column, 8 + row), "1111");
    }
    set.picture((0, 10), &wall::shadows());
    set.picture((0, 11), &floor::litter());
    set.picture((0, 12), &steps::broad());
    set.picture((0, 13), &steps::carpeted());
    set.picture((5, 12), &steps::well(true));
    set.picture((8, 12), &steps::well(false));
    set.picture((11, 12), &steps::dais());
    set
}
