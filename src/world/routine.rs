//! Following up a routine action at a cost that goes by what it changed: one log, or one consumer's own partitions.
//!
//! Whatever is not sure to be routine is left to `catch_up`, which looks at everything.

use super::World;
use super::agenda::Diligence;
use crate::app::ledger::Reader;
use crate::app::{Application, Event, Happening, Lag, Process};
use crate::kafka::consumer::Consumer;
use crate::kafka::{
    self, ConsumerId, GroupId, Offset, TopicId, TopicPartition, TransactionEnd, Written,
};

/// All that a routine action has changed of any group's lag.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Touched {
    pub written: Option<TopicId>,
    pub committed: Option<GroupId>,
}

/// What takes a look at every partition to find. A routine action changes only lags.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Survey {
    /// Both by application.
    calm: Vec<bool>,
    lags: Vec<Lag>,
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

    /// In the order of the applications, as of the last action.
    pub fn lags(&self) -> &[Lag] {
        &self.survey.lags
    }

    /// What an action that Kafka can see counts for against the limit on steps, beyond its one. A routine one counts
    /// the same, so that no scenario's count depends on a short cut.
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
        self.survey.lags.clear();
        self.survey.partitions = 0;
        for app in &self.apps {
            self.survey.calm.push(is_calm(app));
            self.survey.lags.push(app.lag(&self.broker));
            self.survey.partitions += app.ledger.partition_count() as u64;
        }
    }

    /// Follows up what a feed has sent. None if that was not routine, and nothing has been done.
    pub(super) fn follow_feed(&mut self) -> Option<Touched> {
        let written = self.follow_write()?;
        self.plan_shared_after(None, true);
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
        let happenings = &self.happenings()[before.reported..];
        if !happenings
            .iter()
            .all(|happening| is_own_affair(happening, client))
        {
            return None;
        }
        let committed = self.follow_commits(index, before.reported).then_some(group);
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
        self.plan_shared_after(Some(group), written.is_some());
        Some(Touched { written, committed })
    }

    /// Carries the latest action's commits into the application's lag, as if it had written nothing. Says whether
    /// there were any.
    fn follow_commits(&mut self, app: usize, reported: usize) -> bool {
        let mut any = false;
        for happening in &self.journal.fresh()[reported..] {
            let Event::Kafka(kafka::Event::Committed { changes, .. }) = &happening.what else {
                continue;
            };
            any = true;
            for change in changes {
                if self.apps[app]
                    .deployment
                    .topics
                    .contains(&change.partition.topic)
                {
                    let log = self.broker.log(change.partition);
                    let end = match self.broker.written() {
                        Written::One(at, end) if at == change.partition => end,
                        Written::None | Written::One(..) => log.end(),
                        // `catch_up` works the lag out afresh.
                        Written::Several => return true,
                    };
                    self.survey.lags[app].replace(
                        Lag::in_log(log, end, change.from),
                        Lag::in_log(log, end, Some(change.to)),
                    );
                }
            }
        }
        any
    }

    /// Follows up the write to a log, if there was one, and returns its topic. None if there were more.
    #[inline]
    fn follow_write(&mut self) -> Option<Option<TopicId>> {
        match self.broker.take_written() {
            _ if self.agenda.diligence != Diligence::Quick => None,
            Written::None => Some(None),
            Written::One(at, old_end) => {
                self.follow_log(at, old_end);
                Some(Some(at.topic))
            }
            Written::Several => None,
        }
    }

    fn follow_log(&mut self, at: TopicPartition, old_end: Offset) {
        let log = self.broker.log(at);
        let mut has_losses = false;
        for (app, lag) in self.apps.iter_mut().zip(&mut self.survey.lags) {
            let Some(reader) = app.ledger.reader(at) else {
                continue;
            };
            app.ledger.keep_up(log, reader, &self.source);
            has_losses |= app.ledger.has_new_losses();
            if app.deployment.topics.contains(&at.topic) {
                let committed = self.broker.coordinator.group(app.group).committed(at);
                lag.replace(
                    Lag::in_log(log, old_end, committed),
                    Lag::in_log(log, log.end(), committed),
                );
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
