//! One Leptos view type for every HTML element.
//!
//! `view!` makes a type of each piece of markup, with its own copy of the code that draws it, and a redraw then
//! takes every attribute off and on again. Here names and values are data, and a redraw writes only what changed.

mod content;
mod drawn;

pub use content::{Content, list};

use leptos::ev::EventDescriptor;
use leptos::prelude::*;
use std::borrow::Cow;
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement};

type Text = Cow<'static, str>;
type LiveValue = Box<dyn Fn() -> Option<Text>>;
type Handler = Rc<dyn Fn(Event)>;

pub struct Tag(Box<Parts>);

#[derive(Default)]
struct Parts {
    name: &'static str,
    settings: Vec<(Key, Option<Text>)>,
    live: Vec<(&'static str, LiveValue)>,
    handlers: Vec<(Text, Handler)>,
    handle: Option<Handle>,
    children: Vec<AnyView>,
}

#[derive(Clone, Copy, PartialEq)]
enum Key {
    Attribute(&'static str),
    Style(&'static str),
    /// What the user can change too: a field's `value`, or a flag such as `checked`.
    Property(&'static str),
}

/// An attribute's value, if it is to be there at all.
pub trait Value {
    fn text(self) -> Option<Text>;
}

impl Value for &'static str {
    fn text(self) -> Option<Text> {
        Some(self.into())
    }
}

impl Value for String {
    fn text(self) -> Option<Text> {
        Some(self.into())
    }
}

impl Value for bool {
    fn text(self) -> Option<Text> {
        self.then_some("".into())
    }
}

impl<T: Value> Value for Option<T> {
    fn text(self) -> Option<Text> {
        self?.text()
    }
}

pub fn el(name: &'static str, class: impl Value) -> Tag {
    fn build(name: &'static str, class: Option<Text>) -> Tag {
        Tag(Box::new(Parts {
            name,
            ..Parts::default()
        }))
        .set(Key::Attribute("class"), class.filter(|it| !it.is_empty()))
    }
    build(name, class.text())
}

/// A button that submits no form.
pub fn push_button(class: impl Value) -> Tag {
    el("button", class).attr("type", "button")
}

impl Tag {
    fn set(mut self, key: Key, value: Option<Text>) -> Self {
        self.0.settings.push((key, value));
        self
    }

    pub fn attr(self, name: &'static str, value: impl Value) -> Self {
        self.set(Key::Attribute(name), value.text())
    }

    pub fn role(self, role: &'static str, label: impl Value) -> Self {
        self.attr("role", role).attr("aria-label", label)
    }

    pub fn style(self, name: &'static str, value: String) -> Self {
        self.set(Key::Style(name), value.text())
    }

    pub fn prop(self, name: &'static str, value: impl Value) -> Self {
        self.set(Key::Property(name), value.text())
    }

    /// An attribute that follows signals, on an element that is not drawn again.
    pub fn live_attr<V: Value>(
        mut self,
        name: &'static str,
        value: impl Fn() -> V + 'static,
    ) -> Self {
        self.0.live.push((name, Box::new(move || value().text())));
        self
    }

    pub fn on<E: EventDescriptor<EventType: JsCast>>(
        self,
        event: E,
        handler: impl Fn(E::EventType) + 'static,
    ) -> Self {
        self.listen(
            event.name(),
            Rc::new(move |event: Event| handler(event.unchecked_into())),
        )
    }

    fn listen(mut self, event: Text, handler: Handler) -> Self {
        self.0.handlers.push((event, handler));
        self
    }

    pub fn handle(mut self, handle: Handle) -> Self {
        self.0.handle = Some(handle);
        self
    }

    pub fn child(mut self, child: impl Content) -> Self {
        self.0.children.push(child.view());
        self
    }

    /// Any number of them, which leave the later children in their places.
    pub fn children(self, children: impl IntoIterator<Item: Content>) -> Self {
        self.child(list(children))
    }
}

/// The way to an element, once it has been drawn.
#[derive(Clone, Copy)]
pub struct Handle(StoredValue<Option<HtmlElement>, LocalStorage>);

impl Default for Handle {
    fn default() -> Self {
        Self(StoredValue::new_local(None))
    }
}

impl Handle {
    pub fn get(self) -> Option<HtmlElement> {
        self.0.try_get_value().flatten()
    }
}
