//! Kafka's command-line tools, with Kafka's flags and output. What a tool refuses is output.

mod complete;
mod configs;
mod console;
mod console_consumer;
mod console_producer;
pub mod consumer_groups;
mod delete_records;
mod flags;
mod get_offsets;
mod hint;
mod output;
mod pattern;
mod properties;
mod refusal;
mod table;
mod terminal;
mod topic_configs;
mod topics;

pub use complete::{Completion, complete};
pub use console::Console;
pub use flags::Flag;
pub use hint::Hint;
pub use output::{Line, Output};
pub(crate) use terminal::Terminal;

use crate::base::Problem;
use crate::kafka::Broker;
use crate::kafka::log::Log;
use crate::script::shell::{Errors, Pipeline, Program, Stage};
use crate::script::shell_quote;
use crate::world::World;
use flags::Flags;
use refusal::{Reason, Refusal};
use std::fmt;

const KAFKA_VERSION: &str = "4.3.1";
const OFFSETS_TOPIC: &str = "__consumer_offsets";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    ConsumerGroups,
    Topics,
    Configs,
    GetOffsets,
    DeleteRecords,
    ConsoleProducer,
    ConsoleConsumer,
}

/// All that there is to one tool.
pub(crate) struct Manual {
    script: &'static str,
    pub purpose: &'static str,
    /// One a line, as `Flag::read` takes them.
    flags: &'static str,
    run: fn(&Flags<'_>, &mut World, &mut Terminal<'_>) -> Result<(), Refusal>,
    /// Prints an exception that ends the tool, given its message and its trace. Each has its own way.
    report: fn(&str, &str, &mut Terminal<'_>),
}

impl Tool {
    pub const ALL: [Self; 7] = [
        Self::ConsumerGroups,
        Self::Topics,
        Self::Configs,
        Self::GetOffsets,
        Self::DeleteRecords,
        Self::ConsoleProducer,
        Self::ConsoleConsumer,
    ];

    pub(crate) fn manual(self) -> &'static Manual {
        match self {
            Self::ConsumerGroups => &consumer_groups::MANUAL,
            Self::Topics => &topics::MANUAL,
            Self::Configs => &configs::MANUAL,
            Self::GetOffsets => &get_offsets::MANUAL,
            Self::DeleteRecords => &delete_records::MANUAL,
            Self::ConsoleProducer => &console_producer::MANUAL,
            Self::ConsoleConsumer => &console_consumer::MANUAL,
        }
    }

    pub fn script(self) -> &'static str {
        self.manual().script
    }

    /// Finds a tool by its name, with or without a path and an extension.
    pub fn named(word: &str) -> Option<Self> {
        // The splitter asks at every quote and `<` of a line, so the answer must come cheap.
        const LONGEST_PATH: usize = 200;
        let file = Some(word)
            .filter(|word| word.len() <= LONGEST_PATH)?
            .rsplit(['/', '\\'])
            .next()?;
        let stem = file
            .strip_suffix(".sh")
            .or_else(|| file.strip_suffix(".bat"))
            .unwrap_or(file);
        Self::ALL.into_iter().find(|tool| {
            tool.script()
                .trim_end_matches(".sh")
                .eq_ignore_ascii_case(stem)
        })
    }

    /// Every flag that Kafka's tool has.
    pub fn flags(self) -> impl Iterator<Item = Flag> {
        let own = self.manual().flags;
        let common = flags::COMMON
            .lines()
            .map(Flag::read)
            .filter(move |flag| flag.works() || !own.contains(flag.usage));
        own.lines().map(Flag::read).chain(common)
    }

    pub fn flag(self, name: &str) -> Option<Flag> {
        self.flags().find(|flag| flag.name == name)
    }

    pub(crate) fn help(self, terminal: &mut Terminal<'_>) {
        terminal.hint(Hint::OwnHelp);
        terminal.out(&format!("{}: {}", self.script(), self.manual().purpose));
        for flag in self.flags().filter(|flag| flag.works()) {
            let usage = flag.usage.trim_end_matches("...").trim_end_matches('|');
            let gap = if usage.len() > 30 {
                format!("\n{:36}", "")
            } else {
                " ".repeat(32 - usage.len())
            };
            terminal.out(&format!("  --{usage}{gap}{}", flag.help));
        }
    }

    pub(crate) fn run(
        self,
        arguments: &[String],
        world: &mut World,
        terminal: &mut Terminal<'_>,
    ) -> Result<(), Problem> {
        let outcome = Flags::parse(arguments, self).and_then(|flags| {
            if arguments.is_empty() || flags.has("help") {
                self.help(terminal);
            } else if flags.has("version") {
                terminal.out(KAFKA_VERSION);
            } else {
                flags.remark(terminal)?;
                (self.manual().run)(&flags, world, terminal)?;
            }
            Ok(())
        });
        let Err(Refusal { reason, mut hint }) = outcome else {
            return Ok(());
        };
        match reason {
            Reason::Problem(problem) => return Err(*problem),
            Reason::Usage(message) => {
                terminal.err(&message);
                hint.get_or_insert(Hint::SeeHelp(self.script()));
            }
            Reason::Thrown(trace) => {
                terminal.arguments = arguments.to_vec();
                (self.manual().report)(refusal::message(&trace), &trace, terminal)
            }
            Reason::Ours => {}
        }
        hint.into_iter().for_each(|hint| terminal.hint(hint));
        Ok(())
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invocation {
    pub tool: Tool,
    pub arguments: Vec<String>,
}

impl Invocation {
    /// After a problem the world is as it was.
    pub fn run(
        &self,
        world: &mut World,
        console: &mut Console,
        output: &mut Output,
    ) -> Result<(), Problem> {
        let stage = Stage {
            program: Program::Tool(self.tool),
            arguments: self.arguments.clone(),
            errors: Errors::Shown,
        };
        Pipeline {
            stages: vec![stage],
            ..Pipeline::default()
        }
        .run(world, console, output)
    }
}

impl fmt::Display for Invocation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.tool.script())?;
        self.arguments
            .iter()
            .try_for_each(|word| write!(f, " {}", shell_quote(word)))
    }
}

fn find_log<'a>(broker: &'a Broker, topic: &str, partition: i32) -> Option<&'a Log> {
    broker
        .find_topic(topic)?
        .logs
        .get(usize::try_from(partition).ok()?)
}

/// Refuses a name that Kafka would refuse, or keeps for itself.
fn check_topic_name(name: &str) -> Result<(), Refusal> {
    let flaw = match name {
        OFFSETS_TOPIC => return Err(Refusal::ours(Hint::NoInternalTopics)),
        _ if crate::script::arguments::topic_name(name).is_ok() => return Ok(()),
        "" => "the empty string is not allowed".into(),
        "." | ".." => format!("'{name}' is not allowed"),
        _ if name.chars().count() > 249 => {
            format!("the length of '{name}' is longer than the max allowed length 249")
        }
        _ => format!(
            "'{name}' contains one or more characters other than ASCII alphanumerics, '.', '_' and '-'"
        ),
    };
    Err(Refusal::kafka(
        "InvalidTopic",
        &format!("Topic name is invalid: {flaw}"),
    ))
}
