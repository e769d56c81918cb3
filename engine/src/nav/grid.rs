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

    /// The words of `line` and of the lines on both sides of it, in order.
    #[inline]
    fn band(&mut self, axis: Axis, line: i32, block: i32) -> [u64; 3] {
        [self.word(axis, line - 1, block), self.word(axis, line, block), self.word(axis, line + 1, block)]
    }

    /// Whether one point is free.
    #[inline]
    fn is_free(&mut self, point: IVec2) -> bool {
        self.word(Axis::X, point.y, point.x >> 6) >> (point.x & 63) & 1 == 1
    }
}

/// 64 by 64 points, by rows and by columns.
type Chunk = [[u64; 64]; 2];

/// The index of the chunk with no wall in it, which stands for all such.
const OPEN: u32 = 0;
/// The side of [`Clearance::recent`], in chunks.
const RECENT: usize = 32;

/// Where walkers of one size and gait fit.
pub(super) struct Clearance {
    half: Vec2,
    gait: Gait,
    chunks: Vec<Chunk>,
    spare: Vec<u32>,
    /// The index of each chunk that has been built.
    places: FxHashMap<IVec2, u32>,
    /// Some of `places`, by the low bits of their coordinates, since hashing would be most of a search.
    recent: Box<[(IVec2, u32); RECENT * RECENT]>,
}

impl Clearance {
    pub fn new(half: Vec2, gait: Gait) -> Self {
        let (chunks, recent) = (vec![[[u64::MAX; 64]; 2]], Box::new([(IVec2::MAX, OPEN); _]));
        Self { half, gait, chunks, spare: Vec::new(), places: FxHashMap::default(), recent }
    }

    pub fn is_for(&self, half: Vec2, gait: Gait) -> bool {
        (self.half, self.gait) == (half, gait)
    }

    pub fn forget(&mut self, area: Rect) {
        let area = area.grown(self.half.max_element() + SPACING);
        let (min, max) = (point_at(area.min) >> 6, point_at(area.max) >> 6);
        for (at, index) in self.places.extract_if(|at, _| at.cmpge(min).all() && at.cmple(max).all()) {
            self.spare.extend((index != OPEN).then_some(index));
            self.recent[slot_of(at)].0 = IVec2::MAX;
        }
    }

    #[inline]
    fn chunk(&mut self, physics: &Physics, at: IVec2) -> &Chunk {
        if self.recent[slot_of(at)].0 != at {
            self.fetch(physics, at);
        }
        &self.chunks[self.recent[slot_of(at)].1 as usize]
    }

    #[cold]
    fn fetch(&mut self, physics: &Physics, at: IVec2) {
        let index = self.places.entry(at).or_insert_with(|| {
            let Some(chunk) = rasterize(physics, at, self.half, self.gait) else { return OPEN };
            let index = self.spare.pop().unwrap_or(self.chunks.len() as u32);
            self.chunks.resize(self.chunks.len().max(index as usize + 1), chunk);
            self.chunks[index as usize] = chunk;
            index
        });
        self.recent[slot_of(at)] = (at, *index);
    }
}

#[inline]
fn slot_of(at: IVec2) -> usize {
    at.y as usize % RECENT * RECENT + at.x as usize % RECENT
}

fn rasterize(physics: &Physics, at: IVec2, half: Vec2, gait: Gait) -> Option<Chunk> {
    let first = at * 64;
    let area = Rect::between(position_of(first) - half, position_of(first + 63) + half);
    let mut walls = physics.walls_in(area.grown(SPACING), gait).peekable();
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
    Some([rows, columns])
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

    /// The words of `N` lines from `first` on, which must lie in one chunk and within the bounds.
    #[inline(always)]
    fn words<const N: usize>(&mut self, axis: Axis, first: i32, block: i32) -> [u64; N] {
        let along = axis as usize;
        let in_bounds = span(self.min[along] - block * 64, self.max[along] - block * 64);
        let at = if axis == Axis::X { ivec2(block, first >> 6) } else { ivec2(first >> 6, block) };
        let lines = &self.clearance.chunk(self.physics, at)[along][(first & 63) as usize..][..N];
        std::array::from_fn(|line| lines[line] & in_bounds)
    }

    #[inline]
    fn has_lines(&self, axis: Axis, first: i32, last: i32) -> bool {
        let across = 1 - axis as usize;
        first >= self.min[across] && last <= self.max[across] && first >> 6 == last >> 6
    }
}

impl Walkable for Lookup<'_> {
    #[inline]
    fn word(&mut self, axis: Axis, line: i32, block: i32) -> u64 {
        if self.has_lines(axis, line, line) { self.words::<1>(axis, line, block)[0] } else { 0 }
    }

    #[inline(always)]
    fn band(&mut self, axis: Axis, line: i32, block: i32) -> [u64; 3] {
        if self.has_lines(axis, line - 1, line + 1) {
            return self.words(axis, line - 1, block);
        }
        [-1, 0, 1].map(|side| self.word(axis, line + side, block))
    }
}
