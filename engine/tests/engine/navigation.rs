use crate::physics::world;
use action_rpg_engine::nav::{Axis, FlowField, Navigation, Region, Steering, Walkable, find_path};
use action_rpg_engine::physics::{Body, Collider, Physics};
use action_rpg_engine::{IVec2, Rect, Vec2, ivec2, vec2};
use std::collections::HashMap;

struct Grid(HashMap<(bool, i32, i32), u64>);

impl Grid {
    fn new(free: impl Iterator<Item = IVec2>) -> Self {
        let mut words = HashMap::new();
        for IVec2 { x, y } in free {
            *words.entry((true, y, x >> 6)).or_default() |= 1 << (x & 63);
            *words.entry((false, x, y >> 6)).or_default() |= 1 << (y & 63);
        }
        Self(words)
    }

    fn length(&mut self, start: IVec2, goal: IVec2) -> Option<f64> {
        Some(find_path(self, start, goal)?.windows(2).map(|leg| (leg[1] - leg[0]).as_dvec2().length()).sum())
    }
}

impl Walkable for Grid {
    fn word(&mut self, axis: Axis, line: i32, block: i32) -> u64 {
        self.0.get(&(axis == Axis::X, line, block)).copied().unwrap_or(0)
    }
}

#[test]
fn jump_points_and_floods_agree_with_dijkstra() {
    let rng = &mut fastrand::Rng::with_seed(3);
    for blocked in [1, 10, 25, 38] {
        let cells = (-40..40).flat_map(|y| (-70..70).map(move |x| ivec2(x, y)));
        let free: Vec<_> = cells.filter(|_| rng.u8(0..100) >= blocked).collect();
        let (mut grid, start) = (Grid::new(free.iter().copied()), free[free.len() / 2]);
        let steps = |&at: &IVec2| {
            let ways = (-1..=1).flat_map(|y| (-1..=1).map(move |x| ivec2(x, y)));
            let open =
                ways.filter(|&way| [way, way.with_x(0), way.with_y(0)].iter().all(|&part| grid.is_free(at + part)));
            open.map(|way| (at + way, (way.as_dvec2().length() * 1e6) as u64)).collect::<Vec<_>>()
        };
        let shortest = pathfinding::prelude::dijkstra_all(&start, steps);
        let region = Region::flood(&mut grid, start);
        for goal in (0..150).map(|_| free[rng.usize(0..free.len())]).filter(|&goal| goal != start) {
            let (expected, found) = (shortest.get(&goal).map(|(_, cost)| *cost as f64 / 1e6), grid.length(start, goal));
            assert!(
                expected.zip(found).map_or(expected == found, |(a, b)| (a - b).abs() < 0.001),
                "{goal}: {expected:?}, {found:?}"
            );
            assert_eq!(region.touches(Rect::around(goal.as_vec2() * 0.5, Vec2::splat(0.1))), expected.is_some());
        }
    }
}

#[test]
#[ignore = "needs ACTION_RPG_CORPUS"]
fn route_lengths_match_the_moving_ai_scenarios() {
    for path in crate::corpus("movingai", ".map") {
        let map = std::fs::read_to_string(&path).unwrap();
        let rows = map
            .lines()
            .skip(4)
            .zip(0..)
            .flat_map(|(row, y)| row.bytes().zip(0..).map(move |(cell, x)| (cell, ivec2(x, y))));
        let mut grid = Grid::new(rows.filter(|(cell, _)| *cell == b'.').map(|(_, at)| at));
        let scenarios = std::fs::read_to_string(path.with_extension("map.scen")).unwrap();
        for line in scenarios.lines().skip(1).step_by(scenarios.lines().count() / 60 + 1) {
            let numbers: Vec<f64> = line.split_whitespace().skip(4).map(|word| word.parse().unwrap()).collect();
            let at = |index: usize| ivec2(numbers[index] as i32, numbers[index + 1] as i32);
            assert!((grid.length(at(0), at(2)).unwrap() - numbers[4]).abs() < 0.01, "{line}");
        }
    }
}

/// A closed room with a wall across it, which has a narrow door at x = `narrow` and a wide one far away.
fn two_doors(narrow: f32) -> Physics {
    let across = [
        Rect::new(-20.0, 0.0, 20.0 + narrow, 1.0),
        Rect::new(narrow + 1.0, 0.0, 9.0 - narrow, 1.0),
        Rect::new(13.0, 0.0, 7.0, 1.0),
    ];
    let round = [
        Rect::new(-21.0, -10.0, 1.0, 20.0),
        Rect::new(20.0, -10.0, 1.0, 20.0),
        Rect::new(-21.0, -11.0, 42.0, 1.0),
        Rect::new(-21.0, 10.0, 42.0, 1.0),
    ];
    world(across.into_iter().chain(round))
}

/// Walks the route, and returns the x where it crossed the wall.
fn crossing(navigation: &mut Navigation, physics: &Physics, width: f32) -> f32 {
    let (mut body, goal, mut crossed) = (Body::new(vec2(0.3, -5.2), Vec2::splat(width)), vec2(0.1, 6.3), f32::NAN);
    for next in navigation.route(physics, &body, goal).points {
        for _ in 0..2000 {
            let motion = (next - body.position).clamp_length_max(0.04);
            physics.slide(&mut body, motion);
            crossed = if (0.4..0.6).contains(&body.position.y) { body.position.x } else { crossed };
        }
    }
    assert!(body.position.distance(goal) < 0.01, "stuck at {}", body.position);
    crossed
}

#[test]
fn a_wide_walker_avoids_a_narrow_door_and_arrives() {
    for narrow in [2.0, 2.5] {
        let (mut navigation, physics) = (Navigation::default(), two_doors(narrow));
        assert_eq!(crossing(&mut navigation, &physics, 0.8), narrow + 0.5);
        assert!((11.0..=12.0).contains(&crossing(&mut navigation, &physics, 2.0)));
    }
}

#[test]
fn routes_follow_a_wall_that_appears_and_goes() {
    let (mut navigation, mut physics) = (Navigation::default(), two_doors(2.0));
    assert_eq!(crossing(&mut navigation, &physics, 0.8), 2.5);
    let door = physics.add(Collider::wall(Rect::new(2.0, 0.0, 1.0, 1.0)));
    navigation.follow(&mut physics);
    assert!(crossing(&mut navigation, &physics, 0.8) > 10.0);
    physics.remove(door);
    navigation.follow(&mut physics);
    assert_eq!(crossing(&mut navigation, &physics, 0.8), 2.5);
}

#[test]
fn a_goal_out_of_reach_means_the_nearest_point_within_it() {
    let route =
        Navigation::default().route(&two_doors(2.0), &Body::new(vec2(0.0, -5.0), Vec2::splat(0.8)), vec2(5.0, 30.0));
    assert_eq!((route.arrives, route.points.last()), (false, Some(&vec2(5.0, 9.5))));
}

#[test]
fn a_flow_field_leads_chasers_from_anywhere_through_the_door() {
    let (mut navigation, physics, mut field, target) =
        (Navigation::default(), two_doors(2.5), FlowField::default(), vec2(-6.2, 4.1));
    let rng = &mut fastrand::Rng::with_seed(4);
    let mut chasers: Vec<_> = (0..40)
        .map(|_| Body::new(crate::point(rng, 1.0) * vec2(18.0, 4.0) - vec2(0.0, 5.0), Vec2::splat(0.8)))
        .collect();
    for _ in 0..1500 {
        field.update(&mut navigation, &physics, &chasers[0], target);
        for chaser in &mut chasers {
            let Steering::Toward(way) = field.steer(chaser.position) else { panic!("no way from {}", chaser.position) };
            physics.slide(chaser, way * 0.035);
        }
    }
    assert!(chasers.iter().all(|chaser| chaser.position.distance(target) < 0.1));
}

#[test]
fn a_region_spreads_through_a_wall_that_has_gone() {
    let (mut navigation, mut physics, beyond) =
        (Navigation::default(), two_doors(2.0), Rect::new(-15.0, 5.0, 1.0, 1.0));
    let door = physics.add(Collider::wall(Rect::new(2.0, 0.0, 1.0, 1.0)));
    physics.add(Collider::wall(Rect::new(10.0, 0.0, 3.0, 1.0)));
    navigation.follow(&mut physics);
    let body = Body::new(vec2(0.0, -5.0), Vec2::splat(0.8));
    let mut region = navigation.region(&physics, &body, beyond).unwrap();
    assert!(!region.touches(beyond));
    physics.remove(door);
    navigation.follow(&mut physics);
    let grown = navigation.reopen(&mut region, &physics, &body, beyond, Rect::new(2.0, 0.0, 1.0, 1.0));
    assert!(region.touches(beyond) && grown.iter().any(|area| area.touches(beyond)));
}
