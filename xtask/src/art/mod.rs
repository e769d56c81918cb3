//! Pixel art, drawn in palette indices.

pub mod actors;
mod canvas;
mod grid;
mod palette;
pub mod scenery;
mod sheet;
