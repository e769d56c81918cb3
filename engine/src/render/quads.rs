use super::gpu::{Gpu, TEXTURE, extent};
use crate::Rect;
use crate::assets::{Atlas, Region};
use crate::draw::{Quad, QuadList, Thumbnails};
use glam::{UVec2, Vec2};
use rustc_hash::FxHashMap;
use wgpu::{BindingResource, BufferUsages, ShaderStages, TextureUsages};

/// Draws lists of quads, a batch a draw call.
pub(super) struct QuadRenderer {
    /// By whether a batch is plain.
    pipelines: [wgpu::RenderPipeline; 2],
    size_layout: wgpu::BindGroupLayout,
    page_layout: wgpu::BindGroupLayout,
    pages: FxHashMap<u16, (wgpu::Texture, wgpu::BindGroup)>,
    /// The serial of the last picture that was uploaded.
    uploaded: u64,
}

/// The GPU's copy of one [`QuadList`].
pub(super) struct QuadBuffers {
    quads: wgpu::Buffer,
    size: wgpu::Buffer,
    size_group: wgpu::BindGroup,
}

impl QuadRenderer {
    pub fn new(gpu: &Gpu) -> Self {
        let uniform = wgpu::BindingType::Buffer {
            ty: wgpu::BufferBindingType::Uniform,
            has_dynamic_offset: false,
            min_binding_size: None,
        };
        let size_layout = gpu.group_layout(ShaderStages::VERTEX, [uniform]);
        let page_layout = gpu.group_layout(ShaderStages::FRAGMENT, [TEXTURE]);
        let buffers = &[Some(wgpu::VertexBufferLayout {
            array_stride: size_of::<Quad>() as u64,
            step_mode: wgpu::VertexStepMode::Instance,
            attributes: &wgpu::vertex_attr_array![0 => Float32x2, 1 => Float32x4, 2 => Uint16x4, 3 => Unorm8x4, 4 => Unorm8x4],
        })];
        let (layout, blend) =
            (gpu.layout([&size_layout, &page_layout]), Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING));
        let pipelines =
            ["painted", "plain"].map(|name| gpu.pipeline(include_str!("quad.wgsl"), &layout, name, buffers, blend));
        Self { pipelines, size_layout, page_layout, pages: FxHashMap::default(), uploaded: 0 }
    }

    pub fn buffers(&self, gpu: &Gpu) -> QuadBuffers {
        let size = gpu.buffer(16, BufferUsages::UNIFORM);
        let size_group = gpu.bind_group(&self.size_layout, [size.as_entire_binding()]);
        QuadBuffers { quads: gpu.buffer(1 << 16, BufferUsages::VERTEX), size, size_group }
    }

    /// Uploads the pictures that are new since the last frame.
    pub fn upload(&mut self, gpu: &Gpu, atlas: &Atlas, thumbnails: &mut Thumbnails) {
        for picture in atlas.added_after(self.uploaded) {
            let page_size = atlas.page_sizes().nth(picture.region.page.into()).unwrap_or_default();
            self.write(gpu, picture.region, page_size, picture.pixels.as_raw());
            self.uploaded = picture.serial;
        }
        for (region, colors) in thumbnails.fresh.drain(..) {
            self.write(gpu, region, Thumbnails::PAGE_SIZE, bytemuck::cast_slice(&colors));
        }
    }

    fn write(&mut self, gpu: &Gpu, region: Region, page_size: UVec2, pixels: &[u8]) {
        if self.pages.get(&region.page).is_none_or(|(texture, _)| texture.size() != extent(page_size)) {
            let texture = gpu.texture(
                page_size,
                wgpu::TextureFormat::Rgba8Unorm,
                TextureUsages::TEXTURE_BINDING | TextureUsages::COPY_DST,
            );
            let view = texture.create_view(&Default::default());
            let group = gpu.bind_group(&self.page_layout, [BindingResource::TextureView(&view)]);
            self.pages.insert(region.page, (texture, group));
        }
        let [x, y, width, height] = region.texels.map(u32::from);
        let destination = wgpu::TexelCopyTextureInfo {
            origin: wgpu::Origin3d { x, y, z: 0 },
            ..self.pages[&region.page].0.as_image_copy()
        };
        let layout = wgpu::TexelCopyBufferLayout { bytes_per_row: Some(width * 4), ..Default::default() };
        gpu.queue.write_texture(destination, pixels, layout, extent(UVec2::new(width, height)));
    }

    /// Draws `list` in a pass whose target has `size`, and returns the number of draw calls.
    pub fn draw(
        &self,
        gpu: &Gpu,
        pass: &mut wgpu::RenderPass,
        buffers: &mut QuadBuffers,
        list: &QuadList,
        size: UVec2,
    ) -> usize {
        let Some(length) = wgpu::BufferSize::new(size_of_val(&list.quads[..]) as u64) else { return 0 };
        if buffers.quads.size() < length.get() {
            buffers.quads = gpu.buffer(length.get() as usize / 2 * 3, BufferUsages::VERTEX);
        }
        if let Some(mut staged) = gpu.queue.write_buffer_with(&buffers.quads, 0, length) {
            let sorted = list.order.iter().map(|&index| list.quads[index as usize]);
            staged.slice(..).into_chunks::<{ size_of::<Quad>() }>().0.write_iter(sorted.map(bytemuck::cast));
        }
        gpu.queue.write_buffer(&buffers.size, 0, bytemuck::bytes_of(&size.as_vec2()));
        pass.set_viewport(0.0, 0.0, size.x as f32, size.y as f32, 0.0, 1.0);
        pass.set_bind_group(0, &buffers.size_group, &[]);
        pass.set_vertex_buffer(0, buffers.quads.slice(..));
        for (material, quads) in &list.batches {
            let clip = list.clips[usize::from(material.clip)].intersection(Rect::at(Vec2::ZERO, size.as_vec2()));
            if let (Some(clip), Some((_, page))) = (clip, self.pages.get(&material.page)) {
                let (min, max) = (clip.min.as_uvec2(), clip.max.as_uvec2());
                pass.set_scissor_rect(min.x, min.y, max.x - min.x, max.y - min.y);
                pass.set_pipeline(&self.pipelines[usize::from(material.is_plain)]);
                pass.set_bind_group(1, page, &[]);
                pass.draw(0..4, quads.clone());
            }
        }
        list.batches.len()
    }
}
