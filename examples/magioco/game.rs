//! What the scenes share: the story, the game that is being played, and its saves.

use crate::rules::{Phase, Progress};
use crate::saves::{Saves, TEXT_WIDTHS};
use crate::scenes::{self, Leaving, Title};
use crate::story::Story;
use action_rpg_engine::app::{App, Context, Game, Transition};
use action_rpg_engine::assets::Assets;
use action_rpg_engine::input::{Key, Trigger};
use action_rpg_engine::saves::{SaveFolder, SaveName};
use action_rpg_engine::ui::MenuAction;
use action_rpg_engine::{Error, Result};
use std::path::{Path, PathBuf};

const OWN_TITLE: &str = "Notice to Quit";

/// The folder of the story that comes with the game.
pub fn own_story() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("examples/magioco/notice-to-quit")
}

/// The game at its title menu.
pub fn app(story: Story, folder: &Path, assets: Assets, saves: SaveFolder) -> App<Magioco> {
    let real_folder = folder.canonicalize().unwrap_or_else(|_| folder.into());
    let name = real_folder.file_name().unwrap_or_default().to_string_lossy();
    let is_own = own_story().canonicalize().is_ok_and(|own| own == real_folder);
    // Two stories in folders of one name must not share their saves.
    let key = if is_own { name.to_string() } else { format!("{name:.40} {:08x}", fingerprint(&real_folder)) };
    let saves = Saves::new(saves, &key);
    let text_width = saves.text_width();
    let game = Magioco {
        title: if is_own { OWN_TITLE.to_owned() } else { title(&name) },
        progress: Progress::new(&story),
        text_width: text_width.clone().ok().flatten().unwrap_or(*TEXT_WIDTHS.end()),
        story,
        saves,
        slot: None,
        is_asking_to_leave: false,
    };
    let title = Title::new(&game);
    let mut app =
        App::start(&format!("Magioco: {}", game.title), scenes::SCREEN, assets, game, title).with_fullscreen_key();
    let keys = [(Key::A, MenuAction::Confirm), (Key::Q, MenuAction::Back)];
    app.cx.menu_table.extend(keys.map(|(key, action)| (Trigger::key(key), action)));
    reported(text_width, &mut app.cx);
    app
}

/// FNV-1a, which unlike the standard library's hash stays the same from one compiler to the next.
fn fingerprint(path: &Path) -> u32 {
    let bytes = path.as_os_str().as_encoded_bytes();
    bytes.iter().fold(0x811c_9dc5, |hash, &byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

/// `The old mill` for `the-old-mill`.
fn title(folder_name: &str) -> String {
    let mut letters = folder_name.chars().map(|letter| if matches!(letter, '-' | '_') { ' ' } else { letter });
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// An error as the player sees it, with no folders.
pub fn briefly(error: &Error) -> String {
    match error {
        Error::File { path, cause } => {
            format!("{}: {cause}", Path::new(path).file_name().unwrap_or_default().display())
        }
        other => other.to_string(),
    }
}

/// The value, or else nothing, with the error shown and printed.
pub fn reported<T>(result: Result<T>, cx: &mut Context) -> Option<T> {
    let report = |error: &Error| {
        eprintln!("error: {error}");
        cx.audio.play("locked");
        cx.notify(briefly(error));
    };
    result.inspect_err(report).ok()
}

/// Whose game it is, and what their save holds.
struct Slot {
    player: SaveName,
    saved: Option<Progress>,
}

/// The state of the whole program.
pub struct Magioco {
    pub story: Story,
    /// The story's name.
    pub title: String,
    pub progress: Progress,
    pub saves: Saves,
    /// About how many letters a line of the story has.
    pub text_width: i32,
    slot: Option<Slot>,
    is_asking_to_leave: bool,
}

impl Magioco {
    /// Begins a new game in a free slot, and saves it.
    pub fn begin(&mut self, player: SaveName, cx: &mut Context) {
        (self.progress, self.slot) = (Progress::new(&self.story), Some(Slot { player, saved: None }));
        self.save(cx);
    }

    /// Goes on from a save.
    pub fn resume(&mut self, player: SaveName) -> Result<()> {
        self.progress = self.saves.read(&player, &self.story)?;
        self.slot = Some(Slot { player, saved: Some(self.progress.clone()) });
        Ok(())
    }

    /// Puts the game away, saved or not.
    pub fn close(&mut self) {
        (self.progress, self.slot) = (Progress::new(&self.story), None);
    }

    /// Whose game is being played.
    pub fn player(&self) -> Option<&SaveName> {
        self.slot.as_ref().map(|slot| &slot.player)
    }

    /// Saves the game, and tells the player how that went. True if it is saved.
    pub fn save(&mut self, cx: &mut Context) -> bool {
        let Some(slot) = &mut self.slot else { return false };
        let is_saved = reported(self.saves.write(&slot.player, &self.progress), cx).is_some();
        if is_saved {
            slot.saved = Some(self.progress.clone());
            cx.audio.play("save");
            cx.notify("Saved");
        }
        is_saved
    }

    /// Whether leaving now would lose something.
    pub fn is_unsaved(&self) -> bool {
        let is_over = matches!(self.progress.phase, Phase::Over(_));
        !is_over && self.slot.as_ref().is_some_and(|slot| slot.saved.as_ref() != Some(&self.progress))
    }
}

impl Game for Magioco {
    fn scenes_changed(&mut self, scenes: &[&'static str]) {
        self.is_asking_to_leave = scenes.contains(&Leaving::NAME);
    }

    fn close_requested(&mut self, _: &mut Context) -> Transition<Self> {
        if self.is_unsaved() && !self.is_asking_to_leave {
            Transition::push(Leaving::to_quit())
        } else {
            Transition::Quit
        }
    }
}
