//! The select tool.

use super::handles::{Handle, handle_at};
use super::paint::{SPRITE_REACH, sprite_of};
use super::{Phase, Stroke, Tool};
use crate::actions::Action;
use crate::objects::{describe, is_backdrop, moved};
use crate::{Editor, Sight};
use action_rpg_engine::level::{Edit, Object, ObjectKey, Shape};
use action_rpg_engine::{Rect, Vec2};

/// What a drag has hold of. Objects are as they were when it began, so that no error builds up.
#[derive(Default)]
pub enum Grab {
    #[default]
    Nothing,
    Marquee,
    /// The objects, the one that was pressed on, and how far they have been moved.
    Objects(Vec<(ObjectKey, Object)>, ObjectKey, Vec2),
    Handle(ObjectKey, Object, Handle),
}

/// The index of the segment nearest to `at`, and how far away that is.
fn nearest_segment(points: &[Vec2], at: Vec2) -> Option<(usize, f32)> {
    let distance = |ends: &[Vec2]| {
        let along =
            ((at - ends[0]).dot(ends[1] - ends[0]) / ends[0].distance_squared(ends[1]).max(1e-12)).clamp(0.0, 1.0);
        ends[0].lerp(ends[1], along).distance(at)
    };
    points.windows(2).map(distance).enumerate().min_by(|a, b| a.1.total_cmp(&b.1))
}

/// Whether `at` is on a texel of the object's sprite that shows.
fn is_on_sprite(object: &Object, sight: Sight, at: Vec2) -> bool {
    let found = || {
        let (sprite, foot, name) = sprite_of(object, sight)?;
        let (picture, mirror) =
            (&sight.assets.sheet(name)?.picture, Vec2::new(if sprite.mirrored { -1.0 } else { 1.0 }, 1.0));
        let texel = (at - foot) * sight.assets.texels_per_unit * mirror + sprite.pivot;
        let [left, top, ..] = picture.locate(sprite.region);
        let is_inside = texel.cmpge(Vec2::ZERO).all() && texel.cmplt(sprite.region.size()).all();
        Some(is_inside && picture.pixels.get_pixel(left + texel.x as u32, top + texel.y as u32)[3] > 200)
    };
    found().unwrap_or(false)
}

impl Editor {
    /// The object that a click at `at` means: a selected one, else the smallest whose shape is there, else the frontmost sprite.
    pub(super) fn pick(&self, at: Vec2, sight: Sight) -> Option<ObjectKey> {
        let (reach, mut best) = (self.canvas.reach(), None);
        // Where they are too many to tell apart, a drag must still be able to begin a marquee.
        let is_crowded = self.is_crowded(sight);
        sight.level.objects_in(Rect::around(at, Vec2::splat(SPRITE_REACH.max(reach))), |key, object| {
            let is_selected = self.selection.contains(&key);
            let is_on_shape = match object
                .shape()
                .obb()
                .map(|area| (area.local(at).abs() - area.half.max(Vec2::splat(reach * 0.5))).max_element())
            {
                Some(outside) if is_backdrop(object, sight.kinds) && !is_selected => outside.abs() < reach,
                Some(outside) => outside <= 0.0,
                None => nearest_segment(object.shape().points(), at).is_some_and(|(_, distance)| distance < reach),
            };
            if self.is_pickable(object)
                && (is_selected || !is_crowded)
                && (is_on_shape || is_on_sprite(object, sight, at))
            {
                let size = object.shape().obb().map_or(0.3, |area| area.half.element_product());
                let order = if is_on_shape { size } else { -object.shape().bounds().max.y };
                let rank = (
                    is_on_shape && is_backdrop(object, sight.kinds),
                    !is_selected,
                    !is_on_shape,
                    order,
                    std::cmp::Reverse(key),
                );
                best = Some(best.filter(|best| *best < rank).unwrap_or(rank));
            }
        });
        best.map(|(.., key)| key.0)
    }

    /// The one selected object, if there is exactly one.
    pub(crate) fn only<'a>(&self, sight: Sight<'a>) -> Option<(ObjectKey, &'a Object)> {
        let key = *self.selection.first().filter(|_| self.selection.len() == 1)?;
        Some((key, sight.level.object(key)?))
    }

    pub(super) fn handle_under(&self, at: Vec2, sight: Sight) -> Option<Handle> {
        handle_at(self.only(sight)?.1, sight.kinds, at, self.canvas.reach())
    }

    pub(super) fn select(&mut self, phase: Phase, stroke: Stroke, sight: Sight) {
        match phase {
            Phase::Press => self.canvas.grab = self.grab(stroke, sight),
            Phase::Drag if stroke.is_drag => self.drag(stroke, sight),
            Phase::Drag => {}
            Phase::Release => match std::mem::take(&mut self.canvas.grab) {
                Grab::Marquee if stroke.is_drag => self.select_in(stroke.area(), sight),
                Grab::Objects(_, pressed, _) if !stroke.is_drag && !stroke.shift => {
                    self.selection = [pressed].into();
                    if stroke.is_double {
                        self.add_point(stroke.now, sight);
                    }
                }
                _ => {}
            },
        }
    }

    fn grab(&mut self, stroke: Stroke, sight: Sight) -> Grab {
        if let Some(((key, object), handle)) =
            self.only(sight).zip(self.handle_under(stroke.start, sight)).filter(|_| !stroke.shift)
        {
            return if stroke.is_secondary { Grab::Nothing } else { Grab::Handle(key, object.clone(), handle) };
        }
        let picked = self.pick(stroke.start, sight);
        if !stroke.shift && picked.is_none_or(|key| !self.selection.contains(&key)) {
            self.selection.clear();
        }
        let Some(key) = picked else { return if stroke.is_secondary { Grab::Nothing } else { Grab::Marquee } };
        self.panels.show_inspector();
        if !self.selection.insert(key) && stroke.shift {
            self.selection.remove(&key);
            return Grab::Nothing;
        }
        let held = self.selected(sight.level).map(|(key, object)| (key, object.clone()));
        if stroke.is_secondary { Grab::Nothing } else { Grab::Objects(held.collect(), key, Vec2::ZERO) }
    }

    fn drag(&mut self, stroke: Stroke, sight: Sight) {
        let grid = self.canvas.snapping();
        let (label, edits) = match &self.canvas.grab {
            Grab::Objects(objects, _, so_far) if *so_far != grid.snap(stroke.now - stroke.start) => {
                let offset = grid.snap(stroke.now - stroke.start);
                let edit = |(key, object): &(ObjectKey, Object)| {
                    Ok(Edit::Object(*key, Some(moved(object, offset, sight.kinds)?)))
                };
                (format!("Move {}", describe(objects.len())), objects.iter().map(edit).collect())
            }
            Grab::Handle(key, object, handle) => {
                let own = if let Handle::Point(index) | Handle::NewPoint(index) = *handle {
                    Some((*key, index))
                } else {
                    None
                };
                let dragged = handle.drag(
                    object,
                    sight.kinds,
                    [stroke.start, stroke.now, self.snap_point(stroke.now, sight, own)],
                    grid,
                );
                (handle.label().to_owned(), dragged.map(|object| vec![Edit::Object(*key, Some(object))]))
            }
            _ => return,
        };
        if let Grab::Objects(.., so_far) = &mut self.canvas.grab {
            *so_far = grid.snap(stroke.now - stroke.start);
        }
        self.edit(label, |_| edits);
    }

    /// Selects what `area` touches. A large area or a line must lie wholly in it.
    fn select_in(&mut self, area: Rect, sight: Sight) {
        let mut found = Vec::new();
        sight.level.objects_in(area, |key, object| {
            let must_be_inside = !object.shape().points().is_empty() || is_backdrop(object, sight.kinds);
            found.extend(
                (self.is_pickable(object) && (!must_be_inside || area.encloses(object.shape().bounds())))
                    .then_some(key),
            );
        });
        self.selection.extend(found);
        self.panels.show_inspector();
    }

    fn change_points(&mut self, label: &str, change: impl Fn(&mut Vec<Vec2>) + 'static) {
        self.change_selected(label, move |object| {
            let mut points = object.shape().points().to_vec();
            change(&mut points);
            object.with_shape(&Shape::Multiline(points.into()))
        });
    }

    fn add_point(&mut self, at: Vec2, sight: Sight) {
        if let Some((index, _)) = self.only(sight).and_then(|(_, object)| nearest_segment(object.shape().points(), at))
        {
            let point = at.map(action_rpg_engine::level::tidy);
            self.change_points("Add point", move |points| points.insert(index + 1, point));
        }
    }

    pub(super) fn show_context_menu(&mut self, response: &egui::Response, sight: Sight) {
        if self.canvas.tool != Tool::Select || !self.canvas.points.is_empty() {
            self.canvas.menu_at = None;
            return;
        }
        if response.secondary_clicked() {
            self.canvas.menu_at = self.canvas.cursor;
        }
        let Some(at) = self.canvas.menu_at else { return };
        let shown = response.context_menu(|ui| {
            self.entry(ui, "Delete", Action::Delete, sight);
            let count = self.only(sight).map_or(0, |(_, object)| object.shape().points().len());
            match self.handle_under(at, sight) {
                Some(Handle::Point(index)) if count > 2 && ui.button("Delete point").clicked() => {
                    self.change_points("Delete point", move |points| _ = points.remove(index));
                }
                None | Some(Handle::NewPoint(_)) if count > 0 && ui.button("Add point").clicked() => {
                    self.add_point(at, sight)
                }
                _ => {}
            }
            self.object_entries(ui, sight);
            ui.separator();
            self.entry(ui, "Play from here", Action::PlayFromCursor, sight);
        });
        self.canvas.menu_at.take_if(|_| shown.is_none());
    }
}
