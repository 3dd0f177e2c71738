//! A proof's verdicts, its bounds, and what it does not cover.

use crate::analysis::prove::{Proof, Verdict};
use crate::script::quote;
use crate::view::words::format::{counted, number};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    /// `Can it lose a record?`
    pub question: &'static str,
    /// `lost` or `duplicated`.
    pub harm: &'static str,
    pub verdict: &'static str,
    pub detail: String,
    /// The counterexample, as a scenario with a title.
    pub scenario: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    pub answers: [Answer; 2],
    pub bounds: String,
}

const UNCOVERED: &str =
    "It does not cover replays, or outages longer than retention, `key.ttl` or `seen.ttl`.";

impl Report {
    pub fn of(proof: &Proof) -> Self {
        let unknown = match proof.is_cut_short {
            true => "The search was cut short, so this is no proof.".into(),
            false => format!(
                "{} never settled, so this is no proof.",
                counted(proof.unsettled, "run")
            ),
        };
        let answer = |verdict: &Verdict, question, harm, verb| {
            let (detail, scenario) = match verdict {
                Verdict::Yes(example) => {
                    let how = if example.faults.is_empty() {
                        "With no fault at all".into()
                    } else {
                        format!("With `{}`", example.faults.join("`, then `"))
                    };
                    let title = quote(&format!("How {} can {verb}", proof.group));
                    (
                        format!("{how}: {} {harm}.", example.events),
                        Some(format!("title {title}\n{}", example.text)),
                    )
                }
                Verdict::No => (
                    format!("No schedule within these bounds left an event {harm}."),
                    None,
                ),
                Verdict::Unknown => (String::clone(&unknown), None),
            };
            Answer {
                question,
                harm,
                verdict: verdict.name(),
                detail,
                scenario,
            }
        };
        let ([loses, duplicates], bounds) = (&proof.verdicts, proof.bounds);
        let faults = bounds.fault_names().collect::<Vec<_>>().join(", ");
        let merged = if proof.merged > 0 {
            format!(", and merged {} with equal ones", number(proof.merged))
        } else {
            String::new()
        };
        Self {
            answers: [
                answer(loses, "Can it lose an event?", "lost", "lose an event"),
                answer(
                    duplicates,
                    "Can it duplicate an effect?",
                    "duplicated",
                    "duplicate an effect",
                ),
            ],
            bounds: format!(
                "With {} and up to {} ({faults}), it ran {}{merged}. {UNCOVERED}",
                counted(bounds.records, "record"),
                counted(bounds.depth, "fault"),
                counted(proof.schedules, "schedule")
            ),
        }
    }

    /// Each counterexample is there whole, to be run as it stands.
    pub fn lines(&self) -> Vec<String> {
        let lines = self.answers.iter().flat_map(
            |Answer {
                 question,
                 verdict,
                 detail,
                 scenario,
                 ..
             }| {
                let scenario = scenario
                    .iter()
                    .flat_map(|text| text.lines())
                    .map(|line| format!("    {line}"));
                [format!(
                    "{question} {}{}. {detail}",
                    verdict[..1].to_ascii_uppercase(),
                    &verdict[1..]
                )]
                .into_iter()
                .chain(scenario)
            },
        );
        lines.chain([self.bounds.clone()]).collect()
    }
}
