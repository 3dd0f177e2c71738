//! The steps that are one statement each, in every language.

use super::Dialect;
use super::writer::Writer;
use crate::app::OwnEffect;
use crate::app::program::{Effect, Verb};
use crate::text::message;

/// In Java, Python and JavaScript. `TOPIC` stands for the step's topic. Empty where the client has no such step.
fn spellings(verb: Verb) -> [&'static str; 3] {
    match verb {
        Verb::Effect(Effect::CHARGE) => [
            "gateway.charge(record);",
            "gateway.charge(order)",
            "await gateway.charge(message);",
        ],
        Verb::CHARGE_ONCE => [
            "gateway.charge(record, idempotencyKey(record));",
            "gateway.charge(order, idempotency_key=order.id)",
            "await gateway.charge(message, idempotencyKey(message));",
        ],
        Verb::Effect(Effect::EMAIL) => [
            "mailer.send(record);",
            "mailer.send(order)",
            "await mailer.send(message);",
        ],
        Verb::Effect(Effect::INCREMENT) => [
            "table.add(record.key(), record.value());",
            "table.add(order.key, order.value)",
            "await table.add(message.key, message.value);",
        ],
        Verb::Effect(Effect::UPSERT) => [
            "table.put(record.key(), record.value());",
            "table.put(order.key, order.value)",
            "await table.put(message.key, message.value);",
        ],
        Verb::UPSERT_IF_NEWER => [
            "table.putIfNewer(record);",
            "table.put_if_newer(order)",
            "await table.putIfNewer(message);",
        ],
        Verb::Effect(Effect::PUBLISH) => [
            "producer.send(to(TOPIC, record)).get();",
            "produce_and_flush(TOPIC, order)",
            "await producer.send(to(TOPIC, message));",
        ],
        Verb::MarkSeen => [
            "seen.add(record);",
            "seen.add(order)",
            "await seen.add(message);",
        ],
        Verb::SaveOffset => [
            "offsets.save(partitionOf(record), record.offset() + 1);",
            "offsets.save(msg.topic(), msg.partition(), msg.offset() + 1)",
            "await offsets.save(topic, partition, next(message.offset));",
        ],
        Verb::Outbox => [
            "outbox.add(TOPIC, record);",
            "outbox.add(TOPIC, order)",
            "await outbox.add(TOPIC, message);",
        ],
        Verb::Relay => [
            "producer.send(row.message()).get();",
            "produce_and_flush(row.topic, row.order)",
            "await producer.send(row.message);",
        ],
        Verb::MarkSent => [
            "outbox.markSent(row);",
            "outbox.mark_sent(row)",
            "await outbox.markSent(row);",
        ],
        Verb::Drain => [
            "WORKER.drain();",
            "WORKER.drain()",
            "await WORKER.onIdle();",
        ],
        Verb::Commit => [
            "consumer.commitSync();",
            "consumer.commit(asynchronous=False)",
            "",
        ],
        Verb::CommitRecord => [
            "consumer.commitSync(nextOffset(record));",
            "consumer.commit(message=msg, asynchronous=False)",
            "await consumer.commitOffsets([{ topic, partition, offset: next(message.offset) }]);",
        ],
        Verb::CommitOffset => [
            "consumer.commitSync(offsetOf(record, record.offset()));",
            "consumer.commit(offsets=at(msg, msg.offset()), asynchronous=False)",
            "await consumer.commitOffsets([{ topic, partition, offset: message.offset }]);",
        ],
        Verb::CommitDone => [
            "consumer.commitSync(WORKER.firstUnfinished());",
            "commit_offsets(WORKER.first_unfinished())",
            "",
        ],
        Verb::Store => ["", "consumer.store_offsets(msg)", ""],
        Verb::Ack => ["ack.acknowledge();", "", ""],
        // These take several lines, or depend on what is around them.
        Verb::Poll | Verb::Each | Verb::SkipIfSeen | Verb::Db | Verb::Async | Verb::Txn => [""; 3],
        // A scenario's own effect has `own_call`.
        Verb::Effect(_) | Verb::Guarded(_) => [""; 3],
    }
}

/// `sendSms` for `send-sms`.
fn camel_case(name: &str) -> String {
    let mut words = name.split('-');
    let mut text = words.next().unwrap_or_default().to_string();
    for mut letters in words.map(str::chars) {
        text.extend(letters.next().map(|first| first.to_ascii_uppercase()));
        text.extend(letters);
    }
    text
}

impl Writer<'_> {
    /// The statement of a step with this verb, which stands at `index`.
    pub(super) fn spelt(&self, verb: Verb, index: usize) -> String {
        if let Some(own) = verb
            .effect()
            .and_then(|effect| self.world.source().own_effect(effect))
        {
            return self.own_call(own, verb);
        }
        let [java, python, javascript] = spellings(verb);
        let code = match (self.dialect, verb) {
            (Dialect::Spring, Verb::Effect(Effect::PUBLISH)) => {
                "template.send(to(TOPIC, record)).join();"
            }
            (Dialect::Spring, Verb::Relay) => "template.send(row.message()).join();",
            (Dialect::Java | Dialect::Spring, _) => java,
            (Dialect::Python, _) => python,
            (Dialect::JavaScript, _) => javascript,
        };
        let topic = self.program.output(index).map_or("", |topic| topic);
        code.replace("WORKER", self.worker())
            .replace("TOPIC", &format!("\"{topic}\""))
    }

    /// The effect's `code`, or else a call of a function that has its name.
    fn own_call(&self, own: &OwnEffect, verb: Verb) -> String {
        let is_guarded = matches!(verb, Verb::Guarded(_));
        let (has_key, is_versioned) = (
            is_guarded && !own.effect.writes_table(),
            is_guarded && own.effect.writes_table(),
        );
        let is_python = self.dialect == Dialect::Python;
        if let Some(code) = &own.code {
            let marker = if is_python { "#" } else { "//" };
            return match (has_key, is_versioned) {
                (true, _) => format!("{code} {marker} {}", message!("own-code-once")),
                (_, true) => format!("{code} {marker} {}", message!("own-code-if-newer")),
                _ => code.clone(),
            };
        }
        let name = format!(
            "{}{}",
            own.name,
            if is_versioned { "-if-newer" } else { "" }
        );
        let function = if is_python {
            name.replace('-', "_")
        } else {
            camel_case(&name)
        };
        let [plain, with_key] = match self.dialect {
            Dialect::Java | Dialect::Spring => ["(record);", "(record, idempotencyKey(record));"],
            Dialect::Python => ["(order)", "(order, idempotency_key=order.id)"],
            Dialect::JavaScript => ["(message);", "(message, idempotencyKey(message));"],
        };
        let wait = if self.dialect == Dialect::JavaScript {
            "await "
        } else {
            ""
        };
        format!("{wait}{function}{}", if has_key { with_key } else { plain })
    }
}
