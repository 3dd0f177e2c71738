//! What an audit says of a lesson, on the command line and in the page.

use super::{course, notices, problems};
use crate::course::audit::{Cheat, Claim, Entry, Need, Outcome};
use crate::text::{Message, message};
use crate::view::diagnostic::{Remark, line_number};

/// An entry, placed in the lesson's `source`.
pub fn remark(entry: &Entry, source: &str) -> Remark {
    let (message, detail) = claim(&entry.claim);
    Remark {
        span: entry.span.clone(),
        line: line_number(source, entry.span.start),
        message,
        detail,
    }
}

/// What was found, and what a sound lesson needs there.
fn claim(claim: &Claim) -> (Message, Message) {
    match claim {
        Claim::Slip(problem) => problems::explain(problem),
        Claim::Waiting(None) => (message!("audit-waiting-fails"), Message::default()),
        Claim::Waiting(Some(wait)) => (
            message!("audit-waiting-passes", wait),
            message!("audit-waiting-fix"),
        ),
        Claim::Expectation(mismatch) => {
            let (_, wanted, found) = notices::mismatch(mismatch);
            (wanted, found)
        }
        Claim::Prediction(right) => (prediction(right), message!("audit-prediction-fix")),
        Claim::Goal {
            text,
            is_kept,
            at_start,
            when_solved,
        } => {
            let parts = [
                goal_name(text, *is_kept),
                goal_states(*at_start, *when_solved),
            ];
            (Message::joined(": ", parts), message!("audit-goal-fix"))
        }
        Claim::Solution(label, result) => {
            let attempt = if label.is_empty() {
                "solution"
            } else {
                "labelled-solution"
            };
            (
                outcome(attempt, label, result),
                message!("audit-solution-fix"),
            )
        }
        Claim::Wrong(label, result) => {
            let attempt = if label.is_empty() {
                "wrong"
            } else {
                "labelled-wrong"
            };
            (outcome(attempt, label, result), message!("audit-wrong-fix"))
        }
        Claim::Option(label, result) => (
            outcome("option", label, result),
            message!("audit-option-fix"),
        ),
        Claim::Hidden(label, control) => (
            message!("audit-hidden", label),
            message!("audit-hidden-fix", word = control.name()),
        ),
        Claim::Cheat(cheat, result) => {
            let attempt = match cheat {
                Cheat::NoEffect => "no-effect",
                Cheat::NoConsumer => "no-consumer",
                Cheat::NoIncident => "no-incident",
            };
            (outcome(attempt, "", result), message!("audit-cheat-fix"))
        }
        Claim::Needs(need) => {
            let problem = message!("audit-incomplete");
            let fix = match need {
                Need::TwoSolutions => message!("audit-needs-two-solutions"),
                Need::Wrong => message!("audit-needs-wrong"),
                Need::Allow => message!("audit-needs-allow"),
            };
            (problem, fix)
        }
    }
}

/// Which choices the run shows to be right.
fn prediction(right: &[String]) -> Message {
    let choices = right
        .iter()
        .map(|choice| message!("audit-choice", choice))
        .reduce(|earlier, last| message!("audit-choices", earlier, last));
    match choices {
        Some(choices) => message!("audit-prediction", choices),
        None => message!("audit-prediction-none"),
    }
}

fn goal_name(text: &str, is_kept: bool) -> Message {
    match (is_kept, text) {
        (true, "") => message!("audit-keep"),
        (true, _) => message!("audit-labelled-keep", text),
        (false, "") => message!("audit-goal"),
        (false, _) => message!("audit-labelled-goal", text),
    }
}

/// Whether a goal is met before and after the first solution.
fn goal_states(at_start: bool, when_solved: bool) -> Message {
    match (at_start, when_solved) {
        (true, true) => message!("audit-met-met"),
        (true, false) => message!("audit-met-unmet"),
        (false, true) => message!("audit-unmet-met"),
        (false, false) => message!("audit-unmet-unmet"),
    }
}

/// How an attempt at a task came out. `attempt` is the key of a variant in `audit.ftl`.
fn outcome(attempt: &str, label: &str, outcome: &Outcome) -> Message {
    match outcome {
        Outcome::Passes => message!("audit-passes", attempt, label),
        Outcome::Away => message!("audit-away", attempt, label),
        Outcome::Refused => message!("audit-refused", attempt, label),
        Outcome::Breach(breach) => {
            let fails = message!("audit-breach", attempt, label);
            Message::joined(": ", [fails, course::breach(breach)])
        }
        Outcome::Unmet(goal, finding) => {
            let fails = message!("audit-unmet", attempt, goal, label);
            Message::sentences([fails, course::finding(finding)])
        }
    }
}
