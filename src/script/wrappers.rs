//! The names that runbooks put before Kafka's tools or beside them: those that are passed over, and those that are refused.

use super::program::Program;
use crate::base::{Foreign, Problem, Trouble, nearest};

pub(super) const PREFIXES: [&str; 4] = ["sudo", "env", "time", "winpty"];
pub(super) const CONTAINER_TOOLS: [&str; 6] = [
    "docker",
    "docker-compose",
    "podman",
    "nerdctl",
    "kubectl",
    "oc",
];
pub(super) const SHELLS: [&str; 3] = ["sh", "bash", "zsh"];

/// What a runbook may begin a line with, and a scenario may not.
const FOREIGN: [(&str, Foreign); 3] = [
    ("ssh su watch timeout nohup xargs", Foreign::Wrapper),
    (
        "for while until do done if then else elif fi case esac function",
        Foreign::Control,
    ),
    (
        "cd ls pwd exit source unset read alias mkdir rm cp mv chmod touch date printf tee sed cut tr uniq jq column \
         less more findstr curl systemctl service helm kcat kafkacat",
        Foreign::Program,
    ),
];

/// Kafka's classes and older scripts, each with the tool that does its work now.
const SUCCESSORS: [(&str, &str); 11] = [
    ("GetOffsetShell", "kafka-get-offsets.sh"),
    (
        "ConsumerOffsetChecker",
        "kafka-consumer-groups.sh --describe",
    ),
    (
        "kafka-consumer-offset-checker",
        "kafka-consumer-groups.sh --describe",
    ),
    ("ConsumerGroupCommand", "kafka-consumer-groups.sh"),
    (
        "UpdateOffsetsInZK",
        "kafka-consumer-groups.sh --reset-offsets",
    ),
    ("TopicCommand", "kafka-topics.sh"),
    ("ConfigCommand", "kafka-configs.sh"),
    ("DeleteRecordsCommand", "kafka-delete-records.sh"),
    ("ConsoleProducer", "kafka-console-producer.sh"),
    ("ConsoleConsumer", "kafka-console-consumer.sh"),
    ("SimpleConsumerShell", "kafka-console-consumer.sh"),
];

/// A program's name without its path and its extension.
pub(super) fn stem(word: &str) -> &str {
    let file = word.rsplit(['/', '\\']).next().unwrap_or_default();
    let mut stems = [".sh", ".bat", ".exe"]
        .into_iter()
        .filter_map(|end| file.strip_suffix(end));
    stems.next().unwrap_or(file)
}

pub(super) fn is_wrapper(word: &str) -> bool {
    const LONGEST_PATH: usize = 100;
    let is_among = |names: &[&str]| names.contains(&stem(word));
    word.len() <= LONGEST_PATH
        && (is_among(&PREFIXES) || is_among(&CONTAINER_TOOLS) || is_among(&SHELLS))
}

pub(super) fn refuse<T>(word: &str, what: Foreign) -> Result<T, Problem> {
    Err(Problem::new(word, Trouble::Foreign(what)))
}

/// Says what to do about a word that names no program here, if it is one that runbooks have.
pub(super) fn refuse_foreign(word: &str, next: Option<&str>) -> Result<(), Problem> {
    let class = next.filter(|_| stem(word) == "kafka-run-class");
    let name = class.map_or(stem(word), |class| {
        class.rsplit('.').next().unwrap_or_default()
    });
    if let Some(&(_, successor)) = SUCCESSORS.iter().find(|(old, _)| *old == name) {
        return refuse(class.unwrap_or(word), Foreign::Succeeded(successor));
    }
    if let Some(&(_, what)) = FOREIGN
        .iter()
        .find(|(names, _)| names.split(' ').any(|it| it == name))
    {
        return refuse(word, what);
    }
    let mut tools = Program::all().map(|program| stem(program.name()));
    let is_slip = nearest(stem(word), &mut tools).is_some();
    match stem(word) {
        "set" => refuse(word, Foreign::Program),
        other if other.starts_with("kafka-") && !is_slip => {
            refuse(class.unwrap_or(word), Foreign::Tool)
        }
        _ => Ok(()),
    }
}
