//! The `redrive` command, which sends dead letters on to another topic.

use super::{Notice, World};
use crate::app::{Event, Route, forward};
use crate::base::{Cause, EventId, EventSample, Limit, Problem, Sink};
use crate::kafka::producer::Partitioner;
use crate::kafka::{Offset, TopicId, TopicPartition};

impl World {
    /// The records of a topic that no `redrive` has sent on.
    pub fn dead_letters(
        &self,
        topic: TopicId,
    ) -> impl Iterator<Item = (TopicPartition, Offset, EventId)> {
        self.broker.topic(topic).logs.iter().flat_map(|log| {
            let from = self
                .redriven
                .get(&log.partition())
                .map_or(log.start(), |&done| done.max(log.start()));
            let letter = |offset| {
                Some((
                    log.partition(),
                    offset,
                    log.readable(offset, true, u32::MAX)?,
                ))
            };
            (from.0..log.stable().0).map(Offset).filter_map(letter)
        })
    }

    /// Sends on every record of `from` that has not been. A refusal holds back the rest of its partition.
    pub(super) fn redrive(
        &mut self,
        from: &str,
        to: &str,
        notices: &mut Vec<Notice>,
    ) -> Result<(), Problem> {
        let from = self.find_topic(from)?.id;
        let to = self.find_topic(to)?.id;
        let letters = Vec::from_iter(self.dead_letters(from));
        self.check_records(letters.len() as u64, "redrive")?;
        // Those behind a refused one are listed again by each try.
        let steps = self.steps + letters.len() as u64 / 4;
        Limit::Steps.check(steps, "redrive")?;
        self.steps = steps;
        let mut sent = Vec::new();
        let mut events = EventSample::default();
        let mut refused = None;
        for &(partition, offset, event) in &letters {
            if refused == Some(partition) {
                continue;
            }
            // One command can double an event's copies, so the limit is kept here too.
            if self.check_records(0, "").is_err() {
                break;
            }
            match forward(
                event,
                Route::by_key(to, Partitioner::Murmur2),
                None,
                &mut self.broker,
                &mut self.source,
                &mut self.journal,
            ) {
                Ok(()) => {
                    sent.push(event);
                    self.redriven.insert(partition, offset + 1);
                }
                Err(error) => {
                    refused = Some(partition);
                    self.journal.note(
                        Event::Refused {
                            topic: to,
                            records: 1,
                            error,
                        },
                        Cause::Command,
                    );
                }
            }
        }
        for &event in &sent {
            events.add(event);
        }
        if letters.is_empty() {
            notices.push(Notice::NothingToRedrive);
        } else if !sent.is_empty() {
            self.journal
                .note(Event::Redriven { from, to, events }, Cause::Command);
        }
        // They are pending again before they cease to be dead letters, or they would pass for lost.
        self.review_ledgers();
        for app in &mut self.apps {
            if app.reads(to, &self.processes) {
                for &event in &sent {
                    app.ledger.set_dead_letter(event, false, &self.source);
                }
            }
        }
        Ok(())
    }
}
