//! The scenario editor: a transparent text area over a copy of its text that carries the marks.

use crate::script::link::{Cursor, Document};
use crate::ui::lab::{Lab, Origin};
use crate::ui::prelude::*;
use crate::ui::widgets::{after_drawing, button, live, paragraph, reveal, span};
use crate::view::editor::{Editor, EditorLine};
use crate::view::words::page::remark;
use crate::view::words::panels as words;
use web_sys::KeyboardEvent;

pub fn panel(lab: Lab) -> AnyView {
    let editor = Memo::new(move |_| {
        let (draft, rejection) = (lab.draft.read(), lab.rejection.read());
        lab.watch(|session, _| {
            Editor::of(
                session,
                draft.as_deref(),
                rejection.as_ref().map(|(_, rejection)| rejection),
            )
        })
    });
    let sheet = Handle::default();
    let run = move || {
        let document = Document {
            text: editor.read_untracked().text.as_str().into(),
            cursor: Cursor::END,
        };
        lab.change_paused(Origin::Editor, |session| session.open(&document));
        after_drawing(
            sheet,
            "div:nth-child(1 of :has(mark:not(:empty))) > mark",
            |mark| reveal(&mark, ".sheet-scroll"),
        );
    };
    let edit = move |event| {
        let text = event_target_value(&event);
        lab.draft.set(
            lab.peek(|session| *session.script().text != text)
                .then_some(text),
        );
    };
    let key = move |event: KeyboardEvent| {
        if event.key() == "Enter" && (event.ctrl_key() || event.meta_key()) {
            run();
        }
    };
    let line = |line: &EditorLine| {
        let [before, word, after] = line.parts.clone();
        el("div", if line.is_ahead { "ahead" } else { "" })
            .child(before)
            .child(el("mark", "").child(word))
            .child(after)
    };
    let remarks = move || {
        list(
            editor
                .read()
                .remarks
                .iter()
                .map(|at| paragraph("", &remark(at, true))),
        )
    };
    let state = move || {
        if lab.draft.read().is_some() {
            let discard = button("button small", words::DISCARD, move || lab.draft.set(None));
            return vec![discard, span("dim", words::EDITED)].view();
        }
        let resume = move || lab.draft.set(lab.set_aside.write().take());
        let resume = lab
            .set_aside
            .read()
            .is_some()
            .then(|| button("button small", words::BRING_BACK, resume));
        let verdict = span("dim", editor.read().verdict.clone().unwrap_or_default());
        parts![
            button("button small", words::REWIND, move || lab.rewind()),
            resume,
            verdict
        ]
        .view()
    };
    let contents = move || {
        let editor = editor.read();
        let backdrop = el("div", "backdrop")
            .attr("aria-hidden", "true")
            .children(editor.lines.iter().map(line));
        let text = el("textarea", "")
            .attr("aria-label", words::SCENARIO_TEXT)
            .attr("aria-invalid", (!editor.remarks.is_empty()).to_string())
            .attr("spellcheck", "false")
            .attr("autocapitalize", "off")
            .prop("value", editor.text.clone())
            .on(ev::input, edit)
            .on(ev::keydown, key);
        parts![backdrop, text].view()
    };
    el("div", "editor")
        .child(
            el("div", "sheet-scroll").child(el("div", "sheet").handle(sheet).child(live(contents))),
        )
        .child(
            el("div", "remarks")
                .attr("role", "status")
                .attr("tabindex", "0")
                .child(live(remarks)),
        )
        .child(
            el("footer", "")
                .child(button("button small primary", words::RUN, run))
                .child(live(state)),
        )
        .view()
}
