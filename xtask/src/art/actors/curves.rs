//! Free-form shapes, for pictures too large to draw as grids.
//!
//! A point is `x/y`. One written `~x/y` pulls the line towards it, and does not lie on it.

use super::call::Call;
use super::layer::Layer;
use crate::art::canvas::Canvas;
use crate::art::palette::{CLEAR, Color};
use anyhow::{Context, Result};

type Point = (f32, f32);

/// Straight pieces in one bend.
const PIECES: u8 = 12;

/// The inside of a closed outline. In a `round` one, every point only pulls.
pub fn filled(call: &Call, round: bool) -> Result<Layer> {
    let (color, outline) = (call.colors(0)?[0], trace(call, 1, round)?);
    Ok(painted(&outline, 0.0, color, |(x, y)| {
        let edges = outline.iter().zip(outline.iter().cycle().skip(1));
        let crosses =
            |(a, b): &(&Point, &Point)| (a.1 > y) != (b.1 > y) && x < a.0 + (y - a.1) / (b.1 - a.1) * (b.0 - a.0);
        edges.filter(crosses).count() % 2 == 1
    }))
}

/// An open line of even width.
pub fn stroke(call: &Call) -> Result<Layer> {
    let (color, reach, line) = (call.colors(0)?[0], call.number::<f32>(1)? / 2.0, trace(call, 2, false)?);
    Ok(painted(&line, reach, color, |(x, y)| {
        line.windows(2).any(|piece| {
            // Whole numbers name pixels here, not their corners.
            let (u, v) = (x - 0.5 - piece[0].0, y - 0.5 - piece[0].1);
            let (dx, dy) = (piece[1].0 - piece[0].0, piece[1].1 - piece[0].1);
            let along = ((u * dx + v * dy) / (dx * dx + dy * dy).max(f32::EPSILON)).clamp(0.0, 1.0);
            (u - dx * along + 0.01).hypot(v - dy * along + 0.01) <= reach
        })
    }))
}

/// The pixels near `points` whose centres are `inside`.
fn painted(points: &[Point], reach: f32, color: Color, inside: impl Fn(Point) -> bool) -> Layer {
    let span = |axis: fn(&Point) -> f32| {
        let (low, high) =
            points.iter().map(axis).fold((f32::MAX, f32::MIN), |(low, high), at| (low.min(at), high.max(at)));
        let start = (low - reach).floor() as i32;
        (start, (high + reach).ceil() as i32 - start + 1)
    };
    let ((x, w), (y, h)) = (span(|point| point.0), span(|point| point.1));
    let pixel = |dx, dy| if inside(((x + dx) as f32 + 0.5, (y + dy) as f32 + 0.5)) { color } else { CLEAR };
    Layer { canvas: Canvas::from_fn(w, h, pixel), x, y }
}

/// The points from the argument `first` on, with each bend cut into straight pieces.
fn trace(call: &Call, first: usize, round: bool) -> Result<Vec<Point>> {
    let read = |word: &str| {
        let point = word.trim_start_matches('~').split_once('/').and_then(|(x, y)| x.parse().ok().zip(y.parse().ok()));
        Ok((point.with_context(|| format!("`{word}` is not a point such as `3/-1`"))?, round || word.starts_with('~')))
    };
    call.text(first + 1)?;
    let points: Vec<(Point, bool)> = (first..).map_while(|at| call.text(at).ok()).map(read).collect::<Result<_>>()?;
    let mix = |a: Point, b: Point, t: f32| (a.0 + (b.0 - a.0) * t, a.1 + (b.1 - a.1) * t);
    let mut line = Vec::new();
    for (index, &(point, pulls)) in points.iter().enumerate() {
        let end = |step: usize| match points[(index + step) % points.len()] {
            (neighbour, true) => mix(point, neighbour, 0.5),
            (neighbour, false) => neighbour,
        };
        let (from, to) = (end(points.len() - 1), end(1));
        let bend = (0..=PIECES).map(|piece| f32::from(piece) / f32::from(PIECES));
        match pulls {
            true => line.extend(bend.map(|t| mix(mix(from, point, t), mix(point, to, t), t))),
            false => line.push(point),
        }
    }
    Ok(line)
}
