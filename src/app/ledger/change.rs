//! The changes that an entry can go through.

use super::slot::{SLOTS, Slot, Slots};
use crate::base::listed_enum;

listed_enum! {
    /// The counts of an entry that follow the logs.
    pub(super) enum Counter {
        Fetched,
        Ahead,
        Kept,
        Early,
        Copies,
        Aborted,
        Compacted,
    }
}

/// All that can happen to an entry.
#[derive(Clone, Copy, Debug)]
pub(super) enum Change {
    Rise(Counter),
    Fall(Counter),
    /// A copy has been written to a log, ahead of the group.
    Append,
    Land(Slot),
    Deliver,
    Hold,
    Release,
    /// A loop has received it, and holds it.
    Receive(Owed),
    /// A loop has received it from outside Kafka.
    Owe(Owed),
    DeadLetter(bool),
    SetLanded(Slot, u16),
}

/// The loop that has received an event, and the effects that the event is owed under it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Owed {
    /// Counts from 1 into the ledger's loops.
    pub last_loop: u16,
    pub slots: Slots,
}

impl Change {
    const COUNTERS: usize = Counter::ALL.len();
    /// How many values `kind` has.
    pub const KINDS: usize = 2 * Self::COUNTERS + SLOTS + 6;

    /// Changes of one kind do the same to an entry, unless they hold more than the kind says.
    #[inline(always)]
    pub fn kind(self) -> usize {
        match self {
            Self::Deliver => 0,
            Self::Hold => 1,
            Self::Release => 2,
            Self::Receive(_) => 3,
            Self::Owe(_) | Self::DeadLetter(_) | Self::SetLanded(..) => 4,
            Self::Append => 5,
            Self::Rise(counter) => 6 + counter.index(),
            Self::Fall(counter) => 6 + Self::COUNTERS + counter.index(),
            Self::Land(slot) => 6 + 2 * Self::COUNTERS + slot.index(),
        }
    }
}
