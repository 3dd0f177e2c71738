//! What has happened, kept to a bounded size: rare happenings whole, routine work as ranges.

use crate::app::program::Effect;
use crate::app::{Event, Guard, Happening};
use crate::base::{Cause, Chunks, EventSample, HappeningId, Moment};
use crate::kafka::{self, ConsumerId, TopicPartition, TransactionEnd};
use std::ops::Range;

/// One happening, or several that the first of them stands for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TraceEntry {
    pub id: HappeningId,
    pub at: Moment,
    pub cause: Cause,
    pub gist: Gist,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Gist {
    One(Event),
    /// One effect for several events of a poll, each landing for the `nth` time.
    Effects {
        consumer: ConsumerId,
        effect: Effect,
        events: EventSample,
        nth: u16,
    },
    Spared {
        consumer: ConsumerId,
        by: Guard,
        events: EventSample,
    },
    Sent {
        consumer: ConsumerId,
        events: EventSample,
    },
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

/// How a consumer's work since the last rare happening is being told.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Telling {
    entries: u8,
    /// Its last entry for a poll or a commit. Effects merge only after it.
    since: usize,
    folded: Option<usize>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Trace {
    entries: Chunks<TraceEntry, 64>,
    dropped: usize,
    /// The entries from here on are routine, and may still grow.
    open: usize,
    /// By consumer.
    tellings: Vec<Telling>,
}

const MOST_ENTRIES: usize = 20_000;
const TOLD_IN_FULL: u8 = 12;

impl Gist {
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
    fn absorb(&mut self, next: &Event) -> bool {
        use kafka::Event::SegmentRolled;
        match (&mut *self, next) {
            (
                Self::Spared {
                    consumer,
                    by,
                    events,
                },
                &Event::Spared {
                    consumer: c,
                    event,
                    by: guard,
                },
            ) if (*consumer, *by) == (c, guard) => events.add(event),
            (
                Self::Effects {
                    consumer,
                    effect,
                    events,
                    nth,
                },
                &Event::Landed {
                    consumer: c,
                    effect: e,
                    event,
                    nth: n,
                },
            ) if (*consumer, *effect, *nth) == (c, e, n) => {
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
                Self::One(Event::Retried { topic, events, .. }),
                Event::Retried {
                    topic: same,
                    events: more,
                    ..
                },
            ) if topic == same => {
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

impl Routine {
    fn count(&mut self, event: &Event) {
        match *event {
            Event::Polled { events, .. } => self.polled += events.count,
            Event::Landed { effect, nth, .. } => {
                self.effects += 1;
                self.repeats += u32::from(nth > 1 && !effect.is_idempotent());
            }
            Event::Spared { .. } => self.spared += 1,
            Event::Sent { .. } => {}
            _ => self.commits += 1,
        }
    }
}

impl Trace {
    /// How many entries there have ever been.
    pub fn count(&self) -> usize {
        self.dropped + self.entries.len()
    }

    /// Those of a range of entries, numbered from the first ever, that are still kept.
    pub fn entries(&self, range: Range<usize>) -> impl DoubleEndedIterator<Item = &TraceEntry> {
        self.entries.range(
            range.start.saturating_sub(self.dropped)
                ..range.end.min(self.count()).saturating_sub(self.dropped),
        )
    }

    /// Keeps what follows apart from what came before.
    pub(crate) fn start_afresh(&mut self) {
        self.dropped += self.entries.trim_front(MOST_ENTRIES);
        self.open = self.entries.len();
        self.tellings.clear();
    }

    pub(crate) fn record(&mut self, happening: &Happening) {
        match happening.what {
            Event::Polled { consumer, .. }
            | Event::Landed { consumer, .. }
            | Event::Spared { consumer, .. }
            | Event::Sent { consumer, .. }
            | Event::Kafka(kafka::Event::Committed { consumer, .. }) => {
                self.record_work(consumer, happening);
            }
            // A loop's own commit is told by the effects that land with it.
            Event::Kafka(kafka::Event::TransactionEnded {
                end: TransactionEnd::Committed,
                ..
            }) if happening.cause != Cause::Command => {}
            Event::Produced { .. }
            | Event::Retried { .. }
            | Event::Refused { .. }
            | Event::Kafka(kafka::Event::SegmentRolled { .. }) => {
                if !self.absorb(self.open, &happening.what) {
                    self.push(happening, Gist::of(&happening.what));
                }
            }
            _ => {
                self.push(happening, Gist::of(&happening.what));
                self.start_afresh();
            }
        }
    }

    fn record_work(&mut self, consumer: ConsumerId, happening: &Happening) {
        if self.tellings.len() <= consumer.index() {
            self.tellings.resize(
                consumer.index() + 1,
                Telling {
                    since: self.open,
                    ..Telling::default()
                },
            );
        }
        let (mut telling, event) = (self.tellings[consumer.index()], &happening.what);
        if let Some(Gist::Routine(routine)) =
            telling.folded.map(|index| &mut self.entries[index].gist)
        {
            return routine.count(event);
        }
        let is_effect = matches!(
            event,
            Event::Landed { .. } | Event::Spared { .. } | Event::Sent { .. }
        );
        if is_effect && self.absorb(telling.since, event) {
            return;
        }
        telling.entries += 1;
        if !is_effect {
            telling.since = self.entries.len();
        }
        if telling.entries > TOLD_IN_FULL {
            let mut routine = Routine {
                consumer,
                polled: 0,
                effects: 0,
                repeats: 0,
                spared: 0,
                commits: 0,
            };
            routine.count(event);
            telling.folded = Some(self.entries.len());
            self.push(happening, Gist::Routine(routine));
        } else {
            self.push(happening, Gist::of(event));
        }
        self.tellings[consumer.index()] = telling;
    }

    fn absorb(&mut self, from: usize, event: &Event) -> bool {
        (from..self.entries.len())
            .rev()
            .any(|index| self.entries[index].gist.absorb(event))
    }

    fn push(&mut self, happening: &Happening, gist: Gist) {
        self.entries.push(TraceEntry {
            id: happening.id,
            at: happening.at,
            cause: happening.cause,
            gist,
        });
    }
}
