//! The pig, as a string of sausages with a coin slot in each.

use super::{Effects, center, put, tinted};
use crate::rules::Pig;
use action_rpg_engine::draw::Painter;
use action_rpg_engine::{Color, Vec2, vec2};

/// How often the body's round stamps repeat from one cell to the next.
const STAMPS: usize = 4;
/// Segments from one pair of legs to the next.
const LEG_SPACING: usize = 3;

pub(super) fn draw(painter: &mut Painter, pig: &Pig, effects: &Effects) {
    let path: Vec<Vec2> = pig.cells.iter().chain(&pig.vacated).map(|&cell| center(cell)).collect();
    // The point that is so many segments behind the head, which may still be sliding into its cell.
    let behind = |segments: f32| {
        let along = (segments + effects.lag()).min((path.len() - 1) as f32);
        path[along as usize].lerp(path[along.ceil() as usize], along.fract()).round()
    };
    let last = pig.length() - 1;
    let segments = || (1..=last).map(|index| (index, behind(index as f32)));
    let spine: Vec<Vec2> = (0..=last * STAMPS).map(|stamp| behind(stamp as f32 / STAMPS as f32)).collect();

    for (_, position) in segments() {
        tinted(painter, "capital/body:shadow", position + vec2(1.0, 5.0), Color::WHITE.faded(0.25));
    }
    for (index, position) in segments().filter(|&(index, _)| index % LEG_SPACING == 1 || index == last) {
        let is_upright = path[index - 1].x == path[index].x;
        let stride = if pig.cells[index].element_sum() % 2 == 0 { 1.0 } else { -1.0 };
        for side in [-1.0, 1.0] {
            let foot =
                if is_upright { vec2(side * 8.0, 2.0 + side * stride) } else { vec2(side * (3.0 + stride), 8.0) };
            put(painter, "capital/body:trotter", position + foot);
        }
    }
    for layer in ["outline", "shade", "skin"] {
        let [thin, fat] = ["thin", "fat"].map(|girth| format!("capital/body:{girth}_{layer}"));
        spine.iter().for_each(|&position| put(painter, &thin, position));
        segments().for_each(|(_, position)| put(painter, &fat, position));
    }
    segments().for_each(|(_, position)| put(painter, "capital/body:slot", position));
    let rump = behind(last as f32);
    let outward = (rump - behind(last as f32 - 0.5)).normalize_or_zero();
    put(painter, "capital/body:curl", rump + outward * 9.0 + vec2(0.0, 1.0));

    if let Some(head) = painter.assets.sheet("capital/head") {
        let state = if effects.is_hurt() { "hurt" } else { "idle" };
        painter.sprite(head.animation(state, pig.facing).once(0.0), behind(0.0));
    }
}
