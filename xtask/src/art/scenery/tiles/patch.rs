//! The shape of a terrain inside one tile.
//!
//! The shape is a signed distance that, along each side of the tile, depends only on that side's two corners.
//! Variants bend it in the middle of the tile alone, so any two tiles with matching corners join.

use super::TILE;
use crate::art::canvas::{Canvas, points};
use crate::art::palette::Color;
use crate::art::scenery::brush::noise;
use fastrand::Rng;
use std::f32::consts::PI;

const SIDE: f32 = TILE as f32;
/// The corners' positions, in the order of a mask.
const CORNERS: [(f32, f32); 4] = [(0.0, 0.0), (SIDE, 0.0), (0.0, SIDE), (SIDE, SIDE)];

/// One terrain tile to be drawn.
#[derive(Clone, Copy)]
pub struct Patch {
    /// A `1` for each corner in the terrain: top left, top right, bottom left, bottom right.
    pub corners: &'static str,
    /// Which of the tiles with these corners this is.
    pub variant: i32,
}

impl Patch {
    /// Whether the terrain covers the whole tile.
    pub fn is_full(self) -> bool {
        self.corners == "1111"
    }

    /// A seed that differs from tile to tile.
    pub fn seed(self) -> u64 {
        self.corners.bytes().fold(self.variant as u64 + 1, |seed, corner| seed * 31 + u64::from(corner))
    }

    /// Random numbers for this tile.
    pub fn rng(self) -> Rng {
        Rng::with_seed(self.seed())
    }

    /// How many pixels inside a natural, wavering edge the pixel lies; negative outside.
    pub fn depth(self, x: i32, y: i32) -> f32 {
        self.depth_at(x as f32 + 0.5, y as f32 + 0.5)
    }

    /// As [`Self::depth`], at any point.
    pub fn depth_at(self, x: f32, y: f32) -> f32 {
        let (x, y) = (x.clamp(0.0, SIDE), y.clamp(0.0, SIDE));
        let middle = (x / SIDE * PI).sin() * (y / SIDE * PI).sin();
        let bulge = [1.3, -1.3, 0.4, -0.5][self.variant as usize % 4];
        self.distance(x, y, 1.2) + middle * (bulge + 1.5 * noise(x / 6.0, y / 6.0, self.seed()))
    }

    /// How many whole pixels inside a straight, square-cornered edge the pixel lies; negative outside.
    pub fn square_depth(self, x: i32, y: i32) -> i32 {
        self.distance((x as f32 + 0.5).clamp(0.0, SIDE), (y as f32 + 0.5).clamp(0.0, SIDE), 24.0).floor() as i32
    }

    /// How far along a square-cornered edge the pixel lies: its `y` where the edge is upright, or else its `x`.
    pub fn along(self, x: i32, y: i32) -> i32 {
        if self.square_depth(x, y - 1) == self.square_depth(x, y + 1) { y } else { x }
    }

    /// Positive where the terrain's edge is its upper one, negative where its lower one, and zero at its sides.
    pub fn slope(self, x: i32, y: i32) -> f32 {
        let (x, y) = (x as f32 + 0.5, y as f32);
        self.distance(x, y + 1.0, 1.2) - self.distance(x, y, 1.2)
    }

    /// The pixels just inside the edge, far enough from the tile's sides to hold a small stamp.
    pub fn rim(self) -> impl Iterator<Item = (i32, i32)> {
        let inner = points(TILE - 2, TILE - 2).map(|(x, y)| (x + 1, y + 1));
        inner.filter(move |&(x, y)| (0.0..1.0).contains(&self.depth(x, y)))
    }

    /// A tile whose pixel at (x, y) is `color(x, y)`.
    pub fn draw(color: impl FnMut(i32, i32) -> Color) -> Canvas {
        Canvas::from_fn(TILE, TILE, color)
    }

    /// The signed distance to the edge. Corners are cut straight at a `norm` of 1, round at 2 and square above.
    fn distance(self, x: f32, y: f32, norm: f32) -> f32 {
        let with = |flag: u8| CORNERS.into_iter().zip(self.corners.bytes()).filter(move |c| c.1 == flag).map(|c| c.0);
        let from = |(cx, cy): (f32, f32)| ((x - cx).abs().powf(norm) + (y - cy).abs().powf(norm)).powf(1.0 / norm);
        let nearest = |flag: u8| with(flag).map(from).fold(SIDE, f32::min);
        let half = SIDE / 2.0;
        match self.corners {
            "1100" => half - y,
            "0011" => y - half,
            "1010" => half - x,
            "0101" => x - half,
            _ if with(b'1').count() == 1 => half - nearest(b'1'),
            _ => nearest(b'0') - half,
        }
    }
}
