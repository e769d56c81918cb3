use crate::Rect;
use crate::app::Context;
use crate::input::{Bindings, Key, PadButton, Trigger};

/// What a key means in a menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum MenuAction {
    Up,
    Down,
    Left,
    Right,
    Confirm,
    Back,
}

/// The keys and buttons that [`Context::menu_keys`] starts with.
pub const MENU_KEYS: Bindings<MenuAction> = Bindings(&[
    (Trigger::key(Key::Up), MenuAction::Up),
    (Trigger::key(Key::Down), MenuAction::Down),
    (Trigger::key(Key::Left), MenuAction::Left),
    (Trigger::key(Key::Right), MenuAction::Right),
    (Trigger::key(Key::Return), MenuAction::Confirm),
    (Trigger::key(Key::KeypadEnter), MenuAction::Confirm),
    (Trigger::key(Key::Space), MenuAction::Confirm),
    (Trigger::key(Key::Escape), MenuAction::Back),
    (Trigger::Pad(PadButton::Up), MenuAction::Up),
    (Trigger::Pad(PadButton::Down), MenuAction::Down),
    (Trigger::Pad(PadButton::Left), MenuAction::Left),
    (Trigger::Pad(PadButton::Right), MenuAction::Right),
    (Trigger::Pad(PadButton::South), MenuAction::Confirm),
    (Trigger::Pad(PadButton::East), MenuAction::Back),
]);

/// What the user did with a [`Menu`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuEvent {
    /// Selected another row.
    Moved,
    /// Chose the selected row.
    Chose,
    /// Pressed left (-1) or right (1) on it.
    Nudged(i32),
    /// Asked to leave.
    Back,
}

/// A column of rows to choose from, by keys, gamepad or mouse.
#[derive(Clone, Copy, Debug, Default)]
pub struct Menu {
    /// The index of the selected row.
    pub selected: usize,
}

impl Menu {
    /// Follows this step's input. `rows` are where the rows are drawn, in the game's texels.
    pub fn update(&mut self, cx: &Context, mut rows: impl ExactSizeIterator<Item = Rect>) -> Option<MenuEvent> {
        let (count, before) = (rows.len().max(1), self.selected);
        self.selected = self.selected.min(count - 1);
        if let Some(row) =
            rows.position(|row| row.contains(cx.pointer())).filter(|_| cx.input.pointer_moved || cx.input.clicked)
        {
            self.selected = row;
            if cx.input.clicked {
                return Some(MenuEvent::Chose);
            }
        }
        for action in cx.menu_keys().pressed(&cx.input) {
            match action {
                MenuAction::Up => self.selected = (self.selected + count - 1) % count,
                MenuAction::Down => self.selected = (self.selected + 1) % count,
                MenuAction::Left => return Some(MenuEvent::Nudged(-1)),
                MenuAction::Right => return Some(MenuEvent::Nudged(1)),
                MenuAction::Confirm => return Some(MenuEvent::Chose),
                MenuAction::Back => return Some(MenuEvent::Back),
            }
        }
        (self.selected != before).then_some(MenuEvent::Moved)
    }
}
