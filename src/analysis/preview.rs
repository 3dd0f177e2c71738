//! What a replay would do, found by running it on a copy.

use crate::app::ledger::{Fate, Reader};
use crate::app::{Amount, Application, Process};
use crate::base::{Millis, Problem, Symbol, Time};
use crate::kafka::{GroupId, Offset, TopicPartition};
use crate::run::replay::{self, Plan};
use crate::script::{Instruction, Script};
use crate::session::Run;
use crate::tools::consumer_groups::Scenario;
use crate::world::{Command, World};

/// A runner that has taken this many steps is given up.
const MOST_STEPS: u64 = 8_000_000;

/// What one group would go through, from the reset on.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Impact {
    /// Deliveries of events that it had already had, and of others.
    pub read_again: u64,
    pub read_anew: u64,
    pub emails_repeated: u64,
    pub overcharged: Amount,
    pub published_again: u64,
    /// Events that cease to be lost, and those that become so.
    pub recovered: u32,
    pub skipped: u32,
    /// Rows that cease to be wrong, and those that become so.
    pub repaired: usize,
    pub spoilt: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Forecast {
    pub group: GroupId,
    /// Those of the plan.
    pub remarks: Vec<String>,
    pub impact: Impact,
    /// The other groups that would receive something that this one publishes.
    pub downstream: Vec<(GroupId, Impact)>,
    /// Records of the requested window that are no longer in the log.
    pub gone: u64,
    /// None if it would not catch up, or has nobody to do so.
    pub catch_up: Option<Millis>,
    /// Effects in the busiest minute, and in a usual one so far.
    pub peak: u32,
    pub usual: Option<u32>,
    pub has_consumer: bool,
    pub is_cut_short: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PreviewRunner {
    forecast: Forecast,
    /// The world just before the reset, once the group has stopped.
    before: World,
    script: Script,
    run: Run,
    steps: u64,
}

impl Impact {
    pub fn between(group: GroupId, before: &World, after: &World) -> Self {
        let Some((old, new)) = before.app(group).zip(after.app(group)) else {
            return Self::default();
        };
        let (was_wrong, is_wrong) = (
            old.wrong_keys(before.source()),
            new.wrong_keys(after.source()),
        );
        let only = |one: &[Symbol], other: &[Symbol]| {
            one.iter()
                .filter(|key| other.binary_search(key).is_err())
                .count()
        };
        let mut impact = Self {
            emails_repeated: new.outside.repeated_emails - old.outside.repeated_emails,
            overcharged: new.outside.overcharged + old.outside.overcharged.times(-1),
            published_again: new.outside.repeated_publishes - old.outside.repeated_publishes,
            repaired: only(&was_wrong, &is_wrong),
            spoilt: only(&is_wrong, &was_wrong),
            ..Self::default()
        };
        for (event, entry) in new.ledger.entries() {
            let earlier = old.ledger.entry(event);
            let (had, was_lost) = (
                earlier.map_or(0, |it| it.deliveries()),
                earlier.is_some_and(|it| it.has(Fate::Lost)),
            );
            let is_new = had == 0 && entry.deliveries() > 0;
            impact.read_anew += u64::from(is_new);
            impact.read_again += u64::from(entry.deliveries() - had) - u64::from(is_new);
            impact.recovered += u32::from(was_lost && !entry.has(Fate::Lost));
            impact.skipped += u32::from(!was_lost && entry.has(Fate::Lost));
        }
        impact
    }
}

/// How many records of the window that a reset asks for are deleted or compacted.
fn gone(world: &World, group: GroupId, (partition, target): (TopicPartition, Scenario)) -> u64 {
    let (log, committed) = (
        world.broker().log(partition),
        world.broker().coordinator.group(group).committed(partition),
    );
    let (first, since) = match target {
        Scenario::Earliest => (Offset(0), Time(0)),
        Scenario::Latest | Scenario::Current => return 0,
        Scenario::Offset(offset) => (Offset(offset), Time(0)),
        Scenario::ShiftBy(count) => (committed.unwrap_or(log.end()) + count, Time(0)),
        Scenario::Datetime(time) => (Offset(0), time),
        Scenario::Duration(length) => (Offset(0), world.now() - length),
    };
    let missing = (first.0.max(0)..log.start().0).map(Offset).chain(
        log.compacted()
            .iter()
            .copied()
            .filter(|&at| at >= first.max(log.start())),
    );
    missing
        .map(|offset| log.record(offset))
        .filter(|record| record.event().is_some() && record.timestamp >= since)
        .count() as u64
}

/// Whether its consumers hold nothing, and have read all that there is.
fn has_caught_up(app: &Application, world: &World) -> bool {
    let mut own = world
        .processes()
        .iter()
        .filter(|process| process.group == app.group)
        .filter_map(Process::running);
    let mut logs = app
        .deployment
        .topics
        .iter()
        .flat_map(|&topic| &world.broker().topic(topic).logs);
    own.all(|running| running.whereabouts().is_none())
        && logs.all(|log| matches!(app.reader(log.partition(), world.broker(), world.processes()), Reader::Position { next, .. } if next >= log.stable()))
}

impl PreviewRunner {
    pub(super) fn asked(
        run: &Run,
        group: &str,
        target: Scenario,
        partitions: Option<&(String, Vec<u16>)>,
    ) -> Result<Self, Problem> {
        let (world, app) = (run.world(), run.world().find_app(group)?);
        let partitions: Vec<TopicPartition> = match partitions {
            Some((topic, numbers)) => numbers
                .iter()
                .map(|&it| Ok(world.find_log(topic, it)?.partition()))
                .collect::<Result<_, _>>()?,
            None => app
                .deployment
                .topics
                .iter()
                .flat_map(|&topic| world.broker().topic(topic).partitions())
                .collect(),
        };
        Self::new(
            run,
            app.group,
            &partitions
                .into_iter()
                .map(|partition| (partition, target))
                .collect::<Vec<_>>(),
        )
    }

    /// Of the same plan as `replay::plan` gives for these targets, with the consumers started again.
    pub fn new(
        run: &Run,
        group: GroupId,
        targets: &[(TopicPartition, Scenario)],
    ) -> Result<Self, Problem> {
        let Plan {
            stopped: before,
            resets,
            start,
            remarks,
            ..
        } = replay::plan(run.world(), group, targets)?;
        let forecast = Forecast {
            group,
            remarks,
            impact: Impact::default(),
            downstream: Vec::new(),
            gone: targets
                .iter()
                .map(|&target| gone(&before, group, target))
                .sum(),
            catch_up: None,
            peak: 0,
            usual: run.load().usual(group),
            has_consumer: !start.is_empty(),
            is_cut_short: false,
        };
        let mut script = Script::default();
        let commands = start
            .into_iter()
            .chain([Command::Settle])
            .map(Instruction::World);
        resets
            .into_iter()
            .map(Instruction::Tool)
            .chain(commands)
            .for_each(|instruction| script.push(instruction));
        Ok(Self {
            forecast,
            run: Run::of_world(before.clone()),
            before,
            script,
            steps: 0,
        })
    }

    /// It runs until no work is left or, under live traffic, until every group that is up has caught up.
    pub(super) fn step(&mut self) -> Result<Option<Forecast>, Problem> {
        let progress = self
            .run
            .step(&self.script)
            .map_err(|diagnostic| diagnostic.problem)?;
        let (world, group) = (self.run.world(), self.forecast.group);
        let is_settling = self.run.outcomes().len() == self.script.statements.len();
        let is_up = |app: &&Application| world.is_up(app.group);
        let is_worth_a_look =
            is_settling && (progress.shared || progress.done || progress.stepped.is_some());
        if self.forecast.catch_up.is_none()
            && is_worth_a_look
            && world
                .app(group)
                .is_some_and(|app| has_caught_up(app, world))
        {
            self.forecast.catch_up = Some(world.now() - self.before.now());
        }
        let is_abreast = || {
            self.forecast.catch_up.is_some()
                && world
                    .apps()
                    .iter()
                    .filter(is_up)
                    .all(|app| has_caught_up(app, world))
        };
        self.steps += 1;
        self.forecast.is_cut_short = self.steps > MOST_STEPS;
        let is_over = self.run.is_at_end(&self.script)
            || self.forecast.is_cut_short
            || (!world.feeds().is_empty() && is_abreast());
        if !is_over {
            return Ok(None);
        }
        let downstream = downstream(group, world)
            .into_iter()
            .map(|other| (other, Impact::between(other, &self.before, world)));
        Ok(Some(Forecast {
            impact: Impact::between(group, &self.before, world),
            downstream: downstream.collect(),
            peak: self
                .run
                .load()
                .of(group)
                .map(|minute| minute.effects)
                .max()
                .unwrap_or(0),
            ..self.forecast.clone()
        }))
    }
}

/// The other groups that what this one writes reaches, directly or through others.
fn downstream(group: GroupId, world: &World) -> Vec<GroupId> {
    let (mut reached, mut next) = (vec![group], 0);
    while let Some(writer) = reached.get(next).and_then(|&group| world.app(group)) {
        let topics: Vec<_> = writer
            .deployment
            .outputs()
            .filter_map(|name| Some(world.broker().find_topic(&name)?.id))
            .collect();
        let readers = world.apps().iter().filter(|app| {
            topics
                .iter()
                .any(|topic| app.deployment.topics.contains(topic))
        });
        reached.extend(
            readers
                .map(|app| app.group)
                .filter(|group| !reached.contains(group))
                .collect::<Vec<_>>(),
        );
        next += 1;
    }
    reached.split_off(1)
}
