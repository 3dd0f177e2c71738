//! What people read, as data: a message's id and its arguments. The sentences are in `public/locales`.
//!
//! Text between backticks is a name, a setting or a command, which the page sets in a code face.

#[cfg(not(target_os = "unknown"))]
mod built_in;
mod examples;
mod language;
mod message;
#[cfg(target_os = "unknown")]
mod supplied;

pub use crate::message;
#[cfg(not(target_os = "unknown"))]
pub use built_in::speak;
pub use examples::{
    ExampleLine, supply_examples, with_examples_in_english, with_examples_translated,
};
pub use language::Language;
pub use message::Message;
#[cfg(target_os = "unknown")]
pub use supplied::supply;

#[cfg(not(target_os = "unknown"))]
use built_in::format;
#[cfg(target_os = "unknown")]
use supplied::format;

/// An argument as Fluent takes it. A number chooses plural forms, and is written with the language's separators.
#[derive(Hash)]
pub enum Argument {
    Number(i64),
    Text(String),
}
