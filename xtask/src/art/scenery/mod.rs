//! The world's art: tilesets, trees, buildings, props and puzzle parts.
//!
//! Small things are text grids in `xtask/art/scenery/`. Large ones are generated from fixed seeds.

pub(super) mod brush;
mod fixtures;
mod house;
mod masonry;
mod props;
mod sprite;
mod tiles;
mod timber;
mod tower;
mod trees;
mod wash;

use super::grid::Grids;
use anyhow::Result;
use std::path::Path;

/// Rebuilds `sprites/tiles`, `sprites/scenery`, `sprites/props`, `sprites/parts` and `sprites/dungeon` under `root`.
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
    let (props, tower) = (grids("props.txt")?, grids("tower.txt")?);
    let groups = [
        ("scenery", scenery),
        ("props", props::all(&props)?),
        ("parts", tower::parts(&tower, &props)?),
        ("dungeon", tower::dressing(&tower, &props)?),
    ];
    for (folder, group) in groups {
        for (name, sprite) in group {
            sprite.save(&sprites.join(folder).join(name))?;
        }
    }
    Ok(())
}
