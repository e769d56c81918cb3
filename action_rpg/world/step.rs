use super::{Ambience, Behavior, EntityId, Play, World};
use crate::hero::Intent;
use crate::progress::Spot;
use action_rpg_engine::physics::{Contact, Height, Member};
use action_rpg_engine::{Rect, STEP, Vec2};

/// Routes planned in one step. Others wait, so that a level full of patrols starts smoothly.
const ROUTES_PER_STEP: u32 = 4;
/// Flow fields worked on in one step. With more sizes of chaser than this, they take turns.
const FIELDS_PER_STEP: usize = 8;
/// How fast knockback fades, in units a second squared.
const KNOCK_FRICTION: f32 = 45.0;

impl Play<'_> {
    /// Lets 1/100 s pass, with the hero doing as `intent` says. Presses that he has acted on are cleared.
    pub fn step(&mut self, intent: &mut Intent) {
        self.progress.steps += 1;
        self.remember_positions();
        if self.world.hit_stop.is_running() {
            self.world.hit_stop.tick();
            return;
        }
        self.world.route_budget = ROUTES_PER_STEP;
        self.world.fight_music = Default::default();
        self.step_hero(intent);
        self.world.update_fields();
        // Entities made in this step take their first one in the next.
        for index in 0..self.world.active.len() {
            self.with_behavior(self.world.active[index], |behavior, me, play| behavior.step(me, play));
        }
        self.world.move_crowd();
        self.land_hits();
        self.finish_step();
    }

    /// Begins a step: what is drawn moves on from where things are now.
    pub fn remember_positions(&mut self) {
        let World { entities, active, hero_id, .. } = &mut *self.world;
        for &id in active.iter().chain([&*hero_id]) {
            let entity = &mut entities[id];
            entity.previous = entity.body.position;
            entity.look.flash.tick();
        }
        self.world.lens.begin_step();
    }

    /// Ends a step: time moves on, and all that follows from flags and positions is brought up to date.
    pub fn finish_step(&mut self) {
        self.world.time += 1;
        self.test_conditions();
        self.tidy_up();
        self.update_ambience();
    }

    /// Calls `act` with the behaviour of `id`, if that entity is there and has one.
    #[inline]
    pub fn with_behavior(&mut self, id: EntityId, act: impl FnOnce(&mut dyn Behavior, EntityId, &mut Play)) {
        let entity = self.world.entities.get_mut(id).filter(|entity| !entity.is_gone);
        if let Some(mut behavior) = entity.and_then(|entity| entity.behavior.take()) {
            act(behavior.as_mut(), id, self);
            self[id].behavior = Some(behavior);
        }
    }

    /// Steps only what has no say in the game, such as sparks, and what answers to flags, such as doors.
    pub fn step_things(&mut self) {
        for index in 0..self.world.active.len() {
            let id = self.world.active[index];
            if self[id].behavior.as_ref().is_some_and(|behavior| behavior.runs_in_cutscenes()) {
                self.with_behavior(id, |behavior, me, play| behavior.step(me, play));
            }
        }
    }

    /// Drops what is gone, and gets everyone out of walls that have just appeared.
    pub(crate) fn tidy_up(&mut self) {
        let world = &mut *self.world;
        if !world.gone.is_empty() {
            for id in world.gone.drain(..) {
                let entity = world.entities.remove(id);
                entity.and_then(|entity| world.portals.get_mut(&entity.name)).map(|portals| portals.remove(&id));
            }
            for list in [&mut world.active, &mut world.walkers, &mut world.clippers] {
                list.retain(|&id| world.entities.contains_key(id));
            }
        }
        world.navigation.follow(&mut world.physics);
        if std::mem::take(&mut world.has_new_walls) {
            let hero = (!world.hero.is_airborne()).then_some(world.hero_id);
            for index in 0..=world.walkers.len() {
                let Some(id) = world.walkers.get(index).copied().or(hero) else { continue };
                if !world.physics.is_free(&world.entities[id].body) {
                    world.physics.free(&mut world.entities[id].body);
                    world.moved(id);
                }
            }
        }
    }

    pub(crate) fn update_ambience(&mut self) {
        let (scene, hero) = (self.project.scene(self.level.scene()), self.world.hero_spot());
        let mut ambience = Ambience {
            darkness: scene.number("darkness"),
            music: scene.name("music"),
            effect: scene.name("effect"),
            ..Ambience::default()
        };
        let mut areas = std::mem::take(&mut self.world.scratch);
        self.world.near(Rect::between(hero.position, hero.position), |id, _| areas.push(id));
        // The smallest area has the last word.
        areas.sort_unstable_by_key(|&id| (std::cmp::Reverse(self[id].body.half.element_product().to_bits()), id));
        for entity in areas.drain(..).map(|id| &self.world.entities[id]) {
            entity.behavior.iter().for_each(|behavior| behavior.surround(entity, hero, &mut ambience));
        }
        self.world.scratch = areas;
        let view = self.project.config.view.as_vec2() / self.assets.texels_per_unit;
        self.world.lens.follow(hero.position, &ambience, view);
        self.world.ambience = ambience;
    }

    /// Puts the hero at the free spot nearest to `spot`. Portals there stay inert until he has left them.
    pub fn put_hero(&mut self, spot: Spot) {
        self.tidy_up();
        self.teleport(self.world.hero_id, spot);
        let World { hero, physics, entities, hero_id, .. } = &mut *self.world;
        for contact in hero.arrive(physics, &entities[*hero_id].body) {
            if let Contact::Begin(sensor) = contact {
                self.with_behavior(super::owner(sensor), |behavior, me, play| behavior.arrive(me, play));
            }
        }
        self.world.lens.title.1 = Default::default();
        self.update_ambience();
        self.world.lens.cut();
    }

    /// Puts an entity at `spot` at once: one that walks, at the nearest free spot; another, with its walls.
    pub fn teleport(&mut self, id: EntityId, spot: Spot) {
        let is_walker = id == self.world.hero_id || self[id].role == super::Role::Enemy;
        let height = self[id]
            .colliders
            .first()
            .and_then(|&collider| self.world.physics.get(collider))
            .map(|collider| collider.height);
        let entity = &mut self.world.entities[id];
        (entity.body.position, entity.body.gait.floor, entity.knock, entity.wish) =
            (spot.position, spot.floor, Vec2::ZERO, Vec2::ZERO);
        if is_walker {
            // Nobody is put down in a hole.
            let own = entity.body.gait.stopped_by;
            entity.body.gait.stopped_by = if own == Height::Full { own } else { Height::Hazard };
            self.world.physics.free(&mut entity.body);
            entity.body.gait.stopped_by = own;
        }
        entity.previous = entity.body.position;
        if let Some(height) = height {
            self.clear_colliders(id);
            self.add_collider(id, self[id].body.rect().into(), height);
        }
        self.world.moved(id);
    }
}

impl World {
    fn update_fields(&mut self) {
        let target = self.player().body.position;
        let (count, first) = (self.fields.len(), self.time as usize * FIELDS_PER_STEP);
        self.fields.iter_mut().for_each(|(_, field)| field.aim(target));
        for turn in first..first + FIELDS_PER_STEP.min(count) {
            let (walker, field) = &mut self.fields[turn % count];
            field.update(&mut self.navigation, &self.physics, walker, target);
        }
    }

    /// Moves the enemies by their wishes, apart from each other and from the hero. Walls come last, so they always hold.
    fn move_crowd(&mut self) {
        self.crowd.members.clear();
        for &id in self.walkers.iter().chain([&self.hero_id]) {
            let entity = &self.entities[id];
            let floor = entity.body.gait.floor * 2 + i32::from(entity.body.gait.stopped_by == Height::Full);
            let motion = if id == self.hero_id { Vec2::ZERO } else { entity.wish * STEP };
            self.crowd.members.push(Member {
                position: entity.body.position,
                radius: entity.body.half.x,
                motion,
                floor,
            });
        }
        self.crowd.resolve();
        for (&id, member) in self.walkers.iter().zip(&self.crowd.members) {
            let entity = &mut self.entities[id];
            let motion = member.motion + entity.take_knock();
            if motion != Vec2::ZERO && !entity.is_gone {
                self.physics.slide(&mut entity.body, motion);
                self.index.set(super::slot_of(id), entity.body.rect());
            }
        }
    }
}

impl super::Entity {
    /// How far knockback carries it in this step.
    #[inline]
    pub(crate) fn take_knock(&mut self) -> Vec2 {
        if self.knock != Vec2::ZERO {
            self.knock = self.knock.move_towards(Vec2::ZERO, KNOCK_FRICTION * STEP);
        }
        self.knock * STEP
    }

    /// Where it stands.
    pub fn spot(&self) -> Spot {
        Spot { position: self.body.position, floor: self.body.gait.floor }
    }
}
