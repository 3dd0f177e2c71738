//! The answer to "why?", and questions to begin with.

use crate::analysis::Finding;
use crate::text::message;
use crate::ui::state::{DocumentState, Selection, WhyState};
use crate::ui::widgets::{Button, List, Paragraph, PendingAnswer, Prose};
use crate::view::findings::explanation::{Account, Link, suggestions};
use leptos::prelude::*;

/// The last answer, or else questions worth asking.
#[component]
pub fn WhyPanel() -> impl IntoView {
    let document = expect_context::<DocumentState>();
    let question = expect_context::<WhyState>().question;
    let answer = move || {
        let Finding::Explanation(explanation) = &*question.finding()? else {
            return None;
        };
        let account = document.peek(|session| Account::of(explanation, session.script()));
        Some(view! { <Answer account /> })
    };
    view! {
        <div class="why" aria-live="polite">
            <Show when=move || !question.is_asked()>
                <Suggestions />
            </Show>
            <PendingAnswer question />
            {answer}
        </div>
    }
}

/// Questions about the present moment.
#[component]
fn Suggestions() -> impl IntoView {
    let selection = expect_context::<Selection>();
    let why = expect_context::<WhyState>();
    view! {
        <List each=move || selection.watch(|_, focus| suggestions(focus)) let:suggestion>
            <Button
                class="link"
                label=move || suggestion.get().0
                on_press=move || why.ask(suggestion.get_untracked().1)
            />
        </List>
        <Paragraph class="dim" text=message!("panels-why-hint") />
    }
}

/// What is so, its causes, and the rule behind it.
#[component]
fn Answer(account: Account) -> impl IntoView {
    let document = expect_context::<DocumentState>();
    let why = expect_context::<WhyState>();
    let Account {
        headline,
        causes,
        notes,
    } = account;
    let has_moved = move || document.watch(|session| session.run().cursor()) != why.asked_at.get();
    let note = |(heading, text)| {
        view! {
            <p class="note-line">
                <span class="eyebrow">{heading}</span>
                " "
                <Prose text />
            </p>
        }
    };
    view! {
        <h3>{headline}</h3>
        <ol aria-label=message!(
            "panels-causes"
        )>{causes.into_iter().map(|cause| view! { <Cause cause /> }).collect_view()}</ol>
        {notes.into_iter().map(note).collect_view()}
        <div class="actions">
            <Button
                class="button small"
                label=message!("panels-ask-again")
                on_press=move || why.forget()
            />
            <Show when=has_moved>
                <Button
                    class="button small"
                    label=message!("panels-back-to-question")
                    on_press=move || document.seek(why.asked_at.get_untracked(), false)
                />
            </Show>
        </div>
    }
}

/// One cause, which leads to its moment.
#[component]
fn Cause(cause: Link) -> impl IntoView {
    let document = expect_context::<DocumentState>();
    let Link {
        time,
        sentence,
        cursor,
    } = cause;
    let is_present = move || document.watch(|session| session.run().cursor()) == cursor;
    view! {
        <li>
            <button
                type="button"
                aria-current=move || is_present().then_some("time")
                on:click=move |_| document.seek(cursor, false)
            >
                <span class="time">{time}</span>
                " "
                <span class=format!("told {}", sentence.tone.name())>
                    <Prose text=sentence.text.clone() />
                </span>
            </button>
        </li>
    }
}
