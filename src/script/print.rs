//! Prints a command that changes the world as the line that reads back to it.

use super::quoting::quote;
use super::{effect, produce};
use crate::app::program::Program;
use crate::app::{Fault, FaultKind, Point, Repair};
use crate::base::{Settings, literal};
use crate::world::{Command, Options};
use std::fmt;
use std::sync::Arc;

/// `orders:0,2`.
pub(super) fn assignment((topic, numbers): &(String, Vec<u16>)) -> String {
    let numbers: Vec<String> = numbers.iter().map(u16::to_string).collect();
    format!("{topic}:{}", numbers.join(","))
}

/// A word `KEY=VALUE` for each.
pub(super) fn settings(settings: &Settings) -> Vec<String> {
    settings
        .iter()
        .map(|setting| format!("{}={}", setting.name, quote(&setting.value.to_string())))
        .collect()
}

/// `loop="STEPS"`.
pub(super) fn loop_option(program: &Program) -> String {
    format!("loop={}", quote(&program.to_string()))
}

fn push_options(words: &mut Vec<String>, options: &Options) {
    if let Some(topics) = &options.topics {
        words.push(format!("topic={}", topics.join(",")));
    }
    if let Some(partitions) = &options.assign {
        words.push(format!("assign={}", assignment(partitions)));
    }
    words.extend(settings(&options.settings));
    if let Some(program) = &options.program {
        words.push(loop_option(program));
    }
}

/// `after charge@2`, or `after publish:TOPIC@2`.
fn point(Point { side, step }: Point, detail: &Option<Arc<str>>) -> String {
    format!("{} {}", side.name(), step.spelt(detail.clone()))
}

fn push_fault(words: &mut Vec<String>, fault: &Fault, detail: &Option<Arc<str>>) {
    match fault.kind {
        FaultKind::Freeze(length) => words.push(literal::print_duration(length)),
        FaultKind::Crash | FaultKind::Throw => {}
    }
    words.push(point(fault.point, detail));
    if let Some(event) = fault.of {
        words.push(format!("of={event}"));
    }
    if fault.nth > 1 {
        words.push(format!("nth={}", fault.nth));
    }
}

fn push_repair(words: &mut Vec<String>, repair: &Repair) {
    match repair {
        Repair::Backfill(events) => words.push(events.spell("e")),
        Repair::Reload(Some(keys)) => words.push(format!("keys={}", quote(&keys.join(",")))),
        Repair::Reload(None) | Repair::Snapshot | Repair::Restore | Repair::Wipe => {}
    }
}

/// A command's first word, and the name that follows it if it takes one.
fn verb_and_name(command: &Command) -> (&'static str, Option<&String>) {
    match command {
        Command::Seed(_) => ("seed", None),
        Command::Clock(_) => ("clock", None),
        Command::Broker(_) => ("broker", None),
        Command::Topic { name, .. } => ("topic", Some(name)),
        Command::Effect(_) => ("effect", None),
        Command::Group { name, .. } => ("group", Some(name)),
        Command::Produce { topic, .. } => ("produce", Some(topic)),
        Command::Start { name, .. } => ("start", Some(name)),
        Command::Stop(name) => ("stop", Some(name)),
        Command::Crash(name) => ("crash", Some(name)),
        Command::Pause(name) => ("pause", Some(name)),
        Command::Resume(name) => ("resume", Some(name)),
        Command::Seek { name, .. } => ("seek", Some(name)),
        Command::Freeze { name, .. } => ("freeze", Some(name)),
        Command::Arm { name, fault, .. } => (fault.kind.name(), Some(name)),
        Command::Disarm { name, .. } => ("disarm", Some(name)),
        Command::EndTransaction { id, .. } => ("txn", Some(id)),
        Command::Redrive { from, .. } => ("redrive", Some(from)),
        Command::Advance { .. } => ("advance", None),
        Command::Repair { group, repair } => (repair.verb(), Some(group)),
        Command::Settle => ("settle", None),
        Command::Next => ("next", None),
        Command::Step(name) => ("step", name.as_ref()),
    }
}

/// Adds the words that follow the verb and the name.
fn push_arguments(words: &mut Vec<String>, command: &Command) {
    match command {
        Command::Seed(seed) => words.push(seed.to_string()),
        Command::Clock(time) => words.push(literal::print_instant(*time)),
        Command::Broker(given) => words.extend(settings(given)),
        Command::Topic {
            partitions,
            settings: given,
            records,
            ..
        } => {
            if let Some(count) = partitions {
                words.push(format!("partitions={count}"));
            }
            if !records.first.is_empty() {
                let offsets: Vec<String> = records.first.iter().map(ToString::to_string).collect();
                words.push(format!("first={}", offsets.join(",")));
            }
            if let Some(field) = &records.show {
                words.push(format!("show={}", quote(field)));
            }
            words.extend(settings(given));
        }
        Command::Effect(own) => words.extend(effect::print(own)),
        Command::Group { options, .. } => push_options(words, options),
        Command::Produce { production, .. } => words.extend(produce::print(production)),
        Command::Start { group, options, .. } => {
            if let Some(group) = group {
                words.push(format!("group={}", quote(group)));
            }
            push_options(words, options);
        }
        Command::Freeze { length, .. } => words.push(literal::print_duration(*length)),
        Command::Arm { fault, detail, .. } => push_fault(words, fault, detail),
        Command::Disarm {
            point: at, detail, ..
        } => {
            if let Some(at) = at {
                words.push(point(*at, detail));
            }
        }
        Command::EndTransaction { commits, .. } => {
            words.push(if *commits { "commit" } else { "abort" }.into())
        }
        Command::Redrive { to, .. } => words.push(format!("to={to}")),
        Command::Advance { length, actions } => {
            words.push(literal::print_duration(*length));
            if let Some(count) = actions {
                words.push(format!("actions={count}"));
            }
        }
        Command::Repair { repair, .. } => push_repair(words, repair),
        Command::Seek {
            topic,
            partition,
            to,
            ..
        } => words.push(format!("{topic}:{partition} {to}")),
        Command::Stop(_)
        | Command::Crash(_)
        | Command::Pause(_)
        | Command::Resume(_)
        | Command::Settle
        | Command::Next
        | Command::Step(_) => {}
    }
}

impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (verb, name) = verb_and_name(self);
        let mut words = vec![verb.to_string()];
        if let Some(name) = name {
            words.push(quote(name));
        }
        push_arguments(&mut words, self);
        f.write_str(&words.join(" "))
    }
}
