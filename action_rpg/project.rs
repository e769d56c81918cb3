use crate::dialogue::Script;
use crate::items::Items;
use crate::kinds::Registry;
use action_rpg_engine::assets::{Assets, Files};
use action_rpg_engine::level::Properties;
use action_rpg_engine::{Error, LevelSource, Result, SmolStr, UVec2, json};
use serde::Deserialize;
use std::path::{Path, PathBuf};

/// The file that makes a folder a project.
pub const GAME_FILE: &str = "assets/game.json";
/// The newest format of that file.
const FORMAT: u32 = 1;

static EMBEDDED: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/embedded.rs"));

/// What `assets/game.json` says.
#[derive(Clone, Debug, Deserialize)]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
pub struct Config {
    format: u32,
    /// The name of the game, for its window and its folder of saves.
    pub title: String,
    /// The level that a new game begins in.
    pub start: String,
    /// The size of the picture, in texels.
    pub view: UVec2,
    /// Texels to a scene unit.
    pub pixels_per_unit: u32,
    /// The tune of the title menu and the ending.
    pub title_music: SmolStr,
    /// Whether this is an export, with no editor or debug keys, and saves of its own.
    pub released: bool,
    /// The hero's sprite and numbers.
    pub hero: HeroConfig,
}

/// The hero's sprite and numbers.
#[derive(Clone, Debug, Deserialize)]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
pub struct HeroConfig {
    /// His sheet.
    pub sprite: SmolStr,
    /// His health in a new game, in half hearts.
    pub health: i32,
    /// Units a second.
    pub speed: f32,
    /// Seconds for which nothing hurts him after a hit.
    pub mercy: f32,
    /// Seconds that a spin takes to charge.
    pub charge: f32,
    /// The item that the attack key uses.
    pub weapon: SmolStr,
}

impl Default for Config {
    fn default() -> Self {
        let (title, start, title_music) = ("Untitled".into(), "overworld".into(), SmolStr::default());
        Self {
            format: FORMAT,
            title,
            start,
            view: UVec2::new(256, 224),
            pixels_per_unit: 16,
            title_music,
            released: false,
            hero: HeroConfig::default(),
        }
    }
}

impl Default for HeroConfig {
    fn default() -> Self {
        Self { sprite: "hero".into(), health: 6, speed: 4.0, mercy: 1.0, charge: 0.7, weapon: "sword".into() }
    }
}

impl Config {
    pub(crate) fn load(files: &Files) -> Result<Self> {
        let config: Self = json::parse(&files.read_text(GAME_FILE)?).map_err(|error| error.in_file(GAME_FILE))?;
        let rules = [
            (config.format <= FORMAT, "its format is newer than this version reads: update the engine"),
            (
                config.view.min_element() >= 160 && config.view.max_element() <= 2048,
                "view must be from 160 to 2048 each way",
            ),
            ((4..=256).contains(&config.pixels_per_unit), "pixelsPerUnit must be from 4 to 256"),
            ((1..=crate::progress::MAX_HEALTH).contains(&config.hero.health), "hero.health must be from 1 to 40"),
            ((0.1..=30.0).contains(&config.hero.speed), "hero.speed must be from 0.1 to 30"),
        ];
        rules.iter().find(|(holds, _)| !holds).map_or(Ok(config.clone()), |(_, rule)| Err(Error::file(GAME_FILE, rule)))
    }
}

/// The rules of one game: its settings, kinds, items and dialogue.
#[derive(Clone)]
pub struct Project {
    /// What `assets/game.json` says.
    pub config: Config,
    /// The built-in kinds, and those in `assets/kinds/`.
    pub kinds: Registry,
    /// What `assets/items.json` says.
    pub items: Items,
    /// All of `assets/dialogue/`.
    pub script: Script,
}

impl Project {
    /// Loads a project with these built-in `kinds`. Only a bad `game.json` stops it; other faults are in [`Assets::errors`].
    pub fn load(files: Files, kinds: Registry) -> Result<(Self, Assets)> {
        let config = Config::load(&files)?;
        let mut project = Self { config, kinds, items: Items::default(), script: Script::default() };
        // Compiling the dialogue takes about as long as decoding the pictures.
        let (script, mut assets) = std::thread::scope(|scope| {
            let script = scope.spawn(|| Script::compile(&files));
            let assets = Assets::load(files.clone());
            (script.join().unwrap_or_else(|_| Err(Error::invalid("the dialogue could not be compiled"))), assets)
        });
        project.script = assets.report(Script::FOLDER, script).unwrap_or_default();
        project.reload_rules(&mut assets);
        Ok((project, assets))
    }

    /// Loads again what the files at `paths` are part of. True if kinds, items or settings were.
    pub fn reload(&mut self, assets: &mut Assets, paths: &[String]) -> bool {
        let touches = |place: &str| paths.iter().any(|path| path.starts_with(place));
        if touches(Script::FOLDER) {
            assets
                .report(Script::FOLDER, Script::compile(&assets.files))
                .into_iter()
                .for_each(|script| self.script = script);
        }
        let are_rules_touched = [GAME_FILE, Items::FILE, action_rpg_engine::kinds::FOLDER].into_iter().any(touches);
        if are_rules_touched {
            assets.report(GAME_FILE, Config::load(&assets.files)).into_iter().for_each(|config| self.config = config);
            self.reload_rules(assets);
        }
        are_rules_touched
    }

    fn reload_rules(&mut self, assets: &mut Assets) {
        assets.texels_per_unit = self.config.pixels_per_unit as f32;
        assets.report(Items::FILE, Items::load(&assets.files)).into_iter().for_each(|items| self.items = items);
        self.kinds.declared.load(assets);
    }

    /// The settings of a level as a whole, with their defaults.
    pub fn scene<'a>(&'a self, own: &'a Properties) -> action_rpg_engine::kinds::Values<'a> {
        action_rpg_engine::kinds::Values { declared: &self.kinds.declared.scene, own }
    }
}

/// The demo's data as it was when this was compiled.
pub fn built_in_files() -> Files {
    Files::Embedded(EMBEDDED)
}

pub(crate) fn is_project(folder: &Path) -> bool {
    folder.join(GAME_FILE).is_file()
}

/// A folder that builds overwrite must not be saved to.
fn files_in(folder: PathBuf) -> Files {
    if folder.join("assets/.mirror").exists() { Files::ReadOnly(folder) } else { Files::Folder(folder) }
}

/// The demo's data: the source checkout under `cargo run`, else the folders beside the binary, else the built-in copy.
pub fn demo_files() -> Files {
    let source = Path::new(env!("CARGO_MANIFEST_DIR"));
    let is_under_cargo = std::env::var_os("CARGO_MANIFEST_DIR").is_some_and(|running| running == source);
    let beside = || std::env::current_exe().ok()?.parent()?.canonicalize().ok().filter(|folder| is_project(folder));
    match source.canonicalize() {
        Ok(source) if is_under_cargo => Files::Folder(source),
        _ => beside().map_or(built_in_files(), Files::ReadOnly),
    }
}

/// The project that `path` is or lies in, and the level that it names, if it is a file.
/// A level outside any project uses the demo's data.
pub fn locate(path: &Path) -> Result<(Files, Option<LevelSource>)> {
    let real = path.canonicalize().map_err(|error| Error::file(path.display(), error))?;
    if real.is_dir() {
        let refusal = || Error::file(path.display(), format!("this folder is not a project: it has no {GAME_FILE}"));
        return is_project(&real).then(|| (files_in(real.clone()), None)).ok_or_else(refusal);
    }
    let files =
        real.ancestors().find(|folder| is_project(folder)).map_or_else(demo_files, |root| files_in(root.to_owned()));
    let source = LevelSource::of_file(&real, &files);
    Ok((files, Some(source)))
}
