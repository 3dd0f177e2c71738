//! The two ways to hand a scenario on: as a link, and in the forms that a docs site can take.

use super::address;
use super::navigation::Navigation;
use super::picture::PictureButtons;
use crate::course::Place;
use crate::session::Rejection;
use crate::text::{Message, message};
use crate::ui::state::{DocumentState, Origin};
use crate::ui::widgets::{Button, CopyButton, Modal, Paragraph};
use crate::view::embed::{self, Snippet};
use leptos::prelude::*;
use web_sys::{FocusEvent, HtmlInputElement, HtmlTextAreaElement};

/// Opens a dialog with the link to the present moment.
#[component]
pub fn ShareButton() -> impl IntoView {
    let document = expect_context::<DocumentState>();
    let link = RwSignal::new(None);
    let share = move || {
        document.interrupt();
        match document.peek(|session| session.document().to_link()) {
            Ok(fragment) => link.set(Some(format!("{}#{fragment}", address::page()))),
            Err(problem) => document.reject(Origin::Button, Rejection::of(problem)),
        }
    };
    let dialog = move |text: String| {
        view! {
            <Modal title=message!("dialogs-share") on_close=move || link.set(None)>
                <ShareOptions link=text />
            </Modal>
        }
    };
    view! {
        <Button class="button" label=message!("dialogs-share") on_press=share />
        {move || link.get().map(dialog)}
    }
}

/// The scenario's link, the lesson's if there is one, and the tape as a picture.
#[component]
fn ShareOptions(link: String) -> impl IntoView {
    let route = expect_context::<Navigation>().route.get_untracked();
    let lesson = (route.place != Place::Sandbox).then(|| {
        view! {
            <Paragraph text=message!("dialogs-lesson-link-lead") />
            <LinkField
                label=message!("dialogs-lesson-link")
                copy_label=message!("dialogs-copy-lesson-link")
                link=format!("{}#{route}", address::page())
            />
        }
    });
    view! {
        <div class="dialog-body">
            <Paragraph text=message!("dialogs-share-lead") />
            <LinkField
                label=message!("dialogs-link")
                copy_label=message!("dialogs-copy-link")
                link
            />
            {lesson}
            <Paragraph text=message!("dialogs-picture-lead") />
            <PictureButtons />
        </div>
    }
}

/// A link to select or copy.
#[component]
fn LinkField(label: Message, copy_label: Message, link: String) -> impl IntoView {
    let select = |event: FocusEvent| event_target::<HtmlInputElement>(&event).select();
    view! {
        <div class="command">
            <input readonly aria-label=label value=link.clone() on:focus=select />
            <CopyButton label=copy_label text=link.clone() />
        </div>
    }
}

/// Opens a dialog with the scenario, or the lesson, as snippets for another site.
#[component]
pub fn EmbedButton() -> impl IntoView {
    let document = expect_context::<DocumentState>();
    let route = expect_context::<Navigation>().route;
    let snippets = RwSignal::new(None);
    let write = move || {
        document.interrupt();
        let site = embed::folder_of(&address::page());
        let written = match route.get_untracked().place {
            Place::Lesson(id) => Ok(embed::lesson_snippets(&site, &id)),
            _ => document.peek(|session| embed::snippets(&site, session)),
        };
        match written {
            Ok(written) => snippets.set(Some(written)),
            Err(problem) => document.reject(Origin::Button, Rejection::of(problem)),
        }
    };
    let dialog = move |written: Vec<Snippet>| {
        view! {
            <Modal title=message!("dialogs-embed") on_close=move || snippets.set(None)>
                <div class="dialog-body">
                    {written
                        .into_iter()
                        .map(|snippet| view! { <SnippetField snippet /> })
                        .collect_view()} <a href="embedding.html" target="_blank">
                        {message!("dialogs-embed-manual")}
                    </a>
                </div>
            </Modal>
        }
    };
    view! {
        <Button class="button embed" label=message!("dialogs-embed") on_press=write />
        {move || snippets.get().map(dialog)}
    }
}

/// A snippet to select or copy.
#[component]
fn SnippetField(snippet: Snippet) -> impl IntoView {
    let Snippet {
        name,
        copy,
        lead,
        text,
    } = snippet;
    let select = |event: FocusEvent| event_target::<HtmlTextAreaElement>(&event).select();
    view! {
        <div class="snippet">
            <Paragraph text=lead />
            <CopyButton label=copy text=text.clone() />
            <textarea
                readonly
                rows=text.lines().count().clamp(2, 6).to_string()
                aria-label=name
                prop:value=text.clone()
                on:focus=select
            ></textarea>
        </div>
    }
}
