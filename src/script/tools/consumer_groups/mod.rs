//! `kafka-consumer-groups.sh`.

mod describe;
mod reset;

pub use reset::{Scenario, reset_command};

use super::Refusal;
use super::flags::{Flags, Takes};
use crate::kafka::Broker;
use crate::kafka::group::GroupState;
use crate::world::{Output, World};

const FLAGS: &[(&str, Takes)] = &[
    ("bootstrap-server", Takes::Value),
    ("command-config", Takes::Value),
    ("timeout", Takes::Value),
    ("list", Takes::Nothing),
    ("describe", Takes::Nothing),
    ("offsets", Takes::Nothing),
    ("reset-offsets", Takes::Nothing),
    ("group", Takes::Value),
    ("all-groups", Takes::Nothing),
    ("topic", Takes::Value),
    ("all-topics", Takes::Nothing),
    ("dry-run", Takes::Nothing),
    ("execute", Takes::Nothing),
    ("to-earliest", Takes::Nothing),
    ("to-latest", Takes::Nothing),
    ("to-current", Takes::Nothing),
    ("to-offset", Takes::Value),
    ("shift-by", Takes::Value),
    ("to-datetime", Takes::Value),
    ("by-duration", Takes::Value),
];

pub(super) fn run(arguments: &[String], world: &mut World, output: &mut Output) -> Result<(), Refusal> {
    let flags = Flags::parse(arguments, FLAGS)?;
    flags.at_most_one(&["group", "all-groups"])?;
    match ["list", "describe", "reset-offsets"].map(|action| flags.has(action)) {
        [true, false, false] => {
            existing_groups(world.broker()).iter().for_each(|name| output.out(name));
            Ok(())
        }
        [false, true, false] => {
            describe::run(&chosen_groups(&flags, "describe", world.broker())?, world.broker(), output)
        }
        [false, false, true] => reset::run(&flags, world, output),
        _ => Err(Refusal::usage(
            "Command must include exactly one action: --list, --describe, --delete, --reset-offsets, --delete-offsets, --validate-regex",
        )),
    }
}

fn existing_groups(broker: &Broker) -> Vec<String> {
    let groups = broker.coordinator.groups().iter().filter(|group| group.state() != GroupState::Dead);
    groups.map(|group| group.name.to_string()).collect()
}

fn chosen_groups(flags: &Flags<'_>, action: &str, broker: &Broker) -> Result<Vec<String>, Refusal> {
    let mut names = match flags.values("group") {
        _ if flags.has("all-groups") => existing_groups(broker),
        names if names.is_empty() => {
            return Err(Refusal::usage(format!("Option [{action}] takes one of these options: [all-groups], [group]")));
        }
        names => names.into_iter().map(String::from).collect(),
    };
    names.sort();
    names.dedup();
    Ok(names)
}
