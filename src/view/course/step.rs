//! Chooses the card for the step at hand.

use super::card::{Action, Button, Card, Part, button, note};
use super::{Ending, flaws, prediction, task};
use crate::course::{LessonState, StepKind};
use crate::session::Session;
use crate::text::{Message, message};
use crate::view::focus::Focus;
use crate::view::words::course as words;

impl Card {
    /// `ending` is what follows the lesson's last step, if anything does.
    pub fn of(
        lesson_state: &LessonState,
        session: &Session,
        focus: Focus<'_>,
        is_playing: bool,
        ending: Option<&Ending>,
    ) -> Self {
        let lesson = &lesson_state.lesson;
        let next_label = match lesson.steps.get(lesson_state.index + 1) {
            Some(step) => Some(words::next_step(step.kind)),
            None => ending.map(|ending| ending.label.clone()),
        };
        let next = next_label.map(|label| button(label, Action::Next));
        let kind = lesson_state.step().kind;
        let mut card = match kind {
            StepKind::Teach => teaching(lesson_state, next),
            StepKind::Predict => prediction::card(lesson_state, session, next),
            StepKind::Say => answer(lesson_state, next),
            StepKind::Break | StepKind::Fix | StepKind::Task => {
                task::card(lesson_state, session, focus, next)
            }
        };
        if is_playing && !card.leads_to(&Action::Next) {
            card.main = Some(button(words::skip(), Action::Skip));
        }
        if let Some(ending) = ending
            && lesson_state.is_last()
            && card.leads_to(&Action::Next)
        {
            card.parts.extend(ending.parts(lesson_state));
        }
        if let Some(note) = flaws::note_on(lesson_state) {
            card.parts.insert(0, note);
        }
        card.is_veiled = kind == StepKind::Predict && !session.run().is_at_end(session.script());
        if lesson_state.is_done() && !lesson.rules.is_empty() {
            card.footer = message!("lesson-rules", links = &lesson.rules);
        }
        card
    }
}

/// The card of a step that explains, and asks nothing.
fn teaching(lesson_state: &LessonState, next: Option<Button>) -> Card {
    let earlier = lesson_state.index.checked_sub(1);
    let back = earlier.map(|index| button(message!("course-back"), Action::GoTo(index)));
    Card {
        parts: vec![Part::Prose(Message::from(&lesson_state.step().text))],
        main: next,
        links: Vec::from_iter(back),
        is_teaching: true,
        ..Card::default()
    }
}

/// The card of a step in which the learner answers aloud, and then reads an answer.
fn answer(lesson_state: &LessonState, next: Option<Button>) -> Card {
    if lesson_state.revealed == 0 {
        return Card {
            parts: vec![Part::Prose(message!("lesson-say-it"))],
            main: Some(button(message!("lesson-show-answer"), Action::Reveal)),
            ..Card::default()
        };
    }
    let step = lesson_state.step();
    let title = Message::from(&lesson_state.lesson.title);
    let mut card = Card {
        parts: vec![note("truth", title, Message::from(&step.text))],
        main: next,
        ..Card::default()
    };
    if let Some((question, answer)) = &step.follow_up {
        let reply = if lesson_state.revealed > 1 {
            answer.as_str()
        } else {
            ""
        };
        card.parts.push(Part::Label(message!("lesson-follow-up")));
        card.parts
            .push(note("plain", question.into(), reply.into()));
        if reply.is_empty() {
            card.shortcuts
                .push(button(message!("lesson-show-follow-up"), Action::Reveal));
        }
    }
    card
}
