//! The target of a reset, which both `preview` and `kafka-consumer-groups.sh` take.

use crate::base::{Millis, Time};

/// Where a reset puts the offsets. Kafka's tool calls this choice a scenario.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scenario {
    Earliest,
    Latest,
    Current,
    Offset(i64),
    ShiftBy(i64),
    Datetime(Time),
    /// This long before now.
    Duration(Millis),
}
