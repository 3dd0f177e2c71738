//! Sorting through one shared copy of the algorithm. Each direct call of `sort` adds its own to the page's download.

use std::cmp::Ordering;

/// Sorting of slices, in place of the standard library's.
pub trait Arrange<T> {
    /// A stable sort.
    fn arrange_by_key<K: Ord>(&mut self, key: impl Fn(&T) -> K);

    fn arrange(&mut self)
    where
        T: Ord;
}

/// The indices `0..len` in sorted order. Equal items keep their order.
fn order(len: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut order: Vec<usize> = (0..len).collect();
    order.sort_unstable_by(|&a, &b| compare(a, b).then(a.cmp(&b)));
    order
}

/// Moves the item at `order[i]` to `i`, for every `i`.
fn permute<T>(items: &mut [T], mut order: Vec<usize>) {
    for start in 0..items.len() {
        let mut at = start;
        while order[at] != start {
            items.swap(at, order[at]);
            at = std::mem::replace(&mut order[at], at);
        }
        order[at] = at;
    }
}

impl<T> Arrange<T> for [T] {
    fn arrange_by_key<K: Ord>(&mut self, key: impl Fn(&T) -> K) {
        permute(
            self,
            order(self.len(), &|a, b| key(&self[a]).cmp(&key(&self[b]))),
        );
    }

    fn arrange(&mut self)
    where
        T: Ord,
    {
        permute(self, order(self.len(), &|a, b| self[a].cmp(&self[b])));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn agrees_with_the_standard_stable_sort() {
        for len in 0..60_u32 {
            let mut ours: Vec<(u32, u32)> = (0..len).map(|n| (n * n * 7 % 11, n)).collect();
            let mut standard = ours.clone();
            ours.arrange_by_key(|pair| pair.0);
            standard.sort_by_key(|pair| pair.0);
            assert_eq!(ours, standard);
        }
    }
}
