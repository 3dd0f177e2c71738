//! Beginning and ending transactions, which reaches into logs and groups. Kafka's `TransactionCoordinator`.

use super::Broker;
use crate::base::{Cause, Millis};
use crate::kafka::transaction::{Producer, Registration};
use crate::kafka::{Event, Journal, KafkaError, ProducerId, TopicPartition, TransactionEnd};

impl Broker {
    /// `initTransactions`: fences whoever held the id, and aborts what they left open.
    pub fn init_producer(
        &mut self,
        name: &str,
        timeout: Millis,
        journal: &mut Journal<'_>,
        cause: Cause,
    ) -> Producer {
        let Some(id) = self.transactions.find(name).map(|known| known.holder.id) else {
            let holder = Producer {
                id: ProducerId::at(self.transactions.registrations.len() + 1),
                epoch: 0,
            };
            let registration = Registration {
                name: name.into(),
                holder,
                timeout,
                open: None,
                fenced_by: cause,
                timed_out: None,
                spoiled: None,
            };
            self.transactions.registrations.push(registration);
            return holder;
        };
        self.fence(id, TransactionEnd::Fenced, journal, cause);
        let registration = self.transactions.get_mut(id);
        registration.timeout = timeout;
        registration.holder
    }

    /// `commitTransaction` or `abortTransaction`.
    pub fn end_transaction(
        &mut self,
        producer: Producer,
        commits: bool,
        journal: &mut Journal<'_>,
        cause: Cause,
    ) -> Result<(), KafkaError> {
        if commits {
            self.transactions.check_unspoiled(producer)?;
        }
        let has_timed_out = self.transactions.get(producer.id).timed_out == Some(producer);
        if has_timed_out {
            return if commits {
                Err(KafkaError::InvalidTxnState)
            } else {
                Ok(())
            };
        }
        if self.transactions.is_fenced(producer) {
            return Err(KafkaError::ProducerFenced);
        }
        self.transactions.get_mut(producer.id).spoiled = None;
        let end = if commits {
            TransactionEnd::Committed
        } else {
            TransactionEnd::Aborted
        };
        self.settle(producer.id, end, journal, cause);
        Ok(())
    }

    /// Aborts the transactions that have outlived their timeout, and says whether there were any.
    pub fn check_transactions(&mut self, journal: &mut Journal<'_>) -> bool {
        let now = journal.now();
        let coordinator = &self.transactions;
        let is_due = |registration: &&Registration| {
            coordinator
                .expiry_of(registration)
                .is_some_and(|due| due <= now)
        };
        let due: Vec<ProducerId> = coordinator
            .registrations
            .iter()
            .filter(is_due)
            .map(|it| it.holder.id)
            .collect();
        self.transactions.check.pass(now);
        for &id in &due {
            self.fence(id, TransactionEnd::TimedOut, journal, Cause::Setting);
        }
        !due.is_empty()
    }

    /// Aborts what the id has open, and raises its epoch so that its holder can do no more.
    fn fence(
        &mut self,
        id: ProducerId,
        end: TransactionEnd,
        journal: &mut Journal<'_>,
        cause: Cause,
    ) {
        let cause = self.settle(id, end, journal, cause);
        let registration = self.transactions.get_mut(id);
        registration.timed_out = (end == TransactionEnd::TimedOut).then_some(registration.holder);
        registration.holder.epoch += 1;
        registration.fenced_by = cause;
    }

    /// Ends the id's open transaction, if it has one, in every log and group that it reached.
    fn settle(
        &mut self,
        producer: ProducerId,
        end: TransactionEnd,
        journal: &mut Journal<'_>,
        cause: Cause,
    ) -> Cause {
        let Some(mut open) = self.transactions.get_mut(producer).open.take() else {
            return cause;
        };
        let cause = journal.note(Event::TransactionEnded { producer, end }, cause);
        let commits = end == TransactionEnd::Committed;
        open.partitions.retain(|at| !self.topic(at.topic).deleted);
        for &at in &open.partitions {
            self.write(at, |log, config| {
                log.end_transaction(producer, commits, config, journal)
            });
        }
        let is_compacted = |at: &TopicPartition| self.topic(at.topic).config.compaction.is_some();
        if open.partitions.iter().any(is_compacted) {
            self.plan_cleaning();
        }
        if let Some((group, consumer)) = open.offsets {
            self.coordinator.group_mut(group).settle_offsets(
                producer,
                commits.then_some(consumer),
                journal,
                cause,
            );
        }
        cause
    }
}
