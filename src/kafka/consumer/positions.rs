//! Positions and `auto.offset.reset`. Kafka's `SubscriptionState`.

use super::Consumer;
use crate::base::{Cause, Ticker, Time};
use crate::kafka::config::ResetPolicy;
use crate::kafka::log::Log;
use crate::kafka::{
    Broker, Event, Journal, KafkaError, Offset, Placement, ProducerId, TopicPartition,
};

/// Where a consumer is in one partition.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Position {
    /// Newly assigned: the commit has yet to be looked up.
    Unknown,
    /// `by_duration` found no record that recent, and asks again at each tick.
    Waiting(Ticker),
    /// The next offset to hand out, and the end of what is already fetched.
    At { next: Offset, fetched: Offset },
}

/// A partition that a consumer has, and its state there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Assigned {
    pub partition: TopicPartition,
    pub position: Position,
    /// What put the position where it started.
    pub cause: Cause,
    /// Whether a record has moved the position since, and so given it a leader epoch.
    pub has_read: bool,
    /// How many records the cleaner had removed from the log when the buffer was filled.
    pub removals: u32,
    /// What a client that stores offsets would commit.
    pub stored: Option<Offset>,
    /// Whether the application's listener has yet to hear of it.
    pub(super) is_new: bool,
    pub is_paused: bool,
    /// While it is paused for a record that is too young: when it goes on.
    pub delayed_until: Option<Time>,
}

impl Assigned {
    pub(super) fn just_taken(partition: TopicPartition, is_paused: bool, cause: Cause) -> Self {
        Self {
            partition,
            position: Position::Unknown,
            cause,
            has_read: false,
            removals: 0,
            stored: None,
            is_new: true,
            is_paused,
            delayed_until: None,
        }
    }

    /// Moves it, and forgets what belonged to the old position.
    fn reposition(&mut self, position: Position, cause: Cause) {
        *self = Self {
            position,
            is_new: self.is_new,
            ..Self::just_taken(self.partition, self.is_paused, cause)
        };
    }

    /// Whether nothing keeps the client from fetching more of it.
    pub(super) fn is_fetchable(&self) -> bool {
        !self.is_paused && self.delayed_until.is_none()
    }

    /// The next offset to hand out, if that is known.
    pub fn offset(&self) -> Option<Offset> {
        match self.position {
            Position::At { next, .. } => Some(next),
            Position::Unknown | Position::Waiting(_) => None,
        }
    }

    pub(super) fn has_buffered(&self) -> bool {
        matches!(self.position, Position::At { next, fetched } if next < fetched)
    }

    /// The position, if a fetch would find that it lies outside the log.
    pub(super) fn out_of_range(&self, log: &Log) -> Option<Offset> {
        self.offset()
            .filter(|offset| self.is_fetchable() && !(log.start()..=log.end()).contains(offset))
    }
}

impl Consumer {
    /// Finds missing positions and mends those out of range. Says whether there were any.
    pub(super) fn update_positions(
        &mut self,
        broker: &Broker,
        journal: &mut Journal<'_>,
    ) -> Result<bool, KafkaError> {
        let is_placed = |assigned: &Assigned| {
            let log = broker.log(assigned.partition);
            matches!(assigned.position, Position::At { next, .. } if log.start().0 <= next.0 && next.0 <= log.end().0)
        };
        if self.assignment.iter().all(is_placed) {
            return Ok(false);
        }
        Ok(self.initialise_positions(broker, journal)?
            || self.retry_resets(broker, journal)
            || self.mend_positions(broker, journal)?)
    }

    /// The open transaction whose offsets keep it from looking up its commits.
    pub fn awaited_transaction(&self, broker: &Broker) -> Option<ProducerId> {
        let mut unplaced = self
            .assignment
            .iter()
            .filter(|assigned| assigned.position == Position::Unknown);
        unplaced.find_map(|assigned| {
            broker
                .coordinator
                .group(self.group)
                .staging_producer(assigned.partition)
        })
    }

    /// Forgets every position, so that the next poll starts from the commits.
    pub fn seek_to_commits(&mut self, cause: Cause) {
        for assigned in &mut self.assignment {
            assigned.reposition(Position::Unknown, cause);
        }
    }

    /// Places each new partition at its commit, or else by the reset policy. Says whether there were any.
    fn initialise_positions(
        &mut self,
        broker: &Broker,
        journal: &mut Journal<'_>,
    ) -> Result<bool, KafkaError> {
        if self.awaited_transaction(broker).is_some() {
            return Ok(false);
        }
        let mut any = false;
        let mut undefined = Vec::new();
        for index in 0..self.assignment.len() {
            let Assigned {
                partition,
                position: Position::Unknown,
                cause,
                ..
            } = self.assignment[index]
            else {
                continue;
            };
            any = true;
            if let Some(commit) = broker.coordinator.group(self.group).commit(partition) {
                self.place(
                    index,
                    commit.offset,
                    Placement::Commit,
                    journal,
                    commit.cause,
                );
                continue;
            }
            let cause = journal.note(
                Event::NoCommitFound {
                    consumer: self.id,
                    partition,
                },
                cause,
            );
            match self.config.reset {
                ResetPolicy::None => undefined.push(partition),
                ResetPolicy::Earliest | ResetPolicy::Latest | ResetPolicy::ByDuration(_) => {
                    self.reset(index, broker, journal, cause)
                }
            }
        }
        if undefined.is_empty() {
            Ok(any)
        } else {
            let error = KafkaError::NoOffsetForPartition(undefined);
            Err(self.config.behaviour().own_error(error))
        }
    }

    /// Looks for the commit of a partition that has none, and then asks for its position, which looks again.
    pub fn reset_now(
        &mut self,
        partition: TopicPartition,
        broker: &Broker,
        journal: &mut Journal<'_>,
    ) {
        let Some(index) = self.partitions().position(|own| own == partition) else {
            return;
        };
        let consumer = self.id;
        let mut cause = self.assignment[index].cause;
        for _ in 0..2 {
            cause = journal.note(
                Event::NoCommitFound {
                    consumer,
                    partition,
                },
                cause,
            );
        }
        self.reset(index, broker, journal, cause);
    }

    /// Asks again for the partitions that `by_duration` left waiting. Says whether any got a position.
    fn retry_resets(&mut self, broker: &Broker, journal: &mut Journal<'_>) -> bool {
        let mut any = false;
        for index in 0..self.assignment.len() {
            let Assigned {
                partition,
                position: Position::Waiting(retry),
                cause,
                ..
            } = &mut self.assignment[index]
            else {
                continue;
            };
            let log = broker.log(*partition);
            let cause = *cause;
            if retry.pass(journal.now()).is_some()
                && let Some(offset) = self.reset_offset(log, journal.now())
            {
                self.place(
                    index,
                    offset,
                    Placement::Reset(self.config.reset),
                    journal,
                    cause,
                );
                any = true;
            }
        }
        any
    }

    /// Only a fetch shows that a position is out of range, and none is sent while records are buffered.
    fn mend_positions(
        &mut self,
        broker: &Broker,
        journal: &mut Journal<'_>,
    ) -> Result<bool, KafkaError> {
        if self.assignment.iter().any(Assigned::has_buffered) {
            return Ok(false);
        }
        let mut any = false;
        let policy = self.config.reset;
        for index in 0..self.assignment.len() {
            let Assigned {
                partition, cause, ..
            } = self.assignment[index];
            let log = broker.log(partition);
            let Some(position) = self.assignment[index].out_of_range(log) else {
                continue;
            };
            let cause = if position < log.start() {
                log.start_cause()
            } else {
                cause
            };
            let cause = journal.note(
                Event::OutOfRange {
                    consumer: self.id,
                    partition,
                    position,
                    policy,
                },
                cause,
            );
            if policy == ResetPolicy::None {
                let error = KafkaError::OffsetOutOfRange(partition, position);
                return Err(self.config.behaviour().own_error(error));
            }
            self.reset(index, broker, journal, cause);
            any = true;
        }
        Ok(any)
    }

    /// Where `auto.offset.reset` leads in this log, if anywhere.
    fn reset_offset(&self, log: &Log, now: Time) -> Option<Offset> {
        match self.config.reset {
            ResetPolicy::Earliest => Some(log.start()),
            ResetPolicy::Latest => Some(log.visible_end(self.config.reads_committed)),
            ResetPolicy::ByDuration(length) => log
                .offset_for_time(now - length)
                .filter(|&offset| offset < log.visible_end(self.config.reads_committed)),
            ResetPolicy::None => None,
        }
    }

    /// Applies `auto.offset.reset` to the partition at `index` of the assignment.
    fn reset(&mut self, index: usize, broker: &Broker, journal: &mut Journal<'_>, cause: Cause) {
        let partition = self.assignment[index].partition;
        match self.reset_offset(broker.log(partition), journal.now()) {
            Some(offset) => self.place(
                index,
                offset,
                Placement::Reset(self.config.reset),
                journal,
                cause,
            ),
            None => {
                let cause = journal.note(
                    Event::NoRecentRecord {
                        consumer: self.id,
                        partition,
                    },
                    cause,
                );
                let position =
                    Position::Waiting(Ticker::after(journal.now(), self.config.request_timeout));
                self.assignment[index].reposition(position, cause);
            }
        }
    }

    /// Gives the partition at `index` of the assignment a position, and an empty buffer.
    pub(super) fn place(
        &mut self,
        index: usize,
        offset: Offset,
        by: Placement,
        journal: &mut Journal<'_>,
        cause: Cause,
    ) {
        let partition = self.assignment[index].partition;
        let cause = journal.note(
            Event::Positioned {
                consumer: self.id,
                partition,
                offset,
                by,
            },
            cause,
        );
        let position = Position::At {
            next: offset,
            fetched: offset,
        };
        self.assignment[index].reposition(position, cause);
    }

    /// Whether a position can be `Position::Waiting`.
    #[inline(always)]
    pub(super) fn may_retry_resets(&self) -> bool {
        matches!(
            self.config.reset,
            ResetPolicy::ByDuration(_) | ResetPolicy::None
        )
    }

    pub(super) fn next_reset_retry(&self) -> Option<Time> {
        let retry = |assigned: &Assigned| match assigned.position {
            Position::Waiting(retry) => Some(retry.next),
            Position::Unknown | Position::At { .. } => None,
        };
        self.assignment.iter().filter_map(retry).min()
    }

    pub(super) fn reset_retries(&mut self) -> impl Iterator<Item = &mut Ticker> {
        self.assignment
            .iter_mut()
            .filter_map(|assigned| match &mut assigned.position {
                Position::Waiting(retry) => Some(retry),
                Position::Unknown | Position::At { .. } => None,
            })
    }
}
