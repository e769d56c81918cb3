use super::MenuAction;
use super::scrollbar::{Scroll, Scrollbar};
use crate::app::Context;
use crate::assets::Font;
use crate::draw::Painter;
use crate::{Color, Rect};
use glam::vec2;
use std::ops::Range;

/// Coloured paragraphs that wrap, and scroll by wheel, PageUp, PageDown and a bar at the right.
///
/// The text is shown as it is, with no markup. A frame costs only the lines that show.
#[derive(Clone, Debug, Default)]
pub struct TextPane {
    /// Whether Up and Down scroll too.
    pub arrows_scroll: bool,
    area: Rect,
    /// All paragraphs, each ending in a line break.
    letters: Vec<char>,
    colors: Vec<Color>,
    lines: Vec<Range<usize>>,
    /// How many lines fit.
    rows: usize,
    first: usize,
    scrollbar: Scrollbar,
}

impl TextPane {
    /// An empty pane. It has no background of its own.
    pub fn new(area: Rect) -> Self {
        Self { area, ..Self::default() }
    }

    /// Adds a paragraph, and scrolls to the end.
    pub fn push(&mut self, font: &Font, text: impl AsRef<str>, color: Color) {
        self.push_spans(font, [(text, color)]);
    }

    /// Adds a paragraph in several colours, and scrolls to the end.
    pub fn push_spans(&mut self, font: &Font, spans: impl IntoIterator<Item = (impl AsRef<str>, Color)>) {
        let start = self.letters.len();
        for (text, color) in spans {
            self.letters.extend(text.as_ref().chars());
            self.colors.resize(self.letters.len(), color);
        }
        self.letters.push('\n');
        self.colors.push(Color::CLEAR);
        self.wrap_from(start, font);
    }

    fn wrap_from(&mut self, start: usize, font: &Font) {
        let lines = font.wrap(&self.letters[start..], self.area.size().x - Scroll::WIDTH * 2.0);
        self.lines.extend(lines.into_iter().map(|line| start + line.start..start + line.end));
        self.rows = ((self.area.size().y / font.line_height) as usize).max(1);
        self.scroll_to(usize::MAX);
    }

    /// Moves it, wraps its text anew, and scrolls to the end.
    pub fn set_area(&mut self, font: &Font, area: Rect) {
        if std::mem::replace(&mut self.area, area) != area {
            self.lines.clear();
            self.wrap_from(0, font);
        }
    }

    /// Removes all text.
    pub fn clear(&mut self) {
        *self = Self { arrows_scroll: self.arrows_scroll, ..Self::new(self.area) };
    }

    /// How many lines the text takes.
    pub fn line_count(&self) -> usize {
        self.lines.len()
    }

    /// Brings that line to the top, as far as there is text below it.
    pub fn scroll_to(&mut self, line: usize) {
        self.first = line.min(self.scroll().last_first);
    }

    /// Scrolls on as PageDown does.
    pub fn turn_page(&mut self) {
        self.scroll_to(self.first + self.scroll().page());
    }

    /// Whether the last line shows.
    pub fn is_at_end(&self) -> bool {
        self.first == self.scroll().last_first
    }

    /// The text of the lines that show.
    pub fn shown_lines(&self) -> impl Iterator<Item = String> {
        self.shown().map(|line| self.letters[line].iter().collect())
    }

    fn shown(&self) -> impl Iterator<Item = Range<usize>> {
        self.lines[self.first..].iter().take(self.rows).cloned()
    }

    fn scroll(&self) -> Scroll {
        let track = Rect { min: vec2(self.area.max.x - Scroll::WIDTH, self.area.min.y), ..self.area };
        Scroll { track, first: self.first, last_first: self.lines.len().saturating_sub(self.rows), shown: self.rows }
    }

    /// Follows this step's input. True while the mouse holds the bar, so that its click means nothing else.
    pub fn update(&mut self, cx: &Context) -> bool {
        self.first = self.scrollbar.update(cx, self.scroll());
        if self.arrows_scroll {
            let strokes =
                |action| cx.menu_keys().triggers(action).map(|trigger| cx.input.strokes(trigger)).sum::<usize>();
            self.scroll_to((self.first + strokes(MenuAction::Down)).saturating_sub(strokes(MenuAction::Up)));
        }
        self.scrollbar.is_dragged()
    }

    /// Paints it.
    pub fn draw(&self, painter: &mut Painter) {
        for (row, line) in self.shown().enumerate() {
            let corner = self.area.min + vec2(0.0, row as f32 * painter.assets.font.line_height);
            painter.letters(line.map(|at| (self.letters[at], self.colors[at])), corner, 0.0);
        }
        self.scroll().draw(painter);
    }
}
