//! Notes that float over the playground: a refusal, a notice, and a long run's progress.

use crate::session::Session;
use crate::text::message;
use crate::ui::state::{DocumentState, Origin};
use crate::ui::widgets::{Button, Complaints, IconButton, Paragraph, ShowSome, icon};
use crate::view::diagnostic::Complaint;
use leptos::prelude::*;

const MOST_COMPLAINTS: usize = 3;

/// The notes, when they have something to say.
#[component]
pub fn Toasts() -> impl IntoView {
    let document = expect_context::<DocumentState>();
    let refusal = move || {
        let (origin, rejection) = document.rejection.get()?;
        // These show their own.
        if matches!(origin, Origin::Console | Origin::Editor | Origin::Host) {
            return None;
        }
        let mut complaints = Complaint::all_of(&rejection);
        complaints.truncate(MOST_COMPLAINTS);
        Some(view! { <Refusal complaints is_opening=origin == Origin::Opening /> })
    };
    let thousandths = move || {
        document.progress.track();
        document.peek(Session::progress).unwrap_or(0).to_string()
    };
    view! {
        <div class="toasts">
            {refusal}
            <ShowSome value=move || document.notice.get() let:notice>
                <div class="toast" role="status">
                    <header>
                        <Paragraph text=move || notice.get() />
                        <Dismiss />
                    </header>
                </div>
            </ShowSome>
            <ShowSome value=move || document.progress.get() let:progress>
                <div class="toast progress">
                    <header>
                        <strong role="status">{message!("page-running")}</strong>
                        <span class="dim">{move || progress.read().to_string()}</span>
                        <Button
                            class="button"
                            label=message!("page-cancel")
                            on_press=move || document.cancel()
                        />
                    </header>
                    <progress max="1000" value=thousandths aria-label=message!("page-running") />
                </div>
            </ShowSome>
        </div>
    }
}

/// Why something could not be opened, or done.
#[component]
fn Refusal(complaints: Vec<Complaint>, is_opening: bool) -> impl IntoView {
    let title = if is_opening {
        message!("page-not-opened")
    } else {
        message!("page-not-done")
    };
    view! {
        <div class="toast bad" role="alert">
            <header>
                <strong>{title}</strong>
                <Dismiss />
            </header>
            <Complaints complaints with_lines=is_opening />
        </div>
    }
}

/// Takes a refusal or a notice off the page.
#[component]
fn Dismiss() -> impl IntoView {
    let document = expect_context::<DocumentState>();
    view! {
        <IconButton
            icon=icon::CROSS
            label=message!("page-dismiss")
            on_press=move || document.clear_rejection()
        />
    }
}
