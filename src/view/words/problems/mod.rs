//! What is wrong with some input, and the likely fix.

mod foreign;
mod lessons;
mod limits;
mod loops;
mod names;
mod values;

use super::format::clipped;
use crate::base::{Problem, Trouble};
use crate::script::VERSION;
use crate::text::{Message, message};

/// What is wrong and the fix, as one text.
pub fn sentence(problem: &Problem) -> Message {
    let (problem, fix) = explain(problem);
    with_fix(problem, fix)
}

/// Puts a full stop between what is wrong and what follows it.
pub fn with_fix(problem: Message, fix: Message) -> Message {
    message!("problems-with-fix", problem, fix)
}

/// The same, for showing away from the text that it is about.
pub fn at_line(line: usize, problem: Message, fix: Message) -> Message {
    message!("problems-at-line", line = line.to_string(), problem, fix)
}

/// The word in backticks, cut short if it would drown the message.
fn quoted(word: &str) -> Message {
    const LONGEST: usize = 60;
    if word.is_empty() {
        return message!("problems-empty-word");
    }
    let shown = clipped(word, LONGEST).replace(char::is_control, "\u{fffd}");
    format!("`{shown}`").into()
}

/// What is wrong, and what to do about it.
pub fn explain(problem: &Problem) -> (Message, Message) {
    let word = quoted(&problem.word);
    let given = if problem.word.is_empty() {
        "empty"
    } else {
        "word"
    };
    match &problem.trouble {
        Trouble::Unknown { noun, nearest } => names::unknown(word, *noun, nearest.as_deref()),
        Trouble::Invalid(wanted) => values::invalid(word, given, wanted),
        Trouble::Incomplete(form) => (
            message!("problems-incomplete", word),
            message!("problems-incomplete-fix", form = *form),
        ),
        Trouble::Unexpected(form) => (
            message!("problems-unexpected", given, word),
            message!("problems-unexpected-fix", form = *form),
        ),
        Trouble::Repeated => (
            message!("problems-repeated", word),
            message!("problems-keep-one"),
        ),
        Trouble::Conflict(other) => (
            message!("problems-conflict", word, other = *other),
            message!("problems-keep-one"),
        ),
        Trouble::SecondTarget => (
            message!("problems-second-target", word),
            message!("problems-keep-one"),
        ),
        Trouble::Foreign(what) => foreign::refused(word, *what),
        Trouble::UnsetVariable => (
            message!("problems-unset-variable", word),
            message!("problems-unset-variable-fix"),
        ),
        Trouble::UnclosedQuote => (
            message!("problems-unclosed-quote", word),
            message!("problems-unclosed-quote-fix"),
        ),
        Trouble::UnclosedDocument => (
            message!("problems-unclosed-document"),
            message!("problems-unclosed-document-fix", word),
        ),
        Trouble::NoInput => (
            message!("problems-no-input", word),
            message!("problems-no-input-fix"),
        ),
        Trouble::Loop(flaw) => loops::flaw(word, *flaw),
        Trouble::Lesson(flaw) => lessons::flaw(word, *flaw),
        Trouble::NotInLoop(program) => (
            message!("problems-not-in-loop", word),
            message!("problems-not-in-loop-fix", program),
        ),
        Trouble::NoSuchPartition { topic, count } => (
            message!("problems-no-such-partition", topic, word),
            message!("problems-no-such-partition-fix", count = *count),
        ),
        Trouble::NoSuchPosition(labels) => (
            message!("problems-no-such-position", word),
            message!("problems-no-such-position-fix", labels),
        ),
        Trouble::FewerPartitions(count) => (
            message!("problems-fewer-partitions", count = *count),
            message!("problems-fewer-partitions-fix", count = count.to_string()),
        ),
        Trouble::TooFewBytes(least) => (
            message!("problems-too-few-bytes", word, least = least.to_string()),
            message!("problems-too-few-bytes-fix", least = least.to_string()),
        ),
        Trouble::HeartbeatTooSlow => (
            message!("problems-heartbeat-too-slow"),
            message!("problems-heartbeat-too-slow-fix"),
        ),
        Trouble::OnlyWith(other) => (
            message!("problems-only-with", word, other = *other),
            message!("problems-only-with-fix"),
        ),
        Trouble::PollIntervalTooShort => (
            message!("problems-poll-interval-too-short"),
            message!("problems-poll-interval-too-short-fix"),
        ),
        Trouble::MixedProtocols => (
            message!("problems-mixed-protocols"),
            message!("problems-mixed-protocols-fix"),
        ),
        Trouble::TransactionTooLong => (
            message!("problems-transaction-too-long", word),
            message!("problems-transaction-too-long-fix"),
        ),
        Trouble::CompactionLags => (
            message!("problems-compaction-lags", word),
            message!("problems-compaction-lags-fix"),
        ),
        Trouble::StepNameTaken => (
            message!("problems-step-name-taken", word),
            message!("problems-step-name-taken-fix"),
        ),
        Trouble::TopicHasBegun => (
            message!("problems-topic-has-begun"),
            message!("problems-topic-has-begun-fix"),
        ),
        Trouble::OffsetsForPartitions(count) => (
            message!("problems-offsets-for-partitions", count = *count),
            message!("problems-offsets-for-partitions-fix"),
        ),
        Trouble::AlreadyRunning => (
            message!("problems-already-running", word),
            message!("problems-already-running-fix"),
        ),
        Trouble::NoSnapshot => (
            message!("problems-no-snapshot", word),
            message!("problems-no-snapshot-fix"),
        ),
        Trouble::NoProof => (
            message!("problems-no-proof"),
            message!("problems-no-proof-fix"),
        ),
        Trouble::TooLate => (
            message!("problems-too-late", word),
            message!("problems-too-late-fix"),
        ),
        Trouble::VersionNotFirst => (
            message!("problems-version-not-first"),
            message!("problems-version-not-first-fix"),
        ),
        Trouble::NewerVersion => (
            message!(
                "problems-newer-version",
                word,
                version = VERSION.to_string()
            ),
            message!("problems-newer-version-fix"),
        ),
        Trouble::Past(limit) => limits::past(*limit),
        &Trouble::TooMuchWork { records, steps } => limits::too_much_work(records, steps),
        Trouble::BrokenLink => (
            message!("problems-broken-link"),
            message!("problems-broken-link-fix"),
        ),
        Trouble::NoCommands => (
            message!("problems-no-commands"),
            message!("problems-no-commands-fix"),
        ),
        Trouble::ColourCodes => (
            message!("problems-colour-codes"),
            message!("problems-colour-codes-fix"),
        ),
        Trouble::NotUtf8 => (
            message!("problems-not-utf8"),
            message!("problems-not-utf8-fix"),
        ),
    }
}
