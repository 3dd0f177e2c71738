//! A form, and what it is about.

use super::field::Field;
use crate::app::program::Program;
use crate::kafka::{ConsumerId, GroupId, TopicId};
use crate::text::Message;

/// What a form is about. None is a new one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Produce(TopicId),
    Topic(Option<TopicId>),
    Group(Option<GroupId>),
    /// An effect of the scenario's own.
    NewEffect,
    NewConsumer(GroupId),
    Consumer(ConsumerId),
    Fault(ConsumerId),
    /// A pause, its end, or a seek.
    Steer(ConsumerId),
    Broker,
    Jump,
}

/// A dialog's fields, as the user has filled them in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Form {
    pub subject: Subject,
    pub title: Message,
    /// The label of the button that submits it.
    pub submit: Message,
    /// The line's fixed beginning.
    pub(super) command: String,
    pub fields: Vec<Field>,
    /// The loop as edited, and as it is in force.
    pub program: Option<(Program, Option<Program>)>,
    /// Two presets can have the same loop.
    pub(super) chosen_preset: Option<usize>,
}

impl Form {
    /// A field's value. Empty if the form has no such field.
    pub(super) fn value(&self, key: &str) -> &str {
        let field = self.fields.iter().find(|field| field.key == key);
        field.map_or("", |field| field.value.trim())
    }

    /// Whether a field has a say, given the others.
    pub fn applies(&self, field: &Field) -> bool {
        match field.key {
            "for" => self.value("fault") == "freeze",
            "step" | "of" | "nth" => self.value("when") != "now",
            "at" | "to" => self.value("action") == "seek",
            // A consumer's form leaves the client to its group.
            "ack-mode" | "fix-tx-offsets" => match self.value("client") {
                "" => !matches!(self.subject, Subject::Group(_)),
                client => client == "spring",
            },
            _ => true,
        }
    }
}
