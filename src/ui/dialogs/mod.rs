//! Modal dialogs. Each writes lines of the scenario, and shows them before it does.

mod compare;
mod compare_sides;
mod field;
mod form;
mod import;
mod loop_editor;
mod prove;
mod rehearse;
mod remove;
mod replay;
mod replay_target;
mod words;

use super::state::{Dialog, DialogState, DocumentState};
use super::{download, later};
use crate::session::removal::Name;
use crate::text::message;
use compare::CompareDialog;
use form::FormDialog;
use import::ImportDialog;
use leptos::prelude::*;
use prove::ProveDialog;
use rehearse::RehearseDialog;
use remove::RemoveDialog;
use replay::ReplayDialog;
use wasm_split_helpers::wasm_split;
use words::{CaptionDialog, TitleDialog};

/// The dialog that is open, if any is.
#[component]
pub fn Dialogs() -> impl IntoView {
    let dialogs = expect_context::<DialogState>();
    // Every playground has this component, in the page and in the element.
    download::fetch_after_drawing();
    move || {
        let dialog = dialogs.shown()?;
        Some(later::dialog(shown_dialog(dialog), move || dialogs.close()))
    }
}

#[wasm_split(later)]
fn shown_dialog(dialog: Dialog) -> AnyView {
    let document = expect_context::<DocumentState>();
    match dialog {
        Dialog::Form(subject) => view! { <FormDialog subject /> }.into_any(),
        Dialog::Replay(group, record) => view! { <ReplayDialog group record /> }.into_any(),
        Dialog::Compare(group) => view! { <CompareDialog group /> }.into_any(),
        Dialog::Title => view! { <TitleDialog /> }.into_any(),
        Dialog::Caption => view! { <CaptionDialog /> }.into_any(),
        Dialog::RemoveTopic(topic) => {
            let name = document.world(|world| world.broker().topic(topic).name.to_string());
            let title = message!("authoring-remove-topic-named", name = &name);
            view! { <RemoveDialog name=Name::Topic(name) title /> }.into_any()
        }
        Dialog::RemoveGroup(group) => {
            let name = document.world(|world| world.group_name(group).to_string());
            let title = message!("authoring-remove-group-named", name = &name);
            view! { <RemoveDialog name=Name::Group(name) title /> }.into_any()
        }
        Dialog::Import => view! { <ImportDialog /> }.into_any(),
        Dialog::Rehearse(group) => view! { <RehearseDialog group /> }.into_any(),
        Dialog::Prove(group) => view! { <ProveDialog group /> }.into_any(),
    }
}
