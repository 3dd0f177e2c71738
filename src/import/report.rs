//! What the importer tells the user about its own work.

use crate::base::{Arrange, RemovedSetting};
use crate::text::{Message, message};

/// A longer list would not be read.
const MOST_LISTED: usize = 12;

/// Sentences, in the order in which they are shown.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    pub understood: Vec<Message>,
    /// How the scenario is smaller than what was pasted.
    pub scaled: Vec<Message>,
    pub assumed: Vec<Message>,
    pub ignored: Vec<Message>,
}

/// A line of one paste.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Place {
    pub file: Option<String>,
    /// From 1.
    pub line: usize,
}

impl Place {
    /// A sentence about this line.
    pub fn says(&self, text: Message) -> Message {
        let line = self.line.to_string();
        match &self.file {
            Some(file) => message!("import-at-line-of", file, line, text),
            None => message!("import-at-line", line, text),
        }
    }
}

/// A report in the making.
#[derive(Default)]
pub(super) struct Notes {
    report: Report,
    private: usize,
    not_simulated: Vec<&'static str>,
    /// The first and the last of each stretch of lines that nothing could be made of.
    unused: Vec<(Place, usize)>,
}

/// Adds a sentence, unless the list has it or is long enough.
fn add(list: &mut Vec<Message>, text: Message) {
    const MOST_SENTENCES: usize = 80;
    if list.len() < MOST_SENTENCES && !list.contains(&text) {
        list.push(text);
    }
}

/// The first few, with commas between them.
pub(super) fn some_of(items: impl IntoIterator<Item = String>) -> Message {
    let mut items: Vec<Message> = items.into_iter().map(Message::from).collect();
    if items.len() > MOST_LISTED {
        let count = items.split_off(MOST_LISTED).len();
        items.push(message!("format-more", count));
    }
    Message::joined(", ", items)
}

/// A name as code. A backtick of its own would end that early.
pub(super) fn code(name: &str) -> String {
    format!("`{}`", name.replace('`', "'"))
}

impl Notes {
    pub fn understand(&mut self, text: Message) {
        add(&mut self.report.understood, text);
    }

    pub fn scale(&mut self, text: Message) {
        add(&mut self.report.scaled, text);
    }

    pub fn assume(&mut self, text: Message) {
        add(&mut self.report.assumed, text);
    }

    pub fn ignore(&mut self, text: Message) {
        add(&mut self.report.ignored, text);
    }

    /// Counts a password, an address or the like.
    pub fn keep_private(&mut self) {
        self.private += 1;
    }

    pub fn not_simulated(&mut self, name: &'static str) {
        if !self.not_simulated.contains(&name) {
            self.not_simulated.push(name);
        }
    }

    pub fn removed(&mut self, setting: &RemovedSetting) {
        self.ignore(setting.into());
    }

    pub fn unused(&mut self, place: &Place) {
        match self.unused.last_mut() {
            Some((first, last))
                if first.file == place.file && (first.line..=*last + 1).contains(&place.line) =>
            {
                *last = place.line.max(*last)
            }
            _ => self.unused.push((place.clone(), place.line)),
        }
    }

    pub fn into_report(mut self) -> Report {
        let ignored = &mut self.report.ignored;
        if self.private > 0 {
            ignored.push(message!("import-private", count = self.private));
        }
        if !self.not_simulated.is_empty() {
            let names = some_of(self.not_simulated.into_iter().map(code));
            ignored.push(message!("import-not-simulated", names));
        }
        self.unused
            .arrange_by_key(|(first, _)| (first.file.clone(), first.line));
        for stretches in self.unused.chunk_by(|(a, _), (b, _)| a.file == b.file) {
            let lines = some_of(stretches.iter().map(|(first, last)| match first.line {
                only if only == *last => only.to_string(),
                first => format!("{first}–{last}"),
            }));
            ignored.push(match &stretches[0].0.file {
                Some(file) => message!("import-unused-lines-of", file, lines),
                None => message!("import-unused-lines", lines),
            });
        }
        self.report
    }
}
