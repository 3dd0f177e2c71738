//! `kafka-console-producer.sh`.

use super::flags::Flags;
use super::properties::{Properties, renamed};
use super::{Manual, Refusal, Terminal, check_topic_name};
use crate::app::typed::TypedRecord;
use crate::base::{Problem, Trouble};
use crate::kafka::KafkaError;
use crate::tools::Hint;
use crate::world::World;

pub(super) static MANUAL: Manual = Manual {
    script: "kafka-console-producer.sh",
    purpose: "Write a record for each line of <<EOF, < FILE or a pipe.",
    flags: "\
topic TOPIC = The topic, which is created if need be.
reader-property parse.key=true|key.separator=|null.marker=|ignore.error=true... = How to read a line; may be repeated.
reader-config FILE = The same, from a properties file.
property parse.key=true|key.separator=|null.marker=|ignore.error=true... = The old name of --reader-property.
sync = Send one record at a time, and end at the first refused.
batch-size BYTES = The most that a batch holds; 16384 unless given.
command-property PAIR... = ignored
producer-property PAIR... = ignored
producer.config FILE = ignored
compression-codec [CODEC] = ignored
max-block-ms MS = ignored
max-memory-bytes N = ignored
max-partition-memory-bytes N = ignored
message-send-max-retries N = ignored
metadata-expiry-ms MS = ignored
request-required-acks N = ignored
request-timeout-ms MS = ignored
retry-backoff-ms MS = ignored
socket-buffer-size N = ignored
timeout MS = ignored
line-reader CLASS = refused",
    run,
    report: |message, trace, terminal| terminal.err(if trace.starts_with("joptsimple.") { message } else { trace }),
};

const RENAMES: &[(&str, &str)] = &[
    ("producer-property", "command-property"),
    ("producer.config", "command-config"),
    ("property", "reader-property"),
];

/// What reading a line costs the simulator, as a count of bytes.
const RECORD_COST: usize = 256;

fn kafka_exception(message: &str) -> String {
    format!("org.apache.kafka.common.KafkaException: {message}")
}

fn run(flags: &Flags<'_>, world: &mut World, terminal: &mut Terminal<'_>) -> Result<(), Refusal> {
    let name = flags.required("topic")?;
    renamed(flags, RENAMES, "Warning:", terminal)?;
    let reader = Properties::read(
        flags,
        &["reader-config"],
        &["property", "reader-property"],
        terminal,
    )?;
    if reader.flag("parse.headers") == Some(true) {
        return Err(Refusal::ours(Hint::NoHeaders));
    }
    reader.remark(
        "parse.key key.separator null.marker ignore.error parse.headers",
        terminal,
    );
    let batch_bytes = flags
        .integer("batch-size")?
        .unwrap_or(16_384)
        .max(0)
        .unsigned_abs();
    let input = terminal
        .input
        .take()
        .ok_or_else(|| Problem::new(MANUAL.script, Trouble::NoInput))?;
    // A new key or value copies the index of those that there are.
    terminal.spend(
        input.lines().count().saturating_mul(RECORD_COST) + world.source().symbols().count(),
    )?;
    let (records, ending) = read(&input, &reader);
    if !records.is_empty() {
        check_topic_name(name)?;
        if world.broker().find_topic(name).is_none() {
            terminal.warn_of_absent(name, "Producer clientId=console-producer", 1);
        }
        let topic = terminal
            .noticing(|notices| world.ask_for_topic(name, notices))?
            .ok_or(Refusal::ours(Hint::NoAutoCreate))?;
        let batch_bytes = (!flags.has("sync")).then_some(batch_bytes.into());
        for (index, error) in world.send_typed(topic, &records, batch_bytes)? {
            if flags.has("sync") {
                return Err(Refusal::thrown(error.text(world.broker())).through_future());
            }
            refused(name, records[index], &error, world, terminal);
        }
    }
    ending
}

/// The records up to the first line that cannot be read, and the exception there.
fn read<'a>(input: &'a str, reader: &Properties) -> (Vec<TypedRecord<'a>>, Result<(), Refusal>) {
    let (separator, null) = (
        reader.get("key.separator").unwrap_or("\t"),
        reader.get("null.marker"),
    );
    let (has_keys, lenient) = (
        reader.flag("parse.key") == Some(true),
        reader.flag("ignore.error") == Some(true),
    );
    let mut records = Vec::new();
    if null == Some(separator) {
        return (
            records,
            Err(Refusal::thrown(kafka_exception(
                "null.marker and key.separator may not be equal",
            ))),
        );
    }
    for line in input.lines() {
        let (key, value) = match line.split_once(separator).filter(|_| has_keys) {
            Some((key, value)) => (Some(key), value),
            None if has_keys && !lenient => {
                let message = format!(
                    "No key separator found on line number {}: '{line}'",
                    records.len() + 1
                );
                return (
                    records,
                    Err(Refusal::thrown(kafka_exception(&message)).hint(Hint::KeySeparator)),
                );
            }
            None => (None, line),
        };
        let [key, value] = [key, Some(value)].map(|text| text.filter(|_| text != null));
        records.push(TypedRecord { key, value });
    }
    (records, Ok(()))
}

fn refused(
    topic: &str,
    record: TypedRecord<'_>,
    error: &KafkaError,
    world: &World,
    terminal: &mut Terminal<'_>,
) {
    let [key, value] = [record.key, record.value]
        .map(|text| text.map_or("null".into(), |it| format!("{} bytes", it.len())));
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
