//! The producing application: what one `produce` command has still to send.

use super::source::QuirksId;
use super::{Event, Journal, Production, Source, Stamp};
use crate::base::{
    Cause, EventId, EventSample, Millis, Problem, Sink, Symbol, Time, Trouble, Wanted, index_type,
};
use crate::kafka::producer::{StickyPartitioner, partition_for_hash};
use crate::kafka::record::{BATCH_HEADER_BYTES, BatchHeader, ProducerRecord, record_bytes};
use crate::kafka::transaction::Producer;
use crate::kafka::{Broker, KafkaError, ProducerId, TopicId, TopicPartition};
use rand_pcg::Pcg32;
use std::rc::Rc;

/// A key, with what sending it needs worked out once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Key {
    symbol: Symbol,
    length: Option<usize>,
    hash: Option<u32>,
}

index_type! {
    /// Names a feed by how many records had been ordered before it.
    FeedId(u32)
}

/// A `produce` command that is under way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Feed {
    pub id: FeedId,
    pub topic: TopicId,
    production: Rc<Production>,
    keys: Rc<[Key]>,
    value: Symbol,
    quirks: QuirksId,
    sent: u64,
    sticky: StickyPartitioner,
    pub producer: Option<Producer>,
    /// When the next records are to be sent.
    pub due: Time,
}

/// The records that go to one partition together.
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
    /// Each kind of error, with how many records it has refused.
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
        if let Some(bytes) = production.bytes
            && let Some(least) = natural.max()
            && bytes < least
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
            hash: key
                .as_ref()
                .and_then(|key| production.partitioner.hash(key)),
        };
        Ok(Self {
            id,
            topic,
            keys: production.keys.iter().map(key).collect(),
            value: source.intern_value(production.value.as_deref(), topic),
            quirks: source.intern_quirks(production.quirks),
            production: Rc::new(production.clone()),
            sent: 0,
            sticky: StickyPartitioner::default(),
            producer: None,
            due: now,
        })
    }

    pub fn production(&self) -> &Production {
        &self.production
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
        let now = journal.time();
        let first = source.event_count();
        let stop = self.sent + enough;
        let mut outgoing = Outgoing::default();
        let partitions = broker.topic(self.topic).partition_count();
        let header = BatchHeader {
            producer: self
                .producer
                .map_or(ProducerId::NONE, |producer| producer.id),
            ..BatchHeader::empty(match self.production.stamp {
                Stamp::Age(age) => now - age,
                Stamp::At(time) => time,
            })
        };
        let is_plain = self.production.batch == 1 && !self.production.loses_acks;
        while self.remaining() > 0 && self.due <= now && self.sent < stop {
            let (partition, key) = self.next_record(partitions, random);
            if !(is_plain && self.send_alone(partition, key, header, broker, source, journal)) {
                self.gather(&mut outgoing, partitions, header, random);
                self.deliver(&mut outgoing, broker, source, journal);
            }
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

    /// Where the next record goes, and its key. Asking again gives the same.
    #[inline]
    fn next_record(&mut self, partitions: u16, random: &mut Pcg32) -> (TopicPartition, Key) {
        let key = self.keys[(self.sent as u32 % self.keys.len() as u32) as usize];
        let partition = match (self.production.partition, key.hash) {
            (Some(partition), _) => partition,
            (None, Some(hash)) => partition_for_hash(hash, partitions),
            (None, None) => self.sticky.partition(partitions, random),
        };
        (
            TopicPartition {
                topic: self.topic,
                partition,
            },
            key,
        )
    }

    /// Counts a record into a batch that has `earlier` ones. It has no name yet.
    #[inline]
    fn add_to(&self, header: &mut BatchHeader, earlier: usize, key: Key) -> ProducerRecord {
        let bytes = match self.production.bytes {
            Some(padded) => padded - BATCH_HEADER_BYTES,
            None => record_bytes(
                earlier,
                key.length,
                self.production.value.as_ref().map(String::len),
            ),
        };
        header.bytes += bytes;
        header.has_null_key |= key.symbol == Symbol::NULL;
        ProducerRecord {
            event: EventId(0),
            key: key.symbol,
            is_tombstone: self.value == Symbol::NULL,
            bytes,
        }
    }

    /// What `gather` and `deliver` come to for a batch of one record. False, with nothing sent, if the broker refuses it.
    #[inline]
    fn send_alone(
        &mut self,
        at: TopicPartition,
        key: Key,
        mut header: BatchHeader,
        broker: &mut Broker,
        source: &mut Source,
        journal: &mut Journal,
    ) -> bool {
        let mut record = self.add_to(&mut header, 0, key);
        if broker
            .admit(at, &header, self.producer, journal.time())
            .is_err()
        {
            return false;
        }
        self.sent += 1;
        self.sticky.sent(at.partition, header.bytes);
        record.event = source.name_event(record.key, self.value, self.quirks);
        broker.append(at, &header, [record].into_iter(), journal);
        true
    }

    /// Sorts the next records into one batch for each partition. Each begins with this header.
    fn gather(
        &mut self,
        outgoing: &mut Outgoing,
        partitions: u16,
        header: BatchHeader,
        random: &mut Pcg32,
    ) {
        let Outgoing {
            batches, records, ..
        } = outgoing;
        batches.clear();
        records.clear();
        for _ in 0..self.production.batch.min(self.remaining()) {
            let (partition, key) = self.next_record(partitions, random);
            self.sent += 1;
            let index = batches
                .iter()
                .position(|batch| batch.partition == partition)
                .unwrap_or_else(|| {
                    batches.push(Batch {
                        partition,
                        header,
                        records: 0,
                        accepted: false,
                    });
                    batches.len() - 1
                });
            let batch = &mut batches[index];
            records.push((index, self.add_to(&mut batch.header, batch.records, key)));
            batch.records += 1;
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
            let Err(error) = broker.admit(
                batch.partition,
                &batch.header,
                self.producer,
                journal.time(),
            ) else {
                batch.accepted = true;
                continue;
            };
            let is_alike = |known: &KafkaError| known.class() == error.class();
            match refusals.iter_mut().find(|(known, _)| is_alike(known)) {
                Some((_, count)) => *count += batch.records as u32,
                None => refusals.push((error, batch.records as u32)),
            }
        }
        if let Some(producer) = self.producer
            && batches.iter().any(|batch| !batch.accepted)
        {
            broker.transactions.spoil(producer);
        }
        for (batch, record) in records.iter_mut() {
            if batches[*batch].accepted {
                record.event = source.name_event(record.key, self.value, self.quirks);
            }
        }
        for (index, batch) in batches.iter().enumerate() {
            if !batch.accepted {
                continue;
            }
            let Batch {
                partition, header, ..
            } = batch;
            let own = || {
                records
                    .iter()
                    .filter(|(batch, _)| *batch == index)
                    .map(|&(_, record)| record)
            };
            broker.append(*partition, header, own(), journal);
            if !self.production.loses_acks {
                continue;
            }
            if self.production.is_idempotent {
                broker.drop_duplicate(*partition, header, journal);
            } else {
                broker.append(*partition, header, own(), journal);
                for record in own() {
                    source.count_copy(record.event);
                }
            }
        }
    }
}
