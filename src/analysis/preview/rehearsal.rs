//! The first questions of an incident, each answered on a copy: a restart, what is gone, what expires, a crash, a replay.

use super::forecast::Forecast;
use super::runner::{MOST_STEPS, PreviewRunner};
use super::trial::{End, Trial, TrialRunner};
use crate::app::{Event, Process};
use crate::base::{Millis, Problem};
use crate::kafka::log::Log;
use crate::kafka::{GroupId, Offset, TopicPartition};
use crate::run::{Execution, Horizon, advance_between, look_ahead, replay, restart};
use crate::script::{Instruction, Scenario};
use crate::world::{Command, World};
use std::ops::Range;

/// The answers for one group.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rehearsal {
    /// From the commit to the log start, for each partition in which the commit is the lower.
    pub gone: Vec<(TopicPartition, Range<Offset>)>,
    pub expiry: Expiry,
    pub restart: Trial,
    /// None if a restart handles no record.
    pub crash: Option<Trial>,
    pub replay: Forecast,
}

/// How long it takes, with the group's consumers stopped, until each of these first happens.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Expiry {
    pub records: Option<Millis>,
    /// With how many events are lost then.
    pub loss: Option<(Millis, u32)>,
    pub commits: Option<Millis>,
    /// Whether the oldest records have the present time, as those of an import have.
    pub are_records_new: bool,
}

/// Finds a `Rehearsal`, a step at a time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RehearsalRunner {
    /// As much of it as is known so far.
    rehearsal: Rehearsal,
    /// Each is None once it has ended.
    restart: Option<TrialRunner>,
    crash: Option<TrialRunner>,
    replay: PreviewRunner,
    /// Of the present trial.
    steps: u64,
}

impl RehearsalRunner {
    pub fn new(execution: &Execution, group: GroupId) -> Result<Self, Problem> {
        let world = execution.world();
        let consumers: Vec<&Process> = world.consumers_of(group).collect();
        let (stops, stopped) = restart::stop(world, &consumers, |_| true)?;
        let starts = restart::start_all(group, world);
        let mut restarted = stopped.clone();
        for start in &starts {
            restarted.perform(start)?;
        }
        let trial = |commands: Vec<Command>| {
            TrialRunner::new(
                world,
                commands.into_iter().map(Instruction::World).collect(),
                &[group],
            )
        };
        let restart = [stops, starts].concat();
        let crash =
            crash_lines(&restarted, group).map(|crash| trial([restart.clone(), crash].concat()));
        let logs = replay::logs(world, group);
        let targets: Vec<_> = logs
            .iter()
            .map(|log| (log.partition(), Scenario::Earliest))
            .collect();
        let commits = world.broker().coordinator.group(group);
        let gaps = logs.iter().filter_map(|log| {
            Some((
                log.partition(),
                commits.committed(log.partition())?..log.start(),
            ))
        });
        Ok(Self {
            rehearsal: Rehearsal {
                gone: gaps.filter(|(_, gap)| !gap.is_empty()).collect(),
                expiry: Expiry::of(&stopped, group, stopped.now() - world.now()),
                ..Rehearsal::default()
            },
            restart: Some(trial(restart)),
            crash,
            replay: PreviewRunner::new(execution, group, &targets, true)?,
            steps: 0,
        })
    }

    pub(in crate::analysis) fn step(&mut self) -> Option<Rehearsal> {
        if let Some(runner) = &mut self.restart {
            self.rehearsal.restart = step(runner, &mut self.steps)?;
            self.restart = None;
        } else if let Some(runner) = &mut self.crash {
            self.rehearsal.crash = Some(step(runner, &mut self.steps)?);
            self.crash = None;
        } else {
            self.rehearsal.replay = self.replay.step()?;
            return Some(std::mem::take(&mut self.rehearsal));
        }
        None
    }
}

/// Does one step of a trial, and returns it once it has ended.
fn step(runner: &mut TrialRunner, steps: &mut u64) -> Option<Trial> {
    *steps += 1;
    let end = runner
        .step()
        .or((*steps > MOST_STEPS).then_some(End::CutShort))?;
    *steps = 0;
    Some(runner.finish(end))
}

fn commits(world: &World, group: GroupId) -> Vec<(TopicPartition, Offset)> {
    world.broker().coordinator.group(group).commits().collect()
}

/// The lines that wait for the last effect before a commit, crash the group's consumers there, and start them again.
fn crash_lines(world: &World, group: GroupId) -> Option<Vec<Command>> {
    let mut last_effect = None;
    let mut earlier = Vec::new();
    look_ahead(world, Horizon::Work, |_, world| {
        let present = commits(world, group);
        if last_effect.is_some() && present != earlier {
            return true;
        }
        let is_own = |event: &Event| matches!(*event, Event::Landed { consumer, .. } if world.process(consumer).group == group);
        if world
            .happenings()
            .iter()
            .any(|happening| is_own(&happening.what))
        {
            last_effect = Some(world.moment());
        }
        earlier = present;
        false
    });
    let mut lines = vec![advance_between(world.moment(), last_effect?)];
    lines.extend(
        world
            .consumers_of(group)
            .map(|process| Command::Crash(process.name.to_string())),
    );
    lines.extend(world.consumers_of(group).map(restart::start));
    Some(lines)
}

impl Expiry {
    /// `waited` has passed already, while the consumers stopped.
    fn of(stopped: &World, group: GroupId, waited: Millis) -> Self {
        let starts = |world: &World| -> Vec<Offset> {
            replay::logs(world, group)
                .iter()
                .map(|log| log.start())
                .collect()
        };
        let lost = |world: &World| {
            world
                .app(group)
                .map_or(0, |app| app.ledger.tally().harmed())
        };
        let (first_starts, first_commits) = (starts(stopped), commits(stopped, group).len());
        let logs = replay::logs(stopped, group);
        let is_new = |log: &&Log| {
            log.start() == log.end() || log.record(log.start()).timestamp == stopped.now() - waited
        };
        let mut lost_before = lost(stopped);
        let mut expiry = Self {
            are_records_new: logs.iter().all(is_new),
            ..Self::default()
        };
        look_ahead(stopped, Horizon::Future, |_, world| {
            let after = waited + (world.now() - stopped.now());
            if starts(world) != first_starts {
                expiry.records.get_or_insert(after);
            }
            match expiry.loss {
                Some((first, _)) if first < after => {}
                _ if lost(world) > lost_before => {
                    expiry.loss = Some((after, lost(world) - lost_before))
                }
                // An abort can make a lost event an aborted one.
                _ => lost_before = lost(world),
            }
            if commits(world, group).len() < first_commits {
                expiry.commits.get_or_insert(after);
            }
            expiry.commits.is_some() && expiry.loss.is_some_and(|(first, _)| first < after)
        });
        expiry
    }
}
