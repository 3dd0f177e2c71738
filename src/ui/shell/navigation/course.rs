//! Goes to a place in the course, and notes what the learner does there. This code is in the engine's next part.

use super::Navigation;
use super::destination::Destination;
use crate::course::{Lesson, LessonState, Place, Route, Unit};
use crate::ui::shell::address;
use crate::ui::state::Origin;
use leptos::prelude::*;
use std::rc::Rc;
use wasm_bindgen_futures::spawn_local;
use wasm_split_helpers::wasm_split;

/// Fetches what a route names and shows it, unless the user has gone elsewhere since `visit`.
#[wasm_split(next)]
pub(super) fn visit(navigation: Navigation, route: Route, visit: u32) {
    spawn_local(navigation.fetch_and_arrive(route, visit));
}

/// As `Navigation::note_place`, for the first part.
#[wasm_split(next)]
pub(super) fn note_place(
    navigation: Navigation,
    step: usize,
    is_finished: bool,
    is_right: Option<bool>,
) {
    navigation.note_place(step, is_finished, is_right);
}

impl Navigation {
    async fn fetch_and_arrive(self, route: Route, visit: u32) {
        let fetched = self.destination(&route).await;
        if self.visit.get_value() != visit {
            return;
        }
        self.is_fetching.set(false);
        if !address::is_at(&route.place) {
            return;
        }
        match fetched {
            Ok(destination) => {
                self.player.document.clear_rejection();
                self.arrive(route, destination);
            }
            Err(rejection) => {
                self.player.document.reject(Origin::Opening, rejection);
                self.stay();
            }
        }
    }

    /// Leaves what is on the screen for a destination that has been fetched.
    fn arrive(self, route: Route, destination: Destination) {
        self.show(route.clone());
        match destination {
            Destination::Page(page) => {
                self.player.playback.pause();
                self.dialogs.close();
                self.page.set(Some(page));
                window().scroll_to_with_x_and_y(0.0, 0.0);
            }
            Destination::Lesson {
                lesson,
                label,
                after_lesson,
            } => {
                self.player.label.set(label);
                self.player.after_lesson.set(after_lesson);
                self.begin_lesson(&route, lesson);
            }
        }
        self.mark_history();
    }

    fn begin_lesson(self, route: &Route, lesson: Lesson) {
        let player = self.player;
        self.desk.note_playground();
        player.place.set_value(route.place.clone());

        let is_own = matches!(route.place, Place::Own(_));
        // A link with no step, as in the list, goes back to where the learner left off. One that is handed out does not.
        let may_go_on = route.step == 0 && (!is_own || address::entry().is_some());
        let is_same = |(place, state): &(Place, LessonState)| {
            let is_at_step = route.step == state.index || (may_go_on && !state.is_done());
            *place == route.place && *state.lesson == lesson && is_at_step
        };
        match self.left.get_value().into_iter().find(is_same) {
            Some((_, state)) => player.enter(state),
            None => player.open(Rc::new(lesson), route.step),
        }
        if is_own {
            player.audit();
        }
        let step = player
            .state
            .read_untracked()
            .as_ref()
            .map_or(0, |state| state.index);
        self.note_place(step, false, None);
    }

    /// Puts the learner's place in the address, and what they have done in their progress.
    fn note_place(self, step: usize, is_finished: bool, is_right: Option<bool>) {
        // On a phone the lesson's panel is above the playground.
        window().scroll_to_with_x_and_y(0.0, 0.0);
        let place = self.route.get_untracked().place;
        if matches!(place, Place::Practice(_)) {
            if let Some(is_right) = is_right {
                self.note_answer(is_right);
            }
            return;
        }
        let unit = |state: &Option<LessonState>| Unit::at(&place, &state.as_ref()?.lesson);
        if is_finished && let Some(unit) = self.player.state.with_untracked(unit) {
            self.progress
                .record(&|progress| unit.finish_step(progress, step));
        }
        // The address of a trainer's own lesson is what they hand out, so it stays at the first step.
        let is_own = matches!(place, Place::Own(_));
        self.amend(&|route| route.step = if is_own { 0 } else { step });
    }
}
