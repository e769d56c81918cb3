use super::MenuEvent;
use crate::app::Context;

/// One thing to choose, in a [`List`](super::List) or among [`Buttons`](super::Buttons).
#[derive(Clone, Debug, PartialEq)]
pub struct Entry<T> {
    /// What choosing it gives.
    pub id: T,
    /// Its text.
    pub label: String,
    /// What a list shows at its right.
    pub value: String,
    /// Whether it can be chosen. If not, it is grey and the keys skip it.
    pub is_enabled: bool,
}

impl<T> Entry<T> {
    /// An enabled entry with no value.
    pub fn new(id: T, label: impl Into<String>) -> Self {
        Self { id, label: label.into(), value: String::new(), is_enabled: true }
    }

    /// With a value at its right.
    pub fn value(self, value: impl Into<String>) -> Self {
        Self { value: value.into(), ..self }
    }

    /// Enabled or not.
    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }
}

/// What the user did with entries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick<T> {
    /// Selected another.
    Moved,
    /// Chose this one.
    Chose(T),
    /// Pressed left (-1) or right (1) on this one, in a list.
    Nudged(T, i32),
    /// Asked to leave.
    Back,
}

impl<T: Clone> Pick<T> {
    /// What `event` means while `selected` is, with its sound.
    pub(super) fn of(event: MenuEvent, selected: Option<&T>, cx: &mut Context) -> Option<Self> {
        let (pick, sound) = match event {
            MenuEvent::Moved => (Self::Moved, "menu_move"),
            MenuEvent::Nudged(step) => (Self::Nudged(selected?.clone(), step), "menu_move"),
            MenuEvent::Chose => (Self::Chose(selected?.clone()), "menu_select"),
            MenuEvent::Back => (Self::Back, "menu_back"),
        };
        cx.audio.play(sound);
        Some(pick)
    }
}
