//! For each kind of answer to `why`: the rule behind it, and what would have prevented it.

use super::format::length;
use crate::analysis::why::{Keeping, Loss, Reason, Repeat, Stall};
use crate::app::program::{Program, Verb};
use crate::kafka::CommitKind;
use crate::kafka::log::DeletionReason;
use crate::world::World;

const HARMLESS_REPEAT: &str = "Make the effect safe to repeat: an idempotency key, an upsert, or a seen table in the same database transaction.";

/// `program` is the loop that last received the event. The remedy is empty where nothing is wrong.
pub fn rule_and_remedy(
    reason: Reason,
    program: Option<&Program>,
    world: &World,
) -> (String, String) {
    let (rule, remedy) = match reason {
        Reason::Once => (
            "A record is handed out from the consumer's position, and only a move back hands it out again.",
            "",
        ),
        Reason::Harmless => (
            "Kafka delivers at least once. An effect that is safe to repeat makes that look like once.",
            "",
        ),
        Reason::Duplicated(repeat) => return repeated(repeat, program, world),
        Reason::Lost(loss) => lost(loss),
        Reason::Pending(stall) => stalled(stall),
        Reason::Phantom => (
            "Under `read_uncommitted`, Java's default, a consumer gets a transaction's records before it is known whether they count.",
            "Read with `isolation.level=read_committed`.",
        ),
        Reason::Aborted => (
            "An aborted transaction's records keep their offsets, but a `read_committed` consumer steps over them.",
            "Nothing is wrong for the reader. The producer must send it again, in a transaction that commits.",
        ),
        Reason::DeadLettered => (
            "A dead-letter topic lets the partition move on. The event is not handled until someone sends it back.",
            "Fix the handler (`handles-poison=true`), then `redrive`. It will arrive out of order, so write by version.",
        ),
        Reason::Compacted => (
            "Compaction keeps each key's latest record. It keeps the state, and not the history.",
            "Use `cleanup.policy=delete` for events that must each be handled, or a `min.compaction.lag.ms` longer than any consumer's delay.",
        ),
        Reason::Bug => (
            "Each event was handled once, by code that wrote the wrong value. Kafka cannot see that.",
            "Deploy the fix, then replay the events that it spoilt, or `reload` from the source.",
        ),
        Reason::OutOfOrder => (
            "An upsert keeps whatever is written last, and an older event came last.",
            "Write with `upsert-if-newer`. If a replay is still under way, the row will be right when it ends.",
        ),
        Reason::Deleted(DeletionReason::Time(_)) => (
            "A check deletes a segment once its newest record is older than `retention.ms`, read or not.",
            "A longer `retention.ms`.",
        ),
        Reason::Deleted(DeletionReason::Size(_)) => (
            "A check deletes the oldest segment while the partition would still hold `retention.bytes` without it.",
            "A larger `retention.bytes`.",
        ),
        Reason::Deleted(DeletionReason::LogStart) => (
            "A segment that lies wholly behind the log start goes at the next check.",
            "",
        ),
        Reason::Kept(keeping) => return (kept(keeping, world), String::new()),
    };
    (rule.into(), remedy.into())
}

fn repeated(repeat: Repeat, program: Option<&Program>, world: &World) -> (String, String) {
    let (rule, remedy) = match repeat {
        Repeat::Ending => (
            "A position lives in the consumer's memory. Its successor starts from the commit, and repeats all that came after.",
            "",
        ),
        Repeat::PollTimeout => (
            "A member that takes longer than `max.poll.interval.ms` over one poll loses its partitions, and its commit is refused.",
            "Lower `max.poll.records`, or raise `max.poll.interval.ms`. ",
        ),
        Repeat::SessionTimeout => (
            "A member that is silent for its session timeout is dropped. It may wake and finish its batch beside the new owner.",
            "A session timeout longer than the longest stall. ",
        ),
        Repeat::Rebalance => (
            "A partition's new owner starts from the commit, whatever the old one had done since.",
            "Commit before giving up a partition. ",
        ),
        Repeat::Replay => (
            "A replay moves the commit back, and Kafka keeps no record of which effects have happened.",
            "Replay with the effect taken out of the loop. ",
        ),
        Repeat::NoValidOffset => (
            "With no valid offset, `auto.offset.reset` decides, and it knows nothing of what was handled.",
            "Keep commits for longer than any outage (`offsets.retention.minutes`), or fail loudly with `none`. ",
        ),
        Repeat::TransactionFailed => (
            "A Kafka transaction takes back what it published and committed, and nothing else.",
            "",
        ),
        Repeat::ProducerRetry => (
            "A producer cannot tell a lost write from a lost acknowledgement, so it sends again.",
            "`enable.idempotence=true`. ",
        ),
        Repeat::Redrive => (
            "A redrive writes a new record, and every group that reads the topic gets it.",
            "Redrive to a topic that only the failed group reads. ",
        ),
        Repeat::Upstream(group) => {
            let rule = format!(
                "Group {} wrote the event again, and to Kafka that is a new record.",
                world.group_name(group)
            );
            return (
                rule,
                format!(
                    "Against a crash upstream: publish inside `txn(...)`, and read with `read_committed`. Against a replay there: {}",
                    lowered(HARMLESS_REPEAT)
                ),
            );
        }
        Repeat::Backfill => (
            "A backfill runs the handler on whatever it is given.",
            "Backfill only the events that are missing. ",
        ),
        Repeat::TwiceInLoop => {
            return (
                "The loop has this effect twice.".into(),
                "Take one of them out.".into(),
            );
        }
        Repeat::SharedPartition => (
            "Two consumers had the partition at once: one that names its own partitions is no member, and nothing fences it.",
            "Subscribe, so that the group gives each partition one owner. ",
        ),
    };
    let guard = match program {
        Some(program) if program.has(Verb::ChargeOnce) => {
            "An idempotency key guards only the charge, and only for `key.ttl`: keep it longer than any repeat can take."
        }
        Some(program) if program.has(Verb::MarkSeen) => {
            "A seen table guards only what is written with it in one database transaction, and only for `seen.ttl`. An outside effect needs an idempotency key."
        }
        _ => HARMLESS_REPEAT,
    };
    (rule.into(), format!("{remedy}{guard}"))
}

fn lowered(sentence: &str) -> String {
    sentence[..1].to_ascii_lowercase() + &sentence[1..]
}

fn lost(loss: Loss) -> (&'static str, &'static str) {
    match loss {
        Loss::Expired => (
            "Retention deletes by age and size. It does not wait for any consumer.",
            "Keep records for the longest outage plus the time to catch up, and alert on the time left. Now only a `backfill` or `reload` can help.",
        ),
        Loss::DeletedByTool => (
            "An operator's deletion does not wait for any consumer.",
            "Check every group's commit first.",
        ),
        Loss::CommittedEarly(CommitKind::Sync | CommitKind::Transaction) => (
            "A commit says that everything before it is done, and `commitSync()` covers the whole poll.",
            "Commit after the work, or commit each record's own offset. The record is still in the log, unless it has expired, so a replay can get it.",
        ),
        Loss::CommittedEarly(CommitKind::Close) => (
            "With auto-commit on, `close()` commits every position, handled or not.",
            "Turn `enable.auto.commit` off, and commit after the work.",
        ),
        Loss::CommittedEarly(CommitKind::Auto | CommitKind::Rebalance) => (
            "Auto-commit takes whatever earlier polls returned as done, even if it is still in a worker's queue.",
            "Finish a poll's records before the next poll, or commit only what the worker has done.",
        ),
        Loss::CommittedEarly(CommitKind::Background) => (
            "librdkafka's timer commits whatever offset is stored. By default that happens as the record is handed over, before the work is done.",
            "Set `enable.auto.offset.store=false`, and store each offset only once its work is done, a worker's too.",
        ),
        Loss::ResetPolicy => (
            "With no valid offset, `auto.offset.reset` decides, and `latest` or `by_duration` passes over records that are still in the log.",
            "Use `earliest`, or `none` to fail loudly.",
        ),
        Loss::BeforeGroupBegan => (
            "A new group has no commit, so `auto.offset.reset` decides where it begins. The default is `latest`.",
            "Use `earliest`, or reset the group's offsets before it starts.",
        ),
        Loss::SkippedByTool => (
            "A reset moves the commit wherever it is told, past unread records too.",
            "Preview it first. A reset back can still get the record.",
        ),
        Loss::PoisonSkipped => (
            "A skipped record is committed like any other, and only a log line is left of it.",
            "Use `on-error=dlq:TOPIC`, so that it can be redriven.",
        ),
        Loss::MarkedEarly => (
            "The event was in the seen table though its effect had not landed, so the repeat that would have mended that was skipped.",
            "Mark it seen after the effect, or in the same database transaction.",
        ),
        Loss::DatabaseLost => (
            "Offsets are no part of the application's database. It went back in time, and they did not.",
            "Reset the offsets to where they stood at the snapshot, or `reload` from the source.",
        ),
    }
}

fn stalled(stall: Stall) -> (&'static str, &'static str) {
    match stall {
        Stall::CaughtUp => (
            "Its position is at the end of the log. A consumer gets only what lies ahead of it.",
            "Produce a record, or replay.",
        ),
        Stall::Working => (
            "Nothing is in its way. Records are handled in order, and the clock moves only when you let it.",
            "Press Play, or `advance`.",
        ),
        Stall::Unassigned => (
            "No consumer has the partition. A classic group finds a new one only when its leader's metadata is `metadata.max.age.ms` old.",
            "Wait for that, or start a consumer that reads it.",
        ),
        Stall::NoRecentRecord => (
            "With no record recent enough, `by_duration` gives the partition no position at all.",
            "Produce a record, or use another reset policy.",
        ),
        Stall::OpenTransaction => (
            "An open transaction holds back `read_committed` readers, and any new owner of the offsets that it carries.",
            "End it, or wait for `transaction.timeout.ms`.",
        ),
        Stall::Rebalancing => (
            "A partition has no reader while it changes hands, and an eager rebalance takes them all.",
            "Let it finish. `cooperative-sticky` or `group.protocol=consumer` pause less.",
        ),
        Stall::SilentOwner => (
            "The broker cannot tell a dead member from a slow one, so it waits for the session to run out.",
            "A shorter session timeout, or a `group.instance.id` so that a restart takes over at once.",
        ),
        Stall::Frozen => (
            "A frozen consumer keeps its partitions until its session runs out.",
            "Wait, or start another consumer to take over then.",
        ),
        Stall::Poisoned => (
            "A partition is read in order, so nothing gets past a record that is retried for ever.",
            "Limit the retries, and use `on-error=dlq:TOPIC`.",
        ),
        Stall::AllDown => (
            "Kafka pushes nothing. Records wait in the log until a consumer polls, or until they expire.",
            "Start a consumer.",
        ),
        Stall::NoConsumer => (
            "A group is only a name and its commits. Nothing reads until a consumer runs.",
            "Start a consumer.",
        ),
    }
}

fn kept(keeping: Keeping, world: &World) -> String {
    match keeping {
        Keeping::Empty => "An empty active segment is never deleted: the next record goes there.".into(),
        Keeping::NoDeletePolicy => "Retention applies only if `cleanup.policy` has `delete`.".into(),
        Keeping::NoLimitReached => "It has no limit in time to reach, and the log is within `retention.bytes`.".into(),
        Keeping::TooYoung(goes) => format!(
            "Segments expire, not records: it stays until its newest record is older than `retention.ms`. If nothing more is written to it, it goes in {}.",
            length(goes - world.now())
        ),
        Keeping::Shielded => {
            "It is old enough, but deletion stops at the first segment that has to stay, and one before it does.".into()
        }
        Keeping::AwaitsCheck(goes) => {
            format!("It is due, but retention acts only at its checks. The next is in {}.", length(goes - world.now()))
        }
    }
}
