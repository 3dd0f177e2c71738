//! What a command prints.

use super::hint::Hint;
use crate::base::Chunks;
use crate::world::Notice;
use std::rc::Rc;

/// One line that a command printed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Line {
    /// A Kafka tool's standard output.
    Out(Rc<str>),
    /// A Kafka tool's standard error, or the exception with which the broker refused a record.
    Err(Rc<str>),
    /// From the log of the broker or of a consumer.
    Log(Rc<str>),
    /// The simulator's own remark.
    Notice(Notice),
    /// Our remark on what a tool printed.
    Hint(Hint),
}

impl Line {
    /// Its text, if the words are Kafka's.
    pub fn kafka_text(&self) -> Option<&str> {
        match self {
            Self::Out(text) | Self::Err(text) | Self::Log(text) => Some(text),
            Self::Notice(_) | Self::Hint(_) => None,
        }
    }
}

/// The latest lines that one command printed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Output {
    lines: Chunks<Line, 64>,
    /// How many of the earliest lines were dropped.
    pub dropped: usize,
}

impl Output {
    const MOST_LINES: usize = 10_000;

    pub fn push(&mut self, line: Line) {
        self.lines.push(line);
        self.dropped += self.lines.trim_front(Self::MOST_LINES);
    }

    /// Adds each line of a text as standard output.
    pub fn out(&mut self, text: &str) {
        for line in text.split('\n') {
            self.push(Line::Out(line.into()));
        }
    }

    /// Adds each line of a text as standard error.
    pub fn err(&mut self, text: &str) {
        for line in text.split('\n') {
            self.push(Line::Err(line.into()));
        }
    }

    /// Runs a change to the world, and prints the notices that it gives.
    pub fn noticing<T>(&mut self, change: impl FnOnce(&mut Vec<Notice>) -> T) -> T {
        let mut notices = Vec::new();
        let result = change(&mut notices);
        for notice in notices {
            match notice {
                Notice::Exception(text) => self.err(&text),
                notice => self.push(Line::Notice(notice)),
            }
        }
        result
    }

    pub fn lines(&self) -> impl DoubleEndedIterator<Item = &Line> {
        self.lines.iter()
    }

    /// All of it that is in Kafka's words.
    pub fn kafka_text(&self) -> String {
        self.lines()
            .filter_map(Line::kafka_text)
            .collect::<Vec<_>>()
            .join("\n")
    }
}
