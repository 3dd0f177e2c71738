//! What each setting and option on a form means, and the values worth offering for it.

use crate::analysis::compare::PRESETS;

/// A key, its meaning in one sentence, and some values, parted by spaces.
const MEANINGS: &[(&str, &str, &str)] = &[
    (
        "partitions",
        "Each is a log of its own. The count can grow, never shrink.",
        "1 2 3 4 6 12",
    ),
    (
        "retention.ms",
        "A segment is deleted once its newest record is older than this. -1 keeps it for ever.",
        "1m 1h 1d 2d 7d 30d -1",
    ),
    (
        "retention.bytes",
        "Old segments go while the partition would still hold this much without them.",
        "-1 500 1KiB 1MiB 1GiB",
    ),
    (
        "segment.ms",
        "A record this much newer than the segment's first begins a new segment.",
        "1m 1h 12h 1d 7d",
    ),
    (
        "segment.bytes",
        "A batch that would not fit begins a new segment. Under 1MiB is a toy size.",
        "300 1KiB 1MiB 1GiB",
    ),
    (
        "message.timestamp.type",
        "Whether a record keeps the producer's time or gets the broker's.",
        "CreateTime LogAppendTime",
    ),
    (
        "message.timestamp.before.max.ms",
        "The broker refuses a timestamp further in the past than this.",
        "1h 1d 7d",
    ),
    (
        "message.timestamp.after.max.ms",
        "The broker refuses a timestamp further in the future than this.",
        "0 1h 1d 30d",
    ),
    (
        "max.message.bytes",
        "The broker refuses a larger batch.",
        "100 1KiB 1048588",
    ),
    (
        "cleanup.policy",
        "Delete old segments, keep each key's latest record, or both.",
        "delete compact compact,delete",
    ),
    (
        "min.cleanable.dirty.ratio",
        "The cleaner waits until more than this share of the closed segments is new to it.",
        "0 0.1 0.5 0.9",
    ),
    (
        "delete.retention.ms",
        "A tombstone stays this long after the first cleaning that keeps it.",
        "0 1m 1h 1d",
    ),
    (
        "min.compaction.lag.ms",
        "A segment with a record younger than this is not cleaned.",
        "0 1m 1h 1d",
    ),
    (
        "max.compaction.lag.ms",
        "A closed segment this old is cleaned whatever the ratio.",
        "1m 1h 1d",
    ),
    ("topic", "The topics that the group subscribes to.", ""),
    (
        "auto.offset.reset",
        "Where to start when there is no commit, or it is out of range.",
        "earliest latest none by_duration:PT1H by_duration:P1D",
    ),
    (
        "enable.auto.commit",
        "Commits inside poll() and close(). Unless set, it is off if the loop commits.",
        "true false",
    ),
    (
        "auto.commit.interval.ms",
        "The least time between two auto-commits.",
        "1s 5s 1m",
    ),
    (
        "max.poll.records",
        "The most records that one poll returns.",
        "1 2 4 10 500",
    ),
    (
        "session.timeout.ms",
        "A dead member keeps its partitions for this long after its last heartbeat.",
        "6s 10s 45s 5m",
    ),
    (
        "heartbeat.interval.ms",
        "How often a member reports in, and so hears of a rebalance.",
        "1s 3s",
    ),
    (
        "max.poll.interval.ms",
        "A member that takes longer between polls leaves its group.",
        "10s 1m 5m",
    ),
    (
        "takes",
        "How long each effect takes.",
        "0ms 10ms 100ms 1s 10s",
    ),
    (
        "bug",
        "Makes the handler write wrong values to its table.",
        "true false",
    ),
    (
        "key.ttl",
        "How long the gateway keeps the key of a charge-once. -1 is for ever.",
        "1m 1h 1d 7d -1",
    ),
    (
        "seen.ttl",
        "How long an event stays in the seen table. -1 is for ever.",
        "1m 1h 1d 7d -1",
    ),
    (
        "metadata.max.age.ms",
        "A classic group finds new partitions when its leader's metadata is this old.",
        "10s 1m 5m",
    ),
    (
        "group.protocol",
        "Classic stops members to rejoin. Consumer (KIP-848) moves partitions one heartbeat at a time.",
        "classic consumer",
    ),
    (
        "partition.assignment.strategy",
        "How a classic group shares partitions. Only cooperative-sticky keeps them during a rebalance.",
        "range roundrobin sticky cooperative-sticky",
    ),
    (
        "group.remote.assignor",
        "How the broker shares partitions under group.protocol=consumer.",
        "uniform range",
    ),
    (
        "group.instance.id",
        "A static member that returns within its session gets its partitions back, with no rebalance.",
        "",
    ),
    (
        "assign",
        "Reads these partitions without joining the group, which only keeps its commits.",
        "",
    ),
    (
        "client",
        "librdkafka hands over one record a poll, and commits from a background timer.",
        "java librdkafka",
    ),
    (
        "enable.auto.offset.store",
        "librdkafka stores an offset as it hands the record over. If false, the loop does once it is done.",
        "true false",
    ),
    (
        "isolation.level",
        "With read_committed it waits for open transactions, and skips aborted ones.",
        "read_uncommitted read_committed",
    ),
    (
        "transaction.timeout.ms",
        "The broker aborts a transaction that is open for longer.",
        "10s 1m 15m",
    ),
    (
        "handles-poison",
        "Whether the handler has been fixed to cope with poison records.",
        "true false",
    ),
    (
        "on-error",
        "What becomes of a record on which the handler throws, after its retries.",
        "stop skip retry",
    ),
    (
        "retries",
        "How many more times the handler tries first.",
        "0 2 9",
    ),
    (
        "group.consumer.heartbeat.interval.ms",
        "How often a member under KIP-848 reports in.",
        "5s 15s",
    ),
    (
        "group.consumer.session.timeout.ms",
        "How long a silent one keeps its partitions.",
        "45s 1m",
    ),
    (
        "log.cleaner.backoff.ms",
        "How long the cleaner sleeps when it has nothing to do.",
        "1s 15s 1m",
    ),
    (
        "kind",
        "A tombstone has no value. On a poison record the handler throws.",
        "tombstone poison",
    ),
    (
        "txn",
        "Writes inside this transaction, which stays open until it is committed or aborted.",
        "t1 t2",
    ),
    (
        "ack",
        "Each batch's acknowledgement is lost, so the producer sends it again.",
        "lost",
    ),
    (
        "enable.idempotence",
        "Lets the broker recognise a retry, and write it only once.",
        "true false",
    ),
    (
        "for",
        "How long a freeze lasts. Past the session timeout, the group goes on without it.",
        "5s 30s 1m 10m",
    ),
    (
        "log.retention.check.interval.ms",
        "How often the broker looks for segments to delete.",
        "10s 1m 5m 1h",
    ),
    (
        "offsets.retention.minutes",
        "A group's commits expire this long after its last member left.",
        "60 1440 10080 43200",
    ),
    (
        "offsets.retention.check.interval.ms",
        "How often the broker looks for commits to expire.",
        "1m 10m",
    ),
    (
        "group.initial.rebalance.delay.ms",
        "How long an empty group waits for more members.",
        "0 3s",
    ),
    ("count", "How many records.", "1 3 5 10 30 100 1000 100000"),
    (
        "keys",
        "Taken in turn. A key's hash picks its partition; null is no key.",
        "cust-1 a,b,c null",
    ),
    (
        "value",
        "A number is the amount that charge and increment use.",
        "1 10 25 99.95",
    ),
    (
        "partition",
        "Sends every record here, whatever its key.",
        "",
    ),
    (
        "every",
        "One record now, and the rest as time passes.",
        "1s 1m 1h 12h 1d",
    ),
    ("age", "Back-dates each record's timestamp.", "1h 1d 8d"),
    (
        "timestamp",
        "Gives each record this timestamp, such as 2026-01-05T09:00:00Z.",
        "",
    ),
    ("batch", "How many records are sent together.", "1 5 100"),
    (
        "bytes",
        "Pads each record's batch to this size on disk.",
        "100 1KiB",
    ),
    (
        "group",
        "The application whose loop and settings it runs.",
        "",
    ),
    (
        "fault",
        "A crash is kill -9. An exception leaves the loop, and finally calls close(). A freeze stalls it, heartbeats too.",
        "crash throw freeze",
    ),
    (
        "when",
        "Before is the last instant before the step takes effect.",
        "before after now",
    ),
    (
        "step",
        "The step of the loop. A second one of a name is name@2.",
        "",
    ),
    (
        "of",
        "Only for this event, or for the poll that holds it.",
        "",
    ),
    (
        "nth",
        "Fires the Nth time that the loop gets there.",
        "1 2 3 5",
    ),
    (
        "duration",
        "Everything that falls due meanwhile happens.",
        "1s 10s 1m 5m 1h 12h 1d 3d 7d 30d 365d",
    ),
    (
        "restart",
        "A consumer takes its code and settings when it starts.",
        "",
    ),
];

pub fn meaning(key: &str) -> (&'static str, impl Iterator<Item = &'static str> + use<>) {
    let (_, meaning, values) = MEANINGS
        .iter()
        .find(|(known, ..)| *known == key)
        .copied()
        .unwrap_or_default();
    (meaning, values.split_whitespace())
}

/// What each of `study::compare::PRESETS` is known as.
pub const LOOPS: [&str; PRESETS.len()] = [
    "Commit after: at least once",
    "Commit before: at most once",
    "Commit each record",
    "Auto-commit",
    "Spring Kafka's default",
    "librdkafka's default",
    "librdkafka, storing offsets when done",
    "Send emails",
    "Keep a running total",
    "Keep the latest value",
    "Charge with an idempotency key",
    "Skip what is in a seen table",
    "Total and seen table in one transaction",
    "Keep the latest value, by version",
    "Hand records to a worker",
    "Publish to another topic",
    "Publish in a Kafka transaction",
];
