//! What the leader of a classic group does in a rebalance: it works out every member's partitions.

use super::Consumer;
use super::heartbeats::subscribed;
use crate::base::Arrange;
use crate::kafka::assignor::{Assignor, Subscription};
use crate::kafka::group::{Group, Member};
use crate::kafka::{Broker, MemberId, TopicPartition};

impl Consumer {
    /// The leader's work. It goes by its own metadata, which may be stale.
    pub(super) fn assign(
        &mut self,
        group: &Group,
        broker: &Broker,
    ) -> Vec<(MemberId, Vec<TopicPartition>)> {
        let mut topics = subscribed(group, broker);
        for (topic, count) in &mut topics {
            match self.metadata.iter().find(|(known, _)| known == topic) {
                Some(&(_, known)) => *count = known,
                None => self.metadata.push((*topic, *count)),
            }
        }
        let assignor = group.assignor().unwrap_or(Assignor::Range);
        let mut members = Vec::from_iter(group.members());
        members.arrange_by_key(|member| member.rank());
        let subscription = |index: usize| {
            let request = &members[index].request;
            let is_told = request.holds || assignor == Assignor::Sticky;
            Subscription {
                topics: &request.topics,
                previous: if is_told { &request.previous } else { &[] },
            }
        };
        let subscriptions: Vec<Subscription<'_>> = (0..members.len()).map(subscription).collect();
        // A partition that another still holds is withheld until the rebalance that follows its revocation.
        let is_held = |partition: &_, other_than: MemberId| {
            members.iter().any(|it| {
                it.id != other_than && it.request.holds && it.request.previous.contains(partition)
            })
        };
        let share = |(member, mut share): (&&Member, Vec<TopicPartition>)| {
            share.retain(|partition| !is_held(partition, member.id));
            share.arrange();
            (member.id, share)
        };
        members
            .iter()
            .zip(assignor.assign(&subscriptions, &topics))
            .map(share)
            .collect()
    }
}
