use super::{Changes, Edit, LayerKey, Level, ObjectKey};
use glam::IVec2;
use rustc_hash::FxHashSet;

/// Every change to a level, to undo and redo without limit.
#[derive(Debug, Default)]
pub struct History {
    entries: Vec<Entry>,
    /// The entries before this index are done, the rest undone.
    done: usize,
    /// The parts that the open gesture has touched, if one is open.
    gesture: Option<FxHashSet<Part>>,
    states: u64,
}

#[derive(Debug)]
struct Entry {
    label: String,
    /// Each is its own opposite once applied.
    edits: Vec<Edit>,
    state: u64,
}

#[derive(Debug, PartialEq, Eq, Hash)]
enum Part {
    Object(ObjectKey),
    Chunk(LayerKey, IVec2),
    Layers,
    Header,
}

impl Part {
    fn of(edit: &Edit) -> Option<Self> {
        match *edit {
            Edit::Object(key, _) => Some(Self::Object(key)),
            Edit::Chunk(layer, at, _) => Some(Self::Chunk(layer, at)),
            Edit::Layers(_) => Some(Self::Layers),
            Edit::Header(_) => Some(Self::Header),
            Edit::Whole(_) => None,
        }
    }
}

impl History {
    /// Applies `edits`. They join the open gesture's entry if that has the same label, and else begin a new one.
    pub fn apply(&mut self, level: &mut Level, changes: &mut Changes, label: &str, edits: Vec<Edit>) {
        for mut edit in edits {
            if level.is_unchanged_by(&edit) {
                continue;
            }
            if self.gesture.is_none() || self.entries.last().is_none_or(|entry| entry.label != label) {
                self.entries.truncate(self.done);
                self.entries.push(Entry { label: label.to_owned(), edits: Vec::new(), state: 0 });
                (self.done, self.gesture) = (self.entries.len(), Some(FxHashSet::default()));
            }
            level.apply(&mut edit, changes);
            self.states += 1;
            let entry = &mut self.entries[self.done - 1];
            entry.state = self.states;
            // Within a gesture only the first value of each part is worth going back to.
            if Part::of(&edit).is_none_or(|part| self.gesture.get_or_insert_default().insert(part)) {
                entry.edits.push(edit);
            }
        }
    }

    /// Closes the open gesture. One that ended where it began leaves no entry.
    pub fn end_gesture(&mut self, level: &Level) {
        let is_void = |entry: &mut Entry| entry.edits.iter().all(|edit| level.is_unchanged_by(edit));
        if self.gesture.take().is_some() && self.entries.pop_if(is_void).is_some() {
            self.done -= 1;
        }
    }

    /// Takes back the open gesture as if it had never been.
    pub fn cancel_gesture(&mut self, level: &mut Level, changes: &mut Changes) {
        if self.gesture.take().is_some() {
            self.go_to(level, changes, self.done - 1);
            self.entries.pop();
        }
    }

    /// Undoes or redoes until `done` entries are done.
    pub fn go_to(&mut self, level: &mut Level, changes: &mut Changes, done: usize) {
        self.gesture = None;
        while self.done != done.min(self.entries.len()) {
            let next = if done < self.done { self.done - 1 } else { self.done + 1 };
            let edits = &mut self.entries[self.done.min(next)].edits;
            edits.reverse();
            edits.iter_mut().for_each(|edit| level.apply(edit, changes));
            self.done = next;
        }
    }

    /// How many entries are done.
    pub fn done(&self) -> usize {
        self.done
    }

    /// What each entry did, oldest first, the undone ones included.
    pub fn labels(&self) -> impl ExactSizeIterator<Item = &str> {
        self.entries.iter().map(|entry| entry.label.as_str())
    }

    /// A number that is the same whenever the level is back at the same point of its history.
    pub fn state(&self) -> u64 {
        self.done.checked_sub(1).map_or(0, |last| self.entries[last].state)
    }
}
