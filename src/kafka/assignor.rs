//! How a group's leader shares out partitions.

use super::{TopicId, TopicPartition};

/// The range assignor. `subscriptions` are the members' topics, in the order of their member ids, and
/// `topics` the partition counts that the leader knows. Returns each member's partitions.
pub fn range(subscriptions: &[&[TopicId]], topics: &[(TopicId, u16)]) -> Vec<Vec<TopicPartition>> {
    let mut assignments = vec![Vec::new(); subscriptions.len()];
    for &(topic, partitions) in topics {
        let readers: Vec<usize> = (0..subscriptions.len()).filter(|&at| subscriptions[at].contains(&topic)).collect();
        let mut unassigned = (0..partitions).map(|partition| TopicPartition { topic, partition });
        for (rank, &member) in readers.iter().enumerate() {
            let (each, extras) = (usize::from(partitions) / readers.len(), usize::from(partitions) % readers.len());
            assignments[member].extend(unassigned.by_ref().take(each + usize::from(rank < extras)));
        }
    }
    assignments
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_members_get_every_topics_extras() {
        let (a, b) = (TopicId(0), TopicId(1));
        let shares = range(&[&[a, b], &[a, b], &[b]], &[(a, 5), (b, 2)]);
        let numbers: Vec<Vec<_>> =
            shares.iter().map(|share| share.iter().map(|at| (at.topic.0, at.partition)).collect()).collect();
        assert_eq!(numbers, [vec![(0, 0), (0, 1), (0, 2), (1, 0)], vec![(0, 3), (0, 4), (1, 1)], vec![]]);
    }
}
