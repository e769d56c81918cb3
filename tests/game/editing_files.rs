//! The editor and the files under it.

use crate::editing::{block, editing};
use crate::{Run, Sandbox, link, object};
use action_rpg::engine::assets::Files;
use action_rpg::engine::script::Replay;
use action_rpg::kinds::Registry;
use action_rpg::{Launch, Saves};
use serde_json::json;
use std::path::{Path, PathBuf};

/// As `action_rpg edit` starts.
pub fn edit(path: &Path, saves: PathBuf) -> Run {
    Run(Replay::new(
        Launch::new(Some(path), Registry::default()).unwrap().edit(Saves { folder: saves, is_trial: false }),
    ))
}

#[test]
fn a_level_that_is_broken_at_the_start_loads_once_it_is_mended() {
    let sandbox = Sandbox::new();
    let mut run = edit(&sandbox.write("levels/edited.json", "{\"objects\": [,]}"), sandbox.saves());
    run.run("wait 3; press Ctrl+S; press Escape");
    assert!(run.0.app.cx.assets.errors.values().any(|error| error.to_string().contains("edited.json")));
    assert_eq!(sandbox.read("levels/edited.json"), "{\"objects\": [,]}");
    sandbox.level("edited", &[link(), block()]);
    run.run("reload; wait 3");
    assert_eq!(
        (run.level().object_count(), run.game().world.physics.count(), run.0.app.cx.assets.errors.len()),
        (2, 1, 0)
    );
}

#[test]
fn kinds_dialogue_and_levels_reload_in_the_running_game() {
    let sandbox = Sandbox::new();
    let write = |sprite: &str, flag: &str| {
        sandbox.write(
            "assets/kinds/Elder.json",
            &json!({"extends": "NPC", "properties": {"sprite": sprite, "dialogue": "Hello"}}).to_string(),
        );
        sandbox
            .write("assets/dialogue/hello.yarn", &format!("title: Hello\n---\nHello.\n<<set ${flag} to true>>\n===\n"));
    };
    write("folk/elder", "old");
    let elder = object("Elder", [1.5, -0.5, 1.0, 1.3], json!({"name": "her"}));
    let mut run = sandbox.play(&sandbox.level("live", &[link(), elder.clone()]));
    run.run("hold Right 50; wait 10");
    write("folk/smith", "new");
    sandbox.level("live", &[block(), link(), elder]);
    run.run("reload; expect player.x ~ 1.1; press I; read; expect flags.new == true; expect flags.old == false");
    let world = &run.game().world;
    assert!(world.entities[world.named("her").unwrap()].look.sprite == "folk/smith" && world.named("block").is_some());
    sandbox.write("assets/kinds/Elder.json", "{");
    sandbox.write("assets/dialogue/hello.yarn", "title: Hello\n---\n<<if");
    run.run("reload; set new false; press I; read; expect flags.new == true");
    assert_eq!(run.0.app.cx.assets.errors.len(), 2);
}

#[test]
fn a_change_on_disk_under_unsaved_edits_asks_which_to_keep() {
    let sandbox = Sandbox::new();
    for (answer, count) in [("Keep my edits", 1), ("Load from disk", 3)] {
        let mut run = editing(&sandbox, &[block()]);
        run.run("click 3 3; press Delete");
        sandbox.level("edited", &[link(), block(), block()]);
        run.run(&format!("reload; widget {answer}; press Ctrl+S; expect unsaved == false"));
        assert_eq!((run.level().object_count(), sandbox.read("levels/edited.json")), (count, run.text()));
    }
}

#[test]
fn closing_asks_and_a_kill_leaves_the_work_to_recover() {
    let sandbox = Sandbox::new();
    let mut run = editing(&sandbox, &[block()]);
    run.run("click 3 3; press Delete; press E; close; widget Cancel; expect scenes.2 == editor; wait 30");
    assert!(run.0.app.is_running());
    let mut next = edit(&sandbox.files.locate("levels/edited.json").unwrap(), sandbox.saves());
    next.run("widget Recover; expect unsaved == true; close; widget Save and close");
    assert!(!next.0.app.is_running() && !sandbox.read("levels/edited.json").contains("block"));
}

#[test]
fn a_failed_save_says_so_and_loses_nothing() {
    let sandbox = Sandbox::new();
    let mut run = editing(&sandbox, &[block()]);
    let path = sandbox.files.locate("levels/edited.json").unwrap();
    std::fs::remove_file(&path).unwrap();
    std::fs::create_dir(&path).unwrap();
    run.run("click 3 3; press Right; press Q; widget Not saved; expect unsaved == true; widget Save as…; wait 3; type other; press Return; expect unsaved == false");
    assert_eq!(sandbox.read("levels/other.json"), run.text());
}

#[test]
fn read_only_data_is_copied_to_a_project_and_not_saved_over() {
    let sandbox = Sandbox::new();
    let mut run = editing(&sandbox, &[block()]);
    let (before, own) = (run.text(), sandbox.folder.path().join("my game"));
    run.0.app.cx.assets.files = Files::ReadOnly(sandbox.files.root().unwrap().into());
    run.run(&format!(
        "click 3 3; press Right; press Ctrl+S; wait 3; type {}; press Return; expect unsaved == false",
        own.display()
    ));
    assert_eq!(
        (sandbox.read("levels/edited.json"), std::fs::read_to_string(own.join("levels/edited.json")).unwrap()),
        (before, run.text())
    );
}

#[test]
fn objects_paste_into_a_new_level_and_links_follow_its_new_name() {
    let sandbox = Sandbox::new();
    let mut run = editing(
        &sandbox,
        &[block(), object("Portal", [-4.0, 0.0, 1.0, 1.0], json!({"name": "door", "level": "cave"}))],
    );
    run.run("click 3 3; press Ctrl+C; press Ctrl+N; wait 3; type cave; press Return; expect level == cave; move 4 4; press Ctrl+V; press Ctrl+S");
    run.run("widget File; widget Rename level…; wait 3; type grotto; press Return; expect level == grotto");
    assert!(
        sandbox.read("levels/grotto.json").contains("\"block\"")
            && sandbox.read("levels/edited.json").contains("\"level\":\"grotto\"")
    );
    assert!(sandbox.files.read("levels/cave.json").is_err());
}

#[test]
fn an_object_becomes_a_kind_and_a_picture_a_tileset() {
    let sandbox = Sandbox::new();
    let mut run = editing(&sandbox, &[object("Soldier", [3.0, 0.0, 1.625, 2.0], json!({"health": 9, "name": "Ann"}))]);
    run.run("rightclick 3.8 1; widget Save as kind…; wait 3; type Brute; press Return; expect actors.0.kind == Brute");
    assert!(
        sandbox.read("assets/kinds/Brute.json").contains("\"health\": 9")
            && !run.text().contains("health")
            && run.text().contains("Ann")
    );
    run.run("widget Tiles; widget Edit tileset; widget picture; type scenery/oak; press Return; widget Make it a tileset; wait 3");
    let corner = run.0.app.gui.find_widget("Tiles of the picture").unwrap();
    run.0.drag(action_rpg::engine::input::MouseButton::Left, &[corner]);
    let tileset = run.0.app.cx.assets.tilesets.get("scenery/oak").unwrap();
    assert_eq!(tileset.data.tiles.values().map(|tile| tile.solid.0.count_ones()).collect::<Vec<_>>(), [1]);
}

#[test]
fn two_branches_that_edit_different_parts_of_a_level_merge() {
    let sandbox = Sandbox::new();
    let git = |arguments: &str| {
        let mut command = std::process::Command::new("git");
        let output = command
            .args(
                "-c user.name=test -c user.email=test@example.com -c commit.gpgsign=false"
                    .split(' ')
                    .chain(arguments.split(' ')),
            )
            .current_dir(sandbox.files.locate("levels").unwrap())
            .output()
            .unwrap();
        assert!(output.status.success(), "git {arguments}: {}", String::from_utf8_lossy(&output.stdout));
    };
    editing(&sandbox, &[block(), object("Bush", [-3.0, -3.0, 1.0, 1.0], json!({}))])
        .run("widget Tiles; widget grass; press U; drag -9 1 9 6; widget sand; click 0.5 3.5; press Ctrl+S");
    ["init -b base", "add edited.json", "commit -m base"].into_iter().for_each(git);
    let path = sandbox.files.locate("levels/edited.json").unwrap();
    for (branch, kind, side) in [("west", "NPC", -1), ("east", "Sign", 1)] {
        git(&format!("checkout -b {branch} base"));
        let (near, far) = (side * 5, side * 9);
        // The same rows, in chunks that are painted and in chunks that are not.
        let paint =
            format!("widget Tiles; widget sand; press B; drag {near} 3.5 {far} 3.5; drag {near} -5.5 {far} -5.5");
        sandbox.play(&path).run(&format!(
            "resize 1440 860; press E; widget {kind}; click {near} 0; click {far} 0; {paint}; press Ctrl+S"
        ));
        git("commit -am edit");
    }
    git("merge --no-edit west");
    let merged = sandbox.play(&path);
    let sand = merged.level().tiles(merged.level().layers()[1].key);
    assert!([(-7, 3), (7, 3), (-7, -6), (7, -6)].iter().all(|&cell| !sand.get(cell.into()).is_empty()));
    assert_eq!(merged.level().object_count(), 7);
}
