//! Counting events in a pass over a log, where one event can have several records.

use super::{Entry, Ledger, Loss};
use crate::base::EventId;
use crate::kafka::log::Log;

/// The events that a pass has met so far, one bit for each.
pub struct Met(Vec<u64>);

impl Met {
    /// Notes an event that has an entry, and says whether this is its first record.
    #[inline(always)]
    pub fn is_first(&mut self, event: EventId) -> bool {
        let word = &mut self.0[event.0 as usize / 64];
        let bit = 1 << (event.0 % 64);
        let is_first = *word & bit == 0;
        *word |= bit;
        is_first
    }
}

impl Ledger {
    /// For a pass that has met no event yet.
    pub fn none_met(&self) -> Met {
        Met(vec![0; self.entries.len().div_ceil(64)])
    }

    /// How many of the events that are lost as expired had a record before the start of this log, which it follows.
    pub fn expired_from(&self, log: &Log) -> u32 {
        if self.tally.lost(Loss::Expired) == 0 {
            return 0;
        }
        let is_expired = self.classes(|entry| entry.and_then(Entry::loss) == Some(Loss::Expired));
        let mut met = self.none_met();
        let mut count = 0;
        let mut rest = log.first()..log.start();
        while rest.start.0 < rest.end.0 {
            let records = log.records(&rest);
            rest.start = rest.start + records.len() as i64;
            for record in records {
                if let Some(event) = record.event() {
                    count += u32::from(*is_expired.of(event) && met.is_first(event));
                }
            }
        }
        count
    }
}
