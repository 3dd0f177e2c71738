//! One sentence for each thing that happens.

mod application;
mod kafka;

use super::format::{events, listed};
use super::{Sentence, Tone};
use crate::app::Event;
use crate::kafka::{ConsumerId, TopicPartition};
use crate::run::Gist;
use crate::world::World;

type Told = (Tone, String);

/// None for plumbing, which the happenings around it explain.
pub fn sentence(gist: &Gist, world: &World) -> Option<Sentence> {
    let teller = Teller { world };
    let (tone, text) = match gist {
        Gist::One(Event::Kafka(event)) => teller.kafka(event)?,
        Gist::One(event) => teller.application(event)?,
        Gist::Effects {
            consumer,
            effect,
            events,
            nth,
        } => teller.effects(*consumer, *effect, events, *nth),
        Gist::Rolls { partition, count } => (
            Tone::Routine,
            format!(
                "{} rolled {count} new segments.",
                teller.partition(*partition)
            ),
        ),
        Gist::Spared {
            consumer,
            by,
            events,
        } => teller.spared(*consumer, *by, events),
        Gist::Sent {
            consumer,
            events: sample,
        } => (
            Tone::Routine,
            format!(
                "{} sent {}, in a transaction that is still open.",
                teller.name(*consumer),
                events(sample)
            ),
        ),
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
        listed(
            partitions
                .iter()
                .map(|&partition| self.partition(partition)),
        )
    }
}
