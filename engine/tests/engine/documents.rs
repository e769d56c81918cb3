use crate::levels::RICH;
use crate::{png, project};
use action_rpg_engine::assets::{Assets, Files, Watcher, write_file_with};
use action_rpg_engine::level::Edit;
use action_rpg_engine::{Document, LevelSource, OpenLevels};
use image::RgbaImage;
use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

const PATH: &str = "levels/one.json";

fn source() -> LevelSource {
    LevelSource::Project("one".into())
}

fn opened(files: &Files) -> Document {
    files.write(PATH, RICH.as_bytes()).unwrap();
    Document::open(source(), files).unwrap()
}

fn delete_first(document: &mut Document) {
    document.edit("Delete", |level| Ok(vec![Edit::Object(level.objects().next().unwrap().0, None)])).unwrap();
    document.end_gesture();
}

fn version(number: usize) -> String {
    RICH.replace("\"m\"", &format!("\"{number}\""))
}

/// Waits until the watcher reports `path`.
fn await_change(watcher: &mut Watcher, path: &Path) {
    let start = Instant::now();
    while !watcher.changed().iter().any(|changed| changed == path) {
        assert!(start.elapsed() < Duration::from_secs(20), "{} was not reported", path.display());
        std::thread::sleep(Duration::from_millis(2));
    }
}

#[test]
fn a_write_that_fails_midway_leaves_the_old_file_whole() {
    let (_folder, files) = project();
    opened(&files);
    let failed = write_file_with(&files.locate(PATH).unwrap(), |file| {
        file.write_all(b"{\"obj").and(Err(std::io::Error::other("disk full")))
    });
    assert!(failed.unwrap_err().to_string().contains("one.json: could not be saved: disk full"));
    assert_eq!((files.read_text(PATH).unwrap(), files.list("levels").len()), (RICH.to_owned(), 1));
}

#[test]
fn a_failed_save_leaves_the_level_unsaved_and_an_untouched_level_is_not_written() {
    let (_folder, files) = project();
    let (mut document, read_only) = (opened(&files), Files::ReadOnly(files.root().unwrap().to_owned()));
    // Writing here would fail, so success shows that nothing was written.
    document.save(&read_only).unwrap();
    delete_first(&mut document);
    assert!(document.save(&read_only).is_err() && document.is_unsaved());
    document.save(&files).unwrap();
    assert!(!document.is_unsaved());
    document.go_to(0);
    assert!(document.is_unsaved());
    document.save(&files).unwrap();
    assert_eq!(files.read_text(PATH).unwrap(), RICH);
}

#[test]
fn a_file_that_is_replaced_or_made_anew_is_still_watched() {
    let (_folder, files) = project();
    let (mut document, root) = (opened(&files), files.root().unwrap());
    let (mut watcher, path) = (Watcher::new(vec![root.join("levels")], &[root]).unwrap(), root.join(PATH));
    for number in 0..4 {
        if number < 3 {
            fs::write(root.join("levels/temporary"), version(number)).unwrap();
            fs::rename(root.join("levels/temporary"), &path).unwrap();
        } else {
            fs::remove_file(&path).unwrap();
            fs::write(&path, version(number)).unwrap();
        }
        while document.level().to_text().unwrap() != version(number) {
            await_change(&mut watcher, &path);
            document.follow_file(&files).ok();
        }
    }
    assert!(!document.is_unsaved());
}

#[test]
fn a_half_written_file_keeps_the_last_good_version() {
    let (_folder, files) = project();
    let (mut document, sprite) = (opened(&files), ["sprites/dot.png".to_owned()]);
    files.write(&sprite[0], &png(&RgbaImage::new(2, 2))).unwrap();
    let (mut assets, level, picture) = (Assets::load(files.clone()), version(1), png(&RgbaImage::new(5, 5)));
    for (halves, side, is_whole) in [(0, 2, false), (1, 2, false), (2, 5, true)] {
        files.write(PATH, &level.as_bytes()[..level.len() * halves / 2]).unwrap();
        files.write(&sprite[0], &picture[..picture.len() * halves / 2]).unwrap();
        assets.reload(&sprite);
        assert_eq!((document.follow_file(&files).is_ok(), assets.errors.is_empty()), (is_whole, is_whole));
        assert_eq!(document.level().to_text().unwrap(), if is_whole { &level } else { RICH });
        assert_eq!(assets.sheet("dot").unwrap().size().x, side);
    }
}

#[test]
fn a_change_on_disk_under_unsaved_edits_waits_for_a_choice() {
    for (keeps_edits, count) in [(true, 2), (false, 3)] {
        let (_folder, files) = project();
        let mut document = opened(&files);
        delete_first(&mut document);
        files.write(PATH, version(1).as_bytes()).unwrap();
        assert!(document.save(&files).is_err() && document.has_conflict());
        assert_eq!(files.read_text(PATH).unwrap(), version(1));
        document.settle_conflict(keeps_edits);
        assert_eq!((document.level().object_count(), document.is_unsaved()), (count, keeps_edits));
        document.go_to(1);
        assert_eq!(document.level().object_count(), 2);
    }
}

#[test]
fn unsaved_work_is_offered_back_after_a_crash() {
    let (folder, files) = project();
    let open = || OpenLevels::new(opened(&files), folder.path().join("recovery"));
    let mut crashed = open();
    delete_first(&mut crashed.current);
    crashed.back_up(&files).unwrap();
    let mut next = open();
    assert_eq!(next.any_left_behind(&files), Some(source()));
    next.recover(source(), &files, true).unwrap();
    assert_eq!((next.current.level().object_count(), next.current.is_unsaved()), (2, true));
    next.current.save(&files).unwrap();
    next.back_up(&files).unwrap();
    assert_eq!(open().any_left_behind(&files), None);
}

#[test]
fn no_path_leads_out_of_the_project() {
    let (folder, _) = project();
    fs::create_dir(folder.path().join("game")).unwrap();
    fs::write(folder.path().join("outside.txt"), "secret").unwrap();
    let (files, absolute) = (Files::Folder(folder.path().join("game")), folder.path().join("outside.txt"));
    for path in ["../outside.txt", "levels/../../outside.txt", absolute.to_str().unwrap()] {
        assert!(files.read(path).is_err() && files.write(path, b"").is_err(), "{path}");
    }
    assert_eq!(fs::read_to_string(absolute).unwrap(), "secret");
}
