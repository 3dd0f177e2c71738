//! The places around one action at which a fault can strike.

use crate::app::{Fault, FaultKind, Point, Process, Side, Thread};
use crate::kafka::ConsumerId;
use crate::world::{Command, World};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Placing {
    /// Armed just before the action, which it may turn out not to meet.
    Armed(ConsumerId, Fault),
    /// Just after an action that is no step: of a rebalance, say, or an auto-commit.
    Now(ConsumerId, FaultKind),
}

impl Placing {
    /// For an action that took `before` to `after`, and was a step of this consumer's loop if of any. Earliest last.
    pub fn around(
        before: &World,
        after: &World,
        stepped: Option<ConsumerId>,
        kinds: &[FaultKind],
    ) -> Vec<Self> {
        let mut placings = Vec::new();
        match stepped.and_then(|id| before.process(id).running().zip(Some(id))) {
            Some((running, id)) => {
                let program = &before.process(id).deployment.program;
                let threads: Vec<&Thread> = [running.main()]
                    .into_iter()
                    .chain(running.worker().map(|(task, _)| task))
                    .collect();
                for (side, thread) in [Side::Before, Side::After]
                    .into_iter()
                    .flat_map(|side| threads.iter().map(move |it| (side, it)))
                {
                    let (point, of) = (
                        Point {
                            side,
                            step: program.name_of(thread.step()),
                        },
                        thread.record().map(|it| it.event),
                    );
                    placings.extend(kinds.iter().map(|&kind| {
                        Self::Armed(
                            id,
                            Fault {
                                kind,
                                point,
                                of,
                                nth: 1,
                            },
                        )
                    }));
                }
            }
            None => {
                let is_awake = |process: &&Process| {
                    process
                        .running()
                        .is_some_and(|it| it.frozen_until().is_none())
                };
                for process in after.processes().iter().filter(is_awake) {
                    // An exception comes only from a step.
                    let kinds = kinds.iter().filter(|&&kind| kind != FaultKind::Throw);
                    placings.extend(kinds.map(|&kind| Self::Now(process.id, kind)));
                }
            }
        }
        placings.reverse();
        placings
    }

    pub fn consumer(self) -> ConsumerId {
        let (Self::Armed(id, _) | Self::Now(id, _)) = self;
        id
    }

    /// An armed one fires at the `nth` match.
    pub fn command(self, nth: u32, world: &World) -> Command {
        let name = world.process(self.consumer()).name.to_string();
        match self {
            Self::Armed(_, fault) => Command::Arm {
                name,
                fault: Fault { nth, ..fault },
                output: None,
            },
            Self::Now(_, FaultKind::Freeze(length)) => Command::Freeze { name, length },
            Self::Now(..) => Command::Crash(name),
        }
    }
}
