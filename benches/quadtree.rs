//! 100,000 boxes, a tenth of them moving each step, with view and point queries: `cargo bench --bench quadtree`.

#[path = "support/mod.rs"]
mod support;

use action_rpg::engine::{Quadtree, Rect, Vec2, vec2};
use std::time::Duration;
use support::{Times, timed};

const BOXES: usize = 100_000;
const SIDE: f32 = 1024.0;
const STEPS: usize = 100;
const VIEWS: usize = 100;
const POINTS: usize = 1000;

/// Something that finds boxes, which are known by their index.
pub(crate) trait Index {
    fn build(boxes: &[Rect]) -> Self;
    /// Each move is an index, with its old and its new box.
    fn shift(&mut self, moves: &[(u32, Rect, Rect)]);
    fn find(&self, area: Rect, found: impl FnMut(u32));
}

impl Index for Quadtree {
    fn build(boxes: &[Rect]) -> Self {
        let mut tree = Self::default();
        (0..).zip(boxes).for_each(|(index, &area)| tree.set(index, area));
        tree
    }

    fn shift(&mut self, moves: &[(u32, Rect, Rect)]) {
        moves.iter().for_each(|&(index, _, area)| self.set(index, area));
    }

    fn find(&self, area: Rect, found: impl FnMut(u32)) {
        self.in_rect(area, found);
    }
}

/// Prints how `I` does. Returns its median step, and a sum of all that it found, which must be the same for every index.
pub(crate) fn run<I: Index>(name: &str) -> (Duration, u64) {
    let rng = &mut fastrand::Rng::with_seed(1);
    let mut point = |side: f32| vec2(rng.f32(), rng.f32()) * side;
    let mut boxes: Vec<_> = (0..BOXES).map(|_| Rect::at(point(SIDE), point(1.5) + 0.5)).collect();
    let ((mut index, building), mut sum) = (timed(|| I::build(&boxes)), 0);
    let mut times: [Times; 3] = Default::default();
    for step in 0..STEPS {
        let mut shift = |at: usize| {
            let new = boxes[at].moved(point(0.5) - 0.25);
            (at as u32, std::mem::replace(&mut boxes[at], new), new)
        };
        let moves: Vec<_> = (step % 10..BOXES).step_by(10).map(&mut shift).collect();
        times[0].0.push(timed(|| index.shift(&moves)).1);
        for (times, (count, size)) in times[1..].iter_mut().zip([(VIEWS, vec2(32.0, 28.0)), (POINTS, Vec2::ZERO)]) {
            let areas: Vec<_> = (0..count).map(|_| Rect::at(point(SIDE), size)).collect();
            times.0.push(timed(|| areas.iter().for_each(|&area| index.find(area, |found| sum += u64::from(found)))).1);
        }
    }
    let [moves, views, points] = times.map(|times| times.median());
    let step = moves + views + points;
    println!(
        "{name:<9} {step:>8.2?} a step: moves {moves:.2?}, views {views:.2?}, points {points:.2?}; built in {building:.1?}"
    );
    (step, sum)
}

fn main() {
    run::<Quadtree>("quadtree");
}
