//! The editor on 100,000 objects and a 1024x1024 tile layer: `cargo bench --bench editor`.
//!
//! A frame is the panels, the commands, the world's following and the draw list, but not the graphics driver.

use action_rpg::engine::app::App;
use action_rpg::engine::input::{Event, Key, MouseButton};
use action_rpg::engine::level::Level;
use action_rpg::engine::{UVec2, Vec2, vec2};
use action_rpg::{Launch, Session};
use std::time::{Duration, Instant};

fn level() -> String {
    let rng = &mut fastrand::Rng::with_seed(1);
    let rows = vec![format!("\n        \"{}\"", ["0.0"; 16].join(" ")); 16].join(",");
    let chunks: Vec<_> =
        (0..64 * 64).map(|index| format!("\n      \"{},{}\": [{rows}\n      ]", index % 64, index / 64)).collect();
    let mut object = |index: u32| {
        let (category, x, y) = (
            if index == 0 { "Link" } else { ["Static", "Bush", "Oak"][index as usize % 3] },
            rng.u32(0..1024),
            rng.u32(0..1024),
        );
        let (x, y) = if index == 0 { (512, 512) } else { (x, y) };
        format!(
            "\n    {{\"id\": \"{index:x}\", \"category\": \"{category}\", \"rect\": {{\"x\": {x}, \"y\": {y}, \"width\": 1, \"height\": 1}}}}"
        )
    };
    let objects: Vec<_> = (0..100_000).map(&mut object).collect();
    let layer = format!(
        "{{\"name\": \"ground\", \"tilesets\": [\"tiles/valley\"], \"chunks\": {{{}\n    }}}}",
        chunks.join(",")
    );
    format!("{{\n  \"layers\": [\n    {layer}\n  ],\n  \"objects\": [{}\n  ]\n}}\n", objects.join(","))
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let start = Instant::now();
    (work(), start.elapsed())
}

/// Runs a frame for each of `events`, and prints the mean and the worst.
fn frames(app: &mut App<Session>, what: &str, events: impl IntoIterator<Item = Event>) {
    let frame = |event| {
        app.handle(&event);
        timed(|| (app.step(), app.run_panels(), app.draw(1.0, false))).1
    };
    let times: Vec<_> = events.into_iter().map(frame).collect();
    if !what.is_empty() {
        println!(
            "{what:<34} mean {:>7.2?}, worst {:>7.2?}",
            times.iter().sum::<Duration>() / times.len() as u32,
            times.iter().max().copied().unwrap_or_default()
        );
    }
}

fn press(keys: &[Key]) -> Vec<Event> {
    [true, false].into_iter().flat_map(|down| keys.iter().map(move |&key| Event::key(key, down))).collect()
}

fn drag(from: Vec2, to: Vec2) -> impl Iterator<Item = Event> {
    let path = (1..=30).map(move |step| Event::Pointer(from.lerp(to, step as f32 / 30.0)));
    [Event::Pointer(from), Event::Mouse(MouseButton::Left, true)]
        .into_iter()
        .chain(path)
        .chain([Event::Mouse(MouseButton::Left, false)])
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let (folder, text) = (tempfile::tempdir()?, level());
    let path = folder.path().join("large.json");
    std::fs::write(&path, &text)?;
    let (parsed, loading) = timed(|| Level::parse(text.clone()));
    let (_, saving) = timed(|| parsed.map(|level| (level.to_text(), std::mem::forget(level))));
    let (app, starting) = timed(|| Launch::headless(Some(&path), folder.path().join("saves")));
    println!("load {loading:.0?}, save {saving:.0?}, playable after {starting:.0?}");

    let (app, middle) = (&mut app?, vec2(700.0, 400.0));
    let rest = || std::iter::repeat_n(Event::Stick(Vec2::ZERO), 3);
    frames(app, "open", [Event::Resized(UVec2::new(1440, 860), 1.0)].into_iter().chain(press(&[Key::E])).chain(rest()));
    frames(
        app,
        "paint terrain",
        press(&[Key::B]).into_iter().chain(drag(middle, middle + 200.0)).chain(press(&[Key::Escape])),
    );
    for _ in 0..6 {
        let zoom = app.view().map_or(0.0, |view| view.scale().x);
        frames(
            app,
            &format!("pan at {zoom:.1} pixels a unit"),
            [Event::Pointer(middle)]
                .into_iter()
                .chain((0..60).map(|step| Event::Wheel(vec2(0.0, if step < 30 { 0.1 } else { -0.1 })))),
        );
        frames(app, "", (0..7).flat_map(|_| press(&[Key::Minus])));
    }
    frames(app, "marquee", drag(middle - 90.0, middle + 90.0));
    println!("{} selected", app.game.editor.selection().len());
    frames(app, "move them", press(&[Key::Right]));
    frames(app, "delete them", press(&[Key::Delete]));
    frames(app, "undo that", press(&[Key::Ctrl, Key::Z]));
    frames(app, "fill the layer", press(&[Key::F, Key::Shift]).into_iter().take(2).chain(drag(middle, middle)));
    let (_, settling) = timed(|| (0..200).for_each(|_| _ = (app.step(), app.run_panels())));
    println!("problems, maps and backup after a pause: {settling:.0?}");
    Ok(())
}
