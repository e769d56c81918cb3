//! The world's art: tilesets, trees, buildings and props.
//!
//! Small things are text grids in `xtask/art/scenery/`. Large ones are generated from fixed seeds.

mod brush;
mod fixtures;
mod house;
mod masonry;
mod props;
mod sprite;
mod tiles;
mod timber;
mod trees;
mod wash;

use super::grid::Grids;
use anyhow::Result;
use std::path::Path;

/// Rebuilds `sprites/tiles`, `sprites/scenery` and `sprites/props` under `root`.
pub fn build(root: &Path) -> Result<()> {
    let grids = |name: &str| Grids::load(&root.join("xtask/art/scenery").join(name));
    let sprites = root.join("sprites");
    tiles::build(&grids("tiles.txt")?, &sprites.join("tiles"))?;

    let parts = grids("parts.txt")?;
    let mut scenery = trees::all(&parts)?;
    scenery.extend(house::all(&parts)?);
    scenery.extend([
        ("tower", masonry::tower(&parts)?),
        ("well", masonry::well(&parts)?),
        ("ruined_wall", masonry::ruined_wall()),
    ]);
    for (folder, group) in [("scenery", scenery), ("props", props::all(&grids("props.txt")?)?)] {
        for (name, sprite) in group {
            sprite.save(&sprites.join(folder).join(name))?;
        }
    }
    Ok(())
}
