//! Routes for one walker, and flow fields for many, on a grid of points half a unit apart.

mod flow;
mod grid;
mod jump;
mod region;

pub use flow::{FlowField, Steering};
pub use grid::{Axis, Walkable};
pub use jump::find_path;
pub use region::Region;

use crate::Rect;
use crate::physics::{Body, Physics, SKIN};
use glam::{IVec2, Vec2, ivec2};
use grid::{Clearance, Lookup};

/// The distance between grid points, in scene units.
pub const SPACING: f32 = 0.5;
/// How far beyond all walls a search goes, in scene units.
const MARGIN: f32 = 4.0;

/// Where a grid point lies in the scene.
#[inline]
pub fn position_of(point: IVec2) -> Vec2 {
    point.as_vec2() * SPACING
}

/// The grid point nearest to a scene position.
#[inline]
pub fn point_at(position: Vec2) -> IVec2 {
    // A cast truncates, which is far cheaper than rounding; the offset keeps its input positive.
    const OFFSET: i32 = 1 << 16;
    (position / SPACING + (OFFSET as f32 + 0.5)).as_ivec2() - OFFSET
}

/// The way to a goal, or to the nearest point that can be reached.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Route {
    /// The points to walk to in turn. Each leg is straight and free.
    pub points: Vec<Vec2>,
    /// Whether the last point is the goal itself.
    pub arrives: bool,
}

/// One lazily built grid for each size and gait of walker, shared by all who ask.
#[derive(Default)]
pub struct Navigation {
    grids: Vec<Clearance>,
    revision: u32,
    routes_planned: u64,
}

impl Navigation {
    /// Commits `physics`, and forgets the parts of the grid where its walls have changed.
    pub fn follow(&mut self, physics: &mut Physics) {
        physics.commit();
        for area in physics.take_changed_areas() {
            self.revision += 1;
            self.grids.iter_mut().for_each(|grid| grid.forget(area));
        }
    }

    /// Grows whenever a wall appears or goes.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    /// How often [`Navigation::route`] has been called.
    pub fn routes_planned(&self) -> u64 {
        self.routes_planned
    }

    /// The grid for walkers like `body`. It is open everywhere within `bounds`, but for walls.
    pub fn grid<'a>(&'a mut self, physics: &'a Physics, body: &Body, bounds: Rect) -> impl Walkable + use<'a> {
        // With at least this clearance, no wall fits between two neighbouring free points.
        let half = body.half.max(Vec2::splat(SPACING * 0.5)) + SKIN;
        let index = self.grids.iter().position(|grid| grid.is_for(half, body.gait)).unwrap_or_else(|| {
            self.grids.push(Clearance::new(half, body.gait));
            self.grids.len() - 1
        });
        Lookup::new(&mut self.grids[index], physics, point_at(bounds.min), point_at(bounds.max))
    }

    fn search_bounds(physics: &Physics, body: &Body, goal: Vec2) -> Rect {
        let ends = Rect::between(body.position, goal);
        physics.extent().map_or(ends, |extent| extent.union(ends)).grown(MARGIN + body.half.max_element() * 2.0)
    }

    /// The shortest way for `body` to `goal`. A goal that cannot be reached means the nearest point that can.
    pub fn route(&mut self, physics: &Physics, body: &Body, goal: Vec2) -> Route {
        self.routes_planned += 1;
        if physics.is_clear(body, goal) {
            return Route { points: vec![goal], arrives: true };
        }
        let mut grid = self.grid(physics, body, Self::search_bounds(physics, body, goal));
        let Some(start) = way_onto_grid(&mut grid, physics, body) else { return Route::default() };
        let mut at_goal = body.clone();
        at_goal.position = goal;
        let end = way_onto_grid(&mut grid, physics, &at_goal).filter(|_| physics.is_free(&at_goal));
        let exact = end.and_then(|end| find_path(&mut grid, start, end));
        let arrives = exact.is_some();
        let path = exact.or_else(|| {
            let nearest = Region::flood(&mut grid, start).nearest(goal);
            find_path(&mut grid, start, nearest)
        });
        let points = path.unwrap_or_default().into_iter().map(position_of).chain(arrives.then_some(goal));
        Route { points: points.collect(), arrives }
    }

    /// Every grid point that `body` can walk to.
    pub fn region(&mut self, physics: &Physics, body: &Body, also_cover: Rect) -> Option<Region> {
        let mut region = Region::default();
        self.extend(&mut region, physics, body, also_cover).map(|_| region)
    }

    /// Adds to `region` every point that `body` can walk to. Returns the areas where it has grown.
    pub fn extend(
        &mut self,
        region: &mut Region,
        physics: &Physics,
        body: &Body,
        also_cover: Rect,
    ) -> Option<Vec<Rect>> {
        let mut grid = self.covering_grid(physics, body, also_cover);
        let start = way_onto_grid(&mut grid, physics, body)?;
        Some(region.add(&mut grid, start))
    }

    /// Lets the `region` of walkers like `body` spread through `area`, where a wall has gone.
    /// Returns the areas where it may have grown.
    pub fn reopen(
        &mut self,
        region: &mut Region,
        physics: &Physics,
        body: &Body,
        also_cover: Rect,
        area: Rect,
    ) -> Vec<Rect> {
        region.reopen(
            &mut self.covering_grid(physics, body, also_cover),
            area.grown(body.half.max_element() + SPACING * 2.0),
        )
    }

    fn covering_grid<'a>(&'a mut self, physics: &'a Physics, body: &Body, cover: Rect) -> impl Walkable + use<'a> {
        self.grid(physics, body, Self::search_bounds(physics, body, body.position).union(cover.grown(MARGIN)))
    }
}

/// The nearest free grid point that `body` can go straight to.
fn way_onto_grid(grid: &mut impl Walkable, physics: &Physics, body: &Body) -> Option<IVec2> {
    let center = point_at(body.position);
    let mut points: [IVec2; 25] = std::array::from_fn(|i| center + ivec2(i as i32 % 5 - 2, i as i32 / 5 - 2));
    points.sort_by_key(|&point| position_of(point).distance_squared(body.position).to_bits());
    points.into_iter().find(|&point| grid.is_free(point) && physics.is_clear(body, position_of(point)))
}
