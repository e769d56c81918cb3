use super::menu::Rows;
use super::{DISABLED, Entry, Menu, MenuEvent, Pick};
use crate::app::Context;
use crate::assets::Font;
use crate::draw::{Painter, TextStyle};
use crate::{Color, Rect};
use glam::{Vec2, vec2};

/// Between buttons in a row or a column.
const GAP: f32 = 4.0;
/// From a button's outline to its text.
const INSET: f32 = 3.0;

/// Something to click.
#[derive(Clone, Debug, PartialEq)]
pub struct Button {
    /// Where it is.
    pub area: Rect,
    /// Its text, which is centred and wraps.
    pub label: String,
    /// The name of a sprite that goes before the text, if not empty.
    pub icon: String,
    /// The colour of its face.
    pub color: Color,
    /// Whether it can be chosen. If not, it is grey.
    pub is_enabled: bool,
}

impl Button {
    /// An enabled button with no icon.
    pub fn new(area: Rect, label: impl Into<String>) -> Self {
        Self { area, label: label.into(), icon: String::new(), color: Color::hex(0x3e3760), is_enabled: true }
    }

    /// With a sprite before the text.
    pub fn icon(self, icon: impl Into<String>) -> Self {
        Self { icon: icon.into(), ..self }
    }

    /// With a face of that colour.
    pub fn colored(self, color: Color) -> Self {
        Self { color, ..self }
    }

    /// Enabled or not.
    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    /// How high a button of that width and with no icon must be to show all of `label`.
    pub fn height_for(label: &str, width: f32, font: &Font) -> f32 {
        font.lines(label, width - (INSET + 1.0) * 2.0).len().max(1) as f32 * font.line_height + 4.0
    }

    /// Whether it is enabled and under the pointer.
    pub fn is_hovered(&self, cx: &Context) -> bool {
        self.is_enabled && self.area.contains(cx.pointer())
    }

    /// Whether it was clicked in this step, which it answers with a sound.
    pub fn is_clicked(&self, cx: &mut Context) -> bool {
        cx.input.clicked && self.is_hovered(cx) && Pick::of(MenuEvent::Chose, Some(&()), cx).is_some()
    }

    /// Paints it. A lit one is brighter, and outlined in gold.
    pub fn draw(&self, painter: &mut Painter, is_lit: bool) {
        let (edge, face, ink) = match (self.is_enabled, is_lit) {
            (false, _) => (Color::INK, self.color.mix(Color::INK, 0.6), DISABLED),
            (true, false) => (Color::INK, self.color, Color::CREAM),
            (true, true) => (Color::GOLD, self.color.mix(Color::WHITE, 0.1), Color::GOLD),
        };
        let inside = self.area.grown(-1.0);
        // Two crossed rectangles leave the corners round.
        for axis in [Vec2::X, Vec2::Y] {
            painter.rect(Rect { min: inside.min - axis, max: inside.max + axis }, edge);
        }
        painter.rect(inside, face);
        painter.rect(Rect { max: vec2(inside.max.x, inside.min.y + 1.0), ..inside }, face.mix(Color::WHITE, 0.18));
        painter.rect(Rect { min: vec2(inside.min.x, inside.max.y - 1.0), ..inside }, face.mix(Color::INK, 0.45));

        let mut room = Rect { min: inside.min + vec2(INSET, 0.0), max: inside.max - vec2(INSET, 0.0) };
        if let Some(icon) = painter.frame_of(&self.icon) {
            let width = if self.label.is_empty() { room.size().x } else { icon.region.size().x };
            painter.icon(&self.icon, vec2(room.min.x + width / 2.0, room.center().y).floor());
            room.min.x += width;
        }
        let font = &painter.assets.font;
        let spare = room.size().y - font.lines(&self.label, room.size().x).len() as f32 * font.line_height;
        let spare = if spare < 0.0 { room.size().y % font.line_height } else { spare };
        // Letters sit low in their line.
        painter.paragraph(&self.label, room.moved(vec2(0.0, (spare / 2.0 - 1.0).floor())), TextStyle::centered(ink));
    }
}

/// Buttons of which one is selected, by the arrows or the pointer.
#[derive(Clone, Debug)]
pub struct Buttons<T> {
    /// Each with what choosing it gives. They may be changed at any time.
    pub buttons: Vec<(T, Button)>,
    /// The index of the selected one.
    pub selected: usize,
}

impl<T: Clone> Buttons<T> {
    /// Buttons that are placed anywhere. The arrows go through them in this order.
    pub fn new(buttons: impl IntoIterator<Item = (T, Button)>) -> Self {
        let buttons: Vec<_> = buttons.into_iter().collect();
        Self { selected: buttons.iter().position(|(_, button)| button.is_enabled).unwrap_or(0), buttons }
    }

    /// Side by side, sharing `area` equally.
    pub fn row(area: Rect, entries: impl IntoIterator<Item = Entry<T>>) -> Self {
        Self::along(Vec2::X, area, entries.into_iter().collect())
    }

    /// One below the other, sharing `area` equally.
    pub fn column(area: Rect, entries: impl IntoIterator<Item = Entry<T>>) -> Self {
        Self::along(Vec2::Y, area, entries.into_iter().collect())
    }

    fn along(axis: Vec2, area: Rect, entries: Vec<Entry<T>>) -> Self {
        let pitch = axis * (area.size() + GAP) / entries.len().max(1) as f32;
        let size = (area.size() * (1.0 - axis) + pitch - axis * GAP).floor();
        Self::new(entries.into_iter().enumerate().map(|(index, entry)| {
            let area = Rect::at((area.min + pitch * index as f32).round(), size);
            (entry.id, Button::new(area, entry.label).enabled(entry.is_enabled))
        }))
    }

    /// The selected one, if it can be chosen.
    pub fn current(&self) -> Option<&T> {
        self.buttons.get(self.selected).filter(|(_, button)| button.is_enabled).map(|(id, _)| id)
    }

    /// Follows this step's input.
    pub fn update(&mut self, cx: &mut Context) -> Option<Pick<T>> {
        let hovered = self.buttons.iter().position(|(_, button)| button.is_hovered(cx));
        let is_enabled = &|index: usize| self.buttons[index].1.is_enabled;
        let mut menu = Menu { selected: self.selected };
        let event = menu.follow(cx, &Rows { count: self.buttons.len(), hovered, is_enabled, is_sideways: true });
        self.selected = menu.selected;
        Pick::of(event?, self.current(), cx)
    }

    /// Paints them.
    pub fn draw(&self, painter: &mut Painter) {
        for (index, (_, button)) in self.buttons.iter().enumerate() {
            button.draw(painter, index == self.selected);
        }
    }
}
