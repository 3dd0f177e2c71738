//! One partition: its name, its segments and cells, and the flags under them.

use super::{Tape, lane_key};
use crate::kafka::{Offset, TopicPartition};
use crate::ui::prelude::*;
use crate::ui::widgets::{badge, icon, icons, span};
use crate::view::tape::{self, Cell, Flag, Lane, Look, SegmentBox, Zoom};
use crate::view::words::page as words;
use web_sys::KeyboardEvent;

fn px(length: i32) -> String {
    format!("{length}px")
}

impl Tape {
    pub(super) fn lane(self, lane: Lane, picked: Option<(TopicPartition, Offset)>) -> AnyView {
        let Lane {
            partition,
            name,
            owner: (owner, aside),
            warning,
            segments,
            flags,
            width,
            focus,
            scroll,
            overview,
            zoom,
        } = lane;
        let picked = picked
            .filter(|(at, _)| *at == partition)
            .map(|(_, offset)| offset);
        let rows = flags.iter().map(|flag| flag.row + 1).fold(2, i32::max);
        let key = move |event: KeyboardEvent| {
            let step = match event.key().as_str() {
                "ArrowLeft" => -1,
                "ArrowRight" => 1,
                _ => return,
            };
            event.prevent_default();
            let last = self.lab.world(|world| world.broker().log(partition).end()) + -1;
            let offset = picked
                .map_or(focus, |picked| picked + step)
                .min(last)
                .max(Offset(0));
            self.pick(partition, offset);
        };
        let owner = owner.map(|owner| {
            el("span", "")
                .child(span("verb", words::before_owner(owner.is_down)))
                .child(badge(owner))
        });
        let heading = el("div", "lane-name")
            .child(el("h3", "").child(name.clone()))
            .child(owner)
            .child(span("dim", aside))
            .child(warning.map(|warning| span("urgent", warning)));
        let tape = (zoom != Zoom::Out).then(|| {
            let segments = segments
                .into_iter()
                .map(|segment| self.segment(partition, segment, picked));
            let tape = el("div", "lane-tape")
                .style("width", px(width))
                .style("--rows", rows.to_string())
                .children(segments)
                .children(flags.into_iter().map(flag));
            el("div", "lane-scroll")
                .attr("tabindex", "0")
                .role("group", words::records_of(&name))
                .attr("data-scroll", scroll.to_string())
                .on(ev::keydown, key)
                .child(tape)
        });
        let overview =
            overview.map(|overview| self.overview((partition, &name), focus, zoom, overview));
        el(
            "div",
            if zoom == Zoom::Out {
                "lane far"
            } else {
                "lane"
            },
        )
        .attr("data-lane", lane_key(partition))
        .child(heading)
        .child(tape)
        .child(overview)
        .view()
    }

    fn segment(
        self,
        partition: TopicPartition,
        segment: SegmentBox,
        picked: Option<Offset>,
    ) -> AnyView {
        let SegmentBox {
            base,
            left,
            width,
            kind,
            caption,
            is_cut,
            cells,
        } = segment;
        let class = format!(
            "segment {kind}{}{}",
            if is_cut.0 { " cut-left" } else { "" },
            if is_cut.1 { " cut-right" } else { "" }
        );
        el("div", class)
            .style("left", px(left))
            .style("width", px(width))
            .child(
                el("div", "segment-caption").child(
                    push_button("")
                        .attr("tabindex", "-1")
                        .attr("title", words::WHY)
                        .on(ev::click, move |_| self.ask_of_segment(partition, base))
                        .child(caption),
                ),
            )
            .child(
                cells
                    .is_empty()
                    .then(|| span("no-records", words::NO_RECORDS)),
            )
            .children(
                cells
                    .into_iter()
                    .map(|cell| self.cell(partition, cell, picked)),
            )
            .view()
    }

    fn cell(self, partition: TopicPartition, cell: Cell, picked: Option<Offset>) -> AnyView {
        let Cell {
            offset,
            event,
            word,
            look,
            times,
            shapes,
            label,
        } = cell;
        let class = format!("cell {} {}", look.name(), shapes.join(" "));
        let mark = match word {
            Some(word) => span("word", word),
            None if shapes.contains(&"in-hand") && look < Look::DeadLettered => icon(icons::PLAY),
            None => mark(look, times),
        };
        let is_picked = picked == Some(offset);
        let pick = move |_| self.picked.set((!is_picked).then_some((partition, offset)));
        push_button(class)
            .attr("tabindex", "-1")
            .attr("aria-pressed", is_picked.to_string())
            .on(ev::click, pick)
            .child(
                el("span", "face")
                    .attr("aria-hidden", "true")
                    .child(span("", tape::short(&event)))
                    .child(el("span", "mark").child(mark)),
            )
            .child(
                el("span", "offset")
                    .attr("aria-hidden", "true")
                    .child(tape::short(&offset.to_string())),
            )
            .child(span("spoken", label))
            .view()
    }
}

/// A fate's sign, so that it does not rest on colour alone.
pub fn mark(look: Look, times: u16) -> AnyView {
    match look {
        Look::Lost if times > 1 => parts![format!("×{times}"), icon(icons::CROSS)].view(),
        Look::Lost => icon(icons::CROSS),
        Look::Duplicated => format!("×{times}").view(),
        Look::Phantom => icon(icons::ALERT),
        Look::DeadLettered => icon(icons::ASIDE),
        Look::Once => icon(icons::CHECK),
        Look::BeforeGroupBegan => icon(icons::DASH),
        Look::Plain | Look::Pending | Look::Aborted | Look::Compacted => ().view(),
    }
}

fn flag(
    Flag {
        kind,
        text,
        pole,
        left,
        width,
        row,
    }: Flag,
) -> AnyView {
    let side = match pole {
        None => "",
        Some(pole) if pole == left => "pole rightwards",
        Some(pole) if pole == left + width => "pole leftwards",
        Some(_) => "pole across",
    };
    let pole = px(pole.unwrap_or(left) - left);
    el("div", format!("flag {kind} {side}"))
        .style("left", px(left))
        .style("width", px(width))
        .style("--row", row.to_string())
        .style("--pole", pole)
        .child(span("flag-text", text))
        .view()
}
