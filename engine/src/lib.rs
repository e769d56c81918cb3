//! A 2D engine for top-down games.
//!
//! Everything goes one way: [`input`] events from a window ([`platform`]) or a [`script`] reach a stack of scenes
//! ([`app`]), which step 100 times a second and paint a [`draw`] list that the [`render`]er shows. A scene builds
//! its world from a [`level`] with [`kinds`], [`physics`] and [`nav`].

pub mod app;
pub mod assets;
pub mod audio;
pub mod draw;
pub mod input;
pub mod json;
pub mod kinds;
pub mod level;
pub mod nav;
pub mod physics;
pub mod platform;
pub mod render;
pub mod saves;
pub mod script;
pub mod ui;

mod color;
mod counting_sort;
mod document;
mod error;
mod geometry;
mod level_source;
mod open_levels;
mod quadtree;
mod time;
mod view;

pub use color::Color;
pub use document::Document;
pub use error::{Error, Result, catch_panic, exit_code};
pub use geometry::{Direction, Obb, Rect, cells};
pub use level_source::LevelSource;
pub use open_levels::OpenLevels;
pub use quadtree::Quadtree;
pub use time::{FixedClock, STEP, Timer, WorldClock, steps};
pub use view::{Camera, View};

pub use egui;
pub use glam::{IVec2, UVec2, Vec2, ivec2, uvec2, vec2};
pub use smol_str::SmolStr;
