//! The second way to make another version of an incident: commands keep their times, and faults follow their events.

use super::fired_fault::FiredFault;
use super::record::{Incident, IncidentStep, Line};
use super::retelling::Version;
use super::revision::{RevisedDraft, Revision};
use super::traffic::is_traffic;
use crate::analysis::draft::Draft;
use crate::app::{Fault, FaultKind};
use crate::base::{Moment, Problem, Time};
use crate::run::{Horizon, advance_between, look_ahead};
use crate::script::Instruction;
use crate::world::{Command, World};
use std::collections::VecDeque;

/// It writes a few lines, runs them, and then decides on the next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Retold {
    revised: RevisedDraft,
    /// The statement of the incident, and the step in it, that come next.
    next_statement: usize,
    next_step: usize,
    /// An operator's steps that wait for this version to be ready.
    waiting: VecDeque<IncidentStep>,
    /// The faults that have no place in this version's loop.
    missed: Vec<Fault>,
}

impl Retold {
    pub fn new(revision: Revision) -> Self {
        Self {
            revised: RevisedDraft::new(revision),
            next_statement: 0,
            next_step: 0,
            waiting: VecDeque::new(),
            missed: Vec::new(),
        }
    }

    pub fn draft(&self) -> &Draft {
        &self.revised.draft
    }

    fn world(&self) -> &World {
        self.draft().world()
    }

    fn write(&mut self, command: Command) {
        self.revised.draft.command(command);
    }

    /// Returns the version once the whole incident has been run.
    pub fn step(&mut self, incident: &Incident) -> Result<Option<Version>, Problem> {
        if !self.draft().is_at_end() {
            self.revised.draft.stride();
            self.revised.draft.step()?;
            return Ok(None);
        }
        if self.revised.prepare(self.next_statement) {
            return Ok(None);
        }
        let world = self.revised.draft.world();
        if let Some(step) = self.waiting.pop_front_if(|step| is_ready(step, world)) {
            self.write_step(&step);
            return Ok(None);
        }
        let Some(part) = incident.parts.get(self.next_statement) else {
            return Ok(self.finish());
        };
        match part.steps.get(self.next_step) {
            // Traffic does not wait for the operator, so that the events keep their names.
            Some(step @ IncidentStep::Do(line, _)) if is_traffic(&line.instruction) => {
                self.write_step(step);
                self.next_step += 1;
            }
            Some(step) => {
                self.waiting.push_back(step.clone());
                self.next_step += 1;
            }
            None => {
                let passes_time = part
                    .line
                    .as_ref()
                    .is_some_and(|it| it.instruction.passes_time());
                if !passes_time || self.wait_until(part.ends) {
                    self.next_statement += 1;
                    self.next_step = 0;
                }
            }
        }
        Ok(None)
    }

    /// Goes as far as the time or, if that comes first, as the moment at which a waiting step is ready.
    /// Says whether it is the former.
    fn wait_until(&mut self, time: Time) -> bool {
        let world = self.world();
        if let Some(moment) = self.ready_moment(time) {
            self.write(advance_between(world.moment(), moment));
            return false;
        }
        if time > world.now() || world.next_action() == Some(time) {
            self.write(Command::Advance {
                length: time - world.now(),
                actions: None,
            });
        }
        true
    }

    /// When the first waiting step will be ready, if that is no later than `latest`.
    fn ready_moment(&self, latest: Time) -> Option<Moment> {
        let step = self.waiting.front()?;
        let mut is_found = false;
        let moment = look_ahead(self.world(), Horizon::Future, |_, world| {
            is_found = world.now() > latest || is_ready(step, world);
            is_found
        });
        moment.filter(|moment| is_found && moment.time <= latest)
    }

    /// Writes the lines that do a step of the incident in this version.
    fn write_step(&mut self, step: &IncidentStep) {
        match step {
            IncidentStep::Arm(name, fired) => self.arm(name, fired),
            IncidentStep::FireByHand(name, fired) => self.fire_by_hand(name, fired),
            IncidentStep::Do(line, _) => {
                // In this version the consumer may never have ended.
                let is_up = started_by(line).is_some_and(|name| {
                    let process = self.world().find_process(name);
                    process.is_ok_and(|process| process.running().is_some())
                });
                if !is_up {
                    self.revised.copy(&line.instruction, &line.source);
                }
            }
        }
    }

    fn arm(&mut self, name: &str, fired: &FiredFault) {
        let world = self.world();
        let process = world.find_process(name).ok();
        match process.and_then(|process| fired.in_loop(&world.loop_of(process))) {
            Some(fault) => self.write(world.arming(name, fault)),
            None => self.missed.push(fired.fault),
        }
    }

    /// If this version is at the same step and event at the same time, the fault strikes now and not at the step's end.
    fn fire_by_hand(&mut self, name: &str, fired: &FiredFault) {
        if let Ok(process) = self.world().find_process(name)
            && process.faults.len() == 1
            && let Some((armed, _)) = process.faults.front()
            && let Some(at) = process.running().and_then(|running| running.whereabouts())
            && at.point == armed.point
            && at.event == armed.of
        {
            let name = name.to_string();
            self.write(Command::Disarm {
                name: name.clone(),
                point: None,
                detail: None,
            });
            self.write(match fired.fault.kind {
                FaultKind::Freeze(length) => Command::Freeze { name, length },
                FaultKind::Crash | FaultKind::Throw => Command::Crash(name),
            });
        }
    }

    /// Returns the version, unless a fault that is still armed has the rest of the last millisecond to fire in.
    fn finish(&mut self) -> Option<Version> {
        let world = self.world();
        // A fault that is still armed, or still waits to be, never fired either.
        let mut missed = Vec::new();
        for process in world.processes() {
            missed.extend(process.faults.iter().map(|&(fault, _)| fault));
        }
        if !missed.is_empty() && world.next_action() == Some(world.now()) {
            self.wait_until(world.now());
            return None;
        }
        for step in &self.waiting {
            if let IncidentStep::Arm(_, fired) = step {
                missed.push(fired.fault);
            }
        }
        Some(Version {
            draft: self.draft().clone(),
            missed: [self.missed.clone(), missed].concat(),
        })
    }
}

/// The consumer that a line starts, if it does.
fn started_by(line: &Line) -> Option<&str> {
    match &line.instruction {
        Instruction::World(Command::Start { name, .. }) => Some(name),
        _ => None,
    }
}

/// Whether an operator would do it now: a reset waits for the group to stop, and a restart for the crash.
fn is_ready(step: &IncidentStep, world: &World) -> bool {
    match step {
        IncidentStep::Do(_, Some(group)) => {
            let group = world.broker().coordinator.groups().get(group.index());
            group.is_none_or(|group| group.state().is_inactive())
        }
        IncidentStep::Do(line, None) => {
            started_by(line).is_none_or(|name| !is_about_to_end(name, world))
        }
        IncidentStep::Arm(..) | IncidentStep::FireByHand(..) => true,
    }
}

/// Whether a consumer is up, but is stopping or has a fault armed that will end it.
fn is_about_to_end(name: &str, world: &World) -> bool {
    let Ok(process) = world.find_process(name) else {
        return false;
    };
    let is_doomed = process
        .faults
        .iter()
        .any(|(fault, _)| !matches!(fault.kind, FaultKind::Freeze(_)));
    process
        .running()
        .is_some_and(|running| running.is_stopping() || is_doomed)
}
