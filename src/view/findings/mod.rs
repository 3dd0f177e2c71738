//! The answers to `why`, `preview`, `compare`, `prove` and `timeline`, for the page and as plain lines.

pub mod comparison;
pub mod explanation;
pub mod forecast;
pub mod proof;

use super::words::format::{clock, counted};
use super::words::story;
use crate::analysis::{Finding, Inquiry};
use crate::script::Script;
use crate::world::World;

/// For a console. Backticks mark code.
pub fn lines(finding: &Finding, script: &Script, world: &World) -> Vec<String> {
    match finding {
        Finding::Proof(proof) => proof::Report::of(proof).lines(),
        Finding::Explanation(explanation) => explanation::Account::of(explanation, script).lines(),
        Finding::Forecast(forecast) => {
            let outlook = forecast::outlook(forecast, world)
                .into_iter()
                .map(|line| line.text);
            forecast.remarks.iter().cloned().chain(outlook).collect()
        }
        Finding::Comparison(comparison) => comparison::lines(comparison),
        Finding::Marks(marks) if marks.is_empty() => {
            vec!["There has been no crash, rebalance, deletion, reset or damage.".into()]
        }
        Finding::Marks(marks) => {
            let told = marks
                .iter()
                .filter_map(|mark| Some((mark, story::sentence(&mark.gist, world)?.text)));
            told.map(|(mark, text)| {
                format!(
                    "{}  {:9}  {text}",
                    clock(mark.stop.time, world),
                    super::timeline::label(mark)
                )
            })
            .collect()
        }
    }
}

/// How far an inquiry has got.
pub fn progress(inquiry: &Inquiry) -> String {
    match inquiry {
        Inquiry::Prove(search) => {
            let (proof, faults) = search.progress();
            format!(
                "Placing {}: {} so far",
                counted(faults, "fault"),
                counted(proof.schedules, "schedule")
            )
        }
        Inquiry::Compare(trial) => format!(
            "Running the incident: {} of {}",
            trial.progress().0 + 1,
            trial.progress().1.max(trial.progress().0 + 1)
        ),
        Inquiry::Preview(_) => "Running the replay on a copy".into(),
        Inquiry::Why(_) | Inquiry::Timeline(_) => "Going through the run again".into(),
    }
}
