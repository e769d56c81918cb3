//! Writes WAV and Ogg Vorbis files.

use anyhow::{Result, bail};
use hound::{SampleFormat, WavSpec, WavWriter};
use std::path::Path;
use vorbis_rs::{VorbisBitrateManagementStrategy, VorbisEncoderBuilder};

/// The most bytes a piece of music may take.
const BUDGET: usize = 490_000;
/// Vorbis qualities to try, best first.
const QUALITIES: [f32; 6] = [0.6, 0.5, 0.4, 0.3, 0.2, 0.1];
/// Samples handed to the encoder at a time.
const BLOCK: usize = 4096;

/// Writes 16-bit mono.
pub fn wav(path: &Path, samples: &[f32], rate: u32) -> Result<()> {
    let spec = WavSpec { channels: 1, sample_rate: rate, bits_per_sample: 16, sample_format: SampleFormat::Int };
    let mut writer = WavWriter::create(path, spec)?;
    for sample in samples {
        writer.write_sample((sample * f32::from(i16::MAX)).round() as i16)?;
    }
    Ok(writer.finalize()?)
}

/// Writes stereo Vorbis at the best quality that fits the budget.
pub fn ogg(path: &Path, channels: &[Vec<f32>; 2], rate: u32) -> Result<()> {
    for quality in QUALITIES {
        let bytes = vorbis(channels, rate, quality)?;
        if bytes.len() <= BUDGET {
            return Ok(std::fs::write(path, bytes)?);
        }
    }
    bail!("the music is too long for {BUDGET} bytes")
}

/// Encodes with a fixed stream serial number, so that equal input gives equal bytes.
fn vorbis([left, right]: &[Vec<f32>; 2], rate: u32, target_quality: f32) -> Result<Vec<u8>> {
    let mut encoder = VorbisEncoderBuilder::new_with_serial(rate.try_into()?, 2.try_into()?, Vec::new(), 1)
        .bitrate_management_strategy(VorbisBitrateManagementStrategy::QualityVbr { target_quality })
        .build()?;
    for (left, right) in left.chunks(BLOCK).zip(right.chunks(BLOCK)) {
        encoder.encode_audio_block([left, right])?;
    }
    Ok(encoder.finish()?)
}
