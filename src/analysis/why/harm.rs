//! What is wrong with the subject of a `why`, in terms that can be looked for in another run.

use super::explanation::Explanation;
use super::reason::{KeptBecause, Reason, Stall};
use super::stalls::stall_of;
use super::subject::Subject;
use crate::app::ledger::{Entry, Fate, Loss};
use crate::app::{Application, Row};
use crate::base::{EventId, Symbol};
use crate::kafka::log::Log;
use crate::kafka::{GroupId, Offset};
use crate::script::WhySubject;
use crate::world::World;

/// Something that a remedy has to remove.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Harm {
    /// By name, since another run may number things otherwise.
    subject: WhySubject,
    pub reason: Reason,
    /// How many events there were when the question was asked.
    known_events: usize,
}

/// How a harm stands in some run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Standing {
    Gone,
    /// Time will tell.
    Open,
    Stays,
}

/// What became of the subject. A line is to blame only if this changes without it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Outcome {
    /// With what holds the group up, if the event is pending.
    Fates([bool; Fate::ALL.len()], Option<Stall>),
    Row(Option<Row>),
    Stall(Stall),
    Deleted(bool),
}

impl Harm {
    /// None if nothing is wrong.
    pub fn of(asked: &WhySubject, explanation: &Explanation) -> Option<Self> {
        let world = &*explanation.world;
        let mut subject = asked.clone();
        match (explanation.subject, explanation.reason) {
            (Subject::Row(group, key), reason) => {
                let is_wrong = is_wrong(world.app(group)?, key, world);
                (is_wrong || matches!(reason, Reason::Pending(_))).then_some(())?;
            }
            // Whoever asks this of an idle group is missing the records from before it began.
            (Subject::Stall(group), Reason::Pending(Stall::CaughtUp)) => {
                let mut entries = world.app(group)?.ledger.entries();
                let (event, _) = entries.find(|(_, entry)| is_never_read(entry))?;
                subject = WhySubject::Event(world.group_name(group).into(), event);
            }
            (_, Reason::Once | Reason::Harmless | Reason::TookHoldOnce) => return None,
            (_, Reason::Kept(KeptBecause::Empty)) => return None,
            _ => {}
        }
        Some(Self {
            subject,
            reason: explanation.reason,
            known_events: world.source().event_count(),
        })
    }

    /// None if this world has no such thing.
    pub fn subject(&self, world: &World) -> Option<Subject> {
        Subject::find(&self.subject, world).ok()
    }

    /// None for a segment.
    pub fn app<'a>(&self, world: &'a World) -> Option<&'a Application> {
        match &self.subject {
            WhySubject::Event(group, _) | WhySubject::Row(group, _) | WhySubject::Stall(group) => {
                world.find_app(group).ok()
            }
            WhySubject::Segment(..) => None,
        }
    }

    /// Whether it is that work has not been done yet, and not that it was done wrongly.
    pub fn is_delay(&self) -> bool {
        matches!(self.reason, Reason::Pending(stall) if stall != Stall::CaughtUp)
    }

    /// Whether it is gone once a group has caught up, whatever became of the events on the way.
    pub fn is_only_lag(&self) -> bool {
        matches!(self.subject, WhySubject::Stall(_))
    }

    pub fn outcome(&self, world: &World) -> Option<Outcome> {
        Some(match self.subject(world)? {
            Subject::Event(group, event) => {
                let entry = world.app(group)?.ledger.entry(event)?;
                let stall = entry.has(Fate::Pending).then(|| stall_of(group, world));
                Outcome::Fates(Fate::ALL.map(|fate| entry.has(fate)), stall)
            }
            Subject::Row(group, key) => Outcome::Row(world.app(group)?.table.row(key)),
            Subject::Stall(group) => Outcome::Stall(stall_of(group, world)),
            Subject::Segment(at, offset) => {
                Outcome::Deleted(is_deleted(world.broker().log(at), offset))
            }
        })
    }

    /// Whether a run has come to the moment of the question without it. It may still be about to happen.
    pub fn is_avoided(&self, world: &World) -> bool {
        let is_held_up = self.is_delay()
            && self
                .app(world)
                .is_some_and(|app| !stall_of(app.group, world).is_reading());
        !is_held_up && self.standing(world) != Standing::Stays
    }

    pub fn standing(&self, world: &World) -> Standing {
        let standing = self.subject(world).and_then(|subject| match subject {
            Subject::Event(group, event) => {
                Some(self.of_event(world.app(group)?.ledger.entry(event)?, world))
            }
            Subject::Row(group, key) => Some(of_row(world.app(group)?, key, world)),
            Subject::Stall(group) => self.has_caught_up(group, world).then_some(Standing::Gone),
            Subject::Segment(at, offset) => {
                let was_deleted = matches!(self.reason, Reason::Deleted(_));
                Some(
                    if is_deleted(world.broker().log(at), offset) == was_deleted {
                        Standing::Stays
                    } else {
                        Standing::Gone
                    },
                )
            }
        });
        standing.unwrap_or(Standing::Open)
    }

    fn of_event(&self, entry: &Entry, world: &World) -> Standing {
        let was_aborted = matches!(self.reason, Reason::Phantom | Reason::Aborted);
        match entry.fates().next() {
            // The abort may only have been put off.
            Some(Fate::Once) if was_aborted && world.open_transactions().next().is_some() => {
                Standing::Open
            }
            Some(Fate::Once) => Standing::Gone,
            Some(Fate::Aborted) if self.reason == Reason::Phantom => Standing::Gone,
            Some(Fate::Pending | Fate::Aborted) | None => Standing::Open,
            Some(
                Fate::Duplicated
                | Fate::Lost
                | Fate::Phantom
                | Fate::DeadLettered
                | Fate::Compacted,
            ) => Standing::Stays,
        }
    }

    /// Whether the group is reading, and has handled and committed every record. Under steady traffic, those
    /// that came after the question do not count.
    fn has_caught_up(&self, group: GroupId, world: &World) -> bool {
        let Some(app) = world.app(group) else {
            return false;
        };
        let broker = world.broker();
        let is_steady = !world.feeds().is_empty();
        let counts = |event: EventId| !is_steady || event.index() < self.known_events;
        let is_committed = |log: &Log| {
            let committed = broker.coordinator.group(group).committed(log.partition());
            let from = committed.unwrap_or_default().max(log.start());
            let mut unread = (from.0..log.end().0).map(Offset);
            !unread.any(|offset| log.readable(offset, true, u32::MAX).is_some_and(counts))
        };
        let topics = app.deployment.topics.iter();
        let mut logs = topics.flat_map(|&topic| &broker.topic(topic).logs);
        stall_of(group, world).is_reading()
            && (is_steady || app.ledger.tally().of(Fate::Pending) == 0)
            && logs.all(is_committed)
    }
}

pub(super) fn is_never_read(entry: &Entry) -> bool {
    entry.loss() == Some(Loss::BeforeGroupBegan)
}

fn is_wrong(app: &Application, key: Symbol, world: &World) -> bool {
    app.table.row(key) != app.right_table(world.source()).row(key)
}

fn is_deleted(log: &Log, offset: Offset) -> bool {
    let segment = log.segments_from(offset).next();
    segment.is_some_and(|segment| segment.deletion.is_some())
}

fn of_row(app: &Application, key: Symbol, world: &World) -> Standing {
    let mut entries = app.ledger.entries();
    let writes_row = |event| world.source().row_keys(event).any(|own| own == key);
    if entries.any(|(event, entry)| entry.has(Fate::Pending) && writes_row(event)) {
        Standing::Open
    } else if is_wrong(app, key, world) {
        Standing::Stays
    } else {
        Standing::Gone
    }
}
