use super::{Axis, Navigation, SPACING, Walkable, point_at, position_of};
use crate::Rect;
use crate::physics::{Body, Physics};
use glam::{IVec2, Vec2, ivec2};

const BLOCKED: u16 = u16::MAX;
const UNREACHED: u16 = u16::MAX - 1;
/// Points searched in one step, which bounds what a rebuild adds to it.
const WORK_PER_STEP: usize = 6000;
/// Room for detours beyond the farthest chaser, in scene units.
const DETOUR: f32 = 24.0;
const MAX_REACH: f32 = 256.0;
const WAYS: [IVec2; 8] =
    [ivec2(1, 0), ivec2(-1, 0), ivec2(0, 1), ivec2(0, -1), ivec2(1, 1), ivec2(-1, -1), ivec2(1, -1), ivec2(-1, 1)];

/// What a [`FlowField`] tells a chaser.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Steering {
    /// Go along this unit vector.
    Toward(Vec2),
    /// No way leads from there to the target.
    NoWay,
}

/// Steps to the target from each point of a square round it.
#[derive(Default)]
struct Distances {
    target: IVec2,
    radius: i32,
    walls_revision: u32,
    steps: Vec<u16>,
}

impl Distances {
    fn side(&self) -> i32 {
        self.radius * 2 + 1
    }

    /// The index of a point that lies within the blocked rim.
    #[inline]
    fn index(&self, point: IVec2) -> Option<usize> {
        let offset = point - self.target;
        (offset.abs().max_element() < self.radius)
            .then(|| ((offset.y + self.radius) * self.side() + offset.x + self.radius) as usize)
    }
}

/// The way to one target from everywhere near it, shared by all its chasers of one size and floor.
///
/// It reaches as far as they ask, and is rebuilt over several steps while the last one stays in use.
#[derive(Default)]
pub struct FlowField {
    ready: Distances,
    building: Option<Distances>,
    spare: Vec<u16>,
    queue: std::collections::VecDeque<u32>,
    target: Vec2,
    farthest_asker: Option<f32>,
}

impl FlowField {
    /// Notes where the target is, in a step that has no time for [`FlowField::update`].
    pub fn aim(&mut self, target: Vec2) {
        self.target = target;
    }

    /// Does one step's share of the rebuilding, if anyone has asked since the last call.
    pub fn update(&mut self, navigation: &mut Navigation, physics: &Physics, walker: &Body, target: Vec2) {
        self.aim(target);
        let Some(farthest) = self.farthest_asker.take() else { return };
        let radius = ((farthest + DETOUR).min(MAX_REACH) / SPACING) as i32;
        let is_stale = self.ready.target != point_at(target)
            || self.ready.walls_revision != navigation.revision()
            || self.ready.radius + 8 < radius;
        if self.building.is_none() && is_stale {
            self.spare.clear();
            let steps = std::mem::take(&mut self.spare);
            self.building =
                Some(Distances { target: point_at(target), radius, walls_revision: navigation.revision(), steps });
        }
        let Some(mut field) = self.building.take() else { return };
        let bounds = Rect::around(position_of(field.target), Vec2::splat((field.radius - 1) as f32 * SPACING));
        if field.steps.len() < field.side().pow(2) as usize {
            self.copy_rows(&mut field, &mut navigation.grid(physics, walker, bounds));
        }
        let is_copied = field.steps.len() == field.side().pow(2) as usize;
        if is_copied && self.search(&mut field) {
            self.spare = std::mem::replace(&mut self.ready, field).steps;
        } else {
            self.building = Some(field);
        }
    }

    fn copy_rows(&mut self, field: &mut Distances, grid: &mut impl Walkable) {
        let (side, first) = (field.side(), field.target - field.radius);
        let done = field.steps.len() as i32 / side;
        let until = side.min(done + 1 + WORK_PER_STEP as i32 * 8 / side);
        for y in done..until {
            for x in (0..side).step_by(64) {
                let free = grid.bits(Axis::X, first.y + y, first.x + x);
                field.steps.extend((0..(side - x).min(64)).map(|bit| BLOCKED - (free >> bit & 1) as u16));
            }
        }
        if until == side {
            self.seed(field);
        }
    }

    /// Starts from the target's point or, where that is blocked, from the nearest ring with a free one.
    fn seed(&mut self, field: &mut Distances) {
        for ring in 0..field.radius.min(16) {
            for offset in crate::cells(IVec2::splat(-ring), IVec2::splat(ring)) {
                if let Some(index) = field.index(field.target + offset).filter(|&index| field.steps[index] == UNREACHED)
                {
                    field.steps[index] = 0;
                    self.queue.push_back(index as u32);
                }
            }
            if !self.queue.is_empty() {
                return;
            }
        }
    }

    /// Goes on with the breadth-first search. True once it is complete.
    fn search(&mut self, field: &mut Distances) -> bool {
        let side = field.side() as u32;
        for _ in 0..WORK_PER_STEP {
            let Some(index) = self.queue.pop_front() else { break };
            let steps = (field.steps[index as usize] + 1).min(UNREACHED - 1);
            for next in [index - 1, index + 1, index - side, index + side] {
                if field.steps[next as usize] == UNREACHED {
                    field.steps[next as usize] = steps;
                    self.queue.push_back(next);
                }
            }
        }
        self.queue.is_empty()
    }

    /// Which way a chaser at `position` should go. Until the field reaches it, that is straight on.
    #[inline]
    pub fn steer(&mut self, position: Vec2) -> Steering {
        let offset = self.target - position;
        let distance = offset.abs().max_element();
        self.farthest_asker = Some(self.farthest_asker.map_or(distance, |farthest| farthest.max(distance)));
        let direct = Steering::Toward(offset.normalize_or_zero());
        let (field, point) = (&self.ready, point_at(position));
        let Some(index) = field.index(point).filter(|_| distance > SPACING * 1.5) else { return direct };
        let steps_at = |way: IVec2| field.steps[index.wrapping_add_signed((way.y * field.side() + way.x) as isize)];
        let here = steps_at(IVec2::ZERO);
        let toward = |way: IVec2| Steering::Toward((position_of(point + way) - position).normalize_or_zero());
        if here == BLOCKED {
            // The chaser hugs a wall: it steps back onto the grid, on its own side of that wall.
            let beside =
                WAYS.into_iter().filter(|&way| (position_of(point + way) - position).abs().max_element() <= SPACING);
            return beside
                .filter(|&way| steps_at(way) < UNREACHED)
                .min_by_key(|&way| steps_at(way))
                .map_or(direct, toward);
        } else if here == UNREACHED {
            return if self.building.is_some() { direct } else { Steering::NoWay };
        }
        let is_downhill = |way: IVec2| {
            let cuts_corner = steps_at(ivec2(way.x, 0)) == BLOCKED || steps_at(ivec2(0, way.y)) == BLOCKED;
            steps_at(way) < here && !cuts_corner
        };
        let quadrant = ivec2(if offset.x < 0.0 { -1 } else { 1 }, if offset.y < 0.0 { -1 } else { 1 });
        if is_downhill(quadrant) {
            return direct;
        }
        WAYS.into_iter().filter(|&way| is_downhill(way)).min_by_key(|&way| steps_at(way)).map_or(direct, toward)
    }

    /// The next grid point from `point` towards the target, for debug drawing.
    pub fn next_point(&self, point: IVec2) -> Option<IVec2> {
        let steps_at = |point| self.ready.index(point).map_or(BLOCKED, |index| self.ready.steps[index]);
        let lower =
            WAYS[..4].iter().map(|&way| point + way).filter(|&next| steps_at(next) < steps_at(point).min(UNREACHED));
        lower.min_by_key(|&next| next.distance_squared(self.ready.target))
    }
}
