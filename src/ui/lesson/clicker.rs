//! Forward, back and reset, as a presenter's clicker gives them: through a lesson, or through any story's captions.

use super::player::Player;
use crate::course::{LessonState, PlayState, Standing, StepKind, captions};
use crate::script::link::{Cursor, Document};
use crate::session::Pace;
use crate::ui::state::DocumentState;
use crate::view::course::Action;
use leptos::prelude::*;

/// Does whatever comes next: plays, skips what is playing, reveals, or goes on to the next step.
pub fn forward(player: Player) {
    if player.playback.is_playing() {
        return player.document.forward(Pace::Skip);
    }
    let Some(state) = player.state.get_untracked() else {
        return player.playback.play();
    };
    let action = match (
        state.step().kind,
        player.document.peek(|session| state.play_state(session)),
    ) {
        (StepKind::Say, _) if state.revealed < state.parts_of_answer() => Action::Reveal,
        (StepKind::Teach | StepKind::Say, _) => Action::Next,
        _ if state.is_solved => Action::Next,
        (_, play_state) if !state.is_shown || play_state == PlayState::Away => {
            Action::Show(state.picked)
        }
        (_, PlayState::Playing) => Action::Play,
        // The run is over, and its verdict is a moment away.
        _ if state.step().is_task() || state.findings.is_empty() => return,
        _ => Action::Next,
    };
    // An audience must not see what the presenter did there before.
    if action == Action::Next && !state.is_last() {
        return player.restart_at(state.index + 1);
    }
    player.act(&action);
}

/// Goes to the caption before the present moment, if there is one from statement `from` on. Says whether there was.
fn to_earlier_caption(document: DocumentState, from: usize) -> bool {
    let earlier = document.peek(|session| {
        let mut cursors =
            captions(session.script(), from).map(|(statements, _)| Cursor::after(statements));
        let cursor = cursors.rfind(|&cursor| cursor < session.run().cursor())?;
        Some(Document {
            cursor,
            ..session.document()
        })
    });
    let Some(earlier) = earlier else { return false };
    document.revise(&earlier);
    true
}

/// Goes to the caption before, or else to the story's beginning.
pub fn back_in_story(document: DocumentState) {
    if !to_earlier_caption(document, 0) {
        document.rewind();
    }
}

/// Takes back the last thing that `forward` showed.
pub fn back(player: Player) {
    let document = player.document;
    let Some(state) = player.state.get_untracked() else {
        return back_in_story(document);
    };
    let is_at_start = document.peek(|session| state.standing(session) == Standing::Within(0));
    let is_untouched = state.step().kind == StepKind::Teach || (!state.is_shown && is_at_start);
    match state.step().kind {
        StepKind::Say if state.revealed > 0 => {
            player.state.set(Some(LessonState {
                revealed: state.revealed - 1,
                ..state
            }));
        }
        StepKind::Predict if state.is_shown && to_earlier_caption(document, state.beginning()) => {}
        _ if !is_untouched || state.index == 0 => player.restart_at(state.index),
        _ => {
            let before = LessonState {
                is_shown: true,
                ..state.restarted_at(state.index - 1)
            };
            let end = Document {
                cursor: Cursor::END,
                ..before.document()
            };
            player.show(before, &end);
        }
    }
}

/// Goes to the beginning of the lesson or the story.
pub fn reset(player: Player) {
    if player.has_lesson() {
        player.restart_at(0);
    } else {
        player.document.rewind();
    }
}

/// Answers the prediction that is being asked, if it has that many choices.
pub fn choose(player: Player, choice: usize) {
    let is_offered = |state: LessonState| !state.is_shown && choice < state.step().choices.len();
    if player.state.get_untracked().is_some_and(is_offered) {
        player.act(&Action::Show(Some(choice)));
    }
}
