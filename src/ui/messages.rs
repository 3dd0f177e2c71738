//! Puts messages into words with the loader's Fluent bundle, and lets them stand in markup.

use crate::text::{self, Argument, ExampleLine, Message};
use js_sys::{Function, Object, Reflect};
use leptos::prelude::*;
use leptos::text_prop::TextProp;
use std::cell::RefCell;
use std::hash::{DefaultHasher, Hash, Hasher};
use wasm_bindgen::prelude::*;

thread_local! {
    static FORMAT: RefCell<Option<Function>> = const { RefCell::new(None) };
    /// Recent words, each with the hash of its message and in the place which that gives.
    static RECENT: RefCell<Vec<(u64, String)>> = const { RefCell::new(Vec::new()) };
}

const MOST_RECENT: usize = 1024;

/// Sets the language. `format` takes a message's id and an object of its arguments, and returns the words.
/// `example_lines` has each `title` and `say` line of the examples in English, followed by its translation.
#[wasm_bindgen]
pub fn use_messages(format: Function, example_lines: Vec<String>) {
    FORMAT.set(Some(format));
    RECENT.set(vec![Default::default(); MOST_RECENT]);
    text::supply(words_of);
    let line = |pair: &[String]| ExampleLine {
        english: pair[0].clone(),
        translated: pair[1].clone(),
    };
    text::supply_examples(example_lines.chunks_exact(2).map(line).collect());
}

/// Most messages are asked for again in each frame, and a call to Fluent is slow.
fn words_of(id: &str, arguments: &mut dyn Iterator<Item = (&str, Argument)>) -> String {
    let arguments = Vec::from_iter(arguments);
    let mut hasher = DefaultHasher::new();
    (id, &arguments).hash(&mut hasher);
    let hash = hasher.finish();
    RECENT.with_borrow_mut(|recent| {
        let place = &mut recent[hash as usize % MOST_RECENT];
        if place.0 != hash {
            *place = (hash, call_format(id, arguments));
        }
        place.1.clone()
    })
}

fn call_format(id: &str, arguments: Vec<(&str, Argument)>) -> String {
    let named = Object::new();
    for (name, argument) in arguments {
        let value = match argument {
            Argument::Number(number) => JsValue::from(number as f64),
            Argument::Text(text) => JsValue::from(text),
        };
        _ = Reflect::set(&named, &name.into(), &value);
    }
    let words = FORMAT.with_borrow(|format| {
        let format = format.as_ref()?;
        format.call2(&JsValue::NULL, &id.into(), &named).ok()
    });
    words
        .and_then(|words| words.as_string())
        .unwrap_or_else(|| id.into())
}

impl IntoRender for Message {
    type Output = String;

    fn into_render(self) -> String {
        self.to_string()
    }
}

impl IntoAttributeValue for Message {
    type Output = String;

    fn into_attribute_value(self) -> String {
        self.to_string()
    }
}

impl From<Message> for Oco<'static, str> {
    fn from(message: Message) -> Self {
        message.to_string().into()
    }
}

impl From<Message> for TextProp {
    fn from(message: Message) -> Self {
        message.to_string().into()
    }
}
