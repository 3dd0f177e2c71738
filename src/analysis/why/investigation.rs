//! Finds the reason and its clues, from a second run of the scenario.

use super::evidence::Evidence;
use super::explanation::{Clue, Diagnosis, Explanation, Suspect};
use super::reason::{Reason, Stall};
use super::row_history::RowHistory;
use super::subject::Subject;
use crate::analysis::draft::Draft;
use crate::analysis::incident::Incident;
use crate::analysis::rerun::Rerun;
use crate::app::Event;
use crate::base::{Arrange, Problem};
use crate::run::Execution;
use crate::script::Script;
use crate::world::{Command, RepeatedFailure, World};

/// How far it looks ahead for a failure that comes again and again.
const OUTLOOK_EFFORT: u64 = 100_000;

/// The first part of answering `why`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Investigation {
    subject: Subject,
    rerun: Rerun,
    pub evidence: Evidence,
    pub incident: Incident,
    /// Only for a row.
    row: Option<RowHistory>,
    /// A `settle` from the present, for a group that seems to be at work.
    outlook: Option<Draft>,
    /// What the rerun will come to. The answer keeps this one, which shares its records with the asker's.
    world: World,
}

/// An explanation with no root yet, and the suspects for one, likeliest first.
pub(super) type Findings = (Explanation, Vec<Suspect>);

impl Investigation {
    pub fn new(subject: Subject, execution: &Execution) -> Self {
        let (event, row) = match subject {
            Subject::Event(_, event) => (Some(event), None),
            Subject::Row(group, key) => (None, Some(RowHistory::new(group, key))),
            Subject::Stall(_) | Subject::Segment(..) => (None, None),
        };
        Self {
            subject,
            rerun: Rerun::of(execution),
            evidence: Evidence::about(event),
            incident: Incident::default(),
            row,
            outlook: None,
            world: execution.world().clone(),
        }
    }

    pub fn execution(&self) -> &Execution {
        self.rerun.execution()
    }

    /// Whether its steps are now ones that the scenario has already paid for once.
    pub fn is_past_first_run(&self) -> bool {
        self.outlook.is_some() || (self.row.is_some() && self.evidence.event.is_some())
    }

    pub fn step(&mut self, script: &Script) -> Result<Option<Findings>, Problem> {
        if let Some(outlook) = &mut self.outlook {
            outlook.stride();
            if outlook.step().is_ok() && !outlook.is_at_end() && outlook.effort() < OUTLOOK_EFFORT {
                return Ok(None);
            }
            return Ok(Some(self.findings()));
        }
        if let Some(step) = self.rerun.step(script)? {
            let world = self.rerun.execution().world();
            self.evidence.follow(script, step, world);
            self.incident.follow(script, step, world);
            if let Some(row) = &mut self.row {
                row.follow(script, step, world);
            }
            return Ok(None);
        }
        if self.turn_to_event_behind_row() {
            return Ok(None);
        }
        self.incident.finish(self.rerun.execution());
        if matches!(self.diagnosis().reason, Reason::Pending(stall) if stall.may_repeat()) {
            let mut outlook = Draft::of_world(self.world.clone());
            outlook.command(Command::Settle);
            self.outlook = Some(outlook);
            return Ok(None);
        }
        Ok(Some(self.findings()))
    }

    /// Begins again, if the row has turned out to be explained by an event. Says whether it has.
    fn turn_to_event_behind_row(&mut self) -> bool {
        if let Some(row) = &self.row
            && self.evidence.event.is_none()
            && let Some(event) = row.event_to_follow(&self.world)
        {
            *self = Self {
                evidence: Evidence::about(Some(event)),
                ..Self::new(self.subject, self.rerun.execution())
            };
            return true;
        }
        false
    }

    fn diagnosis(&self) -> Diagnosis<'_> {
        let world = self.rerun.execution().world();
        let evidence = &self.evidence;
        if let Some(row) = &self.row {
            return row.diagnosis(evidence, world);
        }
        match self.subject {
            Subject::Event(group, _) => evidence.of_event(group, world),
            Subject::Row(group, _) | Subject::Stall(group) => evidence.of_stall(group, None, world),
            Subject::Segment(partition, offset) => evidence.of_segment(partition, offset, world),
        }
    }

    /// For a group that is at work, but whose work never ends.
    fn endless_failure(&self) -> Option<Diagnosis<'_>> {
        let group = self.subject.group()?;
        let stall = match self.outlook.as_ref()?.repeated_failure(group)? {
            RepeatedFailure::Evicted => Stall::AlwaysEvicted,
            RepeatedFailure::TransactionFails => Stall::TransactionsFail,
            RepeatedFailure::CommitFails => Stall::CommitsFail,
            RepeatedFailure::SessionExpires => Stall::SessionsExpire,
            RepeatedFailure::Poisoned => Stall::Poisoned,
        };
        let diagnosis = self.evidence.of_endless_failure(group, stall, &self.world);
        // It may have yet to get to the record that throws.
        (stall != Stall::Poisoned || diagnosis.origin.is_some()).then_some(diagnosis)
    }

    fn findings(&self) -> Findings {
        let diagnosis = self.endless_failure().unwrap_or_else(|| self.diagnosis());
        let origin = diagnosis.origin;
        // That a fault was armed says nothing that its firing and its line do not.
        let first_cause = origin
            .map(|origin| self.evidence.root_of(origin).0)
            .filter(|clue| !matches!(clue.happening.what, Event::Armed { .. }));
        let found = diagnosis.clues.into_iter().chain([origin, first_cause]);
        let mut clues: Vec<Clue> = found.flatten().cloned().collect();
        clues.arrange_by_key(|clue| clue.happening.id);
        clues.dedup();

        let mut suspects = Vec::from_iter(diagnosis.suspect);
        for clue in origin.into_iter().chain(clues.iter().rev()) {
            let (_, suspect) = self.evidence.root_of(clue);
            if !suspects.contains(&suspect) {
                suspects.push(suspect);
            }
        }
        let explanation = Explanation {
            subject: self.subject,
            reason: diagnosis.reason,
            clues,
            root: None,
            advice: None,
            world: Box::new(self.world.clone()),
        };
        (explanation, suspects)
    }
}
