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
    /// A list of `len` items, made in order.
    pub fn try_from_fn<E>(len: usize, mut make: impl FnMut(usize) -> Result<T, E>) -> Result<Self, E> {
        let (mut pages, mut page) = (Vec::new(), Vec::with_capacity(PAGE));
        for first in (0..len).step_by(PAGE) {
            for index in first..len.min(first + PAGE) {
                page.push(make(index)?);
            }
            page.resize_with(PAGE, T::default);
            pages.push(page.drain(..).collect());
        }
        Ok(Self { pages, len })
    }

    pub fn len(&self) -> usize {
        self.len
    }

    /// Adds default items until there are `len`.
    pub fn grow_to(&mut self, len: usize) {
        self.len = self.len.max(len);
        self.pages.resize_with(self.len.div_ceil(PAGE), || std::iter::repeat_n(T::default(), PAGE).collect());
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
