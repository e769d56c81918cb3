//! The draw list: what scenes paint each frame, and what the renderer reads. It holds no GPU type.

mod painter;
mod pictures;
mod quad_list;
mod text;
mod thumbnails;
mod tiles;

pub use painter::{Depth, Paint, Painter};
pub use text::TextStyle;

pub(crate) use quad_list::{Material, Quad, QuadList};
pub(crate) use thumbnails::Thumbnails;

use crate::assets::Assets;
use crate::{Color, Rect, View};
use glam::{UVec2, Vec2};
use smol_str::SmolStr;

/// One post effect to run.
#[derive(Clone, Debug, PartialEq)]
pub struct EffectPass {
    /// The name of a file in `shaders/`.
    pub shader: SmolStr,
    /// From 0 to 1.
    pub strength: f32,
}

/// egui's output for one frame.
#[derive(Default)]
pub(crate) struct Panels {
    pub shapes: Vec<egui::ClippedPrimitive>,
    pub textures: Vec<(egui::TextureId, egui::epaint::ImageDelta)>,
    pub freed: Vec<egui::TextureId>,
}

/// Everything to draw once.
///
/// The game is painted on the *canvas*, which goes through the post effects and is then fitted to
/// the window. The *overlay* is painted on the window itself, after that.
#[derive(Default)]
pub struct Frame {
    /// The window's size, in pixels.
    pub window: UVec2,
    /// The game's own size, in texels.
    pub screen: UVec2,
    /// Pixels to a point of the interface.
    pub density: f32,
    /// How far the present lies between the last two steps, from 0 to 1.
    pub blend: f32,
    /// Seconds, for animations and effects.
    pub time: f32,
    /// What the canvas is filled with first.
    pub background: Color,
    /// What the window is filled with first.
    pub border: Color,
    /// The post effects, in order.
    pub effects: Vec<EffectPass>,
    /// The point that effects centre on, from 0 to 1 across the canvas.
    pub focus: Vec2,
    /// The view's top left in the world, in texels, for effects that stick to the ground.
    pub scroll: Vec2,
    pub(crate) canvas_scale: u32,
    pub(crate) canvas: QuadList,
    pub(crate) overlay: QuadList,
    pub(crate) panels: Panels,
    pub(crate) thumbnails: Thumbnails,
}

impl Frame {
    /// Starts over, keeping the memory.
    pub fn begin(&mut self, window: UVec2, screen: UVec2) {
        (self.window, self.screen, self.canvas_scale) = (window, screen, 1);
        (self.background, self.border) = (Color::INK, Color::BLACK);
        self.effects.clear();
        self.canvas.clear();
        self.overlay.clear();
        self.thumbnails.begin_frame();
    }

    /// Gives the canvas at least the window's pixels, for smooth scrolling or a zoomed view.
    /// Otherwise it has one pixel a texel, which costs far less with no GPU. Call it before painting.
    pub fn use_fine_canvas(&mut self) {
        let fits = crate::assets::MAX_IMAGE_SIDE / self.screen.max_element().max(1);
        self.canvas_scale = ((self.viewport().size().x / self.screen.x as f32).ceil() as u32).min(fits).max(1);
    }

    /// Where the canvas shows in the window.
    pub fn viewport(&self) -> Rect {
        View::letterbox(self.screen.as_vec2(), self.window.as_vec2())
    }

    /// All of the canvas, in its own pixels: the viewport of a view that paints on it.
    pub fn canvas(&self) -> Rect {
        Rect::at(Vec2::ZERO, (self.screen * self.canvas_scale).as_vec2())
    }

    /// Paints a scene on the canvas, over all that was painted before.
    pub fn scene<'a>(&'a mut self, assets: &'a Assets, view: View) -> Painter<'a> {
        Painter::new(&mut self.canvas, &mut self.thumbnails, assets, view, assets.texels_per_unit, self.time)
    }

    /// Paints on the canvas in the game's texels, as menus and HUDs do.
    pub fn ui<'a>(&'a mut self, assets: &'a Assets) -> Painter<'a> {
        let view = View::new(Rect::at(Vec2::ZERO, self.screen.as_vec2()), self.canvas());
        Painter::new(&mut self.canvas, &mut self.thumbnails, assets, view, 1.0, self.time)
    }

    /// Paints a scene on the window, untouched by effects.
    pub fn overlay_scene<'a>(&'a mut self, assets: &'a Assets, view: View) -> Painter<'a> {
        Painter::new(&mut self.overlay, &mut self.thumbnails, assets, view, assets.texels_per_unit, self.time)
    }

    /// Paints on the window, untouched by effects, in texels of a readable size.
    pub fn overlay_ui<'a>(&'a mut self, assets: &'a Assets) -> Painter<'a> {
        let window = self.window.as_vec2();
        let scale = (window / Vec2::new(400.0, 300.0)).min_element().floor().max(1.0);
        let view = View::new(Rect::at(Vec2::ZERO, window / scale), Rect::at(Vec2::ZERO, window));
        Painter::new(&mut self.overlay, &mut self.thumbnails, assets, view, 1.0, self.time)
    }
}
