//! The sword, items, talking, lifting and throwing.

use super::{Intent, State};
use crate::dialogue::Talk;
use crate::items::Use;
use crate::kinds::Load;
use crate::progress::Spot;
use crate::world::{EntityId, Hit, Play, Request, Role, Side};
use action_rpg_engine::level::Properties;
use action_rpg_engine::{Direction, Rect, SmolStr, Vec2};

const SWING: f32 = 0.25;
/// How far the blade reaches from his centre.
const BLADE: f32 = 1.55;
/// The widest gap across which he talks to someone, and across which he uses something.
const TALK_GAP: f32 = 1.1;
const USE_GAP: f32 = 0.45;

impl Play<'_> {
    pub(super) fn act(&mut self, intent: &Intent) {
        let hero = &self.world.hero;
        match hero.state {
            State::Free if hero.carried.is_some() && (intent.attack || intent.talk || intent.item) => self.throw(),
            State::Free | State::Swing if intent.attack => {
                self.use_item(&self.project.config.hero.weapon, intent.direction)
            }
            State::Free | State::Swing if intent.item => self.use_item(&self.progress.chosen.clone(), intent.direction),
            State::Free if intent.talk => hero.target.into_iter().for_each(|target| self.interact(target)),
            State::Charge if self.holds_blade(intent) => {}
            State::Charge if hero.timer.is_running() => self.world.hero.state = State::Free,
            State::Charge => {
                self.pose_hero(State::Spin, "spin", 0.4);
                self.sound("spin");
            }
            State::Swing | State::Spin => self.cut(),
            _ => {}
        }
    }

    pub(super) fn holds_blade(&self, intent: &Intent) -> bool {
        let is_blade = |item: &crate::items::Item| matches!(item.action, Some(Use::Swing { .. }));
        intent.holds_attack
            || (intent.holds_item && self.project.items.get(&self.progress.chosen).is_some_and(is_blade))
    }

    fn facing(&self) -> Vec2 {
        self.world.player().look.facing.vector()
    }

    fn use_item(&mut self, id: &str, direction: Vec2) {
        let Some(item) = self.project.items.get(id).filter(|item| self.progress.count(&item.id) > 0) else { return };
        let Some(action) = &item.action else { return };
        if let Some(cost) = item.costs.as_ref().and_then(|cost| self.project.items.get(cost)) {
            if self.progress.count(&cost.id) == 0 {
                return self.sound("locked");
            }
            self.progress.give(self.project, cost, -1);
        }
        let look = &mut self.world.entities[self.world.hero_id].look;
        look.facing = Direction::of(direction).unwrap_or(look.facing);
        match action {
            Use::Swing { attack, damage } => {
                self.world.hero.blade = (attack.clone(), *damage);
                self.pose_hero(State::Swing, "attack", SWING);
                self.sound("sword");
            }
            Use::Shoot(kind) => self.pose_hero(State::Aim(kind.clone()), "bow", 0.18),
            Use::Place(kind) => {
                self.pose_hero(State::Busy, "use", 0.25);
                let (mut probe, ahead) = (self.world.player().body.clone(), self.facing());
                probe.half = Vec2::splat(0.2);
                self.world.physics.slide(&mut probe, ahead * 0.9);
                let spot = Spot { position: probe.position, floor: probe.gait.floor };
                self.spawn(kind, spot, Properties::default(), Some((ahead, Side::Hero)));
            }
            Use::Dialogue(node) => self.world.requests.push_back(Request::Talk(Talk::Node(node.clone()))),
        }
    }

    /// Lets go of the bowstring.
    pub(super) fn loose(&mut self, kind: &str) {
        self.world.hero.enter(State::Busy, 0.12);
        self.spawn(kind, self.world.hero_spot(), Properties::default(), Some((self.facing(), Side::Hero)));
    }

    /// The blade strikes all through the swing. Targets ignore a second blow so soon after the first.
    fn cut(&mut self) {
        let (hero, origin, ahead) = (&self.world.hero, self.world.hero_spot(), self.facing());
        let (attack, damage) = hero.blade.clone();
        let (area, attack, damage) = match hero.state {
            State::Spin => (
                Rect::around(origin.position, Vec2::splat(BLADE + 0.1)),
                SmolStr::new_static("spin"),
                damage.saturating_mul(2),
            ),
            _ if (0.1..0.85).contains(&hero.timer.progress()) => {
                let half = ahead.abs() * BLADE * 0.5 + ahead.perp().abs() * 0.95;
                (Rect::around(origin.position + ahead * BLADE * 0.5, half), attack, damage)
            }
            _ => return,
        };
        self.strike(Hit { origin, area, attack, damage, side: Side::Hero });
    }

    /// Finds what the talk key would act on: what he faces if there is such a thing, or else anyone near.
    pub(super) fn find_target(&mut self) {
        let (origin, own, ahead) = (self.world.hero_spot(), self.world.player().body.rect(), self.facing());
        let mut best = None;
        if self.world.hero.state == State::Free && self.world.hero.carried.is_none() {
            self.world.near(own.grown(TALK_GAP), |id, entity| {
                let area = entity.body.rect();
                let offset = origin.position.clamp(area.min, area.max) - origin.position;
                let is_faced = offset.dot(ahead) >= offset.length() * 0.6;
                let is_in_range = entity.role == Role::Person || (is_faced && own.grown(USE_GAP).touches(area));
                let is_willing =
                    is_in_range && entity.behavior.as_ref().is_some_and(|behavior| behavior.can_interact());
                // People can be talked to across a counter.
                let is_across = entity.role == Role::Person && is_faced && entity.body.gait.floor == origin.floor;
                if is_willing && (is_across || self.can_reach(origin, id)) {
                    let rank = (!is_faced, entity.body.position.distance(origin.position).to_bits(), id);
                    best = Some(best.map_or(rank, |best| rank.min(best)));
                }
            });
        }
        self.world.hero.target = best.map(|(.., id)| id);
    }

    fn interact(&mut self, target: EntityId) {
        let hero = self.world.hero_id;
        if let Some(offset) =
            self.world.entities.get(target).map(|other| other.body.position - self[hero].body.position)
        {
            let is_person = self[target].role == Role::Person;
            self[hero].look.face(if is_person { offset } else { Vec2::ZERO });
            self.with_behavior(target, |behavior, me, play| behavior.interact(me, play));
        }
    }

    /// Has him pick something up.
    pub(crate) fn lift(&mut self, load: Load) {
        self.world.hero.carried = Some(load);
        self.pose_hero(State::Lift, "lift", 0.3);
        self.sound("lift");
    }

    fn throw(&mut self) {
        if let Some(load) = self.world.hero.carried.take() {
            load.throw(self, self.facing());
            self.pose_hero(State::Busy, "throw", 0.2);
            self.sound("throw");
        }
    }

    pub(super) fn drop_load(&mut self) {
        if let Some(load) = self.world.hero.carried.take() {
            load.shatter(self, self.world.hero_spot());
        }
    }
}
