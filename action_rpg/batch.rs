use action_rpg_engine::assets::{Files, read_bytes};
use action_rpg_engine::{Error, Result};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

/// Files to write into a folder: all of them, or none.
pub(crate) struct Batch {
    folder: PathBuf,
    /// Each with whether it may replace a file that is there.
    files: BTreeMap<String, (Vec<u8>, bool)>,
}

impl Batch {
    pub fn new(folder: &Path) -> Self {
        Self { folder: folder.to_owned(), files: BTreeMap::new() }
    }

    /// Refuses a folder that holds anything but hidden files.
    pub fn in_empty(folder: &Path) -> Result<Self> {
        let mut entries = folder.read_dir().into_iter().flatten().flatten();
        if folder.is_file() || entries.any(|entry| !entry.file_name().as_encoded_bytes().starts_with(b".")) {
            return Err(Error::file(folder.display(), "it holds other things: name a folder that is new or empty"));
        }
        Ok(Self::new(folder))
    }

    pub fn add(&mut self, path: impl Into<String>, bytes: Vec<u8>, may_replace: bool) {
        self.files.insert(path.into(), (bytes, may_replace));
    }

    /// The text of a file that is there now.
    pub fn existing(&self, path: &str) -> Option<Result<String>> {
        self.folder.join(path).exists().then(|| action_rpg_engine::assets::read_file(&self.folder.join(path)))
    }

    /// Returns the paths of the files that changed. With `force`, any may be replaced.
    pub fn write(self, force: bool) -> Result<Vec<String>> {
        let mut due = Vec::new();
        for (path, (bytes, may_replace)) in self.files {
            let file = self.folder.join(&path);
            let old =
                file.exists().then(|| read_bytes(&file).map_err(|error| error.in_file(file.display()))).transpose()?;
            match old {
                Some(old) if old == bytes => {}
                Some(_) if !may_replace && !force => {
                    return Err(Error::file(file.display(), "it is already there, and is only replaced with --force"));
                }
                old => due.push((path, bytes, old)),
            }
        }
        let mut new_folders: Vec<_> = due
            .iter()
            .flat_map(|(path, ..)| {
                self.folder
                    .join(path)
                    .ancestors()
                    .skip(1)
                    .take_while(|folder| !folder.exists())
                    .map(PathBuf::from)
                    .collect::<Vec<_>>()
            })
            .collect();
        let files = Files::Folder(self.folder);
        let failure =
            due.iter().enumerate().find_map(|(index, (path, bytes, _))| Some((index, files.write(path, bytes).err()?)));
        let Some((written, error)) = failure else { return Ok(due.into_iter().map(|(path, ..)| path).collect()) };
        // Taking it back goes as far as it can: the first error is the one to tell.
        for (path, _, old) in &due[..written] {
            match old {
                Some(old) => files.write(path, old).ok(),
                None => files.locate(path).ok().and_then(|file| std::fs::remove_file(file).ok()),
            };
        }
        new_folders.sort();
        new_folders.iter().rev().for_each(|folder| _ = std::fs::remove_dir(folder));
        Err(error)
    }
}
