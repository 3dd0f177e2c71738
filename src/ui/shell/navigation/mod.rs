//! Follows the address through the course: shows what it names, and notes what the learner has done.

mod destination;

pub use destination::ListPage;

use super::progress::ProgressState;
use super::{address, storage};
use crate::course::{Deck, Lesson, LessonState, Mark, Place, Route, Unit};
use crate::script::link::{Document, PREFIX};
use crate::text::Message;
use crate::ui::lesson::{AfterLesson, Player};
use crate::ui::state::{DialogState, Origin};
use destination::Destination;
use leptos::prelude::*;
use std::rc::Rc;
use wasm_bindgen_futures::spawn_local;

/// The questions being practised.
#[derive(Default)]
struct Practice {
    deck: Deck,
    /// Whether the first answer to the present question was right.
    first_answer: Option<bool>,
}

/// Where in the site the user is.
#[derive(Clone, Copy)]
pub struct Navigation {
    pub player: Player,
    pub progress: ProgressState,
    dialogs: DialogState,
    /// What is on the screen. The address runs ahead of it while a file is being fetched.
    pub route: RwSignal<Route>,
    /// The page that has taken the playground's place, if one has.
    pub page: RwSignal<Option<ListPage>>,
    pub is_fetching: RwSignal<bool>,
    /// The lesson that the learner last left, and how far they were.
    left: StoredValue<Option<(Place, LessonState)>, LocalStorage>,
    /// The work that was on the playground before a lesson took it over.
    sandbox: StoredValue<Option<String>>,
    practice: StoredValue<Practice>,
    /// Counts the addresses followed, so that a slow fetch cannot overrule a later one.
    visit: StoredValue<u32>,
}

impl Navigation {
    pub fn new(player: Player, progress: ProgressState) -> Self {
        let navigation = Self {
            player,
            progress,
            dialogs: expect_context(),
            route: RwSignal::default(),
            page: RwSignal::default(),
            is_fetching: RwSignal::default(),
            left: StoredValue::new_local(None),
            sandbox: StoredValue::new(storage::load_sandbox()),
            practice: StoredValue::default(),
            visit: StoredValue::default(),
        };
        let place = Memo::new(move |_| {
            let state = player.state.read();
            let state = state.as_ref()?;
            let is_right = state.right().map(|right| state.picked == Some(right));
            Some((state.index, state.is_finished(), is_right, state.is_solved))
        });
        Effect::new(move || {
            if let Some((step, is_finished, is_right, _)) = place.get() {
                untrack(|| navigation.note_place(step, is_finished, is_right));
            }
        });
        navigation
    }

    /// Whether the presenter's mode is asked for. A list's page is never presented.
    pub fn is_presenting(self) -> bool {
        self.route.read().is_presenting && self.page.read().is_none()
    }

    pub fn set_presenting(self, is_presenting: bool) {
        self.amend(&|route| route.is_presenting = is_presenting);
    }

    /// Puts the learner's place in the address, and what they have done in their progress.
    fn note_place(self, step: usize, is_finished: bool, is_right: Option<bool>) {
        // On a phone the lesson's panel is above the playground.
        window().scroll_to_with_x_and_y(0.0, 0.0);
        let place = self.route.get_untracked().place;
        if matches!(place, Place::Practice(_)) {
            return self.note_answer(is_right);
        }
        let unit = |state: &Option<LessonState>| Unit::at(&place, &state.as_ref()?.lesson);
        if is_finished && let Some(unit) = self.player.state.with_untracked(unit) {
            self.progress
                .record(&|progress| unit.finish_step(progress, step));
        }
        self.amend(&|route| route.step = step);
    }

    /// Only the first answer to a question counts.
    fn note_answer(self, is_right: Option<bool>) {
        let practice = &mut *self.practice.write_value();
        if practice.first_answer.is_none()
            && let Some(is_right) = is_right
            && let Some(card) = practice.deck.cards.first()
        {
            practice.first_answer = Some(is_right);
            self.progress
                .record(&|progress| progress.set(Mark::Missed, &card.id, !is_right));
        }
    }

    /// Changes the route without going anywhere.
    fn amend(self, change: &dyn Fn(&mut Route)) {
        change(&mut self.route.write());
        let route = self.route.get_untracked();
        if address::is_at(&route.place) {
            address::replace(&route);
        }
    }

    /// Shows what the address names. If that cannot be had, everything stays as it is, and a message says why.
    /// `is_shared` if the address held a scenario, which is now on the playground.
    pub fn follow(self, is_shared: bool) {
        let fragment = address::fragment();
        *self.visit.write_value() += 1;
        if is_shared {
            // The work that was there is in the undo history.
            self.set_sandbox(None);
        } else if fragment.starts_with(PREFIX) {
            return;
        }
        let mut route = Route::read(&fragment);
        if route.place == Place::Practice(None) {
            let seed = (js_sys::Math::random() * 1e6) as u32;
            route.place = Place::Practice(Some(seed));
            address::replace(&route);
        }
        if route.place == Place::Sandbox {
            self.arrive(route, Destination::Sandbox);
        } else {
            self.fetch_and_show(route);
        }
    }

    /// Goes to the sandbox, at once.
    pub fn leave_course(self) {
        if self.route.read_untracked().place != Place::Sandbox {
            address::go(&Route::default());
            self.arrive(Route::default(), Destination::Sandbox);
        }
    }

    fn fetch_and_show(self, route: Route) {
        let visit = self.visit.get_value();
        self.is_fetching.set(true);
        spawn_local(async move {
            let fetched = self.destination(&route).await;
            self.is_fetching.set(false);
            if self.visit.get_value() != visit || !address::is_at(&route.place) {
                return;
            }
            match fetched {
                Ok(destination) => {
                    self.player.document.clear_rejection();
                    self.arrive(route, destination);
                }
                Err(rejection) => {
                    self.player.document.reject(Origin::Opening, rejection);
                    address::replace(&self.route.read_untracked());
                }
            }
        });
    }

    fn next_question(self) {
        self.practice.update_value(|practice| {
            // A second press, while the next is being fetched, has no answer to count.
            if let Some(is_right) = practice.first_answer.take() {
                practice.deck.answer(is_right);
            }
        });
        *self.visit.write_value() += 1;
        self.fetch_and_show(self.route.get_untracked());
    }

    fn set_sandbox(self, packed: Option<String>) {
        storage::keep_sandbox(packed.as_deref());
        self.sandbox.set_value(packed);
    }

    /// Leaves what is on the screen for a destination that has been fetched.
    fn arrive(self, route: Route, destination: Destination) {
        if let Some(state) = self.player.close() {
            self.left
                .set_value(Some((self.route.get_untracked().place, state)));
        }
        self.route.set(route.clone());
        self.page.set(None);
        match destination {
            Destination::Sandbox => {
                if let Some(work) = self
                    .sandbox
                    .get_value()
                    .and_then(|packed| Document::unpack(&packed).ok())
                {
                    self.player.document.open(&work);
                }
                self.set_sandbox(None);
            }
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
            } => self.begin_lesson(&route, lesson, label, after_lesson),
        }
    }

    fn begin_lesson(
        self,
        route: &Route,
        lesson: Lesson,
        label: Message,
        after_lesson: Option<AfterLesson>,
    ) {
        let player = self.player;
        if self.sandbox.read_value().is_none() {
            self.set_sandbox(Some(
                player.document.peek(|session| session.document().pack()),
            ));
        }
        player.label.set(label);
        player.after_lesson.set(after_lesson);
        // A link with no step, as in the list, goes back to where the learner left off.
        let is_same = |(place, state): &(Place, LessonState)| {
            let is_at_step = route.step == state.index || (route.step == 0 && !state.is_done());
            *place == route.place && *state.lesson == lesson && is_at_step
        };
        let left = self.left.write_value().take();
        match left.filter(is_same) {
            Some((_, state)) => player.resume(state),
            None if self.visit.get_value() == 1 => player.rejoin(Rc::new(lesson), route.step),
            None => player.open(Rc::new(lesson), route.step),
        }
        if matches!(route.place, Place::Own(_)) {
            player.audit();
        }
        let step = player
            .state
            .read_untracked()
            .as_ref()
            .map_or(0, |state| state.index);
        self.note_place(step, false, None);
    }
}
