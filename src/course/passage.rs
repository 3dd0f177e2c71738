//! Scenario lines gathered from several places in a lesson's file, which remember where they stood.

use crate::app::OwnEffect;
use crate::script::{Diagnostic, Script, parse_after};
use std::ops::Range;
use std::rc::Rc;

/// Scenario lines from a lesson's file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Passage {
    /// Whole lines.
    pub text: String,
    /// Where each of them stands in the file.
    origins: Vec<Range<usize>>,
    /// The effects that are declared before its first line.
    effects: Vec<Rc<OwnEffect>>,
}

impl Passage {
    /// Lines that stand nowhere in the file.
    pub(super) fn made_up(text: String) -> Self {
        Self {
            text,
            ..Self::default()
        }
    }

    /// No lines yet, to follow those that declare these effects.
    pub(super) fn after(effects: Vec<Rc<OwnEffect>>) -> Self {
        Self {
            effects,
            ..Self::default()
        }
    }

    pub(super) fn push(&mut self, line: &str, origin: Range<usize>) {
        self.text += line;
        self.text.push('\n');
        self.origins.push(origin);
    }

    /// These lines, followed by more.
    pub fn then(&self, more: &Self) -> Self {
        Self {
            text: format!("{}{}", self.text, more.text),
            origins: [&self.origins[..], &more.origins].concat(),
            effects: self.effects.clone(),
        }
    }

    /// The same lines, with `value` wherever `name` stands.
    pub(super) fn replace(&self, name: &str, value: &str) -> Self {
        Self {
            text: self.text.replace(name, value),
            ..self.clone()
        }
    }

    /// Where a span of these lines stands in the file, as far as the end of its first line.
    pub fn locate(&self, span: &Range<usize>) -> Range<usize> {
        let before = &self.text[..span.start];
        let column = before.len() - before.rfind('\n').map_or(0, |at| at + 1);
        let Some(line) = self.origins.get(before.matches('\n').count()) else {
            return 0..0;
        };
        // After `replace`, the columns are not those of the file.
        let own_line = self.text[span.start - column..].lines().next();
        if own_line.map(str::len) != Some(line.len()) {
            return line.clone();
        }
        let start = line.start + column;
        start.min(line.end)..(start + span.len()).min(line.end)
    }

    /// Moves a diagnostic from these lines to their place in the file.
    pub(super) fn blame(&self, diagnostic: Diagnostic) -> Diagnostic {
        Diagnostic {
            span: self.locate(&diagnostic.span),
            ..diagnostic
        }
    }

    /// Parses it. The first thing wrong with it is placed in the file.
    pub fn script(&self) -> Result<Script, Diagnostic> {
        parse_after(self.effects.clone(), &self.text)
            .map_err(|mut diagnostics| self.blame(diagnostics.swap_remove(0)))
    }
}
