//! Share links: the whole scenario, in the address's fragment.

use crate::script::link::{Document, PREFIX};
use crate::study::Rejection;
use crate::ui::dialogs::Modal;
use crate::ui::lab::{Lab, Origin};
use crate::ui::widgets::{button, copy_button, live, paragraph};
use leptos::prelude::*;
use wasm_bindgen::JsValue;

/// The address without its fragment, and the fragment.
fn address() -> (String, String) {
    let href = window().location().href().unwrap_or_default();
    let (page, fragment) = href.split_once('#').unwrap_or((&href, ""));
    (page.into(), fragment.into())
}

/// Says whether the address held a scenario that could be opened.
pub fn open_from_address(lab: Lab) -> bool {
    let (_, fragment) = address();
    fragment.starts_with(PREFIX) && {
        lab.dialog.set(None);
        lab.cancel();
        lab.change(Origin::Opening, |session| session.open(&Document::from_link(&fragment).map_err(Rejection::of)?))
    }
}

/// Once the work is saved, a link left in the address would only overrule it at the next reload.
pub fn clear_address() {
    let (page, fragment) = address();
    if fragment.starts_with(PREFIX) {
        let _ = window().history().and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(&page)));
    }
}

pub fn share_button(lab: Lab) -> AnyView {
    let link = RwSignal::new(None::<String>);
    let share = move || {
        lab.pause();
        match lab.peek(|session| session.document().to_link()) {
            Ok(fragment) => link.set(Some(format!("{}#{fragment}", address().0))),
            Err(problem) => lab.reject(Origin::Button, Rejection::of(problem)),
        }
    };
    let dialog = move || {
        let Some(text) = link.get() else { return ().into_any() };
        let copied = text.clone();
        let select = |event: web_sys::FocusEvent| event_target::<web_sys::HtmlInputElement>(&event).select();
        let contents = view! {
            <div class="dialog-body">
                {paragraph("", "The link holds the whole scenario, and opens it at this moment. Nothing is sent to a server.")}
                <div class="command">
                    <input readonly aria-label="Link" value=text on:focus=select />
                    {copy_button("Copy link", move || copied.clone())}
                </div>
            </div>
        };
        Modal::default().draw("Share".into(), contents.into_any(), move || link.set(None))
    };
    vec![button("button", "Share", share), live(dialog)].into_any()
}
