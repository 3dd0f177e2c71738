//! The commands and settings that a task allows. Passing time and looking are always allowed.

use crate::base::{Noun, Problem, Wanted};
use crate::script::forms::command_verbs;
use crate::script::shell::Program;
use crate::script::{Instruction, Tool, words};

/// One line of `@allow`, such as `group billing loop=charge,charge-once max.poll.records=`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rule {
    pub command: String,
    /// Words that a line must have: the group's name, say, or a tool's flag.
    pub words: Vec<String>,
    /// What it may set, each with its allowed values, or with none if any will do. A loop must hold one of its values.
    pub settings: Vec<(String, Vec<String>)>,
    /// The steps that a loop may not have.
    pub without: Vec<String>,
    /// How often it may be used.
    pub times: Option<u32>,
}

/// How a learner's commands went beyond the rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Breach {
    /// No rule fits this command.
    Command(String),
    /// This setting, or this value of it, is not listed.
    Setting(String),
    /// The loop has none of these steps.
    Effect(Vec<String>),
    /// The loop has this step, which it may not.
    Step(String),
    /// The command, and the most times that it may be used.
    TooOften(String, u32),
}

/// The commands that only pass time.
const FREE: [&str; 4] = ["advance", "settle", "next", "step"];
/// The commands whose `KEY=VALUE` words are settings.
const CONFIGURING: [&str; 4] = ["topic", "group", "start", "broker"];

impl Rule {
    pub(super) fn read(line: &str) -> Result<Self, Problem> {
        let mut words = line.split_whitespace();
        let word = words.next().unwrap_or_default();
        let command = Program::named(word)
            .map(Program::name)
            .or_else(|| command_verbs().find(|verb| *verb == word))
            .ok_or_else(|| Problem::unknown(Noun::Command, word, command_verbs()))?;
        let mut rule = Self {
            command: command.into(),
            words: Vec::new(),
            settings: Vec::new(),
            without: Vec::new(),
            times: None,
        };
        for word in words {
            match word.split_once('=') {
                Some(("times", count)) => {
                    let invalid = |_| Problem::invalid(count, Wanted::WholeNumber);
                    rule.times = Some(count.parse().map_err(invalid)?);
                }
                Some((key, values)) => {
                    let values = values.split_terminator(',').map(String::from).collect();
                    if key == "without" {
                        rule.without = values;
                    } else {
                        rule.settings.push((key.into(), values));
                    }
                }
                None => rule.words.push(word.into()),
            }
        }
        Ok(rule)
    }

    /// Whether its `KEY=VALUE` words are settings.
    pub(super) fn configures(&self) -> bool {
        CONFIGURING.contains(&&*self.command)
    }

    /// Whether this is the rule for that call.
    fn fits(&self, call: &Call) -> bool {
        self.command == call.command() && self.words.iter().all(|word| call.words.contains(word))
    }

    /// Refuses the first of the call's settings that the rule does not list.
    fn check_settings(&self, call: &Call) -> Result<(), Breach> {
        if !self.configures() {
            return Ok(());
        }
        for (key, value) in call.words.iter().filter_map(|word| word.split_once('=')) {
            if self.settings.iter().all(|(name, _)| name != key) {
                return Err(Breach::Setting(key.into()));
            }
            let mut steps = value.split([' ', '(', ')']);
            if key == "loop"
                && let Some(step) = steps.find(|step| self.without.iter().any(|it| it == step))
            {
                return Err(Breach::Step(step.into()));
            }
            for (_, values) in self.settings.iter().filter(|(name, _)| name == key) {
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

/// One use of a command or a tool that could change something.
struct Call {
    /// Its name, and then its arguments.
    words: Vec<String>,
    is_tool: bool,
}

impl Call {
    /// None if the tool only looks.
    fn of_tool(tool: Tool, arguments: &[String]) -> Option<Self> {
        if only_looks(tool, arguments) {
            return None;
        }
        Some(Self {
            words: [&[tool.script().into()], arguments].concat(),
            is_tool: true,
        })
    }

    fn command(&self) -> &str {
        self.words.first().map_or("", String::as_str)
    }

    /// What to blame when no rule fits. If the command is allowed for other names, that includes the name.
    fn refused(&self, rules: &[Rule]) -> Breach {
        let is_listed = rules.iter().any(|rule| rule.command == self.command());
        Breach::Command(match &self.words[..] {
            [command, name, ..] if is_listed && !self.is_tool => format!("{command} {name}"),
            _ => self.command().into(),
        })
    }
}

/// What the instruction does besides looking and passing time.
fn calls(instruction: &Instruction) -> Vec<Call> {
    match instruction {
        Instruction::World(command) => {
            let call = Call {
                words: words::split(&command.to_string()),
                is_tool: false,
            };
            if FREE.contains(&call.command()) {
                Vec::new()
            } else {
                vec![call]
            }
        }
        Instruction::Tool(invocation) => {
            Vec::from_iter(Call::of_tool(invocation.tool, &invocation.arguments))
        }
        Instruction::Shell(pipeline) => pipeline
            .stages
            .iter()
            .filter_map(|stage| match stage.program {
                Program::Tool(tool) => Call::of_tool(tool, &stage.arguments),
                Program::Utility(_) => None,
            })
            .collect(),
        Instruction::Version
        | Instruction::Assign(_)
        | Instruction::Switch(_)
        | Instruction::Title(_)
        | Instruction::Say(_)
        | Instruction::Ask(_)
        | Instruction::Expect(_) => Vec::new(),
    }
}

/// The name in `--name` or `-name=value`.
fn flag_name(word: &str) -> Option<&str> {
    let flag = word.strip_prefix('-')?.trim_start_matches('-');
    flag.split('=').next()
}

/// Whether a tool with these arguments is sure to change nothing.
fn only_looks(tool: Tool, arguments: &[String]) -> bool {
    let has = |flags: &[&str]| {
        let mut given = arguments.iter().filter_map(|word| flag_name(word));
        given.any(|flag| flags.contains(&flag))
    };
    match tool {
        Tool::ConsumerGroups => !has(&["execute", "delete", "delete-offsets"]),
        Tool::Topics | Tool::Configs => !has(&["create", "alter", "delete"]),
        // It commits only if it is given a group, which a file of properties can do too.
        Tool::ConsoleConsumer => !arguments
            .iter()
            .any(|word| word.contains("group") || word.contains("config")),
        Tool::GetOffsets => true,
        Tool::DeleteRecords | Tool::ConsoleProducer => false,
    }
}

/// Whether the instruction leaves the world alone, its clock too.
pub(super) fn is_look(instruction: &Instruction) -> bool {
    !matches!(instruction, Instruction::World(_)) && calls(instruction).is_empty()
}

/// The first thing done that the rules do not allow.
pub(super) fn enforce(
    rules: &[Rule],
    done: &mut dyn Iterator<Item = &Instruction>,
) -> Result<(), Breach> {
    let mut uses = vec![0; rules.len()];
    for call in done.flat_map(calls) {
        let Some(index) = rules.iter().position(|rule| rule.fits(&call)) else {
            return Err(call.refused(rules));
        };
        rules[index].check_settings(&call)?;
        uses[index] += 1;
        if let Some(most) = rules[index].times
            && uses[index] > most
        {
            return Err(Breach::TooOften(call.command().into(), most));
        }
    }
    Ok(())
}
