//! Opens and saves `.lab` files.

use crate::base::{Limit, Problem, Trouble};
use crate::script::link::{Cursor, Document};
use crate::script::{decode, parse};
use crate::study::Rejection;
use crate::ui::lab::{Lab, Origin};
use crate::ui::panels::Tab;
use crate::ui::widgets::button;
use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, File, HtmlAnchorElement, HtmlInputElement, Url};

pub fn open_button(lab: Lab) -> AnyView {
    let picker = NodeRef::<leptos::html::Input>::new();
    let picked = move |event| {
        let picker: HtmlInputElement = event_target(&event);
        let Some(file) = picker.files().and_then(|files| files.item(0)) else { return };
        // Or picking the same file again would raise no event.
        picker.set_value("");
        spawn_local(async move {
            if let Ok(bytes) = read(&file).await {
                open(lab, &bytes);
            }
        });
    };
    view! {
        {button("button", "Open", move || drop(picker.get().inspect(|picker| picker.click())))}
        <input type="file" accept=".lab,text/plain" hidden node_ref=picker on:change=picked />
    }
    .into_any()
}

async fn read(file: &File) -> Result<Vec<u8>, JsValue> {
    // One byte past the limit is enough to refuse it.
    let start = file.slice_with_i32_and_i32(0, Limit::TextBytes.most() as i32 + 1)?;
    Ok(js_sys::Uint8Array::new(&JsFuture::from(start.array_buffer()).await?).to_vec())
}

fn open(lab: Lab, bytes: &[u8]) {
    lab.cancel();
    // A text area knows only one kind of line break.
    let text = match decode(bytes) {
        Ok(text) => text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n"),
        Err(problem) => return lab.reject(Origin::Opening, Rejection::of(problem)),
    };
    if parse(&text).is_ok_and(|script| script.statements.is_empty()) {
        return lab.reject(Origin::Opening, Rejection::of(Problem::new("", Trouble::NoCommands)));
    }
    let is_open = lab
        .change(Origin::Opening, |session| session.open(&Document { text: text.as_str().into(), cursor: Cursor::END }));
    // The editor shows how its expectations came out, or where it is wrong.
    lab.tab.set(Tab::Scenario);
    lab.replace_draft((!is_open).then_some(text));
}

pub fn save(lab: Lab) {
    let (text, title) =
        lab.peek(|session| (session.script().text.to_string(), session.script().title().map(String::from)));
    let title = title.unwrap_or_default().to_ascii_lowercase();
    let words: Vec<&str> =
        title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).take(8).collect();
    let name = if words.is_empty() { "scenario".into() } else { words.join("-") };
    let _ = download(&format!("{name}.lab"), &lab.draft.get_untracked().unwrap_or(text));
}

fn download(name: &str, text: &str) -> Result<(), JsValue> {
    let url = Url::create_object_url_with_blob(&Blob::new_with_str_sequence(&js_sys::Array::of1(&text.into()))?)?;
    let anchor: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    anchor.set_href(&url);
    anchor.set_download(name);
    anchor.click();
    Url::revoke_object_url(&url)
}
