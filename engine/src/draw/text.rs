use super::{Paint, Painter};
use crate::Color;
use crate::assets::Sprite;
use glam::{Vec2, vec2};

/// How a line of text looks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TextStyle {
    /// The colour of its letters. They have a dark shadow.
    pub color: Color,
    /// Which point of it goes at the position: 0 is its left end, 0.5 its middle and 1 its right end.
    pub anchor: f32,
}

impl TextStyle {
    /// Starting at the position.
    pub const fn left(color: Color) -> Self {
        Self { color, anchor: 0.0 }
    }

    /// With its middle at the position.
    pub const fn centered(color: Color) -> Self {
        Self { color, anchor: 0.5 }
    }

    /// Ending at the position.
    pub const fn right(color: Color) -> Self {
        Self { color, anchor: 1.0 }
    }
}

impl Painter<'_> {
    /// One line of text, with its top at `position`. Returns its width in texels.
    pub fn text(&mut self, text: &str, position: Vec2, style: TextStyle) -> f32 {
        let width = self.assets.font.width(text);
        self.letters(text.chars().map(|letter| (letter, style.color)), position, -(width * style.anchor).floor());
        width
    }

    /// One line of text, up to `times` as large as usual, as far as it fits in the view.
    pub fn heading(&mut self, text: &str, position: Vec2, style: TextStyle, times: f32) {
        let usual = self.texel;
        self.texel *= (self.view().size.x / self.assets.font.width(text)).floor().min(times).max(1.0);
        self.text(text, position, style);
        self.texel = usual;
    }

    /// Letters, each in its own colour, starting `indent` texels to the right of `position`.
    pub fn letters(&mut self, letters: impl Iterator<Item = (char, Color)>, position: Vec2, indent: f32) {
        let mut pen = indent;
        for (letter, color) in letters {
            let region = self.assets.font.glyph(letter);
            let shadow = Color::INK.faded(f32::from(color.0[3]) / 255.0);
            for (offset, color) in [(1.0, shadow), (0.0, color)].into_iter().filter(|_| letter != ' ') {
                let sprite = Sprite { region, pivot: -vec2(pen + offset, offset), mirrored: false };
                self.painted_sprite(sprite, position, Paint::tint(color));
            }
            pen += self.assets.font.advance(letter);
        }
    }
}
