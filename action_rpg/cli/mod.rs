//! The command line.

mod report;

use crate::kinds::Registry;
use crate::launch::Launch;
use crate::progress::Progress;
use crate::project::is_project;
use crate::saves::Saves;
use crate::session::Session;
use crate::world::{Play, Stage, World};
use crate::{scenes, scripting};
use action_rpg_engine::app::Transition;
use action_rpg_engine::assets::{MAX_FILE_BYTES, MAX_IMAGE_SIDE, read_file};
use action_rpg_engine::render::Offscreen;
use action_rpg_engine::script::{Recorder, Replay, Scripted, save_png};
use action_rpg_engine::{Color, Error, Result, UVec2, Vec2, platform};
use clap::{Parser, Subcommand};
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

/// A top-down action RPG with a level editor inside. With no command, it plays the demo.
#[derive(Parser)]
#[command(name = "action_rpg", version)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Play a level file or a project folder.
    Play {
        /// The level or project. The default is the demo.
        path: Option<PathBuf>,
        /// Write all input to this file, as a script for `replay`.
        #[arg(long, value_name = "FILE")]
        record: Option<PathBuf>,
    },
    /// Open the level editor.
    Edit {
        /// The level or project. The default is the demo.
        path: Option<PathBuf>,
    },
    /// Check levels, projects or sprite sheets. Errors give exit code 1; warnings do not.
    Check {
        /// The levels, projects and sheets. The default is the demo.
        paths: Vec<PathBuf>,
        /// Print one JSON object.
        #[arg(long)]
        json: bool,
    },
    /// Run a script with no window or sound, as fast as it can.
    Replay {
        /// The script, or - for standard input.
        script: PathBuf,
        /// The level or project to play. The default is the demo.
        #[arg(long, value_name = "FILE")]
        level: Option<PathBuf>,
        /// The size of the frame, in pixels.
        #[arg(long, value_name = "WxH", default_value = "1024x896", value_parser = parse_size)]
        size: UVec2,
        /// Start at the title menu.
        #[arg(long)]
        title: bool,
        /// The folder of saves and settings. The default is a temporary one.
        #[arg(long, value_name = "DIR")]
        saves: Option<PathBuf>,
    },
    /// Draw a whole level, one pixel a texel.
    Render {
        /// The level.
        level: PathBuf,
        /// The PNG to write.
        out: PathBuf,
        /// Only tile and image layers, on a transparent ground.
        #[arg(long)]
        tiles_only: bool,
    },
    /// Make a small playable project.
    New {
        /// A folder that is new or empty.
        dir: PathBuf,
    },
    /// Bring a map from Tiled or LDtk into a project, or update it there.
    Import {
        /// A .tmx, .tmj, .json or .ldtk file.
        map: PathBuf,
        /// The project. A new or empty folder becomes one.
        dir: PathBuf,
        /// Replace files that an earlier import of this map did not write.
        #[arg(long)]
        force: bool,
    },
    /// Check a project, and make a folder that a player can run.
    Export {
        /// The project.
        project: PathBuf,
        /// A folder that is new or empty.
        out: PathBuf,
        /// An action_rpg built for another system, to pack in place of this one.
        #[arg(long, value_name = "FILE")]
        runtime: Option<PathBuf>,
    },
}

fn parse_size(text: &str) -> Result<UVec2, String> {
    let side = |text: &str| text.trim().parse().ok().filter(|side| (1..=MAX_IMAGE_SIDE).contains(side));
    let size = text.split_once(['x', 'X']).and_then(|(width, height)| Some(UVec2::new(side(width)?, side(height)?)));
    size.ok_or_else(|| format!("expected a size such as 1024x896, from 1 to {MAX_IMAGE_SIDE} each way"))
}

/// Runs the command line with these built-in `kinds`.
pub fn main(kinds: Registry) -> ExitCode {
    let outcome = match Arguments::parse().command.unwrap_or(Command::Play { path: None, record: None }) {
        Command::Play { path, record } => play(path.as_deref(), record.as_deref(), kinds),
        Command::Edit { path } => edit(path.as_deref(), kinds),
        Command::New { dir } => crate::new_project(&dir)
            .map(|()| say(&format!("Made {0}. Try `action_rpg play \"{0}\"`, and press E to edit.", dir.display()))),
        Command::Import { map, dir, force } => {
            crate::import(&map, &dir, force, kinds).map(|summary| say(&summary.lines.join("\n")))
        }
        Command::Export { project, out, runtime } => export(project, &out, runtime, kinds),
        Command::Check { paths, json } => return report::check(&paths, json, &kinds),
        Command::Replay { script, level, size, title, saves } => {
            Launch::new(level.as_deref(), kinds).and_then(|launch| replay(launch, &script, size, title, saves))
        }
        Command::Render { level, out, tiles_only } => {
            Launch::new(Some(&level), kinds).and_then(|launch| render(&launch, &out, tiles_only))
        }
    };
    action_rpg_engine::exit_code(outcome)
}

/// Prints a line. A reader that has closed the pipe has seen enough.
fn say(line: &str) {
    writeln!(std::io::stdout(), "{line}").ok();
}

fn edit(path: Option<&Path>, kinds: Registry) -> Result<()> {
    let launch = Launch::new(path, kinds)?;
    if launch.project.config.released {
        return Err(Error::invalid("an exported game has no editor: edit the project that it came from"));
    }
    let saves = launch.user_saves();
    platform::run(&mut launch.edit(saves), None)
}

fn export(project: PathBuf, out: &Path, runtime: Option<PathBuf>, kinds: Registry) -> Result<()> {
    let launch = Launch::new(Some(&project), kinds.built_in())?;
    if launch.is_one_level {
        return Err(Error::file(project.display(), "name the project's folder, and not one level"));
    } else if report::check(std::slice::from_ref(&project), false, &kinds) != ExitCode::SUCCESS {
        return Err(Error::file(project.display(), "it has errors, so nothing was exported"));
    }
    let runtime =
        runtime.map_or_else(std::env::current_exe, Ok).map_err(|error| Error::file("this executable", error))?;
    let executable = crate::export(&launch.assets.files, &launch.project.config.title, out, &runtime)?;
    say(&format!("Exported. Hand on the whole folder: {} starts the game.", executable.display()));
    Ok(())
}

fn play(path: Option<&Path>, record: Option<&Path>, kinds: Registry) -> Result<()> {
    let launch = Launch::new(path, kinds)?;
    let (document, saves) = (launch.playable_level()?, launch.user_saves());
    let mut app = launch.start(document, saves);
    app.change(Transition::Reset(scenes::at_title(&app.game)));
    let mut recorder = record.map(|file| Recorder::create(file, &scripting::preamble(&app, path)?)).transpose()?;
    let ran = platform::run(&mut app, recorder.as_mut());
    recorder
        .map_or(Ok(()), |recorder| recorder.finish(&format!("# It ended as: {}\nstate", Session::state(&app))))
        .and(ran)
}

fn replay(launch: Launch, script: &Path, size: UVec2, at_title: bool, saves: Option<PathBuf>) -> Result<()> {
    let (name, text) = if script == "-" {
        let text = std::io::read_to_string(std::io::stdin().take(MAX_FILE_BYTES));
        ("standard input".to_owned(), text.map_err(|error| Error::file("standard input", error))?)
    } else {
        (script.display().to_string(), read_file(script)?)
    };
    let scratch = tempfile::tempdir().map_err(|error| Error::file("a temporary folder", error))?;
    let document = launch.playable_level()?;
    let mut app =
        launch.start(document, Saves { folder: saves.unwrap_or_else(|| scratch.path().to_owned()), is_trial: false });
    app.cx.window.size = size;
    if at_title {
        app.change(Transition::Reset(scenes::at_title(&app.game)));
    }
    let mut replay = Replay::new(app);
    // A script that came with a project may be a stranger's.
    let whole = script.canonicalize().ok().filter(|_| script != "-").unwrap_or_default();
    let project = whole.ancestors().skip(1).find(|folder| is_project(folder));
    replay.shots = project.map(|folder| action_rpg_engine::assets::Files::Folder(folder.into()));
    replay.run(&text, &mut std::io::stdout().lock()).map_err(|error| error.in_file(name))
}

fn render(launch: &Launch, out: &Path, tiles_only: bool) -> Result<()> {
    let (project, assets) = (&launch.project, &launch.assets);
    let document = if tiles_only { launch.level()? } else { launch.playable_level()? };
    let (level, label) = (document.level(), launch.source.label(&assets.files));
    let (mut world, mut progress) = (World::new("", 1).showing_all(), Progress::new(project, ""));
    if !tiles_only {
        Play { world: &mut world, progress: &mut progress, project, level, assets }.populate(None);
    }
    let stage = Stage { world: &world, level, project, blend: 1.0 };
    let area = if tiles_only {
        level.map_bounds()
    } else {
        level.bounds().map(|bounds| bounds.grown(if level.is_blockout() { 1.0 } else { 0.0 }))
    };
    let area = area.ok_or_else(|| Error::file(&label, "it has no tiles or images to draw"))?;
    let ground = if tiles_only { Color::CLEAR } else { stage.background() };
    let picture = Offscreen::new()?.capture_scene(
        assets,
        area,
        level.grid().unwrap_or(Vec2::splat(assets.texels_per_unit)),
        ground,
        |painter| {
            if tiles_only { stage.draw_tiles(painter) } else { stage.draw(painter) }
        },
    );
    save_png(&picture.map_err(|error| error.in_file(label))?, out)
}
