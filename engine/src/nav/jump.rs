//! Jump point search with no corner cutting: A* sees only the points where a shortest path can turn.

use super::{Axis, Walkable};
use glam::{IVec2, ivec2};
use pathfinding::prelude::astar;
use rustc_hash::FxHashMap;

const STRAIGHT: u64 = 1_000_000;
const DIAGONAL: u64 = 1_414_214;
/// A longer scan ends in a point of its own, so that open ground costs by distance and not by area.
const MAX_SCAN_BLOCKS: i32 = 16;
/// A search gives up after this many points, which no painted level comes near.
const MAX_POINTS: usize = 400_000;

/// The shortest way to a point that is known so far.
#[derive(Clone, Copy)]
struct Arrival {
    cost: u64,
    /// The way it was entered, or zero at the start.
    heading: IVec2,
}

fn octile(offset: IVec2) -> u64 {
    let offset = offset.abs();
    offset.min_element() as u64 * (DIAGONAL - STRAIGHT) + offset.max_element() as u64 * STRAIGHT
}

/// The turning points of a shortest eight-way path, both ends included.
pub fn find_path(grid: &mut impl Walkable, start: IVec2, goal: IVec2) -> Option<Vec<IVec2>> {
    if !grid.is_free(start) || !grid.is_free(goal) {
        return None;
    }
    // A* tells no parent, and with the heading in its nodes it would visit a point once from each side.
    let mut arrivals = FxHashMap::from_iter([(start, Arrival { cost: 0, heading: IVec2::ZERO })]);
    let successors = |&from: &IVec2| {
        let (Arrival { cost, heading }, is_in_budget) = (arrivals[&from], arrivals.len() < MAX_POINTS);
        let found = headings(grid, from, heading).map(|heading| {
            let heading = heading.filter(|_| is_in_budget)?;
            let at = jump(grid, from, heading, goal)?;
            let (leg, known) = (octile(at - from), arrivals.entry(at).or_insert(Arrival { cost: u64::MAX, heading }));
            (cost + leg < known.cost).then(|| *known = Arrival { cost: cost + leg, heading })?;
            Some((at, leg))
        });
        found.into_iter().flatten()
    };
    astar(&start, successors, |&at| octile(goal - at), |&at| at == goal).map(|(path, _)| path)
}

/// The ways worth going on from `at`, which was entered along `heading`.
fn headings(grid: &mut impl Walkable, at: IVec2, heading: IVec2) -> [Option<IVec2>; 8] {
    if heading == IVec2::ZERO {
        return [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1)].map(|way| Some(way.into()));
    }
    let mut ways = [None; 8];
    ways[0] = Some(heading);
    if heading.x != 0 && heading.y != 0 {
        (ways[1], ways[2]) = (Some(ivec2(heading.x, 0)), Some(ivec2(0, heading.y)));
        return ways;
    }
    for (slot, side) in [(1, heading.perp()), (3, -heading.perp())] {
        if grid.is_free(at + side) && !grid.is_free(at + side - heading) {
            (ways[slot], ways[slot + 1]) = (Some(side), Some(side + heading));
        }
    }
    ways
}

fn jump(grid: &mut impl Walkable, mut at: IVec2, heading: IVec2, goal: IVec2) -> Option<IVec2> {
    if heading.x == 0 || heading.y == 0 {
        return scan(grid, at, heading, goal);
    }
    let (across, down) = (ivec2(heading.x, 0), ivec2(0, heading.y));
    while grid.is_free(at + across) && grid.is_free(at + down) && grid.is_free(at + heading) {
        at += heading;
        if at == goal || scan(grid, at, across, goal).is_some() || scan(grid, at, down, goal).is_some() {
            return Some(at);
        }
    }
    None
}

/// Goes straight from `from` to the goal, or to the first point where a wall beside the way ends.
#[inline]
fn scan(grid: &mut impl Walkable, from: IVec2, heading: IVec2, goal: IVec2) -> Option<IVec2> {
    let (steps, is_wall) = match heading {
        IVec2::X => run::<1>(grid, Axis::X, from.y, from.x),
        IVec2::NEG_X => run::<-1>(grid, Axis::X, from.y, from.x),
        IVec2::Y => run::<1>(grid, Axis::Y, from.x, from.y),
        _ => run::<-1>(grid, Axis::Y, from.x, from.y),
    };
    if (goal - from).perp_dot(heading) == 0 && (1..steps).contains(&(goal - from).dot(heading)) {
        return Some(goal);
    }
    (!is_wall).then(|| from + heading * steps)
}

/// How many steps a scan takes along `line`, 64 points at a time, and whether it ends in a wall.
#[inline(always)]
fn run<const SIGN: i32>(grid: &mut impl Walkable, axis: Axis, line: i32, start: i32) -> (i32, bool) {
    let onward = |word: u64, steps: i32| if SIGN > 0 { word << steps } else { word >> steps };
    let backward = |word: u64, steps: i32| if SIGN > 0 { word >> steps } else { word << steps };
    let mut ahead = onward(onward(u64::MAX, 1), if SIGN > 0 { start & 63 } else { !start & 63 });
    let (mut block, mut behind) = (start >> 6, [0; 2]);
    let last = block + SIGN * MAX_SCAN_BLOCKS;
    loop {
        let [left, way, right] = grid.band(axis, line, block);
        let opens = |side: u64, behind: u64| side & !(onward(side, 1) | backward(behind, 63));
        let stops =
            if block == last { u64::MAX } else { (opens(left, behind[0]) | opens(right, behind[1]) | !way) & ahead };
        if stops != 0 {
            let bit = if SIGN > 0 { stops.trailing_zeros() } else { stops.ilog2() };
            return ((block * 64 + bit as i32 - start) * SIGN, way >> bit & 1 == 0);
        }
        (block, behind, ahead) = (block + SIGN, [left, right], u64::MAX);
    }
}
