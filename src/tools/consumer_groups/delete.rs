//! `--delete` and `--delete-offsets`.

use super::chosen::{chosen_groups, find_group, topic_argument};
use crate::base::{Arrange, Cause};
use crate::tools::flags::{Flags, only_one};
use crate::tools::hint::Hint;
use crate::tools::names::find_log;
use crate::tools::refusal::{Refusal, UNKNOWN_TOPIC, exception, message};
use crate::tools::table::Column::{Fixed, Grows};
use crate::tools::terminal::Terminal;
use crate::world::World;

const NOT_FOUND: &str =
    "org.apache.kafka.common.errors.GroupIdNotFoundException: The group id does not exist.";
const SUBSCRIBED: &str = "org.apache.kafka.common.errors.GroupSubscribedToTopicException: Deleting offsets of a topic \
    is forbidden while the consumer group is actively subscribed to it.";

/// `--delete`.
pub fn groups(flags: &Flags<'_>, world: &mut World, terminal: &mut Terminal<'_>) {
    let mut deleted = Vec::new();
    let mut failures = String::new();
    let mut any_active = false;
    for name in chosen_groups(flags, world.broker()) {
        let error = match find_group(world.broker(), &name) {
            Some(group) if group.state().is_inactive() => {
                let id = group.id;
                world.administer(|broker, journal| {
                    broker
                        .coordinator
                        .group_mut(id)
                        .delete(journal, Cause::Command)
                });
                deleted.push(format!("'{name}'"));
                continue;
            }
            Some(_) => {
                any_active = true;
                exception("GroupNotEmpty", "The group is not empty.")
            }
            None => NOT_FOUND.into(),
        };
        failures += &format!("\n* Group '{name}' could not be deleted due to: {error}");
    }
    let deleted = deleted.join(", ");
    if failures.is_empty() {
        return terminal.out(&format!(
            "Deletion of requested consumer groups ({deleted}) was successful."
        ));
    }
    terminal.out(&format!(
        "\nError: Deletion of some consumer groups failed:{failures}"
    ));
    if !deleted.is_empty() {
        terminal.out(&format!(
            "\nThese consumer groups were deleted successfully: {deleted}"
        ));
    }
    if any_active {
        terminal.hint(Hint::StopTheGroupFirst);
    }
}

/// `--delete-offsets`.
pub fn offsets(
    flags: &Flags<'_>,
    world: &mut World,
    terminal: &mut Terminal<'_>,
) -> Result<(), Refusal> {
    let &[name] = flags.values("group") else {
        return Err(only_one("group"));
    };
    let broker = world.broker();
    let group = find_group(broker, name);
    let mut rows = Vec::new();
    let mut to_delete = Vec::new();
    let mut failed = false;
    let mut add_row = |topic: &str, partition: String, error: Option<&str>| {
        rows.push(vec![
            topic.into(),
            partition,
            error.map_or("Successful".into(), |error| format!("Error: {error}")),
        ]);
    };
    for argument in flags.values("topic") {
        let (topic, numbers) = topic_argument(argument)?;
        let all = || Some((0..broker.find_topic(topic)?.partition_count().into()).collect());
        let Some(numbers) = numbers.or_else(all) else {
            add_row(topic, "-".into(), Some(UNKNOWN_TOPIC));
            continue;
        };
        terminal.spend(numbers.len().saturating_mul(topic.len() + SUBSCRIBED.len()))?;
        for number in numbers {
            let partition = find_log(broker, topic, number).map(|log| log.partition());
            let error = match (group, partition) {
                (None, _) => Some(NOT_FOUND),
                (_, None) => Some(UNKNOWN_TOPIC),
                (Some(group), Some(at)) if group.subscribes_to(at.topic) => Some(SUBSCRIBED),
                (_, Some(at)) => {
                    to_delete.push(at);
                    None
                }
            };
            failed |= error.is_some();
            add_row(topic, number.to_string(), error);
        }
    }
    terminal.out(&match group {
        None => format!("\nError: {}", message(NOT_FOUND)),
        Some(_) if failed => {
            "\nError: Encountered some partition-level error, see the follow-up details.".into()
        }
        Some(_) => format!("Request succeeded for deleting offsets from group {name}."),
    });
    rows.arrange();
    rows.dedup();
    terminal.table(
        &[
            Grows("TOPIC", 15),
            Fixed("PARTITION", 10),
            Fixed("STATUS", 15),
        ],
        &rows,
    );
    if let Some(id) = group.map(|group| group.id) {
        world.administer(|broker, journal| {
            broker.coordinator.group_mut(id).delete_offsets(
                &|at| to_delete.contains(&at),
                journal,
                Cause::Command,
            )
        });
    }
    Ok(())
}
