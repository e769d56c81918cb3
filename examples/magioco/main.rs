//! Magioco, a text RPG that is read from three text files: `cargo run --example magioco [-- [--check] FOLDER]`.

mod art;
mod game;
mod rules;
mod saves;
mod scenes;
mod story;
#[cfg(test)]
mod tests;

use action_rpg_engine::exit_code;
use action_rpg_engine::kinds::{Problem, Severity};
use action_rpg_engine::saves::SaveFolder;
use clap::Parser;
use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;
use story::Story;

/// Plays a text RPG.
#[derive(Parser)]
#[command(name = "magioco")]
struct Arguments {
    /// A folder with events.txt, enemies.txt and items.txt, or one of those files [default: the story "Notice to Quit"]
    story: Option<PathBuf>,
    /// Lists the story's problems and does not play it. Fails only if it cannot be played
    #[arg(long)]
    check: bool,
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let folder = arguments.story.as_deref().map_or_else(game::own_story, story::folder);
    let (story, mut problems) = Story::load(&folder);
    if problems.iter().any(|problem| problem.severity == Severity::Error) {
        return Problem::report(&problems);
    }
    let assets = art::load(&folder);
    problems.extend(art::problems(&story, &assets, &folder));
    if arguments.check {
        writeln!(std::io::stdout(), "{}", story.summary()).ok();
        return Problem::report(&problems);
    }
    problems.iter().for_each(|problem| eprintln!("{problem}"));
    exit_code(game::app(story, &folder, assets, SaveFolder::of_game("Magioco")).run())
}
