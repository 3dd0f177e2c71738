//! The offer to give a text to the importer.

use super::button::Button;
use super::text::Paragraph;
use crate::text::message;
use leptos::prelude::*;

/// Stands by a field into which output or settings have been pasted. `children` come after its own button.
#[component]
pub fn ImportOffer(
    #[prop(into)] on_accept: Callback<()>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    view! {
        <div class="import-offer" role="status">
            <Paragraph text=message!("import-offer") />
            <Button class="button small primary" label=message!("import-open") on_press=on_accept />
            {children.map(|children| children())}
        </div>
    }
}
