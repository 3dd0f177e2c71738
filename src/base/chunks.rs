//! A growing list whose copies share storage, so that a checkpoint costs what has changed since.

use std::ops::{Index, IndexMut, Range};
use std::rc::Rc;

/// Items in shared chunks of `N`. Writing to a shared chunk copies that chunk alone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chunks<T, const N: usize = 1024> {
    chunks: Vec<Rc<Vec<T>>>,
    len: usize,
}

impl<T, const N: usize> Default for Chunks<T, N> {
    fn default() -> Self {
        Self {
            chunks: Vec::new(),
            len: 0,
        }
    }
}

impl<T: Clone, const N: usize> Chunks<T, N> {
    pub fn len(&self) -> usize {
        self.len
    }

    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    #[inline]
    pub fn push(&mut self, item: T) {
        match self.chunks.get_mut(self.len / N).and_then(Rc::get_mut) {
            Some(last) => last.push(item),
            None => self.push_to_new_chunk(item),
        }
        self.len += 1;
    }

    /// `push`, when the last chunk is full or shared.
    #[cold]
    fn push_to_new_chunk(&mut self, item: T) {
        // Most lists stay short, so only a later chunk gets its full room at once.
        let mut last = Vec::with_capacity((self.len + 1).next_power_of_two().min(N));
        if !self.len.is_multiple_of(N)
            && let Some(shared) = self.chunks.pop()
        {
            last.extend_from_slice(&shared);
        }
        last.push(item);
        self.chunks.push(Rc::new(last));
    }

    #[inline(always)]
    pub fn get(&self, index: usize) -> Option<&T> {
        self.chunks.get(index / N)?.get(index % N)
    }

    #[inline(always)]
    pub fn get_mut(&mut self, index: usize) -> Option<&mut T> {
        Rc::make_mut(self.chunks.get_mut(index / N)?).get_mut(index % N)
    }

    pub fn last(&self) -> Option<&T> {
        self.get(self.len.checked_sub(1)?)
    }

    /// The item at `index`, after growing the list with `filler` as far as needed.
    pub fn reach(&mut self, index: usize, filler: T) -> &mut T {
        self.pad(index + 1, filler);
        &mut self[index]
    }

    /// Grows the list with `filler` to at least `len` items.
    pub fn pad(&mut self, len: usize, filler: T) {
        while self.len < len {
            self.push(filler.clone());
        }
    }

    /// The beginning of a range that is not empty, up to the end of its chunk.
    pub fn first_slice(&self, range: Range<usize>) -> &[T] {
        let rest = &self.chunks[range.start / N][range.start % N..];
        &rest[..rest.len().min(range.len())]
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &T> {
        self.chunks.iter().flat_map(|chunk| chunk.iter())
    }

    pub fn range(&self, range: Range<usize>) -> impl DoubleEndedIterator<Item = &T> {
        range.map(|index| &self[index])
    }

    /// As `slice::partition_point`.
    pub fn partition_point(&self, before: impl Fn(&T) -> bool) -> usize {
        let chunk = self
            .chunks
            .partition_point(|chunk| chunk.last().is_some_and(&before));
        self.chunks
            .get(chunk)
            .map_or(self.len, |items| chunk * N + items.partition_point(&before))
    }

    /// Keeps the first `len` items, of which there must be that many.
    pub fn truncate(&mut self, len: usize) {
        self.chunks.truncate(len.div_ceil(N));
        if let Some(last) = self.chunks.get_mut(len / N) {
            Rc::make_mut(last).truncate(len % N);
        }
        self.len = len;
    }

    /// Forgets the oldest chunks until no more than `most` items are left, and returns how many went.
    pub fn trim_front(&mut self, most: usize) -> usize {
        let chunks = self.len.saturating_sub(most).div_ceil(N).min(self.len / N);
        self.chunks.drain(..chunks);
        self.len -= chunks * N;
        chunks * N
    }
}

impl<T, const N: usize> Index<usize> for Chunks<T, N> {
    type Output = T;
    fn index(&self, index: usize) -> &T {
        // Slices, since the page is compiled for size, and indexing a `Vec` is then a call.
        &self.chunks.as_slice()[index / N].as_slice()[index % N]
    }
}

impl<T: Clone, const N: usize> IndexMut<usize> for Chunks<T, N> {
    #[inline]
    fn index_mut(&mut self, index: usize) -> &mut T {
        &mut Rc::make_mut(&mut self.chunks.as_mut_slice()[index / N]).as_mut_slice()[index % N]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ten() -> Chunks<u32, 4> {
        let mut list = Chunks::default();
        for n in 0..10 {
            list.push(n);
        }
        list
    }

    #[test]
    fn a_copy_shares_all_but_the_chunk_that_changed() {
        let original = ten();
        let mut copy = original.clone();
        copy[5] = 50;
        assert_eq!((original[5], copy[5]), (5, 50));
        let shared: Vec<bool> = original
            .chunks
            .iter()
            .zip(&copy.chunks)
            .map(|(a, b)| Rc::ptr_eq(a, b))
            .collect();
        assert_eq!(shared, [true, false, true]);
    }

    #[test]
    fn searches_and_trims_across_chunks() {
        let mut list = ten();
        for n in 0..=10 {
            assert_eq!(list.partition_point(|&item| item < n), n as usize);
        }
        assert_eq!(list.trim_front(7), 4);
        assert_eq!(list.iter().copied().collect::<Vec<_>>(), [4, 5, 6, 7, 8, 9]);
        list.truncate(3);
        list.push(0);
        assert_eq!(list.iter().copied().collect::<Vec<_>>(), [4, 5, 6, 0]);
    }
}
