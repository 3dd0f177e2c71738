//! Small pieces that several parts of the page share.

use crate::ui::prelude::*;
use crate::view::consumer::Badge;
use crate::view::diagnostic::Complaint;
use crate::view::words::page as words;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

/// Outlines on a 24 by 24 grid.
pub mod icons {
    pub const PLAY: &str = "M7 4.5v15l12-7.5z";
    pub const PAUSE: &str = "M8 5v14M16 5v14";
    pub const BACK: &str = "M6 5v14M19 5.5v13L9.5 12z";
    pub const UNDO: &str = "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3";
    pub const REDO: &str = "m15 5 5 5-5 5M20 10H10a5 5 0 0 0 0 10h3";
    pub const CHECK: &str = "m5 12.5 4.5 4.5L19 7.5";
    pub const CROSS: &str = "m6 6 12 12M18 6 6 18";
    pub const DASH: &str = "M7 12h10";
    pub const ALERT: &str = "M12 4v10M12 19v1";
    pub const ASIDE: &str = "M6 4v12h13M14 11l5 5-5 5";
    pub const QUESTION: &str = "M8 9a4 4 0 1 1 6 3.5c-1.3.7-2 1.4-2 2.8M12 19.5v.5";
    pub const UP: &str = "m6 15 6-6 6 6";
    pub const DOWN: &str = "m6 9 6 6 6-6";
    pub const MORE: &str = "M5 11.5v1M12 11.5v1M19 11.5v1";
    pub const ZOOM_IN: &str =
        "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13m5 11.5L21 21M8 10.5h5M10.5 8v5";
    pub const ZOOM_OUT: &str =
        "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13m5 11.5L21 21M8 10.5h5";
    pub const SETTINGS: &str = "M4 7h16M4 17h16M15 4v6M9 14v6";
}

pub fn icon(path: &'static str) -> AnyView {
    el("svg", "icon")
        .attr("viewBox", "0 0 24 24")
        .attr("aria-hidden", "true")
        .child(el("path", "").attr("d", path))
        .view()
}

pub fn button(class: &'static str, text: impl Into<String>, press: impl Fn() + 'static) -> AnyView {
    fn build(class: &'static str, text: String, press: Box<dyn Fn()>) -> AnyView {
        push_button(class)
            .on(ev::click, move |_| press())
            .child(text)
            .view()
    }
    build(class, text.into(), Box::new(press))
}

/// A button that shows only an icon. With nothing to `press`, it is disabled but keeps the focus.
pub fn icon_button(
    path: &'static str,
    label: impl Into<String>,
    press: Option<impl Fn() + 'static>,
) -> AnyView {
    fn build(path: &'static str, label: String, press: Option<Box<dyn Fn()>>) -> AnyView {
        let disabled = press.is_none().then_some("true");
        let click = move |_| press.iter().for_each(|press| press());
        push_button("button square")
            .attr("aria-label", label.clone())
            .attr("title", label)
            .attr("aria-disabled", disabled)
            .on(ev::click, click)
            .child(icon(path))
            .view()
    }
    build(
        path,
        label.into(),
        press.map(|press| Box::new(press) as Box<dyn Fn()>),
    )
}

pub fn span(class: impl Value, text: impl Into<String>) -> AnyView {
    el("span", class).child(text.into()).view()
}

/// A part that is drawn again when what it reads changes. One inside another is made anew, and loses the focus.
pub fn live(draw: impl Fn() -> AnyView + Send + 'static) -> AnyView {
    fn build(draw: Box<dyn Fn() -> AnyView + Send>) -> AnyView {
        (move || draw()).into_any()
    }
    build(Box::new(draw))
}

/// Text in which backticks mark code.
pub fn prose(text: &str) -> Vec<AnyView> {
    let part = |(index, part): (usize, &str)| match (index % 2, part.to_string()) {
        (0, part) => part.view(),
        (_, part) => el("code", "").child(part).view(),
    };
    text.split('`').enumerate().map(part).collect()
}

pub fn paragraph(class: impl Into<String>, text: &str) -> AnyView {
    fn build(class: String, text: &str) -> AnyView {
        el("p", class).child(prose(text)).view()
    }
    build(class.into(), text)
}

/// Lines of a scenario, wrapped between words and never inside a flag.
pub fn written(lines: &str) -> AnyView {
    let pieces = lines.split_inclusive([' ', '\n']).flat_map(|piece| {
        let word = piece.trim_end();
        [span("", word), piece[word.len()..].to_string().view()]
    });
    el("pre", "written").children(pieces).view()
}

pub fn badge(Badge { id, name, is_down }: Badge) -> AnyView {
    span(
        format!(
            "badge hue-{}{}",
            id.0 % 6,
            if is_down { " down" } else { "" }
        ),
        name,
    )
}

/// Bad input: the line, the word, and the likely fix.
pub fn complaints(complaints: Vec<Complaint>, with_line: bool) -> Vec<AnyView> {
    let one = |Complaint { remark, excerpt }: Complaint| {
        el("div", "complaint")
            .child(paragraph(
                "",
                &words::remark(&remark, with_line && excerpt.is_some()),
            ))
            .child(excerpt.map(|[before, word, after]| {
                el("pre", "")
                    .child(before)
                    .child(el("mark", "").child(word))
                    .child(after)
            }))
            .view()
    };
    complaints.into_iter().map(one).collect()
}

/// Copies text, and says on the button whether that worked.
pub fn copy_button(label: &'static str, text: impl Fn() -> String + 'static) -> AnyView {
    let said = RwSignal::new(label);
    let copy = move |_| {
        // Browsers have a clipboard only on https and localhost.
        let clipboard = window().navigator().clipboard();
        let written = (!clipboard.is_undefined())
            .then(|| wasm_bindgen_futures::JsFuture::from(clipboard.write_text(&text())));
        wasm_bindgen_futures::spawn_local(async move {
            let is_copied = if let Some(written) = written {
                written.await.is_ok()
            } else {
                false
            };
            said.try_set(if is_copied {
                words::COPIED
            } else {
                words::NOT_COPIED
            });
        });
    };
    push_button("button")
        .attr("aria-live", "polite")
        .on(ev::click, copy)
        .on(ev::blur, move |_| {
            said.try_set(label);
        })
        .child(live(move || said.get().view()))
        .view()
}

/// Does something to the elements under `root` that match, once the page has been drawn.
pub fn after_drawing(root: Handle, selector: &str, act: impl Fn(HtmlElement) + 'static) {
    fn queue(root: Handle, selector: &str, act: Box<dyn Fn(HtmlElement)>) {
        let (Some(root), selector) = (root.get(), selector.to_string()) else {
            return;
        };
        request_animation_frame(move || {
            let Ok(found) = root.query_selector_all(&selector) else {
                return;
            };
            (0..found.length())
                .filter_map(|index| found.item(index))
                .for_each(|node| act(node.unchecked_into()));
        });
    }
    queue(root, selector, Box::new(act));
}

/// Scrolls the enclosing `scroller`, and never the page, as far as it takes to show the element.
pub fn reveal(element: &Element, scroller: &str) {
    let Ok(Some(scroller)) = element.closest(scroller) else {
        return;
    };
    let (inner, outer) = (
        element.get_bounding_client_rect(),
        scroller.get_bounding_client_rect(),
    );
    scroller.scroll_by_with_x_and_y(
        0.0,
        (inner.bottom() - outer.bottom())
            .max(0.0)
            .min(inner.top() - outer.top()),
    );
}
