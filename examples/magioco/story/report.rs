//! Collects what is wrong with one of a story's files.

use action_rpg_engine::kinds::{Problem, Severity};
use std::path::PathBuf;

/// The problems of one file so far.
pub struct Report {
    file: PathBuf,
    found: Vec<(Option<usize>, Severity, String)>,
}

impl Report {
    /// With nothing wrong yet.
    pub fn new(file: PathBuf) -> Self {
        Self { file, found: Vec::new() }
    }

    /// Notes something that the story can be played with.
    pub fn warn(&mut self, line: usize, message: impl Into<String>) {
        self.found.push((Some(line), Severity::Warning, message.into()));
    }

    /// Warns of a comment that would be a heading, with one of `marks`, if it were not indented.
    pub fn comment(&mut self, line: usize, text: &str, marks: &[char]) {
        let bare = text.trim_start();
        let is_heading = bare.strip_prefix(marks).is_some_and(|name| !name.starts_with(['/', '*']));
        if is_heading && bare.len() < text.len() && !bare.starts_with("+ ") {
            self.warn(
                line,
                format!("this line is ignored because it is indented: its `{}` must come first", &bare[..1]),
            );
        }
    }

    /// Notes something that it cannot be played with. With no line, it concerns the whole file.
    pub fn error(&mut self, line: Option<usize>, message: impl Into<String>) {
        self.found.push((line, Severity::Error, message.into()));
    }

    /// All that was noted, in the order of the lines.
    pub fn problems(mut self) -> impl Iterator<Item = Problem> {
        self.found.sort();
        self.found.into_iter().map(move |(line, severity, message)| {
            // A story's names must not steer the terminal.
            let (file, message) = (self.file.display(), message.replace(char::is_control, "\u{fffd}"));
            match line {
                Some(line) => Problem::at_line(severity, file, line, message),
                None => Problem::general(severity, format!("{file}: {message}")),
            }
        })
    }
}
