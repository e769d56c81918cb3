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

/// The selection in a column of rows that the game draws itself. [`List`](super::List) is one with a look.
#[derive(Clone, Copy, Debug, Default)]
pub struct Menu {
    /// The index of the selected row.
    pub selected: usize,
}

/// What a [`Menu`] selects among.
pub(super) struct Rows<'a> {
    pub count: usize,
    pub hovered: Option<usize>,
    pub is_enabled: &'a dyn Fn(usize) -> bool,
    /// Whether left and right move the selection too.
    pub is_sideways: bool,
}

impl Rows<'_> {
    /// The first enabled row from `start` on, going round by `step`.
    fn enabled_from(&self, start: isize, step: isize) -> Option<usize> {
        let count = self.count as isize;
        (0..count).map(|turn| (start + turn * step).rem_euclid(count) as usize).find(|&row| (self.is_enabled)(row))
    }
}

impl Menu {
    /// Follows this step's input. `rows` are where the rows are drawn, in the game's texels.
    pub fn update(&mut self, cx: &Context, mut rows: impl ExactSizeIterator<Item = Rect>) -> Option<MenuEvent> {
        let (count, hovered) = (rows.len(), rows.position(|row| row.contains(cx.pointer())));
        self.follow(cx, &Rows { count, hovered, is_enabled: &|_| true, is_sideways: false })
    }

    pub(super) fn follow(&mut self, cx: &Context, rows: &Rows) -> Option<MenuEvent> {
        let before = self.selected.min(rows.count.saturating_sub(1));
        self.selected = before;
        let is_pointing = cx.input.pointer_moved || cx.input.clicked;
        if let Some(row) = rows.hovered.filter(|&row| is_pointing && (rows.is_enabled)(row)) {
            self.selected = row;
            if cx.input.clicked {
                return Some(MenuEvent::Chose);
            }
        }
        for action in cx.menu_keys().pressed(&cx.input) {
            let step = if matches!(action, MenuAction::Up | MenuAction::Left) { -1 } else { 1 };
            match action {
                MenuAction::Confirm => return Some(MenuEvent::Chose),
                MenuAction::Back => return Some(MenuEvent::Back),
                MenuAction::Left | MenuAction::Right if !rows.is_sideways => {
                    return Some(MenuEvent::Nudged(step as i32));
                }
                _ => self.selected = rows.enabled_from(self.selected as isize + step, step).unwrap_or(self.selected),
            }
        }
        // An entry may have been disabled while it was selected.
        self.selected = rows.enabled_from(self.selected as isize, 1).unwrap_or(self.selected);
        (self.selected != before).then_some(MenuEvent::Moved)
    }
}
