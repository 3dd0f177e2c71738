//! Shows what goes with a topic or a group, before it is taken out of the scenario.

use crate::session::Rejection;
use crate::session::removal::{Name, Removal, Remover};
use crate::text::{Message, message};
use crate::ui::state::{DialogState, DocumentState, Task, Work};
use crate::ui::widgets::{Complaints, FormFrame, Modal, ModalRef, Paragraph, Written};
use crate::view::diagnostic::Complaint;
use leptos::prelude::*;
use std::ops::ControlFlow;

const MOST_LINES: usize = 40;

/// None while the search is under way.
type Found = RwSignal<Option<Result<Removal, Rejection>>, LocalStorage>;

/// The work of finding the lines that must go.
struct Removing {
    remover: Remover,
    found: Found,
}

impl Work for Removing {
    fn step(&mut self) -> ControlFlow<()> {
        let Some(found) = self.remover.step().transpose() else {
            return ControlFlow::Continue(());
        };
        self.found.set(Some(found));
        ControlFlow::Break(())
    }
}

#[component]
pub fn RemoveDialog(name: Name, title: Message) -> impl IntoView {
    let document = expect_context::<DocumentState>();
    let dialogs = expect_context::<DialogState>();
    let modal = ModalRef::default();
    let found: Found = RwSignal::new_local(None);
    match document.peek(|session| Remover::new(session, &name)) {
        Ok(remover) => Task::new().start(Removing { remover, found }),
        Err(rejection) => found.set(Some(Err(rejection))),
    }
    let body = move || match found.get() {
        None => {
            view! { <Paragraph class="dim" text=message!("authoring-finding-lines") /> }.into_any()
        }
        Some(Ok(Removal {
            removed, changed, ..
        })) => view! {
            <Lines lead=message!("authoring-lines-go", count = removed.len()) lines=removed />
            <Lines lead=message!("authoring-lines-change", count = changed.len()) lines=changed />
        }
        .into_any(),
        Some(Err(rejection)) => {
            view! { <Complaints complaints=Complaint::all_of(&rejection) with_lines=true /> }
                .into_any()
        }
    };
    let can_submit = Signal::derive(move || matches!(*found.read(), Some(Ok(_))));
    let submit = move || {
        if let Some(Ok(removal)) = found.get_untracked() {
            modal.close();
            document.revise(&removal.document);
        }
    };
    view! {
        <Modal title modal on_close=move || dialogs.close()>
            <FormFrame
                foot=|| view! { <Paragraph class="dim" text=message!("authoring-remove-note") /> }
                submit_label=message!("authoring-remove")
                can_submit
                on_submit=submit
            >
                {body}
            </FormFrame>
        </Modal>
    }
}

/// The first of some lines, under a sentence that counts them all.
#[component]
fn Lines(lead: Message, mut lines: Vec<String>) -> impl IntoView {
    if lines.len() > MOST_LINES {
        lines.truncate(MOST_LINES);
        lines.push("…".into());
    }
    (!lines.is_empty()).then(|| {
        view! {
            <Paragraph text=lead />
            <Written lines=lines.join("\n") />
        }
    })
}
