//! Props, most of them placed pixel by pixel in text grids.

use super::brush::{Brush, cycle};
use super::sprite::Sprite;
use super::{fixtures, timber};
use crate::art::canvas::Canvas;
use crate::art::grid::Grids;
use crate::art::palette::Shade;
use anyhow::Result;
use std::f32::consts::TAU;

/// Grids that need only an oval shadow, with its half width.
const ROUND: [(&str, i32); 16] = [
    ("bush", 9),
    ("sign", 6),
    ("pot", 8),
    ("barrel", 8),
    ("rock", 9),
    ("boulder", 15),
    ("stump", 10),
    ("statue", 11),
    ("pillar", 9),
    ("anvil", 9),
    ("scarecrow", 7),
    ("sack", 7),
    ("stool", 6),
    ("potted_plant", 6),
    ("standard", 5),
    ("fence_post", 4),
];
/// Grids that need only a box's shadow, with its depth.
const BOXY: [(&str, i32); 10] = [
    ("crate", 10),
    ("chest", 9),
    ("woodpile", 9),
    ("log", 6),
    ("bench", 6),
    ("planter", 6),
    ("bed", 28),
    ("table", 12),
    ("shelf", 8),
    ("dresser", 8),
];
/// How long each frame of a fire shows, in milliseconds.
pub const FLAME_MS: u32 = 130;

/// Every prop, by name.
pub fn all(grids: &Grids) -> Result<Vec<(&'static str, Sprite)>> {
    let mut props = Vec::new();
    for (name, radius) in ROUND {
        props.push((name, Sprite::still(grids.get(name)?).round_shadow(radius, (radius / 2).clamp(2, 5))));
    }
    for (name, depth) in BOXY {
        let image = grids.get(name)?;
        props.push((name, Sprite::still(image).box_shadow(image.w - 1, depth, 3)));
    }
    let mut flowering = grids.get("bush")?.clone();
    for (x, y) in [(4, 4), (11, 2), (8, 8), (13, 7), (2, 9)] {
        flowering.put("LL JL", x, y);
    }
    let flames = frames(grids, "flame", 4)?;
    let post = grids.get("fence_post")?;
    props.extend([
        ("flowering_bush", Sprite::still(&flowering).round_shadow(9, 4)),
        ("fence", Sprite::still(&timber::fence(post)).lowered(2)),
        ("bridge_rail", Sprite::still(&timber::bridge_rail(post))),
        ("lamp_post", lamp_post(grids.get("lamp_post")?)),
        ("brazier", burning(grids.get("brazier")?, &flames, 9).round_shadow(7, 3)),
        ("campfire", burning(grids.get("campfire")?, &flames, 5).over(&fixtures::glow(22, 14), 0, -5)),
        ("hearth", fixtures::hearth(grids, &flames)?),
        ("bunting", fixtures::bunting()),
        ("tent", fixtures::tent()),
        ("stall", fixtures::stall(grids)?),
        ("haystack", fixtures::haystack()),
        ("boat", afloat(grids.get("boat")?, 0)),
        ("duck", afloat(grids.get("duck")?, 1)),
        ("cat", Sprite::animated(frames(grids, "cat", 2)?, 900).round_shadow(8, 3)),
        ("butterfly", butterfly(&frames(grids, "butterfly", 2)?)),
    ]);
    Ok(props)
}

/// The grids `name1`, `name2` and so on.
pub fn frames(grids: &Grids, name: &str, count: i32) -> Result<Vec<Canvas>> {
    (1..=count).map(|i| grids.get(&format!("{name}{i}")).cloned()).collect()
}

/// `base` with a fire whose tip rises `rise` pixels above it.
pub fn burning(base: &Canvas, flames: &[Canvas], rise: i32) -> Sprite {
    Sprite::animated(alight(base, flames, rise), FLAME_MS)
}

/// The frames of [`burning`].
pub fn alight(base: &Canvas, flames: &[Canvas], rise: i32) -> Vec<Canvas> {
    let frames = flames.iter().map(|flame| {
        let mut frame = base.crop(0, -rise, base.w, base.h + rise);
        frame.blit(flame, (base.w - flame.w) / 2, 0);
        frame
    });
    frames.collect()
}

/// A street lamp that flickers.
fn lamp_post(lamp: &Canvas) -> Sprite {
    let dim = lamp.shaded(&Shade::swap("WD", "DC"));
    Sprite::animated([lamp.clone(), lamp.clone(), dim], 260).round_shadow(6, 3)
}

/// Something that bobs on the water, and drifts `drift` pixels from side to side.
fn afloat(image: &Canvas, drift: i32) -> Sprite {
    let frames = [(0, 0), (1, 1), (2, 0), (1, 1)].map(|(x, y)| image.crop(-x * drift, -y, image.w + 2, image.h + 1));
    Sprite::animated(frames, 600)
}

/// A butterfly that flies a figure of eight.
fn butterfly(wings: &[Canvas]) -> Sprite {
    const STEPS: i32 = 32;
    let wings: Vec<&Canvas> = wings.iter().collect();
    let frames = (0..STEPS).map(|step| {
        let turn = step as f32 / STEPS as f32 * TAU;
        let mut frame = Canvas::new(30, 24);
        frame.blit(cycle(&wings, step), (12.5 + 12.0 * turn.sin()) as i32, (5.5 + 5.0 * (2.0 * turn).sin()) as i32);
        frame
    });
    Sprite::animated(frames, 120)
}
