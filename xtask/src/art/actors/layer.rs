//! A placed picture, and the modifiers that recipes apply to it.

use super::call::Call;
use super::texture;
use crate::art::canvas::Canvas;
use crate::art::palette::{CLEAR, Color, DARK, INK, LITE, Shade};
use anyhow::Result;

/// A picture whose top left corner lies at (x, y) from the origin.
#[derive(Clone)]
pub struct Layer {
    /// The picture.
    pub canvas: Canvas,
    /// Its left edge.
    pub x: i32,
    /// Its top edge.
    pub y: i32,
}

impl Layer {
    /// A picture with its top left corner at the origin.
    pub fn new(canvas: Canvas) -> Self {
        Self { canvas, x: 0, y: 0 }
    }

    /// A square round the origin, painted by `color` from each pixel centre's position.
    pub fn radial(radius: f32, color: impl Fn(f32, f32) -> Color) -> Self {
        let r = radius.ceil() as i32;
        let canvas = Canvas::from_fn(2 * r, 2 * r, |x, y| color((x - r) as f32 + 0.5, (y - r) as f32 + 0.5));
        Self { canvas, x: -r, y: -r }
    }

    /// The same picture, moved.
    pub fn moved(self, dx: i32, dy: i32) -> Self {
        Self { x: self.x + dx, y: self.y + dy, ..self }
    }

    /// This layer with `top` drawn over it, grown to hold both.
    pub fn under(&self, top: &Self) -> Self {
        if self.canvas.w == 0 {
            return top.clone();
        }
        let (x, y) = (self.x.min(top.x), self.y.min(top.y));
        let right = (self.x + self.canvas.w).max(top.x + top.canvas.w);
        let bottom = (self.y + self.canvas.h).max(top.y + top.canvas.h);
        let mut canvas = self.view(x, y, right - x, bottom - y);
        canvas.blit(&top.canvas, top.x - x, top.y - y);
        Self { canvas, x, y }
    }

    /// Clears the shape of `mask` out of this layer.
    pub fn erase(&mut self, mask: &Self) {
        self.canvas.stamp(&mask.canvas, mask.x - self.x, mask.y - self.y, CLEAR);
    }

    /// The part of this layer that lies within the shape of `mask`.
    pub fn within(&self, mask: &Self) -> Self {
        let (inside, mut cut) = (mask.view(self.x, self.y, self.canvas.w, self.canvas.h), self.clone());
        self.canvas
            .painted()
            .filter(|&(x, y, _)| inside.get(x, y) == CLEAR)
            .for_each(|(x, y, _)| cut.canvas.set(x, y, CLEAR));
        cut
    }

    /// What a rectangle, measured from the origin, shows of this layer.
    pub fn view(&self, x: i32, y: i32, w: i32, h: i32) -> Canvas {
        self.canvas.crop(x - self.x, y - self.y, w, h)
    }

    /// Applies one of the modifiers listed in [`super::recipe`].
    pub fn modified(&self, call: &Call) -> Result<Self> {
        let Self { canvas, x, y } = self;
        let (x, y, w, h) = (*x, *y, canvas.w, canvas.h);
        let in_place = |canvas| Self { canvas, x, y };
        Ok(match call.name {
            "flip_x" => in_place(canvas.flip_x()),
            "flip_y" => in_place(canvas.flip_y()),
            "mirror" => Self { canvas: canvas.flip_x(), x: -x - w, y },
            "turn" => Self { canvas: canvas.transposed().flip_x(), x: -y - h, y: x },
            "mid" => Self { canvas: canvas.clone(), x: -w / 2, y: -h / 2 },
            "dark" => in_place(canvas.shaded(&DARK)),
            "lite" => in_place(canvas.shaded(&LITE)),
            "swap" => in_place(canvas.shaded(&Shade::swap(call.text(0)?, call.text(1)?))),
            "ink" => in_place(canvas.outlined(INK)).moved(-1, -1),
            "outline" => in_place(canvas.outlined(call.colors(0)?[0])).moved(-1, -1),
            "bands" => in_place(bands(canvas, call.colors(0)?)),
            "bevel" => in_place(bevel(canvas)),
            "extrude" => self.extruded(call.colors(0)?),
            "around" => self.around(call.number(0)?, call.number(1)?, call.number(2)?, call.number(3)?),
            _ => texture::apply(self, call)?,
        })
    }

    /// The layer on top of copies of its shape, one a colour, each a pixel lower.
    fn extruded(&self, colors: &[Color]) -> Self {
        colors.iter().zip(1..).fold(self.clone(), |top, (&color, depth)| {
            Self { canvas: bands(&self.canvas, &[color]), x: self.x, y: self.y + depth }.under(&top)
        })
    }

    /// Copies spread evenly round an ellipse from the angle `start`, with the lower ones in front.
    fn around(&self, count: u8, rx: f32, ry: f32, start: f32) -> Self {
        let places = (0..count)
            .map(|i| (start + 360.0 * f32::from(i) / f32::from(count)).to_radians().sin_cos())
            .map(|(sin, cos)| ((cos * rx).round() as i32, (sin * ry).round() as i32));
        texture::copies(self, places)
    }
}

/// The shape of `canvas` in even horizontal bands of colour.
fn bands(canvas: &Canvas, colors: &[Color]) -> Canvas {
    Canvas::from_fn(canvas.w, canvas.h, |x, y| match canvas.get(x, y) {
        CLEAR => CLEAR,
        _ => colors[y as usize * colors.len() / canvas.h as usize],
    })
}

/// Lights the top and left edges of a shape, and darkens the others.
fn bevel(canvas: &Canvas) -> Canvas {
    Canvas::from_fn(canvas.w, canvas.h, |x, y| {
        let open = |dx, dy| canvas.get(x + dx, y + dy) == CLEAR;
        match canvas.get(x, y) {
            color if open(0, -1) || open(-1, 0) => LITE.of(color),
            color if open(0, 1) || open(1, 0) => DARK.of(color),
            color => color,
        }
    })
}
