//! Takes a topic or a group out of a scenario, with every line that a run then refuses.

mod mentions;

pub use mentions::Name;

use super::rejection::{Rejection, read};
use super::{Flaw, Session, Trial};
use crate::script::Script;
use crate::script::link::{Cursor, Document};
use std::ops::ControlFlow;
use std::rc::Rc;

/// A scenario without something, and what it has lost.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Removal {
    pub document: Document,
    /// The lines that go, as they were written.
    pub removed: Vec<String>,
    /// The lines that stay without the topic, as they then read.
    pub changed: Vec<String>,
}

/// The search for a `Removal`, a step at a time.
#[derive(Debug)]
pub struct Remover {
    written: Rc<Script>,
    cursor: Cursor,
    /// Each line of the text with its line break, or None once it is dropped.
    lines: Vec<Option<String>>,
    trial: Trial,
}

/// The lines that are left. Each keeps its number.
fn remaining(lines: &[Option<String>]) -> Result<Rc<Script>, Rejection> {
    let text: String = lines
        .iter()
        .map(|line| line.as_deref().unwrap_or("\n"))
        .collect();
    read(&text)
}

/// A line for another position of a switch may name it too.
fn take_out_everywhere(
    name: &Name,
    written: &Script,
    lines: &mut [Option<String>],
) -> Result<(), Rejection> {
    for positions in written.combinations() {
        let text = written.with_positions(&positions).map_err(Rejection::of)?;
        mentions::take_out(name, &*read(&text)?, lines);
    }
    Ok(())
}

impl Remover {
    pub fn new(session: &Session, name: &Name) -> Result<Self, Rejection> {
        let written = session.shared_script();
        let mut lines: Vec<_> = written
            .text
            .split_inclusive('\n')
            .map(|line| Some(line.into()))
            .collect();
        take_out_everywhere(name, &written, &mut lines)?;
        Ok(Self {
            trial: Trial::new(remaining(&lines)?),
            written,
            cursor: session.run().cursor(),
            lines,
        })
    }

    /// Runs what is left a little further. A line that is refused is dropped, and the run begins again.
    pub fn step(&mut self) -> Result<Option<Removal>, Rejection> {
        match self.trial.step() {
            // An expectation that no longer holds stays, for its author to see.
            ControlFlow::Continue(()) | ControlFlow::Break(Some(Flaw::Mismatch(..))) => Ok(None),
            ControlFlow::Break(None) => Ok(Some(self.removal())),
            ControlFlow::Break(Some(Flaw::BadText(rejection))) => Err(rejection),
            ControlFlow::Break(Some(Flaw::Refused { lines, .. })) => {
                if let Some(group) = mentions::group_begun_on(lines.start, &self.written) {
                    take_out_everywhere(&group, &self.written, &mut self.lines)?;
                }
                self.lines[lines].fill(None);
                self.trial = Trial::new(remaining(&self.lines)?);
                Ok(None)
            }
        }
    }

    fn removal(&self) -> Removal {
        let stays = |index: &usize| self.lines[self.written.lines_of(*index).start].is_some();
        let cursor = Cursor {
            statements: (0..self.cursor.statements).filter(stays).count(),
            within: self
                .cursor
                .within
                .filter(|_| stays(&self.cursor.statements)),
        };
        let text: String = self.lines.iter().flatten().map(String::as_str).collect();
        let mut removal = Removal {
            document: Document {
                text: text.into(),
                cursor,
            },
            removed: Vec::new(),
            changed: Vec::new(),
        };
        for (old, new) in self.written.text.split_inclusive('\n').zip(&self.lines) {
            match new {
                None => removal.removed.push(old.trim_end().into()),
                Some(new) if new != old => removal.changed.push(new.trim_end().into()),
                Some(_) => {}
            }
        }
        removal
    }
}
