//! Tells a paste for the importer from a scenario. The console and the editor ask, so it uses none of the readers.

use crate::kafka::Topic;
use crate::script::{parse, wants_more};

/// Whether a whole text is no scenario, and has a line that the importer knows.
pub fn is_for_importer(text: &str) -> bool {
    looks_pasted(text) && is_no_scenario(text)
}

fn is_no_scenario(text: &str) -> bool {
    !(text.contains("<<") && wants_more(text)) && parse(text).is_err()
}

/// A scenario with a mistake can have settings too, in a file that it writes.
fn looks_pasted(text: &str) -> bool {
    let is_command = |line: &str| {
        let starts = ["topic ", "group ", "produce ", "start "];
        starts.iter().any(|start| line.starts_with(start)) && parse(line).is_ok()
    };
    has_known_line(text) && !text.lines().any(is_command)
}

/// Whether an edit of a scenario has pasted such lines into it. Returns them.
pub fn pasted_into<'a>(old: &str, new: &'a str) -> Option<&'a str> {
    let same = |(a, b): &(&str, &str)| a == b;
    let length = |(line, _): (&str, &str)| line.len();
    let start: usize = old
        .split_inclusive('\n')
        .zip(new.split_inclusive('\n'))
        .take_while(same)
        .map(length)
        .sum();
    let (old, added) = (&old[start..], &new[start..]);
    let end: usize = old
        .split_inclusive('\n')
        .rev()
        .zip(added.split_inclusive('\n').rev())
        .take_while(same)
        .map(length)
        .sum();
    let (old, added) = (&old[..old.len() - end], &added[..added.len() - end]);
    // Typing changes a line by one character at a time.
    let is_typed = old.chars().count().abs_diff(added.chars().count()) <= 1;
    (!is_typed && looks_pasted(added) && !has_known_line(old) && is_no_scenario(new))
        .then_some(added)
}

/// Whether some line of the text is such as Kafka's tools print, or as a file of settings has.
fn has_known_line(text: &str) -> bool {
    text.lines().map(str::trim).any(|line| {
        let first = line.split([' ', '\t']).next().unwrap_or_default();
        let is_header = matches!(first, "GROUP" | "GROUP," | "TOPIC" | "Group")
            && line.to_lowercase().contains("offset");
        let is_of_topic = first.starts_with("Topic:") || line.starts_with("Configs for topic");
        let is_of_spring = matches!(first, "spring:" | "kafka:" | "consumer:");
        is_header || is_of_topic || is_of_spring || is_setting(line) || offset_line(line).is_some()
    })
}

/// A variable's name has no dot, and Kafka's settings have.
fn is_setting(line: &str) -> bool {
    let key = line
        .split_once(['=', ':'])
        .map_or("", |(key, _)| key.trim_end());
    key.starts_with(|c: char| c.is_ascii_lowercase())
        && key.contains('.')
        && key
            .chars()
            .all(|c| c.is_ascii_lowercase() || ".-".contains(c))
}

/// The three parts of a line of `kafka-get-offsets.sh`, such as `orders:0:17`. The last may be empty.
pub(super) fn offset_line(line: &str) -> Option<[&str; 3]> {
    let (topic, rest) = line.split_once(':')?;
    let (partition, offset) = rest.split_once(':')?;
    let is_number = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    // A time of day and an address have no letter, and a port has more digits.
    let fits = topic.contains(char::is_alphabetic)
        && Topic::is_legal_name(topic)
        && (1..=3).contains(&partition.len())
        && is_number(partition)
        && is_number(offset.trim_start_matches('-'));
    fits.then_some([topic, partition, offset])
}
