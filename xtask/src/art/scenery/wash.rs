//! Washes: the few translucent colours, which tint whatever ground they are drawn over.

use crate::art::canvas::Canvas;
use crate::art::palette::{self, Color};
use anyhow::{Context, Result};
use std::path::Path;

/// A cast shadow. Over mid grass it comes close to the next darker green.
pub const SHADOW: Color = b'~';
/// Lamplight or sunlight.
pub const GLOW: Color = b'+';
/// A shadow deep enough to show on dark stone.
pub const GLOOM: Color = b'%';
/// Moonlight.
pub const MOON: Color = b'^';

const WASHES: [(Color, [u8; 4]); 4] = [
    (SHADOW, [0x14, 0x26, 0x44, 82]),
    (GLOW, [0xff, 0xd4, 0x5a, 52]),
    (GLOOM, [0x16, 0x0f, 0x22, 120]),
    (MOON, [0xb4, 0xc8, 0xf0, 44]),
];

/// Saves frames that may hold washes, through a `write` that knows only the palette and makes the PNG at `path`.
///
/// Each wash is written as a palette colour that the frames do not use, and then replaced in the file.
pub fn save(frames: &[Canvas], path: &Path, write: impl FnOnce(Vec<Canvas>) -> Result<()>) -> Result<()> {
    let used = |color| frames.iter().flat_map(Canvas::painted).any(|pixel| pixel.2 == color);
    let mut spare = (b'1'..=b'z').filter(|&color| !used(color)).filter_map(|c| Some((c, palette::rgba(c)?)));
    let mut opaque = frames.to_vec();
    let mut replacements = Vec::new();
    for (wash, rgba) in WASHES.into_iter().filter(|&(wash, _)| used(wash)) {
        let (stand_in, written) = spare.next().with_context(|| format!("{}: no spare colour", path.display()))?;
        for frame in &mut opaque {
            *frame = Canvas::from_fn(frame.w, frame.h, |x, y| match frame.get(x, y) {
                color if color == wash => stand_in,
                color => color,
            });
        }
        replacements.push((written, rgba));
    }
    write(opaque)?;

    let mut image = image::open(path).with_context(|| format!("reading {}", path.display()))?.into_rgba8();
    for pixel in image.pixels_mut() {
        if let Some(&(_, rgba)) = replacements.iter().find(|(written, _)| *written == pixel.0) {
            pixel.0 = rgba;
        }
    }
    image.save(path).with_context(|| format!("writing {}", path.display()))
}
