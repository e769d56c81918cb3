use crate::{Error, Result};
use std::{fmt, str::FromStr};

macro_rules! keys {
    ($($key:ident $code:literal $name:literal,)*) => {
        /// A key, named as on a US keyboard. Its number is its USB code, which is SDL's scancode too.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Key {
            $(#[doc = concat!("The ", $name, " key.")] $key = $code,)*
        }

        impl Key {
            /// Every key.
            pub const ALL: &[Self] = &[$(Self::$key,)*];

            /// Its name in scripts and prompts.
            pub fn name(self) -> &'static str {
                match self { $(Self::$key => $name,)* }
            }
        }
    };
}

keys! {
    A 4 "A", B 5 "B", C 6 "C", D 7 "D", E 8 "E", F 9 "F", G 10 "G", H 11 "H", I 12 "I", J 13 "J", K 14 "K", L 15 "L",
    M 16 "M", N 17 "N", O 18 "O", P 19 "P", Q 20 "Q", R 21 "R", S 22 "S", T 23 "T", U 24 "U", V 25 "V", W 26 "W",
    X 27 "X", Y 28 "Y", Z 29 "Z",
    Num1 30 "1", Num2 31 "2", Num3 32 "3", Num4 33 "4", Num5 34 "5", Num6 35 "6", Num7 36 "7", Num8 37 "8",
    Num9 38 "9", Num0 39 "0",
    Return 40 "Return", Escape 41 "Escape", Backspace 42 "Backspace", Tab 43 "Tab", Space 44 "Space",
    Minus 45 "-", Equals 46 "=", LeftBracket 47 "[", RightBracket 48 "]", Backslash 49 "\\", Semicolon 51 ";",
    Apostrophe 52 "'", Grave 53 "`", Comma 54 ",", Period 55 ".", Slash 56 "/", CapsLock 57 "CapsLock",
    F1 58 "F1", F2 59 "F2", F3 60 "F3", F4 61 "F4", F5 62 "F5", F6 63 "F6", F7 64 "F7", F8 65 "F8", F9 66 "F9",
    F10 67 "F10", F11 68 "F11", F12 69 "F12", PrintScreen 70 "PrintScreen", ScrollLock 71 "ScrollLock",
    Pause 72 "Pause", Insert 73 "Insert", Home 74 "Home", PageUp 75 "PageUp", Delete 76 "Delete", End 77 "End",
    PageDown 78 "PageDown", Right 79 "Right", Left 80 "Left", Down 81 "Down", Up 82 "Up",
    KeypadDivide 84 "Keypad /", KeypadMultiply 85 "Keypad *", KeypadMinus 86 "Keypad -", KeypadPlus 87 "Keypad Plus",
    KeypadEnter 88 "Keypad Enter", Keypad1 89 "Keypad 1", Keypad2 90 "Keypad 2", Keypad3 91 "Keypad 3",
    Keypad4 92 "Keypad 4", Keypad5 93 "Keypad 5", Keypad6 94 "Keypad 6", Keypad7 95 "Keypad 7", Keypad8 96 "Keypad 8",
    Keypad9 97 "Keypad 9", Keypad0 98 "Keypad 0", KeypadPeriod 99 "Keypad .",
    Ctrl 224 "Ctrl", Shift 225 "Shift", Alt 226 "Alt", Gui 227 "GUI",
    RightCtrl 228 "Right Ctrl", RightShift 229 "Right Shift", RightAlt 230 "Right Alt", RightGui 231 "Right GUI",
}

impl Key {
    /// The key with that USB code.
    pub fn from_code(code: i32) -> Option<Self> {
        Self::ALL.iter().copied().find(|&key| key as i32 == code)
    }
}

impl FromStr for Key {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let known = match name.trim().to_ascii_lowercase().as_str() {
            "enter" => Some(Self::Return),
            "esc" => Some(Self::Escape),
            "left ctrl" => Some(Self::Ctrl),
            "left shift" => Some(Self::Shift),
            "left alt" => Some(Self::Alt),
            "left gui" | "cmd" => Some(Self::Gui),
            name => Self::ALL.iter().copied().find(|key| key.name().eq_ignore_ascii_case(name)),
        };
        known.ok_or_else(|| Error::invalid(format!("there is no key named `{}`", name.trim())))
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// Which modifier keys are held, on either side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Modifiers {
    /// Ctrl, or Cmd on a Mac.
    pub ctrl: bool,
    /// Shift.
    pub shift: bool,
    /// Alt.
    pub alt: bool,
}

impl Modifiers {
    /// None of them.
    pub const NONE: Self = Self { ctrl: false, shift: false, alt: false };
    /// Ctrl and Shift together.
    pub const CTRL_SHIFT: Self = Self { ctrl: true, shift: true, alt: false };
    /// Alt alone.
    pub const ALT: Self = Self { alt: true, ..Self::NONE };
}

/// A gamepad button, named by its place. The left stick presses the four directions too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum PadButton {
    South,
    East,
    West,
    North,
    Start,
    Back,
    LeftShoulder,
    RightShoulder,
    Up,
    Down,
    Left,
    Right,
}

impl FromStr for PadButton {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        use PadButton::*;
        [South, East, West, North, Start, Back, LeftShoulder, RightShoulder, Up, Down, Left, Right]
            .into_iter()
            .find(|button| format!("{button:?}").eq_ignore_ascii_case(name.trim()))
            .ok_or_else(|| Error::invalid(format!("there is no gamepad button named `{name}`")))
    }
}

/// A mouse button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum MouseButton {
    Left,
    Middle,
    Right,
}
