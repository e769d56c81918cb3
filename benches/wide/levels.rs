//! Awkward levels, each of any size.

use super::support::{self, object};
use action_rpg::engine::{Rect, Vec2, vec2};

/// Makes the objects of a level of that size. The hero is added at the origin.
type Maker = fn(u32) -> Vec<String>;

/// Each with its smaller size. The larger is ten times that.
pub const LEVELS: [(&str, u32, Maker); 12] = [
    ("maze", 2500, maze),
    ("long line", 2000, long_line),
    ("thin lines", 200, thin_lines),
    ("walls on a spot", 5000, |count| pile("Static", count)),
    ("enemies on a spot", 1000, |count| pile("Soldier", count)),
    ("far apart", 1600, far_apart),
    ("patrols", 1000, patrols),
    ("sizes of chaser", 20, sizes),
    ("doors and keys", 100, doors),
    ("portals", 1000, portals),
    ("one-way portals", 2000, one_way_portals),
    ("conditions", 2000, conditions),
];

pub fn text(objects: Vec<String>) -> String {
    support::level("", objects.into_iter().chain([object("Link", square(Vec2::ZERO), "")]))
}

fn square(center: Vec2) -> Rect {
    Rect::around(center, Vec2::splat(0.5))
}

/// The `index`-th of `count` places on a square grid, clear of the hero.
pub fn place(index: u32, count: u32) -> Vec2 {
    vec2((index % count.isqrt()) as f32, (index / count.isqrt()) as f32) * 3.0 + 3.0
}

fn chaser(at: Vec2, more: &str) -> String {
    object("Soldier", square(at), &format!(r#", "sight": 1000, "damage": 0{more}"#))
}

fn patrol(at: Vec2, round: Rect) -> String {
    let ([x, y], [width, height]) = (round.min.to_array(), round.size().to_array());
    let area = format!(r#"{{"x": {x}, "y": {y}, "width": {width}, "height": {height}}}"#);
    object("Soldier", square(at), &format!(r#", "sight": 0, "sleeps": false, "patrolRect": {area}"#))
}

fn line(points: impl IntoIterator<Item = Vec2>) -> String {
    let points: Vec<_> = points.into_iter().map(|at| format!(r#"{{"x": {}, "y": {}}}"#, at.x, at.y)).collect();
    format!(r#"{{"category": "Cliff", "multiline": [{}]}}"#, points.join(", "))
}

/// Someone who chases from `far`, someone who walks there, and something that the hero must be able to get to.
fn visitors(far: Vec2) -> [String; 3] {
    [chaser(far, ""), patrol(vec2(0.0, 2.0), square(far)), object("Chest", square(far + 3.0), "")]
}

/// Every cell is closed to the north or to the west.
fn maze(count: u32) -> Vec<String> {
    let rng = &mut fastrand::Rng::with_seed(7);
    let mut wall = |index| {
        let size = if rng.bool() { vec2(3.5, 0.5) } else { vec2(0.5, 3.5) };
        object("Static", Rect::at(place(index, count) - 1.5, size), "")
    };
    (0..count).map(&mut wall).chain(visitors(place(count * 3 / 4 + count.isqrt() / 2, count))).collect()
}

fn long_line(count: u32) -> Vec<String> {
    let points = (0..count).map(|index| vec2(3.0 + index as f32 * 0.25, 3.0 + (index % 2) as f32));
    [line(points)].into_iter().chain(visitors(vec2(count as f32 * 0.1, 9.0))).collect()
}

/// Diagonals, each with bounds that cover all the others.
fn thin_lines(count: u32) -> Vec<String> {
    let diagonal = |index| line([-250.0, 250.0].map(|along| vec2(along + 3.0 + index as f32 * 0.1, along)));
    (0..count).map(diagonal).chain((0..200).map(|index| chaser(place(index, 200) * vec2(-1.0, 1.0), ""))).collect()
}

fn pile(category: &str, count: u32) -> Vec<String> {
    vec![object(category, square(vec2(2.0, 0.0)), r#", "damage": 0"#); count as usize]
}

fn far_apart(distance: u32) -> Vec<String> {
    let walls =
        Rect::around(Vec2::ZERO, Vec2::splat(distance as f32)).corners().map(|at| object("Static", square(at), ""));
    walls.into_iter().chain(visitors(vec2(0.99, 0.6) * distance as f32)).collect()
}

/// Each walker has targets of its own.
fn patrols(count: u32) -> Vec<String> {
    let pair = |at: Vec2| [object("Static", square(at + 1.5), ""), patrol(at, Rect::at(at + 9.0, vec2(39.0, 36.0)))];
    (0..count).flat_map(|index| pair(place(index, count))).collect()
}

/// Each needs a flow field of its own.
fn sizes(count: u32) -> Vec<String> {
    let pair = |index| {
        let (at, width) = (place(index, count) * 2.0, 0.5 + 2.0 * index as f32 / count as f32);
        [object("Static", square(at + 3.0), ""), chaser(at, &format!(r#", "width": {width}"#))]
    };
    (0..count).flat_map(pair).collect()
}

/// A corridor in which each key opens the way to the next.
fn doors(count: u32) -> Vec<String> {
    let length = count as f32 * 4.0 + 4.0;
    let walls =
        [Rect::new(-2.0, -2.0, length, 1.0), Rect::new(-2.0, 1.0, length, 1.0), Rect::new(-2.0, -2.0, 1.0, 4.0)];
    let room = |x: f32| {
        let key = object("Pickup", square(vec2(x + 1.5, 0.0)), r#", "item": "key""#);
        [key, object("Door", Rect::new(x + 3.0, -1.0, 1.0, 2.0), r#", "key": "key""#)]
    };
    (0..count).flat_map(|index| room(index as f32 * 4.0)).chain(walls.map(|wall| object("Static", wall, ""))).collect()
}

fn portals(count: u32) -> Vec<String> {
    let portal =
        |index| object("Portal", square(place(index, count)), &format!(r#", "name": "p{}""#, index % (count / 2)));
    (0..count).map(portal).collect()
}

fn one_way_portals(count: u32) -> Vec<String> {
    let portal = |index| {
        let more = format!(r#", "id": "p{index}", "name": "p{index}", "target": "p{}""#, count - 1 - index);
        object("Portal", square(place(index, count)), &more)
    };
    (0..count).map(portal).collect()
}

fn conditions(count: u32) -> Vec<String> {
    let pair = |index| {
        let at = place(index, count);
        let plate = object("Plate", square(at), &format!(r#", "sets": "_down{index}""#));
        [plate, object("Bush", square(at + 1.0), &format!(r#", "if": "not _down{index}""#))]
    };
    (0..count).flat_map(pair).collect()
}
