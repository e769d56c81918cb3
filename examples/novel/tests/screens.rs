//! The screens, by keyboard and mouse.

use super::playing::STORY;
use crate::novel::Novel;
use crate::rules::Folder;
use action_rpg_engine::saves::SaveFolder;
use action_rpg_engine::script::Replay;
use std::path::Path;

/// From the start of a transition to the options of the next page.
const READ: &str = "wait 260\npress Space\nwait 30\n";

fn open(folder: Folder, saves: &Path) -> Replay<Novel> {
    let story = folder.story(false).unwrap().0;
    Replay::new(Novel::new(story, folder, SaveFolder::new(saves)).into_app())
}

fn started(saves: &Path) -> Replay<Novel> {
    let mut replay = open(Folder::built_in(), saves);
    replay.play(&format!("press Return\ntype Ada\npress Return\n{READ}")).unwrap();
    replay
}

/// Plays `script`, and gives the top scene and the node.
fn after(replay: &mut Replay<Novel>, script: &str) -> (&'static str, i32) {
    replay.play(script).unwrap();
    replay.app.draw(1.0, false);
    (replay.app.top(), replay.app.game.play.node)
}

#[test]
fn keys_lead_to_a_win_and_back_to_the_title() {
    let saves = tempfile::tempdir().unwrap();
    let replay = &mut started(saves.path());
    assert_eq!(after(replay, "press Space\nwait 300"), ("page", 1));
    let script: String = [1, 1, 2, 2, 1, 1, 2].iter().map(|key| format!("press {key}\n{READ}")).collect();
    assert_eq!(after(replay, &script), ("page", 19));
    assert_eq!(after(replay, "press X"), ("win", 19));
    assert_eq!(after(replay, "press X\nwait 110\npress F11"), ("win", 19));
    assert!(replay.app.cx.window.fullscreen);
    assert_eq!(after(replay, "press X"), ("title", 1));
    replay.play("press Escape").unwrap();
    assert!(!replay.app.is_running());
}

#[test]
fn the_mouse_opens_the_backpack_and_leads_to_a_loss() {
    let saves = tempfile::tempdir().unwrap();
    let replay = &mut started(saves.path());
    assert_eq!(after(replay, "click 18 18"), ("backpack", 1));
    assert_eq!(after(replay, "click 280 45"), ("page", 1));
    assert_eq!(after(replay, &format!("click 316 200\n{READ}click 100 100")), ("lose", 20));
}

#[test]
fn options_wait_for_the_text_which_takes_a_tenth_of_a_second_a_letter() {
    let root = tempfile::tempdir().unwrap();
    let script = STORY.replace("title=\"Hall\"", "title=\"Hall\"\ntext=\"月月月月月月月月月月\"");
    std::fs::write(root.path().join("script.toml"), script).unwrap();
    let replay = &mut open(Folder::new(root.path()), root.path());
    assert_eq!(after(replay, "press Down\npress Return\nwait 20"), ("help", 1));
    assert_eq!(after(replay, "press Space\npress X"), ("title", 1));
    assert_eq!(after(replay, "press Return\ntype Ada\npress Return\nwait 235\npress 1\nwait 130"), ("page", 1));
    assert_eq!(after(replay, "press 3\nwait 130"), ("page", 1), "the third option needs the key");
    assert_eq!(after(replay, "press 1\nwait 130"), ("page", 2));
}

#[test]
fn a_save_is_made_in_its_folder_only_and_loads_again() {
    let root = tempfile::tempdir().unwrap();
    let saves = root.path().join("saves");
    let replay = &mut started(&saves);
    replay.play(&format!("press 1\n{READ}press 1\n{READ}")).unwrap();
    let play = replay.app.game.play.clone();
    assert_eq!(after(replay, "press S\npress Return\ntype /../../out\npress Return"), ("saving", 3));
    assert_eq!(root.path().read_dir().unwrap().count(), 0);
    assert_eq!(after(replay, "press Escape\npress S\npress Return\npress Return"), ("page", 3));

    std::fs::write(saves.join("other.json"), "{}").unwrap();
    let replay = &mut open(Folder::built_in(), &saves);
    assert_eq!(after(replay, "press Down\npress Down\npress Return\npress Return"), ("page", 3));
    assert_eq!(replay.app.game.play, play);
}

#[test]
fn saving_asks_before_it_replaces_and_never_replaces_a_damaged_file() {
    let saves = tempfile::tempdir().unwrap();
    let (replay, file) = (&mut started(saves.path()), saves.path().join("Ada.json"));
    let (save, content) = ("press S\npress Return\npress Return\n", || std::fs::read_to_string(&file).unwrap());
    assert_eq!(after(replay, &format!("{save}press 1\n{READ}{save}")), ("saving", 2));
    assert!(content().contains("\"KeyValue\":1,"));
    assert_eq!(after(replay, "press Left\npress Return"), ("page", 2));
    assert!(content().contains("\"KeyValue\":2,"));

    std::fs::write(&file, "{\"NTNUFINAL\":").unwrap();
    assert_eq!(after(replay, &format!("{save}press Left\npress Return")), ("saving", 2));
    assert_eq!(content(), "{\"NTNUFINAL\":");
}

#[test]
fn leaving_asks_only_while_there_is_unsaved_play() {
    let saves = tempfile::tempdir().unwrap();
    let replay = &mut started(saves.path());
    assert_eq!(after(replay, "close"), ("quitting", 1));
    assert_eq!(after(replay, "press Return\npress Escape"), ("leaving", 1));
    assert_eq!(after(replay, "press Escape\npress S\npress Return\npress Return\npress Escape"), ("title", 1));
    assert_eq!(after(replay, "press Up\npress Return\npress Return"), ("page", 1));
    replay.play("close").unwrap();
    assert!(!replay.app.is_running());
}

#[test]
fn a_file_that_is_not_utf_8_is_a_save_only_by_its_marker() {
    let saves = tempfile::tempdir().unwrap();
    let game = open(Folder::built_in(), saves.path()).app.game;
    let read = |bytes: &[u8]| {
        std::fs::write(saves.path().join("a.json"), bytes).unwrap();
        game.read_save(&action_rpg_engine::saves::SaveName::lossy("a"))
    };
    assert_eq!(read(b"{\"caff\xe8\":1}"), Ok(None));
    let wide: Vec<_> = "\u{feff}{\"NTNUFINAL\":1}".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert!(read(&wide).unwrap_err().to_string().contains("UTF-8"));
}
