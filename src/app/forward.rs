//! Writing an event to a topic once more: `publish`, a dead letter, a redrive.

use super::{Journal, Source};
use crate::base::EventId;
use crate::kafka::producer::{murmur2, partition_for_hash};
use crate::kafka::record::BatchHeader;
use crate::kafka::transaction::Producer;
use crate::kafka::{Broker, KafkaError, ProducerId, TopicId, TopicPartition};

/// Sends the event's key and value, stamped now. Those with no key all stick to the first partition.
pub fn forward(
    (event, topic): (EventId, TopicId),
    producer: Option<Producer>,
    broker: &mut Broker,
    source: &mut Source,
    journal: &mut Journal,
) -> Result<(), KafkaError> {
    let (record, now) = (source.record(event, 0), journal.time());
    let (key, partitions) = (
        source.symbols().text(record.key),
        broker.topic(topic).partition_count(),
    );
    let at = TopicPartition {
        topic,
        partition: key.map_or(0, |key| {
            partition_for_hash(murmur2(key.as_bytes()), partitions)
        }),
    };
    let mut header = BatchHeader {
        has_null_key: key.is_none(),
        ..BatchHeader::empty(now)
    };
    (header.bytes, header.producer) = (
        header.bytes + record.bytes,
        producer.map_or(ProducerId::NONE, |it| it.id),
    );
    broker.admit(at, &header, producer, now)?;
    broker.append(at, &header, [record].into_iter(), journal);
    source.count_copy(event);
    Ok(())
}
