//! Noticing that a consumer fails in the same way for ever, so that `settle` and `step` can give up.

use super::{RepeatedFailure, World};
use crate::app::{Event, OnError, Process, Running};
use crate::base::EventId;
use crate::kafka::{self, ConsumerId, Removal};

/// Each consumer's failures since it last committed. Too many, and its work will never end.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct FailureCounts(Vec<(ConsumerId, RepeatedFailure)>);

impl FailureCounts {
    const HOPELESS: usize = 5;

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Counts the event if it is a failure, and returns that failure once it has come too often.
    pub fn hopeless_after(
        &mut self,
        event: &Event,
        world: &World,
    ) -> Option<(ConsumerId, RepeatedFailure)> {
        use kafka::Event::{CommitFailed, Committed, MemberRemoved, PollTimedOut};
        let failure = match *event {
            Event::Kafka(Committed { consumer, .. }) => {
                // A record that goes round a retry topic is committed each time.
                self.0.retain(|&(other, failure)| {
                    other != consumer || failure == RepeatedFailure::Poisoned
                });
                return None;
            }
            Event::Kafka(
                PollTimedOut { consumer, .. }
                | MemberRemoved {
                    consumer,
                    reason: Removal::RebalanceTimeout,
                    ..
                },
            ) => (consumer, RepeatedFailure::Evicted),
            Event::Kafka(CommitFailed { consumer, .. }) => {
                let process = world.process(consumer);
                let is_waiting = process.running().is_some_and(Running::is_polling);
                if process.deployment.assign.is_none() || !is_waiting {
                    return None;
                }
                (consumer, RepeatedFailure::CommitFails)
            }
            Event::Interrupted {
                consumer,
                is_out: true,
            } => (consumer, RepeatedFailure::SessionExpires),
            Event::Retrying {
                consumer, event, ..
            }
            | Event::Poisoned {
                consumer, event, ..
            } if comes_back_for_ever(event, world.process(consumer), world) => {
                (consumer, RepeatedFailure::Poisoned)
            }
            Event::TransactionFailed { consumer, .. } => {
                (consumer, RepeatedFailure::TransactionFails)
            }
            _ => return None,
        };
        self.0.push(failure);
        let times = self.0.iter().filter(|&&other| other == failure).count();
        (times >= Self::HOPELESS).then_some(failure)
    }
}

/// Whether the consumer will always throw on the event, and always be given it again while it keeps polling.
fn comes_back_for_ever(event: EventId, process: &Process, world: &World) -> bool {
    let deployment = &process.deployment;
    let handling = deployment.handling(world.broker());
    let comes_back = match handling.on_error {
        OnError::Seek => true,
        OnError::Retry => handling.container.is_some(),
        OnError::DeadLetter(topic) => {
            deployment.topics.contains(&topic) && !deployment.delays().is_empty()
        }
        OnError::Stop | OnError::Skip | OnError::NextPoll => false,
    };
    comes_back && handling.always_throws_on(event, world.source())
}
