//! The save format.

use super::playing::STORY;
use super::{read, walk};
use crate::rules::{Play, Save};

#[test]
fn a_save_has_the_exact_shape() {
    let save = Save { name: "Bo".into(), node: 2, stat: 70, bag: vec![7, 3], npc_stats: [].into() };
    let fields = "\"NTNUFINAL\":2147483647,\n\t\"PlayerName\":\"Bo\",\n\t\"KeyValue\":2,\n\t\"LuckyValue\":70,";
    assert_eq!(save.to_json(), format!("{{\n\t{fields}\n\t\"Inventory\":[7,3]\n}}"));
}

#[test]
fn a_play_comes_back_whole_with_any_name() {
    let story = read(STORY).0;
    for buttons in [&[][..], &[1], &[1, 1], &[1, 1, 3]] {
        let mut play = walk(&story, buttons).0;
        play.name = "\"\\ 月\n".into();
        let text = format!("\u{feff}{}", play.save().to_json().replace('\n', "\r\n"));
        assert_eq!(Play::resume(&story, &Save::parse(&text, &story).unwrap().unwrap()), play);
    }
}

#[test]
fn other_files_are_no_saves_and_damaged_ones_say_why() {
    let story = read(STORY).0;
    let good = walk(&story, &[1]).0.save().to_json();
    for other in ["", "[1]", "not JSON", r#"{"KeyValue":1}"#, &good.replace("2147483647", "1")] {
        assert_eq!(Save::parse(other, &story), Ok(None));
    }
    let one_line = r#"{"Inventory":[], "KeyValue":1, "LuckyValue":5, "PlayerName":"", "NTNUFINAL":2147483647}"#;
    assert_eq!(Save::parse(one_line, &story).unwrap().unwrap().stat, 5);
    let refusal = |text: &str| Save::parse(text, &story).unwrap_err().to_string();
    assert_eq!(refusal(&good.replace("[7,3]", "[7,8]")), "this story has no item 8");
    assert_eq!(refusal(&good.replace("\"KeyValue\":2", "\"KeyValue\":99")), "this story has no page at node 99");
    assert_eq!(refusal(&good.replace("\"9\":", "\"4\":")), "this story has no stat for character 4");
    assert!(refusal(&good[..60]).contains("truncated"));
}
