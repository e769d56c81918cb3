use action_rpg_engine::level::{Changes, Edit, History, Level, Shape, Tile};
use action_rpg_engine::{Rect, ivec2, uvec2, vec2};
use serde_json::{Value, json};

/// Every field at a value other than its default, with unknown keys and an unknown category.
pub const RICH: &str = r##"{
  "format": 1,
  "author": {"name": "é \"x\"", "n": 1.50},
  "scene": {"music": "m", "odd": [1e0, 2]},
  "images": [{"sprite": "sky", "rect": {"x": 0, "y": 0, "width": 4, "height": 4}, "parallax": [0.5, 0], "front": true, "repeat": true, "opacity": 0.5, "note": 1}],
  "layers": [
    {
      "name": "ground", "tilesets": ["a", "b"], "above": true, "floor": 1, "visible": false, "opacity": 0.25, "solid": true, "note": null,
      "chunks": {
        "0,0": [
          "1.2  1/3.4hvd -",
          "0.0"
        ]
      }
    }
  ],
  "objects": [
    {"id": "a", "category": "Gizmo", "rect": {"x": 1.0, "y": 1.2999999523162842, "width": 2, "height": 1, "yUp": false}, "extra": {"deep": [1, 2.0]}} ,

    {"category": "Static", "rotRect": {"cx": 5, "cy": 5, "width": 2, "height": 1, "angle": 30}},
    {"category": "Static", "multiline": [{"x": 0, "y": 0, "tag": 1}, {"x": 134.85806274414062, "y": 3}]}
  ]
}
"##;

fn parse(text: &str) -> Level {
    Level::parse(text.to_owned()).unwrap()
}

fn changed_lines(before: &str, after: &str) -> Vec<usize> {
    assert_eq!(before.lines().count(), after.lines().count());
    before.lines().zip(after.lines()).enumerate().filter(|(_, (a, b))| a != b).map(|(index, _)| index).collect()
}

/// Saves unedited, after moving each object, and after undoing that.
fn assert_keeps_bytes(text: &str) {
    let (mut level, mut history, changes) = (parse(text), History::default(), &mut Changes::default());
    assert_eq!(level.to_text().unwrap(), text);
    let mut searched = 0;
    for (key, object) in level.objects().map(|(key, object)| (key, object.clone())).collect::<Vec<_>>() {
        searched += text[searched..].find(object.text()).unwrap();
        let first = text[..searched].matches('\n').count();
        let own = first..=first + object.text().matches('\n').count();
        searched += object.text().len();
        let moved = object.with_shape(&object.shape().moved(vec2(1.0, 0.0))).unwrap();
        history.apply(&mut level, changes, "Move", vec![Edit::Object(key, Some(moved))]);
        let lines = changed_lines(text, &level.to_text().unwrap());
        assert!(!lines.is_empty() && lines.iter().all(|line| own.contains(line)), "{lines:?} outside {own:?}");
        history.go_to(&mut level, changes, 0);
        assert_eq!(level.to_text().unwrap(), text);
    }
}

#[test]
fn saving_changes_only_the_lines_of_what_was_edited() {
    let crlf = RICH.replace('\n', "\r\n");
    for text in [
        RICH,
        &crlf,
        &format!("\u{feff}{crlf}"),
        &format!("{:#}", RICH.parse::<Value>().unwrap()),
        &RICH.parse::<Value>().unwrap().to_string(),
    ] {
        assert_keeps_bytes(text);
    }
}

#[test]
#[ignore = "needs ACTION_RPG_CORPUS"]
fn other_peoples_levels_keep_their_bytes() {
    crate::corpus("levels", ".json")
        .iter()
        .for_each(|path| assert_keeps_bytes(&std::fs::read_to_string(path).unwrap()));
}

#[test]
fn a_bom_and_crlf_read_like_a_clean_file() {
    let meaning = |text: &str| {
        let level = parse(text);
        let objects: Vec<_> = level.objects().map(|(_, object)| object.to_value().unwrap()).collect();
        (objects, level.scene().clone(), level.images().to_vec(), level.tiles(level.layers()[0].key).get(ivec2(1, 0)))
    };
    let crlf = RICH.replace('\n', "\r\n");
    for text in [format!("\u{feff}{RICH}"), format!("\u{feff}{crlf}"), crlf] {
        assert_eq!(meaning(&text), meaning(RICH));
    }
    assert_eq!(meaning(RICH).3.to_string(), "1/3.4hvd");
}

#[test]
fn every_field_and_unknown_key_survives_edits_to_its_neighbours() {
    let (mut level, mut expected) = (parse(RICH), RICH.parse::<Value>().unwrap());
    let objects: Vec<_> = level.objects().map(|(key, object)| (key, object.clone())).collect();
    let line = Shape::Multiline([vec2(0.0, 0.0), vec2(7.0, 7.0), vec2(134.858_06, 3.0)].into());
    let mut edits = vec![
        Edit::Object(objects[0].0, Some(objects[0].1.with_shape(&Rect::new(2.0, 1.3, 2.0, 1.0).into()).unwrap())),
        Edit::Object(objects[2].0, Some(objects[2].1.with_shape(&line).unwrap())),
        Edit::Layers(vec![level.layers()[0].with("name", Some(&json!("soil"))).unwrap()]),
        Edit::Header(level.header().with("scene", Some(&json!({"music": "n", "odd": [1, 2]}))).unwrap()),
    ];
    edits.extend(level.paint(level.layers()[0].key, [(ivec2(1, 1), Tile::new(uvec2(5, 6)))]));
    edits.iter_mut().for_each(|edit| level.apply(edit, &mut Changes::default()));
    let text = level.to_text().unwrap();
    let found = text.parse::<Value>().unwrap();

    expected["objects"][0]["rect"]["x"] = json!(2.0);
    expected["objects"][2]["multiline"].as_array_mut().unwrap().insert(1, json!({"x": 7, "y": 7}));
    (expected["layers"][0]["name"], expected["scene"]["music"]) = (json!("soil"), json!("n"));
    expected["layers"][0]["chunks"] = found["layers"][0]["chunks"].clone();
    assert_eq!(found, expected);
    for kept in
        ["1.2999999523162842", "134.85806274414062", "[1e0, 2]", "\"n\": 1.50", "\"1.2  1/3.4hvd -\"", "\"0.0 5.6 - -"]
    {
        assert!(text.contains(kept), "{kept} is gone from {text}");
    }
}

#[test]
fn a_new_object_copies_its_neighbours_layout_and_the_files_way_of_naming_categories() {
    let text = "{\r\n   \"categories\": [\r\n      \"Static\"\r\n   ],\r\n   \"objects\": [\r\n      {\r\n         \"category\": 0,\r\n         \"rect\": {\"x\": 0, \"y\": 0, \"width\": 1, \"height\": 1}\r\n      }\r\n   ]\r\n}\r\n";
    let mut level = parse(text);
    let added = json!({"category": "Bush", "multiline": [{"x": 5, "y": 5}, {"x": 6, "y": 6}]});
    level.add_objects([added]).unwrap().iter_mut().for_each(|edit| level.apply(edit, &mut Changes::default()));
    let saved = level.to_text().unwrap();
    assert!(
        saved.contains("      \"Static\",\r\n      \"Bush\"\r\n")
            && saved.contains("[\r\n      {\r\n         \"category\": 1,\r\n"),
        "{saved}"
    );
    assert_eq!(saved.matches('\n').count(), saved.matches("\r\n").count());
    assert_eq!(parse(&saved).objects().next().unwrap().1.category(), "Bush");
}

#[test]
fn a_reload_counts_only_what_changed_as_changed() {
    let (mut level, mut changes) = (parse(RICH), Changes::default());
    let turned = level.objects().nth(1).unwrap().0;
    let newer = RICH.replace("\"angle\": 30", "\"angle\": 45").replace("{\"id\": \"a\", ", "{\"id\":   \"a\", ");
    level.apply(&mut level.replacement(parse(&newer)), &mut changes);
    assert_eq!((changes.objects, level.to_text().unwrap()), (vec![turned], newer));
}

#[test]
fn what_is_past_a_limit_is_refused_by_name() {
    let with_object = |fields: &str| format!(r#"{{"objects": [{{"category": "A", {fields}}}]}}"#);
    let deep = format!(
        r#""rect": {{"x": 0, "y": 0, "width": 1, "height": 1}}, "deep": {}{}"#,
        "[".repeat(200),
        "]".repeat(200)
    );
    let cases = [
        (with_object(r#""rect": {"x": 16384, "y": 0, "width": 1, "height": 1}"#), "16384"),
        (with_object(r#""rect": {"x": 1e39, "y": 0, "width": 1, "height": 1}"#), "object 0"),
        (with_object(&deep), "recursion limit"),
        (format!(r#"{{"objects": [{}0]}}"#, "0,".repeat(1_000_000)), "the limit is 1000000"),
        (r#"{"format": 2, "objects": []}"#.into(), "format 2"),
        (r#"{"objects": [], "layers": [{"chunks": {"2000,0": []}}]}"#.into(), "layer 0: chunk \"2000,0\""),
    ];
    for (text, cause) in cases {
        let message = Level::parse(text).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_mutated_level_is_refused_or_saved_as_it_was() {
    let (rng, mut accepted) = (&mut fastrand::Rng::with_seed(5), 0);
    for _ in 0..4000 {
        let mut letters: Vec<_> = RICH.chars().collect();
        for _ in 0..rng.u8(1..3) {
            let at = rng.usize(0..letters.len() - 4);
            letters.splice(at..at + rng.usize(0..3), rng.choice("{}[],:\" \n-.019e/é".chars().collect::<Vec<_>>()));
        }
        let text: String = letters.into_iter().collect();
        if let Ok(level) = Level::parse(text.clone()) {
            assert_eq!(level.to_text().unwrap(), text);
            accepted += 1;
        }
    }
    assert!(accepted > 200);
}

#[test]
fn a_level_is_read_in_any_order_and_only_if_it_is_valid_json() {
    let object = r#"{"cat\u0065gory": 1, "rect": {"x": 0, "y": 0, "width": 1, "height": 1}}"#;
    let text = format!("\u{feff}{{ \"objects\" : [ {object} ,\r\n{object} ] , \"categories\": [\"A\", \"B\"] }}\n");
    let level = Level::parse(text.clone()).unwrap();
    assert_eq!(level.objects().map(|(_, object)| object.category().as_str()).collect::<Vec<_>>(), ["B", "B"]);
    assert_eq!(level.to_text().unwrap(), text);
    for (at, letter) in text.char_indices() {
        for other in ["", ",", "]", "}", ":", "\u{a0}"] {
            let damaged = [&text[..at], other, &text[at + letter.len_utf8()..]].concat();
            let is_json = serde_json::from_str::<serde_json::Value>(damaged.trim_start_matches('\u{feff}')).is_ok();
            assert!(Level::parse(damaged.clone()).is_err() || is_json, "{damaged}");
        }
    }
    let newer = Level::parse(r#"{"objects": [{"shape": 1}], "format": 99}"#.into()).unwrap_err().to_string();
    assert!(newer.contains("update the engine"), "{newer}");
}
