use crate::command_line::{action_rpg, run};
use crate::{Sandbox, link, source};
use action_rpg::{Saves, Slot};

/// `text` with a few letters removed or put in.
fn mutated(text: &str, rng: &mut fastrand::Rng) -> String {
    let mut letters: Vec<_> = text.chars().collect();
    for _ in 0..rng.u8(1..3) {
        let at = rng.usize(0..letters.len() - 2);
        letters.splice(at..at + rng.usize(0..3), rng.choice("{}[],:\" \n+-.019e#é".chars().collect::<Vec<_>>()));
    }
    letters.into_iter().collect()
}

#[test]
fn a_new_project_is_clean_passes_its_test_and_is_not_made_twice() {
    let folder = tempfile::tempdir().unwrap();
    let game = folder.path().join("my_game");
    let (path, script) = (game.to_str().unwrap(), game.join("tests/start.script"));
    assert_eq!(action_rpg(&["new", path], "").code, 0);
    let checked = action_rpg(&["check", path], "");
    assert!(
        checked.code == 0 && !(checked.stdout.clone() + &checked.stderr).contains("warning:"),
        "{}",
        checked.stdout
    );
    assert_eq!(action_rpg(&["replay", script.to_str().unwrap(), "--level", path], "").stderr, "");
    assert_eq!(action_rpg(&["new", path], "").code, 1);
}

#[test]
fn an_exported_game_runs_from_any_path_with_no_editor() {
    let folder = tempfile::tempdir().unwrap();
    let (game, out) = (folder.path().join("Zoë's quest"), folder.path().join("à donner"));
    action_rpg::new_project(&game).unwrap();
    assert_eq!(action_rpg(&["export", game.to_str().unwrap(), out.to_str().unwrap()], "").stderr, "");
    let script = "press E\n".to_owned() + &std::fs::read_to_string(game.join("tests/start.script")).unwrap();
    std::fs::remove_dir_all(game).unwrap();
    let output = run(&out.join(format!("Zoës quest{}", std::env::consts::EXE_SUFFIX)), &["replay", "-"], &script);
    assert_eq!((output.code, output.stderr.as_str()), (0, ""));
}

#[test]
fn a_projects_script_cannot_save_outside_it() {
    let sandbox = Sandbox::new();
    let (level, outside) = (sandbox.level("field", &[link()]), sandbox.folder.path().join("out.png"));
    for (path, code) in [("../out.png", 1), (outside.to_str().unwrap(), 1), ("levels/field.json", 1), ("in.png", 0)] {
        let script = sandbox.write("tests/shot.script", &format!("shot {path}"));
        assert_eq!(
            action_rpg(&["replay", script.to_str().unwrap(), "--level", level.to_str().unwrap()], "").code,
            code,
            "{path}"
        );
    }
    assert!(!outside.exists() && sandbox.files.read("in.png").is_ok());

    let beside = sandbox.files.root().unwrap().join("../own.script");
    std::fs::write(&beside, format!("shot {}", outside.display())).unwrap();
    action_rpg(&["replay", beside.to_str().unwrap(), "--level", level.to_str().unwrap()], "");
    assert!(outside.exists(), "a script beside the project is the user's own");
}

#[test]
fn a_mutated_script_runs_or_names_its_line() {
    let (sandbox, rng) = (Sandbox::new(), &mut fastrand::Rng::with_seed(7));
    let mut game = sandbox.play(&sandbox.level("field", &[link()]));
    let script = "hold Right+Down 2\nstick 0.5 -1\ngive key\nwheel 1\npointer 3 4\nexpect player.x > -90\ntext \"a\"\n";
    let errors: Vec<_> =
        (0..400).filter_map(|_| game.0.run(&mutated(script, rng), &mut std::io::sink()).err()).collect();
    assert!((100..400).contains(&errors.len()));
    errors.iter().for_each(|error| assert!(error.to_string().contains("line "), "{error}"));
}

#[test]
fn a_mutated_save_is_read_or_refused_and_left_as_it_is() {
    let (folder, rng, mut read) = (tempfile::tempdir().unwrap(), &mut fastrand::Rng::with_seed(8), 0);
    let saves = Saves { folder: folder.path().into(), is_trial: false };
    let good = std::fs::read_to_string(source().join("tests/format-1/slot1.json")).unwrap();
    for _ in 0..1000 {
        let text = mutated(&good, rng);
        std::fs::write(saves.path(0), &text).unwrap();
        read += usize::from(matches!(saves.read(0), Slot::Saved(_)));
        assert_eq!(std::fs::read_to_string(saves.path(0)).unwrap(), text);
    }
    assert!((20..1000).contains(&read), "{read}");
}
