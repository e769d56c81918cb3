//! A sprite on screen: `cargo run --example sprite`.

use action_rpg_engine::app::{App, Context, Scene};
use action_rpg_engine::assets::{Assets, Files};
use action_rpg_engine::{Result, draw::Frame, platform, vec2};

struct Picture;

impl Scene<()> for Picture {
    fn draw(&self, _: &(), cx: &Context, frame: &mut Frame) {
        frame.ui(&cx.assets).icon("hero:walk_down", vec2(128.0, 112.0));
    }
}

fn main() -> Result<()> {
    let assets = Assets::load(Files::ReadOnly(env!("CARGO_MANIFEST_DIR").into()));
    platform::run(&mut App::new((), Context::new(assets), vec![Box::new(Picture)]), None)
}
