//! Opens and saves files: scenarios, lessons and progress.

use super::course::Course;
use super::links;
use crate::base::{Limit, Problem, Trouble};
use crate::course::{Lesson, Place, Progress, Route, is_lesson, rehearse};
use crate::script::link::{Cursor, Document, PREFIX};
use crate::script::{decode, parse};
use crate::session::Rejection;
use crate::ui::lab::{Lab, Origin};
use crate::ui::panels::Tab;
use crate::ui::prelude::*;
use crate::ui::widgets::button;
use crate::view::words::course as words;
use crate::view::words::page;
use std::rc::Rc;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, File, HtmlAnchorElement, HtmlInputElement, Url};

pub fn open_button(course: Course) -> AnyView {
    picker(
        course.player.lab,
        "button open",
        page::OPEN,
        Rc::new(move |text| open(course, text)),
    )
}

pub fn import_button(course: Course) -> AnyView {
    let import = move |text: &str| {
        let imported = Progress::read(text).map_err(Rejection::of)?;
        course.record(&|progress| *progress = progress.clone().with(imported.clone()));
        Ok(())
    };
    picker(
        course.player.lab,
        "button small",
        words::IMPORT,
        Rc::new(import),
    )
}

type Opener = Rc<dyn Fn(&str) -> Result<(), Rejection>>;

fn picker(lab: Lab, class: &'static str, label: &'static str, open: Opener) -> AnyView {
    let picker = Handle::default();
    let picked = move |event| {
        let picker: HtmlInputElement = event_target(&event);
        let Some(file) = picker.files().and_then(|files| files.item(0)) else {
            return;
        };
        // Or picking the same file again would raise no event.
        picker.set_value("");
        let open = open.clone();
        spawn_local(async move {
            let Ok(bytes) = read(&file).await else { return };
            lab.rejection.set(None);
            if let Err(rejection) = decode(&bytes)
                .map_err(Rejection::of)
                .and_then(|text| open(text))
            {
                lab.reject(Origin::Opening, rejection);
            }
        });
    };
    parts![
        button(class, label, move || drop(
            picker.get().inspect(|picker| picker.click())
        )),
        el("input", "")
            .attr("type", "file")
            .attr("accept", ".lab,.lesson,.txt,text/plain")
            .attr("hidden", true)
            .handle(picker)
            .on(ev::change, picked)
    ]
    .view()
}

async fn read(file: &File) -> Result<Vec<u8>, JsValue> {
    // One byte past the limit is enough to refuse it.
    let start = file.slice_with_i32_and_i32(0, Limit::TextBytes.most() as i32 + 1)?;
    Ok(js_sys::Uint8Array::new(&JsFuture::from(start.array_buffer()).await?).to_vec())
}

fn open(course: Course, text: &str) -> Result<(), Rejection> {
    // A text area knows only one kind of line break.
    let text = text
        .trim_start_matches('\u{feff}')
        .replace("\r\n", "\n")
        .replace('\r', "\n");
    if is_lesson(&text) {
        rehearse(&Lesson::read(&text, 0)?)?;
        // The address then holds the lesson, so it survives a reload and can be handed out.
        let link = Document {
            text: text.into(),
            cursor: Cursor::default(),
        }
        .to_link()
        .map_err(Rejection::of)?;
        links::go(&Route::to(Place::Own(link[PREFIX.len()..].into())));
        return Ok(());
    }
    if parse(&text).is_ok_and(|script| script.statements.is_empty()) {
        return Err(Rejection::of(Problem::new("", Trouble::NoCommands)));
    }
    course.leave();
    let lab = course.player.lab;
    lab.cancel();
    let is_open = lab.change(Origin::Opening, |session| {
        session.open(&Document {
            text: text.as_str().into(),
            cursor: Cursor::END,
        })
    });
    // The editor shows how its expectations came out, or where it is wrong.
    lab.tab.set(Tab::Scenario);
    lab.replace_draft((!is_open).then_some(text));
    Ok(())
}

/// A file's name, from the scenario's title.
pub fn name(lab: Lab, extension: &str) -> String {
    let title = lab.peek(|session| {
        session
            .script()
            .title()
            .unwrap_or_default()
            .to_ascii_lowercase()
    });
    let words: Vec<&str> = title
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .take(8)
        .collect();
    format!(
        "{}.{extension}",
        if words.is_empty() {
            "scenario".into()
        } else {
            words.join("-")
        }
    )
}

pub fn save(lab: Lab) {
    let text = lab
        .draft
        .get_untracked()
        .unwrap_or_else(|| lab.peek(|session| session.script().text.to_string()));
    save_text(&name(lab, "lab"), &text);
}

pub fn save_text(name: &str, text: &str) {
    let blob = Blob::new_with_str_sequence(&js_sys::Array::of1(&text.into()));
    if let Ok(url) = blob.and_then(|blob| Url::create_object_url_with_blob(&blob)) {
        let _ = (download(name, &url), Url::revoke_object_url(&url));
    }
}

pub fn download(name: &str, url: &str) -> Result<(), JsValue> {
    let anchor: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    anchor.set_href(url);
    anchor.set_download(name);
    anchor.click();
    Ok(())
}
