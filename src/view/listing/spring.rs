//! A loop as a Spring Kafka listener. The container does the polling and the committing.

use super::line::before;
use super::writer::{ErrorAction, Writer, comment};
use crate::app::Deployment;
use crate::app::program::{Op, Verb};
use crate::text::{Message, message};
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
    let is_containers_job =
        |op: &Op| matches!(op, Op::Step(Verb::Commit | Verb::CommitRecord | Verb::Txn));
    deployment.consumer_config().auto_commit.is_none()
        && deployment.assign.is_none()
        && !handler.iter().any(is_containers_job)
}

impl Writer<'_> {
    pub(super) fn spring(&mut self, world: &World) {
        // `fits` has checked the shape: the poll, `each`, the handler, and two ops that end it and commit.
        let end = self.program.ops().len() - 2;
        self.container_step(message!("listing-container-polls"), 0);
        self.frame(&format!(
            "@KafkaListener(topics = {})",
            self.spring_topics(world)
        ));
        self.statement("void listen(ConsumerRecord<K, V> record) {", 1);
        for index in 2..end {
            self.java_op(index, "return");
        }
        self.closing("}", end);
        if self.program.has(Verb::Commit) {
            self.container_step(message!("listing-container-commits-batch"), end + 1);
        } else {
            self.container_step(message!("listing-container-commits-record"), end);
        }
        let on_error = message!("listing-on-error", handler = self.spring_error_handler());
        self.push(comment("//", on_error), None, None);
    }

    /// A comment that stands for an op which the container carries out.
    fn container_step(&mut self, text: Message, index: usize) {
        let point = before(self.program, index);
        self.push(comment("//", text), Some(index), Some(point));
    }

    /// One string, or an array of them.
    fn spring_topics(&self, world: &World) -> String {
        let quoted = |&id| format!("\"{}\"", world.broker().topic(id).name);
        let topics: Vec<String> = self.deployment.topics.iter().map(quoted).collect();
        if topics.len() == 1 {
            topics.concat()
        } else {
            format!("{{{}}}", topics.join(", "))
        }
    }

    fn spring_error_handler(&self) -> String {
        let back_off = format!("new FixedBackOff(0, {})", self.deployment.value("retries"));
        match self.error_action() {
            ErrorAction::Stop => "CommonContainerStoppingErrorHandler".into(),
            ErrorAction::Retry => {
                "DefaultErrorHandler(new FixedBackOff(0, UNLIMITED_ATTEMPTS))".into()
            }
            ErrorAction::Skip => format!("DefaultErrorHandler({back_off})"),
            ErrorAction::DeadLetter => {
                format!("DefaultErrorHandler(deadLetterRecoverer, {back_off})")
            }
        }
    }
}
