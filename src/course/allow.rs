//! The commands and settings that a task allows. Passing time and looking are always allowed.

use crate::base::{Noun, Problem, Wanted};
use crate::script::shell::Program;
use crate::script::{COMMANDS, Instruction};

/// One line of `@allow`, such as `group billing loop=charge,charge-once max.poll.records=`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rule {
    pub command: String,
    /// Words that a line must have: the group's name, say, or a tool's flag.
    pub words: Vec<String>,
    /// What it may set, each with its allowed values, or with none if any will do. A loop must hold one of its values.
    pub settings: Vec<(String, Vec<String>)>,
    pub times: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Breach {
    Command(String),
    Setting(String),
    /// The loop has none of these steps.
    Effect(Vec<String>),
    TooOften(String, u32),
}

const FREE: [&str; 5] = ["advance", "settle", "next", "step", "kafka-get-offsets.sh"];
/// The commands whose `KEY=VALUE` words are settings.
const CONFIGURING: [&str; 4] = ["topic", "group", "start", "broker"];

impl Rule {
    pub(super) fn read(line: &str) -> Result<Self, Problem> {
        let mut words = line.split_whitespace();
        let word = words.next().unwrap_or_default();
        let verbs = || COMMANDS.iter().filter_map(|form| form.split(' ').next());
        let command = Program::named(word)
            .map(Program::name)
            .or_else(|| verbs().find(|verb| *verb == word));
        let command = command
            .ok_or_else(|| Problem::unknown(Noun::Command, word, verbs()))?
            .into();
        let mut rule = Self {
            command,
            words: Vec::new(),
            settings: Vec::new(),
            times: None,
        };
        for word in words {
            match word.split_once('=') {
                Some(("times", count)) => {
                    rule.times = Some(
                        count
                            .parse()
                            .map_err(|_| Problem::invalid(count, Wanted::WholeNumber))?,
                    )
                }
                Some((key, values)) => rule.settings.push((
                    key.into(),
                    values.split_terminator(',').map(String::from).collect(),
                )),
                None => rule.words.push(word.into()),
            }
        }
        Ok(rule)
    }

    fn admits(&self, words: &[String]) -> Result<(), Breach> {
        let pairs = words.iter().filter_map(|word| word.split_once('='));
        for (key, value) in pairs.filter(|_| CONFIGURING.contains(&&*self.command)) {
            let mut allowed = self
                .settings
                .iter()
                .filter(|(name, _)| name == key)
                .peekable();
            allowed.peek().ok_or_else(|| Breach::Setting(key.into()))?;
            for (_, values) in allowed {
                let has = |part: &str| values.iter().any(|value| value == part);
                match key {
                    _ if values.is_empty() || has(value) => {}
                    "loop" if value.split([' ', '(', ')']).any(has) => {}
                    "loop" => return Err(Breach::Effect(values.clone())),
                    _ => return Err(Breach::Setting(format!("{key}={value}"))),
                }
            }
        }
        Ok(())
    }
}

/// The words of a line as the language prints it.
fn words(line: &str) -> Vec<String> {
    let (mut words, mut is_quoted, mut chars) = (vec![String::new()], false, line.chars());
    while let Some(c) = chars.next() {
        match (c, words.last_mut()) {
            ('"', _) => is_quoted ^= true,
            ('\\', Some(word)) => word.extend(chars.next()),
            (c, Some(word)) if c != ' ' || is_quoted => word.push(c),
            _ => words.push(String::new()),
        }
    }
    words
}

/// Each program that the instruction runs and that could change something, with its arguments.
fn deeds(instruction: &Instruction) -> Vec<Vec<String>> {
    let call = |name: &str, arguments: &[String]| [&[name.into()], arguments].concat();
    let mut calls = match instruction {
        Instruction::World(command) => vec![words(&command.to_string())],
        Instruction::Tool(invocation) => {
            vec![call(invocation.tool.script(), &invocation.arguments)]
        }
        Instruction::Shell(pipeline) => {
            let tools = pipeline
                .stages
                .iter()
                .filter(|stage| matches!(stage.program, Program::Tool(_)));
            tools
                .map(|stage| call(stage.program.name(), &stage.arguments))
                .collect()
        }
        _ => Vec::new(),
    };
    calls.retain(|call| !only_looks(call));
    calls
}

fn only_looks(call: &[String]) -> bool {
    let has = |flags: &[&str]| {
        let mut given = call.iter().filter_map(|word| {
            word.strip_prefix('-')?
                .trim_start_matches('-')
                .split('=')
                .next()
        });
        given.any(|flag| flags.contains(&flag))
    };
    match call[0].as_str() {
        "kafka-consumer-groups.sh" => !has(&["execute", "delete", "delete-offsets"]),
        "kafka-topics.sh" | "kafka-configs.sh" => !has(&["create", "alter", "delete"]),
        // It commits only if it is given a group, which a file of properties can do too.
        "kafka-console-consumer.sh" => !call
            .iter()
            .any(|word| word.contains("group") || word.contains("config")),
        command => FREE.contains(&command),
    }
}

pub(super) fn is_look(instruction: &Instruction) -> bool {
    !matches!(instruction, Instruction::World(_)) && deeds(instruction).is_empty()
}

/// The first thing done that the rules do not allow.
pub(super) fn enforce(
    rules: &[Rule],
    done: &mut dyn Iterator<Item = &Instruction>,
) -> Result<(), Breach> {
    let mut uses = vec![0; rules.len()];
    for call in done.flat_map(deeds) {
        let fits = |rule: &Rule| {
            rule.command == call[0] && rule.words.iter().all(|word| call.contains(word))
        };
        let is_listed =
            rules.iter().any(|rule| rule.command == call[0]) && !call[0].ends_with(".sh");
        let refused =
            || Breach::Command(call[..if is_listed { call.len().min(2) } else { 1 }].join(" "));
        let index = rules.iter().position(fits).ok_or_else(refused)?;
        rules[index].admits(&call)?;
        uses[index] += 1;
        if let Some(most) = rules[index].times.filter(|&most| uses[index] > most) {
            return Err(Breach::TooOften(call[0].clone(), most));
        }
    }
    Ok(())
}
