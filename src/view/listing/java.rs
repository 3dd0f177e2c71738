//! A loop in plain Java.

use super::writer::{Writer, comment};
use crate::app::program::{Effect, Op, Verb};
use crate::app::{OnAssign, OnError, OnRevoke};
use crate::text::message;

impl Writer<'_> {
    pub(super) fn java(&mut self) {
        self.java_listener();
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
        if self.deployment.catches_batch() {
            self.java_catch();
        }
        self.closing("}", self.program.ops().len());
        if self.with_finally {
            self.frame("} finally { consumer.close(); }");
        }
    }

    fn java_listener(&mut self) {
        let commit = self.commit_on_revoke();
        if self.deployment.on_assign() == OnAssign::Nothing && commit.is_none() {
            return;
        }
        if !self.with_finally {
            return self.listener_comments();
        }
        if self.deployment.assign.is_some() {
            self.frame("var partitions = consumer.assignment();");
            return self.java_seeks();
        }
        self.frame("consumer.subscribe(topics, new ConsumerRebalanceListener() {");
        self.frame("public void onPartitionsAssigned(Collection<TopicPartition> partitions) {");
        self.java_seeks();
        self.frame("}");
        self.frame("public void onPartitionsRevoked(Collection<TopicPartition> partitions) {");
        if self.deployment.on_revoke() == OnRevoke::Drain {
            self.frame(&self.spelt(Verb::Drain, 0));
        }
        match commit {
            Some(_) if self.program.commits_from_workers() => {
                self.java_commit("consumer.commitSync(handedOver.take());", None)
            }
            Some(verb) => self.java_commit(&self.spelt(verb, 0), None),
            None => {}
        }
        self.frame("}");
        if commit.is_some() {
            self.frame("public void onPartitionsLost(Collection<TopicPartition> partitions) {}");
        }
        self.frame("});");
    }

    /// What a folded rebalance listener does.
    pub(super) fn listener_comments(&mut self) {
        let on_assign = match self.deployment.on_assign() {
            OnAssign::Nothing => None,
            OnAssign::Saved => Some(message!("listing-on-assign-saved")),
            OnAssign::Beginning => Some(message!("listing-on-assign-beginning")),
            OnAssign::End => Some(message!("listing-on-assign-end")),
        };
        let on_revoke = match self.deployment.on_revoke() {
            OnRevoke::Nothing => None,
            OnRevoke::Commit => Some(message!("listing-on-revoke-commit")),
            OnRevoke::Drain => Some(message!("listing-on-revoke-drain")),
        };
        for text in [on_assign, on_revoke].into_iter().flatten() {
            self.push(comment("//", text), None, None);
        }
    }

    /// What `on-assign` does with `partitions`. An empty list would mean every partition to `seekToEnd`.
    pub(super) fn java_seeks(&mut self) {
        match self.deployment.on_assign() {
        OnAssign::Nothing => {}
        OnAssign::Saved => self.frame("for (var p : partitions) offsets.find(p).ifPresent(saved -> consumer.seek(p, saved));"),
        OnAssign::Beginning => self.frame("if (!partitions.isEmpty()) consumer.seekToBeginning(partitions);"),
        OnAssign::End => self.frame("if (!partitions.isEmpty()) consumer.seekToEnd(partitions);"),
    }
    }

    fn java_catch(&mut self) {
        self.frame("} catch (RuntimeException e) {");
        self.frame("log(e);");
        if self.program.has(Verb::Txn) {
            self.frame("abortIfOpen();");
        }
        if self.handling.on_error == OnError::Seek {
            self.frame("seekToFirstUnhandled(records);");
            if self.handling.backoff.0 > 0 {
                self.frame(&format!(
                    "Thread.sleep({});",
                    self.millis(self.handling.backoff.0)
                ));
            }
        }
        self.frame("}");
    }

    /// `next` is the statement that goes on to the next record.
    pub(super) fn java_op(&mut self, index: usize, next: &str) {
        let Op::Step(verb) = self.program.ops()[index] else {
            return self.java_end(index);
        };
        let offsets = match verb {
            Verb::Commit => "positions()",
            Verb::CommitOffset => "offsetOf(record, record.offset())",
            _ => "nextOffset(record)",
        };
        let code = match verb {
            Verb::Poll => return self.java_poll(index),
            Verb::Each => return self.java_each(index),
            Verb::Commit | Verb::CommitRecord | Verb::CommitOffset
                if self.is_in(Verb::Txn, index) =>
            {
                format!("producer.sendOffsetsToTransaction({offsets}, consumer.groupMetadata());")
            }
            // A `KafkaConsumer` may be used by one thread only.
            Verb::CommitRecord | Verb::CommitOffset if self.is_in(Verb::Async, index) => {
                format!("handedOver.putAll({offsets});")
            }
            Verb::Commit | Verb::CommitRecord | Verb::CommitOffset | Verb::CommitDone => {
                return self.java_commit(&self.spelt(verb, index), Some(index));
            }
            Verb::SkipIfSeen => format!("if (seen.has(record)) {}", self.java_skip(index, next)),
            Verb::Relay => return self.relay("for (var row : outbox.unsent()) {", index),
            // A fault at these means the block's end.
            Verb::Db => return self.add("try (var tx = db.begin()) {", Some(index), None),
            Verb::Async => {
                let work = match (
                    self.program.has(Verb::CommitDone),
                    self.program.is_per_record(index),
                ) {
                    (false, _) => "",
                    (true, true) => "record, ",
                    (true, false) => "records, ",
                };
                return self.add(
                    &format!("{}.submit({work}() -> {{", self.worker()),
                    Some(index),
                    None,
                );
            }
            Verb::Txn => {
                if self.with_catch {
                    self.frame("try {");
                }
                return self.add("producer.beginTransaction();", Some(index), None);
            }
            _ => self.spelt(verb, index),
        };
        self.statement(&code, index);
    }

    fn java_poll(&mut self, index: usize) {
        if self.program.commits_from_workers() {
            self.java_commit("consumer.commitSync(handedOver.take());", None);
        }
        let mut records = String::from("consumer.poll(timeout)");
        for (topic, delay) in self.deployment.delays() {
            records = format!(
                "pauseAtYoung({records}, \"{topic}\", {})",
                self.millis(delay.0)
            );
        }
        if !self.deployment.delays().is_empty() {
            self.frame("resumeWhenOld();");
        }
        self.statement(&format!("var records = {records};"), index);
        if self.deployment.catches_batch() {
            self.frame("try {");
        }
    }

    fn java_each(&mut self, index: usize) {
        self.statement("for (var record : records) {", index);
        let arguments = self.with_attempts("record");
        let otherwise = match self.handling.on_error {
            OnError::Stop | OnError::NextPoll | OnError::Seek
                if self.handling.retries == 0 || index != self.program.first_each() =>
            {
                return;
            }
            _ if index != self.program.first_each() => {
                return self.frame("if (failed(record)) continue;");
            }
            OnError::Retry if self.handling.backoff.0 == 0 => {
                return self.frame("while (!parses(record)) retryLater();");
            }
            OnError::Retry => {
                return self.frame(&format!(
                    "while (!parses(record)) Thread.sleep({});",
                    self.millis(self.handling.backoff.0)
                ));
            }
            OnError::Stop | OnError::NextPoll | OnError::Seek => {
                "throw new IllegalStateException();"
            }
            OnError::Skip => "continue;",
            OnError::DeadLetter(_) => "{ deadLetter(record); continue; }",
        };
        self.frame(&format!("if (!parses({arguments})) {otherwise}"));
    }

    /// `index` is that of its step, if it has one.
    fn java_commit(&mut self, code: &str, index: Option<usize>) {
        if self.with_catch {
            self.frame("try {");
        }
        match index {
            Some(index) => self.statement(code, index),
            None => self.frame(code),
        }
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
                    self.java_transaction_failures(index);
                }
            }
            Verb::Async => self.statement("});", index),
            Verb::Each => self.closing("}", index),
            // Only a block has an end.
            _ => {}
        }
    }

    /// A fenced producer cannot even abort, so it is closed. `get()` wraps what a send throws.
    fn java_transaction_failures(&mut self, end: usize) {
        let Op::End(start) = self.program.ops()[end] else {
            return;
        };
        let sends =
            (start..end).any(|index| self.program.verb(index) == Verb::Effect(Effect::PUBLISH));
        self.frame("} catch (ProducerFencedException e) {");
        self.frame("log(e); producer.close(); producer = newProducer();");
        self.frame("seekToCommits(); continue nextPoll;");
        self.frame(if sends {
            "} catch (KafkaException | ExecutionException e) {"
        } else {
            "} catch (KafkaException e) {"
        });
        self.frame("log(e); abortOrReplaceProducer();");
        self.frame("seekToCommits(); continue nextPoll;");
        self.frame("}");
    }
}
