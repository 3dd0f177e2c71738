//! A consumer group under the classic protocol, as its coordinator sees it. Kafka's `ClassicGroup`.

mod admin;
mod member;
mod offsets;
mod rebalance;

pub use member::{Awaiting, JoinRequest, Member};
pub use offsets::Commit;

use super::{GroupId, MemberId, TopicId, TopicPartition};
use crate::base::{Cause, Time};
use rebalance::JoinPhase;
use std::collections::BTreeMap;
use std::rc::Rc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GroupState {
    Empty,
    /// Collecting joins.
    PreparingRebalance,
    /// Waiting for the leader's assignment.
    CompletingRebalance,
    Stable,
    /// Deleted, or never created.
    Dead,
}

impl GroupState {
    pub const NAMES: &[&str] = &["Empty", "PreparingRebalance", "CompletingRebalance", "Stable", "Dead"];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    pub fn is_rebalancing(self) -> bool {
        matches!(self, Self::PreparingRebalance | Self::CompletingRebalance)
    }

    /// Only then may an operator set its offsets.
    pub fn is_inactive(self) -> bool {
        matches!(self, Self::Empty | Self::Dead)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Group {
    pub id: GroupId,
    pub name: Rc<str>,
    state: GroupState,
    generation: u32,
    /// In the order in which they joined. The first leads.
    members: Vec<Member>,
    join_phase: Option<JoinPhase>,
    /// What started the present or last rebalance.
    rebalance_cause: Cause,
    /// When the last member left; none if it never had one.
    emptied: Option<Time>,
    offsets: BTreeMap<TopicPartition, Commit>,
}

impl Group {
    pub(super) fn dead(id: GroupId, name: &str) -> Self {
        Self {
            id,
            name: name.into(),
            state: GroupState::Dead,
            generation: 0,
            members: Vec::new(),
            join_phase: None,
            rebalance_cause: Cause::Command,
            emptied: None,
            offsets: BTreeMap::new(),
        }
    }

    pub fn state(&self) -> GroupState {
        self.state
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
        self.members.iter_mut().find(|member| member.id == id)
    }

    pub fn is_leader(&self, id: MemberId) -> bool {
        self.members.first().is_some_and(|leader| leader.id == id)
    }

    /// The member that holds a partition, alive or not.
    pub fn owner(&self, partition: TopicPartition) -> Option<&Member> {
        self.members.iter().find(|member| member.assignment.contains(&partition))
    }

    pub fn subscribes_to(&self, topic: TopicId) -> bool {
        self.members.iter().any(|member| member.request.topics.contains(&topic))
    }

    pub(super) fn rebalance_cause(&self) -> Cause {
        self.rebalance_cause
    }
}
