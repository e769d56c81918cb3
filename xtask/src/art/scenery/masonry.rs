//! Brickwork, and the beacon tower that is built of it.

use super::brush::{Brush, noise, pick};
use super::sprite::Sprite;
use crate::art::canvas::{Canvas, points};
use crate::art::grid::Grids;
use crate::art::palette::{CLEAR, DARK};
use anyhow::Result;
use fastrand::Rng;
use std::f32::consts::PI;

/// Staggered bricks of about `brick` in size. `ramp` is the mortar, two brick tones and the highlight.
pub fn bricks(w: i32, h: i32, brick: (i32, i32), ramp: &[u8; 4], seed: u64) -> Canvas {
    let mut rng = Rng::with_seed(seed);
    let mut wall = Canvas::from_fn(w, h, |_, _| ramp[0]);
    for course in 0..=h / brick.1 {
        let (mut x, y) = (-(course % 2) * brick.0 / 2, course * brick.1);
        while x < w {
            let (wide, tone) = (brick.0 + pick(&mut rng, &[-2, 0, 0, 2]), pick(&mut rng, &[2, 2, 2, 1]));
            wall.rect(x, y, wide - 1, brick.1 - 1, ramp[tone]);
            wall.rect(x + 1, y, wide - 3, 1, ramp[tone + 1]);
            x += wide;
        }
    }
    wall
}

/// A round wall: bricks that narrow towards the sides, sag by `bow` in the middle and darken to the right.
fn drum(w: i32, h: i32, bow: f32, seed: u64) -> Canvas {
    let flat = bricks(2 * w, h, (9, 5), b"3456", seed);
    Canvas::from_fn(w, h + bow as i32, |x, y| {
        let aside = (2 * x + 1 - w) as f32 / w as f32;
        let sag = (bow * (1.0 - aside * aside).sqrt()).round() as i32;
        let brick = flat.get(w + (aside.asin() * w as f32 * 0.42) as i32, y - sag);
        [0.2, 0.7].iter().filter(|&&turn| aside > turn).fold(brick, |color, _| DARK.of(color))
    })
}

/// The Old Beacon: a round tower with a barred gate and a cold fire bowl.
pub fn tower(grids: &Grids) -> Result<Sprite> {
    let mut wall = drum(56, 66, 6.0, 3);
    wall.paint(|_, y, old| (y < 19).then(|| DARK.of(old)));
    for (r, color) in [(11.0, b'2'), (10.0, b'6'), (8.0, b'K')] {
        wall.paint(|x, y, old| (old != CLEAR && (x as f32 - 27.5).hypot((y - 57).min(0) as f32) < r).then_some(color));
    }
    for (x, y) in points(56, 72) {
        if wall.get(x, y) == b'K' && (x % 3 == 2 || y == 57 || y == 65) {
            wall.set(x, y, b'3');
        }
    }
    let mut rng = Rng::with_seed(2);
    for (x, y) in points(18, 23).map(|(x, y)| (x * 3, y * 3)) {
        let growth = 0.5 * noise(x as f32 / 5.0, y as f32 / 7.0, 4) + (y - 52) as f32 * 0.016;
        if growth > 0.0 && (x - 26).abs() > 14 {
            wall.put(if x < 28 { "ef. dec .cb" } else { "cd. ccb .ba" }, x + rng.i32(0..2), y + rng.i32(0..2) - 3);
        }
    }
    wall.put(".66. 6KK3 5KK3 5KK3 5KK3 5KK3 5KK3 .55.", 26, 28);
    wall.blit(grids.get("banner")?, 7, 22);
    wall.blit(&grids.get("banner")?.shaded(&DARK), 38, 22);

    let mut tower = Canvas::new(64, 92);
    tower.blit(&wall, 4, 20);
    for (y, rx, ry, color) in [(26.0, 31.0, 10.0, b'3'), (22.0, 32.0, 11.0, b'4'), (19.0, 32.0, 11.0, b'6')] {
        tower.ellipse(32.0, y, rx, ry, color);
    }
    tower.ellipse(32.0, 19.5, 27.0, 8.0, b'2');
    tower.ellipse(32.0, 22.0, 24.0, 5.5, b'3');
    let merlon = |tower: &mut Canvas, angle: f32| {
        let (x, y) = (29.0 + 29.0 * angle.cos(), 14.0 + 9.5 * angle.sin());
        tower.put("111111 166651 166551 154431 154431 144331 .4433.", x.round() as i32, y.round() as i32);
    };
    (0..6).for_each(|i| merlon(&mut tower, -PI * (i as f32 + 0.5) / 6.0));
    tower.blit(grids.get("fire_bowl")?, 21, 7);
    (0..6).for_each(|i| merlon(&mut tower, PI * (i as f32 + 0.5) / 6.0));
    Ok(Sprite::still(&tower.outlined(b'1')).round_shadow(34, 11).lowered(10))
}

/// A stretch of broken wall, two units long.
pub fn ruined_wall() -> Sprite {
    let mut wall = bricks(30, 25, (8, 5), b"2345", 8);
    wall.paint(|x, y, old| {
        let top = [6, 5, 1, 0, 0, 1, 5, 6, 10, 11][x as usize / 3];
        Some(match y - top {
            ..0 => CLEAR,
            0..4 => {
                if x % 12 == 5 {
                    b'5'
                } else {
                    b'6'
                }
            }
            4 => b'3',
            _ if y > 21 => DARK.of(old),
            _ => old,
        })
    });
    let mut wall = wall.outlined(b'1');
    for (x, y) in [(1, 22), (3, 19), (1, 15), (6, 23), (24, 23), (27, 21), (13, 1), (15, 3)] {
        wall.put(".ef. defd cddc .bc.", x, y);
    }
    Sprite::still(&wall).box_shadow(32, 10, 5).lowered(3)
}

/// A well under a little tiled roof.
pub fn well(grids: &Grids) -> Result<Sprite> {
    let mut shaft = Canvas::new(24, 21);
    shaft.blit(&drum(24, 10, 5.0, 6), 0, 6);
    shaft.ellipse(12.0, 6.0, 12.0, 6.0, b'6');
    shaft.ellipse(12.0, 6.0, 9.0, 4.0, b'2');
    shaft.ellipse(12.0, 7.5, 7.0, 2.5, b'p');
    shaft.put("rs..q", 9, 7);
    let mut well = Canvas::new(32, 42);
    well.blit(&shaft.outlined(b'1'), 3, 19);
    for x in [3, 25] {
        well.columns(x, 12, 15, "hkjh");
    }
    well.blit(grids.get("windlass")?, 6, 14);
    let mut roof = super::house::shingles(30, 11, 1);
    roof.rows(0, 0, 30, "mkh");
    well.blit(&roof.outlined(b'u'), 0, 0);
    Ok(Sprite::still(&well).round_shadow(16, 6).lowered(4))
}
