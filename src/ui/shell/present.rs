//! Presenting: a clicker's keys, the bar that replaces the masthead, and the tape as a picture.

use super::course::Course;
use super::files;
use crate::ui::course::clicker;
use crate::ui::course::prose::element;
use crate::ui::lab::Lab;
use crate::ui::widgets::{button, span};
use crate::view::picture::Picture;
use crate::view::words::course as words;
use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, HtmlImageElement};

/// A slide's, in pixels. A PNG has twice as many.
const PICTURE_WIDTH: i32 = 1280;

pub fn set(course: Course, is_presenting: bool) {
    course.amend(&|route| route.is_presenting = is_presenting);
}

/// Says whether the key was one of the presenter's. Space is left to a button that has the focus.
pub fn key(course: Course, key: &str, is_free: bool) -> bool {
    match key {
        "pagedown" | "arrowright" | "arrowdown" => clicker::forward(course.player),
        " " if is_free => clicker::forward(course.player),
        "pageup" | "arrowleft" | "arrowup" => clicker::back(course.player),
        "r" => clicker::reset(course.player),
        "escape" => set(course, false),
        _ => match key.parse::<usize>() {
            Ok(number @ 1..) => clicker::choose(course.player, number - 1),
            _ => return false,
        },
    }
    true
}

pub fn bar(course: Course) -> AnyView {
    let player = course.player;
    let parts = vec![
        button("button small", words::BACK, move || clicker::back(player)),
        button("button small", words::FORWARD, move || {
            clicker::forward(player)
        }),
        button("button small", words::RESET, move || clicker::reset(player)),
        span("dim", words::KEYS),
        picture_buttons(player.lab),
        button("button small", words::LEAVE, move || set(course, false)),
    ];
    element("div", "presenter", parts)
}

pub fn picture_buttons(lab: Lab) -> AnyView {
    let picture = move || untrack(|| lab.watch(|_, focus| Picture::of(focus, PICTURE_WIDTH)));
    let svg = move || files::save_text(&files::name(lab, "svg"), &picture().svg);
    let png = move || {
        let (name, picture) = (files::name(lab, "png"), picture());
        spawn_local(async move {
            drop(
                rasterise(&picture)
                    .await
                    .and_then(|url| files::download(&name, &url)),
            )
        });
    };
    element(
        "div",
        "actions",
        vec![
            button("button small", words::SAVE_SVG, svg),
            button("button small", words::SAVE_PNG, png),
        ],
    )
}

/// A `data:` address, since the strict policy allows images from those and not from blobs.
async fn rasterise(picture: &Picture) -> Result<String, JsValue> {
    // Browsers refuse a canvas with a longer side.
    const LONGEST: i32 = 16_000;
    let image = HtmlImageElement::new()?;
    image.set_src(&format!(
        "data:image/svg+xml,{}",
        String::from(js_sys::encode_uri_component(&picture.svg))
    ));
    JsFuture::from(image.decode()).await?;
    let height = (2 * picture.height).min(LONGEST);
    let width = picture.width * height / picture.height;
    let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    canvas.set_width(width as u32);
    canvas.set_height(height as u32);
    let context: CanvasRenderingContext2d = canvas
        .get_context("2d")?
        .ok_or(JsValue::NULL)?
        .unchecked_into();
    context.draw_image_with_html_image_element_and_dw_and_dh(
        &image,
        0.0,
        0.0,
        width.into(),
        height.into(),
    )?;
    canvas.to_data_url()
}
