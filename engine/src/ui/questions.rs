//! Boxes in the middle of a dimmed screen, which want an answer.

use super::{Buttons, Entry, MenuEvent, Pick, TextField};
use crate::app::Context;
use crate::assets::Font;
use crate::draw::{Painter, TextStyle};
use crate::input::{Key, PadButton};
use crate::{Color, Rect};
use glam::{Vec2, vec2};

const WIDTH: f32 = 224.0;
const PADDING: f32 = 10.0;
const COMPLAINT: Color = Color::hex(0xff8878);

/// A box with a text at the top and two buttons at the bottom.
#[derive(Clone, Debug)]
struct Dialog {
    text: String,
    labels: [String; 2],
    /// How many lines are kept free between text and buttons.
    free_lines: f32,
    selected: usize,
}

struct Layout {
    frame: Rect,
    text: Rect,
    free: Rect,
    buttons: Buttons<bool>,
}

impl Dialog {
    fn layout(&self, font: &Font, screen: Vec2) -> Layout {
        let (width, line) = (WIDTH.min(screen.x) - PADDING * 2.0, font.line_height);
        let text_height = (font.lines(&self.text, width).len() as f32 * line).min(screen.y / 2.0);
        let (free_height, button_height) = ((self.free_lines * line).floor() + 8.0, line + 8.0);
        let size = vec2(width, text_height + free_height + button_height);
        let inside = Rect::at(((screen - size) * 0.5).floor(), size);
        let text = Rect::at(inside.min, vec2(width, text_height));
        let free = Rect::new(inside.min.x, text.max.y + 5.0, width, free_height - 5.0);
        let entries = [Entry::new(true, &self.labels[0]), Entry::new(false, &self.labels[1])];
        let buttons = Buttons::row(Rect { min: vec2(inside.min.x, free.max.y), ..inside }, entries);
        Layout { frame: inside.grown(PADDING), text, free, buttons: Buttons { selected: self.selected, ..buttons } }
    }

    /// Paints it, and returns the free area.
    fn draw(&self, painter: &mut Painter) -> Rect {
        let layout = self.layout(&painter.assets.font, painter.view().size);
        painter.dim(0.55);
        painter.panel("ui/frame", layout.frame);
        painter.paragraph(&self.text, layout.text.moved(Vec2::NEG_Y), TextStyle::centered(Color::CREAM));
        layout.buttons.draw(painter);
        layout.free
    }
}

/// Asks for yes or no.
#[derive(Clone, Debug)]
pub struct Question(Dialog);

impl Question {
    /// With `no` selected, so that a hasty key does no harm.
    pub fn new(text: impl Into<String>, yes: impl Into<String>, no: impl Into<String>) -> Self {
        Self(Dialog { text: text.into(), labels: [yes.into(), no.into()], free_lines: 0.0, selected: 1 })
    }

    /// With `yes` selected.
    pub fn yes_first(self) -> Self {
        Self(Dialog { selected: 0, ..self.0 })
    }

    /// Follows this step's input, and gives the answer once there is one. Leaving means no.
    pub fn update(&mut self, cx: &mut Context) -> Option<bool> {
        let mut buttons = self.0.layout(&cx.assets.font, cx.window.screen.as_vec2()).buttons;
        let pick = buttons.update(cx);
        self.0.selected = buttons.selected;
        match pick? {
            Pick::Chose(answer) => Some(answer),
            Pick::Back => Some(false),
            Pick::Moved | Pick::Nudged(..) => None,
        }
    }

    /// Paints it.
    pub fn draw(&self, painter: &mut Painter) {
        self.0.draw(painter);
    }
}

/// How a [`Prompt`] ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// With this text, which has no spaces round it and may be empty.
    Given(String),
    /// Without any.
    Cancelled,
}

/// Asks for a line of text, such as a name.
#[derive(Clone, Debug)]
pub struct Prompt {
    /// Where it is typed. It keeps its text after an answer, so that the player can correct it.
    pub field: TextField,
    /// Why the last answer will not do. Typing clears it.
    pub note: String,
    dialog: Dialog,
}

impl Prompt {
    /// With an empty field, and the buttons OK and Cancel.
    pub fn new(text: impl Into<String>, max_letters: usize) -> Self {
        let dialog = Dialog { text: text.into(), labels: ["OK".into(), "Cancel".into()], free_lines: 2.6, selected: 0 };
        Self { field: TextField::new(Rect::default(), max_letters), note: String::new(), dialog }
    }

    /// With other words on the buttons.
    pub fn labelled(self, ok: impl Into<String>, cancel: impl Into<String>) -> Self {
        Self { dialog: Dialog { labels: [ok.into(), cancel.into()], ..self.dialog }, ..self }
    }

    fn field_area(free: Rect, font: &Font) -> Rect {
        Rect::at(free.min, vec2(free.size().x, font.line_height + 4.0))
    }

    /// Follows this step's input, and gives the answer once there is one.
    pub fn update(&mut self, cx: &mut Context) -> Option<Answer> {
        let Layout { free, buttons, .. } = self.dialog.layout(&cx.assets.font, cx.window.screen.as_vec2());
        self.field.area = Self::field_area(free, &cx.assets.font);
        let before = self.field.text();
        let entered = self.field.update(cx).inspect(|line| self.field.set_text(line));
        if self.field.text() != before {
            self.note.clear();
            self.dialog.selected = 0;
        }
        // The arrows and Space are the field's, so only the pointer selects a button.
        let hovered = buttons.buttons.iter().position(|(_, button)| button.is_hovered(cx));
        if cx.input.pointer_moved {
            self.dialog.selected = hovered.unwrap_or(0);
        }
        let clicked = hovered.filter(|_| cx.input.clicked);
        // The menus' keys do not count here, since a game may add letters to them.
        let is_left = clicked == Some(1) || cx.input.was_pressed(Key::Escape) || cx.input.was_pressed(PadButton::East);
        let is_given = clicked == Some(0) || entered.is_some() || cx.input.was_pressed(PadButton::South);
        let event = is_left.then_some(MenuEvent::Back).or(is_given.then_some(MenuEvent::Chose))?;
        Some(match Pick::of(event, Some(&self.field.text()), cx)? {
            Pick::Chose(text) => Answer::Given(text.trim().to_owned()),
            _ => Answer::Cancelled,
        })
    }

    /// Paints it.
    pub fn draw(&self, painter: &mut Painter) {
        let free = self.dialog.draw(painter);
        let field = Self::field_area(free, &painter.assets.font);
        self.field.draw_in(painter, field);
        let below = Rect { min: vec2(free.min.x, field.max.y + 2.0), ..free };
        painter.paragraph(&self.note, below, TextStyle::centered(COMPLAINT));
    }
}
