//! Plays a lesson on a playground: puts each step's scenario there, and judges what becomes of it.

use super::Shelf;
use crate::course::{Judge, Lesson, LessonState, Panel, Standing, define};
use crate::script::link::Document;
use crate::session::{Pace, Session};
use crate::ui::dialogs::Dialog;
use crate::ui::lab::{Lab, Origin, SLICE};
use crate::ui::panels::Tab;
use crate::ui::prelude::*;
use crate::view::course::Action;
use crate::view::focus::Choice;
use crate::view::words::course as words;
use gloo_timers::callback::Timeout;
use std::rc::Rc;

/// What follows a lesson's last step: the button's label, and what it does.
pub type Onward = (String, Rc<dyn Fn()>);

#[derive(Clone, Copy)]
pub struct Player {
    pub lab: Lab,
    shelf: StoredValue<Rc<Shelf>, LocalStorage>,
    /// None while there is no lesson, and the playground has its own guide.
    pub lesson_state: RwSignal<Option<LessonState>, LocalStorage>,
    /// What the lesson is called in its course, such as `Lesson 9`.
    pub label: RwSignal<String>,
    pub onward: RwSignal<Option<Onward>, LocalStorage>,
    /// The term that was asked about, and its definition.
    pub(super) term: RwSignal<Option<(String, String)>>,
    /// The next slice of a long judgement.
    timer: StoredValue<Option<Timeout>, LocalStorage>,
    /// Whether the step's group is still to be put in focus.
    is_fresh: StoredValue<bool>,
}

impl Player {
    /// Any playground drawn under the present owner shows this player's lesson in place of its guide.
    pub fn provide(lab: Lab, shelf: Shelf) -> Self {
        let player = Self {
            lab,
            shelf: StoredValue::new_local(Rc::new(shelf)),
            lesson_state: RwSignal::new_local(None),
            label: RwSignal::default(),
            onward: RwSignal::new_local(None),
            term: RwSignal::default(),
            timer: StoredValue::new_local(None),
            is_fresh: StoredValue::new(false),
        };
        effect(move || {
            lab.watch(|_, _| ());
            untrack(|| player.observe());
        });
        provide_context(player);
        player
    }

    pub fn shelf(self) -> Rc<Shelf> {
        self.shelf.get_value()
    }

    pub fn open(self, lesson: Rc<Lesson>, step: usize) {
        self.resume(LessonState::at(lesson, step));
    }

    /// As `open`, after a reload: work on that step's task which is on the playground stays.
    pub fn rejoin(self, lesson: Rc<Lesson>, step: usize) {
        let lesson_state = LessonState::at(lesson, step);
        let is_begun = |session: &Session| {
            lesson_state.step().is_task() && lesson_state.standing(session) != Standing::Away
        };
        let bookmark = self
            .lab
            .peek(|session| is_begun(session).then(|| session.document()));
        self.resume(LessonState {
            bookmark,
            ..lesson_state
        });
    }

    /// Ends the lesson, and returns the place in it for `resume`.
    pub fn close(self) -> Option<LessonState> {
        self.timer.set_value(None);
        self.lesson_state.write().take()
    }

    pub fn resume(self, lesson_state: LessonState) {
        let document = lesson_state
            .bookmark
            .clone()
            .unwrap_or_else(|| lesson_state.document());
        self.sit(lesson_state, &document);
    }

    pub fn go_to(self, step: usize) {
        if let Some(lesson_state) = self.lesson_state.get_untracked() {
            self.resume(LessonState::at(lesson_state.lesson, step));
        }
    }

    pub(super) fn sit(self, lesson_state: LessonState, document: &Document) {
        self.lab.tab.set(match lesson_state.step().panel {
            Some(Panel::Story) => Tab::Story,
            Some(Panel::Lag) => Tab::Lag,
            Some(Panel::Load) => Tab::Load,
            Some(Panel::Console) | None => Tab::Effects,
        });
        self.timer.set_value(None);
        self.term.set(None);
        self.is_fresh.set_value(true);
        self.lesson_state.set(Some(lesson_state));
        self.lab.cancel();
        self.lab
            .change(Origin::Opening, |session| session.open(document));
    }

    pub fn act(self, action: &Action) {
        let (lab, Some(lesson_state)) = (self.lab, self.lesson_state.get_untracked()) else {
            return;
        };
        let afresh = || LessonState {
            revealed: lesson_state.revealed,
            ..LessonState::at(lesson_state.lesson.clone(), lesson_state.index)
        };
        match action {
            Action::Show(picked) => {
                self.resume(LessonState {
                    is_shown: true,
                    picked: *picked,
                    ..afresh()
                });
                lab.play();
            }
            Action::Play => lab.play(),
            Action::Skip => lab.forward(Pace::Skip),
            Action::Reveal => self.lesson_state.set(Some(LessonState {
                revealed: lesson_state.revealed + 1,
                ..lesson_state
            })),
            Action::Restart => self.resume(afresh()),
            Action::Return => self.resume(lesson_state),
            Action::Next if !lesson_state.is_last() => self.go_to(lesson_state.index + 1),
            Action::Next => self
                .onward
                .get_untracked()
                .into_iter()
                .for_each(|(_, go)| go()),
            Action::Act(line) => lab.act_and_play(line),
            Action::Form(subject) => lab.dialog.set(Some(Dialog::Form(*subject))),
            Action::Replay(group) => lab.dialog.set(Some(Dialog::Replay(*group, None))),
            Action::Visit(text) => {
                lab.open_story(text);
                lab.play();
            }
        }
    }

    fn observe(self) {
        let (lab, Some(mut lesson_state)) = (self.lab, self.lesson_state.get_untracked()) else {
            return;
        };
        if lab.busy.read_untracked().is_some() {
            return;
        }
        if self.is_fresh.get_value() {
            self.is_fresh.set_value(false);
            let group = |name| lab.world(|world| world.find_app(name).ok().map(|app| app.group));
            if let Some(group) = lesson_state.step().group.as_deref().and_then(group) {
                lab.choice.set(Choice {
                    group: Some(group),
                    consumer: None,
                });
            }
        }
        let judge = lab.peek(|session| lesson_state.observe(session));
        self.lesson_state.set(Some(lesson_state));
        self.timer.set_value(None);
        judge.into_iter().for_each(|judge| self.judge(judge));
    }

    fn judge(self, mut judge: Judge) {
        let deadline = js_sys::Date::now() + SLICE;
        while !judge.work(256) {
            if js_sys::Date::now() > deadline {
                self.lesson_state.maybe_update(|lesson_state| {
                    lesson_state.as_mut().is_some_and(|lesson_state| {
                        !std::mem::replace(&mut lesson_state.is_judging, true)
                    })
                });
                return self
                    .timer
                    .set_value(Some(Timeout::new(0, move || self.judge(judge))));
            }
        }
        self.lesson_state
            .write()
            .iter_mut()
            .for_each(|lesson_state| lesson_state.judged(std::mem::take(&mut judge.findings)));
    }

    /// Shows the glossary's entry for a term, or hides it again.
    pub(super) fn define(self, term: String) {
        if self
            .term
            .write()
            .take()
            .is_some_and(|(shown, _)| shown == term)
        {
            return;
        }
        let shelf = self.shelf();
        wasm_bindgen_futures::spawn_local(async move {
            let glossary = shelf
                .fetch("lessons/glossary.txt")
                .await
                .unwrap_or_default();
            let entry =
                define(&glossary, &term).map(|(name, meaning)| format!("**{name}:** {meaning}"));
            self.term
                .try_set(Some((term, entry.unwrap_or(words::NO_DEFINITION.into()))));
        });
    }
}
