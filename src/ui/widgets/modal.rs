//! The frame of a modal dialog.

use super::button::IconButton;
use super::icon;
use crate::text::{Message, message};
use leptos::html;
use leptos::prelude::*;
use web_sys::SubmitEvent;

/// The way to close a `Modal` from its contents.
#[derive(Clone, Copy, Default)]
pub struct ModalRef(NodeRef<html::Dialog>);

impl ModalRef {
    /// The browser then gives the focus back to whatever opened it.
    pub fn close(self) {
        if let Some(dialog) = self.0.get_untracked() {
            dialog.close();
        }
    }
}

/// A dialog that opens as soon as it is drawn.
#[component]
pub fn Modal(
    title: Message,
    #[prop(optional)] modal: ModalRef,
    /// Runs once it has closed, by whatever means.
    #[prop(into)]
    on_close: Callback<()>,
    children: Children,
) -> impl IntoView {
    Effect::new(move || {
        if let Some(dialog) = modal.0.get() {
            _ = dialog.show_modal();
        }
    });
    view! {
        <dialog
            node_ref=modal.0
            aria-label=title.clone()
            on:close=move |_| _ = on_close.try_run(())
        >
            <header>
                <h2>{title.clone()}</h2>
                <IconButton
                    icon=icon::CROSS
                    label=message!("dialogs-close")
                    on_press=move || modal.close()
                />
            </header>
            {children()}
        </dialog>
    }
}

/// A dialog's scrolling body over a fixed foot, as one form, so that Enter submits it.
#[component]
pub fn FormFrame(
    /// What stands beside the button.
    #[prop(into)]
    foot: ViewFnOnce,
    #[prop(into)] submit_label: TextProp,
    #[prop(into)] can_submit: Signal<bool>,
    #[prop(into)] on_submit: Callback<()>,
    children: Children,
) -> impl IntoView {
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        on_submit.run(());
    };
    view! {
        <form novalidate on:submit=submit>
            <div class="dialog-body">{children()}</div>
            <footer>
                {foot.run()}
                <button type="submit" class="button primary" disabled=move || !can_submit.get()>
                    {move || submit_label.get().to_string()}
                </button>
            </footer>
        </form>
    }
}
