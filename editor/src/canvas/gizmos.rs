//! What egui draws over the level: outlines, handles, names, arrows and help.

use super::Tool;
use super::handles::{Handle, handles};
use super::select::Grab;
use crate::objects::{areas_of, is_backdrop};
use crate::theme::{self, ACCENT, LINK, to_pos, to_rect};
use crate::{Editor, Sight};
use action_rpg_engine::kinds::PropertyType;
use action_rpg_engine::level::{Object, ObjectKey};
use action_rpg_engine::{Rect, Vec2};
use egui::{Align2, Color32, FontId, Painter, Pos2, Stroke};

/// With more than this many in view, objects get no names or outlines of their own.
const MAX_MARKED: usize = 1500;
const HELP_SECONDS: f64 = 6.0;
const NAVIGATION: &str = "Wheel or middle-drag pans, Alt+wheel zooms, E plays. H keeps this help up.";

fn label(painter: &Painter, at: Pos2, anchor: Align2, text: &str, size: f32) {
    let galley =
        painter.layout(text.to_owned(), FontId::proportional(size), Color32::WHITE, painter.clip_rect().width() - 32.0);
    let area = anchor.anchor_size(at, galley.size());
    painter.rect_filled(area.expand2(egui::vec2(size * 0.4, size * 0.15)), 3.0, Color32::from_black_alpha(185));
    painter.galley(area.min, galley, Color32::WHITE);
}

impl Editor {
    fn on_screen(&self, point: Vec2) -> Pos2 {
        to_pos(self.canvas.view().to_pixels(point))
    }

    fn area_on_screen(&self, area: Rect) -> egui::Rect {
        egui::Rect::from_two_pos(self.on_screen(area.min), self.on_screen(area.max))
    }

    fn trace(&self, painter: &Painter, object: &Object, stroke: Stroke) {
        let corners =
            object.shape().obb().into_iter().flat_map(|area| [0, 1, 2, 3, 0].map(|corner| area.corners()[corner]));
        painter.line(
            corners.chain(object.shape().points().iter().copied()).map(|point| self.on_screen(point)).collect(),
            stroke,
        );
    }

    pub(super) fn show_gizmos(&mut self, ui: &egui::Ui, painter: &Painter, sight: Sight) {
        let visible = self
            .visible_objects(sight, |key, object| !object.properties().0.is_empty() || self.selection.contains(&key));
        if let Some(crowd) = self.pictures.crowd.as_ref().filter(|_| visible.is_none()) {
            painter.image(
                crowd.id(),
                self.area_on_screen(self.pictures.bounds),
                to_rect(Rect::new(0.0, 0.0, 1.0, 1.0)),
                Color32::WHITE,
            );
        }
        let visible = visible.unwrap_or_default();
        let selected: Vec<_> = visible.iter().filter(|(key, _)| self.selection.contains(key)).collect();
        if selected.len() <= MAX_MARKED {
            for stroke in [Stroke::new(4.0, Color32::from_black_alpha(170)), Stroke::new(2.0, ACCENT)] {
                selected.iter().for_each(|(_, object)| self.trace(painter, object, stroke));
            }
        }
        if let Some(bounds) = self.selection_bounds(sight.level).filter(|_| self.selection.len() > 1) {
            theme::outline(painter, self.area_on_screen(bounds).expand(3.0), 1.0, ACCENT.gamma_multiply(0.6));
        }
        if !self.canvas.tool.is_for_tiles() {
            self.show_links(painter, &visible, sight);
        }
        if self.canvas.tool == Tool::Select {
            self.show_handles(ui, painter, sight);
        } else if self.canvas.cursor.is_some() {
            ui.ctx().set_cursor_icon(egui::CursorIcon::Crosshair);
        }
        let now = ui.input(|input| input.time);
        let until = *self.canvas.help_until.get_or_insert(now + HELP_SECONDS);
        if self.canvas.pins_help || now < until {
            let text = format!("{}\n{NAVIGATION}", self.canvas.tool.help().1);
            label(
                painter,
                painter.clip_rect().left_bottom() + egui::vec2(14.0, -10.0),
                Align2::LEFT_BOTTOM,
                &text,
                13.0,
            );
            ui.ctx().request_repaint_after_secs((until - now).max(1.0) as f32);
        }
    }

    /// Names, areas, and arrows between objects that belong together.
    fn show_links(&self, painter: &Painter, visible: &[(ObjectKey, &Object)], sight: Sight) {
        let with_properties: Vec<_> =
            visible.iter().filter(|(_, object)| !object.properties().0.is_empty()).take(MAX_MARKED).collect();
        for &&(key, object) in &with_properties {
            let (bounds, is_selected) = (object.shape().bounds(), self.selection.contains(&key));
            let stroke = Stroke::new(1.5, LINK.gamma_multiply(if is_selected { 1.0 } else { 0.45 }));
            for (_, area) in areas_of(object, sight.kinds) {
                theme::outline(painter, self.area_on_screen(area), stroke.width, stroke.color);
                painter.line_segment(
                    [self.on_screen(bounds.center()), self.on_screen(area.min)],
                    Stroke::new(1.0, stroke.color),
                );
            }
            for target in self.targets(key, object, sight) {
                self.arrow(painter, bounds.center(), target.shape().bounds().center(), stroke, is_selected);
            }
            let is_large = is_backdrop(object, sight.kinds);
            let name = if is_large && object.name().is_empty() { object.category().as_str() } else { object.name() };
            match () {
                () if name.is_empty() || self.canvas.zoom < 12.0 => {}
                () if is_large => {
                    label(painter, self.on_screen(bounds.min) + egui::vec2(6.0, 3.0), Align2::LEFT_TOP, name, 10.0)
                }
                () => {
                    label(painter, self.on_screen(bounds.foot()) + egui::vec2(0.0, 4.0), Align2::CENTER_TOP, name, 11.0)
                }
            }
        }
    }

    fn targets<'a>(&self, key: ObjectKey, object: &Object, sight: Sight<'a>) -> Vec<&'a Object> {
        let Some((kind, values)) = sight.kinds.of(object) else { return Vec::new() };
        let ids =
            values.set().filter(|(property, _)| property.kind == PropertyType::Link).filter_map(|(_, id)| id.as_str());
        let linked = ids.filter_map(|id| self.panels.index.by_id.get(id).first());
        let pair = self.panels.index.pairs.get(object.name());
        let twins = (kind.pairs_by_name && pair.len() == 2).then_some(pair).into_iter().flatten();
        linked.chain(twins).filter(|&&other| other != key).filter_map(|&other| sight.level.object(other)).collect()
    }

    /// An arrow to somewhere out of view is only a stub, unless its object is selected.
    fn arrow(&self, painter: &Painter, from: Vec2, to: Vec2, stroke: Stroke, is_whole: bool) {
        let area = self.canvas.view().area();
        let end = if area.contains(to) {
            to
        } else {
            from.move_towards(to, if is_whole { area.size().length() } else { 48.0 / self.canvas.zoom })
        };
        let (tip, back) = (self.on_screen(end), (from - to).normalize_or_zero() * 10.0);
        painter.line_segment([self.on_screen(from), tip], stroke);
        for barb in [back + back.perp() * 0.5, back - back.perp() * 0.5] {
            painter.line_segment([tip, tip + egui::vec2(barb.x, barb.y)], stroke);
        }
    }

    fn show_handles(&self, ui: &egui::Ui, painter: &Painter, sight: Sight) {
        for (handle, at) in
            self.only(sight).into_iter().flat_map(|(_, object)| handles(object, sight.kinds, self.canvas.reach()))
        {
            let (at, edge) = (self.on_screen(at), Stroke::new(1.0, Color32::BLACK));
            match handle {
                Handle::Rotation | Handle::Point(_) => painter.circle(at, 4.5, ACCENT, edge),
                Handle::NewPoint(_) => painter.circle(at, 3.0, Color32::WHITE, edge),
                Handle::Side(_) | Handle::Area(..) => {
                    let fill = if matches!(handle, Handle::Side(_)) { Color32::WHITE } else { LINK };
                    painter.rect(
                        egui::Rect::from_center_size(at, egui::Vec2::splat(6.0)),
                        0.0,
                        fill,
                        edge,
                        egui::StrokeKind::Outside,
                    )
                }
            };
        }
        match (&self.canvas.grab, self.canvas.stroke, self.canvas.cursor) {
            (Grab::Marquee, Some(stroke), _) if stroke.is_drag => {
                painter.rect_filled(self.area_on_screen(stroke.area()), 0.0, ACCENT.gamma_multiply(0.12));
                theme::outline(painter, self.area_on_screen(stroke.area()), 1.0, ACCENT);
            }
            (Grab::Handle(.., handle), ..) => ui.ctx().set_cursor_icon(handle.cursor()),
            (_, None, Some(at)) => {
                match (self.handle_under(at, sight), self.pick(at, sight).and_then(|key| sight.level.object(key))) {
                    (Some(handle), _) => ui.ctx().set_cursor_icon(handle.cursor()),
                    (_, Some(object)) => self.trace(painter, object, Stroke::new(1.0, Color32::WHITE)),
                    _ => {}
                }
            }
            _ => {}
        }
    }
}
