//! Reads and prints the commands that study a run and change nothing: `prove`, `why`, `preview`, `compare`, `timeline`.

use super::arguments::{Arguments, assignment, count, duration, event, instant, topic_partition};
use super::forms::Keys;
use super::loops::parse_loop_with;
use super::print;
use super::quoting::quote;
use super::reset::Scenario;
use crate::app::program::Program;
use crate::app::{GROUP, OwnEffect};
use crate::base::{EventId, Kind, Limit, Noun, Problem, Settings, Trouble, literal};
use crate::kafka::Offset;
use crate::kafka::config::{BROKER, TOPIC};
use std::fmt;
use std::rc::Rc;

/// A command that studies the run. Each `String` is a group's name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Question {
    Prove(String, Bounds),
    Why(WhySubject),
    /// For all that the group reads, or for these partitions of one topic.
    Preview {
        group: String,
        target: Scenario,
        partitions: Option<(String, Vec<u16>)>,
    },
    Compare(String, Alternatives),
    Timeline,
}

/// How far a `prove` searches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    /// Whether each of `Bounds::FAULTS` is tried.
    pub faults: [bool; 3],
    /// The most faults in one run.
    pub depth: u8,
    pub records: u8,
}

impl Bounds {
    pub const FAULTS: [&str; 3] = ["crash", "throw", "freeze"];

    /// The faults that are tried.
    pub fn fault_names(self) -> impl Iterator<Item = &'static str> {
        Self::FAULTS
            .into_iter()
            .zip(self.faults)
            .filter(|&(_, is_tried)| is_tried)
            .map(|(name, _)| name)
    }
}

impl Default for Bounds {
    fn default() -> Self {
        Self {
            faults: [true, false, false],
            depth: 2,
            records: 3,
        }
    }
}

/// What a `why` asks about. All but a segment are asked of a group.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum WhySubject {
    Event(String, EventId),
    /// The row with this key in the application's table.
    Row(String, String),
    /// Why nothing is being consumed.
    Stall(String),
    /// The one that holds or held this offset.
    Segment(String, u16, Offset),
}

/// What a `compare` sets beside the run as it was.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Alternatives {
    One(Variation),
    /// The three values of `auto.offset.reset`.
    Policies,
    /// The ready-made loops.
    Loops,
}

/// What differs on the other side of a comparison. The topic's settings go to each that the group reads.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Variation {
    pub program: Option<Program>,
    pub group: Settings,
    pub topic: Settings,
    pub broker: Settings,
}

/// Reads the words after `prove`.
pub(super) fn prove(arguments: &mut Arguments<'_>) -> Result<Question, Problem> {
    let group = arguments.name()?;
    let pairs = arguments.only(Keys::of("prove").own)?;
    let mut bounds = Bounds::default();
    if let Some(text) = pairs.get("faults") {
        let names = text
            .split(',')
            .map(|name| Kind::Choice(&Bounds::FAULTS).read(name));
        let names = names.collect::<Result<Vec<_>, _>>()?;
        bounds.faults = Bounds::FAULTS.map(|fault| names.iter().any(|name| name.is(fault)));
    }
    if let Some(text) = pairs.get("depth") {
        bounds.depth = count(text, 0, Limit::ProofDepth.most() as i64)? as u8;
    }
    if let Some(text) = pairs.get("records") {
        bounds.records = count(text, 1, Limit::ProofRecords.most() as i64)? as u8;
    }
    Ok(Question::Prove(group, bounds))
}

/// Reads the words after `why`.
pub(super) fn why(arguments: &mut Arguments<'_>) -> Result<Question, Problem> {
    let name = arguments.name()?;
    if arguments.is_empty() {
        return Ok(Question::Why(WhySubject::Stall(name)));
    }
    let word = arguments.word()?;
    let why_subject = match word.split_once('=') {
        None => WhySubject::Event(name, event(word)?),
        Some(("key", key)) => WhySubject::Row(name, key.into()),
        Some(("offset", offset)) => {
            let (topic, partition) = topic_partition(&name)?;
            WhySubject::Segment(topic, partition, Offset(count(offset, 0, i64::MAX)?))
        }
        Some((key, _)) => {
            let known = Keys::of("why").own.iter().copied();
            return Err(Problem::unknown(Noun::Option, key, known));
        }
    };
    Ok(Question::Why(why_subject))
}

/// Reads the words after `preview`.
pub(super) fn preview(arguments: &mut Arguments<'_>) -> Result<Question, Problem> {
    let group = arguments.name()?;
    let pairs = arguments.only(Keys::of("preview").own)?;
    let mut targets = pairs.iter().filter(|(key, _)| *key != "partitions");
    let target = match targets.next() {
        None | Some(("to", "earliest")) => Scenario::Earliest,
        Some(("to", "latest")) => Scenario::Latest,
        Some(("to", text)) => match text.parse() {
            Ok(offset) => Scenario::Offset(offset),
            Err(_) => Scenario::Datetime(instant(text)?),
        },
        Some(("back", text)) => Scenario::Duration(duration(text)?),
        Some((_, text)) => Scenario::ShiftBy(count(text, i64::MIN, i64::MAX)?),
    };
    if let Some((key, _)) = targets.next() {
        return Err(Problem::new(key, Trouble::SecondTarget));
    }
    Ok(Question::Preview {
        group,
        target,
        partitions: pairs.read("partitions", assignment)?,
    })
}

/// Reads the words after `compare`.
pub(super) fn compare(arguments: &mut Arguments<'_>) -> Result<Question, Problem> {
    let group = arguments.name()?;
    let pairs = arguments.pairs(&["policies", "loops"])?;
    let alternatives = match pairs.as_slice() {
        [] => return Err(arguments.incomplete()),
        [("policies", _)] => Alternatives::Policies,
        [("loops", _)] => Alternatives::Loops,
        _ => Alternatives::One(Variation::with_effects(pairs.iter(), arguments.effects)?),
    };
    Ok(Question::Compare(group, alternatives))
}

impl Variation {
    /// Reads keys with their values: `loop`, and the settings of a group, a topic or the broker.
    pub fn of<'a>(pairs: impl Iterator<Item = (&'a str, &'a str)>) -> Result<Self, Problem> {
        Self::with_effects(pairs, &[])
    }

    /// As `of`, where a loop may have these effects.
    fn with_effects<'a>(
        pairs: impl Iterator<Item = (&'a str, &'a str)>,
        effects: &[Rc<OwnEffect>],
    ) -> Result<Self, Problem> {
        let mut variation = Self::default();
        for (key, text) in pairs {
            variation.set(key, text, effects)?;
        }
        Ok(variation)
    }

    fn set(&mut self, key: &str, text: &str, effects: &[Rc<OwnEffect>]) -> Result<(), Problem> {
        if GROUP.spec(key).is_some() {
            self.group.set(GROUP.read(key, text, &[])?);
        } else if TOPIC.spec(key).is_some() {
            self.topic.set(TOPIC.read(key, text, &[])?);
        } else if BROKER.spec(key).is_some() {
            self.broker.set(BROKER.read(key, text, &[])?);
        } else if key == "loop" {
            self.program = Some(parse_loop_with(text, effects)?);
        } else {
            let specs = GROUP.specs().chain(TOPIC.specs()).chain(BROKER.specs());
            let known = specs.map(|spec| -> &str { spec.name }).chain(["loop"]);
            return Err(Problem::unknown(Noun::Setting, key, known));
        }
        Ok(())
    }
}

impl fmt::Display for Variation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut words = Vec::new();
        if let Some(program) = &self.program {
            words.push(print::loop_option(program));
        }
        for settings in [&self.group, &self.topic, &self.broker] {
            words.extend(print::settings(settings));
        }
        f.write_str(&words.join(" "))
    }
}

impl fmt::Display for Question {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Prove(group, bounds @ Bounds { depth, records, .. }) => {
                let faults = bounds.fault_names().collect::<Vec<_>>().join(",");
                write!(
                    f,
                    "prove {} faults={faults} depth={depth} records={records}",
                    quote(group)
                )
            }
            Self::Why(WhySubject::Event(group, event)) => write!(f, "why {} {event}", quote(group)),
            Self::Why(WhySubject::Row(group, key)) => {
                write!(f, "why {} key={}", quote(group), quote(key))
            }
            Self::Why(WhySubject::Stall(group)) => write!(f, "why {}", quote(group)),
            Self::Why(WhySubject::Segment(topic, partition, offset)) => {
                write!(f, "why {topic}:{partition} offset={offset}")
            }
            Self::Preview {
                group,
                target,
                partitions,
            } => {
                let target = match *target {
                    Scenario::Earliest => "to=earliest".into(),
                    Scenario::Latest => "to=latest".into(),
                    Scenario::Current => "shift=0".into(),
                    Scenario::Offset(offset) => format!("to={offset}"),
                    Scenario::ShiftBy(count) => format!("shift={count}"),
                    Scenario::Datetime(time) => format!("to={}", literal::print_instant(time)),
                    Scenario::Duration(length) => {
                        format!("back={}", literal::print_duration(length))
                    }
                };
                write!(f, "preview {} {target}", quote(group))?;
                if let Some(partitions) = partitions {
                    write!(f, " partitions={}", print::assignment(partitions))?;
                }
                Ok(())
            }
            Self::Compare(group, Alternatives::One(variation)) => {
                write!(f, "compare {} {variation}", quote(group))
            }
            Self::Compare(group, Alternatives::Policies) => {
                write!(f, "compare {} policies", quote(group))
            }
            Self::Compare(group, Alternatives::Loops) => {
                write!(f, "compare {} loops", quote(group))
            }
            Self::Timeline => f.write_str("timeline"),
        }
    }
}
