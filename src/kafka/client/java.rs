//! Apache Kafka's own `KafkaConsumer`, alone or inside Spring Kafka's listener container.

use super::{
    AutoCommitTimer, Behaviour, Container, Fetching, Language, OffsetStore, Pausing,
    RebalanceCommit,
};
use crate::kafka::KafkaError;
use crate::kafka::assignor::Assignor;
use crate::kafka::producer::Partitioner;

/// The client whose defaults, exceptions and log lines the rest of the engine is written in.
pub(super) struct Java(pub Option<Container>);

impl Behaviour for Java {
    fn own_default(&self, setting: &str) -> Option<&'static str> {
        self.0?;
        match setting {
            "enable.auto.commit" => Some("false"),
            "poll.timeout" => Some("5s"),
            "on-error" => Some("skip"),
            _ => None,
        }
    }

    fn accepts_reset_synonyms(&self) -> bool {
        false
    }

    fn container(&self) -> Option<Container> {
        self.0
    }

    fn reset_error_word(&self) -> Option<&'static str> {
        Some("none")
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
        if self.0.is_some() {
            Pausing::Everything
        } else {
            Pausing::UntilRevoked
        }
    }

    fn partitioner(&self) -> Partitioner {
        Partitioner::Murmur2
    }

    fn resets_by_duration(&self) -> bool {
        true
    }

    fn accepts_assignors(&self, _assignors: &[Assignor]) -> bool {
        true
    }

    fn accepts_poll_interval_below_session(&self) -> bool {
        true
    }

    fn records_per_poll(&self, max_poll_records: usize) -> usize {
        max_poll_records
    }

    fn fetching(&self) -> Fetching {
        Fetching::WhenEmpty
    }

    fn notices_poll_timeout_at_heartbeat(&self) -> bool {
        // Its background thread sleeps until then.
        true
    }

    fn offset_store(&self) -> OffsetStore {
        OffsetStore::Positions
    }

    fn auto_commit_timer(&self) -> AutoCommitTimer {
        AutoCommitTimer::InsidePoll
    }

    fn rebalance_commit(&self) -> RebalanceCommit {
        RebalanceCommit::Everything
    }

    fn repeats_commits_when_idle(&self) -> bool {
        true
    }

    fn own_error(&self, error: KafkaError) -> KafkaError {
        error
    }

    fn writes_java_log_lines(&self) -> bool {
        true
    }

    fn language(&self) -> Language {
        Language::Java
    }
}
