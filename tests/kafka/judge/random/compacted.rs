//! Scenarios for the cleaner: few keys, short segments, tombstones, transactions and retries.

use super::{Author, TOPICS};

const TRANSACTIONS: [&str; 2] = ["t1", "t2"];

/// The storage oracle has no coordinator to time a transaction out.
const NO_TIMEOUT: i32 = i32::MAX;

impl Author {
    pub(super) fn compacted_scenario(&mut self) -> Vec<String> {
        self.tick = self.pick(&[10, 1_000, 15_000, 600_000, 21_600_000]);
        // A marker takes 78 bytes.
        self.unit = self.pick(&[78, 78, 100]);
        let has_transactions = !self.one_in(3);
        let mut open = Vec::new();
        let mut lines = vec![self.cleaning_broker(), self.compacted_topic(0)];
        for _ in 0..self.between(16, 36) {
            lines.push(match self.between(0, 24) {
                0 => {
                    let index = self.between(0, 1);
                    self.compacted_topic(index as usize)
                }
                1 => self.delete_records_if_allowed(&lines),
                2..=4 if has_transactions => {
                    let id = self.pick(&TRANSACTIONS);
                    open.extend((!open.contains(&id)).then_some(id));
                    format!(
                        "{} txn={id} transaction.timeout.ms={NO_TIMEOUT}",
                        self.produce_keyed()
                    )
                }
                5..=9 if !open.is_empty() => {
                    format!("txn {} {}", open.remove(0), self.pick(&["commit", "abort"]))
                }
                10 => format!("produce {} key=null partition=0", TOPICS[0]),
                11 => format!("{} enable.idempotence=false", self.produce_keyed()),
                2..=16 => self.produce_keyed(),
                _ => format!("advance {}ms", self.time(1, 4)),
            });
        }
        lines
    }

    fn cleaning_broker(&mut self) -> String {
        let wakes = if self.tick == 15_000 { 2 } else { 1 };
        let settings = [
            (1, "transaction.max.timeout.ms", NO_TIMEOUT.to_string()),
            (
                1,
                "log.initial.task.delay.ms",
                (self.tick * self.between(0, 3)).to_string(),
            ),
            (
                1,
                "log.retention.check.interval.ms",
                (self.tick * self.between(1, 3)).to_string(),
            ),
            (
                wakes,
                "log.cleaner.backoff.ms",
                (self.tick * self.between(1, 2)).to_string(),
            ),
            (8, "log.cleaner.min.cleanable.ratio", self.ratio()),
            (
                8,
                "log.cleaner.delete.retention.ms",
                self.time(0, 3).to_string(),
            ),
            (
                16,
                "log.cleaner.min.compaction.lag.ms",
                self.time(0, 2).to_string(),
            ),
            (
                16,
                "log.cleaner.max.compaction.lag.ms",
                self.time(3, 6).to_string(),
            ),
        ];
        format!("broker{}", self.some_of(&settings))
    }

    fn ratio(&mut self) -> String {
        self.pick(&["0", "0", "0.1", "0.25", "0.5", "0.5", "0.75", "1"])
            .into()
    }

    fn compacted_topic(&mut self, index: usize) -> String {
        if index == self.partitions.len() {
            self.partitions.push(1);
        }
        self.partitions[index] += self.pick(&[0, 0, 0, 0, 1]);
        let policies = [
            "compact",
            "compact",
            "compact",
            "compact,delete",
            "compact,delete",
            "delete",
        ];
        let settings = [
            (1, "cleanup.policy", self.pick(&policies).into()),
            (2, "min.cleanable.dirty.ratio", self.ratio()),
            (1, "segment.bytes", self.size(2, 5).to_string()),
            (2, "segment.ms", self.time(1, 3).to_string()),
            (
                if self.one_in(4) { 8 } else { 1 },
                "delete.retention.ms",
                self.time(0, 3).to_string(),
            ),
            (4, "min.compaction.lag.ms", self.time(0, 2).to_string()),
            (4, "max.compaction.lag.ms", self.time(3, 6).to_string()),
            (2, "retention.ms", self.time(3, 12).to_string()),
            (4, "retention.bytes", self.size(2, 8).to_string()),
            (
                10,
                "message.timestamp.type",
                self.pick(&["CreateTime", "LogAppendTime"]).into(),
            ),
        ];
        let settings = self.some_of(&settings);
        format!(
            "topic {} partitions={}{settings}",
            TOPICS[index], self.partitions[index]
        )
    }

    /// The broker refuses it for a topic that is only compacted, before the log is asked.
    fn delete_records_if_allowed(&mut self, lines: &[String]) -> String {
        match lines
            .iter()
            .any(|line| line.contains("cleanup.policy=compact "))
        {
            true => self.produce_keyed(),
            false => self.delete_records(),
        }
    }

    /// The broker accepts all of these, so they may be in a transaction.
    fn produce_keyed(&mut self) -> String {
        let (topic, _) = self.topic_and_partition();
        let keys = self.pick(&["a", "b", "c", "d", "a,b", "b,c,a", "a,a,e"]);
        let shape = match self.between(0, 5) {
            0 => format!("count={} batch=3", self.between(2, 5)),
            1 => format!("value={}", "v".repeat(self.between(1, 60) as usize)),
            _ => format!("count={} bytes={}", self.between(1, 3), self.unit),
        };
        let tombstone = if !shape.starts_with("value") && self.one_in(3) {
            " tombstone"
        } else {
            ""
        };
        let timing = match self.between(0, 9) {
            0 => format!(" every={}ms", self.time(1, 2)),
            1 => format!(" age={}ms", self.time(0, 6)),
            _ => String::new(),
        };
        let lost = if self.one_in(5) { " ack=lost" } else { "" };
        format!("produce {topic} keys={keys} {shape}{tombstone}{timing}{lost}")
    }
}
