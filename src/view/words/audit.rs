//! What `replay-lab check` says of a lesson, and what is wrong with a lesson's file.

use super::{course, notices};
use crate::base::LessonFlaw;
use crate::course::audit::{Cheat, Claim, Need, Outcome};

pub(super) fn flaw(word: &str, flaw: LessonFlaw) -> (String, String) {
    let (what, fix) = match flaw {
        LessonFlaw::NoHeader => (
            "This does not begin as a lesson does".into(),
            "Make the first line `@lesson 1` or `@challenge 1`.",
        ),
        LessonFlaw::Misplaced => (
            format!("{word} has no place here"),
            "The manual's page on writing lessons lists the directives of each kind of step.",
        ),
        LessonFlaw::Empty => (
            format!("{word} has no text"),
            "Write it after the directive, or take that out.",
        ),
        LessonFlaw::Lacks(what) => {
            return (
                format!("{word} is not complete"),
                format!("Add a line `{what}` to it."),
            );
        }
        LessonFlaw::OpenFence => (
            format!("A code block in {word} is never closed"),
            "End it with a line of three backticks.",
        ),
        LessonFlaw::Sum => (
            format!("{word} cannot be worked out"),
            "Use whole numbers, names from `@vary`, `+`, `-` and `*`.",
        ),
        LessonFlaw::NotProgress => (
            "This is not a progress file".into(),
            "Choose one that Export has written.",
        ),
        LessonFlaw::Unreachable => (
            format!("{word} could not be fetched"),
            "Check the address and your connection, and try again.",
        ),
    };
    (what, fix.into())
}

fn outcome(outcome: &Outcome) -> String {
    match outcome {
        Outcome::Passes => "passes".into(),
        Outcome::Away => "fails: it is not the task's scenario".into(),
        Outcome::Refused => "fails: it does not run".into(),
        Outcome::Breach(breach) => format!("fails: {}", course::breach(breach)),
        Outcome::Unmet(goal, mismatch) => {
            let found = mismatch
                .as_ref()
                .map(|mismatch| notices::mismatch(mismatch).2);
            format!("fails the goal \"{goal}\". {}", found.unwrap_or_default())
                .trim_end()
                .into()
        }
    }
}

/// What was found, and what a sound lesson needs there.
pub fn claim(claim: &Claim) -> (String, String) {
    let met = |is_met: &bool| if *is_met { "met" } else { "unmet" };
    let named = |kind: &str, label: &str| {
        if label.is_empty() {
            kind.into()
        } else {
            format!("{kind} \"{label}\"")
        }
    };
    let (found, needed) = match claim {
        Claim::Expectation(mismatch) => {
            let (_, wanted, found) = notices::mismatch(mismatch);
            return (wanted, found);
        }
        Claim::Prediction(right) => (
            match right.is_empty() {
                true => "prediction: the run bears out no choice".into(),
                false => format!(
                    "prediction: the run bears out \"{}\"",
                    right.join("\" and \"")
                ),
            },
            "Exactly one choice's check must hold.",
        ),
        Claim::Goal {
            text,
            is_kept,
            at_start,
            when_solved,
        } => (
            format!(
                "{}: {} at the start, {} by the solution",
                named(if *is_kept { "keep" } else { "goal" }, text),
                met(at_start),
                met(when_solved)
            ),
            "The first solution must meet it. At the start a `@goal` must be unmet, and a `@keep` met.",
        ),
        Claim::Solution(label, result) => (
            format!("{} {}", named("solution", label), outcome(result)),
            "A solution must pass.",
        ),
        Claim::Wrong(label, result) => (
            format!("{} {}", named("wrong", label), outcome(result)),
            "Add a `@keep` or an `@allow` that it breaks.",
        ),
        Claim::Cheat(cheat, result) => {
            let way = match cheat {
                Cheat::NoEffect => "deleting the effect",
                Cheat::NoConsumer => "never starting the consumer",
                Cheat::NoIncident => "editing the incident away",
            };
            (
                format!("{} {}", named("cheap way", way), outcome(result)),
                "Add a goal or an `@allow` that closes it.",
            )
        }
        Claim::Needs(need) => (
            "The challenge is not complete".into(),
            match need {
                Need::TwoSolutions => "Give it two different solutions.",
                Need::Wrong => "Give it a plausible `@wrong` attempt.",
                Need::Allow => "List its commands under `@allow`.",
            },
        ),
    };
    (found, needed.into())
}
