//! Plays a lesson on a playground: puts each step's scenario there, and judges what becomes of it.

use super::files::CourseFiles;
use super::work::{Audit, Judging, Searching};
use crate::course::{Lesson, LessonState, Panel, Place, Route, StepKind};
use crate::saved::{Entry, LessonStep};
use crate::script::link::{Cursor, Document};
use crate::session::Pace;
use crate::text::Message;
use crate::ui::later;
use crate::ui::state::{
    DeskState, Dialog, DialogState, DocumentState, PlaybackState, Selection, StageState, Tab, Task,
};
use crate::view::course::{Action, Ending};
use leptos::prelude::*;
use std::rc::Rc;
use wasm_split_helpers::wasm_split;

/// What follows a lesson's last step.
#[derive(Clone)]
pub struct AfterLesson {
    /// Follows the learner's progress.
    pub ending: Rc<dyn Fn() -> Ending>,
    pub go: Rc<dyn Fn()>,
    /// In a round of practice that is under way, the address of a new one.
    pub new_round: Option<Route>,
}

/// The glossary's entry for a term that was pressed.
#[derive(Clone)]
pub(super) struct Definition {
    pub term: String,
    /// The text in which it was pressed.
    pub under: String,
    pub entry: Message,
}

/// The lesson on a playground, if there is one.
#[derive(Clone, Copy)]
pub struct Player {
    pub document: DocumentState,
    pub playback: PlaybackState,
    desk: DeskState,
    selection: Selection,
    dialogs: DialogState,
    stage: StageState,
    files: StoredValue<Rc<CourseFiles>, LocalStorage>,
    /// None while there is no lesson, and the playground has its own guide.
    pub state: RwSignal<Option<LessonState>, LocalStorage>,
    /// Where the lesson is, which tells work on its steps from work on another's.
    pub place: StoredValue<Place>,
    /// What the lesson is called in its course, such as `Lesson 9`.
    pub label: RwSignal<Message>,
    pub after_lesson: RwSignal<Option<AfterLesson>, LocalStorage>,
    /// The definition that is open.
    pub(super) term: RwSignal<Option<Definition>>,
    judging: Task,
    searching: Task,
    auditing: Task,
    /// Whether the step's group is still to be put in focus.
    is_fresh: StoredValue<bool>,
}

/// As `Player::observe`, for the first part. Where there is a lesson, the next part has arrived.
#[wasm_split(next)]
fn observe(player: Player) {
    player.observe();
}

impl Player {
    /// Any playground drawn under the present owner shows this player's lesson in place of its guide.
    pub fn provide(files: CourseFiles) -> Self {
        let player = Self {
            document: expect_context(),
            playback: expect_context(),
            desk: expect_context(),
            selection: expect_context(),
            dialogs: expect_context(),
            stage: expect_context(),
            files: StoredValue::new_local(Rc::new(files)),
            state: RwSignal::new_local(None),
            place: StoredValue::default(),
            label: RwSignal::default(),
            after_lesson: RwSignal::new_local(None),
            term: RwSignal::default(),
            judging: Task::new(),
            searching: Task::new(),
            auditing: Task::new(),
            is_fresh: StoredValue::new(false),
        };
        Effect::new(move || {
            player.document.track();
            if untrack(|| player.has_lesson()) {
                later::finish(Box::pin(observe(player)));
            }
        });
        provide_context(player);
        player
    }

    pub fn files(self) -> Rc<CourseFiles> {
        self.files.get_value()
    }

    pub fn has_lesson(self) -> bool {
        self.state.read().is_some()
    }

    /// Begins a lesson at one of its steps.
    pub fn open(self, lesson: Rc<Lesson>, step: usize) {
        self.auditing.cancel();
        self.enter(LessonState::at(lesson, step));
    }

    /// Audits the present lesson in the background. What is wrong with it then shows on its cards.
    pub fn audit(self) {
        if let Some(state) = self.state.get_untracked() {
            self.auditing.start(Audit::of(state.lesson, self.state));
        }
    }

    /// The address of a step of the present lesson.
    fn route_of(self, state: &LessonState) -> String {
        Route::step_of(self.place.get_value(), state.index)
    }

    /// The learner's work on the step, if it is a task that they have begun.
    fn begun(self, state: &LessonState) -> Option<Entry> {
        let is_task = state.step().is_task();
        is_task.then(|| self.desk.of_step(&self.route_of(state)))?
    }

    /// Comes to a step as `state` has it or, if that is a task that has been begun, as its work was left.
    pub fn enter(self, state: LessonState) {
        let Some(entry) = self.begun(&state) else {
            return self.resume(state);
        };
        let Ok(present) = entry.document() else {
            return self.resume(state.restarted_at(state.index));
        };
        let bookmark = entry.bookmark().or_else(|| Some(present.clone()));
        let state = if state.bookmark == bookmark {
            state
        } else {
            LessonState {
                bookmark,
                ..state.restarted_at(state.index)
            }
        };
        self.show(state, &present);
    }

    /// Ends the lesson, and returns the place in it for `enter`.
    pub fn close(self) -> Option<LessonState> {
        self.judging.cancel();
        self.searching.cancel();
        self.auditing.cancel();
        self.stage.of_step.set(None);
        self.state.write().take()
    }

    /// Goes on from a place in a lesson.
    fn resume(self, state: LessonState) {
        let document = state.bookmark.clone().unwrap_or_else(|| state.document());
        let step = state.step();
        let plays =
            step.kind == StepKind::Teach && !step.watch.text.is_empty() && state.bookmark.is_none();
        self.show(state, &document);
        if plays {
            self.playback.play_soon();
        }
    }

    /// Goes to a step of the present lesson.
    pub fn go_to(self, step: usize) {
        if let Some(state) = self.state.get_untracked() {
            self.enter(state.restarted_at(step));
        }
    }

    /// Begins a step of the present lesson afresh, whatever was done there before.
    pub fn restart_at(self, step: usize) {
        if let Some(state) = self.state.get_untracked() {
            self.resume(state.restarted_at(step));
        }
    }

    /// Takes up a place in a lesson, with this scenario on the playground.
    pub(super) fn show(self, state: LessonState, document: &Document) {
        self.selection.tab.set(match state.step().panel {
            Some(Panel::Story) => Tab::Story,
            Some(Panel::Lag) => Tab::Lag,
            Some(Panel::Load) => Tab::Load,
            Some(Panel::Console) | None => Tab::Effects,
        });
        self.stage.of_step.set(Some(state.step().staging));
        self.judging.cancel();
        self.searching.cancel();
        self.term.set(None);
        self.is_fresh.set_value(true);
        self.open_on_step(&state, document);
        self.state.set(Some(state));
    }

    /// Each step has an entry of its own, so that going to another step leaves its work as it is.
    fn open_on_step(self, state: &LessonState, document: &Document) {
        let route = self.route_of(state);
        if self.desk.is_on_step(&route) {
            return self.document.open(document);
        }
        let begun = state.bookmark.as_ref().and_then(|_| self.begun(state));
        let entry = begun.unwrap_or_else(|| {
            let mut entry = self.desk.blank();
            entry.step = Some(LessonStep::at(route));
            entry
        });
        self.desk.open_at(entry, document);
    }

    /// Does what a button of the lesson's panel stands for.
    pub fn act(self, action: &Action) {
        let Some(state) = self.state.get_untracked() else {
            return;
        };
        let afresh = || LessonState {
            revealed: state.revealed,
            ..state.restarted_at(state.index)
        };
        match action {
            Action::Show(picked) => {
                self.resume(LessonState {
                    is_shown: true,
                    picked: *picked,
                    ..afresh()
                });
                self.playback.play();
            }
            Action::Try(option) => {
                self.show(afresh(), &state.document_with(*option));
                self.playback.play_soon();
            }
            Action::Play => self.playback.play(),
            Action::Skip => self.document.forward(Pace::Skip),
            Action::Reveal => self.state.set(Some(LessonState {
                revealed: state.revealed + 1,
                ..state
            })),
            Action::Restart => self.resume(afresh()),
            Action::Return => self.resume(state),
            Action::Next if !state.is_last() => self.go_to(state.index + 1),
            Action::Next => {
                if let Some(after_lesson) = self.after_lesson.get_untracked() {
                    (after_lesson.go)();
                }
            }
            Action::GoTo(step) => self.go_to(*step),
            Action::Act(line) => self.document.act_and_play(line),
            Action::Form(subject) => self.dialogs.open_form(*subject),
            Action::Replay(group) => self.dialogs.open(Dialog::Replay(*group, None)),
            Action::Visit(text) => {
                self.document.open_story(text);
                self.playback.play();
            }
            Action::Inspect(text) => {
                self.document.open(&Document {
                    text: text.as_str().into(),
                    cursor: Cursor::END,
                });
            }
        }
    }

    /// Takes in a change to the playground, and has it judged if it bears on the step.
    fn observe(self) {
        let Some(mut state) = self.state.get() else {
            return;
        };
        if self.document.is_busy() {
            return;
        }
        if self.is_fresh.get_value() {
            self.is_fresh.set_value(false);
            if let Some(name) = &state.step().group {
                self.selection.turn_to(Some(name));
            }
        }
        let judge = self.document.peek(|session| state.observe(session));
        if let Some(bookmark) = state.bookmark.as_ref().filter(|_| state.step().is_task()) {
            self.desk.set_bookmark(&self.route_of(&state), bookmark);
        }
        // While it plays, the search would only begin again at each moment.
        let is_at_rest = !self.playback.is_playing();
        let way_on = is_at_rest.then(|| self.document.peek(|session| state.way_on(session)));
        self.state.set(Some(state));
        match judge {
            Some(judge) => self.judging.start(Judging {
                state: self.state,
                judge,
            }),
            None => self.judging.cancel(),
        }
        match way_on.flatten() {
            Some(way_on) => self.searching.start(Searching {
                state: self.state,
                way_on,
            }),
            None => self.searching.cancel(),
        }
    }
}
