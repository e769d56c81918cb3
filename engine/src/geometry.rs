use glam::{IVec2, Vec2, vec2};

/// An axis-aligned rectangle.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    /// The corner with the smallest coordinates.
    pub min: Vec2,
    /// The corner with the largest coordinates.
    pub max: Vec2,
}

impl Rect {
    /// From the minimum corner and a size.
    pub const fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { min: vec2(x, y), max: vec2(x + width, y + height) }
    }

    /// From the minimum corner and a size.
    pub fn at(min: Vec2, size: Vec2) -> Self {
        Self { min, max: min + size }
    }

    /// From the centre and half the size.
    #[inline]
    pub fn around(center: Vec2, half: Vec2) -> Self {
        Self { min: center - half, max: center + half }
    }

    /// From any two opposite corners.
    #[inline]
    pub fn between(a: Vec2, b: Vec2) -> Self {
        Self { min: a.min(b), max: a.max(b) }
    }

    /// The smallest rectangle round all of `rects`, if there are any.
    pub fn enclosing(rects: impl IntoIterator<Item = Self>) -> Option<Self> {
        rects.into_iter().reduce(Self::union)
    }

    /// Width and height.
    #[inline]
    pub fn size(self) -> Vec2 {
        self.max - self.min
    }

    /// The middle.
    #[inline]
    pub fn center(self) -> Vec2 {
        (self.min + self.max) * 0.5
    }

    /// The middle of the edge with the largest y, where a sprite stands.
    pub fn foot(self) -> Vec2 {
        vec2(self.center().x, self.max.y)
    }

    /// The corners, from `min` along x first.
    pub fn corners(self) -> [Vec2; 4] {
        [self.min, vec2(self.max.x, self.min.y), self.max, vec2(self.min.x, self.max.y)]
    }

    /// Larger by `margin` on every side.
    #[inline]
    pub fn grown(self, margin: f32) -> Self {
        Self { min: self.min - margin, max: self.max + margin }
    }

    /// Shifted by `offset`.
    pub fn moved(self, offset: Vec2) -> Self {
        Self { min: self.min + offset, max: self.max + offset }
    }

    /// The smallest rectangle round both.
    #[inline]
    pub fn union(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    /// What both cover, if they touch.
    pub fn intersection(self, other: Self) -> Option<Self> {
        self.touches(other).then(|| Self { min: self.min.max(other.min), max: self.max.min(other.max) })
    }

    /// Whether the two overlap or share an edge.
    #[inline]
    pub fn touches(self, other: Self) -> bool {
        (self.min.x <= other.max.x)
            & (other.min.x <= self.max.x)
            & (self.min.y <= other.max.y)
            & (other.min.y <= self.max.y)
    }

    /// Whether `point` is inside or on the edge.
    #[inline]
    pub fn contains(self, point: Vec2) -> bool {
        self.touches(Self { min: point, max: point })
    }

    /// Whether all of `other` is inside.
    #[inline]
    pub fn encloses(self, other: Self) -> bool {
        (self.min.x <= other.min.x)
            & (self.min.y <= other.min.y)
            & (other.max.x <= self.max.x)
            & (other.max.y <= self.max.y)
    }

    /// How far along the segment, from 0 to 1, it first touches this rectangle.
    pub fn ray_hit(self, from: Vec2, to: Vec2) -> Option<f32> {
        let (mut enter, mut leave) = (0.0_f32, 1.0_f32);
        for axis in 0..2 {
            let (start, length) = (from[axis], to[axis] - from[axis]);
            if length != 0.0 {
                let (a, b) = ((self.min[axis] - start) / length, (self.max[axis] - start) / length);
                enter = enter.max(a.min(b));
                leave = leave.min(a.max(b));
            } else if start < self.min[axis] || start > self.max[axis] {
                return None;
            }
        }
        (enter <= leave).then_some(enter)
    }
}

/// A rectangle at any angle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Obb {
    /// The middle.
    pub center: Vec2,
    /// Half the size, along its own axes.
    pub half: Vec2,
    /// Its own x axis, of length 1.
    pub axis: Vec2,
}

impl From<Rect> for Obb {
    fn from(rect: Rect) -> Self {
        Self { center: rect.center(), half: rect.size() * 0.5, axis: Vec2::X }
    }
}

impl Obb {
    /// Turned by `degrees`, counter-clockwise on a screen whose y points up or down.
    pub fn rotated(center: Vec2, size: Vec2, degrees: f32, y_up: bool) -> Self {
        let radians = f64::from(if y_up { degrees } else { -degrees }).to_radians();
        // Rounding makes quarter turns exact.
        let exact = |value: f64| ((value * 1e9).round() / 1e9) as f32;
        Self { center, half: size * 0.5, axis: vec2(exact(radians.cos()), exact(radians.sin())) }
    }

    /// A slab along a segment, wholly on its (-dy, dx) side. A segment of no length has none.
    pub fn slab(from: Vec2, to: Vec2, thickness: f32) -> Option<Self> {
        let axis = (to - from).try_normalize()?;
        let half = vec2(from.distance(to), thickness) * 0.5;
        Some(Self { center: from.midpoint(to) + axis.perp() * half.y, half, axis })
    }

    /// The point at `offset` along its own axes.
    pub fn point(self, offset: Vec2) -> Vec2 {
        self.center + self.axis.rotate(offset)
    }

    /// Where `point` lies along its own axes.
    pub fn local(self, point: Vec2) -> Vec2 {
        vec2((point - self.center).dot(self.axis), (point - self.center).dot(self.axis.perp()))
    }

    /// The corners, in the order of [`Rect::corners`].
    pub fn corners(self) -> [Vec2; 4] {
        Rect::around(Vec2::ZERO, self.half).corners().map(|corner| self.point(corner))
    }

    /// The smallest axis-aligned rectangle round it.
    #[inline]
    pub fn bounds(self) -> Rect {
        Rect::around(self.center, vec2(self.radius_along(Vec2::X), self.radius_along(Vec2::Y)))
    }

    /// How far it reaches from its centre along the unit vector `direction`.
    #[inline]
    pub fn radius_along(self, direction: Vec2) -> f32 {
        self.half.x * self.axis.dot(direction).abs() + self.half.y * self.axis.perp_dot(direction).abs()
    }

    /// Each axis that could separate it from a box of size `half * 2`, with the distance between
    /// their centres at which they touch along that axis.
    #[inline]
    pub fn separating_axes(self, half: Vec2) -> impl Iterator<Item = (Vec2, f32)> {
        let count = if self.axis.x == 0.0 || self.axis.y == 0.0 { 2 } else { 4 };
        [Vec2::X, Vec2::Y, self.axis, self.axis.perp()]
            .into_iter()
            .take(count)
            .map(move |axis| (axis, self.radius_along(axis) + half.dot(axis.abs())))
    }

    /// Whether it overlaps the box round `center`. Sharing an edge is no overlap.
    #[inline]
    pub fn overlaps(self, center: Vec2, half: Vec2) -> bool {
        self.separating_axes(half).all(|(axis, reach)| (center - self.center).dot(axis).abs() < reach)
    }
}

/// One of the four ways to face, on a screen whose y points down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Direction {
    /// Towards the viewer.
    #[default]
    Down,
    /// Away from the viewer.
    Up,
    /// Towards smaller x.
    Left,
    /// Towards larger x.
    Right,
}

impl Direction {
    /// The names of all four, in declaration order.
    pub const NAMES: [&str; 4] = ["down", "up", "left", "right"];

    /// The direction of that name, in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        let index = Self::NAMES.iter().position(|known| known.eq_ignore_ascii_case(name))?;
        Some([Self::Down, Self::Up, Self::Left, Self::Right][index])
    }

    /// The one nearest to `vector`. Vertical wins a tie; a zero vector has none.
    pub fn of(vector: Vec2) -> Option<Self> {
        match vector {
            Vec2::ZERO => None,
            _ if vector.x.abs() > vector.y.abs() => Some(if vector.x < 0.0 { Self::Left } else { Self::Right }),
            _ => Some(if vector.y < 0.0 { Self::Up } else { Self::Down }),
        }
    }

    /// The unit vector that points this way.
    pub fn vector(self) -> Vec2 {
        [Vec2::Y, Vec2::NEG_Y, Vec2::NEG_X, Vec2::X][self as usize]
    }
}

/// The cells from `min` to `max`, both included, row by row.
#[inline]
pub fn cells(min: IVec2, max: IVec2) -> impl Iterator<Item = IVec2> {
    (min.y..=max.y).flat_map(move |y| (min.x..=max.x).map(move |x| IVec2::new(x, y)))
}
