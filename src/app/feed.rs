//! The producing application: what one `produce` command has still to send.

use super::{Event, Journal, Source};
use crate::base::{
    Cause, EventId, EventSample, Millis, Problem, Sink, Symbol, Time, Trouble, Wanted, index_type,
};
use crate::kafka::producer::{StickyPartitioner, murmur2, partition_for_hash};
use crate::kafka::record::{BATCH_HEADER_BYTES, BatchHeader, ProducerRecord, record_bytes};
use crate::kafka::transaction::Producer;
use crate::kafka::{Broker, KafkaError, ProducerId, TopicId, TopicPartition};
use rand_pcg::Pcg32;
use std::rc::Rc;

/// The options of `produce`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Production {
    pub count: u64,
    /// Cycled from the first. `None` is no key.
    pub keys: Vec<Option<String>>,
    /// `None` is a tombstone.
    pub value: Option<String>,
    pub partition: Option<u16>,
    pub every: Option<Millis>,
    pub stamp: Stamp,
    /// How many records are sent together. Each partition's share of them is one batch.
    pub batch: u64,
    /// The size on disk to which each batch of one is padded.
    pub bytes: Option<u64>,
    pub is_poison: bool,
    /// The `transactional.id`, and its `transaction.timeout.ms` if given.
    pub transaction: Option<(String, Option<Millis>)>,
    /// Whether each batch's acknowledgement is lost, so that the producer sends it again.
    pub loses_acks: bool,
    pub is_idempotent: bool,
}

impl Default for Production {
    fn default() -> Self {
        Self {
            count: 1,
            keys: (1..=5).map(|n| Some(format!("cust-{n}"))).collect(),
            value: Some("10".into()),
            partition: None,
            every: None,
            stamp: Stamp::Age(Millis::ZERO),
            batch: 1,
            bytes: None,
            is_poison: false,
            transaction: None,
            loses_acks: false,
            is_idempotent: true,
        }
    }
}

/// The timestamp that the application gives its records.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stamp {
    /// This long before each is sent.
    Age(Millis),
    At(Time),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Key {
    symbol: Symbol,
    length: Option<usize>,
    hash: Option<u32>,
}

index_type! {
    /// How many records had been ordered before it.
    FeedId(u32)
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Feed {
    pub id: FeedId,
    pub topic: TopicId,
    production: Rc<Production>,
    keys: Rc<[Key]>,
    value: Symbol,
    sent: u64,
    sticky: StickyPartitioner,
    pub producer: Option<Producer>,
    /// When the next records are to be sent.
    pub due: Time,
}

struct Batch {
    partition: TopicPartition,
    header: BatchHeader,
    records: usize,
    accepted: bool,
}

/// Records on their way, reused from one send to the next.
#[derive(Default)]
struct Outgoing {
    batches: Vec<Batch>,
    /// Each with its batch. It gets its name once that is accepted.
    records: Vec<(usize, ProducerRecord)>,
    refusals: Vec<(KafkaError, u32)>,
}

impl Feed {
    pub fn new(
        id: FeedId,
        topic: TopicId,
        production: &Production,
        now: Time,
        source: &mut Source,
    ) -> Result<Self, Problem> {
        let length = |text: &Option<String>| text.as_ref().map(String::len);
        let natural = production.keys.iter().take(production.count as usize);
        let natural = natural.map(|key| {
            BATCH_HEADER_BYTES + record_bytes(0, length(key), length(&production.value))
        });
        if let Some(least) = natural
            .max()
            .filter(|&least| production.bytes.is_some_and(|bytes| bytes < least))
        {
            return Err(Problem::new("bytes", Trouble::TooFewBytes(least)));
        }
        if matches!(production.stamp, Stamp::Age(age) if now - age < Time(0)) {
            return Err(Problem::invalid(
                "age",
                Wanted::AtMost(format!("{}d", now.0 / Millis::DAY.0)),
            ));
        }
        let key = |key: &Option<String>| Key {
            symbol: source.intern(key.as_deref()),
            length: length(key),
            hash: key.as_ref().map(|key| murmur2(key.as_bytes())),
        };
        Ok(Self {
            id,
            topic,
            keys: production.keys.iter().map(key).collect(),
            value: source.intern(production.value.as_deref()),
            production: Rc::new(production.clone()),
            sent: 0,
            sticky: StickyPartitioner::default(),
            producer: None,
            due: now,
        })
    }

    pub fn remaining(&self) -> u64 {
        self.production.count - self.sent
    }

    /// Sends what is due now, but stops once `enough` records have gone.
    pub fn send(
        &mut self,
        enough: u64,
        broker: &mut Broker,
        source: &mut Source,
        random: &mut Pcg32,
        journal: &mut Journal,
    ) {
        let (now, first, stop) = (journal.time(), source.event_count(), self.sent + enough);
        let mut outgoing = Outgoing::default();
        while self.remaining() > 0 && self.due <= now && self.sent < stop {
            self.gather(
                &mut outgoing,
                broker.topic(self.topic).partition_count(),
                now,
                random,
            );
            self.deliver(&mut outgoing, broker, source, journal);
            self.due = now + self.production.every.unwrap_or_default();
        }
        for (error, records) in outgoing.refusals {
            journal.note(
                Event::Refused {
                    topic: self.topic,
                    records,
                    error,
                },
                Cause::Command,
            );
        }
        if source.event_count() > first {
            let mut events = EventSample::default();
            events.add_run(first as u32, source.event_count() as u32 - 1);
            let cause = journal.note(
                Event::Produced {
                    topic: self.topic,
                    events,
                    feed: Some(self.id),
                },
                Cause::Command,
            );
            if self.production.loses_acks {
                journal.note(
                    Event::Retried {
                        topic: self.topic,
                        events,
                        feed: self.id,
                        is_idempotent: self.production.is_idempotent,
                    },
                    cause,
                );
            }
        }
    }

    /// Sorts the next records into one batch for each partition.
    fn gather(&mut self, outgoing: &mut Outgoing, partitions: u16, now: Time, random: &mut Pcg32) {
        let Outgoing {
            batches, records, ..
        } = outgoing;
        batches.clear();
        records.clear();
        let timestamp = match self.production.stamp {
            Stamp::Age(age) => now - age,
            Stamp::At(time) => time,
        };
        for _ in 0..self.production.batch.min(self.remaining()) {
            let key = self.keys[self.sent as usize % self.keys.len()];
            self.sent += 1;
            let chosen = self
                .production
                .partition
                .or_else(|| key.hash.map(|hash| partition_for_hash(hash, partitions)));
            let partition = chosen.unwrap_or_else(|| self.sticky.partition(partitions, random));
            let partition = TopicPartition {
                topic: self.topic,
                partition,
            };
            let index = batches
                .iter()
                .position(|batch| batch.partition == partition)
                .unwrap_or_else(|| {
                    let producer = self
                        .producer
                        .map_or(ProducerId::NONE, |producer| producer.id);
                    let header = BatchHeader {
                        producer,
                        ..BatchHeader::empty(timestamp)
                    };
                    batches.push(Batch {
                        partition,
                        header,
                        records: 0,
                        accepted: false,
                    });
                    batches.len() - 1
                });
            let Batch {
                header,
                records: count,
                ..
            } = &mut batches[index];
            let natural = || {
                record_bytes(
                    *count,
                    key.length,
                    self.production.value.as_ref().map(String::len),
                )
            };
            let bytes = self
                .production
                .bytes
                .map_or_else(natural, |padded| padded - BATCH_HEADER_BYTES);
            header.bytes += bytes;
            header.has_null_key |= key.symbol == Symbol::NULL;
            *count += 1;
            let is_tombstone = self.value == Symbol::NULL;
            records.push((
                index,
                ProducerRecord {
                    event: EventId(0),
                    key: key.symbol,
                    is_tombstone,
                    bytes,
                },
            ));
        }
    }

    /// Only records that the broker accepts get a name, so it is asked first.
    fn deliver(
        &mut self,
        outgoing: &mut Outgoing,
        broker: &mut Broker,
        source: &mut Source,
        journal: &mut Journal,
    ) {
        let Outgoing {
            batches,
            records,
            refusals,
        } = outgoing;
        for batch in batches.iter_mut() {
            self.sticky
                .sent(batch.partition.partition, batch.header.bytes);
            match broker.admit(
                batch.partition,
                &batch.header,
                self.producer,
                journal.time(),
            ) {
                Ok(()) => batch.accepted = true,
                Err(error) => match refusals
                    .iter_mut()
                    .find(|(known, _)| known.class() == error.class())
                {
                    Some((_, count)) => *count += batch.records as u32,
                    None => refusals.push((error, batch.records as u32)),
                },
            }
        }
        if let Some(producer) = self
            .producer
            .filter(|_| batches.iter().any(|batch| !batch.accepted))
        {
            broker.transactions.spoil(producer);
        }
        for (_, record) in records
            .iter_mut()
            .filter(|(batch, _)| batches[*batch].accepted)
        {
            record.event = source.name_event(record.key, self.value, self.production.is_poison);
        }
        for (
            index,
            Batch {
                partition, header, ..
            },
        ) in batches
            .iter()
            .enumerate()
            .filter(|(_, batch)| batch.accepted)
        {
            let own = || {
                records
                    .iter()
                    .filter(|(batch, _)| *batch == index)
                    .map(|&(_, record)| record)
            };
            broker.append(*partition, header, own(), journal);
            match (self.production.loses_acks, self.production.is_idempotent) {
                (false, _) => {}
                (true, true) => broker.drop_duplicate(*partition, header, journal),
                (true, false) => {
                    broker.append(*partition, header, own(), journal);
                    own().for_each(|record| source.count_copy(record.event));
                }
            }
        }
    }
}
