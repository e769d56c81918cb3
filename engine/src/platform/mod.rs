//! Runs an app in an SDL window. No SDL type leaves this module.

mod desktop;
mod events;

use crate::app::{App, Game};
use crate::assets::{Files, Watcher};
use crate::render::WindowRenderer;
use crate::script::Recorder;
use crate::{FixedClock, Result};
use desktop::Desktop;
use std::path::PathBuf;
use std::time::{Duration, Instant};

/// The most frames a second with vsync off.
const MAX_FRAME_RATE: f32 = 500.0;

/// Runs `app` in a window until it quits, with sound and hot reload. `recorder` is told all that happens.
pub fn run<G: Game>(app: &mut App<G>, mut recorder: Option<&mut Recorder>) -> Result<()> {
    let mut desktop = Desktop::open(&app.cx.window)?;
    let mut renderer = WindowRenderer::new(desktop.window.clone())?;
    let is_software = renderer.is_software();
    let (mut clock, mut watch, mut events, mut last) =
        (FixedClock::default(), Watch::default(), Vec::new(), Instant::now());
    app.cx.audio.connect();
    app.cx.is_live = true;
    while app.is_running() && !desktop.is_terminated {
        let began = Instant::now();
        let elapsed = began - std::mem::replace(&mut last, began);
        desktop.poll(&mut app.cx, &mut events);
        for event in events.drain(..) {
            recorder.iter_mut().for_each(|recorder| recorder.event(&event));
            app.handle(&event);
        }
        watch.follow(app);
        let mut panels_ran = false;
        for _ in 0..clock.advance(elapsed) {
            let step_began = Instant::now();
            app.step();
            average(&mut app.cx.timings.step, step_began.elapsed());
            // A script runs the panels once a step, so a recording must too.
            if let Some(recorder) = &mut recorder {
                recorder.step();
                panels_ran |= app.run_panels();
            }
        }
        panels_ran |= recorder.is_none() && app.run_panels();
        if let Some(warning) = app.cx.audio.update(&app.cx.assets, elapsed) {
            eprintln!("warning: {warning}");
        }
        let shows_panels = app.shows_panels();
        desktop.apply(&app.cx.window, &mut app.gui, shows_panels);

        let mut was_shown = false;
        if !desktop.window.is_minimized() && (panels_ran || !shows_panels || desktop.is_damaged) {
            app.draw(clock.blend(), !is_software);
            let counts = renderer.present(&mut app.frame, &app.cx.assets, app.cx.window.vsync);
            (was_shown, desktop.is_damaged) = (counts.is_some(), counts.is_none());
            app.cx.timings.counts = counts.unwrap_or_default();
        }
        average(&mut app.cx.timings.frame, elapsed);
        let rate = match (was_shown, app.cx.window.vsync) {
            (true, false) => MAX_FRAME_RATE,
            // Where vsync works it does the waiting, and this bound is never met.
            (true, true) if !is_software => desktop.refresh_rate() * 1.25,
            _ => 61.0,
        };
        std::thread::sleep(Duration::from_secs_f32(1.0 / rate).saturating_sub(began.elapsed()));
    }
    app.game.exiting(&mut app.cx);
    Ok(())
}

fn average(mean: &mut Duration, sample: Duration) {
    *mean = (*mean * 15 + sample) / 16;
}

/// Watches the project and the game's other folders, whichever they are now.
#[derive(Default)]
struct Watch {
    watcher: Option<Watcher>,
    folders: Vec<PathBuf>,
}

impl Watch {
    fn follow<G: Game>(&mut self, app: &mut App<G>) {
        let root = app.cx.assets.files.root();
        let mut folders = app.game.watched_folders();
        folders.extend(root.map(PathBuf::from));
        if folders != self.folders {
            let trees = root.iter().flat_map(|root| Files::FOLDERS.map(|folder| root.join(folder))).collect();
            let watcher = Watcher::new(trees, &folders.iter().map(PathBuf::as_path).collect::<Vec<_>>());
            self.watcher = watcher.inspect_err(|error| eprintln!("warning: {error}")).ok();
            self.folders = folders;
        }
        if let Some(files) = self.watcher.as_mut().map(Watcher::changed).filter(|files| !files.is_empty()) {
            app.files_changed(&files);
        }
    }
}
