//! For each kind of answer to `why`: the rule behind it, and what would have prevented it.

use super::format::length;
use crate::analysis::why::{KeptBecause, Loss, Reason, Repeat, Stall};
use crate::app::program::{Program, Verb};
use crate::kafka::CommitKind;
use crate::kafka::log::DeletionReason;
use crate::text::{Message, message};
use crate::world::World;

/// `program` is the loop that last received the event. The remedy is empty where nothing is wrong.
pub fn rule_and_remedy(
    reason: Reason,
    program: Option<&Program>,
    world: &World,
) -> (Message, Message) {
    match reason {
        Reason::Duplicated(repeat) => repeated(repeat, program, world),
        Reason::Lost(loss) => lost(loss),
        Reason::Pending(stall) => stalled(stall),
        Reason::Kept(keeping) => (kept(keeping, world), Message::default()),
        Reason::Once => (message!("why-once-rule"), Message::default()),
        Reason::Harmless => (message!("why-harmless-rule"), Message::default()),
        Reason::Phantom => (message!("why-phantom-rule"), message!("why-phantom-remedy")),
        Reason::Aborted => (message!("why-aborted-rule"), message!("why-aborted-remedy")),
        Reason::DeadLettered => (
            message!("why-dead-lettered-rule"),
            message!("why-dead-lettered-remedy"),
        ),
        Reason::Compacted => (
            message!("why-compacted-rule"),
            message!("why-compacted-remedy"),
        ),
        Reason::Bug => (message!("why-bug-rule"), message!("why-bug-remedy")),
        Reason::OutOfOrder => (
            message!("why-out-of-order-rule"),
            message!("why-out-of-order-remedy"),
        ),
        Reason::Deleted(DeletionReason::Time(_)) => (
            message!("why-deleted-by-age-rule"),
            message!("why-deleted-by-age-remedy"),
        ),
        Reason::Deleted(DeletionReason::Size(_)) => (
            message!("why-deleted-by-size-rule"),
            message!("why-deleted-by-size-remedy"),
        ),
        Reason::Deleted(DeletionReason::LogStart) => (
            message!("why-deleted-by-log-start-rule"),
            Message::default(),
        ),
    }
}

/// The rule and the remedy for an effect that happened again.
fn repeated(repeat: Repeat, program: Option<&Program>, world: &World) -> (Message, Message) {
    let (rule, remedy) = match repeat {
        Repeat::Ending => (message!("why-repeat-ending-rule"), Message::default()),
        Repeat::PollTimeout => (
            message!("why-repeat-poll-timeout-rule"),
            message!("why-repeat-poll-timeout-remedy"),
        ),
        Repeat::SessionTimeout => (
            message!("why-repeat-session-timeout-rule"),
            message!("why-repeat-session-timeout-remedy"),
        ),
        Repeat::Rebalance => (
            message!("why-repeat-rebalance-rule"),
            message!("why-repeat-rebalance-remedy"),
        ),
        Repeat::Replay => (
            message!("why-repeat-replay-rule"),
            message!("why-repeat-replay-remedy"),
        ),
        Repeat::NoValidOffset => (
            message!("why-repeat-no-valid-offset-rule"),
            message!("why-repeat-no-valid-offset-remedy"),
        ),
        Repeat::TransactionFailed => (
            message!("why-repeat-transaction-failed-rule"),
            Message::default(),
        ),
        Repeat::ProducerRetry => (
            message!("why-repeat-producer-retry-rule"),
            message!("why-repeat-producer-retry-remedy"),
        ),
        Repeat::Redrive => (
            message!("why-repeat-redrive-rule"),
            message!("why-repeat-redrive-remedy"),
        ),
        Repeat::Backfill => (
            message!("why-repeat-backfill-rule"),
            message!("why-repeat-backfill-remedy"),
        ),
        Repeat::SharedPartition => (
            message!("why-repeat-shared-partition-rule"),
            message!("why-repeat-shared-partition-remedy"),
        ),
        // These two remedies are complete without a guard.
        Repeat::Upstream(group) => {
            let rule = message!("why-repeat-upstream-rule", group = world.group_name(group));
            return (rule, message!("why-repeat-upstream-remedy"));
        }
        Repeat::TwiceInLoop => {
            let rule = message!("why-repeat-twice-in-loop-rule");
            return (rule, message!("why-repeat-twice-in-loop-remedy"));
        }
    };
    (rule, Message::sentences([remedy, guard_advice(program)]))
}

/// How to make a repeat harmless, or why the loop's own guard did not.
fn guard_advice(program: Option<&Program>) -> Message {
    match program {
        Some(program) if program.has(Verb::ChargeOnce) => message!("why-guard-key"),
        Some(program) if program.has(Verb::MarkSeen) => message!("why-guard-seen-table"),
        _ => message!("why-guard-none"),
    }
}

/// The rule and the remedy for an event that was never handled.
fn lost(loss: Loss) -> (Message, Message) {
    match loss {
        Loss::Expired => (
            message!("why-lost-expired-rule"),
            message!("why-lost-expired-remedy"),
        ),
        Loss::DeletedByTool => (
            message!("why-lost-deleted-by-tool-rule"),
            message!("why-lost-deleted-by-tool-remedy"),
        ),
        Loss::CommittedEarly(CommitKind::Sync | CommitKind::Transaction) => (
            message!("why-lost-early-commit-rule"),
            message!("why-lost-early-commit-remedy"),
        ),
        Loss::CommittedEarly(CommitKind::Close) => (
            message!("why-lost-commit-in-close-rule"),
            message!("why-lost-commit-in-close-remedy"),
        ),
        Loss::CommittedEarly(CommitKind::Auto | CommitKind::Rebalance) => (
            message!("why-lost-auto-commit-rule"),
            message!("why-lost-auto-commit-remedy"),
        ),
        Loss::CommittedEarly(CommitKind::Background) => (
            message!("why-lost-commit-by-timer-rule"),
            message!("why-lost-commit-by-timer-remedy"),
        ),
        Loss::ResetPolicy => (
            message!("why-lost-reset-policy-rule"),
            message!("why-lost-reset-policy-remedy"),
        ),
        Loss::BeforeGroupBegan => (
            message!("why-lost-before-group-began-rule"),
            message!("why-lost-before-group-began-remedy"),
        ),
        Loss::SkippedByTool => (
            message!("why-lost-skipped-by-tool-rule"),
            message!("why-lost-skipped-by-tool-remedy"),
        ),
        Loss::PoisonSkipped => (
            message!("why-lost-poison-skipped-rule"),
            message!("why-lost-poison-skipped-remedy"),
        ),
        Loss::MarkedEarly => (
            message!("why-lost-marked-early-rule"),
            message!("why-lost-marked-early-remedy"),
        ),
        Loss::DatabaseLost => (
            message!("why-lost-database-lost-rule"),
            message!("why-lost-database-lost-remedy"),
        ),
    }
}

/// The rule and the remedy for an event that has not been handled yet.
fn stalled(stall: Stall) -> (Message, Message) {
    match stall {
        Stall::CaughtUp => (
            message!("why-stall-caught-up-rule"),
            message!("why-stall-caught-up-remedy"),
        ),
        Stall::Working => (
            message!("why-stall-working-rule"),
            message!("why-stall-working-remedy"),
        ),
        Stall::Unassigned => (
            message!("why-stall-unassigned-rule"),
            message!("why-stall-unassigned-remedy"),
        ),
        Stall::NoRecentRecord => (
            message!("why-stall-no-recent-record-rule"),
            message!("why-stall-no-recent-record-remedy"),
        ),
        Stall::OpenTransaction => (
            message!("why-stall-open-transaction-rule"),
            message!("why-stall-open-transaction-remedy"),
        ),
        Stall::Rebalancing => (
            message!("why-stall-rebalancing-rule"),
            message!("why-stall-rebalancing-remedy"),
        ),
        Stall::SilentOwner => (
            message!("why-stall-silent-owner-rule"),
            message!("why-stall-silent-owner-remedy"),
        ),
        Stall::Frozen => (
            message!("why-stall-frozen-rule"),
            message!("why-stall-frozen-remedy"),
        ),
        Stall::Poisoned => (
            message!("why-stall-poisoned-rule"),
            message!("why-stall-poisoned-remedy"),
        ),
        Stall::AllDown => (
            message!("why-stall-all-down-rule"),
            message!("why-stall-all-down-remedy"),
        ),
        Stall::NoConsumer => (
            message!("why-stall-no-consumer-rule"),
            message!("why-stall-no-consumer-remedy"),
        ),
    }
}

/// The rule that keeps a segment in the log.
fn kept(keeping: KeptBecause, world: &World) -> Message {
    match keeping {
        KeptBecause::Empty => message!("why-kept-empty"),
        KeptBecause::NoDeletePolicy => message!("why-kept-no-delete-policy"),
        KeptBecause::NoLimitReached => message!("why-kept-no-limit-reached"),
        KeptBecause::TooYoung(goes) => {
            message!("why-kept-too-young", length = length(goes - world.now()))
        }
        KeptBecause::Shielded => message!("why-kept-shielded"),
        KeptBecause::AwaitsCheck(goes) => {
            message!("why-kept-awaits-check", length = length(goes - world.now()))
        }
    }
}
