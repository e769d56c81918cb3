//! Saved games under names that the player chooses. What a save holds is up to the game.

use crate::assets::{plain_text, read_file, write_file};
use crate::{Error, Result, json};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;
use std::fmt;
use std::path::PathBuf;

const ENDING: &str = "json";
/// In the name of a file that was set aside, before its number.
const DAMAGED: &str = ".damaged-";

/// Reads JSON whose field `format` is at most `newest`. A newer file is refused as such, whatever else it holds.
pub fn parse_versioned<T: DeserializeOwned>(text: &str, newest: u32) -> Result<T> {
    #[derive(Deserialize)]
    struct Version {
        #[serde(default)]
        format: u32,
    }
    match json::parse::<Version>(text)?.format {
        newer if newer > newest => {
            Err(Error::invalid(format!("it has format {newer}, but this version reads up to {newest}")))
        }
        _ => json::parse(text),
    }
}

/// A game's progress, with the number of the format that it is saved in.
#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    format: u32,
    progress: T,
}

/// A name that is a plain file name on every system, and so cannot lead out of a folder.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SaveName(String);

/// Whether Windows takes a file of that name for a device, as it does whatever follows a dot.
fn is_device(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or(name).trim_end().to_ascii_uppercase();
    let port = stem.strip_prefix("COM").or(stem.strip_prefix("LPT"));
    ["CON", "PRN", "AUX", "NUL", "CONIN$", "CONOUT$"].contains(&stem.as_str())
        || port.is_some_and(|number| number.chars().count() == 1 && number.chars().all(char::is_numeric))
}

fn plain(text: &str) -> String {
    text.chars().take(60).map(|letter| if letter.is_alphanumeric() { letter } else { '_' }).collect()
}

impl SaveName {
    /// The most letters in a typed name.
    pub const MAX_LETTERS: usize = 40;

    /// Checks what the player typed, without the spaces round it. The error is for the player to read.
    pub fn new(typed: &str) -> Result<Self> {
        let name = typed.trim();
        let complaint = if name.is_empty() {
            "Type a name.".to_owned()
        } else if name.chars().count() > Self::MAX_LETTERS {
            format!("A name has at most {} letters.", Self::MAX_LETTERS)
        } else if name.contains(|letter: char| letter.is_control() || r#"/\:*?"<>|"#.contains(letter)) {
            r#"A name cannot have any of / \ : * ? " < > |"#.to_owned()
        } else if name.starts_with('.') || name.ends_with('.') {
            "A name cannot begin or end with a dot.".to_owned()
        } else if is_device(name) || name.contains(DAMAGED) {
            "That name is reserved. Choose another.".to_owned()
        } else {
            return Ok(Self(name.to_owned()));
        };
        Err(Error::Invalid(complaint))
    }

    /// A name for any text: its first 60 letters, with `_` for all but letters and digits.
    pub fn lossy(text: &str) -> Self {
        let name = plain(text);
        Self(if name.is_empty() || is_device(&name) { name + "_" } else { name })
    }

    /// The name as text.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for SaveName {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

/// A folder with a file `NAME.json` for each save. Names that differ only in letter case are the same save.
#[derive(Clone, Debug)]
pub struct SaveFolder {
    /// Where it is. It is made by the first save.
    pub folder: PathBuf,
}

impl SaveFolder {
    /// Any folder.
    pub fn new(folder: impl Into<PathBuf>) -> Self {
        Self { folder: folder.into() }
    }

    /// The folder of the game with that title, in the user's data folder.
    pub fn of_game(title: &str) -> Self {
        let data = directories::BaseDirs::new().map_or_else(std::env::temp_dir, |dirs| dirs.data_dir().to_owned());
        // Only Windows needs a device's name changed.
        let name = if cfg!(windows) && !title.is_empty() { SaveName::lossy(title).0 } else { plain(title) };
        Self::new(data.join("action_rpg").join(name))
    }

    /// A folder within it, named by [`SaveName::lossy`].
    pub fn subfolder(&self, name: &str) -> Self {
        Self::new(self.folder.join(SaveName::lossy(name).0))
    }

    fn files(&self) -> Result<Vec<(SaveName, PathBuf)>> {
        let entries = match self.folder.read_dir() {
            Err(error) if error.kind() == std::io::ErrorKind::NotFound => return Ok(Vec::new()),
            entries => entries.map_err(|error| Error::file(self.folder.display(), error))?,
        };
        let save = |path: PathBuf| {
            let name = path.file_stem()?.to_str().filter(|name| !name.starts_with('.') && !name.contains(DAMAGED))?;
            let name = SaveName(name.to_owned());
            (path.extension()?.eq_ignore_ascii_case(ENDING) && path.is_file()).then_some((name, path))
        };
        Ok(entries.flatten().filter_map(|entry| save(entry.path())).collect())
    }

    /// All saves, newest first.
    pub fn list(&self) -> Result<Vec<SaveName>> {
        let mut files = self.files()?;
        files.sort_by_cached_key(|(name, path)| {
            (Reverse(path.metadata().and_then(|file| file.modified()).ok()), name.clone())
        });
        Ok(files.into_iter().map(|(name, _)| name).collect())
    }

    /// The file that a save is in, or will be.
    pub fn path(&self, name: &SaveName) -> PathBuf {
        let exact = self.folder.join(format!("{name}.{ENDING}"));
        if exact.exists() {
            return exact;
        }
        let alike =
            self.files().into_iter().flatten().filter(|(other, _)| other.0.to_lowercase() == name.0.to_lowercase());
        alike.min().map_or(exact, |(_, path)| path)
    }

    /// Whether there is such a save, readable or not.
    pub fn contains(&self, name: &SaveName) -> bool {
        self.path(name).exists()
    }

    /// A save's text, as [`plain_text`].
    pub fn read(&self, name: &SaveName) -> Result<String> {
        Ok(plain_text(&read_file(&self.path(name))?))
    }

    /// Replaces a save in one step, so that a failure leaves the old one whole.
    pub fn write(&self, name: &SaveName, text: &str) -> Result<()> {
        write_file(&self.path(name), text.as_bytes())
    }

    /// Saves `progress` as JSON, with the number of its `format`.
    pub fn write_progress(&self, name: &SaveName, format: u32, progress: &impl Serialize) -> Result<()> {
        self.write(name, &serde_json::to_string_pretty(&Versioned { format, progress }).map_err(Error::invalid)?)
    }

    /// Loads what [`SaveFolder::write_progress`] saved, in a format up to `newest`. An error names the file.
    pub fn read_progress<T: DeserializeOwned>(&self, name: &SaveName, newest: u32) -> Result<T> {
        let save = parse_versioned::<Versioned<T>>(&self.read(name)?, newest);
        save.map(|save| save.progress).map_err(|error| error.in_file(self.path(name).display()))
    }

    /// Removes a save for good.
    pub fn delete(&self, name: &SaveName) -> Result<()> {
        let path = self.path(name);
        std::fs::remove_file(&path).map_err(|error| Error::file(path.display(), error))
    }

    /// Keeps a save that cannot be read as `NAME.damaged-1.json`, or the next free number. It is then not listed.
    pub fn set_aside(&self, name: &SaveName) -> Result<()> {
        let mut places = (1..).map(|number| self.folder.join(format!("{name}{DAMAGED}{number}.{ENDING}")));
        let (path, aside) = (self.path(name), places.find(|place| !place.exists()).unwrap_or_default());
        std::fs::rename(&path, aside).map_err(|error| Error::file(path.display(), error))
    }
}
