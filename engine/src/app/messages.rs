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
    // The overlay covers the whole window, in texels of another size than the game's.
    let pixels = if cx.notice_margin > 0.0 { cx.screen_view().to_pixels(vec2(cx.notice_margin, 0.0)).x } else { 0.0 };
    let margin = pixels * painter.area().size().x / cx.window.size.x.max(1) as f32;
    // The top right is clear of HUDs, hints and dialog boxes.
    let mut top = PADDING * 2.0;
    let errors = cx.assets.errors.values().take(MAX_ERRORS).map(|error| (error.to_string(), Color::hex(0x801c30)));
    for (text, color) in errors.chain(cx.notice().map(|notice| (notice.to_owned(), Color::INK))) {
        top = plate(&mut painter, &text, top, margin, color);
    }
}

/// Draws `text` on a plate that begins at `top`, and returns where the next one begins.
fn plate(painter: &mut Painter, text: &str, top: f32, margin: f32, color: Color) -> f32 {
    let (font, area) = (&painter.assets.font, painter.area());
    let mut lines = Typewriter::new(text, font, area.size().x - margin * 2.0 - PADDING * 4.0, MAX_LINES);
    lines.advance();
    let size = lines.size(font);
    let corner = vec2((area.max.x - margin - size.x - PADDING * 2.0).floor(), top);
    painter.rect(Rect::at(corner, size).grown(PADDING).moved(vec2(0.0, 1.0)), color.faded(0.9));
    lines.draw(painter, corner, font.line_height);
    top + size.y + PADDING * 2.0 + 2.0
}
