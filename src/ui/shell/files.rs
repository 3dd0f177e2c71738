//! Opens files: scenarios, lessons and progress.

use super::address;
use super::navigation::Navigation;
use crate::base::{Limit, Problem, Trouble};
use crate::course::{Lesson, Place, Progress, Route, is_lesson, try_steps};
use crate::script::link::{Cursor, Document, PREFIX};
use crate::script::{decode, parse};
use crate::session::Rejection;
use crate::text::{Message, message};
use crate::ui::state::{DocumentState, EditorState, Origin, Selection, Tab};
use crate::ui::widgets::Button;
use leptos::html;
use leptos::prelude::*;
use std::rc::Rc;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{File, HtmlInputElement};

/// Takes a file's text, or says what is wrong with it.
type Opener = Rc<dyn Fn(&str) -> Result<(), Rejection>>;

/// Opens a scenario or a lesson.
#[component]
pub fn OpenButton() -> impl IntoView {
    let navigation = expect_context::<Navigation>();
    let selection = expect_context::<Selection>();
    let editor = expect_context::<EditorState>();
    let open: Opener = Rc::new(move |text| {
        // A text area knows only one kind of line break.
        let text = text
            .trim_start_matches('\u{feff}')
            .replace("\r\n", "\n")
            .replace('\r', "\n");
        if is_lesson(&text) {
            return open_lesson(text);
        }
        if parse(&text).is_ok_and(|script| script.statements.is_empty()) {
            return Err(Rejection::of(Problem::new("", Trouble::NoCommands)));
        }
        navigation.leave_course();
        let is_open = navigation.player.document.open(&Document {
            text: text.as_str().into(),
            cursor: Cursor::END,
        });
        // The editor shows how its expectations came out, or where it is wrong.
        selection.tab.set(Tab::Scenario);
        editor.replace_draft(if is_open { None } else { Some(text) });
        Ok(())
    });
    view! { <FilePicker class="button open" label=message!("page-open") open /> }
}

/// Puts a lesson in the address, so that it survives a reload and can be handed out.
fn open_lesson(text: String) -> Result<(), Rejection> {
    try_steps(&Lesson::read(&text, 0)?)?;
    let link = Document {
        text: text.into(),
        cursor: Cursor::default(),
    }
    .to_link()
    .map_err(Rejection::of)?;
    address::go(&Route::to(Place::Own(link[PREFIX.len()..].into())));
    Ok(())
}

/// Adds the progress in a file to the learner's own.
#[component]
pub fn ImportButton() -> impl IntoView {
    let state = expect_context::<Navigation>().progress;
    let open: Opener = Rc::new(move |text| {
        let imported = Progress::read(text).map_err(Rejection::of)?;
        state.record(&|progress| *progress = progress.clone().with(imported.clone()));
        Ok(())
    });
    view! { <FilePicker class="button small" label=message!("course-import") open /> }
}

/// A button that asks for a text file.
#[component]
fn FilePicker(class: &'static str, label: Message, open: Opener) -> impl IntoView {
    let document = expect_context::<DocumentState>();
    let input = NodeRef::<html::Input>::new();
    let ask = move || {
        if let Some(input) = input.get_untracked() {
            input.click();
        }
    };
    let take = move |event| {
        let input: HtmlInputElement = event_target(&event);
        let Some(file) = input.files().and_then(|files| files.item(0)) else {
            return;
        };
        // Or picking the same file again would raise no event.
        input.set_value("");
        let open = open.clone();
        spawn_local(async move {
            let Ok(bytes) = read(&file).await else { return };
            document.clear_rejection();
            if let Err(rejection) = decode(&bytes)
                .map_err(Rejection::of)
                .and_then(|text| open(text))
            {
                document.reject(Origin::Opening, rejection);
            }
        });
    };
    view! {
        <Button class label on_press=ask />
        <input
            type="file"
            accept=".lab,.lesson,.txt,text/plain"
            hidden
            node_ref=input
            on:change=take
        />
    }
}

/// A file's bytes, up to one past the limit, which is enough to refuse it.
async fn read(file: &File) -> Result<Vec<u8>, JsValue> {
    let start = file.slice_with_i32_and_i32(0, Limit::TextBytes.most() as i32 + 1)?;
    Ok(js_sys::Uint8Array::new(&JsFuture::from(start.array_buffer()).await?).to_vec())
}
