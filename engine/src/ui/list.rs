use super::menu::Rows;
use super::scrollbar::{Scroll, Scrollbar};
use super::{DISABLED, Entry, HEADING, Menu, MenuEvent, Pick, Typewriter};
use crate::app::Context;
use crate::assets::Font;
use crate::draw::{Painter, TextStyle};
use crate::{Color, Rect};
use glam::{Vec2, vec2};

const PADDING: f32 = 8.0;
/// Room for the cursor, before a label.
const INDENT: f32 = 13.0;
/// From a row's right end to its value.
const INSET: f32 = 3.0;
/// How much higher a row is than its text.
const LEADING: f32 = 2.0;

/// A framed column of entries under a title. Long labels wrap, and rows that do not fit scroll.
#[derive(Clone, Debug)]
pub struct List<T> {
    /// Its heading, if not empty.
    pub title: String,
    /// Its rows. They may be changed at any time.
    pub entries: Vec<Entry<T>>,
    /// The index of the selected entry, which always shows.
    pub selected: usize,
    /// Where its middle is, from 0 to 1 across the screen. It is kept on the screen.
    pub anchor: Vec2,
    width: Option<f32>,
    area: Option<Rect>,
    first: usize,
    scrollbar: Scrollbar,
}

/// The frame, and the rows that show.
struct Layout {
    area: Rect,
    rows: Vec<(usize, Rect)>,
    scroll: Scroll,
}

impl<T: Clone> List<T> {
    /// In the middle of the screen, and as large as its entries.
    pub fn new(entries: impl IntoIterator<Item = Entry<T>>) -> Self {
        let entries: Vec<_> = entries.into_iter().collect();
        let selected = entries.iter().position(|entry| entry.is_enabled).unwrap_or(0);
        let (title, scrollbar) = Default::default();
        Self { title, entries, selected, anchor: Vec2::splat(0.5), width: None, area: None, first: 0, scrollbar }
    }

    /// With a heading.
    pub fn titled(self, title: impl Into<String>) -> Self {
        Self { title: title.into(), ..self }
    }

    /// With its middle there, from 0 to 1 across the screen.
    pub fn anchored(self, anchor: Vec2) -> Self {
        Self { anchor, ..self }
    }

    /// That wide, whatever its entries.
    pub fn wide(self, width: f32) -> Self {
        Self { width: Some(width), ..self }
    }

    /// Filling exactly `area`.
    pub fn within(self, area: Rect) -> Self {
        Self { area: Some(area), ..self }
    }

    /// The selected entry, if it can be chosen.
    pub fn current(&self) -> Option<&T> {
        self.entries.get(self.selected).filter(|entry| entry.is_enabled).map(|entry| &entry.id)
    }

    fn heading_height(&self, font: &Font) -> f32 {
        if self.title.is_empty() { 0.0 } else { font.line_height + LEADING + 4.0 }
    }

    /// How much of the frame's width is not the label's.
    fn margins(entry: &Entry<T>, font: &Font) -> f32 {
        let value = if entry.value.is_empty() { 0.0 } else { font.width(&entry.value) + PADDING };
        PADDING * 2.0 + INDENT + value + INSET
    }

    fn row_height(entry: &Entry<T>, font: &Font, width: f32) -> f32 {
        font.lines(&entry.label, width - Self::margins(entry, font)).len().max(1) as f32 * font.line_height + LEADING
    }

    /// Its frame, on a screen of that size.
    pub fn area(&self, font: &Font, screen: Vec2) -> Rect {
        self.area.unwrap_or_else(|| {
            let widths = self.entries.iter().map(|entry| font.width(&entry.label) + Self::margins(entry, font) + 2.0);
            let width = self
                .width
                .unwrap_or_else(|| widths.fold(font.width(&self.title) + PADDING * 3.0, f32::max))
                .min(screen.x);
            let top = self.heading_height(font) + PADDING * 2.0;
            let heights = self.entries.iter().scan(top, |height, entry| {
                (*height < screen.y).then(|| *height += Self::row_height(entry, font, width))?;
                Some(*height)
            });
            let size = vec2(width, heights.last().unwrap_or(top).min(screen.y));
            Rect::at((screen * self.anchor - size * 0.5).min(screen - size).max(Vec2::ZERO).floor(), size)
        })
    }

    fn layout(&self, font: &Font, screen: Vec2) -> Layout {
        let (area, count) = (self.area(font, screen), self.entries.len());
        let inside =
            Rect { min: area.min + vec2(PADDING, PADDING + self.heading_height(font)), max: area.max - PADDING };
        // As many of these rows as fit, and at least one.
        let stack = |indexes: &mut dyn Iterator<Item = usize>| {
            let (mut rows, mut top) = (Vec::new(), inside.min.y);
            for index in indexes {
                let height = Self::row_height(&self.entries[index], font, area.size().x);
                if top + height > inside.max.y && !rows.is_empty() {
                    break;
                }
                rows.push((index, Rect::new(inside.min.x, top, inside.size().x, height.min(inside.size().y))));
                top += height;
            }
            rows
        };
        let first_before = |end: usize| end - stack(&mut (0..end).rev()).len();
        let last_first = first_before(count);
        let first =
            self.first.min(self.selected).min(last_first).max(first_before(self.selected.saturating_add(1).min(count)));
        let rows = stack(&mut (first..count));
        let track = Rect::new(inside.max.x, inside.min.y, Scroll::WIDTH, inside.size().y);
        Layout { area, scroll: Scroll { track, first, last_first, shown: rows.len() }, rows }
    }

    /// Follows this step's input.
    pub fn update(&mut self, cx: &mut Context) -> Option<Pick<T>> {
        let (font, screen, before) = (&cx.assets.font, cx.window.screen.as_vec2(), self.selected);
        let mut layout = self.layout(font, screen);
        self.first = self.scrollbar.update(cx, layout.scroll);
        if self.first != layout.scroll.first {
            // The selection is dragged along, so that it stays in sight.
            self.selected = self.first;
            layout = self.layout(font, screen);
            let shown = layout.rows.iter().map(|&(index, _)| index).filter(|&index| self.entries[index].is_enabled);
            self.selected = shown.min_by_key(|index| index.abs_diff(before)).unwrap_or(self.first);
        }
        let hovered = layout.rows.iter().find(|(_, row)| row.contains(cx.pointer()) && !self.scrollbar.is_dragged());
        let is_enabled = &|index: usize| self.entries[index].is_enabled;
        let rows =
            Rows { count: self.entries.len(), hovered: hovered.map(|row| row.0), is_enabled, is_sideways: false };
        let mut menu = Menu { selected: self.selected };
        let event = menu.follow(cx, &rows).or((self.selected != before).then_some(MenuEvent::Moved));
        self.selected = menu.selected;
        Pick::of(event?, self.current(), cx)
    }

    /// Paints it.
    pub fn draw(&self, painter: &mut Painter) {
        self.draw_with(painter, Some(self.selected));
    }

    /// Paints it with nothing selected, for while something else takes the input.
    pub fn draw_inactive(&self, painter: &mut Painter) {
        self.draw_with(painter, None);
    }

    fn draw_with(&self, painter: &mut Painter, selected: Option<usize>) {
        let font = &painter.assets.font;
        let Layout { area, rows, scroll } = self.layout(font, painter.view().size);
        painter.panel("ui/frame", area);
        let title = font.shortened(&self.title, area.size().x - PADDING * 2.0);
        painter.text(&title, vec2(area.center().x.floor(), area.min.y + PADDING - 1.0), TextStyle::centered(HEADING));
        for (index, row) in rows {
            let entry = &self.entries[index];
            let (label_color, value_color) = if !entry.is_enabled {
                (DISABLED, DISABLED)
            } else if selected == Some(index) {
                painter.icon("ui/cursor", row.min + vec2(6.0, 7.0));
                (Color::GOLD, Color::GOLD)
            } else {
                (Color::CREAM, Color::GREY)
            };
            let room = vec2(area.size().x - Self::margins(entry, font), row.size().y);
            painter.paragraph(&entry.label, Rect::at(row.min + vec2(INDENT, 0.0), room), TextStyle::left(label_color));
            painter.text(&entry.value, vec2(row.max.x - INSET, row.min.y), TextStyle::right(value_color));
        }
        scroll.draw(painter);
    }

    /// Paints up to four lines on a plate below it. Words between `*stars*` are gold.
    pub fn draw_note(&self, painter: &mut Painter, text: &str) {
        let (font, screen) = (&painter.assets.font, painter.view().size);
        let area = self.area(font, screen);
        let mut lines = Typewriter::new(text, font, area.size().x - PADDING * 2.0, 4);
        lines.advance();
        let size = vec2(area.size().x, lines.size(font).y + 7.0);
        let plate = Rect::at(vec2(area.min.x, (area.max.y + 2.0).min(screen.y - size.y)), size);
        painter.panel("ui/plate", plate);
        lines.draw(painter, plate.min + vec2(PADDING, 2.0), font.line_height);
    }
}
