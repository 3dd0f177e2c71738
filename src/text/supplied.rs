//! The page's messages. The browser has a Fluent library and its own plural rules, so the engine carries neither.

use super::Argument;
use std::cell::Cell;

/// Puts a message into words, given its id and its named arguments.
pub type Formatter = fn(&str, &mut dyn Iterator<Item = (&str, Argument)>) -> String;

thread_local! {
    static FORMATTER: Cell<Option<Formatter>> = const { Cell::new(None) };
}

/// Sets how every message is put into words from now on.
pub fn supply(formatter: Formatter) {
    FORMATTER.set(Some(formatter));
}

/// A message in words, or its id until a formatter has been supplied.
pub(super) fn format(id: &str, arguments: &mut dyn Iterator<Item = (&str, Argument)>) -> String {
    match FORMATTER.get() {
        Some(formatter) => formatter(id, arguments),
        None => id.into(),
    }
}
