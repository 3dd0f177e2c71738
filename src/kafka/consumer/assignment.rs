//! Taking partitions and giving them up.

use super::{Assigned, Consumer};
use crate::base::{Arrange, Cause};
use crate::kafka::{Event, Journal, TopicPartition};

impl Consumer {
    /// The partitions that it believes are its own.
    pub(super) fn partitions(&self) -> impl Iterator<Item = TopicPartition> {
        self.assignment.iter().map(|assigned| assigned.partition)
    }

    /// Makes these its partitions, and says whether that meant giving any up. Those that it had keep their positions.
    pub(super) fn take(
        &mut self,
        partitions: &[TopicPartition],
        journal: &mut Journal<'_>,
        cause: Cause,
    ) -> bool {
        let has_revoked = self.revoke(partitions, journal, cause);
        let new: Vec<TopicPartition> = partitions
            .iter()
            .copied()
            .filter(|&at| self.assigned(at).is_none())
            .collect();
        let kept = self.assignment.len() as u16;
        let cause = journal.note(
            Event::Assigned {
                consumer: self.id,
                partitions: new.clone(),
                kept,
            },
            cause,
        );
        for partition in new {
            let is_paused = self.is_paused(partition);
            self.assignment
                .push(Assigned::just_taken(partition, is_paused, cause));
        }
        self.assignment
            .arrange_by_key(|assigned| assigned.partition);
        has_revoked
    }

    /// Calls the application's listener for all but `kept`, where that takes time.
    pub fn begin_revoking(
        &mut self,
        kept: &[TopicPartition],
        journal: &mut Journal<'_>,
        cause: Cause,
    ) {
        self.is_revoking = true;
        let partitions = self.partitions().filter(|at| !kept.contains(at)).collect();
        journal.note(
            Event::Revoking {
                consumer: self.id,
                partitions,
            },
            cause,
        );
    }

    /// Gives up all but `kept`, with their positions and whatever was fetched. Says whether there were any.
    pub(super) fn revoke(
        &mut self,
        kept: &[TopicPartition],
        journal: &mut Journal<'_>,
        cause: Cause,
    ) -> bool {
        let given_up = self
            .assignment
            .extract_if(.., |assigned| !kept.contains(&assigned.partition));
        let partitions: Vec<TopicPartition> = given_up.map(|assigned| assigned.partition).collect();
        let any = !partitions.is_empty();
        self.end_pause_of(&partitions);
        let lost = self.membership.member().is_none();
        let was_announced = std::mem::take(&mut self.is_revoking) && !lost;
        if any {
            journal.note(
                Event::Revoked {
                    consumer: self.id,
                    partitions,
                    lost,
                    was_announced,
                },
                cause,
            );
        }
        any
    }
}
