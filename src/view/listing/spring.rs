//! A loop as a Spring Kafka listener. The container does the polling and the committing.

use super::Page;
use crate::app::Deployment;
use crate::app::program::{Op, Verb};
use crate::world::World;

/// Whether the loop is that of `AckMode.BATCH` or `AckMode.RECORD`.
pub(super) fn fits(deployment: &Deployment) -> bool {
    let handler = match deployment.program.ops() {
        [
            Op::Step(Verb::Poll),
            Op::Step(Verb::Each),
            handler @ ..,
            Op::End(1),
            Op::Step(Verb::Commit),
        ]
        | [
            Op::Step(Verb::Poll),
            Op::Step(Verb::Each),
            handler @ ..,
            Op::Step(Verb::CommitRecord),
            Op::End(1),
        ] => handler,
        _ => return false,
    };
    let is_containers =
        |op: &Op| matches!(op, Op::Step(Verb::Commit | Verb::CommitRecord | Verb::Txn));
    deployment.consumer_config().auto_commit.is_none()
        && deployment.assign.is_none()
        && !handler.iter().any(is_containers)
}

impl Page<'_> {
    pub(super) fn spring(&mut self, world: &World) {
        let (end, is_batch) = (self.program.ops().len() - 2, self.program.has(Verb::Commit));
        let topics: Vec<String> = self
            .deployment
            .topics
            .iter()
            .map(|&id| format!("\"{}\"", world.broker().topic(id).name))
            .collect();
        let topics = if topics.len() == 1 {
            topics.concat()
        } else {
            format!("{{{}}}", topics.join(", "))
        };
        self.statement("// the container polls", 0);
        self.frame(&format!("@KafkaListener(topics = {topics})"));
        self.statement("void listen(ConsumerRecord<K, V> record) {", 1);
        (2..end).for_each(|index| self.java_op(index, "return"));
        self.closing("}", end);
        match is_batch {
            true => self.statement("// AckMode.BATCH: it commits after the poll", end + 1),
            false => self.statement("// AckMode.RECORD: it commits this record", end),
        }
        let back_off = format!("new FixedBackOff(0, {})", self.deployment.value("retries"));
        self.frame(&match &*self.on_error("").0 {
            "stop" => "// on error: CommonContainerStoppingErrorHandler".into(),
            "retry" => {
                "// on error: DefaultErrorHandler(new FixedBackOff(0, UNLIMITED_ATTEMPTS))".into()
            }
            "skip" => format!("// on error: DefaultErrorHandler({back_off})"),
            _ => format!("// on error: DefaultErrorHandler(deadLetterRecoverer, {back_off})"),
        });
    }
}
