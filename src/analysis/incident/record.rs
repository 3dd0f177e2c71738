//! What was done in a run and when, in terms that hold under another loop: times, and faults by event and effect.

use super::fired_fault::FiredFault;
use super::landmarks::{Landmark, LandmarkFinder};
use crate::analysis::rerun::RerunStep;
use crate::app::{Deployment, Event, Fault};
use crate::base::{Cause, Time, Value};
use crate::kafka::{ConsumerId, GroupId};
use crate::run::{Execution, advance_between};
use crate::script::{Instruction, Script};
use crate::world::{Command, World};
use std::rc::Rc;

/// A line of the original that acts on the world, or prints.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Line {
    pub instruction: Instruction,
    /// As its author spelt it.
    pub source: Rc<str>,
}

/// One thing that every version has to do. A consumer is given by its name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum IncidentStep {
    /// With the group whose offsets it set, which must be inactive for that.
    Do(Line, Option<GroupId>),
    Arm(String, FiredFault),
    /// The moment at which the fault last armed for this consumer was caused by hand.
    FireByHand(String, FiredFault),
}

/// One statement of the original.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Part {
    /// None for a caption, a question or an expectation.
    pub line: Option<Line>,
    /// What stands for the line in a version where it would not do the same.
    pub steps: Vec<IncidentStep>,
    pub ends: Time,
}

/// Where in the incident a consumer's next fault can be armed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct ArmingPlaces {
    /// The last statement that started it, armed it or struck it.
    prepared_by: usize,
    /// The last that struck it by hand. Faults queue, so a later one is not armed before this.
    struck_by: usize,
}

/// A fault that a line armed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Arming {
    /// As its firing will name it.
    cause: Cause,
    fault: Fault,
    statement: usize,
}

/// The original run, reduced to what another version can repeat.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(in crate::analysis) struct Incident {
    /// By statement.
    pub(super) parts: Vec<Part>,
    pub(super) landmarks: Vec<Landmark>,
    finder: LandmarkFinder,
    /// By consumer.
    places: Vec<ArmingPlaces>,
    armings: Vec<Arming>,
    /// What each group's consumers have been started with.
    deployments: Vec<(GroupId, Deployment)>,
}

impl Incident {
    /// Takes in one step of the original.
    pub fn follow(&mut self, script: &Script, step: RerunStep, world: &World) {
        let index = step.statement;
        if self.parts.len() == index {
            self.parts.push(Part::of(script, index, world.now()));
        }
        self.parts[index].ends = world.now();
        self.places
            .resize(world.processes().len(), ArmingPlaces::default());
        for happening in world.happenings() {
            match happening.what {
                Event::Started { consumer, .. } => {
                    self.places[consumer.index()].prepared_by = index;
                    self.note_deployment(consumer, world);
                }
                Event::Armed { consumer, fault } => {
                    self.places[consumer.index()].prepared_by = index;
                    self.armings.push(Arming {
                        cause: Cause::After(happening.id),
                        fault,
                        statement: index,
                    });
                }
                _ => {}
            }
        }
        for landmark in self.finder.follow(world) {
            match &landmark {
                Landmark::Fault(consumer, fired, cause) => {
                    self.note_fault(*consumer, fired.clone(), *cause, index, world);
                }
                Landmark::Reset(group) => {
                    if let [IncidentStep::Do(_, reset), ..] = &mut *self.parts[index].steps {
                        *reset = Some(*group);
                    }
                }
            }
            self.landmarks.push(landmark);
        }
    }

    fn note_deployment(&mut self, consumer: ConsumerId, world: &World) {
        let process = world.process(consumer);
        let started = (process.group, process.deployment.clone());
        if !self.deployments.contains(&started) {
            self.deployments.push(started);
        }
    }

    /// Gives the incident the steps that repeat a fault, which has fired during the statement at `index`.
    fn note_fault(
        &mut self,
        consumer: ConsumerId,
        mut fired: FiredFault,
        cause: Cause,
        index: usize,
        world: &World,
    ) {
        let process = world.process(consumer);
        let name = process.name.to_string();
        let is_in_redelivery = world
            .app(process.group)
            .is_some_and(|app| fired.is_in_redelivery(&app.ledger));
        let places = &mut self.places[consumer.index()];
        if let Some(arming) = self.armings.iter().find(|it| it.cause == cause) {
            // The event alone would not tell one delivery of it from another.
            if arming.fault.of.is_some() || fired.fault.of.is_none() || is_in_redelivery {
                fired.match_as(arming.fault);
            }
            let statement = arming.statement.max(places.struck_by);
            self.parts[statement]
                .steps
                .push(IncidentStep::Arm(name, fired));
            return;
        }
        if !is_in_redelivery {
            // It is armed in good time, since another loop may get to its event sooner.
            let arm = IncidentStep::Arm(name.clone(), fired.clone());
            self.parts[places.prepared_by].steps.push(arm);
            self.parts[index].steps = vec![IncidentStep::FireByHand(name, fired)];
        }
        places.prepared_by = index;
        places.struck_by = index;
    }

    /// Ends the incident where the original stands, which may be in the middle of a wait.
    pub fn finish(&mut self, original: &Execution) {
        let cursor = original.cursor();
        if let Some(moment) = cursor.within
            && let Some(part) = self.parts.get_mut(cursor.statements)
        {
            let began = original.starts()[cursor.statements].moment;
            let wait = advance_between(began, moment);
            part.ends = moment.time;
            part.line = Some(Line {
                source: wait.to_string().into(),
                instruction: Instruction::World(wait),
            });
        }
    }

    /// A scenario that does what the original did, and asks nothing.
    pub fn text(&self) -> String {
        let mut text = String::new();
        for line in self.parts.iter().filter_map(|part| part.line.as_ref()) {
            text += &line.source;
            text.push('\n');
        }
        text
    }

    /// All that a group's consumers have been started with, and what one would be started with now.
    pub fn deployments<'a>(&'a self, group: GroupId, world: &'a World) -> Vec<&'a Deployment> {
        let own = self.deployments.iter().filter(|(id, _)| *id == group);
        let present = world.app(group).map(|app| &app.deployment);
        own.map(|(_, deployment)| deployment)
            .chain(present)
            .collect()
    }

    /// Whether a group has had this value of a setting all along.
    pub fn always_had(&self, group: GroupId, name: &str, value: &Value, world: &World) -> bool {
        let deployments = self.deployments(group, world);
        deployments.iter().all(|it| it.value(name) == *value)
    }
}

impl Part {
    fn of(script: &Script, index: usize, now: Time) -> Self {
        let instruction = &script.statements[index].instruction;
        let is_act = instruction.is_command() && !matches!(instruction, Instruction::Ask(_));
        let line = is_act.then(|| Line {
            instruction: instruction.clone(),
            source: script.spelling(index).into(),
        });
        // Times are kept by `ends`, and faults by how they fired.
        let is_retold = instruction.passes_time()
            || matches!(
                instruction,
                Instruction::World(Command::Arm { .. } | Command::Disarm { .. })
            );
        let steps = match &line {
            Some(line) if !is_retold => vec![IncidentStep::Do(line.clone(), None)],
            _ => Vec::new(),
        };
        Self {
            line,
            steps,
            ends: now,
        }
    }
}
