//! A whole log as one strip, and the ways from there to one record.

use super::Tape;
use crate::kafka::{Offset, TopicPartition};
use crate::ui::prelude::*;
use crate::ui::widgets::{icon_button, icons, span};
use crate::view::tape::{self, Look, Overview, Zoom};
use crate::view::words::page as words;

impl Tape {
    pub(super) fn overview(
        self,
        (partition, name): (TopicPartition, &str),
        focus: Offset,
        zoom: Zoom,
        overview: Overview,
    ) -> AnyView {
        let Overview {
            stretches,
            shown,
            end,
            caption,
            damage,
        } = overview;
        let stretch = |(look, is_gone, count): (Look, bool, i64)| {
            el(
                "i",
                format!("{}{}", look.name(), if is_gone { " gone" } else { "" }),
            )
            .style("flex-grow", count.to_string())
        };
        let percent = |count: i64| {
            format!(
                "{}.{}%",
                count * 100 / end.0.max(1),
                count * 1000 / end.0.max(1) % 10
            )
        };
        let turn = move |event| {
            let offset = Offset(event_target_value(&event).parse().unwrap_or(0));
            // From so far out, a pixel is many records, and the one that was aimed at is the damaged one.
            let near = (zoom == Zoom::Out).then(|| {
                self.lab
                    .watch(|_, focus| tape::damage_near(partition, offset, focus))
            });
            near.flatten().map_or_else(
                || self.turn_to(partition, offset),
                |damaged| self.pick(partition, damaged),
            );
        };
        let slider = el("input", "")
            .attr("type", "range")
            .attr("min", "0")
            .attr("max", end.to_string())
            .prop("value", focus.to_string())
            .attr("aria-label", words::offset_shown(name))
            .on(ev::input, turn);
        let window = el("b", "")
            .style("left", percent(shown.start.0))
            .style("width", percent(shown.end - shown.start));
        let class = if stretches.is_empty() {
            "overview-strip blank"
        } else {
            "overview-strip"
        };
        let strip = el("div", class)
            .children(stretches.into_iter().map(stretch))
            .child(window)
            .child(slider);
        let next = move || {
            let picked = self
                .picked
                .get()
                .filter(|&(lane, _)| lane == partition)
                .map(|(_, offset)| offset);
            if let Some(offset) = self
                .lab
                .watch(|_, focus| tape::next_damage(partition, picked, focus))
            {
                self.pick(partition, offset);
            }
        };
        let icon = if zoom == Zoom::Out {
            icons::ZOOM_IN
        } else {
            icons::ZOOM_OUT
        };
        let toggle =
            move || self.viewport.write().opened = (zoom == Zoom::Out).then_some(partition);
        let toggle = (zoom != Zoom::Fixed)
            .then(|| icon_button(icon, words::zoom(name, zoom == Zoom::Out), Some(toggle)));
        let damage = damage.map(|(look, text)| {
            push_button(format!("tag {}", look.name()))
                .attr("title", words::NEXT_DAMAGE)
                .on(ev::click, move |_| next())
                .child(text)
        });
        el("div", "overview")
            .child(strip)
            .child(
                el("div", "overview-words")
                    .child(damage)
                    .child(span("dim", caption)),
            )
            .child(toggle)
            .view()
    }
}
