//! The periodic check that deletes old segments from the topics that are not compacted.

use super::Broker;
use crate::base::Time;
use crate::kafka::{Journal, Topic, TopicId};

impl Broker {
    /// Works out again when the retention check, and the cleaner, will next have work.
    pub(super) fn plan_retention(&mut self) {
        let plain = self
            .topics()
            .filter(|topic| topic.config.compaction.is_none());
        let logs = plain.flat_map(|topic| {
            topic
                .logs
                .iter()
                .map(|log| log.deletable_from(&topic.config))
        });
        let due = logs
            .flatten()
            .min()
            .map(|from| self.retention_check.first_from(from));
        self.retention_due = due;
        self.plan_cleaning();
    }

    /// The first check of this topic at or after `time`. A compacted topic is the cleaner's to check.
    pub fn check_from(&self, topic: TopicId, time: Time) -> Time {
        let is_compacted = self.topic(topic).config.compaction.is_some();
        let checks = if is_compacted {
            self.cleaner
        } else {
            self.retention_check
        };
        checks.first_from(time)
    }

    pub fn next_retention_check(&self) -> Time {
        self.retention_check.next
    }

    /// The first check that will delete something.
    pub fn retention_due(&self) -> Option<Time> {
        self.retention_due
    }

    /// Runs the retention check, and says whether it deleted anything.
    pub fn check_retention(&mut self, journal: &mut Journal<'_>) -> bool {
        self.retention_check.pass(journal.now());
        let mut deleted = false;
        for Topic { config, logs, .. } in &mut self.topics {
            if config.compaction.is_some() {
                continue;
            }
            for log in logs {
                deleted |= log.delete_old_segments(config, journal);
            }
        }
        self.plan_retention();
        deleted
    }

    pub fn pass_idle_retention_checks(&mut self, until: Time) {
        self.retention_check.pass(until);
    }
}
