//! The element that holds a playground, in the page or in an embed.

use crate::base::EventId;
use crate::ui::signal::set_if_changed;
use crate::ui::state::{DocumentState, MotionState, Selection, StageState, TieState};
use crate::view::effect_lists::ListKind;
use crate::view::tie::Tie;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event};

/// Tells the style sheets what to show, and follows the user's pointing.
#[component]
pub fn Surface(children: Children) -> impl IntoView {
    let document = expect_context::<DocumentState>();
    let selection = expect_context::<Selection>();
    let stage = expect_context::<StageState>();
    let ties = expect_context::<TieState>();
    let root = expect_context::<MotionState>().root;
    let point = move |event: &Event| set_if_changed(&ties.pointed, tie_at(event, selection));
    let select = move |event: &Event| {
        // A record is selected by the tape, which also opens its details.
        if closest(event, ".cell, button").is_none()
            && let Some(tie) = tie_at(event, selection)
        {
            let is_new = ties.selected.get_untracked() != Some(tie);
            ties.selected.set(is_new.then_some(tie));
        }
    };
    let class = move || match stage.staging.get() {
        Some(staging) if staging.is_teaching => "playground simple taught",
        Some(_) => "playground simple",
        None => "playground",
    };
    // The empty broker is not what the user is waiting for.
    let is_unopened =
        move || document.is_busy() && document.peek(|session| session.script().text.is_empty());
    view! {
        <div
            class=class
            data-shows=move || stage.staging.get().map(|staging| staging.shown.names())
            data-subject=move || stage.staging.get().map(|staging| staging.subject.name())
            aria-busy=move || document.is_busy().then_some("true")
            data-unopened=is_unopened
            node_ref=root
            on:pointerover=move |event| point(&event)
            on:pointerleave=move |_| ties.pointed.set(None)
            on:focusin=move |event| point(&event)
            on:click=move |event| select(&event)
        >
            {children()}
        </div>
    }
}

/// The nearest element around the event's target that matches.
fn closest(event: &Event, selector: &str) -> Option<Element> {
    let target = event.target()?.dyn_into::<Element>().ok()?;
    target.closest(selector).ok()?
}

/// That of the record, the row or the line of code at which the event was aimed.
fn tie_at(event: &Event, selection: Selection) -> Option<Tie> {
    let list = closest(event, "[data-list]")
        .and_then(|list| ListKind::named(&list.get_attribute("data-list")?));
    let element = closest(event, "[data-event], .line")?;
    match element.get_attribute("data-event") {
        Some(name) => EventId::parse(&name).map(|event| Tie { event, list }),
        None => selection.peek(|_, focus| Tie::of_line(list?, focus.app?)),
    }
}
