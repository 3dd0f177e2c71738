//! The native half of `tests/browser/parity.spec.ts`.

use crate::random::{hold, scenario};
use crate::script;
use replay_lab::script::link::{Cursor, Document};
use replay_lab::session::{Pace, Run, Session, Status};
use replay_lab::view::{state, story};
use serde::Serialize;
use std::cell::RefCell;

/// How many lines the Story panel shows.
const STORY_LINES: usize = 150;

/// What an embedded example lets its host and its reader see of one moment.
#[derive(Serialize)]
struct Snapshot {
    state: String,
    link: String,
    /// Each line's day (if it has one), time and sentence.
    story: Vec<String>,
}

/// A scenario at three moments.
#[derive(Serialize)]
struct Sample {
    text: String,
    end: Snapshot,
    middle: Snapshot,
    /// After "Next event" from the middle. The engine has counted this moment's actions itself.
    next: Snapshot,
}

/// Finishes the change that the session has begun, and describes where it leads.
fn snapshot(session: &mut Session) -> Snapshot {
    while session.work(1000) == Status::Busy {}
    let line = |line: story::StoryLine| {
        let day = line.day.unwrap_or_default();
        // The page sets what is between backticks as code, and leaves them out.
        format!("{day}|{}|{}", line.time, line.sentence.text).replace('`', "")
    };
    Snapshot {
        state: state::final_state(session.script(), session.run()),
        link: session.document().to_link().unwrap(),
        story: story::latest(session.run(), STORY_LINES)
            .into_iter()
            .map(line)
            .collect(),
    }
}

/// The middle one of the moments that lie inside a command, if the run has any.
fn middle_of(text: &str) -> Option<Cursor> {
    let script = script(text);
    let mut run = Run::default();
    let mut cursors = Vec::new();
    while !run.is_at_end(&script) {
        run.step(&script).unwrap();
        if run.cursor().within.is_some() {
            cursors.push(run.cursor());
        }
    }
    cursors.get(cursors.len() / 2).copied()
}

fn sample(text: String, middle: Cursor) -> Sample {
    let document = |cursor| Document {
        text: text.as_str().into(),
        cursor,
    };
    let mut session = Session::default();
    session.open(&document(Cursor::END)).unwrap();
    let end = snapshot(&mut session);
    session.open(&document(middle)).unwrap();
    let middle = snapshot(&mut session);
    session.forward(Pace::NextEvent, false).unwrap();
    let next = snapshot(&mut session);
    Sample {
        text,
        end,
        middle,
        next,
    }
}

#[test]
#[ignore = "the browser test runs it, and names the file to write"]
fn write_native_samples() {
    let samples = RefCell::new(Vec::new());
    let hard = ["a crash", "a moment between two actions"];
    hold(1000, &hard, scenario(), |text| {
        let middle = middle_of(&text).unwrap_or_default();
        let sample = sample(text, middle);
        let mut reached = Vec::new();
        if sample.end.story.iter().any(|line| line.contains("crashed")) {
            reached.push("a crash");
        }
        if middle.within.is_some_and(|moment| moment.actions > 0) {
            reached.push("a moment between two actions");
        }
        samples.borrow_mut().push(sample);
        reached
    });
    std::fs::write(
        std::env::var("SAMPLES").unwrap(),
        serde_json::to_string(&samples).unwrap(),
    )
    .unwrap();
}
