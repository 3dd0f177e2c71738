//! `<For>` for view models, whose parts change while they stay on the page.
//!
//! Leptos draws an item of a `<For>` once, and expects it to hold its own signals. A view model is plain data, so
//! these components give each item a signal. It keeps its element, and writes only what has changed.

use crate::ui::dom::keep_focus;
use crate::ui::signal::set_if_changed;
use leptos::prelude::*;
use std::any::Any;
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
    T: PartialEq + Send + Sync + 'static,
    Each: Fn() -> Vec<T> + Send + Sync + 'static,
    Draw: Fn(ReadSignal<T>) -> V + Send + Sync + 'static,
    V: IntoView + 'static,
{
    let items = Items::new();
    let update = move || items.update(each(), key);
    let draw = move |signal: &ItemSignal| children(typed(signal).read_only().into()).into_any();
    items.draw(Box::new(update), Arc::new(draw), ViewFn::default())
}

/// Draws its children while there is a value, and keeps their elements as that changes.
#[component]
pub fn ShowSome<T, Value, Draw, V>(
    value: Value,
    #[prop(optional, into)] fallback: ViewFn,
    children: Draw,
) -> impl IntoView
where
    T: PartialEq + Send + Sync + 'static,
    Value: Fn() -> Option<T> + Send + Sync + 'static,
    Draw: Fn(ReadSignal<T>) -> V + Send + Sync + 'static,
    V: IntoView + 'static,
{
    let items = Items::new();
    let update = move || items.update(Vec::from_iter(value()), None);
    let draw = move |signal: &ItemSignal| children(typed(signal).read_only().into()).into_any();
    items.draw(Box::new(update), Arc::new(draw), fallback)
}

/// The `ArcRwSignal` of an item. Its type is hidden, so that all lists share one copy of their code.
type ItemSignal = Arc<dyn Any + Send + Sync>;

/// Makes the view of an item.
type DrawItem = Arc<dyn Fn(&ItemSignal) -> AnyView + Send + Sync>;

fn typed<T: 'static>(signal: &ItemSignal) -> &ArcRwSignal<T> {
    signal
        .downcast_ref()
        .expect("all items of a list have one type")
}

/// The items that a list has now, in order.
#[derive(Clone, Copy)]
struct Items(StoredValue<Vec<(Key, ItemSignal)>>);

impl Items {
    fn new() -> Self {
        Self(StoredValue::new(Vec::new()))
    }

    /// Takes on a new list. An item that was there before gets its new value through the signal that it has.
    fn update<T: PartialEq + Send + Sync + 'static>(
        self,
        list: Vec<T>,
        key_of: Option<fn(&T) -> Key>,
    ) {
        let mut items = Vec::new();
        for value in list {
            let key = key_of.map_or(Key(items.len() as u64), |key_of| key_of(&value));
            let signal = match self.find(key, items.len()) {
                Some(signal) => {
                    set_if_changed(typed(&signal), value);
                    signal
                }
                None => Arc::new(ArcRwSignal::new(value)),
            };
            items.push((key, signal));
        }
        self.0.set_value(items);
    }

    /// The signal of a key. The search begins at `likely_index`, and goes round.
    fn find(self, key: Key, likely_index: usize) -> Option<ItemSignal> {
        let items = self.0.read_value();
        let (before, after) = items.split_at(likely_index.min(items.len()));
        let (_, signal) = after.iter().chain(before).find(|(own, _)| *own == key)?;
        Some(signal.clone())
    }

    /// Draws the items, or else `fallback`. `update` runs again whenever what it reads changes.
    fn draw(
        self,
        update: Box<dyn Fn() + Send + Sync>,
        draw: DrawItem,
        fallback: ViewFn,
    ) -> AnyView {
        const NO_ITEM: Key = Key(u64::MAX);
        let keys = Memo::new(move |_| {
            update();
            let keys: Vec<Key> = self.0.read_value().iter().map(|(key, _)| *key).collect();
            if keys.is_empty() { vec![NO_ITEM] } else { keys }
        });
        let each = move || {
            // When several items arrive at the top, `<For>` moves the others, which would drop the focus.
            keep_focus();
            keys.get()
        };
        let child = move |key| match self.find(key, 0) {
            Some(signal) => draw(&signal),
            None => fallback.run(),
        };
        view! { <For each key=|key| *key children=child /> }.into_any()
    }
}
