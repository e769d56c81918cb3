use crate::assets::Files;
use crate::level::{Changes, Edit, History, Level};
use crate::{Error, LevelSource, Result};
use std::hash::BuildHasher;
use std::sync::Arc;

fn fingerprint(text: &str) -> u64 {
    rustc_hash::FxBuildHasher.hash_one(text)
}

/// An open level with its history. It is the truth that the running world follows.
#[derive(Debug)]
pub struct Document {
    source: LevelSource,
    /// Shared with any [`Document::snapshot`] until it changes.
    level: Arc<Level>,
    history: History,
    changes: Changes,
    /// The revision that `changes` began at.
    changes_from: u64,
    revision: u64,
    /// The state of the history that the file holds, if it holds one of them.
    saved: Option<u64>,
    /// Of the file's text, when it was last read well or written.
    fingerprint: Option<u64>,
    /// A version that another program wrote while there were unsaved edits.
    conflict: Option<Box<Level>>,
}

impl Document {
    /// An empty level that has not been read from `source`.
    pub fn blank(source: LevelSource) -> Self {
        let (level, history, changes) = Default::default();
        Self {
            source,
            level,
            history,
            changes,
            changes_from: 0,
            revision: 0,
            saved: Some(0),
            fingerprint: None,
            conflict: None,
        }
    }

    /// Reads a level.
    pub fn open(source: LevelSource, files: &Files) -> Result<Self> {
        let source = source.respelled(files);
        let text = source.read(files)?;
        let fingerprint = Some(fingerprint(&text));
        let level = Level::parse(text).map_err(|error| error.in_file(source.label(files)))?;
        Ok(Self { level: level.into(), fingerprint, ..Self::blank(source) })
    }

    /// The level as it is now, with no history, for another thread to read. It costs next to nothing.
    pub fn snapshot(&self) -> Self {
        Self { level: self.level.clone(), ..Self::blank(self.source.clone()) }
    }

    /// Where it is stored.
    pub fn source(&self) -> &LevelSource {
        &self.source
    }

    /// The level as it is now.
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// What was done to it.
    pub fn history(&self) -> &History {
        &self.history
    }

    /// Grows with every change, undo included.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Whether it differs from its file.
    pub fn is_unsaved(&self) -> bool {
        self.saved != Some(self.history.state())
    }

    /// Whether its file changed under unsaved edits, and [`Document::settle_conflict`] is due.
    pub fn has_conflict(&self) -> bool {
        self.conflict.is_some()
    }

    /// Applies the edits that `plan` returns, as part of a gesture named `label`. If it fails, nothing changes.
    pub fn edit(&mut self, label: &str, plan: impl FnOnce(&mut Level) -> Result<Vec<Edit>>) -> Result<()> {
        let (edits, before) = (plan(Arc::make_mut(&mut self.level))?, self.history.state());
        self.history.apply(Arc::make_mut(&mut self.level), &mut self.changes, label, edits);
        self.revision += u64::from(self.history.state() != before);
        Ok(())
    }

    /// Makes the next edit begin a new entry of the history.
    pub fn end_gesture(&mut self) {
        self.history.end_gesture(&self.level);
    }

    /// Takes back the gesture that is under way.
    pub fn cancel_gesture(&mut self) {
        self.history.cancel_gesture(Arc::make_mut(&mut self.level), &mut self.changes);
        self.revision += 1;
    }

    /// Undoes or redoes until `done` entries of the history are done.
    pub fn go_to(&mut self, done: usize) {
        self.history.go_to(Arc::make_mut(&mut self.level), &mut self.changes, done);
        self.revision += 1;
    }

    /// What has changed since the last call.
    pub fn take_changes(&mut self) -> Changes {
        self.changes_from = self.revision;
        std::mem::take(&mut self.changes)
    }

    /// At least all that has changed since `revision`, unless some of that has been taken.
    pub fn changes_since(&self, revision: u64) -> Option<&Changes> {
        (self.changes_from..=self.revision).contains(&revision).then_some(&self.changes)
    }

    /// Replaces the whole level with a later version of it, as one entry of the history.
    pub fn replace(&mut self, label: &str, level: Level) {
        self.end_gesture();
        let edit = self.level.replacement(level);
        self.history.apply(Arc::make_mut(&mut self.level), &mut self.changes, label, vec![edit]);
        self.end_gesture();
        self.revision += 1;
    }

    /// Follows its file, if another program has changed that. On an error it stays as it is.
    pub fn follow_file(&mut self, files: &Files) -> Result<()> {
        let text = self.source.read(files)?;
        let found = Some(fingerprint(&text));
        if found != self.fingerprint {
            self.conflict =
                Some(Box::new(Level::parse(text).map_err(|error| error.in_file(self.source.label(files)))?));
            self.fingerprint = found;
            if !self.is_unsaved() {
                self.settle_conflict(false);
            }
        }
        Ok(())
    }

    /// Keeps the unsaved edits, or takes the file's version. Taking it can be undone.
    pub fn settle_conflict(&mut self, keep_edits: bool) {
        match self.conflict.take() {
            Some(_) if keep_edits => self.saved = None,
            Some(level) => {
                self.replace("Reload from disk", *level);
                self.saved = Some(self.history.state());
            }
            None => {}
        }
    }

    /// Writes it to its file, unless that already holds the same. It never writes over a version that it has not seen.
    pub fn save(&mut self, files: &Files) -> Result<()> {
        self.end_gesture();
        let exists = self.source.path(files).is_some_and(|path| path.is_file());
        match self.follow_file(files) {
            Err(error) if exists && self.fingerprint.is_none() => return Err(error),
            _ if self.has_conflict() => {
                return Err(Error::file(self.source.label(files), "it was changed by another program"));
            }
            Ok(()) if !self.is_unsaved() => return Ok(()),
            _ => {}
        }
        self.save_as(self.source.clone(), files)
    }

    /// Writes it to `source`, which it belongs to from then on.
    pub fn save_as(&mut self, source: LevelSource, files: &Files) -> Result<()> {
        self.end_gesture();
        let text = self.level.to_text()?;
        source.write(files, &text)?;
        (self.source, self.fingerprint, self.conflict) = (source, Some(fingerprint(&text)), None);
        self.saved = Some(self.history.state());
        Ok(())
    }

    /// Moves its file to `source`. Unsaved edits stay unsaved.
    pub fn move_to(&mut self, source: LevelSource, files: &Files) -> Result<()> {
        let refusal = |cause: &dyn std::fmt::Display| Error::file(source.label(files), cause);
        let paths = self.source.path(files).zip(source.path(files)).filter(|_| self.source.is_writable(files));
        let (from, to) = paths.ok_or_else(|| refusal(&"this copy of the data is read-only"))?;
        if to.exists() {
            return Err(refusal(&"there is already such a level"));
        } else if from.exists() {
            std::fs::rename(from, to).map_err(|error| refusal(&error))?;
        }
        self.source = source;
        Ok(())
    }
}
