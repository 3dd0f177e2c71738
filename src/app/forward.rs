//! Writing an event to a topic once more: `publish`, a dead letter, a redrive.

use super::{Journal, Source};
use crate::base::EventId;
use crate::kafka::producer::{murmur2, partition_for_hash};
use crate::kafka::record::{BATCH_HEADER_BYTES, BatchHeader};
use crate::kafka::transaction::Producer;
use crate::kafka::{Broker, KafkaError, ProducerId, TopicId, TopicPartition};

/// Sends the event's key and value, stamped now. Those with no key all stick to the first partition.
pub fn forward(
    event: EventId,
    topic: TopicId,
    producer: Option<Producer>,
    broker: &mut Broker,
    source: &mut Source,
    journal: &mut Journal,
) -> Result<(), KafkaError> {
    let record = source.record(event, 0);
    let now = journal.time();
    let key = source.symbols().text(record.key);
    let partitions = broker.topic(topic).partition_count();
    let at = TopicPartition {
        topic,
        partition: key.map_or(0, |key| {
            partition_for_hash(murmur2(key.as_bytes()), partitions)
        }),
    };
    let header = BatchHeader {
        timestamp: now,
        bytes: BATCH_HEADER_BYTES + record.bytes,
        has_null_key: key.is_none(),
        producer: producer.map_or(ProducerId::NONE, |producer| producer.id),
    };
    broker.admit(at, &header, producer, now)?;
    broker.append(at, &header, [record].into_iter(), journal);
    source.count_copy(event);
    Ok(())
}
