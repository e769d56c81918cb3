//! The game's scenes. Each is thin: the state is the [`Session`]'s.

mod dialog;
mod finale;
mod hud;
mod inventory;
mod list;
mod options;
mod pause;
mod slots;
mod title;
mod world;

pub(crate) use title::Title;

use crate::session::Session;
use action_rpg_engine::app::{Scene, Transition};

/// A change to the game's stack of scenes.
type Next = Transition<Session>;

/// The world with its HUD, as after New Game.
pub fn playing() -> Vec<Box<dyn Scene<Session>>> {
    vec![Box::new(world::WorldScene::default()), Box::new(hud::Hud)]
}

/// The same with the title menu on top.
pub fn at_title(session: &Session) -> Vec<Box<dyn Scene<Session>>> {
    let mut scenes = playing();
    scenes.push(Box::new(Title::new(session)));
    scenes
}
