use action_rpg_engine::saves::{SaveFolder, SaveName};

fn name(typed: &str) -> SaveName {
    SaveName::new(typed).unwrap()
}

#[test]
fn a_name_that_is_no_plain_file_name_is_refused() {
    let long = "x".repeat(SaveName::MAX_LETTERS + 1);
    let paths =
        ["", "  ", ".", "..", "../up", "/etc/x", "a/b", r"a\b", "C:x", ".hidden", "dot.", "a\0b", "a\nb", "why?"];
    for typed in paths.into_iter().chain(["con", "NUL.txt", "com1", "Lpt²", "aux .x", "a.damaged-1", &long]) {
        assert!(SaveName::new(typed).is_err(), "{typed:?}");
        let lossy = SaveName::lossy(typed);
        assert!(lossy.as_str().chars().all(|letter| letter.is_alphanumeric() || letter == '_'), "{lossy}");
    }
    assert_eq!(SaveName::lossy("con").as_str(), "con_");
}

#[test]
fn saves_come_back_under_their_names_in_any_letter_case() {
    let folder = tempfile::tempdir().unwrap();
    let saves = SaveFolder::new(folder.path()).subfolder("../story");
    assert_eq!(saves.folder.parent(), Some(folder.path()));
    assert_eq!(saves.list().unwrap(), []);
    let longest = "𠀀".repeat(SaveName::MAX_LETTERS);
    let mut names = ["Ada", "Console", "v1.2", "Ärger", "存檔", &longest].map(name);
    names.iter().for_each(|name| saves.write(name, name.as_str()).unwrap());
    assert!(names.iter().all(|name| saves.read(name).unwrap() == name.as_str()));
    saves.write(&name(" äRGER "), "\u{feff}a\r\nb").unwrap();
    assert_eq!(saves.read(&name("Ärger")).unwrap(), "a\nb");
    let mut listed = saves.list().unwrap();
    listed.sort();
    names.sort();
    assert_eq!(listed, names);
    saves.delete(&name("ADA")).unwrap();
    assert!(!saves.contains(&name("Ada")));
}

#[test]
fn the_newest_save_is_first_and_one_set_aside_is_kept_but_not_listed() {
    let folder = tempfile::tempdir().unwrap();
    let saves = SaveFolder::new(folder.path());
    for text in ["first", "second"] {
        saves.write(&name("v1.2"), text).unwrap();
        saves.set_aside(&name("v1.2")).unwrap();
    }
    assert_eq!(std::fs::read_to_string(folder.path().join("v1.2.damaged-1.json")).unwrap(), "first");
    std::fs::File::create(folder.path().join("a.json")).unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();
    std::fs::write(folder.path().join("notes.txt"), "").unwrap();
    saves.write(&name("b"), "").unwrap();
    assert_eq!(saves.list().unwrap(), [name("b"), name("a")]);
}
