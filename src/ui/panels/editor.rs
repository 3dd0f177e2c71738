//! The scenario editor: a transparent text area over a copy of its text that carries the marks.

use crate::script::link::{Cursor, Document};
use crate::ui::lab::{Lab, Origin};
use crate::ui::widgets::{after_drawing, button, live, paragraph, reveal, span};
use crate::view::editor::{Editor, EditorLine};
use leptos::prelude::*;
use web_sys::KeyboardEvent;

pub fn panel(lab: Lab) -> AnyView {
    let editor = Memo::new(move |_| {
        let (draft, rejection) = (lab.draft.read(), lab.rejection.read());
        lab.watch(|session, _| {
            Editor::of(session, draft.as_deref(), rejection.as_ref().map(|(_, rejection)| rejection))
        })
    });
    let sheet = NodeRef::<leptos::html::Div>::new();
    let run = move || {
        let document = Document { text: editor.read_untracked().text.as_str().into(), cursor: Cursor::END };
        lab.change_paused(Origin::Editor, |session| session.open(&document));
        after_drawing(sheet, "div:nth-child(1 of :has(mark:not(:empty))) > mark", |mark| {
            reveal(&mark, ".sheet-scroll")
        });
    };
    let edit = move |event| {
        let text = event_target_value(&event);
        lab.draft.set(lab.peek(|session| *session.script().text != text).then_some(text));
    };
    let key = move |event: KeyboardEvent| {
        if event.key() == "Enter" && (event.ctrl_key() || event.meta_key()) {
            run();
        }
    };
    let line = |line: &EditorLine| {
        let [before, word, after] = line.parts.clone();
        view! { <div class=if line.is_ahead { "ahead" } else { "" }>{before}<mark>{word}</mark>{after}</div> }
    };
    let remarks = move || {
        let remark = |at: &crate::view::diagnostic::Remark| {
            paragraph("", &format!("Line {}: {}. {}", at.line, at.message, at.detail))
        };
        editor.read().remarks.iter().map(remark).collect::<Vec<_>>().into_any()
    };
    let state = move || {
        if lab.draft.read().is_some() {
            let discard = button("button small", "Discard edits", move || lab.draft.set(None));
            return vec![discard, span("dim", "Edited, and not yet run")].into_any();
        }
        let resume = move || lab.draft.set(lab.set_aside.write().take());
        let resume = lab.set_aside.read().is_some().then(|| button("button small", "Bring back unrun edits", resume));
        let verdict = span("dim", editor.read().verdict.clone().unwrap_or_default());
        (button("button small", "Rewind", move || lab.rewind()), resume, verdict).into_any()
    };
    view! {
        <div class="editor">
            <div class="sheet-scroll">
                <div class="sheet" node_ref=sheet>
                    <div class="backdrop" aria-hidden="true">{move || editor.read().lines.iter().map(line).collect_view()}</div>
                    <textarea
                        aria-label="Scenario text"
                        aria-invalid=move || (!editor.read().remarks.is_empty()).to_string()
                        spellcheck="false"
                        autocapitalize="off"
                        prop:value=move || editor.read().text.clone()
                        on:input=edit
                        on:keydown=key
                    ></textarea>
                </div>
            </div>
            <div class="remarks" role="status" tabindex="0">{live(remarks)}</div>
            <footer>{button("button small primary", "Run to the end", run)} {live(state)}</footer>
        </div>
    }
    .into_any()
}
