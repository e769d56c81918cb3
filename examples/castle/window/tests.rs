use super::{Story, app, picture};
use crate::prose::Language;
use crate::rules::{Ending, Game, Room, Thing, Version};
use action_rpg_engine::Result;
use action_rpg_engine::script::{Replay, Scripted};

impl Scripted for Story {}

fn start(language: Language) -> Replay<Story> {
    Replay::new(app(Game::new(language, Version::Pg13)))
}

fn shown(replay: &Replay<Story>) -> String {
    replay.app.game.pane.shown_lines().collect::<Vec<_>>().join(" ")
}

#[test]
fn a_typed_game_is_won_with_a_picture_of_each_room_and_begins_again() -> Result<()> {
    let mut replay = start(Language::German);
    let commands = "norden, westen, osten, benutze seil, nimm münzen, unten, gib hugo münzen, unten, töte kobold, \
                    nimm schlüssel, öffne tür, norden, spring, nimm stern";
    for command in commands.split(", ") {
        let room = replay.app.game.game.room();
        assert!(replay.app.cx.assets.sheet(&format!("rooms/{room:?}")).is_some(), "{room:?}");
        replay.play(&format!("type {command}\npress Return"))?;
    }
    assert!(Thing::ITEMS.into_iter().all(|item| replay.app.cx.assets.sheet(&picture::icon(item)).is_some()));
    assert_eq!(replay.app.game.game.ending(), Some(Ending::Star));
    assert!(shown(&replay).ends_with("***"));
    replay.play(&"press Space\npress Return\nwait 20\n".repeat(10))?;
    assert_eq!(replay.app.game.game.ending(), Some(Ending::Star), "keys that follow at once are ignored");
    replay.play("press F11\nwait 50\npress Return")?;
    assert!(replay.app.cx.window.fullscreen);
    assert_eq!(replay.app.game.game, Game::new(Language::German, Version::Pg13));
    Ok(())
}

#[test]
fn every_button_is_a_command_and_an_item_gives_its_name() -> Result<()> {
    for (language, verb) in [(Language::German, "benutze"), (Language::English, "use")] {
        let mut replay = start(language);
        replay.play(&format!("click 76 198\nclick 76 226\nclick 76 198\nclick 26 226\nclick 124 226\ntype {verb}"))?;
        replay.play("click 20 166\npress Return\nclick 124 198\nclick 26 198")?;
        assert_eq!(replay.app.game.game.room(), Room::Roof);
        for x in [26, 76, 124] {
            let lines = replay.app.game.pane.line_count();
            replay.play(&format!("click {x} 254"))?;
            assert!(replay.app.game.pane.line_count() > lines);
            assert!(!shown(&replay).contains(language.pick("verstehe", "understand")));
        }
    }
    Ok(())
}

#[test]
fn escape_asks_first_and_the_word_quits_at_once() -> Result<()> {
    let mut replay = start(Language::English);
    replay.play("press Escape\nexpect top == leaving\npress Return\nexpect top == play\ntype quit\npress Return")?;
    assert!(!replay.app.is_running());
    Ok(())
}
