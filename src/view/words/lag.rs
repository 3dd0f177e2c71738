//! Why a group's lag is not the sum that `--describe` prints.

use crate::app::Application;
use crate::text::{Message, message};
use crate::world::World;

/// Empty where the two are the same. Kafka has a lag for each commit, and the page for each partition that is read.
pub fn beside_describe(app: &Application, world: &World) -> Message {
    let broker = world.broker();
    let group = broker.coordinator.group(app.group);
    let mut left_out = 0;
    let mut partitions = 0;
    let mut elsewhere = 0;
    for topic in broker.topics_ever() {
        let is_read = app.deployment.topics.contains(&topic.id);
        for log in &topic.logs {
            match group.committed(log.partition()) {
                Some(committed) if !is_read => elsewhere += log.end() - committed,
                None if is_read && log.start() < log.end() => {
                    left_out += log.end() - log.start();
                    partitions += 1;
                }
                Some(_) | None => {}
            }
        }
    }
    let mut remarks = [Message::default(), Message::default()];
    if left_out > 0 {
        remarks[0] = message!("damage-lag-left-out", count = left_out, partitions);
    }
    if elsewhere > 0 {
        remarks[1] = message!("damage-lag-elsewhere", count = elsewhere);
    }
    Message::sentences(remarks)
}
