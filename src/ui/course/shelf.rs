//! Where the course's files come from.

use crate::base::{LessonFlaw, Problem, Trouble};
use crate::session::Rejection;
use leptos::prelude::window;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::Response;

#[derive(Clone, Debug, Default)]
pub struct Shelf {
    /// The site's address, ending in `/`. Empty if that is the page's own folder.
    pub base: String,
    /// Files that need no request, each with its path in the site.
    pub inlined: Vec<(String, String)>,
}

impl Shelf {
    /// The text of a file such as `lessons/crash.lesson`. The request goes out at once, so several can overlap.
    pub fn fetch(&self, path: &str) -> impl Future<Output = Result<String, Rejection>> + use<> {
        let inlined = self
            .inlined
            .iter()
            .find(|(own, _)| own == path)
            .map(|(_, text)| text.clone());
        let found = inlined.ok_or_else(|| {
            JsFuture::from(window().fetch_with_str(&format!("{}{path}", self.base)))
        });
        let unreachable = Problem::new(path, Trouble::Lesson(LessonFlaw::Unreachable));
        async move {
            match found {
                Ok(text) => Ok(text),
                Err(request) => body(request)
                    .await
                    .ok()
                    .flatten()
                    .ok_or_else(|| Rejection::of(unreachable)),
            }
        }
    }
}

async fn body(request: JsFuture) -> Result<Option<String>, JsValue> {
    let response: Response = request.await?.unchecked_into();
    Ok(if response.ok() {
        JsFuture::from(response.text()?).await?.as_string()
    } else {
        None
    })
}
