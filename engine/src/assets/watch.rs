use crate::{Error, Result};
use notify::event::{AccessKind, AccessMode, EventKind};
use notify::{RecursiveMode, Watcher as _};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

/// A file is reported once it has been quiet this long, which lets most writers finish.
const QUIET: Duration = Duration::from_millis(20);

/// Reports the files that other programs change.
///
/// It watches folders and not files, so a file that is replaced, or deleted and made anew, is still seen.
pub struct Watcher {
    watcher: notify::RecommendedWatcher,
    events: Receiver<(PathBuf, Instant)>,
    restless: BTreeMap<PathBuf, Instant>,
    trees: Vec<PathBuf>,
}

impl Watcher {
    /// Watches each of `trees` with all below it, even if it is made later, and the files directly in each of `folders`.
    pub fn new(trees: Vec<PathBuf>, folders: &[&Path]) -> Result<Self> {
        let (sender, events) = channel();
        let forward = move |event: notify::Result<notify::Event>| {
            // Reading a file is an event too, and reloading would set itself off.
            let is_change = |event: &notify::Event| {
                !event.kind.is_access() || event.kind == EventKind::Access(AccessKind::Close(AccessMode::Write))
            };
            for path in event.into_iter().filter(is_change).flat_map(|event| event.paths) {
                sender.send((path, Instant::now())).ok();
            }
        };
        let failed = |error| Error::platform("files cannot be watched", error);
        let mut watcher = notify::recommended_watcher(forward).map_err(failed)?;
        for folder in folders.iter().filter(|folder| !trees.iter().any(|tree| folder.starts_with(tree))) {
            watcher.watch(folder, RecursiveMode::NonRecursive).map_err(failed)?;
        }
        for tree in trees.iter().filter(|tree| tree.is_dir()) {
            watcher.watch(tree, RecursiveMode::Recursive).map_err(failed)?;
        }
        Ok(Self { watcher, events, restless: BTreeMap::new(), trees })
    }

    /// The files that have changed and then been quiet.
    pub fn changed(&mut self) -> Vec<PathBuf> {
        self.restless.extend(self.events.try_iter());
        let quiet: Vec<_> =
            self.restless.extract_if(.., |_, last| last.elapsed() >= QUIET).map(|(path, _)| path).collect();
        let mut files = Vec::new();
        for path in quiet {
            if self.trees.contains(&path) {
                self.watcher.watch(&path, RecursiveMode::Recursive).ok();
            }
            // A folder that is moved in brings files that make no events of their own.
            if path.is_dir() && self.trees.iter().any(|tree| path.starts_with(tree)) {
                files.extend(walkdir::WalkDir::new(&path).into_iter().flatten().map(walkdir::DirEntry::into_path));
            }
            files.push(path);
        }
        files
    }
}
