//! Saving, opening and renaming levels, and the questions that go with them.

mod dialogs;

pub use dialogs::{Dialog, Naming};

use crate::{Desk, Editor, Outcome};
use action_rpg_engine::kinds::PropertyType;
use action_rpg_engine::level::{Edit, Level};
use action_rpg_engine::{Document, Error, LevelSource, Result};
use std::path::Path;

/// Checks that `name` can be a file's on every system.
fn plain_name(name: &str) -> Result<&str> {
    let name = name.trim();
    let is_plain = !name.is_empty()
        && name.len() <= 100
        && name.chars().all(|letter| letter.is_alphanumeric() || " _-".contains(letter));
    is_plain.then_some(name).ok_or_else(|| Error::invalid("A name is made of letters, digits, spaces, _ and -"))
}

/// Where a level of that name, or at that absolute path, would be. It must not be there yet.
fn free_source(name: &str, desk: &Desk) -> Result<LevelSource> {
    let (files, path) = (&desk.cx.assets.files, Path::new(name.trim()));
    let source = if path.is_absolute() {
        LevelSource::of_file(path, files)
    } else {
        LevelSource::Project(plain_name(name.trim().trim_end_matches(".json"))?.into())
    };
    match source.path(files) {
        Some(path) if path.exists() => Err(Error::invalid(format!("There is already a level {}", source.label(files)))),
        _ => Ok(source),
    }
}

impl Editor {
    /// Queues the writing of a file of the project, and loads it.
    pub(crate) fn write_file(&mut self, path: String, bytes: Vec<u8>) {
        self.later(move |_, desk| {
            desk.cx.assets.files.write(&path, &bytes)?;
            let paths = [path];
            desk.cx.assets.reload(&paths);
            desk.host.files_written(desk.cx, &paths);
            Ok(())
        });
    }

    /// Saves the current level or, before quitting, all of them. `then` follows only if that worked.
    pub(crate) fn save(&mut self, then: Outcome) {
        self.later(move |editor, desk| {
            let files = desk.cx.assets.files.clone();
            let levels = desk.host.levels_mut();
            let mut due: Vec<_> = levels
                .all_mut()
                .enumerate()
                .filter(|(index, other)| *index == 0 || (then == Outcome::Quit && other.is_unsaved()))
                .collect();
            if due.iter().any(|(_, document)| document.is_unsaved() && !document.source().is_writable(&files)) {
                editor.dialog = Some(Dialog::copy_project());
                return Ok(());
            }
            match due.iter_mut().try_for_each(|(_, document)| document.save(&files)) {
                Ok(()) => {
                    let source = levels.current.source().clone();
                    desk.cx.assets.errors.remove(&source.error_key());
                    desk.cx.notify(format!("Saved {}", source.label(&files)));
                    editor.outcome = then;
                }
                Err(_) if levels.current.has_conflict() => {}
                Err(error) => editor.dialog = Some(Dialog::Failed(error)),
            }
            desk.host.levels_mut().back_up(&files)
        });
    }

    fn show_level(&mut self, desk: &mut Desk) {
        let center = desk.host.level_switched(desk.cx);
        self.canvas.open(center);
    }

    fn new_level(&mut self, name: &str, desk: &mut Desk) -> Result<()> {
        let (source, mut level) = (free_source(name, desk)?, Level::default());
        for mut edit in level.add_objects(desk.host.first_objects())? {
            level.apply(&mut edit, &mut Default::default());
        }
        let (mut blank, files) = (Document::blank(source.clone()), &desk.cx.assets.files);
        blank.replace("New level", level);
        blank.save(files)?;
        desk.host.levels_mut().set_current(Document::open(source, files)?);
        self.show_level(desk);
        Ok(())
    }

    /// Opens a level of the project by its name, or any by its path.
    fn open_level(&mut self, name: &str, desk: &mut Desk) -> Result<()> {
        let (files, path) = (&desk.cx.assets.files, Path::new(name.trim()));
        let source = if path.is_absolute() {
            LevelSource::of_file(path, files)
        } else {
            LevelSource::Project(name.trim().into())
        };
        desk.host.levels_mut().switch_to(source, files)?;
        self.show_level(desk);
        Ok(())
    }

    fn save_as(&mut self, name: &str, desk: &mut Desk) -> Result<()> {
        let (source, files) = (free_source(name, desk)?, desk.cx.assets.files.clone());
        desk.document().save_as(source.clone(), &files)?;
        desk.cx.notify(format!("Saved {}", source.label(&files)));
        self.source = Some(source);
        desk.host.levels_mut().back_up(&files)
    }

    /// Renames the file, and changes every level that leads to it.
    fn rename_level(&mut self, name: &str, desk: &mut Desk) -> Result<()> {
        let (files, old) = (desk.cx.assets.files.clone(), desk.document().source().clone());
        let new = plain_name(name)?;
        let source = match &old {
            LevelSource::Project(_) => free_source(new, desk)?,
            LevelSource::File(path) => LevelSource::File(path.with_file_name(format!("{new}.json"))),
        };
        // Every level is read first, so that one that cannot be stops this before anything has changed.
        let names = if matches!(old, LevelSource::Project(_)) { LevelSource::names(&files) } else { Vec::new() };
        names
            .iter()
            .try_for_each(|name| desk.host.levels_mut().open(LevelSource::Project(name.clone()), &files).map(drop))?;
        let plans = desk
            .host
            .levels()
            .all()
            .map(|document| relinked(document.level(), desk, old.name(), new))
            .collect::<Result<Vec<_>>>()?;
        desk.document().move_to(source.clone(), &files)?;
        self.source = Some(source);
        for (document, edits) in desk.host.levels_mut().all_mut().zip(plans).filter(|(_, edits)| !edits.is_empty()) {
            let was_saved = !document.is_unsaved();
            document.edit("Follow a renamed level", |_| Ok(edits))?;
            document.end_gesture();
            if was_saved {
                document.save(&files)?;
            }
        }
        self.survey.restart();
        desk.host.level_renamed(desk.cx, old.name(), new)
    }

    /// Copies read-only data to a folder of the user's own, and goes on there.
    fn copy_project(&mut self, folder: &str, desk: &mut Desk) -> Result<()> {
        let folder = Some(Path::new(folder.trim()))
            .filter(|path| path.is_absolute())
            .ok_or_else(|| Error::invalid("Give the folder's whole path"))?;
        desk.cx.assets.files = desk.cx.assets.files.copy_to(folder)?;
        self.save(Outcome::Stay);
        Ok(())
    }
}

/// The edits that make every property of `level` that names the level `old` name `new`.
fn relinked(level: &Level, desk: &Desk, old: &str, new: &str) -> Result<Vec<Edit>> {
    let mut edits = Vec::new();
    for (key, object) in level.objects().filter(|(_, object)| !object.properties().0.is_empty()) {
        let set = desk.host.kinds().of(object).into_iter().flat_map(|(_, values)| values.set());
        let mut naming = set.filter(|(property, value)| {
            property.kind == PropertyType::Level && value.as_str().is_some_and(|name| name.eq_ignore_ascii_case(old))
        });
        let changed =
            naming.try_fold(object.clone(), |object, (property, _)| object.with(property.name, Some(&new.into())))?;
        edits.extend((changed != *object).then_some(Edit::Object(key, Some(changed))));
    }
    Ok(edits)
}
