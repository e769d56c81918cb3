//! A piece of scenery on its way to a file: frames, a pivot and a baked shadow.

use super::wash::{self, SHADOW};
use crate::art::canvas::Canvas;
use crate::art::sheet::Sheet;
use anyhow::{Context, Result};
use std::path::Path;

/// Room left round a sprite for its shadow. What stays clear is trimmed on saving.
const MARGIN: i32 = 24;

/// Frames of one size, and the point of them that stands at the bottom centre of the object's rect.
pub struct Sprite {
    frames: Vec<Canvas>,
    /// Each animation's name and number of frames, in the order of `frames`.
    tags: Vec<(&'static str, usize)>,
    ms: u32,
    pivot: (i32, i32),
}

impl Sprite {
    /// A still sprite that stands on its bottom centre.
    pub fn still(image: &Canvas) -> Self {
        Self::animated([image.clone()], 1000)
    }

    /// A looping sprite that shows each frame for `ms` milliseconds.
    pub fn animated(frames: impl IntoIterator<Item = Canvas>, ms: u32) -> Self {
        let pad = |frame: Canvas| frame.crop(-MARGIN, -MARGIN, frame.w + 2 * MARGIN, frame.h + 2 * MARGIN);
        let frames: Vec<Canvas> = frames.into_iter().map(pad).collect();
        let pivot = frames.first().map_or((0, 0), |frame| (frame.w / 2, frame.h - MARGIN));
        Self { tags: vec![("idle", frames.len())], frames, ms, pivot }
    }

    /// A sprite with a named animation for each of its states.
    pub fn tagged<const N: usize>(states: [(&'static str, Vec<Canvas>); N], ms: u32) -> Self {
        let tags = states.iter().map(|(name, frames)| (*name, frames.len())).collect();
        Self { tags, ..Self::animated(states.into_iter().flat_map(|(_, frames)| frames), ms) }
    }

    /// A still sprite that is either `closed` or `open`.
    pub fn opening(closed: Canvas, open: Canvas) -> Self {
        Self::tagged([("closed", vec![closed]), ("open", vec![open])], 1000)
    }

    /// Draws the picture `pixels` lower, so that it reaches past its rect and walkers can come closer.
    pub fn lowered(mut self, pixels: i32) -> Self {
        self.pivot.1 -= pixels;
        self
    }

    /// Draws `image` behind every frame, centred at (x, y) from the pivot.
    pub fn over(mut self, image: &Canvas, x: i32, y: i32) -> Self {
        for frame in &mut self.frames {
            let mut both = Canvas::new(frame.w, frame.h);
            both.blit(image, self.pivot.0 + x - image.w / 2, self.pivot.1 + y - image.h / 2);
            both.blit(frame, 0, 0);
            *frame = both;
        }
        self
    }

    /// Adds an oval shadow with these radii, falling to the lower right.
    pub fn round_shadow(self, rx: i32, ry: i32) -> Self {
        let mut oval = Canvas::new(2 * rx, 2 * ry);
        oval.ellipse(rx as f32, ry as f32, rx as f32, ry as f32, SHADOW);
        self.over(&oval, 1, 2 - ry)
    }

    /// Adds the shadow of a box `w` wide and `h` deep, falling `reach` pixels to the right.
    pub fn box_shadow(self, w: i32, h: i32, reach: i32) -> Self {
        let drop = (reach / 3).max(2);
        let mut shape = Canvas::new(w + reach, h + drop);
        for step in 0..=reach {
            shape.rect(step, step, w, h - step + (step + 1).min(drop), SHADOW);
        }
        self.over(&shape, shape.w / 2 - w / 2, shape.h / 2 - h)
    }

    /// Writes the PNG and its JSON, trimmed to the painted pixels. `path` has no extension.
    pub fn save(&self, path: &Path) -> Result<()> {
        let spots = || self.frames.iter().flat_map(Canvas::painted);
        let low = spots().fold(self.pivot, |(x, y), spot| (x.min(spot.0), y.min(spot.1)));
        let high = spots().fold(self.pivot, |(x, y), spot| (x.max(spot.0 + 1), y.max(spot.1 + 1)));
        let (w, h) = (high.0 - low.0, high.1 - low.1);
        let frames: Vec<Canvas> = self.frames.iter().map(|frame| frame.crop(low.0, low.1, w, h)).collect();
        wash::save(&frames, &path.with_extension("png"), |frames| {
            let mut sheet = Sheet::new(w, h).with_pivot(self.pivot.0 - low.0, self.pivot.1 - low.1);
            let mut frames = frames.into_iter().map(|frame| (frame, self.ms));
            for &(name, count) in &self.tags {
                sheet.tag(name, frames.by_ref().take(count));
            }
            sheet.save(path)
        })
        .with_context(|| format!("saving the sprite {}", path.display()))
    }
}
