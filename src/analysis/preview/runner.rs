//! Carries out a replay's plan on a copy of the world, and then starts what is stopped downstream.

use super::forecast::{Forecast, Stopping};
use super::impact::Impact;
use super::reach::reached;
use super::trial::{End, Trial, TrialRunner};
use crate::app::Process;
use crate::app::ledger::Fate;
use crate::base::{EventId, EventSet, Problem, Time};
use crate::kafka::{GroupId, Offset, TopicPartition};
use crate::run::{Execution, replay, restart};
use crate::script::{Instruction, Scenario};
use crate::world::World;

/// A preview that has taken this many steps is cut short.
pub(super) const MOST_STEPS: u64 = 8_000_000;

/// Answers `preview`, a step at a time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PreviewRunner {
    /// As much of it as is known so far.
    forecast: Forecast,
    /// The events that the stop drops.
    dropped: EventSet,
    /// None if there is nothing to reset.
    trial: Option<TrialRunner>,
    steps: u64,
}

impl PreviewRunner {
    /// For a `preview` line: one target, for the partitions that it names or else for all of the group's.
    pub(in crate::analysis) fn of_question(
        execution: &Execution,
        group: &str,
        target: Scenario,
        partitions: Option<&(String, Vec<u16>)>,
    ) -> Result<Self, Problem> {
        let world = execution.world();
        let group = world.find_app(group)?.group;
        let mut targets = Vec::new();
        match partitions {
            None => {
                for log in replay::logs(world, group) {
                    targets.push((log.partition(), target));
                }
            }
            Some((name, numbers)) => {
                let mut topics = world.broker().topics_ever().iter();
                match topics.rfind(|topic| *topic.name == **name) {
                    // The plan says that it is gone.
                    Some(topic) if topic.deleted => {
                        targets.push((topic.logs[0].partition(), target))
                    }
                    _ => {
                        for &number in numbers {
                            targets.push((world.find_log(name, number)?.partition(), target));
                        }
                    }
                }
            }
        }
        Self::new(execution, group, &targets, true)
    }

    /// Of the lines that `replay::plan` gives for these targets, with or without those that start the consumers.
    pub fn new(
        execution: &Execution,
        group: GroupId,
        targets: &[(TopicPartition, Scenario)],
        start_again: bool,
    ) -> Result<Self, Problem> {
        let world = execution.world();
        let plan = replay::plan(world, group, targets)?;
        let groups = reached(group, world);
        let lines = plan.instructions(start_again);
        let trial = (!plan.resets.is_empty()).then(|| TrialRunner::new(world, lines, &groups));
        let dropped = dropped(group, world, &plan.stopped);
        let forecast = Forecast {
            groups,
            remarks: plan.remarks,
            hindrances: plan.hindrances,
            stopping: Stopping {
                takes: plan.stopped.now() - world.now(),
                has_effects: world
                    .app(group)
                    .zip(plan.stopped.app(group))
                    .is_some_and(|(old, new)| old.outside != new.outside || old.table != new.table),
                dropped: dropped.len() as u32,
                lost: 0,
            },
            gone: targets
                .iter()
                .map(|&(partition, target)| gone(&plan.stopped, group, partition, target))
                .sum(),
            starts: start_again && !plan.start.is_empty(),
            replay: None,
            later: None,
            usual: execution.load().usual(group),
        };
        Ok(Self {
            forecast,
            dropped,
            trial,
            steps: 0,
        })
    }

    pub(in crate::analysis) fn step(&mut self) -> Option<Forecast> {
        if let Some(runner) = &mut self.trial {
            self.steps += 1;
            let is_too_long = self.steps > MOST_STEPS;
            let end = runner.step().or(is_too_long.then_some(End::CutShort))?;
            let trial = runner.finish(end);
            if self.forecast.replay.is_some() {
                self.forecast.later = Some(trial);
            } else {
                let world = runner.world();
                let groups = &self.forecast.groups;
                let is_lost = |&event: &EventId| has_fate(event, Fate::Lost, groups[0], world);
                self.forecast.stopping.lost = self.dropped.events().filter(is_lost).count() as u32;
                let starts = downstream_starts(&trial, groups, world);
                self.forecast.replay = Some(trial);
                if !starts.is_empty() {
                    *runner = TrialRunner::new(world, starts, groups);
                    return None;
                }
            }
        }
        Some(std::mem::take(&mut self.forecast))
    }
}

fn has_fate(event: EventId, fate: Fate, group: GroupId, world: &World) -> bool {
    let entry = world.app(group).and_then(|app| app.ledger.entry(event));
    entry.is_some_and(|entry| entry.has(fate))
}

/// The events that the group's consumers hold at present, and that are still owed an effect once those have closed.
fn dropped(group: GroupId, present: &World, stopped: &World) -> EventSet {
    let mut runs = Vec::new();
    for running in present.consumers_of(group).filter_map(Process::running) {
        for record in running.held() {
            let has = |fate| has_fate(record.event, fate, group, stopped);
            if has(Fate::Pending) || has(Fate::Lost) {
                let event = record.event.0.into();
                runs.push((event, event));
            }
        }
    }
    EventSet::of_runs(runs)
}

/// The lines that start every stopped group downstream, if records wait for one and all can be started.
fn downstream_starts(replay: &Trial, groups: &[GroupId], world: &World) -> Vec<Instruction> {
    let is_awaited = |impact: &Impact| !impact.is_up && impact.has_waiting();
    if replay.end == End::CutShort || !replay.impacts[1..].iter().any(is_awaited) {
        return Vec::new();
    }
    let mut copy = world.clone();
    let mut lines = Vec::new();
    for &group in groups[1..].iter().filter(|&&group| !world.is_up(group)) {
        for start in restart::start_all(group, &copy) {
            if copy.perform(&start).is_err() {
                return Vec::new();
            }
            lines.push(Instruction::World(start));
        }
    }
    lines
}

/// How many records of the window that a reset asks for are deleted or compacted.
fn gone(world: &World, group: GroupId, partition: TopicPartition, target: Scenario) -> u64 {
    let log = world.broker().log(partition);
    let committed = world.broker().coordinator.group(group).committed(partition);
    let (first, since) = match (target, committed) {
        (Scenario::Earliest, _) => (Offset(0), Time(0)),
        (Scenario::Latest | Scenario::Current, _) | (Scenario::ShiftBy(_), None) => return 0,
        (Scenario::Offset(offset), _) => (Offset(offset), Time(0)),
        (Scenario::ShiftBy(count), Some(committed)) => (committed + count, Time(0)),
        (Scenario::Datetime(time), _) => (Offset(0), time),
        (Scenario::Duration(length), _) => (Offset(0), world.now() - length),
    };
    let deleted = (first.max(log.first()).0..log.start().0).map(Offset);
    let first_kept = first.max(log.start());
    let compacted = log.compacted().iter().copied();
    deleted
        .chain(compacted.filter(|&offset| offset >= first_kept))
        .map(|offset| log.record(offset))
        .filter(|record| record.event().is_some() && record.timestamp >= since)
        .count() as u64
}
