//! Each event's value and quirks. One `produce` gives all its events the same, so a run of them is stored once.

use super::QuirksId;
use crate::base::{Chunks, EventId, Symbol};

const BLOCK: usize = u64::BITS as usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Content {
    pub value: Symbol,
    pub quirks: QuirksId,
}

/// Where the runs of `BLOCK` neighbouring events are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Block {
    earlier_runs: u32,
    /// A bit for each of its events that begins a run.
    beginnings: u64,
}

/// Small enough to stay in the processor's cache, while consumers jump about among the events.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Contents {
    runs: Chunks<Content>,
    blocks: Chunks<Block>,
}

impl Contents {
    /// Adds the event that follows the last.
    #[inline]
    pub fn push(&mut self, event: EventId, content: Content) {
        if event.index().is_multiple_of(BLOCK) {
            self.blocks.push(Block {
                earlier_runs: self.runs.len() as u32,
                beginnings: 0,
            });
        }
        if self.runs.last() != Some(&content) {
            self.runs.push(content);
            self.blocks[event.index() / BLOCK].beginnings |= 1 << (event.index() % BLOCK);
        }
    }

    #[inline]
    pub fn of(&self, event: EventId) -> Content {
        if self.runs.len() == 1 {
            return self.runs[0];
        }
        let block = &self.blocks[event.index() / BLOCK];
        let up_to_it = block.beginnings << (BLOCK - 1 - event.index() % BLOCK);
        self.runs[(block.earlier_runs + up_to_it.count_ones()) as usize - 1]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn runs_of_any_length_read_back() {
        let content = |event: u32| Content {
            value: Symbol((event * event / 900) % 3),
            quirks: QuirksId(u16::from(event == 640)),
        };
        let mut contents = Contents::default();
        for event in 0..1000 {
            contents.push(EventId(event), content(event));
        }
        assert!((0..1000).all(|event| contents.of(EventId(event)) == content(event)));
    }
}
