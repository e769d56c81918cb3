//! The working parts of in-game interfaces, apart from how they look.

mod menu;
mod typewriter;

pub use menu::{MENU_KEYS, Menu, MenuAction, MenuEvent};
pub use typewriter::Typewriter;
