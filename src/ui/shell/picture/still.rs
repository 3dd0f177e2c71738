//! Saves the tape as a picture. The presenter's bar has these buttons too, so they are in the engine's next part.

use crate::text::message;
use crate::ui::shell::download;
use crate::ui::state::{DocumentState, Selection};
use crate::ui::widgets::Button;
use crate::view::picture::Picture;
use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, HtmlImageElement};

/// A slide's, in pixels. A PNG has twice as many.
pub const USUAL_WIDTH: i32 = 1280;

/// One button for SVG, and one for PNG.
#[component]
pub fn StillButtons(#[prop(optional)] width: Option<RwSignal<i32>>) -> impl IntoView {
    let document = expect_context::<DocumentState>();
    let selection = expect_context::<Selection>();
    let width = move || width.map_or(USUAL_WIDTH, |width| width.get_untracked());
    let picture = move || selection.peek(|_, focus| Picture::of(focus, width()));
    let file_name = move |extension| {
        document.peek(|session| {
            download::file_name(session.script().title().unwrap_or_default(), extension)
        })
    };
    let save_svg = move || download::save_text(&file_name("svg"), &picture().svg);
    let save_png = move || {
        let name = file_name("png");
        let picture = picture();
        spawn_local(async move {
            if let Ok(url) = rasterise(&picture).await {
                _ = download::save_url(&name, &url);
            }
        });
    };
    view! {
        <div class="actions">
            <Button class="button small" label=message!("course-save-svg") on_press=save_svg />
            <Button class="button small" label=message!("course-save-png") on_press=save_png />
        </div>
    }
}

/// A PNG's `data:` address, since the strict policy allows images from those and not from blobs.
async fn rasterise(picture: &Picture) -> Result<String, JsValue> {
    // Browsers refuse a canvas with a longer side.
    const LONGEST: i32 = 16_000;
    let image = HtmlImageElement::new()?;
    let encoded = String::from(js_sys::encode_uri_component(&picture.svg));
    image.set_src(&format!("data:image/svg+xml,{encoded}"));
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
