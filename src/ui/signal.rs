//! Writes to signals that are offered the same value again and again.

use leptos::prelude::*;

/// Wakes the signal's readers only if the value is a new one.
pub fn set_if_changed<T: PartialEq>(
    signal: &(impl WithUntracked<Value = T> + Set<Value = T>),
    value: T,
) {
    if signal.with_untracked(|old| *old != value) {
        signal.set(value);
    }
}
