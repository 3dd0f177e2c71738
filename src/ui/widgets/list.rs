//! `<For>` and `<Show>` for view models, whose parts change while they stay on the page.
//!
//! Leptos draws an item of a `<For>` once. These hand each child a memo of its item instead, so that it keeps its
//! element, and writes only what has changed.

use crate::ui::dom::keep_focus;
use leptos::prelude::*;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

/// What an item stands for, such as a record's offset. No two items of a list may have the same.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Key(u64);

impl Key {
    pub fn of(identity: impl Hash) -> Self {
        let mut hasher = DefaultHasher::new();
        identity.hash(&mut hasher);
        Self(hasher.finish())
    }
}

/// Draws each item, and keeps its element for as long as the list has its key.
#[component]
pub fn List<T, Each, Draw, V>(
    each: Each,
    /// Without one, an item stands for its place in the list.
    #[prop(optional)]
    key: Option<fn(&T) -> Key>,
    children: Draw,
) -> impl IntoView
where
    T: Clone + PartialEq + Send + Sync + 'static,
    Each: Fn() -> Vec<T> + Send + Sync + 'static,
    Draw: Fn(Memo<T>) -> V + Send + Sync + 'static,
    V: IntoView + 'static,
{
    let items = Memo::new(move |_| each());
    let keys = Memo::new(move |_| {
        let items = items.read();
        let key_at = |index: usize| key.map_or(Key(index as u64), |key| key(&items[index]));
        (0..items.len()).map(key_at).collect::<Vec<_>>()
    });
    let draw = move |own: Key| {
        let item = latest(move || {
            let index = place_of(own, keys)?;
            items.read().get(index).cloned()
        });
        children(item).into_any()
    };
    for_keys(keys, Arc::new(draw))
}

/// Not generic, so that all lists share one copy of the code of `<For>`.
fn for_keys(keys: Memo<Vec<Key>>, draw: Arc<dyn Fn(Key) -> AnyView + Send + Sync>) -> AnyView {
    let each = move || {
        // When several items arrive at the top, `<For>` moves the others, which would drop the focus.
        keep_focus();
        keys.get()
    };
    view! { <For each key=|key| *key children=move |key| draw(key) /> }.into_any()
}

fn place_of(key: Key, keys: Memo<Vec<Key>>) -> Option<usize> {
    keys.read().iter().position(|other| *other == key)
}

/// Draws its children while there is a value, and keeps their elements as that changes.
#[component]
pub fn ShowSome<T, Value, Draw, V>(
    value: Value,
    #[prop(optional, into)] fallback: ViewFn,
    children: Draw,
) -> impl IntoView
where
    T: Clone + PartialEq + Send + Sync + 'static,
    Value: Fn() -> Option<T> + Send + Sync + 'static,
    Draw: Fn(Memo<T>) -> V + Send + Sync + 'static,
    V: IntoView + 'static,
{
    let value = Memo::new(move |_| value());
    let is_some = Signal::derive(move || value.read().is_some());
    let draw = move || children(latest(move || value.get())).into_any();
    show_when(is_some, fallback, Arc::new(draw))
}

/// Not generic, for the same reason as `for_keys`.
fn show_when(
    when: Signal<bool>,
    fallback: ViewFn,
    draw: Arc<dyn Fn() -> AnyView + Send + Sync>,
) -> AnyView {
    view! {
        <Show when=move || when.get() fallback=fallback>
            {untrack(|| draw())}
        </Show>
    }
    .into_any()
}

/// Follows a value that exists now. Once that is gone, its element may be drawn once more before it goes too,
/// so the memo keeps the last value.
fn latest<T>(find: impl Fn() -> Option<T> + Send + Sync + 'static) -> Memo<T>
where
    T: Clone + PartialEq + Send + Sync + 'static,
{
    let memo = Memo::new(move |last: Option<&T>| {
        find()
            .or_else(|| last.cloned())
            .expect("a child is made only for a value that exists")
    });
    // A memo is first worked out when it is read, which must be now.
    drop(memo.read_untracked());
    memo
}
