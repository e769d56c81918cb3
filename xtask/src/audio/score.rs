//! Reads a score into notes.
//!
//! The first block is the band. Its heading sets `tempo` (beats a minute), `bar` (steps a bar, four to the beat),
//! `room` (seconds of reverberation) and `level` (decibels). Each line is a part: a name, an instrument, and `level`
//! (decibels against the other parts), `pan` (-1 to 1), `echo`, `gate` (the share of a note that is held) and `low`.
//!
//! The other blocks are the sections, in playing order. A `chords` line sets the harmony and the length; every other
//! line gives a part a [phrase](super::phrase), which repeats to fill the section. Lines of one name are joined.

use super::instruments::Instruments;
use super::phrase::Phrase;
use super::pitch::{self, Chord};
use super::source::{self, Block, number, setting};
use super::voice::{Note, Voice};
use anyhow::{Context, Result, bail, ensure};
use std::collections::BTreeMap;
use std::path::Path;

/// One player in the band.
pub struct Part {
    /// Its instrument.
    pub voices: Vec<Voice>,
    /// Its loudness against the other parts, in decibels.
    pub level: f32,
    /// Its place, from -1 (left) to 1 (right).
    pub pan: f32,
    /// How much of it goes to the echo.
    pub echo: f32,
    /// All that it plays.
    pub notes: Vec<Note>,
    gate: f32,
    low: i32,
}

impl Part {
    fn parse(words: &[String], instruments: &Instruments) -> Result<Self> {
        let [instrument, settings @ ..] = words else { bail!("a part needs an instrument") };
        let voices = instruments.get(instrument).with_context(|| format!("unknown instrument `{instrument}`"))?.clone();
        let mut part = Self { voices, level: 0.0, pan: 0.0, echo: 0.0, notes: Vec::new(), gate: 0.92, low: 60 };
        for word in settings {
            match setting(word)? {
                ("level", value) => part.level = number(value)?,
                ("pan", value) => part.pan = number(value)?,
                ("echo", value) => part.echo = number(value)?,
                ("gate", value) => part.gate = number(value)?,
                ("low", value) => part.low = pitch::note(value)?,
                (key, _) => bail!("unknown part setting `{key}`"),
            }
        }
        Ok(part)
    }
}

/// A piece of music.
pub struct Score {
    /// The band, by name.
    pub parts: BTreeMap<String, Part>,
    /// Seconds a step.
    pub step: f32,
    /// The length in steps.
    pub steps: usize,
    /// Seconds that the room takes to fall silent.
    pub room: f32,
    /// The loudness of the loudest passage, in decibels.
    pub level: f32,
    bar: usize,
}

impl Score {
    /// Reads a score file.
    pub fn read(path: &Path, instruments: &Instruments) -> Result<Self> {
        let blocks = source::read(path)?;
        let [band, sections @ ..] = blocks.as_slice() else { bail!("{} is empty", path.display()) };
        let mut score = band.heading.parse(|_, settings| Self::new(settings))?;
        for line in &band.lines {
            score.parts.insert(line.words[0].clone(), line.parse(|_, words| Part::parse(words, instruments))?);
        }
        for section in sections {
            score.append(section).with_context(|| format!("{}: section {}", path.display(), section.name))?;
        }
        ensure!(score.steps > 0, "{} has no sections", path.display());
        Ok(score)
    }

    fn new(settings: &[String]) -> Result<Self> {
        let mut score = Self { parts: BTreeMap::new(), step: 0.125, steps: 0, room: 1.5, level: -20.0, bar: 16 };
        for word in settings {
            match setting(word)? {
                ("tempo", value) => score.step = 15.0 / number(value)?,
                ("bar", value) => score.bar = value.parse()?,
                ("room", value) => score.room = number(value)?,
                ("level", value) => score.level = number(value)?,
                (key, _) => bail!("unknown score setting `{key}`"),
            }
        }
        Ok(score)
    }

    fn append(&mut self, section: &Block) -> Result<()> {
        let mut phrases = BTreeMap::<String, Phrase>::new();
        for line in &section.lines {
            line.parse(|name, words| phrases.entry(name.to_owned()).or_default().extend(words, self.bar))?;
        }
        let harmony = phrases.remove("chords").context("no `chords` line")?;

        for (name, phrase) in &phrases {
            let part = self.parts.get_mut(name).with_context(|| format!("`{name}` is not in the band"))?;
            ensure!(harmony.steps.is_multiple_of(phrase.steps), "the bars of `{name}` do not divide the section");
            for repeat in (0..harmony.steps).step_by(phrase.steps) {
                for event in &phrase.events {
                    let step = repeat + event.step;
                    let chord = harmony.events.iter().rfind(|chord| chord.step <= step).context("no first chord")?;
                    let start = (self.steps + step) as f32 * self.step;
                    let hold = event.length as f32 * self.step * part.gate;
                    let pitches = event.pitches(Chord::parse(&chord.symbol)?, part.low)?;
                    part.notes.extend(pitches.into_iter().map(|pitch| Note { start, hold, pitch, gain: event.force }));
                }
            }
        }
        self.steps += harmony.steps;
        Ok(())
    }
}
