//! The timeline, playback, the clock, jumps of time, and the line that answers the last action.

use super::dialogs::Dialog;
use super::lab::Lab;
use super::timeline;
use super::widgets::{button, icon, icon_button, icons, live, paragraph, span};
use crate::kafka::ConsumerId;
use crate::study::Pace;
use crate::ui::prelude::*;
use crate::view::answer::Answer;
use crate::view::forms::Subject;
use crate::view::words::format::clock;

const JUMPS: [(&str, &str); 3] = [("+1 min", "advance 1m"), ("+1 h", "advance 1h"), ("+1 day", "advance 1d")];

pub fn bar(lab: Lab) -> AnyView {
    let answer = Memo::new(move |_| lab.watch(Answer::of));
    let toggle = move |_| if lab.playing.get() { lab.pause() } else { lab.play() };
    let play = move || {
        let (path, text) = if lab.playing.get() { (icons::PAUSE, "Pause") } else { (icons::PLAY, "Play") };
        parts![icon(path), text].view()
    };
    // Steps the consumer that the user has picked, if it is up, or else whichever moves first.
    let is_up = move |id: &ConsumerId| {
        lab.world(|world| world.processes().get(id.index()).is_some_and(|at| at.running().is_some()))
    };
    let step = move || lab.forward(Pace::Step(lab.choice.get().consumer.filter(is_up)));
    let sentence = move || {
        answer.with(|Answer { sentence, .. }| paragraph(format!("told {}", sentence.tone.name()), &sentence.text))
    };
    let jump = |(label, line): (&'static str, &'static str)| button("button", label, move || lab.act(line));
    el("section", "transport")
        .attr("aria-label", "Playback")
        .child(timeline::scrubber(lab))
        .child(
            el("div", "actions playback")
                .child(icon_button(icons::BACK, "Step back", Some(move || lab.step_back())))
                .child(push_button("button primary play").on(ev::click, toggle).child(live(play)))
                .child(button("button", "Step", step))
                .child(button("button", "Next event", move || lab.forward(Pace::NextEvent))),
        )
        .child(
            el("div", "answer")
                .child(el("div", "").attr("role", "status").child(live(sentence)))
                .child(live(move || span("written", answer.read().line.clone()))),
        )
        .child(live(move || span("clock", lab.watch(|_, focus| clock(focus.world.now(), focus.world)))))
        .child(el("div", "actions jumps").children(JUMPS.into_iter().map(jump)).child(icon_button(
            icons::MORE,
            "Jump by another length",
            Some(move || lab.dialog.set(Some(Dialog::Form(Subject::Jump)))),
        )))
        .view()
}
