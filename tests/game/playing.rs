use crate::{Run, Sandbox, link, object, original_level, source};
use action_rpg::engine::input::{Event, Key, PadButton};
use action_rpg::engine::script::Recorder;
use action_rpg::engine::{FixedClock, Rect, vec2};
use action_rpg::{Saves, Settings, Slot};
use serde_json::json;
use std::time::Duration;

#[path = "../../benches/crowd/workload.rs"]
mod workload;

fn journey(run: &mut Run, beside_her: &str) {
    run.run("expect player.x == 140.5; expect player.y == 179.75; walk 140 175.75; expect player.x == -8; expect player.y == -0.25");
    run.run(&format!("walk {beside_her}; press I; expect scenes contains dialog; read; expect scenes.length == 2"));
    run.run(
        "walk -8 -0.25; expect player.x == 140; expect player.y ~ 175.85; walk 140.5 179; expect player.health > 0",
    );
}

#[test]
fn the_hero_walks_into_the_house_talks_and_walks_out() {
    journey(&mut Run::new(Some(source()), tempfile::tempdir().unwrap().path().into()), "-8 -4");
}

#[test]
#[ignore = "needs ACTION_RPG_CORPUS"]
fn the_originals_level_plays_unchanged() {
    let saves = tempfile::tempdir().unwrap();
    journey(&mut Run::new(Some(&original_level()), saves.path().into()), "-7.5 -5");

    let mut run = Run::new(Some(&original_level()), saves.path().into());
    run.run("expect actors.1.x == 130.8125; expect actors.1.y == 186; walk 140 175.75");
    let soldier = |run: &Run| run.game().world.actors(run.level()).nth(1).unwrap().body.position;
    assert!(
        (0..3000).any(|_| (run.run("wait 1"), soldier(&run)).1.distance(vec2(135.0, 178.0)) < 0.6),
        "he never reaches his patrol"
    );
    run.run("walk -8 -2; walk -8 -0.25; walk 140 179; wait 800; expect player.health < 6");
}

#[test]
fn a_recording_replays_to_the_same_state() {
    let (folder, rng) = (tempfile::tempdir().unwrap(), &mut fastrand::Rng::with_seed(7));
    let start = |saves: &str| Run::new(Some(source()), folder.path().join(saves));
    let (mut played, preamble, path) = (start("played"), "goto beacon 40 55", folder.path().join("play.script"));
    let mut recorder = Recorder::create(&path, preamble).unwrap();
    played.run(preamble);
    while played.0.app.is_running() && played.0.app.cx.step < 6000 {
        let event = match rng.u8(0..40) {
            0..4 => Some(Event::key(
                rng.choice([Key::Left, Key::Right, Key::Up, Key::Down, Key::A, Key::I, Key::Num3]).unwrap(),
                rng.bool(),
            )),
            4 => Some(Event::Pad(PadButton::West, rng.bool())),
            5 => Some(Event::Stick(vec2(rng.f32() - 0.5, rng.f32() - 0.5))),
            _ => None,
        };
        event.iter().for_each(|event| (recorder.event(event), played.0.app.handle(event)).1);
        played.0.app.step();
        recorder.step();
    }
    recorder.finish("").unwrap();
    for saves in ["first", "second"] {
        let mut replayed = start(saves);
        replayed.run(&std::fs::read_to_string(&path).unwrap());
        assert_eq!(replayed.state(), played.state());
    }
}

#[test]
fn the_hero_holds_still_on_screen_at_any_frame_rate() {
    let sandbox = Sandbox::new();
    let level = sandbox.level("field", &[link()]);
    for (rate, scale) in [60.0, 75.0, 144.0].into_iter().flat_map(|rate| [(rate, 1.0), (rate, 5.0)]) {
        let (mut run, mut clock, mut last) = (sandbox.play(&level), FixedClock::default(), None);
        run.run("down Right+Down; wait 20");
        for _ in 0..300 {
            run.0.wait(clock.advance(Duration::from_secs_f64(1.0 / rate)));
            let view = run.game().view(clock.blend(), Rect::new(0.0, 0.0, 256.0 * scale, 224.0 * scale));
            let hero = run.game().stage(clock.blend()).position(run.game().world.player());
            assert!(view.to_pixels(view.snap(hero)).distance(view.viewport.center()) < 0.01);
            // He also covers the same ground in every frame, whether it held no step, one or two.
            let stride = last.replace(hero).map(|last| f64::from(hero.distance(last)) * rate);
            assert!(stride.is_none_or(|speed| (speed - 4.0).abs() < 0.02), "{stride:?} at {rate} Hz");
        }
    }
}

#[test]
fn losing_focus_releases_every_key() {
    let sandbox = Sandbox::new();
    sandbox
        .play(&sandbox.level("field", &[link()]))
        .run("down Right; stick 0 1; wait 25; blur; wait 200; expect player.x ~ 1; expect player.y ~ 0");
}

#[test]
fn game_keys_go_by_place_and_prompts_show_the_users_letter() {
    let sandbox = Sandbox::new();
    let mut run = sandbox.play(&sandbox.level("field", &[link()]));
    run.0.app.cx.input.set_labels(vec![(Key::A, "Q".into())]);
    run.run("press Q:A; expect player.pose == idle; press A:Q; expect player.pose == attack");
    assert_eq!(run.game().fill_in("Press %attack%", &run.0.app.cx), "Press *Q*");
}

#[test]
fn a_crowd_closes_in_keeps_apart_and_stays_out_of_walls() {
    let sandbox = Sandbox::new();
    let mut run = sandbox.play(&sandbox.write("levels/crowd.json", &workload::level(1000, 36.0)));
    let before = workload::measure(run.game());
    run.run("wait 500; expect player.health == 6");
    let after = workload::measure(run.game());
    assert!(
        after.in_walls == 0 && after.median_spacing > 0.6 && after.mean_distance < before.mean_distance * 0.6,
        "{before:?}, {after:?}"
    );
}

#[test]
fn a_save_loads_after_its_level_was_edited_with_the_same_chests_open() {
    let sandbox = Sandbox::new();
    let chest = |id: &str, x| object("Chest", [x, 1.0, 1.0, 1.0], json!({"id": id, "count": 5}));
    sandbox
        .play(&sandbox.level("vault", &[link(), chest("a", -0.5), chest("b", 4.5)]))
        .run("hold Down 9; press I; read; press Escape; press Down; press Down; press Return; press Return");
    let level = sandbox.level(
        "vault",
        &[chest("b", -0.5), object("Static", [-1.0, -1.0, 2.0, 1.2], json!({})), chest("a", 4.5), link()],
    );
    let mut run = sandbox.play(&level);
    run.run("title; press Return; press Return; expect items.coin == 5");
    assert!(run.game().world.physics.is_free(&run.game().world.player().body));
    run.run("walk 5 0.4; hold Down 9; press I; read; expect items.coin == 5; walk -1.1 1.5; hold Right 9; press I; read; expect items.coin == 10");
}

#[test]
fn a_damaged_save_is_reported_and_never_overwritten_silently() {
    let sandbox = Sandbox::new();
    let saves = Saves { folder: sandbox.saves(), is_trial: false };
    action_rpg::engine::assets::write_file(&saves.path(0), b"{\"format\": 1, \"prog").unwrap();
    assert!(
        matches!(saves.read(0), Slot::Damaged(error) if error.to_string().contains("slot1.json: the file is truncated"))
    );
    let mut run = sandbox.play(&sandbox.level("field", &[link()]));
    run.run("press Escape; press Down; press Down; press Return; press Up; press Return");
    assert!(matches!(saves.read(0), Slot::Damaged(_)), "one press only warns");
    run.run("press Return");
    assert!(matches!(saves.read(0), Slot::Saved(_)));
    assert_eq!(std::fs::read(saves.folder.join("slot1.damaged-1.json")).unwrap(), b"{\"format\": 1, \"prog");
}

#[test]
fn files_of_format_1_open_whole() {
    let saves = Saves { folder: source().join("tests/format-1"), is_trial: false };
    let stored = |path| std::fs::read_to_string(path).unwrap().parse::<serde_json::Value>().unwrap();
    let Slot::Saved(progress) = saves.read(0) else { panic!("{:?}", saves.read(0)) };
    assert_eq!(serde_json::to_value(progress).unwrap(), stored(saves.path(0))["progress"]);
    assert_eq!(serde_json::to_value(Settings::load(&saves).unwrap()).unwrap(), stored(Settings::path(&saves)));
}

#[test]
fn options_are_remembered() {
    let sandbox = Sandbox::new();
    let level = sandbox.level("field", &[link()]);
    sandbox.play(&level).run("title; press Down; press Return; press Left; press Down; press Down; press Return");
    let run = sandbox.play(&level);
    assert_eq!((run.0.app.cx.audio.mix.music, run.0.app.cx.window.fullscreen), (0.6, true));
}
