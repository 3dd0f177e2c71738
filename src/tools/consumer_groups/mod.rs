//! `kafka-consumer-groups.sh`.

mod delete;
mod describe;
mod plan;
mod reset;

pub use reset::{Scenario, reset_command};

use super::flags::Flags;
use super::table::Column::Fixed;
use super::{Manual, Refusal, Terminal};
use crate::base::Arrange;
use crate::kafka::Broker;
use crate::kafka::config::GroupProtocol;
use crate::kafka::group::{Group, GroupState};
use crate::world::World;

pub(super) static MANUAL: Manual = Manual {
    script: "kafka-consumer-groups.sh",
    purpose: "List, describe and delete groups, and move their offsets.",
    flags: "\
list = List the groups.
describe = Show a group's commits and lag.
reset-offsets = Move the commits of a group that has no members.
delete = Delete a group that has no members.
delete-offsets = Delete a group's commits for a topic.
group GROUP... = The group; may be repeated.
all-groups = Every group.
topic TOPIC[:N,N]... = The topic, or some of its partitions; may be repeated.
all-topics = Every partition that has a commit.
offsets = Describe by partition, which is the default.
members = Describe by member.
state [Stable|Empty|PreparingRebalance|CompletingRebalance] = Show the state; with --list, keep those in it.
type [classic|consumer] = With --list: show the protocol, or keep those with it.
verbose = Describe with more columns.
to-earliest = Reset to the log start.
to-latest = Reset to the log end.
to-current = Reset to the present commit.
to-offset N = Reset to this offset.
shift-by N = Reset by this many offsets; back if negative.
to-datetime DATETIME = Reset to a time, such as 2026-01-05T09:00:00.000.
by-duration DURATION = Reset to this long ago, such as PT2H.
from-file FILE = Reset to the offsets in a CSV file.
dry-run = Only show the new offsets, which is the default.
execute = Really move them.
export = Print the new offsets as CSV, for --from-file.
timeout MS = ignored
validate-regex REGEX = refused",
    run,
    report,
};

const ACTIONS: [&str; 5] = [
    "list",
    "describe",
    "delete",
    "reset-offsets",
    "delete-offsets",
];

fn report(message: &str, trace: &str, terminal: &mut Terminal<'_>) {
    // These come before the tool has begun to catch anything.
    let early = ["Unrecognized", "OptionMissing", "Unavailable"];
    if trace
        .strip_prefix("joptsimple.")
        .is_some_and(|class| early.iter().any(|stem| class.starts_with(stem)))
    {
        return terminal.err(&format!("Exception in thread \"main\" {trace}"));
    }
    terminal.out(&format!(
        "\nError: Executing consumer group command failed due to {message}"
    ));
    terminal.err(trace);
}

fn run(flags: &Flags<'_>, world: &mut World, terminal: &mut Terminal<'_>) -> Result<(), Refusal> {
    check(flags, terminal)?;
    match ACTIONS
        .into_iter()
        .find(|action| flags.has(action) && flags.count(&ACTIONS) == 1)
    {
        Some("list") => list(flags, world.broker(), terminal),
        Some("describe") => describe::run(flags, world.broker(), terminal),
        Some("delete") => {
            delete::groups(flags, world, terminal);
            Ok(())
        }
        Some("delete-offsets") => delete::offsets(flags, world, terminal),
        Some(_) => reset::run(flags, world, terminal),
        None => Err(Refusal::usage(format!(
            "Command must include exactly one action: --{}, --validate-regex",
            ACTIONS.join(", --")
        ))),
    }
}

/// Which flags go together, in Kafka's order.
fn check(flags: &Flags<'_>, terminal: &mut Terminal<'_>) -> Result<(), Refusal> {
    let (describes, lists) = (flags.has("describe"), flags.has("list"));
    let available = [
        ("members", describes),
        ("verbose", describes),
        ("offsets", describes),
        ("state", describes || lists),
    ];
    let unavailable = available
        .into_iter()
        .chain([("type", lists)])
        .filter(|&(flag, fits)| flags.has(flag) && !fits);
    let unavailable: Vec<&str> = unavailable.map(|(flag, _)| flag).collect();
    if !unavailable.is_empty() {
        return Err(Refusal::thrown(format!(
            "joptsimple.UnavailableOptionException: Option(s) [{}] are unavailable given other options on the command line",
            unavailable.join(", ")
        )));
    }
    let refuse = |wrong: bool, message: &str| {
        if wrong {
            Err(Refusal::usage(message))
        } else {
            Ok(())
        }
    };
    if describes {
        needs_group(flags, "describe")?;
        refuse(
            flags.count(&["members", "offsets", "state"]) > 1,
            "Option [describe] takes at most one of these options: [members], [offsets], [state]",
        )?;
        refuse(
            flags.value("state").is_some(),
            "Option [describe] does not take a value for [state]",
        )?;
    }
    if flags.has("delete") {
        needs_group(flags, "delete")?;
        refuse(
            flags.has("topic"),
            "The consumer does not support topic-specific offset deletion from a consumer group.",
        )?;
    }
    refuse(
        flags.has("delete-offsets") && flags.count(&["group", "topic"]) < 2,
        "Option [delete-offsets] takes the following options: [group], [topic]",
    )?;
    if flags.has("reset-offsets") {
        reset::check(flags, terminal)?;
    }
    flags.exclude("group", &["all-groups", "list"])?;
    flags.exclude("topic", &["list", "describe"])
}

fn needs_group(flags: &Flags<'_>, action: &str) -> Result<(), Refusal> {
    match flags.count(&["group", "all-groups"]) {
        0 => Err(Refusal::usage(format!(
            "Option [{action}] takes one of these options: [all-groups], [group]"
        ))),
        _ => Ok(()),
    }
}

fn list(flags: &Flags<'_>, broker: &Broker, terminal: &mut Terminal<'_>) -> Result<(), Refusal> {
    const STATES: &[&str] = &[
        "Assigning",
        "CompletingRebalance",
        "Dead",
        "Empty",
        "PreparingRebalance",
        "Reconciling",
        "Stable",
    ];
    let filter = |flag: &str, noun: &str, known: &[&str]| {
        let text = flags.value(flag).unwrap_or_default();
        let wanted: Vec<&str> = text.split_terminator(',').map(str::trim).collect();
        if wanted
            .iter()
            .all(|word| known.iter().any(|name| name.eq_ignore_ascii_case(word)))
        {
            return Ok(move |name: &str| {
                wanted.is_empty() || wanted.iter().any(|it| it.eq_ignore_ascii_case(name))
            });
        }
        Err(Refusal::usage(format!(
            "Invalid {noun} list '{text}'. Valid {flag}s are: {}",
            known.join(", ")
        )))
    };
    let kind = |group: &Group| {
        if group.protocol() == GroupProtocol::Classic {
            "Classic"
        } else {
            "Consumer"
        }
    };
    let (has_type, has_state) = (
        filter("type", "types", &["Consumer", "Classic"])?,
        filter("state", "state", STATES)?,
    );
    let mut groups: Vec<&Group> = existing(broker)
        .filter(|group| has_type(kind(group)) && has_state(group.state().name()))
        .collect();
    groups.arrange_by_key(|group| &group.name);
    let widest = groups
        .iter()
        .map(|group| group.name.chars().count())
        .fold(15, usize::max);
    let shown = [true, flags.has("type"), flags.has("state")];
    if shown == [true, false, false] {
        groups.iter().for_each(|group| terminal.out(&group.name));
    } else {
        let row = |group: &&Group| {
            only(
                shown,
                [&group.name, kind(group), group.state().name()].map(String::from),
            )
        };
        let columns = only(
            shown,
            [
                Fixed("GROUP", widest + 10),
                Fixed("TYPE", 20),
                Fixed("STATE", 20),
            ],
        );
        terminal.bare_table(&columns, &groups.iter().map(row).collect::<Vec<_>>());
    }
    Ok(())
}

/// The cells of the columns that are shown.
fn only<T, const N: usize>(shown: [bool; N], cells: [T; N]) -> Vec<T> {
    cells
        .into_iter()
        .zip(shown)
        .filter_map(|(cell, shown)| shown.then_some(cell))
        .collect()
}

fn existing(broker: &Broker) -> impl Iterator<Item = &Group> {
    broker
        .coordinator
        .groups()
        .iter()
        .filter(|group| group.state() != GroupState::Dead)
}

fn find_group<'a>(broker: &'a Broker, name: &str) -> Option<&'a Group> {
    existing(broker).find(|group| &*group.name == name)
}

fn chosen_groups(flags: &Flags<'_>, broker: &Broker) -> Vec<String> {
    let mut names: Vec<String> = match flags.has("all-groups") {
        true => existing(broker)
            .map(|group| group.name.to_string())
            .collect(),
        false => flags
            .values("group")
            .iter()
            .map(|&name| name.into())
            .collect(),
    };
    names.arrange();
    names.dedup();
    names
}

/// `orders`, or `orders:0,2` with its partitions.
fn topic_argument(argument: &str) -> Result<(&str, Option<Vec<i32>>), Refusal> {
    let Some((name, numbers)) = argument.split_once(':') else {
        return Ok((argument, None));
    };
    if numbers.is_empty() || numbers.contains(':') {
        return Err(Refusal::usage(format!(
            "Invalid topic arg '{argument}', expected topic name and partitions"
        )));
    }
    let number = |text: &str| {
        text.parse().map_err(|_| {
            Refusal::usage(format!(
                "Invalid partition '{text}' specified in topic arg '{argument}''"
            ))
        })
    };
    Ok((
        name,
        Some(
            numbers
                .split_terminator(',')
                .map(number)
                .collect::<Result<_, _>>()?,
        ),
    ))
}
