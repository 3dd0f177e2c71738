//! The controls that a step's texts name. A lesson writes a control's label in bold.

use super::Feature::{self, *};
use crate::course::{Shortcut, Step};
use crate::text::{Message, message};

/// Each label in the page, with the control that shows it.
fn labels() -> [(Message, Feature); 33] {
    // A label that ends in a name, a number or a time is known by the words before that.
    let rest = "\u{e000}";
    [
        (message!("page-produce"), Produce),
        (message!("page-replay"), Replay),
        (message!("page-start"), Start),
        (message!("page-stop"), Stop),
        (message!("page-crash"), Crash),
        (message!("page-jump-minute"), Minute),
        (message!("page-jump-hour"), Hour),
        (message!("page-jump-day"), Day),
        (message!("page-timeline"), Timeline),
        (message!("page-play"), Playback),
        (message!("page-step"), Playback),
        (message!("page-next-event"), Playback),
        (message!("effects-wipe"), Repairs),
        (message!("effects-reload"), Repairs),
        (message!("effects-snapshot"), Repairs),
        (message!("effects-backfill", count = 1), Repairs),
        (message!("effects-restore", time = rest), Repairs),
        (message!("tape-redrive", topic = rest), Repairs),
        (message!("page-edit-group"), Settings),
        (message!("page-arm"), Settings),
        (message!("page-add-consumer"), Settings),
        (message!("page-prove"), Settings),
        (message!("page-compare"), Settings),
        (message!("page-new-topic"), Settings),
        (message!("page-new-group"), Settings),
        (message!("page-broker"), Settings),
        (message!("panels-effects"), Tabs),
        (message!("panels-story"), Tabs),
        (message!("panels-why"), Tabs),
        (message!("panels-lag"), Tabs),
        (message!("panels-load"), Tabs),
        (message!("panels-scenario"), Tabs),
        (message!("page-console"), Console),
    ]
    .map(|(label, control)| {
        let label = label.to_string();
        let words = label.split(rest).next().unwrap_or_default();
        (words.trim().into(), control)
    })
}

/// The labels inside the dialogs, each with a control that opens its dialog. Those that the step offers are left out.
fn labels_in_dialogs(step: &Step) -> Vec<(Message, Feature)> {
    let mut labels = Vec::new();
    if !step.shortcuts.contains(&Shortcut::Replay) {
        let modes = [
            message!("replay-mode-earliest"),
            message!("replay-mode-time"),
            message!("replay-mode-duration"),
            message!("replay-mode-offset"),
            message!("replay-mode-shift"),
            message!("replay-mode-per-partition"),
            message!("replay-mode-latest"),
        ];
        labels.extend(modes.map(|label| (label, Replay)));
    }
    if !step.offers_form() {
        let sections = [
            message!("forms-section-more"),
            message!("forms-section-compaction"),
            message!("forms-section-rebalances"),
            message!("forms-section-poison-records"),
            message!("forms-section-client"),
            message!("forms-section-mishaps"),
        ];
        labels.extend(sections.map(|label| (label, Settings)));
    }
    labels
}

/// Whether bold words stand for this label. A repair's label is long, and may be named by its beginning.
fn is_name_of(bold: &str, label: &str, control: Feature) -> bool {
    let begins = |whole: &str, start| {
        let rest = whole.strip_prefix(start);
        rest.is_some_and(|rest| rest.starts_with(' '))
    };
    bold == label || (control == Repairs && (begins(label, bold) || begins(bold, label)))
}

/// Each control that the step's text, goals or hints name, with the words that name it.
pub fn named_controls(step: &Step) -> Vec<(String, Feature)> {
    let goals = step.goals.iter().map(|goal| &goal.text);
    let texts = [&step.text].into_iter().chain(goals).chain(&step.hints);
    let mut named = Vec::new();
    for bold in texts.flat_map(|text| text.split("**").skip(1).step_by(2)) {
        let bold = bold.replace('\n', " ");
        let mut known = labels().into_iter().chain(labels_in_dialogs(step));
        if let Some((_, control)) =
            known.find(|(label, control)| is_name_of(&bold, &label.to_string(), *control))
        {
            named.push((bold, control));
        }
    }
    named
}
