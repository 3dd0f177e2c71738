//! The simulator's own remarks, and failed expectations.

use crate::script::Want;
use crate::study::Mismatch;
use crate::world::{Notice, World};

pub fn notice(notice: &Notice, world: &World) -> String {
    match *notice {
        Notice::NotModelled(name) => {
            format!("Kafka has `{name}`, but Replay Lab does not model it: it changes nothing here.")
        }
        Notice::NoCompaction => {
            "Replay Lab does not model compaction. Without `delete` in the policy, nothing is ever removed.".into()
        }
        Notice::ToySegment => "That `segment.bytes` is a toy size: Kafka's least is 1MiB.".into(),
        Notice::DeployPending => {
            "Consumers that are up keep their old code and settings until they start again.".into()
        }
        Notice::AlreadyDown(consumer) => format!("`{}` is already down.", world.process(consumer).name),
        Notice::NothingToCome => "Nothing more will happen by itself, however long you wait.".into(),
        Notice::NoStepToTake => "There is no step to take: no record is waiting for a consumer that is up.".into(),
        Notice::NeverSettles(consumer) => format!(
            "This never settles: `{}` takes longer over one poll than `max.poll.interval.ms`, so it is put out of its \
             group before it can commit, and begins again. Lower `max.poll.records`.",
            world.process(consumer).name
        ),
        Notice::StopTheGroupFirst => {
            "Stop the group's consumers first. One that crashed counts until its session runs out.".into()
        }
        Notice::DatetimeForm => {
            "Kafka needs the milliseconds: `2026-01-05T09:00:00.000`. With no zone, that is UTC.".into()
        }
        Notice::NearestFlag(flag) => format!("Did you mean `--{flag}`?"),
        Notice::DurationForm => "Kafka needs an ISO 8601 duration, in days at most: `PT30M`, `PT2H` or `P7D`.".into(),
        Notice::PlanForm => {
            "Each line is `TOPIC,PARTITION,OFFSET` for one `--group`, else `GROUP,TOPIC,PARTITION,OFFSET`.".into()
        }
        Notice::FlagIgnored(flag) => format!("Kafka has `--{flag}`, but it changes nothing here."),
        Notice::FlagNotModelled(flag) => {
            format!("Kafka has `--{flag}`, but Replay Lab does not model it, so nothing was done.")
        }
        Notice::SeeHelp(tool) => format!("`{tool} --help` lists the flags."),
        Notice::OwnHelp => "This help is Replay Lab's own, and lists what works here.".into(),
        Notice::NoSuchFile => {
            "The only files are those that the scenario writes, with `cat > FILE <<EOF` or `>`.".into()
        }
    }
}

fn shortened(text: String) -> String {
    const LONGEST: usize = 400;
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text,
    }
}

/// The word of the `expect` line to point at, what was wanted, and what was found.
pub fn mismatch(mismatch: &Mismatch) -> (&str, String, String) {
    match mismatch {
        Mismatch::Value { check, found } => (
            check.key,
            format!("Expected `{check}`"),
            format!("Found `{}={}`.", check.key, shortened(Want::to_string(found))),
        ),
        Mismatch::Output { wanted, found } => {
            let found = if found.is_empty() {
                "no output".into()
            } else {
                format!("`{}`", shortened(found.trim().replace('\n', " ")))
            };
            (wanted, format!("Expected the last command to print `{wanted}`"), format!("Found {found}."))
        }
    }
}
