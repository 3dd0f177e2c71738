//! One record that the user has picked on the tape.

use super::focus::Focus;
use super::tape;
use crate::kafka::{GroupId, Offset, TopicPartition};
use crate::script::WhySubject;
use crate::text::Message;

/// What is known of a record, and what can be asked about it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RecordDetails {
    pub partition: TopicPartition,
    pub offset: Offset,
    pub text: Message,
    /// The question about its fate, if the group in focus has one for it.
    pub why_subject: Option<WhySubject>,
    /// The group in focus, if that reads its topic.
    pub reader: Option<GroupId>,
}

impl RecordDetails {
    /// None if there is no such record at this moment.
    pub fn of(partition: TopicPartition, offset: Offset, focus: Focus<'_>) -> Option<Self> {
        let text = tape::describe(partition, offset, focus)?;
        let Focus { world, app, .. } = focus;
        let event = world.broker().log(partition).record(offset).event();
        let why_subject = app
            .zip(event)
            .filter(|(app, event)| app.ledger.entry(*event).is_some())
            .map(|(app, event)| WhySubject::Event(world.group_name(app.group).into(), event));
        let reader = app.filter(|app| app.deployment.topics.contains(&partition.topic));
        Some(Self {
            partition,
            offset,
            text,
            why_subject,
            reader: reader.map(|app| app.group),
        })
    }
}
