//! The notice, and the errors of broken files, drawn over everything.

use super::Context;
use crate::draw::{Frame, Painter};
use crate::ui::Typewriter;
use crate::{Color, Rect};
use glam::vec2;

const MAX_ERRORS: usize = 3;
const MAX_LINES: usize = 4;
const PADDING: f32 = 4.0;

pub(super) fn draw(cx: &Context, frame: &mut Frame) {
    if cx.notice().is_none() && cx.assets.errors.is_empty() {
        return;
    }
    let mut painter = frame.overlay_ui(&cx.assets);
    let mut bottom = painter.area().max.y - PADDING;
    for error in cx.assets.errors.values().take(MAX_ERRORS) {
        bottom = plate(&mut painter, &error.to_string(), bottom, Color::hex(0x801c30));
    }
    if let Some(notice) = cx.notice() {
        plate(&mut painter, notice, bottom, Color::INK);
    }
}

/// Draws `text` on a plate that ends at `bottom`, and returns where the next one ends.
fn plate(painter: &mut Painter, text: &str, bottom: f32, color: Color) -> f32 {
    let (font, area) = (&painter.assets.font, painter.area());
    let mut lines = Typewriter::new(text, font, area.size().x - PADDING * 4.0, MAX_LINES);
    lines.advance();
    let size = lines.size(font);
    let corner = vec2(((area.size().x - size.x) / 2.0).floor(), bottom - size.y - PADDING);
    painter.rect(Rect::at(corner, size).grown(PADDING).moved(vec2(0.0, 1.0)), color.faded(0.9));
    lines.draw(painter, corner, font.line_height);
    corner.y - PADDING - 2.0
}
