//! A member of a group, as the coordinator sees it.

use crate::base::{Cause, Millis, Time};
use crate::kafka::{ConsumerId, MemberId, TopicId, TopicPartition};
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct JoinRequest {
    pub consumer: ConsumerId,
    pub client_id: Rc<str>,
    pub topics: Rc<[TopicId]>,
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

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Member {
    pub id: MemberId,
    /// Kafka's member id: the client id and a UUID. Assignors sort by it.
    pub name: Rc<str>,
    pub request: JoinRequest,
    pub assignment: Vec<TopicPartition>,
    pub awaiting: Option<Awaiting>,
    pub last_seen: Time,
    /// When it is dropped unless it has asked for its assignment.
    pub(in crate::kafka) sync_deadline: Option<Time>,
    /// Why its heartbeats have ended. Kafka cannot know this. The simulator does, and so need not
    /// watch the sessions of the living.
    pub silenced: Option<Cause>,
}

impl Member {
    pub(in crate::kafka) fn new(id: MemberId, uuid: &str, request: JoinRequest, now: Time) -> Self {
        let name = format!("{}-{uuid}", request.client_id).into();
        Self {
            id,
            name,
            request,
            assignment: Vec::new(),
            awaiting: Some(Awaiting::Join),
            last_seen: now,
            sync_deadline: None,
            silenced: None,
        }
    }

    /// When its session runs out, if it is not heard from. It does not while the coordinator owes it an answer.
    pub fn session_deadline(&self) -> Option<Time> {
        self.awaiting.is_none().then(|| self.last_seen + self.request.session_timeout)
    }

    pub(in crate::kafka) fn seen(&mut self, at: Time) {
        self.last_seen = self.last_seen.max(at);
    }

    pub(super) fn answer(&mut self, now: Time) {
        if self.awaiting.take().is_some() {
            self.seen(now);
        }
    }
}
