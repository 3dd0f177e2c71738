//! Reads and prints `expect`.

use super::arguments::{Arguments, events, runs, topic_partition};
use super::quoting::quote;
use crate::app::Amount;
use crate::base::{Arrange, EventSet, Kind, Noun, Problem, Wanted, literal};
use crate::kafka::group::GroupState;
use std::fmt;

/// An `expect` line: what must be true of one subject.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Expectation {
    pub subject: Subject,
    pub checks: Vec<Check>,
}

/// What an expectation is about.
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
    Effect {
        group: String,
        name: String,
    },
    Consumer(String),
    /// The last `prove`.
    Proof,
    /// The last command's output contains this.
    Output(String),
}

/// One word of an expectation, such as `lag<=3`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Check {
    pub key: &'static str,
    pub comparison: Comparison,
    pub want: ExpectValue,
}

/// The sign between a check's key and its value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    Equal,
    AtLeast,
    AtMost,
}

/// A value that is wanted, or that was found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ExpectValue {
    /// No value, or an empty list.
    None,
    /// Anything but that.
    Any,
    Number(Amount),
    Events(EventSet),
    Offsets(EventSet),
    /// In order, each once.
    Words(Vec<String>),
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

/// The keys of one subject, each with the form of its value.
type KeyForms = &'static [(&'static str, Form)];

const LOG: KeyForms = &[
    ("start", Form::Number),
    ("end", Form::Number),
    ("stable", Form::Number),
    ("bytes", Form::Size),
    ("segments", Form::Offsets),
    ("offsets", Form::Offsets),
];
const OFFSETS: KeyForms = &[("committed", Form::Number), ("lag", Form::Number)];
const GROUP: KeyForms = &[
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
const EFFECT: KeyForms = &[("count", Form::Number), ("sum", Form::Number)];
const CONSUMER: KeyForms = &[
    (
        "state",
        Form::Choice(&["running", "stopping", "stopped", "crashed", "failed"]),
    ),
    ("error", Form::Words),
    ("assigned", Form::Partitions),
];

const ANSWER: Form = Form::Choice(&["yes", "no", "unknown"]);
const PROOF: KeyForms = &[("can-lose", ANSWER), ("can-duplicate", ANSWER)];

/// The words that can follow `expect`.
pub const SUBJECTS: [&str; 7] = [
    "log", "offsets", "group", "effect", "consumer", "proof", "output",
];

fn key_forms(subject: &str) -> KeyForms {
    match subject {
        "log" => LOG,
        "offsets" => OFFSETS,
        "group" => GROUP,
        "effect" => EFFECT,
        "consumer" => CONSUMER,
        "proof" => PROOF,
        _ => &[],
    }
}

/// The keys of one of `SUBJECTS`.
pub fn keys(subject: &str) -> Vec<&'static str> {
    key_forms(subject).iter().map(|&(key, _)| key).collect()
}

/// The fixed words that a subject's key takes for a value.
pub fn choices(subject: &str, key: &str) -> &'static [&'static str] {
    let Some(&(_, form)) = key_forms(subject).iter().find(|(known, _)| *known == key) else {
        return &[];
    };
    match form {
        Form::Choice(choices) => choices,
        Form::Number | Form::Size => &[],
        Form::Events | Form::Offsets | Form::Words | Form::Partitions | Form::Rows => {
            &["none", "any"]
        }
    }
}

/// Reads the words after `expect`.
pub(super) fn parse(arguments: &mut Arguments<'_>) -> Result<Expectation, Problem> {
    let word = arguments.word()?;
    let kind = word.to_ascii_lowercase();
    let subject = match kind.as_str() {
        "log" => {
            arguments.form = "expect log TOPIC:PARTITION KEY=VALUE...";
            let (topic, partition) = topic_partition(arguments.word()?)?;
            Subject::Log { topic, partition }
        }
        "offsets" => {
            arguments.form = "expect offsets GROUP TOPIC:PARTITION KEY=VALUE...";
            let group = arguments.name()?;
            let (topic, partition) = topic_partition(arguments.word()?)?;
            Subject::Offsets {
                group,
                topic,
                partition,
            }
        }
        "group" => Subject::Group(arguments.name()?),
        "effect" => {
            arguments.form = "expect effect GROUP NAME [count=N] [sum=N]";
            Subject::Effect {
                group: arguments.name()?,
                name: arguments.name()?,
            }
        }
        "consumer" => Subject::Consumer(arguments.name()?),
        "proof" => Subject::Proof,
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
    let mut checks = Vec::new();
    for (key, text) in arguments.pairs(&[])?.iter() {
        checks.push(check(key, text, key_forms(&kind))?);
    }
    Ok(Expectation { subject, checks })
}

/// Reads one `KEY=VALUE`. For `>=` and `<=`, the `written` key ends in the first sign.
fn check(written: &str, text: &str, keys: KeyForms) -> Result<Check, Problem> {
    let (name, comparison) = if let Some(name) = written.strip_suffix('>') {
        (name, Comparison::AtLeast)
    } else if let Some(name) = written.strip_suffix('<') {
        (name, Comparison::AtMost)
    } else {
        (written, Comparison::Equal)
    };
    let found = keys.iter().find(|(key, _)| *key == name);
    let &(key, form) = found
        .ok_or_else(|| Problem::unknown(Noun::Option, name, keys.iter().map(|(key, _)| *key)))?;
    let want = form.read(text)?;
    if comparison != Comparison::Equal && !matches!(want, ExpectValue::Number(_)) {
        return Err(Problem::invalid(text, Wanted::Number));
    }
    Ok(Check {
        key,
        comparison,
        want,
    })
}

/// The parts of `a=1,b=x,y`: a comma begins a row only if an `=` follows it.
fn rows(text: &str) -> Option<Vec<String>> {
    let mut rows: Vec<String> = Vec::new();
    for part in text.split(',') {
        match part.split_once('=') {
            Some((key, value)) => {
                let value = Amount::parse(value).map_or(value.into(), |number| number.to_string());
                rows.push(format!("{key}={value}"));
            }
            None => *rows.last_mut()? += &format!(",{part}"),
        }
    }
    Some(rows)
}

impl Form {
    fn read(self, text: &str) -> Result<ExpectValue, Problem> {
        let words = || ExpectValue::words(text.split(',').map(String::from).collect());
        let invalid = |wanted| Problem::invalid(text, wanted);
        match self {
            Self::Choice(choices) => Ok(ExpectValue::word(
                &Kind::Choice(choices).read(text)?.plain(),
            )),
            _ if text == "none" => Ok(ExpectValue::None),
            _ if text == "any" => Ok(ExpectValue::Any),
            Self::Words => Ok(words()),
            Self::Partitions => {
                for partition in text.split(',') {
                    topic_partition(partition)?;
                }
                Ok(words())
            }
            Self::Number => Amount::parse(text)
                .map(ExpectValue::Number)
                .ok_or_else(|| invalid(Wanted::Number)),
            Self::Size => literal::size(text)
                .map(ExpectValue::count)
                .ok_or_else(|| invalid(Wanted::Size)),
            Self::Events => events(text).map(ExpectValue::Events),
            Self::Offsets => runs(text, |offset| offset.parse().ok())
                .map(ExpectValue::Offsets)
                .ok_or_else(|| invalid(Wanted::Offsets)),
            Self::Rows if text.is_empty() => Ok(ExpectValue::None),
            Self::Rows => rows(text)
                .map(ExpectValue::words)
                .ok_or_else(|| invalid(Wanted::Rows)),
        }
    }
}

impl ExpectValue {
    pub fn count(count: i64) -> Self {
        Self::Number(Amount::whole(count))
    }

    pub fn word(word: &str) -> Self {
        Self::Words(vec![word.into()])
    }

    pub fn words(mut words: Vec<String>) -> Self {
        words.arrange();
        words.dedup();
        Self::Words(words)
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

impl fmt::Display for ExpectValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Number(number) => number.to_string(),
            Self::Events(set) => set.spell("e"),
            Self::Offsets(set) => set.spell(""),
            Self::Words(words) if !words.is_empty() => quote(&words.join(",")),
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
            Subject::Effect { group, name } => {
                write!(f, "expect effect {} {}", quote(group), quote(name))
            }
            Subject::Consumer(name) => write!(f, "expect consumer {}", quote(name)),
            Subject::Proof => write!(f, "expect proof"),
            Subject::Output(text) => write!(f, "expect output {}", quote(text)),
        }?;
        for check in &self.checks {
            write!(f, " {check}")?;
        }
        Ok(())
    }
}
