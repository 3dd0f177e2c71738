//! A consumer's loop as the code that it stands for.

mod java;
mod line;
mod notes;
mod python;
mod spring;
mod writer;

pub use line::CodeLine;

use crate::app::{Ending, FaultKind, Life, Process};
use crate::kafka::client::Language;
use crate::text::message;
use crate::world::World;
use writer::Writer;

/// A language or framework in which a loop can be shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    Java,
    Spring,
    Python,
}

impl Dialect {
    /// A proper name, which is the same in every language.
    pub fn name(self) -> &'static str {
        match self {
            Self::Java => "Java",
            Self::Spring => "Spring",
            Self::Python => "Python",
        }
    }

    /// Those in which the consumer's loop can be written. The first always can.
    pub fn all_for(process: &Process, world: &World) -> &'static [Self] {
        let deployment = world.deployment_of(process);
        match deployment.client().behaviour().language() {
            Language::Java if spring::fits(&deployment) => &[Self::Java, Self::Spring],
            Language::Java => &[Self::Java],
            Language::Python => &[Self::Python],
        }
    }
}

/// The `try` around the loop, and those around its commits, are folded unless `whole` or until they matter.
pub fn of(process: &Process, world: &World, dialect: Dialect, whole: bool) -> Vec<CodeLine> {
    let deployment = &world.deployment_of(process);
    let program = &*deployment.program;
    let mut writer = Writer::new(deployment);
    writer.with_finally = whole || throws(process);
    writer.with_catch = whole || cannot_commit(process, world);
    match dialect {
        Dialect::Java => writer.java(),
        Dialect::Spring => writer.spring(world),
        Dialect::Python => writer.python(),
    }
    let mut lines = writer.lines;

    // A later note takes the place of an earlier one on the same line.
    if deployment.consumer_config().auto_commit.is_some() {
        let note = match dialect {
            Dialect::Java | Dialect::Spring => message!("listing-auto-commits"),
            Dialect::Python => message!("listing-timer-commits"),
        };
        notes::on_poll(&mut lines, program, note);
    }
    if let Some(running) = process.running() {
        notes::batch(&mut lines, program, running);
        notes::current_lines(&mut lines, running);
    }
    notes::ending(&mut lines, program, &process.life);
    notes::faults(&mut lines, process);
    lines
}

/// A listing without its outer loop and its braces, as a beginner needs it. Indentation shows the blocks.
pub fn brief(lines: Vec<CodeLine>) -> Vec<CodeLine> {
    const OUTER: [&str; 4] = ["try", "nextPoll:", "while (running)", "while running"];
    let mut kept: Vec<CodeLine> = Vec::new();
    for mut line in lines {
        let code = line.code.to_string();
        let is_outer = line.op.is_none() && OUTER.iter().any(|start| code.starts_with(start));
        let is_brace = code.starts_with('}') && !code.contains("close()");
        if !is_outer && !is_brace {
            line.code = code.trim_end_matches(" {").into();
            kept.push(line);
        } else if let Some(above) = kept.last_mut().filter(|_| !line.note.is_empty()) {
            // What happens at the end of a block is told at its last line.
            above.is_current |= line.is_current;
            above.is_fatal |= line.is_fatal;
            above.armed = above.armed.or(line.armed);
            above.note = line.note;
        }
    }
    let margin = kept.first().map_or(0, |line| line.indent);
    for line in &mut kept {
        line.indent = line.indent.saturating_sub(margin);
    }
    kept
}

/// Whether an exception has left its loop, or is armed to.
fn throws(process: &Process) -> bool {
    let has_failed = matches!(
        process.life,
        Life::Down {
            ending: Ending::Failed(_),
            ..
        }
    );
    let mut faults = process.faults.iter();
    has_failed || faults.any(|(fault, _)| fault.kind == FaultKind::Throw)
}

/// Whether it is at work on records whose commit would be refused.
fn cannot_commit(process: &Process, world: &World) -> bool {
    process.running().is_some_and(|running| {
        !running.is_polling() && running.client.refusal(world.broker()).is_some()
    })
}
