//! The answer to "why?", and questions to begin with.

use crate::study::Finding;
use crate::ui::errand::Stage;
use crate::ui::lab::Lab;
use crate::ui::widgets::{button, paragraph, prose, span};
use crate::view::findings::explanation::{Account, Link, suggestions};
use leptos::prelude::*;

pub fn panel(lab: Lab) -> AnyView {
    let contents = match matches!(*lab.why.stage.read(), Stage::Unasked) {
        true => questions(lab),
        false => lab.why.show(|finding| match &**finding {
            Finding::Explanation(explanation) => {
                account(lab, lab.peek(|session| Account::of(explanation, session.script())))
            }
            _ => ().into_any(),
        }),
    };
    view! { <div class="why" aria-live="polite">{contents}</div> }.into_any()
}

fn questions(lab: Lab) -> AnyView {
    let questions = lab.watch(|_, focus| suggestions(focus)).into_iter();
    let buttons = questions.map(|(question, puzzle)| button("link", question, move || lab.ask_why(puzzle.clone())));
    let hint = paragraph("dim", "Or pick a record or a segment's caption on the tape, or a line of the side effects.");
    buttons.chain([hint]).collect::<Vec<_>>().into_any()
}

fn account(lab: Lab, Account { headline, causes, notes }: Account) -> AnyView {
    let (present, asked_at) = (lab.watch(|session, _| session.run().cursor()), lab.asked_at.get_value());
    let cause = |Link { time, sentence, cursor }: Link| {
        view! {
            <li>
                <button type="button" aria-current=(cursor == present).then_some("time") on:click=move |_| lab.seek(cursor, false)>
                    {span("time", time)} " " <span class=format!("told {}", sentence.tone.name())>{prose(&sentence.text)}</span>
                </button>
            </li>
        }
    };
    let note = |(heading, text): (&'static str, String)| view! { <p class="note-line">{span("eyebrow", heading)} " " {prose(&text)}</p> };
    view! {
        <h3>{headline}</h3>
        <ol aria-label="Causes">{causes.into_iter().map(cause).collect_view()}</ol>
        {notes.into_iter().map(note).collect_view()}
        <div class="actions">
            {button("button small", "Ask something else", move || lab.why.end(Stage::Unasked))}
            {(present != asked_at).then(|| button("button small", "Back to when you asked", move || lab.seek(asked_at, false)))}
        </div>
    }
    .into_any()
}
