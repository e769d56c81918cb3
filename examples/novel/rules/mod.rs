//! The story and how it is played. Nothing here knows of a window.

mod check;
mod folder;
mod play;
mod save;
mod script;
mod story;
mod value;

pub use folder::Folder;
pub use play::{Choice, Play, Target};
pub use save::Save;
#[cfg(test)]
pub use script::Script;
pub use story::{Ending, Item, ItemId, Story};
