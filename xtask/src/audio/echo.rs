//! A dark echo with a little room round it.

use super::level::mix;

/// Delays of the room's reflections and diffusers, in seconds, with no common beat.
const REFLECTIONS: [f32; 6] = [0.0311, 0.0359, 0.0397, 0.0443, 0.0487, 0.0539];
const DIFFUSERS: [f32; 3] = [0.0126, 0.0077, 0.0051];

/// The wet signal alone: repeats every `delay` seconds, in a room that dies away in `decay` seconds.
pub fn render(dry: &[f32], delay: f32, decay: f32, rate: f32) -> Vec<f32> {
    let mut input = dry.to_vec();
    input.resize(dry.len() + (decay.max(delay * 7.0) * rate) as usize, 0.0);

    let mut wet = Vec::new();
    for reflection in REFLECTIONS {
        // Stretching by the delay gives each side of a stereo pair its own room.
        let seconds = reflection * (1.0 + delay * 0.5);
        mix(&mut wet, &comb(&input, seconds, 0.001_f32.powf(seconds / decay), rate), 0.22);
    }
    for seconds in DIFFUSERS {
        diffuse(&mut wet, (seconds * rate) as usize);
    }
    mix(&mut wet, &comb(&input, delay, 0.33, rate), 0.55);
    wet
}

/// Repeats the input every `seconds`, each time quieter and duller.
fn comb(input: &[f32], seconds: f32, feedback: f32, rate: f32) -> Vec<f32> {
    let delay = (seconds * rate) as usize;
    let smoothing = 1.0 - (-std::f32::consts::TAU * 3600.0 / rate).exp();
    let mut output = vec![0.0; input.len()];
    let mut dulled = 0.0;
    for index in delay..input.len() {
        dulled += (input[index - delay] + output[index - delay] * feedback - dulled) * smoothing;
        output[index] = dulled;
    }
    output
}

/// An all-pass filter, which smears separate reflections into a wash.
fn diffuse(samples: &mut [f32], delay: usize) {
    let mut memory = vec![0.0; delay];
    for (index, sample) in samples.iter_mut().enumerate() {
        let delayed = memory[index % delay];
        let stored = *sample + delayed * 0.55;
        memory[index % delay] = stored;
        *sample = delayed - stored * 0.55;
    }
}
