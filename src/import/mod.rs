//! Turns what Kafka's tools printed, and an application's settings, into a scenario of ordinary lines.
//!
//! Only numbers, the names of topics and groups, and checked values of simulated settings are taken from a paste.
//! Nothing else of it reaches the scenario or the report, which names any other line by its number.

mod clients;
mod facts;
mod group_table;
mod keys;
mod layout;
mod offset_lists;
mod properties;
mod reader;
mod recognize;
mod report;
mod scenario;
mod settings;
mod topic_lines;
mod work;
mod yaml;

pub use recognize::{is_for_importer, pasted_into};
pub use report::Report;
pub use work::Work;

use crate::base::{Limit, Problem};
use crate::kafka::GroupId;
use crate::text::Message;
use facts::Facts;

/// One text that the user has given.
#[derive(Clone, Copy)]
pub struct Paste<'a> {
    /// The name of its file, if it is one.
    pub name: Option<&'a str>,
    pub text: &'a str,
}

/// A scenario, and how it came about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Import {
    pub scenario: String,
    /// The group with the largest lag.
    pub group: String,
    pub group_id: GroupId,
    pub report: Report,
}

/// A line that has a known form and cannot be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Flaw {
    /// From 1.
    pub line: usize,
    /// It names the line.
    pub text: Message,
}

/// Why there is no scenario.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Failure {
    Unreadable(Vec<Flaw>),
    /// With what was ignored.
    NothingKnown(Vec<Message>),
    Refused(Problem),
}

impl From<Problem> for Failure {
    fn from(problem: Problem) -> Self {
        Self::Refused(problem)
    }
}

pub fn import(pastes: &[Paste<'_>], work: &Work) -> Result<Import, Failure> {
    let bytes: usize = pastes.iter().map(|paste| paste.text.len()).sum();
    Limit::TextBytes.check(bytes, "")?;
    let mut facts = Facts::default();
    for &paste in pastes {
        reader::read(paste, &mut facts)?;
    }
    if !facts.flaws.is_empty() {
        return Err(Failure::Unreadable(facts.flaws));
    }
    if facts.is_empty() {
        let ignored = facts.notes.into_report().ignored;
        return Err(Failure::NothingKnown(ignored));
    }
    Ok(scenario::write(facts, work)?)
}
