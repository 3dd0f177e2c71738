//! KafkaJS, with `eachMessage`.

use super::{
    AutoCommitTimer, Behaviour, Container, Fetching, Language, OffsetStore, Pausing,
    RebalanceCommit,
};
use crate::kafka::KafkaError;
use crate::kafka::assignor::Assignor;
use crate::kafka::producer::Partitioner;

/// It runs on one thread, so nothing goes on while the application waits.
pub(super) struct KafkaJs;

impl Behaviour for KafkaJs {
    fn own_default(&self, setting: &str) -> Option<&'static str> {
        match setting {
            "isolation.level" => Some("read_committed"),
            "partition.assignment.strategy" => Some("roundrobin"),
            "session.timeout.ms" => Some("30s"),
            // Its `rebalanceTimeout`.
            "max.poll.interval.ms" => Some("1m"),
            // Its `maxWaitTimeInMs`.
            "poll.timeout" => Some("5s"),
            "on-error" => Some("retry"),
            _ => None,
        }
    }

    fn accepts_reset_synonyms(&self) -> bool {
        false
    }

    fn container(&self) -> Option<Container> {
        Some(Container::KafkaJs)
    }

    fn reset_error_word(&self) -> Option<&'static str> {
        None
    }

    fn has_other_memberships(&self) -> bool {
        false
    }

    fn offered_assignors(&self, _given: Vec<Assignor>) -> Vec<Assignor> {
        vec![Assignor::KafkaJsRoundRobin]
    }

    fn has_heartbeat_thread(&self) -> bool {
        false
    }

    fn pausing(&self) -> Pausing {
        Pausing::ByPartition
    }

    fn partitioner(&self) -> Partitioner {
        Partitioner::Murmur2
    }

    fn resets_by_duration(&self) -> bool {
        false
    }

    fn accepts_assignors(&self, assignors: &[Assignor]) -> bool {
        assignors == [Assignor::RoundRobin]
    }

    fn accepts_poll_interval_below_session(&self) -> bool {
        true
    }

    fn records_per_poll(&self, _max_poll_records: usize) -> usize {
        usize::MAX
    }

    fn fetching(&self) -> Fetching {
        Fetching::ByPartition
    }

    fn notices_poll_timeout_at_heartbeat(&self) -> bool {
        false
    }

    fn offset_store(&self) -> OffsetStore {
        OffsetStore::Positions
    }

    fn auto_commit_timer(&self) -> AutoCommitTimer {
        AutoCommitTimer::BetweenRecords
    }

    fn rebalance_commit(&self) -> RebalanceCommit {
        RebalanceCommit::GivenUp
    }

    fn repeats_commits_when_idle(&self) -> bool {
        false
    }

    fn own_error(&self, error: KafkaError) -> KafkaError {
        KafkaError::KafkaJs(Box::new(error))
    }

    fn writes_java_log_lines(&self) -> bool {
        false
    }

    fn language(&self) -> Language {
        Language::JavaScript
    }
}
