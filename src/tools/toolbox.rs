//! The one way into the programs that few stories need, so that the page can download their code later.

use super::complete::{Completion, complete};
use super::console::Console;
use super::manual::Manual;
use super::terminal::Terminal;
use crate::base::Problem;
use crate::script::shell::{Program, Utility};
use crate::script::{Instruction, Tool};
use crate::world::World;
use std::cell::Cell;

type RunUtility = fn(Utility, &[String], &mut Terminal<'_>) -> Result<(), Problem>;

/// Kafka's tools other than `kafka-consumer-groups.sh`, the small programs, and completion. A native build has them
/// from the start.
#[derive(Clone, Copy)]
pub struct Toolbox {
    pub(super) manual: fn(Tool) -> &'static Manual,
    pub(super) run_utility: RunUtility,
    pub complete: fn(&str, &World, &Console) -> Completion,
}

const WHOLE: Toolbox = Toolbox {
    manual: Tool::any_manual,
    run_utility: Utility::run,
    complete,
};

thread_local! {
    static INSTALLED: Cell<Option<Toolbox>> = const { Cell::new(if cfg!(target_os = "unknown") { None } else { Some(WHOLE) }) };
}

impl Toolbox {
    /// Only the page's later part may call this, or the first part would hold the code too.
    pub fn install() {
        INSTALLED.set(Some(WHOLE));
    }

    /// None until it is installed.
    pub fn get() -> Option<Self> {
        INSTALLED.get()
    }

    pub(super) fn installed() -> Self {
        Self::get()
            .expect("a run stays before a line that needs the toolbox, until that is installed")
    }

    pub fn is_needed_by(instruction: &Instruction) -> bool {
        let is_at_hand = |program| program == Program::Tool(Tool::ConsumerGroups);
        match instruction {
            Instruction::Tool(invocation) => !is_at_hand(Program::Tool(invocation.tool)),
            Instruction::Shell(pipeline) => !pipeline
                .stages
                .iter()
                .all(|stage| is_at_hand(stage.program)),
            _ => false,
        }
    }
}
