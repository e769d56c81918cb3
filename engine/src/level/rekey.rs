use super::{Edit, Level, Object, ObjectKey};
use rustc_hash::FxHashMap;
use std::hash::Hash;

impl Level {
    /// The edit that turns this level into `new`, a later version of its file.
    ///
    /// Objects keep their keys: they are matched by id, then by their text, then by kind and
    /// position, and last by kind alone. So only what really changed counts as changed.
    pub fn replacement(&self, mut new: Self) -> Edit {
        let mut matching = Matching {
            unmatched: self.objects().collect(),
            objects: new.objects().map(|(_, object)| (object, None)).collect(),
        };
        let anonymous = |object: &Object| object.id().is_empty();
        matching.by(|object| (!anonymous(object)).then(|| object.id().clone()));
        matching.by(|object| Some(object.text()));
        matching.by(|object| {
            let corner = object.shape().bounds().min.to_array().map(f32::to_bits);
            anonymous(object).then(|| (object.category(), corner))
        });
        matching.by(|object| anonymous(object).then(|| object.category()));

        let keys: Vec<_> = matching.objects.iter().map(|(_, key)| *key).collect();
        let order: Vec<_> = new.objects().map(|(key, _)| key).collect();
        let mut slots = std::mem::take(&mut new.slots);
        new.slots.grow_to(self.slots.len());
        (new.first, new.last, new.count, new.index) = Default::default();
        for (own, matched) in order.into_iter().zip(keys) {
            let key = match matched {
                Some(key) => {
                    new.link_after(key, new.last);
                    key
                }
                None => new.reserve_after(new.last),
            };
            new.put(key, slots[own.index()].object.take());
        }
        Edit::Whole(Box::new(new))
    }
}

struct Matching<'a> {
    unmatched: Vec<(ObjectKey, &'a Object)>,
    objects: Vec<(&'a Object, Option<ObjectKey>)>,
}

impl<'a> Matching<'a> {
    /// Pairs what is left on both sides, in file order, where `mark` is the same.
    fn by<Mark: Eq + Hash>(&mut self, mark: impl Fn(&'a Object) -> Option<Mark>) {
        let mut waiting = FxHashMap::<Mark, Vec<usize>>::default();
        for (index, (_, object)) in self.unmatched.iter().enumerate().rev() {
            mark(object).into_iter().for_each(|mark| waiting.entry(mark).or_default().push(index));
        }
        let mut is_taken = vec![false; self.unmatched.len()];
        for (object, key) in self.objects.iter_mut().filter(|(_, key)| key.is_none()) {
            if let Some(index) = mark(object).and_then(|mark| waiting.get_mut(&mark)?.pop()) {
                (*key, is_taken[index]) = (Some(self.unmatched[index].0), true);
            }
        }
        let mut is_taken = is_taken.into_iter();
        self.unmatched.retain(|_| is_taken.next() == Some(false));
    }
}
