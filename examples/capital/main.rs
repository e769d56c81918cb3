//! Capital, a satirical snake in which winning is losing: `cargo run --example capital`.

mod rules;
mod scenes;
#[cfg(test)]
mod tests;
mod view;

use action_rpg_engine::app::{App, Context, Game, Transition};
use action_rpg_engine::assets::{Assets, Files};
use action_rpg_engine::input::Key;
use action_rpg_engine::{exit_code, script::Scripted};
use clap::Parser;
use fastrand::Rng;
use rules::{Board, Difficulty};
use std::path::Path;
use std::process::ExitCode;

/// Capital: a satirical snake in which winning is losing.
#[derive(Parser)]
#[command(name = "capital")]
struct Arguments {
    /// Play every game with the same luck
    #[arg(long)]
    seed: Option<u64>,
}

/// What the scenes share.
struct Capital {
    /// The game that runs, or else the last one.
    board: Board,
    seed: Option<u64>,
}

impl Capital {
    fn start(&mut self, difficulty: Difficulty) {
        self.board = Board::new(difficulty, self.seed.unwrap_or_else(|| Rng::new().u64(..)));
    }
}

impl Game for Capital {
    fn step(&mut self, cx: &mut Context) -> Transition<Self> {
        if cx.input.was_pressed(Key::M) {
            cx.audio.mix.muted ^= true;
            cx.notify(if cx.audio.mix.muted { "Sound off" } else { "Sound on" });
        }
        Transition::Stay
    }
}

impl Scripted for Capital {}

fn app(seed: Option<u64>) -> App<Capital> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let assets = Assets::load(Files::ReadOnly(root.into())).overlaid(Files::ReadOnly(root.join("examples/capital")));
    let game = Capital { board: Board::new(Difficulty::Executive, 0), seed };
    App::start("Capital", view::PICTURE_SCREEN, assets, game, scenes::Title::default()).with_fullscreen_key()
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    exit_code(app(arguments.seed).run())
}
