use crate::assets::Font;
use crate::draw::Painter;
use crate::{Color, STEP};
use glam::{Vec2, vec2};
use std::ops::Range;

/// Text that appears letter by letter, a page at a time. Words between `*stars*` are gold.
#[derive(Clone, Debug, Default)]
pub struct Typewriter {
    letters: Vec<char>,
    is_gold: Vec<bool>,
    lines: Vec<Range<usize>>,
    rows: usize,
    page: usize,
    /// How many of all the letters show.
    shown: f32,
}

impl Typewriter {
    /// Lays `text` out in pages of `rows` lines, each at most `width` texels wide.
    pub fn new(text: &str, font: &Font, width: f32, rows: usize) -> Self {
        let (mut letters, mut is_gold, mut rest) = (Vec::new(), Vec::new(), text);
        let mut add = |part: &str, gold| {
            letters.extend(part.chars());
            is_gold.resize(letters.len(), gold);
        };
        while let Some((plain, after)) = rest.split_once('*') {
            add(plain, false);
            // A star that wraps no word is only a star.
            match after.split_once('*').filter(|(word, _)| !word.is_empty() && word.trim() == *word) {
                Some((word, tail)) => (add(word, true), rest = tail),
                None => (add("*", false), rest = after),
            };
        }
        add(rest, false);
        Self { is_gold, ..Self::literal(&String::from_iter(letters), font, width, rows) }
    }

    /// Like [`Typewriter::new`], but a star is only a star.
    pub fn literal(text: &str, font: &Font, width: f32, rows: usize) -> Self {
        let letters: Vec<_> = text.chars().collect();
        let (lines, is_gold) = (font.wrap(&letters, width), vec![false; letters.len()]);
        Self { letters, is_gold, lines, rows: rows.max(1), page: 0, shown: 0.0 }
    }

    fn page_lines(&self) -> &[Range<usize>] {
        self.lines.chunks(self.rows).nth(self.page).unwrap_or_default()
    }

    fn page_end(&self) -> f32 {
        self.page_lines().last().map_or(0, |line| line.end) as f32
    }

    /// Lets one step pass. True if a letter appeared.
    pub fn step(&mut self, letters_per_second: f32) -> bool {
        let before = self.shown as usize;
        self.shown = (self.shown + letters_per_second * STEP).min(self.page_end());
        self.shown as usize > before
    }

    /// Whether all of this page shows.
    pub fn is_page_done(&self) -> bool {
        self.shown >= self.page_end()
    }

    /// Whether all of the last page shows.
    pub fn is_done(&self) -> bool {
        self.is_page_done() && (self.page + 1) * self.rows >= self.lines.len()
    }

    /// Shows the rest of the page or, once it all shows, turns to the next.
    pub fn advance(&mut self) {
        if !self.is_page_done() {
            self.shown = self.page_end();
        } else if !self.is_done() {
            self.page += 1;
        }
    }

    /// The width and height of this page, in texels.
    pub fn size(&self, font: &Font) -> Vec2 {
        let width = |line: &Range<usize>| font.span(self.letters[line.clone()].iter().copied());
        vec2(self.page_lines().iter().map(width).fold(0.0, f32::max), self.page_lines().len() as f32 * font.line_height)
    }

    /// Paints what shows, from its top left.
    pub fn draw(&self, painter: &mut Painter, corner: Vec2, line_height: f32) {
        for (row, line) in self.page_lines().iter().enumerate() {
            let letter = |at: usize| (self.letters[at], if self.is_gold[at] { Color::GOLD } else { Color::CREAM });
            let letters = (line.start..line.end.min(self.shown as usize)).map(letter);
            painter.letters(letters, corner + vec2(0.0, row as f32 * line_height), 0.0);
        }
    }
}
