//! What all benchmarks share: clocks, memory, levels as text, and the command line.

#![allow(dead_code, reason = "each benchmark uses a part of it")]

use action_rpg::engine::Rect;
use std::process::Command;
use std::time::{Duration, Instant};

pub type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;

const AS_COMMAND: &str = "ACTION_RPG_BENCH_AS_COMMAND";

pub fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let start = Instant::now();
    (work(), start.elapsed())
}

/// The times of many runs of one thing.
#[derive(Clone, Debug, Default)]
pub struct Times(pub Vec<Duration>);

impl Times {
    /// What `work` returns is dropped after its clock has stopped.
    pub fn of<T>(runs: usize, mut work: impl FnMut() -> T) -> Self {
        Self((0..runs).map(|_| timed(|| std::hint::black_box(work())).1).collect())
    }

    pub fn mean(&self) -> Duration {
        self.0.iter().sum::<Duration>() / self.0.len().max(1) as u32
    }

    pub fn median(&self) -> Duration {
        let mut sorted = self.0.clone();
        sorted.sort();
        sorted.get(sorted.len() / 2).copied().unwrap_or_default()
    }

    pub fn worst(&self) -> Duration {
        self.0.iter().max().copied().unwrap_or_default()
    }
}

/// The most memory that this process has held, as Linux tells it.
pub fn peak_memory() -> String {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let kibibytes =
        status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.split_whitespace().next()?.parse().ok());
    kibibytes.map_or("unknown".into(), |kibibytes: u64| format!("{} MB", kibibytes * 1024 / 1_000_000))
}

/// An object as the editor writes it. `more` is empty, or further members, each after a comma.
pub fn object(category: &str, area: Rect, more: &str) -> String {
    let ([x, y], [width, height]) = (area.min.to_array(), area.size().to_array());
    format!(
        r#"{{"category": "{category}", "rect": {{"x": {x}, "y": {y}, "width": {width}, "height": {height}}}{more}}}"#
    )
}

/// A level's text, with an object a line. `more` is empty, or further members, each before a comma.
pub fn level(more: &str, objects: impl IntoIterator<Item = String>) -> String {
    let mut text = format!("{{\n  {more}\"objects\": [");
    objects.into_iter().for_each(|object| text.extend(["\n    ", &object, ","]));
    text.pop();
    text + "\n  ]\n}\n"
}

/// The `action_rpg` command, built as this program is. Its `main` must begin with [`act_as_command`].
pub fn command() -> Outcome<Command> {
    let mut command = Command::new(std::env::current_exe()?);
    command.env(AS_COMMAND, "1");
    Ok(command)
}

/// Becomes the `action_rpg` command, if [`command`] started this process.
pub fn act_as_command() {
    if std::env::var_os(AS_COMMAND).is_some() {
        std::process::exit(i32::from(action_rpg::cli::main(Default::default()) != std::process::ExitCode::SUCCESS));
    }
}
