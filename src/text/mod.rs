//! What people read, as data: a message's id and its arguments. The sentences are in `public/locales`.
//!
//! Text between backticks is a name, a setting or a command, which the page sets in a code face.

#[cfg(not(target_os = "unknown"))]
mod english;
mod message;
#[cfg(target_os = "unknown")]
mod supplied;

pub use crate::message;
pub use message::Message;
#[cfg(target_os = "unknown")]
pub use supplied::supply;

#[cfg(not(target_os = "unknown"))]
use english::format;
#[cfg(target_os = "unknown")]
use supplied::format;

/// An argument as Fluent takes it. A number chooses plural forms, and is written with the language's separators.
pub enum Argument {
    Number(i64),
    Text(String),
}
