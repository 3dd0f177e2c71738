//! What the applications report, beside what Kafka does.

use super::ledger::Loss;
use super::program::Effect;
use super::{Fault, FeedId, OnError, Point};
use crate::base::{EventId, EventSample, Millis, Time};
use crate::kafka::{self, ConsumerId, GroupId, KafkaError, TopicId};

/// Something that happened, in an application or in Kafka.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Kafka(kafka::Event),
    Produced {
        topic: TopicId,
        events: EventSample,
        /// None for the console producer.
        feed: Option<FeedId>,
    },
    Refused {
        topic: TopicId,
        records: u32,
        error: KafkaError,
    },
    /// The acknowledgement was lost, and the producer sent them again.
    Retried {
        topic: TopicId,
        events: EventSample,
        feed: FeedId,
        is_idempotent: bool,
    },
    Redriven {
        from: TopicId,
        to: TopicId,
        events: EventSample,
    },
    Declared {
        group: GroupId,
    },
    Deployed {
        group: GroupId,
    },
    Started {
        consumer: ConsumerId,
        again: bool,
    },
    Armed {
        consumer: ConsumerId,
        fault: Fault,
    },
    Disarmed {
        consumer: ConsumerId,
    },
    Polled {
        consumer: ConsumerId,
        events: EventSample,
    },
    /// An effect took hold, for the `nth` time for this event.
    Landed {
        consumer: ConsumerId,
        effect: Effect,
        event: EventId,
        nth: u16,
    },
    /// A guard kept an event from having an effect again, or out of order.
    Spared {
        consumer: ConsumerId,
        event: EventId,
        by: Guard,
    },
    /// A `publish` inside a transaction, which lands only if that commits.
    Sent {
        consumer: ConsumerId,
        event: EventId,
    },
    /// It aborted, and went back to its commits.
    TransactionFailed {
        consumer: ConsumerId,
        error: KafkaError,
    },
    /// The handler threw on every attempt.
    Poisoned {
        consumer: ConsumerId,
        event: EventId,
        attempts: u32,
        then: OnError,
    },
    /// The handler has thrown this often, and the event is tried again after `wait`.
    Retrying {
        consumer: ConsumerId,
        event: EventId,
        failures: u32,
        wait: Millis,
    },
    /// An armed exception was thrown, and did not leave the loop.
    Caught {
        consumer: ConsumerId,
        at: Whereabouts,
    },
    /// It let go of these without handling them, and did not seek back.
    Dropped {
        consumer: ConsumerId,
        events: EventSample,
    },
    /// A heartbeat between two records told KafkaJS to join again, as a new member if it `is_out`.
    Interrupted {
        consumer: ConsumerId,
        is_out: bool,
    },
    /// KafkaJS has spent its retries. It leaves its group, and starts again after `wait`.
    Restarting {
        consumer: ConsumerId,
        wait: Millis,
    },
    Froze {
        consumer: ConsumerId,
        length: Millis,
        at: Option<Whereabouts>,
    },
    Thawed {
        consumer: ConsumerId,
    },
    Stopping {
        consumer: ConsumerId,
    },
    Ended {
        consumer: ConsumerId,
        ending: Ending,
        at: Option<Whereabouts>,
    },
    Repaired {
        group: GroupId,
        repaired: Repaired,
    },
    Lost {
        group: GroupId,
        events: EventSample,
        loss: Loss,
    },
}

impl From<kafka::Event> for Event {
    fn from(event: kafka::Event) -> Self {
        Self::Kafka(event)
    }
}

/// What kept an event from having an effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guard {
    SeenTable,
    IdempotencyKey(Effect),
    /// The row came from a later event.
    Version,
}

/// What a repair came to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Repaired {
    Snapshot,
    /// To the snapshot of this time.
    Restored(Time),
    Wiped,
    Backfilled(Backfill),
    /// This many rows changed.
    Reloaded(u32),
}

/// What a backfill did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Backfill {
    /// Those that the handler did not throw on.
    pub events: EventSample,
    pub effects: u32,
    /// Those among the effects that had landed before, and those of these that did harm by it.
    pub repeats: u32,
    pub duplicates: u32,
}

impl Backfill {
    /// Counts an effect that has landed for the `nth` time.
    pub(super) fn count(&mut self, effect: Effect, nth: u16) {
        self.effects += 1;
        self.repeats += u32::from(nth > 1);
        self.duplicates += u32::from(effect.is_duplicate(nth));
    }
}

/// Where in its loop a consumer was, if not waiting in `poll`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Whereabouts {
    pub point: Point,
    pub event: Option<EventId>,
}

/// How a consumer process ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    Stopped,
    Crashed,
    Failed(Failure),
}

/// The exception that left a loop.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Failure {
    Thrown,
    Poison,
    Kafka(KafkaError),
}

impl Failure {
    pub fn name(&self) -> &'static str {
        match self {
            Self::Thrown | Self::Poison => "RuntimeException",
            Self::Kafka(error) => error.name(),
        }
    }
}
