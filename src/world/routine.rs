//! Following up a routine action at a cost that goes by what it changed: one log, or one consumer's own partitions.
//!
//! Whatever is not sure to be routine is left to `catch_up`, which looks at everything.

use super::World;
use super::agenda::Diligence;
use crate::app::ledger::Reader;
use crate::app::{Application, Event, Happening, Process};
use crate::kafka::consumer::Consumer;
use crate::kafka::{self, ConsumerId, GroupId, TopicId, TopicPartition, TransactionEnd, Written};

/// All that a routine action has changed of any group's lag.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Touched {
    pub written: Option<TopicId>,
    pub committed: Option<GroupId>,
}

/// What only an action that is not routine can change.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Survey {
    /// By application.
    calm: Vec<bool>,
    /// The partitions of all ledgers.
    partitions: u64,
}

/// How a consumer stood before its action.
#[derive(Clone, Copy)]
pub(super) struct Before {
    /// How many happenings were fresh.
    pub reported: usize,
    /// Only a poll moves a position without saying so.
    pub was_polling: bool,
    pub had_empty_outbox: bool,
}

/// Whether a happening of this consumer's bears on no other, but through the logs.
fn is_own_affair(happening: &Happening, client: &Consumer) -> bool {
    match &happening.what {
        Event::Polled { .. }
        | Event::Landed { .. }
        | Event::Spared { .. }
        | Event::Sent { .. }
        | Event::Poisoned { .. }
        | Event::Retrying { .. }
        | Event::Kafka(
            kafka::Event::SegmentRolled { .. }
            | kafka::Event::TransactionEnded {
                end: TransactionEnd::Committed,
                ..
            },
        ) => true,
        // A first commit may be one that can expire.
        Event::Kafka(kafka::Event::Committed { changes, .. }) => changes
            .iter()
            .all(|change| change.from.is_some() && client.assigned(change.partition).is_some()),
        _ => false,
    }
}

impl World {
    /// Whether the group is stable, and each of its partitions has one live consumer that knows its position there.
    /// Its ledger then depends on those positions and on no commit, and no consumer on another.
    pub fn is_calm(&self, group: GroupId) -> bool {
        self.survey.calm[self.app_index(group)]
    }

    /// What an action that Kafka can see counts for against the limit on steps, beyond its one.
    pub fn surcharge(&self) -> u64 {
        self.survey.partitions / 16
    }

    /// Works out the `Survey` again, once the ledgers are up to date.
    pub(super) fn survey(&mut self) {
        let is_placed = |client: &Consumer| {
            client.is_at_rest(&self.broker)
                && client.assignment().iter().all(|it| it.offset().is_some())
        };
        let is_calm = |app: &Application| {
            let mut clients = self
                .processes
                .iter()
                .filter_map(|process| process.client_in(app.group));
            app.ledger.has_all_owners() && clients.all(is_placed)
        };
        self.survey.calm.clear();
        self.survey.partitions = 0;
        for app in &self.apps {
            self.survey.calm.push(is_calm(app));
            self.survey.partitions += app.ledger.partition_count() as u64;
        }
    }

    /// Follows up what a feed has sent. None if that was not routine, and nothing has been done.
    pub(super) fn follow_feed(&mut self) -> Option<Touched> {
        let written = self.follow_write()?;
        self.plan_shared_after(None);
        Some(Touched {
            written,
            committed: None,
        })
    }

    /// As `follow_feed`, for an action of a consumer that is still up.
    pub(super) fn follow_consumer(&mut self, id: ConsumerId, before: Before) -> Option<Touched> {
        let group = self.process(id).group;
        let index = self.app_index(group);
        let client = &self.process(id).running()?.client;
        // Any consumer's `relay` may take a row.
        if !self.survey.calm[index]
            || !client.is_at_rest(&self.broker)
            || self.apps[index].books.outbox.is_empty() != before.had_empty_outbox
        {
            return None;
        }
        let mut committed = None;
        for happening in &self.happenings()[before.reported..] {
            if !is_own_affair(happening, client) {
                return None;
            }
            if let Event::Kafka(kafka::Event::Committed { .. }) = happening.what {
                committed = Some(group);
            }
        }
        let written = self.follow_write()?;
        if before.was_polling {
            let ledger = &mut self.apps[index].ledger;
            for assigned in self.processes[id.index()].running()?.client.assignment() {
                if let Some(known) = ledger.reader(assigned.partition)
                    && let Some(reader) = Reader::of(assigned)
                    && reader != known
                {
                    ledger.keep_up(self.broker.log(assigned.partition), reader, &self.source);
                }
            }
        }
        self.report_losses_of(index);
        self.plan(id);
        self.plan_shared_after(Some(group));
        Some(Touched { written, committed })
    }

    /// Follows up the write to a log, if there was one, and returns its topic. None if there were more.
    #[inline]
    fn follow_write(&mut self) -> Option<Option<TopicId>> {
        match self.broker.take_written() {
            _ if self.agenda.diligence != Diligence::Quick => None,
            Written::None => Some(None),
            Written::One(at) => {
                self.follow_log(at);
                Some(Some(at.topic))
            }
            Written::Several => None,
        }
    }

    fn follow_log(&mut self, at: TopicPartition) {
        let mut has_losses = false;
        for Application { ledger, .. } in &mut self.apps {
            if let Some(reader) = ledger.reader(at) {
                ledger.keep_up(self.broker.log(at), reader, &self.source);
                has_losses |= ledger.has_new_losses();
            }
        }
        if has_losses {
            self.report_losses();
        }
        let waits_for_it = |process: &Process| {
            process
                .running()
                .is_some_and(|it| it.is_polling() && it.client.assigned(at).is_some())
        };
        for index in 0..self.processes.len() {
            let process = &self.processes[index];
            if waits_for_it(process) {
                let due = self.loop_due(process).map(|due| due.max(self.now()));
                self.agenda.plan_loop(process.id, due);
            }
        }
    }
}
