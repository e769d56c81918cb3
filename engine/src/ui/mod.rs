//! The parts of in-game interfaces: menus, buttons, questions and text, for mouse, keys and gamepad.
//!
//! A scene keeps each part, calls its `update` once a step and its `draw` once a frame. Positions are in the game's
//! texels. The look comes from the sprites `ui/frame`, `ui/plate` and `ui/cursor`, and the sound from `menu_move`,
//! `menu_select` and `menu_back`.
//!
//! ```
//! use action_rpg_engine::app::{Context, Scene, Transition};
//! use action_rpg_engine::draw::Frame;
//! use action_rpg_engine::ui::{Entry, List, Pick};
//!
//! #[derive(Clone)]
//! enum Choice {
//!     Resume,
//!     Quit,
//! }
//!
//! struct Pause(List<Choice>);
//!
//! impl Scene<()> for Pause {
//!     fn step(&mut self, _: &mut (), cx: &mut Context) -> Transition<()> {
//!         match self.0.update(cx) {
//!             Some(Pick::Chose(Choice::Resume) | Pick::Back) => Transition::Pop,
//!             Some(Pick::Chose(Choice::Quit)) => Transition::Quit,
//!             _ => Transition::Stay,
//!         }
//!     }
//!
//!     fn draw(&self, _: &(), cx: &Context, frame: &mut Frame) {
//!         self.0.draw(&mut frame.ui(&cx.assets));
//!     }
//! }
//!
//! let pause = Pause(List::new([Entry::new(Choice::Resume, "Resume"), Entry::new(Choice::Quit, "Quit")]).titled("Paused"));
//! ```

mod buttons;
mod entry;
mod gauge;
mod linger;
mod list;
mod menu;
mod questions;
mod scrollbar;
mod text_field;
mod text_pane;
mod typewriter;

pub use buttons::{Button, Buttons};
pub use entry::{Entry, Pick};
pub use linger::Linger;
pub use list::List;
pub use menu::{MENU_KEYS, Menu, MenuAction, MenuEvent};
pub use questions::{Answer, Prompt, Question};
pub use text_field::TextField;
pub use text_pane::TextPane;
pub use typewriter::Typewriter;

use crate::Color;

/// The colour of titles and speakers' names.
pub const HEADING: Color = Color::hex(0xf88c58);
/// The text of what cannot be chosen.
const DISABLED: Color = Color::hex(0x6c6a88);
