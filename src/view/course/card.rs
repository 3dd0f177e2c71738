//! What the lesson's panel shows for the step at hand, and what its buttons do.

use super::task;
use crate::course::{LessonState, StepKind, Watch, captions};
use crate::kafka::GroupId;
use crate::session::Session;
use crate::view::focus::Focus;
use crate::view::forms::Subject;
use crate::view::words::course as words;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// Plays the step's own run, or its solution, after this prediction if one was made.
    Show(Option<usize>),
    Play,
    Skip,
    Reveal,
    Restart,
    /// Back to the last moment at which the playground was on this step.
    Return,
    Next,
    Act(String),
    Form(Subject),
    Replay(GroupId),
    /// Leaves the step to play another scenario.
    Visit(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Button {
    pub label: String,
    pub action: Action,
}

/// Text is Markdown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Part {
    Prose(String),
    Label(&'static str),
    /// `kind` is `right`, `wrong`, `hint`, `truth` or `plain`.
    Note {
        kind: &'static str,
        title: String,
        text: String,
    },
    Choice(Button),
    /// `state` is `met`, `open` or `broken`.
    Goal {
        state: &'static str,
        text: String,
        detail: String,
    },
    Button(Button),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Card {
    pub parts: Vec<Part>,
    /// The one obvious thing to do.
    pub main: Option<Button>,
    /// Dialogs that the step offers.
    pub shortcuts: Vec<Button>,
    pub links: Vec<Button>,
    /// Small print.
    pub footer: String,
    /// Whether the tape and the panels are hidden, to leave the console.
    pub is_blind: bool,
    /// Whether what lies ahead on the timeline is hidden.
    pub is_veiled: bool,
}

pub(super) fn button(label: impl Into<String>, action: Action) -> Button {
    Button {
        label: label.into(),
        action,
    }
}

pub(super) fn note(kind: &'static str, title: impl Into<String>, text: impl Into<String>) -> Part {
    Part::Note {
        kind,
        title: title.into(),
        text: text.into(),
    }
}

impl Card {
    /// `onward` names what follows the lesson's last step, if anything does.
    pub fn of(
        lesson_state: &LessonState,
        session: &Session,
        focus: Focus<'_>,
        is_playing: bool,
        onward: Option<&str>,
    ) -> Self {
        let following = lesson_state
            .lesson
            .steps
            .get(lesson_state.index + 1)
            .map(|step| words::next_step(step.kind));
        let next = following
            .or(onward.map(String::from))
            .map(|label| button(label, Action::Next));
        let mut card = match lesson_state.step().kind {
            StepKind::Predict => prediction(lesson_state, session, next),
            StepKind::Say => answer(lesson_state, next),
            _ => task::card(lesson_state, session, focus, next),
        };
        if is_playing
            && card
                .main
                .as_ref()
                .is_none_or(|main| main.action != Action::Next)
        {
            card.main = Some(button(words::SKIP, Action::Skip));
        }
        card.is_veiled = lesson_state.step().kind == StepKind::Predict
            && !session.run().is_at_end(session.script());
        if lesson_state.is_done() && !lesson_state.lesson.rules.is_empty() {
            card.footer = words::rules(&lesson_state.lesson.rules);
        }
        card
    }

    pub(super) fn away() -> Self {
        Self {
            parts: vec![note("plain", words::AWAY_TITLE, words::AWAY)],
            main: Some(button(words::RETURN, Action::Return)),
            ..Self::default()
        }
    }
}

fn prediction(lesson_state: &LessonState, session: &Session, next: Option<Button>) -> Card {
    let step = lesson_state.step();
    if !lesson_state.is_shown {
        let choices = step.choices.iter().enumerate();
        let choices = choices
            .map(|(index, choice)| Part::Choice(button(&choice.text, Action::Show(Some(index)))));
        let parts = [Part::Prose(step.text.clone())]
            .into_iter()
            .chain(choices)
            .collect();
        return Card {
            parts,
            links: vec![button(words::JUST_WATCH, Action::Show(None))],
            ..Card::default()
        };
    }
    let (script, run) = (session.script(), session.run());
    let done = run.cursor().statements;
    let latest = captions(script, lesson_state.beginning()).rfind(|&(count, _)| count <= done);
    let picked = lesson_state.picked.map(|index| &step.choices[index]);
    match (lesson_state.watch(session), lesson_state.right()) {
        (Watch::Away, _) => Card::away(),
        (Watch::Over, right) if !lesson_state.findings.is_empty() => {
            // A caption from the middle of the run spoke of what was still to come.
            let is_final = |&(count, _): &(usize, &str)| {
                step.played()
                    .script()
                    .is_ok_and(|all| all.statements.len() <= count)
            };
            let caption = latest
                .filter(is_final)
                .map(|(_, text)| Part::Prose(text.into()));
            let is_right = right.is_some() && right == lesson_state.picked;
            let mistake = picked
                .filter(|_| !is_right)
                .map(|at| note("wrong", words::predicted(&at.text), &at.why));
            let truth = right.map(|index| &step.choices[index]).map(|choice| {
                note(
                    if is_right { "right" } else { "truth" },
                    words::outcome(&choice.text, is_right),
                    &choice.why,
                )
            });
            let parts = [mistake, truth, caption].into_iter().flatten().collect();
            Card {
                parts,
                main: next,
                links: vec![button(
                    words::WATCH_AGAIN,
                    Action::Show(lesson_state.picked),
                )],
                ..Card::default()
            }
        }
        _ => {
            let text = latest.map_or_else(
                || words::watching(picked.map(|at| &*at.text)),
                |(_, text)| text.into(),
            );
            Card {
                parts: vec![Part::Prose(text)],
                main: Some(button(words::CONTINUE, Action::Play)),
                ..Card::default()
            }
        }
    }
}

fn answer(lesson_state: &LessonState, next: Option<Button>) -> Card {
    let step = lesson_state.step();
    if lesson_state.revealed == 0 {
        let main = Some(button(words::SHOW_ANSWER, Action::Reveal));
        return Card {
            parts: vec![Part::Prose(words::SAY_IT.into())],
            main,
            ..Card::default()
        };
    }
    let mut card = Card {
        parts: vec![note("truth", &lesson_state.lesson.title, &step.text)],
        main: next,
        ..Card::default()
    };
    if let Some((question, answer)) = &step.follow_up {
        let reply = if lesson_state.revealed > 1 {
            answer.as_str()
        } else {
            ""
        };
        card.parts.extend([
            Part::Label(words::FOLLOW_UP),
            note("plain", question, reply),
        ]);
        card.shortcuts.extend(
            reply
                .is_empty()
                .then(|| button(words::SHOW_FOLLOW_UP, Action::Reveal)),
        );
    }
    card
}
