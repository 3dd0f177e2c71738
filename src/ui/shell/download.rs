//! Hands the user a file.

use leptos::prelude::document;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, HtmlAnchorElement, Url};

/// A file's name, from the scenario's title.
pub fn file_name(title: &str, extension: &str) -> String {
    const MOST_WORDS: usize = 8;
    let title = title.to_ascii_lowercase();
    let words = title
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty());
    let stem = words.take(MOST_WORDS).collect::<Vec<_>>().join("-");
    format!(
        "{}.{extension}",
        if stem.is_empty() { "scenario" } else { &stem }
    )
}

pub fn save_text(name: &str, text: &str) {
    let blob = Blob::new_with_str_sequence(&js_sys::Array::of1(&text.into()));
    if let Ok(url) = blob.and_then(|blob| Url::create_object_url_with_blob(&blob)) {
        _ = save_url(name, &url);
        _ = Url::revoke_object_url(&url);
    }
}

/// Saves what an address holds, under this name.
pub fn save_url(name: &str, url: &str) -> Result<(), JsValue> {
    let anchor: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    anchor.set_href(url);
    anchor.set_download(name);
    anchor.click();
    Ok(())
}
