use super::{Picture, Region};
use crate::{Error, Result, json};
use glam::uvec2;
use rustc_hash::FxHashMap;
use serde::Deserialize;

/// A proportional pixel font: white glyphs in a PNG, and a JSON file that says where each is.
#[derive(Clone, Debug, Default)]
pub struct Font {
    glyphs: FxHashMap<char, Region>,
    /// From one line to the next, in texels.
    pub line_height: f32,
    /// Between glyphs, in texels.
    pub spacing: f32,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct FontData {
    line_height: u8,
    spacing: u8,
    glyphs: FxHashMap<char, [u16; 4]>,
}

impl Font {
    /// Reads the JSON in `text`.
    pub fn new(picture: &Picture, text: &str) -> Result<Self> {
        let data: FontData = json::parse(text)?;
        let glyph = |(letter, [x, y, width, height]): (char, [u16; 4])| {
            let (min, size) = (uvec2(x.into(), y.into()), uvec2(width.into(), height.into()));
            let fits = (min + size).as_vec2().cmple(picture.region.size()).all();
            let outside = || Error::invalid(format!("the glyph `{letter}` lies outside the picture"));
            fits.then(|| (letter, picture.region.part(min, size))).ok_or_else(outside)
        };
        let glyphs = data.glyphs.into_iter().map(glyph).collect::<Result<_>>()?;
        Ok(Self { glyphs, line_height: data.line_height.into(), spacing: data.spacing.into() })
    }

    /// The picture of `letter`, or a box if the font lacks it.
    pub fn glyph(&self, letter: char) -> Region {
        let letter = if letter.is_whitespace() { ' ' } else { letter };
        self.glyphs.get(&letter).or(self.glyphs.get(&char::REPLACEMENT_CHARACTER)).copied().unwrap_or_default()
    }

    /// How far `letter` moves the pen.
    pub fn advance(&self, letter: char) -> f32 {
        self.glyph(letter).size().x + self.spacing
    }

    /// The width of one line of text.
    pub fn width(&self, text: &str) -> f32 {
        (text.chars().map(|letter| self.advance(letter)).sum::<f32>() - self.spacing).max(0.0)
    }

    /// Breaks `letters` into lines no wider than `width`: at line breaks, at spaces, and else within a word.
    pub fn wrap(&self, letters: &[char], width: f32) -> Vec<std::ops::Range<usize>> {
        let (mut lines, mut start) = (Vec::new(), 0);
        while start < letters.len() {
            let mut pen = -self.spacing;
            let fits = |&&letter: &&char| {
                pen += self.advance(letter);
                letter != '\n' && pen <= width
            };
            let limit = start + letters[start..].iter().take_while(fits).count();
            let space = (start..=limit).rfind(|&at| letters.get(at).is_none_or(|letter| letter.is_whitespace()));
            let end = space.unwrap_or(limit.max(start + 1));
            lines.push(start..end);
            start = end + usize::from(space.is_some());
        }
        lines
    }
}
