use super::{EntityId, Play, owner};
use crate::progress::Spot;
use action_rpg_engine::physics::{Gait, Height};
use action_rpg_engine::{Rect, SmolStr, Timer, Vec2};

/// Who deals a blow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// It lands on everything but the hero.
    Hero,
    /// It lands on the hero alone.
    Enemy,
    /// It lands on all.
    Nobody,
}

/// A blow, which lands at the end of the step on all that is in its area and not behind a wall.
#[derive(Clone, Debug)]
pub struct Hit {
    /// Where it comes from. Targets are thrown away from there.
    pub origin: Spot,
    /// What it covers.
    pub area: Rect,
    /// The name that targets list in `vulnerable`.
    pub attack: SmolStr,
    /// Health that it takes.
    pub damage: i32,
    /// Who deals it.
    pub side: Side,
}

impl Hit {
    /// The unit vector from its origin to `position`.
    pub fn away(&self, position: Vec2) -> Vec2 {
        (position - self.origin.position).normalize_or(Vec2::Y)
    }
}

/// The attacks that affect something: names between spaces or commas, or `any`.
#[derive(Clone, Debug, Default)]
pub struct Vulnerability(pub SmolStr);

impl Vulnerability {
    /// The names in it.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.split([' ', ',']).filter(|name| !name.is_empty())
    }

    /// Whether `hit` affects it. A spin counts as a sword too.
    pub fn to(&self, hit: &Hit) -> bool {
        let is = |name: &str, other: &str| name.eq_ignore_ascii_case(other);
        self.names().any(|name| is(name, "any") || is(name, &hit.attack) || (is(name, "sword") && hit.attack == "spin"))
    }
}

impl Play<'_> {
    /// Deals a blow.
    pub fn strike(&mut self, hit: Hit) {
        self.world.hits.push(hit);
    }

    /// Holds the world still for a moment, to give a blow weight.
    pub fn hit_stop(&mut self, seconds: f32) {
        self.world.hit_stop = Timer::after(seconds);
    }

    /// Whether no wall but its own stands between `from` and the nearest point of an entity.
    pub fn can_reach(&self, from: Spot, id: EntityId) -> bool {
        let area = self[id].body.rect();
        let (target, gait) =
            (from.position.clamp(area.min, area.max), Gait { floor: from.floor, stopped_by: Height::Full });
        let is_in_the_way = |wall: action_rpg_engine::physics::RayHit| {
            // What is set into a wall, or stands against one, is still within reach.
            owner(wall.owner) != id && (1.0 - wall.along) * from.position.distance(target) > 0.05 && wall.along > 0.0
        };
        self[id].body.gait.floor == from.floor
            && !self.world.physics.cast_ray(from.position, target, gait).is_some_and(is_in_the_way)
    }

    pub(super) fn land_hits(&mut self) {
        let (mut hits, mut targets) = (std::mem::take(&mut self.world.hits), std::mem::take(&mut self.world.scratch));
        for hit in hits.drain(..) {
            let hero = self.world.hero_id;
            if hit.side != Side::Hero && hit.area.touches(self[hero].body.rect()) && self.can_reach(hit.origin, hero) {
                self.hurt_hero(hit.damage, hit.away(self[hero].body.position));
            }
            if hit.side != Side::Enemy {
                self.world.near(hit.area, |id, entity| targets.extend(entity.behavior.is_some().then_some(id)));
                targets.retain(|&id| self.can_reach(hit.origin, id));
                targets.sort_unstable();
                targets
                    .drain(..)
                    .for_each(|id| self.with_behavior(id, |behavior, me, play| behavior.hit(me, play, &hit)));
            }
        }
        hits.append(&mut self.world.hits);
        (self.world.hits, self.world.scratch) = (hits, targets);
    }
}
