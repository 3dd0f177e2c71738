//! The Prove dialog: the bounds of the search, its two verdicts, and a counterexample to play.

use crate::analysis::Finding;
use crate::kafka::GroupId;
use crate::script::{Bounds, Question};
use crate::text::message;
use crate::ui::state::{DeskState, DialogState, DocumentState, PlaybackState, QuestionState};
use crate::ui::widgets::{
    Button, Checkbox, Modal, ModalRef, Paragraph, PendingAnswer, Piece, Select, SelectOption,
    Written, pieces, slot,
};
use crate::view::findings::proof::{Answer, Report};
use leptos::prelude::*;

/// Searches for a loss and a duplicate, again whenever the bounds change.
#[component]
pub fn ProveDialog(group: GroupId) -> impl IntoView {
    let document = expect_context::<DocumentState>();
    let dialogs = expect_context::<DialogState>();
    let name = document.world(|world| world.group_name(group).to_string());
    let title = message!("dialogs-prove", group = &name);
    let modal = ModalRef::default();
    let bounds = RwSignal::new(Bounds::default());
    let name = StoredValue::new(name);
    let asked = move || Question::Prove(name.get_value(), bounds.get());
    let question = QuestionState::new(document);
    Effect::new(move || question.ask(&asked()));

    let report = move || {
        let Finding::Proof(proof) = &*question.finding()? else {
            return None;
        };
        let Report {
            subject,
            answers,
            bounds,
            uncovered,
        } = Report::of(proof);
        let verdicts = answers
            .into_iter()
            .map(|answer| view! { <Verdict answer modal /> })
            .collect_view();
        Some(view! {
            <Paragraph text=subject />
            {verdicts}
            <Paragraph class="dim" text=bounds />
            <Paragraph class="dim" text=uncovered />
        })
    };
    view! {
        <Modal title modal on_close=move || dialogs.close()>
            <div class="dialog-body">
                <Paragraph text=message!("dialogs-prove-lead") />
                <BoundsControls bounds />
                <div class="findings" aria-live="polite">
                    <PendingAnswer question />
                    {report}
                </div>
                <Written lines=move || asked().to_string() />
            </div>
        </Modal>
    }
}

/// Which faults the search places, how many, and among how many records.
#[component]
fn BoundsControls(bounds: RwSignal<Bounds>) -> impl IntoView {
    let fault = move |(index, label): (usize, &'static str)| {
        let toggle = move || {
            let faults = &mut bounds.write().faults;
            faults[index] = !faults[index];
            // A search needs some kind of fault, so the last gives way to crashes.
            if !faults.contains(&true) {
                faults[0] = true;
            }
        };
        view! {
            <Checkbox
                label
                checked=Signal::derive(move || bounds.read().faults[index])
                on_toggle=toggle
            />
        }
    };
    let count = move |label: &'static str, counts: &[&str], field: fn(&mut Bounds) -> &mut u8| {
        let options: Vec<_> = counts
            .iter()
            .map(|count| SelectOption::spelt(count))
            .collect();
        let choose = move |text: String| {
            if let Ok(count) = text.parse() {
                *field(&mut bounds.write()) = count;
            }
        };
        view! {
            <Select
                label
                options
                chosen=move || field(&mut bounds.get()).to_string()
                on_choose=choose
            />
        }
        .into_any()
    };
    let limits = move || {
        let count = bounds.read().records;
        pieces(&message!(
            "dialogs-limits",
            faults = slot(0),
            records = slot(1),
            count
        ))
    };
    // Only the words follow the count. The menus stay, so that the one in use keeps the focus.
    let piece = move |(index, piece): (usize, Piece)| match piece {
        Piece::Words(_) => {
            let words = move || match limits().get(index) {
                Some(Piece::Words(words)) => words.trim().to_string(),
                Some(Piece::Slot(_)) | None => String::new(),
            };
            view! { <span>{words}</span> }.into_any()
        }
        Piece::Slot(0) => count("depth", &["1", "2", "3", "4"], |bounds| &mut bounds.depth),
        Piece::Slot(_) => count("records", &["1", "2", "3", "5", "10"], |bounds| {
            &mut bounds.records
        }),
    };
    view! {
        <div class="bounds" role="group" aria-label=message!("dialogs-bounds")>
            {Bounds::FAULTS.into_iter().enumerate().map(fault).collect_view()}
            {untrack(limits).into_iter().enumerate().map(piece).collect_view()}
        </div>
    }
}

/// Whether one kind of harm can happen, and a button that plays it if so.
#[component]
fn Verdict(answer: Answer, modal: ModalRef) -> impl IntoView {
    let desk = expect_context::<DeskState>();
    let playback = expect_context::<PlaybackState>();
    let Answer {
        question,
        harm,
        verdict,
        verdict_word,
        detail,
        scenario,
    } = answer;
    let play = scenario.map(|text| {
        let label = if harm == "lost" {
            message!("dialogs-play-loss")
        } else {
            message!("dialogs-play-duplicate")
        };
        let play = move || {
            modal.close();
            desk.open_story(&text);
            playback.play();
        };
        view! { <Button class="button small" label on_press=play /> }
    });
    view! {
        <div class=format!("verdict {verdict}") role="group" aria-label=question.clone()>
            <h3>{question.clone()} " " <span class="answer-word">{verdict_word}</span></h3>
            <Paragraph text=detail />
            {play}
        </div>
    }
}
