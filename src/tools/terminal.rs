//! The streams of one program.

use super::{Console, Hint, Line};
use crate::base::{Limit, Problem, Time, literal};
use crate::kafka::log::Log;
use crate::script::shell::Errors;
use crate::tools::Output;
use crate::world::{Notice, World};
use std::rc::Rc;

/// What a line costs beside its text, so that `Limit::ToolBytes` bounds empty ones too.
pub const LINE_BYTES: usize = 16;

pub struct Terminal<'a> {
    /// None stands for the keyboard.
    pub input: Option<Rc<str>>,
    /// For the one tool that repeats them when it fails.
    pub arguments: Vec<String>,
    program: &'static str,
    console: &'a mut Console,
    output: &'a mut Output,
    /// Standard output, if a pipe or a file takes it.
    piped: Option<String>,
    errors: Errors,
    now: Time,
}

impl<'a> Terminal<'a> {
    pub fn new(
        world: &World,
        console: &'a mut Console,
        output: &'a mut Output,
        program: &'static str,
        is_piped: bool,
        errors: Errors,
    ) -> Self {
        Self {
            input: None,
            arguments: Vec::new(),
            program,
            console,
            output,
            piped: is_piped.then(String::new),
            errors,
            now: world.now(),
        }
    }

    /// Counts work against the limit. A loop that could print without end must call it.
    pub fn spend(&mut self, bytes: usize) -> Result<(), Problem> {
        self.console.tool_bytes += bytes as u64;
        Limit::ToolBytes.check(self.console.tool_bytes, self.program)
    }

    /// Counts a search of the log by time.
    pub fn spend_search(&mut self, log: &Log) -> Result<(), Problem> {
        const RECORDS_A_BYTE: usize = 64;
        self.spend(
            (log.end()
                - log
                    .segments()
                    .next()
                    .map_or(log.start(), |oldest| oldest.base)) as usize
                / RECORDS_A_BYTE,
        )
    }

    fn affords(&mut self, text: &str) -> bool {
        self.spend(text.len() + LINE_BYTES * text.matches('\n').count())
            .is_ok()
    }

    /// Prints to standard output, and adds no line break.
    pub fn write(&mut self, text: &str) {
        if self.affords(text) && !text.is_empty() {
            match &mut self.piped {
                Some(piped) => *piped += text,
                None => self.output.out(text.strip_suffix('\n').unwrap_or(text)),
            }
        }
    }

    pub fn out(&mut self, line: &str) {
        self.write(&[line, "\n"].concat());
    }

    pub fn err(&mut self, line: &str) {
        if self.errors == Errors::Merged {
            self.out(line);
        } else if self.affords(&[line, "\n"].concat()) && self.errors == Errors::Shown {
            self.output.err(line);
        }
    }

    /// A line of the tool's log. `logger` is a class under `org.apache.kafka`.
    pub fn log(&mut self, level: &str, message: &str, logger: &str) {
        let time = literal::print_datetime(self.now)
            .replace('T', " ")
            .replace('.', ",");
        self.err(&format!(
            "[{time}] {level} {message} (org.apache.kafka.{logger})"
        ));
    }

    /// What a client logs when it first asks for a topic that is not there.
    pub fn warn_of_absent(&mut self, topic: &str, client: &str, request: u8) {
        let message = format!(
            "[{client}] The metadata response from the cluster reported a recoverable issue with correlation id {request} : \
             {{{topic}=UNKNOWN_TOPIC_OR_PARTITION}}"
        );
        self.log("WARN", &message, "clients.NetworkClient");
    }

    /// No redirection hides these.
    pub fn hint(&mut self, hint: Hint) {
        self.output.push(Line::Hint(hint));
    }

    /// Runs a change to the world, and prints the notices that it gives.
    pub fn noticing<T>(&mut self, change: impl FnOnce(&mut Vec<Notice>) -> T) -> T {
        self.output.noticing(change)
    }

    /// The text of a file.
    pub fn file(&self, path: &str) -> Result<Rc<str>, Problem> {
        self.console.file(path)
    }

    /// Returns what was piped.
    pub fn close(&mut self) -> Result<String, Problem> {
        self.spend(0)?;
        Ok(self.piped.take().unwrap_or_default())
    }
}
