//! What each setting and option on a form means, and the values worth offering for it.

use crate::analysis::compare::{PRESET_COUNT, PRESETS, Role};
use crate::text::{Message, message};

/// A setting or an option, as a form presents it.
struct Setting {
    key: &'static str,
    meaning: Message,
    /// Parted by spaces.
    choices: &'static str,
}

const fn setting(key: &'static str, meaning: Message, choices: &'static str) -> Setting {
    Setting {
        key,
        meaning,
        choices,
    }
}

static SETTINGS: &[Setting] = &[
    setting(
        "partitions",
        message!("settings-partitions"),
        "1 2 3 4 6 12",
    ),
    setting(
        "retention.ms",
        message!("settings-retention-ms"),
        "1m 1h 1d 2d 7d 30d -1",
    ),
    setting(
        "retention.bytes",
        message!("settings-retention-bytes"),
        "-1 500 1KiB 1MiB 1GiB",
    ),
    setting(
        "segment.ms",
        message!("settings-segment-ms"),
        "1m 1h 12h 1d 7d",
    ),
    setting(
        "segment.bytes",
        message!("settings-segment-bytes"),
        "300 1KiB 1MiB 1GiB",
    ),
    setting(
        "message.timestamp.type",
        message!("settings-message-timestamp-type"),
        "CreateTime LogAppendTime",
    ),
    setting(
        "message.timestamp.before.max.ms",
        message!("settings-message-timestamp-before-max-ms"),
        "1h 1d 7d",
    ),
    setting(
        "message.timestamp.after.max.ms",
        message!("settings-message-timestamp-after-max-ms"),
        "0 1h 1d 30d",
    ),
    setting(
        "max.message.bytes",
        message!("settings-max-message-bytes"),
        "100 1KiB 1048588",
    ),
    setting(
        "cleanup.policy",
        message!("settings-cleanup-policy"),
        "delete compact compact,delete",
    ),
    setting(
        "min.cleanable.dirty.ratio",
        message!("settings-min-cleanable-dirty-ratio"),
        "0 0.1 0.5 0.9",
    ),
    setting(
        "delete.retention.ms",
        message!("settings-delete-retention-ms"),
        "0 1m 1h 1d",
    ),
    setting(
        "min.compaction.lag.ms",
        message!("settings-min-compaction-lag-ms"),
        "0 1m 1h 1d",
    ),
    setting(
        "max.compaction.lag.ms",
        message!("settings-max-compaction-lag-ms"),
        "1m 1h 1d",
    ),
    setting("topic", message!("settings-topic"), ""),
    setting(
        "auto.offset.reset",
        message!("settings-auto-offset-reset"),
        "earliest latest none by_duration:PT1H by_duration:P1D",
    ),
    setting(
        "enable.auto.commit",
        message!("settings-enable-auto-commit"),
        "true false",
    ),
    setting(
        "auto.commit.interval.ms",
        message!("settings-auto-commit-interval-ms"),
        "1s 5s 1m",
    ),
    setting(
        "max.poll.records",
        message!("settings-max-poll-records"),
        "1 2 4 10 500",
    ),
    setting(
        "session.timeout.ms",
        message!("settings-session-timeout-ms"),
        "6s 10s 45s 5m",
    ),
    setting(
        "heartbeat.interval.ms",
        message!("settings-heartbeat-interval-ms"),
        "1s 3s",
    ),
    setting(
        "max.poll.interval.ms",
        message!("settings-max-poll-interval-ms"),
        "10s 1m 5m",
    ),
    setting("takes", message!("settings-takes"), "0ms 10ms 100ms 1s 10s"),
    setting(
        "worker.takes",
        message!("settings-worker-takes"),
        "-1 0ms 100ms 1s 10s",
    ),
    setting("bug", message!("settings-bug"), "true false"),
    setting("key.ttl", message!("settings-key-ttl"), "1m 1h 1d 7d -1"),
    setting("seen.ttl", message!("settings-seen-ttl"), "1m 1h 1d 7d -1"),
    setting(
        "metadata.max.age.ms",
        message!("settings-metadata-max-age-ms"),
        "10s 1m 5m",
    ),
    setting(
        "group.protocol",
        message!("settings-group-protocol"),
        "classic consumer",
    ),
    setting(
        "partition.assignment.strategy",
        message!("settings-partition-assignment-strategy"),
        "range roundrobin sticky cooperative-sticky",
    ),
    setting(
        "group.remote.assignor",
        message!("settings-group-remote-assignor"),
        "uniform range",
    ),
    setting(
        "group.instance.id",
        message!("settings-group-instance-id"),
        "",
    ),
    setting("assign", message!("settings-assign"), ""),
    setting(
        "client",
        message!("settings-client"),
        "java librdkafka spring kafkajs",
    ),
    setting(
        "enable.auto.offset.store",
        message!("settings-enable-auto-offset-store"),
        "true false",
    ),
    setting(
        "isolation.level",
        message!("settings-isolation-level"),
        "read_uncommitted read_committed",
    ),
    setting(
        "transaction.timeout.ms",
        message!("settings-transaction-timeout-ms"),
        "10s 1m 15m",
    ),
    setting(
        "handles-poison",
        message!("settings-handles-poison"),
        "true false",
    ),
    setting(
        "on-error",
        message!("settings-on-error"),
        "stop skip retry next-poll seek",
    ),
    setting("retries", message!("settings-retries"), "0 2 9"),
    setting(
        "group.consumer.heartbeat.interval.ms",
        message!("settings-group-consumer-heartbeat-interval-ms"),
        "5s 15s",
    ),
    setting(
        "group.consumer.session.timeout.ms",
        message!("settings-group-consumer-session-timeout-ms"),
        "45s 1m",
    ),
    setting(
        "log.cleaner.backoff.ms",
        message!("settings-log-cleaner-backoff-ms"),
        "1s 15s 1m",
    ),
    setting("kind", message!("settings-kind"), "tombstone poison"),
    setting("txn", message!("settings-txn"), "t1 t2"),
    setting("ack", message!("settings-ack"), "lost"),
    setting(
        "enable.idempotence",
        message!("settings-enable-idempotence"),
        "true false",
    ),
    setting("backoff", message!("settings-backoff"), "0 1s 10s 1m"),
    setting("delay", message!("settings-delay"), "none"),
    setting("workers", message!("settings-workers"), "1 2 3 8"),
    setting(
        "on-assign",
        message!("settings-on-assign"),
        "none saved beginning end",
    ),
    setting(
        "on-revoke",
        message!("settings-on-revoke"),
        "none commit drain",
    ),
    setting(
        "ack-mode",
        message!("settings-ack-mode"),
        "batch record manual manual-immediate",
    ),
    setting(
        "fix-tx-offsets",
        message!("settings-fix-tx-offsets"),
        "true false",
    ),
    setting("fails", message!("settings-fails"), "1 2 3 10"),
    setting("action", message!("settings-action"), "pause resume seek"),
    setting("to", message!("settings-to"), "earliest latest"),
    setting("for", message!("settings-for"), "5s 30s 1m 10m"),
    setting(
        "log.retention.check.interval.ms",
        message!("settings-log-retention-check-interval-ms"),
        "10s 1m 5m 1h",
    ),
    setting(
        "offsets.retention.minutes",
        message!("settings-offsets-retention-minutes"),
        "60 1440 10080 43200",
    ),
    setting(
        "offsets.retention.check.interval.ms",
        message!("settings-offsets-retention-check-interval-ms"),
        "1m 10m",
    ),
    setting(
        "group.initial.rebalance.delay.ms",
        message!("settings-group-initial-rebalance-delay-ms"),
        "0 3s",
    ),
    setting(
        "count",
        message!("settings-count"),
        "1 3 5 10 30 100 1000 100000",
    ),
    setting("keys", message!("settings-keys"), "cust-1 a,b,c null"),
    setting("like", message!("settings-like"), ""),
    setting("amount", message!("settings-amount"), ""),
    setting(
        "unit",
        message!("settings-unit"),
        "EUR USD GBP BRL INR JPY KRW RUB",
    ),
    setting("label", message!("settings-label"), ""),
    setting("code", message!("settings-code"), ""),
    setting("used-by", message!("settings-used-by"), ""),
    setting("show", message!("settings-show"), ""),
    setting("first", message!("settings-first"), "1000 50000000"),
    setting("value", message!("settings-value"), "1 10 25 99.95"),
    setting("partition", message!("settings-partition"), ""),
    setting("every", message!("settings-every"), "1s 1m 1h 12h 1d"),
    setting("age", message!("settings-age"), "1h 1d 8d"),
    setting("timestamp", message!("settings-timestamp"), ""),
    setting("batch", message!("settings-batch"), "1 5 100"),
    setting("bytes", message!("settings-bytes"), "100 1KiB"),
    setting("group", message!("settings-group"), ""),
    setting("fault", message!("settings-fault"), "crash throw freeze"),
    setting("when", message!("settings-when"), "before after now"),
    setting("step", message!("settings-step"), ""),
    setting("of", message!("settings-of"), ""),
    setting("nth", message!("settings-nth"), "1 2 3 5"),
    setting(
        "duration",
        message!("settings-duration"),
        "1s 10s 1m 5m 1h 12h 1d 3d 7d 30d 365d",
    ),
    setting("restart", message!("settings-restart"), ""),
];

fn find(key: &str) -> Option<&'static Setting> {
    SETTINGS.iter().find(|setting| setting.key == key)
}

/// What a key means, in a sentence or two. Empty for one that needs no explaining.
pub fn meaning(key: &str) -> Message {
    find(key)
        .map(|setting| setting.meaning.clone())
        .unwrap_or_default()
}

/// The values worth offering for a key.
pub fn choices(key: &str) -> impl Iterator<Item = &'static str> + use<> {
    find(key)
        .map_or("", |setting| setting.choices)
        .split_whitespace()
}

static LOOP_NAMES: [Message; PRESET_COUNT] = [
    message!("settings-loop-commit-after"),
    message!("settings-loop-commit-before"),
    message!("settings-loop-commit-each"),
    message!("settings-loop-auto-commit"),
    message!("settings-loop-spring"),
    message!("settings-loop-librdkafka"),
    message!("settings-loop-librdkafka-store"),
    message!("settings-loop-emails"),
    message!("settings-loop-total"),
    message!("settings-loop-latest"),
    message!("settings-loop-idempotency-key"),
    message!("settings-loop-seen-table"),
    message!("settings-loop-seen-transaction"),
    message!("settings-loop-latest-by-version"),
    message!("settings-loop-worker"),
    message!("settings-loop-publish"),
    message!("settings-loop-publish-transaction"),
    message!("settings-loop-kafkajs"),
    message!("settings-loop-own-offset"),
    message!("settings-loop-next-offset"),
    message!("settings-loop-catch"),
    message!("settings-loop-catch-seek"),
    message!("settings-loop-workers-commit"),
    message!("settings-loop-workers-done"),
    message!("settings-loop-revoke-at-once"),
    message!("settings-loop-revoke-drain"),
    message!("settings-loop-retry-topic"),
    message!("settings-loop-retry-topic-versions"),
    message!("settings-loop-offset-apart"),
    message!("settings-loop-offset-together"),
    message!("settings-loop-dual-write"),
    message!("settings-loop-outbox"),
    message!("settings-loop-ack-first"),
    message!("settings-loop-ack-last"),
    message!("settings-loop-kafkajs-slow"),
    message!("settings-loop-kafkajs-session"),
];

/// What the loop at this index of `PRESETS` is known as.
pub fn loop_name(index: usize) -> Message {
    let name = LOOP_NAMES[index].clone();
    match PRESETS[index].role {
        Role::Plain => name,
        Role::Mistake => message!("settings-loop-mistake", name),
        Role::Cure => message!("settings-loop-cure", name),
    }
}
