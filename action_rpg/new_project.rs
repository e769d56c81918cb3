//! `action_rpg new`: the demo's art, sounds and kinds, with a small game of its own.

use crate::batch::Batch;
use crate::project::{GAME_FILE, built_in_files};
use action_rpg_engine::assets::Files;
use action_rpg_engine::{Result, json};
use std::path::Path;

const OWN: [(&str, &str); 3] = [
    ("assets/items.json", include_str!("starter/items.json")),
    ("assets/kinds/Sentry.json", include_str!("starter/Sentry.json")),
    ("assets/dialogue/start.yarn", include_str!("starter/start.yarn")),
];
const FIRST_LEVEL: [(&str, &str); 2] = [
    ("levels/start.json", include_str!("starter/start.json")),
    ("tests/start.script", include_str!("starter/start.script")),
];

/// Adds a project named after `folder`. It starts in the level `start`, or else in a sample one.
pub(crate) fn add_starter(batch: &mut Batch, folder: &Path, start: Option<&str>) -> Result<()> {
    let demo = built_in_files();
    let is_story =
        |path: &str| ["levels/", "assets/dialogue/", "sprites/ui/logo."].iter().any(|own| path.starts_with(own));
    for path in Files::FOLDERS.iter().flat_map(|data| demo.list(data)).filter(|path| !is_story(path)) {
        let speaks = path.starts_with("assets/kinds/") && demo.read_text(&path)?.contains("\"dialogue\"");
        if !speaks {
            batch.add(&path, demo.read(&path)?.into_owned(), false);
        }
    }
    let samples = if start.is_some() { &[][..] } else { &FIRST_LEVEL };
    OWN.iter().chain(samples).for_each(|(path, text)| batch.add(*path, text.as_bytes().into(), false));
    let whole = std::path::absolute(folder).unwrap_or_default();
    let title = whole.file_name().map_or("My game".into(), |name| name.to_string_lossy().replace(['_', '-'], " "));
    let game = json::with_member(&demo.read_text(GAME_FILE)?, "title", Some(&title.into()))?;
    batch.add(
        GAME_FILE,
        json::with_member(&game, "start", Some(&start.unwrap_or("start").into()))?.into_bytes(),
        false,
    );
    Ok(())
}

/// Makes a small playable project in `folder`, which must be new or empty.
pub fn new_project(folder: &Path) -> Result<()> {
    let mut batch = Batch::in_empty(folder)?;
    add_starter(&mut batch, folder, None)?;
    batch.write(false).map(drop)
}
