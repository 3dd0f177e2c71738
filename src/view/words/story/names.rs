//! The names that sentences give to the world's ids.

use crate::kafka::{ConsumerId, GroupId, TopicId, TopicPartition};
use crate::text::Message;
use crate::view::words::format::listed;
use crate::world::World;

/// Looks up names, ready to be a message's arguments.
#[derive(Clone, Copy)]
pub(super) struct Names<'a> {
    pub world: &'a World,
}

impl Names<'_> {
    pub fn consumer(self, consumer: ConsumerId) -> Message {
        Message::from(&*self.world.process(consumer).name)
    }

    pub fn group(self, group: GroupId) -> Message {
        self.world.group_name(group).into()
    }

    pub fn topic(self, topic: TopicId) -> Message {
        Message::from(&*self.world.broker().topic(topic).name)
    }

    pub fn partition(self, partition: TopicPartition) -> Message {
        self.world.broker().name(partition).into()
    }

    pub fn partitions(self, partitions: &[TopicPartition]) -> Message {
        listed(
            partitions
                .iter()
                .map(|&partition| self.partition(partition)),
        )
    }
}
