//! The tilesets.

mod cliff;
pub mod dungeon;
mod ground;
mod indoors;
pub mod ledge;
mod patch;
mod tileset;
mod valley;
pub mod water;

use crate::art::grid::Grids;
use anyhow::Result;
use std::path::Path;

/// A tile's side in pixels.
const TILE: i32 = 16;

/// Writes every tileset into `folder`.
pub fn build(grids: &Grids, folder: &Path) -> Result<()> {
    valley::tileset(grids)?.save(&folder.join("valley"))?;
    dungeon::tileset().save(&folder.join("dungeon"))?;
    indoors::tileset(grids)?.save(&folder.join("indoors"))
}
