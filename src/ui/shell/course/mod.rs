//! Follows the address through the course: shows what it names, and keeps the learner's progress.

mod fetching;

use super::{links, storage};
use crate::course::{Catalog, Deck, Lesson, LessonState, Mark, Place, Progress, Route};
use crate::script::link::{Document, PREFIX};
use crate::ui::course::{Onward, Player};
use crate::ui::lab::Origin;
use crate::ui::prelude::*;
use std::rc::Rc;
use wasm_bindgen_futures::spawn_local;

/// A page that takes the playground's place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Listed {
    Lessons(Catalog),
    Challenges(Catalog),
    Glossary(String),
    /// Each lesson's question and answer, and its follow-up with that one's answer.
    Sheet(Vec<[String; 4]>),
    PracticeOver(String),
}

#[derive(Clone, Copy)]
pub struct Course {
    pub player: Player,
    /// What is on the screen. The address runs ahead of it while a file is being fetched.
    pub route: RwSignal<Route>,
    pub listed: RwSignal<Option<Listed>>,
    pub is_fetching: RwSignal<bool>,
    pub progress: RwSignal<Progress>,
    /// Whether the browser keeps the progress.
    pub is_kept: RwSignal<bool>,
    /// The lesson that the learner last left, and how far they were.
    left: StoredValue<Option<(Place, LessonState)>, LocalStorage>,
    /// The work that was on the playground before a lesson took it over.
    sandbox: StoredValue<Option<String>>,
    deck: StoredValue<Deck>,
    /// Whether the first answer to the question being practised was right.
    answer: StoredValue<Option<bool>>,
    /// Counts the addresses followed, so that a slow fetch cannot overrule a later one.
    visit: StoredValue<u32>,
}

enum Arrival {
    Sandbox,
    Listed(Listed),
    Lesson(Lesson, String, Option<Onward>),
}

impl Course {
    pub fn new(player: Player) -> Self {
        let course = Self {
            player,
            route: RwSignal::default(),
            listed: RwSignal::default(),
            is_fetching: RwSignal::default(),
            progress: RwSignal::new(storage::progress().unwrap_or_default()),
            is_kept: RwSignal::new(true),
            left: StoredValue::new_local(None),
            sandbox: StoredValue::new(storage::sandbox()),
            deck: StoredValue::default(),
            answer: StoredValue::default(),
            visit: StoredValue::default(),
        };
        let place = Memo::new(move |_| {
            let lesson_state = player.lesson_state.read();
            let verdict = |at: &LessonState| at.right().map(|right| at.picked == Some(right));
            lesson_state
                .as_ref()
                .map(|at| (at.index, at.is_done(), verdict(at), at.is_solved))
        });
        effect(move || {
            if let Some((step, is_done, verdict, _)) = place.get() {
                untrack(|| course.note(step, is_done, verdict));
            }
        });
        course
    }

    fn note(self, step: usize, is_done: bool, verdict: Option<bool>) {
        // On a phone the lesson's panel is above the playground.
        window().scroll_to_with_x_and_y(0.0, 0.0);
        match self.route.get_untracked().place {
            Place::Practice(_) => {
                let first = verdict.filter(|_| self.answer.get_value().is_none());
                if let Some((is_right, card)) = first.zip(self.deck.get_value().cards.first()) {
                    self.answer.set_value(Some(is_right));
                    self.record(&|progress| progress.set(Mark::Missed, &card.id, !is_right));
                }
                return;
            }
            Place::Lesson(id) if is_done => {
                self.record(&|progress| progress.set(Mark::Lesson, &id, true))
            }
            Place::Challenge(id) if is_done => {
                self.record(&|progress| progress.set(Mark::Challenge, &id, true))
            }
            _ => {}
        }
        self.amend(&|route| route.step = step);
    }

    /// Changes the route without going anywhere.
    pub fn amend(self, change: &dyn Fn(&mut Route)) {
        change(&mut self.route.write());
        let route = self.route.get_untracked();
        if links::is_at(&route.place) {
            links::replace(&route);
        }
    }

    /// Another tab may have got further, so the change is made to what is stored.
    pub fn record(self, change: &dyn Fn(&mut Progress)) {
        let stored = storage::progress().filter(|_| self.is_kept.get_untracked());
        let mut progress = stored.unwrap_or_else(|| self.progress.get_untracked());
        change(&mut progress);
        self.is_kept.set(storage::keep_progress(&progress));
        self.progress.set(progress);
    }

    /// Shows what the address names. If that cannot be had, everything stays as it is, and a message says why.
    /// `is_shared` if the address held a scenario, which is now on the playground.
    pub fn follow(self, is_shared: bool) {
        let fragment = links::address().1;
        self.visit.update_value(|visit| *visit += 1);
        if is_shared {
            // The work that was there is in the undo history.
            self.set_sandbox(None);
        } else if fragment.starts_with(PREFIX) {
            return;
        }
        let mut route = Route::read(&fragment);
        if route.place == Place::Practice(None) {
            route.place = Place::Practice(Some((js_sys::Math::random() * 1e6) as u32));
            links::replace(&route);
        }
        if route.place == Place::Sandbox {
            return self.arrive(route, Arrival::Sandbox);
        }
        self.travel(route);
    }

    /// To the sandbox, at once.
    pub fn leave(self) {
        if self.route.read_untracked().place != Place::Sandbox {
            links::go(&Route::default());
            self.arrive(Route::default(), Arrival::Sandbox);
        }
    }

    fn travel(self, route: Route) {
        let visit = self.visit.get_value();
        self.is_fetching.set(true);
        spawn_local(async move {
            let fetched = self.fetch(&route).await;
            self.is_fetching.set(false);
            match fetched {
                _ if self.visit.get_value() != visit || !links::is_at(&route.place) => {}
                Ok(arrival) => {
                    self.player.lab.rejection.set(None);
                    self.arrive(route, arrival);
                }
                Err(rejection) => {
                    self.player.lab.reject(Origin::Opening, rejection);
                    links::replace(&self.route.read_untracked());
                }
            }
        });
    }

    fn next_question(self) {
        // A second press, while the next is being fetched, has no answer to count.
        if let Some(is_right) = self.answer.write_value().take() {
            self.deck.write_value().answer(is_right);
        }
        self.visit.update_value(|visit| *visit += 1);
        self.travel(self.route.get_untracked());
    }

    fn set_sandbox(self, packed: Option<String>) {
        storage::keep_sandbox(packed.as_deref());
        self.sandbox.set_value(packed);
    }

    fn arrive(self, route: Route, arrival: Arrival) {
        let (player, lab) = (self.player, self.player.lab);
        if let Some(lesson_state) = player.close() {
            self.left
                .set_value(Some((self.route.get_untracked().place, lesson_state)));
        }
        self.route.set(route.clone());
        self.listed.set(None);
        match arrival {
            Arrival::Sandbox => {
                if let Some(document) = self
                    .sandbox
                    .get_value()
                    .and_then(|packed| Document::unpack(&packed).ok())
                {
                    lab.cancel();
                    lab.change(Origin::Opening, |session| session.open(&document));
                }
                self.set_sandbox(None);
            }
            Arrival::Listed(listed) => {
                lab.pause();
                lab.dialog.set(None);
                self.listed.set(Some(listed));
                window().scroll_to_with_x_and_y(0.0, 0.0);
            }
            Arrival::Lesson(lesson, label, onward) => {
                if self.sandbox.read_value().is_none() {
                    self.set_sandbox(Some(lab.peek(|session| session.document().pack())));
                }
                player.label.set(label);
                player.onward.set(onward);
                // A link with no step, as in the list, goes back to where the learner left off.
                let is_same = |(place, lesson_state): &(Place, LessonState)| {
                    let is_at_step = route.step == lesson_state.index
                        || route.step == 0 && !lesson_state.is_done();
                    *place == route.place && *lesson_state.lesson == lesson && is_at_step
                };
                match self.left.write_value().take().filter(is_same) {
                    Some((_, lesson_state)) => player.resume(lesson_state),
                    None if self.visit.get_value() == 1 => {
                        player.rejoin(Rc::new(lesson), route.step)
                    }
                    None => player.open(Rc::new(lesson), route.step),
                }
                let step = player
                    .lesson_state
                    .read_untracked()
                    .as_ref()
                    .map_or(0, |lesson_state| lesson_state.index);
                self.note(step, false, None);
            }
        }
    }
}
