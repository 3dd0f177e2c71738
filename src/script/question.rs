//! Reads and prints the commands that study a run and change nothing: `prove`, `why`, `preview`, `compare`, `timeline`.

use super::arguments::{Arguments, assignment, count, duration, event, instant, topic_partition};
use super::parse::{only, option};
use super::{parse_loop, print, quote};
use crate::app::GROUP;
use crate::app::program::Program;
use crate::base::{Catalog, EventId, Kind, Limit, Noun, Problem, Settings, Trouble, literal};
use crate::kafka::Offset;
use crate::kafka::config::{BROKER, TOPIC};
use crate::tools::consumer_groups::Scenario;
use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Question {
    Prove(String, Bounds),
    Why(Puzzle),
    /// For all that the group reads, or for these partitions of one topic.
    Preview {
        group: String,
        target: Scenario,
        partitions: Option<(String, Vec<u16>)>,
    },
    Compare(String, Alternatives),
    Timeline,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    /// By `Bounds::FAULTS`.
    pub faults: [bool; 3],
    /// The most faults in one run.
    pub depth: u8,
    pub records: u8,
}

impl Bounds {
    pub const FAULTS: [&str; 3] = ["crash", "throw", "freeze"];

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
pub enum Puzzle {
    Event(String, EventId),
    Row(String, String),
    /// Why nothing is being consumed.
    Stall(String),
    /// The one that holds or held this offset.
    Segment(String, u16, Offset),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Alternatives {
    One(Variation),
    /// The three values of `auto.offset.reset`.
    Policies,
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

pub const VERBS: [&str; 5] = ["prove", "why", "preview", "compare", "timeline"];

pub fn parse(verb: &str, arguments: &mut Arguments<'_>) -> Result<Question, Problem> {
    if verb == "timeline" {
        return Ok(Question::Timeline);
    }
    let name = arguments.name()?;
    match verb {
        "prove" => Ok(Question::Prove(name, bounds(arguments)?)),
        "why" => puzzle(name, arguments).map(Question::Why),
        "preview" => preview(name, arguments),
        _ => Ok(Question::Compare(name, alternatives(arguments)?)),
    }
}

fn bounds(arguments: &mut Arguments<'_>) -> Result<Bounds, Problem> {
    let (pairs, default) = (
        only(arguments, &["faults", "depth", "records"])?,
        Bounds::default(),
    );
    let faults = option(&pairs, "faults", |text| {
        let names = text
            .split(',')
            .map(|name| Kind::Choice(&Bounds::FAULTS).read(name))
            .collect::<Result<Vec<_>, _>>()?;
        Ok(Bounds::FAULTS.map(|fault| names.iter().any(|name| name.is(fault))))
    })?;
    let within = |key, least, limit: Limit| {
        option(&pairs, key, |text| {
            Ok(count(text, least, limit.most() as i64)? as u8)
        })
    };
    Ok(Bounds {
        faults: faults.unwrap_or(default.faults),
        depth: within("depth", 0, Limit::ProofDepth)?.unwrap_or(default.depth),
        records: within("records", 1, Limit::ProofRecords)?.unwrap_or(default.records),
    })
}

fn puzzle(name: String, arguments: &mut Arguments<'_>) -> Result<Puzzle, Problem> {
    let Some(word) = (!arguments.is_empty())
        .then(|| arguments.word())
        .transpose()?
    else {
        return Ok(Puzzle::Stall(name));
    };
    match word.split_once('=') {
        None => Ok(Puzzle::Event(name, event(word)?)),
        Some(("key", key)) => Ok(Puzzle::Row(name, key.into())),
        Some(("offset", offset)) => {
            let (topic, partition) = topic_partition(&name)?;
            Ok(Puzzle::Segment(
                topic,
                partition,
                Offset(count(offset, 0, i64::MAX)?),
            ))
        }
        Some((key, _)) => Err(Problem::unknown(Noun::Option, key, ["key", "offset"])),
    }
}

fn preview(group: String, arguments: &mut Arguments<'_>) -> Result<Question, Problem> {
    let pairs = only(arguments, &["to", "back", "shift", "partitions"])?;
    let mut targets = pairs.iter().filter(|(key, _)| *key != "partitions");
    let target = match targets.next().copied() {
        None | Some(("to", "earliest")) => Scenario::Earliest,
        Some(("to", "latest")) => Scenario::Latest,
        Some(("to", text)) => text
            .parse()
            .map(Scenario::Offset)
            .or_else(|_| instant(text).map(Scenario::Datetime))?,
        Some(("back", text)) => Scenario::Duration(duration(text)?),
        Some((_, text)) => Scenario::ShiftBy(count(text, i64::MIN, i64::MAX)?),
    };
    match targets.next() {
        Some((key, _)) => Err(Problem::new(key, Trouble::Conflict("another target"))),
        None => Ok(Question::Preview {
            group,
            target,
            partitions: option(&pairs, "partitions", assignment)?,
        }),
    }
}

fn alternatives(arguments: &mut Arguments<'_>) -> Result<Alternatives, Problem> {
    match arguments.pairs(&["policies", "loops"])?[..] {
        [] => Err(arguments.incomplete()),
        [("policies", _)] => Ok(Alternatives::Policies),
        [("loops", _)] => Ok(Alternatives::Loops),
        ref pairs => Variation::of(pairs.iter().copied()).map(Alternatives::One),
    }
}

impl Variation {
    pub fn of<'a>(pairs: impl Iterator<Item = (&'a str, &'a str)>) -> Result<Self, Problem> {
        let mut variation = Self::default();
        for (key, text) in pairs {
            let owners: [(&Catalog, _); 3] = [
                (&GROUP, &mut variation.group),
                (&TOPIC, &mut variation.topic),
                (&BROKER, &mut variation.broker),
            ];
            let known = owners
                .iter()
                .flat_map(|(catalog, _)| catalog.specs())
                .map(|spec| spec.name)
                .chain(["loop"])
                .collect::<Vec<_>>();
            match owners
                .into_iter()
                .find(|(catalog, _)| catalog.spec(key).is_some())
            {
                Some((catalog, settings)) => settings.set(catalog.read(key, text, &[])?),
                None if key == "loop" => variation.program = Some(parse_loop(text)?),
                None => return Err(Problem::unknown(Noun::Setting, key, known)),
            }
        }
        Ok(variation)
    }
}

impl fmt::Display for Variation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let program = self
            .program
            .iter()
            .map(|program| format!("loop={}", quote(&program.to_string())));
        let settings = [&self.group, &self.topic, &self.broker]
            .into_iter()
            .flat_map(print::settings);
        f.write_str(&program.chain(settings).collect::<Vec<_>>().join(" "))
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
            Self::Why(Puzzle::Event(group, event)) => write!(f, "why {} {event}", quote(group)),
            Self::Why(Puzzle::Row(group, key)) => {
                write!(f, "why {} key={}", quote(group), quote(key))
            }
            Self::Why(Puzzle::Stall(group)) => write!(f, "why {}", quote(group)),
            Self::Why(Puzzle::Segment(topic, partition, offset)) => {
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
                partitions.iter().try_for_each(|partitions| {
                    write!(f, " partitions={}", print::assignment(partitions))
                })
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
