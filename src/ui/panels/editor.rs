//! The scenario editor: a transparent text area over a copy of its text that carries the marks.

use crate::import::pasted_into;
use crate::text::message;
use crate::ui::dom::{after_drawing, reveal, true_or_false};
use crate::ui::state::{DeskState, DialogState, DocumentState, EditorState};
use crate::ui::widgets::{Button, ImportOffer, List, Paragraph};
use crate::view::editor::{Editor, EditorLine};
use crate::view::saved::edit_summary;
use leptos::html;
use leptos::prelude::*;
use web_sys::{HtmlTextAreaElement, KeyboardEvent};

const FIRST_MARK: &str = "div:nth-child(1 of :has(mark:not(:empty))) > mark";

/// The text, what is wrong with it, and the buttons that run it.
#[component]
pub fn EditorPanel() -> impl IntoView {
    let document = expect_context::<DocumentState>();
    let state = expect_context::<EditorState>();
    let desk = expect_context::<DeskState>();
    let sheet = NodeRef::<html::Div>::new();
    let editor = Memo::new(move |_| {
        let rejection = document.rejection.read();
        let rejection = rejection.as_ref().map(|(_, rejection)| rejection);
        document.watch(|session| Editor::of(session, state.text().as_deref(), rejection))
    });
    let run = move || {
        state.run();
        if let Some(sheet) = sheet.get_untracked() {
            after_drawing(&sheet, FIRST_MARK, |mark| reveal(mark, ".sheet-scroll"));
        }
    };
    let accept = move |text: String| {
        // A file that is being corrected must not replace the scenario that it was opened over.
        if state.refused_file.read_untracked().is_some() {
            desk.branch();
        }
        state.type_in(text);
    };
    // A draft is saved, and what is pasted for the importer may hold passwords. So that waits here, outside it.
    let kept_out = RwSignal::new(None::<KeptOut>);
    let edit = move |event| {
        let field: HtmlTextAreaElement = event_target(&event);
        let (old, text) = (editor.get_untracked().text, field.value());
        // Chromium can tell of one insertion once for each of its lines.
        if text == old && kept_out.read_untracked().is_some() {
            return;
        }
        let pasted = pasted_into(&old, &text).map(String::from);
        match pasted {
            Some(pasted) => {
                field.set_value(&old);
                kept_out.set(Some(KeptOut { pasted, text }));
            }
            None => {
                kept_out.set(None);
                accept(text);
            }
        }
    };
    let take_key = move |event: KeyboardEvent| {
        if !event.ctrl_key() && !event.meta_key() {
            return;
        }
        match event.key().as_str() {
            "Enter" => run(),
            // The text area's own undo does not know of a discarded edit.
            "z" if state.text().is_none() && state.has_just_discarded() => state.undo(),
            _ => return,
        }
        event.prevent_default();
    };
    view! {
        <div class="editor" on:keydown=take_key>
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
            <Show when=move || kept_out.read().is_some()>
                <PasteOffer kept_out on_insist=accept />
            </Show>
            <SetAside />
            <footer>
                <Button class="button small primary" label=message!("panels-run") on_press=run />
                <DraftControls editor />
            </footer>
        </div>
    }
}

/// A paste that the editor has not taken.
#[derive(Clone)]
struct KeptOut {
    pasted: String,
    /// The editor's whole text with it.
    text: String,
}

/// Offers it to the importer, or to the editor after all.
#[component]
fn PasteOffer(
    kept_out: RwSignal<Option<KeptOut>>,
    #[prop(into)] on_insist: Callback<String>,
) -> impl IntoView {
    let dialogs = expect_context::<DialogState>();
    let import = move || {
        if let Some(KeptOut { pasted, .. }) = kept_out.write().take() {
            dialogs.import(&pasted);
        }
    };
    let insist = move || {
        if let Some(KeptOut { text, .. }) = kept_out.write().take() {
            on_insist.run(text);
        }
    };
    view! {
        <ImportOffer on_accept=import>
            <Button class="button small" label=message!("import-offer-anyway") on_press=insist />
            <Paragraph class="dim" text=message!("import-offer-kept-out") />
        </ImportOffer>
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

/// The edits that the scenario has moved on from, the latest first.
#[component]
fn SetAside() -> impl IntoView {
    let document = expect_context::<DocumentState>();
    let state = expect_context::<EditorState>();
    let edits = move || state.edits.get().set_aside.into_iter().rev().collect();
    let summary =
        move |edit: &str| document.watch(|session| edit_summary(edit, &session.script().text));
    view! {
        <ul class="set-aside">
            <List each=edits let:edit>
                <li>
                    <Paragraph text=move || summary(&edit.get()) />
                    <Button
                        class="button small"
                        label=message!("panels-bring-back")
                        on_press=move || state.bring_back(edit.get_untracked())
                    />
                </li>
            </List>
        </ul>
    }
}

/// Discards an edit or, where there is none, rewinds.
#[component]
fn DraftControls(editor: Memo<Editor>) -> impl IntoView {
    let document = expect_context::<DocumentState>();
    let state = expect_context::<EditorState>();
    let is_edited = move || state.text().is_some();
    let label = move || {
        if is_edited() {
            message!("panels-discard")
        } else {
            message!("panels-rewind")
        }
    };
    let press = move || {
        if is_edited() {
            state.discard()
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
        <span class="dim">{note}</span>
    }
}
