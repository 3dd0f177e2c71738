//! The side's menus: the way to every form, the examples, and the manual.

use crate::text::message;
use crate::ui::download::Part;
use crate::ui::later;
use crate::ui::lesson::Player;
use crate::ui::state::{DeskState, Dialog, DialogState, DocumentState};
use crate::ui::widgets::{Button, TranslationNote};
use crate::view::caption::Caption;
use crate::view::examples::{EXAMPLES, Example};
use crate::view::forms::Subject;
use leptos::html;
use leptos::prelude::*;
use wasm_split_helpers::wasm_split;

/// All that stands under the guide. A lesson hides what would lead away from it.
#[component]
pub fn Menus() -> impl IntoView {
    let root = NodeRef::new();
    view! {
        <div class="menus" node_ref=root>
            {later::view(Part::Next, menus(root))}
        </div>
    }
}

#[wasm_split(next)]
fn menus(root: NodeRef<html::Div>) -> AnyView {
    let document = expect_context::<DocumentState>();
    let desk = expect_context::<DeskState>();
    let player = expect_context::<Player>();
    let title = Memo::new(move |_| {
        document.watch(|session| session.script().title().unwrap_or_default().to_string())
    });
    let example = move |example: &'static Example| {
        let is_open = move || *title.read() == example.title();
        let open = move |_| {
            desk.open_story(&example.text());
            // On a phone this list is far below the story that it opens.
            if let Some(guide) = root.get().and_then(|root| root.previous_element_sibling()) {
                guide.scroll_into_view();
            }
        };
        view! {
            <li>
                <button
                    type="button"
                    aria-current=move || is_open().then_some("true")
                    on:click=open
                >
                    {example.title()}
                </button>
            </li>
        }
    };
    let has_lesson = move || player.has_lesson();
    view! {
        <a class="invitation" href="#lessons" hidden=has_lesson>
            {message!("course-path-invitation")}
        </a>
        <SetUp />
        <nav class="examples" aria-label=message!("page-examples") hidden=has_lesson>
            <h2 class="eyebrow">{message!("page-examples")}</h2>
            <ul>{EXAMPLES.iter().map(example).collect_view()}</ul>
        </nav>
        <nav class="manual" aria-label=message!("page-manual")>
            <a href="fidelity.html">{message!("page-fidelity")}</a>
            <a href="language.html">{message!("page-language")}</a>
            <a class="offline" href="replay-lab-offline.html" download="">
                {message!("page-offline")}
            </a>
        </nav>
        <TranslationNote />
    }
    .into_any()
}

/// The forms that are about no topic or group in particular.
#[component]
fn SetUp() -> impl IntoView {
    let document = expect_context::<DocumentState>();
    let dialogs = expect_context::<DialogState>();
    let desk = expect_context::<DeskState>();
    let player = expect_context::<Player>();
    let has_topic =
        move || document.watch(|session| session.run().world().broker().topics().next().is_some());
    let caption_label = move || {
        if document.watch(|session| Caption::fresh(session).is_some()) {
            message!("page-edit-caption")
        } else {
            message!("page-add-caption")
        }
    };
    let open = move |subject| move || dialogs.open_form(subject);
    view! {
        <div class="setup" role="group" aria-label=message!("page-set-up")>
            <Button
                class="button small"
                label=message!("page-new-topic")
                on_press=open(Subject::Topic(None))
            />
            <Show when=has_topic>
                <Button
                    class="button small"
                    label=message!("page-new-group")
                    on_press=open(Subject::Group(None))
                />
            </Show>
                        <Button class="button small" label=message!("page-new-effect") on_press=open(Subject::NewEffect) />
            <Button class="button small" label=message!("page-broker")
                on_press=open(Subject::Broker)
            />
            <Show when=move || !player.has_lesson()>
                <Button class="button small" label=caption_label on_press=move || dialogs.open(Dialog::Caption) />
                <Button class="button small" label=message!("page-set-title") on_press=move || dialogs.open(Dialog::Title) />
                <Button
                    class="button small"
                    label=message!("page-start-blank")
                    on_press=move || desk.open_story("")
                />
                <Button
                    class="button small"
                    label=message!("import-open")
                    on_press=move || dialogs.open(Dialog::Import)
                />
            </Show>
        </div>
    }
}
