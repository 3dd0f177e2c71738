//! The lesson's panel, which takes the guide's place beside the playground.

use super::markdown::{Link, Markdown, Phrase};
use super::player::Player;
use crate::course::{LessonState, StepKind};
use crate::text::{Message, message};
use crate::ui::dom::{after_drawing, find, focus, reveal, true_or_false};
use crate::ui::later;
use crate::ui::state::Selection;
use crate::ui::widgets::{Button, Icon, List, icon};
use crate::view::course::{self, Action, Card, Part};
use crate::view::words::course as words;
use leptos::html;
use leptos::prelude::*;
use wasm_split_helpers::wasm_split;

/// The step at hand: its text, and its buttons.
#[component]
pub fn LessonPanel() -> impl IntoView {
    // Where there is a lesson, the next part has arrived.
    later::finish(Box::pin(lesson_panel()))
}

#[wasm_split(next)]
fn lesson_panel() -> AnyView {
    view! { <StepPanel /> }.into_any()
}

#[component]
fn StepPanel() -> impl IntoView {
    let player = expect_context::<Player>();
    let selection = expect_context::<Selection>();
    let root = NodeRef::<html::Section>::new();
    let card = Memo::new(move |_| {
        let Some(state) = player.state.get() else {
            return Card::default();
        };
        let ending = player
            .after_lesson
            .get()
            .map(|after_lesson| (after_lesson.ending)());
        let is_playing = player.playback.is_playing();
        selection
            .watch(|session, focus| Card::of(&state, session, focus, is_playing, ending.as_ref()))
    });
    let press = Callback::new(move |action: Action| {
        let root = root.get_untracked();
        player.act(&action);
        if let Some(root) = root
            && matches!(
                action,
                Action::Show(_)
                    | Action::Try(_)
                    | Action::Next
                    | Action::GoTo(_)
                    | Action::Inspect(_)
                    | Action::Restart
                    | Action::Return
            )
        {
            // The button that was pressed may be gone, and the keyboard must not be left at the top of the page.
            request_animation_frame(move || {
                if find(&root, ":focus").is_none() {
                    focus(&root);
                }
            });
        }
    });
    keep_newest_in_view(player, root);

    let class = move || match *card.read() {
        Card { is_blind: true, .. } => "guide lesson blind",
        Card {
            is_veiled: true, ..
        } => "guide lesson veiled",
        Card {
            is_teaching: true, ..
        } => "guide lesson teaching",
        _ => "guide lesson",
    };
    let shortcut_class = move || {
        let is_only_offer = card.read().main.is_none() && card.read().shortcuts.len() == 1;
        if is_only_offer {
            "button primary"
        } else {
            "button"
        }
    };
    let footer = Memo::new(move |_| card.read().footer.to_string());
    let small_print = move || {
        Some(footer.get())
            .filter(|text| !text.is_empty())
            .map(|text| view! { <Markdown text /> })
    };
    let new_round = move || {
        let route = player.after_lesson.get()?.new_round?;
        Some(view! { <Link href=format!("#{route}")>{message!("course-new-round")}</Link> })
    };
    view! {
        <section class=class aria-label=message!("course-lesson") tabindex="-1" node_ref=root>
            <Heading />
            <div class="parts" aria-live="polite">
                <List each=move || card.read().parts.clone() let:part>
                    {move || view! { <CardPart part=part.get() press /> }}
                </List>
            </div>
            <div class="main">
                <CardButtons
                    card
                    buttons=|card| card.main.as_slice()
                    class="button wide primary"
                    press
                />
            </div>
            <div class="shortcuts">
                <CardButtons card buttons=|card| &card.shortcuts class=shortcut_class press />
            </div>
            <div class="links">
                <CardButtons card buttons=|card| &card.links class="link" press />
            </div>
            <div class="small-print">{small_print} {new_round}</div>
        </section>
    }
}

/// A clicker cannot scroll, so what has just been revealed is brought into view.
fn keep_newest_in_view(player: Player, root: NodeRef<html::Section>) {
    let place = Memo::new(move |_| {
        player.state.read().as_ref().map(|state| {
            (
                state.index,
                state.revealed,
                state.is_solved,
                state.is_dead_end,
            )
        })
    });
    Effect::new(move || {
        let is_revealed = place
            .get()
            .is_some_and(|(_, revealed, is_solved, is_dead_end)| {
                (revealed > 0 || is_dead_end) && !is_solved
            });
        let newest = if is_revealed {
            ".parts > :nth-last-child(1 of .remark:not(.aside))"
        } else {
            ".lesson-top"
        };
        if let Some(root) = root.get() {
            after_drawing(&root, newest, |part| reveal(part, ".side, .column"));
        }
    });
}

/// The lesson's name in its course, its steps, and its question.
#[component]
fn Heading() -> impl IntoView {
    let player = expect_context::<Player>();
    let kinds = move || match &*player.state.read() {
        Some(state) => state
            .lesson
            .steps
            .iter()
            .map(|step| step.kind)
            .enumerate()
            .collect(),
        None => Vec::new(),
    };
    let has_steps = move || kinds().len() > 2;
    let eyebrow = move || {
        let step = match &*player.state.read() {
            Some(state) if has_steps() => step_name(state),
            _ => Message::default(),
        };
        Message::joined(" · ", [player.label.get(), step]).to_string()
    };
    let title = Memo::new(move |_| {
        let Some(state) = &*player.state.read() else {
            return String::new();
        };
        let titles = [
            &state.step().heading,
            &state.lesson.question,
            &state.lesson.title,
        ];
        let title = titles.into_iter().find(|title| !title.is_empty());
        title.cloned().unwrap_or_default()
    });
    view! {
        <div class="lesson-top">
            <span class="eyebrow">{eyebrow}</span>
            <Show when=has_steps>
                <div class="stepper" role="group" aria-label=message!("course-steps")>
                    <List each=kinds let:step>
                        <StepButton step />
                    </List>
                </div>
            </Show>
        </div>
        <h2>{move || view! { <Phrase text=title.get() /> }}</h2>
    }
}

fn step_name(state: &LessonState) -> Message {
    match state.step().kind {
        StepKind::Predict if state.is_shown => message!("course-watch"),
        StepKind::Teach => {
            let steps = state.lesson.steps.len();
            message!("course-step-of", step = state.index + 1, steps)
        }
        kind => words::step_name(kind),
    }
}

/// The dot that leads to a step, given with its index.
#[component]
fn StepButton(step: ReadSignal<(usize, StepKind)>) -> impl IntoView {
    let player = expect_context::<Player>();
    let index = step.get_untracked().0;
    let label = move || words::step_label(index, step.get().1).to_string();
    let is_current = move || {
        player
            .state
            .read()
            .as_ref()
            .is_some_and(|state| state.index == index)
    };
    view! {
        <button
            type="button"
            aria-label=label
            title=label
            aria-current=move || is_current().then_some("true")
            on:click=move |_| player.go_to(index)
        ></button>
    }
}

/// One of the card's lists of buttons.
#[component]
fn CardButtons(
    card: Memo<Card>,
    buttons: fn(&Card) -> &[course::Button],
    #[prop(into)] class: TextProp,
    press: Callback<Action>,
) -> impl IntoView {
    view! {
        <List each=move || buttons(&card.read()).to_vec() let:button>
            <Button
                class=class.clone()
                label=move || button.get().label
                on_press=move || press.run(button.get_untracked().action)
            />
        </List>
    }
}

/// One piece of the step's text.
#[component]
fn CardPart(part: Part, press: Callback<Action>) -> impl IntoView {
    match part {
        Part::Prose(text) => view! { <Markdown text=text.to_string() /> }.into_any(),
        Part::Label(text) => view! { <span class="eyebrow">{text}</span> }.into_any(),
        Part::Note { kind, title, text } => view! {
            <div class=format!("remark {kind}")>
                <p class="title">
                    <Phrase text=title.to_string() />
                </p>
                <Markdown text=text.to_string() />
            </div>
        }
        .into_any(),
        Part::Choice(course::Button { label, action }) => view! {
            <button type="button" class="choice" on:click=move |_| press.run(action.clone())>
                <div>
                    <Phrase text=label.to_string() />
                </div>
            </button>
        }
        .into_any(),
        Part::Option(course::Button { label, action }, is_tried) => view! {
            <button
                type="button"
                class="option"
                aria-pressed=true_or_false(is_tried)
                on:click=move |_| press.run(action.clone())
            >
                <div>
                    <Phrase text=label.to_string() />
                </div>
            </button>
        }
        .into_any(),
        Part::Goal { state, text, detail } => {
            let path = match state {
                "met" => icon::CHECK,
                "broken" => icon::CROSS,
                _ => icon::CIRCLE,
            };
            view! {
                <div class=format!("goal {state}")>
                    <Icon path />
                    <span class="spoken">{words::goal_state(state)}</span>
                    <p>
                        <Phrase text=text.to_string() />
                    </p>
                    <p class="detail">
                        <Phrase text=detail.to_string() />
                    </p>
                </div>
            }
            .into_any()
        }
        Part::Button(course::Button { label, action }) => {
            view! { <Button class="button small" label on_press=move || press.run(action.clone()) /> }.into_any()
        }
    }
}
