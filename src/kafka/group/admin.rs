//! What an operator's tools do to a group.

use super::{Group, GroupState};
use crate::base::{Cause, Time};
use crate::kafka::config::GroupProtocol;
use crate::kafka::{Event, Journal, TopicPartition};

impl Group {
    /// Forgets the commits of the partitions that are `chosen`.
    pub fn delete_offsets(
        &mut self,
        chosen: &dyn Fn(TopicPartition) -> bool,
        journal: &mut Journal<'_>,
        cause: Cause,
    ) {
        let partitions: Vec<TopicPartition> = self
            .offsets
            .partitions()
            .iter()
            .copied()
            .filter(|&at| chosen(at))
            .collect();
        if !partitions.is_empty() {
            for &partition in &partitions {
                self.offsets.remove(partition);
            }
            journal.note(
                Event::OffsetsDeleted {
                    group: self.id,
                    partitions,
                },
                cause,
            );
        }
    }

    /// All that stays of a member that joined an inactive group and left it at once, but for its commits.
    pub fn pass_through(&mut self, now: Time) {
        self.state = GroupState::Empty;
        self.emptied = Some(now);
        self.protocol = GroupProtocol::Classic;
        self.generation += 2;
    }
}
