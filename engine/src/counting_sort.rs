use std::ops::Range;

/// A stable sort by small whole numbers, in linear time. It keeps its memory from one use to the next.
#[derive(Default)]
pub(crate) struct CountingSort {
    /// Where each key's items begin, and at the end how many there are in all.
    starts: Vec<u32>,
}

impl CountingSort {
    /// Calls `put` with each item and its place. Keys are below `keys`.
    #[inline]
    pub fn sort<T: Copy>(
        &mut self,
        items: impl DoubleEndedIterator<Item = T> + Clone,
        keys: usize,
        key: impl Fn(T) -> usize,
        mut put: impl FnMut(usize, T),
    ) {
        self.starts.clear();
        self.starts.resize(keys + 1, 0);
        let (starts, mut total) = (self.starts.as_mut_slice(), 0);
        items.clone().for_each(|item| starts[key(item)] += 1);
        for start in &mut *starts {
            total += *start;
            *start = total;
        }
        for item in items.rev() {
            let start = &mut starts[key(item)];
            *start -= 1;
            put(*start as usize, item);
        }
    }

    /// The places of the items whose keys are in `keys`.
    #[inline]
    pub fn places(&self, keys: Range<usize>) -> Range<usize> {
        self.starts[keys.start] as usize..self.starts[keys.end] as usize
    }
}
