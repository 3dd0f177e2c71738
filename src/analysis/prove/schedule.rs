//! One run of a proof, followed an action at a time, and the runs that branch from it with one more fault.

use super::injection::Injection;
use crate::app::FaultKind;
use crate::base::Moment;
use crate::run::{advance_between, restart};
use crate::world::{Command, Progress, Task, World};

/// A schedule that takes more actions than this, for each record and consumer, counts as never settling.
const ACTIONS_EACH: usize = 400;
/// How often a consumer that ends by itself is started again, as a supervisor would.
const MOST_RESTARTS: u8 = 2;

/// The scene being run with certain faults at certain places.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Schedule {
    world: World,
    /// What leads from the scene to the moment `since`.
    commands: Vec<Command>,
    since: Moment,
    /// The world before the last action.
    before: Option<World>,
    /// The faults around that action that are still to be tried.
    untried: Vec<Injection>,
    /// The armed faults that would have fired since `since`, so as to count their matches.
    matched: Vec<Injection>,
    /// Where the faults of this instant have led.
    reached: Vec<World>,
    actions: usize,
    restarts: u8,
}

/// What one call of `Schedule::step` came to.
pub(super) enum ScheduleStep {
    WentOn,
    /// A fault struck, and this is the schedule that has it.
    Branched(Box<Schedule>),
    /// A fault led to the same state as an earlier one.
    Merged,
    Ended {
        is_settled: bool,
    },
}

/// Does the world's next action. None past a limit.
fn act(world: &mut World) -> Option<Progress> {
    world.forget_happenings();
    world.work(&mut Task::next_event(), &mut Vec::new()).ok()
}

impl Schedule {
    /// `commands` are those that lead from the scene to `world`.
    pub fn new(world: World, commands: Vec<Command>) -> Self {
        Self {
            since: world.moment(),
            world,
            commands,
            before: None,
            untried: Vec::new(),
            matched: Vec::new(),
            reached: Vec::new(),
            actions: 0,
            restarts: 0,
        }
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    /// Its faults and restarts, with the waits between them.
    pub fn commands(&self) -> &[Command] {
        &self.commands
    }

    /// Tries the next fault of one of `kinds`, or else does the next action.
    pub fn step(&mut self, kinds: &[FaultKind], records: u8) -> ScheduleStep {
        if let Some(injection) = self.untried.pop() {
            return self.branch(injection).unwrap_or(ScheduleStep::WentOn);
        }
        if !self.world.has_work() {
            return self.restart_or_end();
        }
        self.actions += 1;
        self.before = if kinds.is_empty() {
            None
        } else {
            Some(self.world.clone())
        };
        let most = ACTIONS_EACH * (usize::from(records) + self.world.processes().len());
        let Some(progress) = act(&mut self.world) else {
            return ScheduleStep::Ended { is_settled: false };
        };
        if self.actions > most {
            return ScheduleStep::Ended { is_settled: false };
        }
        if progress.acted
            && let Some(before) = &self.before
        {
            self.untried = Injection::around(before, &self.world, progress.stepped, kinds);
            self.reached.retain(|world| world.now() == self.world.now());
        }
        ScheduleStep::WentOn
    }

    /// With no work left, starts a consumer that is down, or else ends the schedule.
    fn restart_or_end(&mut self) -> ScheduleStep {
        let mut processes = self.world.processes().iter();
        let start = match processes.find(|process| process.running().is_none()) {
            Some(down) if self.restarts < MOST_RESTARTS => restart::start(down),
            _ => return ScheduleStep::Ended { is_settled: true },
        };
        if self.world.perform(&start).is_err() {
            return ScheduleStep::Ended { is_settled: false };
        }
        let wait = advance_between(self.since, self.world.moment());
        self.commands.extend([wait, start]);
        self.since = self.world.moment();
        self.restarts += 1;
        self.matched.clear();
        ScheduleStep::WentOn
    }

    /// Injects a fault into a copy. None if it does not strike there.
    fn branch(&mut self, injection: Injection) -> Option<ScheduleStep> {
        let id = injection.consumer();
        let is_armed = matches!(injection, Injection::Armed(..));
        let mut world = if is_armed {
            self.before.clone()?
        } else {
            self.world.clone()
        };
        world.perform(&injection.command(1, &world)).ok()?;
        if is_armed {
            act(&mut world)?;
            let has_fired = world.process(id).faults.is_empty();
            if !has_fired {
                return None;
            }
            self.matched.push(injection);
        }
        if self
            .reached
            .iter()
            .any(|other| other.has_same_future(&world))
        {
            return Some(ScheduleStep::Merged);
        }
        self.reached.push(world.clone());

        let matches = self.matched.iter().filter(|&&other| other == injection);
        let fault = injection.command(matches.count() as u32, &world);
        let wait = advance_between(self.since, world.moment());
        let mut commands = self.commands.clone();
        if is_armed {
            commands.extend([fault, wait]);
        } else {
            commands.extend([wait, fault]);
        }
        if world.process(id).running().is_none() {
            let start = restart::start(world.process(id));
            world.perform(&start).ok()?;
            commands.push(start);
        }
        Some(ScheduleStep::Branched(Box::new(Self::new(world, commands))))
    }
}
