//! The editor in the game, under scripts.

use crate::{Run, Sandbox, link, object, original_level};
use action_rpg::engine::input::MouseButton;
use action_rpg::engine::level::Shape;
use action_rpg::engine::{Rect, ivec2, vec2};
use serde_json::{Value, json};

pub fn block() -> Value {
    object("Static", [2.3, 2.0, 2.0, 2.0], json!({"name": "block"}))
}

/// The editor, open on a Link and `objects`.
pub fn editing(sandbox: &Sandbox, objects: &[Value]) -> Run {
    let mut run = sandbox.play(&sandbox.level("edited", &[&[link()], objects].concat()));
    run.run("resize 1440 860; press E; wait 3; expect scenes.2 == editor");
    run
}

fn shape_of(run: &Run, category: &str) -> Shape {
    run.level().objects().find(|(_, object)| object.category() == category).unwrap().1.shape().clone()
}

/// Every wall and sensor, and every actor's place, in an order that does not depend on how they came to be.
fn world_of(run: &Run) -> (Vec<String>, Value) {
    let colliders = run.game().world.physics.near(Rect::around(vec2(0.0, 0.0), vec2(1e5, 1e5)));
    let mut walls: Vec<_> = colliders
        .map(|(collider, _)| format!("{:?} {} {:?}", collider.shape, collider.floor, collider.height))
        .collect();
    walls.sort();
    (walls, run.state()["actors"].clone())
}

#[test]
fn a_drag_snaps_the_distance_and_is_in_the_running_world_at_once() {
    let sandbox = Sandbox::new();
    let mut run = sandbox.play(&sandbox.level(
        "edited",
        &[
            link(),
            block(),
            object("Soldier", [-9.0, 0.0, 1.625, 2.0], json!({"sight": 0, "patrolRect": block()["rect"]})),
        ],
    ));
    run.run("resize 1440 860; hold Left 25; wait 60; press E");
    let before = run.state();
    run.run("drag 3 3 3.2 0.1; press E");
    assert_eq!(shape_of(&run, "Static"), Shape::Rect { min: vec2(2.3, -1.0), size: vec2(2.0, 2.0) });
    assert_eq!(run.state()["player"]["x"], before["player"]["x"]);
    assert!(
        (run.state()["actors"][0]["x"].as_f64().unwrap() - before["actors"][0]["x"].as_f64().unwrap()).abs() < 0.1,
        "the soldier was spawned anew"
    );
    run.run("hold Right 150; expect player.x ~ 1.9; expect unsaved == true");
}

#[test]
#[ignore = "needs ACTION_RPG_CORPUS"]
fn other_peoples_levels_open_in_the_editor_and_come_back_to_the_same_bytes() {
    for path in original_level()
        .parent()
        .unwrap()
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension().is_some())
    {
        let (folder, text) = (tempfile::tempdir().unwrap(), std::fs::read_to_string(&path).unwrap());
        let copy = folder.path().join("copy.json");
        std::fs::write(&copy, &text).unwrap();
        let mut run = crate::editing_files::edit(&copy, folder.path().join("saves"));
        run.run("wait 3; press Ctrl+A; press Right; press Ctrl+S");
        assert_ne!(std::fs::read_to_string(&copy).unwrap(), text);
        run.run("press Ctrl+Z; press Ctrl+S");
        assert_eq!(std::fs::read_to_string(&copy).unwrap(), text);
    }
}

#[test]
fn the_originals_controls_draw_rects_and_lines() {
    let sandbox = Sandbox::new();
    let mut run = editing(&sandbox, &[]);
    run.run("press R; click 2.2 1.9; click 5.1 4.2; press Space; press L; click -5 -5; click -2 -5; click 3 3; rightclick 0 4; click -2 -2; press Escape");
    assert_eq!(shape_of(&run, "Static"), Rect::new(2.0, 2.0, 3.0, 2.0).into());
    assert_eq!(shape_of(&run, "Cliff").points(), [vec2(-5.0, -5.0), vec2(-2.0, -5.0), vec2(-2.0, -2.0)]);
    run.run("drag -3.5 -5 -4 -7; rightclick -5 -5; widget Delete point");
    assert_eq!(shape_of(&run, "Cliff").points(), [vec2(-4.0, -7.0), vec2(-2.0, -5.0), vec2(-2.0, -2.0)]);
    run.run("click 3 3; drag 5 3.4 7 3.4; press F2; wait 3; type wall; press Return");
    assert_eq!(shape_of(&run, "Static"), Rect::new(2.0, 2.0, 5.0, 2.0).into());
    assert!(run.text().contains("\"wall\""));
    run.run("rightclick 4 3; widget Delete; press Q; expect scenes.length == 2; expect unsaved == false");
    assert_eq!(run.level().object_count(), 2);
}

#[test]
fn undo_takes_back_one_gesture_and_survives_play_testing() {
    let sandbox = Sandbox::new();
    let mut run = editing(&sandbox, &[block()]);
    let original = run.text();
    run.run("click 3 3; widget low");
    let with_property = run.text();
    run.run("press E; hold Left 30; press E; press B; drag -5 -5 -2 -3");
    assert!(run.text().contains("chunks"));
    run.run("press Ctrl+Z");
    assert!(run.text() == with_property && with_property.contains("\"low\":true"));
    // On AZERTY the Z is where W is.
    run.run("press Ctrl+W:Z; expect unsaved == false");
    assert_eq!(run.text(), original);
}

#[test]
fn turning_full_circle_and_saving_over_and_over_leaves_no_drift() {
    let sandbox = Sandbox::new();
    let turned =
        json!({"category": "Cliff", "rotRect": {"cx": 3.1, "cy": -3.3, "width": 2.7, "height": 1.1, "angle": 7.3}});
    let line = json!({"category": "Bush", "multiline": [{"x": -4.123_456_7, "y": 1.987_654_3}, {"x": -8, "y": 5}]});
    let mut run = editing(&sandbox, &[turned, line]);
    let before = shape_of(&run, "Cliff");
    run.run("click 3.1 -3.3; down Shift");
    (0..24).for_each(|_| run.run("wheel 1; wait 1; down Ctrl; wheel 5; wait 1; up Ctrl"));
    run.run("up Shift; press L; click -4.1 2; click -1 5; press Return");
    assert_eq!(run.game().levels.current.history().done(), 49);
    let text =
        (0..100).fold(run.text(), |text, _| action_rpg::engine::level::Level::parse(text).unwrap().to_text().unwrap());
    let run = sandbox.play(&sandbox.write("levels/edited.json", &text));
    assert_eq!(
        (shape_of(&run, "Cliff"), shape_of(&run, "Static").points()[0]),
        (before, shape_of(&run, "Bush").points()[0])
    );
}

#[test]
fn terrain_chooses_its_edges_and_solid_tiles_become_merged_walls() {
    let sandbox = Sandbox::new();
    let mut run = editing(&sandbox, &[]);
    run.run("widget Tiles; widget cliff; press U; drag 3.5 -2.5 6.5 2.5; widget grass; press F; click 0 0");
    let (level, tileset) = (run.level(), run.0.app.cx.assets.tilesets.get("tiles/valley").unwrap());
    assert_eq!(level.layers()[0].settings.name, "ground");
    let corners =
        |x, y| tileset.get(level.tiles(level.layers()[1].key).get(ivec2(x, y))).map(|data| String::from(data.corners));
    assert_eq!(
        [corners(2, -4), corners(4, -4), corners(4, 0), corners(7, 0), corners(8, 0)].map(Option::unwrap_or_default),
        ["0001", "0011", "1111", "1010", ""]
    );
    assert!((1..=12).contains(&run.game().world.physics.count()));
    run.run("press E; hold Right 200; expect player.x < 3; press E; widget cliff; press U; down Shift; drag 2.5 -3.5 7.5 3.5; up Shift");
    assert_eq!(run.game().world.physics.count(), 0);
}

#[test]
fn the_pointer_hits_what_is_drawn_at_any_density() {
    let sandbox = Sandbox::new();
    for density in [1.0, 1.5, 2.0] {
        let mut run = editing(&sandbox, &[]);
        run.run(&format!(
            "resize {} {} {density}; wait 3; widget Rectangle; move 0 0",
            1280.0 * density,
            720.0 * density
        ));
        let view = run.0.app.view().unwrap();
        assert!((view.scale().x - 32.0 * density).abs() < 0.1);
        let pixel = view.viewport.max - 12.0 * density;
        run.0.drag(MouseButton::Left, &[pixel]);
        let painted = run.level().picture_bounds().unwrap();
        assert_eq!(painted.center().floor(), view.to_scene(pixel).floor(), "at density {density}");
    }
}

#[test]
fn a_drag_and_held_keys_end_when_focus_goes() {
    let sandbox = Sandbox::new();
    let mut run = editing(&sandbox, &[block()]);
    run.run("move 3 3; down MouseLeft; wait 1; move 5 3; blur; wait 2; move 9 3; wait 2");
    assert_eq!(shape_of(&run, "Static").upright().min, vec2(4.3, 2.0));
    // The letters of a name are no commands, and a key that was down before is not down after.
    run.run(
        "down Up; wait 2; widget name; press V; press E; press 1; expect muted == false; expect effects.length == 0",
    );
    run.run("press Return; press E; wait 50; expect scenes.length == 2; expect player.y == 0");
}

#[test]
fn the_file_shortcuts_work_while_a_field_has_the_focus() {
    let sandbox = Sandbox::new();
    let mut run = editing(&sandbox, &[]);
    run.run("click 0 0; widget name; type gate; press Ctrl+S; press Ctrl+N; wait 9; type wood; press Return; wait 9");
    run.run("expect level == wood");
}

#[test]
fn play_from_the_cursor_single_steps_and_the_games_numbers() {
    let sandbox = Sandbox::new();
    let mut run = editing(&sandbox, &[]);
    run.run("widget Game; widget bomb; press Ctrl+A; type 7; press Return; widget New flag; type lit; widget Set; expect items.bomb == 7; expect flags.lit == 1");
    let time = run.game().world.time;
    run.run("widget Single step; widget Pause; move 5 4; press F5; wait 20; expect scenes.length == 2; expect player.x ~ 5; expect player.y ~ 4");
    assert_eq!(run.game().world.time, time + 1);
}

fn random_edit(rng: &mut fastrand::Rng) -> String {
    let [a, b] = [(); 2].map(|()| format!("{} {}", rng.i32(-28..28) as f32 / 4.0, rng.i32(-20..20) as f32 / 4.0));
    let select = format!("press Escape; press Escape; drag {a} {b}");
    match rng.u8(0..16) {
        0 => format!("press R; press Space; drag {a} {b}"),
        1 => format!("press P; press Shift+Space; click {a}"),
        2 => format!("press L; click {a}; click {b}; press Escape"),
        3 => format!("widget Tiles; widget cliff; press B; drag {a} {b}"),
        4 => format!("press X; drag {a} {b}"),
        5 => format!("widget Tiles; widget sand; press U; drag {a} {b}"),
        6 => format!("{select}; press Ctrl+D"),
        7 => format!("{select}; press Ctrl+X; move {b}; press Ctrl+V"),
        8 => format!("{select}; press Delete"),
        9 => format!("{select}; down Shift; wheel 2; wait 1; up Shift; press E; press E"),
        10 => format!("{select}; press Left"),
        11 => "press Ctrl+Z; press Ctrl+Z; press Ctrl+Y".into(),
        12 => "widget Add; widget Down".into(),
        13 => "widget Remove".into(),
        _ => format!("press Escape; click {a}; drag {a} {b}"),
    }
}

#[test]
fn any_run_of_edits_undoes_and_redoes_exactly_and_the_world_equals_a_fresh_load() {
    let sandbox = Sandbox::new();
    for seed in 0..4 {
        let (mut run, rng) = (
            editing(&sandbox, &[block(), object("NPC", [-4.0, 2.0, 1.0, 1.3], json!({}))]),
            &mut fastrand::Rng::with_seed(seed),
        );
        let done = |run: &Run| run.game().levels.current.history().done();
        let mut texts = vec![run.text()];
        for _ in 0..50 {
            for line in random_edit(rng).split("; ") {
                let (state, is_undoing) =
                    (run.game().levels.current.history().state(), line.ends_with("+Z") || line.ends_with("+Y"));
                run.run(line);
                if !is_undoing && run.game().levels.current.history().state() != state {
                    texts.truncate(done(&run));
                    texts.push(run.text());
                }
                assert_eq!(run.text(), texts[done(&run)], "seed {seed}: {line}");
            }
        }
        let assert_fresh = |run: &Run| {
            let fresh = crate::editing_files::edit(
                &sandbox.write("levels/fresh.json", &run.text()),
                sandbox.saves().join("fresh"),
            );
            // Walkers are left out: those who have been pushed out of a wall stay where that put them.
            let people = |actors: Value| {
                actors
                    .as_array()
                    .unwrap()
                    .iter()
                    .map(|actor| if actor["kind"] == "NPC" { actor.clone() } else { actor["kind"].clone() })
                    .collect::<Vec<_>>()
            };
            let (live, fresh) = (world_of(run), world_of(&fresh));
            assert_eq!((live.0, people(live.1)), (fresh.0, people(fresh.1)), "seed {seed}");
        };
        assert!(done(&run) > 20);
        for (key, end) in [("Ctrl+Z", 0), ("Ctrl+Shift+Z", texts.len() - 1)] {
            assert_fresh(&run);
            while done(&run) != end {
                run.run(&format!("press {key}"));
                assert_eq!(run.text(), texts[done(&run)], "seed {seed}");
            }
        }
        assert_fresh(&run);
        std::fs::remove_dir_all(sandbox.saves()).ok();
    }
}
