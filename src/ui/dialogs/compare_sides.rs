//! The result of a comparison: each side's damage and marks, and the events whose fates differ.

use crate::analysis::Finding;
use crate::analysis::compare::Comparison;
use crate::text::message;
use crate::ui::dom::true_or_false;
use crate::ui::state::{DocumentState, QuestionState};
use crate::ui::widgets::{Button, FateMark, ModalRef, Paragraph, Pins, Prose};
use crate::view::findings::comparison::{self, Pair, SideSummary};
use crate::view::tape::{Look, short};
use leptos::prelude::*;

/// Reads the comparison that answers the question, if there is one yet.
fn with_comparison<T>(question: QuestionState, read: impl FnOnce(&Comparison) -> T) -> Option<T> {
    match &*question.finding()? {
        Finding::Comparison(comparison) => Some(read(comparison)),
        _ => None,
    }
}

/// Every side, on one scale of time. `open_side` is the index of the one whose events are shown.
#[component]
pub fn Sides(
    question: QuestionState,
    open_side: RwSignal<Option<usize>>,
    modal: ModalRef,
) -> impl IntoView {
    move || {
        let (summaries, [from, to]) = with_comparison(question, |comparison| {
            (comparison::rows(comparison), comparison::ends(comparison))
        })?;
        let note = with_comparison(question, comparison::note)?;
        let is_matrix = summaries.len() > 2;
        let side =
            |(index, summary)| view! { <Side index summary is_matrix question open_side modal /> };
        Some(view! {
            <ul class="sides">{summaries.into_iter().enumerate().map(side).collect_view()}</ul>
            <div class="ends dim">
                <span class="time">{from}</span>
                <span class="time">{to}</span>
            </div>
            {note.map(|text| view! { <Paragraph class="dim" text /> })}
        })
    }
}

/// One side. The first is what happened.
#[component]
fn Side(
    index: usize,
    summary: SideSummary,
    is_matrix: bool,
    question: QuestionState,
    open_side: RwSignal<Option<usize>>,
    modal: ModalRef,
) -> impl IntoView {
    let SideSummary {
        title,
        figures,
        remark,
        has_verdict,
        differing,
        pins,
    } = summary;
    let is_open = move || has_verdict && open_side.get() == Some(index);
    let figures = figures
        .iter()
        .map(|figure| view! { <span class=format!("tag {}", figure.fate.name())>{figure.summary()}</span> })
        .collect_view();
    let toggle = (is_matrix && index > 0 && has_verdict).then(|| {
        let toggle = move |_| open_side.set(if is_open() { None } else { Some(index) });
        view! {
            <button
                type="button"
                class="link"
                aria-expanded=move || true_or_false(is_open())
                on:click=toggle
            >
                {message!("dialogs-differing", count = differing.len())}
            </button>
        }
    });
    view! {
        <li aria-label=title.to_string().replace('`', "")>
            <div class="side-name">
                <h3>
                    <Prose text=title.clone() />
                </h3>
                {figures}
                <Paragraph class=if has_verdict { "dim" } else { "told fault" } text=remark />
                {toggle}
            </div>
            <div class="timeline">
                <Pins pins />
            </div>
            <Show when=is_open>
                <SideEvents index question modal />
            </Show>
        </li>
    }
}

/// A side's events beside the original's, and the way to open it as a scenario.
#[component]
fn SideEvents(index: usize, question: QuestionState, modal: ModalRef) -> impl IntoView {
    let document = expect_context::<DocumentState>();
    let pairs = with_comparison(question, |comparison| {
        // This may be drawn once more for a side of the comparison before.
        (index < comparison.sides.len()).then(|| comparison::pairs(comparison, index))
    });
    let open = move || {
        if let Some(text) =
            with_comparison(question, |comparison| comparison.sides[index].text.clone())
        {
            modal.close();
            document.open_version(&text);
        }
    };
    view! {
        <div class="pairs">
            <div class="pair legend" aria-hidden="true">
                <span></span>
                <span>{message!("dialogs-was")}</span>
                <span>{message!("dialogs-would-be")}</span>
            </div>
            {pairs
                .flatten()
                .unwrap_or_default()
                .into_iter()
                .map(|pair| view! { <EventPair pair /> })
                .collect_view()}
        </div>
        <Button class="button small" label=message!("dialogs-open-version") on_press=open />
    }
}

/// One event's fate on two sides.
#[component]
fn EventPair(pair: Pair) -> impl IntoView {
    let Pair {
        event,
        looks,
        differs,
        label,
    } = pair;
    let cell = |(look, times): (Look, u16)| {
        view! {
            <span class=format!("cell {}", look.name())>
                <span class="face">
                    <span class="mark">
                        <FateMark look times />
                    </span>
                </span>
            </span>
        }
    };
    view! {
        <div class=if differs { "pair differs" } else { "pair" } role="img" aria-label=label>
            <span>{short(&event)}</span>
            {looks.into_iter().map(cell).collect_view()}
        </div>
    }
}
