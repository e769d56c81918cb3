//! The game's tests, in one binary so that it is linked once.
#![expect(clippy::unwrap_used, reason = "a test stops at the first surprise")]

mod adventure;
mod checks;
mod command_line;
mod docs;
mod editing;
mod editing_files;
mod importing;
mod own_game;
mod picture;
mod playing;
mod speed;

use action_rpg::engine::assets::Files;
use action_rpg::engine::script::{Replay, Scripted};
use action_rpg::{Launch, Session};
use serde_json::{Value, json};
use std::path::{Path, PathBuf};

fn source() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// A path in the folder of other people's files.
fn corpus(path: &str) -> PathBuf {
    Path::new(&std::env::var_os("ACTION_RPG_CORPUS").expect("ACTION_RPG_CORPUS is not set")).join(path)
}

fn original_level() -> PathBuf {
    corpus("levels/actionrpg-overworld.json")
}

/// The files of a folder of the source that have this extension, sorted.
fn files_in(folder: &str, extension: &str) -> Vec<PathBuf> {
    let paths = source().join(folder).read_dir().unwrap().map(|entry| entry.unwrap().path());
    let mut paths: Vec<_> = paths.filter(|path| path.extension().is_some_and(|own| own == extension)).collect();
    paths.sort();
    paths
}

fn object(category: &str, [x, y, width, height]: [f32; 4], mut properties: Value) -> Value {
    (properties["category"], properties["rect"]) =
        (category.into(), json!({"x": x, "y": y, "width": width, "height": height}));
    properties
}

/// A Link whose centre is at the origin.
fn link() -> Value {
    object("Link", [-0.5, -0.75, 1.0, 1.5], json!({}))
}

/// A copy of the demo's sprites, sounds and kinds, with the tests' own settings, items and dialogue.
struct Sandbox {
    folder: tempfile::TempDir,
    files: Files,
}

impl Sandbox {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let files = Files::Folder(folder.path().canonicalize().unwrap().join("game"));
        let (demo, own) = (Files::Folder(source().into()), Files::Folder(source().join("tests/parts/project")));
        for from in [&demo, &own] {
            let is_wanted =
                |path: &String| from.root() == own.root() || !(path.starts_with("levels") || path.ends_with(".yarn"));
            for path in Files::FOLDERS.iter().flat_map(|data| from.list(data)).filter(is_wanted) {
                let copy = files.root().unwrap().join(&path);
                std::fs::create_dir_all(copy.parent().unwrap()).unwrap();
                std::fs::write(copy, from.read(&path).unwrap()).unwrap();
            }
        }
        Self { folder, files }
    }

    fn write(&self, path: &str, text: &str) -> PathBuf {
        self.files.write(path, text.as_bytes()).unwrap();
        self.files.locate(path).unwrap()
    }

    fn read(&self, path: &str) -> String {
        self.files.read_text(path).unwrap()
    }

    /// Writes a level, an object a line.
    fn level(&self, name: &str, objects: &[Value]) -> PathBuf {
        let lines: Vec<_> = objects.iter().map(|object| format!("\n    {object}")).collect();
        self.write(
            &format!("levels/{name}.json"),
            &format!("{{\n  \"layers\": [],\n  \"objects\": [{}\n  ]\n}}\n", lines.join(",")),
        )
    }

    fn saves(&self) -> PathBuf {
        self.folder.path().join("saves")
    }

    fn play(&self, level: &Path) -> Run {
        Run::new(Some(level), self.saves())
    }
}

/// A game under a script.
struct Run(Replay<Session>);

impl Run {
    fn new(path: Option<&Path>, saves: PathBuf) -> Self {
        Self(Replay::new(Launch::headless(path, saves).unwrap()))
    }

    /// Runs a script whose lines may also be parted by `; `.
    #[track_caller]
    fn run(&mut self, script: &str) {
        if let Err(error) = self.0.run(&script.replace("; ", "\n"), &mut std::io::sink()) {
            panic!("{error}");
        }
    }

    fn state(&self) -> Value {
        Session::state(&self.0.app)
    }

    fn game(&self) -> &Session {
        &self.0.app.game
    }

    fn level(&self) -> &action_rpg::engine::level::Level {
        self.game().levels.current.level()
    }

    fn text(&self) -> String {
        self.level().to_text().unwrap()
    }
}
