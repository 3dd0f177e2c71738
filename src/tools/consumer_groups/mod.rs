//! `kafka-consumer-groups.sh`.

mod chosen;
mod csv;
mod delete;
mod describe;
mod list;
mod reset;
mod reset_offsets;
mod scenario;

pub(crate) use reset::{Obstacle, Reset};
pub use scenario::reset_command;

use super::flag::Flag;
use super::flags::Flags;
use super::manual::{Exception, Manual};
use super::refusal::Refusal;
use super::terminal::Terminal;
use crate::text::message;
use crate::world::World;
use chosen::needs_group;

pub(super) static MANUAL: Manual = Manual {
    purpose: message!("tools-groups"),
    flags: &[
        Flag::working("list", message!("tools-groups-list")),
        Flag::working("describe", message!("tools-groups-describe")),
        Flag::working("reset-offsets", message!("tools-groups-reset-offsets")),
        Flag::working("delete", message!("tools-groups-delete")),
        Flag::working("delete-offsets", message!("tools-groups-delete-offsets")),
        Flag::working("group GROUP...", message!("tools-groups-group")),
        Flag::working("all-groups", message!("tools-groups-all-groups")),
        Flag::working("topic TOPIC[:N,N]...", message!("tools-groups-topic")),
        Flag::working("all-topics", message!("tools-groups-all-topics")),
        Flag::working("offsets", message!("tools-groups-offsets")),
        Flag::working("members", message!("tools-groups-members")),
        Flag::working(
            "state [Stable|Empty|PreparingRebalance|CompletingRebalance]",
            message!("tools-groups-state"),
        ),
        Flag::working("type [classic|consumer]", message!("tools-groups-type")),
        Flag::working("verbose", message!("tools-groups-verbose")),
        Flag::working("to-earliest", message!("tools-groups-to-earliest")),
        Flag::working("to-latest", message!("tools-groups-to-latest")),
        Flag::working("to-current", message!("tools-groups-to-current")),
        Flag::working("to-offset N", message!("tools-groups-to-offset")),
        Flag::working("shift-by N", message!("tools-groups-shift-by")),
        Flag::working("to-datetime DATETIME", message!("tools-groups-to-datetime")),
        Flag::working("by-duration DURATION", message!("tools-groups-by-duration")),
        Flag::working("from-file FILE", message!("tools-groups-from-file")),
        Flag::working("dry-run", message!("tools-groups-dry-run")),
        Flag::working("execute", message!("tools-groups-execute")),
        Flag::working("export", message!("tools-groups-export")),
        Flag::ignored("timeout MS"),
        Flag::refused("validate-regex REGEX"),
    ],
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

fn report(Exception { message, trace, .. }: Exception<'_>, terminal: &mut Terminal<'_>) {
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
    if flags.count(&ACTIONS) != 1 {
        return Err(Refusal::usage(format!(
            "Command must include exactly one action: --{}, --validate-regex",
            ACTIONS.join(", --")
        )));
    }
    if flags.has("list") {
        list::run(flags, world.broker(), terminal)
    } else if flags.has("describe") {
        describe::run(flags, world.broker(), terminal)
    } else if flags.has("delete") {
        delete::groups(flags, world, terminal);
        Ok(())
    } else if flags.has("delete-offsets") {
        delete::offsets(flags, world, terminal)
    } else {
        reset_offsets::run(flags, world, terminal)
    }
}

/// Which flags go together, in Kafka's order.
fn check(flags: &Flags<'_>, terminal: &mut Terminal<'_>) -> Result<(), Refusal> {
    let describes = flags.has("describe");
    let lists = flags.has("list");
    let available = [
        ("members", describes),
        ("verbose", describes),
        ("offsets", describes),
        ("state", describes || lists),
        ("type", lists),
    ];
    let unavailable: Vec<&str> = available
        .into_iter()
        .filter(|&(flag, is_available)| flags.has(flag) && !is_available)
        .map(|(flag, _)| flag)
        .collect();
    if !unavailable.is_empty() {
        return Err(Refusal::thrown(format!(
            "joptsimple.UnavailableOptionException: Option(s) [{}] are unavailable given other options on the command line",
            unavailable.join(", ")
        )));
    }
    if describes {
        needs_group(flags, "describe")?;
        if flags.count(&["members", "offsets", "state"]) > 1 {
            return Err(Refusal::usage(
                "Option [describe] takes at most one of these options: [members], [offsets], [state]",
            ));
        }
        if flags.value("state").is_some() {
            return Err(Refusal::usage(
                "Option [describe] does not take a value for [state]",
            ));
        }
    }
    if flags.has("delete") {
        needs_group(flags, "delete")?;
        if flags.has("topic") {
            return Err(Refusal::usage(
                "The consumer does not support topic-specific offset deletion from a consumer group.",
            ));
        }
    }
    if flags.has("delete-offsets") && flags.count(&["group", "topic"]) < 2 {
        return Err(Refusal::usage(
            "Option [delete-offsets] takes the following options: [group], [topic]",
        ));
    }
    if flags.has("reset-offsets") {
        reset_offsets::check(flags, terminal)?;
    }
    flags.exclude("group", &["all-groups", "list"])?;
    flags.exclude("topic", &["list", "describe"])
}
