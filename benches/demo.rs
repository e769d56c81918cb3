//! The demo in a real window: `cargo bench --bench demo`. It needs a display, which may be Xvfb's.

#[path = "support/mod.rs"]
mod support;

use action_rpg::engine::app::{Context, Scene, Transition};
use action_rpg::engine::draw::Frame;
use action_rpg::engine::input::{Event, Key};
use action_rpg::engine::platform;
use action_rpg::engine::render::Offscreen;
use action_rpg::{Launch, Session};
use std::cell::{Cell, RefCell};
use std::time::{Duration, Instant};
use support::{Outcome, Times};

const FRAMES: usize = 600;
const EFFECTS: [&str; 10] =
    ["rain", "fog", "crt", "pixelate", "neon", "heat", "nightvision", "glitch", "bloom", "grayscale"];

/// Lies over the game, and notes the time from each frame to the next.
struct Stopwatch(Cell<Instant>, RefCell<Times>);

impl Scene<Session> for Stopwatch {
    /// The world only runs as usual under a scene of this name.
    fn name(&self) -> &'static str {
        "hud"
    }

    fn is_blocking(&self) -> bool {
        false
    }

    fn step(&mut self, _: &mut Session, cx: &mut Context) -> Transition<Session> {
        let times = self.1.get_mut();
        if times.0.len() < FRAMES {
            return Transition::Stay;
        }
        // The first frame is on screen by the time that the second begins.
        println!("first frame after {:.0?}", times.0.drain(..2).sum::<Duration>());
        println!(
            "{:.1} frames a second at {}, worst {:.1?}",
            times.mean().as_secs_f32().recip(),
            cx.window.size,
            times.worst()
        );
        Transition::Quit
    }

    fn draw(&self, _: &Session, _: &Context, _: &mut Frame) {
        self.1.borrow_mut().0.push(self.0.replace(Instant::now()).elapsed());
    }
}

/// The part of one core that `action_rpg edit` uses when left alone, as Linux tells it.
fn idle_editor(home: &std::path::Path) -> Outcome<f32> {
    const SECONDS: u64 = 10;
    let mut editor = support::command()?.arg("edit").env("XDG_DATA_HOME", home).spawn()?;
    let ticks_after_a_while = || -> Outcome<f32> {
        std::thread::sleep(Duration::from_secs(SECONDS));
        let stat = std::fs::read_to_string(format!("/proc/{}/stat", editor.id()))?;
        Ok(stat.split(' ').skip(13).take(2).map(str::parse::<f32>).sum::<Result<_, _>>()?)
    };
    let (before, after) = (ticks_after_a_while(), ticks_after_a_while());
    editor.kill()?;
    editor.wait()?;
    Ok((after? - before?) / SECONDS as f32)
}

pub(crate) fn main() -> Outcome {
    support::act_as_command();
    let (folder, start) = (tempfile::tempdir()?, Instant::now());
    let mut app = Launch::headless(None, folder.path().into())?;
    app.change(Transition::push(Stopwatch(start.into(), RefCell::default())));
    app.handle(&Event::key(Key::Down, true));
    platform::run(&mut app, None)?;
    println!("an idle editor uses {:.1}% of a core", idle_editor(folder.path())?);

    let (mut app, mut screen) = (Launch::headless(None, folder.path().into())?, Offscreen::new()?);
    let mut crt_last = EFFECTS;
    crt_last.sort_by_key(|name| *name == "crt");
    for effects in [&[][..]].into_iter().chain(EFFECTS.chunks(1)).chain([&EFFECTS[..], &crt_last]) {
        app.cx.effects = effects.iter().map(|&name| name.into()).collect();
        let times = Times::of(30, || (app.step(), app.draw(1.0, false), screen.draw(&mut app.frame, &app.cx.assets)));
        println!("{:>8.2?} a frame, off screen, with {effects:?}", times.median());
    }
    Ok(())
}
