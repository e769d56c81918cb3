//! Compares the rules with what the original program was seen to do. `ACTION_RPG_CORPUS` names the folder.

use super::Player;
use crate::rules::{Ending, Phase};
use crate::story::Story;
use action_rpg_engine::kinds::Severity;
use std::path::{Path, PathBuf};

fn corpus(path: &str) -> PathBuf {
    PathBuf::from(std::env::var_os("ACTION_RPG_CORPUS").expect("ACTION_RPG_CORPUS is set")).join("magioco").join(path)
}

fn rows(file: &Path, separator: char) -> Vec<Vec<String>> {
    let text = std::fs::read_to_string(file).unwrap();
    text.lines().skip(1).map(|line| line.split(separator).map(str::to_owned).collect()).collect()
}

/// The cases whose names begin with a digit, or else the others.
fn cases(numbered: bool) -> Vec<PathBuf> {
    let folders = corpus("cases").read_dir().unwrap().flatten().filter(|entry| entry.path().is_dir());
    folders
        .filter(|entry| entry.file_name().as_encoded_bytes()[0].is_ascii_digit() == numbered)
        .map(|entry| entry.path())
        .collect()
}

/// Plays a row's action, and says what came of it as the recordings do.
fn outcome(player: &mut Player, row: &[String]) -> String {
    assert_eq!(player.state(), row[0]);
    match player.play(&row[1]).progress.phase {
        Phase::Fighting(_) => player.state(),
        Phase::Over(Ending::GameOver) => "GAME OVER".to_owned(),
        _ => format!("WON, next fight: {}", player.read_on().state()),
    }
}

fn begin(folder: &Path) -> Player {
    let mut player = Player::new(Story::load(folder).0);
    player.read_on();
    player
}

#[test]
#[ignore = "needs the corpus"]
fn recorded_fights_match_round_for_round() {
    assert_eq!(cases(true).len(), 14);
    for case in cases(true) {
        let mut player = begin(&case);
        for row in rows(&case.join("observed.tsv"), '\t') {
            assert_eq!(outcome(&mut player, &row), row[2], "{case:?}");
        }
    }
}

#[test]
#[ignore = "needs the corpus"]
fn recorded_bugs_give_the_corrected_results() {
    let table = rows(&corpus("cases/README.md"), '|');
    assert_eq!(cases(false).len(), 7);
    for case in cases(false) {
        let name = case.file_name().unwrap().to_str().unwrap().split('-').next();
        let correction = table.iter().find(|row| row.get(1).map(String::as_str) == name).unwrap();
        let (mut player, observed) = (begin(&case), rows(&case.join("observed.tsv"), '\t'));
        let (faulty, sound) = observed[..correction[2].parse().unwrap()].split_last().unwrap();
        sound.iter().for_each(|row| assert_eq!(outcome(&mut player, row), row[2], "{case:?}"));
        assert_ne!(correction[3], faulty[2]);
        assert_eq!(outcome(&mut player, faulty), correction[3], "{case:?}");
    }
}

/// Follows rows of the recorded win.
fn walk(steps: &[Vec<String>]) -> Player {
    let mut player = begin(&corpus("programmer"));
    for step in steps {
        match step[0].as_str() {
            "choose" => {
                assert_eq!(format!("of {} shown", player.labels().len()), step[2]);
                player.choose(&step[1].trim_matches('\'').replace("\\\\", "\\"));
            }
            "fight" => assert_eq!(player.state(), step[2]),
            "round" if step[2] == "WON" => {
                assert_eq!(player.play(&step[1]).progress.phase, Phase::Reading);
                player.read_on();
            }
            "round" => assert_eq!(player.play(&step[1]).state(), step[2]),
            other => assert_eq!((other, &player.progress.phase), ("end", &Phase::Over(Ending::Finished))),
        }
    }
    player
}

#[test]
#[ignore = "needs the corpus"]
fn the_original_story_plays_to_its_win() {
    let steps = rows(&corpus("cases/real-story-walk.tsv"), '\t');
    assert_eq!(walk(&steps).progress.phase, Phase::Over(Ending::Finished));

    let other_option = |index| {
        let mut player = walk(&steps[..steps.len() - 2]);
        let entries = player.progress.bag.0.len();
        player.progress.choose(&player.story, index);
        let lost = entries - player.read_on().progress.bag.0.len();
        (player.progress.phase == Phase::Over(Ending::GameOver), lost, player.labels().len())
    };
    assert_eq!(other_option(1), (true, 0, 0));
    assert_eq!(other_option(2), (false, 1, 2), "the text that runs to the end of the file leads back to the menu");
}

#[test]
#[ignore = "needs the corpus"]
fn the_original_story_has_two_warnings_and_nothing_dangling() {
    let (story, problems) = Story::load(&corpus("programmer"));
    assert_eq!(story.summary(), "31 events, 5 menus, 7 conditions, 8 enemies, 12 items");
    assert_eq!(problems.len(), 2, "{problems:?}");
    assert!(problems.iter().all(|problem| problem.severity == Severity::Warning && problem.message.contains("no `#`")));
    super::reading::assert_loads_the_same_from_other_editors(&corpus("programmer"));
}
