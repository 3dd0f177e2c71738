//! One sentence for each thing that happens.

use super::format::{clock, counted, events, length, listed, number};
use super::steps::{armed, whereabouts};
use super::{Sentence, Tone};
use crate::app::ledger::Loss;
use crate::app::program::Effect;
use crate::app::{Ending, Event, Failure, Guard, Repaired, Whereabouts};
use crate::base::{EventSample, literal};
use crate::kafka::config::ResetPolicy;
use crate::kafka::log::{DeletionReason, RollReason};
use crate::kafka::{self, CommitKind, ConsumerId, OffsetChange, Placement, Removal, TopicPartition};
use crate::study::{Gist, Routine};
use crate::world::World;

type Told = (Tone, String);

/// None for plumbing, which the happenings around it explain.
pub fn sentence(gist: &Gist, world: &World) -> Option<Sentence> {
    let teller = Teller { world };
    let (tone, text) = match gist {
        Gist::One(Event::Kafka(event)) => teller.kafka(event)?,
        Gist::One(event) => teller.application(event)?,
        Gist::Effects { consumer, effect, events, nth } => teller.effects(*consumer, *effect, events, *nth),
        Gist::Rolls { partition, count } => {
            (Tone::Routine, format!("{} rolled {count} new segments.", teller.partition(*partition)))
        }
        Gist::Spared { consumer, by, events } => teller.spared(*consumer, *by, events),
        Gist::Routine(routine) => teller.routine(routine),
    };
    Some(Sentence { tone, text })
}

struct Teller<'a> {
    world: &'a World,
}

impl Teller<'_> {
    fn name(&self, consumer: ConsumerId) -> &str {
        &self.world.process(consumer).name
    }

    fn partition(&self, partition: TopicPartition) -> String {
        self.world.broker().name(partition)
    }

    fn partitions(&self, partitions: &[TopicPartition]) -> String {
        listed(partitions.iter().map(|&partition| self.partition(partition)))
    }

    fn effects(&self, consumer: ConsumerId, effect: Effect, sample: &EventSample, nth: u16) -> Told {
        let (name, events) = (self.name(consumer), events(sample));
        let did = match effect {
            Effect::Charge => format!("charged for {events}"),
            Effect::Email => format!("sent the email for {events}"),
            Effect::Increment => format!("added {events} to the table"),
            Effect::Upsert => format!("wrote {events} to the table"),
        };
        match nth {
            1 => (Tone::Routine, format!("{name} {did}.")),
            _ if effect.is_idempotent() => {
                (Tone::Routine, format!("{name} {did} again, which an upsert makes harmless."))
            }
            2 => (Tone::Duplicate, format!("{name} {did} a second time.")),
            _ => (Tone::Duplicate, format!("{name} {did} again: {nth} times now.")),
        }
    }

    fn spared(&self, consumer: ConsumerId, by: Guard, sample: &EventSample) -> Told {
        let (name, events) = (self.name(consumer), events(sample));
        (
            Tone::Routine,
            match by {
                Guard::SeenTable => format!("{name} found {events} in its seen table, and went on to the next record."),
                Guard::IdempotencyKey => format!("The gateway knew the key of {events}, and did not charge again."),
                Guard::Version => format!("{name} did not write {events}: a later event had written that row."),
            },
        )
    }

    fn routine(&self, routine: &Routine) -> Told {
        let Routine { consumer, polled, effects, repeats, spared, commits } = *routine;
        let parts = [
            (polled, "record", " polled"),
            (effects, "effect", ""),
            (spared, "repeat", " stopped"),
            (commits, "commit", ""),
        ];
        let parts =
            parts.into_iter().filter(|&(count, ..)| count > 0).map(|(count, noun, verb)| counted(count, noun) + verb);
        let text = format!("{} went on: {}.", self.name(consumer), listed(parts));
        match repeats {
            0 => (Tone::Routine, text),
            _ => (Tone::Duplicate, format!("{text} {} of the effects had happened before.", number(repeats))),
        }
    }

    fn application(&self, event: &Event) -> Option<Told> {
        let topic = |id| &self.world.broker().topic(id).name;
        Some(match event {
            Event::Produced { topic: id, events: sample } => {
                (Tone::Notable, format!("The producer wrote {} to {}.", events(sample), topic(*id)))
            }
            Event::Refused { topic: id, records, error } => (
                Tone::Fault,
                format!("The broker refused {} for {}: `{}`.", counted(*records, "record"), topic(*id), error.name()),
            ),
            Event::Declared { group } => {
                (Tone::Notable, format!("Group {} was declared.", self.world.group_name(*group)))
            }
            Event::Deployed { group } => (
                Tone::Notable,
                format!("Group {} was changed, for consumers started from now on.", self.world.group_name(*group)),
            ),
            Event::Started { consumer, again } => {
                (Tone::Notable, format!("{} started{}.", self.name(*consumer), if *again { " again" } else { "" }))
            }
            Event::Armed { consumer, fault } => {
                (Tone::Notable, format!("{} is armed to {}.", self.name(*consumer), armed(fault)))
            }
            Event::Disarmed { consumer } => (Tone::Notable, format!("{} was disarmed.", self.name(*consumer))),
            Event::Polled { consumer, events: sample } => {
                (Tone::Routine, format!("{} polled {}.", self.name(*consumer), events(sample)))
            }
            Event::Stopping { consumer } => {
                (Tone::Notable, format!("{} will stop when this turn of its loop ends.", self.name(*consumer)))
            }
            Event::Ended { consumer, ending, at } => self.ending(*consumer, ending, *at),
            Event::Lost { group, events: sample, loss } => {
                let (group, events, it) =
                    (self.world.group_name(*group), events(sample), if sample.count == 1 { "it" } else { "them" });
                match loss {
                    Loss::Expired => {
                        (Tone::Loss, format!("{events} left the log before {group} had handled {it}: lost."))
                    }
                    Loss::Skipped => (
                        Tone::Loss,
                        format!(
                            "Group {group} is past {events} and has not handled {it}: lost, though still in the log."
                        ),
                    ),
                    Loss::BeforeGroupBegan => {
                        (Tone::Notable, format!("Group {group} will not read {events}, from before the group began."))
                    }
                }
            }
            Event::Repaired { group, repaired } => {
                (Tone::Notable, self.repair(self.world.group_name(*group), *repaired))
            }
            Event::Kafka(_) | Event::Landed { .. } | Event::Spared { .. } => return None,
        })
    }

    fn repair(&self, group: &str, repaired: Repaired) -> String {
        match repaired {
            Repaired::Snapshot => format!("The database of {group} was saved. Its offsets are no part of that."),
            Repaired::Restored(taken) => format!(
                "The database of {group} is back as of {}. Its offsets have not moved.",
                clock(taken, self.world)
            ),
            Repaired::Wiped => format!("The database of {group} was emptied. Its offsets have not moved."),
            Repaired::Backfilled(sample) => {
                format!("The handler of {group} ran on {}, read from an archive.", events(&sample))
            }
            Repaired::Reloaded(rows) => {
                format!("A reload from the source changed {} of {group}, and nothing else.", counted(rows, "row"))
            }
        }
    }

    fn ending(&self, consumer: ConsumerId, ending: &Ending, at: Option<Whereabouts>) -> Told {
        let (name, at) = (self.name(consumer), at.map_or("while waiting in poll".into(), whereabouts));
        match ending {
            Ending::Stopped => (Tone::Notable, format!("{name} stopped cleanly.")),
            Ending::Crashed => (Tone::Fault, format!("{name} crashed {at}.")),
            Ending::Failed(Failure::Thrown) => {
                (Tone::Fault, format!("{name} threw an exception {at}, and `finally` called `close()`."))
            }
            Ending::Failed(Failure::Kafka(error)) => {
                (Tone::Fault, format!("{name} failed: its poll threw `{}`.", error.name()))
            }
        }
    }

    fn kafka(&self, event: &kafka::Event) -> Option<Told> {
        use kafka::Event::*;
        let (group_name, topic_name) = (|id| self.world.group_name(id), |id| &self.world.broker().topic(id).name);
        Some(match *event {
            TopicCreated { topic, partitions } => (
                Tone::Notable,
                format!("Topic {} was created with {}.", topic_name(topic), counted(partitions, "partition")),
            ),
            TopicAltered { topic } => (Tone::Notable, format!("Topic {} was changed.", topic_name(topic))),
            TopicDeleted { topic } => {
                (Tone::Fault, format!("Topic {} was deleted, with all its records.", topic_name(topic)))
            }
            RecordsDeleted { partition, before } => (
                Tone::Notable,
                format!("The records of {} before offset {before} were deleted.", self.partition(partition)),
            ),
            SegmentRolled { partition, base, reason } => {
                let setting = if reason == RollReason::Size { "segment.bytes" } else { "segment.ms" };
                (
                    Tone::Routine,
                    format!("{} began a new segment at offset {base}, by `{setting}`.", self.partition(partition)),
                )
            }
            SegmentsDeleted { partition, to, segments, reason, .. } => {
                let why = match reason {
                    DeletionReason::Time(limit) => {
                        format!("older than `retention.ms={}`", literal::print_duration(limit))
                    }
                    DeletionReason::Size(limit) => {
                        format!("beyond `retention.bytes={}`", literal::print_size(limit as i64))
                    }
                    DeletionReason::LogStart => "behind the log start".into(),
                };
                let (segments, partition) = (counted(segments, "segment"), self.partition(partition));
                (
                    Tone::Notable,
                    format!(
                        "Retention deleted {segments} of {partition}, {why}. Its first segment now begins at {to}."
                    ),
                )
            }
            MemberJoined { group, consumer } => {
                (Tone::Routine, format!("{} asked to join {}.", self.name(consumer), group_name(group)))
            }
            MemberRemoved { group, consumer, reason } => removal(self.name(consumer), group_name(group), reason),
            RebalanceStarted { .. } | JoinCompleted { .. } | NoCommitFound { .. } => return None,
            PartitionsDiscovered { consumer } => {
                (Tone::Notable, format!("{} refreshed its metadata and found new partitions.", self.name(consumer)))
            }
            Assigned { consumer, ref partitions } if partitions.is_empty() => (
                Tone::Notable,
                format!("The rebalance left no partition for {}, so it sits idle.", self.name(consumer)),
            ),
            Assigned { consumer, ref partitions } => (
                Tone::Routine,
                format!("The rebalance gave {} to {}.", self.partitions(partitions), self.name(consumer)),
            ),
            Revoked { consumer, ref partitions, .. } if partitions.is_empty() => {
                (Tone::Routine, format!("{} had no partitions to give up.", self.name(consumer)))
            }
            Revoked { consumer, ref partitions, lost } => (
                Tone::Routine,
                format!(
                    "{} {} {}.",
                    self.name(consumer),
                    if lost { "has lost" } else { "gave up" },
                    self.partitions(partitions)
                ),
            ),
            OutOfRange { consumer, partition, position, .. } => (
                Tone::Fault,
                format!(
                    "{} asked for offset {position} of {}, which is out of range.",
                    self.name(consumer),
                    self.partition(partition)
                ),
            ),
            Positioned { consumer, partition, offset, by } => {
                let (name, partition) = (self.name(consumer), self.partition(partition));
                (
                    Tone::Routine,
                    match by {
                        Placement::Commit => format!("{name} resumes {partition} from the committed offset, {offset}."),
                        Placement::Reset(policy) => format!(
                            "With no valid offset for {partition}, {name} starts at {offset}, by {}.",
                            reset(policy)
                        ),
                    },
                )
            }
            NoRecentRecord { consumer, partition } => {
                let retry = length(self.world.process(consumer).deployment.value("request.timeout.ms").millis());
                let (name, partition) = (self.name(consumer), self.partition(partition));
                (
                    Tone::Notable,
                    format!(
                        "{partition} has no record recent enough for `by_duration`. {name} asks again every {retry}."
                    ),
                )
            }
            Committed { consumer, kind, ref changes } => (Tone::Routine, self.commit(consumer, kind, changes)),
            CommitFailed { consumer, ref error, .. } => (
                Tone::Fault,
                format!("{} could not commit, being out of its group: `{}`.", self.name(consumer), error.name()),
            ),
            OffsetsAltered { group, ref changes } => {
                let moved = |change: &OffsetChange| {
                    format!(
                        "{} from {} to {}",
                        self.partition(change.partition),
                        change.from.map_or("none".into(), |from| from.to_string()),
                        change.to
                    )
                };
                (
                    Tone::Notable,
                    format!("The offsets of {} were reset: {}.", group_name(group), listed(changes.iter().map(moved))),
                )
            }
            OffsetsExpired { group, ref partitions } => (
                Tone::Fault,
                format!(
                    "The commit of {} for {} expired, by `offsets.retention.minutes`.",
                    group_name(group),
                    self.partitions(partitions)
                ),
            ),
            OffsetsDeleted { group, ref partitions } => (
                Tone::Notable,
                format!("The commits of {} for {} were deleted.", group_name(group), self.partitions(partitions)),
            ),
            GroupDeleted { group } => {
                (Tone::Routine, format!("The broker forgot the empty group {}.", group_name(group)))
            }
        })
    }

    fn commit(&self, consumer: ConsumerId, kind: CommitKind, changes: &[OffsetChange]) -> String {
        let name = self.name(consumer);
        let offsets =
            listed(changes.iter().map(|change| format!("{} for {}", change.to, self.partition(change.partition))));
        match kind {
            CommitKind::Sync => format!("{name} committed {offsets}."),
            CommitKind::Auto => format!("{name} auto-committed {offsets}, inside `poll()`."),
            CommitKind::Rebalance => format!("{name} auto-committed {offsets} before rejoining."),
            CommitKind::Close => format!("{name} auto-committed {offsets}, inside `close()`."),
        }
    }
}

fn reset(policy: ResetPolicy) -> String {
    format!("`auto.offset.reset={policy}`")
}

fn removal(name: &str, group: &str, reason: Removal) -> Told {
    match reason {
        Removal::Closed => (Tone::Routine, format!("{name} left {group}.")),
        Removal::SessionTimeout => {
            (Tone::Notable, format!("The session of the dead {name} ran out, and {group} dropped it."))
        }
        Removal::PollTimeout => {
            (Tone::Fault, format!("{name} went `max.poll.interval.ms` without a poll and left {group}, but works on."))
        }
        Removal::RebalanceTimeout => (Tone::Fault, format!("{name} did not rejoin in time, and {group} dropped it.")),
    }
}
