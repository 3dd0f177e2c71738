//! The lesson or the story's caption, the examples, and the way to every form.

use super::course::{self, Player};
use super::dialogs::Dialog;
use super::lab::Lab;
use super::widgets::{button, live, paragraph, span};
use crate::study::Pace;
use crate::view::examples::{EXAMPLES, Example};
use crate::view::forms::Subject;
use crate::view::guide::{Guide, Move};
use leptos::prelude::*;

/// A link from a story to the course, its text and its address, for a page that has one.
#[derive(Clone)]
pub struct Invitation(pub &'static str, pub &'static str);

fn has_lesson() -> Memo<bool> {
    let player = use_context::<Player>();
    Memo::new(move |_| player.is_some_and(|player| player.sitting.read().is_some()))
}

pub fn guide(lab: Lab) -> AnyView {
    let (player, has_lesson) = (use_context::<Player>(), has_lesson());
    live(move || player.filter(|_| has_lesson.get()).map_or_else(|| story(lab), course::panel))
}

fn story(lab: Lab) -> AnyView {
    let guide = Memo::new(move |_| lab.watch(Guide::of));
    let next = move || {
        let Guide { button: label, next, .. } = guide.get();
        match lab.playing.get() {
            true => button("button wide", "Skip ahead", move || lab.forward(Pace::Skip)),
            false => button("button wide primary", label, move || make(lab, &next)),
        }
    };
    let again = move || guide.read().is_told.then(|| button("link", "Watch it again", move || lab.rewind())).into_any();
    let caption = move || {
        let Guide { title, part, text, .. } = guide.get();
        view! {
            {part.map(|(part, parts)| span("eyebrow", format!("Part {part} of {parts}")))}
            <h2>{title}</h2>
            {paragraph("caption", &text)}
        }
        .into_any()
    };
    view! { <section class="guide" aria-label="Guide">{live(caption)} {live(next)} {live(again)}</section> }.into_any()
}

fn make(lab: Lab, next: &Move) {
    match next {
        Move::Play => lab.play(),
        Move::Act(line) => lab.act_and_play(line),
        Move::Form(subject) => lab.dialog.set(Some(Dialog::Form(*subject))),
        Move::Open(index) => lab.open_story(EXAMPLES[*index].text),
    }
}

pub fn menus(lab: Lab) -> AnyView {
    let title = Memo::new(move |_| lab.watch(|session, _| session.script().title().map(String::from)));
    let (root, has_lesson) = (NodeRef::<leptos::html::Div>::new(), has_lesson());
    let example = move |example: &'static Example| {
        let is_open = move || (title.read().as_deref() == Some(example.title)).then_some("true");
        let open = move |_| {
            lab.open_story(example.text);
            // On a phone this list is far below the story that it opens.
            root.get()
                .and_then(|root| root.parent_element()?.first_element_child())
                .inspect(|guide| guide.scroll_into_view());
        };
        view! { <li><button type="button" aria-current=is_open on:click=open>{example.title}</button></li> }
    };
    let invitation = use_context::<Invitation>()
        .map(|Invitation(text, href)| view! { <a class="invitation" href=href hidden=has_lesson>{text}</a> });
    view! {
        <div class="menus" node_ref=root>
            {invitation}
            <div class="setup" role="group" aria-label="Set-up">{live(move || setup(lab))}</div>
            <nav class="examples" aria-label="Examples" hidden=has_lesson>
                <h2 class="eyebrow">"Examples"</h2>
                <ul>{EXAMPLES.iter().map(example).collect_view()}</ul>
            </nav>
            <nav class="manual" aria-label="Manual">
                <a href="fidelity.html">"How true to Kafka is this?"</a>
                <a href="language.html">"The scenario language"</a>
                <a class="offline" href="replay-lab-offline.html" download>"Download an offline copy"</a>
            </nav>
        </div>
    }
    .into_any()
}

fn setup(lab: Lab) -> AnyView {
    let form = move |label, subject| button("button small", label, move || lab.dialog.set(Some(Dialog::Form(subject))));
    let has_topic = lab.watch(|_, focus| focus.world.broker().topics().next().is_some());
    let group = has_topic.then(|| form("New group", Subject::Group(None)));
    view! { {form("New topic", Subject::Topic(None))} {group} {form("Broker", Subject::Broker)} }.into_any()
}
