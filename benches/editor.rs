//! The editor on 100,000 objects and a 1024x1024 tile layer: `cargo bench --bench editor`.
//!
//! A frame is the panels, the commands, the world's following and the draw list, but not the graphics driver.

#[path = "support/large.rs"]
mod large;
#[path = "support/mod.rs"]
mod support;

use action_rpg::engine::app::App;
use action_rpg::engine::input::{Event, Key, MouseButton};
use action_rpg::engine::level::Edit;
use action_rpg::engine::{UVec2, Vec2, vec2};
use action_rpg::{Launch, Session};
use std::time::Duration;
use support::{Outcome, Times, timed};

/// Runs a frame for each of `events`.
fn frames(app: &mut App<Session>, events: impl IntoIterator<Item = Event>) -> Times {
    let frame = |event| {
        app.handle(&event);
        timed(|| (app.step(), app.run_panels(), app.draw(1.0, false))).1
    };
    Times(events.into_iter().map(frame).collect())
}

fn report(what: &str, times: Times) {
    println!("{what:<34} mean {:>8.2?}, worst {:>8.2?}", times.mean(), times.worst());
}

/// One command: its frames but the longest only release keys.
fn report_once(what: &str, times: Times) {
    println!("{what:<34} {:.1?}", times.worst());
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

/// Three seconds with no input, in real time, in which problems, maps and the backup are brought up to date.
fn pause(app: &mut App<Session>) -> Times {
    let frame = |_| {
        std::thread::sleep(Duration::from_millis(10));
        timed(|| (app.step(), app.run_panels().then(|| app.draw(1.0, false)))).1
    };
    Times((0..300).map(frame).collect())
}

/// From the command that moves one object until the world has followed.
fn single_edits(app: &mut App<Session>) -> Outcome<Times> {
    let keys: Vec<_> = app.game.levels.current.level().objects().map(|(key, _)| key).skip(1).step_by(1000).collect();
    let edit = |key| {
        let (edited, time) = timed(|| {
            let edited = app.game.levels.current.edit("Move", |level| {
                let moved = level.object(key).map(|object| object.with_shape(&object.shape().moved(Vec2::ONE)));
                Ok(vec![Edit::Object(key, moved.transpose()?)])
            });
            app.game.follow_document(&app.cx);
            edited
        });
        edited.map(|()| time)
    };
    Ok(Times(keys.into_iter().map(edit).collect::<Result<_, _>>()?))
}

pub(crate) fn main() -> Outcome {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("large.json");
    std::fs::write(&path, large::large_level(true))?;
    let (app, middle) = (&mut Launch::headless(Some(&path), folder.path().join("saves"))?, vec2(700.0, 400.0));
    app.cx.is_live = true;
    report_once("open", frames(app, [Event::Resized(UVec2::new(1440, 860), 1.0)].into_iter().chain(press(&[Key::E]))));
    report("pause", pause(app));
    report("one edit reaches the world", single_edits(app)?);
    frames(app, press(&[Key::B]));
    report("paint terrain", frames(app, drag(middle, middle + 200.0)));
    frames(app, press(&[Key::Escape]).into_iter().chain([Event::Pointer(middle)]));
    report("pause", pause(app));
    let zoom = |app: &App<Session>| app.view().map_or(0.0, |view| view.scale().x);
    for _ in 0..12 {
        let wheel = (0..60).map(|step| Event::Wheel(vec2(0.0, if step < 30 { 0.1 } else { -0.1 })));
        report(&format!("pan at {:.1} pixels a unit", zoom(app)), frames(app, wheel));
        frames(app, (0..4).flat_map(|_| press(&[Key::Minus])));
    }
    // This many units each way hold a little over 10,000 objects.
    let half = 165.0 * zoom(app);
    report("marquee", frames(app, drag(middle - half, middle + half)));
    let count = app.game.editor.selection().len();
    report_once(&format!("move {count} objects"), frames(app, press(&[Key::Right])));
    report_once("undo that", frames(app, press(&[Key::Ctrl, Key::Z])));
    report_once("delete them", frames(app, press(&[Key::Delete])));
    report_once("undo that", frames(app, press(&[Key::Ctrl, Key::Z])));
    let before = app.game.levels.current.revision();
    frames(app, [Event::key(Key::F, true)]);
    report_once("fill the layer", frames(app, drag(middle, middle)));
    (app.game.levels.current.revision() > before).then_some(()).ok_or("the fill did nothing")?;
    report_once("undo that", frames(app, press(&[Key::Ctrl, Key::Z])));
    report("pause", pause(app));
    Ok(())
}
