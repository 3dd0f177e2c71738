//! Finds what a `why` is about, gathers the evidence from a second run, and puts the explanation together.

use super::evidence::Evidence;
use super::explanation::{Clue, Explanation, Subject};
use crate::analysis::rerun::Rerun;
use crate::app::ledger::Fate;
use crate::app::{Application, Event};
use crate::base::{Arrange, EventId, Noun, Problem, Symbol, Wanted};
use crate::run::Execution;
use crate::script::{Script, WhySubject};
use crate::world::World;

/// Answers `why`, a step at a time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WhyRunner {
    subject: Subject,
    rerun: Rerun,
    evidence: Evidence,
    /// What the rerun will come to. The answer keeps this one, which shares its records with the asker's.
    world: World,
}

impl WhyRunner {
    pub(in crate::analysis) fn new(
        why_subject: &WhySubject,
        execution: &Execution,
    ) -> Result<Self, Problem> {
        let subject = find_subject(why_subject, execution.world())?;
        let event = match subject {
            Subject::Event(_, event) => Some(event),
            Subject::Row(.., event) => event,
            Subject::Stall(_) | Subject::Segment(..) => None,
        };
        Ok(Self {
            subject,
            rerun: Rerun::of(execution),
            evidence: Evidence::about(event),
            world: execution.world().clone(),
        })
    }

    pub(in crate::analysis) fn step(
        &mut self,
        script: &Script,
    ) -> Result<Option<Explanation>, Problem> {
        let Some(step) = self.rerun.step(script)? else {
            return Ok(Some(self.explanation()));
        };
        self.evidence
            .follow(script, step, self.rerun.execution().world());
        Ok(None)
    }

    fn explanation(&self) -> Explanation {
        let world = self.rerun.execution().world();
        let evidence = &self.evidence;
        let mut diagnosis = match self.subject {
            Subject::Event(group, _) => evidence.of_event(group, world),
            Subject::Row(group, key, _) => evidence.of_row(group, key, world),
            Subject::Stall(group) => evidence.of_stall(group, None, world),
            Subject::Segment(partition, offset) => evidence.of_segment(partition, offset, world),
        };
        let (first_cause, root) = diagnosis
            .origin
            .map(|origin| evidence.root_of(origin))
            .unzip();
        // That a fault was armed says nothing that its firing and its line do not.
        let first_cause =
            first_cause.filter(|clue| !matches!(clue.happening.what, Event::Armed { .. }));
        diagnosis.clues.extend([diagnosis.origin, first_cause]);
        let mut clues: Vec<Clue> = diagnosis.clues.into_iter().flatten().cloned().collect();
        clues.arrange_by_key(|clue| clue.happening.id);
        clues.dedup();
        Explanation {
            subject: self.subject,
            reason: diagnosis.reason,
            clues,
            root,
            world: Box::new(self.world.clone()),
        }
    }
}

/// Looks up the names in a `why` line.
fn find_subject(why_subject: &WhySubject, world: &World) -> Result<Subject, Problem> {
    match *why_subject {
        WhySubject::Event(ref group, event) => {
            let app = world.find_app(group)?;
            if app.ledger.entry(event).is_none() {
                return Err(Problem::unknown(Noun::Event, &event.to_string(), []));
            }
            Ok(Subject::Event(app.group, event))
        }
        WhySubject::Row(ref group, ref key) => {
            let app = world.find_app(group)?;
            let source = world.source();
            let mut keys = app.ledger.entries().map(|(event, _)| source.key(event));
            let key = keys
                .find(|&own| source.symbols().shown(own) == key)
                .ok_or_else(|| Problem::unknown(Noun::Key, key, []))?;
            Ok(Subject::Row(
                app.group,
                key,
                event_behind_row(app, key, world),
            ))
        }
        WhySubject::Stall(ref group) => Ok(Subject::Stall(world.find_app(group)?.group)),
        WhySubject::Segment(ref topic, partition, offset) => {
            let log = world.find_log(topic, partition)?;
            if offset > log.end() {
                let wanted = Wanted::AtMost(log.end().to_string());
                return Err(Problem::invalid(&offset.to_string(), wanted));
            }
            Ok(Subject::Segment(log.partition(), offset))
        }
    }
}

/// The event that made a row what it is: a damaged one if the row is wrong, or else the last to write it, or else
/// the first that has yet to.
fn event_behind_row(app: &Application, key: Symbol, world: &World) -> Option<EventId> {
    let source = world.source();
    let is_wrong = app.table.row(key) != app.right_table(source).row(key);
    let is_damage = |fate| {
        matches!(
            fate,
            Fate::Duplicated | Fate::Lost | Fate::Phantom | Fate::Compacted
        )
    };
    let version = app.table.version(key);
    let mut last_damaged = None;
    let mut writer = None;
    let mut first_pending = None;
    for (event, entry) in app.ledger.entries() {
        if source.key(event) != key {
            continue;
        }
        if is_wrong && entry.fates().any(is_damage) {
            last_damaged = Some(event);
        }
        if event == version && entry.deliveries() > 0 {
            writer = Some(event);
        }
        if first_pending.is_none() && entry.has(Fate::Pending) {
            first_pending = Some(event);
        }
    }
    last_damaged.or(writer).or(first_pending)
}
