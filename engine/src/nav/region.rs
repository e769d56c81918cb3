use super::grid::span;
use super::{Axis, Walkable, point_at, position_of};
use crate::{Rect, cells};
use glam::{IVec2, Vec2, ivec2};
use rustc_hash::FxHashMap;
use std::collections::{BTreeSet, VecDeque};

/// A flood stops at this many chunks, which is some 2,000 units each way.
const MAX_CHUNKS: usize = 4200;

type Rows = [u64; 64];

/// All the grid points that are connected to one of them.
#[derive(Clone, Debug)]
pub struct Region {
    chunks: FxHashMap<IVec2, Box<Rows>>,
    start: IVec2,
    /// False if the flood met its size limit, so that points outside may be reachable too.
    pub is_complete: bool,
}

impl Default for Region {
    /// With no point in it.
    fn default() -> Self {
        Self { chunks: FxHashMap::default(), start: IVec2::ZERO, is_complete: true }
    }
}

/// Spreads `seeds` both ways along the runs of `free`.
fn spread(seeds: u64, free: u64) -> u64 {
    // Adding a seed to its run carries through to the run's top.
    let upward = |seeds: u64, free: u64| (free.wrapping_add(seeds & free) ^ free | seeds) & free;
    upward(seeds, free) | upward(seeds.reverse_bits(), free.reverse_bits()).reverse_bits()
}

impl Region {
    /// Floods `grid` from `start`, a chunk at a time and 64 points at once.
    pub fn flood(grid: &mut impl Walkable, start: IVec2) -> Self {
        let mut region = Self::default();
        region.add(grid, start);
        region
    }

    /// Floods from one more point, and returns the areas where it has grown.
    pub(super) fn add(&mut self, grid: &mut impl Walkable, start: IVec2) -> Vec<Rect> {
        if self.chunks.is_empty() {
            self.start = start;
        }
        let mut seeds = [0; 64];
        seeds[(start.y & 63) as usize] = 1 << (start.x & 63);
        self.grow(grid, VecDeque::from([(start >> 6, seeds)]))
    }

    /// Floods anew from its own points round `area`.
    pub(super) fn reopen(&mut self, grid: &mut impl Walkable, area: Rect) -> Vec<Rect> {
        let near = cells(point_at(area.min) >> 6, point_at(area.max) >> 6);
        let queue = near.filter_map(|at| Some((at, *self.chunks.remove(&at)?))).collect();
        self.grow(grid, queue)
    }

    fn grow(&mut self, grid: &mut impl Walkable, mut queue: VecDeque<(IVec2, Rows)>) -> Vec<Rect> {
        let mut grown = BTreeSet::new();
        while self.chunks.len() < MAX_CHUNKS {
            let Some((at, seeds)) = queue.pop_front() else { break };
            let Some(rows) = self.fill(grid, at, seeds) else { continue };
            grown.insert(at.to_array());
            let edge = |y: usize, row: u64| std::array::from_fn(|other| if other == y { row } else { 0 });
            let borders = [
                (IVec2::X, rows.map(|row| row >> 63)),
                (IVec2::NEG_X, rows.map(|row| row << 63)),
                (IVec2::Y, edge(0, rows[63])),
                (IVec2::NEG_Y, edge(63, rows[0])),
            ];
            queue.extend(
                borders.into_iter().filter(|(_, seeds)| *seeds != [0; 64]).map(|(side, seeds)| (at + side, seeds)),
            );
        }
        self.is_complete &= queue.is_empty();
        let area = |first: IVec2| Rect::between(position_of(first), position_of(first + 63));
        grown.into_iter().map(|at| area(IVec2::from(at) * 64)).collect()
    }

    /// Fills one chunk from `seeds`, and returns its rows if it gained any point.
    fn fill(&mut self, grid: &mut impl Walkable, at: IVec2, seeds: Rows) -> Option<Rows> {
        let before = self.chunks.get(&at).map_or([0; 64], |rows| **rows);
        if seeds.iter().zip(&before).all(|(seeds, known)| seeds & !known == 0) {
            return None;
        }
        let free: Rows = std::array::from_fn(|y| grid.word(Axis::X, at.y * 64 + y as i32, at.x));
        let mut rows: Rows = std::array::from_fn(|y| spread(before[y] | seeds[y], free[y]));
        let mut is_growing = true;
        while std::mem::take(&mut is_growing) {
            for (y, from) in (1..64).map(|y| (y, y - 1)).chain((0..63).rev().map(|y| (y, y + 1))) {
                if rows[from] & free[y] & !rows[y] != 0 {
                    rows[y] = spread(rows[y] | rows[from], free[y]);
                    is_growing = true;
                }
            }
        }
        (rows != before).then(|| {
            self.chunks.insert(at, Box::new(rows));
            rows
        })
    }

    /// Whether any of its points lies in `area`.
    pub fn touches(&self, area: Rect) -> bool {
        let (min, max) =
            ((area.min / super::SPACING).ceil().as_ivec2(), (area.max / super::SPACING).floor().as_ivec2());
        (min.y..=max.y).any(|y| {
            (min.x >> 6..=max.x >> 6).any(|block| {
                let row = self.chunks.get(&ivec2(block, y >> 6)).map_or(0, |rows| rows[(y & 63) as usize]);
                row & span(min.x - block * 64, max.x - block * 64) != 0
            })
        })
    }

    /// Its point nearest to `position`.
    pub fn nearest(&self, position: Vec2) -> IVec2 {
        // Ties go to the point nearer the start, then by coordinates, so hash order never shows.
        let rank = |point: IVec2| {
            let distance = position_of(point).distance_squared(position).to_bits();
            (distance, point.as_i64vec2().distance_squared(self.start.as_i64vec2()), point.to_array())
        };
        let target = point_at(position);
        let candidates = self.chunks.iter().flat_map(|(&at, rows)| {
            let x = (target.x - at.x * 64).clamp(0, 63);
            rows.iter().enumerate().flat_map(move |(y, row)| {
                let (right, left) = (row & span(x, 63), row & span(0, x));
                let nearest = [(right != 0).then(|| right.trailing_zeros()), left.checked_ilog2()];
                nearest.into_iter().flatten().map(move |x| at * 64 + ivec2(x as i32, y as i32))
            })
        });
        candidates.min_by_key(|&point| rank(point)).unwrap_or(self.start)
    }
}
