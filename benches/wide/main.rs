//! Awkward input through the game, the editor and the command line: `cargo bench --bench wide [-- NAME]`.
//!
//! Each line has a time, the time for ten times the input, and their ratio, which should not be much over 10.

mod levels;
#[path = "../support/mod.rs"]
mod support;

use action_rpg::Launch;
use action_rpg::engine::assets::{encode_png, write_file};
use action_rpg::engine::input::{Event, Key};
use action_rpg::engine::render::Offscreen;
use action_rpg::engine::{Rect, Vec2, vec2};
use std::path::Path;
use std::time::Duration;
use support::{Outcome, Times, object, timed};

type Figures = Vec<(&'static str, Duration)>;

/// Times the `action_rpg` command in `folder`.
fn command(folder: &Path, arguments: &[&str]) -> Outcome<Duration> {
    let mut command = support::command()?;
    let (output, time) = timed(|| command.current_dir(folder).args(arguments).output());
    let output = output?;
    output.status.success().then_some(time).ok_or_else(|| String::from_utf8_lossy(&output.stderr).into())
}

/// Plays, edits and checks the level at `path`.
fn use_level(folder: &Path, path: &str) -> Outcome<Figures> {
    let file = folder.join(path);
    let (app, start) = timed(|| Launch::headless(Some(&file), folder.join("saves")));
    let mut app = app?;
    app.handle(&Event::key(Key::Down, true));
    let steps = Times::of(200, || app.step());
    let draw = Times::of(9, || app.draw(1.0, false)).median();
    write_file(&file, (std::fs::read_to_string(&file)? + "\n").as_bytes())?;
    let file = file.canonicalize()?;
    let (_, reload) = timed(|| app.files_changed(&[file]));
    app.handle(&Event::key(Key::E, true));
    let mut frame = || {
        app.handle(&Event::Pointer(vec2(500.0, 400.0)));
        (app.step(), app.run_panels(), app.draw(1.0, false))
    };
    Ok(vec![
        ("start", start),
        ("step", steps.mean()),
        ("worst step", steps.worst()),
        ("draw list", draw),
        ("reload", reload),
        ("editor frame", Times::of(9, &mut frame).median()),
        ("check", command(folder, &["check", path])?),
    ])
}

/// A project whose objects, all in view, each have a picture of their own.
fn textures(folder: &Path, count: u32) -> Outcome<Figures> {
    command(folder, &["new", "game"])?;
    let mut objects = Vec::new();
    for index in 0..count {
        let picture = image::RgbaImage::from_fn(128, 128, |x, y| {
            [x as u8, y as u8, index as u8, u8::from(x < 9 && y < 9) * 255].into()
        });
        std::fs::write(folder.join(format!("game/sprites/t{index}.png")), encode_png(&picture)?)?;
        let at = levels::place(index * 7919 % count, count) / count.isqrt() as f32 * 4.0 - 6.0;
        objects.push(object("Decor", Rect::at(at, Vec2::ONE), &format!(r#", "sprite": "t{index}""#)));
    }
    std::fs::write(folder.join("game/levels/wide.json"), levels::text(objects))?;
    let mut app = Launch::headless(Some(&folder.join("game/levels/wide.json")), folder.join("saves"))?;
    let mut screen = Offscreen::new()?;
    let frame = Times::of(5, || (app.draw(1.0, false), screen.draw(&mut app.frame, &app.cx.assets))).median();
    let more = [("frame", frame), ("export", command(folder, &["export", "game", "out"])?)];
    Ok(use_level(folder, "game/levels/wide.json")?.into_iter().chain(more).collect())
}

/// A Tiled map with `count` tiles and a tenth as many objects.
fn tiled_map(folder: &Path, count: u32) -> Outcome<Figures> {
    let (side, rng) = (count.isqrt(), &mut fastrand::Rng::with_seed(2));
    let picture = image::RgbaImage::from_fn(64, 64, |x, y| [x as u8 * 4, y as u8 * 4, 90, 255].into());
    std::fs::write(folder.join("ground.png"), encode_png(&picture)?)?;
    let tiles = (0..side * side).map(|_| rng.u8(1..=16).to_string()).collect::<Vec<_>>().join(",");
    let mut placed = |id| {
        let [x, y] = [(); 2].map(|()| rng.u32(0..side * 16));
        format!(r#"<object id="{id}" type="Bush" x="{x}" y="{y}" width="16" height="16"/>"#)
    };
    let objects: String = (1..count / 10).map(&mut placed).collect();
    let map = format!(
        r#"<map version="1.10" orientation="orthogonal" width="{side}" height="{side}" tilewidth="16" tileheight="16">
        <tileset firstgid="1" name="ground" tilewidth="16" tileheight="16" tilecount="16" columns="4">
        <image source="ground.png" width="64" height="64"/></tileset>
        <layer id="1" name="ground" width="{side}" height="{side}"><data encoding="csv">{tiles}</data></layer>
        <objectgroup id="2" name="things">{objects}</objectgroup></map>"#
    );
    std::fs::write(folder.join("map.tmx"), map)?;
    let import = || command(folder, &["import", "map.tmx", "game"]);
    let own = [
        ("import", import()?),
        ("import again", import()?),
        ("render", command(folder, &["render", "game/levels/map.json", "map.png"])?),
    ];
    Ok(own.into_iter().chain(use_level(folder, "game/levels/map.json")?).collect())
}

/// A project with `count` nodes of dialogue, and a script of as many lines.
fn story(folder: &Path, count: u32) -> Outcome<Figures> {
    command(folder, &["new", "game"])?;
    let node = |index| format!("title: N{index}\n---\nSomeone: Line {index}.\n<<set $seen{index} to true>>\n===\n");
    std::fs::write(folder.join("game/assets/dialogue/wide.yarn"), (0..count).map(node).collect::<String>())?;
    std::fs::write(folder.join("run.script"), "hold Left 5\nexpect player.health > 0\n".repeat(count as usize * 10))?;
    Ok(vec![
        ("check", command(folder, &["check", "game"])?),
        ("replay", command(folder, &["replay", "run.script", "--level", "game"])?),
    ])
}

/// A project with `count` levels of 100 portals, each to its twin in the next level.
fn many_levels(folder: &Path, count: u32) -> Outcome<Figures> {
    command(folder, &["new", "game"])?;
    for level in 0..count {
        let portal = |index| {
            let more = format!(r#", "name": "p{index}", "level": "l{}""#, (level + 1) % count);
            object("Portal", Rect::at(levels::place(index, 100), Vec2::ONE), &more)
        };
        std::fs::write(
            folder.join(format!("game/levels/l{level}.json")),
            levels::text((0..100).map(portal).collect()),
        )?;
    }
    Ok(vec![("check", command(folder, &["check", "game"])?)])
}

fn compare(name: &str, size: u32, run: impl Fn(&Path, u32) -> Outcome<Figures>) -> Outcome {
    if std::env::args().skip(1).any(|word| word != "wide" && !word.starts_with('-') && !name.contains(&word)) {
        return Ok(());
    }
    println!("{name}: {size} and {}", size * 10);
    let [small, large] = [size, size * 10].map(|size| run(tempfile::tempdir()?.path(), size));
    for ((what, small), (_, large)) in small?.into_iter().zip(large?) {
        println!("  {what:<13} {small:>9.1?} {large:>9.1?} {:>6.1}x", large.div_duration_f32(small));
    }
    Ok(())
}

pub(crate) fn main() -> Outcome {
    support::act_as_command();
    for (name, size, objects) in levels::LEVELS {
        compare(name, size, |folder, size| {
            std::fs::write(folder.join("wide.json"), levels::text(objects(size)))?;
            use_level(folder, "wide.json")
        })?;
    }
    compare("textures", 200, textures)?;
    compare("tiled map", 25_000, tiled_map)?;
    compare("levels", 100, many_levels)?;
    compare("dialogue", 200, story)
}
