//! The named instruments that the scores and sounds share.

use super::source;
use super::voice::Voice;
use anyhow::Result;
use std::collections::BTreeMap;
use std::path::Path;

/// Each instrument's voices, which sound together.
pub type Instruments = BTreeMap<String, Vec<Voice>>;

/// Reads a file with a block per instrument and a line per voice.
pub fn read(path: &Path) -> Result<Instruments> {
    let mut instruments = Instruments::new();
    for block in source::read(path)? {
        let voices = block.lines.iter().map(|line| line.parse(Voice::parse)).collect::<Result<_>>()?;
        instruments.insert(block.name, voices);
    }
    Ok(instruments)
}
