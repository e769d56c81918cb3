//! The castle, a parser adventure in German and English: `cargo run --example castle`.

mod prose;
mod rules;
mod terminal;
#[cfg(test)]
mod tests;
mod window;

use action_rpg_engine::exit_code;
use clap::Parser;
use prose::Language;
use rules::{Game, Version};
use std::io::{stdin, stdout};
use std::process::ExitCode;

/// The castle: a parser adventure in German and English.
#[derive(Parser)]
#[command(name = "castle")]
struct Arguments {
    /// The language of the story and of your commands
    #[arg(long, value_enum, ignore_case = true, default_value = "de")]
    lang: Language,
    /// Play the full version, which goes on after the star and is grimmer
    #[arg(long)]
    full: bool,
    /// Play on standard input and output, with no window
    #[arg(long)]
    text: bool,
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let game = Game::new(arguments.lang, if arguments.full { Version::Full } else { Version::Pg13 });
    exit_code(if arguments.text {
        terminal::play(game, stdin().lock(), stdout().lock())
    } else {
        window::app(game).run()
    })
}
