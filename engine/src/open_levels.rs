use crate::assets::{Files, read_file, write_file};
use crate::level::Level;
use crate::{Document, Error, LevelSource, Result};
use std::hash::BuildHasher;
use std::path::{Path, PathBuf};
use std::thread::JoinHandle;

/// The revision of a copy that must be written again.
const UNKNOWN: u64 = u64::MAX;

/// The level in play, and the others that have been edited. Going to another level loses no work.
#[derive(Debug)]
pub struct OpenLevels {
    /// The one in play.
    pub current: Document,
    others: Vec<Document>,
    /// Where copies of unsaved work are kept, in case of a crash.
    recovery: PathBuf,
    /// The copies that this run has written, each with the revision that it holds.
    copies: Vec<(PathBuf, u64)>,
    /// The thread that brings the files of `copies` up to date.
    writer: Option<JoinHandle<Result<()>>>,
    is_discarded: bool,
}

impl OpenLevels {
    /// Starts with `current`. Copies of unsaved work go to the folder `recovery`.
    pub fn new(current: Document, recovery: PathBuf) -> Self {
        Self { current, others: Vec::new(), recovery, copies: Vec::new(), writer: None, is_discarded: false }
    }

    /// All of them, the current one first.
    pub fn all(&self) -> impl Iterator<Item = &Document> {
        std::iter::once(&self.current).chain(&self.others)
    }

    /// All of them, to change.
    pub fn all_mut(&mut self) -> impl Iterator<Item = &mut Document> {
        std::iter::once(&mut self.current).chain(&mut self.others)
    }

    /// The open level with that name, in any letter case.
    pub fn find(&self, name: &str) -> Option<&Document> {
        self.all().find(|document| document.source().name().eq_ignore_ascii_case(name))
    }

    /// Opens the level at `source`, unless it is open, and returns it.
    pub fn open(&mut self, source: LevelSource, files: &Files) -> Result<&mut Document> {
        let source = source.respelled(files);
        if self.all().all(|open| *open.source() != source) {
            self.others.push(Document::open(source.clone(), files)?);
        }
        self.all_mut().find(|open| *open.source() == source).ok_or_else(|| Error::invalid("the level is not open"))
    }

    /// Makes the level at `source` the current one.
    pub fn switch_to(&mut self, source: LevelSource, files: &Files) -> Result<()> {
        let source = self.open(source, files)?.source().clone();
        if let Some(index) = self.others.iter().position(|other| *other.source() == source) {
            let document = self.others.remove(index);
            self.set_current(document);
        }
        Ok(())
    }

    /// Makes `document` the current one. The last one stays open if it has a history, or cannot be found by name.
    pub fn set_current(&mut self, document: Document) {
        self.others.push(std::mem::replace(&mut self.current, document));
        let current = self.current.source();
        let is_worth_keeping =
            |other: &Document| other.history().labels().len() > 0 || matches!(other.source(), LevelSource::File(_));
        self.others.retain(|other| other.source() != current && is_worth_keeping(other));
    }

    fn copy_path(recovery: &Path, source: &LevelSource, files: &Files) -> PathBuf {
        let place = source.path(files).map_or_else(|| source.name().to_owned(), |path| path.display().to_string());
        recovery.join(format!("{:016x}.json", rustc_hash::FxBuildHasher.hash_one(place)))
    }

    /// Writes a copy of each unsaved level, and removes this run's copies of all others.
    pub fn back_up(&mut self, files: &Files) -> Result<()> {
        self.begin_backup(files);
        self.finish_backup()
    }

    /// Starts [`OpenLevels::back_up`] on another thread.
    pub fn begin_backup(&mut self, files: &Files) {
        // What the last one failed at is tried again, and is reported if it fails again.
        self.finish_backup().ok();
        let (mut copies, mut due) = (Vec::new(), Vec::new());
        for document in self.all().filter(|document| document.is_unsaved() && !self.is_discarded) {
            let copy = (Self::copy_path(&self.recovery, document.source(), files), document.revision());
            due.extend((!self.copies.contains(&copy)).then(|| (copy.0.clone(), document.snapshot())));
            copies.push(copy);
        }
        let mut stale = std::mem::replace(&mut self.copies, copies);
        stale.retain(|(path, _)| !self.copies.iter().any(|(kept, _)| kept == path));
        self.writer = Some(std::thread::spawn(move || {
            let written = due.iter().try_for_each(|(path, copy)| write_file(path, copy.level().to_text()?.as_bytes()));
            written.inspect(|()| stale.iter().for_each(|(path, _)| _ = std::fs::remove_file(path)))
        }));
    }

    /// Whether [`OpenLevels::finish_backup`] would have to wait.
    pub fn is_backing_up(&self) -> bool {
        self.writer.as_ref().is_some_and(|writer| !writer.is_finished())
    }

    /// Waits for the backup that was begun, if any, and tells how it went.
    pub fn finish_backup(&mut self) -> Result<()> {
        let crashed = |_| Err(Error::invalid("unsaved work could not be backed up"));
        let written = self.writer.take().map_or(Ok(()), |writer| writer.join().unwrap_or_else(crashed));
        written.inspect_err(|_| self.copies.iter_mut().for_each(|(_, revision)| *revision = UNKNOWN))
    }

    /// The user has chosen to drop the unsaved work: no copy of it is kept from now on.
    pub fn discard_unsaved(&mut self) {
        self.finish_backup().ok();
        self.copies.drain(..).for_each(|(path, _)| _ = std::fs::remove_file(path));
        self.is_discarded = true;
    }

    fn left_behind(&self, source: &LevelSource, files: &Files) -> Option<PathBuf> {
        let path = Self::copy_path(&self.recovery, source, files);
        (path.is_file() && !self.copies.iter().any(|(own, _)| *own == path)).then_some(path)
    }

    /// A level, the current one if it can be, with unsaved work that an earlier run left behind.
    pub fn any_left_behind(&self, files: &Files) -> Option<LevelSource> {
        let others = LevelSource::names(files).into_iter().map(LevelSource::Project);
        std::iter::once(self.current.source().clone())
            .chain(others)
            .find(|source| self.left_behind(source, files).is_some())
    }

    /// Throws away the work that was left behind on the level at `source`, or makes that the current level
    /// with the work as its unsaved edits.
    pub fn recover(&mut self, source: LevelSource, files: &Files, is_wanted: bool) -> Result<()> {
        let Some(path) = self.left_behind(&source, files) else { return Ok(()) };
        if is_wanted {
            let level = Level::parse(read_file(&path)?).map_err(|error| error.in_file(path.display()))?;
            self.switch_to(source, files)?;
            self.current.replace("Recover unsaved work", level);
        }
        self.copies.push((path, UNKNOWN));
        self.back_up(files)
    }
}
