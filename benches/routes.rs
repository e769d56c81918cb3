//! Routes on the Moving AI maps in `$ACTION_RPG_CORPUS/movingai`: `cargo bench --bench routes`.

#[path = "support/mod.rs"]
mod support;

use action_rpg::engine::nav::{Navigation, find_path, position_of};
use action_rpg::engine::physics::{Body, Collider, Physics};
use action_rpg::engine::{IVec2, Rect, Vec2, cells, ivec2};
use std::time::Duration;
use support::{Outcome, timed};

/// Of each map's scenarios, about this many are run, evenly from the shortest to the longest.
const SAMPLE: usize = 200;

pub(crate) struct Map {
    pub name: String,
    pub size: IVec2,
    free: Vec<bool>,
    /// Start, goal and optimal length.
    pub scenarios: Vec<(IVec2, IVec2, f64)>,
}

impl Map {
    #[inline]
    pub fn is_free(&self, at: IVec2) -> bool {
        at.min_element() >= 0 && at.cmplt(self.size).all() && self.free[(at.y * self.size.x + at.x) as usize]
    }

    fn read(path: &std::path::Path) -> Outcome<Self> {
        let (text, list) = (std::fs::read_to_string(path)?, std::fs::read_to_string(path.with_extension("map.scen"))?);
        let rows: Vec<_> = text.lines().skip(4).collect();
        let scenario = |line: &str| -> Outcome<_> {
            let numbers = line.split_whitespace().skip(4).map(str::parse).collect::<Result<Vec<f64>, _>>()?;
            let at = |index: usize| ivec2(numbers[index] as i32, numbers[index + 1] as i32);
            Ok((at(0), at(2), numbers[4]))
        };
        Ok(Self {
            name: path.file_stem().unwrap_or_default().display().to_string(),
            size: ivec2(rows[0].len() as i32, rows.len() as i32),
            free: rows.concat().bytes().map(|cell| cell == b'.').collect(),
            scenarios: list
                .lines()
                .skip(1)
                .filter(|line| !line.trim().is_empty())
                .step_by(list.lines().count() / SAMPLE + 1)
                .map(scenario)
                .collect::<Outcome<_>>()?,
        })
    }
}

pub(crate) fn maps() -> Outcome<Vec<Map>> {
    let corpus = std::env::var("ACTION_RPG_CORPUS").map_err(|_| "set ACTION_RPG_CORPUS to a folder with movingai/")?;
    let files = std::fs::read_dir(format!("{corpus}/movingai"))?.flatten().map(|entry| entry.path());
    let mut paths: Vec<_> = files.filter(|path| path.extension().is_some_and(|ending| ending == "map")).collect();
    paths.sort();
    paths.iter().map(|path| Map::read(path)).collect()
}

/// A wall that blocks one grid point.
fn post(at: IVec2) -> Collider {
    Collider::wall(Rect::around(position_of(at), Vec2::splat(0.2)))
}

/// The mean time of a route on the game's own grid, once that is built. A length that is not optimal is an error.
pub(crate) fn run(map: &Map) -> Outcome<Duration> {
    let (mut physics, mut navigation) = (Physics::default(), Navigation::default());
    cells(IVec2::ZERO, map.size - 1).filter(|&at| !map.is_free(at)).for_each(|at| _ = physics.add(post(at)));
    let (walker, bounds) = (Body::new(Vec2::ZERO, Vec2::splat(0.5)), Rect::at(Vec2::ZERO, position_of(map.size - 1)));
    let mut route = |physics: &mut Physics, start, goal| {
        navigation.follow(physics);
        find_path(&mut navigation.grid(physics, &walker, bounds), start, goal)
    };
    let mut all = |physics: &mut Physics| {
        map.scenarios.iter().try_for_each(|&(start, goal, optimal)| {
            let path = route(physics, start, goal).ok_or("no route")?;
            let length: f64 = path.windows(2).map(|leg| (leg[1] - leg[0]).as_dvec2().length()).sum();
            ((length - optimal).abs() < 0.01).then_some(()).ok_or("a route is not optimal")
        })
    };
    physics.commit();
    let (first, cold) = timed(|| all(&mut physics));
    let (second, warm) = timed(|| all(&mut physics));
    // A wall on a goal must close that route, and taking it away must open it again.
    let wall = physics.add(post(map.scenarios[0].1));
    all(&mut physics).err().ok_or("a route ignores a new wall")?;
    physics.remove(wall);
    first.and(second).and(all(&mut physics))?;
    let [cold, warm] = [cold, warm].map(|time| time / map.scenarios.len() as u32);
    println!("{:<16} {warm:>9.1?} a route, and {cold:.1?} with building the grid", map.name);
    Ok(warm)
}

fn main() -> Outcome {
    maps()?.iter().try_for_each(|map| run(map).map(drop))
}
