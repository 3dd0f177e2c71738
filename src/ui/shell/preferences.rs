//! How the user likes the page. All tabs share that, in local storage under `replay-lab.v2.view`.

use super::storage;
use crate::saved::Fields;
use crate::session::Speed;
use crate::ui::state::{PlaybackState, StageState};
use leptos::prelude::*;

const KEY: &str = "replay-lab.v2.view";
const ALL_CONTROLS: &str = "all-controls";

/// Takes on the stored choices, and stores each new one.
pub fn keep() {
    let stage = expect_context::<StageState>();
    let speed = expect_context::<PlaybackState>().speed;
    let places = [
        ("playground", stage.has_all_in_playground),
        ("lessons", stage.has_all_in_lessons),
    ];
    let stored = storage::shared().and_then(|store| store.get(KEY));
    let fields = Fields::read(&stored.unwrap_or_default());
    for (place, has_all) in places {
        has_all.set(fields.all(ALL_CONTROLS).contains(&place));
    }
    speed.set(Speed::named(&fields.text("speed").unwrap_or_default()));

    Effect::new(move |earlier: Option<()>| {
        let mut fields = Fields::default();
        for (place, _) in places.iter().filter(|(_, has_all)| has_all.get()) {
            fields.add(ALL_CONTROLS, place);
        }
        fields.add("speed", speed.get().name());
        // A visit that chooses nothing stores nothing.
        if let Some(store) = earlier.and(storage::shared()) {
            store.set(KEY, &fields.to_string());
        }
    });
}
