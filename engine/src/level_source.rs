use crate::Result;
use crate::assets::{Files, name_of, read_file, to_text, write_file};
use std::path::{Path, PathBuf};

/// Where a level is stored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LevelSource {
    /// In the project's `levels/`, under this name.
    Project(String),
    /// In a file of its own, anywhere.
    File(PathBuf),
}

impl LevelSource {
    /// The source of the file at `path`, which may lie in the project.
    pub fn of_file(path: &Path, files: &Files) -> Self {
        let path = path.canonicalize().or_else(|_| std::path::absolute(path)).unwrap_or_else(|_| path.to_owned());
        let name = files.path_of(&path).and_then(|inside| Some(name_of(&inside, "levels", ".json")?.to_owned()));
        name.map_or(Self::File(path), Self::Project)
    }

    /// The names of a project's levels.
    pub fn names(files: &Files) -> Vec<String> {
        files.named("levels", ".json").into_iter().map(|(name, _)| name).collect()
    }

    /// The same, with its name in the letter case that its file has.
    pub fn respelled(self, files: &Files) -> Self {
        match &self {
            Self::Project(_) => {
                name_of(&self.label(files), "levels", ".json").map_or(self, |name| Self::Project(name.into()))
            }
            Self::File(_) => self,
        }
    }

    /// What portals and saves call the level.
    pub fn name(&self) -> &str {
        match self {
            Self::Project(name) => name,
            Self::File(path) => path.file_stem().and_then(|stem| stem.to_str()).unwrap_or("level"),
        }
    }

    /// Its file, as messages name it. For a level of the project that is its path there.
    pub fn label(&self, files: &Files) -> String {
        match self {
            Self::Project(name) => {
                // A real path has the letter case of the disk, so if it ends the same, no listing is needed.
                let plain = format!("levels/{name}.json");
                if files.locate(&plain).is_ok_and(|path| path.canonicalize().is_ok_and(|real| real.ends_with(&plain))) {
                    return plain;
                }
                let found =
                    files.named("levels", ".json").into_iter().filter(|(other, _)| other.eq_ignore_ascii_case(name));
                found.max_by_key(|(other, _)| other == name).map_or(plain, |(_, path)| path)
            }
            Self::File(path) => path.display().to_string(),
        }
    }

    /// What [`crate::assets::Assets::errors`] knows it by.
    pub fn error_key(&self) -> String {
        format!("level {}", self.name())
    }

    /// Its file on disk, if it has one.
    pub fn path(&self, files: &Files) -> Option<PathBuf> {
        match self {
            Self::Project(_) => files.locate(&self.label(files)).ok(),
            Self::File(path) => Some(path.clone()),
        }
    }

    /// Whether saving there is safe from the next build or update.
    pub fn is_writable(&self, files: &Files) -> bool {
        matches!((self, files), (Self::File(_), _) | (_, Files::Folder(_)))
    }

    pub(crate) fn read(&self, files: &Files) -> Result<String> {
        match self {
            Self::Project(_) => {
                let path = self.label(files);
                to_text(files.read(&path)?.into_owned()).map_err(|error| error.in_file(path))
            }
            Self::File(path) => read_file(path),
        }
    }

    pub(crate) fn write(&self, files: &Files, text: &str) -> Result<()> {
        match self {
            Self::Project(_) => files.write(&self.label(files), text.as_bytes()),
            Self::File(path) => write_file(path, text.as_bytes()),
        }
    }
}
