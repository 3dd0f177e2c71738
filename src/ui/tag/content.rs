//! What can stand inside an element. Text is always a text node, and never markup.

use super::Tag;
use super::drawn::Sendable;
use leptos::prelude::*;
use send_wrapper::SendWrapper;

pub trait Content {
    fn view(self) -> AnyView;
}

impl Content for AnyView {
    fn view(self) -> AnyView {
        self
    }
}

impl Content for Tag {
    fn view(self) -> AnyView {
        Sendable(SendWrapper::new(self)).into_any()
    }
}

impl Content for String {
    fn view(self) -> AnyView {
        self.into_any()
    }
}

impl Content for &str {
    fn view(self) -> AnyView {
        self.to_string().view()
    }
}

impl Content for () {
    fn view(self) -> AnyView {
        self.into_any()
    }
}

impl Content for Vec<AnyView> {
    fn view(self) -> AnyView {
        self.into_any()
    }
}

impl<T: Content> Content for Option<T> {
    fn view(self) -> AnyView {
        self.map_or_else(|| ().view(), Content::view)
    }
}

pub fn list(items: impl IntoIterator<Item: Content>) -> AnyView {
    // A plain loop, since `collect` makes far more code for each kind of iterator.
    let mut views = Vec::new();
    for item in items {
        views.push(item.view());
    }
    views.view()
}
