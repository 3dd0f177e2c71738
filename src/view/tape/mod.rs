//! The tape: each partition as a row of cells that stay put, with flags that move. Lengths are in pixels.

mod cell;
mod flags;
mod labels;
mod lane;
mod overview;
mod topic;
mod window;

pub use cell::{Cell, Look, describe, event_at, face, short};
pub use flags::Flag;
pub use labels::FlagKey;
pub use lane::{Lane, SegmentBox, Zoom};
pub use overview::{Overview, damage_near, next_damage};
pub use topic::{TopicTape, value_option};
pub use window::{CELL_PITCH, Viewport};

use super::focus::Focus;
use crate::app::Event;
use crate::kafka::{self, TopicPartition};
use crate::run::Summary;
use crate::session::Run;

/// Tells a partition's lane from all others, in the page's markup.
pub fn lane_key(partition: TopicPartition) -> String {
    format!("{}:{}", partition.topic.0, partition.partition)
}

/// The lane that should be in view: that of the record in hand, or of a topic just created.
pub fn lane_of_interest(run: &Run, focus: Focus<'_>) -> Option<TopicPartition> {
    let latest = run.trace().entries(0..usize::MAX).next_back()?;
    if let Summary::One(Event::Kafka(kafka::Event::TopicCreated { topic, .. })) = latest.summary {
        return Some(TopicPartition {
            topic,
            partition: 0,
        });
    }
    let in_hand = focus.process?.running()?.in_hand().next()?;
    Some(in_hand.partition)
}

/// That of the group in focus, which should come into view when the focus moves to it.
pub fn first_lane_read(focus: Focus<'_>) -> Option<TopicPartition> {
    let topic = *focus.app?.deployment.topics.first()?;
    Some(TopicPartition {
        topic,
        partition: 0,
    })
}
