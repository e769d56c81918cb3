//! Characters, effects, items, the interface and the font.
//!
//! The sources are in `xtask/art/actors`: a [`recipe`] for each group of sprites, the grids they stack in `parts/`,
//! and animations that several characters share in `moves/`. They are read at run time, so editing them needs no
//! rebuild.

mod call;
mod curves;
mod font;
mod layer;
mod recipe;
mod shapes;
mod texture;

use anyhow::{Context, Result};
use std::path::Path;

/// Rebuilds the font and runs every recipe. `root` is the repository's root.
pub fn build(root: &Path) -> Result<()> {
    let sources = root.join("xtask/art/actors");
    font::build(&sources.join("parts/font.txt"), &root.join("engine/assets"))?;
    run_recipes(&sources, &root.join("sprites"))
}

/// Runs every recipe in the folder `sources`. Their pictures go to `sprites`.
pub fn run_recipes(sources: &Path, sprites: &Path) -> Result<()> {
    for entry in std::fs::read_dir(sources).with_context(|| format!("reading {}", sources.display()))? {
        let path = entry?.path();
        if path.extension().is_some_and(|extension| extension == "recipe") {
            recipe::run(&path, sources, sprites)?;
        }
    }
    Ok(())
}
