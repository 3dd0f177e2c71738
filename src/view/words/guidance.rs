//! What to try next, and why a button changed nothing.

use super::format::{counted, length};
use crate::base::Millis;
use crate::world::World;

pub const NO_TOPIC: &str = "The broker is empty. Everything in Kafka begins with a topic.";
pub const NO_GROUP: &str =
    "Records stay in the log whether or not anyone reads them. Add a group to read them.";
pub const NO_CONSUMER: &str = "The group has code, but nothing runs it yet.";
pub const STORY_AHEAD: &str = "The scenario has more to run.";
pub const HAS_WORK: &str = "There is work to do, and the clock moves only when you let it.";
pub const QUIET: &str = "All is quiet. Produce a record, jump ahead in time, replay, or let us stage a crash: four new records, and a kill after the second.";
pub const DAMAGED: &str = "The damage is done, and stays on record. To see how another loop bears a crash, edit the loop, then stage one on four new records.";

pub const ONLY_PRINTED: &str = "That changed nothing. The console has what it printed.";

pub const NO_CHANGE: &str = "Change a setting, and the line that it writes shows here.";
pub const NO_TOPIC_TICKED: &str = "Tick at least one topic.";
pub const NO_PARTITION_TICKED: &str = "Tick at least one partition.";
pub const THROW_NEEDS_STEP: &str = "An exception comes from a step. Pick before or after.";
pub const NO_TIME: &str = "Pick a whole date and time, from 1970 on.";

pub fn name_taken(name: &str) -> String {
    format!("There already is a `{name}`. Give this one another name.")
}

pub fn consumer_down(name: &str) -> String {
    format!(
        "{name} is down, and its position went with it. Only the committed offset says where to resume."
    )
}

pub fn failed(name: &str, error: &str) -> String {
    format!(
        "{name} ended with `{error}`. If Kafka threw it, it will again, until the group's settings or offsets change."
    )
}

/// For time that passed with nothing to show for it.
pub fn nothing_happened(passed: Millis, world: &World) -> String {
    let logs = world
        .broker()
        .topics()
        .flat_map(|topic| topic.logs.iter().map(move |log| (log, &topic.config)));
    let oldest = logs
        .filter_map(|(log, config)| {
            Some((
                world
                    .broker()
                    .check_from(log.partition().topic, log.deletable_from(config)?),
                log.segments().next()?.largest_timestamp?,
            ))
        })
        .min();
    let why = match oldest.map(|(goes, newest)| (goes, world.now() - newest)) {
        Some((goes, age)) => format!(
            " Nothing expired: the newest record of the oldest segment is {} old, and it goes in {}.",
            length(age),
            length(goes - world.now())
        ),
        None => " Nothing was due.".into(),
    };
    format!("{} passed.{why}", length(passed))
}

/// For Play, Step or Next with nowhere to go.
pub fn nothing_to_do(world: &World) -> String {
    let is_down = world
        .processes()
        .iter()
        .all(|process| process.running().is_none());
    let why = if is_down {
        "no consumer is up"
    } else {
        "no record is waiting for a consumer that is up"
    };
    match world.next_action().filter(|_| world.has_future()) {
        Some(time) => format!(
            "Nothing to do: {why}. Something expires in {}, and Next event goes there.",
            length(time - world.now())
        ),
        None => format!("Nothing to do: {why}, and nothing is due to expire."),
    }
}

pub fn expectations(held: usize, failed: usize) -> String {
    match (held, failed) {
        (1, 0) => "1 expectation holds.".into(),
        (_, 0) => format!("All {held} expectations hold."),
        _ => format!(
            "{failed} of {} failed.",
            counted(held + failed, "expectation")
        ),
    }
}
