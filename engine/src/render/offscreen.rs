use super::gpu::{self, Gpu};
use super::{DrawCounts, Renderer};
use crate::assets::{Assets, MAX_IMAGE_SIDE};
use crate::draw::Frame;
use crate::{Color, Error, Rect, Result, View};
use glam::{UVec2, uvec2};
use image::{GenericImage, RgbaImage};
use wgpu::TextureUsages;

/// Draws frames with no window. It needs a graphics adapter, but no display.
pub struct Offscreen {
    renderer: Renderer,
    target: Option<wgpu::Texture>,
}

fn unreadable(error: impl std::fmt::Display) -> Error {
    Error::platform("the picture could not be read back", error)
}

impl Offscreen {
    /// The most pixels in one picture of a scene.
    pub const MAX_PIXELS: u64 = 1 << 28;

    /// Finds an adapter.
    pub fn new() -> Result<Self> {
        let open = |backends| {
            Gpu::open(&gpu::instance(wgpu::InstanceDescriptor::new_without_display_handle_from_env(), backends), None)
        };
        Ok(Self { renderer: Renderer::new(gpu::with_any_backend(open)?), target: None })
    }

    /// Draws `frame`, and waits until the adapter is done.
    pub fn draw(&mut self, frame: &mut Frame, assets: &Assets) -> Result<DrawCounts> {
        if frame.window.min_element() == 0 || frame.window.max_element() > MAX_IMAGE_SIDE {
            return Err(Error::invalid(format!("a frame is from 1 to {MAX_IMAGE_SIDE} pixels each way")));
        }
        self.target.take_if(|target| target.size() != gpu::extent(frame.window));
        let (gpu, usage) = (&self.renderer.gpu, TextureUsages::RENDER_ATTACHMENT | TextureUsages::COPY_SRC);
        let view = self
            .target
            .get_or_insert_with(|| gpu.texture(frame.window, gpu.format, usage))
            .create_view(&Default::default());
        let counts = self.renderer.draw(frame, assets, &view);
        self.renderer.gpu.device.poll(wgpu::PollType::wait_indefinitely()).map_err(unreadable)?;
        Ok(counts)
    }

    /// Draws `frame`, and returns its pixels.
    pub fn capture(&mut self, frame: &mut Frame, assets: &Assets) -> Result<RgbaImage> {
        self.draw(frame, assets)?;
        self.read()
    }

    /// The pixels of the last frame drawn.
    pub fn read(&self) -> Result<RgbaImage> {
        let target = self.target.as_ref().ok_or_else(|| unreadable("nothing was drawn"))?;
        let (gpu, size) = (&self.renderer.gpu, uvec2(target.width(), target.height()));
        let stride = (size.x * 4).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
        let buffer = &gpu.buffer((stride * size.y) as usize, wgpu::BufferUsages::MAP_READ);
        let layout = wgpu::TexelCopyBufferLayout { bytes_per_row: Some(stride), ..Default::default() };
        let mut encoder = gpu.device.create_command_encoder(&Default::default());
        encoder.copy_texture_to_buffer(
            target.as_image_copy(),
            wgpu::TexelCopyBufferInfo { buffer, layout },
            target.size(),
        );
        gpu.queue.submit([encoder.finish()]);
        buffer.map_async(wgpu::MapMode::Read, .., drop);
        gpu.device.poll(wgpu::PollType::wait_indefinitely()).map_err(unreadable)?;
        let bytes = buffer.get_mapped_range(..).map_err(unreadable)?;
        let mut picture = RgbaImage::new(size.x, size.y);
        for (row, padded) in picture.chunks_mut(size.x as usize * 4).zip(bytes.chunks(stride as usize)) {
            row.copy_from_slice(&padded[..row.len()]);
        }
        // The target has blue first, as windows do, and its colours are multiplied by their alpha.
        for pixel in picture.pixels_mut() {
            pixel.0.swap(0, 2);
            if let alpha @ 1..255 = u32::from(pixel[3]) {
                let undo =
                    |channel: &mut u8| *channel = ((u32::from(*channel) * 255 + alpha / 2) / alpha).min(255) as u8;
                pixel.0[..3].iter_mut().for_each(undo);
            }
        }
        Ok(picture)
    }

    /// A picture of `area` of a scene at one pixel a texel, however large. `paint` is called for each part of it.
    pub fn capture_scene(
        &mut self,
        assets: &Assets,
        area: Rect,
        texels_per_unit: glam::Vec2,
        ground: Color,
        paint: impl Fn(&mut crate::draw::Painter),
    ) -> Result<RgbaImage> {
        const PART: u32 = 2048;
        let first = (area.min * texels_per_unit + 0.01).floor();
        let size = ((area.max * texels_per_unit - 0.01).ceil() - first).as_uvec2().max(UVec2::ONE);
        if size.as_u64vec2().element_product() > Self::MAX_PIXELS {
            return Err(Error::invalid(format!(
                "the picture would be {}x{} pixels, but the limit is {} in all",
                size.x,
                size.y,
                Self::MAX_PIXELS
            )));
        }
        let (mut picture, mut frame) = (RgbaImage::new(size.x, size.y), Frame::default());
        for corner in (0..size.y)
            .step_by(PART as usize)
            .flat_map(|y| (0..size.x).step_by(PART as usize).map(move |x| uvec2(x, y)))
        {
            let part = (size - corner).min(UVec2::splat(PART));
            frame.begin(part, part);
            frame.border = ground;
            let shown = Rect::at((first + corner.as_vec2()) / texels_per_unit, part.as_vec2() / texels_per_unit);
            let mut painter = frame.overlay_scene(assets, View::new(shown, frame.canvas()));
            painter.is_still = true;
            paint(&mut painter);
            drop(painter);
            picture.copy_from(&self.capture(&mut frame, assets)?, corner.x, corner.y).map_err(unreadable)?;
        }
        Ok(picture)
    }
}
