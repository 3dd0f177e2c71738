//! The Embed button, which writes the scenario in the forms that a docs site can take.

use super::links;
use crate::course::{Place, Route};
use crate::session::Rejection;
use crate::ui::course::prose::element;
use crate::ui::dialogs::Modal;
use crate::ui::lab::{Lab, Origin};
use crate::ui::prelude::*;
use crate::ui::widgets::{button, copy_button, live, paragraph};
use crate::view::embed::{self, Snippet};
use crate::view::words::dialogs as words;

pub fn embed_button(lab: Lab, route: RwSignal<Route>) -> AnyView {
    let snippets = RwSignal::new(Vec::new());
    let write = move || {
        lab.pause();
        let site = embed::folder_of(&links::address().0);
        let written = match route.get_untracked().place {
            Place::Lesson(id) => Ok(embed::lesson_snippets(&site, &id)),
            _ => lab.peek(|session| embed::snippets(&site, session)),
        };
        match written {
            Ok(written) => snippets.set(written),
            Err(problem) => lab.reject(Origin::Button, Rejection::of(problem)),
        }
    };
    let dialog = move || {
        if snippets.read().is_empty() {
            return ().view();
        }
        let manual = el("a", "")
            .attr("href", "embedding.html")
            .attr("target", "_blank")
            .child(embed::MANUAL)
            .view();
        let parts = snippets
            .get()
            .into_iter()
            .map(snippet)
            .chain([manual])
            .collect();
        Modal::default().draw(
            words::EMBED.into(),
            element("div", "dialog-body", parts),
            move || snippets.set(Vec::new()),
        )
    };
    vec![button("button embed", words::EMBED, write), live(dialog)].view()
}

fn snippet(
    Snippet {
        name,
        copy,
        lead,
        text,
    }: Snippet,
) -> AnyView {
    let (rows, copied) = (text.lines().count().clamp(2, 6), text.clone());
    let select =
        |event: web_sys::FocusEvent| event_target::<web_sys::HtmlTextAreaElement>(&event).select();
    el("div", "snippet")
        .child(paragraph("", lead))
        .child(copy_button(copy, move || copied.clone()))
        .child(
            el("textarea", "")
                .attr("readonly", true)
                .attr("rows", rows.to_string())
                .attr("aria-label", name)
                .prop("value", text)
                .on(ev::focus, select),
        )
        .view()
}
