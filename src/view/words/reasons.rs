//! The rule behind each kind of answer to `why`.

use super::format::length;
use crate::analysis::why::{Explanation, KeptBecause, Loss, Reason, Repeat, Stall, Subject};
use crate::kafka::log::DeletionReason;
use crate::kafka::{CommitKind, SeekReason};
use crate::text::{Message, message};
use crate::world::World;

pub fn rule(explanation: &Explanation) -> Message {
    let world = &*explanation.world;
    match explanation.reason {
        Reason::Duplicated(repeat) => repeated(repeat, world),
        Reason::Lost(loss) => lost(loss),
        Reason::Pending(stall) => stalled(stall),
        Reason::Kept(keeping) => kept(keeping, explanation),
        Reason::Once => message!("why-once-rule"),
        Reason::Harmless => message!("why-harmless-rule"),
        Reason::TookHoldOnce => message!("why-took-hold-once-rule"),
        Reason::Phantom => message!("why-phantom-rule"),
        Reason::Aborted => message!("why-aborted-rule"),
        Reason::DeadLettered => message!("why-dead-lettered-rule"),
        Reason::Compacted => message!("why-compacted-rule"),
        Reason::Bug => message!("why-bug-rule"),
        Reason::OutOfOrder => message!("why-out-of-order-rule"),
        Reason::OvertakenInRetry => message!("why-overtaken-in-retry-rule"),
        Reason::OvertakenByWorker => message!("why-overtaken-by-worker-rule"),
        Reason::ReloadedAhead => message!("why-reloaded-ahead-rule"),
        Reason::HandledAfterReload => message!("why-handled-after-reload-rule"),
        Reason::RowWritten => message!("why-row-written-rule"),
        Reason::RowUnwritten => message!("why-row-unwritten-rule"),
        Reason::Deleted(DeletionReason::Time(_)) => message!("why-deleted-by-age-rule"),
        Reason::Deleted(DeletionReason::Size(_)) => message!("why-deleted-by-size-rule"),
        Reason::Deleted(DeletionReason::LogStart) => message!("why-deleted-by-log-start-rule"),
    }
}

/// For an effect that happened again.
fn repeated(repeat: Repeat, world: &World) -> Message {
    match repeat {
        Repeat::Ending => message!("why-repeat-ending-rule"),
        Repeat::Poison => message!("why-repeat-poison-rule"),
        Repeat::PollTimeout => message!("why-repeat-poll-timeout-rule"),
        Repeat::SessionTimeout => message!("why-repeat-session-timeout-rule"),
        Repeat::Rebalance => message!("why-repeat-rebalance-rule"),
        Repeat::Replay => message!("why-repeat-replay-rule"),
        Repeat::NoValidOffset => message!("why-repeat-no-valid-offset-rule"),
        Repeat::TransactionFailed => message!("why-repeat-transaction-failed-rule"),
        Repeat::ProducerRetry => message!("why-repeat-producer-retry-rule"),
        Repeat::Redrive => message!("why-repeat-redrive-rule"),
        Repeat::Backfill => message!("why-repeat-backfill-rule"),
        Repeat::SharedPartition => message!("why-repeat-shared-partition-rule"),
        Repeat::OwnOffset => message!("why-repeat-own-offset-rule"),
        Repeat::CommitMovedBack => message!("why-repeat-commit-moved-back-rule"),
        Repeat::Seek(SeekReason::Command) => message!("why-repeat-seek-rule"),
        Repeat::Seek(SeekReason::OnAssign) => message!("why-repeat-seek-on-assign-rule"),
        Repeat::Seek(SeekReason::Retry) => message!("why-repeat-retry-rule"),
        Repeat::NoHeartbeat => message!("why-repeat-no-heartbeat-rule"),
        Repeat::Relay => message!("why-repeat-relay-rule"),
        Repeat::TwiceInLoop => message!("why-repeat-twice-in-loop-rule"),
        Repeat::BackToCommit => message!("why-repeat-back-to-commit-rule"),
        Repeat::Upstream(group) => {
            message!("why-repeat-upstream-rule", group = world.group_name(group))
        }
        Repeat::SharedTopic(group) => {
            message!(
                "why-repeat-shared-topic-rule",
                group = world.group_name(group)
            )
        }
    }
}

/// For an event that was never handled.
fn lost(loss: Loss) -> Message {
    match loss {
        Loss::Expired => message!("why-lost-expired-rule"),
        Loss::DeletedByTool => message!("why-lost-deleted-by-tool-rule"),
        Loss::CommittedEarly(
            CommitKind::Sync
            | CommitKind::Transaction
            | CommitKind::Container
            | CommitKind::Listener,
        ) => {
            message!("why-lost-early-commit-rule")
        }
        Loss::CommittedEarly(CommitKind::Close) => message!("why-lost-commit-in-close-rule"),
        Loss::CommittedEarly(CommitKind::Auto | CommitKind::Rebalance) => {
            message!("why-lost-auto-commit-rule")
        }
        Loss::CommittedEarly(CommitKind::Background) => message!("why-lost-commit-by-timer-rule"),
        Loss::CommittedBeforeWorker => message!("why-lost-commit-before-worker-rule"),
        Loss::CommittedPastWorker => message!("why-lost-commit-past-worker-rule"),
        Loss::Dropped => message!("why-lost-dropped-rule"),
        Loss::Sought(SeekReason::OnAssign) => message!("why-lost-seek-on-assign-rule"),
        Loss::Sought(SeekReason::Command | SeekReason::Retry) => message!("why-lost-seek-rule"),
        Loss::ResetPolicy => message!("why-lost-reset-policy-rule"),
        Loss::BeforeGroupBegan => message!("why-lost-before-group-began-rule"),
        Loss::SkippedByTool => message!("why-lost-skipped-by-tool-rule"),
        Loss::PoisonSkipped => message!("why-lost-poison-skipped-rule"),
        Loss::MarkedEarly => message!("why-lost-marked-early-rule"),
        Loss::DatabaseLost => message!("why-lost-database-lost-rule"),
    }
}

/// For an event that has not been handled yet.
fn stalled(stall: Stall) -> Message {
    match stall {
        Stall::CaughtUp => message!("why-stall-caught-up-rule"),
        Stall::Working => message!("why-stall-working-rule"),
        Stall::OwnOffset => message!("why-stall-own-offset-rule"),
        Stall::Delayed => message!("why-stall-delayed-rule"),
        Stall::BackingOff => message!("why-stall-backing-off-rule"),
        Stall::Paused => message!("why-stall-paused-rule"),
        Stall::NoRelay => message!("why-stall-no-relay-rule"),
        Stall::SessionsExpire => message!("why-stall-sessions-expire-rule"),
        Stall::Unassigned => message!("why-stall-unassigned-rule"),
        Stall::NoRecentRecord => message!("why-stall-no-recent-record-rule"),
        Stall::OpenTransaction => message!("why-stall-open-transaction-rule"),
        Stall::Rebalancing => message!("why-stall-rebalancing-rule"),
        Stall::SilentOwner => message!("why-stall-silent-owner-rule"),
        Stall::Frozen => message!("why-stall-frozen-rule"),
        Stall::AlwaysEvicted => message!("why-stall-always-evicted-rule"),
        Stall::TransactionsFail => message!("why-stall-transactions-fail-rule"),
        Stall::CommitsFail => message!("why-stall-commits-fail-rule"),
        Stall::Poisoned => message!("why-stall-poisoned-rule"),
        Stall::AllDown => message!("why-stall-all-down-rule"),
        Stall::FailedOnPoison => message!("why-stall-failed-on-poison-rule"),
        Stall::Failed => message!("why-stall-failed-rule"),
        Stall::NoConsumer => message!("why-stall-no-consumer-rule"),
    }
}

/// The rule that keeps a segment in the log.
fn kept(keeping: KeptBecause, explanation: &Explanation) -> Message {
    let wait = |goes| length(goes - explanation.world.now());
    let by_age = match keeping {
        KeptBecause::Empty => return message!("why-kept-empty"),
        KeptBecause::NoDeletePolicy => return message!("why-kept-no-delete-policy"),
        KeptBecause::Shielded => return message!("why-kept-shielded"),
        KeptBecause::AwaitsCheck(goes) => {
            return message!("why-kept-awaits-check", length = wait(goes));
        }
        KeptBecause::NoTimeLimit => message!("why-kept-no-time-limit"),
        KeptBecause::TooYoung(goes) => message!("why-kept-too-young", length = wait(goes)),
        KeptBecause::NewerRecord(goes) => message!("why-kept-newer-record", length = wait(goes)),
    };
    Message::sentences([by_age].into_iter().chain(figures_of_segment(explanation)))
}

/// The age and the size by which retention judges the segment.
fn figures_of_segment(explanation: &Explanation) -> Vec<Message> {
    let world = &*explanation.world;
    let mut figures = Vec::new();
    let Subject::Segment(at, offset) = explanation.subject else {
        return figures;
    };
    let config = &world.broker().topic(at.topic).config;
    let mut segments = world.broker().log(at).segments_from(offset);
    let newest = segments.next().and_then(|own| own.largest_timestamp);
    if let (Some(newest), Some(retention)) = (newest, config.retention)
        && newest <= world.now()
    {
        let age = length(world.now() - newest);
        figures.push(message!("why-kept-age", age, limit = length(retention)));
    }
    if let Some(limit) = config.retention_bytes {
        let rest: u64 = segments.map(|later| later.bytes).sum();
        figures.push(message!("why-kept-size", rest, limit));
    }
    figures
}
