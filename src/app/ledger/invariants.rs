//! What always holds of a ledger. Debug builds check it.

use super::Ledger;
use crate::app::Source;
use crate::base::EventId;

impl Ledger {
    /// Panics unless the tally, which is kept as entries change, is what counting them afresh gives.
    pub fn check_tally(&self, source: &Source) {
        assert_eq!(
            self.tally,
            self.counted(source),
            "the tally is the sum of the entries"
        );
    }

    /// Panics unless the entries count exactly the events that the group's consumers have in memory.
    pub fn check_holds(&self, held: impl Iterator<Item = EventId>) {
        let mut holds = vec![0; self.entries.len()];
        for event in held {
            holds[event.index()] += 1;
        }
        for (event, (entry, holds)) in self.entries.iter().zip(holds).enumerate() {
            assert_eq!(
                entry.holds, holds,
                "the ledger counts each hold on e{event}"
            );
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::ledger::change::{Change, Counter};

    #[test]
    #[should_panic(expected = "the tally is the sum of the entries")]
    fn an_entry_that_changes_behind_the_tally_is_caught() {
        let mut ledger = Ledger::default();
        for counter in [Counter::Ahead, Counter::Copies] {
            ledger.entries.change(EventId(0), Change::Rise(counter));
        }
        ledger.check_tally(&Source::default());
    }

    #[test]
    #[should_panic(expected = "each hold on e0")]
    fn a_hold_that_is_never_released_is_caught() {
        let mut ledger = Ledger::default();
        ledger.entries.change(EventId(0), Change::Hold);
        ledger.check_holds(std::iter::empty());
    }
}
