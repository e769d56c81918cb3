//! Walking, leaning on things, jumping and falling.

use super::State;
use crate::progress::Spot;
use crate::world::{Play, World, owner};
use action_rpg_engine::level::MAX_COORDINATE;
use action_rpg_engine::physics::{Contact, Gait, Height, Trail};
use action_rpg_engine::{Direction, Rect, STEP, Vec2, steps, vec2};

/// Units a second squared, both to start and to stop.
const ACCELERATION: f32 = 100.0;
const LEAN_BEFORE_PUSH: u32 = steps(0.22);
const FOOTFALL: u32 = steps(0.3);

impl Play<'_> {
    pub(super) fn move_hero(&mut self, direction: Vec2) {
        let World { hero, hero_id, entities, physics, ambience, .. } = &mut *self.world;
        let (id, entity) = (*hero_id, &mut entities[*hero_id]);
        if let State::Jump(from, to) = hero.state {
            let along = hero.timer.progress();
            (entity.body.position, entity.look.height) = (from.lerp(to, along), 3.0 * along * (1.0 - along));
            return self.world.moved(id);
        }
        let pace = match hero.state {
            State::Free | State::Swing => 1.0,
            State::Charge => 0.55,
            _ => 0.0,
        };
        let speed = self.project.config.hero.speed * pace * if ambience.is_wet { 0.6 } else { 1.0 };
        entity.wish = if hero.is_target() {
            entity.wish.move_towards(direction * speed, ACCELERATION * STEP)
        } else {
            Vec2::ZERO
        };
        entity.look.height = 0.0;
        if let Some(floor) = ambience.floor.filter(|&floor| floor != entity.body.gait.floor) {
            entity.body.gait.floor = floor;
            physics.free(&mut entity.body);
        }
        let knock = entity.take_knock();
        let is_eased = knock == Vec2::ZERO && direction.abs().min_element() < 0.3;
        let motion = entity.wish * STEP + knock;
        let trail =
            if is_eased { physics.walk(&mut entity.body, motion) } else { physics.slide(&mut entity.body, motion) };
        entity.body.position = entity.body.position.clamp(Vec2::splat(-MAX_COORDINATE), Vec2::splat(MAX_COORDINATE));
        self.world.moved(id);
        self.touch_sensors(&trail);
        self.lean(direction, trail.wall);
        self.mind_the_ground();
        self.show_walking(direction);
    }

    fn touch_sensors(&mut self, trail: &Trail) {
        let mut contacts = std::mem::take(&mut self.world.hero.contacts);
        let events = contacts.update(&self.world.physics, &self.world.player().body, trail).to_vec();
        self.world.hero.contacts = contacts;
        for event in events.into_iter().filter(|_| self.progress.health > 0).collect::<Vec<_>>() {
            let (Contact::Begin(sensor) | Contact::End(sensor)) = event;
            self.with_behavior(owner(sensor), |behavior, me, play| {
                behavior.touch(me, play, matches!(event, Contact::Begin(_)))
            });
        }
    }

    fn lean(&mut self, direction: Vec2, wall: Option<Vec2>) {
        let hero = &mut self.world.hero;
        let way = wall
            .filter(|wall| hero.state == State::Free && wall.dot(direction) < -0.6)
            .and_then(|wall| Direction::of(-wall));
        hero.leaning = if way.is_some() { hero.leaning + 1 } else { 0 };
        let Some(way) = way.filter(|_| hero.leaning.is_multiple_of(LEAN_BEFORE_PUSH)) else { return };
        let body = &self.world.player().body;
        let ahead = body.position + way.vector() * (body.half + 0.05);
        let walls = self.world.physics.walls_near(Rect::around(ahead, Vec2::splat(0.02)), body.gait);
        for id in walls.map(|wall| owner(wall.owner)).collect::<Vec<_>>() {
            self.with_behavior(id, |behavior, me, play| behavior.push(me, play, way));
        }
    }

    /// He falls once his centre is over a hole, and remembers where he last stood well clear of one.
    fn mind_the_ground(&mut self) {
        let (spot, physics) = (self.world.hero_spot(), &self.world.physics);
        let is_hole_within = |reach: f32| {
            let half = Vec2::splat(reach);
            let mut walls = physics
                .walls_near(Rect::around(spot.position, half), Gait { floor: spot.floor, stopped_by: Height::Hazard });
            walls.any(|wall| wall.height == Height::Hazard && wall.shape.overlaps(spot.position, half))
        };
        if !self.world.hero.is_target() || matches!(self.world.hero.state, State::Fall | State::Jump(..)) {
        } else if !is_hole_within(0.6) {
            self.world.hero.safe_spot = spot;
        } else if is_hole_within(0.001) {
            let id = self.world.hero_id;
            (self[id].knock, self[id].wish) = (self[id].wish * 1.5, Vec2::ZERO);
            self.drop_load();
            self.pose_hero(State::Fall, "fall", 0.8);
            self.sound("fall");
        }
    }

    fn show_walking(&mut self, direction: Vec2) {
        let World { hero, hero_id, entities, time, ambience, .. } = &mut *self.world;
        let (look, is_walking) = (&mut entities[*hero_id].look, direction != Vec2::ZERO);
        look.has_shadow = hero.state != State::Fall;
        let pose = match (&hero.state, hero.carried.is_some(), is_walking) {
            (State::Charge, _, true) => "creep",
            (State::Charge, _, false) => "charge",
            (State::Free, true, true) => "carry",
            (State::Free, true, false) | (State::Leave(_) | State::Arrive, true, _) => "hold",
            (State::Free, false, true) if hero.leaning >= LEAN_BEFORE_PUSH / 2 => "push",
            (State::Free, false, true) => "walk",
            (State::Free | State::Leave(_) | State::Arrive, ..) => "idle",
            _ => return,
        };
        look.keep(pose, *time);
        if hero.state == State::Free {
            look.facing = Direction::of(direction).unwrap_or(look.facing);
        }
        if is_walking && pose != "idle" && time.wrapping_sub(look.since) % FOOTFALL == FOOTFALL / 2 {
            let is_wet = ambience.is_wet;
            self.sound(if is_wet { "splash" } else { "step" });
            let feet = Spot { position: self.world.hero_spot().position + vec2(0.0, 0.65), ..self.world.hero_spot() };
            if let Some(ripple) = is_wet.then(|| self.effect_at("fx/ripple", feet)).flatten() {
                self[ripple].look.is_flat = true;
            }
        }
    }

    /// Has him jump over everything to the free spot nearest `landing`.
    pub fn jump_hero(&mut self, landing: Vec2) {
        let mut body = self.world.player().body.clone();
        let from = std::mem::replace(&mut body.position, landing);
        if self.world.physics.free(&mut body) {
            self.pose_hero(State::Jump(from, body.position), "walk", 0.3 + from.distance(body.position) * 0.06);
            self.sound("jump");
        }
    }

    pub(super) fn put_hero_down(&mut self, landing: Vec2) {
        let body = &mut self.world.entities[self.world.hero_id].body;
        body.position = landing;
        self.world.physics.free(body);
        self.sound("step");
    }
}
