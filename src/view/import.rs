//! What the importer has made of a paste, under headings.

use super::words::problems;
use crate::app::program::EffectKind;
use crate::import::{Failure, Report};
use crate::text::{Message, message};

/// The parts of the report that have something to say, each with its class and its heading.
pub fn sections(report: &Report) -> Vec<(&'static str, Message, Vec<Message>)> {
    let all = [
        (
            "understood",
            message!("import-heading-understood"),
            &report.understood,
        ),
        ("scaled", message!("import-heading-scaled"), &report.scaled),
        (
            "assumed",
            message!("import-heading-assumed"),
            &report.assumed,
        ),
        (
            "ignored",
            message!("import-heading-ignored"),
            &report.ignored,
        ),
    ];
    let filled = all
        .into_iter()
        .filter(|(.., sentences)| !sentences.is_empty());
    filled
        .map(|(class, heading, sentences)| (class, heading, sentences.clone()))
        .collect()
}

/// Why there is no scenario.
pub fn complaints(failure: &Failure) -> Vec<Message> {
    match failure {
        Failure::Unreadable(flaws) => flaws.iter().map(|flaw| flaw.text.clone()).collect(),
        Failure::NothingKnown(ignored) => [&[message!("import-nothing")], &ignored[..]].concat(),
        Failure::Refused(problem) => vec![problems::sentence(problem)],
    }
}

/// What a consumer does with a record, if its effect is of this kind.
pub fn work(kind: EffectKind) -> Message {
    match kind {
        EffectKind::Charge => message!("import-work-charge"),
        EffectKind::Email | EffectKind::Publish => message!("import-work-email"),
        EffectKind::Increment => message!("import-work-increment"),
        EffectKind::Upsert => message!("import-work-upsert"),
    }
}
