//! An incident run again under one variation, and written out as a scenario as it goes.

use super::comparison::{Alternative, Side};
use super::fired_fault::FiredFault;
use super::incident::{Incident, IncidentStep};
use super::traffic::is_traffic;
use crate::analysis::rerun::step_silently;
use crate::app::{Fault, FaultKind};
use crate::base::{Moment, Problem, Time};
use crate::run::timeline::marks;
use crate::run::{Execution, Horizon, advance_between, look_ahead};
use crate::script::{Instruction, Script, Variation};
use crate::world::{Command, Options};
use std::collections::VecDeque;
use std::rc::Rc;

/// Makes one side of a comparison. It writes a few lines, runs them, and then decides on the next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct SideRunner {
    variation: Variation,
    preset: Option<usize>,
    /// The group that is varied, and the topics that it reads.
    group: String,
    topics: Vec<String>,
    script: Script,
    execution: Execution,
    /// The statement of the incident, and the step in it, that come next.
    next_statement: usize,
    next_step: usize,
    /// An operator's steps that wait for this side to be ready.
    waiting: VecDeque<IncidentStep>,
    /// The faults that have no place in this side's loop.
    missed: Vec<Fault>,
    /// Whether the last line may have made a topic, or changed its settings.
    has_touched_topics: bool,
}

impl SideRunner {
    pub fn new(alternative: Alternative, group: String, topics: Vec<String>) -> Self {
        let mut runner = Self {
            variation: alternative.variation,
            preset: alternative.preset,
            group,
            topics,
            script: Script::default(),
            execution: Execution::default(),
            next_statement: 0,
            next_step: 0,
            waiting: VecDeque::new(),
            missed: Vec::new(),
            has_touched_topics: false,
        };
        runner.vary_broker();
        runner
    }

    /// Returns the side once the whole incident has been run.
    pub fn step(&mut self, incident: &Incident) -> Result<Option<Side>, Problem> {
        if !self.execution.is_at_end(&self.script) {
            step_silently(&mut self.execution, &self.script)?;
            return Ok(None);
        }
        if std::mem::take(&mut self.has_touched_topics) {
            self.vary_topics();
            return Ok(None);
        }
        let world = self.execution.world();
        if let Some(step) = self.waiting.pop_front_if(|step| step.is_ready(world)) {
            self.write_step(step);
            return Ok(None);
        }
        let Some(steps) = incident.steps.get(self.next_statement) else {
            return Ok(Some(self.side()));
        };
        match steps.get(self.next_step) {
            None => {
                self.next_statement += 1;
                self.next_step = 0;
            }
            Some(&IncidentStep::WaitUntil(time)) => self.wait_until(time),
            // Traffic does not wait for the operator, so that the events keep their names.
            Some(step @ IncidentStep::Do(instruction, _)) if is_traffic(instruction) => {
                self.write_step(step.clone());
                self.next_step += 1;
            }
            Some(step) => {
                self.waiting.push_back(step.clone());
                self.next_step += 1;
            }
        }
        Ok(None)
    }

    fn write(&mut self, command: Command) {
        self.script.push(Instruction::World(command));
    }

    /// Goes as far as the time or, if that comes first, as the moment at which a waiting step is ready.
    fn wait_until(&mut self, time: Time) {
        let world = self.execution.world();
        if let Some(moment) = self.ready_moment(time) {
            self.write(advance_between(world.moment(), moment));
            return;
        }
        if time > world.now() || world.next_action() == Some(time) {
            self.write(Command::Advance {
                length: time - world.now(),
                actions: None,
            });
        }
        self.next_step += 1;
    }

    /// When the first waiting step will be ready, if that is no later than `latest`.
    fn ready_moment(&self, latest: Time) -> Option<Moment> {
        let step = self.waiting.front()?;
        let mut is_found = false;
        let moment = look_ahead(self.execution.world(), Horizon::Future, |_, world| {
            is_found = world.now() > latest || step.is_ready(world);
            is_found
        });
        moment.filter(|moment| is_found && moment.time <= latest)
    }

    /// Writes the variation's broker settings, if it has any.
    fn vary_broker(&mut self) {
        if self.variation.broker.iter().next().is_some() {
            self.write(Command::Broker(self.variation.broker.clone()));
        }
    }

    /// Writes the variation's topic settings for each of the group's topics that lacks them.
    fn vary_topics(&mut self) {
        let settings = &self.variation.topic;
        for name in &self.topics {
            let Some(topic) = self.execution.world().broker().find_topic(name) else {
                continue;
            };
            let differs = settings
                .iter()
                .any(|setting| topic.settings.get(setting.name) != Some(&setting.value));
            if differs {
                self.script.push(Instruction::World(Command::Topic {
                    name: name.clone(),
                    partitions: None,
                    settings: settings.clone(),
                }));
            }
        }
    }

    /// Writes the lines that do a step of the incident on this side.
    fn write_step(&mut self, step: IncidentStep) {
        match step {
            IncidentStep::WaitUntil(_) => {}
            IncidentStep::Arm(name, fired) => self.arm(name, &fired),
            IncidentStep::FireByHand(name, fired) => self.fire_by_hand(name, &fired),
            IncidentStep::Do(Instruction::World(command), _) => self.write_varied(command),
            IncidentStep::Do(instruction, _) => {
                self.script.push(instruction);
                self.has_touched_topics = true;
            }
        }
    }

    /// The variation is laid over each line that declares or changes what it is about.
    fn write_varied(&mut self, mut command: Command) {
        let world = self.execution.world();
        if let Command::Start {
            name,
            group,
            options,
        } = &mut command
        {
            let old = world.find_process(name).ok();
            // On this side it may never have ended.
            if old.is_some_and(|old| old.running().is_some()) {
                return;
            }
            let old_group = old.map(|old| world.group_name(old.group));
            if group.as_deref().or(old_group) == Some(&self.group) {
                self.remove_varied(options);
            }
        }
        self.write(command.clone());
        match command {
            Command::Group { name, .. } if name == self.group => self.vary_group(),
            Command::Topic { .. } => self.has_touched_topics = true,
            Command::Broker(_) => self.vary_broker(),
            _ => {}
        }
    }

    /// Takes from a consumer's own options whatever would hide the variation.
    fn remove_varied(&self, options: &mut Options) {
        for setting in self.variation.group.iter() {
            options.settings.remove(setting.name);
        }
        if self.variation.program.is_some() {
            options.program = None;
        }
    }

    /// Writes the variation's loop and group settings, if it has any.
    fn vary_group(&mut self) {
        let options = Options {
            program: self.variation.program.clone().map(Rc::new),
            settings: self.variation.group.clone(),
            ..Options::default()
        };
        if options != Options::default() {
            let name = self.group.clone();
            self.write(Command::Group { name, options });
        }
    }

    fn arm(&mut self, name: String, fired: &FiredFault) {
        let world = self.execution.world();
        let process = world.find_process(&name).ok();
        match process.and_then(|process| fired.in_loop(&world.loop_of(process))) {
            Some(fault) => self.write(Command::Arm {
                name,
                fault,
                output: None,
            }),
            None => self.missed.push(fired.fault),
        }
    }

    /// If this side is at the same step and event at the same time, the fault strikes now and not at the step's end.
    fn fire_by_hand(&mut self, name: String, fired: &FiredFault) {
        if let Ok(process) = self.execution.world().find_process(&name)
            && process.faults.len() == 1
            && let Some((armed, _)) = process.faults.front()
            && let Some(at) = process.running().and_then(|running| running.whereabouts())
            && at.point == armed.point
            && at.event == armed.of
        {
            self.write(Command::Disarm {
                name: name.clone(),
                point: None,
                output: None,
            });
            self.write(match fired.fault.kind {
                FaultKind::Freeze(length) => Command::Freeze { name, length },
                FaultKind::Crash | FaultKind::Throw => Command::Crash(name),
            });
        }
    }

    fn side(&self) -> Side {
        let world = self.execution.world();
        // A fault that is still armed, or still waits to be, never fired either.
        let mut missed = self.missed.clone();
        for process in world.processes() {
            missed.extend(process.faults.iter().map(|&(fault, _)| fault));
        }
        for step in &self.waiting {
            if let IncidentStep::Arm(_, fired) = step {
                missed.push(fired.fault);
            }
        }
        Side {
            variation: Some((self.variation.clone(), self.preset)),
            text: self.script.text.clone(),
            world: world.clone(),
            marks: marks(&self.script, &self.execution),
            missed,
        }
    }
}
