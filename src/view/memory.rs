//! What a consumer holds: copies of records, and partitions.

use super::tape::{Look, face, lane_key};
use crate::app::program::Verb;
use crate::app::{Application, OutboxRow, Process};
use crate::base::EventId;
use crate::kafka::group::Member;
use crate::kafka::{Offset, TopicPartition};
use crate::world::World;

const MOST_COPIES: usize = 8;
const MOST_PARTITIONS: usize = 4;

/// A record as a poll has handed it over.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RecordCopy {
    pub event: EventId,
    /// What it says.
    pub face: String,
    pub place: (TopicPartition, Offset),
    pub is_in_hand: bool,
    /// Whether the group has had an effect for its event already.
    pub is_handled: bool,
}

/// The records that a consumer has polled and not finished with.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Memory {
    pub copies: Vec<RecordCopy>,
    /// How many are left out.
    pub more: usize,
}

impl Memory {
    /// Empty for a consumer that is down.
    pub fn of(process: &Process, world: &World) -> Self {
        let Some(running) = process.running() else {
            return Self::default();
        };
        let ledger = world.app(process.group).map(|app| &app.ledger);
        let mut copies: Vec<RecordCopy> = Vec::new();
        for record in running.held().take(MOST_COPIES) {
            let look = Look::of(ledger.and_then(|ledger| ledger.entry(record.event)));
            copies.push(RecordCopy {
                event: record.event,
                face: face(record.event, world.source()),
                place: (record.partition, record.offset),
                is_in_hand: running.in_hand().any(|own| own == record),
                is_handled: matches!(look, Look::Once | Look::Duplicated),
            });
        }
        Self {
            more: running.held().count() - copies.len(),
            copies,
        }
    }

    /// The rows of a group's outbox that are not sent. None for a group that has no outbox.
    pub fn of_outbox(app: &Application, world: &World) -> Option<Self> {
        let rows = &app.books.outbox;
        let copy = |row: &OutboxRow| RecordCopy {
            event: row.record.event,
            face: face(row.record.event, world.source()),
            place: (row.record.partition, row.record.offset),
            is_in_hand: false,
            is_handled: false,
        };
        let copies: Vec<RecordCopy> = rows.iter().take(MOST_COPIES).map(copy).collect();
        (app.deployment.program.has(Verb::Outbox) || !rows.is_empty()).then(|| Self {
            more: rows.len() - copies.len(),
            copies,
        })
    }
}

/// A partition in the hands of a consumer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HeldPartition {
    /// Its `lane_key`.
    pub lane: String,
    pub name: String,
}

/// The partitions of a consumer, where its group has more than one partition or consumer.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Holdings {
    pub partitions: Vec<HeldPartition>,
    /// How many are left out.
    pub more: usize,
}

/// The member that the broker still counts for this consumer, though it sends no heartbeats.
pub fn silent_member<'a>(process: &Process, world: &'a World) -> Option<&'a Member> {
    let group = world.broker().coordinator.group(process.group);
    let mut members = group.members().iter();
    members.find(|member| member.request.consumer == process.id && member.silenced.is_some())
}

impl Holdings {
    /// A consumer that has crashed keeps its partitions until its session ends.
    pub fn of(process: &Process, world: &World) -> Self {
        let app = world.app(process.group);
        let is_alone = world.consumers_of(process.group).count() == 1;
        if is_alone && app.is_none_or(|app| app.ledger.partition_count() <= 1) {
            return Self::default();
        }
        let held: Vec<TopicPartition> = match process.running() {
            Some(running) => {
                let assignment = running.client.assignment().iter();
                assignment.map(|assigned| assigned.partition).collect()
            }
            None => silent_member(process, world).map_or(Vec::new(), Member::partitions),
        };
        let shown = held.iter().take(MOST_PARTITIONS);
        Self {
            partitions: shown
                .map(|&partition| HeldPartition {
                    lane: lane_key(partition),
                    name: world.broker().name(partition),
                })
                .collect(),
            more: held.len().saturating_sub(MOST_PARTITIONS),
        }
    }
}
