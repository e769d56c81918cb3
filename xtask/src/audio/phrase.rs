//! The notation of one part in one section: bars of words, split by `|`.
//!
//! | Word | Meaning |
//! |---|---|
//! | `F#5:6` | A note six steps (sixteenths) long. Without `:`, a word is as long as the one before. |
//! | `-`, `~` | A rest; a tie that lengthens the last note. |
//! | `1` to `9`, `*` | That tone of the current chord, counted up from the part's `low`; the whole chord. |
//! | `r`, `f`, `u` | The chord's bass note, its fifth, and the bass note an octave up. |
//! | `X..xo.` | A drum grid, a step a character: loud, medium, soft or silent. |

use super::pitch::{self, Chord};
use anyhow::{Context, Result, ensure};

/// One word of a phrase, placed in time.
#[derive(Clone)]
pub struct Event {
    /// The step it starts on.
    pub step: usize,
    /// Its length in steps.
    pub length: usize,
    /// How hard it is played, up to 1.
    pub force: f32,
    /// The word without its length.
    pub symbol: String,
}

impl Event {
    /// The pitches it stands for over `chord`, in a part whose range starts at `low`.
    pub fn pitches(&self, chord: Chord, low: i32) -> Result<Vec<i32>> {
        Ok(match self.symbol.as_str() {
            "x" => vec![low],
            "r" => vec![chord.bass(low)],
            "f" => vec![chord.fifth(low)],
            "u" => vec![chord.bass(low) + 12],
            "*" => chord.voicing(low),
            symbol => match symbol.parse::<usize>() {
                Ok(tone @ 1..=9) => chord.tones(low).skip(tone - 1).take(1).collect(),
                _ => vec![pitch::note(symbol)?],
            },
        })
    }
}

/// A whole number of bars.
#[derive(Default)]
pub struct Phrase {
    /// What is played, in order.
    pub events: Vec<Event>,
    /// Its length in steps.
    pub steps: usize,
}

impl Phrase {
    /// Appends bars, each of which must be `bar` steps long.
    pub fn extend(&mut self, words: &[String], bar: usize) -> Result<()> {
        let mut length = bar;
        for (index, words) in words.split(|word| word == "|").enumerate() {
            let start = self.steps;
            for word in words {
                if word.chars().all(|mark| "Xxo.".contains(mark)) {
                    self.push_grid(word);
                    continue;
                }
                let mut symbol = word.as_str();
                if let Some((name, steps)) = word.split_once(':') {
                    symbol = name;
                    length = steps.parse().with_context(|| format!("`{word}` has a bad length"))?;
                }
                self.push(symbol, length, bar)?;
            }
            ensure!(self.steps - start == bar, "bar {} has {} steps, not {bar}", index + 1, self.steps - start);
        }
        Ok(())
    }

    fn push(&mut self, symbol: &str, length: usize, bar: usize) -> Result<()> {
        match symbol {
            "-" => {}
            "~" => self.events.last_mut().context("a tie needs a note before it")?.length += length,
            _ => {
                // Lean on the first beat, and ease off short notes between beats.
                let force = match self.steps % bar {
                    0 => 1.0,
                    step if step % 4 == 0 || length > 2 => 0.92,
                    _ => 0.8,
                };
                self.events.push(Event { step: self.steps, length, force, symbol: symbol.to_owned() });
            }
        }
        self.steps += length;
        Ok(())
    }

    fn push_grid(&mut self, grid: &str) {
        for mark in grid.chars() {
            let force = match mark {
                'X' => Some(1.0),
                'x' => Some(0.65),
                'o' => Some(0.35),
                _ => None,
            };
            self.events.extend(force.map(|force| Event { step: self.steps, length: 1, force, symbol: "x".into() }));
            self.steps += 1;
        }
    }
}
