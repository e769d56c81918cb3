//! The tilesets.

mod cliff;
mod ground;
mod indoors;
mod patch;
mod tileset;
mod valley;
mod water;

use crate::art::grid::Grids;
use anyhow::Result;
use std::path::Path;

/// A tile's side in pixels.
const TILE: i32 = 16;

/// Writes every tileset into `folder`.
pub fn build(grids: &Grids, folder: &Path) -> Result<()> {
    valley::tileset(grids)?.save(&folder.join("valley"))?;
    indoors::tileset(grids)?.save(&folder.join("indoors"))
}
