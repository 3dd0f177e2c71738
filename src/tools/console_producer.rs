//! `kafka-console-producer.sh`.

use super::flag::Flag;
use super::flags::Flags;
use super::hint::Hint;
use super::manual::{Exception, Manual};
use super::names::check_topic_name;
use super::properties::{ConsoleClient, Properties, check_deprecated};
use super::refusal::Refusal;
use super::terminal::Terminal;
use crate::app::typed::TypedRecord;
use crate::kafka::KafkaError;
use crate::text::message;
use crate::world::World;

pub static MANUAL: Manual = Manual {
    purpose: message!("tools-producer"),
    flags: &[
        Flag::working("topic TOPIC", message!("tools-producer-topic")),
        Flag::working(
            "reader-property parse.key=true|key.separator=|null.marker=|ignore.error=true...",
            message!("tools-producer-reader-property"),
        ),
        Flag::working(
            "reader-config FILE",
            message!("tools-producer-reader-config"),
        ),
        Flag::working(
            "property parse.key=true|key.separator=|null.marker=|ignore.error=true...",
            message!("tools-producer-property"),
        ),
        Flag::working("sync", message!("tools-producer-sync")),
        Flag::working("batch-size BYTES", message!("tools-producer-batch-size")),
        Flag::ignored("command-property PAIR..."),
        Flag::ignored("producer-property PAIR..."),
        Flag::ignored("producer.config FILE"),
        Flag::ignored("compression-codec [CODEC]"),
        Flag::ignored("max-block-ms MS"),
        Flag::ignored("max-memory-bytes N"),
        Flag::ignored("max-partition-memory-bytes N"),
        Flag::ignored("message-send-max-retries N"),
        Flag::ignored("metadata-expiry-ms MS"),
        Flag::ignored("request-required-acks N"),
        Flag::ignored("request-timeout-ms MS"),
        Flag::ignored("retry-backoff-ms MS"),
        Flag::ignored("socket-buffer-size N"),
        Flag::ignored("timeout MS"),
        Flag::refused("line-reader CLASS"),
    ],
    run,
    report,
};

/// The reader's properties that work here.
const MODELLED: &[&str] = &[
    "parse.key",
    "key.separator",
    "null.marker",
    "ignore.error",
    "parse.headers",
];

/// What reading a line costs the simulator, as a count of bytes.
const RECORD_COST: usize = 256;

fn kafka_exception(message: &str) -> String {
    format!("org.apache.kafka.common.KafkaException: {message}")
}

fn report(Exception { message, trace, .. }: Exception<'_>, terminal: &mut Terminal<'_>) {
    if trace.starts_with("joptsimple.") {
        terminal.err(message);
    } else {
        terminal.err(trace);
    }
}

fn run(flags: &Flags<'_>, world: &mut World, terminal: &mut Terminal<'_>) -> Result<(), Refusal> {
    let name = flags.required("topic")?;
    check_deprecated(flags, ConsoleClient::Producer, terminal)?;
    let reader = Properties::read(
        flags,
        &["reader-config"],
        &["property", "reader-property"],
        terminal,
    )?;
    if reader.flag("parse.headers") == Some(true) {
        return Err(Refusal::ours(Hint::NoHeaders));
    }
    reader.remark(MODELLED, terminal);
    let batch_bytes = flags
        .integer("batch-size")?
        .unwrap_or(16_384)
        .max(0)
        .unsigned_abs();
    let input = terminal.take_input()?;
    let reading_cost = input.lines().count().saturating_mul(RECORD_COST);
    // A new key or value copies the index of those that there are.
    terminal.spend(reading_cost + world.source().symbols().count())?;
    let mut records = Vec::new();
    let ending = read(&input, &reader, &mut records);
    if !records.is_empty() {
        check_topic_name(name)?;
        if world.broker().find_topic(name).is_none() {
            terminal.warn_of_absent(name, "Producer clientId=console-producer", 1);
        }
        let topic = terminal
            .noticing(|notices| world.ask_for_topic(name, notices))?
            .ok_or(Refusal::ours(Hint::NoAutoCreate))?;
        let batch_bytes = if flags.has("sync") {
            None
        } else {
            Some(batch_bytes.into())
        };
        let values = records.iter().filter_map(|record| record.value);
        terminal.noticing(|notices| world.remark_on_values(name, values, notices));
        for (index, error) in world.send_typed(topic, &records, batch_bytes)? {
            if flags.has("sync") {
                return Err(Refusal::thrown(error.text(world.broker())).through_future());
            }
            report_refused(name, records[index], &error, world, terminal);
        }
    }
    ending
}

/// Adds a record for each line, up to the first that cannot be read.
fn read<'a>(
    input: &'a str,
    reader: &Properties,
    records: &mut Vec<TypedRecord<'a>>,
) -> Result<(), Refusal> {
    let separator = reader.get("key.separator").unwrap_or("\t");
    let null = reader.get("null.marker");
    let has_keys = reader.flag("parse.key") == Some(true);
    let is_lenient = reader.flag("ignore.error") == Some(true);
    if null == Some(separator) {
        let message = "null.marker and key.separator may not be equal";
        return Err(Refusal::thrown(kafka_exception(message)));
    }
    let unless_null = |text: &'a str| Some(text).filter(|&text| Some(text) != null);
    for line in input.lines() {
        records.push(match line.split_once(separator) {
            Some((key, value)) if has_keys => TypedRecord {
                key: unless_null(key),
                value: unless_null(value),
            },
            None if has_keys && !is_lenient => {
                let number = records.len() + 1;
                let message = format!("No key separator found on line number {number}: '{line}'");
                return Err(Refusal::thrown(kafka_exception(&message)).hint(Hint::KeySeparator));
            }
            _ => TypedRecord {
                key: None,
                value: unless_null(line),
            },
        });
    }
    Ok(())
}

/// Prints what the producer's callback logs for a record that the broker refused.
fn report_refused(
    topic: &str,
    record: TypedRecord<'_>,
    error: &KafkaError,
    world: &World,
    terminal: &mut Terminal<'_>,
) {
    let size =
        |text: Option<&str>| text.map_or("null".into(), |text| format!("{} bytes", text.len()));
    let key = size(record.key);
    let value = size(record.value);
    let message = format!(
        "Error when sending message to topic {topic} with key: {key}, value: {value} with error:"
    );
    terminal.log(
        "ERROR",
        &message,
        "clients.producer.internals.ErrorLoggingCallback",
    );
    terminal.err(&match error {
        KafkaError::KeyRequired(_) if record.key.is_some() => kafka_exception(
            "Failed to append record because it was part of a batch which had one more more invalid records",
        ),
        _ => error.text(world.broker()),
    });
}
