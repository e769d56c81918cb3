//! Starting, going from level to level, saving, and starting over.

use super::Session;
use crate::dialogue::Talk;
use crate::progress::{Progress, Spot};
use crate::scenes;
use crate::world::{Request, World};
use action_rpg_engine::app::{Context, Transition};
use action_rpg_engine::kinds::Severity;
use action_rpg_engine::{Error, Result, WorldClock};

impl Session {
    /// Builds the world of the current level anew, with the hero at `spot` or else at its `Link`.
    pub fn build_world(&mut self, cx: &Context, spot: Option<Spot>) {
        self.levels.current.take_changes();
        self.progress.leave_level();
        self.world = World::new(self.levels.current.source().name(), self.seed);
        self.play(&cx.assets).populate(spot);
        let node = self.project.scene(self.levels.current.level().scene()).name("dialogue");
        self.world.requests.extend((!node.is_empty()).then_some(Request::Talk(Talk::Node(node))));
    }

    /// Makes the level `name` the current one, if it can be played. One that is open for editing always can.
    pub(crate) fn switch_level(&mut self, cx: &Context, name: &str) -> Result<()> {
        let files = &cx.assets.files;
        if self.levels.find(name).is_none() {
            let document =
                action_rpg_engine::Document::open(action_rpg_engine::LevelSource::Project(name.into()), files)?;
            let problems = crate::check::quick(document.level(), &self.project, &cx.assets);
            if let Some(error) = problems.iter().find(|problem| problem.severity == Severity::Error) {
                return Err(Error::file(document.source().label(files), &error.message));
            }
            self.levels.set_current(document);
        }
        self.levels.switch_to(name, files)
    }

    /// Goes to the level `level`, arriving at the object named `name`, or else at its `Link`.
    pub fn travel(&mut self, cx: &mut Context, level: &str, name: &str) {
        if let Err(error) = self.switch_level(cx, level) {
            return self.warn(cx, &error);
        }
        let later = std::mem::take(&mut self.world.requests);
        self.build_world(cx, None);
        self.world.requests.extend(later);
        if let Some(spot) = self.world.named(name).map(|id| self.world.entities[id].spot()) {
            self.play(&cx.assets).put_hero(spot);
        }
        self.world.hero.open_iris();
        self.mark_place();
        self.save(cx);
    }

    fn mark_place(&mut self) {
        (self.progress.level, self.progress.spot) = (self.world.name.clone(), Some(self.world.hero.safe_spot));
    }

    /// Makes this the place to go on from, and saves.
    pub fn checkpoint(&mut self, cx: &mut Context) {
        self.mark_place();
        if self.save(cx) {
            cx.notify("Saved");
        }
    }

    /// Saves to the slot in use, if there is one. True if it did.
    pub fn save(&mut self, cx: &mut Context) -> bool {
        let mut progress = self.progress.clone();
        progress.leave_level();
        progress.health = progress.health.max(1);
        let saved = self.slot.map(|slot| self.saves.write(slot, &progress).map_err(|error| self.warn(cx, &error)));
        saved == Some(Ok(()))
    }

    /// Plays on from `progress`, saving to `slot` from then on.
    pub fn resume(&mut self, cx: &mut Context, progress: Progress, slot: Option<usize>) -> Transition<Self> {
        if let Err(error) = self.switch_level(cx, &progress.level) {
            self.warn(cx, &error);
            return Transition::Stay;
        }
        (self.progress, self.slot) = (progress, slot);
        self.build_world(cx, self.progress.spot);
        Transition::Reset(scenes::playing())
    }

    /// Starts a new game.
    pub fn start_new_game(&mut self, cx: &mut Context, slot: Option<usize>) -> Transition<Self> {
        self.resume(cx, Progress::new(&self.project, &self.first_level), slot)
    }

    /// Goes on from the last checkpoint after dying, healed and with all that he had.
    pub fn try_again(&mut self, cx: &mut Context) -> Transition<Self> {
        self.progress.health = self.progress.max_health;
        self.resume(cx, self.progress.clone(), self.slot)
    }

    /// Goes back to the title, as when the game was started.
    pub fn reset(&mut self, cx: &mut Context) -> Transition<Self> {
        cx.effects.clear();
        self.clock = WorldClock::default();
        self.tools =
            super::Tools { camera: action_rpg_engine::Camera::new(self.tools.camera.size), ..Default::default() };
        self.start_new_game(cx, None);
        Transition::Reset(scenes::at_title(self))
    }
}
