//! The importer's dialog: a box to paste into, and what the importer makes of that.

use crate::app::program::EffectKind;
use crate::import::{Failure, Import, Paste, Work, import};
use crate::script::Handout;
use crate::script::link::{Cursor, Document};
use crate::text::{Message, message};
use crate::ui::state::{DeskState, Dialog, DialogState, Selection};
use crate::ui::widgets::{Button, FormFrame, Input, Modal, Paragraph, Select, SelectOption};
use crate::view::import as words;
use leptos::html;
use leptos::prelude::*;

/// Makes a scenario of what is pasted, again whenever that changes.
#[component]
pub fn ImportDialog() -> impl IntoView {
    let dialogs = expect_context::<DialogState>();
    let desk = expect_context::<DeskState>();
    let DialogState { paste, work, .. } = dialogs;
    let outcome = Memo::new(move |_| {
        let text = paste.read();
        let pastes = [Paste {
            name: None,
            text: &text,
        }];
        (!text.trim().is_empty()).then(|| import(&pastes, &work.read()))
    });
    let submit = move || {
        let Some(Ok(imported)) = outcome.get_untracked() else {
            return;
        };
        let handout = Handout {
            document: Document {
                text: imported.scenario.into(),
                cursor: Cursor::END,
            },
            group: Some(imported.group),
        };
        if desk.open_handout(&handout) {
            dialogs.open_after_run(Dialog::Rehearse(imported.group_id));
        }
    };
    let field = NodeRef::<html::Textarea>::new();
    Effect::new(move || {
        if let Some(field) = field.get() {
            // After the dialog has opened, which gives the focus to its first button.
            request_animation_frame(move || _ = field.focus());
        }
    });
    let findings = move || match outcome.get() {
        None => ().into_any(),
        Some(Ok(imported)) => view! { <Findings imported /> }.into_any(),
        Some(Err(failure)) => view! { <Refusal failure /> }.into_any(),
    };
    view! {
        <Modal title=message!("import-open") on_close=move || dialogs.close()>
            <FormFrame
                foot=|| view! { <RehearsePresent /> }
                submit_label=message!("import-submit")
                can_submit=Signal::derive(move || matches!(*outcome.read(), Some(Ok(_))))
                on_submit=submit
            >
                <Paragraph text=message!("import-lead") />
                <textarea
                    class="paste"
                    node_ref=field
                    rows="8"
                    wrap="off"
                    aria-label=message!("import-box")
                    spellcheck="false"
                    autocapitalize="off"
                    autocomplete="off"
                    prop:value=move || paste.get()
                    on:input=move |event| paste.set(event_target_value(&event))
                ></textarea>
                <Paragraph class="dim" text=message!("import-privacy") />
                <WorkFields work />
                {findings}
            </FormFrame>
        </Modal>
    }
}

/// The way to the same answers for a scenario that is open already.
#[component]
fn RehearsePresent() -> impl IntoView {
    let dialogs = expect_context::<DialogState>();
    let group = expect_context::<Selection>().peek(|_, focus| Some(focus.app?.group));
    let button = move |group| {
        view! {
            <Button
                class="link"
                label=message!("import-about-present")
                on_press=move || dialogs.open(Dialog::Rehearse(group))
            />
        }
    };
    view! { <span>{group.map(button)}</span> }
}

/// What the user's consumer does with each record.
#[component]
fn WorkFields(work: RwSignal<Work>) -> impl IntoView {
    let option = |kind: EffectKind| SelectOption::new(kind.name(), words::work(kind));
    let choose = move |name: String| {
        if let Some(kind) = EffectKind::OF_OWN
            .into_iter()
            .find(|kind| kind.name() == name)
        {
            work.write().kind = kind;
        }
    };
    let field = move |label: Message, part: fn(&mut Work) -> &mut String| {
        view! {
            <label>
                <span>{label.clone()}</span>
                <Input
                    label
                    value=move || part(&mut work.get()).clone()
                    on_input=move |text| *part(&mut work.write()) = text
                />
            </label>
        }
    };
    view! {
        <div class="work">
            <label>
                <span>{message!("import-work")}</span>
                <Select
                    label=message!("import-work")
                    options=Vec::from(EffectKind::OF_OWN.map(option))
                    chosen=move || work.read().kind.name()
                    on_choose=choose
                />
            </label>
            <Show when=move || work.read().has_amount()>
                {field(message!("import-work-amount"), |work| &mut work.amount)}
                {field(message!("import-work-unit"), |work| &mut work.unit)}
            </Show>
            {field(message!("import-work-label"), |work| &mut work.label)}
        </div>
    }
}

/// What was understood, assumed and ignored, and the scenario that came of it.
#[component]
fn Findings(imported: Import) -> impl IntoView {
    let section = |(class, heading, sentences): (&'static str, Message, Vec<Message>)| {
        let item = |text| view! { <li><Paragraph text /></li> };
        view! {
            <section class=format!("report {class}") aria-label=heading.clone()>
                <h3 class="eyebrow">{heading.clone()}</h3>
                <ul>{sentences.into_iter().map(item).collect_view()}</ul>
            </section>
        }
    };
    view! {
        {words::sections(&imported.report).into_iter().map(section).collect_view()}
        <details>
            <summary>{message!("import-scenario")}</summary>
            <pre class="written">{imported.scenario}</pre>
        </details>
    }
}

/// Why there is no scenario. The box has no line numbers, so each line that is named is shown too.
#[component]
fn Refusal(failure: Failure) -> impl IntoView {
    let paste = expect_context::<DialogState>().paste.get_untracked();
    let quoted = |index: usize| match &failure {
        Failure::Unreadable(flaws) => paste.lines().nth(flaws[index].line - 1).map(String::from),
        Failure::NothingKnown(_) | Failure::Refused(_) => None,
    };
    let complaint = |(index, text)| {
        view! {
            <div class="complaint">
                <Paragraph text />
                {quoted(index).map(|line| view! { <pre>{line}</pre> })}
            </div>
        }
    };
    let complaints = words::complaints(&failure).into_iter().enumerate();
    view! { <div role="alert">{complaints.map(complaint).collect_view()}</div> }
}
