//! Joining, syncing and leaving. Kafka's `GroupMetadataManager`, for classic groups.

use super::{Awaiting, Group, GroupState, JoinRequest, Member};
use crate::base::{Cause, Millis, Time};
use crate::kafka::config::GroupProtocol;
use crate::kafka::{Event, Journal, MemberId, Removal, TopicPartition};

/// The part of a rebalance in which the coordinator collects JoinGroup requests.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct JoinPhase {
    pub deadline: Time,
    initial: Option<InitialDelay>,
}

/// A group that was empty waits for more members, and again for as long as more keep coming.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct InitialDelay {
    window: Millis,
    /// What is left of the rebalance timeout after this window.
    remaining: Millis,
    member_added: bool,
}

impl Group {
    /// A JoinGroup from a new member.
    pub(in crate::kafka) fn add_member(
        &mut self,
        member: Member,
        initial_delay: Millis,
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
        self.protocol = GroupProtocol::Classic;
        self.members.push(member);
        if let Some(JoinPhase {
            initial: Some(initial),
            ..
        }) = &mut self.join_phase
        {
            initial.member_added = true;
        }
        let was_empty = self.state.is_inactive();
        self.prepare_rebalance(journal, cause);
        if was_empty {
            let remaining = (self.rebalance_timeout() - initial_delay).max(Millis::ZERO);
            let initial = Some(InitialDelay {
                window: initial_delay,
                remaining,
                member_added: false,
            });
            self.join_phase = Some(JoinPhase {
                deadline: journal.now() + initial_delay,
                initial,
            });
        }
        self.complete_join_if_ready(journal, cause);
    }

    /// A JoinGroup from a known member.
    pub(in crate::kafka) fn rejoin(
        &mut self,
        id: MemberId,
        request: JoinRequest,
        journal: &mut Journal<'_>,
        cause: Cause,
    ) {
        self.prepare_rebalance(journal, cause);
        if let Some(member) = self.member_mut(id) {
            member.renew(request);
            member.awaiting = Some(Awaiting::Join);
        }
        self.complete_join_if_ready(journal, self.rebalance_cause);
    }

    /// A static member takes the place of `old`. In a stable group it gets the same partitions, with no rebalance.
    pub(in crate::kafka) fn replace_member(
        &mut self,
        old: MemberId,
        new: Member,
        journal: &mut Journal<'_>,
        cause: Cause,
    ) {
        let assignor = self.assignor();
        let group = self.id;
        let id = new.id;
        let request = new.request.clone();
        let protocol = self.protocol;
        let Some(member) = self.member_mut(old) else {
            return;
        };
        let cause = journal.note(
            Event::MemberReplaced {
                group,
                consumer: request.consumer,
                old: member.request.consumer,
            },
            cause,
        );
        member.id = id;
        member.name = new.name;
        member.last_seen = new.last_seen;
        member.awaiting = None;
        member.silenced = None;
        member.has_left = false;
        match protocol {
            GroupProtocol::Classic => member.renew(new.request),
            GroupProtocol::Consumer => member.request = new.request,
        }
        let is_undisturbed = self.state == GroupState::Stable && self.assignor() == assignor;
        if protocol == GroupProtocol::Classic && !is_undisturbed {
            self.rejoin(id, request, journal, cause);
        } else {
            self.rebalance_cause = cause;
        }
    }

    /// A SyncGroup. The leader's carries every member's partitions, and ends the rebalance.
    pub(in crate::kafka) fn sync(
        &mut self,
        id: MemberId,
        plan: Option<Vec<(MemberId, Vec<TopicPartition>)>>,
        now: Time,
    ) {
        let assigned = self.state == GroupState::Stable;
        if let Some(member) = self.member_mut(id) {
            member.sync_deadline = None;
            member.awaiting = (!assigned).then_some(Awaiting::Sync);
        }
        let Some(plan) = plan else { return };
        self.state = GroupState::Stable;
        for (id, partitions) in plan {
            if let Some(member) = self.member_mut(id) {
                member.assignment = partitions;
                member.is_answered = member.silenced.is_none();
                member.answer(now);
            }
        }
    }

    pub(in crate::kafka) fn remove_member(
        &mut self,
        id: MemberId,
        reason: Removal,
        journal: &mut Journal<'_>,
        cause: Cause,
    ) {
        let Some(index) = self.members.iter().position(|member| member.id == id) else {
            return;
        };
        let consumer = self.members.remove(index).request.consumer;
        let cause = journal.note(
            Event::MemberRemoved {
                group: self.id,
                consumer,
                reason,
            },
            cause,
        );
        if self.protocol == GroupProtocol::Consumer {
            return self.raise_epoch(journal, cause);
        }
        self.prepare_rebalance(journal, cause);
        self.complete_join_if_ready(journal, cause);
    }

    /// The longest that any member may take to rejoin.
    fn rebalance_timeout(&self) -> Millis {
        self.members
            .iter()
            .map(|member| member.request.rebalance_timeout)
            .max()
            .unwrap_or_default()
    }

    /// Begins a join phase, unless one is under way.
    fn prepare_rebalance(&mut self, journal: &mut Journal<'_>, cause: Cause) {
        if self.state == GroupState::PreparingRebalance {
            return;
        }
        self.state = GroupState::PreparingRebalance;
        self.join_phase = Some(JoinPhase {
            deadline: journal.now() + self.rebalance_timeout(),
            initial: None,
        });
        self.rebalance_cause = journal.note(Event::RebalanceStarted { group: self.id }, cause);
        for member in &mut self.members {
            member.sync_deadline = None;
            if member.awaiting == Some(Awaiting::Sync) {
                member.answer(journal.now());
            }
        }
    }

    fn complete_join_if_ready(&mut self, journal: &mut Journal<'_>, cause: Cause) {
        let waits_for_more = |phase: JoinPhase| phase.initial.is_some() && !self.members.is_empty();
        if self.join_phase.is_some_and(|phase| !waits_for_more(phase))
            && self.absent().next().is_none()
        {
            self.complete_join(journal, cause);
        }
    }

    /// The members that a join phase is still waiting for.
    pub fn absent(&self) -> impl Iterator<Item = &Member> {
        self.members
            .iter()
            .filter(|member| self.join_phase.is_some() && member.awaiting != Some(Awaiting::Join))
    }

    /// When the present window of `group.initial.rebalance.delay.ms` ends.
    pub fn initial_delay_end(&self) -> Option<Time> {
        self.join_phase
            .filter(|phase| phase.initial.is_some())
            .map(|phase| phase.deadline)
    }

    /// Ends the join phase: drops those that did not rejoin, and begins the next generation.
    fn complete_join(&mut self, journal: &mut Journal<'_>, cause: Cause) {
        for member in self
            .absent()
            .filter(|member| member.request.instance_id.is_none())
        {
            let consumer = member.request.consumer;
            let reason = Removal::RebalanceTimeout;
            journal.note(
                Event::MemberRemoved {
                    group: self.id,
                    consumer,
                    reason,
                },
                self.rebalance_cause,
            );
        }
        // A static member keeps its place until its session runs out, but cannot lead.
        self.members.retain(|member| {
            member.awaiting == Some(Awaiting::Join) || member.request.instance_id.is_some()
        });
        let has_joined = |member: &Member| member.awaiting == Some(Awaiting::Join);
        match self.members.iter().position(has_joined) {
            Some(leader) => self.members[..=leader].rotate_right(1),
            None if self.members.is_empty() => {}
            None => {
                self.join_phase = Some(JoinPhase {
                    deadline: journal.now() + self.rebalance_timeout(),
                    initial: None,
                });
                return;
            }
        }
        self.join_phase = None;
        self.generation += 1;
        let sync_deadline = Some(journal.now() + self.rebalance_timeout());
        for member in &mut self.members {
            member.sync_deadline = sync_deadline;
            member.is_answered = false;
            member.assignment.clear();
            member.answer(journal.now());
        }
        if self.members.is_empty() {
            self.state = GroupState::Empty;
            self.emptied = Some(journal.now());
        } else {
            self.state = GroupState::CompletingRebalance;
            self.emptied = None;
        }
        self.rebalance_cause = journal.note(Event::JoinCompleted { group: self.id }, cause);
    }

    /// The join phase's deadline has come. An initial delay goes on if a member joined during it.
    pub(super) fn end_join_window(&mut self, journal: &mut Journal<'_>) {
        if let Some(phase) = &mut self.join_phase
            && let Some(initial) = &mut phase.initial
            && initial.member_added
            && initial.remaining > Millis::ZERO
        {
            let next = initial.window.min(initial.remaining);
            initial.remaining = initial.remaining - next;
            initial.member_added = false;
            phase.deadline = journal.now() + next;
        } else {
            self.complete_join(journal, self.rebalance_cause);
        }
    }
}
