//! The canvas: its view, its tools, and what the pointer does on it.

mod drawing;
mod gizmos;
mod handles;
mod paint;
mod select;

pub use paint::MAX_DRAWN;

use crate::theme::{from_pos, from_rect};
use crate::{Editor, Sight};
use action_rpg_engine::level::{MAX_COORDINATE, tidy};
use action_rpg_engine::{Rect, Vec2, View};
use egui::{Event, PointerButton};

/// Points to a unit when the editor first opens.
const FIRST_ZOOM: f32 = 32.0;
/// A press becomes a drag after this many points.
const DRAG_FROM: f32 = 4.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tool {
    #[default]
    Select,
    Place,
    Rect,
    Line,
    Brush,
    Block,
    Fill,
    Eraser,
    Picker,
}

impl Tool {
    pub const ALL: [Self; 9] = [
        Self::Select,
        Self::Place,
        Self::Rect,
        Self::Line,
        Self::Brush,
        Self::Block,
        Self::Fill,
        Self::Eraser,
        Self::Picker,
    ];

    pub fn is_for_tiles(self) -> bool {
        matches!(self, Self::Brush | Self::Block | Self::Fill | Self::Eraser | Self::Picker)
    }

    /// Its name, and how it is used.
    pub fn help(self) -> (&'static str, &'static str) {
        match self {
            Self::Select => (
                "Select",
                "Click or drag a box to select; Shift adds. Drag to move, drag a handle to resize or rotate.",
            ),
            Self::Place => ("Place", "Click to place the chosen kind, or drag to give it a size."),
            Self::Rect => ("Box", "Click two corners, or drag. Space and Shift+Space change the category."),
            Self::Line => (
                "Line",
                "Click to add a point; right click takes one back. Enter, Esc or a double click ends the line.",
            ),
            Self::Brush => ("Brush", "Drag to paint tiles or terrain. Right-drag picks up tiles from the level."),
            Self::Block => ("Rectangle", "Drag to fill a rectangle with tiles or terrain. With Shift it erases."),
            Self::Fill => ("Fill", "Click to fill the area that is like that tile. With Shift it erases."),
            Self::Eraser => ("Eraser", "Drag to erase the topmost terrain, or else tiles of the chosen layer."),
            Self::Picker => ("Picker", "Click a tile to paint with it, or drag to pick up a stamp."),
        }
    }
}

/// The spacing that positions snap to, if they do.
#[derive(Clone, Copy)]
pub struct Snapping(Option<f32>);

impl Snapping {
    pub fn snap(self, point: Vec2) -> Vec2 {
        self.0.map_or(point.map(tidy), |grid| (point / grid).round() * grid)
    }
}

/// A press of the pointer on the canvas, up to its release.
#[derive(Clone, Copy)]
pub struct Stroke {
    pub start: Vec2,
    /// Where the pointer was when the tool last saw it.
    pub previous: Vec2,
    pub now: Vec2,
    pub is_drag: bool,
    pub is_secondary: bool,
    pub shift: bool,
    pub is_double: bool,
}

impl Stroke {
    pub fn area(self) -> Rect {
        Rect::between(self.start, self.now)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Phase {
    Press,
    Drag,
    Release,
}

pub struct Canvas {
    pub tool: Tool,
    pub snaps: bool,
    pub shows_grid: bool,
    pub pins_help: bool,
    pub grid: f32,
    pub center: Vec2,
    /// Points to a unit.
    pub zoom: f32,
    /// In points.
    area: Rect,
    /// The scene position under the pointer, while that is over the canvas.
    pub cursor: Option<Vec2>,
    pub stroke: Option<Stroke>,
    /// The corners or points clicked so far.
    points: Vec<Vec2>,
    grab: select::Grab,
    /// When and where the last press was.
    last_press: (f64, Vec2),
    /// Where the context menu was opened.
    menu_at: Option<Vec2>,
    help_until: Option<f64>,
}

impl Default for Canvas {
    fn default() -> Self {
        let (cursor, stroke, points, grab, menu_at, help_until) = Default::default();
        let (area, center, last_press) = (Rect::new(0.0, 0.0, 800.0, 600.0), Vec2::ZERO, (f64::MIN, Vec2::ZERO));
        Self {
            tool: Tool::Select,
            snaps: true,
            shows_grid: true,
            pins_help: false,
            grid: 1.0,
            center,
            zoom: FIRST_ZOOM,
            area,
            cursor,
            stroke,
            points,
            grab,
            last_press,
            menu_at,
            help_until,
        }
    }
}

impl Canvas {
    pub fn open(&mut self, center: Vec2) {
        (self.center, self.tool, self.stroke, self.grab, self.help_until) =
            (center, Tool::Select, None, select::Grab::Nothing, None);
        self.points.clear();
    }

    /// From the scene to egui's points.
    pub fn view(&self) -> View {
        View { center: self.center, size: self.area.size() / self.zoom, viewport: self.area, y_up: false }
    }

    pub fn snapping(&self) -> Snapping {
        Snapping(self.snaps.then_some(self.grid))
    }

    /// How far an arrow key moves things.
    pub fn step(&self) -> f32 {
        if self.snaps { self.grid } else { 1.0 / 16.0 }
    }

    pub fn is_dragging(&self) -> bool {
        self.stroke.is_some()
    }

    pub fn cursor_or_center(&self) -> Vec2 {
        self.menu_at.or(self.cursor).unwrap_or(self.center)
    }

    /// Zooms at the pointer, or else at the middle.
    pub fn zoom_by(&mut self, factor: f32) {
        let (mut view, zoom) = (self.view(), (self.zoom * factor).clamp(0.02, 512.0));
        view.zoom_at(view.to_pixels(self.cursor.unwrap_or(self.center)), zoom / self.zoom);
        (self.center, self.zoom) = (view.center, zoom);
    }

    pub fn fit(&mut self, area: Rect) {
        (self.center, self.zoom) =
            (area.center(), (self.area.size() / area.grown(1.0).size()).min_element().clamp(0.02, FIRST_ZOOM * 2.0));
    }

    /// How near the pointer must be to a handle, in units.
    fn reach(&self) -> f32 {
        6.0 / self.zoom
    }
}

impl Editor {
    pub(crate) fn use_tool(&mut self, tool: Tool, sight: Sight) {
        self.finish_line(sight);
        (self.canvas.tool, self.canvas.help_until) = (tool, None);
        if tool != Tool::Select {
            self.panels.shows_tiles = tool.is_for_tiles();
        }
    }

    /// Esc: calls off the drag, or else leaves the tool, or else selects nothing.
    pub(crate) fn leave_tool(&mut self, sight: Sight) {
        if self.canvas.stroke.take().is_some() {
            self.canvas.grab = select::Grab::Nothing;
            self.then(|desk| desk.document().cancel_gesture());
        } else if self.canvas.tool == Tool::Select {
            self.selection.clear();
        } else {
            self.use_tool(Tool::Select, sight);
        }
    }

    pub(crate) fn show_canvas(&mut self, ui: &mut egui::Ui, sight: Sight) {
        let response =
            ui.allocate_response(ui.available_size().max(egui::Vec2::splat(1.0)), egui::Sense::click_and_drag());
        self.canvas.area = from_rect(response.rect);
        let is_over = response.contains_pointer();
        if response.dragged_by(PointerButton::Middle) {
            self.canvas.center -= Vec2::new(response.drag_delta().x, response.drag_delta().y) / self.canvas.zoom;
        }
        let (events, now, pointer) = ui.input(|input| (input.events.clone(), input.time, input.pointer.latest_pos()));
        let scene_at = |canvas: &Canvas, pos| {
            canvas.view().to_scene(from_pos(pos)).clamp(Vec2::splat(-MAX_COORDINATE), Vec2::splat(MAX_COORDINATE))
        };
        self.canvas.cursor =
            pointer.filter(|_| is_over || self.canvas.is_dragging()).map(|pos| scene_at(&self.canvas, pos));
        // The click that closes a menu does nothing else.
        let is_free = is_over && self.canvas.menu_at.is_none() && !self.panels.had_popup && self.dialog.is_none();
        for event in events {
            match event {
                Event::MouseWheel { delta, modifiers, .. } if is_over => {
                    self.turn_wheel(Vec2::new(delta.x, delta.y), modifiers, sight)
                }
                Event::PointerButton { button: PointerButton::Middle, .. } => {}
                Event::PointerButton { pos, button, pressed: true, modifiers }
                    if is_free && self.canvas.stroke.is_none() =>
                {
                    let at = scene_at(&self.canvas, pos);
                    let (time, place) = std::mem::replace(&mut self.canvas.last_press, (now, at));
                    let is_double = now - time < 0.35 && place.distance(at) < self.canvas.reach();
                    let is_secondary = button == PointerButton::Secondary;
                    self.canvas.stroke = Some(Stroke {
                        start: at,
                        previous: at,
                        now: at,
                        is_drag: false,
                        is_secondary,
                        shift: modifiers.shift,
                        is_double,
                    });
                    self.then(|desk| desk.document().end_gesture());
                    self.follow_stroke(Phase::Press, at, sight);
                }
                Event::PointerButton { pos, pressed: false, .. } => {
                    self.follow_stroke(Phase::Drag, scene_at(&self.canvas, pos), sight);
                    self.follow_stroke(Phase::Release, scene_at(&self.canvas, pos), sight);
                    self.canvas.stroke = None;
                }
                _ => {}
            }
        }
        self.canvas.cursor.into_iter().for_each(|at| self.follow_stroke(Phase::Drag, at, sight));
        self.canvas.center = self.canvas.center.clamp(Vec2::splat(-MAX_COORDINATE), Vec2::splat(MAX_COORDINATE));
        self.show_context_menu(&response, sight);
        self.panels.had_popup = egui::Popup::is_any_open(ui.ctx());
        self.show_gizmos(ui, &ui.painter_at(response.rect), sight);
    }

    fn follow_stroke(&mut self, phase: Phase, at: Vec2, sight: Sight) {
        let Some(stroke) = self.canvas.stroke.as_mut().filter(|stroke| phase != Phase::Drag || stroke.now != at) else {
            return;
        };
        (stroke.previous, stroke.now) = (stroke.now, at);
        stroke.is_drag |= stroke.start.distance(at) * self.canvas.zoom > DRAG_FROM;
        let stroke = *stroke;
        match self.canvas.tool {
            Tool::Select => self.select(phase, stroke, sight),
            Tool::Place | Tool::Rect | Tool::Line => self.draw_shape(phase, stroke, sight),
            _ => self.use_tile_tool(phase, stroke, sight),
        }
    }

    fn turn_wheel(&mut self, notches: Vec2, held: egui::Modifiers, sight: Sight) {
        // Some systems turn the wheel sideways while Shift is held.
        let turn = notches.x + notches.y;
        match () {
            () if held.shift && !self.selection.is_empty() => {
                self.rotate(turn.round() * if held.command { 1.0 } else { 10.0 }, sight.level)
            }
            () if held.shift => self.canvas.center.x -= turn * 48.0 / self.canvas.zoom,
            () if held.alt || held.mac_cmd => self.canvas.zoom_by(1.1_f32.powf(turn)),
            () if held.ctrl => {
                self.canvas.grid = (self.canvas.grid * 2.0_f32.powf(turn.round())).clamp(1.0 / 16.0, 64.0)
            }
            () => self.canvas.center -= notches * 48.0 / self.canvas.zoom,
        }
    }
}
