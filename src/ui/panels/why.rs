//! The answer to "why?", and questions to begin with.

use crate::analysis::Finding;
use crate::ui::errand::Stage;
use crate::ui::lab::Lab;
use crate::ui::prelude::*;
use crate::ui::widgets::{button, paragraph, prose, span};
use crate::view::findings::explanation::{Account, Link, suggestions};
use crate::view::words::panels as words;

pub fn panel(lab: Lab) -> AnyView {
    let contents = match matches!(*lab.why.stage.read(), Stage::Unasked) {
        true => questions(lab),
        false => lab.why.show(|finding| match &**finding {
            Finding::Explanation(explanation) => account(
                lab,
                lab.peek(|session| Account::of(explanation, session.script())),
            ),
            _ => ().view(),
        }),
    };
    el("div", "why")
        .attr("aria-live", "polite")
        .child(contents)
        .view()
}

fn questions(lab: Lab) -> AnyView {
    let questions = lab.watch(|_, focus| suggestions(focus)).into_iter();
    let buttons = questions
        .map(|(question, puzzle)| button("link", question, move || lab.ask_why(puzzle.clone())));
    let hint = paragraph("dim", words::WHY_HINT);
    list(buttons.chain([hint]))
}

fn account(
    lab: Lab,
    Account {
        headline,
        causes,
        notes,
    }: Account,
) -> AnyView {
    let (present, asked_at) = (
        lab.watch(|session, _| session.run().cursor()),
        lab.asked_at.get_value(),
    );
    let cause = |Link {
                     time,
                     sentence,
                     cursor,
                 }: Link| {
        el("li", "").child(
            push_button("")
                .attr("aria-current", (cursor == present).then_some("time"))
                .on(ev::click, move |_| lab.seek(cursor, false))
                .child(span("time", time))
                .child(" ")
                .child(
                    el("span", format!("told {}", sentence.tone.name()))
                        .child(prose(&sentence.text)),
                ),
        )
    };
    let note = |(heading, text): (&'static str, String)| {
        el("p", "note-line")
            .child(span("eyebrow", heading))
            .child(" ")
            .child(prose(&text))
    };
    parts![
        el("h3", "").child(headline),
        el("ol", "")
            .attr("aria-label", words::CAUSES)
            .children(causes.into_iter().map(cause)),
        list(notes.into_iter().map(note)),
        el("div", "actions")
            .child(button("button small", words::ASK_AGAIN, move || lab
                .why
                .end(Stage::Unasked)))
            .child((present != asked_at).then(|| button(
                "button small",
                words::BACK_TO_QUESTION,
                move || lab.seek(asked_at, false)
            )))
    ]
    .view()
}
