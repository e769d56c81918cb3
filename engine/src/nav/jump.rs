//! Jump point search with no corner cutting: A* sees only the points where a shortest path can turn.

use super::{Axis, Walkable};
use glam::{IVec2, ivec2};
use pathfinding::prelude::astar;

const STRAIGHT: u64 = 1_000_000;
const DIAGONAL: u64 = 1_414_214;
/// A longer scan ends in a point of its own, so that open ground costs by distance and not by area.
const MAX_SCAN: i32 = 63 * 16;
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
    let (axis, line, start, sign) =
        if heading.y == 0 { (Axis::X, from.y, from.x, heading.x) } else { (Axis::Y, from.x, from.y, heading.y) };
    let to_goal = if (goal - from).perp_dot(heading) == 0 { (goal - from).dot(heading) } else { -1 };
    let mut gone = 0;
    while gone < MAX_SCAN {
        let here = start + gone * sign;
        let mut ahead =
            |line| if sign > 0 { grid.bits(axis, line, here) } else { grid.bits(axis, line, here - 63).reverse_bits() };
        let (way, left, right) = (ahead(line), ahead(line - 1), ahead(line + 1));
        let openings = (left & !(left << 1)) | (right & !(right << 1));
        let stop = ((openings | !way) & !1).trailing_zeros() as i32;
        let is_wall = stop < 64 && way >> stop & 1 == 0;
        if to_goal > gone && to_goal < gone + stop {
            return Some(goal);
        } else if stop < 64 {
            return (!is_wall).then(|| from + heading * (gone + stop));
        }
        gone += 63;
    }
    Some(from + heading * gone)
}
