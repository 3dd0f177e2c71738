//! A task that can no longer be solved says so, and one that can does not.

use super::{lesson, shipped};
use crate::files;
use crate::session::{change, opened_at};
use replay_lab::course::LessonState;
use replay_lab::script::link::Cursor;
use replay_lab::session::{Pace, Session};
use replay_lab::view::course::{Action, Card};
use replay_lab::view::focus::{Choice, Focus};
use std::rc::Rc;

fn is_dead_end(state: &LessonState, session: &Session) -> bool {
    let way_on = state.way_on(session);
    way_on.is_some_and(|mut it| it.work(state.step(), u32::MAX).unwrap())
}

/// The main button after these lines, with what it does.
fn main_after(id: &str, step: usize, lines: &str) -> (String, Action) {
    let mut state = LessonState::at(Rc::new(shipped(id)), step);
    let session = opened_at(&format!("{}{lines}", state.document().text), Cursor::END);
    let findings = state.observe(&session).unwrap().finish();
    state.judged(findings);
    state.is_dead_end = is_dead_end(&state, &session);
    let focus = Focus::of(session.run(), Choice::default());
    let main = Card::of(&state, &session, focus, false, None).main.unwrap();
    (main.label.to_string(), main.action)
}

#[test]
fn a_task_that_needs_only_time_offers_more_time() {
    assert_eq!(
        main_after("lessons/queue", 1, "advance 1d"),
        ("Let a day pass".into(), Action::Act("advance 1d".into()))
    );
}

#[test]
fn what_cannot_be_undone_offers_to_start_again() {
    let again = ("Start the step again".to_string(), Action::Restart);
    for (id, step, lines) in [
        ("lessons/queue", 1, "advance 1d\nstart c2\nadvance 1m"),
        ("lessons/queue", 2, "advance 3d"),
        ("lessons/crash", 1, "advance 10s\nstart c1\nadvance 1m"),
        ("lessons/outage", 1, "start c1\nadvance 1m"),
    ] {
        assert_eq!(main_after(id, step, lines), again, "{id} {lines}");
    }
}

#[test]
fn no_moment_on_the_way_of_any_solution_is_a_dead_end() {
    const MOST_MOMENTS: usize = 25;
    let mut tried = 0;
    for (path, text) in files("public", "lesson") {
        let lesson = Rc::new(lesson(&text));
        for (index, step) in lesson.steps.iter().enumerate() {
            let state = LessonState::at(lesson.clone(), index);
            for solution in &step.solutions {
                let start = state.document();
                let text = format!("{}{}", start.text, solution.lines.text);
                let mut session = opened_at(&text, start.cursor);
                for moment in 0..MOST_MOMENTS {
                    if session.run().is_at_end(session.script()) {
                        break;
                    }
                    let pace = Pace::Play(1 << (moment / 5));
                    change(&mut session, |it| it.forward(pace, true));
                    let label = &solution.label;
                    let cursor = session.run().cursor();
                    assert!(
                        !is_dead_end(&state, &session),
                        "{path}, step {index}, {label} at {cursor}"
                    );
                    tried += 1;
                }
            }
        }
    }
    assert!(tried > 500, "{tried}");
}
