//! A framed box in which text is typed out.

use action_rpg_engine::app::Context;
use action_rpg_engine::assets::Font;
use action_rpg_engine::draw::Painter;
use action_rpg_engine::ui::Typewriter;
use action_rpg_engine::{Rect, Vec2, vec2};

const PADDING: Vec2 = vec2(9.0, 7.0);
const LINE_HEIGHT: f32 = 12.0;

/// The box, and how much of its text shows.
pub struct Typing {
    pub area: Rect,
    pub text: Typewriter,
}

impl Typing {
    /// With nothing typed yet. What does not fit in `area` goes on further pages.
    pub fn new(text: &str, font: &Font, area: Rect) -> Self {
        let room = area.size() - PADDING * 2.0;
        Self { area, text: Typewriter::literal(text, font, room.x, (room.y / LINE_HEIGHT).round() as usize) }
    }

    /// Types on, with its sound. To `hurry` shows the rest of the page, or turns it.
    pub fn step(&mut self, cx: &mut Context, letters_per_second: f32, hurry: bool) {
        if hurry {
            self.text.advance();
        }
        self.text.step(letters_per_second);
        cx.audio.set_loop(if self.text.is_page_done() { "" } else { "typing" });
    }

    /// Paints it, with an arrow if it waits for a key. It does after its last page too, if it `leads_on`.
    pub fn draw(&self, painter: &mut Painter, leads_on: bool) {
        painter.panel("ui/frame", self.area);
        self.text.draw(painter, self.area.min + PADDING, LINE_HEIGHT);
        if self.text.is_page_done() && (leads_on || !self.text.is_done()) {
            painter.icon("ui/more", self.area.max - vec2(14.0, 2.0));
        }
    }
}
