use super::events;
use crate::input::Event;
use crate::{Error, Result};
use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

/// Writes what a player does as a script. Each line is written at once, so a crash loses nothing before it.
pub struct Recorder {
    path: PathBuf,
    file: std::io::Result<File>,
    unwritten_steps: u32,
}

impl Recorder {
    /// Starts the script at `path` with `preamble`: the lines that set up what the play depends on.
    pub fn create(path: &Path, preamble: &str) -> Result<Self> {
        let file = File::create(path).map_err(|error| Error::file(path.display(), error))?;
        let mut recorder = Self { path: path.to_owned(), file: Ok(file), unwritten_steps: 0 };
        recorder.write(preamble);
        Ok(recorder)
    }

    /// Notes an event.
    pub fn event(&mut self, event: &Event) {
        self.write(&events::line(event));
    }

    /// Notes that a step has run.
    pub fn step(&mut self) {
        self.unwritten_steps += 1;
    }

    fn write(&mut self, line: &str) {
        let wait = match std::mem::take(&mut self.unwritten_steps) {
            0 => String::new(),
            steps => format!("wait {steps}\n"),
        };
        if let Ok(Err(error)) = self.file.as_mut().map(|file| file.write_all(format!("{wait}{line}\n").as_bytes())) {
            self.file = Err(error);
        }
    }

    /// Ends the script with `last_line`, and says whether all of it could be written.
    pub fn finish(mut self, last_line: &str) -> Result<()> {
        self.write(last_line);
        self.file.map(drop).map_err(|error| Error::file(self.path.display(), error))
    }
}
