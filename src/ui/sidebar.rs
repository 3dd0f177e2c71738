//! The story's caption, the examples, and the way to every form.

use super::dialogs::Dialog;
use super::lab::Lab;
use super::widgets::{button, icon_button, icons, live, paragraph, span};
use crate::study::Pace;
use crate::view::examples::{EXAMPLES, Example};
use crate::view::forms::Subject;
use crate::view::guide::{Guide, Move};
use leptos::prelude::*;

pub fn guide(lab: Lab) -> AnyView {
    let guide = Memo::new(move |_| lab.watch(Guide::of));
    let next = move || {
        let Guide { button: label, next, .. } = guide.get();
        match lab.playing.get() {
            true => button("button wide", "Skip ahead", move || lab.forward(Pace::Skip)),
            false => button("button wide primary", label, move || make(lab, &next)),
        }
    };
    let caption = move || {
        let Guide { title, part, text, .. } = guide.get();
        view! {
            {part.map(|(part, parts)| span("eyebrow", format!("Part {part} of {parts}")))}
            <h2>{title}</h2>
            {paragraph("caption", &text)}
        }
        .into_any()
    };
    view! { <section class="guide" aria-label="Guide">{live(caption)} {live(next)}</section> }.into_any()
}

fn make(lab: Lab, next: &Move) {
    match next {
        Move::Play => lab.play(),
        Move::Act(line) => lab.act_and_play(line),
        Move::Form(subject) => lab.dialog.set(Some(Dialog::Form(*subject))),
        Move::Restart => lab.open_story(&lab.peek(|session| session.script().text.clone())),
    }
}

pub fn menus(lab: Lab) -> AnyView {
    let title = Memo::new(move |_| lab.watch(|session, _| session.script().title().map(String::from)));
    let root = NodeRef::<leptos::html::Div>::new();
    let example = move |example: &'static Example| {
        let is_open = move || (title.read().as_deref() == Some(example.title)).then_some("true");
        let open = move |_| {
            lab.open_story(example.text);
            // On a phone this list is far below the story that it opens.
            root.get()
                .and_then(|root| root.parent_element()?.first_element_child())
                .inspect(|guide| guide.scroll_into_view_with_bool(false));
        };
        view! { <li><button type="button" aria-current=is_open on:click=open>{example.title}</button></li> }
    };
    view! {
        <div class="menus" node_ref=root>
            <section class="setup" aria-label="Set-up"><h2 class="eyebrow">"Set-up"</h2> {live(move || setup(lab))}</section>
            <nav class="examples" aria-label="Examples">
                <h2 class="eyebrow">"Examples"</h2>
                <ul>{EXAMPLES.iter().map(example).collect_view()}</ul>
            </nav>
        </div>
    }
    .into_any()
}

fn setup(lab: Lab) -> AnyView {
    let open = move |subject| move || lab.dialog.set(Some(Dialog::Form(subject)));
    let row = move |label: &'static str, items: Vec<(String, Subject)>, new: Option<(&'static str, Subject)>| {
        let items: Vec<AnyView> =
            items.into_iter().map(|(name, subject)| button("button small", name, open(subject))).collect();
        let add = new.map(|(label, subject)| icon_button(icons::PLUS, label, Some(open(subject))));
        view! { <div class="setup-row" role="group" aria-label=label>{span("dim", label)} <div>{items} {add}</div></div> }.into_any()
    };
    lab.watch(|_, focus| {
        let world = focus.world;
        let topics: Vec<_> =
            world.broker().topics().map(|topic| (topic.name.to_string(), Subject::Topic(Some(topic.id)))).collect();
        let groups =
            world.apps().iter().map(|app| (world.group_name(app.group).into(), Subject::Group(Some(app.group))));
        let consumers =
            world.processes().iter().map(|process| (process.name.to_string(), Subject::Consumer(process.id)));
        let new_group = (!topics.is_empty()).then_some(("New group", Subject::Group(None)));
        vec![
            row("Topics", topics, Some(("New topic", Subject::Topic(None)))),
            row("Groups", groups.collect(), new_group),
            row(
                "Consumers",
                consumers.collect(),
                focus.app.map(|app| ("New consumer", Subject::NewConsumer(app.group))),
            ),
            row("Broker", vec![("Timers".into(), Subject::Broker)], None),
        ]
        .into_any()
    })
}
