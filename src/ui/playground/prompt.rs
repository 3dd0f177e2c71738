//! What the console's keys do: run a command, recall an earlier one, or complete a word.

use crate::script::wants_more;
use crate::tools::Toolbox;
use crate::ui::download::Part;
use crate::ui::state::{DocumentState, Origin};
use crate::view::transcript;
use leptos::html;
use leptos::prelude::*;
use web_sys::KeyboardEvent;

const MOST_SUGGESTIONS: usize = 24;

/// A word that could come next.
#[derive(Clone, PartialEq)]
pub struct Candidate {
    pub word: String,
    /// The typed text, with that word in place.
    pub whole: String,
}

/// How far back the arrow keys have gone.
#[derive(Clone, Default)]
struct Recall {
    commands_back: usize,
    /// What was typed before they did.
    unsent: String,
}

/// The console's field, and whether its output shows.
#[derive(Clone, Copy)]
pub struct Prompt {
    document: DocumentState,
    pub input: NodeRef<html::Textarea>,
    pub typed: RwSignal<String>,
    pub is_open: RwSignal<bool>,
    recall: StoredValue<Recall>,
    /// The text as the last Tab left it.
    completed: StoredValue<String>,
}

impl Prompt {
    pub fn new(document: DocumentState) -> Self {
        Self {
            document,
            input: NodeRef::new(),
            typed: RwSignal::default(),
            is_open: RwSignal::default(),
            recall: StoredValue::default(),
            completed: StoredValue::default(),
        }
    }

    /// Takes the field's new text, which outdates any error about the old.
    pub fn edit(self, typed: String) {
        self.typed.set(typed);
        if matches!(
            *self.document.rejection.read_untracked(),
            Some((Origin::Console, _))
        ) {
            self.document.clear_rejection();
        }
    }

    /// Acts on a key of the console's own, and leaves any other to the browser.
    pub fn take_key(self, event: &KeyboardEvent) {
        if event.is_composing() || event.shift_key() {
            return;
        }
        let typed = self.typed.get_untracked();
        let can_recall = self.recall.read_value().commands_back > 0 || !typed.contains('\n');
        match event.key().as_str() {
            "Enter" if !wants_more(&typed) => self.submit(&typed),
            "ArrowUp" if can_recall => self.recall(1),
            "ArrowDown" if can_recall => self.recall(-1),
            // With nothing to complete, or pressed again, Tab moves on as it does anywhere.
            "Tab" if self.complete_common_part(&typed) => {}
            "Escape" => self.is_open.set(false),
            _ => return,
        }
        event.prevent_default();
    }

    fn submit(self, typed: &str) {
        if !typed.trim().is_empty()
            && self
                .document
                .change(Origin::Console, |session| session.act(typed))
        {
            self.typed.set(String::new());
            self.recall.set_value(Recall::default());
            self.is_open.set(true);
        }
    }

    /// The history is the scenario itself, so it holds what buttons wrote and survives a reload.
    fn recall(self, step: isize) {
        let mut recall = self.recall.get_value();
        if recall.commands_back == 0 {
            recall.unsent = self.typed.get_untracked();
        }
        let Some(commands_back) = recall.commands_back.checked_add_signed(step) else {
            return;
        };
        let line = match commands_back {
            0 => Some(recall.unsent.clone()),
            _ => self
                .document
                .peek(|session| transcript::command(session, commands_back)),
        };
        if let Some(line) = line {
            self.typed.set(line);
            self.recall.set_value(Recall {
                commands_back,
                ..recall
            });
        }
    }

    fn candidates(self, typed: &str) -> Vec<Candidate> {
        if typed.trim().is_empty() || !Part::Later.has_arrived() {
            return Vec::new();
        }
        let Some(Toolbox { complete, .. }) = Toolbox::get() else {
            return Vec::new();
        };
        let completion = self
            .document
            .peek(|session| complete(typed, session.run().world(), session.run().console()));
        let before = &typed[..completion.start];
        let candidate = |word: &String| Candidate {
            word: word.clone(),
            whole: format!("{before}{word}"),
        };
        completion.candidates.iter().map(candidate).collect()
    }

    /// The candidates that would change what is typed.
    pub fn suggestions(self) -> Vec<Candidate> {
        let typed = self.typed.get();
        let mut candidates = self.candidates(&typed);
        candidates.retain(|candidate| candidate.whole != typed);
        candidates.truncate(MOST_SUGGESTIONS);
        candidates
    }

    /// Types as much as all candidates share. Says whether that, or the choice between them, is new.
    fn complete_common_part(self, typed: &str) -> bool {
        let candidates = self.candidates(typed);
        let Some(first) = candidates.first() else {
            return false;
        };
        let mut shared = first.whole.clone();
        while !candidates
            .iter()
            .all(|other| other.whole.starts_with(&shared))
        {
            shared.pop();
        }
        let is_longer = shared.len() > typed.len();
        if is_longer {
            self.accept(&shared, candidates.len() == 1);
        }
        let is_repeated = *self.completed.read_value() == typed;
        self.completed.set_value(self.typed.get_untracked());
        is_longer || (candidates.len() > 1 && !is_repeated)
    }

    /// Puts a completed text in the field, ready for the next word if this one is whole.
    pub fn accept(self, text: &str, is_whole_word: bool) {
        let gap = if is_whole_word && !text.ends_with(['=', ':', '(', ' ']) {
            " "
        } else {
            ""
        };
        self.typed.set(format!("{text}{gap}"));
        if let Some(input) = self.input.get_untracked() {
            _ = input.focus();
        }
    }
}
