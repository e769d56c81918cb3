//! Darkness with pools of light in it, banded as pixel art is.

use super::Stage;
use action_rpg_engine::draw::Painter;
use action_rpg_engine::{Color, Rect, Vec2, vec2};

const NIGHT: Color = Color::hex(0x0a0720);
const GLOW: Color = Color::hex(0xffa040);
/// Each band darkens all that lies outside this part of every light's radius.
const BANDS: [f32; 3] = [1.0, 0.8, 0.58];
/// The farthest that any light reaches, in units.
pub const MAX_LIGHT: f32 = 16.0;

pub(super) fn draw(painter: &mut Painter, stage: &Stage) {
    let darkness = stage.world.lens.darkness;
    if darkness <= 0.0 {
        return;
    }
    let area = painter.area().grown(0.5);
    let mut lights = Vec::new();
    stage.world.near(area.grown(MAX_LIGHT), |_, entity| {
        let center = painter.view().snap(stage.position(entity));
        let flicker = 1.0 + 0.025 * (painter.time * 5.0 + entity.body.half.x * 40.0).sin();
        lights.extend((entity.look.light > 0.0).then_some((center, entity.look.light * flicker)));
    });
    let shade = NIGHT.faded(1.0 - (1.0 - darkness.min(0.995)).powf(1.0 / BANDS.len() as f32));
    let row_height = painter.texel_size().max(area.size().y / 512.0);
    let mut spans = Vec::new();
    for row in (area.min.y / row_height).floor() as i32..(area.max.y / row_height).ceil() as i32 {
        let (top, bottom) = (row as f32 * row_height, (row + 1) as f32 * row_height);
        let mut fill =
            |from: f32, to: f32, color| painter.rect(Rect { min: vec2(from, top), max: vec2(to, bottom) }, color);
        for band in BANDS {
            lit_spans(&lights, band, top + row_height * 0.5, row_height, &mut spans);
            let mut from = area.min.x;
            for &(start, end) in &spans {
                fill(from, start.max(from), shade);
                fill(start.max(from), end.max(from), GLOW.faded(0.045 * darkness));
                from = from.max(end);
            }
            fill(from, area.max.x.max(from), shade);
        }
    }
}

/// Where the lights, shrunk to `band`, cross the row at `y`, from left to right, in whole steps of `grain`.
fn lit_spans(lights: &[(Vec2, f32)], band: f32, y: f32, grain: f32, spans: &mut Vec<(f32, f32)>) {
    let span = |&(center, radius): &(Vec2, f32)| {
        let half = (((radius * band).powi(2) - (y - center.y).powi(2)).sqrt() / grain).round() * grain;
        (half > 0.0).then_some((center.x - half, center.x + half))
    };
    spans.clear();
    spans.extend(lights.iter().filter_map(span));
    spans.sort_by(|a, b| a.0.total_cmp(&b.0));
}
