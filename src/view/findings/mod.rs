//! The answers to `why`, `preview`, `compare`, `prove` and `timeline`, for the page and as plain lines.

pub mod advice;
pub mod comparison;
pub mod explanation;
pub mod forecast;
mod landings;
mod narrator;
pub mod proof;
pub mod rehearsal;

pub use narrator::Narrator;

use super::timeline;
use super::words::format::clock;
use super::words::story;
use crate::analysis::{Finding, Inquiry};
use crate::run::timeline::Mark;
use crate::script::Script;
use crate::session::Run;
use crate::text::{Message, message};
use crate::world::World;

/// For a console. Backticks mark code.
pub fn lines(finding: &Finding, script: &Script, world: &World) -> Vec<Message> {
    match finding {
        Finding::Proof(proof) => proof::Report::of(proof).lines(),
        Finding::Explanation(explanation) => explanation::Account::of(explanation, script).lines(),
        Finding::Forecast(forecast) => forecast::lines(forecast, world),
        // No line asks for one. Its words are in the page's later part.
        Finding::Rehearsal(_) => Vec::new(),
        Finding::Comparison(comparison) => comparison::lines(comparison),
        Finding::Marks(marks) if marks.is_empty() => vec![message!("findings-no-marks")],
        Finding::Marks(marks) => marks
            .iter()
            .filter_map(|mark| mark_line(mark, world))
            .collect(),
    }
}

/// A mark's time, label and sentence, in columns.
fn mark_line(mark: &Mark, world: &World) -> Option<Message> {
    let sentence = story::sentence(&mark.summary, world)?;
    let label = format!("{:9}", timeline::label(mark));
    let columns = [clock(mark.stop.time, world), label.into(), sentence.text];
    Some(Message::joined("  ", columns))
}

/// How far an inquiry has got.
pub fn progress(inquiry: &Inquiry) -> Message {
    match inquiry {
        Inquiry::Prove(runner) => {
            let (proof, faults) = runner.progress();
            message!("findings-proving", faults, schedules = proof.schedules)
        }
        Inquiry::Compare(runner) => {
            let (done, all) = runner.progress();
            message!(
                "findings-comparing",
                run = done + 1,
                runs = all.max(done + 1)
            )
        }
        Inquiry::Rehearse(_) => message!("rehearsal-progress"),
        Inquiry::Preview(_) => message!("findings-previewing"),
        Inquiry::Why(runner) if runner.causes().is_some() => message!("findings-trying-remedies"),
        Inquiry::Why(_) | Inquiry::Timeline(_) => message!("findings-retracing"),
    }
}

/// How far a long run has got.
pub fn run_progress(run: &Run) -> Message {
    if let Some(inquiry) = run.inquiry() {
        return progress(inquiry);
    }
    let world = run.world();
    let steps = world.effort() + run.console().effort();
    message!("page-run-progress", time = clock(world.now(), world), steps)
}
