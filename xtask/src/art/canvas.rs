//! An image of palette indices.

use super::palette::{self, CLEAR, Color, Shade};
use anyhow::{Context, Result};
use std::path::Path;

/// An image of palette indices. Reads outside it give [`CLEAR`], and writes outside it are dropped.
#[derive(Clone, PartialEq, Eq)]
pub struct Canvas {
    /// Width in pixels.
    pub w: i32,
    /// Height in pixels.
    pub h: i32,
    pixels: Vec<Color>,
}

impl Canvas {
    /// A clear canvas.
    pub fn new(w: i32, h: i32) -> Self {
        Self::from_fn(w, h, |_, _| CLEAR)
    }

    /// A canvas whose pixel at (x, y) is `color(x, y)`.
    pub fn from_fn(w: i32, h: i32, mut color: impl FnMut(i32, i32) -> Color) -> Self {
        Self { w, h, pixels: points(w, h).map(|(x, y)| color(x, y)).collect() }
    }

    /// Reads a text grid: rows split by white space, a character a pixel, `.` for clear.
    pub fn parse(grid: &str) -> Self {
        let rows: Vec<&[u8]> = grid.split_whitespace().map(str::as_bytes).collect();
        let w = rows.iter().map(|row| row.len()).max().unwrap_or(0);
        Self::from_fn(w as i32, rows.len() as i32, |x, y| {
            rows[y as usize].get(x as usize).copied().filter(|&color| color != b'.').unwrap_or(CLEAR)
        })
    }

    fn index(&self, x: i32, y: i32) -> Option<usize> {
        ((0..self.w).contains(&x) && (0..self.h).contains(&y)).then(|| (y * self.w + x) as usize)
    }

    /// The colour at a pixel.
    pub fn get(&self, x: i32, y: i32) -> Color {
        self.index(x, y).map_or(CLEAR, |i| self.pixels[i])
    }

    /// Paints a pixel.
    pub fn set(&mut self, x: i32, y: i32, color: Color) {
        if let Some(i) = self.index(x, y) {
            self.pixels[i] = color;
        }
    }

    /// Every pixel that is not clear, as (x, y, colour).
    pub fn painted(&self) -> impl Iterator<Item = (i32, i32, Color)> {
        points(self.w, self.h).map(|(x, y)| (x, y, self.get(x, y))).filter(|&(_, _, color)| color != CLEAR)
    }

    /// Fills a rectangle.
    pub fn rect(&mut self, x: i32, y: i32, w: i32, h: i32, color: Color) {
        for (dx, dy) in points(w, h) {
            self.set(x + dx, y + dy, color);
        }
    }

    /// Fills the pixels whose centres lie inside an ellipse.
    pub fn ellipse(&mut self, cx: f32, cy: f32, rx: f32, ry: f32, color: Color) {
        for (x, y) in points(self.w, self.h) {
            let (u, v) = ((x as f32 + 0.5 - cx) / rx, (y as f32 + 0.5 - cy) / ry);
            if u * u + v * v <= 1.0 {
                self.set(x, y, color);
            }
        }
    }

    /// Draws a line one pixel wide, both ends included.
    pub fn line(&mut self, x0: i32, y0: i32, x1: i32, y1: i32, color: Color) {
        let steps = (x1 - x0).abs().max((y1 - y0).abs()).max(1);
        for step in 0..=steps {
            let along = |from: i32, to: i32| from + (((to - from) * step) as f32 / steps as f32).round() as i32;
            self.set(along(x0, x1), along(y0, y1), color);
        }
    }

    /// Draws `source` with its top left at (x, y), skipping its clear pixels.
    pub fn blit(&mut self, source: &Self, x: i32, y: i32) {
        for (dx, dy, color) in source.painted() {
            self.set(x + dx, y + dy, color);
        }
    }

    /// Paints the shape of `mask` in one colour.
    pub fn stamp(&mut self, mask: &Self, x: i32, y: i32, color: Color) {
        for (dx, dy, _) in mask.painted() {
            self.set(x + dx, y + dy, color);
        }
    }

    /// Applies `shade` to what lies under the shape of `mask`.
    pub fn shade(&mut self, mask: &Self, x: i32, y: i32, shade: &Shade) {
        for (dx, dy, _) in mask.painted() {
            self.set(x + dx, y + dy, shade.of(self.get(x + dx, y + dy)));
        }
    }

    /// A copy with `shade` applied to every pixel.
    pub fn shaded(&self, shade: &Shade) -> Self {
        Self::from_fn(self.w, self.h, |x, y| shade.of(self.get(x, y)))
    }

    /// A copy of a rectangle, which may reach outside the canvas.
    pub fn crop(&self, x: i32, y: i32, w: i32, h: i32) -> Self {
        Self::from_fn(w, h, |dx, dy| self.get(x + dx, y + dy))
    }

    /// A copy mirrored left to right.
    pub fn flip_x(&self) -> Self {
        Self::from_fn(self.w, self.h, |x, y| self.get(self.w - 1 - x, y))
    }

    /// A copy mirrored top to bottom.
    pub fn flip_y(&self) -> Self {
        Self::from_fn(self.w, self.h, |x, y| self.get(x, self.h - 1 - y))
    }

    /// A copy with rows and columns exchanged.
    pub fn transposed(&self) -> Self {
        Self::from_fn(self.h, self.w, |x, y| self.get(y, x))
    }

    /// A copy, one pixel larger on every side, with a line of `color` round the shape.
    pub fn outlined(&self, color: Color) -> Self {
        let padded = self.crop(-1, -1, self.w + 2, self.h + 2);
        Self::from_fn(padded.w, padded.h, |x, y| {
            let touches = [(1, 0), (-1, 0), (0, 1), (0, -1)].iter().any(|(dx, dy)| padded.get(x + dx, y + dy) != CLEAR);
            if padded.get(x, y) == CLEAR && touches { color } else { padded.get(x, y) }
        })
    }

    /// Reads a PNG. Pixels that are not in the palette come out clear.
    pub fn load(path: &Path) -> Result<Self> {
        let image = image::open(path).with_context(|| format!("reading {}", path.display()))?.into_rgba8();
        Ok(Self::from_fn(image.width() as i32, image.height() as i32, |x, y| {
            let pixel = Some(image.get_pixel(x as u32, y as u32).0);
            (b'1'..=b'z').find(|&color| palette::rgba(color) == pixel).unwrap_or(CLEAR)
        }))
    }

    /// Writes an RGBA PNG, creating its folder if need be.
    pub fn save(&self, path: &Path) -> Result<()> {
        let mut image = image::RgbaImage::new(self.w as u32, self.h as u32);
        for (x, y, color) in self.painted() {
            let rgba = palette::rgba(color)
                .with_context(|| format!("{}: `{}` at {x},{y} is not a colour", path.display(), char::from(color)))?;
            image.put_pixel(x as u32, y as u32, image::Rgba(rgba));
        }
        if let Some(folder) = path.parent() {
            std::fs::create_dir_all(folder).with_context(|| format!("creating {}", folder.display()))?;
        }
        image.save(path).with_context(|| format!("writing {}", path.display()))
    }
}

/// Every (x, y) of a `w` by `h` rectangle, row by row.
pub fn points(w: i32, h: i32) -> impl Iterator<Item = (i32, i32)> {
    (0..h).flat_map(move |y| (0..w).map(move |x| (x, y)))
}
