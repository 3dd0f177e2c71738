//! What each of Kafka's tools must supply.

use super::flag::Flag;
use super::flags::Flags;
use super::refusal::Refusal;
use super::terminal::Terminal;
use crate::text::Message;
use crate::world::World;

/// All that there is to one tool.
pub struct Manual {
    pub purpose: Message,
    /// Its own, without those that every tool has.
    pub flags: &'static [Flag],
    pub run: fn(&Flags<'_>, &mut World, &mut Terminal<'_>) -> Result<(), Refusal>,
    /// Prints an exception that ends the tool. Each has its own way.
    pub report: fn(Exception<'_>, &mut Terminal<'_>),
}

/// An exception that has ended a tool.
#[derive(Clone, Copy)]
pub struct Exception<'a> {
    pub message: &'a str,
    /// `class: message`, then a line for each cause.
    pub trace: &'a str,
    /// What the tool was run with.
    pub arguments: &'a [String],
}
