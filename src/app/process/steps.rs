//! The steps that any thread can take, since they do not touch the consumer: effects, guards, poison.

use super::thread::{Context, Stage};
use super::{Scene, Thread, Turn};
use crate::app::application::Outcome;
use crate::app::program::{Effect, Verb};
use crate::app::{Ending, Event, Failure, Guard, OnError, Side, forward};
use crate::base::{EventId, Sink};
use crate::kafka::{KafkaError, TopicId};
use std::ops::ControlFlow::{self, Break, Continue};

impl Thread {
    pub(super) fn run_locally(&mut self, context: &mut Context<'_, '_>) -> ControlFlow<Turn, Turn> {
        self.meet(context.faults, Side::Before)?;
        self.stage = Stage::Taken;
        let (verb, event) = (self.verb(), self.batch[self.record].event);
        match verb {
            Verb::Each => return self.take_up(event, context),
            Verb::Effect(Effect::Publish) => return self.publish(event, context),
            Verb::SkipIfSeen => self.skip_if_seen(event, context),
            Verb::Db => {
                self.marked.clear();
                self.writes
                    .take()
                    .into_iter()
                    .flatten()
                    .for_each(|write| self.perform(write, context));
            }
            _ => match &mut self.writes {
                Some(writes) if verb.effect().is_none_or(|effect| effect.writes_table()) => {
                    writes.push((verb, event));
                    self.marked
                        .extend((verb == Verb::MarkSeen).then_some(event));
                }
                _ => self.perform((verb, event), context),
            },
        }
        Continue(Turn::LocalStep)
    }

    /// A poison record throws here. The first `each` deals with it, and any later one passes over it.
    fn take_up(
        &mut self,
        event: EventId,
        context: &mut Context<'_, '_>,
    ) -> ControlFlow<Turn, Turn> {
        let (
            consumer,
            handling,
            Scene {
                app,
                source,
                journal,
                ..
            },
        ) = (context.consumer, context.handling, &mut *context.scene);
        let is_first = self.step == self.program.first_each();
        self.is_skipping = source.is_poison(event) && !handling.handles_poison;
        if is_first {
            app.ledger.deliver(event, source);
        }
        if !(is_first && self.is_skipping) {
            return Continue(Turn::LocalStep);
        }
        let poisoned = Event::Poisoned {
            consumer,
            event,
            attempts: handling.retries + 1,
            then: handling.on_error,
        };
        let cause = journal.note(poisoned, self.polled);
        match handling.on_error {
            OnError::Stop => Break(Turn::Ends(
                Ending::Failed(Failure::Poison),
                Some(self.at(Side::Before)),
                cause,
            )),
            OnError::Skip => Continue(Turn::LocalStep),
            // Every attempt will end as this one did, so none need be run.
            OnError::Retry => {
                self.stage = Stage::Stuck;
                Break(Turn::LocalStep)
            }
            OnError::DeadLetter(topic) => {
                self.send((event, topic), false, context)?;
                context
                    .scene
                    .app
                    .ledger
                    .set_dead_letter(event, true, context.scene.source);
                Continue(Turn::KafkaStep)
            }
        }
    }

    fn publish(
        &mut self,
        event: EventId,
        context: &mut Context<'_, '_>,
    ) -> ControlFlow<Turn, Turn> {
        // A consumer's outputs are created when it starts, and cannot be deleted under it.
        let topic = self
            .program
            .output(self.step)
            .and_then(|name| context.scene.broker.find_topic(name));
        let Some(topic) = topic.map(|topic| topic.id) else {
            return Continue(Turn::LocalStep);
        };
        self.send((event, topic), self.sent.is_some(), context)?;
        match &mut self.sent {
            Some(sent) => {
                sent.push((self.step, event));
                context.scene.journal.note(
                    Event::Sent {
                        consumer: context.consumer,
                        event,
                    },
                    self.polled,
                );
            }
            None => self.count_published((self.step, event), context),
        }
        Continue(Turn::KafkaStep)
    }

    fn send(
        &self,
        copy: (EventId, TopicId),
        in_transaction: bool,
        context: &mut Context<'_, '_>,
    ) -> ControlFlow<Turn> {
        let Scene {
            broker,
            source,
            journal,
            ..
        } = context.scene;
        match forward(
            copy,
            context.producer.filter(|_| in_transaction),
            broker,
            source,
            journal,
        ) {
            Ok(()) => Continue(()),
            Err(error @ KafkaError::InvalidProducerEpoch) => {
                context.transaction_error = Some(error);
                Break(Turn::KafkaStep)
            }
            Err(error) => Break(Turn::Ends(
                Ending::Failed(Failure::Kafka(error)),
                Some(self.at(Side::Before)),
                self.polled,
            )),
        }
    }

    pub(super) fn count_published(
        &self,
        (step, event): (usize, EventId),
        context: &mut Context<'_, '_>,
    ) {
        let (
            consumer,
            Scene {
                app,
                source,
                journal,
                ..
            },
        ) = (context.consumer, &mut *context.scene);
        if let Some(topic) = self.program.output(step) {
            let nth = app.count_published((topic, event), journal.time(), source);
            journal.note(
                Event::Landed {
                    consumer,
                    effect: Effect::Publish,
                    event,
                    nth,
                },
                self.polled,
            );
        }
    }

    fn skip_if_seen(&mut self, event: EventId, context: &mut Context<'_, '_>) {
        self.is_skipping =
            context.scene.app.seen.holds(event, context.now()) || self.marked.contains(&event);
        if self.is_skipping {
            context.scene.journal.note(
                Event::Spared {
                    consumer: context.consumer,
                    event,
                    by: Guard::SeenTable,
                },
                self.polled,
            );
        }
    }

    fn perform(&self, (verb, event): (Verb, EventId), context: &mut Context<'_, '_>) {
        let (
            consumer,
            Scene {
                app,
                source,
                journal,
                ..
            },
        ) = (context.consumer, &mut *context.scene);
        let happening = match app.perform((verb, event), context.handling, journal.time(), source) {
            Outcome::Landed(effect, nth) => Event::Landed {
                consumer,
                effect,
                event,
                nth,
            },
            Outcome::Spared(by) => Event::Spared {
                consumer,
                event,
                by,
            },
            Outcome::Marked => return,
        };
        journal.note(happening, self.polled);
    }
}
