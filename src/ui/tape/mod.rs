//! Draws each topic's lanes, as many cells as fit and no more.

mod lane;
mod overview;

pub use lane::mark;

use super::dialogs::Dialog;
use super::lab::Lab;
use super::widgets::{after_drawing, button, icon_button, icons, live, paragraph, reveal, span};
use crate::kafka::{Offset, TopicPartition};
use crate::script::Puzzle;
use crate::ui::prelude::*;
use crate::view::focus::Focus;
use crate::view::forms::Subject;
use crate::view::tape::{self, TopicTape, Viewport};
use crate::view::words::page as words;
use wasm_bindgen::prelude::{Closure, JsCast};
use web_sys::ResizeObserver;

#[derive(Clone, Copy)]
struct Tape {
    lab: Lab,
    viewport: RwSignal<Viewport>,
    /// The record whose details are shown.
    picked: RwSignal<Option<(TopicPartition, Offset)>>,
}

fn lane_key(lane: TopicPartition) -> String {
    format!("{}:{}", lane.topic.0, lane.partition)
}

pub fn tapes(lab: Lab) -> AnyView {
    let viewport = RwSignal::new(Viewport {
        may_zoom_out: true,
        ..Viewport::default()
    });
    let (tape, root) = (
        Tape {
            lab,
            viewport,
            picked: RwSignal::default(),
        },
        Handle::default(),
    );
    effect(move || {
        root.get()
            .into_iter()
            .for_each(|root| fit_to(root.into(), viewport))
    });
    effect(move || {
        lab.watch(|_, _| ());
        viewport.maybe_update(|viewport| viewport.pinned.take().is_some());
    });
    let topics = Memo::new(move |_| lab.watch(|_, focus| TopicTape::all(focus, &viewport.read())));
    let lane = Memo::new(move |_| {
        lab.watch(|session, focus| tape::lane_of_interest(session.run(), focus))
    });
    let read = Memo::new(move |_| lab.watch(|_, focus| tape::first_lane_read(focus)));
    let opened = Memo::new(move |_| viewport.read().opened);
    for lane in [read, lane, opened] {
        effect(move || {
            lane.get().inspect(|&lane| {
                after_drawing(root, &format!("[data-lane='{}']", lane_key(lane)), |lane| {
                    reveal(&lane, ".tapes")
                })
            });
        });
    }
    let draw = move || {
        let (topics, picked) = (topics.get(), tape.picked.get());
        after_drawing(root, ".lane-scroll", keep_in_view);
        match topics.is_empty() {
            true => paragraph("empty", words::NO_TOPICS),
            false => list(topics.into_iter().map(|topic| tape.topic(topic, picked))),
        }
    };
    el("section", "card tapes")
        .attr("aria-label", words::TAPE)
        .handle(root)
        .child(live(draw))
        .child(live(move || tape.details()))
        .view()
}

fn fit_to(element: web_sys::Element, viewport: RwSignal<Viewport>) {
    let measured = element.clone();
    let measure = Closure::<dyn Fn()>::new(move || {
        let Ok(Some(lane)) = measured.query_selector(".lane-scroll, .overview") else {
            return;
        };
        let width = lane.client_width();
        // Drawing inside the observer's own call could resize the element again.
        request_animation_frame(move || {
            viewport
                .maybe_update(|viewport| std::mem::replace(&mut viewport.width, width) != width);
        });
    });
    let Ok(observer) = ResizeObserver::new(measure.as_ref().unchecked_ref()) else {
        return;
    };
    observer.observe(&element);
    let kept = StoredValue::new_local((observer, measure));
    on_cleanup(move || kept.with_value(|(observer, _)| observer.disconnect()));
}

/// Leaves the user's own scrolling alone until the action moves.
fn keep_in_view(lane: web_sys::HtmlElement) {
    let wanted = lane.get_attribute("data-scroll").unwrap_or_default();
    if lane.get_attribute("data-scrolled").as_ref() != Some(&wanted) {
        lane.set_scroll_left(wanted.parse().unwrap_or(0));
        let _ = lane.set_attribute("data-scrolled", &wanted);
    }
}

impl Tape {
    fn topic(self, topic: TopicTape, picked: Option<(TopicPartition, Offset)>) -> AnyView {
        let (
            lab,
            TopicTape {
                id,
                name,
                settings,
                note,
                produce,
                reader,
                offers,
                lanes,
            },
        ) = (self.lab, topic);
        let form = move |subject| move || lab.dialog.set(Some(Dialog::Form(subject)));
        let replay = |group| {
            button("button", words::REPLAY, move || {
                lab.dialog.set(Some(Dialog::Replay(group, None)))
            })
        };
        let settings_label = words::settings_of(&name);
        el("div", "topic")
            .child(
                el("header", "")
                    .child(el("h2", "").child(name))
                    .child(
                        el("div", "chips")
                            .children(settings.into_iter().map(|setting| {
                                button("chip", setting, form(Subject::Topic(Some(id))))
                            }))
                            .child(span("dim", note)),
                    )
                    .child(
                        el("div", "actions")
                            .children(offers.into_iter().map(|(label, line)| {
                                button("button", label, move || lab.act(&line))
                            }))
                            .child(icon_button(
                                icons::SETTINGS,
                                settings_label,
                                Some(form(Subject::Topic(Some(id)))),
                            ))
                            .child(
                                el("div", "split")
                                    .child(button("button", words::PRODUCE, move || {
                                        lab.act(&produce)
                                    }))
                                    .child(icon_button(
                                        icons::DOWN,
                                        words::PRODUCE_MORE,
                                        Some(form(Subject::Produce(id))),
                                    )),
                            )
                            .child(reader.map(replay)),
                    ),
            )
            .children(lanes.into_iter().map(|lane| self.lane(lane, picked)))
            .view()
    }

    fn turn_to(self, partition: TopicPartition, offset: Offset) {
        let mut viewport = self.viewport.write();
        (viewport.opened, viewport.pinned) = (Some(partition), Some((partition, offset)));
    }

    fn pick(self, partition: TopicPartition, offset: Offset) {
        self.picked.set(Some((partition, offset)));
        self.turn_to(partition, offset);
    }

    fn ask_of_segment(self, partition: TopicPartition, offset: Offset) {
        let topic = self
            .lab
            .world(|world| world.broker().topic(partition.topic).name.to_string());
        self.lab
            .ask_why(Puzzle::Segment(topic, partition.partition, offset));
    }

    fn details(self) -> AnyView {
        let Some((partition, offset)) = self.picked.get() else {
            return ().view();
        };
        let (lab, picked) = (self.lab, self.picked);
        let (text, group) = lab.watch(|_, focus| {
            let reader = focus
                .app
                .filter(|app| app.deployment.topics.contains(&partition.topic));
            (
                tape::describe(partition, offset, focus),
                reader.map(|app| app.group),
            )
        });
        let Some(text) = text else { return ().view() };
        let puzzle = lab.watch(|_, Focus { world, app, .. }| {
            let (app, event) = app.zip(world.broker().log(partition).record(offset).event())?;
            app.ledger
                .entry(event)
                .map(|_| Puzzle::Event(world.group_name(app.group).into(), event))
        });
        let why = puzzle.map(|puzzle| {
            button("button small primary", words::WHY, move || {
                lab.ask_why(puzzle.clone())
            })
        });
        let segment = button("button small", words::ITS_SEGMENT, move || {
            self.ask_of_segment(partition, offset)
        });
        let replay = group.map(|group| {
            button("button small", words::READ_AGAIN, move || {
                lab.dialog
                    .set(Some(Dialog::Replay(group, Some((partition, offset)))))
            })
        });
        el("div", "details")
            .attr("role", "status")
            .child(paragraph("", &text))
            .child(why)
            .child(segment)
            .child(replay)
            .child(icon_button(
                icons::CROSS,
                words::HIDE_DETAILS,
                Some(move || picked.set(None)),
            ))
            .view()
    }
}
