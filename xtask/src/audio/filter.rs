//! A resonant two-pole filter.

use std::f32::consts::PI;

/// Which frequencies a filter lets through.
#[derive(Clone, Copy)]
pub enum Pass {
    /// Those under the cutoff.
    Low,
    /// Those near the cutoff.
    Band,
    /// Those over the cutoff.
    High,
}

/// A trapezoidal state-variable filter, which stays stable however fast its cutoff moves.
pub struct Filter {
    pass: Pass,
    damping: f32,
    rate: f32,
    state: [f32; 2],
}

impl Filter {
    /// A filter at rest. A `resonance` of 0.7 is flat.
    pub fn new(pass: Pass, resonance: f32, rate: f32) -> Self {
        Self { pass, damping: resonance.recip(), rate, state: [0.0; 2] }
    }

    /// Filters the next sample, with `cutoff` in hertz.
    pub fn step(&mut self, input: f32, cutoff: f32) -> f32 {
        let gain = (PI * (cutoff / self.rate).min(0.45)).tan();
        let high =
            (input - (self.damping + gain) * self.state[0] - self.state[1]) / (1.0 + gain * (self.damping + gain));
        let band = gain * high + self.state[0];
        let low = gain * band + self.state[1];
        self.state = [gain * high + band, gain * band + low];
        match self.pass {
            Pass::Low => low,
            Pass::Band => band * self.damping,
            Pass::High => high,
        }
    }
}

/// Filters a whole signal, without resonance.
pub fn apply(samples: &mut [f32], pass: Pass, cutoff: f32, rate: f32) {
    let mut filter = Filter::new(pass, 0.7, rate);
    for sample in samples {
        *sample = filter.step(*sample, cutoff);
    }
}
