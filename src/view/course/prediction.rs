//! The card of a step in which the learner predicts a run, watches it, and learns who was right.

use super::card::{Action, Button, Card, Part, button, note};
use crate::course::{LessonState, PlayState, captions};
use crate::session::Session;
use crate::text::{Message, message};
use crate::view::words::course as words;

/// `next` is the button that leads on, once the run is over.
pub(super) fn card(lesson_state: &LessonState, session: &Session, next: Option<Button>) -> Card {
    if !lesson_state.is_shown {
        return choosing(lesson_state);
    }
    let done = session.run().cursor().statements;
    let caption =
        captions(session.script(), lesson_state.beginning()).rfind(|&(count, _)| count <= done);
    match lesson_state.play_state(session) {
        PlayState::Away => Card::away(),
        PlayState::Over if !lesson_state.findings.is_empty() => {
            let mut parts = verdict(lesson_state);
            // A caption from the middle of the run spoke of what was still to come.
            if let Some((count, text)) = caption
                && let Ok(played) = lesson_state.step().played().script()
                && played.statements.len() <= count
            {
                parts.push(Part::Prose(text.into()));
            }
            Card {
                parts,
                main: next,
                links: vec![button(
                    words::watch_again(),
                    Action::Show(lesson_state.picked),
                )],
                ..Card::default()
            }
        }
        _ => watching(lesson_state, caption.map(|(_, text)| text)),
    }
}

/// The question and its choices.
fn choosing(lesson_state: &LessonState) -> Card {
    let step = lesson_state.step();
    let mut parts = vec![Part::Prose(Message::from(&step.text))];
    for (index, choice) in step.choices.iter().enumerate() {
        let label = Message::from(&choice.text);
        parts.push(Part::Choice(button(label, Action::Show(Some(index)))));
    }
    Card {
        parts,
        links: vec![button(message!("lesson-just-watch"), Action::Show(None))],
        ..Card::default()
    }
}

/// The card while the run plays.
fn watching(lesson_state: &LessonState, caption: Option<&str>) -> Card {
    let text = match (caption, lesson_state.picked) {
        (Some(caption), _) => caption.into(),
        (None, Some(picked)) => {
            let choice = &lesson_state.step().choices[picked].text;
            message!("lesson-watch-choice", choice)
        }
        (None, None) => message!("lesson-watch-tape"),
    };
    Card {
        parts: vec![Part::Prose(text)],
        main: Some(button(words::continue_label(), Action::Play)),
        ..Card::default()
    }
}

/// The learner's choice if it was wrong, and the one that the run bore out, each with its reason.
fn verdict(lesson_state: &LessonState) -> Vec<Part> {
    let choices = &lesson_state.step().choices;
    let right = lesson_state.right();
    let mut parts = Vec::new();
    if right.is_none() {
        let title = message!("lesson-no-verdict-title");
        parts.push(note("plain", title, message!("lesson-no-verdict")));
    } else if let Some(picked) = lesson_state.picked
        && Some(picked) != right
    {
        let title = message!("lesson-wrong-choice", choice = &choices[picked].text);
        parts.push(note("wrong", title, Message::from(&choices[picked].why)));
    }
    if let Some(right) = right {
        let choice = &choices[right].text;
        let why = Message::from(&choices[right].why);
        if lesson_state.picked == Some(right) {
            parts.push(note("right", message!("lesson-right-choice", choice), why));
        } else {
            parts.push(note("truth", message!("lesson-true-choice", choice), why));
        }
    }
    parts
}
