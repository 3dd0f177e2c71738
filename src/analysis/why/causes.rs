//! Follows a happening's causes back to a command or a setting.

use super::evidence::Evidence;
use super::explanation::{Clue, Suspect};
use crate::app::{Ending, Event, Failure};
use crate::base::Cause;
use crate::kafka::log::DeletionReason;
use crate::kafka::{self, KafkaError, Placement, SeekReason, TransactionEnd};

impl Evidence {
    /// Follows a clue's causes to the first of them, and names the command or the setting behind that.
    pub(super) fn root_of<'a>(&'a self, mut clue: &'a Clue) -> (&'a Clue, Suspect) {
        loop {
            let happening = &clue.happening;
            if let Some(name) = setting(&happening.what) {
                return (clue, Suspect::Setting(name, clue.statement));
            }
            if let Event::Produced {
                feed: Some(feed), ..
            }
            | Event::Retried { feed, .. } = happening.what
            {
                let statement = self.feeds.get(&feed).unwrap_or(&clue.statement);
                return (clue, Suspect::Command(*statement));
            }
            if let Cause::After(id) = happening.cause
                && let Some(earlier) = self.clue(Some(id))
            {
                clue = earlier;
            } else {
                return (clue, Suspect::Command(clue.statement));
            }
        }
    }
}

/// The setting that decides a happening, whatever led up to it.
fn setting(what: &Event) -> Option<&'static str> {
    use kafka::Event::*;
    let what = match what {
        Event::Kafka(what) => what,
        Event::Poisoned { .. } | Event::Dropped { .. } => return Some("on-error"),
        Event::Interrupted { is_out: true, .. } => return Some("session.timeout.ms"),
        Event::Ended {
            ending: Ending::Failed(Failure::Kafka(error)),
            ..
        } => return refusing_setting(error),
        _ => return None,
    };
    Some(match what {
        SegmentsDeleted {
            reason: DeletionReason::Time(_),
            ..
        } => "retention.ms",
        SegmentsDeleted {
            reason: DeletionReason::Size(_),
            ..
        } => "retention.bytes",
        SegmentsDeleted { .. } => "log.retention.check.interval.ms",
        Compacted { .. } => "cleanup.policy",
        OffsetsExpired { .. } => "offsets.retention.minutes",
        Delayed { .. } => "delay",
        Positioned {
            by: Placement::Seek(_, SeekReason::OnAssign),
            ..
        } => "on-assign",
        PollTimedOut { .. } => "max.poll.interval.ms",
        PartitionsDiscovered { .. } => "metadata.max.age.ms",
        TransactionEnded {
            end: TransactionEnd::TimedOut,
            ..
        } => "transaction.timeout.ms",
        Positioned {
            by: Placement::Reset(_),
            ..
        }
        | NoRecentRecord { .. } => "auto.offset.reset",
        _ => return None,
    })
}

/// The setting that makes Kafka raise this error.
fn refusing_setting(error: &KafkaError) -> Option<&'static str> {
    use KafkaError::*;
    Some(match error {
        KafkaJs(refusal) => return refusing_setting(refusal),
        FencedInstanceId | UnreleasedInstanceId(_) | Fatal => "group.instance.id",
        InconsistentGroupProtocol => "partition.assignment.strategy",
        InvalidSessionTimeout => "session.timeout.ms",
        NoOffsetForPartition(_) | OffsetOutOfRange(..) | AutoOffsetReset => "auto.offset.reset",
        RecordTooLarge => "max.message.bytes",
        RecordBatchTooLarge => "segment.bytes",
        InvalidTimestamp { .. } => "message.timestamp.type",
        KeyRequired(_) => "cleanup.policy",
        _ => return None,
    })
}
