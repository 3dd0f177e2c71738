//! A member of a group, as the coordinator sees it.

use crate::base::{Cause, Millis, Time};
use crate::kafka::assignor::Assignor;
use crate::kafka::{ConsumerId, MemberId, TopicId, TopicPartition};
use std::rc::Rc;

/// What a client tells the coordinator when it joins.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct JoinRequest {
    pub consumer: ConsumerId,
    pub client_id: Rc<str>,
    /// A static member's `group.instance.id`.
    pub instance_id: Option<Rc<str>>,
    pub topics: Rc<[TopicId]>,
    pub assignors: Rc<[Assignor]>,
    /// What the sticky assignors try to leave it. A cooperative member still `holds` those.
    pub previous: Vec<TopicPartition>,
    pub holds: bool,
    pub session_timeout: Millis,
    /// The client's `max.poll.interval.ms`.
    pub rebalance_timeout: Millis,
}

/// The request that the coordinator has yet to answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Awaiting {
    Join,
    Sync,
}

/// Why a member sends no heartbeats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Silence {
    Dead,
    Frozen,
    /// A static member that has closed, or gone too long without a poll. It keeps its place for a session.
    Away,
    /// A cooperative member that is handling records in the middle of a join.
    Busy,
    /// Its client has no heartbeat thread, and the application is at work.
    AtWork,
}

/// One member of a group.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Member {
    pub id: MemberId,
    /// Kafka's member id: a UUID, in a classic group after the instance or client id. Assignors sort by it.
    pub name: Rc<str>,
    pub request: JoinRequest,
    pub assignment: Vec<TopicPartition>,
    pub awaiting: Option<Awaiting>,
    pub last_seen: Time,
    /// When it is dropped unless it has asked for its assignment, or given up what it is `revoking`.
    pub(in crate::kafka) sync_deadline: Option<Time>,
    /// Why its heartbeats have ended. Kafka cannot know this. The simulator does, and so need not
    /// watch the sessions of the living.
    pub silenced: Option<(Silence, Cause)>,
    /// Whether the answer to its SyncGroup is on its way, whatever the group does next.
    pub(in crate::kafka) is_answered: bool,
    /// The rest are for `group.protocol=consumer`, where a static member that has left stays listed.
    pub has_left: bool,
    pub epoch: u32,
    pub target: Vec<TopicPartition>,
    pub revoking: Vec<TopicPartition>,
}

impl Member {
    pub(in crate::kafka) fn new(id: MemberId, name: &str, request: JoinRequest, now: Time) -> Self {
        Self {
            id,
            name: name.into(),
            request,
            assignment: Vec::new(),
            awaiting: Some(Awaiting::Join),
            last_seen: now,
            sync_deadline: None,
            silenced: None,
            is_answered: false,
            has_left: false,
            epoch: 0,
            target: Vec::new(),
            revoking: Vec::new(),
        }
    }

    /// What the coordinator lists for it, which includes those that it has yet to give up.
    pub fn partitions(&self) -> Vec<TopicPartition> {
        [&self.assignment[..], &self.revoking].concat()
    }

    /// Assignors take static members first.
    pub(in crate::kafka) fn rank(&self) -> (bool, Option<Rc<str>>, Rc<str>) {
        (
            self.request.instance_id.is_none(),
            self.request.instance_id.clone(),
            self.name.clone(),
        )
    }

    /// Kafka goes on listing the client id that a classic member first joined with, even for its static successors.
    pub(super) fn renew(&mut self, request: JoinRequest) {
        self.request = JoinRequest {
            client_id: self.request.client_id.clone(),
            ..request
        };
    }

    /// What to blame if its session runs out.
    pub(super) fn silence_cause(&self) -> Cause {
        self.silenced.map_or(Cause::Setting, |(_, cause)| cause)
    }

    /// When its session runs out, if it is not heard from. It does not while the coordinator owes it an answer.
    pub fn session_deadline(&self) -> Option<Time> {
        self.awaiting
            .is_none()
            .then(|| self.last_seen + self.request.session_timeout)
    }

    /// Renews its session.
    pub(in crate::kafka) fn seen(&mut self, at: Time) {
        self.last_seen = self.last_seen.max(at);
    }

    /// Answers the request that it is waiting on, which starts its session again.
    pub(super) fn answer(&mut self, now: Time) {
        if self.awaiting.take().is_some() {
            self.seen(now);
        }
    }
}
