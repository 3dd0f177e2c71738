//! The happenings at which things changed for one event in one group.

use crate::app::ledger::{Entry, Fate, Reader};
use crate::app::{Application, Event};
use crate::base::{EventId, HappeningId};
use crate::kafka::Event::{Committed, OffsetsAltered, Positioned, SegmentRolled, TransactionEnded};
use crate::kafka::{Offset, TopicPartition, TransactionEnd};
use crate::world::World;

/// One of the records that hold the event. A retry or a consumer that publishes makes more of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct EventCopy {
    pub partition: TopicPartition,
    pub offset: Offset,
    pub written: Option<HappeningId>,
}

/// Whether a group is past a copy.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Passed {
    is_read: bool,
    is_committed: bool,
}

/// One group's dealings with the event. Each id is that of the happening which last brought the thing about.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct TurningPoints {
    /// The event's entry in the ledger, as it was after the step before.
    entry: Entry,
    /// By copy.
    passed: Vec<Passed>,
    pub committed: Option<HappeningId>,
    /// A consumer's commit went back behind a copy that an earlier one had passed.
    pub committed_back: Option<HappeningId>,
    /// The reader fell back behind a copy that it had passed.
    pub rewind: Option<HappeningId>,
    pub first_landing: Option<HappeningId>,
    /// An effect landed again.
    pub repeat: Option<HappeningId>,
    pub rewind_before_repeat: Option<HappeningId>,
    pub loss: Option<HappeningId>,
}

/// Whether a run has too many of these to keep them all.
pub(super) fn is_routine(what: &Event) -> bool {
    matches!(
        what,
        Event::Landed { .. }
            | Event::Spared { .. }
            | Event::Sent { .. }
            | Event::Polled { .. }
            | Event::Produced { .. }
            | Event::Retried { .. }
            | Event::Refused { .. }
            | Event::Lost { .. }
            | Event::Kafka(
                Committed { .. }
                    | SegmentRolled { .. }
                    | TransactionEnded {
                        end: TransactionEnd::Committed,
                        ..
                    }
            )
    )
}

/// The first happening of the world's last step that is `wanted`.
fn first(world: &World, wanted: &dyn Fn(&Event) -> bool) -> Option<HappeningId> {
    let mut happenings = world.happenings().iter();
    Some(happenings.find(|happening| wanted(&happening.what))?.id)
}

fn first_rare(world: &World) -> Option<HappeningId> {
    first(world, &|what| !is_routine(what))
}

/// An ending comes after the other happenings of its step, unless a poison record led to it.
fn cause_of_rewind(world: &World) -> Option<HappeningId> {
    let ending = first(world, &|what| {
        matches!(what, Event::Poisoned { .. } | Event::Ended { .. })
    });
    ending.or_else(|| first_rare(world))
}

impl TurningPoints {
    /// Takes in a step that may have moved the group's positions or commits.
    /// Adds to `needed` the routine happenings that it now refers to.
    pub fn follow_offsets(
        &mut self,
        app: &Application,
        copies: &[EventCopy],
        world: &World,
        needed: &mut Vec<HappeningId>,
    ) {
        let group = world.broker().coordinator.group(app.group);
        self.passed.resize(copies.len(), Passed::default());
        for (copy, passed) in copies.iter().zip(&mut self.passed) {
            let is_read = match app.reader(copy.partition, world.broker(), world.processes()) {
                Reader::Position { next, .. } | Reader::Commit(next) => next > copy.offset,
                Reader::Nowhere => false,
            };
            let is_committed = group.committed(copy.partition) > Some(copy.offset);
            if passed.is_read && !is_read {
                self.rewind = cause_of_rewind(world).or(self.rewind);
            }
            if !passed.is_committed && is_committed {
                self.committed = first(world, &|what| {
                    matches!(what, Event::Kafka(Committed { .. } | OffsetsAltered { .. }))
                });
                needed.extend(self.committed);
            }
            if passed.is_committed && !is_committed {
                self.committed_back = first(world, &|what| {
                    matches!(what, Event::Kafka(Committed { .. }))
                });
                needed.extend(self.committed_back);
            }
            *passed = Passed {
                is_read,
                is_committed,
            };
        }
    }

    /// Takes in the event's entry in the group's ledger, as a step has left it.
    pub fn follow_entry(&mut self, event: EventId, entry: Entry, world: &World) {
        let old = std::mem::replace(&mut self.entry, entry);
        if old == entry {
            return;
        }
        let landing = first(world, &|what| match *what {
            Event::Landed { event: landed, .. } => landed == event,
            Event::Repaired { .. } => true,
            _ => false,
        });
        if self.first_landing.is_none() && entry.deliveries() > 0 {
            self.first_landing = landing;
        }
        if entry.most_times() > old.most_times().max(1) {
            self.repeat = landing;
            self.rewind_before_repeat = landing.and(self.rewind);
        }
        if entry.has(Fate::Lost) && !old.has(Fate::Lost) {
            let positioning = first(world, &|what| {
                matches!(what, Event::Kafka(Positioned { .. }))
            });
            self.loss = positioning.or_else(|| first_rare(world));
        }
    }
}
