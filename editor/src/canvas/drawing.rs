//! The tools that make objects.

use super::{Phase, Stroke, Tool};
use crate::{Editor, Sight};
use action_rpg_engine::kinds::Geometry;
use action_rpg_engine::level::{Shape, tidy};
use action_rpg_engine::{Rect, Vec2};

impl Editor {
    /// Where a point of a multiline goes: onto another line's point if one is near, so that they meet exactly.
    pub(super) fn snap_point(
        &self,
        at: Vec2,
        sight: Sight,
        except: Option<(action_rpg_engine::level::ObjectKey, usize)>,
    ) -> Vec2 {
        let (reach, mut points) =
            (self.canvas.reach() * 1.5, self.canvas.points.first().copied().into_iter().collect::<Vec<_>>());
        sight.level.objects_in(Rect::around(at, Vec2::splat(reach)), |key, object| {
            points.extend(
                object
                    .shape()
                    .points()
                    .iter()
                    .enumerate()
                    .filter(|(index, _)| except != Some((key, *index)))
                    .map(|(_, point)| *point),
            );
        });
        let nearest = points
            .into_iter()
            .filter(|point| point.distance(at) < reach)
            .min_by(|a, b| a.distance(at).total_cmp(&b.distance(at)));
        nearest.unwrap_or_else(|| self.canvas.snapping().snap(at))
    }

    /// What the tool would make with the pointer at `at`.
    pub(super) fn sketch(&self, at: Vec2, sight: Sight) -> Option<Shape> {
        let (canvas, kind) = (&self.canvas, sight.kinds.get(&self.category));
        let (grid, size) = (canvas.snapping(), kind.map_or(Vec2::ONE, |kind| kind.size));
        let is_fixed = kind.is_some_and(|kind| kind.geometry == Geometry::Fixed);
        let corner = canvas
            .points
            .first()
            .copied()
            .or(canvas.stroke.filter(|stroke| stroke.is_drag).map(|stroke| grid.snap(stroke.start)));
        match (canvas.tool, corner) {
            (Tool::Line, _) => Some(Shape::Multiline(
                canvas.points.iter().copied().chain([self.snap_point(at, sight, None)]).collect(),
            )),
            (Tool::Place | Tool::Rect, Some(corner)) if !is_fixed || canvas.tool == Tool::Rect => {
                let area = Rect::between(corner, grid.snap(at));
                let least = Vec2::splat(canvas.step());
                Some(Shape::Rect {
                    min: area.min,
                    size: if is_fixed { size } else { area.size().map(tidy).max(least) },
                })
            }
            (Tool::Place, _) => Some(Shape::Rect { min: grid.snap(at - size * 0.5), size }),
            _ => None,
        }
    }

    pub(super) fn draw_shape(&mut self, phase: Phase, stroke: Stroke, sight: Sight) {
        match (self.canvas.tool, phase) {
            (_, Phase::Press | Phase::Drag) => {}
            _ if stroke.is_secondary && self.canvas.points.pop().is_none() => self.use_tool(Tool::Select, sight),
            _ if stroke.is_secondary => {}
            (Tool::Line, _) if stroke.is_double => self.finish_line(sight),
            (Tool::Line, _) => {
                let point = self.snap_point(stroke.now, sight, None);
                self.canvas.points.extend((self.canvas.points.last() != Some(&point)).then_some(point));
            }
            _ => match self.sketch(stroke.now, sight) {
                Some(shape) => {
                    self.place(&shape, sight);
                    self.canvas.points.clear();
                }
                None => self.canvas.points.push(self.canvas.snapping().snap(stroke.now)),
            },
        }
    }

    /// Makes an object of the points so far, if they are a line.
    pub(crate) fn finish_line(&mut self, sight: Sight) {
        let points = std::mem::take(&mut self.canvas.points);
        if self.canvas.tool == Tool::Line && points.len() > 1 {
            self.place(&Shape::Multiline(points.into()), sight);
        }
    }
}
