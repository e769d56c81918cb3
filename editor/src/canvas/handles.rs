//! The handles of the one selected object, and what dragging each makes of it.

use super::Snapping;
use crate::objects::{areas_of, with_angle, with_area};
use action_rpg_engine::kinds::{Geometry, Kinds};
use action_rpg_engine::level::{Object, Shape, tidy};
use action_rpg_engine::{Obb, Rect, Result, Vec2, vec2};

const MIN_SIZE: f32 = 1.0 / 16.0;
const SIDES: [Vec2; 8] =
    [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(1.0, 1.0), vec2(-1.0, 1.0), Vec2::NEG_Y, Vec2::X, Vec2::Y, Vec2::NEG_X];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Handle {
    /// A corner or an edge: -1, 0 or 1 on each of the rectangle's own axes.
    Side(Vec2),
    Rotation,
    Point(usize),
    /// The middle of the segment that ends at this point. Dragging it adds a point.
    NewPoint(usize),
    /// A corner or an edge of an area property or, with no side, all of it.
    Area(&'static str, Vec2),
}

/// Each handle of `object`, with where it is. `reach` is how near the pointer must come to one.
pub fn handles(object: &Object, kinds: &Kinds, reach: f32) -> Vec<(Handle, Vec2)> {
    let points = object.shape().points();
    let mut handles: Vec<_> = points.iter().enumerate().map(|(index, &point)| (Handle::Point(index), point)).collect();
    let segments = points.windows(2).enumerate().filter(|(_, ends)| ends[0].distance(ends[1]) > reach * 6.0);
    handles.extend(segments.map(|(index, ends)| (Handle::NewPoint(index + 1), ends[0].midpoint(ends[1]))));
    if let Some(area) = resizable(object, kinds) {
        // A short edge has no room for a handle of its own.
        let sides = SIDES
            .into_iter()
            .filter(|side| side.x * side.y != 0.0 || (area.half * side.perp().abs()).element_sum() > reach * 3.5);
        handles.extend(sides.map(|side| (Handle::Side(side), area.point(side * area.half))));
        handles.push((Handle::Rotation, area.point(vec2(0.0, -area.half.y - reach * 4.0))));
    }
    for (name, area) in areas_of(object, kinds) {
        handles.extend(
            SIDES
                .into_iter()
                .chain([Vec2::ZERO])
                .map(|side| (Handle::Area(name, side), area.center() + side * area.size() * 0.5)),
        );
    }
    handles
}

fn resizable(object: &Object, kinds: &Kinds) -> Option<Obb> {
    object.shape().obb().filter(|_| kinds.get(object.category()).is_none_or(|kind| kind.geometry != Geometry::Fixed))
}

/// The handle under `at`. All along an edge counts as that edge's, but the middle of a small object never does.
pub fn handle_at(object: &Object, kinds: &Kinds, at: Vec2, reach: f32) -> Option<Handle> {
    let own = resizable(object, kinds);
    if own.is_some_and(|area| area.local(at).abs().cmplt((area.half - reach).max(area.half * 0.75)).all()) {
        return None;
    }
    let near = handles(object, kinds, reach).into_iter().filter(|(_, place)| place.distance(at) < reach * 1.3);
    let edge = |area: Obb| {
        let (local, on_edge) = (area.local(at), (area.local(at).abs() - area.half).abs().cmplt(Vec2::splat(reach)));
        (on_edge.any() && local.abs().cmplt(area.half + reach).all())
            .then(|| Handle::Side(Vec2::select(on_edge, local.signum(), Vec2::ZERO)))
    };
    near.min_by(|a, b| a.1.distance(at).total_cmp(&b.1.distance(at))).map(|(handle, _)| handle).or_else(|| edge(own?))
}

/// `area` with `side` moved by `offset`. The other edges keep their exact values.
fn stretched(min: Vec2, size: Vec2, side: Vec2, offset: Vec2) -> (Vec2, Vec2) {
    let grown = Vec2::select(side.cmpeq(Vec2::ZERO), size, (size + side * offset).max(Vec2::splat(MIN_SIZE)).map(tidy));
    (Vec2::select(side.cmplt(Vec2::ZERO), (min + size - grown).map(tidy), min), grown)
}

impl Handle {
    pub fn label(self) -> &'static str {
        match self {
            Self::Side(_) => "Resize",
            Self::Rotation => "Rotate",
            Self::Point(_) => "Move point",
            Self::NewPoint(_) => "Add point",
            Self::Area(..) => "Change area",
        }
    }

    pub fn cursor(self) -> egui::CursorIcon {
        match self {
            Self::Side(side) | Self::Area(_, side) if side.x * side.y > 0.0 => egui::CursorIcon::ResizeNwSe,
            Self::Side(side) | Self::Area(_, side) if side.x * side.y < 0.0 => egui::CursorIcon::ResizeNeSw,
            Self::Side(side) | Self::Area(_, side) if side.x != 0.0 => egui::CursorIcon::ResizeHorizontal,
            Self::Side(side) | Self::Area(_, side) if side.y != 0.0 => egui::CursorIcon::ResizeVertical,
            _ => egui::CursorIcon::PointingHand,
        }
    }

    /// `object` with this handle dragged from `start` to `now`. A point goes to `point`.
    pub fn drag(
        self,
        object: &Object,
        kinds: &Kinds,
        [start, now, point]: [Vec2; 3],
        grid: Snapping,
    ) -> Result<Object> {
        let mut points = object.shape().points().to_vec();
        let shape = match (self, object.shape()) {
            (Self::Area(name, side), _) => {
                let area =
                    areas_of(object, kinds).find(|(own, _)| *own == name).map(|(_, area)| area).unwrap_or_default();
                let (min, size) = stretched(area.min, area.size(), side, grid.snap(now - start));
                return with_area(
                    object,
                    name,
                    Rect::at(if side == Vec2::ZERO { (min + grid.snap(now - start)).map(tidy) } else { min }, size),
                );
            }
            (Self::Side(side), &Shape::Rect { min, size }) => {
                let (min, size) = stretched(min, size, side, grid.snap(now - start));
                Shape::Rect { min, size }
            }
            (Self::Side(side), &Shape::RotRect { center, size, angle }) => {
                let area = Obb::rotated(center, size, angle, false);
                let (min, size) = stretched(-area.half, size, side, grid.snap(area.local(now) - area.local(start)));
                Shape::RotRect { center: area.point(min + size * 0.5).map(tidy), size, angle }
            }
            (Self::Rotation, shape @ (&Shape::Rect { size, .. } | &Shape::RotRect { size, .. })) => {
                let center = shape.obb().map(|area| area.center).unwrap_or_default();
                let (degrees, step) =
                    ((now - center).angle_to(Vec2::NEG_Y).to_degrees(), if grid.0.is_some() { 15.0 } else { 1.0 });
                with_angle(center, size, if degrees.is_finite() { (degrees / step).round() * step } else { 0.0 })
            }
            (Self::Point(index), _) if index < points.len() => {
                // The two ends of a closed line stay together.
                let old = points[index];
                points.iter_mut().filter(|own| **own == old).for_each(|own| *own = point);
                Shape::Multiline(points.into())
            }
            (Self::NewPoint(index), _) if index < points.len() => {
                points.insert(index, point);
                Shape::Multiline(points.into())
            }
            (_, shape) => shape.clone(),
        };
        object.with_shape(&shape)
    }
}
