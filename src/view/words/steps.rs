//! A loop's steps, in words.

use super::effect::EffectWords;
use super::format::length;
use crate::app::program::{EffectKind, Verb};
use crate::app::{Fault, FaultKind, Side, Source, Whereabouts};
use crate::text::{Message, message};

/// `charging e2`, `worker committing`.
pub fn doing(at: Whereabouts, is_worker: bool, source: &Source) -> Message {
    let case = case(if is_worker { "worker" } else { "loop" }, at);
    let event = at.event.map(Message::from).unwrap_or_default();
    match at.point.step.verb {
        Verb::Poll => message!("step-doing-poll", case),
        Verb::Each => message!("step-doing-each", case, event),
        Verb::Commit => message!("step-doing-commit", case),
        Verb::CommitRecord => message!("step-doing-commit-record", case, event),
        Verb::Effect(effect) | Verb::Guarded(effect) => match effect.kind {
            _ if effect.is_own() => message!(
                "own-doing",
                case,
                event,
                label = EffectWords::of(effect, source).label()
            ),
            EffectKind::Charge => message!("step-doing-charge", case, event),
            EffectKind::Email => message!("step-doing-email", case, event),
            EffectKind::Increment => message!("step-doing-increment", case, event),
            EffectKind::Upsert => message!("step-doing-upsert", case, event),
            EffectKind::Publish => message!("step-doing-publish", case, event),
        },
        Verb::Txn => message!("step-doing-txn", case),
        Verb::SkipIfSeen => message!("step-doing-skip-if-seen", case, event),
        Verb::MarkSeen => message!("step-doing-mark-seen", case, event),
        Verb::Db => message!("step-doing-db", case),
        Verb::Async => message!("step-doing-async", case),
        Verb::CommitOffset => message!("step-doing-commit-offset", case, event),
        Verb::Store => message!("step-doing-store", case, event),
        Verb::Ack => message!("step-doing-ack", case, event),
        Verb::SaveOffset => message!("step-doing-save-offset", case, event),
        Verb::Outbox => message!("step-doing-outbox", case, event),
        Verb::Relay => message!("step-doing-relay", case, event),
        Verb::MarkSent => message!("step-doing-mark-sent", case, event),
        Verb::CommitDone => message!("step-doing-commit-done"),
        Verb::Drain => message!("step-doing-drain"),
    }
}

/// A moment in the loop, which sentences take as they take a time: `after charging e2`, `before its commit`.
pub fn whereabouts(at: Whereabouts, source: &Source) -> Message {
    let side = match at.point.side {
        Side::Before => "before",
        Side::After => "after",
    };
    let case = case(side, at);
    let event = at.event.map(Message::from).unwrap_or_default();
    match at.point.step.verb {
        Verb::Poll => message!("step-moment-poll", case),
        Verb::Each => message!("step-moment-each", case, event),
        Verb::Commit => message!("step-moment-commit", case),
        Verb::CommitRecord => message!("step-moment-commit-record", case, event),
        Verb::Effect(effect) | Verb::Guarded(effect) => match effect.kind {
            _ if effect.is_own() => message!(
                "own-moment",
                case,
                event,
                label = EffectWords::of(effect, source).label()
            ),
            EffectKind::Charge => message!("step-moment-charge", case, event),
            EffectKind::Email => message!("step-moment-email", case, event),
            EffectKind::Increment => message!("step-moment-increment", case, event),
            EffectKind::Upsert => message!("step-moment-upsert", case, event),
            EffectKind::Publish => message!("step-moment-publish", case, event),
        },
        Verb::Txn => message!("step-moment-txn", case),
        Verb::SkipIfSeen => message!("step-moment-skip-if-seen", case, event),
        Verb::MarkSeen => message!("step-moment-mark-seen", case, event),
        Verb::Db => message!("step-moment-db", case),
        Verb::Async => message!("step-moment-async", case),
        Verb::CommitOffset => message!("step-moment-commit-offset", case, event),
        Verb::Store => message!("step-moment-store", case, event),
        Verb::Ack => message!("step-moment-ack", case, event),
        Verb::SaveOffset => message!("step-moment-save-offset", case, event),
        Verb::Outbox => message!("step-moment-outbox", case, event),
        Verb::Relay => message!("step-moment-relay", case, event),
        Verb::MarkSent => message!("step-moment-mark-sent", case, event),
        Verb::CommitDone => message!("step-moment-commit-done", case),
        Verb::Drain => message!("step-moment-drain", case),
    }
}

/// The keyword that selects a variant in `step.ftl`. It ends in `-any` if the step's message has no event to name.
fn case(keyword: &str, at: Whereabouts) -> String {
    let names_event = !matches!(
        at.point.step.verb,
        Verb::Poll
            | Verb::Commit
            | Verb::CommitDone
            | Verb::Drain
            | Verb::Txn
            | Verb::Db
            | Verb::Async
    );
    if names_event && at.event.is_none() {
        format!("{keyword}-any")
    } else {
        keyword.into()
    }
}

/// The arguments of each message about an armed fault.
pub struct FaultArguments {
    /// The keyword that selects the sentence.
    pub fault: &'static str,
    pub moment: Message,
    /// Empty but for a freeze.
    pub length: Message,
    pub nth: String,
}

impl FaultArguments {
    pub fn of(fault: &Fault, source: &Source) -> Self {
        let skips_matches = fault.nth > 1;
        let keyword = match fault.kind {
            FaultKind::Crash if skips_matches => "crash-nth",
            FaultKind::Crash => "crash",
            FaultKind::Throw if skips_matches => "throw-nth",
            FaultKind::Throw => "throw",
            FaultKind::Freeze(_) if skips_matches => "freeze-nth",
            FaultKind::Freeze(_) => "freeze",
        };
        Self {
            fault: keyword,
            moment: whereabouts(
                Whereabouts {
                    point: fault.point,
                    event: fault.of,
                },
                source,
            ),
            length: match fault.kind {
                FaultKind::Freeze(stall) => length(stall),
                FaultKind::Crash | FaultKind::Throw => Message::default(),
            },
            nth: fault.nth.to_string(),
        }
    }
}
