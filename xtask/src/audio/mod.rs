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
    let sources = root.join("xtask/audio");
    let instruments = instruments::read(&sources.join("instruments.txt"))?;
    build_sounds(&sources.join("sounds.txt"), &root.join("assets/sounds"), &instruments)?;
    build_musics(&sources.join("scores"), &root.join("assets/musics"), &instruments)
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
