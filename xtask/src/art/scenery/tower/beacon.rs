//! The great lamp at the top of the tower.

use crate::art::canvas::Canvas;
use crate::art::palette::{CLEAR, INK};
use crate::art::scenery::brush::{Brush, cycle};
use crate::art::scenery::fixtures::glow;
use crate::art::scenery::masonry::bricks;
use crate::art::scenery::sprite::Sprite;
use crate::art::scenery::wash::GLOW;
use std::f32::consts::TAU;

const FRAMES: i32 = 8;
/// The side of a frame, which has room for the rays.
const SIDE: i32 = 72;
/// Where the lamp's top left corner lies in a frame.
const CORNER: (i32, i32) = (15, 10);

/// The lamp, cold and burning.
pub fn beacon() -> Sprite {
    let mut off = Canvas::new(SIDE, SIDE);
    let cold = Canvas::from_fn(24, 21, |x, y| match (x + y) % 19 {
        9 | 10 | 13 if y < 12 => b'q',
        _ => cycle(b"1oopp", (x.min(23 - x) / 3).min(4 - y / 8)),
    });
    off.blit(&lamp(&cold), CORNER.0, CORNER.1);
    Sprite::tagged([("off", vec![off]), ("on", (0..FRAMES).map(shining).collect())], 100)
        .lowered(SIDE - CORNER.1 - 52)
        .round_shadow(22, 6)
}

/// A brass cage round `glass`, on a stone plinth.
fn lamp(glass: &Canvas) -> Canvas {
    let mut lamp = Canvas::new(40, 50);
    lamp.blit(&bricks(40, 6, (8, 3), b"2345", 2), 0, 44);
    lamp.rows(0, 40, 40, "5556");
    lamp.rows(4, 37, 32, "556332");
    lamp.blit(glass, 8, 13);
    for (x, colors) in [(6, "CA"), (12, "A"), (27, "A"), (32, "Aj")] {
        lamp.columns(x, 13, 21, colors);
    }
    // The brass is turned: each row is a half width, shaded as a cylinder.
    let roof = [1, 2, 2, 1, 3, 6, 8, 10, 11, 12, 13, 16, 16, 15].into_iter().zip(0..);
    for (half, y) in roof.chain([15, 16, 16, 13, 10, 12].into_iter().zip(33..)) {
        let tones = if matches!(y, 10 | 13 | 36 | 37) { b"jAAjjjii" } else { b"BDCCBBAj" };
        for x in 0..2 * half {
            lamp.set(20 - half + x, y, cycle(tones, x * 4 / half));
        }
    }
    lamp.put(".KKKK. KsttqK KrsqpK .KqpK. ..KK..", 17, 41);
    lamp.outlined(INK)
}

/// One frame of the fire, with its wheeling rays and rising sparks.
fn shining(frame: i32) -> Canvas {
    let turn = frame as f32 / FRAMES as f32 * TAU;
    let fire = Canvas::from_fn(24, 21, |x, y| {
        let sway = (y as f32 * 0.5 + turn).sin() * (20 - y) as f32 * 0.11;
        let rise = if y < 14 { (14 - y) as f32 * 0.5 } else { (y - 14) as f32 };
        let far = (x as f32 - 11.5 + sway).hypot(rise) + 0.5 * (2.0 * turn).sin();
        cycle(b"WWWWDDCCBBxxxw", (far as i32).clamp(0, 13))
    });
    let rays = Canvas::from_fn(SIDE, SIDE, |x, y| {
        let (u, v) = (x as f32 - 35.5, y as f32 - 35.5);
        let (far, ray) = (u.hypot(v), (v.atan2(u) * 10.0 - turn).sin());
        match far {
            _ if ray > 0.96 && (19.0..31.0).contains(&far) => {
                if far < 26.0 {
                    b'D'
                } else {
                    b'C'
                }
            }
            _ if ray > 0.2 && far < 36.0 => GLOW,
            _ => CLEAR,
        }
    });
    let mut halo = glow(26, 26).crop(-10, -10, SIDE, SIDE);
    halo.blit(&rays, 0, 0);
    halo.blit(&lamp(&fire), CORNER.0, CORNER.1);
    for (x, i) in [12, 22, 47, 57, 30].into_iter().zip(0..) {
        let age = (frame + i * 3) % FRAMES;
        halo.put(cycle(&[".D. DWD .D.", "... .C."], age / 4), x, 18 + i % 2 * 4 - age * 2);
    }
    halo
}
