//! The answer to "why?", and questions to begin with.

use super::SELECTED_TAB;
use crate::analysis::Finding;
use crate::text::message;
use crate::ui::dom::{after_drawing, focus_in_place, is_embedded, reveal_in_element};
use crate::ui::state::{DocumentState, Selection, WhyState};
use crate::ui::widgets::{Button, List, Paragraph, PendingAnswer, Prose};
use crate::view::findings::advice::{Section, ShownRemedy};
use crate::view::findings::explanation::{Account, Link, suggestions};
use leptos::prelude::*;
use web_sys::{Element, MouseEvent};

/// The last answer, or else questions worth asking.
#[component]
pub fn WhyPanel() -> impl IntoView {
    let document = expect_context::<DocumentState>();
    let why = expect_context::<WhyState>();
    let question = why.question;
    // The causes come before the remedies, and are not drawn again while those are tried.
    let account = Memo::new(move |_| {
        let Finding::Explanation(explanation) = &*question.finding_so_far()? else {
            return None;
        };
        Some(document.peek(|session| Account::of(explanation, session.script())))
    });
    view! {
        <div class="why" aria-live="polite">
            <Show when=move || !question.is_asked()>
                <Suggestions />
            </Show>
            {move || account.get().map(|account| view! { <Answer account /> })}
            <PendingAnswer question />
            <Show when=move || question.is_asked()>
                <Button
                    class="button small"
                    label=message!("panels-ask-again")
                    on_press=move || why.forget()
                />
            </Show>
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

/// What is so, its causes, the rule behind it, and its remedies.
#[component]
fn Answer(account: Account) -> impl IntoView {
    let document = expect_context::<DocumentState>();
    let why = expect_context::<WhyState>();
    let Account {
        headline,
        causes,
        notes,
        advice,
        time,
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
        <Show when=has_moved>
            <div class="visit">
                <span>{message!("panels-answer-is-for", time = &time)}</span>
                <Button
                    class="button small"
                    label=message!("panels-back-to-question")
                    on_press=move || document.seek(why.asked_at.get_untracked(), false)
                />
            </div>
        </Show>
        <h3>{headline}</h3>
        <ol aria-label=message!(
            "panels-causes"
        )>{causes.into_iter().map(|cause| view! { <Cause cause /> }).collect_view()}</ol>
        {notes.into_iter().map(note).collect_view()}
        {advice.into_iter().map(|section| view! { <Remedies section /> }).collect_view()}
    }
}

/// The repairs, or the preventions.
#[component]
fn Remedies(section: Section) -> impl IntoView {
    let Section {
        heading,
        remedies,
        remark,
    } = section;
    view! {
        <h4 class="eyebrow">{heading}</h4>
        {(!remark.is_empty()).then(|| view! { <Paragraph text=remark /> })}
        {remedies.into_iter().map(|remedy| view! { <Remedy remedy /> }).collect_view()}
    }
}

/// A remedy with its result, and the button that runs it.
#[component]
fn Remedy(remedy: ShownRemedy) -> impl IntoView {
    let document = expect_context::<DocumentState>();
    let why = expect_context::<WhyState>();
    let ShownRemedy {
        text,
        result,
        scenario,
        commands,
    } = remedy;
    let name = message!("remedy-try-named", remedy = &text).to_string();
    let try_it = move |event: MouseEvent| {
        turn_to_result(&event_target(&event));
        match commands.as_deref().filter(|_| why.is_at_question()) {
            Some(commands) => document.act(commands.trim_end()),
            None => document.open_version(&scenario),
        }
    };
    view! {
        <div class="remedy">
            <p>
                <Prose text />
                " "
                <span class="dim">{result}</span>
            </p>
            <button type="button" class="button small" aria-label=name.replace('`', "") on:click=try_it>
                {message!("remedy-try")}
            </button>
        </div>
    }
}

/// The button goes with its answer, so the focus moves to the tab. On a phone the result is far above it.
fn turn_to_result(button: &Element) {
    let Ok(Some(playground)) = button.closest(".playground") else {
        return;
    };
    after_drawing(&playground, SELECTED_TAB, focus_in_place);
    after_drawing(&playground, ".damage", |strip| {
        if is_embedded(strip) {
            reveal_in_element(strip, ".damage");
        } else if strip.get_bounding_client_rect().top() < 0.0 {
            strip.scroll_into_view();
        }
    });
}

/// One cause, which leads to its moment.
#[component]
fn Cause(cause: Link) -> impl IntoView {
    let document = expect_context::<DocumentState>();
    let why = expect_context::<WhyState>();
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
                on:click=move |_| why.visit(cursor)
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
