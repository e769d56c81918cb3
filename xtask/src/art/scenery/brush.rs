//! Small drawing and randomness helpers that all scenery shares.

use crate::art::canvas::{Canvas, points};
use crate::art::palette::{CLEAR, Color};
use fastrand::Rng;

/// More ways to draw on a [`Canvas`].
pub trait Brush {
    /// Whether the pixel is painted.
    fn has(&self, x: i32, y: i32) -> bool;
    /// Whether the pixel is clear but touches a painted one.
    fn borders(&self, x: i32, y: i32) -> bool;
    /// Draws an inline text grid.
    fn put(&mut self, grid: &str, x: i32, y: i32);
    /// Draws an inline text grid, but only over pixels whose colour is one of `over`.
    fn put_over(&mut self, grid: &str, x: i32, y: i32, over: &str);
    /// Draws lines `w` wide from `y` down, one for each colour.
    fn rows(&mut self, x: i32, y: i32, w: i32, colors: &str);
    /// Draws lines `h` high from `x` rightwards, one for each colour.
    fn columns(&mut self, x: i32, y: i32, h: i32, colors: &str);
    /// Repaints each pixel for which `color(x, y, old)` gives a colour.
    fn paint(&mut self, color: impl FnMut(i32, i32, Color) -> Option<Color>);
}

impl Brush for Canvas {
    fn has(&self, x: i32, y: i32) -> bool {
        self.get(x, y) != CLEAR
    }

    fn borders(&self, x: i32, y: i32) -> bool {
        !self.has(x, y) && [(1, 0), (-1, 0), (0, 1), (0, -1)].iter().any(|(dx, dy)| self.has(x + dx, y + dy))
    }

    fn put(&mut self, grid: &str, x: i32, y: i32) {
        self.blit(&Self::parse(grid), x, y);
    }

    fn put_over(&mut self, grid: &str, x: i32, y: i32, over: &str) {
        for (dx, dy, color) in Self::parse(grid).painted() {
            if over.as_bytes().contains(&self.get(x + dx, y + dy)) {
                self.set(x + dx, y + dy, color);
            }
        }
    }

    fn rows(&mut self, x: i32, y: i32, w: i32, colors: &str) {
        for (color, y) in colors.bytes().zip(y..) {
            self.rect(x, y, w, 1, color);
        }
    }

    fn columns(&mut self, x: i32, y: i32, h: i32, colors: &str) {
        for (color, x) in colors.bytes().zip(x..) {
            self.rect(x, y, 1, h, color);
        }
    }

    fn paint(&mut self, mut color: impl FnMut(i32, i32, Color) -> Option<Color>) {
        for (x, y) in points(self.w, self.h) {
            if let Some(color) = color(x, y, self.get(x, y)) {
                self.set(x, y, color);
            }
        }
    }
}

/// A shape: a canvas that is painted where `inside(x, y)`.
pub fn mask(w: i32, h: i32, inside: impl Fn(i32, i32) -> bool) -> Canvas {
    Canvas::from_fn(w, h, |x, y| if inside(x, y) { b'X' } else { CLEAR })
}

/// The item at `index`, counting round and round. `items` must not be empty.
pub fn cycle<T: Copy>(items: &[T], index: i32) -> T {
    items[index.rem_euclid(items.len() as i32) as usize]
}

/// One of `items`, which must not be empty.
pub fn pick<T: Copy>(rng: &mut Rng, items: &[T]) -> T {
    cycle(items, rng.i32(0..items.len() as i32))
}

/// A random number within `reach` of zero.
pub fn jitter(rng: &mut Rng, reach: f32) -> f32 {
    (rng.f32() * 2.0 - 1.0) * reach
}

/// Smooth noise between -1 and 1, with features about one unit across.
pub fn noise(x: f32, y: f32, seed: u64) -> f32 {
    let lattice = |dx: i64, dy: i64| {
        let cell = (x.floor() as i64 + dx) * 7919 + (y.floor() as i64 + dy) * 104_729;
        jitter(&mut Rng::with_seed(seed.wrapping_mul(1_299_709).wrapping_add_signed(cell)), 1.0)
    };
    let blend = |from: f32, to: f32, at: f32| {
        let t = at - at.floor();
        from + (to - from) * t * t * (3.0 - 2.0 * t)
    };
    blend(blend(lattice(0, 0), lattice(1, 0), x), blend(lattice(0, 1), lattice(1, 1), x), y)
}
