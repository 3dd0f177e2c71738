//! What either side reports. The harness writes these as JSON (see `Answer.java`).

use serde::Deserialize;
use std::collections::BTreeMap;

/// Which of the harness's two ways of asking Kafka.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Oracle {
    /// Kafka's log classes under a clock of ours. Answers after every command.
    Storage,
    /// A broker and clients in real time. Answers after every `advance` and tool.
    Protocol,
}

/// The state after one command, and what happened since the previous facts.
#[derive(Debug, Default, Deserialize)]
pub struct Facts {
    /// The command's index among those handed to the harness.
    pub command: usize,
    pub acks: Vec<Ack>,
    pub logs: BTreeMap<String, Log>,
    pub groups: BTreeMap<String, Group>,
    pub consumers: BTreeMap<String, Consumer>,
    pub output: Option<Printed>,
}

/// The broker's answer to one produced record.
#[derive(Clone, Debug, Deserialize)]
#[serde(untagged)]
pub enum Ack {
    Written { partition: String, offset: i64 },
    Refused { error: String },
}

/// One partition's offsets and segments.
#[derive(Debug, Deserialize)]
pub struct Log {
    pub start: i64,
    pub stable: i64,
    pub end: i64,
    pub segments: Vec<Segment>,
    /// Only the storage oracle reads them.
    #[serde(default)]
    pub records: Vec<Stored>,
}

/// One segment's first offset and size.
#[derive(Debug, Deserialize)]
pub struct Segment {
    pub base: i64,
    pub bytes: u64,
}

/// A record, and where look-ups of its timestamp and of the next millisecond land.
#[derive(Debug, Deserialize)]
pub struct Stored {
    pub offset: i64,
    /// `marker`, `aborted`, or none for other data.
    pub kind: Option<String>,
    pub timestamp_ms: i64,
    pub lookup: Option<i64>,
    pub lookup_after: Option<i64>,
}

/// A group as its coordinator describes it.
#[derive(Debug, Deserialize)]
pub struct Group {
    pub state: String,
    pub members: Vec<Member>,
    pub commits: BTreeMap<String, i64>,
}

/// A member of a group, and its partitions.
#[derive(Debug, Deserialize)]
pub struct Member {
    pub client: String,
    pub assigned: Vec<String>,
}

/// What one consumer holds, and what it has done and logged.
#[derive(Debug, Default, Deserialize)]
pub struct Consumer {
    pub state: String,
    /// As Java's `toString` prints it.
    pub error: Option<String>,
    pub assigned: Vec<String>,
    pub acts: Vec<Act>,
    pub lines: Vec<String>,
}

/// An effect that landed for a record.
#[derive(Debug, Deserialize)]
pub struct Act {
    pub step: String,
    pub partition: String,
    pub offset: i64,
}

/// What a tool printed.
#[derive(Debug, Default, Deserialize)]
pub struct Printed {
    pub stdout: String,
    pub stderr: String,
}
