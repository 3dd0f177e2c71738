//! Draws each topic's lanes, as many cells as fit and no more.

use super::dialogs::Dialog;
use super::lab::Lab;
use super::widgets::{after_drawing, badge, button, icon, icon_button, icons, live, paragraph, reveal, span};
use crate::kafka::{Offset, TopicPartition};
use crate::script::Puzzle;
use crate::view::focus::Focus;
use crate::view::forms::Subject;
use crate::view::tape::{self, Cell, Flag, Lane, Look, Overview, SegmentBox, TopicTape, Viewport};
use leptos::prelude::*;
use wasm_bindgen::prelude::{Closure, JsCast};
use web_sys::{KeyboardEvent, ResizeObserver};

#[derive(Clone, Copy)]
struct Tape {
    lab: Lab,
    viewport: RwSignal<Viewport>,
    /// The record whose details are shown.
    picked: RwSignal<Option<(TopicPartition, Offset)>>,
}

fn px(length: i32) -> String {
    format!("{length}px")
}

fn lane_key(lane: TopicPartition) -> String {
    format!("{}:{}", lane.topic.0, lane.partition)
}

pub fn tapes(lab: Lab) -> AnyView {
    let viewport = RwSignal::new(Viewport::default());
    let (tape, root) = (Tape { lab, viewport, picked: RwSignal::default() }, NodeRef::<leptos::html::Section>::new());
    root.on_load(move |root| fit_to(root.into(), viewport));
    Effect::new(move || {
        lab.watch(|_, _| ());
        viewport.maybe_update(|viewport| !std::mem::take(&mut viewport.pinned).is_empty());
    });
    let topics = Memo::new(move |_| lab.watch(|_, focus| TopicTape::all(focus, &viewport.read())));
    let lane = Memo::new(move |_| lab.watch(|session, focus| tape::lane_of_interest(session.run(), focus)));
    Effect::new(move || {
        lane.get().inspect(|&lane| {
            after_drawing(root, &format!("[data-lane='{}']", lane_key(lane)), |lane| reveal(&lane, ".tapes"))
        });
    });
    let draw = move || {
        let (topics, picked) = (topics.get(), tape.picked.get());
        after_drawing(root, ".lane-scroll", keep_in_view);
        match topics.is_empty() {
            true => paragraph("empty", "There are no topics yet."),
            false => topics.into_iter().map(|topic| tape.topic(topic, picked)).collect::<Vec<_>>().into_any(),
        }
    };
    view! { <section class="card tapes" aria-label="Tape" node_ref=root>{live(draw)} {live(move || tape.details())}</section> }.into_any()
}

fn fit_to(element: web_sys::Element, viewport: RwSignal<Viewport>) {
    let measured = element.clone();
    let measure = Closure::<dyn Fn()>::new(move || {
        let Ok(Some(lane)) = measured.query_selector(".lane-scroll") else { return };
        let width = lane.client_width();
        // Drawing inside the observer's own call could resize the element again.
        request_animation_frame(move || {
            viewport.maybe_update(|viewport| std::mem::replace(&mut viewport.width, width) != width);
        });
    });
    let Ok(observer) = ResizeObserver::new(measure.as_ref().unchecked_ref()) else { return };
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
        let (lab, TopicTape { id, name, settings, note, produce, reader, offers, lanes }) = (self.lab, topic);
        let form = move |subject| move || lab.dialog.set(Some(Dialog::Form(subject)));
        let replay = |group| button("button", "Replay", move || lab.dialog.set(Some(Dialog::Replay(group, None))));
        let settings_label = format!("Settings of {name}");
        view! {
            <div class="topic">
                <header>
                    <h2>{name}</h2>
                    <div class="chips">
                        {settings.into_iter().map(|setting| button("chip", setting, form(Subject::Topic(Some(id))))).collect::<Vec<_>>()}
                        {span("dim", note)}
                    </div>
                    <div class="actions">
                        {offers.into_iter().map(|(label, line)| button("button", label, move || lab.act(&line))).collect::<Vec<_>>()}
                        {icon_button(icons::SETTINGS, settings_label, Some(form(Subject::Topic(Some(id)))))}
                        <div class="split">
                            {button("button", "Produce", move || lab.act(&produce))}
                            {icon_button(icons::DOWN, "More records, other keys", Some(form(Subject::Produce(id))))}
                        </div>
                        {reader.map(replay)}
                    </div>
                </header>
                {lanes.into_iter().map(|lane| self.lane(lane, picked)).collect::<Vec<_>>()}
            </div>
        }
        .into_any()
    }

    fn lane(self, lane: Lane, picked: Option<(TopicPartition, Offset)>) -> AnyView {
        let Lane { partition, name, owner: (owner, aside), warning, segments, flags, width, focus, scroll, overview } =
            lane;
        let picked = picked.filter(|(at, _)| *at == partition).map(|(_, offset)| offset);
        let rows = flags.iter().map(|flag| flag.row + 1).fold(2, i32::max);
        let key = move |event: KeyboardEvent| {
            let step = match event.key().as_str() {
                "ArrowLeft" => -1,
                "ArrowRight" => 1,
                _ => return,
            };
            event.prevent_default();
            let last = self.lab.world(|world| world.broker().log(partition).end()) + -1;
            let offset = picked.map_or(focus, |picked| picked + step).min(last).max(Offset(0));
            self.picked.set(Some((partition, offset)));
            self.turn_to(partition, offset);
        };
        view! {
            <div class="lane" data-lane=lane_key(partition)>
                <div class="lane-name">
                    <h3>{name.clone()}</h3>
                    {owner.map(|owner| view! { <span>{if owner.is_down { "held by " } else { "read by " }} {badge(owner)}</span> })}
                    {span("dim", aside)}
                    {warning.map(|warning| span("urgent", warning))}
                </div>
                // A redraw removes attributes and sets them again, and a lane without `tabindex` loses the focus.
                <div class="lane-scroll" prop:tabIndex=0 role="group" aria-label=format!("Records of {name}") data-scroll=scroll on:keydown=key>
                    <div class="lane-tape" style:width=px(width) style:--rows=rows.to_string()>
                        {segments.into_iter().map(|segment| self.segment(partition, segment, picked)).collect::<Vec<_>>()}
                        {flags.into_iter().map(flag).collect::<Vec<_>>()}
                    </div>
                </div>
                {overview.map(|overview| self.overview(partition, &name, focus, overview))}
            </div>
        }
        .into_any()
    }

    fn turn_to(self, partition: TopicPartition, offset: Offset) {
        self.viewport.write().pinned.insert(partition, offset);
    }

    fn segment(self, partition: TopicPartition, segment: SegmentBox, picked: Option<Offset>) -> AnyView {
        let SegmentBox { base, left, width, kind, caption, is_cut, cells } = segment;
        let class = format!(
            "segment {kind}{}{}",
            if is_cut.0 { " cut-left" } else { "" },
            if is_cut.1 { " cut-right" } else { "" }
        );
        view! {
            <div class=class style:left=px(left) style:width=px(width)>
                <div class="segment-caption">
                    <button type="button" tabindex="-1" title="Why?" on:click=move |_| self.ask_of_segment(partition, base)>{caption}</button>
                </div>
                {cells.is_empty().then(|| span("no-records", "empty"))}
                {cells.into_iter().map(|cell| self.cell(partition, cell, picked)).collect::<Vec<_>>()}
            </div>
        }
        .into_any()
    }

    fn ask_of_segment(self, partition: TopicPartition, offset: Offset) {
        let topic = self.lab.world(|world| world.broker().topic(partition.topic).name.to_string());
        self.lab.ask_why(Puzzle::Segment(topic, partition.partition, offset));
    }

    fn cell(self, partition: TopicPartition, cell: Cell, picked: Option<Offset>) -> AnyView {
        let Cell { offset, event, word, look, times, shapes, label } = cell;
        let class = format!("cell {} {}", look.name(), shapes.join(" "));
        let mark = match word {
            Some(word) => span("word", word),
            None if shapes.contains(&"in-hand") && look < Look::DeadLettered => icon(icons::PLAY),
            None => mark(look, times),
        };
        let is_picked = picked == Some(offset);
        let pick = move |_| self.picked.set((!is_picked).then_some((partition, offset)));
        view! {
            <button type="button" class=class tabindex="-1" aria-pressed=is_picked.to_string() on:click=pick>
                <span class="face" aria-hidden="true">{span("", tape::short(&event))} <span class="mark">{mark}</span></span>
                <span class="offset" aria-hidden="true">{tape::short(&offset.to_string())}</span>
                {span("spoken", label)}
            </button>
        }
        .into_any()
    }

    fn overview(self, partition: TopicPartition, name: &str, focus: Offset, overview: Overview) -> AnyView {
        let Overview { stretches, shown, end, caption } = overview;
        let stretch = |(look, is_gone, count): (Look, bool, i64)| {
            view! { <i class=format!("{}{}", look.name(), if is_gone { " gone" } else { "" }) style:flex-grow=count.to_string()></i> }
        };
        let percent = |count: i64| format!("{}.{}%", count * 100 / end.0.max(1), count * 1000 / end.0.max(1) % 10);
        let turn = move |event| self.turn_to(partition, Offset(event_target_value(&event).parse().unwrap_or(0)));
        view! {
            <div class="overview">
                {span("dim", caption)}
                <div class="overview-strip">
                    {stretches.into_iter().map(stretch).collect_view()}
                    <b style:left=percent(shown.start.0) style:width=percent(shown.end - shown.start)></b>
                    <input type="range" min="0" max=end.to_string() prop:value=focus.to_string() aria-label=format!("Offset shown of {name}") on:input=turn />
                </div>
            </div>
        }
        .into_any()
    }

    fn details(self) -> AnyView {
        let Some((partition, offset)) = self.picked.get() else { return ().into_any() };
        let (lab, picked) = (self.lab, self.picked);
        let (text, group) = lab.watch(|_, focus| {
            let reader = focus.app.filter(|app| app.deployment.topics.contains(&partition.topic));
            (tape::describe(partition, offset, focus), reader.map(|app| app.group))
        });
        let Some(text) = text else { return ().into_any() };
        let puzzle = lab.watch(|_, Focus { world, app, .. }| {
            let (app, event) = app.zip(world.broker().log(partition).record(offset).event())?;
            app.ledger.entry(event).map(|_| Puzzle::Event(world.group_name(app.group).into(), event))
        });
        let why = puzzle.map(|puzzle| button("button small primary", "Why?", move || lab.ask_why(puzzle.clone())));
        let segment = button("button small", "Its segment", move || self.ask_of_segment(partition, offset));
        let replay = group.map(|group| {
            button("button small", "Read again from here", move || {
                lab.dialog.set(Some(Dialog::Replay(group, Some((partition, offset)))))
            })
        });
        view! {
            <div class="details" role="status">
                {paragraph("", &text)} {why} {segment} {replay} {icon_button(icons::CROSS, "Hide details", Some(move || picked.set(None)))}
            </div>
        }
        .into_any()
    }
}

/// A fate's sign, so that it does not rest on colour alone.
pub fn mark(look: Look, times: u16) -> AnyView {
    match look {
        Look::Lost if times > 1 => view! { {format!("×{times}")} {icon(icons::CROSS)} }.into_any(),
        Look::Lost => icon(icons::CROSS),
        Look::Duplicated => format!("×{times}").into_any(),
        Look::Phantom => icon(icons::ALERT),
        Look::DeadLettered => icon(icons::ASIDE),
        Look::Once => icon(icons::CHECK),
        Look::BeforeGroupBegan => icon(icons::DASH),
        Look::Plain | Look::Pending | Look::Aborted | Look::Compacted => ().into_any(),
    }
}

fn flag(Flag { kind, text, pole, left, width, row }: Flag) -> AnyView {
    let side = match pole {
        None => "",
        Some(pole) if pole == left => "pole rightwards",
        Some(pole) if pole == left + width => "pole leftwards",
        Some(_) => "pole across",
    };
    let pole = px(pole.unwrap_or(left) - left);
    view! {
        <div class=format!("flag {kind} {side}") style:left=px(left) style:width=px(width) style:--row=row.to_string() style:--pole=pole>
            {span("", text)}
        </div>
    }
    .into_any()
}
