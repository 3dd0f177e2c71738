//! Early warning: how long until retention takes the oldest record that a group still needs.

use super::words::format::{counted, length};
use crate::app::Application;
use crate::app::ledger::Reader;
use crate::kafka::log::Log;
use crate::world::World;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning {
    pub partition: String,
    pub text: String,
    /// Whether three quarters of that record's life are over, or it is gone.
    pub is_urgent: bool,
}

impl Warning {
    pub fn all(app: &Application, world: &World) -> Vec<Self> {
        let logs = app
            .deployment
            .topics
            .iter()
            .flat_map(|&topic| &world.broker().topic(topic).logs);
        logs.map(|log| Self::of(log, app, world)).collect()
    }

    /// A crash would send the group back to its commit, so it needs everything from there.
    pub fn of(log: &Log, app: &Application, world: &World) -> Self {
        let (broker, at) = (world.broker(), log.partition());
        let needed = broker.coordinator.group(app.group).committed(at).unwrap_or(
            match app.reader(at, broker, world.processes()) {
                Reader::Position { next, .. } => next,
                _ => log.start(),
            },
        );
        let oldest = needed.max(log.start());
        let mut forecast = log.forecast(&broker.topic(at.topic).config);
        let from = forecast
            .find(|(segment, _)| oldest < segment.end)
            .map(|(_, from)| from);
        let (text, is_urgent) = match from.map(|from| {
            from.map(|from| broker.check_from(at.topic, from))
                .filter(|goes| goes.0 < i64::MAX)
        }) {
            _ if needed < log.start() => (
                format!("{} expired unread", counted(log.start() - needed, "record")),
                true,
            ),
            None => ("caught up: nothing at risk".into(), false),
            Some(None) => (format!("offset {oldest} is not due to expire"), false),
            Some(Some(goes)) => {
                let (left, age) = (
                    goes - world.now(),
                    world.now() - log.record(oldest).timestamp,
                );
                (
                    format!("offset {oldest} expires in {}", length(left)),
                    left.times(3) <= age,
                )
            }
        };
        Self {
            partition: broker.name(at),
            text,
            is_urgent,
        }
    }
}
