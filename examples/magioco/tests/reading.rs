//! The three files, and what `--check` says of them.

use super::parse;
use crate::game::own_story;
use crate::story::{Exit, Story};
use std::path::Path;

/// Saves a story's files as other editors would, and loads them.
pub fn assert_loads_the_same_from_other_editors(original: &Path) {
    let (clean, problems) = Story::load(original);
    for (mark, line_end) in [("\u{feff}", "\n"), ("", "\r\n"), ("\u{feff}", "\r\n"), ("", "\r")] {
        let folder = tempfile::tempdir().unwrap();
        for file in ["events.txt", "enemies.txt", "items.txt"] {
            let text = std::fs::read_to_string(original.join(file)).unwrap();
            std::fs::write(folder.path().join(file.to_uppercase()), [mark, &text.replace('\n', line_end)].concat())
                .unwrap();
        }
        let (story, found) = Story::load(folder.path());
        assert_eq!((&story, found.len()), (&clean, problems.len()));
    }
}

#[test]
fn a_byte_order_mark_and_other_line_ends_change_nothing() {
    assert_loads_the_same_from_other_editors(&own_story());
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("events.txt"), "\u{feff}/Start\r\nHello.#\r\n-?\r\n").unwrap();
    assert_eq!(Story::load(folder.path()).1, []);
}

#[test]
fn names_and_texts_are_kept_as_written() {
    let events = "/Start\n  *one*\n\n-two#\n\t-i.no. 2 pencil.3\n ->  #a; \"b\". \n/  #a; \"b\". \n*\n#-?";
    let (story, problems) = parse(events, "", "note\n/no. 2 pencil.u.1.2.3");
    assert_eq!(problems, [""; 0]);
    assert_eq!(story.events["Start"].text, "  *one*\n\n-two");
    assert_eq!(story.events["  #a; \"b\". "].text, "*");
    assert_eq!(story.item("no. 2 pencil").defence, 3);
}

#[test]
fn a_command_ends_a_text_that_lacks_its_mark() {
    let (story, problems) = parse("/Start\nOld style.*\n  ->Last\n/Last\nNo mark.\n-#", "", "");
    assert_eq!((story.events["Start"].text.as_str(), story.events["Last"].text.as_str()), ("Old style.", "No mark."));
    assert_eq!(story.events["Last"].exit.as_deref(), Some(&Exit::GameOver));
    assert_eq!(
        problems,
        [1, 4].map(|line| format!("warning: events.txt:{line}: this event's text has no `#` at its end"))
    );
}

#[test]
fn the_first_definition_and_the_first_exit_win() {
    let (story, problems) = parse("/Start\nA#\n-?\n-#\n/Start\nB#\n-#", "", "/x.u.1.0.0\n/x.p.2.0.0");
    assert_eq!((story.events["Start"].exit.as_deref(), story.item("x").used), (Some(&Exit::Title), 1));
    let expected = [
        "warning: events.txt:4: this command is ignored: it comes after the event's exit",
        "warning: events.txt:5: `Start` is ignored here: line 1 defines it",
        "warning: items.txt:2: `x` is ignored here: line 1 defines it",
    ];
    assert_eq!(problems, expected);
}

#[test]
fn unknown_dangling_and_unreachable_names_are_warnings() {
    let events = "/Start\n#\n-i.Axe.1\n-e.Ox\n-*M\n+M\n/A\n#\n->b \n/?\nkey.1\nGone\n/Z\n#\n-?\n/#\n/B\n#\n-?\n+N\n/#";
    let expected = [
        "3: unknown name: there is no item `Axe`, only `axe`: spaces and letter case count",
        "4: unknown name: there is no enemy `Ox`",
        "9: dangling target: there is no event `b `, only `B`: spaces and letter case count",
        "11: unknown name: there is no item `key`",
        "12: dangling target: there is no event `Gone`",
        "17: unreachable: no path from `Start` leads to the event `B`",
        "20: the menu `N` has no options",
        "20: unreachable: no path from `Start` leads to the menu `N`",
    ];
    assert_eq!(parse(events, "", "/axe.u.1.1.1").1, expected.map(|problem| format!("warning: events.txt:{problem}")));
}

#[test]
fn lines_that_cannot_be_read_are_named() {
    let (_, problems) =
        parse("/Start\nC# is#\n-d.much\n-?", "/Ox.a.1\n/Rat.1.0\n-x.1.y\n-m.1.z", "/axe.u.1.99999999999.1");
    let places: Vec<_> = problems.iter().map(|problem| problem.split(": ").nth(1).unwrap()).collect();
    assert_eq!(places, ["events.txt:2", "events.txt:3", "enemies.txt:1", "enemies.txt:3", "items.txt:1"]);
}

#[test]
fn only_a_story_that_cannot_be_played_has_an_error() {
    let errors =
        |events: &str| Vec::from_iter(parse(events, "", "").1.into_iter().filter(|line| line.starts_with("error")));
    assert_eq!(errors(""), ["error: events.txt: the story cannot begin: there is no event `Start`"]);
    assert_eq!(errors("/Start\n#\n->X"), [""; 0]);
    assert_eq!(errors("/Start\n#\n->Start"), [""; 0]);
    assert!(errors(&format!("/Start\n#\n{}-?", "-e.Rat\n".repeat(101)))[0].contains("at most 100"));

    let folder = tempfile::tempdir().unwrap();
    let load = || Story::load(folder.path()).1[0].to_string();
    assert!(load().contains("events.txt: there is no such file"));
    for (bytes, cause) in [(b"caff\xe8".to_vec(), "not UTF-8"), (vec![b' '; 5 << 20], "limit of 4 MB")] {
        std::fs::write(folder.path().join("events.txt"), bytes).unwrap();
        assert!(load().starts_with("error") && load().contains(cause), "{}", load());
    }
}

/// The places of the problems that have `cause` in them.
fn places(events: &str, enemies: &str, items: &str, cause: &str) -> Vec<String> {
    let problems = parse(events, enemies, items).1.into_iter().filter(|problem| problem.contains(cause));
    problems.map(|problem| problem.split(": ").nth(1).unwrap().to_owned()).collect()
}

#[test]
fn a_heading_that_is_indented_or_taken_for_text_is_named() {
    let events = "/Start\nhi#\n  /A\n-*M\n +M\n\t/?\n  // a note\n  /#";
    let found = places(events, " /Ox.1.0\n/Rat.1.0\n /Cat.1.0", " /axe.u.1.1.1", "it is indented");
    let in_events = [3, 5, 6, 8].map(|line| format!("events.txt:{line}"));
    assert_eq!(found[..4], in_events);
    assert_eq!(found[4..], ["enemies.txt:1", "enemies.txt:3", "items.txt:1"]);
    assert_eq!(places("/Start\nhi\n/\\_/\\\n/B\nb#\n-?", "", "", "at line 1 has no `#`"), ["events.txt:4"]);
}

#[test]
fn a_story_with_no_way_to_an_ending_is_warned_of() {
    for (exit, warnings) in [("->Start", 1), ("->Gone", 1), ("-*Gone", 1), ("-#", 0)] {
        assert_eq!(places(&format!("/Start\n#\n{exit}"), "", "", "no ending").len(), warnings, "{exit}");
    }
}

#[test]
fn a_save_before_certain_loss_is_warned_of() {
    for (before, after, warnings) in [
        ("", "-d.3\n-?", 1),
        ("", "-#", 1),
        ("", "-d.1\n-*M\n+M\n/A\n#\n-#\n/B\n#\n-d.2\n-?", 1),
        ("", "-*M\n+M\n/A\n#\n-#\n/B\n#\n-d.2\n-?", 0),
        ("-d.-1", "-d.3\n-?", 0),
        ("-*M\n+M\n/Rest\n#\n-d.-1\n-*M\n/Go\n#", "-d.99\n-?", 0),
        ("", "->Trap", 0),
    ] {
        let events = format!("/Start\n#\n{before}\n->Trap\n/Trap\n#\n-s\n{after}");
        assert_eq!(places(&events, "", "", "certainly lost").len(), warnings, "{events}");
    }
}

#[test]
fn a_story_may_be_named_by_one_of_its_files() {
    assert_eq!(crate::story::folder(&own_story().join("events.txt")), own_story());
}
