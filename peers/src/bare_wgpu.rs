//! The sprites with no engine: a counting sort, and one instanced draw.

use crate::sprites::swarm::{self, Mote, SCREEN, SIDE};
use crate::support::{Outcome, Times};
use std::time::{Duration, Instant};
use wgpu::util::DeviceExt;

const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Bgra8Unorm;

#[repr(C)]
#[derive(Clone, Copy, Default, bytemuck::Pod, bytemuck::Zeroable)]
struct Instance([f32; 2], [u32; 2]);

fn texture([width, height]: [u32; 2], usage: wgpu::TextureUsages) -> wgpu::TextureDescriptor<'static> {
    wgpu::TextureDescriptor {
        label: None,
        size: wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
        mip_level_count: 1,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format: FORMAT,
        usage,
        view_formats: &[],
    }
}

fn pipeline(device: &wgpu::Device) -> wgpu::RenderPipeline {
    let module = &device.create_shader_module(wgpu::include_wgsl!("bare.wgsl"));
    let buffers = &[Some(wgpu::VertexBufferLayout {
        array_stride: size_of::<Instance>() as u64,
        step_mode: wgpu::VertexStepMode::Instance,
        attributes: &wgpu::vertex_attr_array![0 => Float32x2, 1 => Uint32x2],
    })];
    let blend = Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING);
    let targets = &[Some(wgpu::ColorTargetState { blend, ..FORMAT.into() })];
    device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
        label: None,
        layout: None,
        vertex: wgpu::VertexState { module, entry_point: None, compilation_options: Default::default(), buffers },
        fragment: Some(wgpu::FragmentState {
            module,
            entry_point: None,
            compilation_options: Default::default(),
            targets,
        }),
        primitive: wgpu::PrimitiveState { topology: wgpu::PrimitiveTopology::TriangleStrip, ..Default::default() },
        depth_stencil: None,
        multisample: Default::default(),
        multiview_mask: None,
        cache: None,
    })
}

fn sort(motes: &[Mote], sorted: &mut [Instance]) {
    let row = |mote: &Mote| (mote.foot[1] as usize).min(SCREEN[1] as usize);
    let mut starts = [0; SCREEN[1] as usize + 2];
    motes.iter().for_each(|mote| starts[row(mote) + 1] += 1);
    (1..starts.len()).for_each(|row| starts[row] += starts[row - 1]);
    for mote in motes {
        sorted[starts[row(mote)]] = Instance(mote.foot, mote.cell);
        starts[row(mote)] += 1;
    }
}

/// The mean frame, and the part of it before the driver.
pub fn run(count: usize) -> Outcome<[Duration; 2]> {
    let instance = wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle_from_env());
    let adapter = pollster::block_on(instance.request_adapter(&Default::default()))?;
    let (device, queue) = pollster::block_on(adapter.request_device(&Default::default()))?;
    let target = device.create_texture(&texture(SCREEN, wgpu::TextureUsages::RENDER_ATTACHMENT));
    let atlas = texture([SIDE * SIDE; 2], wgpu::TextureUsages::TEXTURE_BINDING);
    let atlas = device.create_texture_with_data(&queue, &atlas, Default::default(), &swarm::atlas());
    let ([target, atlas], pipeline) =
        ([target, atlas].map(|texture| texture.create_view(&Default::default())), pipeline(&device));
    let group = device.create_bind_group(&wgpu::BindGroupDescriptor {
        label: None,
        layout: &pipeline.get_bind_group_layout(0),
        entries: &[wgpu::BindGroupEntry { binding: 0, resource: wgpu::BindingResource::TextureView(&atlas) }],
    });
    let (mut motes, mut sorted) = (swarm::motes(count), vec![Instance::default(); count]);
    let buffer = device.create_buffer_init(&wgpu::util::BufferInitDescriptor {
        label: None,
        contents: bytemuck::cast_slice(&sorted),
        usage: wgpu::BufferUsages::VERTEX | wgpu::BufferUsages::COPY_DST,
    });
    let mut own = Times::default();
    let mut frame = || {
        let began = Instant::now();
        motes.iter_mut().for_each(Mote::step);
        sort(&motes, &mut sorted);
        queue.write_buffer(&buffer, 0, bytemuck::cast_slice(&sorted));
        let mut encoder = device.create_command_encoder(&Default::default());
        let ops = Default::default();
        let color_attachments =
            &[Some(wgpu::RenderPassColorAttachment { view: &target, depth_slice: None, resolve_target: None, ops })];
        let mut pass =
            encoder.begin_render_pass(&wgpu::RenderPassDescriptor { color_attachments, ..Default::default() });
        pass.set_pipeline(&pipeline);
        pass.set_bind_group(0, &group, &[]);
        pass.set_vertex_buffer(0, buffer.slice(..));
        pass.draw(0..4, 0..count as u32);
        drop(pass);
        own.0.push(began.elapsed());
        queue.submit([encoder.finish()]);
        device.poll(wgpu::PollType::wait_indefinitely())
    };
    Times::of(swarm::WARM_UP, &mut frame);
    let whole = Times::of(swarm::frames(count), frame);
    Ok([whole.mean(), Times(own.0.split_off(swarm::WARM_UP)).mean()])
}
