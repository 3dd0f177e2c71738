//! Takes out of Kafka's text what differs from run to run, or what the simulator says that it leaves out.
//! Both sides' text goes through the same rules.

use crate::facts::Printed;
use regex_lite::Regex;
use std::sync::LazyLock;

/// The beginnings of the consumer's log lines that the simulator has.
const LOG_LINES: [&str; 14] = [
    "Adding newly assigned partitions",
    "Revoke previously assigned partitions",
    "Lost previously assigned partitions",
    "Found no committed offset",
    "Setting offset for partition",
    "Resetting offset for partition",
    "Fetch position",
    "consumer poll timeout has expired",
    "Consumer poll timeout has expired",
    "Asynchronous auto-commit of offsets failed",
    "Synchronous auto-commit of offsets",
    "org.apache.kafka.clients.consumer.CommitFailedException",
    "org.apache.kafka.common.errors.RebalanceInProgressException",
    "The transaction failed",
];

/// Patterns, each with the text that takes its place.
type Rules = LazyLock<Vec<(Regex, &'static str)>>;

fn compile(rules: &[(&str, &'static str)]) -> Vec<(Regex, &'static str)> {
    rules
        .iter()
        .map(|&(pattern, with)| (Regex::new(pattern).expect("a valid pattern"), with))
        .collect()
}

fn apply(rules: &Rules, text: &str) -> String {
    rules.iter().fold(text.into(), |text, (pattern, with)| {
        pattern.replace_all(&text, *with).into_owned()
    })
}

static MESSAGE_RULES: Rules = LazyLock::new(|| {
    compile(&[
        // Leaders, their epochs, and the offsets of a failed commit.
        (
            r"(FetchPosition\{offset=\d+), offsetEpoch=.*?\}\}",
            "$1, ...}",
        ),
        (r"(auto-commit of offsets )\{.*\}( failed)", "${1}{...}$2"),
        // What follows librdkafka's error code names brokers and times.
        (
            r"^(?:confluent_kafka\.KafkaException: )?(KafkaError\{code=\w+),.*",
            "$1, ...}",
        ),
        // KIP-848's random member ids.
        (r"(Static member|is owned by) [\w-]{22} ", "$1 ... "),
        // Advice that follows the fact.
        (
            r"(than the configured max\.poll\.interval\.ms), which .*",
            "$1",
        ),
        (
            r"(assigned the partitions to another member\.) This means .*",
            "$1",
        ),
    ])
});

static OUTPUT_RULES: Rules = LazyLock::new(|| {
    compile(&[
        // As wide as the random text that they stand for, so that columns still line up.
        (
            r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}",
            "xxxxxxxx-xxxx-xxxx-xxxx-xxxxxxxxxxxx",
        ),
        (r"TopicId: [\w-]{22}", "TopicId: xxxxxxxxxxxxxxxxxxxxxx"),
        (
            r"(?m) [\w-]{22}( +(?:\S+ +)?/127\.0\.0\.1 )",
            " xxxxxxxxxxxxxxxxxxxxxx$1",
        ),
        // The time of a log line, and the frames of a stack trace.
        (r"(?m)^\[\d{4}-\d\d-\d\d [\d:,]+\] ", ""),
        (r"(?m)^\t(at |\.\.\. \d+ more).*\n?", ""),
        // The harness runs every tool in one process, which numbers its clients.
        (r"adminclient-\d+", "adminclient-1"),
        // The deadline and the tries of a call that timed out.
        (r"deadlineMs=.* attempt\(s\)", "...) timed out"),
        // The table of options that follows a usage error.
        (r"(?ms)^Option +Description.*", ""),
    ])
});

/// An exception's class, without its package.
pub fn class(exception: &str) -> &str {
    let class = exception.split(':').next().unwrap_or(exception);
    class.rsplit('.').next().unwrap_or(class)
}

/// An exception or a log line. Kafka lists partitions with no offset in hash order.
pub fn message(text: &str) -> String {
    let text = apply(&MESSAGE_RULES, text);
    match text
        .strip_suffix(']')
        .and_then(|text| text.split_once("no reset policy for partitions: ["))
    {
        Some((before, partitions)) => {
            let mut partitions: Vec<&str> = partitions.split(", ").collect();
            partitions.sort_unstable();
            format!(
                "{before}no reset policy for partitions: [{}]",
                partitions.join(", ")
            )
        }
        None => text,
    }
}

pub fn log_line(line: &str) -> Option<String> {
    LOG_LINES
        .iter()
        .any(|start| line.starts_with(start))
        .then(|| message(line))
}

/// A row of an exported reset, or of a deletion of records.
static UNORDERED_ROW: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^partition: |DeleteRecords request|^[^ ]+,\d+,\d+$").expect("a valid pattern")
});

/// What comes before a Java set in a line, the set, and what follows.
static SET: LazyLock<Regex> = LazyLock::new(|| {
    let before = r#"takes (?:one of these|the following) options: |scenarios: \[|Valid \w+ are: |\tConfigs: |combination "\["#;
    Regex::new(&format!(r#"^(.*(?:{before}))(.*?)(\]".*|\]\]|)$"#)).expect("a valid pattern")
});

/// Java prints a set in hash order, which for some differs from run to run.
fn with_sets_sorted(line: &str) -> String {
    let Some(parts) = SET.captures(line) else {
        return line.into();
    };
    let mut items: Vec<&str> = parts[2]
        .split(',')
        .map(|item| item.trim_matches([' ', '[', ']']))
        .collect();
    items.sort_unstable();
    format!("{}{}{}", &parts[1], items.join(", "), &parts[3])
}

/// A tool's two streams, a line at a time.
pub fn printed(printed: &Printed) -> Vec<String> {
    let stream = |name: &str, text: &str| {
        let text = apply(&OUTPUT_RULES, text);
        let mut lines: Vec<String> = text.trim_end().lines().map(with_sets_sorted).collect();
        lines
            .chunk_by_mut(|a, b| UNORDERED_ROW.is_match(a) && UNORDERED_ROW.is_match(b))
            .for_each(<[_]>::sort);
        // The rows of a reset come in hash order, and so do a group's members.
        if let Some(header) = lines.iter().position(|line| line.contains("NEW-OFFSET")) {
            lines[header + 1..].sort_unstable();
        }
        for table in lines.split_mut(String::is_empty) {
            if let Some((_, rows)) = table
                .split_first_mut()
                .filter(|(header, _)| header.contains("#PARTITIONS"))
            {
                rows.sort_unstable();
            }
        }
        lines
            .iter()
            .map(|line| format!("{name}| {line}"))
            .collect::<Vec<_>>()
    };
    [
        stream("out", &printed.stdout),
        stream("err", &printed.stderr),
    ]
    .concat()
}
