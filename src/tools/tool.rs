//! Runs one of Kafka's tools: reads its flags, answers `--help`, and prints what it refuses.

use super::flag::{COMMON, Flag, Support};
use super::flags::Flags;
use super::hint::Hint;
use super::manual::{Exception, Manual};
use super::refusal::{self, Reason, Refusal};
use super::terminal::Terminal;
use super::toolbox::Toolbox;
use super::{
    configs, console_consumer, console_producer, consumer_groups, delete_records, get_offsets,
    topics,
};
use crate::base::Problem;
use crate::script::Tool;
use crate::world::World;

const KAFKA_VERSION: &str = "4.3.1";

/// The column in which `--help` begins each flag's sentence.
const HELP_COLUMN: usize = 36;

impl Tool {
    pub(super) fn manual(self) -> &'static Manual {
        match self {
            Self::ConsumerGroups => &consumer_groups::MANUAL,
            other => (Toolbox::installed().manual)(other),
        }
    }

    /// For the toolbox alone, since it leads to the code of every tool.
    pub(super) fn any_manual(self) -> &'static Manual {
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

    /// Every flag that Kafka's tool has.
    pub fn flags(self) -> Vec<&'static Flag> {
        let mut flags = Vec::from_iter(self.manual().flags);
        for common in COMMON {
            if flags.iter().all(|own| own.name() != common.name()) {
                flags.push(common);
            }
        }
        flags
    }

    pub(super) fn flag(self, name: &str) -> Option<&'static Flag> {
        self.flags().into_iter().find(|flag| flag.name() == name)
    }

    /// Prints its purpose, and the flags that work here.
    pub(super) fn help(self, terminal: &mut Terminal<'_>) {
        terminal.hint(Hint::OwnHelp);
        terminal.out(&format!("{}: {}", self.script(), self.manual().purpose));
        for flag in self.flags() {
            let Support::Works(help) = &flag.support else {
                continue;
            };
            let usage = format!("  --{}", flag.shown());
            if usage.len() + 2 <= HELP_COLUMN {
                terminal.out(&format!("{usage:HELP_COLUMN$}{help}"));
            } else {
                terminal.out(&format!("{usage}\n{:HELP_COLUMN$}{help}", ""));
            }
        }
    }

    /// Fails only at a limit of the simulator's. Whatever else stops the tool is printed.
    pub(super) fn run(
        self,
        arguments: &[String],
        world: &mut World,
        terminal: &mut Terminal<'_>,
    ) -> Result<(), Problem> {
        let Err(Refusal { reason, mut hint }) = self.attempt(arguments, world, terminal) else {
            return Ok(());
        };
        if self.fails_by(&reason) {
            terminal.fail();
        }
        match reason {
            Reason::Problem(problem) => return Err(*problem),
            Reason::Usage(message) => {
                terminal.err(&message);
                hint.get_or_insert(Hint::SeeHelp(self.script()));
            }
            Reason::Thrown(trace) => {
                let exception = Exception {
                    message: refusal::message(&trace),
                    trace: &trace,
                    arguments,
                };
                (self.manual().report)(exception, terminal);
            }
            Reason::Printed | Reason::Ours => {}
        }
        if let Some(hint) = hint {
            terminal.hint(hint);
        }
        Ok(())
    }

    /// Whether it then ends with a status other than 0. `kafka-consumer-groups.sh` does so only for its arguments.
    fn fails_by(self, reason: &Reason) -> bool {
        match reason {
            Reason::Thrown(trace) if self == Self::ConsumerGroups => {
                trace.starts_with("joptsimple.")
                    || trace.starts_with("java.lang.IllegalArgumentException")
            }
            _ => true,
        }
    }

    /// Runs it, up to its first refusal.
    fn attempt(
        self,
        arguments: &[String],
        world: &mut World,
        terminal: &mut Terminal<'_>,
    ) -> Result<(), Refusal> {
        let flags = Flags::parse(arguments, &self.flags(), self.script())?;
        if arguments.is_empty() || flags.has("help") {
            self.help(terminal);
        } else if flags.has("version") {
            terminal.out(KAFKA_VERSION);
        } else {
            flags.remark(terminal)?;
            (self.manual().run)(&flags, world, terminal)?;
        }
        Ok(())
    }
}
