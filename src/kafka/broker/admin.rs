//! What an operator's tools do to topics and their records.

use super::Broker;
use crate::base::Cause;
use crate::kafka::{Event, GroupId, Journal, Offset, Topic, TopicId, TopicPartition};

impl Broker {
    /// The deleted too. They keep their ids and logs, so that whatever names one can still be shown.
    pub fn topics_ever(&self) -> &[Topic] {
        &self.topics
    }

    /// Moves the log start up to `before`, which is at most the end. The bytes stay until a retention check.
    pub fn delete_records(
        &mut self,
        partition: TopicPartition,
        before: Offset,
        journal: &mut Journal<'_>,
    ) {
        let log = &mut self.topics[partition.topic.index()].logs[usize::from(partition.partition)];
        if before > log.start() {
            let cause = journal.note(Event::RecordsDeleted { partition, before }, Cause::Command);
            log.raise_start(before, cause);
            self.plan_retention();
        }
    }

    /// Deletes a topic, and with it every group's commits for it.
    pub fn delete_topic(&mut self, id: TopicId, journal: &mut Journal<'_>) {
        let cause = journal.note(Event::TopicDeleted { topic: id }, Cause::Command);
        let topic = &mut self.topics[id.index()];
        topic.deleted = true;
        for log in &mut topic.logs {
            log.erase(journal.now(), cause);
        }
        for group in (0..self.coordinator.groups().len()).map(GroupId::at) {
            self.coordinator
                .group_mut(group)
                .delete_offsets(&|at| at.topic == id, journal, cause);
        }
        self.plan_retention();
    }
}
