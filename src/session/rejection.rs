//! Why a text was refused.

use crate::base::{Limit, Problem};
use crate::script::{Diagnostic, Script, parse};
use std::rc::Rc;

/// Bad input, with the text that its spans point into.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rejection {
    pub text: Rc<str>,
    pub diagnostics: Vec<Diagnostic>,
}

/// Parses a text. One that is too long is left out of its rejection.
pub(super) fn read(text: &str) -> Result<Rc<Script>, Rejection> {
    parse(text).map(Rc::new).map_err(|diagnostics| {
        let fits = Limit::TextBytes.check(text.len(), "").is_ok();
        let shown = if fits { text } else { "" };
        Rejection {
            text: shown.into(),
            diagnostics,
        }
    })
}

impl Rejection {
    /// For a problem that has no place in any text.
    pub fn of(problem: Problem) -> Self {
        let span = 0..0;
        Self::in_text("".into(), Diagnostic { problem, span })
    }

    /// The same, for the text from this byte on, so that lines count from there.
    pub fn after(mut self, start: usize) -> Self {
        for Diagnostic { span, .. } in &mut self.diagnostics {
            *span = span.start.saturating_sub(start)..span.end.saturating_sub(start);
        }
        self.text = self.text.get(start..).unwrap_or_default().into();
        self
    }

    /// For one problem in this text.
    pub(crate) fn in_text(text: Rc<str>, diagnostic: Diagnostic) -> Self {
        Self {
            text,
            diagnostics: vec![diagnostic],
        }
    }
}
