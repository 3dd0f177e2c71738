//! The application's seeks and pauses: on command, to get records again, and for a topic with a `delay`.

use super::{Environment, Running};
use crate::app::Journal;
use crate::base::Cause;
use crate::kafka::client::Container;
use crate::kafka::consumer::SeekTarget;
use crate::kafka::record::ConsumerRecord;
use crate::kafka::{Broker, CommitKind, SeekReason, TopicPartition};

impl Running {
    /// The `seek` command. It takes effect now if the consumer is in `poll`, and otherwise before the next one.
    pub fn seek_before_poll(
        &mut self,
        partition: TopicPartition,
        target: SeekTarget,
        broker: &mut Broker,
        journal: &mut Journal,
    ) {
        self.seeks.retain(|&(other, _)| other != partition);
        self.seeks.push((partition, target));
        if self.is_polling() && self.frozen.is_none() {
            self.take_seeks(broker, journal);
        }
    }

    pub(super) fn take_seeks(&mut self, broker: &mut Broker, journal: &mut Journal) {
        for (partition, target) in std::mem::take(&mut self.seeks) {
            self.seek(
                partition,
                target,
                SeekReason::Command,
                broker,
                journal,
                Cause::Command,
            );
        }
    }

    pub(super) fn seek(
        &mut self,
        partition: TopicPartition,
        target: SeekTarget,
        reason: SeekReason,
        broker: &mut Broker,
        journal: &mut Journal,
        cause: Cause,
    ) {
        let offset = self
            .client
            .seek(partition, target, reason, broker, journal, cause);
        // With `autoCommit`, KafkaJS seeks by committing.
        if let Some(offset) = offset
            && self.handling.container == Some(Container::KafkaJs)
            && self.ack_mode.is_some()
        {
            let cause = journal.latest();
            self.client.commit(
                &[(partition, offset)],
                CommitKind::Container,
                broker,
                journal,
                cause,
            );
        }
    }

    /// Seeks each partition to the first of these records that it has.
    pub(super) fn seek_back(
        &mut self,
        records: &[ConsumerRecord],
        env: &mut Environment<'_>,
        cause: Cause,
    ) {
        for run in records.chunk_by(|a, b| a.partition == b.partition) {
            let target = SeekTarget::Offset(run[0].offset);
            self.client.seek(
                run[0].partition,
                target,
                SeekReason::Retry,
                env.broker,
                env.journal,
                cause,
            );
        }
    }

    /// Pauses the partition of the first record that is too young to be handled. Says whether there was one.
    pub(super) fn delay_young(
        &mut self,
        records: &[ConsumerRecord],
        env: &mut Environment<'_>,
    ) -> bool {
        if self.delays.is_empty() {
            return false;
        }
        for record in records {
            let topic = record.partition.topic;
            let Some(&(_, delay)) = self.delays.iter().find(|(own, _)| *own == topic) else {
                continue;
            };
            let due = env
                .broker
                .log(record.partition)
                .record(record.offset)
                .timestamp
                + delay;
            if due > env.journal.time() {
                self.client.delay(record, due, env.journal);
                return true;
            }
        }
        false
    }
}
