//! A console for the scenario language and Kafka's tools.

use super::lab::{Lab, Origin};
use super::widgets::{after_drawing, button, complaints, icon, icons, live, prose};
use crate::script::wants_more;
use crate::tools::complete;
use crate::ui::prelude::*;
use crate::view::diagnostic::Complaint;
use crate::view::transcript::{self, Row};
use crate::view::words::page as words;
use web_sys::KeyboardEvent;

const MOST_ROWS: usize = 300;
const MOST_SUGGESTIONS: usize = 24;

#[derive(Clone, Copy)]
struct Console {
    lab: Lab,
    input: Handle,
    typed: RwSignal<String>,
    is_open: RwSignal<bool>,
    /// How many commands back the arrow keys have gone, and what was typed before they did.
    recalled: StoredValue<(usize, String)>,
}

pub fn console(lab: Lab) -> AnyView {
    let console = Console {
        lab,
        input: Handle::default(),
        typed: RwSignal::default(),
        is_open: RwSignal::default(),
        recalled: StoredValue::default(),
    };
    let (
        Console {
            input,
            typed,
            is_open,
            ..
        },
        root,
    ) = (console, Handle::default());
    let scrollback = move || {
        if !is_open.get() {
            return ().view();
        }
        after_drawing(root, ".scrollback", |log| {
            log.set_scroll_top(log.scroll_height())
        });
        let rows: Vec<AnyView> = lab
            .watch(|session, _| transcript::latest(session, lab.rows(MOST_ROWS)))
            .into_iter()
            .map(row)
            .collect();
        el("div", "scrollback")
            .role("log", words::CONSOLE_OUTPUT)
            .attr("tabindex", "0")
            .child(rows)
            .view()
    };
    let errors = move || {
        let rejection = lab
            .rejection
            .get()
            .filter(|(origin, _)| *origin == Origin::Console);
        rejection
            .map(|(_, rejection)| {
                el("div", "")
                    .attr("role", "alert")
                    .child(complaints(Complaint::all_of(&rejection), false))
            })
            .view()
    };
    let field = move || {
        el("textarea", "")
            .handle(input)
            .attr("rows", typed.read().split('\n').count().min(6).to_string())
            .attr("aria-label", words::COMMAND)
            .attr("placeholder", words::COMMAND_HINT)
            .attr("spellcheck", "false")
            .attr("autocapitalize", "off")
            .attr("enterkeyhint", "go")
            .prop("value", typed.get())
            .on(ev::input, move |event| {
                console.edit(event_target_value(&event))
            })
            .on(ev::keydown, move |event| console.key(&event))
            .view()
    };
    let toggle = move || {
        push_button("")
            .attr("aria-expanded", is_open.get().to_string())
            .on(ev::click, move |_| is_open.set(!is_open.get()))
            .child(words::CONSOLE)
            .child(icon(if is_open.get() {
                icons::DOWN
            } else {
                icons::UP
            }))
            .view()
    };
    let prompt = el("div", "prompt")
        .child(el("span", "").attr("aria-hidden", "true").child("$"))
        .child(live(field))
        .child(live(toggle));
    el("section", "console")
        .attr("aria-label", words::CONSOLE)
        .handle(root)
        .child(live(scrollback))
        .child(live(errors))
        .child(live(move || console.suggestions()))
        .child(prompt)
        .view()
}

fn row(Row { kind, text }: Row) -> AnyView {
    let contents = if matches!(kind, "ours" | "finding" | "failure") {
        prose(&text)
    } else {
        vec![text.view()]
    };
    el("div", kind).child(contents).view()
}

impl Console {
    fn edit(self, typed: String) {
        self.typed.set(typed);
        self.lab.rejection.maybe_update(|rejection| {
            rejection
                .take_if(|(origin, _)| *origin == Origin::Console)
                .is_some()
        });
    }

    fn key(self, event: &KeyboardEvent) {
        let typed = self.typed.get_untracked();
        let is_recall = self.recalled.read_value().0 > 0 || !typed.contains('\n');
        let is_handled = match event.key().as_str() {
            _ if event.is_composing() || event.shift_key() => false,
            "Enter" if !wants_more(&typed) => self.submit(&typed),
            "ArrowUp" if is_recall => self.recall(1),
            "ArrowDown" if is_recall => self.recall(-1),
            // With nothing to complete, Tab moves on as it does anywhere.
            "Tab" => self.complete_common_part(),
            "Escape" => self.is_open.try_set(false).is_none(),
            _ => false,
        };
        if is_handled {
            event.prevent_default();
        }
    }

    fn submit(self, typed: &str) -> bool {
        if !typed.trim().is_empty()
            && self
                .lab
                .change(Origin::Console, |session| session.act(typed))
        {
            self.typed.set(String::new());
            self.recalled.set_value(Default::default());
            self.is_open.set(true);
        }
        true
    }

    /// The history is the scenario itself, so it holds what buttons wrote and survives a reload.
    fn recall(self, step: isize) -> bool {
        let (back, mut unsent) = self.recalled.get_value();
        if back == 0 {
            unsent = self.typed.get_untracked();
        }
        let Some(back) = back.checked_add_signed(step) else {
            return true;
        };
        let line = if back == 0 {
            Some(unsent.clone())
        } else {
            self.lab.peek(|session| transcript::command(session, back))
        };
        if let Some(line) = line {
            self.typed.set(line);
            self.recalled.set_value((back, unsent));
        }
        true
    }

    /// Each is the whole text as it would be, and the word that makes it so.
    fn candidates(self, typed: &str) -> Vec<(String, String)> {
        if typed.trim().is_empty() {
            return Vec::new();
        }
        let completion = self
            .lab
            .peek(|session| complete(typed, session.run().world(), session.run().console()));
        let whole = |word: String| (format!("{}{word}", &typed[..completion.start]), word);
        completion.candidates.iter().cloned().map(whole).collect()
    }

    fn complete_common_part(self) -> bool {
        let typed = self.typed.get_untracked();
        let candidates = self.candidates(&typed);
        let Some((first, _)) = candidates.first() else {
            return false;
        };
        let is_shared = |end: &usize| {
            first.is_char_boundary(*end)
                && candidates
                    .iter()
                    .all(|(other, _)| other.starts_with(&first[..*end]))
        };
        let shared = &first[..(0..=first.len()).rev().find(is_shared).unwrap_or(0)];
        let is_longer = shared.len() > typed.len();
        if is_longer {
            self.accept(shared, candidates.len() == 1);
        }
        is_longer || candidates.len() > 1
    }

    fn accept(self, text: &str, is_whole_word: bool) {
        let gap = if is_whole_word && !text.ends_with(['=', ':', '(', ' ']) {
            " "
        } else {
            ""
        };
        self.typed.set(format!("{text}{gap}"));
        self.input.get().map(|input| input.focus());
    }

    fn suggestions(self) -> AnyView {
        let typed = self.typed.get();
        let candidates = self
            .candidates(&typed)
            .into_iter()
            .filter(|(whole, _)| *whole != typed)
            .take(MOST_SUGGESTIONS);
        let buttons: Vec<AnyView> = candidates
            .map(|(whole, word)| button("", word, move || self.accept(&whole, true)))
            .collect();
        (!buttons.is_empty())
            .then(|| {
                el("div", "suggestions")
                    .role("group", words::COMPLETIONS)
                    .child(buttons)
            })
            .view()
    }
}
