//! The saved games of one story, and the setting that all stories share.

use crate::rules::Progress;
use crate::story::Story;
use action_rpg_engine::saves::{SaveFolder, SaveName};
use action_rpg_engine::{Error, Result, json};
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

/// The most letters in a player's name.
pub const MAX_NAME: usize = 31;
/// How many letters a line of the story may be set to have.
pub const TEXT_WIDTHS: RangeInclusive<i32> = 30..=80;
const SETTINGS: &str = "settings";
const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Settings {
    text_width: i32,
}

/// Where things are kept between runs.
pub struct Saves {
    shared: SaveFolder,
    slots: SaveFolder,
}

impl Saves {
    /// Those of the story that `key` stands for.
    pub fn new(shared: SaveFolder, key: &str) -> Self {
        Self { slots: shared.subfolder(key), shared }
    }

    /// The players, the latest first.
    pub fn players(&self) -> Result<Vec<SaveName>> {
        self.slots.list()
    }

    /// The slot for a new game. The error is for the player.
    pub fn free_slot(&self, typed: &str) -> Result<SaveName> {
        let name = SaveName::new(typed)?;
        if self.slots.contains(&name) { Err(Error::invalid("A saved game has that name already.")) } else { Ok(name) }
    }

    /// Saves a game.
    pub fn write(&self, player: &SaveName, progress: &Progress) -> Result<()> {
        self.slots.write_progress(player, FORMAT, progress)
    }

    /// Loads a game that can go on in `story`.
    pub fn read(&self, player: &SaveName, story: &Story) -> Result<Progress> {
        let progress: Progress = self.slots.read_progress(player, FORMAT)?;
        match progress.misfit(story) {
            Some(cause) => Err(Error::file(self.slots.path(player).display(), cause)),
            None => Ok(progress),
        }
    }

    /// Deletes every saved game of this story.
    pub fn delete_all(&self) -> Result<()> {
        self.players()?.iter().try_for_each(|player| self.slots.delete(player))
    }

    /// The text width that was set, if one was. A damaged file is set aside.
    pub fn text_width(&self) -> Result<Option<i32>> {
        let name = SaveName::new(SETTINGS)?;
        if !self.shared.contains(&name) {
            return Ok(None);
        }
        match self.shared.read(&name).and_then(|text| json::parse::<Settings>(&text)) {
            Ok(settings) => Ok(Some(settings.text_width.clamp(*TEXT_WIDTHS.start(), *TEXT_WIDTHS.end()))),
            Err(error) => self.shared.set_aside(&name).and(Err(error.in_file(self.shared.path(&name).display()))),
        }
    }

    /// Keeps the text width for later runs.
    pub fn set_text_width(&self, text_width: i32) -> Result<()> {
        let text = serde_json::to_string_pretty(&Settings { text_width }).map_err(Error::invalid)?;
        self.shared.write(&SaveName::new(SETTINGS)?, &text)
    }
}
