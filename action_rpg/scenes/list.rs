//! The look and sound that all menus share.

use action_rpg_engine::app::Context;
use action_rpg_engine::draw::{Painter, TextStyle};
use action_rpg_engine::ui::{Menu, MenuEvent, Typewriter};
use action_rpg_engine::{Color, Rect, Vec2, vec2};

const ROW: f32 = 13.0;
const PADDING: f32 = 8.0;

/// A framed menu: a title, and rows with a label on the left and a value on the right.
pub(super) struct List {
    pub title: String,
    pub rows: Vec<(String, String)>,
    pub width: f32,
    /// Where its middle is, from 0 to 1 across the screen. It is kept on the screen.
    pub anchor: Vec2,
}

impl List {
    pub fn new(title: &str, labels: impl IntoIterator<Item = impl Into<String>>) -> Self {
        let rows = labels.into_iter().map(|label| (label.into(), String::new())).collect();
        Self { title: title.into(), rows, width: 104.0, anchor: Vec2::splat(0.5) }
    }

    fn heading_height(&self) -> f32 {
        if self.title.is_empty() { 0.0 } else { ROW + 4.0 }
    }

    pub fn size(&self) -> Vec2 {
        vec2(self.width, self.heading_height() + self.rows.len() as f32 * ROW + PADDING * 2.0)
    }

    pub fn area(&self, screen: Vec2) -> Rect {
        Rect::at(
            (screen * self.anchor - self.size() * 0.5).min(screen - self.size()).max(Vec2::ZERO).floor(),
            self.size(),
        )
    }

    fn row(&self, screen: Vec2, index: usize) -> Rect {
        let corner = self.area(screen).min + vec2(PADDING, PADDING + self.heading_height() + index as f32 * ROW);
        Rect::at(corner, vec2(self.width - PADDING * 2.0, ROW))
    }

    pub fn update(&self, menu: &mut Menu, cx: &mut Context) -> Option<MenuEvent> {
        let screen = cx.window.screen.as_vec2();
        let event = menu.update(cx, (0..self.rows.len()).map(|index| self.row(screen, index)))?;
        cx.audio.play(match event {
            MenuEvent::Moved | MenuEvent::Nudged(_) => "menu_move",
            MenuEvent::Chose => "menu_select",
            MenuEvent::Back => "menu_back",
        });
        Some(event)
    }

    pub fn draw(&self, painter: &mut Painter, menu: Menu) {
        let screen = painter.view().size;
        let area = self.area(screen);
        painter.panel("ui/frame", area);
        painter.text(
            &self.title,
            vec2(area.center().x.floor(), area.min.y + PADDING - 1.0),
            TextStyle::centered(HEADING),
        );
        for (index, (label, value)) in self.rows.iter().enumerate() {
            let (row, is_selected) = (self.row(screen, index), index == menu.selected);
            let color = if is_selected { Color::GOLD } else { Color::CREAM };
            painter.text(label, row.min + vec2(13.0, 0.0), TextStyle::left(color));
            painter.text(
                value,
                vec2(row.max.x - 3.0, row.min.y),
                TextStyle::right(if is_selected { color } else { Color::GREY }),
            );
            if is_selected {
                painter.icon("ui/cursor", row.min + vec2(6.0, 7.0));
            }
        }
    }

    /// A few lines on a plate below it.
    pub fn draw_note(&self, painter: &mut Painter, text: &str) {
        let (area, font) = (self.area(painter.view().size), &painter.assets.font);
        let mut lines = Typewriter::new(text, font, self.width - PADDING * 2.0, 4);
        lines.advance();
        let plate = Rect::at(vec2(area.min.x, area.max.y + 2.0), vec2(self.width, lines.size(font).y + 7.0));
        painter.panel("ui/plate", plate);
        lines.draw(painter, plate.min + vec2(PADDING, 2.0), font.line_height);
    }
}

/// The colour of titles and speakers' names.
pub(super) const HEADING: Color = Color::hex(0xf88c58);

/// Whether a plain entry was chosen. Right chooses too.
pub(super) fn is_choice(event: Option<MenuEvent>) -> bool {
    matches!(event, Some(MenuEvent::Chose | MenuEvent::Nudged(1)))
}

/// Whether a submenu should close. Left closes it too.
pub(super) fn is_leaving(event: Option<MenuEvent>) -> bool {
    matches!(event, Some(MenuEvent::Back | MenuEvent::Nudged(-1)))
}

/// Darkens all that is below, so that it shows through but does not compete.
pub(super) fn dim(painter: &mut Painter, amount: f32) {
    painter.rect(painter.area(), Color::INK.faded(amount));
}
