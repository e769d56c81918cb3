//! Mixes a score into a seamless stereo loop.

use super::filter::{self, Pass};
use super::score::{Part, Score};
use super::{echo, level};
use fastrand::Rng;
use std::f32::consts::FRAC_PI_4;

/// Samples a second.
pub const RATE: u32 = 24_000;

/// Steps between echoes, left and right.
const ECHO_STEPS: [f32; 2] = [2.0, 3.0];

/// Renders the left and right channels.
pub fn render(score: &Score) -> [Vec<f32>; 2] {
    let rate = RATE as f32;
    let mut channels = [Vec::new(), Vec::new()];
    let mut send = Vec::new();
    for part in score.parts.values() {
        let track = perform(part, rate);
        let gain = level::amplitude(part.level) / level::loudness(&track, 0.4, rate);
        let (right, left) = ((part.pan + 1.0) * FRAC_PI_4).sin_cos();
        level::mix(&mut channels[0], &track, gain * left);
        level::mix(&mut channels[1], &track, gain * right);
        level::mix(&mut send, &track, gain * part.echo);
    }
    filter::apply(&mut send, Pass::High, 220.0, rate);

    let length = (score.steps as f32 * score.step * rate).round() as usize;
    for (channel, steps) in channels.iter_mut().zip(ECHO_STEPS) {
        level::mix(channel, &echo::render(&send, steps * score.step, score.room, rate), 0.7);
        filter::apply(channel, Pass::High, 35.0, rate);
        filter::apply(channel, Pass::Low, 10_000.0, rate);
        *channel = wrap(channel, length);
    }
    level::normalize(&mut channels, score.level, 3.0, rate);
    channels
}

/// Plays one part, never twice with quite the same force.
fn perform(part: &Part, rate: f32) -> Vec<f32> {
    let mut rng = Rng::with_seed(1);
    let mut track = Vec::new();
    for mut note in part.notes.iter().copied() {
        note.gain *= 1.0 - 0.1 * rng.f32();
        for voice in &part.voices {
            voice.play(note, rate, &mut rng, &mut track);
        }
    }
    track
}

/// Lays whatever rings on past `length` over the start, as it would sound the second time round.
fn wrap(samples: &[f32], length: usize) -> Vec<f32> {
    let mut looped = vec![0.0; length];
    for lap in samples.chunks(length) {
        level::mix(&mut looped, lap, 1.0);
    }
    looped
}
