//! The one way into the code that answers questions, so that the page can download that code later.

use super::foresight::foresee;
use super::{Finding, Inquiry};
use crate::base::Problem;
use crate::run::Execution;
use crate::script::link::Cursor;
use crate::script::{Diagnostic, Question, Script};
use std::cell::Cell;

/// `Inquiry::new`, `Inquiry::step` and `foresee`. A native build has them from the start.
#[derive(Clone, Copy)]
pub struct Answerer {
    pub begin: fn(&Question, &Script, &Execution) -> Result<Inquiry, Problem>,
    pub step: fn(&mut Inquiry, &Script) -> Result<Option<Finding>, Problem>,
    pub foresee: fn(&Script, &Execution, Cursor) -> Result<(), Diagnostic>,
}

const WHOLE: Answerer = Answerer {
    begin: Inquiry::new,
    step: Inquiry::step,
    foresee,
};

thread_local! {
    static INSTALLED: Cell<Option<Answerer>> = const { Cell::new(if cfg!(target_os = "unknown") { None } else { Some(WHOLE) }) };
    static WAS_MISSED: Cell<bool> = const { Cell::new(false) };
}

impl Answerer {
    /// Only the page's later part may call this, or the first part would hold the code too.
    pub fn install() {
        INSTALLED.set(Some(WHOLE));
    }

    /// None until it is installed. The caller then leaves its work as it is, and tries again later.
    pub fn get() -> Option<Self> {
        let installed = INSTALLED.get();
        WAS_MISSED.set(installed.is_none());
        installed
    }

    /// As `get`, for a caller that can do without it.
    pub fn installed() -> Option<Self> {
        INSTALLED.get()
    }

    /// Whether `get` has returned None since this was last asked.
    pub fn take_miss() -> bool {
        WAS_MISSED.take()
    }
}
