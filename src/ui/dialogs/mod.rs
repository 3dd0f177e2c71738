//! Modal dialogs. Each writes lines of the scenario, and shows them before it does.

mod compare;
mod compare_sides;
mod field;
mod form;
mod loop_editor;
mod prove;
mod replay;
mod replay_target;

use super::state::{Dialog, DialogState};
use compare::CompareDialog;
use form::FormDialog;
use leptos::prelude::*;
use prove::ProveDialog;
use replay::ReplayDialog;

/// The dialog that is open, if any is.
#[component]
pub fn Dialogs() -> impl IntoView {
    let dialogs = expect_context::<DialogState>();
    move || {
        dialogs.shown().map(|dialog| match dialog {
            Dialog::Form(subject) => view! { <FormDialog subject /> }.into_any(),
            Dialog::Replay(group, record) => view! { <ReplayDialog group record /> }.into_any(),
            Dialog::Compare(group) => view! { <CompareDialog group /> }.into_any(),
            Dialog::Prove(group) => view! { <ProveDialog group /> }.into_any(),
        })
    }
}
