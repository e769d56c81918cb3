use super::DISABLED;
use crate::app::Context;
use crate::assets::Font;
use crate::draw::{Painter, TextStyle};
use crate::input::{Key, Trigger, Typed};
use crate::{Color, Rect, steps};
use glam::{Vec2, vec2};
use std::collections::VecDeque;

const PADDING: f32 = 4.0;
const BLINK: u32 = steps(0.5);

/// One line of text to type, in any language.
///
/// It knows the arrows, Home, End, Backspace, Delete, Ctrl+Backspace and Ctrl+V, and a click places the cursor.
#[derive(Clone, Debug, Default)]
pub struct TextField {
    /// Where it is.
    pub area: Rect,
    /// What shows in grey while it is empty.
    pub hint: String,
    prefix: String,
    letters: Vec<char>,
    max_letters: usize,
    cursor: usize,
    /// What an input method shows at the cursor.
    composing: String,
    /// The lines that were entered, and last the new one, if it keeps them.
    history: Option<Vec<String>>,
    /// Which of them is being edited.
    recalled: usize,
    /// What was typed after Enter within one step.
    waiting: VecDeque<Typed>,
    idle_steps: u32,
}

impl TextField {
    /// An empty field that takes up to `max_letters`.
    pub fn new(area: Rect, max_letters: usize) -> Self {
        Self { area, max_letters, ..Self::default() }
    }

    /// Up and Down bring back the lines that were entered.
    pub fn with_history(self) -> Self {
        Self { history: Some(vec![String::new()]), ..self }
    }

    /// With a prompt before the text.
    pub fn prefixed(self, prefix: impl Into<String>) -> Self {
        Self { prefix: prefix.into(), ..self }
    }

    /// What it holds.
    pub fn text(&self) -> String {
        self.letters.iter().collect()
    }

    /// Replaces what it holds, and puts the cursor at the end.
    pub fn set_text(&mut self, text: &str) {
        (self.letters, self.cursor) = (Vec::new(), 0);
        self.insert(text);
    }

    fn insert(&mut self, text: &str) {
        let spaced = text.chars().map(|letter| if letter == '\n' || letter == '\t' { ' ' } else { letter });
        let (count, at) = (self.letters.len(), self.cursor);
        self.letters.splice(at..at, spaced.filter(|letter| !letter.is_control()).take(self.max_letters - count));
        self.cursor += self.letters.len() - count;
    }

    /// Takes the keyboard for this step. Enter empties the field, and gives its line.
    pub fn update(&mut self, cx: &mut Context) -> Option<String> {
        let font = &cx.assets.font;
        self.idle_steps = if cx.input.typed().is_empty() { self.idle_steps.wrapping_add(1) } else { 0 };
        cx.input.composing().clone_into(&mut self.composing);
        if cx.input.clicked && self.area.contains(cx.pointer()) {
            let mut left = cx.pointer().x - self.pen(self.area, font).0.x;
            let is_passed = |&&letter: &&char| {
                left -= font.advance(letter);
                left + font.advance(letter) / 2.0 > 0.0
            };
            (self.cursor, self.idle_steps) = (self.letters.iter().take_while(is_passed).count(), 0);
        }
        cx.input.text_cursor = Some(Rect::new(self.pen(self.area, font).1, self.area.min.y, 1.0, self.area.size().y));
        // An Enter that is still held from the scene before must not count.
        let is_fresh = |key| {
            cx.input.pressed().iter().any(|trigger| matches!(trigger, Trigger::Key(pressed, _) if *pressed == key))
        };
        let is_stale =
            |typed: &&Typed| matches!(typed, Typed::Key(key @ (Key::Return | Key::KeypadEnter), _) if !is_fresh(*key));
        self.waiting.extend(cx.input.typed().iter().filter(|typed| !is_stale(typed)).cloned());
        while let Some(typed) = self.waiting.pop_front() {
            match typed {
                Typed::Text(text) => self.insert(&text),
                Typed::Key(Key::Return | Key::KeypadEnter, _) => return Some(self.enter()),
                Typed::Key(key, held) => self.edit(key, held.ctrl),
            }
        }
        None
    }

    fn edit(&mut self, key: Key, by_words: bool) {
        let (before, after) = self.letters.split_at(self.cursor);
        let reach = |letters: &mut dyn Iterator<Item = &char>| {
            let mut last = ' ';
            let word = letters.take_while(|&&letter| std::mem::replace(&mut last, letter) == ' ' || letter != ' ');
            if by_words { word.count() } else { word.take(1).count() }
        };
        let (back, on) = (self.cursor - reach(&mut before.iter().rev()), self.cursor + reach(&mut after.iter()));
        match key {
            Key::Left => self.cursor = back,
            Key::Right => self.cursor = on,
            Key::Home => self.cursor = 0,
            Key::End => self.cursor = self.letters.len(),
            Key::Backspace => drop(self.letters.drain(back..std::mem::replace(&mut self.cursor, back))),
            Key::Delete => drop(self.letters.drain(self.cursor..on)),
            Key::Up => self.recall(-1),
            Key::Down => self.recall(1),
            _ => {}
        }
    }

    fn recall(&mut self, step: isize) {
        let draft = self.text();
        let Some(history) = &mut self.history else { return };
        if self.recalled + 1 == history.len() {
            history[self.recalled] = draft;
        }
        self.recalled = self.recalled.saturating_add_signed(step).min(history.len() - 1);
        let line = history[self.recalled].clone();
        self.set_text(&line);
    }

    fn enter(&mut self) -> String {
        let line = self.text();
        self.set_text("");
        if let Some(history) = &mut self.history {
            history.pop();
            history.extend((!line.trim().is_empty() && history.last() != Some(&line)).then(|| line.clone()));
            self.recalled = history.len();
            history.push(String::new());
        }
        line
    }

    /// Where the text begins, which is moved left to keep the cursor in sight, and the cursor's x.
    fn pen(&self, area: Rect, font: &Font) -> (Vec2, f32) {
        let start = area.min.x + PADDING + font.span(self.prefix.chars());
        let before = font.span(self.letters[..self.cursor].iter().copied().chain(self.composing.chars()));
        let cursor = (start + before).min(area.max.x - PADDING);
        (vec2(cursor - before, (area.center().y - font.line_height / 2.0 - 1.0).floor()), cursor)
    }

    /// Paints it.
    pub fn draw(&self, painter: &mut Painter) {
        self.draw_in(painter, self.area);
    }

    pub(super) fn draw_in(&self, painter: &mut Painter, area: Rect) {
        let font = &painter.assets.font;
        let (pen, cursor) = self.pen(area, font);
        painter.rect(area, DISABLED);
        painter.rect(area.grown(-1.0), Color::INK);
        painter.text(&self.prefix, vec2(area.min.x + PADDING, pen.y), TextStyle::left(Color::GOLD));
        let left = area.min.x + PADDING + font.span(self.prefix.chars()) - 1.0;
        painter.set_clip(Some(Rect { min: vec2(left, area.min.y), max: area.max - 1.0 }));
        if self.letters.is_empty() && self.composing.is_empty() {
            painter.text(&self.hint, pen + vec2(2.0, 0.0), TextStyle::left(DISABLED));
        }
        let ((before, after), plain) = (self.letters.split_at(self.cursor), |&letter: &char| (letter, Color::CREAM));
        let composing = self.composing.chars().map(|letter| (letter, Color::GOLD));
        painter.letters(before.iter().map(plain).chain(composing).chain(after.iter().map(plain)), pen, 0.0);
        if (self.idle_steps / BLINK).is_multiple_of(2) {
            let overlap = if after.is_empty() { 0.0 } else { font.spacing };
            painter.rect(Rect::new(cursor - overlap, pen.y + 2.0, 1.0, font.line_height - 1.0), Color::GOLD);
        }
        painter.set_clip(None);
    }
}
