use crate::progress::{MAX_HEALTH, Progress};
use action_rpg_engine::level::MAX_COORDINATE;
use action_rpg_engine::saves::{self, SaveFolder, SaveName};
use action_rpg_engine::{Error, Result};
use std::path::PathBuf;

/// The newest format of saves and settings.
pub const FORMAT: u32 = 1;

/// Reads a file of the player's that begins with its format.
pub fn parse_versioned<T: serde::de::DeserializeOwned>(text: &str) -> Result<T> {
    saves::parse_versioned(text, FORMAT)
}

/// What a slot holds.
#[derive(Clone, Debug)]
pub enum Slot {
    /// Nothing.
    Empty,
    /// A game.
    Saved(Box<Progress>),
    /// A file that cannot be read, and why.
    Damaged(Error),
}

/// The player's folder, with its three slots.
#[derive(Clone, Debug)]
pub struct Saves {
    /// Where saves, settings and recovery copies are.
    pub folder: PathBuf,
    /// Whether one level is being tried out. It has slots of its own, and shares the settings.
    pub is_trial: bool,
}

impl Saves {
    /// How many slots there are.
    pub const SLOTS: usize = 3;

    /// The folder of the game with that title, in the user's data folder.
    pub fn of_game(title: &str) -> Self {
        Self { folder: SaveFolder::of_game(title).folder, is_trial: false }
    }

    pub(crate) fn files(&self) -> SaveFolder {
        SaveFolder::new(&self.folder)
    }

    fn name(&self, slot: usize) -> SaveName {
        SaveName::lossy(&format!("{}{}", if self.is_trial { "trial" } else { "slot" }, slot + 1))
    }

    /// The file of a slot, counted from 0.
    pub fn path(&self, slot: usize) -> PathBuf {
        self.files().path(&self.name(slot))
    }

    /// What a slot holds now.
    pub fn read(&self, slot: usize) -> Slot {
        let path = self.path(slot);
        let read = || {
            let progress: Progress = self.files().read_progress(&self.name(slot), FORMAT)?;
            let is_placed = progress.spot.is_none_or(|spot| {
                spot.position.abs().max_element() <= MAX_COORDINATE && spot.floor.unsigned_abs() < 100
            });
            let is_sane = is_placed
                && progress.items().values().all(|count| (1..=9999).contains(count))
                && (1..=MAX_HEALTH).contains(&progress.max_health)
                && (1..=progress.max_health).contains(&progress.health);
            is_sane
                .then(|| Box::new(progress))
                .ok_or_else(|| Error::invalid("its health, position or items are impossible"))
        };
        if path.exists() {
            read().map_or_else(|error| Slot::Damaged(error.in_file(path.display())), Slot::Saved)
        } else {
            Slot::Empty
        }
    }

    /// Saves into a slot. A damaged file there is kept, under another name.
    pub fn write(&self, slot: usize, progress: &Progress) -> Result<()> {
        if matches!(self.read(slot), Slot::Damaged(_)) {
            self.files().set_aside(&self.name(slot))?;
        }
        self.files().write_progress(&self.name(slot), FORMAT, progress)
    }

    /// The first slot that holds nothing.
    pub fn free_slot(&self) -> Option<usize> {
        (0..Self::SLOTS).find(|&slot| !self.path(slot).exists())
    }
}
