//! Writing an event to a topic once more: `publish`, a dead letter, a redrive.

use super::{Journal, Source};
use crate::base::EventId;
use crate::kafka::producer::Partitioner;
use crate::kafka::record::{BATCH_HEADER_BYTES, BatchHeader};
use crate::kafka::transaction::Producer;
use crate::kafka::{Broker, KafkaError, ProducerId, TopicId, TopicPartition};

/// Where a copy goes.
#[derive(Clone, Copy)]
pub struct Route {
    pub topic: TopicId,
    /// The partition to take, if the topic has it.
    pub preferred: Option<u16>,
    pub partitioner: Partitioner,
}

impl Route {
    pub fn by_key(topic: TopicId, partitioner: Partitioner) -> Self {
        Self {
            topic,
            preferred: None,
            partitioner,
        }
    }
}

/// Sends the event's key and value, stamped now. Those with no key all stick to the first partition.
pub fn forward(
    event: EventId,
    route: Route,
    producer: Option<Producer>,
    broker: &mut Broker,
    source: &mut Source,
    journal: &mut Journal,
) -> Result<(), KafkaError> {
    let record = source.record(event, 0);
    let now = journal.time();
    let key = source.symbols().text(record.key);
    let partitions = broker.topic(route.topic).partition_count();
    let preferred = route.preferred.filter(|&number| number < partitions);
    let by_key = key.and_then(|key| route.partitioner.partition(key, partitions));
    let at = TopicPartition {
        topic: route.topic,
        partition: preferred.or(by_key).unwrap_or(0),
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
