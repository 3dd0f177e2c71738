//! What markup cannot say: moving the focus, scrolling, and measuring.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, FocusOptions, HtmlElement};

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

/// As `focus`, and scrolls nothing.
pub fn focus_in_place(element: &HtmlElement) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    _ = element.focus_with_options(&options);
}

/// The element that has the focus, inside any shadow roots. None if only the page itself has it.
fn focused() -> Option<HtmlElement> {
    let mut element = document().active_element()?;
    while let Some(inner) = element.shadow_root().and_then(|root| root.active_element()) {
        element = inner;
    }
    (element.tag_name() != "BODY").then(|| element.unchecked_into())
}

/// Gives the focus back, once the present drawing is done, if that has taken its element out and put it in again.
pub fn keep_focus() {
    let Some(element) = focused() else { return };
    queue_microtask(move || {
        if focused().is_none() {
            focus_in_place(&element);
        }
    });
}

/// Scrolls the enclosing `scroller`, and never the page, as far as it takes to show the element.
pub fn reveal(element: &Element, scroller: &str) {
    let Ok(Some(scroller)) = element.closest(scroller) else {
        return;
    };
    let inner = element.get_bounding_client_rect();
    let outer = scroller.get_bounding_client_rect();
    let hidden_below = (inner.bottom() - outer.bottom() + covered_foot(&scroller)).max(0.0);
    scroller.scroll_by_with_x_and_y(0.0, hidden_below.min(inner.top() - outer.top()));
}

/// Whether it is inside a `<replay-lab>`, which must never scroll the page around it.
pub fn is_embedded(element: &Element) -> bool {
    element
        .closest(".embedded")
        .is_ok_and(|found| found.is_some())
}

/// Scrolls the column of a `<replay-lab>`, if the element is in one, to the `part` that holds the element.
pub fn reveal_in_element(element: &Element, part: &str) {
    if let Ok(Some(part)) = element.closest(part) {
        reveal(&part, ".embedded .column");
    }
}

/// How much of a scroller's foot lies under a bar, as its `scroll-padding-bottom` says.
fn covered_foot(scroller: &Element) -> f64 {
    let style = window().get_computed_style(scroller).ok().flatten();
    let padding = style.and_then(|style| style.get_property_value("scroll-padding-bottom").ok());
    let pixels = padding.and_then(|padding| padding.strip_suffix("px")?.parse::<u16>().ok());
    pixels.unwrap_or(0).into()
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
