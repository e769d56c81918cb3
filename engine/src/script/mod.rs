//! Scripts: a source of events that needs no window, for tests and recordings.

mod events;
mod expect;
mod record;

pub use record::Recorder;

use crate::app::{App, Game};
use crate::assets::{Files, write_file};
use crate::input::{Event, Key, MouseButton};
use crate::render::Offscreen;
use crate::{Error, Result};
use glam::{Vec2, vec2};
use image::RgbaImage;
use serde_json::Value;
use std::io::Write;
use std::path::Path;

/// The longest wait, in steps: more than a day.
const MAX_WAIT: u32 = 10_000_000;

/// A game that scripts can look into.
pub trait Scripted: Game {
    /// The parts of the state in which a name that is absent counts as 0 or false.
    const COUNTERS: &[&str] = &[];

    /// What `state` prints and `expect` tests. By default, the names of all `scenes` and of the `top` one.
    fn state(app: &App<Self>) -> Value {
        serde_json::json!({ "scenes": app.scene_names(), "top": app.top() })
    }

    /// Runs a command of the game's own. `None` if there is no such command.
    fn command(_replay: &mut Replay<Self>, _name: &str, _arguments: &str) -> Option<Result<()>> {
        None
    }
}

impl Scripted for () {}

/// Runs an app from a script, as fast as it can.
pub struct Replay<G> {
    /// The app that it runs.
    pub app: App<G>,
    /// The folder that `shot` saves in and cannot leave. With none, it takes any path.
    pub shots: Option<Files>,
    renderer: Option<Offscreen>,
}

/// Exactly `N` finite numbers.
pub fn numbers<const N: usize>(arguments: &str) -> Result<[f32; N]> {
    let number = |word: &str| word.parse().ok().filter(|number: &f32| number.is_finite());
    let numbers = arguments.split_whitespace().map(number).collect::<Option<Vec<_>>>();
    numbers
        .and_then(|numbers| numbers.try_into().ok())
        .ok_or_else(|| Error::invalid(format!("expected {N} numbers, but found `{arguments}`")))
}

/// The text of an argument, which may be in JSON's quotes.
pub fn text(argument: &str) -> String {
    serde_json::from_str(argument).unwrap_or_else(|_| argument.to_owned())
}

/// The first word, and the rest.
pub fn split(line: &str) -> (&str, &str) {
    line.split_once(char::is_whitespace).map_or((line, ""), |(word, rest)| (word, rest.trim()))
}

fn step_count(word: &str) -> Result<u32> {
    let count = word.parse().ok().filter(|&count| count <= MAX_WAIT);
    count
        .ok_or_else(|| Error::invalid(format!("expected a whole number of steps up to {MAX_WAIT}, but found `{word}`")))
}

fn without_comment(line: &str) -> &str {
    let (mut is_quoted, mut is_escaped) = (false, false);
    let comment = line.find(|letter| {
        is_quoted ^= letter == '"' && !is_escaped;
        is_escaped = letter == '\\' && is_quoted && !is_escaped;
        letter == '#' && !is_quoted
    });
    line[..comment.unwrap_or(line.len())].trim()
}

/// Saves a picture as a PNG.
pub fn save_png(picture: &RgbaImage, path: &Path) -> Result<()> {
    write_file(path, &crate::assets::encode_png(picture)?)
}

impl<G: Scripted> Replay<G> {
    /// Takes over `app`.
    pub fn new(app: App<G>) -> Self {
        app.gui.context.enable_accesskit();
        Self { app, shots: None, renderer: None }
    }

    fn shoot(&mut self, path: &str) -> Result<()> {
        if !path.to_lowercase().ends_with(".png") {
            return Err(Error::invalid("the file's name must end in .png"));
        }
        let file = self.shots.as_ref().map_or_else(|| Ok(path.into()), |folder| folder.locate(path))?;
        save_png(&self.capture()?, &file)
    }

    /// Runs `script`, writing its `state` lines to `out`. The error names the line.
    pub fn run(&mut self, script: &str, out: &mut dyn Write) -> Result<()> {
        for (index, line) in script.trim_start_matches('\u{feff}').lines().enumerate() {
            let line = without_comment(line);
            self.run_line(line, out).map_err(|error| error.at(format_args!("line {}: `{line}`", index + 1)))?;
        }
        Ok(())
    }

    /// Like [`Replay::run`], with the `state` lines printed.
    pub fn play(&mut self, script: &str) -> Result<()> {
        self.run(script, &mut std::io::stdout())
    }

    fn run_line(&mut self, line: &str, out: &mut dyn Write) -> Result<()> {
        let (name, arguments) = split(line);
        match name.to_ascii_lowercase().as_str() {
            "" => {}
            "wait" => self.wait(step_count(arguments)?),
            "hold" => {
                let (keys, steps) = arguments.rsplit_once(char::is_whitespace).unwrap_or((arguments, ""));
                self.hold(keys, step_count(steps)?)?;
            }
            "press" => {
                self.hold(arguments, 1)?;
                self.wait(1);
            }
            "click" => self.drag(MouseButton::Left, &[self.pixel(numbers(arguments)?)?]),
            "rightclick" => self.drag(MouseButton::Right, &[self.pixel(numbers(arguments)?)?]),
            "move" => self.send(&Event::Pointer(self.pixel(numbers(arguments)?)?)),
            "drag" => {
                let [x1, y1, x2, y2] = numbers(arguments)?;
                let (from, to) = (self.pixel([x1, y1])?, self.pixel([x2, y2])?);
                self.drag(MouseButton::Left, &[0.0, 0.25, 0.5, 0.75, 1.0].map(|along| from.lerp(to, along)));
            }
            "widget" => self.click_widget(&text(arguments))?,
            "type" => self.send(&Event::Text(text(arguments))),
            "reload" => self.reload(),
            "shot" => self.shoot(&text(arguments))?,
            "state" => writeln!(out, "{}", G::state(&self.app)).map_err(Error::invalid)?,
            "expect" => expect::check(&G::state(&self.app), G::COUNTERS, arguments)?,
            name => match events::parse(name, arguments) {
                Some(events) => events?.iter().for_each(|event| self.app.handle(event)),
                None => G::command(self, name, arguments)
                    .ok_or_else(|| Error::invalid(format!("there is no command `{name}`")))??,
            },
        }
        Ok(())
    }

    /// Runs that many steps, or as many as come before the app quits.
    pub fn wait(&mut self, steps: u32) {
        for _ in 0..steps {
            if !self.app.is_running() {
                break;
            }
            self.app.step();
            self.app.run_panels();
        }
    }

    /// Presses or releases one key.
    pub fn set_key(&mut self, key: Key, down: bool) {
        self.app.handle(&Event::key(key, down));
    }

    fn send(&mut self, event: &Event) {
        self.app.handle(event);
        self.wait(1);
    }

    fn hold(&mut self, keys: &str, steps: u32) -> Result<()> {
        let (down, up) = (events::buttons(keys, true)?, events::buttons(keys, false)?);
        down.iter().for_each(|event| self.app.handle(event));
        self.wait(steps);
        up.iter().for_each(|event| self.app.handle(event));
        Ok(())
    }

    fn pixel(&self, [x, y]: [f32; 2]) -> Result<Vec2> {
        let view = self.app.view().unwrap_or_else(|| self.app.cx.screen_view());
        let outside = || {
            Error::invalid(format!(
                "({x}, {y}) is out of view, which is from {} to {}",
                view.area().min,
                view.area().max
            ))
        };
        Some(view.to_pixels(vec2(x, y))).filter(|&pixel| view.viewport.contains(pixel)).ok_or_else(outside)
    }

    /// Presses `button` at the first of `path`, in pixels, and releases it at the last.
    pub fn drag(&mut self, button: MouseButton, path: &[Vec2]) {
        for (index, &pixel) in path.iter().enumerate() {
            self.send(&Event::Pointer(pixel));
            if index == 0 {
                self.send(&Event::Mouse(button, true));
            }
        }
        self.send(&Event::Mouse(button, false));
        self.wait(1);
    }

    fn click_widget(&mut self, label: &str) -> Result<()> {
        // A menu or window takes a moment to find its size.
        self.wait(3);
        let center = self.app.gui.find_widget(label).filter(|_| self.app.shows_panels());
        let center = center.ok_or_else(|| Error::invalid(format!("no widget is labelled `{label}`")))?;
        self.drag(MouseButton::Left, &[center * self.app.cx.window.density]);
        Ok(())
    }

    /// Acts as if every file had changed on disk.
    fn reload(&mut self) {
        let files = &self.app.cx.assets.files;
        let own =
            Files::FOLDERS.iter().flat_map(|folder| files.list(folder)).filter_map(|path| files.locate(&path).ok());
        let others =
            self.app.game.watched_folders().into_iter().flat_map(|folder| folder.read_dir()).flatten().flatten();
        let all: Vec<_> = own.chain(others.map(|entry| entry.path())).collect();
        self.app.files_changed(&all);
    }

    /// Draws the frame as it is now. The first call needs a graphics adapter.
    pub fn capture(&mut self) -> Result<RgbaImage> {
        let renderer = match &mut self.renderer {
            Some(renderer) => renderer,
            empty => empty.insert(Offscreen::new()?),
        };
        self.app.draw(1.0, false);
        self.app.cx.timings.counts = renderer.draw(&mut self.app.frame, &self.app.cx.assets)?;
        renderer.read()
    }
}
