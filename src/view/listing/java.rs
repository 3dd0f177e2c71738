//! A loop in plain Java.

use super::writer::{ErrorAction, Writer};
use crate::app::program::{Effect, Op, Verb};

impl Writer<'_> {
    pub(super) fn java(&mut self) {
        if self.with_finally {
            self.frame("try {");
        }
        self.frame(if self.with_catch && self.program.has(Verb::Txn) {
            "nextPoll: while (running) {"
        } else {
            "while (running) {"
        });
        for index in 0..self.program.ops().len() {
            self.java_op(index, "continue");
        }
        self.closing("}", self.program.ops().len());
        if self.with_finally {
            self.frame("} finally { consumer.close(); }");
        }
    }

    /// `next` is the statement that goes on to the next record.
    pub(super) fn java_op(&mut self, index: usize, next: &str) {
        let in_transaction = self.is_in(Verb::Txn, index);
        let code = match self.program.ops()[index] {
            Op::End(_) => return self.java_end(index),
            Op::Step(Verb::Poll) => "var records = consumer.poll(timeout);",
            Op::Step(Verb::Each) => return self.java_each(index),
            Op::Step(Verb::Commit) if in_transaction => {
                "producer.sendOffsetsToTransaction(positions(), group);"
            }
            Op::Step(Verb::CommitRecord) if in_transaction => {
                "producer.sendOffsetsToTransaction(nextOffset(record), group);"
            }
            Op::Step(Verb::Commit) => return self.java_commit("consumer.commitSync();", index),
            Op::Step(Verb::CommitRecord) => {
                return self.java_commit("consumer.commitSync(nextOffset(record));", index);
            }
            Op::Step(Verb::Effect(Effect::Charge)) => "gateway.charge(record);",
            Op::Step(Verb::ChargeOnce) => "gateway.charge(record, idempotencyKey(record));",
            Op::Step(Verb::Effect(Effect::Email)) => "mailer.send(record);",
            Op::Step(Verb::Effect(Effect::Increment)) => "table.add(record.key(), record.value());",
            Op::Step(Verb::Effect(Effect::Upsert)) => "table.put(record.key(), record.value());",
            Op::Step(Verb::UpsertIfNewer) => "table.putIfNewer(record);",
            Op::Step(Verb::Effect(Effect::Publish)) => &format!(
                "producer.send(to(\"{}\", record)).get();",
                self.program.output(index).map_or("", |topic| topic)
            ),
            Op::Step(Verb::SkipIfSeen) => {
                &format!("if (seen.has(record)) {}", self.java_skip(index, next))
            }
            Op::Step(Verb::MarkSeen) => "seen.add(record);",
            // A fault at these means the block's end.
            Op::Step(Verb::Db) => {
                return self.add("try (var tx = db.begin()) {", Some(index), None);
            }
            Op::Step(Verb::Async) => return self.add("worker.submit(() -> {", Some(index), None),
            Op::Step(Verb::Txn) => {
                if self.with_catch {
                    self.frame("try {");
                }
                return self.add("producer.beginTransaction();", Some(index), None);
            }
        };
        self.statement(code, index);
    }

    fn java_each(&mut self, index: usize) {
        self.statement("for (var record : records) {", index);
        let arguments = self.with_attempts("record");
        match self.error_action() {
            ErrorAction::Stop => {}
            _ if index != self.program.first_each() => self.frame("if (failed(record)) continue;"),
            ErrorAction::Retry => self.frame("while (!parses(record)) retryLater();"),
            ErrorAction::Skip => self.frame(&format!("if (!parses({arguments})) continue;")),
            ErrorAction::DeadLetter => self.frame(&format!(
                "if (!parses({arguments})) {{ deadLetter(record); continue; }}"
            )),
        }
    }

    fn java_commit(&mut self, code: &str, index: usize) {
        if self.with_catch {
            self.frame("try {");
        }
        self.statement(code, index);
        if self.with_catch {
            self.frame(
                "} catch (CommitFailedException | RebalanceInProgressException e) { log(e); }",
            );
        }
    }

    /// `continue` cannot leave a lambda, and must not leave a transaction uncommitted.
    fn java_skip(&self, index: usize, next: &str) -> String {
        let next = if self.skip_leaves(Verb::Async, index) {
            "return"
        } else {
            next
        };
        let mut commits = String::new();
        if self.skip_leaves(Verb::Db, index) {
            commits += "tx.commit(); ";
        }
        if self.skip_leaves(Verb::Txn, index) {
            commits += "producer.commitTransaction(); ";
        }
        if commits.is_empty() {
            format!("{next};")
        } else {
            format!("{{ {commits}{next}; }}")
        }
    }

    fn java_end(&mut self, index: usize) {
        match self.program.verb(index) {
            Verb::Db => {
                self.statement("tx.commit();", index);
                self.frame("}");
            }
            Verb::Txn => {
                self.statement("producer.commitTransaction();", index);
                if self.with_catch {
                    self.frame("} catch (KafkaException e) { abortAndSeekToCommits(); continue nextPoll; }");
                }
            }
            Verb::Async => self.statement("});", index),
            Verb::Each => self.closing("}", index),
            // These are not blocks, so they have no end.
            Verb::Poll
            | Verb::Commit
            | Verb::CommitRecord
            | Verb::Effect(_)
            | Verb::ChargeOnce
            | Verb::UpsertIfNewer
            | Verb::SkipIfSeen
            | Verb::MarkSeen => {}
        }
    }
}
