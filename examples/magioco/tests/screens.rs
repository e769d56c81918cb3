//! The menus, by keys and by mouse.

use crate::game::{self, Magioco};
use crate::story::Story;
use action_rpg_engine::saves::SaveFolder;
use action_rpg_engine::script::{Replay, Scripted};
use std::path::Path;
use tempfile::TempDir;

impl Scripted for Magioco {}

/// A folder with a story of one menu and one fight, which also takes the saves.
fn folder() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let events = "/Start\nHi.#\n-i.axe.5\n-*M\n+M\n/Fight\nGrr.#\n-s\n-e.Rat\n-e.Rat\n-?\n/Flee\nNo.#\n-#\n/#";
    for (file, text) in
        [("events.txt", events), ("enemies.txt", "/Rat.2.0\n-m.1.Bites."), ("items.txt", "/axe.u.2.2.1")]
    {
        std::fs::write(folder.path().join(file), text).unwrap();
    }
    folder
}

fn launch(folder: &Path) -> Replay<Magioco> {
    Replay::new(game::app(
        Story::load(folder).0,
        folder,
        crate::art::load(folder),
        SaveFolder::new(folder.join("saves")),
    ))
}

/// Presses keys, and gives the scene that is then on top.
fn press(replay: &mut Replay<Magioco>, keys: &str) -> &'static str {
    keys.split(' ').for_each(|key| replay.play(&format!("press {key}\nwait 400")).unwrap());
    replay.app.draw(1.0, false);
    replay.app.top()
}

fn new_game(folder: &Path) -> Replay<Magioco> {
    let mut replay = launch(folder);
    replay.play("press A\npress Q\npress A\ntype Qa\npress Return").unwrap();
    assert_eq!(replay.app.top(), "reading");
    replay
}

#[test]
fn a_game_is_saved_in_mid_fight_and_won_in_another_run() {
    let folder = folder();
    let mut replay = new_game(folder.path());
    assert_eq!(press(&mut replay, "A A A"), "fighting");
    assert_eq!(press(&mut replay, "A Q A A Down A"), "fighting");
    assert_eq!(press(&mut replay, "Q Down A Q Down Down A"), "title");

    let mut replay = launch(folder.path());
    assert_eq!(press(&mut replay, "A A"), "fighting");
    let progress = &replay.app.game.progress;
    assert_eq!((progress.health, progress.fight().unwrap().foes.len(), progress.bag.0[0].count), (1, 1, 4));
    assert_eq!(press(&mut replay, "A Down A A"), "ending");
    assert_eq!(press(&mut replay, "A"), "title");
}

#[test]
fn the_story_saves_by_itself_and_a_lost_game_goes_back_there() {
    let folder = folder();
    let mut replay = new_game(folder.path());
    assert_eq!(press(&mut replay, "A A A A A A A A A A"), "ending");
    assert_eq!(press(&mut replay, "A"), "reading");
    assert_eq!((replay.app.game.progress.event.as_str(), replay.app.game.progress.health), ("Fight", 3));
}

#[test]
fn leaving_an_unsaved_game_asks_first() {
    let folder = folder();
    let mut replay = new_game(folder.path());
    replay.play("click 200 200\nclose").unwrap();
    assert_eq!(replay.app.top(), "leaving");
    assert_eq!(press(&mut replay, "Q"), "choosing");
    replay.play("click 20 10").unwrap();
    assert_eq!(press(&mut replay, "Up A"), "leaving");
    press(&mut replay, "A");
    assert!(!replay.app.is_running());
    assert_eq!(press(&mut launch(folder.path()), "A A"), "choosing");
}

#[test]
fn the_title_refuses_a_taken_name_keeps_the_width_and_deletes_only_when_told() {
    let folder = folder();
    new_game(folder.path());
    let mut replay = launch(folder.path());
    let players = |replay: &Replay<Magioco>| replay.app.game.saves.players().unwrap().len();
    replay.play("press Down\npress A\ntype qA\npress Return").unwrap();
    assert_eq!(press(&mut replay, "Escape Down Left Left Down A A"), "title");
    assert_eq!(players(&replay), 1);
    press(&mut replay, "A Left A");
    assert_eq!(players(&replay), 0);
    assert_eq!(launch(folder.path()).app.game.text_width, 60);
}

#[test]
fn a_lost_game_is_not_saved_by_the_story_and_its_ending_outlasts_stray_keys() {
    for fate in ["-d.5\n-?", "-#", "-e.Rat\n-?"] {
        let folder = folder();
        std::fs::write(folder.path().join("events.txt"), format!("/Start\n#\n->Trap\n/Trap\n#\n-s\n{fate}")).unwrap();
        let mut replay = new_game(folder.path());
        replay.play(&"press A\nwait 10\n".repeat(60)).unwrap();
        assert_eq!(replay.app.top(), "ending", "{fate}");
        replay.play("wait 100\npress A").unwrap();
        assert_eq!((replay.app.top(), replay.app.game.progress.event.as_str()), ("reading", "Start"), "{fate}");
    }
}
