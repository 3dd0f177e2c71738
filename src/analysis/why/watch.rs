//! What is kept of a run to explain it: every rare happening, and the turning points of one event.

use crate::app::ledger::{Entry, Fate, Reader};
use crate::app::{Ending, Event, Failure, FeedId, Happening};
use crate::base::{Cause, EventId, HappeningId};
use crate::kafka::log::DeletionReason;
use crate::kafka::{self, GroupId, KafkaError, Offset, Placement, TopicPartition, TransactionEnd};
use crate::run::timeline::{Stop, after};
use crate::script::Script;
use crate::world::{Progress, World};
use std::collections::BTreeMap;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clue {
    pub happening: Happening,
    /// Just after it.
    pub stop: Stop,
    statement: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Root {
    /// The index of the statement.
    Command(usize),
    Setting(&'static str),
}

/// A record of the event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Copy {
    pub partition: TopicPartition,
    pub offset: Offset,
    pub written: Option<HappeningId>,
}

/// One group's dealings with the event. Each id is that of the happening which last brought the thing about.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Trail {
    entry: Option<Entry>,
    /// By copy: whether the group's reader, and whether its commit, is past it.
    passed: Vec<(bool, bool)>,
    pub committed: Option<HappeningId>,
    /// The reader fell back behind a copy that it had passed.
    pub setback: Option<HappeningId>,
    pub first_landing: Option<HappeningId>,
    /// With the setback that came before it.
    pub repeat: Option<(HappeningId, Option<HappeningId>)>,
    pub loss: Option<HappeningId>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Watch {
    pub event: Option<EventId>,
    /// In the order of their ids.
    clues: Vec<Clue>,
    pub copies: Vec<Copy>,
    /// How far each log has been searched for copies.
    searched: BTreeMap<TopicPartition, Offset>,
    trails: BTreeMap<GroupId, Trail>,
    /// The statement of each `produce` that sends while later ones run.
    feeds: BTreeMap<FeedId, usize>,
}

/// A topic that feeds itself has no end of them.
const MOST_COPIES: usize = 32;

/// The event that a routine happening is about, if it is routine: `Some(None)` for one that is about several.
fn routine(what: &Event) -> Option<Option<EventId>> {
    use kafka::Event::{Committed, SegmentRolled, TransactionEnded};
    match *what {
        Event::Landed { event, .. } | Event::Spared { event, .. } | Event::Sent { event, .. } => {
            Some(Some(event))
        }
        Event::Polled { .. }
        | Event::Produced { .. }
        | Event::Retried { .. }
        | Event::Refused { .. }
        | Event::Lost { .. } => Some(None),
        Event::Kafka(
            Committed { .. }
            | SegmentRolled { .. }
            | TransactionEnded {
                end: TransactionEnd::Committed,
                ..
            },
        ) => Some(None),
        _ => None,
    }
}

/// The setting that decides a happening, whatever led up to it.
fn setting(what: &Event) -> Option<&'static str> {
    use kafka::Event::*;
    let what = match what {
        Event::Kafka(what) => what,
        Event::Poisoned { .. } => return Some("on-error"),
        Event::Ended {
            ending: Ending::Failed(Failure::Kafka(error)),
            ..
        } => return refusing_setting(error),
        _ => return None,
    };
    Some(match what {
        SegmentsDeleted {
            reason: DeletionReason::Time(_),
            ..
        } => "retention.ms",
        SegmentsDeleted {
            reason: DeletionReason::Size(_),
            ..
        } => "retention.bytes",
        SegmentsDeleted { .. } => "log.retention.check.interval.ms",
        Compacted { .. } => "cleanup.policy",
        OffsetsExpired { .. } => "offsets.retention.minutes",
        PollTimedOut { .. } => "max.poll.interval.ms",
        PartitionsDiscovered { .. } => "metadata.max.age.ms",
        TransactionEnded {
            end: TransactionEnd::TimedOut,
            ..
        } => "transaction.timeout.ms",
        Positioned {
            by: Placement::Reset(_),
            ..
        }
        | NoRecentRecord { .. } => "auto.offset.reset",
        _ => return None,
    })
}

fn refusing_setting(error: &KafkaError) -> Option<&'static str> {
    use KafkaError::*;
    Some(match error {
        FencedInstanceId | UnreleasedInstanceId(_) | Fatal => "group.instance.id",
        InconsistentGroupProtocol => "partition.assignment.strategy",
        InvalidSessionTimeout => "session.timeout.ms",
        NoOffsetForPartition(_) | OffsetOutOfRange(..) | AutoOffsetReset => "auto.offset.reset",
        RecordTooLarge => "max.message.bytes",
        RecordBatchTooLarge => "segment.bytes",
        InvalidTimestamp { .. } => "message.timestamp.type",
        KeyRequired(_) => "cleanup.policy",
        _ => return None,
    })
}

impl Watch {
    pub fn on(event: Option<EventId>) -> Self {
        Self {
            event,
            ..Self::default()
        }
    }

    pub fn clue(&self, id: Option<HappeningId>) -> Option<&Clue> {
        self.clues.get(
            self.clues
                .binary_search_by_key(&id?, |clue| clue.happening.id)
                .ok()?,
        )
    }

    /// The latest that is `wanted`, and no later than `until` if that is given.
    pub fn last(&self, until: Option<&Clue>, wanted: impl Fn(&Event) -> bool) -> Option<&Clue> {
        let is_early =
            |clue: &&Clue| until.is_none_or(|until| clue.happening.id <= until.happening.id);
        self.clues
            .iter()
            .rev()
            .filter(is_early)
            .find(|clue| wanted(&clue.happening.what))
    }

    pub fn all(&self) -> impl Iterator<Item = &Clue> {
        self.clues.iter()
    }

    pub fn first_after(&self, after: &Clue, wanted: impl Fn(&Event) -> bool) -> Option<&Clue> {
        self.all()
            .find(|clue| clue.happening.id > after.happening.id && wanted(&clue.happening.what))
    }

    /// The line that last gave a group its code and settings.
    pub fn deploy(&self, group: GroupId, until: Option<&Clue>) -> Option<&Clue> {
        self.last(
            until,
            |what| matches!(*what, Event::Declared { group: own } | Event::Deployed { group: own } if own == group),
        )
    }

    pub fn trail(&self, group: GroupId) -> Trail {
        self.trails.get(&group).cloned().unwrap_or_default()
    }

    /// Follows a clue's causes to the first of them, and names the command or the setting behind that.
    pub fn root_of<'a>(&'a self, mut clue: &'a Clue) -> (&'a Clue, Root) {
        loop {
            let (what, cause) = (&clue.happening.what, clue.happening.cause);
            let earlier = if let Cause::After(id) = cause {
                self.clue(Some(id))
            } else {
                None
            };
            match (setting(what), earlier, what) {
                (Some(name), ..) => return (clue, Root::Setting(name)),
                (
                    _,
                    _,
                    Event::Produced {
                        feed: Some(feed), ..
                    }
                    | Event::Retried { feed, .. },
                ) => {
                    return (
                        clue,
                        Root::Command(*self.feeds.get(feed).unwrap_or(&clue.statement)),
                    );
                }
                (_, Some(earlier), _) => clue = earlier,
                _ => return (clue, Root::Command(clue.statement)),
            }
        }
    }

    /// Takes in one step of a statement.
    pub fn follow(&mut self, script: &Script, statement: usize, world: &World, progress: Progress) {
        world
            .feeds()
            .last()
            .inspect(|feed| _ = self.feeds.entry(feed.id).or_insert(statement));
        let mut needed = Vec::new();
        if let Some(event) = self.event {
            if progress.shared {
                self.find_copies(event, world, &mut needed);
            }
            world
                .apps()
                .iter()
                .for_each(|app| self.follow_group(app.group, event, world, progress, &mut needed));
        }
        let is_kept = |it: &&Happening| {
            routine(&it.what).is_none_or(|about| {
                (about.is_some() && about == self.event) || needed.contains(&it.id)
            })
        };
        let clue = |it: &Happening| Clue {
            happening: it.clone(),
            stop: after(script, statement, it.at),
            statement,
        };
        self.clues
            .extend(world.happenings().iter().filter(is_kept).map(clue));
    }

    fn find_copies(&mut self, event: EventId, world: &World, needed: &mut Vec<HappeningId>) {
        let writes = |it: &&Happening| {
            routine(&it.what) == Some(Some(event))
                || matches!(
                    it.what,
                    Event::Produced { .. }
                        | Event::Retried { .. }
                        | Event::Redriven { .. }
                        | Event::Poisoned { .. }
                        | Event::Repaired { .. }
                )
        };
        for log in world.broker().topics().flat_map(|topic| &topic.logs) {
            let from = self
                .searched
                .insert(log.partition(), log.end())
                .unwrap_or_default();
            for offset in (from.0..log.end().0)
                .map(Offset)
                .filter(|&offset| log.record(offset).event() == Some(event))
            {
                // Where a retry is written too, the first copy is the producer's and the second the retry's.
                let mut writers = world.happenings().iter().filter(writes);
                let written = if self.copies.is_empty() {
                    writers.next()
                } else {
                    writers.next_back()
                }
                .map(|it| it.id);
                self.copies.truncate(MOST_COPIES - 1);
                self.copies.push(Copy {
                    partition: log.partition(),
                    offset,
                    written,
                });
                needed.extend(written);
            }
        }
    }

    fn follow_group(
        &mut self,
        group: GroupId,
        event: EventId,
        world: &World,
        progress: Progress,
        needed: &mut Vec<HappeningId>,
    ) {
        let Some((app, &entry)) = world
            .app(group)
            .and_then(|app| Some((app, app.ledger.entry(event)?)))
        else {
            return;
        };
        let trail = self.trails.entry(group).or_default();
        let first = |wanted: &dyn Fn(&Event) -> bool| {
            world
                .happenings()
                .iter()
                .find(|it| wanted(&it.what))
                .map(|it| it.id)
        };
        let rare = || first(&|what| routine(what).is_none());
        if progress.shared {
            trail.passed.resize(self.copies.len(), (false, false));
            for (copy, passed) in self.copies.iter().zip(&mut trail.passed) {
                let is_read = match app.reader(copy.partition, world.broker(), world.processes()) {
                    Reader::Position { next, .. } | Reader::Commit(next) => next > copy.offset,
                    Reader::Nowhere => false,
                };
                let is_committed = world
                    .broker()
                    .coordinator
                    .group(group)
                    .committed(copy.partition)
                    > Some(copy.offset);
                if passed.0 && !is_read {
                    trail.setback = rare().or(trail.setback);
                }
                if !passed.1 && is_committed {
                    trail.committed = first(&|what| {
                        matches!(
                            what,
                            Event::Kafka(
                                kafka::Event::Committed { .. }
                                    | kafka::Event::OffsetsAltered { .. }
                            )
                        )
                    });
                    needed.extend(trail.committed);
                }
                *passed = (is_read, is_committed);
            }
        }
        let Some(old) = trail
            .entry
            .replace(entry)
            .or(Some(Entry::default()))
            .filter(|&old| old != entry)
        else {
            return;
        };
        let landing = first(&|what| {
            matches!(what, Event::Landed { event: own, .. } if *own == event)
                || matches!(what, Event::Repaired { .. })
        });
        trail.first_landing = trail
            .first_landing
            .or(landing.filter(|_| entry.deliveries() > 0));
        if entry.most_times() > old.most_times().max(1) {
            trail.repeat = landing.map(|landing| (landing, trail.setback));
        }
        if entry.has(Fate::Lost) && !old.has(Fate::Lost) {
            let placing =
                first(&|what| matches!(what, Event::Kafka(kafka::Event::Positioned { .. })));
            trail.loss = placing.or_else(rare);
        }
    }
}
