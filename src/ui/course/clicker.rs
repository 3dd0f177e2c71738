//! Forward, back and reset, as a presenter's clicker gives them: through a lesson, or through any story's captions.

use super::Player;
use crate::script::link::{Cursor, Document};
use crate::study::Pace;
use crate::study::course::{Sitting, Standing, StepKind, Watch, captions};
use crate::ui::lab::{Lab, Origin};
use crate::view::course::Action;
use leptos::prelude::*;

pub fn forward(player: Player) {
    let lab = player.lab;
    if lab.playing.get_untracked() {
        return lab.forward(Pace::Skip);
    }
    let Some(sitting) = player.sitting.get_untracked() else {
        return lab.play();
    };
    let action = match (
        sitting.step().kind,
        lab.peek(|session| sitting.watch(session)),
    ) {
        (StepKind::Say, _) if sitting.revealed < sitting.parts_of_answer() => Action::Reveal,
        (StepKind::Say, _) => Action::Next,
        _ if sitting.is_solved => Action::Next,
        (_, watch) if !sitting.is_shown || watch == Watch::Away => Action::Show(sitting.picked),
        (_, Watch::Playing) => Action::Play,
        // The run is over, and its verdict is a moment away.
        _ if sitting.right().is_none() => return,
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
    let Some(sitting) = player.sitting.get_untracked() else {
        return if !to_earlier_caption(lab, 0) {
            lab.rewind();
        };
    };
    let is_untouched =
        !sitting.is_shown && lab.peek(|session| sitting.standing(session) == Standing::Within(0));
    match sitting.step().kind {
        StepKind::Say if sitting.revealed > 0 => player.sitting.set(Some(Sitting {
            revealed: sitting.revealed - 1,
            ..sitting
        })),
        StepKind::Predict if sitting.is_shown && to_earlier_caption(lab, sitting.beginning()) => {}
        _ if !is_untouched || sitting.index == 0 => player.go_to(sitting.index),
        _ => {
            let before = Sitting {
                is_shown: true,
                ..Sitting::at(sitting.lesson, sitting.index - 1)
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
    match player.sitting.get_untracked() {
        Some(_) => player.go_to(0),
        None => player.lab.rewind(),
    }
}

/// Answers the prediction that is being asked, if it has that many choices.
pub fn choose(player: Player, choice: usize) {
    if player
        .sitting
        .get_untracked()
        .is_some_and(|sitting| !sitting.is_shown && choice < sitting.step().choices.len())
    {
        player.act(&Action::Show(Some(choice)));
    }
}
