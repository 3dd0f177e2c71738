//! A consumer's loop as code, with a margin in which to arm a crash.

use crate::text::message;
use crate::ui::dom::true_or_false;
use crate::ui::state::{DialogState, DocumentState, Selection, TieState};
use crate::ui::widgets::{Button, List, Paragraph, ShowSome};
use crate::view::client_switch;
use crate::view::consumer_card::{CodeOptions, ListedLine, ShownConsumer};
use crate::view::effect_lists::ListKind;
use crate::view::forms::Subject;
use leptos::prelude::*;

/// The listing, the links that change how it is written, and the settings that it runs with.
#[component]
pub fn Code(consumer: ReadSignal<ShownConsumer>, options: RwSignal<CodeOptions>) -> impl IntoView {
    let dialogs = expect_context::<DialogState>();
    let dialect = move || consumer.read().dialect;
    let other_dialect = move || consumer.read().other_dialect;
    let switch_label =
        move || other_dialect().map(|other| message!("page-switch-client", dialect = other.name()));
    let document = expect_context::<DocumentState>();
    let switch = move || {
        let id = consumer.read_untracked().row.badge.id;
        // Only the limit on time can refuse it, and then there is nothing to run.
        if let Ok(lines) = document.world(|world| client_switch::lines(world.process(id), world)) {
            document.act(&lines);
        }
    };
    let edit_group =
        move || dialogs.open_form(Subject::Group(Some(consumer.read_untracked().group)));
    view! {
        <div
            class="code"
            tabindex="0"
            role="group"
            aria-label=move || message!("page-loop-in", dialect = dialect().name()).to_string()
        >
            <div class="views">
                <ShowSome value=switch_label let:label>
                    <Button class="link" label=move || label.get() on_press=switch />
                </ShowSome>
                <Button
                    class="link"
                    label=move || consumer.read().fold_label.clone()
                    on_press=move || options.update(|options| options.is_whole = !options.is_whole)
                />
            </div>
            <List each=move || consumer.read().lines.clone() let:listed>
                <Line consumer listed />
            </List>
            <Paragraph class="hint" text=message!("page-margin-hint") />
            <div class="chips">
                <List each=move || consumer.read().settings.clone() let:setting>
                    <Button class="chip" label=move || setting.get() on_press=edit_group />
                </List>
            </div>
        </div>
    }
}

/// One line of code, with what is happening at it.
#[component]
fn Line(consumer: ReadSignal<ShownConsumer>, listed: ReadSignal<ListedLine>) -> impl IntoView {
    let document = expect_context::<DocumentState>();
    let selection = expect_context::<Selection>();
    let is_armed = move || listed.read().line.armed.is_some();
    let ties = expect_context::<TieState>();
    let list = move || listed.read().line.list;
    let class = move || {
        let state = if listed.read().line.is_fatal {
            " fatal"
        } else if is_armed() {
            " armed"
        } else {
            ""
        };
        let is_tied =
            list().is_some_and(|list| ties.shown.get().is_some_and(|it| it.has_line(list)));
        format!("line{state}{}", if is_tied { " tied" } else { "" })
    };
    let toggle_breakpoint = move |_| {
        let ShownConsumer { group, row, .. } = consumer.get();
        if let Some(breakpoint) = listed.get().breakpoint {
            // Acting on a consumer keeps it in view, whatever the others then do.
            selection.pick_consumer(group, row.badge.id);
            document.act(&breakpoint.toggle);
        }
    };
    view! {
        <div class=class data-list=move || list().map(ListKind::name) aria-current=move || listed.read().line.is_current.then_some("step")>
            <ShowSome
                value=move || listed.get().breakpoint.map(|breakpoint| breakpoint.label)
                let:label
            >
                <button
                    type="button"
                    class="margin"
                    title=message!("page-arm-here")
                    aria-label=move || label.read().to_string()
                    aria-pressed=move || true_or_false(is_armed())
                    on:click=toggle_breakpoint
                ></button>
            </ShowSome>
            <code style=(
                "--indent",
                move || listed.read().line.indent.to_string(),
            )>{move || listed.read().line.code.to_string()}</code>
            <span class="note">{move || listed.read().line.note.to_string()}</span>
        </div>
    }
}
