//! Why an event has its fate, and a row its value.

use super::watch::{Clue, Copy, Trail, Watch};
use super::{Case, Loss, Reason, Repeat};
use crate::app::ledger::{self, Entry, Fate};
use crate::app::program::Effect;
use crate::app::{Application, Event, Guard, OnError, Repaired};
use crate::base::Symbol;
use crate::kafka::Event::*;
use crate::kafka::record::RecordKind;
use crate::kafka::{ConsumerId, GroupId, Placement, Removal, TransactionEnd};
use crate::world::World;

/// One group's part in the story of the watched event.
struct Inquest<'a> {
    watch: &'a Watch,
    world: &'a World,
    app: &'a Application,
    entry: &'a Entry,
    trail: Trail,
    /// Those on the topics that it reads.
    copies: Vec<Copy>,
}

impl Watch {
    fn inquest<'a>(&'a self, group: GroupId, world: &'a World) -> Option<Inquest<'a>> {
        let app = world.app(group)?;
        let is_read = |copy: &Copy| {
            app.reads(copy.partition.topic, world.processes())
                || world.broker().topic(copy.partition.topic).deleted
        };
        let copies = self.copies.iter().copied().filter(is_read).collect();
        Some(Inquest {
            watch: self,
            world,
            app,
            entry: app.ledger.entry(self.event?)?,
            trail: self.trail(group),
            copies,
        })
    }

    pub(super) fn of_event<'a>(&'a self, group: GroupId, world: &'a World) -> Case<'a> {
        self.inquest(group, world)
            .map_or((Reason::Once, Vec::new(), None), |inquest| inquest.fate())
    }

    pub(super) fn of_row<'a>(&'a self, group: GroupId, key: Symbol, world: &'a World) -> Case<'a> {
        let Some(inquest) = self.inquest(group, world) else {
            return self.of_stall(group, None, world);
        };
        let (case, right) = (inquest.fate(), inquest.app.right_table(world.source()));
        if inquest.app.table.row(key) == right.row(key)
            || !matches!(case.0, Reason::Once | Reason::Harmless)
        {
            return case;
        }
        let write = self.last(None, |what| matches!(*what, Event::Landed { consumer, effect, .. } if effect.writes_table() && inquest.is_own(consumer)));
        let is_upsert = inquest.entry.times(Effect::Upsert) > 0;
        if is_upsert && inquest.app.table.version(key) < right.version(key) {
            let copy = inquest
                .copies
                .get(1..)
                .and_then(<[_]>::last)
                .and_then(|copy| self.clue(copy.written));
            return (
                Reason::OutOfOrder,
                vec![write],
                copy.or(self.clue(inquest.trail.setback))
                    .or(inquest.written()),
            );
        }
        (
            Reason::Bug,
            vec![write],
            self.deploy(group, self.clue(inquest.trail.first_landing)),
        )
    }
}

impl<'a> Inquest<'a> {
    fn is_own(&self, consumer: ConsumerId) -> bool {
        self.world.process(consumer).group == self.app.group
    }

    fn written(&self) -> Option<&'a Clue> {
        self.watch.clue(self.copies.first()?.written)
    }

    fn poisoning(&self) -> Option<&'a Clue> {
        self.watch.last(None, |what| matches!(*what, Event::Poisoned { consumer, event, .. } if Some(event) == self.watch.event && self.is_own(consumer)))
    }

    /// The last time up to `until` that the group found its place in one of the event's partitions.
    fn placing(&self, until: Option<&Clue>) -> Option<&'a Clue> {
        self.watch.last(until, |what| {
            matches!(*what, Event::Kafka(Positioned { consumer, partition, .. }) if self.is_own(consumer) && self.copies.iter().any(|it| it.partition == partition))
        })
    }

    /// Of its fates, the most pressing.
    fn fate(&self) -> Case<'a> {
        let (watch, has, written) = (self.watch, |fate| self.entry.has(fate), self.written());
        let landing = watch.clue(self.trail.first_landing);
        match () {
            () if has(Fate::Lost) => self.loss(),
            () if has(Fate::Duplicated) => self.repeat(),
            () if has(Fate::Phantom) => (Reason::Phantom, vec![written, landing], self.abortion()),
            () if has(Fate::Aborted) => (Reason::Aborted, vec![written], self.abortion()),
            () if has(Fate::DeadLettered) => {
                (Reason::DeadLettered, vec![written], self.poisoning())
            }
            () if has(Fate::Compacted) => (Reason::Compacted, vec![written], self.cleaning()),
            () if has(Fate::Pending) => {
                let (reason, clues, origin) = watch.of_stall(
                    self.app.group,
                    self.copies.last().map(|copy| copy.partition),
                    self.world,
                );
                (reason, [clues, vec![written]].concat(), origin)
            }
            () if self.entry.is_redelivered() => {
                let again = watch.last(None, |what| matches!(*what, Event::Spared { consumer, .. } | Event::Landed { consumer, .. } if self.is_own(consumer)));
                let copy = self.copies.get(1).and_then(|copy| watch.clue(copy.written));
                (
                    Reason::Harmless,
                    vec![landing, again],
                    watch.clue(self.trail.setback).or(copy),
                )
            }
            () => (
                Reason::Once,
                vec![written, landing, watch.clue(self.trail.committed)],
                None,
            ),
        }
    }

    fn abortion(&self) -> Option<&'a Clue> {
        let copy = self.copies.last()?;
        let (log, written) = (
            self.world.broker().log(copy.partition),
            self.watch.clue(copy.written)?,
        );
        let producer = log.record(copy.offset).producer();
        self.watch.first_after(written, |what| {
            matches!(*what, Event::Kafka(TransactionEnded { producer: own, end }) if own == producer && end != TransactionEnd::Committed)
        })
    }

    fn cleaning(&self) -> Option<&'a Clue> {
        let copy = self.copies.iter().rfind(|copy| {
            self.world
                .broker()
                .log(copy.partition)
                .record(copy.offset)
                .is_compacted()
        })?;
        let (record, mut removals) = (
            *self.world.broker().log(copy.partition).record(copy.offset),
            0,
        );
        self.watch.all().find(|clue| match clue.happening.what {
            Event::Kafka(Compacted {
                partition, removed, ..
            }) if partition == copy.partition => {
                removals += removed;
                !record.outlived(removals)
            }
            _ => false,
        })
    }

    fn repeat(&self) -> Case<'a> {
        let (watch, (repeat, setback)) = (self.watch, self.trail.repeat.unzip());
        let (repeat, setback) = (watch.clue(repeat), watch.clue(setback.flatten()));
        let mut clues = vec![watch.clue(self.trail.first_landing), repeat];
        let reads_committed = self.app.deployment.consumer_config().reads_committed;
        let is_readable = |copy: &&Copy| {
            !reads_committed
                || self
                    .world
                    .broker()
                    .log(copy.partition)
                    .record(copy.offset)
                    .kind
                    != RecordKind::Aborted
        };
        let is_earlier = |copy: &&Copy| copy.written < repeat.map(|repeat| repeat.happening.id);
        let copies: Vec<&Copy> = self
            .copies
            .iter()
            .filter(is_readable)
            .filter(is_earlier)
            .collect();
        let is_of_copies = copies.len() > 1
            && (setback.is_none() || usize::from(self.entry.most_times()) <= copies.len());
        let is_repeated_in_loop = || {
            let program = self
                .app
                .ledger
                .last_loop(self.entry)
                .unwrap_or(&self.app.deployment.program);
            program.effects().any(|effect| {
                !effect.is_idempotent()
                    && program.effects().filter(|&other| other == effect).count() > 1
            })
        };
        let (how, origin) = match (repeat.map(|clue| &clue.happening.what), setback) {
            (Some(Event::Repaired { .. }), _) => (Repeat::Backfill, repeat),
            _ if is_of_copies => {
                let written = copies.last().and_then(|copy| watch.clue(copy.written));
                clues.push(written);
                self.copying(written)
            }
            (_, Some(setback)) if self.entry.is_redelivered() => {
                clues.push(self.placing(repeat).filter(|placing| placing.happening.id >= setback.happening.id));
                (setback_kind(&setback.happening.what), Some(setback))
            }
            _ if is_repeated_in_loop() => (Repeat::TwiceInLoop, self.deploy(repeat)),
            _ => match watch.last(repeat, |what| matches!(*what, Event::Repaired { group, repaired: Repaired::Backfilled(_) } if group == self.app.group)) {
                backfill @ Some(_) => (Repeat::Backfill, backfill),
                None => (Repeat::SharedPartition, watch.last(repeat, |what| matches!(*what, Event::Started { consumer, .. } if self.is_own(consumer)))),
            },
        };
        (Reason::Duplicated(how), clues, origin)
    }

    fn deploy(&self, until: Option<&Clue>) -> Option<&'a Clue> {
        self.watch.deploy(self.app.group, until)
    }

    /// What lies behind a further copy. One that a consumer wrote has its cause in that consumer's group.
    fn copying(&self, written: Option<&'a Clue>) -> (Repeat, Option<&'a Clue>) {
        match written.map(|clue| &clue.happening.what) {
            Some(Event::Redriven { .. }) => (Repeat::Redrive, written),
            Some(&Event::Repaired { group, .. }) => (Repeat::Upstream(group), written),
            Some(
                &Event::Landed { consumer, .. }
                | &Event::Sent { consumer, .. }
                | &Event::Poisoned { consumer, .. },
            ) => {
                let group = self.world.process(consumer).group;
                let copy = self
                    .watch
                    .copies
                    .iter()
                    .skip(1)
                    .filter_map(|copy| self.watch.clue(copy.written));
                let mut outside = copy.filter(|clue| {
                    matches!(
                        clue.happening.what,
                        Event::Retried { .. } | Event::Redriven { .. }
                    )
                });
                let setback = self.watch.clue(self.watch.trail(group).setback);
                (
                    Repeat::Upstream(group),
                    setback
                        .or(outside.next_back())
                        .or(self.watch.deploy(group, written)),
                )
            }
            _ => (Repeat::ProducerRetry, written),
        }
    }

    fn loss(&self) -> Case<'a> {
        let (watch, written) = (self.watch, self.written());
        let (turn, commit) = (
            watch.clue(self.trail.loss),
            watch.clue(self.trail.committed),
        );
        let (placing, setback) = (self.placing(None), watch.clue(self.trail.setback));
        let skip = self.poisoning().filter(|clue| {
            matches!(
                clue.happening.what,
                Event::Poisoned {
                    then: OnError::Skip,
                    ..
                }
            )
        });
        let spared = watch.last(
            None,
            |what| matches!(*what, Event::Spared { consumer, by: Guard::SeenTable, .. } if self.is_own(consumer)),
        );
        let deletion = self
            .copies
            .last()
            .and_then(|copy| watch.deletion(copy.partition, copy.offset));
        let (how, clues, origin) = match (
            turn.map(|clue| &clue.happening.what),
            commit.map(|clue| &clue.happening.what),
        ) {
            (Some(Event::Repaired { .. }), _) => (
                Loss::DatabaseLost,
                vec![watch.clue(self.trail.first_landing), commit],
                turn,
            ),
            _ if skip.is_some() => (Loss::PoisonSkipped, vec![written], skip),
            _ if spared.is_some() => (
                Loss::MarkedEarly,
                vec![spared],
                setback.or(self.deploy(spared)),
            ),
            (Some(Event::Kafka(OffsetsAltered { .. })), _) => {
                (Loss::SkippedByTool, vec![written], turn)
            }
            (
                Some(Event::Kafka(Positioned {
                    by: Placement::Reset(_),
                    ..
                })),
                _,
            ) => self.reset(turn),
            (turning, Some(&Event::Kafka(Committed { kind, .. })))
                if self.app.ledger.last_loop(self.entry).is_some()
                    && !matches!(turning, Some(Event::Kafka(SegmentsDeleted { .. }))) =>
            {
                (
                    Loss::CommittedEarly(kind),
                    vec![
                        commit,
                        placing.filter(|it| Some(it.happening.id) > self.trail.loss),
                    ],
                    turn.or(commit),
                )
            }
            _ if let Some(deletion) = deletion => {
                let ending = watch.last(Some(deletion), |what| matches!(*what, Event::Ended { consumer, .. } | Event::Started { consumer, .. } if self.is_own(consumer)));
                let is_retention = matches!(
                    deletion.happening.what,
                    Event::Kafka(SegmentsDeleted { .. })
                );
                (
                    if is_retention {
                        Loss::Expired
                    } else {
                        Loss::DeletedByTool
                    },
                    vec![written, ending],
                    Some(deletion),
                )
            }
            (_, Some(Event::Kafka(OffsetsAltered { .. }))) => {
                (Loss::SkippedByTool, vec![written], commit)
            }
            _ => self.reset(self.resetting().or(placing).or(turn).or(self.deploy(None))),
        };
        (Reason::Lost(how), clues, origin)
    }

    fn reset(&self, origin: Option<&'a Clue>) -> (Loss, Vec<Option<&'a Clue>>, Option<&'a Clue>) {
        let is_early = self.entry.loss() == Some(ledger::Loss::BeforeGroupBegan);
        let how = if is_early {
            Loss::BeforeGroupBegan
        } else {
            Loss::ResetPolicy
        };
        (how, vec![self.written(), self.invalidation(origin)], origin)
    }

    /// The first time that the reset policy put the group past a copy.
    fn resetting(&self) -> Option<&'a Clue> {
        self.watch.all().find(|clue| match clue.happening.what {
            Event::Kafka(Positioned {
                consumer,
                partition,
                offset,
                by: Placement::Reset(_),
            }) => {
                self.is_own(consumer)
                    && self
                        .copies
                        .iter()
                        .any(|it| it.partition == partition && it.offset < offset)
            }
            _ => false,
        })
    }

    /// What left the group with no valid offset, if it once had one.
    fn invalidation(&self, until: Option<&Clue>) -> Option<&'a Clue> {
        self.watch.last(until, |what| match *what {
            Event::Kafka(OffsetsExpired { group, .. } | OffsetsDeleted { group, .. }) => {
                group == self.app.group
            }
            Event::Kafka(OutOfRange { consumer, .. } | PartitionsDiscovered { consumer })
            | Event::Ended { consumer, .. } => self.is_own(consumer),
            _ => false,
        })
    }
}

fn setback_kind(what: &Event) -> Repeat {
    match what {
        Event::Ended { .. } => Repeat::Ending,
        Event::TransactionFailed { .. } => Repeat::TransactionFailed,
        Event::Kafka(
            PollTimedOut { .. }
            | MemberRemoved {
                reason: Removal::PollTimeout | Removal::RebalanceTimeout,
                ..
            },
        ) => Repeat::PollTimeout,
        Event::Kafka(MemberRemoved {
            reason: Removal::SessionTimeout,
            ..
        }) => Repeat::SessionTimeout,
        Event::Kafka(OffsetsAltered { .. }) => Repeat::Replay,
        Event::Kafka(
            OffsetsExpired { .. } | OffsetsDeleted { .. } | GroupDeleted { .. } | OutOfRange { .. },
        ) => Repeat::NoValidOffset,
        _ => Repeat::Rebalance,
    }
}
