//! What makes two runs the same incident: the same faults at the same work, and the same resets.

use super::fired_fault::{Batch, FiredFault};
use crate::app::{Ending, Event, Failure, FaultKind, Happening, Whereabouts};
use crate::base::{Cause, HappeningId};
use crate::kafka::{self, ConsumerId, GroupId};
use crate::world::World;

/// Something that has to happen in every version of an incident.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Landmark {
    /// With the command or the arming that caused it.
    Fault(ConsumerId, FiredFault, Cause),
    Reset(GroupId),
}

impl Landmark {
    /// Whether the two are the same, though in other loops or at other times.
    pub fn is_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Fault(consumer, fired, _), Self::Fault(same, other, _)) => {
                consumer == same && fired.is_like(other)
            }
            _ => self == other,
        }
    }
}

/// Finds the landmarks of a run, as it goes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct LandmarkFinder {
    /// By consumer.
    batches: Vec<Batch>,
    last_seen: Option<HappeningId>,
}

impl LandmarkFinder {
    /// Takes in the world's latest happenings, and returns the landmarks among those that it has not seen.
    pub fn follow(&mut self, world: &World) -> Vec<Landmark> {
        self.batches
            .resize(world.processes().len(), Batch::default());
        let mut landmarks = Vec::new();
        for happening in world.happenings() {
            if Some(happening.id) > self.last_seen {
                self.last_seen = Some(happening.id);
                landmarks.extend(self.take_in(happening, world));
            }
        }
        landmarks
    }

    fn take_in(&mut self, happening: &Happening, world: &World) -> Option<Landmark> {
        match happening.what {
            Event::Polled { consumer, events } => {
                self.batches[consumer.index()] = Batch {
                    first: events.named().events().next(),
                    landed: None,
                };
            }
            Event::Landed {
                consumer,
                effect,
                event,
                ..
            } => self.batches[consumer.index()].landed = Some((effect, event)),
            Event::Kafka(kafka::Event::OffsetsAltered { group, .. }) => {
                return Some(Landmark::Reset(group));
            }
            _ => {}
        }
        let (consumer, kind, at) = firing(&happening.what)?;
        let program = world.process(consumer).deployment.program.clone();
        let fired = FiredFault::new(kind, at, self.batches[consumer.index()], program);
        Some(Landmark::Fault(consumer, fired, happening.cause))
    }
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
