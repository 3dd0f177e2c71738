//! Noticing that a consumer fails in the same way for ever, so that `settle` and `step` can give up.

use super::{RepeatedFailure, World};
use crate::app::{Event, Running};
use crate::kafka::{self, ConsumerId, Removal};

/// Each consumer's failures since it last committed. Too many, and its work will never end.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct FailureCounts(Vec<(ConsumerId, RepeatedFailure)>);

impl FailureCounts {
    const HOPELESS: usize = 5;

    /// Counts the event if it is a failure, and returns that failure once it has come too often.
    pub fn hopeless_after(
        &mut self,
        event: &Event,
        world: &World,
    ) -> Option<(ConsumerId, RepeatedFailure)> {
        use kafka::Event::{CommitFailed, Committed, MemberRemoved, PollTimedOut};
        let failure = match *event {
            Event::Kafka(Committed { consumer, .. }) => {
                self.0.retain(|&(other, _)| other != consumer);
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
