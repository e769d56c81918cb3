//! Moving, y-sorted 16x16 sprites at 1920x1080: `cargo bench --bench sprites`.

#[path = "../support/mod.rs"]
mod support;
pub(crate) mod swarm;

use action_rpg::engine::app::{App, Context, Scene, Transition};
use action_rpg::engine::assets::{Assets, Files, Region, Sprite};
use action_rpg::engine::draw::{Depth, Frame};
use action_rpg::engine::render::Offscreen;
use action_rpg::engine::{UVec2, vec2};
use std::time::Duration;
use support::{Outcome, Times, timed};
use swarm::{Mote, SCREEN, SIDE};

pub(crate) const COUNTS: [usize; 4] = [1000, 10_000, 100_000, 1_000_000];

struct Swarm(Vec<Mote>, Region);

impl Scene<()> for Swarm {
    fn step(&mut self, _: &mut (), _: &mut Context) -> Transition<()> {
        self.0.iter_mut().for_each(Mote::step);
        Transition::Stay
    }

    fn draw(&self, _: &(), cx: &Context, frame: &mut Frame) {
        let mut painter = frame.ui(&cx.assets);
        for mote in &self.0 {
            let region = self.1.part(UVec2::from(mote.cell) * SIDE, UVec2::splat(SIDE));
            painter.set_depth(Depth::standing(0, mote.foot[1]));
            painter.sprite(Sprite { region, pivot: vec2(8.0, 16.0), mirrored: false }, mote.foot.into());
        }
    }
}

/// Prints how `count` sprites go, and returns the mean frame.
pub(crate) fn run(count: usize) -> Outcome<Duration> {
    let mut cx = Context::new(Assets::load(Files::Embedded(&[])));
    let pixels = image::RgbaImage::from_raw(SIDE * SIDE, SIDE * SIDE, swarm::atlas()).ok_or("a wrong size")?;
    let scene = Swarm(swarm::motes(count), cx.assets.atlas.add(pixels).region);
    (cx.window.size, cx.window.screen) = (SCREEN.into(), SCREEN.into());
    let (mut app, mut screen) = (App::new((), cx, vec![Box::new(scene)]), Offscreen::new()?);
    let (mut whole, mut own) = (Times::default(), Times::default());
    for frame in 0..swarm::WARM_UP + swarm::frames(count) {
        let (_, listing) = timed(|| (app.step(), app.draw(1.0, true)));
        let (counts, drawing) = timed(|| screen.draw(&mut app.frame, &app.cx.assets));
        let handing_over = counts?.preparation;
        if frame >= swarm::WARM_UP {
            whole.0.push(listing + drawing);
            own.0.push(listing + handing_over);
        }
    }
    println!("{count:>9} sprites: {:.2?} a frame, of which {:.2?} before the driver", whole.mean(), own.mean());
    Ok(whole.mean())
}

fn main() -> Outcome {
    COUNTS.into_iter().try_for_each(|count| run(count).map(drop))
}
