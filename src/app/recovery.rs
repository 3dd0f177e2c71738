//! Repairs to an application that go around Kafka. Its offsets stay as they are.

use super::effects::Outcome;
use super::ledger::Ledger;
use super::program::{Effect, Op, StepKind, Verb};
use super::{Application, Backfill, Books, Event, Journal, Keys, Route, Source, Table, forward};
use crate::base::{Cause, EventId, EventSet, Sink, Time};
use crate::kafka::Broker;

/// Something that an operator does to an application's database.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Repair {
    Snapshot,
    Restore,
    Wipe,
    /// Runs the handler on these events, read from an archive.
    Backfill(EventSet),
    /// Sets these rows, or all, to the source system's present state.
    Reload(Option<Vec<String>>),
}

impl Repair {
    /// The command that asks for it.
    pub fn verb(&self) -> &'static str {
        match self {
            Self::Snapshot => "snapshot",
            Self::Restore => "restore",
            Self::Wipe => "wipe",
            Self::Backfill(_) => "backfill",
            Self::Reload(_) => "reload",
        }
    }
}

/// The application's database, and the ledger for its count of the writes that made it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Snapshot {
    table: Table,
    seen: Keys,
    books: Books,
    ledger: Ledger,
}

impl Application {
    pub fn take_snapshot(&mut self, now: Time) {
        self.snapshot = Some((
            now,
            Snapshot {
                table: self.table.clone(),
                seen: self.seen.clone(),
                books: self.books.clone(),
                ledger: self.ledger.clone(),
            },
        ));
    }

    /// Sets the database to a snapshot.
    /// Charges and emails are no part of the database, and stay as they are.
    pub fn put_back(&mut self, snapshot: Snapshot, source: &Source) {
        self.table = snapshot.table;
        self.seen = snapshot.seen;
        self.replace_books(snapshot.books, source);
        self.ledger.take_table_writes_from(&snapshot.ledger, source);
    }

    /// Passes events through the steps inside `each`, guards and all, in no time.
    /// It ends at a record that the broker refuses.
    pub fn backfill(
        &mut self,
        events: impl Iterator<Item = EventId>,
        broker: &mut Broker,
        source: &mut Source,
        journal: &mut Journal,
    ) -> Backfill {
        let program = self.deployment.program.clone();
        let handling = self.deployment.handling(broker);
        let now = journal.time();
        let mut done = Backfill::default();
        for event in events {
            if self.attempt(event, 1, &handling, source) > 0 {
                continue;
            }
            self.ledger.deliver_from_archive(event, &program, source);
            let mut is_skipping = false;
            for (index, &op) in program.ops().iter().enumerate() {
                let Op::Step(verb) = op else {
                    if program.verb(index) == Verb::Each {
                        is_skipping = false;
                    }
                    continue;
                };
                if is_skipping {
                    continue;
                }
                match verb.kind() {
                    // The archive has no offsets to save, and a backfill does not wait for a relay.
                    StepKind::Bookkeeping if verb == Verb::SaveOffset => {}
                    StepKind::Publish | StepKind::Bookkeeping => {
                        let Some(name) = program.output(index) else {
                            continue;
                        };
                        let Some(topic) = broker.find_topic(name).map(|topic| topic.id) else {
                            continue;
                        };
                        if let Err(error) = forward(
                            event,
                            Route::by_key(topic, handling.partitioner),
                            None,
                            broker,
                            source,
                            journal,
                        ) {
                            let refused = Event::Refused {
                                topic,
                                records: 1,
                                error,
                            };
                            journal.note(refused, Cause::Command);
                            return done;
                        }
                        let nth = self.count_published(name, event, now, source);
                        done.count(Effect::PUBLISH, nth);
                    }
                    StepKind::SkipIfSeen => is_skipping = self.seen.holds(event, now),
                    StepKind::Operation(operation) => {
                        let outcome = self.perform(operation, event, handling, now, source);
                        if let Outcome::Landed(effect, nth) = outcome {
                            done.count(effect, nth);
                        }
                    }
                    StepKind::Poll
                    | StepKind::Each
                    | StepKind::Commit
                    | StepKind::Db
                    | StepKind::Async
                    | StepKind::Txn
                    | StepKind::Relay
                    | StepKind::Drain => {}
                }
            }
            done.events.add(event);
        }
        done
    }

    /// Sets the rows of these keys, or all, to the source's present state.
    /// Returns how many rows it changed. The source knows of events that are still pending, so they count.
    pub fn reload(&mut self, keys: Option<&[String]>, source: &Source) -> u32 {
        let present = self.source_table(true, source);
        self.table.reload(&present, |key| {
            let shown = source.symbols().shown(key);
            keys.is_none_or(|keys| keys.iter().any(|wanted| wanted == shown))
        })
    }
}
