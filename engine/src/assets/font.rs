use super::fallback::Fallback;
use super::{Picture, Region};
use crate::{Error, Result, json};
use glam::uvec2;
use rustc_hash::FxHashMap;
use serde::Deserialize;
use std::ops::Range;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// No line begins with one of these.
const CLOSERS: &str = "，。、．：；！？）」』》〉】〕｝～ー…—”’,.:;!?)]";
/// No line ends with one of these.
const OPENERS: &str = "（「『《〈【〔｛“‘([";

/// Whether `letter` is of a script that has no spaces between its words, as Chinese and Japanese.
fn is_wide(letter: char) -> bool {
    matches!(letter, '\u{2e80}'..='\u{9fff}' | '\u{f900}'..='\u{faff}' | '\u{fe30}'..='\u{fe4f}' | '\u{ff00}'..='\u{ffef}' | '\u{20000}'..='\u{3ffff}')
}

/// Whether a line may end between two letters, though neither is a space.
fn may_break(before: char, after: char) -> bool {
    (is_wide(before) || is_wide(after)) && !OPENERS.contains(before) && !CLOSERS.contains(after)
}

/// A proportional pixel font: white glyphs in a PNG, and a JSON file that says where each is.
///
/// A letter that it lacks is taken from a font of the system, and drawn as finely as the window allows.
#[derive(Clone, Debug, Default)]
pub struct Font {
    glyphs: FxHashMap<char, Region>,
    fallback: Arc<Mutex<Fallback>>,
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
        Ok(Self {
            glyphs,
            fallback: Arc::default(),
            line_height: data.line_height.into(),
            spacing: data.spacing.into(),
        })
    }

    /// The picture of `letter`, or a box if the pixel font lacks it.
    pub fn glyph(&self, letter: char) -> Region {
        let letter = if letter.is_whitespace() { ' ' } else { letter };
        self.glyphs.get(&letter).or(self.glyphs.get(&char::REPLACEMENT_CHARACTER)).copied().unwrap_or_default()
    }

    pub(crate) fn fallback(&self) -> MutexGuard<'_, Fallback> {
        self.fallback.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The size of the system's letters, and how far below a line's top they stand, in texels.
    pub(crate) fn em(&self) -> f32 {
        self.line_height - 1.0
    }

    /// How far `letter` moves the pen, if it is taken from a font of the system.
    pub(crate) fn fallback_advance(&self, letter: char) -> Option<f32> {
        let is_own = letter.is_whitespace() || letter.is_control() || self.glyphs.contains_key(&letter);
        let ems = if is_own { None } else { self.fallback().advance(letter) }?;
        Some((ems * self.em()).round() + if is_wide(letter) { self.spacing } else { 0.0 })
    }

    /// How far `letter` moves the pen.
    pub fn advance(&self, letter: char) -> f32 {
        self.fallback_advance(letter).unwrap_or_else(|| self.glyph(letter).size().x + self.spacing)
    }

    /// How far all of `letters` move the pen.
    pub fn span(&self, letters: impl Iterator<Item = char>) -> f32 {
        letters.map(|letter| self.advance(letter)).sum()
    }

    /// The width of one line of text.
    pub fn width(&self, text: &str) -> f32 {
        (self.span(text.chars()) - self.spacing).max(0.0)
    }

    /// How many of `letters` fit on one line of that width.
    fn fitting(&self, letters: impl Iterator<Item = char>, width: f32) -> usize {
        let mut pen = -self.spacing;
        let fits = |&letter: &char| {
            pen += self.advance(letter);
            letter != '\n' && pen <= width
        };
        letters.take_while(fits).count()
    }

    /// Breaks `letters` into lines no wider than `width`: at line breaks, at spaces, between Chinese characters,
    /// and else within a word.
    pub fn wrap(&self, letters: &[char], width: f32) -> Vec<Range<usize>> {
        let is_space = |at: usize| letters.get(at).is_none_or(|letter| letter.is_whitespace());
        let (mut lines, mut start) = (Vec::new(), 0);
        while start < letters.len() {
            let limit = start + self.fitting(letters[start..].iter().copied(), width);
            let gap =
                (start..=limit).rfind(|&at| is_space(at) || (at > start && may_break(letters[at - 1], letters[at])));
            let end = gap.unwrap_or(limit.max(start + 1));
            lines.push(start..end);
            start = end + usize::from(is_space(end));
        }
        lines
    }

    /// The lines that [`Font::wrap`] makes of `text`.
    pub fn lines(&self, text: &str, width: f32) -> Vec<String> {
        let letters: Vec<_> = text.chars().collect();
        self.wrap(&letters, width).into_iter().map(|line| letters[line].iter().collect()).collect()
    }

    /// `text` as one line no wider than `width`. If it had to be cut, it ends in `…`.
    pub fn shortened(&self, text: &str, width: f32) -> String {
        if self.fitting(text.chars(), width) == text.chars().count() {
            return text.to_owned();
        }
        text.chars().take(self.fitting(text.chars(), width - self.advance('…'))).chain(['…']).collect()
    }
}
