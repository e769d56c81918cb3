//! The generated shapes that recipes mix with drawn grids.

use super::call::Call;
use super::curves;
use super::layer::Layer;
use crate::art::canvas::Canvas;
use crate::art::palette::{CLEAR, Color};
use anyhow::{Result, bail};

/// Draws one of the shapes listed in [`super::recipe`].
pub fn draw(call: &Call) -> Result<Layer> {
    let real = |index| call.number::<f32>(index);
    let whole = |index| call.number::<i32>(index);
    Ok(match call.name {
        "box" => {
            let color = call.colors(2)?[0];
            Layer::new(Canvas::from_fn(whole(0)?, whole(1)?, |_, _| color))
        }
        "disc" => ring(real(0)?, real(1)?, f32::INFINITY, call.colors(2)?[0]),
        "ring" => ring(real(0)?, real(1)?, real(2)?, call.colors(3)?[0]),
        "ball" => ball(real(0)?, call.colors(1)?),
        "limb" => limb((whole(0)?, whole(1)?), (whole(2)?, whole(3)?), call.colors(4)?),
        "arc" => crescent(real(0)?, real(1)?, real(2)?, real(3)?),
        "poly" => curves::filled(call, false)?,
        "blob" => curves::filled(call, true)?,
        "line" => curves::stroke(call)?,
        other => bail!("unknown shape `{other}`"),
    })
}

/// An elliptical band, solid when `width` reaches the centre.
fn ring(rx: f32, ry: f32, width: f32, color: Color) -> Layer {
    Layer::radial(rx.max(ry), |x, y| {
        let inside = |inset: f32| inset < rx.min(ry) && (x / (rx - inset)).hypot(y / (ry - inset)) <= 1.0;
        if inside(0.0) && !inside(width) { color } else { CLEAR }
    })
}

/// Nested discs, dark to light, that shrink toward the sun.
fn ball(radius: f32, ramp: &[Color]) -> Layer {
    Layer::radial(radius, |x, y| {
        let covers = |step: usize| {
            let inset = radius * 0.7 * step as f32 / ramp.len() as f32;
            (x + inset * 0.5).hypot(y + inset * 0.8) <= radius - inset
        };
        (0..ramp.len()).rev().find(|&step| covers(step)).map_or(CLEAR, |step| ramp[step])
    })
}

/// A straight stroke with a stripe for each colour, from its upper or left side to the other.
fn limb(from: (i32, i32), to: (i32, i32), colors: &[Color]) -> Layer {
    let width = colors.len() as i32;
    let (dx, dy) = ((to.0 - from.0).abs(), (to.1 - from.1).abs());
    let (x, y) = (from.0.min(to.0) - width, from.1.min(to.1) - width);
    let mut canvas = Canvas::new(dx + 2 * width, dy + 2 * width);
    for (&color, stripe) in colors.iter().zip(-width / 2..) {
        let (u, v) = if dx > dy { (-x, stripe - y) } else { (stripe - x, -y) };
        canvas.line(from.0 + u, from.1 + v, to.0 + u, to.1 + v, color);
    }
    Layer { canvas, x, y }
}

/// The trail of a blade: a hair at the angle `from`, `width` wide at `to`, white outside and cyan inside.
fn crescent(from: f32, to: f32, radius: f32, width: f32) -> Layer {
    Layer::radial(radius, |x, y| {
        let swept = ((y.atan2(x).to_degrees() - from) * (to - from).signum()).rem_euclid(360.0);
        let along = swept / (to - from).abs();
        let depth = (radius - x.hypot(y)) / (0.8 + (width - 0.8) * along.powf(1.4));
        match depth {
            _ if along > 1.0 => CLEAR,
            0.0..0.4 => b'W',
            0.4..0.62 => b't',
            0.62..0.85 => b's',
            0.85..1.0 if along < 0.3 => b's',
            0.85..1.0 => b'r',
            _ => CLEAR,
        }
    })
}
