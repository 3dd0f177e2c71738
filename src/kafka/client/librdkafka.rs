//! librdkafka, as Python's `confluent-kafka` uses it.

use super::{
    AutoCommitTimer, Behaviour, Container, Fetching, Language, OffsetStore, Pausing,
    RebalanceCommit,
};
use crate::kafka::KafkaError;
use crate::kafka::assignor::Assignor;
use crate::kafka::producer::Partitioner;

/// Holds the choice that `enable.auto.offset.store` makes.
pub(super) struct Librdkafka(pub OffsetStore);

impl Behaviour for Librdkafka {
    fn own_default(&self, setting: &str) -> Option<&'static str> {
        match setting {
            "isolation.level" => Some("read_committed"),
            "partition.assignment.strategy" => Some("range,roundrobin"),
            _ => None,
        }
    }

    fn accepts_reset_synonyms(&self) -> bool {
        true
    }

    fn container(&self) -> Option<Container> {
        None
    }

    fn reset_error_word(&self) -> Option<&'static str> {
        Some("error")
    }

    fn has_other_memberships(&self) -> bool {
        true
    }

    fn offered_assignors(&self, given: Vec<Assignor>) -> Vec<Assignor> {
        given
    }

    fn has_heartbeat_thread(&self) -> bool {
        true
    }

    fn pausing(&self) -> Pausing {
        Pausing::ByPartition
    }

    fn partitioner(&self) -> Partitioner {
        Partitioner::Crc32
    }

    fn resets_by_duration(&self) -> bool {
        false
    }

    fn accepts_assignors(&self, assignors: &[Assignor]) -> bool {
        // It has no eager sticky assignor, and does not mix cooperative ones with eager ones.
        let is_cooperative = |&assignor: &Assignor| assignor == Assignor::CooperativeSticky;
        let is_mixed =
            assignors.iter().any(is_cooperative) && !assignors.iter().all(is_cooperative);
        !is_mixed && !assignors.contains(&Assignor::Sticky)
    }

    fn accepts_poll_interval_below_session(&self) -> bool {
        false
    }

    fn records_per_poll(&self, _max_poll_records: usize) -> usize {
        1
    }

    fn fetching(&self) -> Fetching {
        Fetching::Continuous
    }

    fn notices_poll_timeout_at_heartbeat(&self) -> bool {
        false
    }

    fn offset_store(&self) -> OffsetStore {
        self.0
    }

    fn auto_commit_timer(&self) -> AutoCommitTimer {
        AutoCommitTimer::Background
    }

    fn rebalance_commit(&self) -> RebalanceCommit {
        RebalanceCommit::GivenUp
    }

    fn repeats_commits_when_idle(&self) -> bool {
        false
    }

    fn own_error(&self, error: KafkaError) -> KafkaError {
        match error {
            KafkaError::NoOffsetForPartition(_) | KafkaError::OffsetOutOfRange(..) => {
                KafkaError::AutoOffsetReset
            }
            KafkaError::FencedInstanceId | KafkaError::UnreleasedInstanceId(_) => KafkaError::Fatal,
            _ => error,
        }
    }

    fn writes_java_log_lines(&self) -> bool {
        false
    }

    fn language(&self) -> Language {
        Language::Python
    }
}
