//! What is kept of a run to explain it: every rare happening, and the turning points of one event.

use super::explanation::Clue;
use super::turning_points::{EventCopy, TurningPoints, is_routine};
use crate::analysis::rerun::RerunStep;
use crate::app::{Event, FeedId};
use crate::base::{EventId, HappeningId};
use crate::kafka::{GroupId, Offset, TopicPartition};
use crate::script::Script;
use crate::world::World;
use litemap::LiteMap;

/// The clues that have been gathered from a run, and the means to search them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Evidence {
    /// The event that is followed closely, if the question has one.
    pub event: Option<EventId>,
    /// In the order of their ids.
    clues: Vec<Clue>,
    pub copies: Vec<EventCopy>,
    /// How far each log has been searched for copies.
    searched: LiteMap<TopicPartition, Offset>,
    turning_points: LiteMap<GroupId, TurningPoints>,
    /// The statement of each `produce` that sends while later ones run.
    pub feeds: LiteMap<FeedId, usize>,
}

/// A topic that feeds itself has no end of them.
const MOST_COPIES: usize = 32;

/// Whether this is a consumer's work on that very event.
fn is_work_on(event: EventId, what: &Event) -> bool {
    match *what {
        Event::Landed { event: own, .. }
        | Event::Spared { event: own, .. }
        | Event::Sent { event: own, .. } => own == event,
        _ => false,
    }
}

/// Whether this may have put a copy of the event into a log.
fn may_write(event: EventId, what: &Event) -> bool {
    is_work_on(event, what)
        || matches!(
            what,
            Event::Produced { .. }
                | Event::Retried { .. }
                | Event::Redriven { .. }
                | Event::Poisoned { .. }
                | Event::Repaired { .. }
        )
}

impl Evidence {
    pub fn about(event: Option<EventId>) -> Self {
        Self {
            event,
            ..Self::default()
        }
    }

    /// Takes in one step of the rerun.
    pub fn follow(&mut self, script: &Script, step: RerunStep, world: &World) {
        if let Some(feed) = world.feeds().last() {
            self.feeds.entry(feed.id).or_insert(step.statement);
        }
        let needed = match self.event {
            Some(event) => self.follow_event(event, step, world),
            None => Vec::new(),
        };
        for happening in world.happenings() {
            let what = &happening.what;
            let is_about_event = self.event.is_some_and(|event| is_work_on(event, what));
            if !is_routine(what) || is_about_event || needed.contains(&happening.id) {
                self.clues.push(Clue::new(happening, script, step));
            }
        }
    }

    /// Notes what a step did to the event. Returns the happenings that must be kept even if they are routine.
    fn follow_event(&mut self, event: EventId, step: RerunStep, world: &World) -> Vec<HappeningId> {
        let mut needed = Vec::new();
        if step.progress.shared {
            self.find_copies(event, world, &mut needed);
        }
        for app in world.apps() {
            let Some(&entry) = app.ledger.entry(event) else {
                continue;
            };
            let points = self.turning_points.entry(app.group).or_default();
            if step.progress.shared {
                points.follow_offsets(app, &self.copies, world, &mut needed);
            }
            points.follow_entry(event, entry, world);
        }
        needed
    }

    /// Looks through the records that are new since the last search.
    fn find_copies(&mut self, event: EventId, world: &World, needed: &mut Vec<HappeningId>) {
        for log in world.broker().topics().flat_map(|topic| &topic.logs) {
            let partition = log.partition();
            let from = self
                .searched
                .insert(partition, log.end())
                .unwrap_or(log.first());
            for offset in (from.0..log.end().0).map(Offset) {
                if log.record(offset).event() != Some(event) {
                    continue;
                }
                // Where a retry is written too, the first copy is the producer's and the second the retry's.
                let happenings = world.happenings().iter();
                let mut writers = happenings.filter(|happening| may_write(event, &happening.what));
                let writer = if self.copies.is_empty() {
                    writers.next()
                } else {
                    writers.next_back()
                };
                let written = writer.map(|happening| happening.id);
                self.copies.truncate(MOST_COPIES - 1);
                self.copies.push(EventCopy {
                    partition,
                    offset,
                    written,
                });
                needed.extend(written);
            }
        }
    }

    /// The happening with this id, if it was kept.
    pub fn clue(&self, id: Option<HappeningId>) -> Option<&Clue> {
        let found = self
            .clues
            .binary_search_by_key(&id?, |clue| clue.happening.id);
        self.clues.get(found.ok()?)
    }

    /// Oldest first.
    pub fn happenings(&self) -> impl Iterator<Item = &Event> {
        self.clues.iter().map(|clue| &clue.happening.what)
    }

    /// The earliest that is `wanted`.
    pub fn first(&self, mut wanted: impl FnMut(&Event) -> bool) -> Option<&Clue> {
        self.clues.iter().find(|clue| wanted(&clue.happening.what))
    }

    /// The earliest that is `wanted`, and later than `after`.
    pub fn first_after(&self, after: &Clue, wanted: impl Fn(&Event) -> bool) -> Option<&Clue> {
        let mut clues = self.clues.iter();
        clues.find(|clue| clue.happening.id > after.happening.id && wanted(&clue.happening.what))
    }

    /// The latest that is `wanted`, and no later than `until` if that is given.
    pub fn last(&self, until: Option<&Clue>, wanted: impl Fn(&Event) -> bool) -> Option<&Clue> {
        let is_early =
            |clue: &Clue| until.is_none_or(|until| clue.happening.id <= until.happening.id);
        let mut clues = self.clues.iter();
        clues.rfind(|clue| is_early(clue) && wanted(&clue.happening.what))
    }

    /// The line that last gave a group its code and settings.
    pub fn deploy(&self, group: GroupId, until: Option<&Clue>) -> Option<&Clue> {
        self.last(until, |what| match *what {
            Event::Declared { group: own } | Event::Deployed { group: own } => own == group,
            _ => false,
        })
    }

    /// They are empty for a group that never had the event.
    pub fn turning_points(&self, group: GroupId) -> TurningPoints {
        self.turning_points.get(&group).cloned().unwrap_or_default()
    }
}
