//! Jump point search with no corner cutting: A* sees only the points where a shortest path can turn.

use super::{Axis, Walkable};
use glam::{IVec2, ivec2};
use pathfinding::prelude::astar;

const STRAIGHT: u64 = 1_000_000;
const DIAGONAL: u64 = 1_414_214;
/// A longer scan ends in a point of its own, so that open ground costs by distance and not by area.
const MAX_SCAN_BLOCKS: i32 = 16;
/// A search gives up after this many points, which no painted level comes near.
const MAX_EXPANSIONS: u32 = 400_000;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Node {
    at: IVec2,
    /// The way it was entered, or zero at the start and at the goal.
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
    let mut expansions = 0;
    let successors = |node: &Node| {
        expansions += 1;
        let mut found = [None; 8];
        if expansions <= MAX_EXPANSIONS {
            for (slot, heading) in found.iter_mut().zip(headings(grid, *node)) {
                *slot = heading.and_then(|heading| {
                    let at = jump(grid, node.at, heading, goal)?;
                    Some((Node { at, heading: if at == goal { IVec2::ZERO } else { heading } }, octile(at - node.at)))
                });
            }
        }
        found.into_iter().flatten()
    };
    let first = Node { at: start, heading: IVec2::ZERO };
    let (path, _) = astar(&first, successors, |node| octile(goal - node.at), |node| node.at == goal)?;
    Some(path.into_iter().map(|node| node.at).collect())
}

/// The ways worth going on from `node`.
fn headings(grid: &mut impl Walkable, Node { at, heading }: Node) -> [Option<IVec2>; 8] {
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
