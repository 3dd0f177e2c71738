//! A value for each of some partitions.

use super::TopicPartition;

/// A map in the order of its partitions. It finds those of its first topic without a search, if it has them all.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PartitionMap<T> {
    partitions: Vec<TopicPartition>,
    values: Vec<T>,
}

impl<T> Default for PartitionMap<T> {
    fn default() -> Self {
        Self {
            partitions: Vec::new(),
            values: Vec::new(),
        }
    }
}

/// As `slice::binary_search`.
#[inline(always)]
fn find(partitions: &[TopicPartition], at: TopicPartition) -> Result<usize, usize> {
    let guess = at.partition as usize;
    if guess < partitions.len()
        && partitions[guess].topic.0 == at.topic.0
        && partitions[guess].partition == at.partition
    {
        return Ok(guess);
    }
    search(partitions, at)
}

#[inline(never)]
fn search(partitions: &[TopicPartition], at: TopicPartition) -> Result<usize, usize> {
    partitions.binary_search(&at)
}

impl<T> PartitionMap<T> {
    pub fn partitions(&self) -> &[TopicPartition] {
        &self.partitions
    }

    pub fn iter(&self) -> impl Iterator<Item = (TopicPartition, &T)> {
        self.partitions.iter().copied().zip(&self.values)
    }

    #[inline(always)]
    pub fn get(&self, at: TopicPartition) -> Option<&T> {
        let Ok(index) = find(&self.partitions, at) else {
            return None;
        };
        self.values.get(index)
    }

    #[inline]
    pub fn get_mut(&mut self, at: TopicPartition) -> Option<&mut T> {
        let Ok(index) = find(&self.partitions, at) else {
            return None;
        };
        self.values.get_mut(index)
    }

    /// The partition's value, which is `first` if it had none.
    #[inline(always)]
    pub fn get_or_insert(&mut self, at: TopicPartition, first: T) -> &mut T {
        let index = match find(&self.partitions, at) {
            Ok(index) => index,
            Err(index) => {
                self.partitions.insert(index, at);
                self.values.insert(index, first);
                index
            }
        };
        &mut self.values[index]
    }

    pub fn clear(&mut self) {
        self.partitions.clear();
        self.values.clear();
    }

    pub fn remove(&mut self, at: TopicPartition) {
        if let Ok(index) = find(&self.partitions, at) {
            self.partitions.remove(index);
            self.values.remove(index);
        }
    }
}
