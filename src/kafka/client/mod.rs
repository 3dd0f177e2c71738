//! The client libraries that a consumer can use, and every way in which they differ.
//!
//! To add one, give it a variant of `Client`, a name in `NAMES` and `named`, and a file that implements
//! `Behaviour`. No method has a default, so the compiler lists all that must be decided. Other code asks
//! the `Behaviour`, and never which client it has.

mod java;
mod kafkajs;
mod librdkafka;

use super::KafkaError;
use super::assignor::Assignor;
use super::producer::Partitioner;
use java::Java;
use kafkajs::KafkaJs;
use librdkafka::Librdkafka;

/// A client library.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Client {
    Java,
    /// `stores_on_poll` is `enable.auto.offset.store`.
    Librdkafka {
        stores_on_poll: bool,
    },
    /// The Java client inside Spring Kafka's listener container.
    Spring,
    KafkaJs,
}

impl Client {
    /// The values of the `client` setting.
    pub const NAMES: &[&str] = &["java", "librdkafka", "spring", "kafkajs"];

    /// The client with one of `NAMES`. `stores_on_poll` is `enable.auto.offset.store`.
    pub fn named(name: &str, stores_on_poll: bool) -> Option<Self> {
        match name {
            "java" => Some(Self::Java),
            "librdkafka" => Some(Self::Librdkafka { stores_on_poll }),
            "spring" => Some(Self::Spring),
            "kafkajs" => Some(Self::KafkaJs),
            _ => None,
        }
    }

    /// What this client does where clients differ.
    pub fn behaviour(&self) -> &dyn Behaviour {
        match self {
            Self::Java => &Java(None),
            Self::Spring => &Java(Some(Container::Spring)),
            Self::KafkaJs => &KafkaJs,
            Self::Librdkafka {
                stores_on_poll: true,
            } => &Librdkafka(OffsetStore::OnPoll),
            Self::Librdkafka {
                stores_on_poll: false,
            } => &Librdkafka(OffsetStore::ByApplication),
        }
    }
}

/// All that differs between clients.
pub trait Behaviour {
    /// What runs the loop and calls the application for each record, if the application does not do that itself.
    fn container(&self) -> Option<Container>;

    /// Its default for a setting of a group, where that is not the catalog's.
    fn own_default(&self, setting: &str) -> Option<&'static str>;

    /// Whether `auto.offset.reset` may be spelt `smallest`, `largest`, `error` and the like.
    fn accepts_reset_synonyms(&self) -> bool;

    /// Its word for the reset policy that raises an error, if it has that policy.
    fn reset_error_word(&self) -> Option<&'static str>;

    /// Whether it has `assign()`, static members and `group.protocol=consumer`.
    fn has_other_memberships(&self) -> bool;

    /// The assignors that it offers to the group, given those that it is configured with.
    fn offered_assignors(&self, given: Vec<Assignor>) -> Vec<Assignor>;

    /// Whether heartbeats go on while the application is busy. If not, it has no poll timeout either.
    fn has_heartbeat_thread(&self) -> bool;

    /// How long a `pause` lasts.
    fn pausing(&self) -> Pausing;

    /// How its producer chooses a partition.
    fn partitioner(&self) -> Partitioner;

    /// Whether it has `auto.offset.reset=by_duration`.
    fn resets_by_duration(&self) -> bool;

    /// Whether it can be configured with this list of assignors.
    fn accepts_assignors(&self, assignors: &[Assignor]) -> bool;

    /// Whether, in a classic group, `max.poll.interval.ms` may be less than the session timeout.
    fn accepts_poll_interval_below_session(&self) -> bool;

    /// The most records that one poll returns, given `max.poll.records`.
    fn records_per_poll(&self, max_poll_records: usize) -> usize;

    /// When it fetches, and how much.
    fn fetching(&self) -> Fetching;

    /// Whether, under `group.protocol=consumer`, it notices a poll timeout only at its next heartbeat.
    fn notices_poll_timeout_at_heartbeat(&self) -> bool;

    /// Where the offsets come from when a commit names none.
    fn offset_store(&self) -> OffsetStore;

    /// Where the timer of `auto.commit.interval.ms` runs.
    fn auto_commit_timer(&self) -> AutoCommitTimer;

    /// What auto-commit does about a rebalance.
    fn rebalance_commit(&self) -> RebalanceCommit;

    /// Whether it commits again while idle, which keeps its offsets from expiring.
    fn repeats_commits_when_idle(&self) -> bool;

    /// The error that the application sees where Java's client would throw `error`.
    fn own_error(&self, error: KafkaError) -> KafkaError;

    /// Whether it logs the consumer's lines of `log_lines`, which are in the Java client's words.
    fn writes_java_log_lines(&self) -> bool;

    /// The language of an application that uses it.
    fn language(&self) -> Language;
}

/// A library that runs the loop. The steps in `each` are the function that it calls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Container {
    Spring,
    /// KafkaJS's `eachMessage`.
    KafkaJs,
}

/// What a rebalance does to a `pause`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pausing {
    /// It ends when the partition is given up, even if that comes straight back.
    UntilRevoked,
    /// The partition is still paused if it comes back.
    ByPartition,
    /// Whatever the consumer is assigned is paused.
    Everything,
}

/// How a client fills its buffer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fetching {
    /// Only once the whole buffer is empty, and up to `max.partition.fetch.bytes` from each partition.
    WhenEmpty,
    /// A thread keeps it filled to the end of each log.
    Continuous,
    /// As `WhenEmpty`, but never ahead of need. It hands out one partition's share at a time, and all of them
    /// before it joins a rebalance.
    ByPartition,
}

/// What a commit that names no offsets holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OffsetStore {
    /// Every position, and so the whole of the last poll.
    Positions,
    /// Stored offsets that are new. The client stores each as `poll` returns its record.
    OnPoll,
    /// Stored offsets that are new. The application stores each once it has handled the record.
    ByApplication,
}

impl OffsetStore {
    /// Whether the application must call `store_offsets` itself.
    pub fn is_left_to_application(self) -> bool {
        match self {
            Self::ByApplication => true,
            Self::Positions | Self::OnPoll => false,
        }
    }
}

/// Where a client looks at its auto-commit timer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AutoCommitTimer {
    /// So nothing is committed while the application is busy.
    InsidePoll,
    /// On a thread of its own, whatever the application is doing. An interval of 0 turns it off.
    Background,
    /// Its container looks at it after each record.
    BetweenRecords,
}

/// What a client with auto-commit on commits during a rebalance.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RebalanceCommit {
    /// All its partitions, before it joins or takes a new assignment.
    Everything,
    /// Only the partitions that it gives up, as it does so.
    GivenUp,
}

/// A programming language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    Java,
    Python,
    JavaScript,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_name_gives_a_client() {
        for name in Client::NAMES {
            assert!(Client::named(name, true).is_some(), "{name}");
        }
    }
}
