//! Where an armed fault meets a thread.

use super::{LoopOutcome, Thread};
use crate::app::program::Verb;
use crate::app::{Ending, Failure, Fault, FaultKind, Side};
use crate::base::Cause;
use std::collections::VecDeque;
use std::ops::ControlFlow::{self, Break, Continue};

/// The armed faults of a process, each with the happening that armed it.
pub(super) type Faults = VecDeque<(Fault, Cause)>;

impl Thread {
    /// Fires the first armed fault, if this is its point.
    #[inline(always)]
    pub(super) fn meet(&self, faults: &mut Faults, side: Side) -> ControlFlow<LoopOutcome> {
        if faults.is_empty() {
            Continue(())
        } else {
            self.meet_first(faults, side)
        }
    }

    /// `meet`, when a fault is armed.
    fn meet_first(&self, faults: &mut Faults, side: Side) -> ControlFlow<LoopOutcome> {
        let Some((fault, cause)) = faults.front_mut() else {
            return Continue(());
        };
        let here = self.at(side);
        // The end of `relay` for a row is also the end of its marking.
        let mut wanted = fault.point;
        if wanted.side == Side::After && wanted.step.verb == Verb::MarkSent {
            wanted.step.verb = Verb::Relay;
        }
        let matches = match (fault.of, here.event) {
            _ if wanted != here.point => false,
            (Some(wanted), Some(event)) => wanted == event,
            (Some(wanted), None) => self.batch.iter().any(|record| record.event == wanted),
            // With no event named, `each` means the whole block.
            (None, _) if here.point.step.verb == Verb::Each => match side {
                Side::Before => self.record == 0,
                Side::After => self.record == self.batch.len() - 1,
            },
            (None, _) => true,
        };
        fault.nth -= u32::from(matches);
        if fault.nth > 0 {
            return Continue(());
        }
        let outcome = match fault.kind {
            FaultKind::Crash => LoopOutcome::Ends(Ending::Crashed, Some(here), *cause),
            FaultKind::Throw => {
                LoopOutcome::Ends(Ending::Failed(Failure::Thrown), Some(here), *cause)
            }
            FaultKind::Freeze(length) => LoopOutcome::Freezes(length, Some(here), *cause),
        };
        faults.pop_front();
        Break(outcome)
    }
}
