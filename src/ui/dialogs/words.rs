//! The dialogs for a story's own words: its title, and the caption of the present moment.

use crate::session::authoring::{caption_line, with_caption, with_title};
use crate::text::message;
use crate::ui::dom::{after_drawing, focus};
use crate::ui::state::{DialogState, DocumentState, SwitchState};
use crate::ui::widgets::{Button, Checkbox, FormFrame, Input, Modal, ModalRef, Paragraph};
use crate::view::caption::Caption;
use crate::view::switches::ShownSwitch;
use leptos::html;
use leptos::prelude::*;

/// Holds a dialog's field, and gives it the focus, which would otherwise go to the button that closes the dialog.
#[component]
fn FocusedField(children: Children) -> impl IntoView {
    let root = NodeRef::<html::Div>::new();
    Effect::new(move || {
        if let Some(root) = root.get() {
            after_drawing(&root, "input, textarea", focus);
        }
    });
    view! { <div class="own-words" node_ref=root>{children()}</div> }
}

#[component]
pub fn TitleDialog() -> impl IntoView {
    let document = expect_context::<DocumentState>();
    let dialogs = expect_context::<DialogState>();
    let title = RwSignal::new(
        document.peek(|session| session.script().title().unwrap_or_default().to_string()),
    );
    let modal = ModalRef::default();
    let submit = move || {
        modal.close();
        document.revise(&document.peek(|session| with_title(session, &title.get_untracked())));
    };
    view! {
        <Modal title=message!("page-set-title") modal on_close=move || dialogs.close()>
            <FormFrame
                foot=|| view! { <Paragraph class="dim" text=message!("authoring-title-note") /> }
                submit_label=message!("authoring-save")
                can_submit=true
                on_submit=submit
            >
                <FocusedField>
                    <Input label=message!("authoring-title") value=move || title.get() on_input=move |text| title.set(text) />
                </FocusedField>
            </FormFrame>
        </Modal>
    }
}

/// Changes or removes the caption of the present moment, or adds one if it has none.
#[component]
pub fn CaptionDialog() -> impl IntoView {
    let document = expect_context::<DocumentState>();
    let dialogs = expect_context::<DialogState>();
    let (statement, written) = document
        .peek(|session| Caption::fresh(session).map(|it| (it.statement, it.text.to_string())))
        .unzip();
    let text = RwSignal::new(written.unwrap_or_default());
    let only_with = RwSignal::new(None::<String>);
    let line = move || {
        document.peek(|session| {
            caption_line(session.script(), &text.read(), only_with.read().as_deref())
        })
    };
    let modal = ModalRef::default();
    let rewrite = move |statement, text: &str| {
        modal.close();
        document.revise(&document.peek(|session| with_caption(session, statement, text)));
    };
    let submit = move || match (statement, untrack(line)) {
        (Some(statement), _) => rewrite(statement, &text.get_untracked()),
        (None, Some(line)) => {
            modal.close();
            document.act(&line);
        }
        (None, None) => {}
    };
    let foot = move || {
        let remove = statement.map(|statement| view! {
            <Button class="button danger" label=message!("authoring-remove-caption") on_press=move || rewrite(statement, "") />
        });
        view! { <div>{remove}</div> }
    };
    let title = match statement {
        Some(_) => message!("page-edit-caption"),
        None => message!("page-add-caption"),
    };
    view! {
        <Modal title modal on_close=move || dialogs.close()>
            <FormFrame foot submit_label=message!("authoring-save") can_submit=Signal::derive(move || line().is_some()) on_submit=submit>
                <Paragraph text=message!("authoring-caption-lead") />
                <FocusedField>
                    <textarea
                        rows="4"
                        aria-label=message!("authoring-caption")
                        prop:value=text.get_untracked()
                        on:input=move |event| text.set(event_target_value(&event))
                    ></textarea>
                </FocusedField>
                {statement.is_none().then(|| view! { <OnlyInPosition only_with /> })}
            </FormFrame>
        </Modal>
    }
}

/// A box for each switch, which keeps the caption to its present position.
#[component]
fn OnlyInPosition(only_with: RwSignal<Option<String>>) -> impl IntoView {
    let document = expect_context::<DocumentState>();
    let shown = expect_context::<SwitchState>().shown.get_untracked();
    // A `when` cannot come before its switch.
    let reached = document.peek(|session| {
        let switches = session.script().switches();
        switches
            .filter(|&(index, _)| index < session.run().cursor().statements)
            .count()
    });
    let tick = |switch: ShownSwitch| {
        let label = message!(
            "authoring-only-when",
            name = &switch.heading,
            position = switch.chosen_label()
        );
        let name = StoredValue::new(switch.name);
        let checked = Signal::derive(move || only_with.read().as_ref() == Some(&name.read_value()));
        let toggle = move || only_with.set((!checked.get_untracked()).then(|| name.get_value()));
        view! { <Checkbox label checked on_toggle=toggle /> }
    };
    shown.into_iter().take(reached).map(tick).collect_view()
}
