//! The screens. They turn input into calls on the rules, and leave the painting to [`crate::view`].

mod controls;
mod ending;
mod help;
mod pause;
mod play;
mod title;

pub use title::Title;
