use super::MAX_COORDINATE;
use crate::{Error, Obb, Rect, Result, json};
use glam::{Vec2, vec2};
use serde::Deserialize;
use serde_json::{Value, json};

/// The thickness of a multiline's wall, in scene units.
pub const LINE_THICKNESS: f32 = 0.1;

/// An object's geometry.
#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// An upright rectangle.
    Rect {
        /// Its minimum corner.
        min: Vec2,
        /// Its width and height.
        size: Vec2,
    },
    /// A rectangle at an angle.
    RotRect {
        /// Its middle.
        center: Vec2,
        /// Its width and height.
        size: Vec2,
        /// Degrees, counter-clockwise on screen.
        angle: f32,
    },
    /// Two or more points, joined in order.
    Multiline(Box<[Vec2]>),
}

/// A rectangle as files spell it.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(expecting = "a rectangle with x, y, width and height")]
pub struct RectData {
    x: f32,
    y: f32,
    width: f32,
    height: f32,
}

impl RectData {
    /// The rectangle itself.
    pub fn rect(self) -> Rect {
        Rect::new(self.x, self.y, self.width, self.height)
    }
}

impl From<RectData> for Shape {
    fn from(data: RectData) -> Self {
        Self::Rect { min: vec2(data.x, data.y), size: vec2(data.width, data.height) }
    }
}

#[derive(Deserialize)]
#[serde(expecting = "a rectangle with cx, cy, width, height and angle")]
pub(super) struct RotRectData {
    cx: f32,
    cy: f32,
    width: f32,
    height: f32,
    angle: f32,
}

impl From<RotRectData> for Shape {
    fn from(data: RotRectData) -> Self {
        Self::RotRect { center: vec2(data.cx, data.cy), size: vec2(data.width, data.height), angle: data.angle }
    }
}

#[derive(Deserialize)]
#[serde(expecting = "a point with x and y")]
pub(super) struct PointData {
    x: f32,
    y: f32,
}

impl From<Vec<PointData>> for Shape {
    fn from(points: Vec<PointData>) -> Self {
        Self::Multiline(points.iter().map(|point| vec2(point.x, point.y)).collect())
    }
}

impl From<Rect> for Shape {
    fn from(rect: Rect) -> Self {
        Self::Rect { min: rect.min, size: rect.size() }
    }
}

impl Shape {
    /// The keys that hold a geometry.
    pub const KEYS: [&str; 3] = ["rect", "rotRect", "multiline"];

    /// The key that holds this geometry.
    pub fn key(&self) -> &'static str {
        match self {
            Self::Rect { .. } => Self::KEYS[0],
            Self::RotRect { .. } => Self::KEYS[1],
            Self::Multiline(_) => Self::KEYS[2],
        }
    }

    /// The rectangle with its angle ignored, or a multiline's bounds.
    pub fn upright(&self) -> Rect {
        match *self {
            Self::Rect { min, size } => Rect::at(min, size),
            Self::RotRect { center, size, .. } => Rect::around(center, size * 0.5),
            Self::Multiline(ref points) => {
                Rect::enclosing(points.iter().map(|&at| Rect::between(at, at))).unwrap_or_default()
            }
        }
    }

    /// The rectangle at its angle, in a y-down scene. A multiline has none.
    pub fn obb(&self) -> Option<Obb> {
        match *self {
            Self::Rect { .. } => Some(self.upright().into()),
            Self::RotRect { center, size, angle } => Some(Obb::rotated(center, size, angle, false)),
            Self::Multiline(_) => None,
        }
    }

    /// A multiline's points, or none.
    pub fn points(&self) -> &[Vec2] {
        if let Self::Multiline(points) = self { points } else { &[] }
    }

    /// The boxes that it fills: the rectangle, or a thin slab along each segment.
    pub fn boxes(&self) -> impl Iterator<Item = Obb> {
        let slabs = self.points().windows(2).filter_map(|ends| Obb::slab(ends[0], ends[1], LINE_THICKNESS));
        self.obb().into_iter().chain(slabs)
    }

    /// The smallest upright rectangle round it.
    pub fn bounds(&self) -> Rect {
        self.obb().filter(|_| matches!(self, Self::RotRect { .. })).map_or_else(|| self.upright(), Obb::bounds)
    }

    /// Shifted by `offset`.
    pub fn moved(&self, offset: Vec2) -> Self {
        match *self {
            Self::Rect { min, size } => Self::Rect { min: shift(min, offset), size },
            Self::RotRect { center, size, angle } => Self::RotRect { center: shift(center, offset), size, angle },
            Self::Multiline(ref points) => Self::Multiline(points.iter().map(|&point| shift(point, offset)).collect()),
        }
    }

    /// Checks the sizes, the number of points and the limit on coordinates.
    pub fn validate(&self) -> Result<()> {
        let key = self.key();
        let is_in_range = |point: Vec2| point.abs().cmple(Vec2::splat(MAX_COORDINATE)).all();
        let cause = match *self {
            Self::Rect { size, .. } | Self::RotRect { size, .. } if !size.cmpgt(Vec2::ZERO).all() => {
                let (field, value) = if size.x > 0.0 { ("height", size.y) } else { ("width", size.x) };
                format!("{key}.{field} is {value}, but a size must be positive")
            }
            Self::RotRect { angle, .. } if !angle.is_finite() => format!("{key}.angle must be a finite number"),
            Self::Multiline(ref points) if points.len() < 2 => {
                format!("{key} needs at least 2 points, but has {}", points.len())
            }
            _ if !self.upright().corners().iter().chain(self.points()).all(|&point| is_in_range(point)) => {
                format!("{key} lies beyond the limit: coordinates must be within ±{MAX_COORDINATE}")
            }
            _ => return Ok(()),
        };
        Err(Error::Invalid(cause))
    }

    /// A rectangle's numbers, as files name them.
    pub(super) fn numbers(&self) -> Vec<(&'static str, f32)> {
        match *self {
            Self::Rect { min, size } => vec![("x", min.x), ("y", min.y), ("width", size.x), ("height", size.y)],
            Self::RotRect { center, size, angle } => {
                vec![("cx", center.x), ("cy", center.y), ("width", size.x), ("height", size.y), ("angle", angle)]
            }
            Self::Multiline(_) => Vec::new(),
        }
    }

    /// As files spell it. Keys of `old` that mean nothing here, such as `yUp`, are kept.
    pub fn to_value(&self, old: &Value) -> Value {
        let over = |old: &Value, fields: &[(&str, f32)]| {
            let mut map = old.as_object().cloned().unwrap_or_default();
            map.extend(fields.iter().map(|&(key, value)| (key.to_owned(), json::number(value))));
            Value::Object(map)
        };
        match *self {
            Self::Rect { .. } | Self::RotRect { .. } => over(old, &self.numbers()),
            Self::Multiline(ref points) => {
                let old = old.as_array().map_or(&[][..], Vec::as_slice);
                let same_place = |index: usize, point: Vec2| {
                    let is_there =
                        |old: &&Value| PointData::deserialize(*old).is_ok_and(|old| vec2(old.x, old.y) == point);
                    old.iter().skip(index.saturating_sub(1)).take(3).find(is_there)
                };
                let point = |(index, &point): (usize, &Vec2)| {
                    let before = if old.len() == points.len() { old.get(index) } else { same_place(index, point) };
                    over(before.unwrap_or(&json!({})), &[("x", point.x), ("y", point.y)])
                };
                points.iter().enumerate().map(point).collect()
            }
        }
    }
}

/// Rounds away the noise of float arithmetic: to 1/256 where that is as good, and else to four decimals.
pub fn tidy(value: f32) -> f32 {
    let value = f64::from(value);
    let (binary, decimal) = ((value * 256.0).round() / 256.0, (value * 1e4).round() / 1e4);
    (if (binary - value).abs() < (decimal - value).abs() { binary } else { decimal }) as f32
}

/// An axis that does not move keeps its exact value.
fn shift(point: Vec2, offset: Vec2) -> Vec2 {
    Vec2::select(offset.cmpeq(Vec2::ZERO), point, (point + offset).map(tidy))
}
