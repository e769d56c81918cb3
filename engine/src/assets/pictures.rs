use super::{Assets, Files, Region, decode_image};
use crate::{Color, Result};
use glam::UVec2;
use image::{DynamicImage, RgbaImage, imageops::FilterType};
use rustc_hash::FxHashMap;

/// The PNG and JPEG files that a story names, from a folder of its own. Each is read once.
#[derive(Clone, Debug)]
pub struct Pictures {
    files: Files,
    regions: FxHashMap<String, Region>,
    placeholder: Option<Region>,
}

impl Pictures {
    /// With none loaded yet.
    pub fn new(files: Files) -> Self {
        Self { files, regions: FxHashMap::default(), placeholder: None }
    }

    /// Loads the picture that [`Files::find`] finds at `path`, unless that was tried before, and shrinks it to fit
    /// in `largest` pixels. If that fails, a placeholder stands in for it.
    pub fn load(&mut self, assets: &mut Assets, path: &str, largest: UVec2) -> Result<()> {
        if self.regions.contains_key(path) {
            return Ok(());
        }
        let loaded = self.read(path, largest.max(UVec2::ONE)).map(|pixels| assets.atlas.add(pixels).region);
        let region = match loaded {
            Ok(region) => region,
            Err(_) => *self.placeholder.get_or_insert_with(|| assets.atlas.add(placeholder()).region),
        };
        self.regions.insert(path.to_owned(), region);
        loaded.map(drop)
    }

    fn read(&self, path: &str, largest: UVec2) -> Result<RgbaImage> {
        let bytes = self.files.read(self.files.find(path).as_deref().unwrap_or(path))?;
        let pixels = decode_image(&bytes).map_err(|error| error.in_file(path))?;
        if UVec2::from(pixels.dimensions()).cmple(largest).all() {
            return Ok(pixels);
        }
        Ok(DynamicImage::from(pixels).resize(largest.x, largest.y, FilterType::Triangle).into_rgba8())
    }

    /// The picture or its placeholder. It is empty until [`Pictures::load`] was called for it.
    pub fn get(&self, path: &str) -> Region {
        self.regions.get(path).copied().unwrap_or_default()
    }
}

/// A chessboard, dull enough to read text on.
fn placeholder() -> RgbaImage {
    RgbaImage::from_fn(64, 64, |x, y| Color::hex([0x3a3552, 0x463f62][(x / 8 + y / 8) as usize % 2]).0.into())
}
