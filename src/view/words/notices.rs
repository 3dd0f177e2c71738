//! The simulator's own remarks, and failed expectations.

use super::effect::EffectWords;
use super::format::clipped;
use crate::session::Mismatch;
use crate::text::{Message, message};
use crate::tools::Hint;
use crate::world::{Notice, RepeatedFailure, World};

/// A remark on a command that was not refused.
pub fn notice(notice: &Notice, world: &World) -> Message {
    match *notice {
        Notice::NotModelled(name) => message!("notices-not-modelled", name),
        Notice::NoAmount(effect, ref cause) => {
            EffectWords::of(effect, world.source()).no_amount(cause, None)
        }
        Notice::Removed(setting) => setting.into(),
        Notice::UnsetVariable(ref name) => unset_variable(name),
        Notice::ToySegment => message!("notices-toy-segment"),
        Notice::DeployPending => message!("notices-deploy-pending"),
        Notice::AlreadyDown(consumer) => message!(
            "notices-already-down",
            consumer = &*world.process(consumer).name
        ),
        Notice::ResetWord(word) => message!("notices-reset-word", word),
        Notice::NoWorkers => message!("notices-no-workers"),
        Notice::NoPollLimit => message!("notices-no-poll-limit"),
        Notice::NotAssigned(consumer, partition) => message!(
            "notices-not-assigned",
            consumer = &*world.process(consumer).name,
            partition = world.broker().name(partition)
        ),
        Notice::NothingToPause(consumer) => message!(
            "notices-nothing-to-pause",
            consumer = &*world.process(consumer).name
        ),
        Notice::HeldByPause(consumer) => message!(
            "notices-held-by-pause",
            consumer = &*world.process(consumer).name
        ),
        Notice::NoRelay(group) => message!("notices-no-relay", group = world.group_name(group)),
        Notice::NothingToCome => message!("notices-nothing-to-come"),
        Notice::NoStepToTake => message!("notices-no-step-to-take"),
        Notice::NeverSettles(consumer, how) => never_settles(&world.process(consumer).name, how),
        Notice::HeldByTransaction {
            consumer,
            producer,
            can_be_ended,
        } => {
            let consumer = &*world.process(consumer).name;
            let producer = &*world.broker().transactions.get(producer).name;
            let mut sentences = [
                message!("notices-held-by-transaction", consumer, producer),
                Message::default(),
            ];
            if can_be_ended {
                sentences[1] = message!("notices-end-transaction", producer);
            }
            Message::sentences(sentences)
        }
        Notice::ReloadedEarly {
            unwritten,
            adds_again,
        } => {
            let count = unwritten.events;
            let mut sentences = [
                message!(
                    "notices-reloaded-early",
                    count,
                    dead = unwritten.dead_letters
                ),
                Message::default(),
            ];
            if adds_again {
                sentences[1] = message!("notices-added-again", count);
            }
            Message::sentences(sentences)
        }
        Notice::NoOpenTransaction => message!("notices-no-open-transaction"),
        Notice::TransactionGone => message!("notices-transaction-gone"),
        Notice::NothingToRedrive => message!("notices-nothing-to-redrive"),
        Notice::Exception(ref text) => text.into(),
        Notice::AutoCreated => message!("notices-auto-created"),
    }
}

fn unset_variable(name: &str) -> Message {
    message!(
        "notices-unset-variable",
        name = clipped(name, 60).replace('`', "'")
    )
}

fn never_settles(consumer: &str, failure: RepeatedFailure) -> Message {
    match failure {
        RepeatedFailure::Evicted => message!("notices-never-settles-evicted", consumer),
        RepeatedFailure::TransactionFails => {
            message!("notices-never-settles-transaction-fails", consumer)
        }
        RepeatedFailure::SessionExpires => message!("notices-never-settles-session", consumer),
        RepeatedFailure::CommitFails => message!("notices-never-settles-commit-fails", consumer),
        RepeatedFailure::Poisoned => message!("notices-never-settles-poisoned", consumer),
    }
}

/// A remark on what one of Kafka's tools printed.
pub fn hint(hint: &Hint) -> Message {
    const OFFSETS_JSON: &str = r#"{"partitions":[{"topic":"orders","partition":0,"offset":5}]}"#;
    match *hint {
        Hint::StopTheGroupFirst => message!("hints-stop-the-group-first"),
        Hint::DatetimeForm => message!("hints-datetime-form"),
        Hint::NearestFlag(flag) => message!("hints-nearest-flag", flag),
        Hint::DurationForm => message!("hints-duration-form"),
        Hint::HarmlessTrace => message!("hints-harmless-trace"),
        Hint::PlanForm => message!("hints-plan-form"),
        Hint::FlagIgnored(flag) => message!("hints-flag-ignored", flag),
        Hint::FlagNotModelled(flag) => message!("hints-flag-not-modelled", flag),
        Hint::SeeHelp(tool) => message!("hints-see-help", tool),
        Hint::NearestSetting(name) => message!("hints-nearest-setting", name),
        Hint::PlainNumber(number) => message!("hints-plain-number", number = number.to_string()),
        Hint::ToySegmentByTopic => message!("hints-toy-segment-by-topic"),
        Hint::Removed(setting) => setting.into(),
        Hint::OldAddressFlag(ref flag) => message!("hints-old-address-flag", flag),
        Hint::UnsetVariable(ref name) => unset_variable(name),
        Hint::OneBroker => message!("hints-one-broker"),
        Hint::NoInternalTopics => message!("hints-no-internal-topics"),
        Hint::PatternForm => message!("hints-pattern-form"),
        Hint::TopicInUse => message!("hints-topic-in-use"),
        Hint::GroupInUse => message!("hints-group-in-use"),
        Hint::FeedEnded => message!("hints-feed-ended"),
        Hint::NoAutoCreate => message!("hints-no-auto-create"),
        Hint::NoSuchPartition => message!("hints-no-such-partition"),
        Hint::OnlyTopicConfigs => message!("hints-only-topic-configs"),
        Hint::PropertiesIgnored(ref keys) => message!("hints-properties-ignored", keys),
        Hint::EpochForm => message!("hints-epoch-form"),
        Hint::OffsetJsonForm => message!("hints-offset-json-form", example = OFFSETS_JSON),
        Hint::NoHeaders => message!("hints-no-headers"),
        Hint::KeySeparator => message!("hints-key-separator"),
        Hint::WouldWait => message!("hints-would-wait"),
        Hint::ReadFromTheEnd => message!("hints-read-from-the-end"),
        Hint::OwnHelp => message!("hints-own-help"),
        Hint::NoSuchFile => message!("hints-no-such-file"),
    }
}

/// The word of the `expect` line to point at, what was wanted, and what was found.
pub fn mismatch(mismatch: &Mismatch) -> (&str, Message, Message) {
    const LONGEST: usize = 400;
    match mismatch {
        Mismatch::Value { check, found } => {
            let expected = message!("notices-expected", check = check.to_string());
            let found = format!("{}={}", check.key, clipped(&found.to_string(), LONGEST));
            (check.key, expected, message!("notices-found", found))
        }
        Mismatch::Output { wanted, found } => {
            let expected = message!("notices-expected-output", wanted);
            if found.is_empty() {
                return (wanted, expected, message!("notices-found-no-output"));
            }
            let found = clipped(&found.trim().replace('\n', " "), LONGEST);
            (wanted, expected, message!("notices-found", found))
        }
    }
}
