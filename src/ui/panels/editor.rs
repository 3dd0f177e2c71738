//! The scenario editor: a transparent text area over a copy of its text that carries the marks.

use crate::script::link::{Cursor, Document};
use crate::text::message;
use crate::ui::dom::{after_drawing, reveal, true_or_false};
use crate::ui::state::{DocumentState, EditorState, Origin};
use crate::ui::widgets::{Button, List, Paragraph};
use crate::view::editor::{Editor, EditorLine};
use leptos::html;
use leptos::prelude::*;
use web_sys::KeyboardEvent;

const FIRST_MARK: &str = "div:nth-child(1 of :has(mark:not(:empty))) > mark";

/// The text, what is wrong with it, and the buttons that run it.
#[component]
pub fn EditorPanel() -> impl IntoView {
    let document = expect_context::<DocumentState>();
    let draft = expect_context::<EditorState>().draft;
    let sheet = NodeRef::<html::Div>::new();
    let editor = Memo::new(move |_| {
        let rejection = document.rejection.read();
        let rejection = rejection.as_ref().map(|(_, rejection)| rejection);
        document.watch(|session| Editor::of(session, draft.read().as_deref(), rejection))
    });
    let run = move || {
        let edited = Document {
            text: editor.read_untracked().text.as_str().into(),
            cursor: Cursor::END,
        };
        document.change_paused(Origin::Editor, |session| session.open(&edited));
        if let Some(sheet) = sheet.get_untracked() {
            after_drawing(&sheet, FIRST_MARK, |mark| reveal(mark, ".sheet-scroll"));
        }
    };
    let edit = move |event| {
        let text = event_target_value(&event);
        let is_edited = document.peek(|session| *session.script().text != text);
        draft.set(is_edited.then_some(text));
    };
    let run_by_key = move |event: KeyboardEvent| {
        if event.key() == "Enter" && (event.ctrl_key() || event.meta_key()) {
            run();
        }
    };
    view! {
        <div class="editor">
            <div class="sheet-scroll">
                <div class="sheet" node_ref=sheet>
                    <div class="backdrop" aria-hidden="true">
                        <List each=move || editor.read().lines.clone() let:line>
                            <BackdropLine line />
                        </List>
                    </div>
                    <textarea
                        aria-label=message!("panels-scenario-text")
                        aria-invalid=move || true_or_false(!editor.read().remarks.is_empty())
                        spellcheck="false"
                        autocapitalize="off"
                        prop:value=move || editor.read().text.clone()
                        on:input=edit
                        on:keydown=run_by_key
                    ></textarea>
                </div>
            </div>
            <div class="remarks" role="status" tabindex="0">
                <List
                    each=move || {
                        editor.read().remarks.iter().map(|remark| remark.text(true)).collect()
                    }
                    let:remark
                >
                    <Paragraph text=move || remark.get() />
                </List>
            </div>
            <footer>
                <Button class="button small primary" label=message!("panels-run") on_press=run />
                <DraftControls editor />
            </footer>
        </div>
    }
}

/// One line of the copy behind the text area, with the word that is wrong marked.
#[component]
fn BackdropLine(line: ReadSignal<EditorLine>) -> impl IntoView {
    let part = move |index: usize| move || line.read().parts[index].clone();
    view! {
        <div class=move || {
            if line.read().is_ahead { "ahead" } else { "" }
        }>{part(0)} <mark>{part(1)}</mark> {part(2)}</div>
    }
}

/// Discards an edit or, where there is none, rewinds or brings back an earlier one.
#[component]
fn DraftControls(editor: Memo<Editor>) -> impl IntoView {
    let document = expect_context::<DocumentState>();
    let state = expect_context::<EditorState>();
    let is_edited = move || state.draft.read().is_some();
    let label = move || {
        if is_edited() {
            message!("panels-discard")
        } else {
            message!("panels-rewind")
        }
    };
    let press = move || {
        if is_edited() {
            state.draft.set(None)
        } else {
            document.rewind()
        }
    };
    let note = move || {
        let note = if is_edited() {
            Some(message!("panels-edited"))
        } else {
            editor.read().verdict.clone()
        };
        note.unwrap_or_default().to_string()
    };
    view! {
        <Button class="button small" label on_press=press />
        <Show when=move || !is_edited() && state.set_aside.read().is_some()>
            <Button
                class="button small"
                label=message!("panels-bring-back")
                on_press=move || state.bring_back()
            />
        </Show>
        <span class="dim">{note}</span>
    }
}
