//! The course's own labels and sentences. What a lesson says is in its file.

use super::{format, notices};
use crate::base::Millis;
use crate::course::{
    Breach, CheckResult, Deck, FailingCase, Mark, Progress, Rule, SearchFailure, Shortcut, StepKind,
};
use crate::text::{Message, message};

pub fn continue_label() -> Message {
    message!("lesson-continue")
}

pub fn skip() -> Message {
    message!("lesson-skip")
}

pub fn watch_again() -> Message {
    message!("lesson-watch-again")
}

pub fn let_it_run() -> Message {
    message!("lesson-let-it-run")
}

/// The label of the button that starts a consumer again.
pub fn bring_back(name: &str) -> Message {
    message!("lesson-bring-back", name)
}

pub fn step_name(kind: StepKind) -> Message {
    match kind {
        StepKind::Teach => message!("lesson-step-teach"),
        StepKind::Predict => message!("lesson-step-predict"),
        StepKind::Break => message!("lesson-step-break"),
        StepKind::Fix => message!("lesson-step-fix"),
        StepKind::Task => message!("lesson-step-task"),
        StepKind::Say => message!("lesson-step-say"),
    }
}

/// A step's number and its kind.
pub fn step_label(index: usize, kind: StepKind) -> Message {
    let number = message!("lesson-step-number", number = index + 1);
    Message::joined(": ", [number, step_name(kind)])
}

/// The label of the button that leads to a step of this kind.
pub fn next_step(kind: StepKind) -> Message {
    match kind {
        StepKind::Teach => message!("lesson-next-teach"),
        StepKind::Predict => message!("lesson-next-predict"),
        StepKind::Break => message!("lesson-next-break"),
        StepKind::Fix => message!("lesson-next-fix"),
        StepKind::Task => message!("lesson-next-task"),
        StepKind::Say => message!("lesson-next-say"),
    }
}

/// The label of the button that leads to the lesson on this question.
pub fn next_lesson(question: &str) -> Message {
    message!("lesson-next-lesson", question = question.replace('`', ""))
}

/// What a screen reader says before a goal that is `met`, `broken` or `open`.
pub fn goal_state(state: &str) -> Message {
    match state {
        "met" => message!("lesson-goal-met"),
        "broken" => message!("lesson-goal-broken"),
        _ => message!("lesson-goal-open"),
    }
}

/// What the learner may do in a task.
pub fn allowed(rules: &[Rule]) -> Message {
    let commands = Message::joined(", ", rules.iter().map(allowed_command));
    message!("lesson-allowed", commands)
}

/// A rule's command, with what it may set and how often it may be used.
fn allowed_command(rule: &Rule) -> Message {
    let keys = rule.settings.iter().map(|(key, _)| key.as_str());
    let mut keys: Vec<&str> = keys.filter(|&key| key != "group").collect();
    keys.dedup();
    let mut command = format!("`{}`", rule.command);
    if !keys.is_empty() {
        command += &format!(" ({})", keys.join(", "));
    }
    match rule.times {
        Some(count) => message!("lesson-allowed-times", count, command),
        None => command.into(),
    }
}

/// Which rule of a task was broken.
pub fn breach(breach: &Breach) -> Message {
    match breach {
        Breach::Command(command) => message!("lesson-breach-command", command),
        Breach::Setting(setting) => message!("lesson-breach-setting", setting),
        Breach::Effect(steps) => {
            let steps = steps
                .iter()
                .map(|step| Message::from(format!("`{step}`")))
                .reduce(|earlier, last| message!("lesson-either-step", earlier, last))
                .unwrap_or_default();
            message!("lesson-breach-effect", steps)
        }
        Breach::Step(step) => message!("lesson-breach-step", step),
        Breach::TooOften(command, most) => {
            message!("lesson-breach-too-often", count = *most, command)
        }
    }
}

/// In which case a check fails, if it searches, and what it found.
pub fn finding(finding: &CheckResult) -> Message {
    let case = match &finding.search {
        Some(SearchFailure::Case(case)) => failing_case(case),
        Some(SearchFailure::NoRecord) => message!("lesson-search-no-record"),
        Some(SearchFailure::TooLong) => message!("lesson-search-too-long"),
        None => Message::default(),
    };
    let found = finding.mismatch.as_ref().map(notices::mismatch);
    Message::sentences([case, found.map(|(_, _, found)| found).unwrap_or_default()])
}

fn failing_case(case: &FailingCase) -> Message {
    let wait = format::length(case.after);
    let is_at_once = case.after == Millis::ZERO;
    match (case.record, &*case.label) {
        (Some(event), _) => message!("lesson-case-record", event),
        (None, "") if is_at_once => message!("lesson-case-now"),
        (None, "") => message!("lesson-case-later", wait),
        (None, what) if is_at_once => message!("lesson-case-if-now", what),
        (None, what) => message!("lesson-case-if-later", what, wait),
    }
}

/// The label of the button that opens a dialog which a step offers.
pub fn shortcut(shortcut: Shortcut) -> Message {
    match shortcut {
        Shortcut::Loop => message!("lesson-shortcut-loop"),
        Shortcut::Settings => message!("lesson-shortcut-settings"),
        Shortcut::Fault => message!("lesson-shortcut-fault"),
        Shortcut::Replay => message!("lesson-shortcut-replay"),
        Shortcut::Topic => message!("lesson-shortcut-topic"),
        Shortcut::Produce => message!("lesson-shortcut-produce"),
        Shortcut::Consumer => message!("lesson-shortcut-consumer"),
        Shortcut::Group => message!("lesson-shortcut-group"),
        Shortcut::Broker => message!("lesson-shortcut-broker"),
        Shortcut::Jump => message!("lesson-shortcut-jump"),
    }
}

/// Introduces the short path through the starred lessons.
pub fn path_lead(count: usize, done: usize) -> Message {
    let lead = message!("lesson-path-lead", count);
    if done == 0 {
        return lead;
    }
    Message::sentences([lead, message!("lesson-path-done", done)])
}

/// The label of the button that leads onto that path.
pub fn take_path(is_begun: bool) -> Message {
    if is_begun {
        message!("lesson-continue-path")
    } else {
        message!("lesson-start-path")
    }
}

/// How many lessons or challenges are done.
pub fn tally(done: usize, all: usize) -> Message {
    message!("lesson-tally", done, all)
}

/// A lesson or a challenge, by its number.
pub fn numbered(is_challenge: bool, number: usize) -> Message {
    if is_challenge {
        message!("lesson-numbered-challenge", number)
    } else {
        message!("lesson-numbered-lesson", number)
    }
}

/// The heading over a practice question.
pub fn practice(deck: &Deck) -> Message {
    let right = deck.right;
    let left = deck.cards.len();
    if deck.cards.first().is_some_and(|card| card.was_missed) {
        message!("lesson-practice-missed", right, left)
    } else {
        message!("lesson-practice", right, left)
    }
}

/// How a round of practice went.
pub fn practice_over(deck: &Deck) -> Message {
    let right = deck.right;
    match deck.missed {
        0 => message!("lesson-practice-flawless", right),
        missed => message!("lesson-practice-over", missed, right),
    }
}

/// What a file of progress has brought.
pub fn imported(progress: &Progress) -> Message {
    let lessons = progress.ids(Mark::Lesson).len() + progress.ids(Mark::Own).len();
    let challenges = progress.ids(Mark::Challenge).len();
    message!("course-imported", lessons, challenges)
}

/// The finished lessons that are not the course's. Empty if there are none.
pub fn own_lessons(progress: &Progress) -> Message {
    let titles = progress.ids(Mark::Own);
    if titles.is_empty() {
        return Message::default();
    }
    let quoted = |title| message!("course-own-title", title);
    let titles = format::listed(titles.into_iter().map(quoted));
    message!("course-own-done", titles)
}
