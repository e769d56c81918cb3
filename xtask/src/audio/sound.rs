//! Renders sound effects. The top of `audio/sounds.txt` explains their format.

use super::filter::{self, Pass};
use super::instruments::Instruments;
use super::source::{Block, number, setting};
use super::voice::{Note, Voice};
use super::{echo, level, pitch};
use anyhow::{Result, bail};
use fastrand::Rng;

/// Samples a second.
pub const RATE: u32 = 22_050;

/// Renders one block of the sound sheet, in mono.
pub fn render(block: &Block, instruments: &Instruments) -> Result<Vec<f32>> {
    let rate = RATE as f32;
    let (mut decibels, mut send) = (-18.0, 0.0);
    block.heading.parse(|_, settings| {
        for word in settings {
            match setting(word)? {
                ("level", value) => decibels = number(value)?,
                ("echo", value) => send = number(value)?,
                (key, _) => bail!("unknown sound setting `{key}`"),
            }
        }
        Ok(())
    })?;

    let mut rng = Rng::with_seed(1);
    let mut samples = Vec::new();
    for line in &block.lines {
        let (notes, voices) = line.parse(|start, words| parse_line(start, words, instruments))?;
        for note in notes {
            voices.iter().for_each(|voice| voice.play(note, rate, &mut rng, &mut samples));
        }
    }

    let wet = echo::render(&samples, 0.085, 0.6, rate);
    level::mix(&mut samples, &wet, send);
    filter::apply(&mut samples, Pass::High, 35.0, rate);
    filter::apply(&mut samples, Pass::Low, 8000.0, rate);
    trim(&mut samples);
    level::normalize(std::slice::from_mut(&mut samples), decibels, 0.1, rate);
    Ok(samples)
}

/// Parses `START LENGTH NOTES VOICE`.
fn parse_line(start: &str, words: &[String], instruments: &Instruments) -> Result<(Vec<Note>, Vec<Voice>)> {
    let [hold, run, name, settings @ ..] = words else { bail!("expected a start, a length, notes and a voice") };
    let (voices, gain) = match (instruments.get(name), settings) {
        (Some(voices), []) => (voices.clone(), 1.0),
        (Some(voices), [gain]) => (voices.clone(), number(gain)?),
        (Some(_), _) => bail!("only a gain may follow the instrument `{name}`"),
        (None, _) => (vec![Voice::parse(name, settings)?], 1.0),
    };
    let (start, hold) = (number(start)?, number(hold)?);
    let mut notes = Vec::new();
    for (index, chord) in run.split(',').enumerate() {
        for name in chord.split('+') {
            let pitch = if name == "x" { 60 } else { pitch::note(name)? };
            notes.push(Note { start: start + hold * index as f32, hold, pitch, gain });
        }
    }
    Ok((notes, voices))
}

/// Cuts the inaudible end off, and fades what is left to zero.
fn trim(samples: &mut Vec<f32>) {
    let floor = samples.iter().fold(0.0_f32, |peak, sample| peak.max(sample.abs())) * level::amplitude(-44.0);
    samples.truncate(samples.iter().rposition(|sample| sample.abs() > floor).map_or(0, |last| last + 1));
    let fade = samples.len() / 8;
    for (index, sample) in samples.iter_mut().rev().take(fade).enumerate() {
        *sample *= index as f32 / fade as f32;
    }
}
