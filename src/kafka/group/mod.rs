//! A consumer group as its coordinator sees it. Kafka's `ClassicGroup` and `ConsumerGroup`.

mod admin;
mod deadlines;
mod expiry;
mod invariants;
mod member;
mod offsets;
mod rebalance;
mod reconcile;

pub use expiry::Renewal;
pub use member::{Awaiting, JoinRequest, Member, Silence};
pub use offsets::Commit;

use super::assignor::Assignor;
use super::config::GroupProtocol;
use super::{GroupId, MemberId, TopicId, TopicPartition};
use crate::base::{Cause, Time, listed_enum};
use crate::kafka::PartitionMap;
use offsets::Staged;
use rebalance::JoinPhase;
use reconcile::Target;
use std::rc::Rc;

listed_enum! {
    /// A group's state, as `kafka-consumer-groups.sh --state` shows it.
    pub enum GroupState {
        Empty,
        /// Collecting joins.
        PreparingRebalance,
        /// Waiting for the leader's assignment.
        CompletingRebalance,
        Stable,
        /// Deleted, or never created.
        Dead,
        /// Under `group.protocol=consumer`: the broker has yet to work out a new target.
        Assigning,
        /// Likewise: some member is not at its target.
        Reconciling,
    }
}

impl GroupState {
    /// The name of each state.
    pub const NAMES: &[&str] = &{
        let mut names = [""; Self::ALL.len()];
        let mut index = 0;
        while index < names.len() {
            names[index] = Self::ALL[index].name();
            index += 1;
        }
        names
    };

    pub const fn name(self) -> &'static str {
        match self {
            Self::Empty => "Empty",
            Self::PreparingRebalance => "PreparingRebalance",
            Self::CompletingRebalance => "CompletingRebalance",
            Self::Stable => "Stable",
            Self::Dead => "Dead",
            Self::Assigning => "Assigning",
            Self::Reconciling => "Reconciling",
        }
    }

    pub fn is_rebalancing(self) -> bool {
        !self.is_inactive() && self != Self::Stable
    }

    /// Only then may an operator set its offsets.
    pub fn is_inactive(self) -> bool {
        matches!(self, Self::Empty | Self::Dead)
    }
}

/// A consumer group: its members and its committed offsets.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Group {
    pub id: GroupId,
    pub name: Rc<str>,
    state: GroupState,
    /// That of its members or, while it is empty, of the last.
    protocol: GroupProtocol,
    /// Under `group.protocol=consumer`, the group epoch.
    generation: u32,
    target: Target,
    /// In a classic group the first leads. Under `group.protocol=consumer`, each new target sorts them by `rank`.
    members: Vec<Member>,
    join_phase: Option<JoinPhase>,
    /// What started the present or last rebalance.
    rebalance_cause: Cause,
    /// When the last member left; none if it never had one.
    emptied: Option<Time>,
    offsets: PartitionMap<Commit>,
    /// Offsets sent with transactions that are still open.
    staged: Vec<Staged>,
}

impl Group {
    /// A group that has a name, but does not exist for Kafka.
    pub(super) fn dead(id: GroupId, name: &str) -> Self {
        Self {
            id,
            name: name.into(),
            state: GroupState::Dead,
            protocol: GroupProtocol::Classic,
            generation: 0,
            target: Target::default(),
            members: Vec::new(),
            join_phase: None,
            rebalance_cause: Cause::Command,
            emptied: None,
            offsets: PartitionMap::default(),
            staged: Vec::new(),
        }
    }

    pub fn state(&self) -> GroupState {
        self.state
    }

    pub fn protocol(&self) -> GroupProtocol {
        self.protocol
    }

    /// The members' vote: each is for the first of its assignors that all of them have.
    pub fn assignor(&self) -> Option<Assignor> {
        let is_shared = |assignor: &Assignor| match self.protocol {
            GroupProtocol::Classic => self
                .members
                .iter()
                .all(|member| member.request.assignors.contains(assignor)),
            GroupProtocol::Consumer => true,
        };
        let votes = || {
            self.members
                .iter()
                .filter_map(|member| member.request.assignors.iter().copied().find(is_shared))
        };
        votes()
            .rev()
            .max_by_key(|&assignor| votes().filter(|&vote| vote == assignor).count())
    }

    pub fn static_member(&self, instance_id: &str) -> Option<&Member> {
        self.members
            .iter()
            .find(|member| member.request.instance_id.as_deref() == Some(instance_id))
    }

    pub fn generation(&self) -> u32 {
        self.generation
    }

    pub fn members(&self) -> &[Member] {
        &self.members
    }

    pub fn member(&self, id: MemberId) -> Option<&Member> {
        self.members.iter().find(|member| member.id == id)
    }

    pub(super) fn member_mut(&mut self, id: MemberId) -> Option<&mut Member> {
        self.members.iter_mut().find(|member| member.id.0 == id.0)
    }

    pub fn is_leader(&self, id: MemberId) -> bool {
        self.members.first().is_some_and(|leader| leader.id == id)
    }

    /// The member that holds a partition, alive or not.
    pub fn owner(&self, partition: TopicPartition) -> Option<&Member> {
        self.members.iter().find(|member| {
            member.assignment.contains(&partition) || member.revoking.contains(&partition)
        })
    }

    pub fn subscribes_to(&self, topic: TopicId) -> bool {
        self.members
            .iter()
            .any(|member| member.request.topics.contains(&topic))
    }

    pub fn rebalance_cause(&self) -> Cause {
        self.rebalance_cause
    }
}
