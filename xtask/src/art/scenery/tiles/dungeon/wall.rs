//! Walls: their tops, their north faces and the shadows at their feet.

use crate::art::canvas::{Canvas, points};
use crate::art::palette::{CLEAR, DARK, INK, LITE, WARM};
use crate::art::scenery::brush::{Brush, cycle, noise, pick};
use crate::art::scenery::tiles::TILE;
use crate::art::scenery::tiles::patch::Patch;
use crate::art::scenery::wash::GLOOM;
use fastrand::Rng;

/// How many columns [`faces`] has.
pub const FACES: i32 = 16;

/// A coping round darkness. Outside the coping, two courses of the wall's side reach the edge of the tile.
pub fn top(patch: Patch) -> Canvas {
    Patch::draw(|x, y| {
        let along = patch.along(x, y);
        match patch.square_depth(x, y) {
            7.. => INK,
            1..6 if along == 0 => b'2',
            depth @ 0.. => cycle(b"5433332", depth),
            -4..=-2 if along == 11 => INK,
            -7..=-6 if along == 3 => INK,
            depth => cycle(b"K322K21K", -1 - depth),
        }
    })
}

/// A face in plain light, two tiles high. Any of its columns joins any other.
pub fn masonry(columns: i32, seed: u64) -> Canvas {
    let mut rng = Rng::with_seed(seed);
    let mut wall = Canvas::from_fn(columns * TILE, 2 * TILE, |_, _| b'1');
    for (column, course) in points(columns + 1, 3) {
        let straddles = course == 1;
        let (x, y) = (column * TILE - if straddles { 8 } else { 0 }, course * 8);
        let tone = if straddles { b'3' } else { pick(&mut rng, b"3332") };
        wall.rect(x, y, 15, 7, tone);
        wall.rect(x + 1, y, 13, 1, LITE.of(tone));
        wall.rect(x, y + 1, 1, 4, LITE.of(tone));
        wall.rect(x + rng.i32(2..7), y + 6, 8, 1, b'2');
        wall.set(x + 14, y + 6, b'1');
        if rng.bool() {
            wall.rect(x + rng.i32(2..11), y + rng.i32(2..5), 2, 1, DARK.of(tone));
        }
    }
    wall.rows(0, 24, wall.w, "5322221K");
    for column in 0..columns {
        wall.rows(column * TILE + 7, 25, 1, "11111");
    }
    wall
}

/// The faces: a left end, four plain, cracked, mossy, chained, a right end, then torchlight three and four wide.
pub fn faces() -> Canvas {
    let mut wall = masonry(FACES, 3);
    wall.paint(|x, y, stone| {
        let pool = |centre: f32, reach: f32| 1.0 - ((x as f32 + 0.5 - centre) / reach).hypot((y as f32 - 13.0) / 27.0);
        let bevel = if stone >= b'4' { 0.04 } else { 0.0 };
        Some(match pool(168.0, 24.0).max(pool(224.0, 32.0)) + bevel + 0.04 * noise(x as f32 / 4.0, y as f32 / 2.0, 1) {
            ..0.06 => DARK.of(stone),
            ..0.3 => WARM.of(DARK.of(stone)),
            ..0.62 => WARM.of(stone),
            _ => LITE.of(WARM.of(stone)),
        })
    });
    wall.columns(0, 0, 31, "K43");
    wall.columns(9 * TILE - 3, 0, 31, "21K");
    wall.put("....K.. ...K3.. ...K... ..KK3.. .K3.K.. .K..3K. K3...K. .....K3 ....K3. ....K..", 5 * TILE + 4, 7);
    for (x, y) in [(2, 5), (4, 8), (1, 12), (9, 15), (11, 18), (3, 20), (6, 22), (10, 23), (8, 26), (2, 27)] {
        wall.put("dc. ccb .b.", 6 * TILE + x, y);
    }
    for y in (3..15).step_by(4) {
        wall.put(".54K 4K3K .43K .4K.", 7 * TILE + 6, y);
    }
    wall.put(".554K. 5K..4K 4K..3K .433K. ..KK..", 7 * TILE + 5, 15);
    wall
}

/// Shadows for the floor beside a wall that is north, west, east, north and west, or north and east of it.
pub fn shadows() -> Canvas {
    Canvas::from_fn(5 * TILE, TILE, |x, y| {
        let (north, west, east) = (y < 6, x % TILE < 5, x % TILE > 12);
        if cycle(&[north, west, east, north || west, north || east], x / TILE) { GLOOM } else { CLEAR }
    })
}
