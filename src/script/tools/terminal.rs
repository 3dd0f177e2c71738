//! The streams of one program.

use crate::base::{Limit, Problem, Time, literal};
use crate::kafka::log::Log;
use crate::script::shell::Errors;
use crate::world::{Notice, Output, World};
use std::rc::Rc;

/// What a line costs beside its text, so that `Limit::ToolBytes` bounds empty ones too.
pub const LINE_BYTES: usize = 16;

pub struct Terminal<'a> {
    /// None stands for the keyboard.
    pub input: Option<Rc<str>>,
    /// For the one tool that repeats them when it fails.
    pub arguments: Vec<String>,
    program: &'static str,
    output: &'a mut Output,
    /// Standard output, if a pipe or a file takes it.
    piped: Option<String>,
    errors: Errors,
    now: Time,
    spent: u64,
}

impl<'a> Terminal<'a> {
    pub fn new(
        world: &World,
        output: &'a mut Output,
        program: &'static str,
        is_piped: bool,
        errors: Errors,
    ) -> Self {
        let (now, spent) = (world.now(), world.tool_bytes());
        Self {
            input: None,
            arguments: Vec::new(),
            program,
            output,
            piped: is_piped.then(String::new),
            errors,
            now,
            spent,
        }
    }

    /// Counts work against the limit. A loop that could print without end must call it.
    pub fn spend(&mut self, bytes: usize) -> Result<(), Problem> {
        self.spent += bytes as u64;
        Limit::ToolBytes.check(self.spent, self.program)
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
    pub fn notice(&mut self, notice: Notice) {
        self.output.notice(notice);
    }

    /// Where the world's own commands put their notices.
    pub fn notices(&mut self) -> &mut Output {
        self.output
    }

    /// Returns what was piped.
    pub fn close(&mut self, world: &mut World) -> Result<String, Problem> {
        self.spend(0)?;
        world.set_tool_bytes(self.spent);
        Ok(self.piped.take().unwrap_or_default())
    }
}
