//! The modifiers that give a large, flat shape its light and grain.

use super::call::Call;
use super::layer::Layer;
use crate::art::canvas::Canvas;
use crate::art::palette::{CLEAR, Color};
use crate::art::scenery::brush::noise;
use anyhow::{Result, bail};
use fastrand::Rng;

/// Applies one of the modifiers listed in [`super::recipe`].
pub fn apply(layer: &Layer, call: &Call) -> Result<Layer> {
    let real = |index| call.number::<f32>(index);
    let whole = |index| call.number::<i32>(index);
    let canvas = &layer.canvas;
    Ok(match call.name {
        "crop" => Layer::new(layer.view(0, 0, whole(0)?, whole(1)?)),
        "rim" => {
            let (color, dx, dy) = (call.colors(0)?[0], whole(1)?, whole(2)?);
            repainted(layer, |x, y| (canvas.get(x + dx, y + dy) == CLEAR).then_some(color))
        }
        "fade" => {
            let colors = call.colors(0)?;
            repainted(layer, |x, y| {
                let dither = if (x + y) % 2 == 0 { 1.5 } else { -1.5 };
                let row = y as f32 + dither + 3.0 * noise(x as f32 / 40.0, y as f32 / 3.0, 1);
                Some(colors[((row / canvas.h as f32 * colors.len() as f32) as usize).min(colors.len() - 1)])
            })
        }
        "soft" => {
            let reach = whole(0)?;
            let sides = [(reach, 0), (-reach, 0), (0, reach), (0, -reach)];
            let is_near_edge = |x, y| sides.iter().any(|(dx, dy)| canvas.get(x + dx, y + dy) == CLEAR);
            repainted(layer, |x, y| ((x + y) % 2 == 0 && is_near_edge(x, y)).then_some(CLEAR))
        }
        "wisps" => {
            let (level, w, h, seed) = (real(0)?, real(1)?, real(2)?, call.number(3)?);
            repainted(layer, |x, y| (noise(x as f32 / w, y as f32 / h, seed) < level).then_some(CLEAR))
        }
        "rough" => rough(layer, (real(0)?, real(1)?), (real(2)?, real(3)?)),
        "repeat" => {
            let (dx, dy) = (real(1)?, real(2)?);
            copies(layer, (0..whole(0)?).map(|copy| ((copy as f32 * dx) as i32, (copy as f32 * dy) as i32)))
        }
        "scatter" => {
            let (w, h, mut rng) = (real(1)?, real(2)?, Rng::with_seed(call.number(3)?));
            copies(layer, (0..whole(0)?).map(|_| ((rng.f32() * w) as i32, (rng.f32() * h) as i32)))
        }
        other => bail!("unknown modifier `{other}`"),
    })
}

/// Copies of `layer`, with the lower ones in front.
pub fn copies(layer: &Layer, offsets: impl Iterator<Item = (i32, i32)>) -> Layer {
    let mut offsets: Vec<_> = offsets.collect();
    offsets.sort_unstable_by_key(|&(x, y)| (y, x));
    offsets.into_iter().fold(Layer::new(Canvas::new(0, 0)), |all, (x, y)| all.under(&layer.clone().moved(x, y)))
}

/// The same shape, changed wherever `color` gives one.
fn repainted(layer: &Layer, color: impl Fn(i32, i32) -> Option<Color>) -> Layer {
    let mut copy = layer.clone();
    layer.canvas.painted().for_each(|(x, y, old)| copy.canvas.set(x, y, color(x, y).unwrap_or(old)));
    copy
}

/// Pushes pixels about by up to `reach`, in swirls of the size `grain`.
fn rough(layer: &Layer, reach: (f32, f32), grain: (f32, f32)) -> Layer {
    let (dx, dy) = (reach.0.ceil() as i32, reach.1.ceil() as i32);
    let canvas = Canvas::from_fn(layer.canvas.w + 2 * dx, layer.canvas.h + 2 * dy, |x, y| {
        let push = |reach: f32, seed| (reach * noise(x as f32 / grain.0, y as f32 / grain.1, seed)).round() as i32;
        layer.canvas.get(x - dx + push(reach.0, 2), y - dy + push(reach.1, 3))
    });
    Layer { canvas, x: layer.x - dx, y: layer.y - dy }
}
