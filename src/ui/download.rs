//! Fetches the parts of the engine that a story does not need.
//!
//! `#[wasm_split(PART)]` makes a function async, and the build moves all that only such functions reach into that part.

use crate::analysis::Answerer;
use crate::text::{Message, message};
use crate::tools::Toolbox;
use crate::view::findings::Narrator;
use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use std::cell::RefCell;
use wasm_bindgen_futures::spawn_local;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

/// A further download of the engine's code. `public/parts.js` fetches it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Part {
    /// Lessons, and the controls that the simple view hides.
    Next,
    /// All else. It brings the next part along.
    Later,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Download {
    #[default]
    Unasked,
    UnderWay,
    Failed,
    Arrived,
}

/// What is to be done once a part has arrived.
type Sequel = Box<dyn FnOnce()>;

thread_local! {
    /// All playgrounds on a page share the engine, and so its parts.
    static DOWNLOADS: [ArcRwSignal<Download>; 2] = Default::default();
    static SEQUELS: [RefCell<Vec<Sequel>>; 2] = Default::default();
}

/// Returns once the next part has arrived.
#[wasm_split(next, fallible)]
fn arrival_of_next() -> Result<(), SplitLoaderError> {
    Ok(())
}

/// Returns once the later part has arrived.
#[wasm_split(later, fallible)]
fn arrival_of_later() -> Result<(), SplitLoaderError> {
    install();
    Ok(())
}

/// Lets the first part reach the later one. Only the later part may call this, or the build would move it all into the first.
pub(super) fn install() {
    Toolbox::install();
    Narrator::install();
    Answerer::install();
}

/// Fetches the parts in the background, one after the other, once the page has been drawn.
pub fn fetch_after_drawing() {
    let fetch = || Part::Next.then(Box::new(|| Part::Later.fetch()));
    request_animation_frame(move || _ = Timeout::new(0, fetch).forget());
}

impl Part {
    fn download(self) -> ArcRwSignal<Download> {
        DOWNLOADS.with(|downloads| downloads[self as usize].clone())
    }

    /// Asks for the part, unless it has arrived or is on its way.
    pub fn fetch(self) {
        if self == Self::Later {
            Self::Next.fetch();
        }
        if let Download::Unasked | Download::Failed = self.download().get_untracked() {
            self.download().set(Download::UnderWay);
            spawn_local(self.await_arrival());
        }
    }

    async fn await_arrival(self) {
        let arrival = match self {
            Self::Next => arrival_of_next().await,
            Self::Later => arrival_of_later().await,
        };
        if arrival.is_err() {
            return self.download().set(Download::Failed);
        }
        self.download().set(Download::Arrived);
        for sequel in SEQUELS.with(|sequels| sequels[self as usize].take()) {
            sequel();
        }
    }

    /// Does something once the part has arrived, which may be at once.
    pub fn then(self, sequel: Sequel) {
        if untrack(|| self.has_arrived()) {
            return sequel();
        }
        SEQUELS.with(|sequels| sequels[self as usize].borrow_mut().push(sequel));
        self.fetch();
    }

    pub fn has_arrived(self) -> bool {
        self.download().get() == Download::Arrived
    }

    pub fn has_failed(self) -> bool {
        self.download().get() == Download::Failed
    }

    /// Says that the part is on its way, or that it could not be fetched.
    pub fn notice(self) -> Message {
        if self.has_failed() {
            message!("loader-part-not-loaded")
        } else {
            message!("loader-part-loading")
        }
    }
}
