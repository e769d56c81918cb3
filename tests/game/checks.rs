use crate::command_line::action_rpg;
use crate::{Sandbox, link, object, source};
use serde_json::{Value, json};

fn room() -> Vec<Value> {
    let wall = |area| object("Static", area, json!({}));
    vec![
        wall([10.0, -5.0, 10.0, 1.0]),
        wall([10.0, 4.0, 10.0, 1.0]),
        wall([19.0, -5.0, 1.0, 10.0]),
        wall([10.0, -5.0, 1.0, 4.0]),
        wall([10.0, 1.0, 1.0, 4.0]),
    ]
}

/// The warnings about a room with `door` in its one gap, and `others` besides.
fn warnings(sandbox: &Sandbox, door: Value, others: &[Value]) -> Vec<String> {
    let level = sandbox.level("checked", &[&[link()], others, &room(), &[door]].concat());
    let output = action_rpg(&["check", "--json", level.to_str().unwrap()], "");
    assert_eq!(output.code, 0, "{}", output.stdout);
    let report: Value = output.stdout.parse().unwrap();
    let own = report["problems"].as_array().unwrap().iter();
    own.map(|problem| problem["message"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn the_demo_has_no_warning() {
    let output = action_rpg(&["check", source().to_str().unwrap()], "");
    assert_eq!((output.code, output.stderr.as_str()), (0, ""));
}

#[test]
fn what_the_player_cannot_reach_is_named() {
    let (sandbox, gap) = (Sandbox::new(), [10.0, -1.0, 1.0, 2.0]);
    let inside = [object("NPC", [15.0, 0.0, 1.0, 1.3], json!({})), object("Pickup", [17.0, 2.0, 1.0, 1.0], json!({}))];
    let shut_out = ["object 1 (NPC): the player cannot reach it", "object 2 (Pickup): the player cannot reach it"];
    assert_eq!(warnings(&sandbox, object("Static", gap, json!({})), &inside), shut_out);
    assert_eq!(warnings(&sandbox, object("Ledge", gap, json!({"direction": "left"})), &inside), shut_out);
    for door in [
        object("CrackedWall", gap, json!({})),
        object("Ledge", gap, json!({"direction": "right"})),
        object("LockedDoor", gap, json!({})),
    ] {
        assert_eq!(warnings(&sandbox, door, &inside), [""; 0]);
    }
}

#[test]
fn a_key_behind_its_own_door_is_caught() {
    let (sandbox, door) = (Sandbox::new(), object("LockedDoor", [10.0, -1.0, 1.0, 2.0], json!({})));
    let key = |x| object("Chest", [x, 2.0, 1.0, 1.0], json!({"item": "key"}));
    assert_eq!(
        warnings(&sandbox, door.clone(), &[key(15.0)]),
        ["object 1 (Chest): the player cannot reach it: this `key` is locked behind a door that needs it"]
    );
    assert_eq!(warnings(&sandbox, door, &[key(15.0), key(5.0)]), [""; 0]);
}

#[test]
fn loose_ends_are_warnings() {
    let (sandbox, spot) = (Sandbox::new(), [3.0, 3.0, 1.0, 1.0]);
    let cases = [
        (object("Door", spot, json!({"opens": "never_set"})), "the flag `never_set`, which nothing sets"),
        (object("Portal", spot, json!({"name": "A"})), "the portal `A` is unpaired"),
        (object("Portal", spot, json!({"name": "A", "level": "nowhere"})), "its level `nowhere` does not exist"),
        (object("NPC", spot, json!({"dialogue": "Nobody"})), "its dialogue `Nobody` does not exist"),
        (object("Decor", spot, json!({"sprite": "gone"})), "its sprite `gone` is not in sprites/"),
        (object("Soldier", [12.0, -5.5, 1.625, 2.0], json!({})), "it spawns inside a wall"),
        (object("Soldier", spot, json!({"helth": 9})), "was `health` meant?"),
        (object("Teapot", spot, json!({})), "the category `Teapot` is unknown"),
    ];
    for (case, expected) in cases {
        let found = warnings(&sandbox, case, &[]);
        assert!(found.len() == 1 && found[0].contains(expected), "{found:?}");
    }
}

#[test]
fn spaces_at_the_ends_of_yarn_lines_mean_nothing() {
    let sandbox = Sandbox::new();
    sandbox.write("assets/dialogue/loose.yarn", "title: Loose \r\n--- \r\nHi. \r\n=== \r\n");
    let speaker = object("NPC", [-0.5, 0.5, 1.0, 1.0], json!({"dialogue": "Loose"}));
    let output = action_rpg(&["check", sandbox.level("overworld", &[link(), speaker]).to_str().unwrap()], "");
    assert!(output.code == 0 && !output.stderr.contains("Loose"), "{}", output.stderr);
}

#[test]
fn mistakes_in_yarn_are_named_with_their_file() {
    let sandbox = Sandbox::new();
    sandbox.level("overworld", &[link()]);
    let cases = [
        ("<<if $a>>\nNever closed.", 1, "error: assets/dialogue/bad.yarn: line"),
        ("Hi.\n<<if owns(\"lens\")>>\nYes.\n<<endif>>", 1, "there is no function `owns`"),
        ("Hi.\n<<jump Lost>>", 0, "warning: assets/dialogue/bad.yarn: node Bad: it jumps to the node `Lost`"),
        ("Hi.\n<<give teapot>>", 0, "the item `teapot` does not exist"),
        ("Hi.\n<<dance>>", 0, "<<dance>>: there is no such command"),
    ];
    for (body, code, expected) in cases {
        sandbox.write("assets/dialogue/bad.yarn", &format!("title: Bad\n---\n{body}\n===\n"));
        let stderr = action_rpg(&["check", sandbox.files.root().unwrap().to_str().unwrap()], "").stderr;
        assert!(
            stderr.lines().any(|line| line.contains(expected) && line.starts_with(["warning", "error"][code])),
            "{stderr}"
        );
    }
}
