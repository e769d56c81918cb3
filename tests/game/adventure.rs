use crate::{Run, Sandbox, files_in, source};
use action_rpg::engine::assets::Files;
use action_rpg::engine::input::{Event, Key};
use action_rpg::engine::{LevelSource, Rect};
use std::fs::read_to_string;

#[test]
fn each_part_does_as_its_script_says() {
    let (sandbox, scripts) = (Sandbox::new(), files_in("tests/parts", "script"));
    let failure = |script: &std::path::PathBuf| {
        let name = script.file_stem().unwrap().to_str().unwrap();
        let level =
            sandbox.write(&format!("levels/{name}.json"), &read_to_string(script.with_extension("json")).unwrap());
        let outcome = Run::new(Some(&level), sandbox.saves().join(name))
            .0
            .run(&read_to_string(script).unwrap(), &mut std::io::sink());
        outcome.err().map(|error| format!("{name}: {error}"))
    };
    assert!(scripts.len() > 100);
    assert_eq!(scripts.iter().filter_map(failure).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn the_adventure_plays_from_the_title_to_the_ending_on_player_input_alone() {
    let script: String =
        files_in("tests/adventure", "script").iter().map(|path| read_to_string(path).unwrap()).collect();
    let is_input =
        |line: &str| !["goto ", "give ", "set ", "level ", "slot "].iter().any(|cheat| line.starts_with(cheat));
    assert!(script.lines().all(is_input));
    let saves = tempfile::tempdir().unwrap();
    let mut run = Run::new(Some(source()), saves.path().into());
    run.run("title");
    run.0.run(&script, &mut std::io::sink()).unwrap();
    run.run("expect scenes contains ending; expect flags.beacon_lit == true; wait 250; press Return; expect scenes contains title");
}

#[test]
fn the_demo_stays_under_8_mb() {
    let files = Files::Folder(source().into());
    let bytes: usize =
        Files::FOLDERS.iter().flat_map(|folder| files.list(folder)).map(|path| files.read(&path).unwrap().len()).sum();
    assert!(bytes < 8_000_000, "{bytes}");
}

/// Presses keys at random, and checks at every step that the hero is somewhere that he can be.
fn play_at_random(run: &mut Run, rng: &mut fastrand::Rng, steps: u32) {
    const KEYS: [Key; 12] = [
        Key::Left,
        Key::Right,
        Key::Up,
        Key::Down,
        Key::Left,
        Key::Right,
        Key::Up,
        Key::Down,
        Key::A,
        Key::I,
        Key::X,
        Key::Return,
    ];
    let mut bounds = (String::new(), Rect::default());
    for _ in 0..steps {
        if rng.u8(0..8) == 0 {
            let key = KEYS[rng.usize(0..KEYS.len())];
            // Choosing in a menu could quit, which is not what is tried here.
            let is_allowed = run.0.app.top() != "title" && (key != Key::Return || rng.u8(0..4) == 0);
            run.0.app.handle(&Event::key(key, is_allowed && rng.bool()));
        }
        run.0.wait(1);
        let world = &run.game().world;
        if bounds.0 != world.name {
            bounds = (world.name.to_string(), run.level().picture_bounds().unwrap());
        }
        let (body, is_directed) = (&world.player().body, run.0.app.top() == "dialog");
        assert!(bounds.1.contains(body.position), "outside {} at {}", world.name, body.position);
        assert!(
            is_directed || world.hero.is_airborne() || world.physics.is_free(body),
            "in a wall of {} at {}",
            world.name,
            body.position
        );
    }
    run.0.app.handle(&Event::FocusLost);
}

/// Confirms whatever is up until the hero can walk again, as a player would.
fn assert_has_a_way_on(run: &mut Run) {
    for round in 0..400 {
        match run.0.app.top() {
            "hud" if run.game().world.hero.is_in_control() => {
                let (start, mut has_moved) = (run.game().world.hero_spot(), false);
                for key in ["Left", "Up", "Right", "Down"] {
                    run.run(&format!("hold {key} 8"));
                    has_moved |= run.game().world.hero_spot() != start;
                }
                if has_moved {
                    return;
                }
            }
            "hud" => run.run("wait 20"),
            // The last choice of a shop is to leave it.
            "dialog" if round > 50 => run.run("press Escape; press Return; wait 20"),
            "title" => run.run("press Return; press Return"),
            _ => run.run("press Return; wait 40"),
        }
    }
    panic!("no way on from {}", run.state());
}

#[test]
fn random_input_for_200_000_steps_never_breaks_or_traps_the_game() {
    const SPELL: u32 = 2000;
    let (saves, rng) = (tempfile::tempdir().unwrap(), &mut fastrand::Rng::with_seed(6));
    let mut run = Run::new(Some(source()), saves.path().into());
    let levels = LevelSource::names(&run.0.app.cx.assets.files);
    for spell in 0..200_000 / SPELL {
        run.run(&format!(
            "goto {}; give lantern; give bow; give bomb 9; give arrow 9; give key; give heart 9",
            levels[spell as usize % levels.len()]
        ));
        // Enemies and shrines stand where the hero may stand, all over each level.
        let kinds = &run.game().project.kinds.declared;
        let places = run.level().objects().filter(|(_, object)| {
            kinds.of(object).is_some_and(|(kind, values)| {
                ["Soldier", "Checkpoint", "Link"].contains(&&*kind.base) && values.integer("floor") == 0
            })
        });
        let place = rng.choice(places.map(|(_, object)| object.shape().bounds().center()).collect::<Vec<_>>()).unwrap();
        run.run(&format!("goto {} {}", place.x, place.y));
        play_at_random(&mut run, rng, SPELL);
        assert_has_a_way_on(&mut run);
    }
}
