//! The cleaner thread, which compacts logs and applies retention to those that it compacts. Kafka's `LogCleaner`.

use super::Broker;
use crate::base::{Time, earliest};
use crate::kafka::{Journal, Topic, TopicPartition};

impl Broker {
    /// Works out again the first wake at which the cleaner will find work.
    pub(super) fn plan_cleaning(&mut self) {
        let of_topic = |Topic { config, logs, .. }: &Topic| {
            let rules = config.compaction.as_ref()?;
            logs.iter()
                .filter_map(|log| earliest(log.cleanable_from(rules), log.deletable_from(config)))
                .min()
        };
        let due = self
            .topics()
            .filter_map(of_topic)
            .min()
            .map(|from| self.cleaner.first_from(from));
        self.cleaner_due = due;
    }

    pub fn next_cleaner_wake(&self) -> Time {
        self.cleaner.next
    }

    /// The first wake that will find work.
    pub fn cleaner_due(&self) -> Option<Time> {
        self.cleaner_due
    }

    pub fn pass_idle_cleaner_wakes(&mut self, until: Time) {
        self.cleaner.pass(until);
    }

    /// The log with the highest dirty ratio, among those that are due.
    fn filthiest(&self, now: Time) -> Option<TopicPartition> {
        let logs = self
            .topics()
            .flat_map(|topic| topic.logs.iter().map(|log| (log, topic.config.compaction)));
        let due = logs.filter_map(|(log, rules)| {
            let rules =
                rules.filter(|rules| log.cleanable_from(rules).is_some_and(|from| from <= now))?;
            Some((
                std::cmp::Reverse(log.dirtiness(&rules, now).ratio),
                log.partition(),
            ))
        });
        due.min().map(|(_, partition)| partition)
    }

    /// One wake: it goes round until no log is due. Returns how many batches it read, if it changed anything.
    pub fn run_cleaner(&mut self, journal: &mut Journal<'_>) -> Option<usize> {
        self.cleaner.pass(journal.now());
        let mut read = 0;
        let mut changed = false;
        loop {
            let chosen = self.filthiest(journal.now());
            for Topic { config, logs, .. } in &mut self.topics {
                let Some(rules) = &config.compaction else {
                    continue;
                };
                for log in logs {
                    if chosen == Some(log.partition()) {
                        read += log.clean(config, rules, journal);
                    }
                    changed |= log.delete_old_segments(config, journal) || chosen.is_some();
                }
            }
            if chosen.is_none() {
                self.plan_cleaning();
                return changed.then_some(read);
            }
        }
    }
}
