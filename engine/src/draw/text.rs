use super::{Paint, Painter};
use crate::assets::Sprite;
use crate::{Color, Rect};
use glam::{Vec2, vec2};

/// A larger letter from a system font is enlarged from this many pixels to the em.
const MAX_EM: f32 = 256.0;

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

    /// Text that wraps within `area`, and ends in `…` if it is too long for it. Returns its height in texels.
    pub fn paragraph(&mut self, text: &str, area: Rect, style: TextStyle) -> f32 {
        let (font, size) = (&self.assets.font, area.size());
        let (mut lines, rows) = (font.lines(text, size.x), ((size.y / font.line_height) as usize).max(1));
        if lines.len() > rows {
            lines.truncate(rows);
            lines[rows - 1] = font.shortened(&format!("{}…", lines[rows - 1]), size.x);
        }
        for (row, line) in lines.iter().enumerate() {
            self.text(line, area.min + vec2((size.x * style.anchor).floor(), row as f32 * font.line_height), style);
        }
        lines.len() as f32 * font.line_height
    }

    /// Letters, each in its own colour, starting `indent` texels to the right of `position`.
    pub fn letters(&mut self, letters: impl Iterator<Item = (char, Color)>, position: Vec2, indent: f32) {
        let (font, mut pen) = (&self.assets.font, indent);
        for (letter, color) in letters {
            if let Some(advance) = font.fallback_advance(letter) {
                self.system_letter(letter, color, position, pen);
                pen += advance;
            } else {
                let sprite = Sprite { region: font.glyph(letter), pivot: vec2(-pen, 0.0), mirrored: false };
                if letter != ' ' {
                    self.shadowed(sprite, position, color, 1.0);
                }
                pen += sprite.region.size().x + font.spacing;
            }
        }
    }

    /// A letter from a font of the system, with one texel to each pixel of the target.
    fn system_letter(&mut self, letter: char, color: Color, position: Vec2, pen: f32) {
        let (font, usual) = (&self.assets.font, self.texel);
        let pixels = (font.em() * usual).round().max(1.0);
        let em = pixels.min(MAX_EM);
        let Some(sprite) = font.fallback().sprite(letter, em as u16) else { return };
        self.texel = pixels / em;
        let fineness = usual / self.texel;
        let pivot = sprite.pivot - vec2(pen, font.em()) * fineness;
        self.shadowed(Sprite { pivot, ..sprite }, position, color, (fineness / 2.0).ceil());
        self.texel = usual;
    }

    fn shadowed(&mut self, sprite: Sprite, position: Vec2, color: Color, offset: f32) {
        let shadow = Color::INK.faded(f32::from(color.0[3]) / 255.0);
        self.painted_sprite(Sprite { pivot: sprite.pivot - offset, ..sprite }, position, Paint::tint(shadow));
        self.painted_sprite(sprite, position, Paint::tint(color));
    }
}
