//! Why a text was refused.

use crate::base::Problem;
use crate::script::Diagnostic;
use std::rc::Rc;

/// Bad input, with the text that its spans point into.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rejection {
    pub text: Rc<str>,
    pub diagnostics: Vec<Diagnostic>,
}

impl Rejection {
    /// For a problem that has no place in any text.
    pub fn of(problem: Problem) -> Self {
        let span = 0..0;
        Self::in_text("".into(), Diagnostic { problem, span })
    }

    /// For one problem in this text.
    pub(crate) fn in_text(text: Rc<str>, diagnostic: Diagnostic) -> Self {
        Self {
            text,
            diagnostics: vec![diagnostic],
        }
    }
}
