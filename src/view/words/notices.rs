//! The simulator's own remarks, and failed expectations.

use crate::script::Want;
use crate::session::Mismatch;
use crate::tools::Hint;
use crate::world::{Notice, RepeatedFailure, World};

pub fn notice(notice: &Notice, world: &World) -> String {
    match *notice {
        Notice::NotModelled(name) => {
            format!("Kafka has `{name}`, but Replay Lab does not model it: it changes nothing here.")
        }
        Notice::ToySegment => "That `segment.bytes` is a toy size: Kafka's least is 1MiB.".into(),
        Notice::DeployPending => {
            "Consumers that are up keep their old code and settings until they start again.".into()
        }
        Notice::AlreadyDown(consumer) => format!("`{}` is already down.", world.process(consumer).name),
        Notice::NothingToCome => "Nothing more will happen by itself, however long you wait.".into(),
        Notice::NoStepToTake => "There is no step to take: no record is waiting for a consumer that is up.".into(),
        Notice::NeverSettles(consumer, how) => {
            format!("This never settles: `{}` {}", world.process(consumer).name, failure(how))
        }
        Notice::NoOpenTransaction => "That producer has no transaction open, so nothing was written.".into(),
        Notice::TransactionGone => {
            "The broker had already aborted that transaction. The next `produce` with this id begins a new one.".into()
        }
        Notice::NothingToRedrive => "That topic has no record that has not been redriven.".into(),
        Notice::Exception(ref text) => text.clone(),
        Notice::AutoCreated => {
            "There was no such topic, so the broker created it: `auto.create.topics.enable` is true.".into()
        }
    }
}

pub fn hint(hint: &Hint) -> String {
    match *hint {
        Hint::StopTheGroupFirst => {
            "Stop the group's consumers first. One that crashed counts until its session runs out.".into()
        }
        Hint::DatetimeForm => {
            "Kafka needs the milliseconds: `2026-01-05T09:00:00.000`. With no zone, that is UTC.".into()
        }
        Hint::NearestFlag(flag) => format!("Did you mean `--{flag}`?"),
        Hint::DurationForm => "Kafka needs an ISO 8601 duration, in days at most: `PT30M`, `PT2H` or `P7D`.".into(),
        Hint::HarmlessTrace => {
            "Kafka prints that for any plan with a group column, and reads it all the same.".into()
        }
        Hint::PlanForm => {
            "Each line is `TOPIC,PARTITION,OFFSET` for one `--group`, else `GROUP,TOPIC,PARTITION,OFFSET`.".into()
        }
        Hint::FlagIgnored(flag) => format!("Kafka has `--{flag}`, but it changes nothing here."),
        Hint::FlagNotModelled(flag) => {
            format!("Kafka has `--{flag}`, but Replay Lab does not model it, so nothing was done.")
        }
        Hint::SeeHelp(tool) => format!("`{tool} --help` lists the flags."),
        Hint::NearestSetting(name) => format!("Did you mean `{name}`?"),
        Hint::PlainNumber(number) => format!("Kafka's tools take no units: write `{number}`."),
        Hint::ToySegmentByTopic => "For a toy size, use `topic NAME segment.bytes=N` instead.".into(),
        Hint::OneBroker => "There is one broker here, so give `--replication-factor 1` or leave it out.".into(),
        Hint::NoInternalTopics => {
            "Replay Lab does not model `__consumer_offsets`. `kafka-consumer-groups.sh --describe` shows the \
             commits."
                .into()
        }
        Hint::PatternForm => {
            "Replay Lab cannot read that pattern, so nothing was done. It reads `.`, `[...]`, `\\d`, `\\w`, `*`, \
             `+`, `?`, `|` and `(...)`; `.*` is every topic."
                .into()
        }
        Hint::TopicInUse => {
            "Nothing was deleted. Kafka would delete the topic under its consumers, which Replay Lab does not \
             model. Stop them first; one that crashed counts until its session runs out."
                .into()
        }
        Hint::GroupInUse => {
            "Nothing was read. In Kafka this would join the group and take partitions from its members, which \
             Replay Lab does not model. Stop them first, or leave out `--group`."
                .into()
        }
        Hint::FeedEnded => "The `produce` that was still writing to the topic has ended.".into(),
        Hint::NoAutoCreate => {
            "There is no such topic, and `auto.create.topics.enable` is false. Kafka's tool would keep asking \
             for it."
                .into()
        }
        Hint::NoSuchPartition => "There is no such partition. Kafka's tool would keep asking for it.".into(),
        Hint::OnlyTopicConfigs => {
            "Replay Lab models `kafka-configs.sh` for topics only. For the broker, use `broker KEY=VALUE`.".into()
        }
        Hint::PropertiesIgnored(ref keys) => format!("These properties change nothing here: `{keys}`."),
        Hint::EpochForm => "A time is milliseconds since 1970: `1767571200000` is 2026-01-05T00:00:00Z.".into(),
        Hint::OffsetJsonForm => {
            "Write `{\"partitions\":[{\"topic\":\"orders\",\"partition\":0,\"offset\":5}]}`.".into()
        }
        Hint::NoHeaders => "Replay Lab does not model headers, so nothing was sent.".into(),
        Hint::KeySeparator => {
            "A tab ends the key, unless you give `--reader-property key.separator=:`. Earlier lines were sent.".into()
        }
        Hint::WouldWait => "That is the end of the log. Kafka's tool would now wait for more, until Ctrl-C.".into(),
        Hint::ReadFromTheEnd => "It began at the end of the log, where Kafka's tool would wait for new records. Add \
             `--from-beginning` for the old ones."
            .into(),
        Hint::OwnHelp => "This help is Replay Lab's own, and lists what works here.".into(),
        Hint::NoSuchFile => {
            "The only files are those that the scenario writes, with `cat > FILE <<EOF` or `>`.".into()
        }
    }
}

fn failure(failure: RepeatedFailure) -> &'static str {
    match failure {
        RepeatedFailure::Evicted => {
            "takes longer over one poll than `max.poll.interval.ms`, so it is put out of its group before it can \
             commit, and begins again. Lower `max.poll.records`."
        }
        RepeatedFailure::TransactionFails => {
            "never finishes a transaction in time, so it aborts and begins again. Lower `max.poll.records`, or raise \
             `transaction.timeout.ms`."
        }
        RepeatedFailure::CommitFails => {
            "names its own partitions, and cannot commit while its group has members."
        }
        RepeatedFailure::Poisoned => {
            "retries a poison record for ever. Deploy `handles-poison=true`, or another `on-error`."
        }
    }
}

fn shortened(text: String) -> String {
    const LONGEST: usize = 400;
    super::format::clipped(&text, LONGEST)
}

/// The word of the `expect` line to point at, what was wanted, and what was found.
pub fn mismatch(mismatch: &Mismatch) -> (&str, String, String) {
    match mismatch {
        Mismatch::Value { check, found } => (
            check.key,
            format!("Expected `{check}`"),
            format!(
                "Found `{}={}`.",
                check.key,
                shortened(Want::to_string(found))
            ),
        ),
        Mismatch::Output { wanted, found } => {
            let found = if found.is_empty() {
                "no output".into()
            } else {
                format!("`{}`", shortened(found.trim().replace('\n', " ")))
            };
            (
                wanted,
                format!("Expected the last command to print `{wanted}`"),
                format!("Found {found}."),
            )
        }
    }
}
