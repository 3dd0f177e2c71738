//! Whether the page shows everything, or only what the story or the step needs.

use super::document::DocumentState;
use crate::course::Staging;
use crate::script::Script;
use leptos::prelude::*;

/// The choice between the simple view and all controls, and what follows from it.
#[derive(Clone, Copy)]
pub struct StageState {
    /// Someone who wants everything in the playground may still want a lesson to be simple.
    pub has_all_in_playground: RwSignal<bool>,
    pub has_all_in_lessons: RwSignal<bool>,
    /// A room always gets the simple view.
    pub is_presenting: RwSignal<bool>,
    /// What a story shows in the simple view.
    pub of_story: RwSignal<fn(&Script) -> Staging>,
    /// Whether the scenario's text can be changed.
    pub has_editor: RwSignal<bool>,
    /// That of the lesson's step, if there is a lesson.
    pub of_step: RwSignal<Option<Staging>>,
    /// None while all controls show.
    pub staging: Memo<Option<Staging>>,
}

impl StageState {
    pub(super) fn new(document: DocumentState) -> Self {
        let has_all_in_playground = RwSignal::new(false);
        let has_all_in_lessons = RwSignal::new(false);
        let is_presenting = RwSignal::new(false);
        let of_step = RwSignal::new(None::<Staging>);
        let of_story = RwSignal::<fn(&Script) -> Staging>::new(Staging::of_story);
        let staging = Memo::new(move |_| {
            let is_simple = |has_all: RwSignal<bool>| is_presenting.get() || !has_all.get();
            match of_step.get() {
                Some(staging) => is_simple(has_all_in_lessons).then_some(staging),
                None => is_simple(has_all_in_playground)
                    .then(|| document.watch(|session| of_story.get()(session.script()))),
            }
        });
        Self {
            has_all_in_playground,
            has_all_in_lessons,
            is_presenting,
            of_story,
            has_editor: RwSignal::new(true),
            of_step,
            staging,
        }
    }

    pub fn is_simple(self) -> bool {
        self.staging.read().is_some()
    }

    /// Goes from the simple view to all controls, or back.
    pub fn toggle(self) {
        let has_all = match self.of_step.get_untracked() {
            Some(_) => self.has_all_in_lessons,
            None => self.has_all_in_playground,
        };
        has_all.set(!has_all.get_untracked());
    }
}
