//! The signs by which a consumer and a fate are known all over the page.

use super::icon::{self, Icon};
use crate::view::consumer::Badge;
use crate::view::tape::Look;
use leptos::prelude::*;

/// A consumer's name, in its own colour.
#[component]
pub fn ConsumerBadge(#[prop(into)] badge: Signal<Badge>) -> impl IntoView {
    const HUES: usize = 6;
    let class = move || {
        let Badge { id, is_down, .. } = badge.get();
        let life = if is_down { " down" } else { "" };
        format!("badge hue-{}{life}", id.index() % HUES)
    };
    view! { <span class=class>{move || badge.get().name}</span> }
}

/// A fate's sign, so that it does not rest on colour alone.
#[component]
pub fn FateMark(
    look: Look,
    /// How often the record's most repeated effect has landed.
    times: u16,
) -> impl IntoView {
    let path = match look {
        Look::Lost => Some(icon::CROSS),
        Look::Phantom => Some(icon::ALERT),
        Look::DeadLettered => Some(icon::ASIDE),
        Look::Once => Some(icon::CHECK),
        Look::BeforeGroupBegan => Some(icon::DASH),
        Look::Duplicated | Look::Plain | Look::Pending | Look::Aborted | Look::Compacted => None,
    };
    let is_repeated = look == Look::Duplicated || (look == Look::Lost && times > 1);
    view! {
        {is_repeated.then(|| format!("×{times}"))}
        {path.map(|path| view! { <Icon path /> })}
    }
}
