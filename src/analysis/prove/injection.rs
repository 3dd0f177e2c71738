//! The places around one action at which a fault can strike.

use crate::app::{Fault, FaultKind, Process, Side, Thread, Whereabouts};
use crate::kafka::ConsumerId;
use crate::world::{Command, World};

/// One fault, for one consumer, at one place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Injection {
    /// Armed just before the action, which it may turn out not to meet.
    Armed(ConsumerId, Fault),
    /// Just after an action that is no step: of a rebalance, say, or an auto-commit.
    Now(ConsumerId, FaultKind),
}

impl Injection {
    /// For an action that took `before` to `after`, and was a step of this consumer's loop if of any. Earliest last.
    pub fn around(
        before: &World,
        after: &World,
        stepped: Option<ConsumerId>,
        kinds: &[FaultKind],
    ) -> Vec<Self> {
        let mut injections = stepped
            .and_then(|id| Self::around_step(before.process(id), kinds))
            .unwrap_or_else(|| Self::between_steps(after, kinds));
        injections.reverse();
        injections
    }

    /// Before and after the step that each of a consumer's threads is at. None if it is down.
    fn around_step(process: &Process, kinds: &[FaultKind]) -> Option<Vec<Self>> {
        let running = process.running()?;
        let threads: Vec<&Thread> = [running.main()]
            .into_iter()
            .chain(running.tasks())
            .collect();
        let mut injections = Vec::new();
        for side in [Side::Before, Side::After] {
            for thread in &threads {
                let Whereabouts { point, event } = thread.at(side);
                for &kind in kinds {
                    let fault = Fault {
                        kind,
                        point,
                        of: event,
                        nth: 1,
                    };
                    injections.push(Self::Armed(process.id, fault));
                }
            }
        }
        Some(injections)
    }

    /// For each consumer that is up and not frozen.
    fn between_steps(world: &World, kinds: &[FaultKind]) -> Vec<Self> {
        let mut injections = Vec::new();
        for process in world.processes() {
            let is_awake = process
                .running()
                .is_some_and(|running| running.frozen_until().is_none());
            for &kind in kinds {
                // An exception comes only from a step.
                if is_awake && kind != FaultKind::Throw {
                    injections.push(Self::Now(process.id, kind));
                }
            }
        }
        injections
    }

    pub fn consumer(self) -> ConsumerId {
        let (Self::Armed(id, _) | Self::Now(id, _)) = self;
        id
    }

    /// The line that injects it. An armed one fires at the `nth` match.
    pub fn command(self, nth: u32, world: &World) -> Command {
        let name = world.process(self.consumer()).name.to_string();
        match self {
            Self::Armed(_, fault) => world.arming(&name, Fault { nth, ..fault }),
            Self::Now(_, FaultKind::Freeze(length)) => Command::Freeze { name, length },
            Self::Now(_, FaultKind::Crash | FaultKind::Throw) => Command::Crash(name),
        }
    }
}
