//! What has happened, newest first.

use crate::ui::lab::Lab;
use crate::ui::prelude::*;
use crate::ui::widgets::{paragraph, span};
use crate::view::story::{self, StoryLine};
use crate::view::words::panels as words;

pub fn panel(lab: Lab) -> AnyView {
    let line = |StoryLine {
                    day,
                    time,
                    sentence,
                }: StoryLine| {
        el("li", "")
            .child(day.map(|day| span("eyebrow", day)))
            .child(span("time", time))
            .child(paragraph(
                format!("told {}", sentence.tone.name()),
                &sentence.text,
            ))
    };
    match lab.watch(|session, _| story::latest(session.run(), lab.rows(150))) {
        lines if lines.is_empty() => paragraph("empty", words::NO_STORY),
        lines => el("ol", "story")
            .attr("reversed", true)
            .attr("aria-label", words::NEWEST_FIRST)
            .children(lines.into_iter().map(line))
            .view(),
    }
}
