//! A loop in Python, on librdkafka. A poll returns one message, so `each` has no loop of its own.

use super::line::after;
use super::writer::{Writer, comment};
use crate::app::program::{Op, Verb};
use crate::app::{OnAssign, OnError, OnRevoke};
use crate::kafka::config::GroupProtocol;
use crate::text::message;

impl Writer<'_> {
    pub(super) fn python(&mut self) {
        self.python_listener();
        if self.with_finally {
            self.frame("try:");
        }
        self.frame("while running:");
        let body = self.indent;
        for index in 0..self.program.ops().len() {
            self.python_op(index);
        }
        if self.deployment.catches_batch() {
            self.indent = body;
            self.python_except();
        }
        if self.with_finally {
            self.indent = 0;
            self.frame("finally: consumer.close()");
        }
    }

    fn python_listener(&mut self) {
        let offset = match self.deployment.on_assign() {
            OnAssign::Nothing => None,
            OnAssign::Saved => Some("offsets.find(p.topic, p.partition, p.offset)"),
            OnAssign::Beginning => Some("OFFSET_BEGINNING"),
            OnAssign::End => Some("OFFSET_END"),
        };
        let config = self.deployment.consumer_config();
        let subscribes = self.deployment.assign.is_none();
        let mut callbacks = String::new();
        if let Some(offset) = offset {
            let is_incremental = subscribes
                && (config.is_cooperative() || config.protocol == GroupProtocol::Consumer);
            self.frame("def on_assign(consumer, partitions):");
            self.frame(&format!("for p in partitions: p.offset = {offset}"));
            self.frame(if is_incremental {
                "consumer.incremental_assign(partitions)"
            } else {
                "consumer.assign(partitions)"
            });
            self.indent = 0;
            callbacks += ", on_assign=on_assign";
        }
        if let Some(verb) = self.commit_on_revoke().filter(|_| subscribes) {
            self.frame("def on_revoke(consumer, partitions):");
            if self.deployment.on_revoke() == OnRevoke::Drain {
                self.frame(&self.spelt(Verb::Drain, 0));
            }
            // Its workers have committed all that they have done.
            if self.program.commits_from_workers() {
                self.frame("return");
            } else {
                self.frame(&format!(
                    "with log_errors(KafkaException): {}",
                    self.spelt(verb, 0)
                ));
            }
            self.indent = 0;
            callbacks += ", on_revoke=on_revoke, on_lost=lambda *_: None";
        }
        match (callbacks.is_empty(), subscribes) {
            (true, _) => {}
            (false, true) => self.frame(&format!("consumer.subscribe(topics{callbacks})")),
            (false, false) => self.frame("on_assign(consumer, consumer.assignment())"),
        }
    }

    fn python_except(&mut self) {
        self.frame("except Exception as error:");
        self.frame("log(error)");
        if self.handling.on_error == OnError::Seek {
            self.frame("consumer.seek(at(msg, msg.offset())[0])");
            if self.handling.backoff.0 > 0 {
                self.frame(&format!("sleep({} / 1000)", self.handling.backoff.0));
            }
        }
    }

    fn python_op(&mut self, index: usize) {
        let Op::Step(verb) = self.program.ops()[index] else {
            return self.python_end(index);
        };
        let code = match verb {
            Verb::Poll => return self.python_poll(index),
            Verb::Each => return self.python_each(index),
            Verb::Commit | Verb::CommitRecord | Verb::CommitOffset
                if self.is_in(Verb::Txn, index) =>
            {
                let offsets = if verb == Verb::CommitOffset {
                    "at(msg, msg.offset())"
                } else {
                    "positions()"
                };
                format!(
                    "producer.send_offsets_to_transaction({offsets}, consumer.consumer_group_metadata())"
                )
            }
            Verb::Commit | Verb::CommitRecord | Verb::CommitOffset => {
                return self.python_commit(&self.spelt(verb, index), index);
            }
            // The rest of its block goes inside it, so that what follows the block still runs.
            Verb::SkipIfSeen => "if order not in seen:".into(),
            Verb::Relay => return self.relay("for row in outbox.unsent():", index),
            Verb::Db => return self.add("with db.begin() as tx:", Some(index), None),
            // A function would otherwise read these names only when it runs, and find a later message there.
            Verb::Async if self.program.is_per_record(index) => {
                return self.add("def task(msg=msg, order=order):", Some(index), None);
            }
            Verb::Async => return self.add("def task(msg=msg):", Some(index), None),
            Verb::Txn => {
                return self.add(
                    "with abort_and_seek_on_error(producer.begin_transaction):",
                    Some(index),
                    None,
                );
            }
            _ => self.spelt(verb, index),
        };
        self.statement(&code, index);
    }

    fn python_poll(&mut self, index: usize) {
        let delays = self.deployment.delays();
        if !delays.is_empty() {
            self.frame("resume_when_old()");
        }
        self.statement("msg = consumer.poll(timeout)", index);
        let mut when_idle = String::new();
        if self.program.commits_done_every_turn() {
            when_idle += &format!("{}; ", self.spelt(Verb::CommitDone, 0));
        }
        if self.program.relay().is_some() {
            when_idle += "relay_unsent(); ";
        }
        self.frame(&format!("if msg is None: {when_idle}continue"));
        self.frame("if msg.error(): log_or_raise(msg.error()); continue");
        for (topic, delay) in delays {
            self.frame(&format!(
                "if pause_if_young(msg, \"{topic}\", {}): continue",
                delay.0
            ));
        }
        if self.deployment.catches_batch() {
            self.frame("try:");
        }
    }

    fn python_each(&mut self, index: usize) {
        let arguments = self.with_attempts("msg");
        let code = match self.handling.on_error {
            OnError::Stop | OnError::NextPoll | OnError::Seek => {
                format!("order = parse({arguments})")
            }
            OnError::Retry => "order = parse_until_it_works(msg)".into(),
            OnError::Skip => format!("if order := parse_or_skip({arguments}):"),
            OnError::DeadLetter(_) => format!("if order := parse_or_dead_letter({arguments}):"),
        };
        self.statement(&code, index);
    }

    fn python_commit(&mut self, code: &str, index: usize) {
        if self.with_catch {
            self.frame("with log_errors(KafkaException):");
        }
        self.statement(code, index);
        if self.with_catch {
            self.indent -= 1;
        }
    }

    fn python_end(&mut self, index: usize) {
        let Op::End(start) = self.program.ops()[index] else {
            return;
        };
        let outer = self
            .lines
            .iter()
            .find(|line| line.op == Some(start))
            .map_or(0, |line| line.indent);
        if self.is_block_empty {
            self.frame("pass");
        }
        let verb = self.program.verb(index);
        self.indent = outer + usize::from(matches!(verb, Verb::Db | Verb::Txn));
        let stores = self.deployment.stores_after_each() && start == self.program.last_each();
        match verb {
            Verb::Db => self.statement("tx.commit()", index),
            Verb::Txn => self.statement("producer.commit_transaction()", index),
            Verb::Async => {
                let work = if self.program.has(Verb::CommitDone) {
                    ", msg"
                } else {
                    ""
                };
                self.statement(&format!("{}.submit(task{work})", self.worker()), index)
            }
            Verb::Each if stores => self.closing("consumer.store_offsets(msg)", index),
            Verb::Each => {
                let done = comment("#", message!("listing-message-done"));
                self.push(done, Some(index), Some(after(self.program, index - 1)));
            }
            // Only a block has an end.
            _ => {}
        }
        self.indent = outer;
        // The test for a seen event has ended with its block.
        if verb != Verb::Async && verb != Verb::Each && self.skips_past(index) {
            self.frame("if not seen.skipped(order):");
        }
    }
}
