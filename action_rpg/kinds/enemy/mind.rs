use super::attack::{Attack, blow};
use super::{Movement, Traits};
use crate::world::{Behavior, EntityId, Hit, Play};
use action_rpg_engine::level::Properties;
use action_rpg_engine::nav::{FlowField, Steering};
use action_rpg_engine::{Direction, STEP, SmolStr, Timer, Vec2};

/// A sleeper wakes at once when the hero is this near.
const WAKING_DISTANCE: f32 = 5.0;
const ARRIVED: f32 = 0.1;
const KNOCKBACK: f32 = 12.0;

#[derive(Clone, Copy, Debug, PartialEq)]
enum State {
    Patrol,
    Sleep,
    Chase,
    Windup,
    Attack,
    Stunned,
}

pub(super) struct Enemy {
    traits: Traits,
    state: State,
    health: i32,
    /// Runs out when the state ends. On patrol, it gives up on a point that it cannot get to.
    timer: Timer,
    /// Until it may attack again or, out of a fight, take notice again.
    rest: Timer,
    until_nap: Timer,
    /// One swing must not hurt it twice.
    guard: Timer,
    alarm: Timer,
    field: usize,
    post: usize,
    route: Option<Vec<Vec2>>,
    aim: Vec2,
    attacks_made: usize,
    /// Its own beat, so that a flock does not hop or weave in unison.
    beat: u32,
    pose: &'static str,
}

impl Enemy {
    pub fn new(traits: Traits, me: EntityId, play: &mut Play) -> Self {
        let (body, fields) = (&play.world.entities[me].body, &mut play.world.fields);
        let field = fields
            .iter()
            .position(|(walker, _)| (walker.half, walker.gait) == (body.half, body.gait))
            .unwrap_or_else(|| {
                fields.push((body.clone(), FlowField::default()));
                fields.len() - 1
            });
        let (until_nap, beat) = (Timer::after(play.world.rng.between(1.0, 10.0)), play.world.rng.0.u32(0..1000));
        let (timer, rest, alarm, aim, route) = Default::default();
        // A second phase must not be struck by the blow that ended the first.
        let guard = if play[me].source.is_none() { Timer::after(0.5) } else { Timer::default() };
        let health = traits.health;
        let mut enemy = Self {
            traits,
            state: State::Patrol,
            health,
            timer,
            rest,
            until_nap,
            guard,
            alarm,
            field,
            post: 0,
            route,
            aim,
            attacks_made: 0,
            beat,
            pose: "",
        };
        enemy.pose(me, play, "idle", false);
        enemy
    }

    #[inline(always)]
    fn pose(&mut self, me: EntityId, play: &mut Play, pose: &'static str, once: bool) {
        if once || self.pose != pose {
            self.change_pose(me, play, pose, once);
        }
    }

    fn change_pose(&mut self, me: EntityId, play: &mut Play, pose: &'static str, once: bool) {
        let (look, prefix) = (&mut play.world.entities[me].look, &self.traits.poses);
        self.pose = pose;
        look.pose =
            if prefix.is_empty() { SmolStr::new_static(pose) } else { prefix.chars().chain(pose.chars()).collect() };
        (look.since, look.plays_once) = (play.world.time, once);
    }

    fn enter(&mut self, state: State, seconds: f32) {
        (self.state, self.timer, self.route) = (state, Timer::after(seconds), None);
    }

    fn attack(&self) -> Attack {
        self.traits.attacks[self.attacks_made % 2]
    }

    fn notice(&mut self, me: EntityId, play: &mut Play) {
        self.enter(State::Chase, 0.0);
        let view = play.project.config.view.max_element() as f32 / play.assets.texels_per_unit;
        let may_be_seen = (play[me].body.position - play.world.player().body.position).abs().max_element() < view;
        if may_be_seen && play.can_reach(play[me].spot(), play.world.hero_id) {
            self.alarm = Timer::after(0.6);
            play.sound("alert");
        }
    }

    fn nap(&mut self, play: &mut Play) {
        self.enter(if self.traits.sleeps { State::Sleep } else { State::Patrol }, play.world.rng.between(1.0, 5.0));
        self.until_nap = Timer::after(play.world.rng.between(1.0, 10.0));
    }

    fn patrol(&mut self, me: EntityId, play: &mut Play, has_timed_out: bool) -> Vec2 {
        self.until_nap.tick();
        let (world, goal) = (&mut *play.world, self.traits.posts[self.post]);
        let body = &world.entities[me].body;
        if self.route.is_none() && body.position.distance(goal) > ARRIVED * 2.0 {
            let Some(left) = world.route_budget.checked_sub(1) else { return Vec2::ZERO };
            let points = world.navigation.route(&world.physics, body, goal).points;
            (world.route_budget, self.route) = (left, Some(points.into_iter().rev().collect()));
            self.timer = Timer::after(1.0);
        }
        let route = self.route.get_or_insert_default();
        if route.pop_if(|next| next.distance(body.position) < ARRIVED.max(self.traits.patrol_speed * STEP)).is_some()
            || !self.timer.is_running()
        {
            let leg = route.last().map_or(0.0, |next| next.distance(body.position));
            self.timer = Timer::after(1.0 + 1.5 * leg / self.traits.patrol_speed.max(0.1));
        }
        match route.last() {
            Some(_) if has_timed_out && body.position.distance(goal) > 1.5 => self.route = None,
            Some(&next) if !has_timed_out => {
                return (next - body.position).normalize_or_zero() * self.traits.patrol_speed;
            }
            _ if self.traits.posts.len() == 1 && (self.until_nap.is_running() || !self.traits.sleeps) => route.clear(),
            _ => {
                (self.post, self.route) = ((self.post + 1) % self.traits.posts.len(), None);
                if !self.until_nap.is_running() {
                    self.nap(play);
                }
            }
        }
        Vec2::ZERO
    }

    fn chase(&mut self, me: EntityId, play: &mut Play, to_hero: Vec2, distance: f32) -> Vec2 {
        let (traits, spot) = (&self.traits, play[me].spot());
        let is_in_range = distance < traits.range;
        let is_ready = is_in_range && self.attack() != Attack::Touch && !self.rest.is_running();
        if is_ready && play.can_reach(spot, play.world.hero_id) {
            self.aim = to_hero.normalize_or(Vec2::Y);
            play[me].look.facing = Direction::of(to_hero).unwrap_or_default();
            self.enter(State::Windup, traits.windup);
            self.pose(me, play, "windup", true);
            play.sound("windup");
            return Vec2::ZERO;
        }
        let Steering::Toward(way) = play.world.fields[self.field].1.steer(spot.position) else {
            if !is_in_range || self.attack() == Attack::Touch || !play.can_reach(spot, play.world.hero_id) {
                self.rest = Timer::after(2.0);
                self.nap(play);
            }
            return Vec2::ZERO;
        };
        let beat = play.world.time.wrapping_add(self.beat);
        traits.speed
            * match traits.movement {
                Movement::Chase => way,
                Movement::Kite if distance < traits.range * 0.55 => -to_hero.normalize_or_zero(),
                Movement::Kite if is_in_range && !is_ready => Vec2::ZERO,
                Movement::Kite => way,
                Movement::Hop => way * if beat % 70 < 35 { 2.0 } else { 0.0 },
                Movement::Fly => {
                    (way + way.perp() * (((beat % 120) as f32 - 60.0).abs() / 30.0 - 1.0)).normalize_or_zero()
                }
                Movement::Still => Vec2::ZERO,
            }
    }

    fn die(&mut self, me: EntityId, play: &mut Play) {
        play.remove(me);
        play.effect(if self.traits.is_boss { "fx/explosion" } else { "fx/poof" }, me);
        play.sound(if self.traits.is_boss { "explosion" } else { "enemy_die" });
        let own = Properties(vec![("once".into(), self.traits.is_once.into())]);
        if let Some(next) = play.spawn(&self.traits.becomes, play[me].spot(), own, None) {
            // The story knows both phases as one enemy.
            (play[next].source, play[next].name, play[next].wiring) =
                (play[me].source, play[me].name.clone(), play[me].wiring.take());
            play[next].look.flash = Timer::after(0.4);
            play.world.lens.shake(1.0);
            play.hit_stop(0.4);
            return play.world.replace_placed(next);
        }
        play.drop_loot(&self.traits.drops, play[me].spot());
        play.activate(me);
        if self.traits.is_once {
            play.remember(me, true);
        }
    }
}

impl Behavior for Enemy {
    fn is_active(&self) -> bool {
        true
    }

    fn step(&mut self, me: EntityId, play: &mut Play) {
        let has_timed_out = self.timer.tick();
        self.rest.tick();
        self.guard.tick();
        self.alarm.tick();
        let (own, hero) = (&play[me].body, &play.world.player().body);
        let to_hero = hero.position - own.position;
        let is_there = play.world.hero.is_target() && hero.gait.floor == own.gait.floor;
        let distance = if is_there { to_hero.length() } else { f32::INFINITY };
        if is_there && self.state != State::Stunned && own.rect().touches(hero.rect()) {
            play.strike(blow(&self.traits, play[me].spot(), play[me].body.rect()));
        }
        let (sight, is_alert) = (self.traits.sight, !self.rest.is_running());
        let mut wish = Vec2::ZERO;
        match self.state {
            State::Patrol if is_alert && distance < sight => self.notice(me, play),
            State::Patrol => wish = self.patrol(me, play, has_timed_out),
            State::Sleep if is_alert && distance < sight.min(WAKING_DISTANCE) => self.notice(me, play),
            State::Sleep if has_timed_out => self.enter(State::Patrol, 1.0),
            State::Chase if distance > sight * 2.0 => self.enter(State::Patrol, 1.0),
            State::Chase => wish = self.chase(me, play, to_hero, distance),
            State::Windup if has_timed_out => {
                self.enter(State::Attack, self.attack().duration());
                self.pose(me, play, "attack", true);
                self.attack().begin(&self.traits, me, play, self.aim);
            }
            State::Attack if has_timed_out => {
                (self.attacks_made, self.rest) = (self.attacks_made + 1, Timer::after(self.traits.cooldown));
                self.enter(State::Chase, 0.0);
            }
            State::Attack => wish = self.attack().sustain(&self.traits, me, play, self.aim, self.timer.progress()),
            State::Stunned if has_timed_out => self.enter(State::Chase, 0.0),
            State::Sleep | State::Windup | State::Stunned => {}
        }
        self.show(me, play, wish, to_hero);
    }

    fn hit(&mut self, me: EntityId, play: &mut Play, hit: &Hit) {
        if self.guard.is_running() {
            return;
        }
        self.guard = Timer::after(if hit.attack == "spin" { 0.42 } else { 0.24 });
        play.effect("fx/spark", me);
        if !self.traits.vulnerable.to(hit) {
            return play.sound("locked");
        }
        self.health -= hit.damage;
        play.sound("hit");
        play.hit_stop(0.04);
        play[me].look.flash = Timer::after(0.12);
        if self.health <= 0 {
            self.die(me, play);
        } else if !self.traits.is_boss {
            play[me].knock = hit.away(play[me].body.position) * KNOCKBACK;
            self.enter(State::Stunned, 0.35);
            self.pose(me, play, "hurt", true);
        }
    }

    fn boss_health(&self) -> Option<f32> {
        (self.traits.is_boss && self.is_fighting()).then(|| self.health as f32 / self.traits.health as f32)
    }

    fn route(&self) -> Option<&[Vec2]> {
        (self.state != State::Chase).then(|| self.route.as_deref().unwrap_or_default())
    }
}

impl Enemy {
    fn is_fighting(&self) -> bool {
        !matches!(self.state, State::Patrol | State::Sleep)
    }

    fn show(&mut self, me: EntityId, play: &mut Play, wish: Vec2, to_hero: Vec2) {
        match self.state {
            State::Sleep => self.pose(me, play, "sleep", false),
            State::Patrol | State::Chase => {
                self.pose(me, play, if wish == Vec2::ZERO { "idle" } else { "walk" }, false);
                play[me].look.face(
                    if self.state == State::Chase && (wish == Vec2::ZERO || self.traits.movement == Movement::Kite) {
                        to_hero
                    } else {
                        wish
                    },
                );
            }
            _ => {}
        }
        if self.is_fighting() && !self.traits.music.is_empty() {
            play.world.fight_music.clone_from(&self.traits.music);
        }
        let entity = &mut play[me];
        entity.wish = wish;
        entity.look.emote =
            if self.state == State::Sleep { Some("fx/sleep") } else { self.alarm.is_running().then_some("fx/alert") };
    }
}
