//! The stack of scenes, and the one way through it: events, steps, draw list.

mod context;
mod gui;
mod messages;
mod scene;

pub use context::{Context, Timings, Window};
pub use gui::Gui;
pub use scene::{Game, Scene, Transition};

use crate::assets::{Assets, font_for_panels};
use crate::draw::{EffectPass, Frame};
use crate::input::{Event, Key, Trigger};
use crate::{Result, STEP, View};
use glam::UVec2;
use std::path::PathBuf;
use std::sync::Arc;

/// A game with its scenes. A window or a script feeds it events and steps.
pub struct App<G> {
    /// What the scenes share.
    pub game: G,
    /// The engine's services.
    pub cx: Context,
    /// egui, for scenes that have panels.
    pub gui: Gui,
    /// What was last drawn.
    pub frame: Frame,
    scenes: Vec<Box<dyn Scene<G>>>,
    /// The lowest scene that the last step moved. Those below it have nothing to interpolate.
    lowest_moving: usize,
    is_running: bool,
    fullscreen_key: Option<Trigger>,
}

impl<G: Game> App<G> {
    /// An app that starts with `scenes`, bottom first.
    pub fn new(game: G, cx: Context, scenes: Vec<Box<dyn Scene<G>>>) -> Self {
        let (gui, frame) = Default::default();
        let mut app =
            Self { game, cx, gui, frame, scenes: Vec::new(), lowest_moving: 0, is_running: true, fullscreen_key: None };
        app.gui.context.add_font_provider(Arc::new(font_for_panels));
        app.change(Transition::Reset(scenes));
        app
    }

    /// An app with one scene, on a screen of that many texels.
    pub fn start(title: &str, screen: UVec2, assets: Assets, game: G, scene: impl Scene<G> + 'static) -> Self {
        let mut cx = Context::new(assets);
        // A window reports its own size. This one is for scripts.
        let scale = (UVec2::new(1280, 900) / screen.max(UVec2::ONE)).min_element().max(1);
        (cx.window.title, cx.window.screen, cx.window.size) = (title.to_owned(), screen, screen * scale);
        Self::new(game, cx, vec![Box::new(scene)])
    }

    /// With F11 turning full screen on and off. Scenes do not see that press.
    pub fn with_fullscreen_key(self) -> Self {
        Self { fullscreen_key: Some(Key::F11.into()), ..self }
    }

    /// Runs it in a window until it quits.
    pub fn run(mut self) -> Result<()> {
        crate::platform::run(&mut self, None)
    }

    /// False once it has quit, or has no scene left.
    pub fn is_running(&self) -> bool {
        self.is_running && !self.scenes.is_empty()
    }

    /// The names of the scenes, from the bottom.
    pub fn scene_names(&self) -> Vec<&'static str> {
        self.scenes.iter().map(|scene| scene.name()).collect()
    }

    /// The name of the topmost scene.
    pub fn top(&self) -> &'static str {
        self.scenes.last().map_or("", |scene| scene.name())
    }

    /// Whether the topmost scene is made of egui panels.
    pub fn shows_panels(&self) -> bool {
        self.scenes.last().is_some_and(|scene| scene.has_panels())
    }

    /// The view of the topmost scene that has one.
    pub fn view(&self) -> Option<View> {
        self.scenes.iter().rev().find_map(|scene| scene.view(&self.game, &self.cx))
    }

    /// Takes an event. Scenes see its effect in their next step.
    pub fn handle(&mut self, event: &Event) {
        match *event {
            Event::Resized(size, density) => (self.cx.window.size, self.cx.window.density) = (size, density),
            Event::Close => self.change(Transition::Close),
            _ => {}
        }
        self.gui.handle(event, self.cx.window.density, self.shows_panels());
        if !(self.gui.is_typing() && matches!(event, Event::Key { down: true, .. })) {
            self.cx.input.handle(event);
        }
    }

    /// Lets 1/100 s pass.
    pub fn step(&mut self) {
        self.cx.input.text_cursor = None;
        self.cx.window.fullscreen ^= self.fullscreen_key.is_some_and(|key| self.cx.input.take_press(key));
        let global = self.game.step(&mut self.cx);
        let mut deferred = Vec::new();
        let lowest = self.scenes.iter().rposition(|scene| scene.is_blocking()).unwrap_or(0);
        self.lowest_moving =
            if self.scenes.get(lowest).is_some_and(|scene| scene.directs_scenes_below()) { 0 } else { lowest };
        for (index, scene) in self.scenes.iter_mut().enumerate().skip(lowest).rev() {
            match scene.step(&mut self.game, &mut self.cx) {
                Transition::Stay => {}
                transition => deferred.push((index, transition)),
            }
        }
        // The game's own change to the top must not hit a scene that was pushed in this very step.
        let is_contested = !deferred.is_empty() && matches!(global, Transition::Pop);
        for (asker, transition) in deferred {
            self.change_for(asker, transition);
        }
        if !is_contested {
            self.change(global);
        }
        let point = |texel| (self.cx.screen_view().to_pixels(texel) / self.cx.window.density).to_array().into();
        self.gui.field_cursor =
            self.cx.input.text_cursor.map(|at| egui::Rect { min: point(at.min), max: point(at.max) });
        self.cx.input.end_step();
        self.cx.notice.1.tick();
        self.cx.step += 1;
    }

    /// Changes the stack now. For use between steps.
    pub fn change(&mut self, transition: Transition<G>) {
        self.change_for(self.scenes.len().saturating_sub(1), transition);
    }

    fn change_for(&mut self, asker: usize, transition: Transition<G>) {
        let showed_panels = self.shows_panels();
        match transition {
            Transition::Stay => return,
            Transition::Push(scene) => self.scenes.push(scene),
            Transition::Pop if asker < self.scenes.len() => drop(self.scenes.remove(asker)),
            Transition::Pop => {}
            Transition::Replace(scene) => match self.scenes.get_mut(asker) {
                Some(place) => *place = scene,
                None => self.scenes.push(scene),
            },
            Transition::Reset(scenes) => self.scenes = scenes,
            Transition::Quit => self.is_running = false,
            Transition::Close => {
                let answer = self.game.close_requested(&mut self.cx);
                self.change(answer);
            }
        }
        self.game.scenes_changed(&self.scene_names());
        if showed_panels != self.shows_panels() {
            self.gui.restart(self.cx.window.density);
            self.frame.panels.shapes.clear();
        }
        self.gui.wake();
    }

    fn seconds(&self) -> f64 {
        self.cx.step as f64 * f64::from(STEP)
    }

    /// Runs the top scene's panels, if it has any and they have reason to change. True if they ran.
    pub fn run_panels(&mut self) -> bool {
        let time = self.seconds();
        let Some(scene) = self.scenes.last_mut().filter(|scene| scene.has_panels() && self.gui.is_due(time)) else {
            return false;
        };
        let (window, was_typing, mut transition) = (self.cx.window.clone(), self.gui.is_typing(), Transition::Stay);
        self.gui.run(&window, time, &mut self.frame.panels, |ui| {
            match scene.panels(ui, &mut self.game, &mut self.cx) {
                Transition::Stay => {}
                wanted => transition = wanted,
            }
        });
        if self.gui.is_typing() && !was_typing {
            self.cx.input.handle(&Event::FocusLost);
        }
        self.change(transition);
        true
    }

    /// Follows files that were changed on disk.
    pub fn files_changed(&mut self, files: &[PathBuf]) {
        let paths: Vec<_> = files.iter().filter_map(|file| self.cx.assets.files.path_of(file)).collect();
        let known = self.cx.assets.errors.clone();
        self.cx.assets.reload(&paths);
        self.game.files_changed(&mut self.cx, files);
        self.cx
            .assets
            .errors
            .iter()
            .filter(|(what, error)| known.get(*what) != Some(error))
            .for_each(|(_, error)| eprintln!("warning: {error}"));
        self.gui.wake();
    }

    /// Fills [`App::frame`], `blend` of the way from the last step to the next.
    /// A `fine` canvas scrolls by less than a texel.
    pub fn draw(&mut self, blend: f32, fine: bool) {
        // Letters from the system's fonts need a fine canvas, and painting is what tells which of them to prepare.
        let mut is_fine = fine || self.cx.assets.font.fallback().is_in_use;
        for _ in 0..3 {
            self.cx.assets.font.fallback().is_in_use = false;
            self.paint(blend, is_fine);
            let mut fallback = self.cx.assets.font.fallback();
            if fallback.is_in_use && !is_fine {
                is_fine = true;
            } else if !fallback.supply(&mut self.cx.assets.atlas) {
                break;
            }
        }
        let advice = self.cx.assets.font.fallback().advice();
        if let Some(advice) = advice {
            eprintln!("warning: {advice}");
            self.cx.notify(advice);
        }
    }

    fn paint(&mut self, blend: f32, fine: bool) {
        let time = (self.seconds() + f64::from((blend - 1.0) * STEP)).max(0.0) as f32;
        let (cx, frame) = (&self.cx, &mut self.frame);
        frame.begin(cx.window.size, cx.window.screen);
        (frame.time, frame.density) = (time, cx.window.density);
        if fine {
            frame.use_fine_canvas();
        }
        let with_panels = self.scenes.iter().rposition(|scene| scene.has_panels());
        for (index, scene) in self.scenes.iter().enumerate().skip(with_panels.unwrap_or(0)) {
            frame.blend = if index < self.lowest_moving { 1.0 } else { blend };
            scene.draw(&self.game, cx, frame);
        }
        frame.effects.extend(cx.effects.iter().map(|shader| EffectPass { shader: shader.clone(), strength: 1.0 }));
        self.game.draw(cx, frame);
        match with_panels {
            Some(_) => self.gui.paint(&mut frame.panels, cx.window.density),
            None => messages::draw(cx, frame),
        }
    }
}
