//! Opens what an element has been given: a scenario, a lesson, or the fragment of a link to either.

use crate::base::{Problem, Trouble};
use crate::course::{Lesson, Place, Route, is_lesson, try_steps, unpack_own};
use crate::script::link::{Cursor, Document, PREFIX, tidy_fragment};
use crate::script::{Handout, parse};
use crate::session::Rejection;
use crate::text::message;
use crate::ui::later;
use crate::ui::lesson::{AfterLesson, Player};
use crate::ui::state::DeskState;
use crate::view::course::Ending;
use crate::view::embed;
use leptos::prelude::*;
use std::rc::Rc;
use wasm_bindgen::prelude::wasm_bindgen;
use wasm_split_helpers::wasm_split;

/// Whether these may be a lesson, which `open` takes only once the engine's next part has arrived.
#[wasm_bindgen]
pub fn may_be_lesson(text: &str, fragment: &str) -> bool {
    let is_own = matches!(Route::read(&tidy_fragment(fragment)).place, Place::Own(_));
    is_own || is_lesson(&embed::tidy(text))
}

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
    let route = Route::read(&fragment);
    let text: Rc<str> = match &route.place {
        Place::Own(packed) => unpack_own(packed).map_err(Rejection::of)?,
        _ => embed::tidy(text).into(),
    };
    if is_lesson(&text) {
        return later::finish(Box::pin(begin_lesson(player, text, route)));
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

#[wasm_split(next)]
fn begin_lesson(player: Player, text: Rc<str>, route: Route) -> Result<(), Rejection> {
    let lesson = Lesson::read(&text, 0)?;
    try_steps(&lesson)?;
    player.place.set_value(match route.place {
        Place::Playground => Place::of_own(&text),
        place => place,
    });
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
