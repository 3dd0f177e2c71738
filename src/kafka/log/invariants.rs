//! What always holds of a log. Debug builds check it.

use super::Log;

impl Log {
    /// Panics unless its offsets are in order. The cost does not grow with the log.
    pub fn check_offsets(&self) {
        let at = self.partition;
        let end = self.end();
        assert!(self.start <= end, "{at:?} starts after its end");
        // The last stable offset can be below the start, as in Kafka: see `stable`.
        assert!(self.stable() <= end, "{at:?} is stable past its end");
        assert!(
            self.cleaned.checkpoint <= end,
            "{at:?} is cleaned past its end"
        );
        assert_eq!(
            self.active().end,
            end,
            "{at:?} ends where its active segment does"
        );
        assert!(
            self.segments[self.oldest].base <= self.start,
            "{at:?} starts in a deleted segment"
        );
    }

    /// Panics unless its segments leave no gaps, only the oldest are deleted, and the rest add up to its size.
    pub fn check_segments(&self) {
        let at = self.partition;
        let mut next = self.first;
        for (index, segment) in self.segments.iter().enumerate() {
            assert_eq!(segment.base, next, "the segments of {at:?} are contiguous");
            assert_eq!(
                segment.deletion.is_some(),
                index < self.oldest,
                "only the oldest segments of {at:?} are deleted"
            );
            next = segment.end;
        }
        let bytes: u64 = self.segments().map(|segment| segment.bytes).sum();
        assert_eq!(
            self.bytes, bytes,
            "the size of {at:?} is that of its segments"
        );
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kafka::log::Segment;
    use crate::kafka::{Offset, TopicId, TopicPartition};

    fn empty_log() -> Log {
        Log::new(
            TopicPartition {
                topic: TopicId(0),
                partition: 0,
            },
            Offset(0),
        )
    }

    #[test]
    #[should_panic(expected = "starts after its end")]
    fn a_start_past_the_end_is_caught() {
        let mut log = empty_log();
        log.start = Offset(1);
        log.check_offsets();
    }

    #[test]
    #[should_panic(expected = "are contiguous")]
    fn a_gap_between_segments_is_caught() {
        let mut log = empty_log();
        log.segments.push(Segment::empty(Offset(5)));
        log.check_segments();
    }
}
