use crate::controls::{Action, Controls};
use crate::saves::{FORMAT, Saves, parse_versioned};
use action_rpg_engine::app::Context;
use action_rpg_engine::saves::SaveName;
use action_rpg_engine::ui::{MENU_KEYS, MenuAction};
use action_rpg_engine::{Error, Result};
use serde::{Deserialize, Serialize};
use std::path::PathBuf;

/// How fast dialogue appears.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum TextSpeed {
    Slow,
    #[default]
    Normal,
    Fast,
    Instant,
}

impl TextSpeed {
    /// All of them, slowest first.
    pub const ALL: [Self; 4] = [Self::Slow, Self::Normal, Self::Fast, Self::Instant];

    /// Letters a second.
    pub fn rate(self) -> f32 {
        [15.0, 40.0, 80.0, 100_000.0][self as usize]
    }
}

/// The player's options.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Settings {
    format: u32,
    /// From 0 to 10.
    pub music_volume: u8,
    /// From 0 to 10.
    pub sound_volume: u8,
    /// Whether the window fills the display.
    pub fullscreen: bool,
    /// Whether frames wait for the display.
    pub vsync: bool,
    /// Whether blows shake the picture.
    pub screen_shake: bool,
    /// How fast dialogue appears.
    pub text_speed: TextSpeed,
    /// The keys and buttons of play.
    pub controls: Controls,
}

impl Default for Settings {
    fn default() -> Self {
        let (text_speed, controls) = Default::default();
        Self {
            format: FORMAT,
            music_volume: 7,
            sound_volume: 8,
            fullscreen: false,
            vsync: true,
            screen_shake: true,
            text_speed,
            controls,
        }
    }
}

impl Settings {
    fn name() -> SaveName {
        SaveName::lossy("settings")
    }

    /// Their file.
    pub fn path(saves: &Saves) -> PathBuf {
        saves.files().path(&Self::name())
    }

    /// Reads them. With no file they are the defaults.
    pub fn load(saves: &Saves) -> Result<Self> {
        let path = Self::path(saves);
        if path.exists() {
            parse_versioned(&saves.files().read(&Self::name())?).map_err(|error| error.in_file(path.display()))
        } else {
            Ok(Self::default())
        }
    }

    /// Writes them. A file that cannot be read is kept, under another name.
    pub fn save(&self, saves: &Saves) -> Result<()> {
        if Self::load(saves).is_err() {
            saves.files().set_aside(&Self::name())?;
        }
        saves.files().write(&Self::name(), &serde_json::to_string_pretty(self).map_err(Error::invalid)?)
    }

    /// Makes the window, the sound and the menus follow them.
    pub fn apply(&self, cx: &mut Context) {
        let level = |volume: u8| f32::from(volume.min(10)) / 10.0;
        (cx.audio.mix.music, cx.audio.mix.sounds) = (level(self.music_volume), level(self.sound_volume));
        let ways = [
            (Action::Up, MenuAction::Up),
            (Action::Down, MenuAction::Down),
            (Action::Left, MenuAction::Left),
            (Action::Right, MenuAction::Right),
        ];
        cx.menu_table = MENU_KEYS
            .0
            .iter()
            .copied()
            .chain(ways.map(|(own, way)| (self.controls.trigger(own, false), way)))
            .collect();
        (cx.window.fullscreen, cx.window.vsync) = (self.fullscreen, self.vsync);
    }
}
