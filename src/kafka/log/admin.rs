//! What deleting a topic does to a log.

use super::{Deletion, DeletionReason, Log, Segment};
use crate::base::{Cause, Time};

impl Log {
    /// Deletes every record at once, and leaves the log as retention would: one empty segment at its end.
    pub(in crate::kafka) fn erase(&mut self, now: Time, cause: Cause) {
        if self.active().bytes > 0 {
            self.segments.push(Segment::empty(self.end()));
        }
        while self.oldest + 1 < self.segments.len() {
            self.segments[self.oldest].deletion = Some(Deletion {
                at: now,
                reason: DeletionReason::LogStart,
            });
            self.oldest += 1;
        }
        self.bytes = 0;
        self.writers.clear();
        self.raise_start(self.end(), cause);
    }
}
