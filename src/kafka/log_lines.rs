//! The lines that Kafka's broker and Java consumer log, in Kafka's words.

use super::config::{GroupProtocol, ResetPolicy};
use super::consumer::SeekTarget;
use super::log::DeletionReason;
use super::{Broker, CommitKind, ConsumerId, Event, Offset, Placement, TopicPartition};

/// One line of a broker's or a consumer's log.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LogLine {
    pub level: &'static str,
    /// Who wrote it; the broker if none.
    pub consumer: Option<ConsumerId>,
    pub message: String,
}

/// Kafka goes on to name the leader and its epoch, which one broker leaves nothing to say about.
fn fetch_position(offset: Offset) -> String {
    format!("FetchPosition{{offset={offset}, ...}}")
}

/// The words that both a log line and an exception use for a position outside the log.
pub(super) fn out_of_range(broker: &Broker, partition: TopicPartition, position: Offset) -> String {
    format!(
        "Fetch position {} is out of range for partition {}",
        fetch_position(position),
        broker.name(partition)
    )
}

/// What Kafka would log as `event` happens, if anything.
pub fn log_line(event: &Event, broker: &Broker) -> Option<LogLine> {
    let line = |level, consumer: &ConsumerId, message| {
        Some(LogLine {
            level,
            consumer: Some(*consumer),
            message,
        })
    };
    let from_broker = |message| {
        Some(LogLine {
            level: "INFO",
            consumer: None,
            message,
        })
    };
    match event {
        Event::SegmentsDeleted {
            partition,
            from,
            reason,
            ..
        } => {
            let breach = match reason {
                DeletionReason::Time(retention) => format!(
                    "log retention time {}ms breach based on the largest record timestamp in the segment",
                    retention.0
                ),
                DeletionReason::Size(bytes) => format!("log retention size {bytes} breach."),
                DeletionReason::LogStart => {
                    format!("log start offset {} breach", broker.log(*partition).start())
                }
            };
            let name = broker.name(*partition);
            from_broker(format!(
                "[partition={name}] Deleting segment LogSegment(baseOffset={from}, ...) due to {breach}"
            ))
        }
        Event::PollTimedOut { consumer, protocol } => line(
            "WARN",
            consumer,
            format!(
                "{} poll timeout has expired. This means the time between subsequent calls to poll() was longer than \
                 the configured max.poll.interval.ms",
                match protocol {
                    GroupProtocol::Classic => "consumer",
                    GroupProtocol::Consumer => "Consumer",
                }
            ),
        ),
        Event::Assigned {
            consumer,
            partitions,
            ..
        } => line(
            "INFO",
            consumer,
            format!(
                "Adding newly assigned partitions: [{}]",
                broker.names(partitions)
            ),
        ),
        Event::Revoking {
            consumer,
            partitions,
        } => line(
            "INFO",
            consumer,
            format!(
                "Revoke previously assigned partitions [{}]",
                broker.names(partitions)
            ),
        ),
        Event::Revoked {
            consumer,
            partitions,
            lost,
            was_announced: false,
        } => {
            let verb = if *lost { "Lost" } else { "Revoke" };
            line(
                "INFO",
                consumer,
                format!(
                    "{verb} previously assigned partitions [{}]",
                    broker.names(partitions)
                ),
            )
        }
        Event::NoCommitFound {
            consumer,
            partition,
        } => line(
            "INFO",
            consumer,
            format!(
                "Found no committed offset for partition {}",
                broker.name(*partition)
            ),
        ),
        Event::OutOfRange {
            consumer,
            partition,
            position,
            policy,
        } => {
            let next = match policy {
                ResetPolicy::None => {
                    "raising error to the application since no reset policy is configured"
                }
                ResetPolicy::Earliest | ResetPolicy::Latest | ResetPolicy::ByDuration(_) => {
                    "resetting offset"
                }
            };
            line(
                "INFO",
                consumer,
                format!("{}, {next}", out_of_range(broker, *partition, *position)),
            )
        }
        Event::Positioned {
            consumer,
            partition,
            offset,
            by,
        } => {
            let name = broker.name(*partition);
            let position = fetch_position(*offset);
            let message = match by {
                Placement::Commit => format!(
                    "Setting offset for partition {name} to the committed offset {position}"
                ),
                Placement::Seek(SeekTarget::Offset(_), _) => {
                    format!("Seeking to offset {offset} for partition {name}")
                }
                Placement::Reset(_) | Placement::Seek(..) => {
                    format!("Resetting offset for partition {name} to position {position}.")
                }
            };
            line("INFO", consumer, message)
        }
        Event::CommitFailed {
            consumer,
            kind,
            error,
        } => {
            let why = error.message(broker);
            let (level, message) = match kind {
                // The client throws, and logs nothing. A container has its own words for that.
                CommitKind::Container => return None,
                CommitKind::Sync | CommitKind::Transaction | CommitKind::Listener => {
                    ("ERROR", error.text(broker))
                }
                CommitKind::Auto | CommitKind::Background => (
                    "WARN",
                    format!("Asynchronous auto-commit of offsets {{...}} failed: {why}"),
                ),
                CommitKind::Close => (
                    "WARN",
                    format!("Synchronous auto-commit of offsets {{...}} failed: {why}"),
                ),
                CommitKind::Rebalance => (
                    "ERROR",
                    format!(
                        "Asynchronous auto-commit of offsets failed: {why}. Will continue to join group."
                    ),
                ),
            };
            line(level, consumer, message)
        }
        _ => None,
    }
}
