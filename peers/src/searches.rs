//! Routes by `pathfinding::astar` on the plain grid, and by the `grid_pathfinding` crate.

use crate::routes::{self, Map};
use crate::support::{Outcome, timed};
use action_rpg::engine::{IVec2, cells, ivec2};
use grid_pathfinding::PathingGrid;
use grid_util::{grid::ValueGrid, point::Point};

const STRAIGHT: u32 = 100_000;
const DIAGONAL: u32 = 141_421;
const WAYS: [(i32, i32); 8] = [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1)];

fn octile(offset: IVec2) -> u32 {
    let offset = offset.abs().as_uvec2();
    offset.min_element() * (DIAGONAL - STRAIGHT) + offset.max_element() * STRAIGHT
}

fn plain_length(map: &Map, start: IVec2, goal: IVec2) -> Option<f64> {
    let successors = |&at: &IVec2| {
        let is_open =
            move |&(x, y): &(i32, i32)| [(x, y), (x, 0), (0, y)].iter().all(|&way| map.is_free(at + IVec2::from(way)));
        WAYS.into_iter().filter(is_open).map(move |(x, y)| (at + ivec2(x, y), octile(ivec2(x, y))))
    };
    let (_, cost) = pathfinding::prelude::astar(&start, successors, |&at| octile(goal - at), |&at| at == goal)?;
    Some(f64::from(cost) / f64::from(STRAIGHT))
}

/// This crate cuts corners, so its routes are a little shorter than the rules allow.
fn pathing_grid(map: &Map) -> PathingGrid {
    let mut grid = PathingGrid::new(map.size.x as usize, map.size.y as usize, false);
    cells(IVec2::ZERO, map.size - 1).for_each(|at| grid.grid.set(at.x, at.y, !map.is_free(at)));
    grid.initialize();
    grid.generate_components();
    grid
}

pub fn compare() -> Outcome {
    let (maps, mut products) = (routes::maps()?, [1.0_f64; 2]);
    for map in &maps {
        let (ours, grid, count) = (routes::run(map)?, pathing_grid(map), map.scenarios.len() as u32);
        let point = |at: IVec2| Point::new(at.x, at.y);
        let (is_optimal, plain) = timed(|| {
            let is_near = |found: Option<f64>, optimal: f64| found.is_some_and(|found| (found - optimal).abs() < 0.01);
            map.scenarios.iter().all(|&(start, goal, optimal)| is_near(plain_length(map, start, goal), optimal))
        });
        let (arrives, jumping) = timed(|| {
            map.scenarios
                .iter()
                .all(|&(start, goal, _)| grid.get_waypoints_single_goal(point(start), point(goal), false).is_some())
        });
        (is_optimal && arrives).then_some(()).ok_or("a peer missed a route")?;
        for (product, (name, time)) in products.iter_mut().zip([("plain A*", plain), ("grid_pathfinding", jumping)]) {
            let ratio = (time / count).div_duration_f64(ours);
            println!("{name:>18} {:>7.1?}, {ratio:.1}x", time / count);
            *product *= ratio;
        }
    }
    let [plain, jumping] = products.map(|product| product.powf(1.0 / maps.len() as f64));
    println!("geometric mean: {plain:.1}x plain A*, {jumping:.1}x grid_pathfinding");
    Ok(())
}
