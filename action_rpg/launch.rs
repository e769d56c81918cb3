//! From a path on the command line to an app that is ready to run.

use crate::kinds::Registry;
use crate::project::{Config, Project, demo_files, locate};
use crate::saves::Saves;
use crate::session::Session;
use crate::{check, scenes};
use action_rpg_engine::app::{App, Context};
use action_rpg_engine::assets::Assets;
use action_rpg_engine::kinds::Severity;
use action_rpg_engine::{Document, Error, LevelSource, Result};
use std::cell::Cell;
use std::path::{Path, PathBuf};

/// A project, loaded, and the level to start in.
pub struct Launch {
    /// Its rules.
    pub project: Project,
    /// Its sprites and sounds.
    pub assets: Assets,
    /// The level that was asked for, or else the project's first.
    pub source: LevelSource,
    /// Whether a level was asked for, and not a whole game.
    pub is_one_level: bool,
    opened: Cell<Option<Result<Document>>>,
}

impl Launch {
    /// Loads the project or level at `path`, or else the demo.
    pub fn new(path: Option<&Path>, kinds: Registry) -> Result<Self> {
        let (files, source) = path.map_or_else(|| Ok((demo_files(), None)), locate)?;
        let is_one_level = source.is_some();
        let source =
            source.map_or_else(|| Config::load(&files).map(|config| LevelSource::Project(config.start)), Ok)?;
        // A large level takes as long to read as all the rest.
        let (loaded, opened) = std::thread::scope(|scope| {
            let reader = scope.spawn(|| Document::open(source.clone(), &files));
            (Project::load(files.clone(), kinds), reader.join().ok())
        });
        let (project, assets) = loaded?;
        Ok(Self { project, assets, source, is_one_level, opened: opened.into() })
    }

    /// Opens the level, whatever its problems.
    pub fn level(&self) -> Result<Document> {
        self.opened.take().unwrap_or_else(|| Document::open(self.source.clone(), &self.assets.files))
    }

    /// Opens the level, if it can be played. Warnings go to the terminal.
    pub fn playable_level(&self) -> Result<Document> {
        const MAX_WARNINGS: usize = 20;
        self.assets.errors.values().for_each(|error| eprintln!("warning: {error}"));
        let (document, label) = (self.level()?, self.source.label(&self.assets.files));
        for problem in check::quick(document.level(), &self.project, &self.assets).into_iter().take(MAX_WARNINGS) {
            match problem.severity {
                Severity::Error => return Err(Error::file(label, problem.message)),
                Severity::Warning => eprintln!("warning: {label}: {}", problem.message),
            }
        }
        Ok(document)
    }

    /// The player's own folder for this game. Trying out one level keeps clear of the game's saves.
    pub fn user_saves(&self) -> Saves {
        let (config, own) = (&self.project.config, Saves::of_game(&self.project.config.title).folder);
        Saves { folder: if config.released { own.join("released") } else { own }, is_trial: self.is_one_level }
    }

    /// An app that plays `document` as after New Game.
    pub fn start(self, document: Document, saves: Saves) -> App<Session> {
        let mut cx = Context::new(self.assets);
        let mut session = Session::new(self.project, document, saves, &mut cx);
        session.slot = session.saves.free_slot();
        App::new(session, cx, scenes::playing())
    }

    /// An app with the editor open. A level that cannot be read shows as empty, with its error, until its file is mended.
    pub fn edit(mut self, saves: Saves) -> App<Session> {
        let opened = self.level().inspect_err(|error| eprintln!("warning: {error}"));
        let document = self
            .assets
            .report(&self.source.error_key(), opened)
            .unwrap_or_else(|| Document::blank(self.source.clone()));
        let mut app = self.start(document, saves);
        // Trying a level out must not fill the player's slots.
        app.game.slot = None;
        let editor = app.game.open_editor(&mut app.cx);
        app.change(editor);
        app
    }

    /// An app that plays the level at `path`, or the demo, with the player's files in the folder `saves`.
    pub fn headless(path: Option<&Path>, saves: PathBuf) -> Result<App<Session>> {
        let launch = Self::new(path, Registry::default())?;
        let document = launch.playable_level()?;
        Ok(launch.start(document, Saves { folder: saves, is_trial: false }))
    }
}

/// Starts `app` over on the project or level at `path`, with the same kinds, window and folder of saves.
pub(crate) fn reopen(app: &mut App<Session>, path: &Path) -> Result<()> {
    let launch = Launch::new(Some(path), app.game.project.kinds.built_in())?;
    let document = launch.playable_level()?;
    let mut fresh = launch.start(document, app.game.saves.clone());
    (fresh.cx.window.size, fresh.cx.window.density) = (app.cx.window.size, app.cx.window.density);
    std::mem::swap(&mut fresh.gui, &mut app.gui);
    std::mem::swap(&mut fresh.frame, &mut app.frame);
    *app = fresh;
    Ok(())
}
