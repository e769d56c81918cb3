use crate::Rect;
use glam::{Vec2, vec2};

/// Maps a rectangle of the scene onto a rectangle of pixels, and back.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    /// The scene point in the middle of the viewport.
    pub center: Vec2,
    /// How much of the scene shows, in scene units.
    pub size: Vec2,
    /// Where it shows, in pixels from the top left.
    pub viewport: Rect,
    /// Whether the scene's y grows upwards.
    pub y_up: bool,
}

impl View {
    /// Shows `area` of a y-down scene in all of `viewport`.
    pub fn new(area: Rect, viewport: Rect) -> Self {
        Self { center: area.center(), size: area.size(), viewport, y_up: false }
    }

    /// The largest centred rectangle of whole pixels in `window` that has the shape of `content`.
    pub fn letterbox(content: Vec2, window: Vec2) -> Rect {
        let size = (content * (window / content).min_element()).round().max(Vec2::ONE);
        Rect::at(((window - size) * 0.5).floor(), size)
    }

    /// The part of the scene that shows.
    pub fn area(&self) -> Rect {
        Rect::around(self.center, self.size * 0.5)
    }

    /// Pixels per scene unit. Its y is negative when the scene's y points up.
    pub fn scale(&self) -> Vec2 {
        self.viewport.size() / self.size * vec2(1.0, if self.y_up { -1.0 } else { 1.0 })
    }

    /// The pixel position of a scene point.
    pub fn to_pixels(&self, point: Vec2) -> Vec2 {
        self.viewport.center() + (point - self.center) * self.scale()
    }

    /// The scene point at a pixel position.
    pub fn to_scene(&self, pixel: Vec2) -> Vec2 {
        self.center + (pixel - self.viewport.center()) / self.scale()
    }

    /// The nearest scene point that lies on the pixel grid. A sprite and a camera that share a
    /// snapped point never shake against each other.
    pub fn snap(&self, point: Vec2) -> Vec2 {
        (point * self.scale()).round() / self.scale()
    }

    /// Magnifies by `factor`, keeping the scene point at `pixel` where it is.
    pub fn zoom_at(&mut self, pixel: Vec2, factor: f32) {
        let anchor = self.to_scene(pixel);
        self.size /= factor;
        self.center += anchor - self.to_scene(pixel);
    }
}

/// Decides where a [`View`] looks: at a followed point, or wherever the user has moved it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// How much of the scene shows at zoom 1.
    pub size: Vec2,
    manual: Option<Manual>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Manual {
    previous: Vec2,
    center: Vec2,
    zoom: f32,
}

impl Camera {
    /// A following camera that shows `size` scene units.
    pub fn new(size: Vec2) -> Self {
        Self { size, manual: None }
    }

    /// Whether the user steers it.
    pub fn is_manual(&self) -> bool {
        self.manual.is_some()
    }

    /// The magnification, which is 1 while it follows.
    pub fn zoom(&self) -> f32 {
        self.manual.map_or(1.0, |manual| manual.zoom)
    }

    /// Hands it to the user, starting at `center`, or takes it back.
    pub fn toggle_manual(&mut self, center: Vec2) {
        self.manual = self.manual.xor(Some(Manual { previous: center, center, zoom: 1.0 }));
    }

    /// One step of manual steering: `pan` is in scene units at zoom 1.
    pub fn steer(&mut self, pan: Vec2, zoom_factor: f32) {
        if let Some(manual) = &mut self.manual {
            manual.zoom = (manual.zoom * zoom_factor).clamp(1.0 / 32.0, 8.0);
            manual.previous = manual.center;
            manual.center += pan / manual.zoom;
        }
    }

    /// The view onto `viewport`, `blend` of the way from the last step to this one.
    pub fn view(&self, followed: Vec2, blend: f32, viewport: Rect) -> View {
        let center = self.manual.map_or(followed, |manual| manual.previous.lerp(manual.center, blend));
        let view = View { center, size: self.size / self.zoom(), viewport, y_up: false };
        View { center: view.snap(center), ..view }
    }
}
