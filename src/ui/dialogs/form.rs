//! The dialog for any form of `view::forms`.

use super::field::FormField;
use super::loop_editor::LoopEditor;
use crate::kafka::ConsumerId;
use crate::text::message;
use crate::ui::lesson::Player;
use crate::ui::state::{Dialog, DialogState, DocumentState, PlaybackState, Selection};
use crate::ui::widgets::{Button, Complaints, FormFrame, Modal, ModalRef, Paragraph, Written};
use crate::view::forms::{Form, FormError, Section, Subject};
use leptos::prelude::*;

/// A form's fields, over the lines that they would write.
#[component]
pub fn FormDialog(subject: Subject) -> impl IntoView {
    let document = expect_context::<DocumentState>();
    let dialogs = expect_context::<DialogState>();
    let selection = expect_context::<Selection>();
    let playback = expect_context::<PlaybackState>();
    let blank = document.world(|world| Form::blank(subject, world));
    let title = blank.title.clone();
    let submit_label = blank.submit.clone();
    let form = RwSignal::new(blank);
    let lines = Memo::new(move |_| document.world(|world| form.read().lines(world)));
    let modal = ModalRef::default();

    let outcome = move || match lines.get() {
        Ok(lines) => view! { <Written lines /> }.into_any(),
        Err(FormError::Hint(text)) => view! { <Paragraph class="dim" text /> }.into_any(),
        Err(FormError::Wrong(complaints)) => view! {
            <div role="alert">
                <Complaints complaints />
            </div>
        }
        .into_any(),
    };
    let submit = move || {
        let Ok(lines) = lines.get_untracked() else {
            return;
        };
        modal.close();
        let newest = document.world(|world| ConsumerId::at(world.processes().len()));
        match subject {
            Subject::NewConsumer(_) => playback.start_consumer(&lines, newest),
            Subject::Consumer(consumer) => playback.start_consumer(&lines, consumer),
            _ => document.act(&lines),
        }
        if subject == Subject::Group(None)
            && let Some(newest) = document.world(|world| world.apps().last().map(|app| app.group))
        {
            selection.pick_group(newest);
        }
    };
    view! {
        <Modal title modal on_close=move || dialogs.close()>
            <FormFrame
                foot=move || outcome
                submit_label
                can_submit=Signal::derive(move || lines.read().is_ok())
                on_submit=submit
            >
                <FormFields form />
                <RemoveButton subject />
            </FormFrame>
        </Modal>
    }
}

/// For a topic or a group that exists. A lesson needs its own.
#[component]
fn RemoveButton(subject: Subject) -> impl IntoView {
    let dialogs = expect_context::<DialogState>();
    let player = expect_context::<Player>();
    let (label, dialog) = match subject {
        _ if untrack(|| player.has_lesson()) => return None,
        Subject::Topic(Some(topic)) => (
            message!("authoring-remove-topic"),
            Dialog::RemoveTopic(topic),
        ),
        Subject::Group(Some(group)) => (
            message!("authoring-remove-group"),
            Dialog::RemoveGroup(group),
        ),
        _ => return None,
    };
    Some(
        view! { <Button class="button small danger removal" label on_press=move || dialogs.open(dialog) /> },
    )
}

/// The fields that always show, and then the sections that are folded away.
#[component]
fn FormFields(form: RwSignal<Form>) -> impl IntoView {
    let blank = form.get_untracked();
    let fields_of = |section: Option<Section>| -> Vec<AnyView> {
        (0..blank.fields.len())
            .filter(|&index| blank.fields[index].section == section)
            .map(|index| view! { <FormField form index /> }.into_any())
            .collect()
    };
    let mut body = fields_of(None);
    if blank.program.is_some() {
        // Under the name, if the group has yet to get one, and otherwise first.
        let place = usize::from(blank.subject == Subject::Group(None));
        body.insert(place, view! { <LoopEditor form /> }.into_any());
    }
    let mut drawn = Vec::new();
    for section in blank.fields.iter().filter_map(|field| field.section) {
        if !drawn.contains(&section) {
            drawn.push(section);
            let fields = fields_of(Some(section));
            body.push(
                view! {
                    <details>
                        <summary>{section.heading()}</summary>
                        {fields}
                    </details>
                }
                .into_any(),
            );
        }
    }
    body
}
