//! The engine's tests, in one binary so that it is linked once.
#![expect(clippy::unwrap_used, reason = "a test stops at the first surprise")]

mod audio;
mod documents;
mod geometry;
mod levels;
mod navigation;
mod physics;
mod rendering;
mod saves;
mod scenes;
mod sheets;
mod stories;
mod text;
mod ui;

use action_rpg_engine::assets::{Assets, Files};
use action_rpg_engine::{Vec2, vec2};
use std::path::PathBuf;

fn between(rng: &mut fastrand::Rng, min: f32, max: f32) -> f32 {
    min + rng.f32() * (max - min)
}

fn point(rng: &mut fastrand::Rng, reach: f32) -> Vec2 {
    vec2(between(rng, -reach, reach), between(rng, -reach, reach))
}

/// An empty project in a temporary folder.
fn project() -> (tempfile::TempDir, Files) {
    let folder = tempfile::tempdir().unwrap();
    let files = Files::Folder(folder.path().canonicalize().unwrap());
    (folder, files)
}

fn no_assets() -> Assets {
    Assets::load(Files::Embedded(&[]))
}

fn png(picture: &image::RgbaImage) -> Vec<u8> {
    action_rpg_engine::assets::encode_png(picture).unwrap()
}

/// The files with that ending in a folder of other people's files, which `ACTION_RPG_CORPUS` names.
fn corpus(folder: &str, ending: &str) -> Vec<PathBuf> {
    let root = PathBuf::from(std::env::var_os("ACTION_RPG_CORPUS").expect("ACTION_RPG_CORPUS is not set"));
    let entries = walkdir::WalkDir::new(root.join(folder))
        .sort_by_file_name()
        .into_iter()
        .map(|entry| entry.unwrap().into_path());
    let paths: Vec<_> = entries.filter(|path| path.to_string_lossy().ends_with(ending)).collect();
    assert!(!paths.is_empty());
    paths
}
