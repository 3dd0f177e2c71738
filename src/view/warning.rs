//! Early warning: how long until retention takes the oldest record that a group still needs.

use super::words::format::length;
use crate::app::Application;
use crate::app::ledger::Reader;
use crate::kafka::Offset;
use crate::kafka::log::Log;
use crate::text::{Message, message};
use crate::world::World;

/// How one partition stands against retention, for one group.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning {
    pub partition: String,
    pub text: Message,
    /// Whether three quarters of that record's life are over, or it is gone.
    pub is_urgent: bool,
}

impl Warning {
    /// One for each partition that the group reads.
    pub fn all(app: &Application, world: &World) -> Vec<Self> {
        let logs = app
            .deployment
            .topics
            .iter()
            .flat_map(|&topic| &world.broker().topic(topic).logs);
        logs.map(|log| Self::of(log, app, world)).collect()
    }

    pub fn of(log: &Log, app: &Application, world: &World) -> Self {
        let broker = world.broker();
        let partition = log.partition();
        let warning = |text, is_urgent| Self {
            partition: broker.name(partition),
            text,
            is_urgent,
        };
        let place = place(log, app, world);
        if place < log.start() {
            let count = app.ledger.expired_from(log);
            if count > 0 {
                return warning(message!("warning-expired", count), true);
            }
        }
        let offset = oldest_needed(log, place, app);
        let mut forecast = log.forecast(&broker.topic(partition.topic).config);
        let Some((_, deletable_from)) = forecast.find(|(segment, _)| offset < segment.end) else {
            return warning(message!("warning-caught-up"), false);
        };
        let check = deletable_from.map(|from| broker.check_from(partition.topic, from));
        let Some(goes) = check.filter(|check| check.0 < i64::MAX) else {
            return warning(message!("warning-not-due", offset), false);
        };
        let left = goes - world.now();
        let age = world.now() - log.record(offset).timestamp;
        let text = message!("warning-expires", offset, length = length(left));
        warning(text, left.times(3) <= age)
    }
}

/// The first record from the group's place on that a consumer would be given, or else the end.
fn oldest_needed(log: &Log, place: Offset, app: &Application) -> Offset {
    let reads_committed = app.deployment.consumer_config().reads_committed;
    let mut offsets = (place.max(log.start()).0..log.end().0).map(Offset);
    let is_given = |&offset: &Offset| log.readable(offset, reads_committed, u32::MAX).is_some();
    offsets.find(is_given).unwrap_or(log.end())
}

/// A crash would send the group back to its commit, so it needs everything from there.
fn place(log: &Log, app: &Application, world: &World) -> Offset {
    let broker = world.broker();
    let partition = log.partition();
    if let Some(committed) = broker.coordinator.group(app.group).committed(partition) {
        return committed;
    }
    match app.reader(partition, broker, world.processes()) {
        Reader::Position { next, .. } => next,
        Reader::Commit(_) | Reader::Nowhere => Offset(0),
    }
}
