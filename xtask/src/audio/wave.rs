//! Waveforms, summed from harmonics so that they do not alias.

use super::source::number;
use anyhow::{Result, bail};
use std::f32::consts::{PI, TAU};

const HARMONICS: usize = 48;
const TABLE_SIZE: usize = 1024;

/// What an oscillator plays.
#[derive(Clone)]
pub enum Wave {
    /// White noise.
    Noise,
    /// A tone: the amplitude of each harmonic, fundamental first.
    Harmonics(Vec<f32>),
}

impl Wave {
    /// Parses a waveform's name, or `harmonics=1,0.5,...`.
    pub fn parse(word: &str) -> Result<Self> {
        if let Some(list) = word.strip_prefix("harmonics=") {
            return Ok(Self::Harmonics(list.split(',').map(number).collect::<Result<_>>()?));
        }
        let amplitude: fn(f32) -> f32 = match word {
            "noise" => return Ok(Self::Noise),
            "sine" => return Ok(Self::Harmonics(vec![1.0])),
            "triangle" => |n| (n * PI / 2.0).sin() / (n * n),
            "square" => |n| (n % 2.0) / n,
            "pulse" => |n| (n * PI / 4.0).sin() / n,
            "saw" => |n| 0.7 / n,
            _ => bail!("unknown instrument or waveform `{word}`"),
        };
        Ok(Self::Harmonics((1..=HARMONICS).map(|n| amplitude(n as f32)).collect()))
    }

    /// One cycle with at most `limit` harmonics, or nothing for noise.
    pub fn cycle(&self, limit: usize) -> Option<Cycle> {
        let Self::Harmonics(amplitudes) = self else { return None };
        let sample = |index: usize| {
            let angle = TAU * index as f32 / TABLE_SIZE as f32;
            amplitudes.iter().zip(1..=limit).map(|(amplitude, n)| amplitude * (angle * n as f32).sin()).sum()
        };
        Some(Cycle((0..TABLE_SIZE).map(sample).collect()))
    }
}

/// One sampled cycle of a tone.
pub struct Cycle(Vec<f32>);

impl Cycle {
    /// The value at `phase`, in turns.
    pub fn at(&self, phase: f32) -> f32 {
        let position = phase.rem_euclid(1.0) * TABLE_SIZE as f32;
        let index = position as usize;
        let (from, to) = (self.0[index % TABLE_SIZE], self.0[(index + 1) % TABLE_SIZE]);
        from + (to - from) * position.fract()
    }
}
