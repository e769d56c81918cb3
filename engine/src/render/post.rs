use super::Shader;
use super::gpu::{Gpu, TEXTURE, begin_pass};
use crate::assets::Assets;
use crate::draw::Frame;
use crate::{Color, Rect};
use glam::{UVec2, Vec2};
use std::sync::Arc;
use wgpu::{BindingResource, BindingType, TextureUsages};

/// The most effects in one frame.
const MAX_PASSES: usize = 32;
const INPUTS_STRIDE: usize = 256;
/// Time starts over after this many seconds, before it grows too coarse for smooth motion.
const TIME_PERIOD: f32 = 3600.0;

/// `Inputs` in `effect.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
struct Inputs {
    size: Vec2,
    resolution: Vec2,
    focus: Vec2,
    camera: Vec2,
    time: f32,
    strength: f32,
    source: Vec2,
}

/// A picture that one pass draws and the next reads.
#[derive(Clone)]
pub(super) struct Stage {
    pub view: wgpu::TextureView,
    pub size: UVec2,
    group: wgpu::BindGroup,
}

/// The last pass, which draws straight into the window.
pub(super) struct LastPass {
    pipeline: wgpu::RenderPipeline,
    source: Stage,
    /// How many passes came before it.
    pub index: usize,
}

impl LastPass {
    pub fn draw(&self, pass: &mut wgpu::RenderPass, area: Rect) {
        pass.set_pipeline(&self.pipeline);
        pass.set_viewport(area.min.x, area.min.y, area.size().x, area.size().y, 0.0, 1.0);
        pass.set_bind_group(0, &self.source.group, &[(self.index * INPUTS_STRIDE) as u32]);
        pass.draw(0..4, 0..1);
    }
}

/// Runs the post effects, and fits their result to the window.
pub(super) struct PostChain {
    group_layout: wgpu::BindGroupLayout,
    layout: wgpu::PipelineLayout,
    sampler: wgpu::Sampler,
    inputs: wgpu::Buffer,
    fit: Shader,
    enlarge: Shader,
    pipelines: Vec<(Arc<str>, wgpu::RenderPipeline)>,
    stages: Vec<Stage>,
}

impl PostChain {
    pub fn new(gpu: &Gpu) -> Self {
        let types = [
            BindingType::Buffer {
                ty: wgpu::BufferBindingType::Uniform,
                has_dynamic_offset: true,
                min_binding_size: None,
            },
            TEXTURE,
            BindingType::Sampler(wgpu::SamplerBindingType::Filtering),
        ];
        let group_layout = gpu.group_layout(wgpu::ShaderStages::FRAGMENT, types);
        let linear = wgpu::FilterMode::Linear;
        Self {
            layout: gpu.layout([&group_layout]),
            group_layout,
            sampler: gpu.device.create_sampler(&wgpu::SamplerDescriptor {
                mag_filter: linear,
                min_filter: linear,
                ..Default::default()
            }),
            inputs: gpu.buffer(INPUTS_STRIDE * (MAX_PASSES + 1), wgpu::BufferUsages::UNIFORM),
            fit: Shader::trusted(include_str!("fit.wgsl")),
            enlarge: Shader::trusted(include_str!("enlarge.wgsl")),
            pipelines: Vec::new(),
            stages: Vec::new(),
        }
    }

    /// A picture of `size` to draw on, other than the one that is being read.
    pub fn stage(&mut self, gpu: &Gpu, size: UVec2, read: Option<&Stage>) -> Stage {
        if let Some(stage) =
            self.stages.iter().find(|stage| stage.size == size && read.is_none_or(|read| read.view != stage.view))
        {
            return stage.clone();
        }
        let texture = gpu.texture(size, gpu.format, TextureUsages::RENDER_ATTACHMENT | TextureUsages::TEXTURE_BINDING);
        let view = texture.create_view(&Default::default());
        let inputs = wgpu::BufferBinding {
            buffer: &self.inputs,
            offset: 0,
            size: wgpu::BufferSize::new(size_of::<Inputs>() as u64),
        };
        let resources = [
            BindingResource::Buffer(inputs),
            BindingResource::TextureView(&view),
            BindingResource::Sampler(&self.sampler),
        ];
        let stage = Stage { group: gpu.bind_group(&self.group_layout, resources), view, size };
        // A frame needs two of each of two sizes. Any more are left over from a resize.
        self.stages.insert(0, stage.clone());
        self.stages.truncate(4);
        stage
    }

    fn pipeline(&mut self, gpu: &Gpu, shader: &Shader) -> wgpu::RenderPipeline {
        if let Some((_, pipeline)) = self.pipelines.iter().find(|(source, _)| Arc::ptr_eq(source, &shader.source)) {
            return pipeline.clone();
        }
        self.pipelines.retain(|(source, _)| Arc::strong_count(source) > 1);
        let pipeline = gpu.pipeline(&shader.source, &self.layout, "engine", &[], None);
        self.pipelines.push((shader.source.clone(), pipeline.clone()));
        pipeline
    }

    /// Runs all passes but the last on `canvas`. Effects stay at the canvas's size until one needs the window's.
    pub fn run(
        &mut self,
        gpu: &Gpu,
        encoder: &mut wgpu::CommandEncoder,
        frame: &Frame,
        assets: &Assets,
        canvas: Stage,
    ) -> LastPass {
        let is_whole = frame.viewport().size().as_uvec2() % canvas.size == UVec2::ZERO;
        let fit = if is_whole { &self.enlarge } else { &self.fit }.clone();
        let effects = frame
            .effects
            .iter()
            .filter_map(|pass| Some((assets.shaders.get(&pass.shader)?, pass.strength)))
            .take(MAX_PASSES);
        let needs_fit = !effects.clone().any(|(shader, _)| shader.is_fine);
        let mut passes = effects.chain(needs_fit.then_some((&fit, 1.0))).enumerate().peekable();
        let (mut source, mut size) = (canvas.clone(), canvas.size);
        loop {
            let (index, (shader, strength)) = passes.next().unwrap_or((0, (&fit, 1.0)));
            if shader.is_fine {
                size = frame.viewport().size().as_uvec2();
            }
            let inputs = Inputs {
                size: frame.screen.as_vec2(),
                resolution: size.as_vec2(),
                focus: frame.focus,
                camera: frame.scroll,
                time: frame.time % TIME_PERIOD,
                strength,
                source: source.size.as_vec2(),
            };
            gpu.queue.write_buffer(&self.inputs, (index * INPUTS_STRIDE) as u64, bytemuck::bytes_of(&inputs));
            let pass = LastPass { pipeline: self.pipeline(gpu, shader), source, index };
            if passes.peek().is_none() {
                return pass;
            }
            source = self.stage(gpu, size, Some(&pass.source));
            pass.draw(&mut begin_pass(encoder, &source.view, Color::BLACK), Rect::at(Vec2::ZERO, size.as_vec2()));
        }
    }
}
