//! What has happened, newest first.

use crate::ui::lab::Lab;
use crate::ui::widgets::{paragraph, span};
use crate::view::story::{self, StoryLine};
use leptos::prelude::*;

pub fn panel(lab: Lab) -> AnyView {
    let line = |StoryLine { day, time, sentence }: StoryLine| {
        view! { <li>{day.map(|day| span("eyebrow", day))} {span("time", time)} {paragraph(format!("told {}", sentence.tone.name()), &sentence.text)}</li> }
    };
    match lab.watch(|session, _| story::latest(session.run(), 150)) {
        lines if lines.is_empty() => paragraph("empty", "Nothing has happened yet."),
        lines => view! { <ol class="story" reversed aria-label="Newest first">{lines.into_iter().map(line).collect_view()}</ol> }.into_any(),
    }
}
