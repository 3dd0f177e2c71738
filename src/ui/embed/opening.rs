//! Opens what an element has been given: a scenario, a lesson, or the fragment of a link to either.

use crate::base::{Problem, Trouble};
use crate::course::{Lesson, Place, Route, is_lesson, try_steps, unpack_own};
use crate::script::link::{Cursor, Document, PREFIX, tidy_fragment};
use crate::script::{Handout, parse};
use crate::session::Rejection;
use crate::text::message;
use crate::ui::lesson::{AfterLesson, Player};
use crate::ui::state::DeskState;
use crate::view::course::Ending;
use crate::view::embed;
use leptos::prelude::*;
use std::rc::Rc;

/// `text` is empty if `fragment` holds it. A scenario opens `at` a place, or else where its link or its story says.
pub(super) fn open(
    player: Player,
    desk: DeskState,
    text: &str,
    fragment: &str,
    at: Option<Cursor>,
) -> Result<(), Rejection> {
    let fragment = tidy_fragment(fragment);
    if fragment.starts_with(PREFIX) {
        let mut handout = Handout::from_link(&fragment).map_err(Rejection::of)?;
        handout.document.cursor = at.unwrap_or(handout.document.cursor);
        desk.open_handout(&handout);
        return Ok(());
    }
    let mut route = Route::read(&fragment);
    let text = match &route.place {
        Place::Own(packed) => unpack_own(packed).map_err(Rejection::of)?,
        _ => embed::tidy(text).into(),
    };
    if is_lesson(&text) {
        let lesson = Lesson::read(&text, 0)?;
        if route.place == Place::Playground {
            route.place = Place::of_own(&text);
        }
        return begin_lesson(player, lesson, route);
    }
    if parse(&text).is_ok_and(|script| script.statements.is_empty()) {
        return Err(Rejection::of(Problem::new("", Trouble::NoCommands)));
    }
    match at {
        Some(cursor) => _ = desk.open_at(desk.blank(), &Document { text, cursor }),
        None => desk.open_story(&text),
    }
    Ok(())
}

fn begin_lesson(player: Player, lesson: Lesson, route: Route) -> Result<(), Rejection> {
    try_steps(&lesson)?;
    player.place.set_value(route.place);
    player.label.set(if lesson.is_challenge {
        message!("course-challenge")
    } else {
        message!("course-lesson")
    });
    player.after_lesson.set(Some(AfterLesson {
        ending: Rc::new(|| Ending {
            label: message!("lesson-from-first-step"),
            farewell: message!("lesson-end-embedded"),
            ..Ending::default()
        }),
        go: Rc::new(move || player.restart_at(0)),
        new_round: None,
    }));
    player.open(Rc::new(lesson), route.step);
    player.audit();
    Ok(())
}
