//! The synthesizer's one kind of voice: an oscillator, a filter and an envelope.

use super::filter::{Filter, Pass};
use super::pitch::hertz;
use super::source::{number, numbers, setting};
use super::wave::Wave;
use anyhow::{Result, bail};
use fastrand::Rng;
use std::f32::consts::TAU;

/// The shortest attack and release, in seconds. Anything faster clicks.
const SHORTEST_RAMP: f32 = 0.002;

/// A note to play.
#[derive(Clone, Copy)]
pub struct Note {
    /// When it starts, in seconds.
    pub start: f32,
    /// How long it is held before its release, in seconds.
    pub hold: f32,
    /// Its MIDI number.
    pub pitch: i32,
    /// Its amplitude.
    pub gain: f32,
}

/// One layer of an instrument. The top of `audio/instruments.txt` explains each setting.
#[derive(Clone)]
pub struct Voice {
    wave: Wave,
    gain: f32,
    shift: f32,
    drive: f32,
    envelope: [f32; 4],
    bend: [f32; 2],
    vibrato: [f32; 3],
    tremolo: [f32; 2],
    fm: [f32; 3],
    filter: Option<(Pass, [f32; 4])>,
}

impl Voice {
    /// Parses a waveform and its settings.
    pub fn parse(wave: &str, settings: &[String]) -> Result<Self> {
        let mut voice = Self {
            wave: Wave::parse(wave)?,
            gain: 1.0,
            shift: 0.0,
            drive: 0.0,
            envelope: [0.0, 1.0, 1.0, 0.02],
            bend: [0.0, 1.0],
            vibrato: [0.0; 3],
            tremolo: [0.0; 2],
            fm: [0.0, 0.0, 1.0],
            filter: None,
        };
        for word in settings {
            match setting(word)? {
                ("gain", value) => voice.gain = number(value)?,
                ("shift", value) => voice.shift = number(value)?,
                ("drive", value) => voice.drive = number(value)?,
                ("env", value) => voice.envelope = numbers(value)?,
                ("bend", value) => voice.bend = numbers(value)?,
                ("vibrato", value) => voice.vibrato = numbers(value)?,
                ("tremolo", value) => voice.tremolo = numbers(value)?,
                ("fm", value) => voice.fm = numbers(value)?,
                ("low", value) => voice.filter = Some((Pass::Low, numbers(value)?)),
                ("band", value) => voice.filter = Some((Pass::Band, numbers(value)?)),
                ("high", value) => voice.filter = Some((Pass::High, numbers(value)?)),
                (key, _) => bail!("unknown voice setting `{key}`"),
            }
        }
        Ok(voice)
    }

    /// Mixes a note into `track`, which grows to hold it.
    pub fn play(&self, note: Note, rate: f32, rng: &mut Rng, track: &mut Vec<f32>) {
        let first = (note.start * rate).round() as usize;
        let end = first + ((note.hold + self.envelope[3].max(SHORTEST_RAMP)) * rate).ceil() as usize;
        track.resize(track.len().max(end), 0.0);

        let pitch = note.pitch as f32 + self.shift;
        let highest = hertz(pitch + self.bend[0].max(0.0) + self.vibrato[0]);
        let cycle = self.wave.cycle((0.45 * rate / highest) as usize);
        let mut filter = self.filter.map(|(pass, sweep)| (Filter::new(pass, sweep[3], rate), sweep));
        let [fm_ratio, fm_depth, fm_decay] = self.fm;
        let (mut phase, mut fm_phase) = (0.0_f32, 0.0_f32);

        for (index, output) in track[first..end].iter_mut().enumerate() {
            let time = index as f32 / rate;
            let mut sample = match &cycle {
                Some(cycle) => {
                    let advance = hertz(pitch + self.detune(time)) / rate;
                    phase = (phase + advance).fract();
                    fm_phase = (fm_phase + advance * fm_ratio).fract();
                    cycle.at(phase + fm_depth / TAU * (-time / fm_decay).exp() * (TAU * fm_phase).sin())
                }
                None => rng.f32() * 2.0 - 1.0,
            };
            if let Some((filter, [from, to, seconds, _])) = &mut filter {
                sample = filter.step(sample, *from * (*to / *from).powf(glide(time, *seconds)));
            }
            sample *= self.amplitude(time, note.hold);
            if self.drive > 0.0 {
                sample = (sample * self.drive).tanh();
            }
            *output += sample * self.gain * note.gain;
        }
    }

    /// Semitones of bend and vibrato.
    fn detune(&self, time: f32) -> f32 {
        let [semitones, seconds] = self.bend;
        let [depth, speed, delay] = self.vibrato;
        let onset = ((time - delay) * 6.0).clamp(0.0, 1.0);
        semitones * glide(time, seconds) + depth * onset * (TAU * speed * time).sin()
    }

    /// The envelope and tremolo. It starts and ends at zero.
    fn amplitude(&self, time: f32, hold: f32) -> f32 {
        let [attack, decay, sustain, release] = self.envelope;
        let [depth, speed] = self.tremolo;
        let rise = (time / attack.max(SHORTEST_RAMP)).min(1.0);
        let body = sustain + (1.0 - sustain) * (-(time - attack).max(0.0) / decay).exp();
        let fall = (1.0 - (time - hold) / release.max(SHORTEST_RAMP)).clamp(0.0, 1.0);
        let flutter = 1.0 - depth * (0.5 - 0.5 * (TAU * speed * time).cos());
        rise * (2.0 - rise) * body * fall * fall * flutter
    }
}

/// Goes from 0 to 1 in `seconds`, slowing as it arrives.
fn glide(time: f32, seconds: f32) -> f32 {
    let progress = (time / seconds).min(1.0);
    progress * (2.0 - progress)
}
