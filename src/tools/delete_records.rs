//! `kafka-delete-records.sh`.

use super::flags::Flags;
use super::refusal::exception;
use super::{Manual, Refusal, Terminal, find_log};
use crate::base::Arrange;
use crate::kafka::{Offset, Topic};
use crate::tools::Hint;
use crate::world::World;
use nojson::{RawJson, RawJsonValue};

pub(super) static MANUAL: Manual = Manual {
    script: "kafka-delete-records.sh",
    purpose: "Delete the records before an offset.",
    flags: r#"offset-json-file FILE = Holds {"partitions":[{"topic":"t","partition":0,"offset":5}]}; -1 is the end."#,
    run,
    report: |message, trace, terminal| terminal.err(&format!("{message}\n{trace}")),
};

/// A topic, a partition and an offset.
type Order = (String, i32, i64);

fn run(flags: &Flags<'_>, world: &mut World, terminal: &mut Terminal<'_>) -> Result<(), Refusal> {
    flags.required("offset-json-file")?;
    let mut orders = orders(&flags.file("offset-json-file", terminal)?)
        .map_err(|it| it.hint(Hint::OffsetJsonForm))?;
    orders.arrange();
    let repeated = orders
        .chunk_by(|a, b| (&a.0, a.1) == (&b.0, b.1))
        .filter(|same| same.len() > 1);
    let repeated: Vec<String> = repeated
        .map(|same| format!("{}-{}", same[0].0, same[0].1))
        .collect();
    if !repeated.is_empty() {
        let message = format!(
            "Offset json file contains duplicate topic partitions: {}",
            repeated.join(",")
        );
        return Err(failure("AdminCommandFailed", &message));
    }
    terminal.out("Executing records delete operation\nRecords delete operation completed:");
    for order in &orders {
        let outcome = match delete(order, world, terminal) {
            Ok(start) => format!("low_watermark: {start}"),
            Err(error) => format!("error: {error}"),
        };
        terminal.out(&format!("partition: {}-{}\t{outcome}", order.0, order.1));
    }
    if orders
        .iter()
        .any(|(topic, partition, _)| find_log(world.broker(), topic, *partition).is_none())
    {
        terminal.hint(Hint::NoSuchPartition);
    }
    Ok(())
}

fn failure(stem: &str, message: &str) -> Refusal {
    Refusal::thrown(format!("org.apache.kafka.tools.{stem}Exception: {message}"))
}

fn member<'a, 'b>(object: RawJsonValue<'a, 'b>, name: &str) -> Option<RawJsonValue<'a, 'b>> {
    object
        .to_object()
        .ok()?
        .find(|(key, _)| key.to_unquoted_string_str().is_ok_and(|key| key == name))
        .map(|(_, it)| it)
}

fn orders(text: &str) -> Result<Vec<Order>, Refusal> {
    let json = RawJson::parse(text)
        .map_err(|_| failure("AdminOperation", "The input string is not a valid JSON"))?;
    if let Some(version) = member(json.value(), "version")
        .map(|it| it.as_raw_str())
        .filter(|&version| version != "1")
    {
        return Err(failure(
            "AdminOperation",
            &format!("Not supported version field value {version}"),
        ));
    }
    let list = member(json.value(), "partitions")
        .ok_or_else(|| failure("AdminOperation", "Missing partitions field"))?;
    let order = |entry| {
        let number = |name| member(entry, name)?.as_raw_str().parse::<i64>().ok();
        let topic = member(entry, "topic")?.to_unquoted_string_str().ok()?;
        Some((
            topic.into(),
            number("partition")?.try_into().ok()?,
            number("offset")?,
        ))
    };
    let orders = list
        .to_array()
        .ok()
        .and_then(|entries| entries.map(order).collect());
    orders.ok_or(Refusal::ours(Hint::OffsetJsonForm))
}

fn only_compacts(topic: &Topic) -> bool {
    topic.config.compaction.is_some() && !topic.config.deletes
}

/// Returns the new log start, or the exception.
fn delete(
    (topic, partition, offset): &Order,
    world: &mut World,
    terminal: &mut Terminal<'_>,
) -> Result<Offset, String> {
    let log = find_log(world.broker(), topic, *partition).ok_or_else(|| {
        exception(
            "Timeout",
            "Call(callName=deleteRecords(api=METADATA), ...) timed out",
        )
    })?;
    let (at, before) = (
        log.partition(),
        if *offset == -1 {
            log.end()
        } else {
            Offset(*offset)
        },
    );
    let mut refuse = |code: &str, stem, message| {
        let line = format!(
            "[AdminClient clientId=adminclient-1] DeleteRecords request for topic partition {topic}-{partition} failed due \
             to an unexpected error {code}"
        );
        terminal.log(
            "ERROR",
            &line,
            "clients.admin.internals.DeleteRecordsHandler",
        );
        Err(exception(stem, message))
    };
    if only_compacts(world.broker().topic(at.topic)) {
        return refuse(
            "POLICY_VIOLATION",
            "PolicyViolation",
            "Request parameters do not satisfy the configured policy.",
        );
    } else if !(Offset(0)..=log.end()).contains(&before) {
        let message =
            "The requested offset is not within the range of offsets maintained by the server.";
        return refuse("OFFSET_OUT_OF_RANGE", "OffsetOutOfRange", message);
    }
    world.administer(|broker, journal| broker.delete_records(at, before, journal));
    Ok(world.broker().log(at).start())
}
