//! Where the course's files come from.

use crate::base::{LessonFlaw, Problem, Trouble};
use crate::session::Rejection;
use leptos::prelude::window;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::Response;

/// The lessons, challenges and glossary: on a site, or in the page itself.
#[derive(Clone, Debug, Default)]
pub struct CourseFiles {
    /// The site's address, ending in `/`. Empty if that is the page's own folder.
    pub base: String,
    /// Files that need no request, each with its path in the site.
    pub inlined: Vec<(String, String)>,
}

impl CourseFiles {
    /// The text of a file such as `lessons/crash.lesson`. The request goes out at once, so several can overlap.
    pub fn fetch(&self, path: &str) -> impl Future<Output = Result<String, Rejection>> + use<> {
        let found = match self.inlined.iter().find(|(own, _)| own == path) {
            Some((_, text)) => Ok(text.clone()),
            None => Err(JsFuture::from(
                window().fetch_with_str(&format!("{}{path}", self.base)),
            )),
        };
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

/// The text of the answer to a request. None if the server refused it.
async fn body(request: JsFuture) -> Result<Option<String>, JsValue> {
    let response: Response = request.await?.unchecked_into();
    if !response.ok() {
        return Ok(None);
    }
    Ok(JsFuture::from(response.text()?).await?.as_string())
}
