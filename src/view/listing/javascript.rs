//! A loop as KafkaJS's `eachMessage`. The library does the fetching, and the committing unless the handler does.

use super::writer::Writer;
use crate::app::program::{Op, Verb};
use crate::app::{OnAssign, OnError};
use crate::kafka::config::ResetPolicy;
use crate::text::message;

/// Kafka's settings that KafkaJS has, each with its own name for it.
const OPTIONS: [(&str, &str); 5] = [
    ("session.timeout.ms", "sessionTimeout"),
    ("heartbeat.interval.ms", "heartbeatInterval"),
    ("max.poll.interval.ms", "rebalanceTimeout"),
    ("max.partition.fetch.bytes", "maxBytesPerPartition"),
    ("poll.timeout", "maxWaitTimeInMs"),
];

impl Writer<'_> {
    pub(super) fn javascript(&mut self) {
        if self.with_finally {
            self.javascript_consumer();
        }
        self.javascript_on_assign();
        let commits = self.deployment.ack_mode().is_some();
        self.statement("await consumer.run({", 0);
        match self.deployment.settings.get("auto.commit.interval.ms") {
            _ if !commits => self.frame("autoCommit: false,"),
            Some(interval) => self.frame(&format!("autoCommitInterval: {},", interval.number())),
            None => {}
        }
        let needs_place = [Verb::CommitRecord, Verb::CommitOffset, Verb::SaveOffset]
            .into_iter()
            .any(|verb| self.program.has(verb));
        let delays = self.deployment.delays();
        let names = if needs_place || !delays.is_empty() {
            "topic, partition, message"
        } else {
            "message"
        };
        self.statement(&format!("eachMessage: async ({{ {names} }}) => {{"), 1);
        for (topic, delay) in delays {
            self.frame(&format!(
                "if (topic === \"{topic}\") pauseAndThrowIfYoung(topic, partition, message, {});",
                delay.0
            ));
        }
        let arguments = self.with_attempts("message");
        match self.handling.on_error {
            OnError::Skip => self.frame(&format!("if (!(await parses({arguments}))) return;")),
            OnError::DeadLetter(_) => self.frame(&format!(
                "if (!(await parses({arguments}))) return deadLetter(message);"
            )),
            OnError::Stop | OnError::Retry | OnError::NextPoll | OnError::Seek => {}
        }
        let end = self.program.end_of(1);
        for index in 2..end {
            self.javascript_op(index);
        }
        self.closing("},", end);
        self.frame("});");
        if commits {
            self.container_step(message!("listing-kafkajs-commits"), end + 1);
        }
        if let Some(index) = self.program.relay() {
            self.frame("while (running) {");
            self.relay("for (const row of await outbox.unsent()) {", index);
            self.frame(&format!(
                "await sleep({});",
                self.deployment.value("poll.timeout").number()
            ));
            self.frame("}");
        }
    }

    fn javascript_consumer(&mut self) {
        let config = self.deployment.consumer_config();
        self.frame("const consumer = kafka.consumer({");
        self.frame("groupId,");
        for (name, own) in OPTIONS {
            if let Some(value) = self.deployment.settings.get(name) {
                self.frame(&format!("{own}: {},", value.number()));
            }
        }
        if !config.reads_committed {
            self.frame("readUncommitted: true,");
        }
        if self.handling.leaves_errors_to_container() {
            let stops = if self.handling.on_error == OnError::Stop {
                ", restartOnFailure: async () => false"
            } else {
                ""
            };
            self.frame(&format!(
                "retry: {{ retries: {}, initialRetryTime: {}{stops} }},",
                self.handling.retries, self.handling.backoff.0
            ));
        }
        self.frame("});");
        self.frame("await consumer.connect();");
        self.frame(&format!(
            "await consumer.subscribe({{ topics: [{}], fromBeginning: {} }});",
            self.topics(),
            config.reset == ResetPolicy::Earliest
        ));
    }

    /// KafkaJS spells the two ends of a log -2 and -1.
    fn javascript_on_assign(&mut self) {
        let seek = match self.deployment.on_assign() {
            OnAssign::Nothing => return,
            OnAssign::Saved => {
                "for (const saved of offsets.find(payload.memberAssignment)) consumer.seek(saved);"
            }
            OnAssign::Beginning => {
                "for (const at of places(payload.memberAssignment)) consumer.seek({ ...at, offset: \"-2\" });"
            }
            OnAssign::End => {
                "for (const at of places(payload.memberAssignment)) consumer.seek({ ...at, offset: \"-1\" });"
            }
        };
        self.frame("consumer.on(consumer.events.GROUP_JOIN, ({ payload }) => {");
        self.frame(seek);
        self.frame("});");
    }

    fn javascript_op(&mut self, index: usize) {
        match self.program.ops()[index] {
            // A fault at these means the block's end.
            Op::Step(Verb::Db) => self.add("await db.transaction(async () => {", Some(index), None),
            Op::Step(Verb::Async) => self.add(
                &format!("{}.add(async () => {{", self.worker()),
                Some(index),
                None,
            ),
            Op::End(_) => {
                self.statement("});", index);
                // `return` has left only the transaction's function.
                if self.program.verb(index) == Verb::Db && self.skips_past(index) {
                    self.frame("if (seen.skipped(message)) return;");
                }
            }
            Op::Step(Verb::SkipIfSeen) => {
                self.statement("if (await seen.has(message)) return;", index)
            }
            Op::Step(verb @ (Verb::CommitRecord | Verb::CommitOffset)) if self.with_catch => {
                let code = self.spelt(verb, index).replace(");", ").catch(log);");
                self.statement(&code, index);
            }
            Op::Step(verb) => self.statement(&self.spelt(verb, index), index),
        }
    }
}
