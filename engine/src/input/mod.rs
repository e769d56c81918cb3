//! Events from a window or a script, the state they add up to, and tables that name their meaning.

mod bindings;
mod key;

pub use bindings::{Bindings, Trigger};
pub use key::{Key, Modifiers, MouseButton, PadButton};

use crate::Rect;
use glam::{UVec2, Vec2};

/// How far the stick must lean to press a direction.
const STICK_PRESS: f32 = 0.55;

/// Something that the user did. Positions are in the window's pixels.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// A key went down or up.
    Key {
        /// Which key, by its place on the keyboard. Games go by this.
        key: Key,
        /// Which key, by what is printed on it. Shortcuts go by this.
        letter: Key,
        /// Down, or up. A held key goes down over and over.
        down: bool,
    },
    /// A gamepad button went down (true) or up.
    Pad(PadButton, bool),
    /// The left stick moved; each axis is from -1 to 1, with y down.
    Stick(Vec2),
    /// The pointer moved here.
    Pointer(Vec2),
    /// A mouse button went down (true) or up.
    Mouse(MouseButton, bool),
    /// The wheel turned by this many notches; y is positive away from the user.
    Wheel(Vec2),
    /// Text was typed.
    Text(String),
    /// An input method shows this unfinished text.
    Composing(String),
    /// The system's clipboard holds this text.
    Clipboard(String),
    /// The window no longer gets input, so everything counts as released.
    FocusLost,
    /// The window has this many pixels, and this many of them to a point.
    Resized(UVec2, f32),
    /// The user asks to close the window.
    Close,
}

impl Event {
    /// A key event from a US keyboard.
    pub fn key(key: Key, down: bool) -> Self {
        Self::Key { key, letter: key, down }
    }
}

/// What a text field gets from the keyboard.
#[derive(Clone, Debug, PartialEq)]
pub enum Typed {
    /// Text that was typed or pasted.
    Text(String),
    /// A key went down, or repeats because it is held.
    Key(Key, Modifiers),
}

/// What is held now, and what was pressed since the last step.
#[derive(Clone, Debug, Default)]
pub struct Input {
    keys: Vec<Key>,
    pad: Vec<PadButton>,
    mouse: Vec<MouseButton>,
    pressed: Vec<Trigger>,
    typed: Vec<Typed>,
    composing: String,
    pub(crate) clipboard: String,
    labels: Vec<(Key, String)>,
    /// Where the left stick leans.
    pub stick: Vec2,
    /// Where the pointer is, in the window's pixels.
    pub pointer: Vec2,
    /// Whether the pointer moved since the last step.
    pub pointer_moved: bool,
    /// Whether the left mouse button went down since the last step.
    pub clicked: bool,
    /// Wheel notches since the last step.
    pub wheel: Vec2,
    /// Where a scene takes text, in the game's texels. A window sends text only while each step sets this.
    pub text_cursor: Option<Rect>,
}

/// Adds to or takes from a set. True if `item` is newly there.
fn track<T: PartialEq>(held: &mut Vec<T>, item: T, down: bool) -> bool {
    let is_new = down && !held.contains(&item);
    if is_new {
        held.push(item);
    } else if !down {
        held.retain(|other| *other != item);
    }
    is_new
}

impl Input {
    /// Takes note of an event.
    pub fn handle(&mut self, event: &Event) {
        match *event {
            Event::Key { key, letter, down } => {
                let is_new = track(&mut self.keys, key, down);
                self.pressed.extend(is_new.then_some(Trigger::Key(key, self.modifiers())));
                // AltGr is Ctrl and Alt on some systems.
                let is_paste = letter == Key::V && self.modifiers().ctrl && !self.modifiers().alt;
                let typed =
                    if is_paste { Typed::Text(self.clipboard.clone()) } else { Typed::Key(key, self.modifiers()) };
                self.typed.extend(down.then_some(typed));
            }
            Event::Text(ref text) => {
                self.typed.push(Typed::Text(text.clone()));
                self.composing.clear();
            }
            Event::Composing(ref text) => self.composing.clone_from(text),
            Event::Clipboard(ref text) => self.clipboard.clone_from(text),
            Event::Pad(button, down) => {
                self.pressed.extend(track(&mut self.pad, button, down).then_some(Trigger::Pad(button)));
            }
            Event::Stick(stick) => self.lean(stick),
            Event::Pointer(position) => (self.pointer, self.pointer_moved) = (position, true),
            Event::Mouse(button, down) => {
                self.clicked |= track(&mut self.mouse, button, down) && button == MouseButton::Left;
            }
            Event::Wheel(notches) => self.wheel += notches,
            Event::FocusLost => {
                *self = Self { labels: std::mem::take(&mut self.labels), pointer: self.pointer, ..Self::default() }
            }
            _ => {}
        }
    }

    fn lean(&mut self, stick: Vec2) {
        let sides = [
            (PadButton::Up, Vec2::NEG_Y),
            (PadButton::Down, Vec2::Y),
            (PadButton::Left, Vec2::NEG_X),
            (PadButton::Right, Vec2::X),
        ];
        for (button, side) in sides {
            if stick.dot(side) > STICK_PRESS && self.stick.dot(side) <= STICK_PRESS {
                self.pressed.push(Trigger::Pad(button));
            }
        }
        self.stick = stick;
    }

    /// Forgets the presses that a step has seen.
    pub fn end_step(&mut self) {
        self.pressed.clear();
        self.typed.clear();
        (self.pointer_moved, self.clicked, self.wheel) = (false, false, Vec2::ZERO);
    }

    /// The presses since the last step, in order.
    pub fn pressed(&self) -> &[Trigger] {
        &self.pressed
    }

    /// Whether `trigger` went down since the last step. A [`Key`] stands for itself with no modifiers.
    pub fn was_pressed(&self, trigger: impl Into<Trigger>) -> bool {
        self.pressed.contains(&trigger.into())
    }

    /// Whether any key or gamepad button, or the left mouse button, went down since the last step.
    pub fn was_anything_pressed(&self) -> bool {
        self.clicked || !self.pressed.is_empty()
    }

    /// Like [`Input::was_pressed`], and hides the press from whoever asks later.
    pub(crate) fn take_press(&mut self, trigger: Trigger) -> bool {
        self.pressed.extract_if(.., |pressed| *pressed == trigger).count() > 0
    }

    /// How often `trigger` went down since the last step. The repeats of a held key count too.
    pub fn strokes(&self, trigger: Trigger) -> usize {
        match trigger {
            Trigger::Key(key, held) => self.typed.iter().filter(|typed| **typed == Typed::Key(key, held)).count(),
            Trigger::Pad(_) => self.pressed.iter().filter(|pressed| **pressed == trigger).count(),
        }
    }

    /// The text and keys since the last step, in order.
    pub fn typed(&self) -> &[Typed] {
        &self.typed
    }

    /// The unfinished text that an input method shows.
    pub fn composing(&self) -> &str {
        &self.composing
    }

    /// Whether `trigger` is held, with exactly its modifiers.
    pub fn is_held(&self, trigger: Trigger) -> bool {
        match trigger {
            Trigger::Key(key, modifiers) => self.keys.contains(&key) && self.modifiers() == modifiers,
            Trigger::Pad(button) => self.pad.contains(&button),
        }
    }

    /// The mouse buttons that are held.
    pub fn mouse_buttons(&self) -> &[MouseButton] {
        &self.mouse
    }

    /// The modifiers that are held.
    pub fn modifiers(&self) -> Modifiers {
        let any = |keys: &[Key]| keys.iter().any(|key| self.keys.contains(key));
        Modifiers {
            ctrl: any(&[Key::Ctrl, Key::RightCtrl, Key::Gui, Key::RightGui]),
            shift: any(&[Key::Shift, Key::RightShift]),
            alt: any(&[Key::Alt, Key::RightAlt]),
        }
    }

    /// Says what the user's layout prints on each key.
    pub fn set_labels(&mut self, labels: Vec<(Key, String)>) {
        self.labels = labels;
    }

    /// What is printed on the user's key at that place.
    pub fn label(&self, key: Key) -> &str {
        let unmapped = if key == Key::Return {
            "Enter"
        } else if key == Key::Escape {
            "Esc"
        } else {
            key.name()
        };
        self.labels.iter().find(|(other, _)| *other == key).map_or(unmapped, |(_, label)| label)
    }
}
