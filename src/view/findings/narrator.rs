//! The one way from a story's views into the code that puts answers into words, so that the page can download that later.

use super::proof::Report;
use crate::analysis::Finding;
use crate::analysis::compare::Comparison;
use crate::analysis::prove::Proof;
use crate::analysis::why::Explanation;
use crate::script::Script;
use crate::text::Message;
use crate::view::state::{self, OtherSide, Why};
use crate::world::World;
use std::cell::Cell;

/// It is installed with the `Answerer`, so whoever has an answer has this too. A native build has it from the start.
#[derive(Clone, Copy)]
pub struct Narrator {
    pub(in crate::view) lines: fn(&Finding, &Script, &World) -> Vec<Message>,
    pub(in crate::view) report: fn(&Proof) -> Report,
    pub(in crate::view) why: fn(&Explanation, &Script) -> Why,
    pub(in crate::view) other_sides: fn(&Comparison) -> Vec<OtherSide>,
}

const WHOLE: Narrator = Narrator {
    lines: super::lines,
    report: Report::of,
    why: state::why,
    other_sides: state::other_sides,
};

thread_local! {
    static INSTALLED: Cell<Option<Narrator>> = const { Cell::new(if cfg!(target_os = "unknown") { None } else { Some(WHOLE) }) };
}

impl Narrator {
    /// Only the page's later part may call this, or the first part would hold the code too.
    pub fn install() {
        INSTALLED.set(Some(WHOLE));
    }

    pub(in crate::view) fn installed() -> Self {
        INSTALLED
            .get()
            .expect("there is no answer before the later part has arrived")
    }
}
