//! What nearly every component needs.

pub use super::tag::{Content, Handle, Value, el, list, push_button};
pub use leptos::ev;
pub use leptos::prelude::*;

/// Several things side by side, with no element around them.
macro_rules! parts {
    ($($part:expr),* $(,)?) => { vec![$(Content::view($part)),*] };
}
pub(super) use parts;

/// Runs after the page is drawn, and again when what it reads changes. The box lets all effects share their code.
pub fn effect(run: impl Fn() + 'static) {
    fn start(run: Box<dyn Fn()>) {
        Effect::new(run);
    }
    start(Box::new(run));
}
