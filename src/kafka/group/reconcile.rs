//! A group under `group.protocol=consumer` (KIP-848). There is no join phase: the broker works out a target,
//! and each heartbeat takes one member a step towards it. Kafka's `CurrentAssignmentBuilder`.

use super::{Group, GroupState, Member};
use crate::base::{Arrange, Cause, Millis, Time};
use crate::kafka::assignor::{Assignor, Subscription};
use crate::kafka::config::GroupProtocol;
use crate::kafka::{Event, Journal, MemberId, TopicId, TopicPartition};

const FIRST_EPOCH: u32 = 1;

/// What the members' targets were worked out from.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Target {
    epoch: u32,
    computed: Option<Time>,
    /// The subscribed topics as the last heartbeat found them, with their partition counts.
    topics: Vec<(TopicId, u16)>,
}

impl Group {
    pub fn target_epoch(&self) -> u32 {
        self.target.epoch
    }

    /// The subscribed topics as the last heartbeat found them, with their partition counts.
    pub(in crate::kafka) fn known_topics(&self) -> &[(TopicId, u16)] {
        &self.target.topics
    }

    /// The first heartbeat of a new member.
    pub(in crate::kafka) fn admit(
        &mut self,
        member: Member,
        journal: &mut Journal<'_>,
        cause: Cause,
    ) {
        let cause = journal.note(
            Event::MemberJoined {
                group: self.id,
                consumer: member.request.consumer,
            },
            cause,
        );
        if self.protocol != GroupProtocol::Consumer {
            self.generation = FIRST_EPOCH;
            self.target = Target {
                epoch: FIRST_EPOCH,
                ..Target::default()
            };
        }
        self.protocol = GroupProtocol::Consumer;
        self.emptied = None;
        self.members.push(Member {
            awaiting: None,
            ..member
        });
        self.raise_epoch(journal, cause);
    }

    /// The members or their topics have changed, so the target is out of date.
    pub(super) fn raise_epoch(&mut self, journal: &mut Journal<'_>, cause: Cause) {
        self.generation += 1;
        self.rebalance_cause = journal.note(Event::RebalanceStarted { group: self.id }, cause);
        self.update_state();
    }

    fn update_state(&mut self) {
        let is_there = |member: &Member| {
            !member.has_left
                && member.epoch == self.target.epoch
                && member.assignment == member.target
        };
        self.state = if self.members.is_empty() {
            GroupState::Empty
        } else if self.generation > self.target.epoch {
            GroupState::Assigning
        } else if self.members.iter().all(is_there) {
            GroupState::Stable
        } else {
            GroupState::Reconciling
        };
    }

    /// From when a heartbeat would make the broker work out a new target.
    fn target_due(&self, interval: Millis) -> Option<Time> {
        if self.generation <= self.target.epoch {
            return None;
        }
        Some(self.target.computed.map_or(Time(0), |last| last + interval))
    }

    /// Of its target, those that the member lacks and no other still has.
    fn released_to<'a>(&'a self, member: &'a Member) -> impl Iterator<Item = TopicPartition> {
        member
            .target
            .iter()
            .copied()
            .filter(|&partition| self.owner(partition).is_none())
    }

    /// From when this member's heartbeat would change something, if the topics stay as they are.
    pub(in crate::kafka) fn heartbeat_matters_from(
        &self,
        member: &Member,
        interval: Millis,
    ) -> Option<Time> {
        let can_move = self.state != GroupState::Stable
            && member.revoking.is_empty()
            && (member.epoch != self.target.epoch || self.released_to(member).next().is_some());
        if can_move {
            Some(Time(0))
        } else {
            self.target_due(interval)
        }
    }

    /// `topics` are the subscribed ones, by name. `acknowledges` if the member has taken its last assignment.
    pub(in crate::kafka) fn heartbeat(
        &mut self,
        id: MemberId,
        acknowledges: bool,
        topics: Vec<(TopicId, u16)>,
        interval: Millis,
        journal: &mut Journal<'_>,
    ) {
        if self.target.topics != topics {
            self.target.topics = topics;
            if self.generation == self.target.epoch {
                self.raise_epoch(journal, Cause::Setting);
            }
        }
        if self
            .target_due(interval)
            .is_some_and(|due| due <= journal.now())
        {
            self.compute_target(journal);
        }
        if acknowledges {
            self.release(id);
        }
        self.reconcile(id, journal.now());
        self.update_state();
    }

    /// A static member leaves, and its partitions wait for it.
    pub(in crate::kafka) fn step_out(&mut self, id: MemberId) {
        self.release(id);
        if let Some(member) = self.member_mut(id) {
            member.has_left = true;
        }
        self.update_state();
    }

    /// The member has given up what it was told to.
    fn release(&mut self, id: MemberId) {
        if let Some(member) = self.member_mut(id) {
            member.revoking = Vec::new();
            member.sync_deadline = None;
        }
    }

    /// Works out which partitions each member should come to have.
    fn compute_target(&mut self, journal: &mut Journal<'_>) {
        let assignor = self.assignor().unwrap_or(Assignor::Uniform);
        self.members.arrange_by_key(Member::rank);
        let subscriptions: Vec<Subscription<'_>> = self
            .members
            .iter()
            .map(|member| Subscription {
                topics: &member.request.topics,
                previous: &member.target,
            })
            .collect();
        let shares = assignor.assign(&subscriptions, &self.target.topics);
        for (member, mut share) in self.members.iter_mut().zip(shares) {
            share.arrange();
            member.target = share;
        }
        self.target.epoch = self.generation;
        self.target.computed = Some(journal.now());
        self.rebalance_cause = journal.note(
            Event::TargetComputed { group: self.id },
            self.rebalance_cause,
        );
    }

    /// A member first gives up what is no longer its own, and only then gets what others have given up.
    fn reconcile(&mut self, id: MemberId, now: Time) {
        let Some(member) = self.member(id).filter(|member| member.revoking.is_empty()) else {
            return;
        };
        let released: Vec<_> = self.released_to(member).collect();
        let epoch = self.target.epoch;
        let Some(member) = self.member_mut(id) else {
            return;
        };
        member.revoking = member
            .assignment
            .extract_if(.., |partition| !member.target.contains(partition))
            .collect();
        if member.revoking.is_empty() {
            member.epoch = epoch;
            member.assignment.extend(released);
            member.assignment.arrange();
        } else {
            member.sync_deadline = Some(now + member.request.rebalance_timeout);
        }
    }
}
