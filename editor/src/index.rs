use crate::Sight;
use action_rpg_engine::SmolStr;
use action_rpg_engine::level::ObjectKey;
use rustc_hash::FxHashMap;
use std::collections::{BTreeMap, BTreeSet};

/// What is known of all of a level's objects. It follows edits one object at a time.
#[derive(Default)]
pub struct Index {
    /// Of the document and of the rules.
    revisions: Option<(u64, u64)>,
    /// What each object was entered with, by [`ObjectKey::index`].
    entries: Vec<Option<Entry>>,
    pub by_id: Groups,
    /// The objects that pair by name.
    pub pairs: Groups,
    /// How many objects each category has.
    pub categories: BTreeMap<SmolStr, usize>,
}

#[derive(Clone, PartialEq)]
struct Entry {
    category: SmolStr,
    id: SmolStr,
    pair: SmolStr,
}

/// Objects by a name that they may share. The empty name has none.
#[derive(Default)]
pub struct Groups(FxHashMap<SmolStr, BTreeSet<ObjectKey>>);

impl Groups {
    pub fn get(&self, name: &str) -> &BTreeSet<ObjectKey> {
        static NONE: BTreeSet<ObjectKey> = BTreeSet::new();
        self.0.get(name).unwrap_or(&NONE)
    }

    fn add(&mut self, name: &SmolStr, key: ObjectKey) {
        if !name.is_empty() {
            self.0.entry(name.clone()).or_default().insert(key);
        }
    }

    fn remove(&mut self, name: &SmolStr, key: ObjectKey) {
        if let Some(keys) = self.0.get_mut(name) {
            keys.remove(&key);
        }
    }
}

impl Index {
    /// Call this before the game takes the document's changes, or it has to start over.
    pub fn follow(&mut self, sight: Sight) {
        let now = (sight.document.revision(), sight.host.rules_revision());
        let before = self.revisions.replace(now);
        if before == Some(now) {
            return;
        }
        match before.filter(|before| before.1 == now.1).and_then(|before| sight.document.changes_since(before.0)) {
            Some(changes) => changes.objects.iter().for_each(|&key| self.enter(key, sight)),
            None => {
                *self = Self { revisions: Some(now), ..Self::default() };
                sight.level.objects().for_each(|(key, _)| self.enter(key, sight));
            }
        }
        self.categories.retain(|_, count| *count > 0);
    }

    fn enter(&mut self, key: ObjectKey, sight: Sight) {
        let entry = sight.level.object(key).map(|object| {
            let is_pair = |_: &&str| sight.kinds.get(object.category()).is_some_and(|kind| kind.pairs_by_name);
            let pair = Some(object.name()).filter(|name| !name.is_empty()).filter(is_pair).unwrap_or_default();
            Entry { category: object.category().clone(), id: object.id().clone(), pair: pair.into() }
        });
        self.entries.resize(self.entries.len().max(key.index() + 1), None);
        if self.entries[key.index()] == entry {
            return;
        }
        if let Some(old) = self.entries[key.index()].take() {
            self.by_id.remove(&old.id, key);
            self.pairs.remove(&old.pair, key);
            self.categories.entry(old.category).and_modify(|count| *count -= 1);
        }
        if let Some(new) = &entry {
            self.by_id.add(&new.id, key);
            self.pairs.add(&new.pair, key);
            *self.categories.entry(new.category.clone()).or_default() += 1;
        }
        self.entries[key.index()] = entry;
    }
}
