use std::ops::{Index, IndexMut};
use std::sync::Arc;

const PAGE: usize = 256;

/// A list whose clones share their memory, each page until it is changed. So a copy of a level is cheap.
#[derive(Clone, Debug, Default)]
pub(super) struct Paged<T> {
    pages: Vec<Arc<[T]>>,
    len: usize,
}

impl<T: Clone + Default> Paged<T> {
    pub fn len(&self) -> usize {
        self.len
    }

    /// Adds default items until there are `len`.
    pub fn grow_to(&mut self, len: usize) {
        self.len = self.len.max(len);
        self.pages.resize_with(self.len.div_ceil(PAGE), || (0..PAGE).map(|_| T::default()).collect());
    }

    #[inline]
    pub fn get(&self, index: usize) -> Option<&T> {
        (index < self.len).then(|| &self[index])
    }
}

impl<T> Index<usize> for Paged<T> {
    type Output = T;

    #[inline]
    fn index(&self, index: usize) -> &T {
        &self.pages[index / PAGE][index % PAGE]
    }
}

impl<T: Clone> IndexMut<usize> for Paged<T> {
    #[inline]
    fn index_mut(&mut self, index: usize) -> &mut T {
        &mut Arc::make_mut(&mut self.pages[index / PAGE])[index % PAGE]
    }
}
