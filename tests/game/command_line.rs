use crate::{link, object, source};
use action_rpg::engine::assets::Files;
use serde_json::json;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

const BINARY: &str = env!("CARGO_BIN_EXE_action_rpg");

pub struct Output {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

pub fn run(binary: &Path, arguments: &[&str], stdin: &str) -> Output {
    let mut command = Command::new(binary);
    command.args(arguments).current_dir(std::env::temp_dir()).env_remove("CARGO_MANIFEST_DIR");
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(stdin.as_bytes()).ok();
    let output = child.wait_with_output().unwrap();
    Output {
        code: output.status.code().unwrap(),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}

/// Runs the binary from another folder, and not under cargo.
pub fn action_rpg(arguments: &[&str], stdin: &str) -> Output {
    run(BINARY.as_ref(), arguments, stdin)
}

#[test]
fn a_bad_level_gives_exit_code_1_and_names_file_object_and_cause() {
    let folder = tempfile::tempdir().unwrap();
    let (path, square) = (folder.path().join("bad.json"), [0.0, 0.0, 1.0, 1.0]);
    let with = |second| Some(json!({"categories": ["Static"], "objects": [link(), second]}).to_string());
    let cases = [
        (None, "bad.json"),
        (Some(String::new()), "the file is empty"),
        (Some("{\"objects\": [{".into()), "truncated"),
        (Some("[]".into()), "expected a JSON object"),
        (with(json!({"category": 7, "rect": link()["rect"]})), "object 1: category index 7 is out of range"),
        (
            with(object("Static", square, json!({"multiline": [{"x": 0, "y": 0}, {"x": 1, "y": 1}]}))),
            "object 1: it has two geometries",
        ),
        (with(object("Static", [0.0, 0.0, -1.0, 1.0], json!({}))), "object 1: rect.width is -1"),
        (with(json!({"category": 0, "rect": {"x": "a"}})), "object 1: rect.x"),
        (with(json!({"category": 0, "multiline": [{"x": 0, "y": 0}]})), "object 1: multiline needs at least 2 points"),
        (Some("{\"objects\": []}".into()), "no Link"),
        (with(link()), "object 1 (Link): this is a second Link"),
        (with(object("Portal", square, json!({}))), "object 1 (Portal): a portal needs a name"),
        (with(object("Soldier", square, json!({"sight": "far"}))), "object 1 (Soldier): sight must be a number"),
    ];
    for (text, cause) in cases {
        text.into_iter().for_each(|text| std::fs::write(&path, text).unwrap());
        let (level, out) = (path.to_str().unwrap(), folder.path().join("out.png"));
        for arguments in [
            &["check", level][..],
            &["play", level],
            &["replay", "-", "--level", level],
            &["render", level, out.to_str().unwrap()],
        ] {
            let Output { code, stderr, .. } = action_rpg(arguments, "");
            assert!(
                code == 1 && stderr.starts_with("error: ") && stderr.contains("bad.json") && stderr.contains(cause),
                "{arguments:?}: {stderr}"
            );
        }
    }
}

#[test]
fn a_failed_expectation_names_its_line_and_wrong_usage_gives_2() {
    let output = action_rpg(
        &["replay", "-"],
        "\u{feff}# Walk.\r\n\r\nHOLD right 25 # A bit.\r\nstate\r\nexpect player.x < 140\r\n",
    );
    assert!(
        output.code == 1 && output.stderr.contains("line 5: `expect player.x < 140`: failed: player.x is 141."),
        "{}",
        output.stderr
    );
    assert_eq!(output.stdout.parse::<serde_json::Value>().unwrap()["step"], 25);
    assert_eq!(action_rpg(&["replay"], "").code, 2);
}

#[test]
fn the_data_beside_the_binary_is_the_sources() {
    let (beside, source) =
        (Files::ReadOnly(Path::new(BINARY).parent().unwrap().into()), Files::Folder(source().into()));
    for folder in Files::FOLDERS {
        assert_eq!(beside.list(folder), source.list(folder));
        assert!(source.list(folder).iter().all(|path| beside.read(path) == source.read(path)));
    }
}

#[test]
fn a_lone_binary_plays_its_built_in_data() {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let alone = folder.path().join(Path::new(BINARY).file_name().unwrap());
    std::fs::hard_link(BINARY, &alone).unwrap();
    let output = run(&alone, &["replay", "-"], "walk 140 175.75\nexpect player.x == -8");
    assert_eq!((output.code, output.stderr.as_str()), (0, ""));
}

#[test]
fn render_draws_a_texel_a_pixel() {
    let folder = tempfile::tempdir().unwrap();
    let (level, out) = (folder.path().join("map.json"), folder.path().join("map.png"));
    let layer = json!({"tilesets": ["tiles/valley"], "chunks": {"-1,2": ["- 0.0 - 0.0"]}});
    std::fs::write(&level, json!({"layers": [layer], "objects": [link()]}).to_string()).unwrap();
    assert_eq!(action_rpg(&["render", level.to_str().unwrap(), out.to_str().unwrap(), "--tiles-only"], "").code, 0);
    let (drawn, set) = (
        image::open(out).unwrap().into_rgba8(),
        image::open(source().join("sprites/tiles/valley.png")).unwrap().into_rgba8(),
    );
    assert_eq!(drawn.dimensions(), (48, 16));
    assert!(drawn.enumerate_pixels().all(|(x, y, pixel)| if x / 16 == 1 {
        pixel[3] == 0
    } else {
        *pixel == set[(x % 16, y)]
    }));
}
