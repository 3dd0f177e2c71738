//! What stands in the place of an answer that is not there.

use super::button::Button;
use super::list::ShowSome;
use super::text::Paragraph;
use crate::text::message;
use crate::ui::state::{Answering, QuestionState};
use crate::view::words::problems;
use leptos::prelude::*;

/// A question's progress, or why it has no answer. It shows nothing once there is one.
#[component]
pub fn PendingAnswer(question: QuestionState) -> impl IntoView {
    let progress = move || match question.answering.get() {
        Answering::Busy(progress) => Some(progress),
        _ => None,
    };
    let failure = move || {
        let (class, text) = match question.answering.get() {
            Answering::Cancelled => ("aside", message!("page-cancelled")),
            Answering::Refused(problem) => ("warning", problems::sentence(&problem)),
            Answering::Unasked | Answering::Busy(_) | Answering::Answered(_) => return None,
        };
        Some(view! { <Paragraph class text /> })
    };
    view! {
        <ShowSome value=progress let:progress>
            <div class="working">
                <span class="dim">{move || progress.read().to_string()}</span>
                <Button
                    class="button small"
                    label=message!("page-cancel")
                    on_press=move || question.end(Answering::Cancelled)
                />
            </div>
        </ShowSome>
        {failure}
    }
}
