//! A consumer's loop as the code that it stands for.

mod java;
mod javascript;
mod line;
mod notes;
mod python;
mod spring;
mod statements;
mod writer;

pub use line::CodeLine;

use crate::app::{Deployment, Ending, FaultKind, Life, Process};
use crate::base::Millis;
use crate::kafka::client::{AutoCommitTimer, Container, Language};
use crate::text::message;
use crate::world::World;
use writer::Writer;

/// A language or framework in which a loop can be shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    Java,
    Spring,
    Python,
    JavaScript,
}

impl Dialect {
    /// A proper name, which is the same in every language.
    pub fn name(self) -> &'static str {
        match self {
            Self::Java => "Java",
            Self::Spring => "Spring",
            Self::Python => "Python",
            Self::JavaScript => "KafkaJS",
        }
    }

    /// That of the deployment's client.
    pub fn of(deployment: &Deployment) -> Self {
        match deployment.client().behaviour().language() {
            Language::Java if deployment.container() == Some(Container::Spring) => Self::Spring,
            Language::Java => Self::Java,
            Language::Python => Self::Python,
            Language::JavaScript => Self::JavaScript,
        }
    }
}

fn write(mut writer: Writer<'_>) -> Vec<CodeLine> {
    match writer.dialect {
        Dialect::Java => writer.java(),
        Dialect::Spring => writer.spring(),
        Dialect::Python => writer.python(),
        Dialect::JavaScript => writer.javascript(),
    }
    writer.lines
}

/// A deployment's listing as source text, `whole` or folded.
pub fn source(deployment: &Deployment, world: &World, whole: bool) -> String {
    let mut writer = Writer::new(deployment, world);
    (writer.with_finally, writer.with_catch) = (whole, whole);
    let line = |line: CodeLine| format!("{}{}\n", "    ".repeat(line.indent), line.code);
    write(writer).into_iter().map(line).collect()
}

/// What surrounds the loop and its commits is folded unless `whole`, or until it matters.
pub fn of(process: &Process, world: &World, whole: bool) -> Vec<CodeLine> {
    let deployment = &world.deployment_of(process);
    let program = &*deployment.program;
    let mut writer = Writer::new(deployment, world);
    writer.with_finally = whole || (throws(process) && deployment.container().is_none());
    writer.with_catch = whole || cannot_commit(process, world);
    let mut lines = write(writer);
    // A later note takes the place of an earlier one on the same line.
    match (
        deployment.client().behaviour().auto_commit_timer(),
        deployment.consumer_config().auto_commit,
    ) {
        (_, None) | (AutoCommitTimer::Background, Some(Millis::ZERO)) => {}
        (AutoCommitTimer::Background, _) => {
            notes::on_poll(&mut lines, program, message!("listing-timer-commits"))
        }
        _ => notes::on_poll(&mut lines, program, message!("listing-auto-commits")),
    }
    if let Some(running) = process.running() {
        notes::batch(&mut lines, program, running);
        notes::current_lines(&mut lines, running);
        notes::waiting_offsets(&mut lines, program, running);
    }
    notes::ending(&mut lines, program, &process.life);
    notes::faults(&mut lines, process, world.source());
    for line in &mut lines {
        line.note = std::mem::take(&mut line.note).naming(world.source());
    }
    lines
}

/// A listing without its outer loop and its braces, as a beginner needs it. Indentation shows the blocks.
pub fn brief(lines: Vec<CodeLine>) -> Vec<CodeLine> {
    const OUTER: [&str; 4] = ["try", "nextPoll:", "while (running)", "while running"];
    let mut kept: Vec<CodeLine> = Vec::new();
    for mut line in lines {
        let code = line.code.to_string();
        let is_outer = line.op.is_none() && OUTER.iter().any(|start| code.starts_with(start));
        let is_brace = line.list.is_none() && code.starts_with('}') && !code.contains("close()");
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
