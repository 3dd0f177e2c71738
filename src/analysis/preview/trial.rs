//! Runs some lines on a copy of the world, lets it settle, and measures what comes of that for some groups.

use super::impact::{Impact, Setback};
use super::reach::has_caught_up;
use crate::app::{Event, Process};
use crate::base::{Millis, Problem, Time};
use crate::kafka::{ConsumerId, GroupId};
use crate::script::Instruction;
use crate::tools::{Console, Output};
use crate::world::{Command, Notice, RepeatedFailure, Task, World};

/// Why a trial ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum End {
    /// No work is left.
    #[default]
    Settled,
    /// The groups have done what they can, while a producer still sends or a consumer keeps failing.
    Ongoing,
    /// It has met a limit.
    CutShort,
}

/// What some lines lead to.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Trial {
    /// In the order of the forecast's groups.
    pub impacts: Vec<Impact>,
    pub end: End,
    /// From its first line to its end.
    pub lasts: Millis,
    /// How long the replayed group takes to catch up after the last line, if it does.
    pub catch_up: Option<Millis>,
    /// The replayed group's effects in its busiest minute.
    pub peak: u32,
}

/// A trial that is under way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct TrialRunner {
    /// As much of it as is known so far.
    trial: Trial,
    groups: Vec<GroupId>,
    before: World,
    world: World,
    /// Those that have not begun, the next one last.
    lines: Vec<Instruction>,
    task: Option<Task>,
    /// When the last line ended.
    settling_since: Option<Time>,
    /// The consumers, of any group, for which `settle` would have given up.
    hopeless: Vec<(ConsumerId, Setback)>,
    /// The latest minute with effects, by its number, and how many it has.
    minute: (i64, u32),
}

impl TrialRunner {
    /// The first of `groups` is the one that is replayed.
    pub fn new(world: &World, mut lines: Vec<Instruction>, groups: &[GroupId]) -> Self {
        lines.reverse();
        Self {
            trial: Trial {
                impacts: groups.iter().map(|_| Impact::default()).collect(),
                ..Trial::default()
            },
            groups: groups.to_vec(),
            before: world.clone(),
            world: world.clone(),
            lines,
            task: None,
            settling_since: None,
            hopeless: Vec::new(),
            minute: (0, 0),
        }
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    /// Does one step, and says why the trial ends there, if it does.
    pub fn step(&mut self) -> Option<End> {
        self.world.forget_happenings();
        // The lines have been tried, so only a limit can refuse a step.
        let Ok(is_settled) = self.work() else {
            return Some(End::CutShort);
        };
        self.count_happenings();
        let since = self.settling_since?;
        let world = &self.world;
        // Under live traffic it falls behind at every record, so the first time counts.
        let is_live = world.source().event_count() > self.before.source().event_count();
        if self.trial.catch_up.is_none() || !is_live {
            let time = self.trial.catch_up.unwrap_or(world.now() - since);
            self.trial.catch_up = has_caught_up(self.groups[0], world).then_some(time);
        }
        if is_settled {
            return Some(End::Settled);
        }
        let goes_on = !world.feeds().is_empty() || !self.hopeless.is_empty();
        let is_over = goes_on
            && world.next_action().is_none_or(|next| next > world.now())
            && self.groups.iter().all(|&group| self.is_at_rest(group));
        is_over.then_some(End::Ongoing)
    }

    /// The trial, with all that can be measured only at its end.
    pub fn finish(&mut self, end: End) -> Trial {
        let mut trial = std::mem::take(&mut self.trial);
        trial.end = end;
        trial.lasts = self.world.now() - self.before.now();
        for (impact, &group) in trial.impacts.iter_mut().zip(&self.groups) {
            for process in self.world.consumers_of(group) {
                if let Some(setback) = self.setback_of(process).filter(|_| end != End::Settled) {
                    impact.suffer(process, setback);
                }
            }
            impact.close(group, &self.before, &self.world);
        }
        trial
    }

    /// Begins the next line, or does one step of the present one. Says whether the world has settled.
    fn work(&mut self) -> Result<bool, Problem> {
        let mut notices = Vec::new();
        let Some(task) = &mut self.task else {
            match self.lines.pop() {
                Some(Instruction::Tool(tool)) => tool.run(
                    &mut self.world,
                    &mut Console::default(),
                    &mut Output::default(),
                )?,
                Some(Instruction::World(command)) => {
                    self.task = self.world.apply(&command, &mut notices)?
                }
                _ => {
                    self.task = self.world.apply(&Command::Settle, &mut notices)?;
                    self.settling_since = Some(self.world.now());
                }
            }
            return Ok(false);
        };
        if !self.world.work(task, &mut notices)?.done {
            return Ok(false);
        }
        if self.settling_since.is_none() {
            self.task = None;
            return Ok(false);
        }
        for notice in notices {
            // `settle` gives up here, but the other consumers may be in the middle of the replay.
            if let Notice::NeverSettles(consumer, failure) = notice
                && (failure != RepeatedFailure::Poisoned
                    || self
                        .world
                        .process(consumer)
                        .running()
                        .is_some_and(|it| it.stuck_on().is_none()))
            {
                if self.setback_of(self.world.process(consumer)).is_none() {
                    let is_retry = failure == RepeatedFailure::Poisoned;
                    self.hopeless.push((
                        consumer,
                        if is_retry {
                            Setback::KeepsRetrying
                        } else {
                            Setback::KeepsFailing
                        },
                    ));
                }
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Why `settle` would have given up on the consumer, if it would.
    fn setback_of(&self, process: &Process) -> Option<Setback> {
        let mut hopeless = self.hopeless.iter();
        hopeless
            .find(|(id, _)| *id == process.id)
            .map(|&(_, setback)| setback)
    }

    fn count_happenings(&mut self) {
        let world = &self.world;
        for happening in world.happenings() {
            for (impact, &group) in self.trial.impacts.iter_mut().zip(&self.groups) {
                impact.note(group, &happening.what, world);
            }
            if let Event::Landed { consumer, .. } = happening.what
                && world.process(consumer).group == self.groups[0]
            {
                let minute = happening.at.time.0 / Millis::MINUTE.0;
                if self.minute.0 != minute {
                    self.minute = (minute, 0);
                }
                self.minute.1 += 1;
                self.trial.peak = self.trial.peak.max(self.minute.1);
            }
        }
    }

    /// Whether the group has caught up, or none of its consumers will get any further.
    fn is_at_rest(&self, group: GroupId) -> bool {
        let world = &self.world;
        let broker = world.broker();
        // A rebalance that is still to come can give an idle consumer more to read.
        let is_stable = broker.coordinator.group(group).deadline(false).is_none();
        let is_done = |process: &Process| {
            process.running().is_none_or(|running| {
                self.setback_of(process).is_some()
                    || (is_stable
                        && world.loop_due(process).is_none()
                        && running.client.background_due(broker).is_none())
            })
        };
        // Others read on when a dead consumer's transaction times out.
        let holds_transaction = |process: &Process| {
            let registration = broker.transactions.find(&process.name);
            registration.is_some_and(|it| it.open.is_some()) && self.setback_of(process).is_none()
        };
        !world.consumers_of(group).any(holds_transaction)
            && (world.consumers_of(group).all(is_done)
                || (is_stable && has_caught_up(group, world)))
    }
}
