//! What the applications do.

use super::{Teller, Told};
use crate::app::ledger::Loss;
use crate::app::program::Effect;
use crate::app::{Ending, Event, Failure, Guard, OnError, Repaired, Whereabouts};
use crate::base::{EventId, EventSample};
use crate::kafka::ConsumerId;
use crate::run::Routine;
use crate::view::words::Tone;
use crate::view::words::format::{clock, counted, events, length, listed, number};
use crate::view::words::steps::{armed, whereabouts};

impl Teller<'_> {
    pub(super) fn effects(
        &self,
        consumer: ConsumerId,
        effect: Effect,
        sample: &EventSample,
        nth: u16,
    ) -> Told {
        let (name, events) = (self.name(consumer), events(sample));
        let did = match effect {
            Effect::Charge => format!("charged for {events}"),
            Effect::Email => format!("sent the email for {events}"),
            Effect::Increment => format!("added {events} to the table"),
            Effect::Upsert => format!("wrote {events} to the table"),
            Effect::Publish => format!("published {events}"),
        };
        match nth {
            1 => (Tone::Routine, format!("{name} {did}.")),
            _ if effect.is_idempotent() => (
                Tone::Routine,
                format!("{name} {did} again, which an upsert makes harmless."),
            ),
            2 => (Tone::Duplicate, format!("{name} {did} a second time.")),
            _ => (
                Tone::Duplicate,
                format!("{name} {did} again: {nth} times now."),
            ),
        }
    }

    pub(super) fn spared(&self, consumer: ConsumerId, by: Guard, sample: &EventSample) -> Told {
        let (name, events) = (self.name(consumer), events(sample));
        (
            Tone::Routine,
            match by {
                Guard::SeenTable => format!(
                    "{name} found {events} in its seen table, and went on to the next record."
                ),
                Guard::IdempotencyKey => {
                    format!("The gateway knew the key of {events}, and did not charge again.")
                }
                Guard::Version => {
                    format!("{name} did not write {events}: a later event had written that row.")
                }
            },
        )
    }

    pub(super) fn routine(&self, routine: &Routine) -> Told {
        let Routine {
            consumer,
            polled,
            effects,
            repeats,
            spared,
            commits,
        } = *routine;
        let parts = [
            (polled, "record", " polled"),
            (effects, "effect", ""),
            (spared, "repeat", " stopped"),
            (commits, "commit", ""),
        ];
        let parts = parts
            .into_iter()
            .filter(|&(count, ..)| count > 0)
            .map(|(count, noun, verb)| counted(count, noun) + verb);
        let text = format!("{} went on: {}.", self.name(consumer), listed(parts));
        match repeats {
            0 => (Tone::Routine, text),
            _ => (
                Tone::Duplicate,
                format!(
                    "{text} {} of the effects had happened before.",
                    number(repeats)
                ),
            ),
        }
    }

    pub(super) fn application(&self, event: &Event) -> Option<Told> {
        let topic = |id| &self.world.broker().topic(id).name;
        Some(match event {
            Event::Produced {
                topic: id,
                events: sample,
                ..
            } => (
                Tone::Notable,
                format!("The producer wrote {} to {}.", events(sample), topic(*id)),
            ),
            Event::Refused {
                topic: id,
                records,
                error,
            } => (
                Tone::Fault,
                format!(
                    "The broker refused {} for {}: `{}`.",
                    counted(*records, "record"),
                    topic(*id),
                    error.name()
                ),
            ),
            Event::Retried {
                events: sample,
                is_idempotent: true,
                ..
            } => (
                Tone::Notable,
                format!(
                    "The acknowledgement of {} was lost. The broker knew the retry by its sequence number, and wrote nothing.",
                    events(sample)
                ),
            ),
            Event::Retried { events: sample, .. } => (
                Tone::Fault,
                format!(
                    "The acknowledgement of {} was lost. With no idempotence, the retry was written too.",
                    events(sample)
                ),
            ),
            Event::Redriven {
                from,
                to,
                events: sample,
            } => (
                Tone::Notable,
                format!(
                    "A redrive copied {} from {} to the end of {}, for every group that reads it.",
                    events(sample),
                    topic(*from),
                    topic(*to)
                ),
            ),
            Event::TransactionFailed { consumer, error } => (
                Tone::Fault,
                format!(
                    "The transaction of {} failed with `{}`. It goes back to its commits.",
                    self.name(*consumer),
                    error.name()
                ),
            ),
            Event::Poisoned {
                consumer,
                event,
                attempts,
                then,
            } => self.poisoned(*consumer, *event, *attempts, *then),
            Event::Froze {
                consumer,
                length: stall,
                at,
            } => {
                let at = at
                    .map(|at| format!(" {}", whereabouts(at)))
                    .unwrap_or_default();
                (
                    Tone::Fault,
                    format!(
                        "{} froze{at}. For {} it does nothing, and sends no heartbeats.",
                        self.name(*consumer),
                        length(*stall)
                    ),
                )
            }
            Event::Thawed { consumer } => (
                Tone::Notable,
                format!(
                    "{} woke up, and carries on where it was.",
                    self.name(*consumer)
                ),
            ),
            Event::Declared { group } => (
                Tone::Notable,
                format!("Group {} was declared.", self.world.group_name(*group)),
            ),
            Event::Deployed { group } => (
                Tone::Notable,
                format!(
                    "Group {} was changed, for consumers started from now on.",
                    self.world.group_name(*group)
                ),
            ),
            Event::Started { consumer, again } => (
                Tone::Notable,
                format!(
                    "{} started{}.",
                    self.name(*consumer),
                    if *again { " again" } else { "" }
                ),
            ),
            Event::Armed { consumer, fault } => (
                Tone::Notable,
                format!("{} is armed to {}.", self.name(*consumer), armed(fault)),
            ),
            Event::Disarmed { consumer } => (
                Tone::Notable,
                format!("{} was disarmed.", self.name(*consumer)),
            ),
            Event::Polled {
                consumer,
                events: sample,
            } => (
                Tone::Routine,
                format!("{} polled {}.", self.name(*consumer), events(sample)),
            ),
            Event::Stopping { consumer } => (
                Tone::Notable,
                format!(
                    "{} will stop when this turn of its loop ends.",
                    self.name(*consumer)
                ),
            ),
            Event::Ended {
                consumer,
                ending,
                at,
            } => self.ending(*consumer, ending, *at),
            Event::Lost {
                group,
                events: sample,
                loss,
            } => {
                let (group, events, it) = (
                    self.world.group_name(*group),
                    events(sample),
                    if sample.count == 1 { "it" } else { "them" },
                );
                match loss {
                    Loss::Expired => (
                        Tone::Loss,
                        format!("{events} left the log before {group} had handled {it}: lost."),
                    ),
                    Loss::Skipped => (
                        Tone::Loss,
                        format!(
                            "Group {group} is past {events} and has not handled {it}: lost, though still in the log."
                        ),
                    ),
                    Loss::BeforeGroupBegan => (
                        Tone::Notable,
                        format!(
                            "Group {group} will not read {events}, from before the group began."
                        ),
                    ),
                }
            }
            Event::Repaired { group, repaired } => (
                Tone::Notable,
                self.repair(self.world.group_name(*group), *repaired),
            ),
            Event::Kafka(_) | Event::Landed { .. } | Event::Spared { .. } | Event::Sent { .. } => {
                return None;
            }
        })
    }

    fn poisoned(&self, consumer: ConsumerId, event: EventId, attempts: u32, then: OnError) -> Told {
        let attempts = if attempts > 1 {
            format!(" {} times", number(attempts))
        } else {
            String::new()
        };
        let then = match then {
            OnError::Stop => String::new(),
            OnError::Skip => ", and skipped it".into(),
            OnError::Retry => ", and will retry it for ever. Nothing behind it is handled".into(),
            OnError::DeadLetter(topic) => format!(
                ", and set it aside on {}",
                self.world.broker().topic(topic).name
            ),
        };
        (
            Tone::Fault,
            format!(
                "{} threw on the poison record {event}{attempts}{then}.",
                self.name(consumer)
            ),
        )
    }

    fn repair(&self, group: &str, repaired: Repaired) -> String {
        match repaired {
            Repaired::Snapshot => {
                format!("The database of {group} was saved. Its offsets are no part of that.")
            }
            Repaired::Restored(taken) => format!(
                "The database of {group} is back as of {}. Its offsets have not moved.",
                clock(taken, self.world)
            ),
            Repaired::Wiped => {
                format!("The database of {group} was emptied. Its offsets have not moved.")
            }
            Repaired::Backfilled(sample) if sample.count == 0 => {
                format!("The handler of {group} threw, and got through no event from the archive.")
            }
            Repaired::Backfilled(sample) => {
                format!(
                    "The handler of {group} ran on {}, read from an archive.",
                    events(&sample)
                )
            }
            Repaired::Reloaded(rows) => {
                format!(
                    "A reload from the source changed {} of {group}, and nothing else.",
                    counted(rows, "row")
                )
            }
        }
    }

    fn ending(&self, consumer: ConsumerId, ending: &Ending, at: Option<Whereabouts>) -> Told {
        let (name, at) = (
            self.name(consumer),
            at.map_or("while waiting in poll".into(), whereabouts),
        );
        match ending {
            Ending::Stopped => (Tone::Notable, format!("{name} stopped cleanly.")),
            Ending::Crashed => (Tone::Fault, format!("{name} crashed {at}.")),
            Ending::Failed(Failure::Thrown) => (
                Tone::Fault,
                format!("{name} threw an exception {at}, and `finally` called `close()`."),
            ),
            Ending::Failed(Failure::Poison) => (
                Tone::Fault,
                format!(
                    "The poison record's exception left the loop of {name}, and `finally` called `close()`."
                ),
            ),
            Ending::Failed(Failure::Kafka(error)) => (
                Tone::Fault,
                format!("{name} failed {at}, with `{}`.", error.name()),
            ),
        }
    }
}
