use crate::{Error, Result};
use etagere::{AllocId, AtlasAllocator, size2};
use glam::{UVec2, Vec2, uvec2};
use image::{ImageDecoder, RgbaImage};
use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

/// No picture is wider or higher. Every graphics adapter takes this much.
pub const MAX_IMAGE_SIDE: u32 = 8192;
const PAGE_SIDE: u32 = 2048;

/// A rectangle of texels on one page of the atlas.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Region {
    pub(crate) page: u16,
    /// Left, top, width and height.
    pub(crate) texels: [u16; 4],
}

impl Region {
    /// Its width and height, in texels.
    #[inline]
    pub fn size(self) -> Vec2 {
        Vec2::new(self.texels[2].into(), self.texels[3].into())
    }

    /// A part of it, from its own top left.
    #[inline]
    pub fn part(self, min: UVec2, size: UVec2) -> Self {
        let [x, y, ..] = self.texels;
        Self { texels: [x + min.x as u16, y + min.y as u16, size.x as u16, size.y as u16], ..self }
    }
}

/// A picture that has its place in the atlas.
#[derive(Clone, Debug)]
pub struct Picture {
    /// Its place.
    pub region: Region,
    /// Its pixels.
    pub pixels: Arc<RgbaImage>,
    /// Greater than that of every picture added before it, to any atlas.
    pub serial: u64,
    allocation: AllocId,
}

impl Picture {
    /// Where a part of it lies in its own pixels: left, top, width and height.
    pub fn locate(&self, part: Region) -> [u32; 4] {
        let ([left, top, ..], [x, y, width, height]) = (self.region.texels, part.texels);
        [x - left, y - top, width, height].map(u32::from)
    }
}

/// Packs pictures onto few large pages, so that most frames are one draw call. It needs no GPU:
/// a renderer uploads what it has not seen yet.
#[derive(Clone)]
pub struct Atlas {
    pages: Vec<AtlasAllocator>,
    pictures: BTreeMap<u64, Picture>,
    white: Region,
}

impl Default for Atlas {
    fn default() -> Self {
        let mut atlas = Self { pages: Vec::new(), pictures: BTreeMap::new(), white: Region::default() };
        atlas.white = atlas.add(RgbaImage::from_pixel(1, 1, [255; 4].into())).region;
        atlas
    }
}

impl Atlas {
    /// Finds a place for `pixels`, which must be at least 1 and at most [`MAX_IMAGE_SIDE`] each way.
    pub fn add(&mut self, pixels: RgbaImage) -> Picture {
        static SERIAL: AtomicU64 = AtomicU64::new(1);
        let size = size2(pixels.width() as i32, pixels.height() as i32);
        let (page, allocation) = loop {
            let mut pages = self.pages.iter_mut().enumerate();
            if let Some(found) = pages.find_map(|(index, page)| Some((index, page.allocate(size)?))) {
                break found;
            }
            let side = |needed: u32| needed.next_multiple_of(64).max(PAGE_SIDE) as i32;
            self.pages.push(AtlasAllocator::new(size2(side(pixels.width()), side(pixels.height()))));
        };
        let min = allocation.rectangle.min;
        let region =
            Region { page: page as u16, texels: [min.x, min.y, size.width, size.height].map(|texels| texels as u16) };
        let serial = SERIAL.fetch_add(1, Ordering::Relaxed);
        let picture = Picture { region, pixels: Arc::new(pixels), serial, allocation: allocation.id };
        self.pictures.insert(serial, picture.clone());
        picture
    }

    /// Gives a picture's place to later ones.
    pub fn remove(&mut self, picture: &Picture) {
        if self.pictures.remove(&picture.serial).is_some() {
            self.pages[usize::from(picture.region.page)].deallocate(picture.allocation);
        }
    }

    /// Whether the picture with that serial is still there.
    pub fn has(&self, serial: u64) -> bool {
        self.pictures.contains_key(&serial)
    }

    /// One white texel, for plain shapes.
    pub fn white(&self) -> Region {
        self.white
    }

    pub(crate) fn page_sizes(&self) -> impl Iterator<Item = UVec2> {
        self.pages.iter().map(|page| uvec2(page.size().width as u32, page.size().height as u32))
    }

    pub(crate) fn added_after(&self, serial: u64) -> impl Iterator<Item = &Picture> {
        self.pictures.range(serial + 1..).map(|(_, picture)| picture)
    }
}

/// Reads a PNG. One that is too large is refused before it is decoded.
pub fn decode_png(bytes: &[u8]) -> Result<RgbaImage> {
    let unreadable = |error| Error::invalid(format!("this is not a whole PNG picture: {error}"));
    decode(image::codecs::png::PngDecoder::new(std::io::Cursor::new(bytes)).map_err(unreadable)?, unreadable)
}

/// Reads a PNG or a JPEG, whatever its file is called. One that is too large is refused before it is decoded.
pub fn decode_image(bytes: &[u8]) -> Result<RgbaImage> {
    let unreadable = |error| Error::invalid(format!("this is not a whole PNG or JPEG picture: {error}"));
    let reader = image::ImageReader::new(std::io::Cursor::new(bytes)).with_guessed_format().map_err(Error::invalid)?;
    decode(reader.into_decoder().map_err(unreadable)?, unreadable)
}

fn decode(decoder: impl ImageDecoder, unreadable: impl Fn(image::ImageError) -> Error) -> Result<RgbaImage> {
    let (width, height) = decoder.dimensions();
    if width.max(height) > MAX_IMAGE_SIDE {
        return Err(Error::invalid(format!(
            "it is {width}x{height} pixels, but the limit is {MAX_IMAGE_SIDE} each way"
        )));
    }
    Ok(image::DynamicImage::from_decoder(decoder).map_err(unreadable)?.into_rgba8())
}

/// A picture as a PNG file's content.
pub fn encode_png(picture: &RgbaImage) -> Result<Vec<u8>> {
    let mut bytes = std::io::Cursor::new(Vec::new());
    picture.write_to(&mut bytes, image::ImageFormat::Png).map_err(Error::invalid)?;
    Ok(bytes.into_inner())
}
