//! Reading and checking scripts.

use super::{endings, read};
use crate::rules::{Ending, Folder};

#[test]
fn the_built_in_story_is_flawless_and_all_six_endings_can_be_reached() {
    let (story, problems) = Folder::built_in().story(true).unwrap();
    assert_eq!(problems, []);
    let (win, lose) = (Ending::Win, Ending::Lose);
    let reached: Vec<_> = endings(&story).into_keys().collect();
    assert_eq!(reached, [(win, 18), (win, 19), (lose, 20), (lose, 21), (lose, 22), (lose, 24)]);
}

#[test]
fn a_bom_and_other_line_ends_change_nothing() {
    let (clean, folder) = (Folder::built_in(), tempfile::tempdir().unwrap());
    for line_end in ["\r\n", "\r", "  \n\n"] {
        let text = clean.files().read_text("script.toml").unwrap().replace('\n', line_end);
        std::fs::write(folder.path().join("Script.TOML"), format!("\u{feff}{text}")).unwrap();
        assert_eq!(Folder::new(folder.path()).story(false).unwrap().0, clean.story(false).unwrap().0);
    }
}

#[test]
fn spaces_case_comments_and_commas_are_free() {
    let tight = "[item]\n{1,\"a, b\",\"i\"}\n[1]\ntext=\"x // \"y\" \\n=\"\noption={2}\n[2]\ntitle=\"t\"\nto={1:3,-1:3}\n[3]\noption={}";
    let loose = "[ Item ] // all\n { 1 , \"a, b\" , \"i\" , } ,\n[ 1 ]\n TEXT = \"x // \"y\" \\n=\" // \"z\"\nOption = { 2 , 0 }\n\
                 [2]\nto = { -1 : 3 , 1 : 3 }\ntitle=\"t\"\n[3]\noption={0,0,0}";
    let (story, problems) = read(tight);
    assert_eq!((story.nodes[&1].text.as_str(), story.items[&1].name.as_str()), ("x // \"y\" \\n=", "a, b"));
    assert!(problems.is_empty(), "{problems:?}");
    assert_eq!(read(loose), (story, problems));
}

#[test]
fn a_sloppy_script_loads_with_a_warning_for_each_slip() {
    let lines = [
        "name=\"Sloppy\"",
        "start=5",
        "[5]",
        "txet=\"a\"",
        "text=\u{201c}curly\u{201d}",
        "option={6,7,8}",
        "to={1:6,-1:6}",
        "npc=2",
        "player.inventory.add=9",
        "[6]",
        "option={0,0,0}",
        "[6]",
        "option={-1,-1,-1}",
        "[8]",
        "title=\"open",
        "[9]",
        "option={}",
    ];
    let (story, problems) = read(&lines.join("\n"));
    let expected = [
        "4: `txet` is not a known key of a node",
        "5: `\u{201c}curly\u{201d}` must be in straight quotes, like \"this\"",
        "6: node 6 has no `title` for its button",
        "6: node 7 does not exist, so an option that leads there is disabled",
        "6: node 8 has no `title` for its button",
        "7: the node has both `option` and `to`, and the earlier counts",
        "8: character 2 is not listed under [npc]",
        "9: item 9 is not listed under [item]",
        "12: node 6 is already at line 10, and that one counts",
        "14: node 8 has no `option` or `to`, so the story stops there",
        "15: `\"open` must end with a quote, on the same line",
        "16: node 9 cannot be reached from the start",
    ];
    assert_eq!(problems, expected.map(|problem| format!("warning: script.toml:{problem}")));
    assert_eq!(endings(&story).into_keys().collect::<Vec<_>>(), [(Ending::Win, 6), (Ending::DeadEnd, 8)]);
}

#[test]
fn only_a_story_that_cannot_be_played_has_an_error() {
    let errors = |text| read(text).1.into_iter().filter(|line| line.starts_with("error")).collect::<Vec<_>>();
    assert_eq!(errors(""), ["error: script.toml:1: the story starts at node 1, which does not exist"]);
    let lost = errors("\nstart=2\n[2]\nto={1:2000,-1:3000}");
    assert_eq!(lost, ["error: script.toml:2: the story starts at node 2, which leads to no page"]);
    let looping = errors("[1]\noption={2}\n[2]\nto={1:1,-1:3}\n[3]\nto={1:1,-1:2}");
    assert_eq!(looping, ["error: script.toml:5: the `to` of node 3 leads round in a loop"]);
    assert!(errors("[1]\noption={1,2}\n[3]\nto={1:3,-1:3}").is_empty());
}

#[test]
fn a_very_long_chain_of_forks_is_followed() {
    let forks: String = (1..20_000).map(|id| format!("[{id}]\nto={{1:{0},-1:{0}}}\n", id + 1)).collect();
    let (story, problems) = read(&format!("[item]\n{{1,\"a\",\"b\"}}\n{forks}[20000]\noption={{}}"));
    assert_eq!((endings(&story), problems), ([((Ending::Win, 20_000), 1)].into(), vec![]));
}

#[test]
fn bad_pictures_are_warnings_and_bad_scripts_are_errors() {
    let temporary = tempfile::tempdir().unwrap();
    let root = temporary.path().join("story");
    let (folder, write) =
        (Folder::new(&root), |name: &str, bytes: &[u8]| std::fs::write(root.join(name), bytes).unwrap());
    let refusal = || folder.story(false).unwrap_err().to_string();
    assert!(refusal().ends_with("script.toml: there is no such file"));
    std::fs::create_dir(&root).unwrap();
    write("script.toml", b"text=\"\xa6\xa8\"");
    assert!(refusal().contains("UTF-8") && refusal().starts_with(root.to_str().unwrap()));
    write("script.toml", &vec![b' '; (8 << 20) + 1]);
    assert!(refusal().contains("limit of 8 MB"));

    let picture = Folder::built_in().files().read("img/bun.png").unwrap();
    write("good.png", &picture);
    write("../outside.png", &picture);
    write("cut.png", &picture[..60]);
    let rows = [r".\Good.PNG", "../outside.png", "cut.png", "none.png"].iter().zip(1..);
    let rows: String = rows.map(|(path, id)| format!("{{{id},\"a\",\"{path}\"}}\n")).collect();
    write("script.toml", format!("[item]\n{rows}[1]\noption={{}}").as_bytes());
    let problems = folder.story(true).unwrap().1;
    assert_eq!(problems.len(), 3);
    for (problem, place) in problems.iter().zip([":3: ../outside.png", ":4: cut.png", ":5: none.png"]) {
        assert!(problem.to_string().starts_with("warning") && problem.message.contains(place), "{problem}");
    }
}

#[test]
fn a_story_with_no_way_to_an_ending_is_warned_of() {
    for (options, is_endless) in [("{1}", true), ("{9}", true), ("{-1,0,0}", false)] {
        let problems = read(&format!("[1]\ntitle=\"a\"\noption={options}")).1.join("\n");
        assert_eq!(problems.contains("warning: script.toml:1: no ending can be reached"), is_endless, "{problems}");
        assert!(!problems.contains("error"));
    }
}

#[test]
fn what_is_left_out_is_said_to_be() {
    let problems = read("[1]\noption={,,}\nnpc=\ntext=").1.join("\n");
    for cause in ["2: `{,,}` has an empty entry", "3: a number is missing", "4: the value is missing"] {
        assert!(problems.contains(cause), "{problems}");
    }
}

#[test]
fn thousands_of_pictures_are_found_or_missed_at_once() {
    let root = tempfile::tempdir().unwrap();
    (0..5000).for_each(|id| std::fs::write(root.path().join(format!("p{id}.png")), "").unwrap());
    let rows: String = (0..10_000).map(|id| format!("{{{},\"a\",\"P{id}.png\"}}\n", id + 1)).collect();
    std::fs::write(root.path().join("script.toml"), format!("[item]\n{rows}[1]\noption={{}}")).unwrap();
    let began = std::time::Instant::now();
    assert_eq!(Folder::new(root.path()).story(false).unwrap().1.len(), 5000);
    assert!(began.elapsed().as_secs() < 10, "listing the folder for each picture takes far longer");
}
