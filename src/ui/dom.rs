//! What markup cannot say: moving the focus, scrolling, and measuring.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

/// The first element under `root` that matches.
pub fn find(root: &Element, selector: &str) -> Option<HtmlElement> {
    root.query_selector(selector)
        .ok()?
        .map(JsCast::unchecked_into)
}

/// Does something to the first element under `root` that matches, once the page has been drawn.
pub fn after_drawing(root: &Element, selector: &str, act: fn(&HtmlElement)) {
    let root = root.clone();
    let selector = selector.to_string();
    request_animation_frame(move || {
        if let Some(found) = find(&root, &selector) {
            act(&found);
        }
    });
}

/// Gives an element the keyboard's focus.
pub fn focus(element: &HtmlElement) {
    _ = element.focus();
}

/// Scrolls the enclosing `scroller`, and never the page, as far as it takes to show the element.
pub fn reveal(element: &Element, scroller: &str) {
    let Ok(Some(scroller)) = element.closest(scroller) else {
        return;
    };
    let inner = element.get_bounding_client_rect();
    let outer = scroller.get_bounding_client_rect();
    let hidden_below = (inner.bottom() - outer.bottom()).max(0.0);
    scroller.scroll_by_with_x_and_y(0.0, hidden_below.min(inner.top() - outer.top()));
}

/// The value of an ARIA attribute that is always there, such as `aria-pressed`.
pub fn true_or_false(is_so: bool) -> &'static str {
    if is_so { "true" } else { "false" }
}

/// A length for a style.
pub fn px(length: i32) -> String {
    format!("{length}px")
}

/// A share for a style, given in thousandths.
pub fn percent(thousandths: impl Into<i64>) -> String {
    let thousandths = thousandths.into();
    format!("{}.{}%", thousandths / 10, thousandths % 10)
}
