//! Why a group's lag is not the sum that `--describe` prints.

use crate::app::Application;
use crate::text::{Message, message};
use crate::world::World;

/// Kafka has a lag for each commit, and the page for each partition that is read.
#[derive(Clone, Copy, Debug, Default)]
pub struct DescribeDifference {
    /// The records in partitions that are read and have no commit, and how many partitions those are.
    left_out: i64,
    partitions: usize,
    /// The lag of commits in topics that are not read.
    elsewhere: i64,
}

impl DescribeDifference {
    pub fn of(app: &Application, world: &World) -> Self {
        let broker = world.broker();
        let group = broker.coordinator.group(app.group);
        let mut difference = Self::default();
        for topic in broker.topics_ever() {
            let is_read = app.deployment.topics.contains(&topic.id);
            for log in &topic.logs {
                match group.committed(log.partition()) {
                    Some(committed) if !is_read => difference.elsewhere += log.end() - committed,
                    None if is_read && log.start() < log.end() => {
                        difference.left_out += log.end() - log.start();
                        difference.partitions += 1;
                    }
                    Some(_) | None => {}
                }
            }
        }
        difference
    }

    /// For the strip, which has room for one line. Empty where the two are the same.
    pub fn labels(self) -> Message {
        let labels = self.those_that_apply(
            message!("damage-lag-left-out-label", count = self.left_out),
            message!("damage-lag-elsewhere-label", count = self.elsewhere),
        );
        Message::joined(" · ", labels)
    }

    /// Empty where the two are the same.
    pub fn sentences(self) -> Message {
        let partitions = self.partitions;
        Message::sentences(self.those_that_apply(
            message!("damage-lag-left-out", count = self.left_out, partitions),
            message!("damage-lag-elsewhere", count = self.elsewhere),
        ))
    }

    fn those_that_apply(self, left_out: Message, elsewhere: Message) -> [Message; 2] {
        [(self.left_out, left_out), (self.elsewhere, elsewhere)]
            .map(|(count, text)| if count > 0 { text } else { Message::default() })
    }
}
