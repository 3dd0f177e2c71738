//! Reads and prints `expect`.

use super::arguments::{Arguments, events, runs, topic_partition};
use super::quote;
use crate::app::Amount;
use crate::base::{EventSet, Kind, Noun, Problem, Wanted, literal};
use crate::kafka::group::GroupState;
use std::collections::BTreeSet;
use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Expectation {
    pub subject: Subject,
    pub checks: Vec<Check>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Subject {
    Log {
        topic: String,
        partition: u16,
    },
    Offsets {
        group: String,
        topic: String,
        partition: u16,
    },
    Group(String),
    Consumer(String),
    /// The last `prove`.
    Proof,
    /// The last command's output contains this.
    Output(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Check {
    pub key: &'static str,
    pub comparison: Comparison,
    pub want: Want,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    Equal,
    AtLeast,
    AtMost,
}

/// A value that is wanted, or that was found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Want {
    /// No value, or an empty list.
    None,
    /// Anything but that.
    Any,
    Number(Amount),
    Events(EventSet),
    Offsets(EventSet),
    Words(BTreeSet<String>),
}

/// What a key's value looks like.
#[derive(Clone, Copy)]
enum Form {
    Number,
    Size,
    Events,
    Offsets,
    Words,
    Partitions,
    Rows,
    Choice(&'static [&'static str]),
}

type Keys = &'static [(&'static str, Form)];

const LOG: Keys = &[
    ("start", Form::Number),
    ("end", Form::Number),
    ("stable", Form::Number),
    ("bytes", Form::Size),
    ("segments", Form::Offsets),
    ("offsets", Form::Offsets),
];
const OFFSETS: Keys = &[("committed", Form::Number), ("lag", Form::Number)];
const GROUP: Keys = &[
    ("once", Form::Events),
    ("duplicated", Form::Events),
    ("lost", Form::Events),
    ("pending", Form::Events),
    ("phantom", Form::Events),
    ("aborted", Form::Events),
    ("dead-lettered", Form::Events),
    ("compacted", Form::Events),
    ("redelivered", Form::Events),
    ("wrong", Form::Words),
    ("charged", Form::Number),
    ("emails", Form::Number),
    ("table", Form::Rows),
    ("state", Form::Choice(GroupState::NAMES)),
];
const CONSUMER: Keys = &[
    (
        "state",
        Form::Choice(&["running", "stopping", "stopped", "crashed", "failed"]),
    ),
    ("error", Form::Words),
    ("assigned", Form::Partitions),
];

const ANSWER: Form = Form::Choice(&["yes", "no", "unknown"]);
const PROOF: Keys = &[("can-lose", ANSWER), ("can-duplicate", ANSWER)];

pub const SUBJECTS: [&str; 6] = ["log", "offsets", "group", "consumer", "proof", "output"];

/// The keys of one of `SUBJECTS`, each with the words that it takes for a value.
pub fn keys(
    subject: &str,
) -> impl Iterator<Item = (&'static str, &'static [&'static str])> + use<> {
    let keys = SUBJECTS
        .into_iter()
        .zip([LOG, OFFSETS, GROUP, CONSUMER, PROOF])
        .find(|(name, _)| *name == subject);
    keys.into_iter()
        .flat_map(|(_, keys)| keys)
        .map(|&(key, form)| match form {
            Form::Choice(choices) => (key, choices),
            Form::Number | Form::Size => (key, &[][..]),
            _ => (key, &["none", "any"][..]),
        })
}

pub fn parse(arguments: &mut Arguments<'_>) -> Result<Expectation, Problem> {
    let word = arguments.word()?;
    let (subject, keys) = match word.to_ascii_lowercase().as_str() {
        "log" => {
            arguments.form = "expect log TOPIC:PARTITION KEY=VALUE...";
            let (topic, partition) = topic_partition(arguments.word()?)?;
            (Subject::Log { topic, partition }, LOG)
        }
        "offsets" => {
            arguments.form = "expect offsets GROUP TOPIC:PARTITION KEY=VALUE...";
            let (group, (topic, partition)) =
                (arguments.name()?, topic_partition(arguments.word()?)?);
            (
                Subject::Offsets {
                    group,
                    topic,
                    partition,
                },
                OFFSETS,
            )
        }
        "group" => (Subject::Group(arguments.name()?), GROUP),
        "consumer" => (Subject::Consumer(arguments.name()?), CONSUMER),
        "proof" => (Subject::Proof, PROOF),
        "output" => {
            return Ok(Expectation {
                subject: Subject::Output(arguments.text()?),
                checks: Vec::new(),
            });
        }
        _ => return Err(Problem::unknown(Noun::Expectation, word, SUBJECTS)),
    };
    if arguments.is_empty() {
        return Err(arguments.incomplete());
    }
    let checks = arguments
        .pairs(&[])?
        .into_iter()
        .map(|(key, text)| check(key, text, keys));
    Ok(Expectation {
        subject,
        checks: checks.collect::<Result<_, _>>()?,
    })
}

fn check(written: &str, text: &str, keys: Keys) -> Result<Check, Problem> {
    let (name, comparison) = match (written.strip_suffix('>'), written.strip_suffix('<')) {
        (Some(name), _) => (name, Comparison::AtLeast),
        (_, Some(name)) => (name, Comparison::AtMost),
        _ => (written, Comparison::Equal),
    };
    let found = keys.iter().find(|(key, _)| *key == name);
    let &(key, form) = found
        .ok_or_else(|| Problem::unknown(Noun::Option, name, keys.iter().map(|(key, _)| *key)))?;
    let want = form.read(text)?;
    if comparison != Comparison::Equal && !matches!(want, Want::Number(_)) {
        return Err(Problem::invalid(text, Wanted::Number));
    }
    Ok(Check {
        key,
        comparison,
        want,
    })
}

/// The parts of `a=1,b=x,y`: a comma begins a row only if an `=` follows it.
fn rows(text: &str) -> Option<BTreeSet<String>> {
    let mut rows: Vec<String> = Vec::new();
    for part in text.split(',') {
        match part.split_once('=') {
            Some((key, value)) => rows.push(format!(
                "{key}={}",
                Amount::parse(value).map_or(value.into(), |n| n.to_string())
            )),
            None => *rows.last_mut()? += &format!(",{part}"),
        }
    }
    Some(rows.into_iter().collect())
}

impl Form {
    fn read(self, text: &str) -> Result<Want, Problem> {
        let words = || text.split(',').map(String::from).collect();
        let (want, wanted) = match (self, text) {
            (Self::Choice(choices), _) => {
                return Ok(Want::word(&Kind::Choice(choices).read(text)?.plain()));
            }
            (_, "none") | (Self::Rows, "") => return Ok(Want::None),
            (_, "any") => return Ok(Want::Any),
            (Self::Words, _) => return Ok(Want::Words(words())),
            (Self::Partitions, _) => {
                return text
                    .split(',')
                    .try_for_each(|at| topic_partition(at).map(drop))
                    .map(|()| Want::Words(words()));
            }
            (Self::Number, _) => (Amount::parse(text).map(Want::Number), Wanted::Number),
            (Self::Size, _) => (literal::size(text).map(Want::count), Wanted::Size),
            (Self::Events, _) => return events(text).map(Want::Events),
            (Self::Offsets, _) => (
                runs(text, |offset| offset.parse().ok()).map(Want::Offsets),
                Wanted::Offsets,
            ),
            (Self::Rows, _) => (rows(text).map(Want::Words), Wanted::Rows),
        };
        want.ok_or_else(|| Problem::invalid(text, wanted))
    }
}

impl Want {
    pub fn count(count: i64) -> Self {
        Self::Number(Amount::whole(count))
    }

    pub fn word(word: &str) -> Self {
        Self::Words([word.into()].into())
    }

    pub fn is_empty(&self) -> bool {
        match self {
            Self::None => true,
            Self::Events(set) | Self::Offsets(set) => set.is_empty(),
            Self::Words(words) => words.is_empty(),
            Self::Any | Self::Number(_) => false,
        }
    }
}

impl fmt::Display for Want {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Number(number) => number.to_string(),
            Self::Events(set) => set.spell("e"),
            Self::Offsets(set) => set.spell(""),
            Self::Words(words) if !words.is_empty() => {
                quote(&words.iter().cloned().collect::<Vec<_>>().join(","))
            }
            Self::Any => "any".into(),
            Self::None | Self::Words(_) => "none".into(),
        })
    }
}

impl fmt::Display for Check {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = match self.comparison {
            Comparison::Equal => "=",
            Comparison::AtLeast => ">=",
            Comparison::AtMost => "<=",
        };
        write!(f, "{}{sign}{}", self.key, self.want)
    }
}

impl fmt::Display for Expectation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.subject {
            Subject::Log { topic, partition } => write!(f, "expect log {topic}:{partition}"),
            Subject::Offsets {
                group,
                topic,
                partition,
            } => {
                write!(f, "expect offsets {} {topic}:{partition}", quote(group))
            }
            Subject::Group(name) => write!(f, "expect group {}", quote(name)),
            Subject::Consumer(name) => write!(f, "expect consumer {}", quote(name)),
            Subject::Proof => write!(f, "expect proof"),
            Subject::Output(text) => write!(f, "expect output {}", quote(text)),
        }?;
        self.checks
            .iter()
            .try_for_each(|check| write!(f, " {check}"))
    }
}
