//! The groups and partitions that the flags choose.

use crate::base::Arrange;
use crate::kafka::Broker;
use crate::kafka::group::{Group, GroupState};
use crate::tools::flags::Flags;
use crate::tools::refusal::Refusal;

/// Refuses an action that is given no group.
pub fn needs_group(flags: &Flags<'_>, action: &str) -> Result<(), Refusal> {
    if flags.count(&["group", "all-groups"]) == 0 {
        return Err(Refusal::usage(format!(
            "Option [{action}] takes one of these options: [all-groups], [group]"
        )));
    }
    Ok(())
}

/// The groups that are not dead.
pub fn existing(broker: &Broker) -> impl Iterator<Item = &Group> {
    let groups = broker.coordinator.groups().iter();
    groups.filter(|group| group.state() != GroupState::Dead)
}

pub fn find_group<'a>(broker: &'a Broker, name: &str) -> Option<&'a Group> {
    existing(broker).find(|group| &*group.name == name)
}

/// The names that `--group` or `--all-groups` gives, in order and each once.
pub fn chosen_groups(flags: &Flags<'_>, broker: &Broker) -> Vec<String> {
    let mut names: Vec<String> = if flags.has("all-groups") {
        existing(broker)
            .map(|group| group.name.to_string())
            .collect()
    } else {
        flags
            .values("group")
            .iter()
            .map(|&name| name.into())
            .collect()
    };
    names.arrange();
    names.dedup();
    names
}

/// `orders`, or `orders:0,2` with its partitions.
pub fn topic_argument(argument: &str) -> Result<(&str, Option<Vec<i32>>), Refusal> {
    let Some((name, list)) = argument.split_once(':') else {
        return Ok((argument, None));
    };
    if list.is_empty() || list.contains(':') {
        return Err(Refusal::usage(format!(
            "Invalid topic arg '{argument}', expected topic name and partitions"
        )));
    }
    let mut numbers = Vec::new();
    for text in list.split_terminator(',') {
        let Ok(number) = text.parse() else {
            return Err(Refusal::usage(format!(
                "Invalid partition '{text}' specified in topic arg '{argument}''"
            )));
        };
        numbers.push(number);
    }
    Ok((name, Some(numbers)))
}
