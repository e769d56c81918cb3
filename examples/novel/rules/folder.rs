//! A story's folder: its script, its help text and its pictures.

use super::script::Script;
use super::story::Story;
use action_rpg_engine::assets::{Files, decode_image};
use action_rpg_engine::kinds::Problem;
use action_rpg_engine::{Error, Result};
use std::path::{Path, PathBuf};

const SCRIPT: &str = "script.toml";
const HELP: &str = "how_to_play.txt";
const SAVES: &str = "DataSave";
const MAX_TEXT_MEGABYTES: u64 = 8;

/// Where a story is.
pub struct Folder(PathBuf);

impl Folder {
    /// The folder at `path`, or the one that holds the script at `path`.
    pub fn new(path: &Path) -> Self {
        Self(Files::folder_meant(path, &[SCRIPT]))
    }

    /// The story that comes with the game.
    pub fn built_in() -> Self {
        Self(Path::new(env!("CARGO_MANIFEST_DIR")).join("examples/novel/story"))
    }

    /// All that is in it.
    pub fn files(&self) -> Files {
        Files::ReadOnly(self.0.clone())
    }

    /// Where its saves belong.
    pub fn saves(&self) -> PathBuf {
        self.0.join(SAVES)
    }

    /// The story, and what is wrong with it. A `thorough` reading decodes the pictures as well as finding them.
    pub fn story(&self, thorough: bool) -> Result<(Story, Vec<Problem>)> {
        let (files, script_path) = (self.files(), self.0.join(SCRIPT));
        let text = self.text(SCRIPT)?.ok_or_else(|| Error::file(script_path.display(), "there is no such file"))?;
        let mut find = files.finder();
        let try_picture = |path: &str| {
            let found = find(path).ok_or_else(|| Error::file(path, "it is not in the story's folder"))?;
            if thorough {
                decode_image(&files.read(&found)?).map_err(|error| error.in_file(path))?;
            }
            Ok(())
        };
        let script = Script::parse(&text);
        let problems = script.problems(&script_path.display().to_string(), try_picture);
        Ok((script.story, problems))
    }

    /// The text of How To Play, if there is one.
    pub fn help(&self) -> Result<Option<String>> {
        self.text(HELP)
    }

    fn text(&self, name: &str) -> Result<Option<String>> {
        self.files().read_optional_text(name, MAX_TEXT_MEGABYTES)
    }
}
