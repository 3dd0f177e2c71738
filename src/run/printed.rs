//! What a terminal beside the broker and its clients would show, in Kafka's words.

use crate::app::{Ending, Event, Failure};
use crate::kafka::ConsumerId;
use crate::kafka::log_lines::log_line;
use crate::tools::Line;
use crate::world::World;

/// The line that is printed as this happens, if any is.
#[inline]
pub(super) fn printed(event: &Event, world: &World) -> Option<Line> {
    match event {
        Event::Refused { error, .. } => Some(Line::Err(error.text(world.broker()).into())),
        Event::Ended {
            consumer,
            ending: Ending::Failed(Failure::Kafka(error)),
            ..
        }
        | Event::TransactionFailed { consumer, error } => {
            let message = error.text(world.broker());
            Some(logged("ERROR", Some(*consumer), &message, world))
        }
        Event::Kafka(event) => {
            let writes_it = |id| {
                let client = world.process(id).deployment.client();
                client.behaviour().writes_java_log_lines()
            };
            let line = log_line(event, world.broker())
                .filter(|line| line.consumer.is_none_or(writes_it))?;
            Some(logged(line.level, line.consumer, &line.message, world))
        }
        _ => None,
    }
}

/// A line in the log of a consumer or, with none, of the broker.
fn logged(level: &str, consumer: Option<ConsumerId>, message: &str, world: &World) -> Line {
    let writer = match consumer.map(|id| world.process(id)) {
        Some(process) => {
            let group = world.group_name(process.group);
            format!("Consumer clientId={}, groupId={group}", process.name)
        }
        None => "Broker".into(),
    };
    Line::Log(format!("{level} [{writer}] {message}").into())
}
