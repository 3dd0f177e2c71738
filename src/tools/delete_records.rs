//! `kafka-delete-records.sh`.

use super::flag::Flag;
use super::flags::Flags;
use super::hint::Hint;
use super::manual::{Exception, Manual};
use super::names::find_log;
use super::refusal::{Refusal, exception};
use super::terminal::Terminal;
use crate::base::Arrange;
use crate::base::Json;
use crate::kafka::{Offset, Topic};
use crate::text::message;
use crate::world::World;

pub static MANUAL: Manual = Manual {
    purpose: message!("tools-records"),
    flags: &[Flag::working(
        "offset-json-file FILE",
        message!("tools-records-offset-json-file"),
    )],
    run,
    report,
};

/// One element of the file's `partitions`.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Deletion {
    topic: String,
    partition: i32,
    /// The records before it go. -1 is the log's end.
    offset: i64,
}

impl Deletion {
    fn read(json: Json<'_>) -> Option<Self> {
        let number = |name| json.member(name)?.source().parse::<i64>().ok();
        Some(Self {
            topic: json.member("topic")?.string()?,
            partition: number("partition")?.try_into().ok()?,
            offset: number("offset")?,
        })
    }

    /// `orders-0`.
    fn partition_name(&self) -> String {
        format!("{}-{}", self.topic, self.partition)
    }
}

fn report(Exception { message, trace, .. }: Exception<'_>, terminal: &mut Terminal<'_>) {
    terminal.err(&format!("{message}\n{trace}"));
}

fn run(flags: &Flags<'_>, world: &mut World, terminal: &mut Terminal<'_>) -> Result<(), Refusal> {
    flags.required("offset-json-file")?;
    let text = flags.file("offset-json-file", terminal)?;
    let mut deletions = read(&text).map_err(|refusal| refusal.hint(Hint::OffsetJsonForm))?;
    deletions.arrange();
    let repeated: Vec<String> = deletions
        .chunk_by(|a, b| a.topic == b.topic && a.partition == b.partition)
        .filter(|same| same.len() > 1)
        .map(|same| same[0].partition_name())
        .collect();
    if !repeated.is_empty() {
        let message = format!(
            "Offset json file contains duplicate topic partitions: {}",
            repeated.join(",")
        );
        return Err(failure("AdminCommandFailed", &message));
    }
    terminal.out("Executing records delete operation\nRecords delete operation completed:");
    for deletion in &deletions {
        let outcome = match delete(deletion, world, terminal) {
            Ok(start) => format!("low_watermark: {start}"),
            Err(error) => format!("error: {error}"),
        };
        let name = deletion.partition_name();
        terminal.out(&format!("partition: {name}\t{outcome}"));
    }
    let is_absent = |deletion: &Deletion| {
        find_log(world.broker(), &deletion.topic, deletion.partition).is_none()
    };
    if deletions.iter().any(is_absent) {
        terminal.hint(Hint::NoSuchPartition);
    }
    Ok(())
}

/// One of the tool's own exceptions, by the stem of its name.
fn failure(stem: &str, message: &str) -> Refusal {
    Refusal::thrown(format!("org.apache.kafka.tools.{stem}Exception: {message}"))
}

/// Reads the file that `--offset-json-file` names.
fn read(text: &str) -> Result<Vec<Deletion>, Refusal> {
    let bad_file = |message: &str| failure("AdminOperation", message);
    let json = Json::parse(text).ok_or_else(|| bad_file("The input string is not a valid JSON"))?;
    let version = json.member("version").map_or("1", Json::source);
    if version != "1" {
        return Err(bad_file(&format!(
            "Not supported version field value {version}"
        )));
    }
    let list = json
        .member("partitions")
        .ok_or_else(|| bad_file("Missing partitions field"))?;
    list.items()
        .and_then(|items| items.into_iter().map(Deletion::read).collect())
        .ok_or(Refusal::ours(Hint::OffsetJsonForm))
}

fn only_compacts(topic: &Topic) -> bool {
    topic.config.compaction.is_some() && !topic.config.deletes
}

/// Returns the new log start, or the exception.
fn delete(
    deletion: &Deletion,
    world: &mut World,
    terminal: &mut Terminal<'_>,
) -> Result<Offset, String> {
    let log = find_log(world.broker(), &deletion.topic, deletion.partition).ok_or_else(|| {
        exception(
            "Timeout",
            "Call(callName=deleteRecords(api=METADATA), ...) timed out",
        )
    })?;
    let at = log.partition();
    let name = deletion.partition_name();
    let before = match deletion.offset {
        -1 => log.end(),
        offset => Offset(offset),
    };
    let mut refuse = |code: &str, stem, message| {
        let line = format!(
            "[AdminClient clientId=adminclient-1] DeleteRecords request for topic partition {name} failed due \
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
    }
    if !(Offset(0)..=log.end()).contains(&before) {
        let message =
            "The requested offset is not within the range of offsets maintained by the server.";
        return refuse("OFFSET_OUT_OF_RANGE", "OffsetOutOfRange", message);
    }
    world.administer(|broker, journal| broker.delete_records(at, before, journal));
    Ok(world.broker().log(at).start())
}
