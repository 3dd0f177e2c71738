//! A task's goals, how each stands, and why one is not met.

use super::card::{Action, Part, button};
use crate::course::audit::{Claim, Entry};
use crate::course::{CheckResult, LessonState, SearchFailure};
use crate::text::{Message, message};
use crate::view::findings::Narrator;
use crate::view::words::course as words;

/// Why a goal is not met, where the playground does not show that.
#[derive(Default)]
struct Shortfall {
    detail: Message,
    /// Opens a scenario in which the goal fails.
    button: Option<Part>,
}

/// Each goal as it stands. With `explains`, one that is not met also says why.
pub(super) fn goals(lesson_state: &LessonState, explains: bool) -> Vec<Part> {
    let mut parts = Vec::new();
    for (index, goal) in lesson_state.step().goals.iter().enumerate() {
        let finding = lesson_state.findings.get(index);
        let is_met = finding.map_or(goal.is_kept, |finding| finding.holds);
        let doubt = doubt(lesson_state, index).filter(|_| !is_met);
        let state = if is_met {
            "met"
        } else if goal.is_kept && doubt.is_none() {
            "broken"
        } else {
            "open"
        };
        let mut shortfall = match finding {
            Some(finding) if explains && !finding.holds => shortfall(finding),
            _ => Shortfall::default(),
        };
        let is_slow = goal.checks.iter().any(|check| check.search.is_some());
        let is_awaited =
            lesson_state.is_judging && (!shortfall.detail.is_empty() || (explains && is_slow));
        if doubt.is_some() || is_awaited {
            shortfall = Shortfall {
                detail: doubt.unwrap_or(message!("lesson-judging")),
                button: None,
            };
        }
        parts.push(Part::Goal {
            state,
            text: Message::from(&goal.text),
            detail: shortfall.detail,
        });
        parts.extend(shortfall.button);
    }
    parts
}

/// What to say of the goal at `index`, if the audit has shown that a right answer may not meet it.
pub(super) fn doubt(lesson_state: &LessonState, index: usize) -> Option<Message> {
    let is_about = |flaw: &&Entry| flaw.step == lesson_state.index && flaw.goal == Some(index);
    match lesson_state.flaws.iter().find(is_about)?.claim {
        Claim::Slip(_) => Some(message!("lesson-goal-slip")),
        Claim::Goal {
            when_solved: false, ..
        } => Some(message!("lesson-goal-doubtful")),
        _ => None,
    }
}

/// Empty unless the check that fails looks ahead, searches or is a proof.
fn shortfall(finding: &CheckResult) -> Shortfall {
    let watch = |action| Part::Button(button(message!("lesson-watch-fail"), action));
    if let Some((proof, verdict)) = &finding.proof {
        let answer = &(Narrator::installed().report)(proof).answers[*verdict];
        return Shortfall {
            detail: answer.detail.clone(),
            button: answer.scenario.clone().map(Action::Visit).map(watch),
        };
    }
    if finding.search.is_none() && (!finding.looks_ahead || finding.mismatch.is_none()) {
        return Shortfall::default();
    }
    let button = match &finding.search {
        Some(SearchFailure::Case(case)) => Some(Part::Button(button(
            message!("lesson-open-case"),
            Action::Inspect(case.scenario.clone()),
        ))),
        _ => None,
    };
    Shortfall {
        detail: Message::sentences([message!("lesson-tried"), words::finding(finding)]),
        button,
    }
}
