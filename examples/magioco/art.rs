//! Finds a story's pictures, and stand-ins for those that it lacks.

use crate::story::{EVENTS, Report, Story};
use action_rpg_engine::Error;
use action_rpg_engine::assets::{Assets, Files, Sprite};
use action_rpg_engine::draw::Painter;
use action_rpg_engine::kinds::{Problem, Severity};
use std::path::Path;

/// The demo's sprites and sounds, with this game's and then the story's laid over them.
pub fn load(story: &Path) -> Assets {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let demo = Assets::load(Files::ReadOnly(root.into()));
    demo.overlaid(Files::ReadOnly(root.join("examples/magioco"))).overlaid(Files::ReadOnly(story.into()))
}

/// The pictures and tunes that the story names and lacks, and its files that cannot be read.
pub fn problems(story: &Story, assets: &Assets, folder: &Path) -> impl Iterator<Item = Problem> {
    let mut report = Report::new(folder.join(EVENTS));
    for event in story.events.values() {
        if let Some(name) = event.picture.as_ref().filter(|name| assets.sheet(&file("scenes", name)).is_none()) {
            report.warn(name.line, format!("unknown name: there is no sprites/{}.png", file("scenes", name)));
        }
        if let Some(name) = event.music.as_ref().filter(|name| assets.musics.get(name).is_none()) {
            report.warn(name.line, format!("unknown name: there is no assets/musics/{}.ogg", name.value));
        }
    }
    let warning = |error: &Error| Problem::general(Severity::Warning, error.to_string());
    report.problems().chain(assets.errors.values().map(warning))
}

/// The sprite of a name, such as `items/tea_tray` for `tea tray`.
pub fn file(folder: &str, name: &str) -> String {
    format!("{folder}/{}", name.replace(|letter: char| !letter.is_alphanumeric() && letter != '-', "_"))
}

fn sprite(painter: &Painter, folder: &str, name: &str, stand_in: &str) -> Option<Sprite> {
    painter.frame_of(&file(folder, name)).or_else(|| painter.frame_of(stand_in))
}

/// The backdrop that `@picture` named, if any did.
pub fn scene(painter: &Painter, name: Option<&str>) -> Option<Sprite> {
    sprite(painter, "scenes", name.unwrap_or_default(), "plain/scene")
}

/// An enemy's picture.
pub fn enemy(painter: &Painter, name: &str) -> Option<Sprite> {
    sprite(painter, "enemies", name, "plain/enemy")
}

/// An item's icon. Its stand-in shows what it is best at.
pub fn item(painter: &Painter, story: &Story, name: &str) -> Option<Sprite> {
    let item = story.item(name);
    let talents = [
        (item.defence, "plain/shield"),
        (item.thrown, "plain/dart"),
        (item.used, "items/sword"),
        (item.used.saturating_neg(), "items/potion"),
        (0, "props/sack"),
    ];
    let (_, stand_in) = talents.into_iter().max_by_key(|&(value, _)| value)?;
    sprite(painter, "items", name, stand_in)
}
