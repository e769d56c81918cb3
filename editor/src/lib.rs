//! A level editor that runs inside the game.
//!
//! It knows the game only through [`Host`] and the declared kinds. Its panels read the level and queue commands;
//! the commands change the document, and the running world follows that.

mod actions;
mod canvas;
mod files;
mod host;
mod index;
mod objects;
mod overview;
mod panels;
mod pictures;
mod survey;
mod theme;
mod tiles;

pub use host::{Check, Host, Variable};

use action_rpg_engine::app::Context;
use action_rpg_engine::assets::Assets;
use action_rpg_engine::draw::Frame;
use action_rpg_engine::kinds::{Kinds, Problem};
use action_rpg_engine::level::{Edit, LayerKey, Level, ObjectKey};
use action_rpg_engine::{Document, LevelSource, Result, SmolStr, UVec2, Vec2, View};
use std::collections::BTreeSet;

/// The window grows to this many points when the editor opens.
const WINDOW: UVec2 = UVec2::new(1440, 860);

/// What the user wants next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Outcome {
    /// To go on editing.
    #[default]
    Stay,
    /// To go back to the game.
    Play,
    /// To end the app. Unsaved work has been dealt with.
    Quit,
}

/// What panels may look at.
#[derive(Clone, Copy)]
struct Sight<'a> {
    host: &'a dyn Host,
    document: &'a Document,
    level: &'a Level,
    kinds: &'a Kinds,
    assets: &'a Assets,
}

impl<'a> Sight<'a> {
    fn new(host: &'a dyn Host, assets: &'a Assets) -> Self {
        let document = &host.levels().current;
        Self { host, document, level: document.level(), kinds: host.kinds(), assets }
    }
}

/// What commands may change.
struct Desk<'a> {
    host: &'a mut dyn Host,
    cx: &'a mut Context,
}

impl Desk<'_> {
    fn document(&mut self) -> &mut Document {
        &mut self.host.levels_mut().current
    }

    fn sight(&self) -> Sight<'_> {
        Sight::new(self.host, &self.cx.assets)
    }
}

type Command = Box<dyn FnOnce(&mut Editor, &mut Desk) -> Result<()>>;

/// Hidden and locked things. These are the editor's own state, and not the level's.
#[derive(Default)]
struct Filter<T> {
    hidden: BTreeSet<T>,
    locked: BTreeSet<T>,
}

impl<T: Ord> Filter<T> {
    fn is_editable(&self, thing: &T) -> bool {
        !self.hidden.contains(thing) && !self.locked.contains(thing)
    }
}

/// The editor's state. Keep it between visits, so that its tools and selection stay as they were.
#[derive(Default)]
pub struct Editor {
    canvas: canvas::Canvas,
    selection: BTreeSet<ObjectKey>,
    /// The category of new objects.
    category: SmolStr,
    categories: Filter<SmolStr>,
    layers: Filter<Option<LayerKey>>,
    tiles: tiles::TileKit,
    panels: panels::Panels,
    dialog: Option<files::Dialog>,
    pictures: pictures::Pictures,
    problems: Vec<Problem>,
    /// The level that this state belongs to.
    source: Option<LevelSource>,
    survey: survey::Survey,
    commands: Vec<Command>,
    outcome: Outcome,
    rng: Ids,
}

/// Where new objects' ids come from. Two people must not get the same ones, so the seed is the system's.
struct Ids(fastrand::Rng);

impl Default for Ids {
    fn default() -> Self {
        Self(fastrand::Rng::new())
    }
}

impl Editor {
    /// Call this whenever the editor comes up. It looks at `center`, with the select tool.
    pub fn open(&mut self, center: Vec2, host: &dyn Host, cx: &mut Context) {
        self.dialog = files::Dialog::recovery(Sight::new(host, &cx.assets));
        self.canvas.open(center);
        self.survey.restart();
        cx.window.wanted_size = WINDOW;
    }

    /// The user asks to close the window while there is unsaved work.
    pub fn ask_to_close(&mut self) {
        self.dialog = Some(files::Dialog::Close);
    }

    /// Whether a question is up, which the game's own keys should not get past.
    pub fn is_asking(&self) -> bool {
        self.dialog.is_some()
    }

    /// The selected objects.
    pub fn selection(&self) -> &BTreeSet<ObjectKey> {
        &self.selection
    }

    /// How the canvas maps the scene to the window's pixels.
    pub fn view(&self, density: f32) -> View {
        let view = self.canvas.view();
        View {
            viewport: action_rpg_engine::Rect {
                min: (view.viewport.min * density).round(),
                max: (view.viewport.max * density).round(),
            },
            ..view
        }
    }

    /// Lays out the panels, and carries out what the user did in them.
    pub fn show(&mut self, ui: &mut egui::Ui, host: &mut dyn Host, cx: &mut Context) -> Outcome {
        let desk = &mut Desk { host, cx };
        theme::apply(ui.ctx());
        self.follow_level(desk);
        let sight = desk.sight();
        if self.dialog.is_none() {
            self.read_shortcuts(ui, sight);
        }
        self.show_panels(ui, sight, desk.cx.notice());
        egui::CentralPanel::no_frame().show(ui, |ui| self.show_canvas(ui, sight));
        self.show_tileset_window(ui.ctx(), sight);
        self.show_dialog(ui.ctx(), sight);

        if !self.commands.is_empty() {
            ui.ctx().request_repaint();
        }
        while !self.commands.is_empty() {
            if let Err(error) = self.commands.remove(0)(self, desk) {
                self.commands.clear();
                self.outcome = Outcome::Stay;
                desk.cx.notify(error.to_string());
            }
        }
        self.panels.was_typing = ui.ctx().text_edit_focused();
        let is_busy = ui.input(|input| input.pointer.any_down()) || ui.ctx().text_edit_focused();
        if !is_busy {
            desk.document().end_gesture();
        }
        if self.source.as_ref() == Some(desk.document().source()) {
            self.panels.index.follow(desk.sight());
        }
        desk.host.follow(desk.cx);
        self.follow_check(ui.ctx(), desk);
        self.follow_backup(ui.ctx(), desk);
        if desk.cx.notice().is_some() {
            ui.ctx().request_repaint_after_secs(0.25);
        }
        std::mem::take(&mut self.outcome)
    }

    /// Paints the level under the panels, with the game's renderer.
    pub fn draw(&self, host: &dyn Host, cx: &Context, frame: &mut Frame) {
        self.draw_level(Sight::new(host, &cx.assets), frame);
    }

    /// Queues a command, to run once the panels are laid out. If it fails, the user is told.
    fn later(&mut self, command: impl FnOnce(&mut Editor, &mut Desk) -> Result<()> + 'static) {
        self.commands.push(Box::new(command));
    }

    /// Queues a command that cannot fail.
    fn then(&mut self, command: impl FnOnce(&mut Desk) + 'static) {
        self.later(|_, desk| {
            command(desk);
            Ok(())
        });
    }

    /// Queues a change to the level. Those with one label in one gesture are one entry of the history.
    fn edit(&mut self, label: impl Into<String>, plan: impl FnOnce(&mut Level) -> Result<Vec<Edit>> + 'static) {
        let label = label.into();
        self.later(move |_, desk| desk.document().edit(&label, plan));
    }

    /// Drops what belongs to another level or to deleted objects, and brings up the questions that are due.
    fn follow_level(&mut self, desk: &Desk) {
        let sight = desk.sight();
        if self.source.as_ref() != Some(sight.document.source()) {
            self.source = Some(sight.document.source().clone());
            (self.selection, self.layers, self.tiles.layer, self.problems) = Default::default();
            self.survey.restart();
            self.panels.forget_level();
        }
        self.selection.retain(|&key| sight.level.object(key).is_some());
        self.panels.index.follow(sight);
        self.tiles.follow(sight);
        if self.category.is_empty() {
            self.category = sight
                .kinds
                .all()
                .iter()
                .find(|kind| kind.geometry == action_rpg_engine::kinds::Geometry::Any)
                .map(|kind| kind.name.clone())
                .unwrap_or_default();
        }
        if self.dialog.is_none() {
            self.dialog = files::Dialog::due(sight);
        }
    }
}
