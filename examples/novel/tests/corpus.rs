//! The original story, from the folder that `ACTION_RPG_CORPUS` names.

use super::{endings, read, walk};
use crate::novel::Novel;
use crate::rules::Ending::{Lose, Win};
use crate::rules::{Folder, Play, Story};
use action_rpg_engine::saves::{SaveFolder, SaveName};
use std::path::Path;

fn emperor() -> (Folder, Story) {
    let corpus = std::env::var("ACTION_RPG_CORPUS").expect("ACTION_RPG_CORPUS names the corpus");
    let folder = Folder::new(&Path::new(&corpus).join("novel/emperor"));
    let story = folder.story(true).unwrap().0;
    (folder, story)
}

#[test]
#[ignore = "needs the corpus"]
fn the_original_is_sound_and_reads_the_same_with_a_bom_and_crlf() {
    let (folder, story) = emperor();
    assert_eq!((story.nodes.len(), story.ways().len(), story.items.len(), story.npcs.len()), (35, 35, 3, 3));
    let text = folder.files().read_text("script.toml").unwrap();
    assert_eq!(read(&format!("\u{feff}{}", text.replace('\n', "\r\n"))), (story, vec![]));
}

#[test]
#[ignore = "needs the corpus"]
fn the_original_has_5967_choice_sequences() {
    let counts = endings(&emperor().1);
    let wins = [((Win, 31), 1458), ((Win, 34), 729)];
    let losses = [((Lose, 22), 216), ((Lose, 24), 405), ((Lose, 32), 1053), ((Lose, 33), 1053), ((Lose, 35), 1053)];
    assert_eq!(counts, wins.into_iter().chain(losses).collect());
    assert_eq!(counts.values().sum::<usize>(), 5967);
}

#[test]
#[ignore = "needs the corpus"]
fn the_known_walks_end_as_listed() {
    let story = emperor().1;
    let outcome = |buttons: &[usize]| {
        let (play, shown) = walk(&story, buttons);
        (shown, play.ending(&story).unwrap(), play.stat, play.mood.unwrap().happiness, play.bag)
    };
    assert_eq!(outcome(&[1, 1, 1, 2, 2, 2, 1, 1]), (vec![1, 2, 5, 8, 12, 16, 23, 25, 31], Win, 100, 100, vec![1, 3]));
    let long_way = vec![1, 4, 6, 8, 13, 18, 19, 15, 21, 26, 34];
    assert_eq!(outcome(&[3, 2, 1, 3, 3, 3, 1, 1, 2, 3]), (long_way, Win, 100, 100, vec![1, 2]));
    assert_eq!(outcome(&[1, 1, 1, 2, 1, 1]), (vec![1, 2, 5, 8, 12, 15, 22], Lose, 0, 10, vec![1]));
}

#[test]
#[ignore = "needs the corpus"]
fn the_original_saves_load_and_are_written_back_byte_for_byte() {
    let (folder, story) = emperor();
    let saves = SaveFolder::new(folder.saves());
    let game = Novel::new(story, folder, saves);
    assert_eq!(game.saves.list().unwrap().len(), 2);
    for (name, node, stat, bag) in [("game", 11, 80, vec![2]), ("game2", 4, 40, vec![])] {
        let name = SaveName::new(name).unwrap();
        let play = Play::resume(&game.story, &game.read_save(&name).unwrap().unwrap());
        assert_eq!((play.node, play.stat, &play.bag), (node, stat, &bag));
        assert_eq!(play.mood, game.story.nodes[&node].mood);
        assert_eq!(play.save().to_json(), std::fs::read_to_string(game.saves.path(&name)).unwrap());
    }
}
