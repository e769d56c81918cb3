//! The hero: what he is doing, and how he goes from one thing to the next.

mod actions;
mod motion;

use crate::kinds::Load;
use crate::progress::Spot;
use crate::world::{Entity, EntityId, Look, Play, Request, Role};
use action_rpg_engine::physics::{Body, Contact, Contacts, Physics, Trail};
use action_rpg_engine::{SmolStr, Timer, Vec2, vec2};

/// The size of his collider.
pub const SIZE: Vec2 = vec2(0.8, 0.9);
/// Seconds that a portal's iris takes to close, and to open.
const IRIS: f32 = 1.0;

/// What the player wants him to do. A press stays set until a step has seen it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Intent {
    /// Where to walk, no longer than 1.
    pub direction: Vec2,
    /// The attack key was pressed.
    pub attack: bool,
    /// The attack key is held.
    pub holds_attack: bool,
    /// The talk key was pressed.
    pub talk: bool,
    /// The item key was pressed.
    pub item: bool,
    /// The item key is held.
    pub holds_item: bool,
}

/// Where a portal leads.
#[derive(Clone, Debug, PartialEq)]
pub enum Destination {
    /// To a spot in this level.
    Here(Spot),
    /// To the object with a name (the second) in another level (the first).
    Level(SmolStr, SmolStr),
}

#[derive(Clone, Debug, Default, PartialEq)]
enum State {
    #[default]
    Free,
    Swing,
    Charge,
    Spin,
    /// Standing in a pose, such as drawing the bow.
    Busy,
    Aim(SmolStr),
    Lift,
    Hurt,
    Jump(Vec2, Vec2),
    Fall,
    ShowOff(SmolStr),
    Leave(Destination),
    Arrive,
    Dead,
}

/// What the hero is doing. His body and look are those of his entity.
#[derive(Debug, Default)]
pub struct Hero {
    state: State,
    /// Runs out when the state ends, or when a spin is charged.
    timer: Timer,
    mercy: Timer,
    /// The attack and damage of the item that he swings.
    blade: (SmolStr, i32),
    carried: Option<Load>,
    contacts: Contacts,
    /// Steps that he has leant on a wall.
    leaning: u32,
    /// Where he comes back after a fall.
    pub safe_spot: Spot,
    /// What the talk key would act on.
    pub target: Option<EntityId>,
}

pub(crate) fn entity() -> Entity {
    let look = Look { foot: 0.75, has_shadow: true, ..Look::default() };
    Entity {
        kind: "Link".into(),
        name: "hero".into(),
        role: Role::Hero,
        body: Body::new(Vec2::ZERO, SIZE),
        look,
        is_heavy: true,
        ..Entity::default()
    }
}

impl Hero {
    fn enter(&mut self, state: State, seconds: f32) {
        (self.state, self.timer, self.leaning) = (state, Timer::after(seconds), 0);
    }

    /// Whether enemies go for him.
    #[inline]
    pub fn is_target(&self) -> bool {
        !matches!(self.state, State::Dead | State::Leave(_) | State::Arrive)
    }

    /// Whether he is over walls, in a jump.
    pub fn is_airborne(&self) -> bool {
        matches!(self.state, State::Jump(..))
    }

    /// Whether he is on his feet and doing as he is told.
    pub fn is_in_control(&self) -> bool {
        matches!(self.state, State::Free | State::Swing | State::Charge)
    }

    /// Whether he has died.
    pub fn is_dead(&self) -> bool {
        self.state == State::Dead
    }

    /// How far a portal's iris is closed, from 0 to 1, while he goes through one.
    pub fn iris(&self) -> Option<f32> {
        match self.state {
            State::Leave(_) => Some(self.timer.progress()),
            State::Arrive => Some(1.0 - self.timer.progress()),
            _ => None,
        }
    }

    /// Starts taking him through a portal.
    pub fn leave(&mut self, destination: Destination) {
        if self.is_target() {
            self.enter(State::Leave(destination), IRIS);
        }
    }

    /// Opens the iris on him.
    pub fn open_iris(&mut self) {
        self.enter(State::Arrive, IRIS);
    }

    /// Returns the sensors that he has entered and left by being put there.
    pub(crate) fn arrive(&mut self, physics: &Physics, body: &Body) -> Vec<Contact> {
        self.safe_spot = Spot { position: body.position, floor: body.gait.floor };
        if matches!(self.state, State::Jump(..) | State::Fall) {
            self.state = State::Free;
        }
        self.contacts.update(physics, body, &Trail::at(body.position)).to_vec()
    }

    /// Whether he is faint at this moment, as a sign that nothing can hurt him.
    pub(crate) fn is_blinking(&self, time: u32) -> bool {
        self.mercy.is_running() && !self.is_dead() && (time / 17).is_multiple_of(2)
    }

    /// The sprite over his head, and how far above his feet that stands.
    pub(crate) fn held(&self) -> Option<(&str, f32)> {
        match (&self.state, &self.carried) {
            (State::ShowOff(icon), _) => Some((icon, 1.55)),
            (State::Lift, Some(load)) => Some((&load.sprite, 1.25 * self.timer.progress())),
            (_, load) => load.as_ref().map(|load| (load.sprite.as_str(), 1.25)),
        }
    }
}

impl Play<'_> {
    fn pose_hero(&mut self, state: State, pose: &'static str, seconds: f32) {
        let (hero, now) = (self.world.hero_id, self.world.time);
        self.world.hero.enter(state, seconds);
        self[hero].look.play(pose, now);
    }

    pub(crate) fn step_hero(&mut self, intent: &mut Intent) {
        let hero = &mut self.world.hero;
        hero.mercy.tick();
        if hero.timer.tick() {
            self.end_state(intent);
        }
        if intent.talk {
            // The world may have been edited since the last step.
            self.find_target();
        }
        self.act(intent);
        self.move_hero(intent.direction);
        self.find_target();
        (intent.attack, intent.talk, intent.item) = (false, false, false);
        let (id, items) = (self.world.hero_id, &self.project.items.0);
        self[id].look.light = items
            .iter()
            .filter(|item| self.progress.count(&item.id) > 0)
            .fold(1.6, |light, item| item.light.max(light));
    }

    fn end_state(&mut self, intent: &Intent) {
        let (id, charge) = (self.world.hero_id, self.project.config.hero.charge);
        match std::mem::take(&mut self.world.hero.state) {
            State::Swing if self.holds_blade(intent) => self.world.hero.enter(State::Charge, charge),
            State::Charge => {
                self.world.hero.state = State::Charge;
                self[id].look.flash = Timer::after(0.08);
                self.effect("fx/sparkle", id);
                self.sound("charge");
            }
            State::Aim(kind) => self.loose(&kind),
            State::Jump(_, landing) => {
                self.put_hero_down(landing);
                self.effect_at("fx/dust", Spot { position: landing + vec2(0.0, 0.6), ..self.world.hero_spot() });
            }
            State::Fall => {
                self.put_hero(self.world.hero.safe_spot);
                self.world.hero.mercy = Timer::default();
                self.hurt_hero(1, Vec2::ZERO);
            }
            State::Leave(Destination::Here(spot)) => {
                self.put_hero(spot);
                self.world.hero.open_iris();
            }
            State::Leave(Destination::Level(level, name)) => {
                self.world.requests.push_back(Request::Travel(level, name));
                self.world.hero.open_iris();
            }
            State::Dead => {
                self.world.hero.state = State::Dead;
                self.world.requests.push_back(Request::GameOver);
            }
            _ => {}
        }
    }

    /// Takes health from the hero and throws him along `away`, unless he is safe just now. No damage does nothing at all.
    pub fn hurt_hero(&mut self, damage: i32, away: Vec2) {
        const KNOCKBACK: f32 = 11.0;
        let (id, hero) = (self.world.hero_id, &mut self.world.hero);
        let is_safe = !hero.is_target()
            || hero.mercy.is_running()
            || matches!(hero.state, State::Jump(..) | State::Fall | State::ShowOff(_));
        if damage <= 0 || is_safe {
            return;
        }
        hero.mercy = Timer::after(self.project.config.hero.mercy);
        self.drop_load();
        self.progress.health = (self.progress.health - damage).max(0);
        (self[id].knock, self[id].wish, self[id].look.flash) = (away * KNOCKBACK, Vec2::ZERO, Timer::after(0.1));
        self.world.lens.shake(0.25);
        self.hit_stop(0.05);
        let is_alive = self.progress.health > 0;
        self.sound(if is_alive { "hurt" } else { "die" });
        if is_alive { self.pose_hero(State::Hurt, "hurt", 0.25) } else { self.pose_hero(State::Dead, "die", 1.8) }
    }

    /// Stops his walk and his sword, as a dialogue begins.
    pub(crate) fn halt_hero(&mut self) {
        let (id, now) = (self.world.hero_id, self.world.time);
        (self.world.hero.target, self[id].wish) = (None, Vec2::ZERO);
        if matches!(self.world.hero.state, State::Free | State::Swing | State::Charge | State::Spin) {
            self.world.hero.state = State::Free;
            let pose = if self.world.hero.carried.is_some() { "hold" } else { "idle" };
            self[id].look.keep(pose, now);
        }
    }

    /// Has him lower what he holds up.
    pub(crate) fn relax_hero(&mut self) {
        if matches!(self.world.hero.state, State::ShowOff(_)) {
            self.world.hero.state = State::Free;
            self.halt_hero();
        }
    }

    /// Has him hold up the sprite `icon`, until the next message closes.
    pub fn show_off(&mut self, icon: &str) {
        self.sound("item");
        if self.world.hero.is_in_control() && self.world.hero.carried.is_none() {
            self.pose_hero(State::ShowOff(icon.into()), "cheer", 0.5);
        }
    }
}
