//! Measuring and setting loudness. Sources give levels in decibels, and the gains are worked out here.

use super::filter::{self, Pass};

/// The highest peak allowed, which leaves room for the encoder's and the resampler's overshoot.
const CEILING: f32 = 0.8;

/// Converts decibels to an amplitude.
pub fn amplitude(decibels: f32) -> f32 {
    10.0_f32.powf(decibels / 20.0)
}

/// The RMS of the loudest stretch of `seconds`, less the deep bass, which counts for little by ear.
pub fn loudness(samples: &[f32], seconds: f32, rate: f32) -> f32 {
    let mut heard = samples.to_vec();
    filter::apply(&mut heard, Pass::High, 90.0, rate);
    let window = (seconds * rate) as usize;
    let (mut energy, mut most) = (0.0, f64::EPSILON);
    for (index, sample) in heard.iter().enumerate() {
        let leaving = index.checked_sub(window).map_or(0.0, |index| heard[index]);
        energy += f64::from(sample * sample) - f64::from(leaving * leaving);
        most = most.max(energy);
    }
    (most / window as f64).sqrt() as f32
}

/// Brings the loudest stretch of `seconds` to `decibels`, or as near as the peaks allow.
pub fn normalize(channels: &mut [Vec<f32>], decibels: f32, seconds: f32, rate: f32) {
    let total: f32 = channels.iter().map(|channel| loudness(channel, seconds, rate)).sum();
    let peak = channels.iter().flatten().fold(f32::EPSILON, |peak, sample| peak.max(sample.abs()));
    let gain = (amplitude(decibels) * channels.len() as f32 / total).min(CEILING / peak);
    channels.iter_mut().flatten().for_each(|sample| *sample *= gain);
}

/// Adds `source` to `target`, which grows to hold it.
pub fn mix(target: &mut Vec<f32>, source: &[f32], gain: f32) {
    target.resize(target.len().max(source.len()), 0.0);
    for (target, source) in target.iter_mut().zip(source) {
        *target += source * gain;
    }
}
