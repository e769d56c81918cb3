//! Draws as many sprites as its argument says, off screen, and prints the mean frame in microseconds.
//!
//! It is set up as Bevy's own example of a headless renderer is. Multisampling and tone mapping are off, as for pixel art,
//! and the target has the same format as the others'.

#[path = "../../../benches/sprites/swarm.rs"]
mod swarm;

use bevy::asset::RenderAssetUsages;
use bevy::camera::RenderTarget;
use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, PollType, TextureDimension, TextureFormat};
use bevy::render::{RenderPlugin, renderer::RenderDevice};
use bevy::window::ExitCondition;
use std::time::Instant;
use swarm::{SCREEN, SIDE};

#[derive(Component)]
struct Mote(swarm::Mote);

fn fly(mut motes: Query<(&mut Mote, &mut Transform)>) {
    for (mut mote, mut transform) in &mut motes {
        mote.0.step();
        let [x, y] = mote.0.foot;
        transform.translation = Vec3::new(x - SCREEN[0] as f32 / 2.0, SCREEN[1] as f32 / 2.0 - y + 8.0, y * 0.1);
    }
}

fn main() -> Result {
    let count = std::env::args().nth(1).ok_or("name a number of sprites")?.parse()?;
    let mut app = App::new();
    let window = WindowPlugin { primary_window: None, exit_condition: ExitCondition::DontExit, ..default() };
    let render = RenderPlugin { synchronous_pipeline_compilation: true, ..default() };
    app.add_plugins(DefaultPlugins.set(window).set(render).set(ImagePlugin::default_nearest()))
        .add_systems(Update, fly);
    app.finish();
    app.cleanup();

    let (world, format) = (app.world_mut(), TextureFormat::Bgra8Unorm);
    let size = Extent3d { width: SIDE * SIDE, height: SIDE * SIDE, ..default() };
    let atlas =
        world.add_asset(Image::new(size, TextureDimension::D2, swarm::atlas(), format, RenderAssetUsages::all()));
    let layout = world.add_asset(TextureAtlasLayout::from_grid(UVec2::splat(SIDE), SIDE, SIDE, None, None));
    let target = world.add_asset(Image::new_target_texture(SCREEN[0], SCREEN[1], format, None));
    world.spawn((Camera2d, RenderTarget::from(target), Msaa::Off, Tonemapping::None, DebandDither::Disabled));
    world.spawn_batch(swarm::motes(count).into_iter().map(|mote| {
        let cell = TextureAtlas { layout: layout.clone(), index: (mote.cell[1] * SIDE + mote.cell[0]) as usize };
        (Sprite::from_atlas_image(atlas.clone(), cell), Mote(mote))
    }));

    let mut frame = |_| {
        app.update();
        app.world().resource::<RenderDevice>().wgpu_device().poll(PollType::wait_indefinitely()).map(drop)
    };
    (0..swarm::WARM_UP).try_for_each(&mut frame)?;
    let start = Instant::now();
    (0..swarm::frames(count)).try_for_each(frame)?;
    println!("{}", start.elapsed().as_micros() / swarm::frames(count) as u128);
    Ok(())
}
