//! Moves a world through a search's window, and tries the search's lines on a copy in each case.
//!
//! The world changes only at its actions. So the moments that can differ are those just before and just after an
//! action, and those from which one of the lines' own waits ends just before or just after one. Heartbeats are no
//! actions, but they decide when a session ends. They repeat, so the first after each action stands for the rest.

use super::running::RunningLines;
use super::{CheckResult, FailingCase, SearchFailure};
use crate::app::Process;
use crate::base::{Millis, Moment, Problem, Time, earliest};
use crate::course::check::TriedRecord;
use crate::course::{Cases, Passage, Search, provenance};
use crate::kafka::Offset;
use crate::run::advance_between;
use crate::script::{Diagnostic, Script};
use crate::session::editing;
use crate::world::{Command, World};
use std::rc::Rc;

/// Over all the cases of one search.
const MOST_STEPS: u32 = 3_000_000;

/// A search that is under way.
#[derive(Clone, Debug)]
pub(super) struct Sweep {
    search: Search,
    /// What its lines read as, if they are the same in every case.
    script: Option<Script>,
    /// The scenario that leads to `began`.
    text: Rc<str>,
    began: Moment,
    world: World,
    /// Whether `world` has passed the whole of its millisecond, with the heartbeats in it.
    is_idle: bool,
    current: Option<RunningLines>,
    record: Option<TriedRecord>,
    /// The moment of the latest case, and the margins of its waits.
    tried: Option<Moment>,
    margins: Vec<Option<Millis>>,
    /// The next time from which a wait ends at a boundary.
    boundary: Option<Time>,
    /// As they stood after the latest action.
    heartbeats: Vec<Time>,
    /// By partition, the first offset that has not been tried.
    untried: Vec<Offset>,
    slip: Option<Diagnostic>,
    steps: u32,
}

impl Sweep {
    /// Begins where a check's own lines have ended. `slip` is what they were found to have.
    pub fn after(lines: &RunningLines, search: &Search, slip: Option<Diagnostic>) -> Self {
        let world = lines.run.world().clone();
        Self {
            search: search.clone(),
            script: search.lines.script().ok(),
            text: lines.script.text.clone(),
            began: world.moment(),
            heartbeats: heartbeats(&world),
            world,
            is_idle: false,
            current: None,
            record: None,
            tried: None,
            margins: Vec::new(),
            boundary: None,
            untried: Vec::new(),
            slip,
            steps: 0,
        }
    }

    /// Returns the finding at the first case that fails, or after the last.
    pub fn step(&mut self) -> Option<CheckResult> {
        self.steps += 1;
        if self.steps > MOST_STEPS {
            return Some(self.end(Some(SearchFailure::TooLong)));
        }
        if let Some(current) = &mut self.current {
            let finding = current.step()?;
            let margins = std::mem::take(&mut current.margins);
            self.current = None;
            return self.end_case(finding, margins);
        }
        match self.begin_case() {
            Ok(true) => None,
            Ok(false) => self.move_on(),
            Err(diagnostic) => Some(CheckResult {
                slip: Some(diagnostic),
                ..CheckResult::default()
            }),
        }
    }

    /// Says whether the present moment had a case that was still to be tried.
    fn begin_case(&mut self) -> Result<bool, Diagnostic> {
        let has_case = match &self.search.cases {
            Cases::Moments(_) => self.tried != Some(self.world.moment()),
            Cases::Records(topic) => {
                let span = self.search.span.clone();
                self.record = next_record(&self.world, topic, &mut self.untried)
                    .map_err(|problem| Diagnostic { problem, span })?;
                self.record.is_some()
            }
        };
        if has_case {
            let lines = self.lines();
            let script = match &self.script {
                Some(script) if self.record.is_none() => script.clone(),
                _ => lines.script()?,
            };
            self.current = Some(RunningLines::on(&self.world, lines, script));
        }
        Ok(has_case)
    }

    /// Those of the present case.
    fn lines(&self) -> Passage {
        match self.record {
            Some(record) => self.search.lines_for(record),
            None => self.search.lines.clone(),
        }
    }

    fn end_case(
        &mut self,
        mut finding: CheckResult,
        margins: Vec<Option<Millis>>,
    ) -> Option<CheckResult> {
        self.slip = self.slip.take().or(finding.slip.take());
        if !finding.holds {
            return Some(CheckResult {
                search: Some(SearchFailure::Case(self.present_case())),
                slip: self.slip.take(),
                ..finding
            });
        }
        if self.record.is_none() {
            self.boundary = self.next_boundary(&margins);
        }
        self.margins = margins;
        self.tried = Some(self.world.moment());
        None
    }

    /// The earliest later time from which a wait ends a millisecond before an action, or on it.
    fn next_boundary(&self, margins: &[Option<Millis>]) -> Option<Time> {
        let now = self.world.now();
        let has_moved = self.tried.is_some_and(|tried| tried.time < now);
        let mut boundary = None;
        for (index, margin) in margins.iter().enumerate() {
            // An action that the lines themselves cause moves with them, so its margin never shrinks.
            let moves_along = has_moved && self.margins.get(index) == Some(margin);
            if let Some(margin) = *margin
                && !moves_along
            {
                let shift = (margin - Millis::ONE).max(Millis::ONE);
                boundary = earliest(boundary, Some(now + shift));
            }
        }
        boundary
    }

    /// Does the action that is due, or else waits for the next moment to try. Returns the finding at the window's end.
    fn move_on(&mut self) -> Option<CheckResult> {
        let now = self.world.now();
        let until = self.began.time + self.search.window;
        let next_action = self.world.next_action();
        let is_due = next_action.is_some_and(|due| due <= now);
        if !is_due && now >= until {
            let failure = self.tried.is_none().then_some(SearchFailure::NoRecord);
            return Some(self.end(failure));
        }
        let mut next = earliest(next_action, self.boundary).map_or(until, |next| next.min(until));
        for &time in self.heartbeats.iter().filter(|&&time| time > now) {
            next = next.min(time);
        }
        self.is_idle = next_action.is_none_or(|due| next < due);
        let advance = Command::Advance {
            length: next.max(now) - now,
            actions: (!self.is_idle).then_some(u32::from(is_due)),
        };
        self.world.forget_happenings();
        if self.world.perform(&advance).is_err() {
            return Some(self.end(Some(SearchFailure::TooLong)));
        }
        if is_due {
            self.heartbeats = heartbeats(&self.world);
        }
        None
    }

    fn present_case(&self) -> FailingCase {
        let after = self.world.now() - self.began.time;
        let wait = if self.is_idle {
            Command::Advance {
                length: after,
                actions: None,
            }
        } else {
            advance_between(self.began, self.world.moment())
        };
        let lines = format!("{wait}\n{}", self.lines().text);
        FailingCase {
            after,
            label: match &self.search.cases {
                Cases::Moments(label) => label.clone(),
                Cases::Records(_) => String::new(),
            },
            record: self.record.map(|record| record.event),
            scenario: provenance::CASE.to_string() + &editing::append(&self.text, &lines),
        }
    }

    fn end(&mut self, failure: Option<SearchFailure>) -> CheckResult {
        CheckResult {
            holds: failure.is_none(),
            search: failure,
            slip: self.slip.take(),
            ..CheckResult::default()
        }
    }
}

/// When each consumer next sends a heartbeat or does other work in the background, and the millisecond before.
fn heartbeats(world: &World) -> Vec<Time> {
    let mut times = Vec::new();
    for running in world.processes().iter().filter_map(Process::running) {
        let soonest = world.now() + Millis::ONE;
        let heartbeat = running.client.next_background_tick().max(soonest);
        times.extend([heartbeat - Millis::ONE, heartbeat]);
    }
    times
}

/// Takes the next record in the topic's logs from `untried` on.
fn next_record(
    world: &World,
    topic: &str,
    untried: &mut Vec<Offset>,
) -> Result<Option<TriedRecord>, Problem> {
    for (partition, log) in world.find_topic(topic)?.logs.iter().enumerate() {
        if untried.len() == partition {
            untried.push(log.start());
        }
        while untried[partition] < log.end() {
            let offset = untried[partition];
            untried[partition] = offset + 1;
            let record = log.record(offset);
            if let Some(event) = record.event()
                && !record.is_compacted()
            {
                return Ok(Some(TriedRecord {
                    event,
                    partition,
                    offset,
                }));
            }
        }
    }
    Ok(None)
}
