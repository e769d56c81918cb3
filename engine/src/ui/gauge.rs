use crate::draw::Painter;
use crate::{Color, Rect};
use glam::vec2;

const TROUGH: Color = Color::hex(0x383452);

impl Painter<'_> {
    /// A bar that is full by a `share` from 0 to 1. It fills upwards if it is tall, and else to the right.
    pub fn gauge(&mut self, area: Rect, share: f32, color: Color) {
        self.rect(area.grown(1.0), Color::INK);
        self.rect(area, TROUGH);
        let (length, mut filled) = ((area.size() * share.clamp(0.0, 1.0)).round(), area);
        let shine = if area.size().y > area.size().x {
            filled.min.y = area.max.y - length.y;
            vec2(1.0, length.y)
        } else {
            filled.max.x = area.min.x + length.x;
            vec2(length.x, 1.0)
        };
        self.rect(filled, color);
        self.rect(Rect::at(filled.min, shine), color.mix(Color::WHITE, 0.5));
    }
}
