//! Draws a [`Frame`] with wgpu, to a window or to a picture.

mod gpu;
mod offscreen;
mod post;
mod quads;
mod shader;
mod window;

pub use offscreen::Offscreen;
pub use shader::Shader;
pub(crate) use window::WindowRenderer;

use crate::assets::Assets;
use crate::draw::Frame;
use gpu::{Gpu, begin_pass};
use post::PostChain;
use quads::{QuadBuffers, QuadRenderer};
use std::time::{Duration, Instant};

/// What one frame took.
#[derive(Clone, Copy, Debug, Default)]
pub struct DrawCounts {
    /// Draw calls, post effects included.
    pub calls: usize,
    /// Sprites, tiles, letters and shapes.
    pub quads: usize,
    /// How long it took to copy and record all this, before the driver had it.
    pub preparation: Duration,
}

struct Renderer {
    gpu: Gpu,
    quads: QuadRenderer,
    canvas: QuadBuffers,
    overlay: QuadBuffers,
    post: PostChain,
    /// Made when panels are first shown, which most runs never do.
    egui: Option<egui_wgpu::Renderer>,
}

impl Renderer {
    fn new(gpu: Gpu) -> Self {
        let quads = QuadRenderer::new(&gpu);
        Self {
            canvas: quads.buffers(&gpu),
            overlay: quads.buffers(&gpu),
            post: PostChain::new(&gpu),
            egui: None,
            quads,
            gpu,
        }
    }

    fn draw(&mut self, frame: &mut Frame, assets: &Assets, target: &wgpu::TextureView) -> DrawCounts {
        let (gpu, began) = (&self.gpu, Instant::now());
        let mut encoder = gpu.device.create_command_encoder(&Default::default());
        let mut calls = 0;
        self.quads.upload(gpu, &assets.atlas, &mut frame.thumbnails);
        let has_canvas = !frame.canvas.clips.is_empty();
        // With nothing to do to it, the canvas needs no picture of its own.
        let is_direct = has_canvas && frame.effects.is_empty() && frame.canvas().size().as_uvec2() == frame.window;
        let last_effect = (has_canvas && !is_direct).then(|| {
            let canvas = self.post.stage(gpu, frame.canvas().size().as_uvec2(), None);
            let mut pass = begin_pass(&mut encoder, &canvas.view, frame.background);
            calls += self.quads.draw(gpu, &mut pass, &mut self.canvas, &frame.canvas, canvas.size);
            drop(pass);
            self.post.run(gpu, &mut encoder, frame, assets, canvas)
        });
        let screen =
            egui_wgpu::ScreenDescriptor { size_in_pixels: frame.window.into(), pixels_per_point: frame.density };
        let panels = &mut frame.panels;
        if self.egui.is_none() && !panels.textures.is_empty() {
            let options = egui_wgpu::RendererOptions { dithering: false, ..Default::default() };
            self.egui = Some(egui_wgpu::Renderer::new(&gpu.device, gpu.format, options));
        }
        let uploads = self.egui.as_mut().map(|egui| {
            panels.textures.drain(..).for_each(|(id, delta)| egui.update_texture(&gpu.device, &gpu.queue, id, &delta));
            egui.update_buffers(&gpu.device, &gpu.queue, &mut encoder, &panels.shapes, &screen)
        });

        let mut pass = begin_pass(&mut encoder, target, if is_direct { frame.background } else { frame.border });
        if is_direct {
            calls += self.quads.draw(gpu, &mut pass, &mut self.canvas, &frame.canvas, frame.window);
        }
        if let Some(effect) = last_effect {
            effect.draw(&mut pass, frame.viewport());
            calls += effect.index + 1;
        }
        calls += self.quads.draw(gpu, &mut pass, &mut self.overlay, &frame.overlay, frame.window);
        self.egui.iter().for_each(|egui| egui.render(&mut pass, &frame.panels.shapes, &screen));
        drop(pass);
        let preparation = began.elapsed();
        gpu.queue.submit(uploads.into_iter().flatten().chain([encoder.finish()]));
        if let Some(egui) = &mut self.egui {
            frame.panels.freed.drain(..).for_each(|id| egui.free_texture(&id));
        }
        DrawCounts {
            calls: calls + frame.panels.shapes.len(),
            quads: frame.canvas.quads.len() + frame.overlay.quads.len(),
            preparation,
        }
    }
}
