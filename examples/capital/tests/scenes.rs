use super::bots::chase;
use crate::rules::{Difficulty, Side};
use crate::{Capital, app, view};
use action_rpg_engine::{Direction, ivec2, script::Replay};

/// A game at the easiest level, which waits for its first direction.
fn started() -> Replay<Capital> {
    let mut replay = Replay::new(app(Some(1)));
    replay.play("press Return\npress Up\npress Return").unwrap();
    assert_eq!((replay.app.top(), replay.app.game.board.difficulty), ("play", Difficulty::SilverSpoon));
    assert!(replay.app.cx.assets.errors.is_empty());
    replay
}

#[test]
fn only_a_fresh_press_or_the_timer_makes_a_step() {
    let mut replay = started();
    for (script, steps) in [
        ("wait 100\npress Left", 0),
        ("down Up\nwait 30", 1),
        ("down Up\nwait 10", 1),
        ("wait 1\nup Up", 2),
        ("wait 30\npress W\nwait 30", 3),
        ("press Down", 3),
        ("down Space\npress Right\nwait 158", 4),
        ("wait 1\nup Space", 5),
        ("press Escape\nwait 100\npress Return\npress Escape\npress P\nwait 100", 5),
        ("click 316 370", 6),
    ] {
        replay.play(script).unwrap();
        assert_eq!(replay.app.game.board.steps, steps, "after {script:?}");
    }
    assert_eq!(replay.app.game.board.pig.head(), ivec2(22, 10));
}

#[test]
fn keys_alone_lead_to_both_ending_screens_and_on() {
    let mut replay = started();
    for (side, screen) in [(Side::Resource, "game_over"), (Side::Obstacle, "victory")] {
        while replay.app.game.board.ending.is_none() {
            let (board, steps) = (&replay.app.game.board, replay.app.game.board.steps);
            let key = Direction::NAMES[chase(board, side) as usize];
            replay.play(&format!("press {key}")).unwrap();
            assert!(replay.app.game.board.steps == steps + 1 && steps < 10_000);
        }
        replay.play("wait 250").unwrap();
        assert_eq!(replay.app.top(), screen);
        replay.play("press Return").unwrap();
        assert_eq!((replay.app.top(), replay.app.game.board.steps), ("play", 0));
    }
}

#[test]
fn amounts_are_grouped_in_thousands() {
    assert_eq!([0, -254, 1000, -1005, 3_540_578].map(view::grouped), ["0", "-254", "1,000", "-1,005", "3,540,578"]);
}
