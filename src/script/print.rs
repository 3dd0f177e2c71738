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
            Self::Expect(expectation) => expectation.fmt(f),
        }
    }
}

fn settings(settings: &Settings) -> Vec<String> {
    settings.iter().map(|setting| format!("{}={}", setting.name, quote(&setting.value.to_string()))).collect()
}

fn options(options: &Options) -> Vec<String> {
    let topics = options.topics.iter().map(|topics| format!("topic={}", topics.join(",")));
    let program = options.program.iter().map(|program| format!("loop={}", quote(&program.to_string())));
    topics.chain(settings(&options.settings)).chain(program).collect()
}

fn point(point: Point) -> String {
    format!("{} {}", point.side.name(), point.step)
}

fn fault(fault: &Fault) -> Vec<String> {
    let nth = (fault.nth > 1).then(|| format!("nth={}", fault.nth));
    [point(fault.point)].into_iter().chain(fault.of.map(|event| format!("of={event}"))).chain(nth).collect()
}

impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let then = |first: Option<String>, rest: Vec<String>| first.into_iter().chain(rest).collect();
        let (verb, name, rest): (&str, Option<&String>, Vec<String>) = match self {
            Self::Seed(seed) => ("seed", None, vec![seed.to_string()]),
            Self::Clock(time) => ("clock", None, vec![literal::print_instant(*time)]),
            Self::Broker(given) => ("broker", None, settings(given)),
            Self::Topic { name, partitions, settings: given } => {
                ("topic", Some(name), then(partitions.map(|count| format!("partitions={count}")), settings(given)))
            }
            Self::Group { name, options: given } => ("group", Some(name), options(given)),
            Self::Produce { topic, production } => ("produce", Some(topic), produce::print(production)),
            Self::Start { name, group, options: given } => (
                "start",
                Some(name),
                then(group.as_ref().map(|group| format!("group={}", quote(group))), options(given)),
            ),
            Self::Stop(name) => ("stop", Some(name), Vec::new()),
            Self::Crash(name) => ("crash", Some(name), Vec::new()),
            Self::Arm { name, fault: armed } => {
                (if armed.kind == FaultKind::Crash { "crash" } else { "throw" }, Some(name), fault(armed))
            }
            Self::Disarm { name, point: at } => ("disarm", Some(name), then(at.map(point), Vec::new())),
            Self::Advance { length, actions } => {
                let actions = actions.map(|count| format!("actions={count}"));
                ("advance", None, [literal::print_duration(*length)].into_iter().chain(actions).collect())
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
        name.map(|name| quote(name)).iter().chain(&rest).try_for_each(|word| write!(f, " {word}"))
    }
}
