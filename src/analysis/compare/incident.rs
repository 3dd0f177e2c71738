//! What was done in a run and when, in terms that hold under another loop: times, and faults by event and effect.

use crate::app::program::{Effect, Program, StepName, Verb};
use crate::app::{Ending, Event, Failure, Fault, FaultKind, Point, Side, Whereabouts};
use crate::base::{Cause, EventId, Time};
use crate::kafka::{self, ConsumerId, GroupId};
use crate::script::Instruction;
use crate::world::{Command, World};
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Beat {
    Until(Time),
    /// With the group whose offsets it set, which must be inactive for that.
    Do(Instruction, Option<GroupId>),
    Arm(String, Strike),
    /// The moment at which the fault last armed for this consumer was dealt by hand, with this record in hand.
    Deal(String, Strike),
}

/// A fault as it fired.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Strike {
    pub fault: Fault,
    program: Rc<Program>,
    /// The nearest effect, for a loop that lacks the step or has it elsewhere.
    beside: Option<(Side, Effect, EventId)>,
}

/// What a consumer has done since its last poll.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Batch {
    first: Option<EventId>,
    landed: Option<(Effect, EventId)>,
    /// The last statement that started it or armed it.
    readied: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Incident {
    /// By statement.
    pub beats: Vec<Vec<Beat>>,
    /// By consumer.
    batches: Vec<Batch>,
    /// Each arming, with its statement.
    armed: Vec<(Cause, usize)>,
}

impl Strike {
    /// The same fault in another loop. None if that has no such effect.
    pub fn in_loop(&self, other: &Program) -> Option<Fault> {
        let step = self.fault.point.step;
        let standing = |program: &Program| {
            let (index, work) = (program.find(step)?, program.find(program.first_work())?);
            Some((index < work, program.is_per_record(index)))
        };
        if standing(other).is_some()
            && (step.verb.effect().is_some() || standing(other) == standing(&self.program))
        {
            return Some(self.fault);
        }
        let (side, effect, event) = self.beside?;
        let index =
            (0..other.ops().len()).find(|&index| other.verb(index).effect() == Some(effect))?;
        Some(Fault {
            point: Point {
                side,
                step: other.name_of(index),
            },
            of: Some(event),
            ..self.fault
        })
    }
}

impl Incident {
    /// Takes in one step of the statement at `index`.
    pub fn follow(&mut self, index: usize, instruction: &Instruction, world: &World) {
        let is_first_step = self.beats.len() == index;
        self.beats.resize(index + 1, Vec::new());
        self.batches
            .resize(world.processes().len(), Batch::default());
        let (mut altered, mut is_dealt) = (None, false);
        for happening in world.happenings() {
            let (consumer, kind, at) = match happening.what {
                Event::Polled { consumer, events } => {
                    let batch = &mut self.batches[consumer.index()];
                    (batch.first, batch.landed) = (events.named().events().next(), None);
                    continue;
                }
                Event::Landed {
                    consumer,
                    effect,
                    event,
                    ..
                } => {
                    self.batches[consumer.index()].landed = Some((effect, event));
                    continue;
                }
                Event::Started { consumer, .. } | Event::Armed { consumer, .. } => {
                    self.batches[consumer.index()].readied = index;
                    self.armed.push((Cause::After(happening.id), index));
                    continue;
                }
                Event::Kafka(kafka::Event::OffsetsAltered { group, .. }) => {
                    altered = Some(group);
                    continue;
                }
                Event::Ended {
                    consumer,
                    ending: Ending::Crashed,
                    at: Some(at),
                } => (consumer, FaultKind::Crash, at),
                Event::Ended {
                    consumer,
                    ending: Ending::Failed(Failure::Thrown),
                    at: Some(at),
                } => (consumer, FaultKind::Throw, at),
                Event::Froze {
                    consumer,
                    length,
                    at: Some(at),
                } => (consumer, FaultKind::Freeze(length), at),
                _ => continue,
            };
            let (name, strike) = (
                world.process(consumer).name.to_string(),
                self.strike(consumer, kind, at, world),
            );
            // One dealt by hand is armed in good time, since another loop may get to its event sooner.
            let armed = self
                .armed
                .iter()
                .find(|&&(cause, _)| cause == happening.cause)
                .map(|&(_, statement)| statement);
            self.beats[armed.unwrap_or(self.batches[consumer.index()].readied)]
                .push(Beat::Arm(name.clone(), strike.clone()));
            if armed.is_none() {
                self.beats[index].push(Beat::Deal(name, strike));
                (self.batches[consumer.index()].readied, is_dealt) = (index, true);
            }
        }
        match instruction {
            _ if instruction.passes_time() => self.beats[index] = vec![Beat::Until(world.now())],
            Instruction::World(Command::Arm { .. } | Command::Disarm { .. })
            | Instruction::Ask(_) => {}
            _ if is_first_step && !is_dealt && instruction.is_command() => {
                self.beats[index].push(Beat::Do(instruction.clone(), altered))
            }
            _ => {}
        }
    }

    pub fn end_at(&mut self, time: Time) {
        self.beats.push(vec![Beat::Until(time)]);
    }

    fn strike(
        &self,
        consumer: ConsumerId,
        kind: FaultKind,
        Whereabouts { point, event }: Whereabouts,
        world: &World,
    ) -> Strike {
        let (batch, program) = (
            &self.batches[consumer.index()],
            world.process(consumer).deployment.program.clone(),
        );
        // A poll that has yet to return has no first event.
        let is_before_poll = point
            == Point {
                side: Side::Before,
                step: StepName {
                    verb: Verb::Poll,
                    place: 1,
                },
            };
        let (first, landed) = if is_before_poll {
            (None, None)
        } else {
            (batch.first, batch.landed)
        };
        let beside = match (
            point.step.verb.effect().zip(event),
            landed.filter(|&(_, last)| event.is_none_or(|own| own == last)),
        ) {
            (Some((effect, event)), _) => Some((point.side, effect, event)),
            (None, Some((effect, event))) => Some((Side::After, effect, event)),
            (None, None) => program
                .effects()
                .next()
                .zip(event.or(first))
                .map(|(effect, event)| (Side::Before, effect, event)),
        };
        let of = event.or(landed.map(|(_, event)| event)).or(first);
        Strike {
            fault: Fault {
                kind,
                point,
                of,
                nth: 1,
            },
            program,
            beside,
        }
    }
}
