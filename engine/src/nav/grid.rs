use super::{SPACING, point_at, position_of};
use crate::physics::{Gait, Physics};
use crate::{Obb, Rect};
use glam::{IVec2, Vec2, ivec2};
use rustc_hash::FxHashMap;

/// The way that a line of the grid runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    /// A row.
    X,
    /// A column.
    Y,
}

/// A grid of free and blocked points, read 64 at a time. All but a finite part must be blocked.
pub trait Walkable {
    /// Points `64 * block` and up of the row or column `line`. A set bit is free; the lowest bit comes first.
    fn word(&mut self, axis: Axis, line: i32, block: i32) -> u64;

    /// The 64 points of a row or column from `start` on.
    #[inline]
    fn bits(&mut self, axis: Axis, line: i32, start: i32) -> u64 {
        let (low, high) = (self.word(axis, line, start >> 6), self.word(axis, line, (start >> 6) + 1));
        ((u128::from(high) << 64 | u128::from(low)) >> (start & 63)) as u64
    }

    /// Whether one point is free.
    #[inline]
    fn is_free(&mut self, point: IVec2) -> bool {
        self.word(Axis::X, point.y, point.x >> 6) >> (point.x & 63) & 1 == 1
    }
}

/// 64 by 64 points, by rows and by columns.
type Chunk = [[u64; 64]; 2];

/// Where walkers of one size and gait fit.
pub(super) struct Clearance {
    half: Vec2,
    gait: Gait,
    /// `None` is a chunk with no wall in it.
    chunks: FxHashMap<IVec2, Option<Box<Chunk>>>,
}

impl Clearance {
    pub fn new(half: Vec2, gait: Gait) -> Self {
        Self { half, gait, chunks: FxHashMap::default() }
    }

    pub fn is_for(&self, half: Vec2, gait: Gait) -> bool {
        (self.half, self.gait) == (half, gait)
    }

    pub fn forget(&mut self, area: Rect) {
        let area = area.grown(self.half.max_element() + SPACING);
        let (min, max) = (point_at(area.min) >> 6, point_at(area.max) >> 6);
        self.chunks.retain(|at, _| at.cmplt(min).any() || at.cmpgt(max).any());
    }
}

#[cold]
fn rasterize(physics: &Physics, at: IVec2, half: Vec2, gait: Gait) -> Option<Box<Chunk>> {
    let first = at * 64;
    let area = Rect::between(position_of(first) - half, position_of(first + 63) + half);
    let mut walls = physics.walls_near(area, gait).peekable();
    walls.peek()?;
    let mut rows = [u64::MAX; 64];
    for wall in walls {
        let bounds = wall.shape.bounds();
        let (top, bottom) = (point_at(bounds.min - half).y - first.y, point_at(bounds.max + half).y - first.y);
        for y in top.max(0)..=bottom.min(63) {
            rows[y as usize] &= !blocked_run(wall.shape, half, position_of(first + ivec2(0, y)));
        }
    }
    let columns =
        std::array::from_fn(|x| rows.iter().enumerate().fold(0, |column, (y, row)| column | (row >> x & 1) << y));
    Some(Box::new([rows, columns]))
}

/// Which of the 64 points to the right of `start` put the walker inside `wall`.
fn blocked_run(wall: Obb, half: Vec2, start: Vec2) -> u64 {
    let (mut from, mut to) = (-1.0_f32, 64.0_f32);
    for (axis, reach) in wall.separating_axes(half) {
        let (offset, stride) = ((start - wall.center).dot(axis), axis.x * SPACING);
        if stride != 0.0 {
            let (a, b) = ((-reach - offset) / stride, (reach - offset) / stride);
            (from, to) = (from.max(a.min(b)), to.min(a.max(b)));
        } else if offset.abs() >= reach {
            return 0;
        }
    }
    if from >= to { 0 } else { span(from.floor() as i32 + 1, to.ceil() as i32 - 1) }
}

/// A word with the bits `first` to `last` set, as far as it has them.
#[inline]
pub(super) fn span(first: i32, last: i32) -> u64 {
    let (first, last) = (first.max(0), last.min(63));
    if first > last { 0 } else { (u64::MAX << first) & (u64::MAX >> (63 - last)) }
}

/// A [`Clearance`] with the walls to build it from and the bounds of one search.
pub(super) struct Lookup<'a> {
    clearance: &'a mut Clearance,
    physics: &'a Physics,
    min: IVec2,
    max: IVec2,
}

impl<'a> Lookup<'a> {
    pub fn new(clearance: &'a mut Clearance, physics: &'a Physics, min: IVec2, max: IVec2) -> Self {
        Self { clearance, physics, min, max }
    }
}

impl Walkable for Lookup<'_> {
    #[inline]
    fn word(&mut self, axis: Axis, line: i32, block: i32) -> u64 {
        let (along, across) = (axis as usize, 1 - axis as usize);
        let in_bounds = span(self.min[along] - block * 64, self.max[along] - block * 64);
        if in_bounds == 0 || line < self.min[across] || line > self.max[across] {
            return 0;
        }
        let at = if axis == Axis::X { ivec2(block, line >> 6) } else { ivec2(line >> 6, block) };
        let Clearance { half, gait, chunks } = self.clearance;
        let chunk = chunks.entry(at).or_insert_with(|| rasterize(self.physics, at, *half, *gait));
        chunk.as_ref().map_or(u64::MAX, |chunk| chunk[along][(line & 63) as usize]) & in_bounds
    }
}
