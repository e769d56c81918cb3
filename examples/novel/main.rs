//! A visual novel, read from a story folder: `cargo run --example novel -- [STORY] [--check]`.

mod novel;
mod rules;
mod scenes;
#[cfg(test)]
mod tests;

use action_rpg_engine::kinds::{Problem, Severity};
use action_rpg_engine::saves::SaveFolder;
use action_rpg_engine::{Result, exit_code};
use clap::Parser;
use novel::Novel;
use rules::Folder;
use std::path::PathBuf;
use std::process::ExitCode;

/// Plays a visual novel.
#[derive(Parser)]
#[command(name = "novel")]
struct Arguments {
    /// A folder with a script.toml. Without one, The Night Post is played.
    story: Option<PathBuf>,
    /// List what is wrong with the story, and fail only if it cannot be played.
    #[arg(long)]
    check: bool,
    /// Keep saves here, and not in the story's DataSave folder.
    #[arg(long, value_name = "DIR")]
    saves: Option<PathBuf>,
}

fn main() -> ExitCode {
    run(Arguments::parse()).unwrap_or_else(|error| exit_code(Err(error)))
}

fn run(arguments: Arguments) -> Result<ExitCode> {
    let folder = arguments.story.as_deref().map_or_else(Folder::built_in, Folder::new);
    let (story, mut problems) = folder.story(arguments.check)?;
    problems.extend(folder.help().err().map(|error| Problem::general(Severity::Warning, error.to_string())));
    if arguments.check || problems.iter().any(|problem| problem.severity == Severity::Error) {
        return Ok(Problem::report(&problems));
    }
    problems.iter().for_each(|problem| eprintln!("{problem}"));
    // The built-in story lies among the sources, which is no place for saves.
    let saves = arguments.saves.or_else(|| arguments.story.map(|_| folder.saves()));
    let saves = saves.map_or_else(|| SaveFolder::of_game("Novel"), SaveFolder::new);
    Novel::new(story, folder, saves).into_app().run()?;
    Ok(ExitCode::SUCCESS)
}
