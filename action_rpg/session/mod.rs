//! The one owner of the game's state, which it lends to the scenes.

mod editing;
mod help;
mod journey;
mod tools;

pub use tools::Tools;

use crate::controls::Action;
use crate::progress::Progress;
use crate::project::Project;
use crate::saves::Saves;
use crate::settings::Settings;
use crate::world::{Play, Stage, World};
use action_rpg_engine::app::{Context, Game, Transition};
use action_rpg_engine::assets::Assets;
use action_rpg_engine::draw::Frame;
use action_rpg_engine::input::Trigger;
use action_rpg_engine::level::Changes;
use action_rpg_engine::{Document, Error, LevelSource, OpenLevels, Rect, View, WorldClock};
use std::path::PathBuf;

/// A game being played: its rules, its open levels, the running world and the player's progress.
pub struct Session {
    /// The rules.
    pub project: Project,
    /// The level in play, and others that have been edited.
    pub levels: OpenLevels,
    /// The running world.
    pub world: World,
    /// What a save holds.
    pub progress: Progress,
    /// The player's options.
    pub settings: Settings,
    /// The player's folder.
    pub saves: Saves,
    /// The slot that checkpoints save to.
    pub slot: Option<usize>,
    /// The level that a new game begins in.
    pub first_level: String,
    /// What each world's chance starts from.
    pub seed: u64,
    /// The world's speed.
    pub clock: WorldClock,
    /// The debug tools.
    pub tools: Tools,
    /// What the slot in use was last given or read from.
    last_saved: Progress,
    /// The level editor's own state.
    pub editor: Box<action_rpg_editor::Editor>,
    /// Whether leaving the editor should drop the scenes that were open under it.
    starts_afresh: bool,
    /// How often files were loaded anew.
    reloads: u64,
    /// The name of the topmost scene.
    pub(crate) top: &'static str,
    /// Whether no menu covers the world.
    pub(crate) is_in_front: bool,
    pub(crate) hides_hud: bool,
    is_in_cutscene: bool,
    /// Whether prompts should name the gamepad's buttons.
    uses_pad: bool,
}

impl Session {
    /// A new game in the level of `document`, whose player's files are in `saves`.
    pub fn new(project: Project, document: Document, saves: Saves, cx: &mut Context) -> Self {
        let first_level = document.source().name().to_owned();
        let mut session = Self {
            progress: Progress::new(&project, &first_level),
            levels: OpenLevels::new(document, saves.folder.join("recovery")),
            world: World::new(&first_level, 1),
            settings: Settings::default(),
            tools: Tools::default(),
            clock: WorldClock::default(),
            last_saved: Progress::new(&project, &first_level),
            editor: Box::default(),
            starts_afresh: false,
            reloads: 0,
            project,
            saves,
            slot: None,
            first_level,
            seed: 1,
            top: "hud",
            is_in_front: true,
            hides_hud: false,
            is_in_cutscene: false,
            uses_pad: false,
        };
        session.settings = Settings::load(&session.saves).map_err(|error| session.warn(cx, &error)).unwrap_or_default();
        session.settings.apply(cx);
        session.apply_config(cx);
        session.build_world(cx, None);
        if let Some(source) = session.levels.any_left_behind(&cx.assets.files) {
            cx.notify(format!("The last run left unsaved work on {}. Press E to get it back.", source.name()));
        }
        session
    }

    fn apply_config(&mut self, cx: &mut Context) {
        let config = &self.project.config;
        (cx.window.screen, self.tools.camera.size) = (config.view, config.view.as_vec2() / cx.assets.texels_per_unit);
        cx.window.title.clone_from(&config.title);
    }

    /// The world, with all that it needs to move.
    pub fn play<'a>(&'a mut self, assets: &'a Assets) -> Play<'a> {
        Play {
            world: &mut self.world,
            progress: &mut self.progress,
            project: &self.project,
            level: self.levels.current.level(),
            assets,
        }
    }

    /// The world, with all that it needs to be drawn, given the app's blend between two steps.
    pub fn stage(&self, blend: f32) -> Stage<'_> {
        let blend = if self.top == "hud" { self.clock.blend(blend) } else { blend };
        Stage { world: &self.world, level: self.levels.current.level(), project: &self.project, blend }
    }

    /// What the camera sees, at the world's own `blend`.
    pub fn view(&self, blend: f32, viewport: Rect) -> View {
        let (camera, player) = (&self.tools.camera, self.world.player());
        let hero = player.previous.lerp(player.body.position, blend);
        let may_shake = self.settings.screen_shake && (self.is_in_front || self.top == "dialog");
        camera.view(self.world.lens.center(hero, blend, self.world.time, may_shake), blend, viewport)
    }

    /// Whether the key or button of `action` was pressed since the last step.
    pub fn was_pressed(&self, action: Action, cx: &Context) -> bool {
        self.settings.controls.bindings().was_pressed(&cx.input, action)
    }

    /// `text` with the names of keys filled in.
    pub fn fill_in(&self, text: &str, cx: &Context) -> String {
        self.settings.controls.fill_in(text, &cx.input, self.uses_pad)
    }

    /// Tells the player, and the terminal, of something that did not work.
    pub fn warn(&self, cx: &mut Context, error: &Error) {
        eprintln!("warning: {error}");
        cx.notify(error.to_string());
    }

    /// Applies and stores the options.
    pub fn settings_changed(&mut self, cx: &mut Context) {
        self.settings.apply(cx);
        self.settings.save(&self.saves).unwrap_or_else(|error| self.warn(cx, &error));
    }

    /// Makes the world follow what has changed in the document.
    pub fn follow_document(&mut self, cx: &Context) {
        let changes = self.levels.current.take_changes();
        if !changes.is_empty() {
            self.play(&cx.assets).follow(&changes);
        }
    }

    /// Makes the rules and the world follow the project's files at `paths`.
    fn follow_project(&mut self, cx: &mut Context, paths: &[String]) {
        self.reloads += 1;
        let are_rules_new = self.project.reload(&mut cx.assets, paths);
        if are_rules_new || paths.iter().any(|path| path.starts_with("sprites")) {
            self.apply_config(cx);
            let objects = self.levels.current.level().objects().map(|(key, _)| key).filter(|_| are_rules_new).collect();
            self.play(&cx.assets).follow(&Changes { objects, layers: true, ..Changes::default() });
        }
    }

    fn follow_audio(&mut self, cx: &mut Context) {
        self.world.sounds.drain(..).for_each(|sound| cx.audio.play(&sound));
        let tune = match () {
            () if self.hides_hud => &self.project.config.title_music,
            () if self.world.hero.is_dead() => "",
            () => self.world.tune(),
        };
        cx.audio.set_music(tune);
        // The options menu lets it play, so that its volume can be heard.
        cx.audio.mix.music_paused = matches!(self.top, "pause" | "editor");
    }
}

impl Game for Session {
    fn step(&mut self, cx: &mut Context) -> Transition<Self> {
        if let Some(last) = cx.input.pressed().last() {
            self.uses_pad = matches!(last, Trigger::Pad(_));
        }
        self.follow_audio(cx);
        self.use_global_keys(cx)
    }

    fn scenes_changed(&mut self, scenes: &[&'static str]) {
        self.top = scenes.last().copied().unwrap_or_default();
        self.is_in_front = self.top == "hud";
        self.is_in_cutscene = scenes.contains(&"dialog");
        self.hides_hud = scenes.contains(&"title") || scenes.contains(&"ending");
    }

    fn draw(&self, cx: &Context, frame: &mut Frame) {
        help::draw(self, cx, frame);
    }

    fn close_requested(&mut self, cx: &mut Context) -> Transition<Self> {
        if !self.levels.all().any(Document::is_unsaved) {
            return Transition::Quit;
        }
        let next = if self.top == "editor" { Transition::Stay } else { self.open_editor(cx) };
        self.editor.ask_to_close();
        next
    }

    fn exiting(&mut self, cx: &mut Context) {
        self.save_gains(cx);
        self.levels.back_up(&cx.assets.files).unwrap_or_else(|error| self.warn(cx, &error));
    }

    fn watched_folders(&self) -> Vec<PathBuf> {
        let folder = |document: &Document| {
            if let LevelSource::File(path) = document.source() { path.parent().map(PathBuf::from) } else { None }
        };
        self.levels.all().filter_map(folder).collect()
    }

    fn files_changed(&mut self, cx: &mut Context, files: &[PathBuf]) {
        let paths: Vec<_> = files.iter().filter_map(|file| cx.assets.files.path_of(file)).collect();
        let mut has_conflict = false;
        for document in self.levels.all_mut() {
            if document.source().path(&cx.assets.files).is_some_and(|path| files.contains(&path)) {
                let followed = document.follow_file(&cx.assets.files);
                cx.assets.report(&document.source().error_key(), followed);
                has_conflict |= document.has_conflict();
            }
        }
        if has_conflict && self.top != "editor" {
            cx.notify("The level changed on disk under unsaved edits. Press E to choose which to keep.");
        }
        self.follow_document(cx);
        self.follow_project(cx, &paths);
    }
}
