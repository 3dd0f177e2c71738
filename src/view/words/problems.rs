//! What is wrong with some input, and the likely fix.

use super::format::{counted, number};
use crate::base::{Limit, LoopFlaw, Noun, Problem, Trouble, Wanted, literal};
use crate::script::VERSION;

/// The word in backticks, cut short if it would drown the message.
fn quoted(word: &str) -> String {
    const LONGEST: usize = 60;
    let shown: String = word
        .chars()
        .take(LONGEST)
        .map(|c| if c.is_control() { '\u{fffd}' } else { c })
        .collect();
    match word.chars().count() {
        0 => "An empty value".into(),
        length => format!("`{shown}{}`", if length > LONGEST { "…" } else { "" }),
    }
}

/// What is wrong, and what to do about it.
pub fn explain(problem: &Problem) -> (String, String) {
    let word = quoted(&problem.word);
    let fix = |text: &str| text.to_string();
    match &problem.trouble {
        Trouble::Unknown { noun, nearest } => unknown(&word, *noun, nearest.as_deref()),
        Trouble::Invalid(wanted) => {
            let (what, fix) = describe(wanted);
            (format!("{word} is not {what}"), fix)
        }
        Trouble::Incomplete(form) => (
            format!("Something is missing after {word}"),
            format!("Write `{form}`."),
        ),
        Trouble::Unexpected(form) => (
            format!("{word} does not belong here"),
            format!("Write `{form}`, with quotes around a value that has spaces."),
        ),
        Trouble::Repeated => (format!("{word} is given twice"), fix("Keep one of them.")),
        Trouble::Conflict(other) => (
            format!("{word} cannot go with `{other}`"),
            fix("Keep one of them."),
        ),
        Trouble::UnclosedQuote => (
            format!("The quote {word} is never closed"),
            fix(
                "Close it on the same line. Text with an apostrophe needs double quotes around it.",
            ),
        ),
        Trouble::UnclosedDocument => (
            fix("The here-document is never closed"),
            format!("End it with a line that holds only {word}."),
        ),
        Trouble::NoInput => (
            format!("{word} has nothing to read"),
            fix(
                "Give it lines with `<<EOF` (up to a line `EOF`), with `< FILE` or through a pipe.",
            ),
        ),
        Trouble::Loop(flaw) => loop_flaw(&word, *flaw),
        Trouble::Lesson(flaw) => super::audit::flaw(&word, *flaw),
        Trouble::NotInLoop(program) => (
            format!("The consumer's loop has no step {word}"),
            format!("Name a step of `{program}`."),
        ),
        Trouble::NoSuchPartition { topic, count } => (
            format!("`{topic}` has no partition {word}"),
            format!("It has {}, numbered from 0.", counted(*count, "partition")),
        ),
        Trouble::FewerPartitions(count) => (
            format!(
                "The topic has {}, and Kafka cannot take any away",
                counted(*count, "partition")
            ),
            format!("Give `partitions={count}` or more."),
        ),
        Trouble::TooFewBytes(least) => (
            format!("{word} can only pad, and the batch is already {least} bytes"),
            format!("Give `bytes={least}` or more."),
        ),
        Trouble::HeartbeatTooSlow => (
            fix("Kafka requires `heartbeat.interval.ms` to be lower than `session.timeout.ms`"),
            fix("Lower the first (3s unless set) or raise the second (45s unless set)."),
        ),
        Trouble::OnlyWith(other) => (
            format!("{word} goes only with `{other}`"),
            fix("Take it out, or give that too."),
        ),
        Trouble::PollIntervalTooShort => (
            fix("librdkafka requires `max.poll.interval.ms` to be at least `session.timeout.ms`"),
            fix("Raise the first, or lower the second (45s unless set)."),
        ),
        Trouble::MixedProtocols => (
            fix(
                "The group has members under the other `group.protocol`, and Replay Lab does not model a live migration",
            ),
            fix("Stop them first. One that crashed counts until its session runs out."),
        ),
        Trouble::TransactionTooLong => (
            format!("{word} is above the broker's `transaction.max.timeout.ms`"),
            fix("Lower the first (1m unless set) or raise the second (15m unless set)."),
        ),
        Trouble::CompactionLags => (
            format!("{word} is above `max.compaction.lag.ms`"),
            fix("Lower the first, or raise the second."),
        ),
        Trouble::AlreadyRunning => (
            format!("{word} is still up"),
            fix(
                "Give the new consumer another name, or stop this one and let time pass until it has closed.",
            ),
        ),
        Trouble::NoSnapshot => (
            format!("{word} has no snapshot to restore"),
            fix("Take one earlier, with `snapshot GROUP`."),
        ),
        Trouble::NoProof => (
            fix("There is no proof to expect anything of"),
            fix("Put `prove GROUP` above it."),
        ),
        Trouble::TooLate => (
            format!("{word} comes too late"),
            fix("Move it above the first `produce`, `start` or `advance`."),
        ),
        Trouble::VersionNotFirst => (
            fix("`version` is not the first command"),
            fix("Move it to the top."),
        ),
        Trouble::NewerVersion => (
            format!(
                "This was written for version {word}, and this Replay Lab reads version {VERSION}"
            ),
            fix("Open it in a newer Replay Lab."),
        ),
        Trouble::Past(limit) => past(*limit),
        Trouble::BrokenLink => (
            fix("This link is cut short or damaged"),
            fix(
                "Chat programs and mail can break long links. Ask for it again, or for the `.lab` file.",
            ),
        ),
        Trouble::NoCommands => (
            fix("This file has no commands"),
            fix("A scenario begins with, for example, `topic orders`."),
        ),
        Trouble::ColourCodes => (
            fix("This text has a terminal's colour codes in it"),
            fix("Copy it again as plain text."),
        ),
        Trouble::NotUtf8 => (
            fix("This file is not UTF-8 text"),
            fix("Save it as UTF-8 and open it again."),
        ),
    }
}

fn unknown(word: &str, noun: Noun, nearest: Option<&str>) -> (String, String) {
    let (noun, otherwise) = match noun {
        Noun::Command => (
            "command",
            "The commands include `topic`, `group`, `produce`, `start`, `crash` and `advance`.",
        ),
        Noun::Option => (
            "option",
            "Check its spelling against the language reference.",
        ),
        Noun::Setting => (
            "setting",
            "Settings go by Kafka's names, such as `retention.ms` or `auto.offset.reset`.",
        ),
        Noun::Step => (
            "step",
            "The steps include `poll`, `each(...)`, `commit`, `charge`, `email`, `increment` and `upsert`.",
        ),
        Noun::Directive => (
            "directive",
            "Those of a lesson include `@title`, `@predict`, `@fix` and `@say`.",
        ),
        Noun::Lesson => ("lesson or challenge", "Choose one from the list."),
        Noun::Topic => ("topic", "Create it first, with `topic NAME`."),
        Noun::Group => ("group", "Declare it first, with `group NAME topic=TOPIC`."),
        Noun::Consumer => ("consumer", "Start it first, with `start NAME group=GROUP`."),
        Noun::Program => (
            "program",
            "A pipe can lead to a Kafka tool, `grep`, `head`, `tail`, `wc` or `cat`.",
        ),
        Noun::File => (
            "file",
            "Write it first, with `cat > FILE <<EOF` or `> FILE`.",
        ),
        Noun::Event => (
            "event",
            "Name events that have been produced to a topic that the group reads.",
        ),
        Noun::Key => (
            "key",
            "Name the key of an event on a topic that the group reads.",
        ),
        Noun::Transaction => (
            "transaction",
            "Begin it first, with `produce TOPIC txn=ID`.",
        ),
        Noun::Expectation => (
            "expectation",
            "Expect something of a `log`, `offsets`, `group`, `consumer`, `proof` or `output`.",
        ),
    };
    (
        format!("There is no {noun} {word}"),
        nearest.map_or(otherwise.into(), |nearest| {
            format!("Did you mean `{nearest}`?")
        }),
    )
}

fn describe(wanted: &Wanted) -> (&'static str, String) {
    let (what, fix) = match wanted {
        Wanted::AtLeast(least) => return ("in range", format!("Give `{least}` or more.")),
        Wanted::AtMost(most) => return ("in range", format!("Give `{most}` or less.")),
        Wanted::OneOf(choices) => {
            return (
                "allowed here",
                format!("Give one of `{}`.", choices.join("`, `")),
            );
        }
        Wanted::Duration => (
            "a duration",
            "Write a number and its unit, with no space: `250ms`, `5s`, `10m`, `2h`, `7d` or `1h30m`.",
        ),
        Wanted::Size => (
            "a size",
            "Write bytes, or a binary unit: `500`, `10KiB` or `1MiB`.",
        ),
        Wanted::WholeNumber => ("a whole number", "Write digits only, such as `1000`."),
        Wanted::Number => (
            "a number",
            "Write digits, with a point for decimals: `60` or `9.99`.",
        ),
        Wanted::Instant => (
            "an instant",
            "Write the date, the time and the zone, from 1970 on: `2026-01-05T09:00:00Z`.",
        ),
        Wanted::Name => ("a name", "Give 1 to 249 characters, with no `=`."),
        Wanted::TopicName => (
            "a topic name that Kafka allows",
            "Give 1 to 249 ASCII letters, digits, `.`, `_` or `-`.",
        ),
        Wanted::Event => (
            "an event",
            "Events are named `e0`, `e1` and so on, in the order produced.",
        ),
        Wanted::Events => ("a list of events", "Write `e0,e3..e5`, `none` or `any`."),
        Wanted::Offsets => ("a list of offsets", "Write `0,3..5`, `none` or `any`."),
        Wanted::TopicPartition => (
            "a partition",
            "Write the topic, a colon and the number: `orders:0`.",
        ),
        Wanted::Ratio => ("a ratio", "Give a number from 0 to 1, such as `0.5`."),
        Wanted::Assignment => (
            "a list of partitions",
            "Write the topic, a colon and the numbers: `orders:0,1`.",
        ),
        Wanted::OnError => (
            "a way to handle an error",
            "Give `stop`, `skip`, `retry` or `dlq:TOPIC`.",
        ),
        Wanted::Rows => ("a table", "Write `table=\"a=1,b=2\"`."),
        Wanted::ResetPolicy => (
            "a reset policy",
            "Give `earliest`, `latest`, `none` or, for example, `by_duration:PT1H`.",
        ),
    };
    (what, fix.into())
}

fn loop_flaw(word: &str, flaw: LoopFlaw) -> (String, String) {
    let (what, fix) = match flaw {
        LoopFlaw::NoPoll => (
            "The loop never polls, so it gets no records".into(),
            "Begin it with `poll`.",
        ),
        LoopFlaw::SecondPoll => (
            "The loop polls twice, which would drop the first poll's records".into(),
            "Keep one `poll`.",
        ),
        LoopFlaw::NoEach => (
            "The loop does nothing with its records".into(),
            "Add `each(...)` after `poll`, in quotes: `loop=\"poll each(charge)\"`.",
        ),
        LoopFlaw::EachBeforePoll => (
            "`each` comes before there are any records".into(),
            "Put `poll` first.",
        ),
        LoopFlaw::NeedsEach => (
            format!("{word} needs a record, and there is none outside `each`"),
            "Move it inside `each(...)`.",
        ),
        LoopFlaw::Inside(block) => (
            format!("{word} cannot stand inside `{block}`"),
            "Move it outside the brackets.",
        ),
        LoopFlaw::TakesNoBlock => (
            format!("{word} holds no other steps"),
            "Only `each`, `db`, `txn` and `async` take brackets.",
        ),
        LoopFlaw::NeedsTopic => (format!("{word} needs a topic"), "Write `publish:TOPIC`."),
        LoopFlaw::Unbalanced => (
            format!("The brackets around {word} do not pair up"),
            "Write, for example, `poll each(charge) commit`.",
        ),
    };
    (what, fix.into())
}

fn past(limit: Limit) -> (String, String) {
    let (things, fix) = match limit {
        Limit::Records => ("records in a scenario", "Produce fewer."),
        Limit::LedgerEntries => (
            "records times groups",
            "Produce fewer records, or declare fewer groups.",
        ),
        Limit::Copies => (
            "copies of one event",
            "Check for a loop that publishes to a topic that it reads.",
        ),
        Limit::Outputs => (
            "topics that one group publishes to",
            "Use another group for the rest.",
        ),
        Limit::TransactionalIds => (
            "transactional ids",
            "Use one again, once its transaction has ended.",
        ),
        Limit::Topics => ("topics", "Use fewer."),
        Limit::Partitions => ("partitions over all topics", "Use fewer."),
        Limit::Groups => ("groups", "Use fewer."),
        Limit::Consumers => ("consumers", "Start one that is down again, by its name."),
        Limit::ArmedFaults => (
            "faults armed on one consumer",
            "Let some fire first, or use `nth=`.",
        ),
        Limit::Years => ("years of simulated time", "Advance by less."),
        Limit::Steps => (
            "steps in a scenario",
            "Advance by less or ask less of a long run, and check for a consumer that repeats its work for ever.",
        ),
        Limit::ProofDepth => ("faults in one run of a proof", "Ask for fewer."),
        Limit::ProofRecords => ("records in a proof", "Ask for fewer."),
        Limit::LoopSteps => ("steps in a loop", "Shorten the loop."),
        Limit::Nesting => (
            "levels of brackets in a loop",
            "No block can stand inside one of its own kind.",
        ),
        Limit::TextBytes => ("of text", "Use `count=` instead of repeating lines."),
        Limit::Commands => (
            "commands in a scenario",
            "Use `count=` instead of repeating lines.",
        ),
        Limit::Files => ("files", "Write over one that is no longer needed."),
        Limit::FileBytes => (
            "in all files",
            "Write less, or write over a file that is no longer needed.",
        ),
        Limit::ToolBytes => (
            "read and printed by tools",
            "Ask for less, with `--max-messages` for instance.",
        ),
        Limit::LessonBytes => ("in a file of the course", "Split the lesson in two."),
        Limit::LessonSteps => ("steps in a lesson", "Split the lesson in two."),
        Limit::LessonChecks => ("choices or goals in a step", "Use fewer."),
        Limit::Variants => ("sets of numbers in a lesson", "Give `@vary` fewer values."),
        Limit::LinkBytes => ("in a link", "Share the `.lab` file instead."),
    };
    let in_bytes = matches!(
        limit,
        Limit::TextBytes
            | Limit::LinkBytes
            | Limit::LessonBytes
            | Limit::FileBytes
            | Limit::ToolBytes
    );
    let most = if in_bytes {
        literal::print_size(limit.most() as i64)
    } else {
        number(limit.most())
    };
    (
        format!("This is past the limit of {most} {things}"),
        fix.into(),
    )
}
