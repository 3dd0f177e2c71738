//! The learner's progress, which all tabs share. It is in local storage alone, under `replay-lab.v1.progress`.

use super::storage;
use crate::course::Progress;
use leptos::prelude::*;

const KEY: &str = "replay-lab.v1.progress";

/// What the learner has done, and whether the browser keeps that.
#[derive(Clone, Copy)]
pub struct ProgressState {
    pub done: RwSignal<Progress>,
    pub is_kept: RwSignal<bool>,
}

fn stored() -> Option<Progress> {
    Progress::read(&storage::shared()?.get(KEY)?).ok()
}

impl ProgressState {
    pub fn load() -> Self {
        Self {
            done: RwSignal::new(stored().unwrap_or_default()),
            is_kept: RwSignal::new(true),
        }
    }

    /// Another tab may have got further, so the change is made to what is stored.
    pub fn record(self, change: &dyn Fn(&mut Progress)) {
        let stored = if self.is_kept.get_untracked() {
            stored()
        } else {
            None
        };
        let mut progress = stored.unwrap_or_else(|| self.done.get_untracked());
        change(&mut progress);
        self.is_kept
            .set(storage::shared().is_some_and(|store| store.set(KEY, &progress.to_string())));
        self.done.set(progress);
    }
}
