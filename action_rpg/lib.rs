//! A top-down action RPG made of parts that anyone can place: the hero, enemies, puzzles, dialogue, menus and saves.
//!
//! A game is data: a folder with `assets/game.json`, levels and sprites. To add a kind in Rust, pass it to
//! [`kinds::Registry::with`] and run [`cli::main`].

pub mod check;
pub mod cli;
pub mod controls;
pub mod dialogue;
pub mod hero;
pub mod kinds;
pub mod scenes;
pub mod wiring;
pub mod world;

mod autopilot;
mod batch;
mod export;
mod import;
mod items;
mod launch;
mod new_project;
mod progress;
mod project;
mod saves;
mod scripting;
mod session;
mod settings;

pub use action_rpg_engine as engine;
pub use export::export;
pub use import::{Summary, import};
pub use items::{Item, Items, Use};
pub use launch::Launch;
pub use new_project::new_project;
pub use progress::{Flag, Progress, Spot};
pub use project::{Config, HeroConfig, Project};
pub use saves::{Saves, Slot};
pub use session::{Session, Tools};
pub use settings::{Settings, TextSpeed};
