//! The course's own labels and sentences. What a lesson says is in its file.

use super::format::counted;
use crate::course::{Breach, Deck, Rule, Shortcut, StepKind};

pub const GUIDE: &str = "Lesson";
pub const STEPS: &str = "Steps";
pub const CONTINUE: &str = "Continue";
pub const SKIP: &str = "Skip ahead";
pub const JUST_WATCH: &str = "Watch without choosing";
pub const WATCH_AGAIN: &str = "Watch it again";
pub const AWAY_TITLE: &str = "You are exploring";
pub const AWAY: &str = "The playground has left this step. Try what you like: your place is kept.";
pub const RETURN: &str = "Return to the step";
pub const NOT_ALLOWED: &str = "That does not count";
pub const TAKE_BACK: &str = "Take it back";
pub const START_OVER: &str = "Start over";
pub const TRY_AGAIN: &str = "Try it another way";
pub const SHOW_SOLUTION: &str = "Show a solution";
pub const WATCH_FAIL: &str = "Watch it fail";
pub const JUDGING: &str = "Checking…";
pub const LET_IT_RUN: &str = "Let it run";
pub const WAIT: &str = "Let a minute pass";
pub const SAY_IT: &str =
    "Answer that aloud, in about three sentences, as you would in the interview. Then compare.";
pub const SHOW_ANSWER: &str = "Show an answer";
pub const FOLLOW_UP: &str = "The likely follow-up";
pub const SHOW_FOLLOW_UP: &str = "Answer the follow-up";
pub const NO_DEFINITION: &str = "The glossary has no entry for this, or could not be fetched.";

pub fn step_name(kind: StepKind) -> &'static str {
    ["Predict", "Break it", "Fix it", "Do it", "Say it"][kind as usize]
}

pub const WATCH: &str = "Watch";

pub fn next_step(kind: StepKind) -> String {
    format!("Next: {}", step_name(kind).to_ascii_lowercase())
}

pub fn step_label(index: usize, kind: StepKind) -> String {
    format!("Step {}: {}", index + 1, step_name(kind))
}

pub fn watching(picked: Option<&str>) -> String {
    picked.map_or("Watch the tape.".into(), |choice| {
        format!("{}. Now watch the tape.", predicted(choice))
    })
}

pub fn predicted(choice: &str) -> String {
    format!("You said “{choice}”")
}

pub fn outcome(choice: &str, is_right: bool) -> String {
    format!(
        "{} “{choice}”",
        if is_right { "Right:" } else { "The run says" }
    )
}

pub fn goals(count: usize) -> &'static str {
    if count == 1 { "Goal" } else { "Goals" }
}

pub fn goal_state(state: &str) -> &'static str {
    match state {
        "met" => "Met: ",
        "broken" => "Broken: ",
        _ => "Not yet: ",
    }
}

pub fn solved(was_shown: bool) -> &'static str {
    if was_shown { "That is one way" } else { "Done" }
}

pub fn hint(given: usize) -> &'static str {
    if given == 0 {
        "Show a hint"
    } else {
        "Another hint"
    }
}

pub fn bring_back(name: &str) -> String {
    format!("Bring {name} back")
}

pub fn shortcut(shortcut: Shortcut) -> &'static str {
    match shortcut {
        Shortcut::Loop => "Change the loop",
        Shortcut::Settings => "Group settings",
        Shortcut::Fault => "Choose a fault",
        Shortcut::Replay => "Replay the group",
        Shortcut::Topic => "Topic settings",
        Shortcut::Produce => "Produce records",
        Shortcut::Consumer => "Start a consumer",
        Shortcut::Group => "Add a group",
        Shortcut::Broker => "Broker settings",
        Shortcut::Jump => "Jump ahead",
    }
}

pub fn tried(found: &str) -> String {
    format!("Tried on a copy. {found}")
}

pub fn rules(links: &str) -> String {
    format!("The rules behind this, checked on real Kafka: {links}.")
}

pub fn allowed(rules: &[Rule]) -> String {
    let rule = |rule: &Rule| {
        let mut keys: Vec<&str> = rule
            .settings
            .iter()
            .map(|(key, _)| key.as_str())
            .filter(|&key| key != "group")
            .collect();
        keys.dedup();
        let limit = rule
            .times
            .map(|most| format!(" ({})", counted(most, "time")))
            .unwrap_or_default();
        let keys = if keys.is_empty() {
            String::new()
        } else {
            format!(" ({})", keys.join(", "))
        };
        format!("`{}`{keys}{limit}", rule.command)
    };
    format!(
        "**Allowed:** {}. Looking and waiting are free.",
        rules.iter().map(rule).collect::<Vec<_>>().join(", ")
    )
}

pub fn breach(breach: &Breach) -> String {
    match breach {
        Breach::Command(command) => format!("`{command}` is not allowed here."),
        Breach::Setting(setting) => format!("Setting `{setting}` is not allowed here."),
        Breach::Effect(steps) => format!("The loop must keep `{}`.", steps.join("` or `")),
        Breach::TooOften(command, most) => {
            format!("`{command}` is allowed only {}.", counted(*most, "time"))
        }
    }
}

// Finding the way.
pub const SECTIONS: &str = "Sections";
pub const LESSONS: &str = "Lessons";
pub const CHALLENGES: &str = "Challenges";
pub const PRACTICE: &str = "Practice";
pub const SANDBOX: &str = "Sandbox";
pub const GLOSSARY: &str = "Glossary";
pub const SHEET: &str = "Questions and answers";
pub const LESSONS_LEAD: &str =
    "Each starts from an interview question: predict, watch, break it, fix it, say it.";
pub const CHALLENGES_LEAD: &str =
    "An incident, a goal and an operator's tools. Any solution that meets the goal counts.";
pub const SHEET_LEAD: &str =
    "Every question of the course, with an answer to say aloud and the likely follow-up.";
pub const GLOSSARY_LEAD: &str = "Kafka's words, as the lessons use them.";
pub const PATH: &str = "The 20-minute path";
pub const PATH_INVITATION: &str = "Interview tomorrow? Take the 20-minute path";
pub const ON_PATH: &str = "On the 20-minute path";
pub const DONE: &str = "Done";
pub const SEARCH: &str = "Search the lessons";
pub const NO_MATCH: &str = "No lesson has all of those words.";
pub const PRINT: &str = "Print";
pub const EXPORT: &str = "Export progress";
pub const IMPORT: &str = "Import progress";
pub const AUTHORING: &str = "Write your own lesson";
pub const TRAINING: &str = "Run a workshop";
pub const NOT_KEPT: &str = "This browser is not keeping your progress. Export it before you leave.";
pub const ALL_LESSONS: &str = "Back to the lessons";
pub const ALL_CHALLENGES: &str = "Back to the challenges";
pub const TO_PRACTICE: &str = "Path complete: now practise";
pub const NEXT_QUESTION: &str = "Next question";
pub const PRACTISE_AGAIN: &str = "Practise with new numbers";
pub const OWN_LESSON: &str = "Lesson";
pub const LESSON_LINK: &str = "Address of this step";
pub const LESSON_LINK_LEAD: &str = "This one opens the lesson, at the start of this step.";
pub const COPY_LESSON_LINK: &str = "Copy lesson link";

pub fn path_lead(count: usize, done: usize) -> String {
    let done = if done > 0 {
        format!(" You have done {done}.")
    } else {
        String::new()
    };
    format!(
        "The {} that matter most, for the night before.{done}",
        counted(count, "starred question")
    )
}

pub fn take_path(is_begun: bool) -> &'static str {
    if is_begun {
        "Continue the path"
    } else {
        "Start the path"
    }
}

pub fn tally(done: usize, all: usize) -> String {
    format!("{done} of {all} done")
}

pub fn numbered(is_challenge: bool, number: usize) -> String {
    format!(
        "{} {number}",
        if is_challenge { "Challenge" } else { "Lesson" }
    )
}

pub fn next_lesson(question: &str) -> String {
    format!("Next: {}", question.replace('`', ""))
}

pub fn practice(deck: &Deck) -> String {
    let again = if deck.cards.first().is_some_and(|card| card.was_missed) {
        " · missed before"
    } else {
        ""
    };
    format!(
        "Practice · {} right, {} to go{again}",
        deck.right,
        deck.cards.len()
    )
}

pub fn practice_over(deck: &Deck) -> String {
    match deck.missed {
        0 => format!("All {} right at the first attempt.", deck.right),
        missed => format!(
            "All {} right, after {}.",
            deck.right,
            counted(missed, "wrong answer")
        ),
    }
}

// Presenting.
pub const PRESENT: &str = "Present";
pub const LEAVE: &str = "Leave";
pub const BACK: &str = "Back";
pub const FORWARD: &str = "Forward";
pub const RESET: &str = "Reset";
pub const KEYS: &str = "← → or a clicker · 1–9 choose · R resets · Esc leaves";
pub const SAVE_SVG: &str = "Save SVG";
pub const SAVE_PNG: &str = "Save PNG";
pub const PICTURE_LEAD: &str = "Or save the tape as a picture, for slides.";
pub const PICTURE: &str = "The log of each partition, with its offsets";
