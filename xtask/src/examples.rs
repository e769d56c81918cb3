//! The art and audio of the example games.
//!
//! `xtask/examples/NAME/` holds any of recipes, `sounds.txt` and `scores/`, in the demo's formats. They are built
//! into `examples/NAME/`.

use crate::{art, audio};
use anyhow::{Context, Result};
use std::path::Path;

/// Rebuilds the example called `only`, or else all of them. `root` is the repository's root.
pub fn build(root: &Path, only: Option<&str>) -> Result<()> {
    let all = root.join("xtask/examples");
    let build_one = |name: &Path| {
        let (sources, game) = (all.join(name), root.join("examples").join(name));
        art::actors::run_recipes(&sources, &game.join("sprites"))?;
        audio::build_folder(root, &sources, &game.join("assets"))
    };
    match only {
        Some(name) => build_one(name.as_ref()),
        None => std::fs::read_dir(&all)
            .with_context(|| format!("reading {}", all.display()))?
            .try_for_each(|entry| build_one(entry?.file_name().as_ref())),
    }
}
