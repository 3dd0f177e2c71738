//! The streams of one program.

use super::console::Console;
use super::hint::Hint;
use super::output::{Line, Output};
use crate::base::{Limit, Problem, Time, Trouble, literal};
use crate::kafka::log::Log;
use crate::script::shell::{Errors, Stage};
use crate::world::Notice;
use std::rc::Rc;

/// What a line costs beside its text, so that `Limit::ToolBytes` bounds empty ones too.
pub const LINE_BYTES: usize = 16;

/// What one running program reads from and prints to.
pub struct Terminal<'a> {
    /// None stands for the keyboard.
    input: Option<Rc<str>>,
    program: &'static str,
    console: &'a mut Console,
    output: &'a mut Output,
    /// Standard output, if a pipe or a file takes it.
    piped: Option<String>,
    errors: Errors,
    now: Time,
}

impl<'a> Terminal<'a> {
    /// For one stage of a pipeline. `is_piped` says that a pipe or a file takes its standard output.
    pub fn new(
        stage: &Stage,
        is_piped: bool,
        now: Time,
        console: &'a mut Console,
        output: &'a mut Output,
    ) -> Self {
        console.has_failed = false;
        Self {
            input: None,
            program: stage.program.name(),
            console,
            output,
            piped: is_piped.then(String::new),
            errors: stage.errors,
            now,
        }
    }

    /// Sets standard input, and counts it against the limit.
    pub fn feed(&mut self, input: Option<Rc<str>>) -> Result<(), Problem> {
        self.spend(input.as_ref().map_or(0, |text| text.len()))?;
        self.input = input;
        Ok(())
    }

    /// All of standard input. Having none is a problem, since there is no keyboard to wait for.
    pub fn take_input(&mut self) -> Result<Rc<str>, Problem> {
        let input = self.input.take();
        input.ok_or_else(|| Problem::new(self.program, Trouble::NoInput))
    }

    /// Counts work against the limit. A loop that could print without end must call it.
    pub fn spend(&mut self, bytes: usize) -> Result<(), Problem> {
        self.console.tool_bytes += bytes as u64;
        Limit::ToolBytes.check(self.console.tool_bytes, self.program)
    }

    /// Counts a search of the log by time.
    pub fn spend_search(&mut self, log: &Log) -> Result<(), Problem> {
        const RECORDS_A_BYTE: usize = 64;
        let oldest = log.segments().next();
        let first = oldest.map_or(log.start(), |segment| segment.base);
        self.spend((log.end() - first) as usize / RECORDS_A_BYTE)
    }

    /// Counts a text against the limit, and says whether it may still be printed.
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

    /// Prints a line to standard output.
    pub fn out(&mut self, line: &str) {
        self.write(&[line, "\n"].concat());
    }

    /// Prints a line to standard error.
    pub fn err(&mut self, line: &str) {
        if self.errors == Errors::Merged {
            self.out(line);
        } else if self.affords(&[line, "\n"].concat()) && self.errors == Errors::Shown {
            self.output.err(line);
        }
    }

    /// Prints a `log_line` to standard error.
    pub fn log(&mut self, level: &str, message: &str, logger: &str) {
        self.err(&log_line(self.now, level, message, logger));
    }

    /// What a client logs when it first asks for a topic that is not there.
    pub fn warn_of_absent(&mut self, topic: &str, client: &str, request: u8) {
        let message = format!(
            "[{client}] The metadata response from the cluster reported a recoverable issue with correlation id {request} : \
             {{{topic}=UNKNOWN_TOPIC_OR_PARTITION}}"
        );
        self.log("WARN", &message, "clients.NetworkClient");
    }

    /// Gives the program a status other than 0. That of a pipeline is its last program's.
    pub fn fail(&mut self) {
        self.console.has_failed = true;
    }

    /// Prints a hint, which no redirection hides.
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
    pub fn close(mut self) -> Result<String, Problem> {
        self.spend(0)?;
        Ok(self.piped.unwrap_or_default())
    }
}

/// A line of a tool's log. `logger` is a class under `org.apache.kafka`.
pub fn log_line(now: Time, level: &str, message: &str, logger: &str) -> String {
    let time = literal::print_datetime(now)
        .replace('T', " ")
        .replace('.', ",");
    format!("[{time}] {level} {message} (org.apache.kafka.{logger})")
}
