//! The transaction coordinator's records: each `transactional.id`, its epoch, and what it has open.

use super::config::BrokerConfig;
use super::{ConsumerId, GroupId, KafkaError, ProducerId, TopicPartition};
use crate::base::{Cause, Millis, Ticker, Time};
use std::rc::Rc;

/// A producer's proof that it is the one that holds its `transactional.id`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Producer {
    pub id: ProducerId,
    pub(super) epoch: u32,
}

/// A transaction that is open.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Transaction {
    /// Of its first write. Beginning one tells the broker nothing.
    pub since: Time,
    pub partitions: Vec<TopicPartition>,
    /// The group that holds its offsets until it ends, and the consumer that sent them.
    pub(super) offsets: Option<(GroupId, ConsumerId)>,
}

/// What the coordinator knows of one `transactional.id`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Registration {
    pub name: Rc<str>,
    pub holder: Producer,
    pub timeout: Millis,
    pub open: Option<Transaction>,
    /// What last raised the epoch.
    pub fenced_by: Cause,
    /// The producer whose transaction last timed out.
    pub(super) timed_out: Option<Producer>,
    /// The producer that last had a record refused. Kafka's client then lets it do nothing but abort.
    pub(super) spoiled: Option<Producer>,
}

/// The part of the broker that keeps transactions, and aborts those that time out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TransactionCoordinator {
    pub(super) registrations: Vec<Registration>,
    pub(super) check: Ticker,
}

impl TransactionCoordinator {
    pub(super) fn new(started: Time, config: &BrokerConfig) -> Self {
        Self {
            registrations: Vec::new(),
            check: Ticker::after(started, config.transactions_check_interval),
        }
    }

    pub(super) fn configure(&mut self, started: Time, now: Time, config: &BrokerConfig) {
        self.check = Ticker::after(started, config.transactions_check_interval);
        self.check.pass(now);
    }

    pub fn registrations(&self) -> &[Registration] {
        &self.registrations
    }

    pub fn get(&self, id: ProducerId) -> &Registration {
        &self.registrations[id.index() - 1]
    }

    pub(super) fn get_mut(&mut self, id: ProducerId) -> &mut Registration {
        &mut self.registrations[id.index() - 1]
    }

    pub fn find(&self, name: &str) -> Option<&Registration> {
        self.registrations
            .iter()
            .find(|registration| &*registration.name == name)
    }

    /// Whether the id's epoch has been raised since this producer got it.
    pub fn is_fenced(&self, producer: Producer) -> bool {
        self.get(producer.id).holder != producer
    }

    /// Notes that a record of the producer's was refused, so that it can only abort.
    pub fn spoil(&mut self, producer: Producer) {
        self.get_mut(producer.id).spoiled = Some(producer);
    }

    pub(super) fn check_unspoiled(&self, producer: Producer) -> Result<(), KafkaError> {
        if self.get(producer.id).spoiled != Some(producer) {
            Ok(())
        } else if self.is_fenced(producer) {
            Err(KafkaError::InvalidProducerEpoch)
        } else {
            Err(KafkaError::TransactionSpoiled)
        }
    }

    /// The producer's transaction, which this opens if need be.
    pub(super) fn open(
        &mut self,
        producer: Producer,
        now: Time,
    ) -> Result<&mut Transaction, KafkaError> {
        if self.is_fenced(producer) {
            return Err(KafkaError::InvalidProducerEpoch);
        }
        Ok(self.get_mut(producer.id).open.get_or_insert(Transaction {
            since: now,
            partitions: Vec::new(),
            offsets: None,
        }))
    }

    /// Adds a partition to the producer's transaction, before a write to it.
    pub fn enlist(
        &mut self,
        producer: Producer,
        partition: TopicPartition,
        now: Time,
    ) -> Result<(), KafkaError> {
        self.check_unspoiled(producer)?;
        let partitions = &mut self.open(producer, now)?.partitions;
        if let Err(index) = partitions.binary_search(&partition) {
            partitions.insert(index, partition);
        }
        Ok(())
    }

    /// The check that will abort this one's transaction, unless it ends first.
    pub fn expiry_of(&self, registration: &Registration) -> Option<Time> {
        registration.open.as_ref().map(|open| {
            self.check
                .first_from(open.since + registration.timeout + Millis::ONE)
        })
    }

    pub fn next_check(&self) -> Time {
        self.check.next
    }

    /// The first check that will abort something.
    pub fn check_due(&self) -> Option<Time> {
        self.registrations
            .iter()
            .filter_map(|registration| self.expiry_of(registration))
            .min()
    }

    pub fn pass_idle_checks(&mut self, until: Time) {
        self.check.pass(until);
    }
}
