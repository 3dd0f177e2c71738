//! What a learner has done, as the browser keeps it and as it is exported.
//!
//! Version 1 is the line `replay-lab progress 1`, and then a mark and an id on each line.

use crate::base::{LessonFlaw, Limit, Problem, Trouble};
use std::fmt;

const HEADER: &str = "replay-lab progress";
const VERSION: u32 = 1;

/// What can be noted of an id: that its lesson or challenge is done, or its question missed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Lesson,
    Challenge,
    /// A lesson from a file or a link is done. Its title stands for its id.
    Own,
    /// The lesson's question was missed in practice, and has not been got right since.
    Missed,
    /// One step is finished, of a lesson or a challenge that is not done.
    Step,
}

/// A learner's marks, as lines. Those with a mark that this release does not know are kept as they are.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress(Vec<String>);

impl Mark {
    pub(super) fn word(self) -> &'static str {
        match self {
            Self::Lesson => "lesson",
            Self::Challenge => "challenge",
            Self::Own => "own",
            Self::Missed => "missed",
            Self::Step => "step",
        }
    }
}

fn line(mark: Mark, id: &str) -> String {
    tidied(&format!("{} {id}", mark.word()))
}

/// One space between words, and the mark in lower case. An id keeps its case, as its file's name does.
fn tidied(line: &str) -> String {
    let mut words = line.split_whitespace();
    let mut tidy = words.next().unwrap_or_default().to_ascii_lowercase();
    for word in words {
        tidy.push(' ');
        tidy += word;
    }
    tidy
}

impl Progress {
    pub fn read(text: &str) -> Result<Self, Problem> {
        Limit::LessonBytes.check(text.len(), "")?;
        let lines = text
            .trim_start_matches('\u{feff}')
            .split(['\n', '\r'])
            .map(tidied);
        let mut lines = lines.filter(|line| !line.is_empty());
        let header = lines.next().unwrap_or_default().to_ascii_lowercase();
        let version = header.strip_prefix(HEADER).unwrap_or_default().trim();
        match version.parse::<u32>() {
            Ok(VERSION) => Ok(Self::default().with(Self(lines.collect()))),
            Ok(newer) if newer > VERSION => Err(Problem::new(version, Trouble::NewerVersion)),
            _ => Err(Problem::new("", Trouble::Lesson(LessonFlaw::NotProgress))),
        }
    }

    /// Everything that either has.
    pub fn with(mut self, other: Self) -> Self {
        for line in other.0 {
            if !self.0.contains(&line) {
                self.0.push(line);
            }
        }
        self
    }

    pub fn has(&self, mark: Mark, id: &str) -> bool {
        self.0.contains(&line(mark, id))
    }

    /// Every id that has this mark.
    pub fn ids(&self, mark: Mark) -> Vec<&str> {
        let marked = self.0.iter().filter_map(|line| line.split_once(' '));
        let own = marked.filter(|(word, _)| *word == mark.word());
        own.map(|(_, id)| id).collect()
    }

    pub fn set(&mut self, mark: Mark, id: &str, is_set: bool) {
        let line = line(mark, id);
        self.0.retain(|own| *own != line);
        if is_set {
            self.0.push(line);
        }
    }
}

impl fmt::Display for Progress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{HEADER} {VERSION}")?;
        for line in &self.0 {
            writeln!(f, "{line}")?;
        }
        Ok(())
    }
}
