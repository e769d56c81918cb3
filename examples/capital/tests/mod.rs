//! The rules by their numbers, whole games by bots, and the scenes by their keys.

mod bots;
mod rules;
mod scenes;
