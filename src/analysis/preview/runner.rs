//! Carries out a replay's plan on a copy of the world, and measures what comes of it.

use super::forecast::{Forecast, Impact};
use crate::analysis::rerun::step_silently;
use crate::app::ledger::Reader;
use crate::app::{Application, Process};
use crate::base::{Problem, Time};
use crate::kafka::log::Log;
use crate::kafka::{GroupId, Offset, TopicPartition};
use crate::run::{Execution, replay};
use crate::script::Scenario;
use crate::script::{Instruction, Script};
use crate::world::{Command, World};

/// A preview that has taken this many steps is cut short.
const MOST_STEPS: u64 = 8_000_000;

/// Answers `preview`, a step at a time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PreviewRunner {
    /// As much of it as is known so far.
    forecast: Forecast,
    /// The world just before the reset, once the group has stopped.
    before: World,
    /// The lines that go on from there: reset, start and settle.
    script: Script,
    execution: Execution,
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
        let app = world.find_app(group)?;
        let mut targets = Vec::new();
        if let Some((topic, numbers)) = partitions {
            for &number in numbers {
                targets.push((world.find_log(topic, number)?.partition(), target));
            }
        } else {
            for &topic in app.deployment.topics.iter() {
                for partition in world.broker().topic(topic).partitions() {
                    targets.push((partition, target));
                }
            }
        }
        Self::new(execution, app.group, &targets)
    }

    /// Of the same plan as `replay::plan` gives for these targets, with the consumers started again.
    pub fn new(
        execution: &Execution,
        group: GroupId,
        targets: &[(TopicPartition, Scenario)],
    ) -> Result<Self, Problem> {
        let plan = replay::plan(execution.world(), group, targets)?;
        let before = plan.stopped;
        let forecast = Forecast {
            group,
            remarks: plan.remarks,
            impact: Impact::default(),
            downstream: Vec::new(),
            gone: targets
                .iter()
                .map(|&(partition, target)| gone(&before, group, partition, target))
                .sum(),
            catch_up: None,
            peak: 0,
            usual: execution.load().usual(group),
            has_consumer: !plan.start.is_empty(),
            is_cut_short: false,
        };
        let mut script = Script::default();
        for reset in plan.resets {
            script.push(Instruction::Tool(reset));
        }
        for start in plan.start {
            script.push(Instruction::World(start));
        }
        script.push(Instruction::World(Command::Settle));
        Ok(Self {
            forecast,
            execution: Execution::of_world(before.clone()),
            before,
            script,
            steps: 0,
        })
    }

    /// It runs until no work is left or, under live traffic, until every group that is up has caught up.
    pub(in crate::analysis) fn step(&mut self) -> Result<Option<Forecast>, Problem> {
        let progress = step_silently(&mut self.execution, &self.script)?;
        let world = self.execution.world();
        let is_settling = self.execution.starts().len() == self.script.statements.len();
        let may_have_moved = progress.shared || progress.done || progress.stepped.is_some();
        if self.forecast.catch_up.is_none()
            && is_settling
            && may_have_moved
            && let Some(app) = world.app(self.forecast.group)
            && has_caught_up(app, world)
        {
            self.forecast.catch_up = Some(world.now() - self.before.now());
        }
        self.steps += 1;
        self.forecast.is_cut_short = self.steps > MOST_STEPS;
        let has_live_traffic = !world.feeds().is_empty();
        if self.execution.is_at_end(&self.script)
            || self.forecast.is_cut_short
            || (has_live_traffic && self.forecast.catch_up.is_some() && have_all_caught_up(world))
        {
            return Ok(Some(self.whole_forecast()));
        }
        Ok(None)
    }

    /// The forecast, with all that can be measured only at the end.
    fn whole_forecast(&self) -> Forecast {
        let world = self.execution.world();
        let group = self.forecast.group;
        let impact_on = |group| Impact::between(group, &self.before, world);
        let minutes = self.execution.load().of(group);
        Forecast {
            impact: impact_on(group),
            downstream: downstream(group, world)
                .into_iter()
                .map(|other| (other, impact_on(other)))
                .collect(),
            peak: minutes.map(|minute| minute.effects).max().unwrap_or(0),
            ..self.forecast.clone()
        }
    }
}

/// How many records of the window that a reset asks for are deleted or compacted.
fn gone(world: &World, group: GroupId, partition: TopicPartition, target: Scenario) -> u64 {
    let log = world.broker().log(partition);
    let committed = world.broker().coordinator.group(group).committed(partition);
    let (first, since) = match target {
        Scenario::Earliest => (Offset(0), Time(0)),
        Scenario::Latest | Scenario::Current => return 0,
        Scenario::Offset(offset) => (Offset(offset), Time(0)),
        Scenario::ShiftBy(count) => (committed.unwrap_or(log.end()) + count, Time(0)),
        Scenario::Datetime(time) => (Offset(0), time),
        Scenario::Duration(length) => (Offset(0), world.now() - length),
    };
    let deleted = (first.0.max(0)..log.start().0).map(Offset);
    let first_kept = first.max(log.start());
    let compacted = log.compacted().iter().copied();
    deleted
        .chain(compacted.filter(|&offset| offset >= first_kept))
        .map(|offset| log.record(offset))
        .filter(|record| record.event().is_some() && record.timestamp >= since)
        .count() as u64
}

/// Whether its consumers hold nothing, and have read all that there is.
fn has_caught_up(app: &Application, world: &World) -> bool {
    let holds_nothing = world
        .processes()
        .iter()
        .filter(|process| process.group == app.group)
        .filter_map(Process::running)
        .all(|running| running.whereabouts().is_none());
    let is_read = |log: &Log| {
        let reader = app.reader(log.partition(), world.broker(), world.processes());
        matches!(reader, Reader::Position { next, .. } if next >= log.stable())
    };
    let topics = app.deployment.topics.iter();
    let mut logs = topics.flat_map(|&topic| &world.broker().topic(topic).logs);
    holds_nothing && logs.all(is_read)
}

/// Whether every group that is up has caught up.
fn have_all_caught_up(world: &World) -> bool {
    let mut apps = world.apps().iter();
    apps.all(|app| !world.is_up(app.group) || has_caught_up(app, world))
}

/// The other groups that what this one writes reaches, directly or through others.
fn downstream(group: GroupId, world: &World) -> Vec<GroupId> {
    let mut reached = vec![group];
    let mut next = 0;
    while let Some(writer) = reached.get(next).and_then(|&group| world.app(group)) {
        let written: Vec<_> = writer
            .deployment
            .outputs()
            .filter_map(|name| Some(world.broker().find_topic(&name)?.id))
            .collect();
        for app in world.apps() {
            let read = &app.deployment.topics;
            if written.iter().any(|topic| read.contains(topic)) && !reached.contains(&app.group) {
                reached.push(app.group);
            }
        }
        next += 1;
    }
    reached.split_off(1)
}
