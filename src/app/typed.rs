//! Records that each have a key and a value of their own, as the console producer sends them.

use super::source::QuirksId;
use super::{Event, Journal, Source};
use crate::base::{Cause, EventId, EventSample, Sink, Time};
use crate::kafka::producer::{Partitioner, StickyPartitioner};
use crate::kafka::record::{BATCH_HEADER_BYTES, BatchHeader, record_bytes};
use crate::kafka::{Broker, KafkaError, TopicId, TopicPartition};
use rand_pcg::Pcg32;

/// One line of the console producer's input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TypedRecord<'a> {
    pub key: Option<&'a str>,
    pub value: Option<&'a str>,
}

impl TypedRecord<'_> {
    fn bytes(self, offset_delta: usize) -> u64 {
        record_bytes(
            offset_delta,
            self.key.map(str::len),
            self.value.map(str::len),
        )
    }
}

/// A record, by its index, and why the broker refused its batch.
pub type Rejection = (usize, KafkaError);

/// A partition, and the indices of the records that go to it together.
type Batch = (u16, Vec<usize>);

/// All the records come within one `linger.ms`, so only `batch.size` parts them.
pub fn batches(
    records: &[TypedRecord<'_>],
    partitions: u16,
    batch_bytes: u64,
    random: &mut Pcg32,
) -> Vec<Batch> {
    let mut batches = Vec::<Batch>::new();
    let mut sticky = StickyPartitioner::default();
    // By partition: the index and the size of its last batch.
    let mut open: Vec<Option<(usize, u64)>> = vec![None; partitions.into()];
    for (index, record) in records.iter().enumerate() {
        let by_key = record
            .key
            .and_then(|key| Partitioner::Murmur2.partition(key, partitions));
        let partition = by_key.unwrap_or_else(|| sticky.partition(partitions, random));
        let grown = open[usize::from(partition)]
            .map(|(at, bytes)| (at, bytes + record.bytes(batches[at].1.len())));
        let (at, bytes) = grown
            .filter(|&(_, bytes)| bytes <= batch_bytes)
            .unwrap_or_else(|| {
                batches.push((partition, Vec::new()));
                (batches.len() - 1, BATCH_HEADER_BYTES + record.bytes(0))
            });
        sticky.sent(partition, record.bytes(batches[at].1.len()));
        batches[at].1.push(index);
        open[usize::from(partition)] = Some((at, bytes));
    }
    batches
}

/// The header of a batch of the records whose indices are `members`.
fn header(records: &[TypedRecord<'_>], members: &[usize], timestamp: Time) -> BatchHeader {
    let bytes = members
        .iter()
        .enumerate()
        .map(|(delta, &index)| records[index].bytes(delta))
        .sum::<u64>();
    let has_null_key = members.iter().any(|&index| records[index].key.is_none());
    BatchHeader {
        bytes: BATCH_HEADER_BYTES + bytes,
        has_null_key,
        ..BatchHeader::empty(timestamp)
    }
}

/// Writes the batches that the broker accepts, and names their records in the order typed.
pub fn send(
    topic: TopicId,
    records: &[TypedRecord<'_>],
    mut batches: Vec<Batch>,
    ends_at_refusal: bool,
    broker: &mut Broker,
    source: &mut Source,
    journal: &mut Journal,
) -> Vec<Rejection> {
    let now = journal.time();
    let mut accepted = Vec::new();
    let mut rejections = Vec::new();
    let mut events = vec![None; records.len()];
    batches.reverse();
    while let Some((partition, mut members)) = batches.pop() {
        let at = TopicPartition { topic, partition };
        let header = header(records, &members, now);
        let config = &broker.topic(topic).config;
        match broker.log(at).validate(&header, config, now) {
            Ok(()) => {
                for &index in &members {
                    events[index] = Some(EventId(0));
                }
                accepted.push((at, header, members));
            }
            // The producer splits such a batch, and tries again.
            Err(KafkaError::RecordTooLarge) if members.len() > 1 => {
                batches.push((partition, members.split_off(members.len() / 2)));
                batches.push((partition, members));
            }
            Err(error) => {
                rejections.extend(members.into_iter().map(|index| (index, error.clone())));
                if ends_at_refusal {
                    break;
                }
            }
        }
    }
    let mut named = EventSample::default();
    for (record, event) in records.iter().zip(&mut events) {
        if let Some(event) = event {
            let key = source.intern(record.key);
            let value = source.intern_value(record.value, topic);
            *event = source.name_event(key, value, QuirksId::NONE);
            named.add(*event);
        }
    }
    for (at, header, members) in accepted {
        let own = members.into_iter().filter_map(|index| events[index]);
        broker.append(
            at,
            &header,
            own.enumerate()
                .map(|(delta, event)| source.record(event, delta)),
            journal,
        );
    }
    if named.count > 0 {
        journal.note(
            Event::Produced {
                topic,
                events: named,
                feed: None,
            },
            Cause::Command,
        );
    }
    rejections
}
