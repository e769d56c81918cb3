use super::gpu::{Gpu, extent};
use crate::Rect;
use crate::assets::{Atlas, Region};
use crate::draw::{MAX_QUADS, Quad, QuadList, Thumbnails};
use glam::{UVec2, Vec2};
use rustc_hash::FxHashMap;
use wgpu::{BindingResource, BufferUsages, TextureUsages};

/// Draws lists of quads, a batch a draw call.
pub(super) struct QuadRenderer {
    pipeline: wgpu::RenderPipeline,
    pages: FxHashMap<u16, (wgpu::Texture, wgpu::BindGroup)>,
    /// The serial of the last picture that was uploaded.
    uploaded: u64,
}

/// The GPU's copy of one [`QuadList`].
pub(super) struct QuadBuffers {
    /// The target, the quads and their order, as the shader binds them.
    buffers: [wgpu::Buffer; 3],
    group: wgpu::BindGroup,
    capacity: usize,
}

impl QuadRenderer {
    pub fn new(gpu: &Gpu) -> Self {
        let blend = Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING);
        Self {
            pipeline: gpu.pipeline(include_str!("quad.wgsl"), None, blend),
            pages: FxHashMap::default(),
            uploaded: 0,
        }
    }

    pub fn buffers(&self, gpu: &Gpu, capacity: usize) -> QuadBuffers {
        let buffers = [
            gpu.buffer(size_of::<[UVec2; 2]>(), BufferUsages::UNIFORM),
            gpu.buffer(capacity * size_of::<Quad>(), BufferUsages::STORAGE),
            gpu.buffer(capacity * size_of::<u32>(), BufferUsages::STORAGE),
        ];
        let resources = buffers.each_ref().map(wgpu::Buffer::as_entire_binding);
        QuadBuffers { group: gpu.bind_group(&self.pipeline.get_bind_group_layout(0), resources), buffers, capacity }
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
            let group = gpu.bind_group(&self.pipeline.get_bind_group_layout(1), [BindingResource::TextureView(&view)]);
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
        let count = list.quads.len();
        if count == 0 {
            return 0;
        } else if buffers.capacity < count {
            *buffers = self.buffers(gpu, (count + count / 2).min(MAX_QUADS));
        }
        let contents =
            [bytemuck::bytes_of(&size), bytemuck::cast_slice(&list.quads), bytemuck::cast_slice(&list.order)];
        buffers.buffers.iter().zip(contents).for_each(|(buffer, bytes)| gpu.queue.write_buffer(buffer, 0, bytes));
        pass.set_pipeline(&self.pipeline);
        pass.set_viewport(0.0, 0.0, size.x as f32, size.y as f32, 0.0, 1.0);
        pass.set_bind_group(0, &buffers.group, &[]);
        for (material, quads) in &list.batches {
            let clip = list.clips[usize::from(material.clip)].intersection(Rect::at(Vec2::ZERO, size.as_vec2()));
            if let (Some(clip), Some((_, page))) = (clip, self.pages.get(&material.page)) {
                let (min, max) = (clip.min.as_uvec2(), clip.max.as_uvec2());
                pass.set_scissor_rect(min.x, min.y, max.x - min.x, max.y - min.y);
                pass.set_bind_group(1, page, &[]);
                pass.draw(quads.start * 6..quads.end * 6, 0..1);
            }
        }
        list.batches.len()
    }
}
