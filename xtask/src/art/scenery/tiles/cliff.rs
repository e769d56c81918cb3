//! Cliffs. The terrain is the rock face itself: it grows a grass lip along its top and a shadow at its foot.

use super::TILE;
use super::patch::Patch;
use crate::art::canvas::{Canvas, points};
use crate::art::palette::{CLEAR, DARK};
use crate::art::scenery::brush::{Brush, cycle, mask, noise, pick};
use crate::art::scenery::wash::SHADOW;
use fastrand::Rng;

/// The corners of a straight face's tiles, from lip to foot.
pub const WALL: [&str; 3] = ["0011", "1111", "1100"];

/// Draws one rock, with a lit facet left of its ridge and a dark one to the right.
fn rock(face: &mut Canvas, (left, top, w, h): (i32, i32, i32, i32), ridge: f32, ledge: i32) {
    let ridge = w as f32 * ridge;
    let shape = mask(w, h, |u, v| {
        let aside = (u as f32 - ridge).abs();
        v as f32 >= aside * 0.3 && (v as f32) < h as f32 - aside * 0.55
    });
    face.stamp(&shape, left + 1, top + 2, b'M');
    face.stamp(&shape.outlined(b'X'), left - 1, top - 1, b'h');
    for (u, v, _) in shape.painted() {
        let lit = u as f32 <= ridge;
        let color = match (lit, shape.has(u, v + 2)) {
            (true, true) if (u == 1 && v < h - 6) || (v == ledge + 1 && u > 2) => b'P',
            (true, true) if v != ledge || u < 2 => b'O',
            (true, _) | (false, true) => b'N',
            (false, false) => b'M',
        };
        face.set(left + u, top + v, color);
    }
}

/// Rocks for a block of tiles. Those that cross its border are always the same, so that blocks join.
fn rocks(columns: i32, rows: i32, rng: &mut Rng) -> Canvas {
    let (w, h) = (columns * TILE, rows * TILE);
    let mut face = Canvas::from_fn(w, h, |_, _| b'M');
    // Upper rocks overhang lower ones. Even courses lie on the seams between rows of tiles.
    for course in (0..=2 * rows).rev() {
        let y = course * 8;
        let on_seam = course % 2 == 0;
        let (mut x, end) = if on_seam { (5, w - 6) } else { (rng.i32(0..2), w - rng.i32(0..2)) };
        while x < end {
            let wide = rng.i32(7..16);
            let wide = if end - x - wide < 5 { end - x } else { wide };
            let (top, high) = match (on_seam, columns) {
                (true, 1) => (y - 8, 12),
                (false, 1) => (y - 7 + rng.i32(0..2), rng.i32(11..15)),
                _ => (y - 9 + rng.i32(-2..3), rng.i32(13..18)),
            };
            let ridge = if on_seam && columns == 1 { 0.5 } else { 0.45 + rng.f32() * 0.25 };
            rock(&mut face, (x, top, wide, high), ridge, if wide > 8 { rng.i32(6..10) } else { high });
            x += wide;
        }
        if on_seam {
            for x in [-6, w - 6] {
                rock(&mut face, (x, y - 9, 11, 14), 0.55, 14);
            }
        }
    }
    face
}

/// One tile of the cliff terrain.
pub fn cliff(patch: Patch) -> Canvas {
    carve(patch, &rocks(1, 1, &mut patch.rng()))
}

/// A straight face, three tiles high, with larger and less regular rocks than single tiles can hold.
pub fn wall(columns: i32, seed: u64) -> Canvas {
    let mut wall = Canvas::new(columns * TILE, 3 * TILE);
    let face = rocks(columns, 3, &mut Rng::with_seed(seed));
    for (column, row) in points(columns, 3) {
        let patch = Patch { corners: cycle(&WALL, row), variant: column + seed as i32 };
        let (x, y) = (column * TILE, row * TILE);
        wall.blit(&carve(patch, &face.crop(x, y, TILE, TILE)), x, y);
    }
    wall
}

/// Cuts a tile of rocks to the patch's shape, and dresses its edges.
fn carve(patch: Patch, rocks: &Canvas) -> Canvas {
    let mut tile = Patch::draw(|x, y| {
        let (depth, slope, stone) = (patch.depth(x, y), patch.slope(x, y), rocks.get(x, y));
        let grain = noise(x as f32 / 2.5, y as f32 / 2.5, patch.seed());
        if slope > 0.1 {
            let hang = cycle(&[0.0, 2.0, 1.0, -1.0, 1.0, 3.0, 1.0, 0.0, -1.0], x + patch.variant * 4);
            match depth + 1.0 {
                d if d < -3.5 + 1.5 * grain => CLEAR,
                d if d < -1.0 => {
                    if d > -2.0 && grain > -0.1 {
                        b'g'
                    } else {
                        b'f'
                    }
                }
                d if d < 0.0 => b'e',
                d if d < hang + 1.0 => {
                    if d < hang - 0.5 {
                        b'e'
                    } else {
                        b'd'
                    }
                }
                d if d < hang + 2.0 => b'b',
                d if d < hang + 4.0 => DARK.of(stone),
                _ => stone,
            }
        } else {
            let (shadow, dim) = if slope < -0.1 { (5.0, 5.0) } else { (2.0, 2.0) };
            match depth + grain + 0.5 {
                d if d < -shadow => CLEAR,
                d if d < 0.0 => SHADOW,
                d if d < 1.0 => b'h',
                d if d < dim => DARK.of(stone),
                _ => stone,
            }
        }
    });
    let mut rng = patch.rng();
    for (x, y) in patch.rim().step_by(5).filter(|&(x, y)| patch.slope(x, y) <= 0.1) {
        tile.put(pick(&mut rng, &[".e... .d.e. dd.dd .ddd.", "..d.. e.d.d ddcdd", "d..e .dd. .dd."]), x - 2, y - 1);
    }
    tile
}

/// Stone stairs of 4x3 tiles that replace a stretch of straight face. The middle two columns are for walking.
pub fn stairs() -> Canvas {
    let mut stairs = wall(4, 11);
    let mut rng = Rng::with_seed(3);
    stairs.rect(12, 0, 40, 48, CLEAR);
    stairs.rect(12, 44, 42, 3, SHADOW);
    for y in (3..44).step_by(6) {
        stairs.rows(15, y, 34, "OPPPNM");
        stairs.rows(rng.i32(20..44), y, 1, "OOOO");
        stairs.rect(rng.i32(18..42), y + 1, 3, 1, b'O');
        stairs.rows(15, y, 4, "NOOOMh");
    }
    for x in [10, 48] {
        stairs.columns(x, 2, 43, "hPOONh");
        for y in (1..40).step_by(10) {
            stairs.put(".hhhh. hnPPOh hPPOOh hPOONh", x, y);
        }
        stairs.rows(x + 1, 40, 4, "NNMMh");
        stairs.put(".e..d. dd.ddd", x, 43);
    }
    stairs
}

/// A cave of 4x3 tiles that replaces a stretch of straight face. The middle two columns are for walking.
pub fn cave() -> Canvas {
    let mut cave = wall(4, 14);
    cave.paint(|x, y, _| {
        let rough = 1.2 * noise(x as f32 / 3.0, y as f32 / 3.0, 6);
        let far = (x as f32 - 31.5).hypot((y - 30).min(0) as f32) + rough;
        let floor = y - 33 + cycle(&[0, 0, 1, 1, 0], x);
        match far {
            _ if y > 40 => (far < 13.0 - (y - 41).pow(2) as f32 * 0.3).then_some(if y > 42 { b'k' } else { b'j' }),
            ..12.5 if floor >= 0 => Some(cycle(b"hhhhiiijj", floor)),
            ..11.0 => Some(b'K'),
            ..13.5 => Some(b'h'),
            ..17.0 if noise(x as f32 / 2.0, y as f32 / 2.0, 2) > 0.55 => Some(b'N'),
            ..15.0 => Some(if x < 36 { b'P' } else { b'O' }),
            ..17.0 => Some(if x < 36 { b'O' } else { b'N' }),
            ..18.0 => Some(b'h'),
            _ => None,
        }
    });
    for (x, y) in [(21, 15), (23, 18), (39, 14), (14, 38), (45, 38)] {
        cave.put(".ef. defd cddc .bc.", x, y);
    }
    cave
}
