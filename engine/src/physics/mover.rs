use super::sweep::{Stop, sweep};
use super::{Gait, Physics, SKIN};
use crate::{Obb, Rect};
use glam::Vec2;
use rustc_hash::FxHashSet;
use std::{cmp::Reverse, collections::BinaryHeap};

const MAX_SLIDES: usize = 4;
/// How far beyond its next move a body remembers the walls.
const LOOK_AHEAD: f32 = 0.75;
/// How far to the side a walker is eased round a corner or into a door.
const EASE_REACH: f32 = 0.4;

/// A moving, axis-aligned box.
#[derive(Clone, Debug, Default)]
pub struct Body {
    /// Its centre.
    pub position: Vec2,
    /// Half its size.
    pub half: Vec2,
    /// Which walls and sensors it meets.
    pub gait: Gait,
    nearby: Nearby,
}

/// The walls round a body, kept so that most moves need no tree query.
#[derive(Clone, Debug, Default)]
struct Nearby {
    area: Rect,
    revision_and_gait: (u32, Gait),
    walls: Vec<(Rect, Obb)>,
}

impl Body {
    /// A body of `size` that walks on floor 0.
    pub fn new(position: Vec2, size: Vec2) -> Self {
        Self { position, half: size * 0.5, ..Self::default() }
    }

    /// The same body with another gait.
    pub fn with_gait(self, gait: Gait) -> Self {
        Self { gait, ..self }
    }

    /// The area it covers.
    #[inline]
    pub fn rect(&self) -> Rect {
        Rect::around(self.position, self.half)
    }

    #[inline]
    fn first_stop(&self, from: Vec2, motion: Vec2) -> Option<Stop> {
        let swept = Rect::around(from + motion * 0.5, self.half + motion.abs() * 0.5 + SKIN);
        let stops = self.nearby.walls.iter().filter(|(bounds, _)| bounds.touches(swept));
        stops.filter_map(|(_, wall)| sweep(from, self.half, motion, wall)).min_by(|a, b| a.free.total_cmp(&b.free))
    }
}

/// The way that a body took in one move.
#[derive(Clone, Copy, Debug)]
pub struct Trail {
    points: [Vec2; MAX_SLIDES + 1],
    length: usize,
    /// The normal of the first wall that it met.
    pub wall: Option<Vec2>,
}

impl Trail {
    /// The trail of a body that stays at `position`.
    #[inline]
    pub fn at(position: Vec2) -> Self {
        Self { points: [position; MAX_SLIDES + 1], length: 1, wall: None }
    }

    /// Where it began, turned and ended.
    pub fn points(&self) -> &[Vec2] {
        &self.points[..self.length]
    }
}

impl Physics {
    #[inline]
    fn look_around(&self, body: &mut Body, distance: f32) {
        let needed = body.rect().grown(distance + SKIN);
        let nearby = &mut body.nearby;
        if nearby.revision_and_gait != (self.revision, body.gait) || !nearby.area.encloses(needed) {
            (nearby.area, nearby.revision_and_gait) = (needed.grown(LOOK_AHEAD), (self.revision, body.gait));
            nearby.walls.clear();
            nearby.walls.extend(
                self.walls_in(nearby.area.grown(SKIN), body.gait).map(|wall| (wall.shape.bounds(), wall.shape)),
            );
        }
    }

    /// Moves `body` by `motion`, sliding along walls. It never passes through one, however far it goes.
    #[inline]
    pub fn slide(&self, body: &mut Body, motion: Vec2) -> Trail {
        self.look_around(body, motion.abs().element_sum());
        let mut trail = Trail::at(body.position);
        let mut left = motion;
        while trail.length <= MAX_SLIDES && left.length_squared() > 1e-12 {
            let stop = body.first_stop(body.position, left);
            body.position += left * stop.map_or(1.0, |stop| stop.free);
            trail.points[trail.length] = body.position;
            trail.length += 1;
            let Some(Stop { free, normal }) = stop else { break };
            trail.wall.get_or_insert(normal);
            left = (left * (1.0 - free)).reject_from_normalized(normal);
            if left.dot(motion) <= 0.0 {
                break;
            }
            // Rounding must not eat into the gap over a long slide along a slanted wall.
            if normal.x * normal.y != 0.0 {
                left += normal * (body.position.abs().max_element() * f32::EPSILON).min(left.length() * 0.1);
            }
        }
        trail
    }

    /// Like [`Physics::slide`], but a body that walks into the edge of a wall is eased round it.
    pub fn walk(&self, body: &mut Body, motion: Vec2) -> Trail {
        let start = body.position;
        let trail = self.slide(body, motion);
        let length = motion.length();
        if trail.wall.is_none() || (body.position - start).dot(motion) > 0.2 * length * length {
            return trail;
        }
        match self.way_round(body, motion / length) {
            Some(aside) => {
                let eased = self.slide(body, aside.clamp_length_max(length));
                Trail { wall: None, ..eased }
            }
            None => trail,
        }
    }

    /// The shortest sidestep after which the way `forward` is open.
    fn way_round(&self, body: &mut Body, forward: Vec2) -> Option<Vec2> {
        const PROBES: u8 = 16;
        const OPEN_AHEAD: f32 = 0.15;
        self.look_around(body, EASE_REACH + OPEN_AHEAD + SKIN);
        let distances = (1..=PROBES).map(|probe| (EASE_REACH + SKIN) * f32::from(probe) / f32::from(PROBES));
        distances.flat_map(|distance| [forward.perp() * distance, -forward.perp() * distance]).find(|&aside| {
            body.first_stop(body.position, aside).is_none()
                && body.first_stop(body.position + aside, forward * OPEN_AHEAD).is_none()
        })
    }

    /// Whether `body` could go straight to `target`.
    pub fn is_clear(&self, body: &Body, target: Vec2) -> bool {
        let (motion, margin) = (target - body.position, body.half.max_element() + SKIN * 2.0);
        let mut on_the_way = self.matching(|bounds| bounds.grown(margin).ray_hit(body.position, target).is_some());
        on_the_way
            .all(|(wall, _)| !wall.stops(body.gait) || sweep(body.position, body.half, motion, &wall.shape).is_none())
    }

    /// Moves `body` to the nearest spot where it overlaps no wall. False if none was found.
    pub fn free(&self, body: &mut Body) -> bool {
        const MAX_TRIES: usize = 20_000;
        let origin = body.position;
        let mut spots = vec![origin];
        let mut nearest_first = BinaryHeap::from([Reverse((0, 0))]);
        let mut seen = FxHashSet::default();
        while let Some(Reverse((_, index))) = nearest_first.pop().filter(|_| spots.len() < MAX_TRIES) {
            let spot = spots[index];
            let mut walls = self.walls_near(Rect::around(spot, body.half), body.gait).map(|wall| wall.shape);
            let Some(wall) = walls.find(|wall| wall.overlaps(spot, body.half)) else {
                body.position = spot;
                return true;
            };
            for (axis, reach) in wall.separating_axes(body.half) {
                for side in [1.0, -1.0] {
                    let outside = spot + axis * (side * (reach + SKIN) - (spot - wall.center).dot(axis));
                    if seen.insert((outside * 64.0).round().as_ivec2()) {
                        // The bits of a positive float sort as the float does.
                        nearest_first.push(Reverse((outside.distance(origin).to_bits(), spots.len())));
                        spots.push(outside);
                    }
                }
            }
        }
        false
    }
}
