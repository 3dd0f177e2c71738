//! The Replay dialog: where to, the offsets before and after, what it would do, and the real command.

use super::replay_target::{ModeChoice, ModeValue, OffsetTable};
use crate::analysis::preview::PreviewRunner;
use crate::analysis::{Finding, Inquiry};
use crate::kafka::{GroupId, Offset, TopicPartition};
use crate::text::message;
use crate::ui::state::{Answering, DialogState, DocumentState, QuestionState};
use crate::ui::widgets::{
    Checkbox, CopyButton, FormFrame, Modal, ModalRef, Paragraph, PendingAnswer, Written,
};
use crate::view::findings::forecast::outlook;
use crate::view::replay::{Preview, ReplayForm};
use leptos::prelude::*;

/// Resets a group's offsets, perhaps to one `record`.
#[component]
pub fn ReplayDialog(group: GroupId, record: Option<(TopicPartition, Offset)>) -> impl IntoView {
    let document = expect_context::<DocumentState>();
    let dialogs = expect_context::<DialogState>();
    let title = document.world(|world| message!("dialogs-replay", group = world.group_name(group)));
    let blank = document.world(|world| ReplayForm::blank(group, world));
    let form = RwSignal::new(match record {
        Some((partition, offset)) => blank.aimed_at(partition, offset),
        None => blank,
    });
    let preview = Memo::new(move |_| document.world(|world| form.read().preview(world)));
    let modal = ModalRef::default();

    let command = move || preview.read().commands.clone();
    let notes = move || {
        let Preview {
            first, warnings, ..
        } = preview.get();
        let warnings = warnings.into_iter().map(|text| ("warning", text));
        let notes = warnings.chain(first.map(|text| ("aside", text)));
        notes
            .map(|(class, text)| view! { <Paragraph class text /> })
            .collect_view()
    };
    let submit_label = move || {
        let stops_first = preview.read().first.is_some();
        let starts_again = preview.read().consumers.is_some() && form.read().start_again;
        match (stops_first, starts_again) {
            (true, true) => message!("dialogs-stop-and-replay"),
            (true, false) => message!("dialogs-stop-and-reset"),
            (false, true) => message!("dialogs-reset-and-replay"),
            (false, false) => message!("dialogs-reset"),
        }
    };
    let submit = move || {
        if let Some(lines) = preview.get_untracked().lines {
            modal.close();
            document.act_and_play(&lines);
        }
    };
    view! {
        <Modal title modal on_close=move || dialogs.close()>
            <FormFrame
                foot=move || view! { <StartAgain form preview /> }
                submit_label
                can_submit=Signal::derive(move || preview.read().lines.is_some())
                on_submit=submit
            >
                <Paragraph text=message!("dialogs-replay-lead") />
                <ModeChoice form />
                <ModeValue form />
                <OffsetTable form preview />
                <Forecast form />
                <div role="status">{notes}</div>
                <div class="command">
                    <Written lines=command />
                    <CopyButton label=message!("dialogs-copy-command") text=command />
                </div>
            </FormFrame>
        </Modal>
    }
}

/// Whether to start the group's consumers after the reset.
#[component]
fn StartAgain(form: RwSignal<ReplayForm>, preview: Memo<Preview>) -> impl IntoView {
    let label = move || {
        message!(
            "dialogs-then-start",
            consumers = preview.get().consumers.unwrap_or_default()
        )
    };
    view! {
        <Show
            when=move || preview.read().consumers.is_some()
            fallback=|| view! { <span class="dim">{message!("dialogs-no-consumer")}</span> }
        >
            <Checkbox
                label
                checked=Signal::derive(move || form.read().start_again)
                on_toggle=move || form.update(|form| form.start_again = !form.start_again)
            />
        </Show>
    }
}

/// What the replay would do, found again on a copy whenever the form changes.
#[component]
fn Forecast(form: RwSignal<ReplayForm>) -> impl IntoView {
    let document = expect_context::<DocumentState>();
    let question = QuestionState::new(document);
    Effect::new(move || {
        let form = form.get();
        match form.chosen() {
            Ok(targets) if !targets.is_empty() => question.start(|session| {
                let runner =
                    PreviewRunner::new(session.run(), form.group, &targets, form.start_again)?;
                Ok(Inquiry::Preview(Box::new(runner)))
            }),
            _ => question.end(Answering::Unasked),
        }
    });
    let sentences = move || {
        let Finding::Forecast(forecast) = &*question.finding()? else {
            return None;
        };
        let sentences = document.world(|world| outlook(forecast, world)).into_iter();
        let told = sentences.map(|sentence| {
            view! { <Paragraph class=format!("told {}", sentence.tone.name()) text=sentence.text /> }
        });
        Some(told.collect_view())
    };
    view! {
        <section class="forecast" aria-label=message!("dialogs-preview") aria-live="polite">
            <h3 class="eyebrow">{message!("dialogs-on-a-copy")}</h3>
            <PendingAnswer question />
            {sentences}
        </section>
    }
}
