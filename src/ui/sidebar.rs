//! The lesson or the story's caption, the examples, and the way to every form.

use super::course::{self, Player};
use super::dialogs::Dialog;
use super::lab::Lab;
use super::widgets::{button, live, paragraph, span};
use crate::session::Pace;
use crate::ui::prelude::*;
use crate::view::examples::{EXAMPLES, Example};
use crate::view::forms::Subject;
use crate::view::guide::{Guide, Move};
use crate::view::words::course::{SKIP, WATCH_AGAIN};
use crate::view::words::page as words;

/// A link from a story to the course, its text and its address, for a page that has one.
#[derive(Clone)]
pub struct Invitation(pub &'static str, pub &'static str);

fn has_lesson() -> Memo<bool> {
    let player = use_context::<Player>();
    Memo::new(move |_| player.is_some_and(|player| player.lesson_state.read().is_some()))
}

pub fn guide(lab: Lab) -> AnyView {
    let (player, has_lesson) = (use_context::<Player>(), has_lesson());
    live(move || {
        player
            .filter(|_| has_lesson.get())
            .map_or_else(|| story(lab), course::panel)
    })
}

fn story(lab: Lab) -> AnyView {
    let guide = Memo::new(move |_| lab.watch(Guide::of));
    let next = move || {
        let Guide {
            button: label,
            next,
            ..
        } = guide.get();
        match lab.playing.get() {
            true => button("button wide", SKIP, move || lab.forward(Pace::Skip)),
            false => button("button wide primary", label, move || make(lab, &next)),
        }
    };
    let again = move || {
        guide
            .read()
            .is_told
            .then(|| button("link", WATCH_AGAIN, move || lab.rewind()))
            .view()
    };
    let caption = move || {
        let Guide {
            title, part, text, ..
        } = guide.get();
        parts![
            part.map(|(part, parts)| span("eyebrow", words::part(part, parts))),
            el("h2", "").child(title),
            paragraph("caption", &text)
        ]
        .view()
    };
    el("section", "guide")
        .attr("aria-label", words::GUIDE)
        .child(live(caption))
        .child(live(next))
        .child(live(again))
        .view()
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
    let title =
        Memo::new(move |_| lab.watch(|session, _| session.script().title().map(String::from)));
    let (root, has_lesson) = (Handle::default(), has_lesson());
    let example = move |example: &'static Example| {
        let is_open = move || (title.read().as_deref() == Some(example.title)).then_some("true");
        let open = move |_| {
            lab.open_story(example.text);
            // On a phone this list is far below the story that it opens.
            root.get()
                .and_then(|root| root.parent_element()?.first_element_child())
                .inspect(|guide| guide.scroll_into_view());
        };
        el("li", "").child(
            push_button("")
                .live_attr("aria-current", is_open)
                .on(ev::click, open)
                .child(example.title),
        )
    };
    let invitation = use_context::<Invitation>().map(|Invitation(text, href)| {
        el("a", "invitation")
            .attr("href", href)
            .live_attr("hidden", move || has_lesson.get())
            .child(text)
    });
    el("div", "menus")
        .handle(root)
        .child(invitation)
        .child(
            el("div", "setup")
                .role("group", words::SET_UP)
                .child(live(move || setup(lab))),
        )
        .child(
            el("nav", "examples")
                .attr("aria-label", words::EXAMPLES)
                .live_attr("hidden", move || has_lesson.get())
                .child(el("h2", "eyebrow").child(words::EXAMPLES))
                .child(el("ul", "").children(EXAMPLES.iter().map(example))),
        )
        .child(
            el("nav", "manual")
                .attr("aria-label", words::MANUAL)
                .child(
                    el("a", "")
                        .attr("href", "fidelity.html")
                        .child(words::FIDELITY),
                )
                .child(
                    el("a", "")
                        .attr("href", "language.html")
                        .child(words::LANGUAGE),
                )
                .child(
                    el("a", "offline")
                        .attr("href", "replay-lab-offline.html")
                        .attr("download", true)
                        .child(words::OFFLINE),
                ),
        )
        .view()
}

fn setup(lab: Lab) -> AnyView {
    let form = move |label, subject| {
        button("button small", label, move || {
            lab.dialog.set(Some(Dialog::Form(subject)))
        })
    };
    let has_topic = lab.watch(|_, focus| focus.world.broker().topics().next().is_some());
    let group = has_topic.then(|| form(words::NEW_GROUP, Subject::Group(None)));
    parts![
        form(words::NEW_TOPIC, Subject::Topic(None)),
        group,
        form(words::BROKER, Subject::Broker)
    ]
    .view()
}
