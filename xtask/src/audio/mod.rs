//! Synthesizes the demo's sounds and music from the text sources in `xtask/audio`.

mod echo;
mod encode;
mod filter;
mod instruments;
mod level;
mod music;
mod phrase;
mod pitch;
mod score;
mod sound;
mod source;
mod voice;
mod wave;

use anyhow::{Context, Result};
use instruments::Instruments;
use score::Score;
use std::fs;
use std::path::Path;

/// Rebuilds `assets/sounds` and `assets/musics` under the repository's `root`.
pub fn build(root: &Path) -> Result<()> {
    build_folder(root, &root.join("xtask/audio"), &root.join("assets"))
}

/// Builds the `sounds.txt` and `scores` of the folder `sources`, if it has them, into `assets`.
pub fn build_folder(root: &Path, sources: &Path, assets: &Path) -> Result<()> {
    let instruments = instruments::read(&root.join("xtask/audio/instruments.txt"))?;
    let (sounds, scores) = (sources.join("sounds.txt"), sources.join("scores"));
    if sounds.exists() {
        build_sounds(&sounds, &assets.join("sounds"), &instruments)?;
    }
    if scores.exists() {
        build_musics(&scores, &assets.join("musics"), &instruments)?;
    }
    Ok(())
}

fn build_sounds(sheet: &Path, folder: &Path, instruments: &Instruments) -> Result<()> {
    fs::create_dir_all(folder).with_context(|| format!("cannot create {}", folder.display()))?;
    for block in source::read(sheet)? {
        let samples = sound::render(&block, instruments)?;
        let path = folder.join(block.name).with_extension("wav");
        encode::wav(&path, &samples, sound::RATE).with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(())
}

fn build_musics(scores: &Path, folder: &Path, instruments: &Instruments) -> Result<()> {
    fs::create_dir_all(folder).with_context(|| format!("cannot create {}", folder.display()))?;
    for entry in fs::read_dir(scores).with_context(|| format!("cannot list {}", scores.display()))? {
        let entry = entry?;
        if entry.path().extension().is_some_and(|extension| extension == "txt") {
            let channels = music::render(&Score::read(&entry.path(), instruments)?);
            let path = folder.join(entry.file_name()).with_extension("ogg");
            encode::ogg(&path, &channels, music::RATE).with_context(|| format!("cannot write {}", path.display()))?;
        }
    }
    Ok(())
}
