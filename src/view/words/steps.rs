//! A loop's steps, in words.

use super::format::length;
use crate::app::program::{Effect, Verb};
use crate::app::{Fault, FaultKind, Point, Side, Whereabouts};
use crate::base::EventId;

/// `charging e2`, `committing`.
pub fn doing(verb: Verb, event: Option<EventId>) -> String {
    let record = event.map_or("a record".into(), |event| event.to_string());
    match verb {
        Verb::Poll => "polling".into(),
        Verb::Each => format!("taking up {record}"),
        Verb::Commit => "committing".into(),
        Verb::CommitRecord => format!("committing {record}"),
        Verb::Effect(Effect::Charge) | Verb::ChargeOnce => format!("charging {record}"),
        Verb::Effect(Effect::Email) => format!("emailing {record}"),
        Verb::Effect(Effect::Increment) => format!("adding {record}"),
        Verb::Effect(Effect::Upsert) | Verb::UpsertIfNewer => format!("writing {record}"),
        Verb::Effect(Effect::Publish) => format!("publishing {record}"),
        Verb::Txn => "committing its transaction".into(),
        Verb::SkipIfSeen => format!("looking for {record} in the seen table"),
        Verb::MarkSeen => format!("marking {record} as seen"),
        Verb::Db => "committing to its database".into(),
        Verb::Async => "handing work to its worker".into(),
    }
}

/// `after charging e2`, `before its commit`.
pub fn whereabouts(
    Whereabouts {
        point: Point { side, step },
        event,
    }: Whereabouts,
) -> String {
    let place = match (step.verb, side) {
        (Verb::Poll, Side::Before) => "its poll returned".into(),
        (Verb::Poll, Side::After) => "its poll".into(),
        (Verb::Each, Side::After) => event.map_or("finishing its batch".into(), |event| {
            format!("finishing with {event}")
        }),
        (Verb::Commit, _) => "its commit".into(),
        (Verb::Async, _) => "the end of its worker's task".into(),
        (verb, _) => doing(verb, event),
    };
    format!("{} {place}", side.name())
}

pub fn armed(fault: &Fault) -> String {
    let what = match fault.kind {
        FaultKind::Freeze(stall) => format!("freeze for {}", length(stall)),
        kind => kind.name().into(),
    };
    let nth = if fault.nth > 1 {
        format!(", at match {}", fault.nth)
    } else {
        String::new()
    };
    format!(
        "{what} {}{nth}",
        whereabouts(Whereabouts {
            point: fault.point,
            event: fault.of
        })
    )
}
