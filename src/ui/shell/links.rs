//! The address's fragment: a place in the course, or a share link that holds a whole scenario.

use super::present;
use crate::course::{Place, Route};
use crate::script::link::{Document, PREFIX};
use crate::session::Rejection;
use crate::ui::course::prose::element;
use crate::ui::dialogs::Modal;
use crate::ui::lab::{Lab, Origin};
use crate::ui::prelude::*;
use crate::ui::widgets::{button, copy_button, live, paragraph};
use crate::view::words::course as words;
use crate::view::words::dialogs;
use wasm_bindgen::JsValue;

/// The address without its fragment, and the fragment.
pub fn address() -> (String, String) {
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
        lab.change(Origin::Opening, |session| {
            session.open(&Document::from_link(&fragment).map_err(Rejection::of)?)
        })
    }
}

/// Once the work is saved, a link left in the address would only overrule it at the next reload.
pub fn clear_address() {
    let (page, fragment) = address();
    if fragment.starts_with(PREFIX) {
        let _ = window()
            .history()
            .and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(&page)));
    }
}

/// The address changes a moment before the page hears of it, and must not be written over meanwhile.
pub fn is_at(place: &Place) -> bool {
    Route::read(&address().1).place == *place
}

/// Goes there, as a link would.
pub fn go(route: &Route) {
    let _ = window().location().set_hash(&route.to_string());
}

/// Writes the route into the address, with no new entry in the browser's history.
pub fn replace(route: &Route) {
    let url = format!("{}#{route}", address().0);
    let _ = window()
        .history()
        .and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(&url)));
}

fn field(label: &'static str, copy: &'static str, text: String) -> AnyView {
    let select =
        |event: web_sys::FocusEvent| event_target::<web_sys::HtmlInputElement>(&event).select();
    let copied = text.clone();
    el("div", "command")
        .child(
            el("input", "")
                .attr("readonly", true)
                .attr("aria-label", label)
                .attr("value", text)
                .on(ev::focus, select),
        )
        .child(copy_button(copy, move || copied.clone()))
        .view()
}

pub fn share_button(lab: Lab, route: RwSignal<Route>) -> AnyView {
    let link = RwSignal::new(None::<String>);
    let share = move || {
        lab.pause();
        match lab.peek(|session| session.document().to_link()) {
            Ok(fragment) => link.set(Some(format!("{}#{fragment}", address().0))),
            Err(problem) => lab.reject(Origin::Button, Rejection::of(problem)),
        }
    };
    let dialog = move || {
        let Some(text) = link.get() else {
            return ().view();
        };
        let route = Some(route.get_untracked()).filter(|route| route.place != Place::Sandbox);
        let lesson = route.map(|route| {
            let link = field(
                words::LESSON_LINK,
                words::COPY_LESSON_LINK,
                format!("{}#{route}", address().0),
            );
            vec![paragraph("", words::LESSON_LINK_LEAD), link]
        });
        let scenario = [
            paragraph("", dialogs::SHARE_LEAD),
            field(dialogs::LINK, dialogs::COPY_LINK, text),
        ];
        let picture = [
            paragraph("", words::PICTURE_LEAD),
            present::picture_buttons(lab),
        ];
        let contents = element(
            "div",
            "dialog-body",
            scenario
                .into_iter()
                .chain(lesson.into_iter().flatten())
                .chain(picture)
                .collect(),
        );
        Modal::default().draw(dialogs::SHARE.into(), contents, move || link.set(None))
    };
    vec![button("button", dialogs::SHARE, share), live(dialog)].view()
}
