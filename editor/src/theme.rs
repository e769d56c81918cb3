//! The editor's colours, and conversions between the engine's types and egui's.

use action_rpg_engine::{Color, Rect, Vec2};
use egui::{Color32, Stroke};

pub const ACCENT: Color32 = Color32::from_rgb(255, 205, 92);
pub const WARNING: Color32 = Color32::from_rgb(240, 180, 90);
pub const ERROR: Color32 = Color32::from_rgb(255, 120, 110);
pub const LINK: Color32 = Color32::from_rgb(130, 210, 255);
pub const PANEL: Color32 = Color32::from_rgb(33, 32, 44);
pub const WELL: Color32 = Color32::from_rgb(22, 21, 31);

pub fn apply(egui: &egui::Context) {
    if egui.global_style().visuals.panel_fill == PANEL {
        return;
    }
    let mut visuals = egui::Visuals::dark();
    (visuals.panel_fill, visuals.window_fill, visuals.extreme_bg_color) = (PANEL, Color32::from_rgb(40, 39, 54), WELL);
    (visuals.selection.bg_fill, visuals.selection.stroke) =
        (Color32::from_rgb(84, 72, 140), Stroke::new(1.0, Color32::WHITE));
    (visuals.warn_fg_color, visuals.error_fg_color) = (WARNING, ERROR);
    let widgets = &mut visuals.widgets;
    widgets.noninteractive.bg_stroke.color = Color32::from_rgb(56, 54, 74);
    (widgets.noninteractive.fg_stroke.color, widgets.inactive.fg_stroke.color) =
        (Color32::from_gray(200), Color32::from_gray(220));
    for (widget, [r, g, b]) in [
        (&mut widgets.inactive, [54, 52, 72]),
        (&mut widgets.hovered, [72, 69, 98]),
        (&mut widgets.active, [84, 72, 140]),
        (&mut widgets.open, [54, 52, 72]),
    ] {
        (widget.bg_fill, widget.weak_bg_fill) = (Color32::from_rgb(r, g, b), Color32::from_rgb(r, g, b));
    }
    egui.set_theme(egui::Theme::Dark);
    egui.global_style_mut(|style| {
        style.visuals = visuals;
        style.spacing.button_padding = egui::vec2(7.0, 3.0);
        style.spacing.item_spacing = egui::vec2(6.0, 4.0);
        style.interaction.selectable_labels = false;
        style.animation_time = 0.0;
    });
    egui.request_repaint();
}

pub fn color(color: Color) -> Color32 {
    let [r, g, b, a] = color.0;
    Color32::from_rgba_unmultiplied(r, g, b, a)
}

pub fn to_pos(point: Vec2) -> egui::Pos2 {
    point.to_array().into()
}

pub fn from_pos(pos: egui::Pos2) -> Vec2 {
    Vec2::new(pos.x, pos.y)
}

pub fn to_rect(rect: Rect) -> egui::Rect {
    egui::Rect::from_two_pos(to_pos(rect.min), to_pos(rect.max))
}

pub fn from_rect(rect: egui::Rect) -> Rect {
    Rect::between(from_pos(rect.min), from_pos(rect.max))
}

/// Draws the edge of `rect`.
pub fn outline(painter: &egui::Painter, rect: egui::Rect, width: f32, color: Color32) {
    painter.rect_stroke(rect, 0.0, Stroke::new(width, color), egui::StrokeKind::Middle);
}
