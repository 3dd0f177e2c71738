//! What one entry of the trace tells: a happening, or several that are alike.

use crate::app::program::Effect;
use crate::app::{Event, Guard};
use crate::base::EventSample;
use crate::kafka::{self, ConsumerId, TopicPartition};

/// A single happening, or a summary of several that are alike.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Summary {
    One(Event),
    /// One effect for several events of a poll, each landing for the `nth` time.
    Effects {
        consumer: ConsumerId,
        effect: Effect,
        events: EventSample,
        nth: u16,
    },
    /// Events whose effect a guard kept from landing again.
    Spared {
        consumer: ConsumerId,
        by: Guard,
        events: EventSample,
    },
    /// Events that a consumer sent on.
    Sent {
        consumer: ConsumerId,
        events: EventSample,
    },
    /// New segments of one partition.
    Rolls {
        partition: TopicPartition,
        count: u32,
    },
    Routine(Routine),
}

/// A consumer's work, once it has gone on for too long to tell step by step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Routine {
    pub consumer: ConsumerId,
    pub polled: u32,
    pub effects: u32,
    /// Those among them that did harm by landing again.
    pub repeats: u32,
    pub spared: u32,
    pub commits: u32,
}

impl Summary {
    /// How a happening is told when it stands alone.
    pub fn of(event: &Event) -> Self {
        match *event {
            Event::Landed {
                consumer,
                effect,
                event,
                nth,
            } => Self::Effects {
                consumer,
                effect,
                events: EventSample::of(event),
                nth,
            },
            Event::Spared {
                consumer,
                event,
                by,
            } => Self::Spared {
                consumer,
                by,
                events: EventSample::of(event),
            },
            Event::Sent { consumer, event } => Self::Sent {
                consumer,
                events: EventSample::of(event),
            },
            _ => Self::One(event.clone()),
        }
    }

    /// Takes in a happening that continues it, and says whether it did.
    pub(super) fn absorb(&mut self, next: &Event) -> bool {
        use kafka::Event::SegmentRolled;
        match (&mut *self, next) {
            (
                Self::Spared {
                    consumer,
                    by,
                    events,
                },
                &Event::Spared {
                    consumer: next_consumer,
                    event,
                    by: next_guard,
                },
            ) if (*consumer, *by) == (next_consumer, next_guard) => events.add(event),
            (
                Self::Effects {
                    consumer,
                    effect,
                    events,
                    nth,
                },
                &Event::Landed {
                    consumer: next_consumer,
                    effect: next_effect,
                    event,
                    nth: next_nth,
                },
            ) if (*consumer, *effect, *nth) == (next_consumer, next_effect, next_nth) => {
                events.add(event);
            }
            (
                Self::Sent { consumer, events },
                &Event::Sent {
                    consumer: same,
                    event,
                },
            ) if *consumer == same => events.add(event),
            (
                Self::One(Event::Retried {
                    topic,
                    events,
                    is_idempotent,
                    ..
                }),
                Event::Retried {
                    topic: same,
                    events: more,
                    is_idempotent: likewise,
                    ..
                },
            ) if topic == same && is_idempotent == likewise => {
                events.merge(more);
            }
            (
                Self::One(Event::Produced { topic, events, .. }),
                Event::Produced {
                    topic: same,
                    events: more,
                    ..
                },
            ) if topic == same => {
                events.merge(more);
            }
            (
                Self::One(Event::Refused {
                    topic,
                    records,
                    error,
                }),
                Event::Refused {
                    topic: same,
                    records: more,
                    error: other,
                },
            ) if topic == same && error.class() == other.class() => {
                *records += more;
            }
            (
                &mut Self::One(Event::Kafka(SegmentRolled { partition, .. })),
                Event::Kafka(SegmentRolled {
                    partition: same, ..
                }),
            ) if partition == *same => {
                *self = Self::Rolls {
                    partition,
                    count: 2,
                };
            }
            (
                Self::Rolls { partition, count },
                Event::Kafka(SegmentRolled {
                    partition: same, ..
                }),
            ) if partition == same => *count += 1,
            _ => return false,
        }
        true
    }
}

/// Whether it is an effect that did harm by landing again.
#[inline(always)]
pub(super) fn is_duplicate(event: &Event) -> bool {
    matches!(event, Event::Landed { effect, nth, .. } if effect.is_duplicate(*nth))
}

impl Routine {
    /// Of a consumer that has done nothing yet.
    pub(super) fn new(consumer: ConsumerId) -> Self {
        Self {
            consumer,
            polled: 0,
            effects: 0,
            repeats: 0,
            spared: 0,
            commits: 0,
        }
    }

    /// Takes in one more happening of the consumer's work.
    pub(super) fn count(&mut self, event: &Event) {
        match *event {
            Event::Polled { events, .. } => self.polled += events.count,
            Event::Landed { .. } => {
                self.effects += 1;
                self.repeats += u32::from(is_duplicate(event));
            }
            Event::Spared { .. } => self.spared += 1,
            Event::Sent { .. } => {}
            _ => self.commits += 1,
        }
    }
}
