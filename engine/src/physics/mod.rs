//! Walls, sensors, ray casts, and the one mover that every character uses.

mod crowd;
mod mover;
mod sensor;
mod sweep;
mod tile_walls;

pub use crowd::{Crowd, Member};
pub use mover::{Body, Trail};
pub use sensor::{Contact, Contacts};
pub use tile_walls::TileWalls;

use crate::{Obb, Rect};
use glam::Vec2;
use rapier2d::parry::partitioning::{Bvh, BvhBuildStrategy};
use rapier2d::parry::query::DefaultQueryDispatcher;
use rapier2d::prelude as rapier;
use rustc_hash::FxHashMap;

/// The gap that a mover keeps to walls. It exceeds the rounding error at the largest coordinates.
pub const SKIN: f32 = 0.004;

/// How far a leaf may move in the tree, in units, without the tree being rearranged.
const KEEPS_LEAF: f32 = 4.0;

/// Names a wall or a sensor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ColliderId(rapier::ColliderHandle);

/// How much of an obstacle something is. A body is stopped by one height and all above it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Height {
    /// Reports bodies, and stops none.
    Sensor,
    /// Can be walked into, but careful walkers keep out, as from a hole.
    Hazard,
    /// Stops all that walks, and nothing that flies.
    Low,
    /// Stops everything.
    #[default]
    Full,
}

/// Which walls a body meets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gait {
    /// Only those of this floor.
    pub floor: i32,
    /// Only those of at least this height.
    pub stopped_by: Height,
}

impl Default for Gait {
    fn default() -> Self {
        Self { floor: 0, stopped_by: Height::Low }
    }
}

/// A wall or a sensor.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Collider {
    /// Where it is.
    pub shape: Obb,
    /// Only bodies on this floor meet it.
    pub floor: i32,
    /// What it stops.
    pub height: Height,
    /// The game's own number for whatever it belongs to.
    pub owner: u64,
}

impl Collider {
    /// A wall on floor 0 that belongs to nothing.
    pub fn wall(shape: impl Into<Obb>) -> Self {
        Self { shape: shape.into(), floor: 0, height: Height::Full, owner: 0 }
    }

    fn is_sensor(&self) -> bool {
        self.height == Height::Sensor
    }

    fn stops(&self, gait: Gait) -> bool {
        self.height >= gait.stopped_by && self.floor == gait.floor
    }

    fn pose(&self) -> rapier::Pose {
        let rotation = rapier::Rotation::from_cos_sin_unchecked(self.shape.axis.x, self.shape.axis.y);
        rapier::Pose::from_parts(self.shape.center, rotation)
    }
}

/// Where a ray met a wall.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RayHit {
    /// How far along the ray, from 0 to 1.
    pub along: f32,
    /// The wall's outward normal there.
    pub normal: Vec2,
    /// The wall's [`Collider::owner`].
    pub owner: u64,
}

/// Everything that stands still in a world. After adding colliders, call [`Physics::commit`].
#[derive(Default)]
pub struct Physics {
    set: rapier::ColliderSet,
    bodies: rapier::RigidBodySet,
    /// rapier wants these to remove a collider.
    unused: (rapier::IslandManager, rapier::SoftBodySet),
    tree: Bvh,
    /// Recent shapes by the bits of their half size, for colliders to share.
    shapes: FxHashMap<[u32; 2], rapier::SharedShape>,
    /// By rapier's index, since its own colliders are too large to scan in the mover's inner loop.
    colliders: Vec<Option<(Collider, ColliderId)>>,
    /// The indexes whose leaves in `tree` are out of date.
    uncommitted: Vec<u32>,
    changed_areas: Vec<Rect>,
    extent: Option<Rect>,
    revision: u32,
}

fn aabb(rect: Rect) -> rapier::Aabb {
    rapier::Aabb::new(rect.min, rect.max)
}

impl Physics {
    /// Adds a wall or a sensor. Queries see it after the next commit.
    pub fn add(&mut self, collider: Collider) -> ColliderId {
        const MAX_SHARED: usize = 1024;
        if self.shapes.len() == MAX_SHARED {
            self.shapes.clear();
        }
        let half = collider.shape.half;
        let shape = self
            .shapes
            .entry(half.to_array().map(f32::to_bits))
            .or_insert_with(|| rapier::SharedShape::cuboid(half.x, half.y));
        let built = rapier::ColliderBuilder::new(shape.clone()).position(collider.pose()).sensor(collider.is_sensor());
        let id = ColliderId(self.set.insert(built));
        let index = id.0.into_raw_parts().0;
        if self.colliders.len() <= index as usize {
            self.colliders.resize(index as usize + 1, None);
        }
        self.colliders[index as usize] = Some((collider, id));
        self.uncommitted.push(index);
        self.note_change(&collider);
        id
    }

    /// Removes a wall or a sensor, if it is still there.
    pub fn remove(&mut self, id: ColliderId) {
        let (islands, soft_bodies) = &mut self.unused;
        if self.set.remove(id.0, islands, &mut self.bodies, soft_bodies, false).is_none() {
            return;
        }
        let index = id.0.into_raw_parts().0;
        self.uncommitted.push(index);
        if let Some((collider, _)) = self.colliders[index as usize].take() {
            self.note_change(&collider);
        }
    }

    /// A wall or a sensor, if it is still there.
    pub fn get(&self, id: ColliderId) -> Option<&Collider> {
        let (collider, own) = self.colliders.get(id.0.into_raw_parts().0 as usize)?.as_ref()?;
        (*own == id).then_some(collider)
    }

    fn note_change(&mut self, collider: &Collider) {
        const MAX_AREAS: usize = 64;
        let bounds = collider.shape.bounds();
        self.revision += 1;
        self.extent = Some(self.extent.map_or(bounds, |extent| extent.union(bounds)));
        match self.changed_areas.get_mut(MAX_AREAS) {
            _ if collider.is_sensor() => {}
            Some(rest) => *rest = rest.union(bounds),
            None => self.changed_areas.push(bounds),
        }
    }

    /// Makes added colliders visible to queries.
    pub fn commit(&mut self) {
        if self.uncommitted.is_empty() {
            return;
        }
        let leaf = |index: usize| Some((index, aabb(self.colliders[index]?.0.shape.bounds())));
        // parry cannot build a tree of one or two leaves unless their indexes are 0 and 1.
        if self.uncommitted.len() > self.set.len() / 2 + 8 && self.set.len() > 2 {
            self.tree = Bvh::from_iter(BvhBuildStrategy::Binned, (0..self.colliders.len()).filter_map(leaf));
        } else {
            for &index in &self.uncommitted {
                // A collider that takes the index of one close by keeps its leaf, as after most edits.
                let (old, new) = (self.tree.leaf_node(index).map(|old| old.center()), leaf(index as usize));
                if old.zip(new).is_none_or(|(old, (_, new))| old.distance(new.center()) > KEEPS_LEAF) {
                    self.tree.remove(index);
                }
                new.into_iter().for_each(|(_, bounds)| self.tree.insert(bounds, index));
            }
        }
        self.uncommitted.clear();
        self.revision += 1;
        // No rapier step reads these lists, so they would only grow.
        self.set.take_modified();
        self.set.take_removed();
    }

    /// The areas where a wall appeared or went since the last call.
    pub(crate) fn take_changed_areas(&mut self) -> impl Iterator<Item = Rect> {
        self.changed_areas.drain(..)
    }

    /// A rectangle round everything that was ever added.
    pub fn extent(&self) -> Option<Rect> {
        self.extent
    }

    /// How many walls and sensors there are.
    pub fn count(&self) -> usize {
        self.set.len()
    }

    /// The walls and sensors, on any floor, whose bounds touch `area`.
    pub fn near(&self, area: Rect) -> impl Iterator<Item = &(Collider, ColliderId)> {
        self.matching(move |bounds| bounds.touches(area))
    }

    /// Those whose bounds pass `test`, which must also pass any bounds round those.
    fn matching(&self, test: impl Fn(Rect) -> bool) -> impl Iterator<Item = &(Collider, ColliderId)> {
        let leaves = self.tree.leaves(move |node| test(Rect { min: node.mins(), max: node.maxs() }));
        leaves.filter_map(|index| self.colliders[index as usize].as_ref())
    }

    /// The walls that stop `gait` and whose bounds touch `area`.
    pub fn walls_near(&self, area: Rect, gait: Gait) -> impl Iterator<Item = &Collider> {
        self.near(area).map(|(collider, _)| collider).filter(move |collider| collider.stops(gait))
    }

    /// The walls that stop `gait` and overlap `area`. A long, slanted wall is near far more than it overlaps.
    pub fn walls_in(&self, area: Rect, gait: Gait) -> impl Iterator<Item = &Collider> {
        self.walls_near(area, gait).filter(move |wall| wall.shape.overlaps(area.center(), area.size() * 0.5))
    }

    /// Whether `body` overlaps no wall.
    pub fn is_free(&self, body: &Body) -> bool {
        !self.walls_near(body.rect(), body.gait).any(|wall| wall.shape.overlaps(body.position, body.half))
    }

    /// The first wall on the segment that stops `gait`.
    pub fn cast_ray(&self, from: Vec2, to: Vec2, gait: Gait) -> Option<RayHit> {
        let collider = |handle: rapier::ColliderHandle| self.colliders[handle.into_raw_parts().0 as usize];
        let is_wall = |handle, _: &rapier::Collider| collider(handle).is_some_and(|(collider, _)| collider.stops(gait));
        let queries = rapier::QueryPipeline {
            dispatcher: &DefaultQueryDispatcher,
            bvh: &self.tree,
            bodies: &self.bodies,
            colliders: &self.set,
            filter: rapier::QueryFilter::new().predicate(&is_wall),
        };
        let (handle, hit) = queries.cast_ray_and_get_normal(&rapier::Ray::new(from, to - from), 1.0, true)?;
        Some(RayHit { along: hit.time_of_impact, normal: hit.normal, owner: collider(handle)?.0.owner })
    }
}
