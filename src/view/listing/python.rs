//! A loop in Python, on librdkafka. A poll returns one message, so `each` has no loop of its own.

use super::line::after;
use super::writer::{ErrorAction, Writer, comment};
use crate::app::program::{Effect, Op, Verb};
use crate::text::message;

impl Writer<'_> {
    pub(super) fn python(&mut self) {
        if self.with_finally {
            self.frame("try:");
        }
        self.frame("while running:");
        for index in 0..self.program.ops().len() {
            self.python_op(index);
        }
        if self.with_finally {
            self.indent = 0;
            self.frame("finally: consumer.close()");
        }
    }

    fn python_op(&mut self, index: usize) {
        let in_transaction = self.is_in(Verb::Txn, index);
        let code = match self.program.ops()[index] {
            Op::End(_) => return self.python_end(index),
            Op::Step(Verb::Poll) => {
                self.statement("msg = consumer.poll(timeout)", index);
                return self.frame("if msg is None: continue");
            }
            Op::Step(Verb::Each) => return self.python_each(index),
            Op::Step(Verb::Commit | Verb::CommitRecord) if in_transaction => {
                "producer.send_offsets_to_transaction(positions(), group)"
            }
            Op::Step(Verb::Commit) => {
                return self.python_commit("consumer.commit(asynchronous=False)", index);
            }
            Op::Step(Verb::CommitRecord) => {
                return self.python_commit("consumer.commit(msg, asynchronous=False)", index);
            }
            Op::Step(Verb::Effect(Effect::Charge)) => "gateway.charge(order)",
            Op::Step(Verb::ChargeOnce) => "gateway.charge(order, idempotency_key=order.id)",
            Op::Step(Verb::Effect(Effect::Email)) => "mailer.send(order)",
            Op::Step(Verb::Effect(Effect::Increment)) => "table.add(order.key, order.value)",
            Op::Step(Verb::Effect(Effect::Upsert)) => "table.put(order.key, order.value)",
            Op::Step(Verb::UpsertIfNewer) => "table.put_if_newer(order)",
            Op::Step(Verb::Effect(Effect::Publish)) => &format!(
                "produce_and_flush(\"{}\", order)",
                self.program.output(index).map_or("", |topic| topic)
            ),
            // The rest of its block goes inside it, so that what follows the block still runs.
            Op::Step(Verb::SkipIfSeen) => "if order not in seen:",
            Op::Step(Verb::MarkSeen) => "seen.add(order)",
            Op::Step(Verb::Db) => return self.add("with db.begin() as tx:", Some(index), None),
            Op::Step(Verb::Async) => return self.add("def task(msg=msg):", Some(index), None),
            Op::Step(Verb::Txn) => {
                return self.add(
                    "with abort_and_seek_on_error(producer.begin_transaction()):",
                    Some(index),
                    None,
                );
            }
        };
        self.statement(code, index);
    }

    fn python_each(&mut self, index: usize) {
        let arguments = self.with_attempts("msg");
        let code = match self.error_action() {
            ErrorAction::Stop => format!("order = parse({arguments})"),
            ErrorAction::Retry => "order = parse_until_it_works(msg)".into(),
            ErrorAction::Skip => format!("if order := parse_or_skip({arguments}):"),
            ErrorAction::DeadLetter => format!("if order := parse_or_dead_letter({arguments}):"),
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
        let offset_store = self.deployment.client().behaviour().offset_store();
        let stores = offset_store.is_left_to_application() && start == self.program.last_each();
        match verb {
            Verb::Db => self.statement("tx.commit()", index),
            Verb::Txn => self.statement("producer.commit_transaction()", index),
            Verb::Async => self.statement("worker.submit(task)", index),
            Verb::Each if stores => self.closing("consumer.store_offsets(msg)", index),
            // These are not blocks, so they have no end.
            Verb::Poll
            | Verb::Commit
            | Verb::CommitRecord
            | Verb::Effect(_)
            | Verb::ChargeOnce
            | Verb::UpsertIfNewer
            | Verb::SkipIfSeen
            | Verb::MarkSeen => {}
            Verb::Each => {
                let done = comment("#", message!("listing-message-done"));
                self.push(done, Some(index), Some(after(self.program, index - 1)));
            }
        }
        self.indent = outer;
    }
}
