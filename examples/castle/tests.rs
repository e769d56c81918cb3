//! The walk-throughs, the parser and the terminal's layout.

use crate::prose::Language::{self, English, German};
use crate::rules::Version::{self, Full, Pg13};
use crate::rules::{Ending, Game, Passage, Place, Room, Thing};
use crate::terminal;
use std::collections::HashSet;

/// Commands in German and in English, split by commas.
type Walk = (&'static str, &'static str);

const BY_BREAD: Walk = ("norden, westen, benutze brot, nimm münzen, osten", "n, w, use bread, take coins, e");
const BY_ROOF: Walk = ("norden, benutze seil, nimm münzen, unten", "north, use rope, take coins, down");
const TO_SHAFT: Walk = (
    "gib hugo münzen, unten, töte kobold, nimm schlüssel, öffne tür, norden",
    "give coins to hugo, d, kill kobold, take key, open door, n",
);
const CLIMB_TO_STAR: Walk = ("benutze seil, unten, nimm stern", "use rope, d, take star");
const JUMP_TO_STAR: Walk = ("spring, nimm stern", "jump, take star");
const FLEE: Walk = ("oben, süden, oben", "up, south, up");
const WAIT: Walk = ("warte", "wait");

/// Plays `walks`, of which only the very last command may end the game.
fn play(language: Language, version: Version, walks: &[Walk]) -> Game {
    let mut game = Game::new(language, version);
    for command in walks.iter().flat_map(|walk| language.pick(walk.0, walk.1).split(", ")) {
        assert_eq!(game.ending(), None, "before `{command}`");
        game.obey(command);
    }
    game
}

fn german(commands: &'static str) -> Game {
    play(German, Pg13, &[(commands, "")])
}

fn transcript(language: Language, input: &[u8]) -> String {
    let mut output = Vec::new();
    terminal::play(Game::new(language, Pg13), input, &mut output).unwrap();
    String::from_utf8(output).unwrap()
}

#[test]
fn every_walk_through_ends_as_listed_in_both_languages() {
    let cases: [(Ending, &[Version], &[Walk]); 8] = [
        (Ending::Star, &[Pg13], &[BY_BREAD, TO_SHAFT, CLIMB_TO_STAR]),
        (Ending::Star, &[Pg13], &[BY_ROOF, TO_SHAFT, JUMP_TO_STAR]),
        (Ending::KilledByRats, &[Pg13, Full], &[("norden, westen", "n, w"), WAIT, WAIT, WAIT]),
        (Ending::KilledByKobold, &[Pg13, Full], &[("norden, unten", "n, d"), WAIT]),
        (Ending::Trapped, &[Full], &[BY_ROOF, TO_SHAFT, JUMP_TO_STAR, ("oben", "u")]),
        (Ending::TooSlow, &[Full], &[BY_BREAD, TO_SHAFT, CLIMB_TO_STAR, WAIT]),
        (Ending::SealedIn, &[Full], &[BY_BREAD, TO_SHAFT, CLIMB_TO_STAR, FLEE, ("kurble", "crank")]),
        (Ending::DemonFreed, &[Full], &[BY_BREAD, TO_SHAFT, CLIMB_TO_STAR, FLEE, ("süden", "s")]),
    ];
    for (ending, versions, walks) in cases {
        for (language, &version) in versions.iter().flat_map(|version| [(German, version), (English, version)]) {
            assert_eq!(play(language, version, walks).ending(), Some(ending), "{language:?} {version:?} {walks:?}");
        }
    }
}

#[test]
fn rats_give_chase_and_go_home() {
    let chase =
        ("norden, westen, nimm münzen, osten, warte, unten, oben, warte", "n, w, take coins, e, wait, d, u, wait");
    for language in [German, English] {
        let mut game = play(language, Pg13, &[chase]);
        assert_eq!((game.ending(), game.room(), game.place(Thing::Rats)), (None, Room::Yard, Place::In(Room::Keep)));
        assert_eq!(game.place(Thing::Coins), Place::With(Thing::Chest));
        game.obey(language.pick("westen", "w"));
        game.obey(language.pick("warte", "wait"));
        assert_eq!(game.ending(), Some(Ending::KilledByRats), "the two bites still count");
    }
}

#[test]
fn the_error_replies_are_exact_and_cost_no_turn() {
    for (language, line, reply) in [
        (German, "gehe", "Wohin soll ich gehen?"),
        (German, "gehe nach", "Du kannst nicht nach 'nach' gehen."),
        (German, "Geh nach Süden", "Du kannst nicht nach 'süden' gehen."),
        (German, "gehe Paris sofort", "Du kannst nicht nach 'paris' gehen."),
        (German, "Tanze  Wild", "Ich verstehe 'tanze wild' nicht."),
        (German, "o", "Ich verstehe 'o' nicht."),
        (German, "north {}", "Ich verstehe 'north {}' nicht."),
        (English, "go", "Where should I go?"),
        (English, "go to west", "You can't go 'west'."),
        (English, " Dance\tWildly ", "I don't understand 'dance wildly'."),
    ] {
        let mut game = play(language, Pg13, &[("norden, unten", "n, d")]);
        assert_eq!(game.obey(line), [Passage::Text(reply.into())]);
        assert_eq!(game.ending(), None, "the kobold struck after `{line}`");
    }
}

#[test]
fn looking_is_free_but_a_hint_or_a_refusal_costs_the_turn() {
    assert_eq!(german("norden, unten, , schau, beschreibung, inventar, hilfe").ending(), None);
    for line in ["norden", "nimm schlüssel", "nimm stern", "töte kobold", "untersuche tür"] {
        let mut game = german("norden, unten");
        game.obey(line);
        assert_eq!(game.ending(), Some(Ending::KilledByKobold), "{line}");
    }
}

#[test]
fn polite_and_plain_spellings_mean_the_same() {
    let paid = german("norden, benutze seil, nimm münzen, unten, gib hugo münzen");
    assert_eq!(paid.place(Thing::Sword), Place::Carried);
    for line in ["Bitte, gib die MÜNZEN an Hugo.", "gib muenzen hugo bitte", "gib dem hugo die mu\u{308}nzen"] {
        let mut game = play(German, Pg13, &[BY_ROOF]);
        game.obey(line);
        assert_eq!(game, paid, "{line}");
    }
}

#[test]
fn bread_works_only_near_the_rats_and_hugo_takes_only_coins() {
    for line in ["lege brot", "gib den ratten das brot", "benutze brot"] {
        let mut game = german("norden, westen");
        game.obey(line);
        assert_eq!([Thing::Rats, Thing::Bread].map(|thing| game.place(thing)), [Place::Gone; 2], "{line}");
    }
    assert_eq!(german("norden, benutze brot, gib hugo brot, nimm schwert, greife hugo an, kurble"), german("norden"));
}

#[test]
fn every_state_answers_every_command_and_only_the_listed_endings_exist() {
    let commands = "n,e,s,w,u,d,jump,crank,wait,use rope,use bread,take coins,give coins,attack,drop sword,take sword,\
                    take key,open door,take star,talk";
    for (version, endings) in [(Pg13, 3), (Full, 6)] {
        let mut open = vec![Game::new(English, version)];
        let mut seen = HashSet::new();
        while let Some(game) = open.pop() {
            for command in commands.split(',') {
                let mut next = game.clone();
                assert!(!next.obey(command).is_empty(), "`{command}` in {game:?}");
                if seen.insert(next.clone()) && next.ending().is_none() {
                    open.push(next);
                }
            }
        }
        assert_eq!(seen.iter().filter_map(Game::ending).collect::<HashSet<_>>().len(), endings);
    }
}

#[test]
fn lines_hold_79_letters_and_words_stay_whole() {
    let (long, huge) = ("ä".repeat(77), "x".repeat(100));
    assert_eq!(terminal::wrap(&format!(" {long} \n b c")), format!("{long} b\nc\n"));
    assert_eq!(terminal::wrap(&format!("{long} bb")), format!("{long}\nbb\n"));
    assert_eq!(terminal::wrap(&format!("{huge} a {huge}")), format!("{huge}\na\n{huge}\n"));
}

#[test]
fn the_terminal_lays_out_rooms_and_stops_at_the_end() {
    let text = transcript(German, b"\ngehe\nschau\nende\nnorden\n");
    assert!(text.starts_with("\nVor der Burg\n\nDrei Tage"), "{text}");
    assert!(text.contains("\n? ? Wohin soll ich gehen?\n? \nVor der Burg\n\n"), "{text}");
    assert!(text.ends_with(".\n\n? Die Burg kann warten. Auf Wiedersehen!\n"), "{text}");
}

#[test]
fn input_may_have_a_bom_crlf_or_a_stray_byte_but_no_endless_line() {
    let clean = transcript(English, b"n\n\nw\n");
    assert!(clean.contains("The Keep"));
    assert_eq!(transcript(English, b"\xef\xbb\xbfN\r\n\xfc\r\nw"), clean);
    let endless = std::io::BufReader::new(std::io::repeat(b'n'));
    let error = terminal::play(Game::new(English, Pg13), endless, Vec::new()).unwrap_err();
    assert_eq!(error.to_string(), "stdin:1: the line is over 64 KB");
}

#[test]
fn the_bridge_is_raised_in_other_words_too() {
    for line in [
        ("zieh die Brücke hoch", "raise the bridge"),
        ("dreh an der Kurbel", "turn the crank"),
        ("benutze Zugbrücke", "use drawbridge"),
    ] {
        for language in [German, English] {
            let game = play(language, Full, &[BY_BREAD, TO_SHAFT, CLIMB_TO_STAR, FLEE, line]);
            assert_eq!(game.ending(), Some(Ending::SealedIn), "{line:?}");
        }
    }
    assert_eq!(Game::new(English, Pg13).obey("Turn back!"), [Passage::Text("I don't understand 'turn back!'.".into())]);
}

#[test]
fn a_tool_is_told_from_its_target() {
    let armed = ("gib hugo münzen, unten", "give hugo silver coins, d");
    let kobold = |line| play(English, Pg13, &[BY_ROOF, armed, ("", line)]).place(Thing::Kobold);
    for line in ["use sword on door", "use sword on torch", "use sword on rats", "attack door with sword"] {
        assert_eq!(kobold(line), Place::In(Room::Cellar), "{line}");
    }
    for line in ["use sword", "use sword on kobold", "attack with the sword", "kill the kobold with the sword!"] {
        assert_eq!(kobold(line), Place::Gone, "{line}");
    }
    let opening = ("töte kobold, nimm schlüssel, öffne mit dem schlüssel die tür", "");
    assert!(play(German, Pg13, &[BY_ROOF, armed, opening]).is_door_open());
    let won = play(English, Pg13, &[BY_BREAD, TO_SHAFT, ("", "use rope on ring, d, take the star!")]);
    assert_eq!(won.ending(), Some(Ending::Star));
}

#[test]
fn scenery_can_be_examined_where_it_is() {
    let text = transcript(English, b"examine moat\nlook at the castle\nexamine birds\nn\nexamine birds\n");
    assert!(
        ["frogs", "empty windows", "do nothing with that", "Crows"].iter().all(|part| text.contains(part)),
        "{text}"
    );
    assert!(transcript(German, "norden\nuntersuche die Vögel".as_bytes()).contains("Krähen"));
    assert_eq!(german("norden, unten, untersuche fackel").ending(), Some(Ending::KilledByKobold));
}
