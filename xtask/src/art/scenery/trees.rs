//! Trees. A crown is a stack of leafy clumps, each lit from the top left.

use super::brush::{Brush, cycle, jitter, mask, pick};
use super::sprite::Sprite;
use super::wash::SHADOW;
use crate::art::canvas::Canvas;
use crate::art::grid::Grids;
use crate::art::palette::{CLEAR, Shade};
use anyhow::Result;
use fastrand::Rng;
use std::f32::consts::PI;

/// Crowns are drawn in this ramp and then recoloured.
const LEAF: &str = "abcdefg";
const GREEN: Shade = Shade::swap("", "");
const DEEP: Shade = Shade::swap(LEAF, "aabcdef");
const FRESH: Shade = Shade::swap(LEAF, "bcdefgg");
const GOLD: Shade = Shade::swap(LEAF, "ujABCDW");
const RUST: Shade = Shade::swap(LEAF, "uvwxyCD");
const PINK: Shade = Shade::swap(LEAF, "HIJLLWW");

/// A clump's centre, its radius, and its tone as a place in the ramp.
type Clump = (i32, i32, i32, usize);

/// A crown's size, and its clumps from back to front.
struct Crown(i32, i32, &'static [Clump]);

#[rustfmt::skip]
const ROUND: Crown = Crown(62, 56, &[
    (31, 30, 20, 0), (31, 43, 11, 1), (45, 40, 10, 1), (17, 40, 10, 1), (50, 30, 9, 1), (12, 30, 9, 2), (38, 32, 11, 1),
    (24, 32, 11, 2), (46, 20, 10, 2), (16, 20, 10, 3), (32, 22, 11, 2), (38, 12, 9, 2), (26, 11, 10, 3),
]);
#[rustfmt::skip]
const BROAD: Crown = Crown(72, 54, &[
    (36, 28, 22, 0), (44, 41, 11, 1), (27, 41, 11, 1), (59, 35, 10, 1), (13, 35, 10, 2), (36, 33, 11, 1), (50, 27, 11, 1),
    (21, 27, 11, 2), (56, 20, 8, 2), (36, 22, 11, 2), (18, 17, 9, 3), (45, 12, 10, 2), (30, 10, 10, 3),
]);
#[rustfmt::skip]
const SMALL: Crown = Crown(44, 38, &[
    (22, 20, 13, 0), (22, 28, 9, 1), (33, 23, 8, 1), (11, 23, 8, 2), (22, 19, 9, 2), (30, 13, 8, 2), (13, 14, 8, 3),
    (21, 9, 8, 3),
]);
#[rustfmt::skip]
const TALL: Crown = Crown(36, 54, &[
    (18, 32, 12, 0), (18, 44, 8, 1), (25, 37, 8, 1), (11, 37, 8, 2), (25, 27, 8, 1), (11, 27, 8, 2), (18, 30, 8, 2),
    (23, 18, 8, 2), (13, 18, 8, 3), (18, 9, 8, 3),
]);
#[rustfmt::skip]
const LOW: Crown = Crown(44, 30, &[
    (22, 17, 12, 0), (22, 21, 8, 1), (34, 19, 8, 1), (10, 19, 8, 2), (30, 11, 8, 2), (14, 10, 8, 3), (22, 13, 8, 2),
]);

/// Every tree, by name.
pub fn all(grids: &Grids) -> Result<Vec<(&'static str, Sprite)>> {
    let (thick, thin, white) = (grids.get("trunk")?, grids.get("thin_trunk")?, grids.get("birch_trunk")?);
    let mut apples = leaves(&SMALL, 6);
    for (x, y) in [(10, 12), (24, 7), (31, 17), (19, 19), (8, 24), (26, 27)] {
        apples.put(".xw. xywv wwwv .vv.", x, y);
    }
    Ok(vec![
        ("oak", tree(&leaves(&ROUND, 4), &GREEN, thick)),
        ("broad_oak", tree(&leaves(&BROAD, 7), &GREEN, thick)),
        ("dark_oak", tree(&leaves(&ROUND, 3), &DEEP, thick)),
        ("maple", tree(&leaves(&ROUND, 5), &GOLD, thick)),
        ("red_maple", tree(&leaves(&BROAD, 2), &RUST, thick)),
        ("cherry", tree(&leaves(&SMALL, 8).shaded(&FRESH), &PINK, thin)),
        ("apple_tree", tree(&apples, &GREEN, thin)),
        ("sapling", tree(&leaves(&SMALL, 1), &FRESH, thin)),
        ("birch", tree(&leaves(&TALL, 9), &FRESH, white)),
        ("golden_birch", tree(&leaves(&TALL, 12), &GOLD, white)),
        ("thicket", Sprite::still(&leaves(&LOW, 3)).round_shadow(22, 7).lowered(5)),
        ("light_thicket", Sprite::still(&leaves(&LOW, 5).shaded(&FRESH)).round_shadow(22, 7).lowered(5)),
        ("pine", tree(&needles(6, 1), &GREEN, &thin.crop(0, thin.h - 11, thin.w, 11))),
        ("dark_pine", tree(&needles(7, 2), &DEEP, &thin.crop(0, thin.h - 11, thin.w, 11))),
    ])
}

/// Sets a crown on a trunk, over a leafy shadow.
fn tree(crown: &Canvas, colors: &Shade, trunk: &Canvas) -> Sprite {
    let foot = (0..crown.h).rev().find(|&y| crown.has(crown.w / 2, y)).unwrap_or(crown.h);
    let mut image = Canvas::new(crown.w, foot + trunk.h - 3);
    image.blit(trunk, (crown.w - trunk.w) / 2, image.h - trunk.h);
    image.blit(&crown.shaded(colors), 0, 0);

    let (rx, ry) = (crown.w as f32 * 0.38, crown.w as f32 * 0.14);
    let mut shadow = Canvas::new(crown.w, 32);
    let shape = fan(&shadow, (crown.w as f32 / 2.0, 16.0), (rx, ry), &mut Rng::with_seed(1));
    shadow.stamp(&shape, 0, 0, SHADOW);
    Sprite::still(&image).over(&shadow, 4, -5).lowered(3)
}

/// An oval, on a canvas the size of `like`, with pointed leaves along its lower rim and round ones on top.
fn fan(like: &Canvas, (cx, cy): (f32, f32), (rx, ry): (f32, f32), rng: &mut Rng) -> Canvas {
    let mut shape = Canvas::new(like.w, like.h);
    shape.ellipse(cx, cy, rx, ry, b'X');
    let count = ((rx * 0.75).round() as i32).max(2);
    let mut leaf = |grid: &str, angle: f32, inset: f32| {
        let (x, y) = (cx + angle.cos() * (rx - inset), cy + angle.sin() * (ry - inset));
        shape.put(grid, x.round() as i32 - 2, y.round() as i32 - 2);
    };
    for i in 0..=count {
        let angle = PI * (i as f32 + jitter(rng, 0.15)) / count as f32;
        let tip = match angle.cos() {
            ..-0.4 => "..XX .XXX XXX. XX..",
            0.4.. => "XX.. XXX. .XXX ..XX",
            _ => ".X. XXX XXX .X. .X.",
        };
        leaf(tip, angle, 0.0);
    }
    for i in (1..count).step_by(2) {
        leaf(".XX. XXXX .XXX ..X.", -PI * i as f32 / count as f32, 0.5);
    }
    shape
}

/// The colour at a place in the leaf ramp.
fn tone(place: usize) -> u8 {
    LEAF.as_bytes()[place.min(LEAF.len() - 1)]
}

/// A broadleaf crown.
fn leaves(&Crown(w, h, clumps): &Crown, seed: u64) -> Canvas {
    let mut rng = Rng::with_seed(seed);
    let mut crown = Canvas::new(w, h);
    for &(x, y, r, base) in clumps {
        let (x, y, r) = (x as f32 + jitter(&mut rng, 1.0), y as f32 + jitter(&mut rng, 1.0), r as f32);
        let clump = fan(&crown, (x, y), (r - 1.0, r * 0.72), &mut rng);
        let light = fan(&crown, (x - r * 0.14, y - r * 0.27), (r * 0.6, r * 0.4), &mut rng);
        let mut bright = fan(&crown, (x - r * 0.28, y - r * 0.5), (r * 0.3, r * 0.16), &mut rng);
        for (dx, dy) in [(-0.5, -0.45), (-0.05, -0.68)].into_iter().filter(|_| base > 1) {
            bright.put(pick(&mut rng, &["YY. .YY", ".YY YY."]), (x + r * dx) as i32, (y + r * dy) as i32);
        }
        crown.paint(|x, y, old| {
            if clump.has(x, y) {
                let lift = match bright.get(x, y) {
                    b'Y' => 3,
                    b'X' => 2,
                    _ => usize::from(light.has(x, y)),
                };
                return Some(tone(base + lift));
            }
            let shaded =
                clump.has(x - 1, y - 2) || clump.has(x, y - 2) || clump.has(x, y - 1) || clump.has(x + 1, y - 1);
            (shaded && old != CLEAR).then(|| tone(base.saturating_sub(2)))
        });
    }
    crown.outlined(tone(0))
}

/// A conifer's crown: skirts with saw-toothed hems, narrowing to the top.
fn needles(tiers: i32, seed: u64) -> Canvas {
    let mut rng = Rng::with_seed(seed);
    let (w, h) = (tiers * 6 + 8, tiers * 8 + 12);
    let mut crown = Canvas::new(w, h);
    for tier in (0..tiers).rev() {
        let (reach, hem, phase) = (5 + tier * 3, 13 + tier * 8, rng.i32(0..5));
        let aside = |x: i32| (x as f32 + 0.5 - w as f32 / 2.0) / reach as f32;
        let bottom = |x: i32| hem + cycle(&[0, 2, 3, 1, -1], x + phase) - (aside(x).powi(2) * 3.0) as i32;
        let top = |x: i32| hem as f32 - 3.0 - (10 + tier) as f32 * (1.0 - aside(x).abs()).powf(1.2);
        let skirt = mask(w, h, |x, y| aside(x).abs() < 1.0 && y as f32 >= top(x) && y <= bottom(x));
        crown.paint(|x, y, old| {
            if !skirt.has(x, y) {
                return (old != CLEAR && skirt.has(x, y - 2)).then(|| tone(usize::from(aside(x) < -0.2)));
            }
            let streak = cycle(&[0.0, 0.2, 0.3, 0.0, -0.2], x + phase);
            let light = 2.3 - aside(x) * 1.3 + streak * 2.0 + if tier < 3 { 0.5 } else { 0.0 };
            let edge = if bottom(x) - y < 2 {
                -0.7
            } else if bottom(x) - y < 5 {
                0.6
            } else {
                -0.2
            };
            Some(tone((light + edge).max(1.0) as usize))
        });
    }
    crown.outlined(tone(0))
}
