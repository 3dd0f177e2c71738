//! A console for the scenario language and Kafka's tools.

use super::prompt::Prompt;
use crate::import::is_for_importer;
use crate::text::message;
use crate::ui::dom::true_or_false;
use crate::ui::download::Part;
use crate::ui::later;
use crate::ui::state::{DialogState, DocumentState, Origin, PlaybackState, Turn};
use crate::ui::widgets::{Button, Complaints, Icon, ImportOffer, Key, List, Prose, icon};
use crate::view::diagnostic::Complaint;
use crate::view::transcript::{self, TranscriptLine};
use leptos::html;
use leptos::prelude::*;
use wasm_split_helpers::wasm_split;

const MOST_LINES: usize = 300;
const MOST_TYPED_LINES: usize = 6;

/// What has been printed, over the prompt.
#[component]
pub fn Console() -> impl IntoView {
    view! {
        <section class="console" aria-label=message!("page-console")>
            {later::view(Part::Next, console())}
        </section>
    }
}

#[wasm_split(next)]
fn console() -> AnyView {
    let document = expect_context::<DocumentState>();
    let prompt = Prompt::new(document);
    let Prompt {
        input,
        typed,
        is_open,
        ..
    } = prompt;
    let errors = move || {
        let (_, rejection) = document
            .rejection
            .get()
            .filter(|(origin, _)| *origin == Origin::Console)?;
        Some(view! {
            <div role="alert">
                <Complaints complaints=Complaint::all_of(&rejection) />
            </div>
        })
    };
    let dialogs = expect_context::<DialogState>();
    let is_paste = Memo::new(move |_| is_for_importer(&typed.read()));
    let import = move || {
        dialogs.import(&typed.get_untracked());
        prompt.edit(String::new());
    };
    view! {
        <Show when=move || is_open.get()>
            <Scrollback />
        </Show>
        <Show when=move || is_paste.get() fallback=move || errors>
            <ImportOffer on_accept=import />
        </Show>
        <Suggestions prompt />
        <div class="prompt">
            <span aria-hidden="true">"$"</span>
            <textarea
                node_ref=input
                rows=move || typed.read().split('\n').count().min(MOST_TYPED_LINES).to_string()
                aria-label=message!("page-command")
                placeholder=message!("page-command-hint")
                spellcheck="false"
                autocapitalize="off"
                enterkeyhint="go"
                prop:value=move || typed.get()
                on:input=move |event| prompt.edit(event_target_value(&event))
                on:keydown=move |event| prompt.take_key(&event)
            ></textarea>
            <button
                type="button"
                aria-expanded=move || true_or_false(is_open.get())
                on:click=move |_| is_open.set(!is_open.get())
            >
                {message!("page-console")}
                <Icon path=move || if is_open.get() { icon::DOWN } else { icon::UP } />
            </button>
        </div>
    }
    .into_any()
}

/// The latest commands and their output, scrolled to the end.
#[component]
fn Scrollback() -> impl IntoView {
    let turn = Turn::new();
    let playback = expect_context::<PlaybackState>();
    let log = NodeRef::<html::Div>::new();
    let lines = Memo::new(move |_| {
        turn.watch(|session, _| transcript::latest(session, playback.rows(MOST_LINES)))
    });
    Effect::new(move || {
        lines.track();
        if let Some(log) = log.get() {
            request_animation_frame(move || log.set_scroll_top(log.scroll_height()));
        }
    });
    view! {
        <div
            class="scrollback"
            role="log"
            aria-label=message!("page-console-output")
            tabindex="0"
            node_ref=log
        >
            <List each=move || lines.get() key=|line| Key::of(line.key) let:line>
                <OutputLine line />
            </List>
        </div>
    }
}

/// A command, or a line that it printed.
#[component]
pub fn OutputLine(line: ReadSignal<TranscriptLine>) -> impl IntoView {
    view! { <div class=move || line.read().kind>{move || line_text(line.get())}</div> }
}

/// A backtick marks code only in our own words.
fn line_text(TranscriptLine { kind, text, .. }: TranscriptLine) -> AnyView {
    if matches!(kind, "ours" | "finding" | "failure") {
        view! { <Prose text /> }.into_any()
    } else {
        text.to_string().into_any()
    }
}

/// The words that could come next.
#[component]
fn Suggestions(prompt: Prompt) -> impl IntoView {
    let suggestions = Memo::new(move |_| prompt.suggestions());
    view! {
        <Show when=move || !suggestions.read().is_empty()>
            <div class="suggestions" role="group" aria-label=message!("page-completions")>
                <List each=move || suggestions.get() let:candidate>
                    <Button
                        class=""
                        label=move || candidate.get().word
                        on_press=move || prompt.accept(&candidate.get_untracked().whole, true)
                    />
                </List>
            </div>
        </Show>
    }
}
