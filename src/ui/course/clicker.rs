//! Forward, back and reset, as a presenter's clicker gives them: through a lesson, or through any story's captions.

use super::Player;
use crate::course::{LessonState, Standing, StepKind, Watch, captions};
use crate::script::link::{Cursor, Document};
use crate::session::Pace;
use crate::ui::lab::{Lab, Origin};
use crate::view::course::Action;
use leptos::prelude::*;

pub fn forward(player: Player) {
    let lab = player.lab;
    if lab.playing.get_untracked() {
        return lab.forward(Pace::Skip);
    }
    let Some(lesson_state) = player.lesson_state.get_untracked() else {
        return lab.play();
    };
    let action = match (
        lesson_state.step().kind,
        lab.peek(|session| lesson_state.watch(session)),
    ) {
        (StepKind::Say, _) if lesson_state.revealed < lesson_state.parts_of_answer() => {
            Action::Reveal
        }
        (StepKind::Say, _) => Action::Next,
        _ if lesson_state.is_solved => Action::Next,
        (_, watch) if !lesson_state.is_shown || watch == Watch::Away => {
            Action::Show(lesson_state.picked)
        }
        (_, Watch::Playing) => Action::Play,
        // The run is over, and its verdict is a moment away.
        _ if lesson_state.right().is_none() => return,
        _ => Action::Next,
    };
    player.act(&action);
}

/// To the caption before the present moment, if there is one from statement `from` on.
fn to_earlier_caption(lab: Lab, from: usize) -> bool {
    let earlier = lab.peek(|session| {
        let mut cursors = captions(session.script(), from).map(|(statements, _)| Cursor {
            statements,
            within: None,
        });
        let cursor = cursors.rfind(|&cursor| cursor < session.run().cursor())?;
        Some(Document {
            cursor,
            ..session.document()
        })
    });
    earlier
        .map(|document| lab.change_paused(Origin::Button, |session| session.open(&document)))
        .is_some()
}

pub fn back(player: Player) {
    let lab = player.lab;
    let Some(lesson_state) = player.lesson_state.get_untracked() else {
        return if !to_earlier_caption(lab, 0) {
            lab.rewind();
        };
    };
    let is_untouched = !lesson_state.is_shown
        && lab.peek(|session| lesson_state.standing(session) == Standing::Within(0));
    match lesson_state.step().kind {
        StepKind::Say if lesson_state.revealed > 0 => player.lesson_state.set(Some(LessonState {
            revealed: lesson_state.revealed - 1,
            ..lesson_state
        })),
        StepKind::Predict
            if lesson_state.is_shown && to_earlier_caption(lab, lesson_state.beginning()) => {}
        _ if !is_untouched || lesson_state.index == 0 => player.go_to(lesson_state.index),
        _ => {
            let before = LessonState {
                is_shown: true,
                ..LessonState::at(lesson_state.lesson, lesson_state.index - 1)
            };
            let end = Document {
                cursor: Cursor::END,
                ..before.document()
            };
            player.sit(before, &end);
        }
    }
}

pub fn reset(player: Player) {
    match player.lesson_state.get_untracked() {
        Some(_) => player.go_to(0),
        None => player.lab.rewind(),
    }
}

/// Answers the prediction that is being asked, if it has that many choices.
pub fn choose(player: Player, choice: usize) {
    if player
        .lesson_state
        .get_untracked()
        .is_some_and(|lesson_state| {
            !lesson_state.is_shown && choice < lesson_state.step().choices.len()
        })
    {
        player.act(&Action::Show(Some(choice)));
    }
}
