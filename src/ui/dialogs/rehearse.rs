//! The first questions of an incident with their answers, and the way on to Replay, Compare and Prove.

use crate::analysis::preview::RehearsalRunner;
use crate::analysis::{Finding, Inquiry};
use crate::kafka::GroupId;
use crate::text::{Message, message};
use crate::ui::state::{Dialog, DialogState, DocumentState, QuestionState};
use crate::ui::widgets::{Button, Modal, Paragraph, PendingAnswer, Select, SelectOption};
use crate::view::findings::rehearsal::{answers, catching_up};
use crate::view::words::Sentence;
use leptos::prelude::*;

/// Answers for one group, and again if the user chooses another.
#[component]
pub fn RehearseDialog(group: GroupId) -> impl IntoView {
    let document = expect_context::<DocumentState>();
    let dialogs = expect_context::<DialogState>();
    let group = RwSignal::new(group);
    let question = QuestionState::new(document);
    Effect::new(move || {
        let group = group.get();
        question.start(|session| {
            Ok(Inquiry::Rehearse(Box::new(RehearsalRunner::new(
                session.run(),
                group,
            )?)))
        });
    });
    let found = move || {
        let Finding::Rehearsal(rehearsal) = &*question.finding()? else {
            return None;
        };
        let all = document
            .world(|world| answers(rehearsal, world))
            .into_iter();
        Some(
            all.map(|(question, answer)| view! { <Answer question answer /> })
                .collect_view(),
        )
    };
    // The title of an imported scenario says whether it is scaled down.
    let title = document.peek(|session| session.script().title().map(Message::from));
    let next = move |label: Message, dialog: fn(GroupId) -> Dialog| {
        view! { <Button class="button" label on_press=move || dialogs.open(dialog(group.get_untracked())) /> }
    };
    view! {
        <Modal title=title.unwrap_or(message!("rehearsal-heading")) on_close=move || dialogs.close()>
            <div class="dialog-body">
                <Paragraph class="dim" text=message!("rehearsal-lead") />
                <GroupChoice group />
                <div class="findings" aria-live="polite">
                    <PendingAnswer question />
                    {found}
                </div>
            </div>
            <footer class="onward">
                {next(message!("rehearsal-replay"), |group| Dialog::Replay(group, None))}
                <CompareButton group />
                {next(message!("rehearsal-prove"), Dialog::Prove)}
            </footer>
        </Modal>
    }
}

/// Two loops or settings differ only in what they do with records, so those that wait are handled first.
#[component]
fn CompareButton(group: RwSignal<GroupId>) -> impl IntoView {
    let document = expect_context::<DocumentState>();
    let dialogs = expect_context::<DialogState>();
    let lines = move || document.world(|world| catching_up(group.get(), world));
    let label = move || match lines() {
        Some(_) => message!("rehearsal-run-and-compare"),
        None => message!("rehearsal-compare"),
    };
    let press = move || {
        let group = group.get_untracked();
        if let Some(lines) = untrack(lines) {
            document.act(&lines);
        }
        dialogs.open_after_run(Dialog::Compare(group));
    };
    view! { <Button class="button" label on_press=press /> }
}

/// A menu of the groups, if there are several.
#[component]
fn GroupChoice(group: RwSignal<GroupId>) -> impl IntoView {
    let options: Vec<SelectOption> = expect_context::<DocumentState>().world(|world| {
        let option = |group: GroupId| {
            SelectOption::new(group.index().to_string(), world.group_name(group).into())
        };
        world.apps().iter().map(|app| option(app.group)).collect()
    });
    let choose = move |index: String| {
        if let Ok(index) = index.parse() {
            group.set(GroupId::at(index));
        }
    };
    (options.len() > 1).then(|| {
        view! {
            <Select
                label=message!("rehearsal-group")
                options
                chosen=move || group.get().index().to_string()
                on_choose=choose
            />
        }
    })
}

#[component]
fn Answer(question: Message, answer: Vec<Sentence>) -> impl IntoView {
    let told = |Sentence { tone, text }| view! { <Paragraph class=format!("told {}", tone.name()) text /> };
    view! {
        <section class="forecast" aria-label=question.clone()>
            <h3>{question.clone()}</h3>
            {answer.into_iter().map(told).collect_view()}
        </section>
    }
}
