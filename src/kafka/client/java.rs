//! Apache Kafka's own `KafkaConsumer`.

use super::{AutoCommitTimer, Behaviour, Fetching, Language, OffsetStore, RebalanceCommit};
use crate::kafka::KafkaError;
use crate::kafka::assignor::Assignor;

/// The client whose defaults, exceptions and log lines the rest of the engine is written in.
pub(super) struct Java;

impl Behaviour for Java {
    fn own_default(&self, _setting: &str) -> Option<&'static str> {
        None
    }

    fn accepts_reset_synonyms(&self) -> bool {
        false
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
