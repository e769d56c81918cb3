use super::Context;
use crate::View;
use crate::draw::Frame;
use std::path::PathBuf;

/// The state that a game's scenes share, and what it does whichever scene is on top.
pub trait Game: Sized + 'static {
    /// Runs once a step, before the scenes.
    fn step(&mut self, _cx: &mut Context) -> Transition<Self> {
        Transition::Stay
    }

    /// The stack now has the scenes with these names, from the bottom.
    fn scenes_changed(&mut self, _scenes: &[&'static str]) {}

    /// Draws after the scenes.
    fn draw(&self, _cx: &Context, _frame: &mut Frame) {}

    /// Folders to watch besides the project's own.
    fn watched_folders(&self) -> Vec<PathBuf> {
        Vec::new()
    }

    /// Other programs changed these files. [`Context::assets`] has already followed them.
    fn files_changed(&mut self, _cx: &mut Context, _files: &[PathBuf]) {}

    /// The user asks to close the window.
    fn close_requested(&mut self, _cx: &mut Context) -> Transition<Self> {
        Transition::Quit
    }

    /// The app is ending, by the user's wish or by a signal.
    fn exiting(&mut self, _cx: &mut Context) {}
}

impl Game for () {}

/// One layer of the screen: a world, a HUD, a menu, an editor.
///
/// Scenes step from the top down, as far as the first blocking one. All draw, from the bottom up.
pub trait Scene<G> {
    /// What the `state` line of a script calls it.
    fn name(&self) -> &'static str {
        "scene"
    }

    /// Whether the scenes below it stand still.
    fn is_blocking(&self) -> bool {
        true
    }

    /// Whether it moves what the scenes below it draw, though it blocks them, as a cutscene does.
    fn directs_scenes_below(&self) -> bool {
        false
    }

    /// Lets 1/100 s pass.
    fn step(&mut self, _game: &mut G, _cx: &mut Context) -> Transition<G> {
        Transition::Stay
    }

    /// Paints itself.
    fn draw(&self, game: &G, cx: &Context, frame: &mut Frame);

    /// Whether it is made of egui panels. Such a scene hides those below it.
    fn has_panels(&self) -> bool {
        false
    }

    /// Lays out its panels, once a frame while it is on top.
    fn panels(&mut self, _ui: &mut egui::Ui, _game: &mut G, _cx: &mut Context) -> Transition<G> {
        Transition::Stay
    }

    /// How its scene positions map to the window, for a script's `click`.
    fn view(&self, _game: &G, _cx: &Context) -> Option<View> {
        None
    }
}

/// A change to the stack of scenes. It waits until every scene has had its step.
#[derive(Default)]
pub enum Transition<G> {
    /// No change.
    #[default]
    Stay,
    /// Puts a scene on top.
    Push(Box<dyn Scene<G>>),
    /// Removes the scene that asks, or the topmost one if the game asks.
    Pop,
    /// Puts a scene in the place of the one that [`Transition::Pop`] would remove.
    Replace(Box<dyn Scene<G>>),
    /// Replaces all scenes, bottom first.
    Reset(Vec<Box<dyn Scene<G>>>),
    /// As if the user asked to close the window.
    Close,
    /// Ends the app.
    Quit,
}

impl<G> Transition<G> {
    /// Puts `scene` on top.
    pub fn push(scene: impl Scene<G> + 'static) -> Self {
        Self::Push(Box::new(scene))
    }

    /// Puts `scene` in the place of the one that asks.
    pub fn replace(scene: impl Scene<G> + 'static) -> Self {
        Self::Replace(Box::new(scene))
    }

    /// Replaces all scenes by this one.
    pub fn only(scene: impl Scene<G> + 'static) -> Self {
        Self::Reset(vec![Box::new(scene)])
    }
}
