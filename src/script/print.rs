//! Prints an instruction as the line that reads back to it.

use super::{Instruction, VERSION, produce, quote};
use crate::app::{Fault, FaultKind, Point, Repair};
use crate::base::{Settings, literal};
use crate::world::{Command, Options};
use std::fmt;

impl fmt::Display for Instruction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Version => write!(f, "version {VERSION}"),
            Self::Title(text) => write!(f, "title {}", quote(text)),
            Self::Say(text) => write!(f, "say {}", quote(text)),
            Self::World(command) => command.fmt(f),
            Self::Tool(invocation) => invocation.fmt(f),
            Self::Shell(pipeline) => pipeline.fmt(f),
            Self::Ask(question) => question.fmt(f),
            Self::Expect(expectation) => expectation.fmt(f),
        }
    }
}

pub(crate) fn assignment((topic, numbers): &(String, Vec<u16>)) -> String {
    format!(
        "{topic}:{}",
        numbers
            .iter()
            .map(u16::to_string)
            .collect::<Vec<_>>()
            .join(",")
    )
}

pub(crate) fn settings(settings: &Settings) -> Vec<String> {
    settings
        .iter()
        .map(|setting| format!("{}={}", setting.name, quote(&setting.value.to_string())))
        .collect()
}

fn options(options: &Options) -> Vec<String> {
    let topics = options
        .topics
        .iter()
        .map(|topics| format!("topic={}", topics.join(",")));
    let program = options
        .program
        .iter()
        .map(|program| format!("loop={}", quote(&program.to_string())));
    let assign = options
        .assign
        .iter()
        .map(|partitions| format!("assign={}", assignment(partitions)));
    topics
        .chain(assign)
        .chain(settings(&options.settings))
        .chain(program)
        .collect()
}

fn point(Point { side, step }: Point, output: &Option<String>) -> String {
    let name = output.as_ref().map_or(step.verb.name().into(), |topic| {
        format!("{}:{topic}", step.verb.name())
    });
    format!(
        "{} {}",
        side.name(),
        step.to_string().replacen(step.verb.name(), &name, 1)
    )
}

fn fault(fault: &Fault, output: &Option<String>) -> Vec<String> {
    let length = if let FaultKind::Freeze(length) = fault.kind {
        Some(literal::print_duration(length))
    } else {
        None
    };
    let (of, nth) = (
        fault.of.map(|event| format!("of={event}")),
        (fault.nth > 1).then(|| format!("nth={}", fault.nth)),
    );
    [length, Some(point(fault.point, output)), of, nth]
        .into_iter()
        .flatten()
        .collect()
}

impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let then =
            |first: Option<String>, rest: Vec<String>| first.into_iter().chain(rest).collect();
        let (verb, name, rest): (&str, Option<&String>, Vec<String>) = match self {
            Self::Seed(seed) => ("seed", None, vec![seed.to_string()]),
            Self::Clock(time) => ("clock", None, vec![literal::print_instant(*time)]),
            Self::Broker(given) => ("broker", None, settings(given)),
            Self::Topic {
                name,
                partitions,
                settings: given,
            } => (
                "topic",
                Some(name),
                then(
                    partitions.map(|count| format!("partitions={count}")),
                    settings(given),
                ),
            ),
            Self::Group {
                name,
                options: given,
            } => ("group", Some(name), options(given)),
            Self::Produce { topic, production } => {
                ("produce", Some(topic), produce::print(production))
            }
            Self::Start {
                name,
                group,
                options: given,
            } => (
                "start",
                Some(name),
                then(
                    group
                        .as_ref()
                        .map(|group| format!("group={}", quote(group))),
                    options(given),
                ),
            ),
            Self::Stop(name) => ("stop", Some(name), Vec::new()),
            Self::Crash(name) => ("crash", Some(name), Vec::new()),
            Self::Freeze { name, length } => {
                ("freeze", Some(name), vec![literal::print_duration(*length)])
            }
            Self::Arm {
                name,
                fault: armed,
                output,
            } => (armed.kind.name(), Some(name), fault(armed, output)),
            Self::Disarm {
                name,
                point: at,
                output,
            } => (
                "disarm",
                Some(name),
                then(at.map(|at| point(at, output)), Vec::new()),
            ),
            Self::EndTransaction { id, commits } => (
                "txn",
                Some(id),
                vec![if *commits { "commit" } else { "abort" }.into()],
            ),
            Self::Redrive { from, to } => ("redrive", Some(from), vec![format!("to={to}")]),
            Self::Advance { length, actions } => {
                let actions = actions.map(|count| format!("actions={count}"));
                (
                    "advance",
                    None,
                    [literal::print_duration(*length)]
                        .into_iter()
                        .chain(actions)
                        .collect(),
                )
            }
            Self::Repair { group, repair } => {
                let argument = match repair {
                    Repair::Backfill(events) => Some(events.spell("e")),
                    Repair::Reload(Some(keys)) => Some(format!("keys={}", quote(&keys.join(",")))),
                    _ => None,
                };
                (repair.verb(), Some(group), then(argument, Vec::new()))
            }
            Self::Settle => ("settle", None, Vec::new()),
            Self::Next => ("next", None, Vec::new()),
            Self::Step(name) => ("step", name.as_ref(), Vec::new()),
        };
        f.write_str(verb)?;
        name.map(|name| quote(name))
            .iter()
            .chain(&rest)
            .try_for_each(|word| write!(f, " {word}"))
    }
}
