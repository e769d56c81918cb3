//! The field, which wears out as the pig grows, and its border.

use super::{FIELD, center, tinted};
use crate::rules::economy::{GOAL_LENGTH, START_LENGTH};
use crate::rules::{Board, SIZE};
use action_rpg_engine::draw::{Paint, Painter};
use action_rpg_engine::{Color, IVec2, cells, vec2};
use fastrand::Rng;

/// From meadow to wasteland.
const SOILS: [Color; 4] = [Color::hex(0x4f9a4c), Color::hex(0x7c9a4a), Color::hex(0x96784e), Color::hex(0x62505a)];
/// Privilege time washes the land with this.
const ROYAL_BLUE: Color = Color::hex(0x2a48b0);
const WITHERED: Color = Color::hex(0xff7890);
/// Texels from one bush or coil of the border to the next.
const BORDER_STEP: usize = 8;

pub(super) fn draw(painter: &mut Painter, board: &Board) {
    let wear = (board.pig.length() - START_LENGTH) as f32 / (GOAL_LENGTH - START_LENGTH) as f32;
    let soil = soil(wear).mix(ROYAL_BLUE, if board.is_privileged() { 0.45 } else { 0.0 });
    painter.rect(painter.area(), soil.mix(Color::INK, 0.6));
    painter.rect(FIELD, soil);
    if let Some(chequer) = painter.frame_of("capital/chequer") {
        painter.filled(chequer.region, FIELD, Paint::tint(soil.mix(Color::CREAM, 0.05)));
    }
    // The same seed scatters the same plants in every frame.
    let mut rng = Rng::with_seed(7);
    for cell in cells(IVec2::ZERO, SIZE - 1) {
        let (sort, hardiness) = (rng.u8(..24), rng.f32());
        let position = center(cell) + vec2(rng.f32() - 0.5, rng.f32() - 0.5) * 8.0;
        match (sort, hardiness > wear) {
            (0, true) => tinted(painter, "capital/land:daisy", position, Color::WHITE.faded(0.7)),
            (1..=2, true) => tinted(painter, "capital/land:tuft", position, soil.mix(Color::CREAM, 0.25)),
            (3..=4, true) => tinted(painter, "capital/land:tuft", position, soil.mix(Color::INK, 0.2)),
            (0..=2, false) => tinted(painter, "capital/land:crack", position, soil.mix(Color::INK, 0.25)),
            _ => {}
        }
    }
    if board.difficulty.border_hurts() {
        border(painter, "capital/land:wire", Color::WHITE);
    } else {
        border(painter, "capital/land:hedge", Color::WHITE.mix(WITHERED, wear));
    }
}

fn soil(wear: f32) -> Color {
    let along = wear * (SOILS.len() - 1) as f32;
    let index = (along as usize).min(SOILS.len() - 2);
    SOILS[index].mix(SOILS[index + 1], along - index as f32)
}

fn border(painter: &mut Painter, sprite: &str, tint: Color) {
    let ring = FIELD.grown(4.0);
    let size = ring.size().as_uvec2();
    for y in (0..=size.y).step_by(BORDER_STEP) {
        let stride = if y == 0 || y == size.y { BORDER_STEP } else { size.x as usize };
        (0..=size.x).step_by(stride).for_each(|x| tinted(painter, sprite, ring.min + vec2(x as f32, y as f32), tint));
    }
}
