//! What always holds of a group. Debug builds check it.

use super::{Group, GroupState, Member};
use std::collections::BTreeSet;

impl Group {
    /// Panics unless its state agrees with its members, and no partition has two owners.
    pub fn check_invariants(&self) {
        let name = &self.name;
        assert_eq!(
            self.state.is_inactive(),
            self.members.is_empty(),
            "group {name} is inactive exactly when it has no members"
        );
        assert_eq!(
            self.state == GroupState::PreparingRebalance,
            self.join_phase.is_some(),
            "group {name} has a join phase exactly when it prepares a rebalance"
        );
        let mut owned = BTreeSet::new();
        for partition in self.members.iter().flat_map(Member::partitions) {
            assert!(
                owned.insert(partition),
                "{partition:?} has two owners in group {name}"
            );
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::{Millis, Time};
    use crate::kafka::group::JoinRequest;
    use crate::kafka::{ConsumerId, GroupId, MemberId, TopicId, TopicPartition};

    #[test]
    #[should_panic(expected = "has two owners")]
    fn a_partition_given_to_two_members_is_caught() {
        let request = JoinRequest {
            consumer: ConsumerId(0),
            client_id: "c".into(),
            instance_id: None,
            topics: [TopicId(0)].into(),
            assignors: [].into(),
            previous: Vec::new(),
            holds: false,
            session_timeout: Millis::MINUTE,
            rebalance_timeout: Millis::MINUTE,
        };
        let mut member = Member::new(MemberId(0), "c-0", request, Time(0));
        member.assignment.push(TopicPartition {
            topic: TopicId(0),
            partition: 0,
        });
        let mut group = Group::dead(GroupId(0), "g");
        group.state = GroupState::Stable;
        group.members = vec![member.clone(), member];
        group.check_invariants();
    }
}
