//! What each setting and option on a form means, and the values worth offering for it.

/// A key, its meaning in one sentence, and some values, parted by spaces.
const MEANINGS: &[(&str, &str, &str)] = &[
    ("partitions", "Each is a log of its own. The count can grow, never shrink.", "1 2 3 4 6 12"),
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
    ("segment.ms", "A record this much newer than the segment's first begins a new segment.", "1m 1h 12h 1d 7d"),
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
    ("message.timestamp.before.max.ms", "The broker refuses a timestamp further in the past than this.", "1h 1d 7d"),
    (
        "message.timestamp.after.max.ms",
        "The broker refuses a timestamp further in the future than this.",
        "0 1h 1d 30d",
    ),
    ("max.message.bytes", "The broker refuses a larger batch.", "100 1KiB 1048588"),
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
    ("auto.commit.interval.ms", "The least time between two auto-commits.", "1s 5s 1m"),
    ("max.poll.records", "The most records that one poll returns.", "1 2 4 10 500"),
    (
        "session.timeout.ms",
        "A dead member keeps its partitions for this long after its last heartbeat.",
        "6s 10s 45s 5m",
    ),
    ("heartbeat.interval.ms", "How often a member reports in, and so hears of a rebalance.", "1s 3s"),
    ("max.poll.interval.ms", "A member that takes longer between polls leaves its group.", "10s 1m 5m"),
    ("takes", "How long each effect takes.", "0ms 10ms 100ms 1s 10s"),
    ("bug", "Makes the handler write wrong values to its table.", "true false"),
    ("key.ttl", "How long the gateway keeps the key of a charge-once. -1 is for ever.", "1m 1h 1d 7d -1"),
    ("seen.ttl", "How long an event stays in the seen table. -1 is for ever.", "1m 1h 1d 7d -1"),
    ("log.retention.check.interval.ms", "How often the broker looks for segments to delete.", "10s 1m 5m 1h"),
    (
        "offsets.retention.minutes",
        "A group's commits expire this long after its last member left.",
        "60 1440 10080 43200",
    ),
    ("offsets.retention.check.interval.ms", "How often the broker looks for commits to expire.", "1m 10m"),
    ("group.initial.rebalance.delay.ms", "How long an empty group waits for more members.", "0 3s"),
    ("count", "How many records.", "1 3 5 10 30 100 1000 100000"),
    ("keys", "Taken in turn. A key's hash picks its partition; null is no key.", "cust-1 a,b,c null"),
    ("value", "A number is the amount that charge and increment use.", "1 10 25 99.95"),
    ("partition", "Sends every record here, whatever its key.", ""),
    ("every", "One record now, and the rest as time passes.", "1s 1m 1h 12h 1d"),
    ("age", "Back-dates each record's timestamp.", "1h 1d 8d"),
    ("timestamp", "Gives each record this timestamp, such as 2026-01-05T09:00:00Z.", ""),
    ("batch", "How many records are sent together.", "1 5 100"),
    ("bytes", "Pads each record's batch to this size on disk.", "100 1KiB"),
    ("group", "The application whose loop and settings it runs.", ""),
    ("fault", "A crash is kill -9. An exception leaves the loop, and finally calls close().", "crash throw"),
    ("when", "Before is the last instant before the step takes effect.", "before after"),
    ("step", "The step of the loop. A second one of a name is name@2.", ""),
    ("of", "Only for this event, or for the poll that holds it.", ""),
    ("nth", "Fires the Nth time that the loop gets there.", "1 2 3 5"),
    ("duration", "Everything that falls due meanwhile happens.", "1s 10s 1m 5m 1h 12h 1d 3d 7d 30d 365d"),
    ("restart", "A consumer takes its code and settings when it starts.", ""),
];

pub fn meaning(key: &str) -> (&'static str, impl Iterator<Item = &'static str> + use<>) {
    let (_, meaning, values) = MEANINGS.iter().find(|(known, ..)| *known == key).copied().unwrap_or_default();
    (meaning, values.split_whitespace())
}

/// Loops worth starting from, and what each is known as.
pub const LOOPS: &[(&str, &str)] = &[
    ("Commit after: at least once", "poll each(charge) commit"),
    ("Commit before: at most once", "poll commit each(charge)"),
    ("Commit each record", "poll each(charge commit-record)"),
    ("Auto-commit", "poll each(charge)"),
    ("Send emails", "poll each(email) commit"),
    ("Keep a running total", "poll each(increment) commit"),
    ("Keep the latest value", "poll each(upsert) commit"),
    ("Charge with an idempotency key", "poll each(charge-once) commit"),
    ("Charge unless seen", "poll each(skip-if-seen charge mark-seen) commit"),
    ("Total and seen table in one transaction", "poll each(db(skip-if-seen increment mark-seen)) commit"),
    ("Keep the latest value, by version", "poll each(upsert-if-newer) commit"),
    ("Hand records to a worker", "poll each(async(charge))"),
];
