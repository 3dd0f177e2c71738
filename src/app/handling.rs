//! The application's own settings, read into the values that the engine uses.

use super::program::Verb;
use super::settings::delays;
use super::{Deployment, Source};
use crate::base::{EventId, Millis};
use crate::kafka::client::Container;
use crate::kafka::producer::Partitioner;
use crate::kafka::{Broker, TopicId};

/// What becomes of a record on which the handler throws, once its retries are spent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OnError {
    Stop,
    Skip,
    /// For ever.
    Retry,
    DeadLetter(TopicId),
    /// The rest of the turn is dropped.
    NextPoll,
    /// Likewise, after a seek back to what was not handled.
    Seek,
}

/// Where a consumer begins in a partition that it is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OnAssign {
    /// At the group's commit.
    Nothing,
    Saved,
    Beginning,
    End,
}

/// What a consumer does before it gives up a partition.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OnRevoke {
    Nothing,
    Commit,
    /// It waits for its workers, and commits.
    Drain,
}

/// When a container counts a record as done, and commits it. Spring's `AckMode`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AckMode {
    Batch,
    Record,
    Manual,
    ManualImmediate,
}

impl AckMode {
    /// Whether the listener says which records are done.
    pub fn is_manual(self) -> bool {
        matches!(self, Self::Manual | Self::ManualImmediate)
    }
}

/// The settings that a record's handler goes by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Handling {
    pub takes: Millis,
    /// As `takes`, for an effect inside `async`.
    pub worker_takes: Millis,
    pub bug: bool,
    pub key_ttl: Millis,
    pub seen_ttl: Millis,
    pub handles_poison: bool,
    pub retries: u32,
    pub backoff: Millis,
    pub on_error: OnError,
    pub container: Option<Container>,
    pub partitioner: Partitioner,
}

impl Handling {
    /// Whether the handler's exceptions go to a container, which then does the retrying. KafkaJS has no way to give
    /// up on one record, so there the handler must catch for itself.
    pub fn leaves_errors_to_container(&self) -> bool {
        match self.container {
            Some(Container::Spring) => true,
            Some(Container::KafkaJs) => matches!(self.on_error, OnError::Stop | OnError::Retry),
            None => false,
        }
    }

    /// Whether no attempt at the event can succeed.
    pub fn always_throws_on(&self, event: EventId, source: &Source) -> bool {
        source.is_poison(event) && !self.handles_poison
    }
}

impl Deployment {
    pub fn handling(&self, broker: &Broker) -> Handling {
        let ttl = |name| {
            Some(self.value(name).millis())
                .filter(|&ttl| ttl >= Millis::ZERO)
                .unwrap_or(Millis(i64::MAX))
        };
        let dead_letters = self.dead_letter_topic();
        let on_error = match (
            dead_letters.and_then(|name| broker.find_topic(&name)),
            &*self.value("on-error").plain(),
        ) {
            (Some(topic), _) => OnError::DeadLetter(topic.id),
            (None, "skip") => OnError::Skip,
            (None, "retry") => OnError::Retry,
            (None, "next-poll") => OnError::NextPoll,
            (None, "seek") => OnError::Seek,
            (None, _) => OnError::Stop,
        };
        let takes = self.value("takes").millis();
        let worker_takes = self.value("worker.takes").millis();
        Handling {
            takes,
            worker_takes: if worker_takes < Millis::ZERO {
                takes
            } else {
                worker_takes
            },
            bug: self.value("bug").is("true"),
            key_ttl: ttl("key.ttl"),
            seen_ttl: ttl("seen.ttl"),
            handles_poison: self.value("handles-poison").is("true"),
            retries: self.value("retries").number() as u32,
            backoff: self.value("backoff").millis(),
            on_error,
            container: self.container(),
            partitioner: self.client().behaviour().partitioner(),
        }
    }

    /// It reads no default, since the ledgers ask after every change.
    pub fn on_assign(&self) -> OnAssign {
        match self.settings.get("on-assign") {
            Some(value) if value.is("saved") => OnAssign::Saved,
            Some(value) if value.is("beginning") => OnAssign::Beginning,
            Some(value) if value.is("end") => OnAssign::End,
            _ => OnAssign::Nothing,
        }
    }

    pub fn on_revoke(&self) -> OnRevoke {
        match &*self.value("on-revoke").plain() {
            "commit" => OnRevoke::Commit,
            "drain" => OnRevoke::Drain,
            _ => OnRevoke::Nothing,
        }
    }

    /// Whether a `catch` is around all that follows the poll.
    pub fn catches_batch(&self) -> bool {
        matches!(&*self.value("on-error").plain(), "next-poll" | "seek")
    }

    /// None unless a container commits for the application.
    pub fn ack_mode(&self) -> Option<AckMode> {
        let commits_by_itself = self.value("enable.auto.commit").is("true");
        match (self.container()?, &*self.value("ack-mode").plain()) {
            (Container::KafkaJs, _) => commits_by_itself.then_some(AckMode::Batch),
            (Container::Spring, "manual") => Some(AckMode::Manual),
            (Container::Spring, "manual-immediate") => Some(AckMode::ManualImmediate),
            (Container::Spring, "record") => Some(AckMode::Record),
            (Container::Spring, _) => (!commits_by_itself).then_some(AckMode::Batch),
        }
    }

    /// The names of the topics whose records must have an age, each with that age.
    pub fn delays(&self) -> Vec<(String, Millis)> {
        delays(&self.value("delay").plain()).unwrap_or_default()
    }

    /// Whether the loop stores each record's offset after its last `each`, with no step that says so.
    pub fn stores_after_each(&self) -> bool {
        self.client()
            .behaviour()
            .offset_store()
            .is_left_to_application()
            && !self.program.has(Verb::Store)
    }
}
