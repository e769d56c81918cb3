use rustc_hash::FxHashMap;
use slotmap::{DefaultKey, SlotMap};
use smol_str::{SmolStr, StrExt};

/// Things by name, in any letter case.
#[derive(Clone)]
pub struct Library<T> {
    things: SlotMap<DefaultKey, (SmolStr, T)>,
    /// Each name in lower case, and also as it is spelt, which is how it is mostly asked for.
    keys: FxHashMap<SmolStr, DefaultKey>,
}

impl<T> Default for Library<T> {
    fn default() -> Self {
        Self { things: SlotMap::new(), keys: FxHashMap::default() }
    }
}

impl<T> Library<T> {
    /// The one with that name.
    #[inline]
    pub fn get(&self, name: &str) -> Option<&T> {
        let key = self.keys.get(name).or_else(|| self.keys.get(&name.to_lowercase_smolstr()))?;
        Some(&self.things[*key].1)
    }

    /// All names, sorted.
    pub fn names(&self) -> Vec<&str> {
        let mut names: Vec<_> = self.things.values().map(|(name, _)| name.as_str()).collect();
        names.sort_unstable();
        names
    }

    /// Sets or removes one, and returns what was there.
    pub fn set(&mut self, name: &str, thing: Option<T>) -> Option<T> {
        let lower = name.to_lowercase_smolstr();
        let old = self.keys.remove(&lower).and_then(|key| self.things.remove(key));
        old.iter().for_each(|(spelling, _)| _ = self.keys.remove(spelling));
        if let Some(thing) = thing {
            let key = self.things.insert((name.into(), thing));
            self.keys.extend([(lower, key), (name.into(), key)]);
        }
        old.map(|(_, thing)| thing)
    }
}
