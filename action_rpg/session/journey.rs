//! Starting, going from level to level, saving, and starting over.

use super::Session;
use crate::dialogue::Talk;
use crate::progress::{Progress, Spot};
use crate::scenes;
use crate::world::{Play, Request, World};
use action_rpg_engine::app::{Context, Transition};
use action_rpg_engine::kinds::Severity;
use action_rpg_engine::physics::{Gait, Height};
use action_rpg_engine::{Document, Error, LevelSource, Rect, Result, Vec2, WorldClock};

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
        if let Some(open) = self.levels.find(name) {
            return self.levels.switch_to(open.source().clone(), files);
        }
        let document = Document::open(LevelSource::Project(name.into()), files)?;
        let problems = crate::check::quick(document.level(), &self.project, &cx.assets);
        if let Some(error) = problems.iter().find(|problem| problem.severity == Severity::Error) {
            return Err(Error::file(document.source().label(files), &error.message));
        }
        self.levels.set_current(document);
        Ok(())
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

    /// Saves where he stands. If loading would shut him in there, play goes on from the last checkpoint instead.
    pub fn save_here(&mut self, cx: &mut Context) {
        if self.is_in_cutscene {
            return cx.notify("Not saved: wait until this scene is over");
        } else if self.world.hero.is_target() && !self.would_be_shut_in(cx) {
            self.mark_place();
        }
        if self.save(cx) {
            cx.notify("Saved");
        }
    }

    /// Loading resets the level's own flags, and with them the doors that he came through.
    fn would_be_shut_in(&self, cx: &Context) -> bool {
        if !self.progress.flags().iter().any(|(name, value)| name.starts_with('_') && value.number() != 0.0) {
            return false;
        }
        let (mut world, mut progress) = (World::new(&self.world.name, self.seed), self.progress.clone());
        progress.leave_level();
        let (project, level, assets) = (&self.project, self.levels.current.level(), &cx.assets);
        Play { world: &mut world, progress: &mut progress, project, level, assets }
            .populate(Some(self.world.hero.safe_spot));
        let ways_out = world
            .start
            .into_iter()
            .chain(self.progress.spot)
            .chain(world.portals.values().flatten().map(|&id| world.entities[id].spot()));
        let ways_out: Vec<_> = ways_out.filter(|spot| spot.floor == world.hero_spot().floor).collect();
        let own = &world.entities[world.hero_id].body;
        let careful = own.clone().with_gait(Gait { stopped_by: Height::Hazard, ..own.gait });
        let region = world.navigation.region(&world.physics, &careful, careful.rect()).unwrap_or_default();
        !ways_out.iter().any(|spot| region.touches(Rect::around(spot.position, Vec2::splat(0.75))))
    }

    /// Saves as play ends, if anything has been found, opened or set since the last save.
    /// Unless he is on his way just now, play goes on from the last checkpoint.
    pub(crate) fn save_gains(&mut self, cx: &mut Context) {
        if self.is_in_cutscene || !self.progress.has_more_than(&self.last_saved) {
        } else if self.hides_hud || self.world.hero.is_dead() {
            self.progress.health = self.progress.max_health;
            self.save(cx);
        } else {
            self.save_here(cx);
        }
    }

    /// Saves to the slot in use, if there is one. True if it did.
    pub fn save(&mut self, cx: &mut Context) -> bool {
        let mut progress = self.progress.clone();
        progress.leave_level();
        progress.health = progress.health.max(1);
        let saved = self.slot.map(|slot| self.saves.write(slot, &progress).map_err(|error| self.warn(cx, &error)));
        self.last_saved = progress;
        saved == Some(Ok(()))
    }

    /// Plays on from `progress`, saving to `slot` from then on.
    pub fn resume(&mut self, cx: &mut Context, progress: Progress, slot: Option<usize>) -> Transition<Self> {
        if let Err(error) = self.switch_level(cx, &progress.level) {
            self.warn(cx, &error);
            return Transition::Stay;
        }
        (self.last_saved, self.progress, self.slot) = (progress.clone(), progress, slot);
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
