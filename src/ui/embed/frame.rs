//! The compact playground: the chosen panels in one column, over the playback bar.

use crate::course::{Feature, Staging};
use crate::script::Instruction;
use crate::text::message;
use crate::ui::dialogs::Dialogs;
use crate::ui::lesson::{LessonPanel, Player};
use crate::ui::panels::Panels;
use crate::ui::playground::{
    Console, Consumers, DamageCard, PartOfStory, Printed, Surface, Switches, Toasts, Transport,
};
use crate::ui::state::{DocumentState, Selection, StageState, WhyState};
use crate::ui::tape::Tapes;
use crate::ui::widgets::Paragraph;
use crate::view::guide::Guide;
use leptos::prelude::*;

/// The playground inside an element.
#[component]
pub fn Frame(
    /// The names of the panels to show, parted by spaces. If it is empty, the scenario decides.
    panels: String,
) -> impl IntoView {
    let selection = expect_context::<Selection>();
    let player = expect_context::<Player>();
    let why = expect_context::<WhyState>();
    let is_free = panels.is_empty();
    // The host chooses what a scenario shows, and may choose for a lesson too.
    let stage = expect_context::<StageState>();
    stage.of_story.set(Staging::of_figure);
    stage.has_all_in_playground.set(!is_free);
    stage.has_all_in_lessons.set(!is_free);
    let shows = |name: &str, part: Option<Feature>| {
        let is_chosen = panels.split(' ').any(|word| word == name);
        let is_staged = move |part| {
            stage
                .staging
                .get()
                .is_some_and(|staging| staging.shown.has(part))
        };
        move || is_chosen || (is_free && (player.has_lesson() || part.is_some_and(is_staged)))
    };
    let chooses_guide = shows("guide", None);
    let shows_guide = move || chooses_guide() || (is_free && has_captions(selection));
    let shows_damage = shows("damage", Some(Feature::Damage));
    let shows_tape = shows("tape", Some(Feature::Tape));
    let shows_consumers = shows("consumers", Some(Feature::Consumer));
    let shows_details = shows("details", Some(Feature::Effects));
    let shows_console = shows("console", None);
    view! {
        <Surface>
            <div class="column">
                <Show when=shows_guide>
                    <Show when=move || player.has_lesson() fallback=Caption>
                        <LessonPanel />
                    </Show>
                </Show>
                <Switches />
                <Show when=shows_damage>
                    <DamageCard />
                </Show>
                <Show when=shows_tape>
                    <Tapes />
                </Show>
                <Printed />
                <Show when=shows_consumers>
                    <Consumers />
                </Show>
                // The answer to a "Why?" has nowhere else to go.
                <Show when=move || shows_details() || why.question.is_asked()>
                    <Panels />
                </Show>
            </div>
            <Transport />
            <Show when=shows_console>
                <Console />
            </Show>
            <Toasts />
            <Dialogs />
        </Surface>
    }
}

fn has_captions(selection: Selection) -> bool {
    selection.watch(|session, _| {
        let mut statements = session.script().statements.iter();
        statements.any(|statement| matches!(statement.instruction, Instruction::Say(_)))
    })
}

/// Unlike the page's guide it has no button, which would lead on to other examples.
#[component]
fn Caption() -> impl IntoView {
    let document = expect_context::<DocumentState>();
    let selection = expect_context::<Selection>();
    let guide = Memo::new(move |_| selection.watch(Guide::of));
    let has_title = move || document.watch(|session| session.script().title().is_some());
    view! {
        <section class="guide story" aria-label=message!("page-guide")>
            <header>
                <Show when=has_title>
                    <span class="name">{move || guide.read().title.to_string()}</span>
                </Show>
                <PartOfStory guide />
            </header>
            <Paragraph class="caption" text=move || guide.get().text />
        </section>
    }
}
