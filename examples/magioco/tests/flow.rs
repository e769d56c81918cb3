//! Events, menus and saves.

use super::{Player, parse};
use crate::rules::{Ending, Phase};
use crate::saves::Saves;
use action_rpg_engine::saves::SaveFolder;

fn player(events: &str) -> Player {
    Player::new(parse(events, "/Rat.2.0\n-m.1.a\n-r.2.b\n-#", "/axe.u.1.1.2\n/nut.p.0.0.0").0)
}

#[test]
fn units_are_entries_of_their_own_and_stacks_add_up() {
    let gifts = "-i.axe.2\n-i.nut.1\n-i.axe.5\n-i.nut.3\n-i.axe.-9\n-i.nut.-1\n-i.ghost.1";
    assert_eq!(player(&format!("/Start\n#\n{gifts}\n-?")).state(), "hp 3 guard 0; nut:3 axe:5; ");
}

#[test]
fn taking_what_is_absent_does_nothing() {
    let player = player("/Start\n#\n-i.nut.-1\n-?");
    assert_eq!((player.state().as_str(), player.progress.gifts.len()), ("hp 3 guard 0; -; ", 0));
}

#[test]
fn only_the_last_damage_counts_and_it_comes_before_the_fight() {
    assert_eq!(player("/Start\n#\n-d.9\n-d.-2\n-?").read_on().progress.health, 5);
    assert_eq!(player("/Start\n#\n-e.Rat\n-d.3\n-?").read_on().progress.phase, Phase::Over(Ending::GameOver));
}

#[test]
fn a_condition_looks_at_the_first_entry_and_consumes_nothing() {
    let menu = "+M\n/?\naxe.3\nThree\n/?\naxe.2\nTwo\n/?\naxe.\nAny\n/?\nnut.\nNut\n/#\n/Two\n#\n-?";
    let mut player = player(&format!("/Start\n#\n-i.axe.2\n-i.axe.7\n-*M\n{menu}"));
    assert_eq!(player.read_on().labels(), ["Two", "Any"]);
    assert_eq!(player.choose("Two").state(), "hp 3 guard 0; axe:2 axe:7; ");
}

#[test]
fn a_hole_in_the_story_ends_the_game_with_its_cause() {
    for (exit, cause) in [("->Gone", "`Gone`"), ("-*Lost", "`Lost`"), ("", "no exit")] {
        let phase = player(&format!("/Start\n#\n{exit}")).read_on().progress.phase.clone();
        assert!(matches!(&phase, Phase::Over(Ending::BrokenOff(reason)) if reason.contains(cause)), "{phase:?}");
    }
}

#[test]
fn loading_neither_repeats_nor_loses_effects_and_resumes_a_fight() {
    let folder = tempfile::tempdir().unwrap();
    let saves = Saves::new(SaveFolder::new(folder.path()), "story");
    let slot = saves.free_slot("Ada").unwrap();
    let reload = |player: &mut Player| {
        saves.write(&slot, &player.progress).unwrap();
        player.progress = saves.read(&slot, &player.story).unwrap();
    };
    let mut player = player("/Start\n#\n-i.axe.9\n-s\n-i.axe.4\n-d.-2\n-e.Rat\n-e.Rat\n-?");
    assert!(player.progress.wants_saving(&player.story));
    reload(&mut player);
    assert_eq!(player.read_on().state(), "hp 5 guard 0; axe:9 axe:4; Rat 2/0, Rat 2/0");
    player.play("throw axe 1").play("block axe");
    let before = player.progress.clone();
    reload(&mut player);
    assert_eq!(player.progress, before);
}

#[test]
fn saves_that_cannot_be_used_are_reported_and_keep_their_slot() {
    let folder = tempfile::tempdir().unwrap();
    let shared = SaveFolder::new(folder.path());
    let (file_of, saves) = (shared.subfolder("story"), Saves::new(shared, "story"));
    let (slot, old) = (saves.free_slot("Ada").unwrap(), player("/Start\n#\n-i.nut.1\n-?"));
    saves.write(&slot, &old.progress).unwrap();
    let edited = parse("/Start\n#\n-?", "", "").0;
    assert!(saves.read(&slot, &edited).unwrap_err().to_string().contains("no longer has the item `nut`"));
    std::fs::write(file_of.path(&slot), "{\"format\": 1, ").unwrap();
    assert!(saves.read(&slot, &old.story).unwrap_err().to_string().contains("Ada.json: the file is truncated"));
    for name in ["ada", "", "../Ada", "a/b"] {
        assert!(saves.free_slot(name).is_err(), "{name}");
    }
}
