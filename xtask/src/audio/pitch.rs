//! Note names and chord symbols. Pitches are MIDI numbers: C4 is 60.

use anyhow::{Context, Result, bail};

/// The frequency of a pitch in equal temperament.
pub fn hertz(pitch: f32) -> f32 {
    440.0 * ((pitch - 69.0) / 12.0).exp2()
}

/// Parses a note name such as `F#5` or `Bb3`.
pub fn note(name: &str) -> Result<i32> {
    let (class, octave) = pitch_class(name)?;
    let octave: i32 = octave.parse().with_context(|| format!("`{name}` has no octave"))?;
    Ok(class + 12 * (octave + 1))
}

/// Reads a letter and its accidental, and returns what follows too.
fn pitch_class(text: &str) -> Result<(i32, &str)> {
    let class = match text.chars().next() {
        Some('C') => 0,
        Some('D') => 2,
        Some('E') => 4,
        Some('F') => 5,
        Some('G') => 7,
        Some('A') => 9,
        Some('B') => 11,
        _ => bail!("`{text}` does not start with a note letter"),
    };
    Ok(match text[1..].split_at_checked(1) {
        Some(("#", rest)) => (class + 1, rest),
        Some(("b", rest)) => (class - 1, rest),
        _ => (class, &text[1..]),
    })
}

/// A chord, in no particular octave.
#[derive(Clone, Copy)]
pub struct Chord {
    root: i32,
    bass: i32,
    intervals: &'static [i32],
}

impl Chord {
    /// Parses a symbol such as `Bm`, `A7` or `G/B`.
    pub fn parse(symbol: &str) -> Result<Self> {
        let (name, bass) = symbol.split_once('/').unwrap_or((symbol, symbol));
        let (root, quality) = pitch_class(name)?;
        let intervals: &[i32] = match quality {
            "" => &[0, 4, 7],
            "m" => &[0, 3, 7],
            "dim" => &[0, 3, 6],
            "sus" => &[0, 5, 7],
            "7" => &[0, 4, 7, 10],
            "m7" => &[0, 3, 7, 10],
            _ => bail!("unknown chord `{symbol}`"),
        };
        Ok(Self { root, bass: pitch_class(bass)?.0, intervals })
    }

    /// The chord's tones from `low` upwards. Holding `low` still makes voices move smoothly between chords.
    pub fn tones(self, low: i32) -> impl Iterator<Item = i32> {
        (low..).filter(move |pitch| self.intervals.contains(&(pitch - self.root).rem_euclid(12)))
    }

    /// The chord in close position, from `low` upwards.
    pub fn voicing(self, low: i32) -> Vec<i32> {
        self.tones(low).take(self.intervals.len()).collect()
    }

    /// The first bass note at or above `low`.
    pub fn bass(self, low: i32) -> i32 {
        low + (self.bass - low).rem_euclid(12)
    }

    /// The chord's fifth, in the octave above [`Self::bass`].
    pub fn fifth(self, low: i32) -> i32 {
        let bass = self.bass(low);
        bass + (self.root + self.intervals[2] - bass).rem_euclid(12)
    }
}
