//! A loop as a Spring Kafka listener. The container does the polling and the committing.

use super::writer::{Writer, comment};
use crate::app::program::Verb;
use crate::app::{AckMode, OnAssign, OnError, OnRevoke};
use crate::text::{Message, message};

impl Writer<'_> {
    pub(super) fn spring(&mut self) {
        let ack_mode = self.deployment.ack_mode();
        let end = self.program.end_of(self.program.first_each());
        // The container's commit of a record stands last in `each`, but is no part of the listener.
        let last = end - usize::from(ack_mode == Some(AckMode::Record));
        self.container_step(message!("listing-container-polls"), 0);
        let topics = self.topics();
        let topics = if self.deployment.topics.len() == 1 {
            topics
        } else {
            format!("{{{topics}}}")
        };
        self.frame(&format!("@KafkaListener(topics = {topics})"));
        let ack = if ack_mode.is_some_and(AckMode::is_manual) {
            ", Acknowledgment ack"
        } else {
            ""
        };
        self.statement(
            &format!("void listen(ConsumerRecord<String, String> record{ack}) {{"),
            1,
        );
        for (topic, delay) in self.deployment.delays() {
            self.frame(&format!(
                "backOffs.backOffIfNecessary(dueAfter(record, \"{topic}\", {}));",
                self.millis(delay.0)
            ));
        }
        for index in 2..last {
            self.java_op(index, "return");
        }
        self.closing("}", last);
        match ack_mode {
            Some(AckMode::Batch) => {
                self.container_step(message!("listing-container-commits-batch"), end + 1)
            }
            Some(AckMode::Manual) => {
                self.container_step(message!("listing-container-commits-acks"), end + 1)
            }
            Some(AckMode::Record) => {
                self.container_step(message!("listing-container-commits-record"), last)
            }
            Some(AckMode::ManualImmediate) => {
                self.push(comment("//", message!("listing-ack-commits")), None, None)
            }
            None => {}
        }
        if let Some(index) = self.program.relay() {
            let period = self.deployment.value("poll.timeout").number();
            self.frame(&format!("@Scheduled(fixedDelay = {period})"));
            self.frame("void relay() {");
            self.java_op(index, "return");
            self.frame("}");
        }
        if self.with_finally {
            self.spring_configuration();
        } else {
            self.push(comment("//", self.spring_error_summary()), None, None);
            self.listener_comments();
        }
    }

    /// What the folded error handler does.
    fn spring_error_summary(&self) -> Message {
        let count = u64::from(self.handling.retries) + 1;
        match (self.handling.on_error, self.deployment.dead_letter_topic()) {
            (_, Some(topic)) => message!(
                "listing-on-error-dead-letter",
                count,
                topic = topic.to_string()
            ),
            (OnError::Retry, None) => message!("listing-on-error-retry"),
            (OnError::Stop, None) => message!("listing-on-error-stop", count),
            (_, None) => message!("listing-on-error-skip", count),
        }
    }

    fn spring_configuration(&mut self) {
        let mode = self
            .deployment
            .value("ack-mode")
            .plain()
            .replace('-', "_")
            .to_ascii_uppercase();
        self.frame(
            "void configure(ConcurrentKafkaListenerContainerFactory<String, String> factory) {",
        );
        self.frame(&format!(
            "factory.setCommonErrorHandler(new {});",
            self.spring_error_handler()
        ));
        self.frame("var container = factory.getContainerProperties();");
        self.frame(&format!("container.setAckMode(AckMode.{mode});"));
        if self.deployment.value("fix-tx-offsets").is("true") {
            self.frame("container.setFixTxOffsets(true);");
        }
        let seeks = self.deployment.on_assign() != OnAssign::Nothing;
        let drains = self.deployment.on_revoke() == OnRevoke::Drain;
        if seeks || drains {
            self.frame(
                "container.setConsumerRebalanceListener(new ConsumerAwareRebalanceListener() {",
            );
            let open = |method| {
                format!(
                    "public void {method}(Consumer<?, ?> consumer, Collection<TopicPartition> partitions) {{"
                )
            };
            if seeks {
                self.frame(&open("onPartitionsAssigned"));
                self.java_seeks();
                self.frame("}");
            }
            if drains {
                self.frame(&open("onPartitionsRevokedBeforeCommit"));
                self.frame(&self.spelt(Verb::Drain, 0));
                self.frame("}");
            }
            self.frame("});");
        }
        self.frame("}");
    }

    fn spring_error_handler(&self) -> String {
        let retries = self.handling.retries.to_string();
        let (recoverer, retries) = match self.handling.on_error {
            OnError::Stop if self.handling.retries == 0 => {
                return "CommonContainerStoppingErrorHandler()".into();
            }
            OnError::Stop => ("this::stopAndRethrow, ".into(), retries),
            OnError::Retry => (String::new(), "FixedBackOff.UNLIMITED_ATTEMPTS".into()),
            OnError::DeadLetter(_) => {
                let topic = self.deployment.dead_letter_topic().unwrap_or_default();
                let recoverer = format!(
                    "new DeadLetterPublishingRecoverer(template, (r, e) -> new TopicPartition(\"{topic}\", r.partition())), "
                );
                (recoverer, retries)
            }
            OnError::Skip | OnError::NextPoll | OnError::Seek => (String::new(), retries),
        };
        format!(
            "DefaultErrorHandler({recoverer}new FixedBackOff({}, {retries}))",
            self.millis(self.handling.backoff.0)
        )
    }
}
