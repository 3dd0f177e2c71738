//! The answer to `why`.

use super::reason::Reason;
use crate::app::Happening;
use crate::base::{EventId, Symbol};
use crate::kafka::{GroupId, Offset, TopicPartition};
use crate::run::timeline::Stop;
use crate::world::World;

/// What a `why` asks about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Event(GroupId, EventId),
    /// With the event that explains it, if one does.
    Row(GroupId, Symbol, Option<EventId>),
    Stall(GroupId),
    Segment(TopicPartition, Offset),
}

/// A happening that may help to explain the subject.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clue {
    pub happening: Happening,
    /// Just after it.
    pub stop: Stop,
    /// The index of the statement during which it happened.
    pub(super) statement: usize,
}

/// Where a chain of causes ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Root {
    /// The index of the statement.
    Command(usize),
    Setting(&'static str),
}

/// Why the subject is as it is, and the happenings that show it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    pub subject: Subject,
    pub reason: Reason,
    /// Oldest first.
    pub clues: Vec<Clue>,
    pub root: Option<Root>,
    /// The world that it was asked of.
    pub world: Box<World>,
}

/// An explanation whose causes have not been followed yet.
pub(super) struct Diagnosis<'a> {
    pub reason: Reason,
    /// Any of them may not have been found.
    pub clues: Vec<Option<&'a Clue>>,
    /// One more clue: that whose causes lead to the root.
    pub origin: Option<&'a Clue>,
}

impl<'a> Diagnosis<'a> {
    pub fn new(reason: Reason, clues: &[Option<&'a Clue>], origin: Option<&'a Clue>) -> Self {
        Self {
            reason,
            clues: clues.to_vec(),
            origin,
        }
    }
}
