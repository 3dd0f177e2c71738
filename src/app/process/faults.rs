//! Where an armed fault meets a thread.

use super::{Thread, Turn};
use crate::app::program::Verb;
use crate::app::{Ending, Failure, Fault, FaultKind, Side};
use crate::base::Cause;
use std::collections::VecDeque;
use std::ops::ControlFlow::{self, Break, Continue};

pub(super) type Faults = VecDeque<(Fault, Cause)>;

impl Thread {
    /// Fires the first armed fault, if this is its point.
    #[inline(always)]
    pub(super) fn meet(&self, faults: &mut Faults, side: Side) -> ControlFlow<Turn> {
        if faults.is_empty() {
            Continue(())
        } else {
            self.meet_first(faults, side)
        }
    }

    fn meet_first(&self, faults: &mut Faults, side: Side) -> ControlFlow<Turn> {
        let Some((fault, cause)) = faults.front_mut() else {
            return Continue(());
        };
        let here = self.at(side);
        let matches = match (fault.of, here.event) {
            _ if fault.point != here.point => false,
            (Some(wanted), Some(event)) => wanted == event,
            (Some(wanted), None) => self.batch.iter().any(|record| record.event == wanted),
            // With no event named, `each` means the whole block.
            (None, _) if here.point.step.verb == Verb::Each => {
                self.record
                    == if side == Side::Before {
                        0
                    } else {
                        self.batch.len() - 1
                    }
            }
            (None, _) => true,
        };
        fault.nth -= u32::from(matches);
        if fault.nth > 0 {
            return Continue(());
        }
        let turn = match fault.kind {
            FaultKind::Crash => Turn::Ends(Ending::Crashed, Some(here), *cause),
            FaultKind::Throw => Turn::Ends(Ending::Failed(Failure::Thrown), Some(here), *cause),
            FaultKind::Freeze(length) => Turn::Freezes(length, Some(here), *cause),
        };
        faults.pop_front();
        Break(turn)
    }
}
