//! How Leptos draws a `Tag`, and draws it again.

use super::{Handler, Key, Parts, Tag, Text};
use leptos::attr::Attribute;
use leptos::attr::any_attribute::AnyAttribute;
use leptos::prelude::*;
use leptos::tachys::hydration::Cursor;
use leptos::tachys::renderer::{RemoveEventHandler, Rndr};
use leptos::tachys::view::any_view::AnyViewState;
use leptos::tachys::view::{Position, PositionState};
use send_wrapper::SendWrapper;
use std::cell::RefCell;
use std::rc::Rc;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Element, Node};

pub(super) struct Sendable(pub SendWrapper<Tag>);

pub(super) struct Drawn {
    element: Element,
    name: &'static str,
    settings: Vec<(Key, Option<Text>)>,
    live: Vec<RenderEffect<()>>,
    listeners: Vec<Listener>,
    children: Vec<AnyViewState>,
}

/// It stays on the element, and calls the handler of the latest redraw.
struct Listener {
    event: Text,
    handler: Rc<RefCell<Handler>>,
    _registered: RemoveEventHandler<Element>,
}

fn write(element: &Element, key: Key, value: Option<&str>) {
    match (key, value) {
        (Key::Attribute(name), Some(value)) => Rndr::set_attribute(element, name, value),
        (Key::Attribute(name), None) => Rndr::remove_attribute(element, name),
        (Key::Style(name), value) => {
            Rndr::set_css_property(&Rndr::style(element), name, value.unwrap_or_default())
        }
        (Key::Property(name), value) => {
            let value: JsValue = if name == "value" {
                value.into()
            } else {
                value.is_some().into()
            };
            // Writing a field's own text back would move its caret.
            if js_sys::Reflect::get(element, &name.into()).is_ok_and(|present| present != value) {
                Rndr::set_property(element, name, &value);
            }
        }
    }
}

impl Drawn {
    fn has_shape_of(&self, parts: &Parts) -> bool {
        self.name == parts.name
            && self
                .settings
                .iter()
                .map(|(key, _)| key)
                .eq(parts.settings.iter().map(|(key, _)| key))
            && self
                .listeners
                .iter()
                .map(|it| &it.event)
                .eq(parts.handlers.iter().map(|(event, _)| event))
    }

    fn update(
        &mut self,
        Parts {
            settings,
            live,
            handlers,
            handle,
            children,
            ..
        }: Parts,
    ) {
        for (index, (key, value)) in settings.iter().enumerate() {
            if matches!(key, Key::Property(_))
                || self.settings.get(index).and_then(|old| old.1.as_ref()) != value.as_ref()
            {
                write(&self.element, *key, value.as_deref());
            }
        }
        self.settings = settings;
        self.live.clear();
        for (name, value) in live {
            let element = self.element.clone();
            self.live.push(RenderEffect::new(move |_| {
                write(&element, Key::Attribute(name), value().as_deref())
            }));
        }
        for (index, (event, handler)) in handlers.into_iter().enumerate() {
            match self.listeners.get(index) {
                Some(listener) => *listener.handler.borrow_mut() = handler,
                None => self.listen(event, handler),
            }
        }
        handle.inspect(|handle| {
            handle
                .0
                .set_value(Some(self.element.clone().unchecked_into()))
        });
        self.children
            .drain(children.len().min(self.children.len())..)
            .for_each(|mut child| child.unmount());
        for (index, child) in children.into_iter().enumerate() {
            if index < self.children.len() {
                child.rebuild(&mut self.children[index]);
            } else {
                self.children.push(child.build());
                self.children[index].mount(&self.element, None);
            }
        }
    }

    fn listen(&mut self, event: Text, handler: Handler) {
        let handler = Rc::new(RefCell::new(handler));
        let latest = handler.clone();
        let call = move |event: JsValue| {
            let handler = Rc::clone(&latest.borrow());
            handler(event.unchecked_into());
        };
        let _registered = Rndr::add_event_listener(&self.element, &event, Box::new(call));
        self.listeners.push(Listener {
            event,
            handler,
            _registered,
        });
    }
}

impl Render for Sendable {
    type State = Drawn;

    fn build(self) -> Drawn {
        let parts = *self.0.take().0;
        let (name, svg) = (
            parts.name,
            matches!(parts.name, "svg" | "path").then_some("http://www.w3.org/2000/svg"),
        );
        let element = Rndr::create_element(name, svg);
        let mut drawn = Drawn {
            element,
            name,
            settings: vec![],
            live: vec![],
            listeners: vec![],
            children: vec![],
        };
        drawn.update(parts);
        drawn
    }

    fn rebuild(self, drawn: &mut Drawn) {
        if drawn.has_shape_of(&self.0.0) {
            return drawn.update(*self.0.take().0);
        }
        let mut new = self.build();
        drawn.insert_before_this(&mut new);
        std::mem::replace(drawn, new).unmount();
    }
}

impl Mountable for Drawn {
    fn unmount(&mut self) {
        self.element.unmount();
    }

    fn mount(&mut self, parent: &Element, marker: Option<&Node>) {
        self.element.mount(parent, marker);
    }

    fn insert_before_this(&self, child: &mut dyn Mountable) -> bool {
        self.element.insert_before_this(child)
    }

    fn elements(&self) -> Vec<Element> {
        self.element.elements()
    }
}

/// Leptos asks these two of every view, for attributes spread from outside and for drawing on a server.
/// The page does neither.
impl AddAnyAttr for Sendable {
    type Output<A: Attribute> = Self;

    fn add_any_attr<A: Attribute>(self, _: A) -> Self {
        self
    }
}

impl RenderHtml for Sendable {
    type AsyncOutput = Self;
    type Owned = Self;
    const MIN_LENGTH: usize = 0;

    fn dry_resolve(&mut self) {}

    async fn resolve(self) -> Self {
        self
    }

    fn to_html_with_buf(
        self,
        _: &mut String,
        _: &mut Position,
        _: bool,
        _: bool,
        _: Vec<AnyAttribute>,
    ) {
    }

    fn hydrate<const FROM_SERVER: bool>(self, _: &Cursor, _: &PositionState) -> Drawn {
        self.build()
    }

    fn into_owned(self) -> Self {
        self
    }
}
