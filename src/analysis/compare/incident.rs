//! What was done in a run and when, in terms that hold under another loop: times, and faults by event and effect.

use super::fired_fault::{Batch, FiredFault};
use crate::app::{Ending, Event, Failure, FaultKind, Whereabouts};
use crate::base::{Cause, Time};
use crate::kafka::{self, ConsumerId, GroupId};
use crate::script::Instruction;
use crate::world::{Command, World};

/// One thing that every side has to do. A consumer is given by its name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum IncidentStep {
    WaitUntil(Time),
    /// With the group whose offsets it set, which must be inactive for that.
    Do(Instruction, Option<GroupId>),
    Arm(String, FiredFault),
    /// The moment at which the fault last armed for this consumer was caused by hand.
    FireByHand(String, FiredFault),
}

/// What must be remembered of a consumer, in case a fault strikes it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct ConsumerNotes {
    batch: Batch,
    /// The last statement that started it or armed it.
    prepared_by: usize,
}

/// The original run, reduced to the steps that another side can repeat.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Incident {
    /// By statement.
    pub steps: Vec<Vec<IncidentStep>>,
    consumers: Vec<ConsumerNotes>,
    /// Each arming, as its fault would name it, with its statement.
    armings: Vec<(Cause, usize)>,
}

/// If this is a fault's firing: whom it struck, how, and where in the loop.
fn firing(event: &Event) -> Option<(ConsumerId, FaultKind, Whereabouts)> {
    match *event {
        Event::Ended {
            consumer,
            ending: Ending::Crashed,
            at,
        } => Some((consumer, FaultKind::Crash, at?)),
        Event::Ended {
            consumer,
            ending: Ending::Failed(Failure::Thrown),
            at,
        } => Some((consumer, FaultKind::Throw, at?)),
        Event::Froze {
            consumer,
            length,
            at,
        } => Some((consumer, FaultKind::Freeze(length), at?)),
        _ => None,
    }
}

impl Incident {
    /// Takes in one step of the statement at `index`.
    pub fn follow(&mut self, index: usize, instruction: &Instruction, world: &World) {
        let is_first_step = self.steps.len() == index;
        self.steps.resize(index + 1, Vec::new());
        self.consumers
            .resize(world.processes().len(), ConsumerNotes::default());
        let mut altered_group = None;
        let mut is_fault_by_hand = false;
        for happening in world.happenings() {
            match happening.what {
                Event::Polled { consumer, events } => {
                    self.consumers[consumer.index()].batch = Batch {
                        first: events.named().events().next(),
                        landed: None,
                    };
                }
                Event::Landed {
                    consumer,
                    effect,
                    event,
                    ..
                } => self.consumers[consumer.index()].batch.landed = Some((effect, event)),
                Event::Started { consumer, .. } | Event::Armed { consumer, .. } => {
                    self.consumers[consumer.index()].prepared_by = index;
                    self.armings.push((Cause::After(happening.id), index));
                }
                Event::Kafka(kafka::Event::OffsetsAltered { group, .. }) => {
                    altered_group = Some(group);
                }
                _ => {}
            }
            let Some((consumer, kind, at)) = firing(&happening.what) else {
                continue;
            };
            let process = world.process(consumer);
            let name = process.name.to_string();
            let notes = &mut self.consumers[consumer.index()];
            let fired = FiredFault::new(kind, at, notes.batch, process.deployment.program.clone());
            let mut armings = self.armings.iter();
            if let Some(&(_, armed_by)) = armings.find(|(cause, _)| *cause == happening.cause) {
                self.steps[armed_by].push(IncidentStep::Arm(name, fired));
            } else {
                // One caused by hand is armed in good time, since another loop may get to its event sooner.
                self.steps[notes.prepared_by].push(IncidentStep::Arm(name.clone(), fired.clone()));
                self.steps[index].push(IncidentStep::FireByHand(name, fired));
                notes.prepared_by = index;
                is_fault_by_hand = true;
            }
        }
        match instruction {
            _ if instruction.passes_time() => {
                self.steps[index] = vec![IncidentStep::WaitUntil(world.now())];
            }
            Instruction::World(Command::Arm { .. } | Command::Disarm { .. })
            | Instruction::Ask(_) => {}
            _ if is_first_step && !is_fault_by_hand && instruction.is_command() => {
                self.steps[index].push(IncidentStep::Do(instruction.clone(), altered_group));
            }
            _ => {}
        }
    }

    /// Makes every side run for as long as the original did.
    pub fn end_at(&mut self, time: Time) {
        self.steps.push(vec![IncidentStep::WaitUntil(time)]);
    }
}

impl IncidentStep {
    /// Whether an operator would do it now: a reset waits for the group to stop, and a restart for the crash.
    pub fn is_ready(&self, world: &World) -> bool {
        match self {
            Self::Do(_, Some(group)) => {
                let group = world.broker().coordinator.groups().get(group.index());
                group.is_none_or(|group| group.state().is_inactive())
            }
            Self::Do(Instruction::World(Command::Start { name, .. }), None) => {
                !is_about_to_end(name, world)
            }
            Self::Do(_, None) | Self::WaitUntil(_) | Self::Arm(..) | Self::FireByHand(..) => true,
        }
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
