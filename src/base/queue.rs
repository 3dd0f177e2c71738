//! A first-in, first-out queue that is cheap to copy.

use super::Chunks;

const CHUNK: usize = 256;

/// Its items lie in shared chunks, which are dropped once all of one has been taken.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Queue<T> {
    items: Chunks<T, CHUNK>,
    /// How many at the front of `items` have been taken.
    taken: usize,
}

impl<T> Default for Queue<T> {
    fn default() -> Self {
        Self {
            items: Chunks::default(),
            taken: 0,
        }
    }
}

impl<T: Clone> Queue<T> {
    pub fn len(&self) -> usize {
        self.items.len() - self.taken
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    pub fn push(&mut self, item: T) {
        self.items.push(item);
    }

    pub fn front(&self) -> Option<&T> {
        self.items.get(self.taken)
    }

    pub fn pop(&mut self) -> Option<T> {
        let item = self.front()?.clone();
        self.taken += 1;
        // Whole chunks only, so this keeps every item that is still to come.
        self.taken -= self
            .items
            .trim_front(self.items.len() - self.taken / CHUNK * CHUNK);
        Some(item)
    }

    /// Oldest first.
    pub fn iter(&self) -> impl Iterator<Item = &T> {
        self.items.range(self.taken..self.items.len())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn items_leave_in_order_across_chunks() {
        let mut queue = Queue::default();
        for item in 0..3 * CHUNK {
            queue.push(item);
            queue.push(item);
            assert_eq!(queue.pop(), Some(item / 2));
        }
        assert_eq!(queue.len(), 3 * CHUNK);
        assert_eq!(queue.iter().next(), Some(&(3 * CHUNK / 2)));
    }
}
