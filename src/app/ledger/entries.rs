//! Every event's entry. Events go through the same few states, so each holds only the id of one.

use super::change::Change;
use super::entry::Entry;
use super::fate::Verdict;
use crate::base::{Chunks, EventId, index_type};
use std::collections::BTreeMap;
use std::rc::Rc;

index_type! {
    /// The place of a state in `States::all`.
    StateId(u32)
}

/// That of an event which the group has never met.
const BLANK: StateId = StateId(0);

/// The entry of each event.
#[derive(Clone, Debug)]
pub(super) struct Entries {
    /// By event.
    ids: Chunks<StateId>,
    states: Rc<States>,
}

/// The distinct entries that events have had.
#[derive(Clone, Debug)]
struct States {
    all: Vec<State>,
    by_entry: BTreeMap<Entry, StateId>,
    /// How many were in use when the others were last dropped.
    survivors: usize,
}

/// One distinct entry, with what is worked out from it.
#[derive(Clone, Debug)]
struct State {
    entry: Entry,
    verdict: Verdict,
    /// By kind of change: where it last led from here.
    after: [Move; Change::KINDS],
}

/// The state that a change leads to and, in the lowest bit, whether the verdict changes on the way.
#[derive(Clone, Copy, Debug)]
struct Move(u32);

impl Move {
    const UNKNOWN: Self = Self(0);

    fn new(to: StateId, changes_verdict: bool) -> Self {
        Self(to.0 << 1 | u32::from(changes_verdict))
    }

    #[inline(always)]
    fn to(self) -> StateId {
        StateId(self.0 >> 1)
    }

    #[inline(always)]
    fn changes_verdict(self) -> bool {
        self.0 & 1 == 1
    }
}

/// What a change did to an event. It holds until the next change.
#[derive(Clone, Copy)]
pub(super) struct Changed {
    from: StateId,
    step: Move,
}

/// Some fact about each event, worked out once for each state.
pub struct Classes<'a, T> {
    ids: &'a Chunks<StateId>,
    by_state: Vec<T>,
}

impl<T> Classes<'_, T> {
    #[inline(always)]
    pub fn of(&self, event: EventId) -> &T {
        &self.by_state[self.ids.get(event.index()).unwrap_or(&BLANK).index()]
    }
}

impl States {
    /// The id of the state with this entry, which is added if it is new.
    fn id_of(&mut self, entry: Entry) -> StateId {
        let id = *self
            .by_entry
            .entry(entry)
            .or_insert(StateId::at(self.all.len()));
        if id.index() == self.all.len() {
            self.all.push(State {
                entry,
                verdict: entry.verdict(),
                after: [Move::UNKNOWN; Change::KINDS],
            });
        }
        id
    }
}

impl Default for Entries {
    fn default() -> Self {
        let mut states = States {
            all: Vec::new(),
            by_entry: BTreeMap::new(),
            survivors: 0,
        };
        states.id_of(Entry::default());
        Self {
            ids: Chunks::default(),
            states: Rc::new(states),
        }
    }
}

/// Ids depend on the order in which states were met, so only the entries are compared.
impl PartialEq for Entries {
    fn eq(&self, other: &Self) -> bool {
        self.iter().eq(other.iter())
    }
}

impl Eq for Entries {}

impl Entries {
    pub fn len(&self) -> usize {
        self.ids.len()
    }

    pub fn get(&self, event: EventId) -> &Entry {
        &self.states.all[self.ids.get(event.index()).unwrap_or(&BLANK).index()].entry
    }

    pub fn iter(&self) -> impl Iterator<Item = &Entry> {
        self.ids.iter().map(|id| &self.states.all[id.index()].entry)
    }

    pub fn classes<T>(&self, class: impl Fn(&Entry) -> T) -> Classes<'_, T> {
        Classes {
            ids: &self.ids,
            by_state: self
                .states
                .all
                .iter()
                .map(|state| class(&state.entry))
                .collect(),
        }
    }

    #[inline(always)]
    pub fn change(&mut self, event: EventId, change: Change) -> Changed {
        let Some(id) = self.ids.get_mut(event.index()) else {
            return self.add(event, change);
        };
        let from = *id;
        let step = self.states.all[from.index()].after[change.kind()];
        let is_known = step.0 != Move::UNKNOWN.0
            && match change {
                Change::Receive(owed) => self.states.all[step.to().index()].entry.is_owed(owed),
                Change::Owe(_) | Change::DeadLetter(_) | Change::SetLanded(..) => false,
                Change::Rise(_)
                | Change::Fall(_)
                | Change::Append
                | Change::Land(_)
                | Change::Deliver
                | Change::Hold
                | Change::Release => true,
            };
        if !is_known {
            return self.work_out(event, change);
        }
        *id = step.to();
        Changed { from, step }
    }

    /// `change`, for an event beyond the last.
    fn add(&mut self, event: EventId, change: Change) -> Changed {
        self.ids.pad(event.index(), BLANK);
        let step = self.states.all[BLANK.index()].after[change.kind()];
        if matches!(change, Change::Append) && step.0 != Move::UNKNOWN.0 {
            self.ids.push(step.to());
            return Changed { from: BLANK, step };
        }
        self.ids.push(BLANK);
        self.change(event, change)
    }

    /// The entry that the latest change has left.
    #[inline(always)]
    pub fn entry_after(&self, changed: Changed) -> &Entry {
        &self.states.all[changed.step.to().index()].entry
    }

    /// The verdicts before and after the latest change, if they differ.
    #[inline(always)]
    pub fn verdicts(&self, Changed { from, step }: Changed) -> Option<(&Verdict, &Verdict)> {
        if !step.changes_verdict() {
            return None;
        }
        let states = &self.states.all;
        Some((
            &states[from.index()].verdict,
            &states[step.to().index()].verdict,
        ))
    }

    /// Applies a change whose result is not remembered, and remembers it.
    #[cold]
    fn work_out(&mut self, event: EventId, change: Change) -> Changed {
        // Dropping them takes a pass over every event, so a long ledger waits for more of them.
        if self.states.all.len() > 2 * self.states.survivors + 4096 + self.len() / 32 {
            self.drop_unused_states();
        }
        let states = Rc::make_mut(&mut self.states);
        let id = &mut self.ids[event.index()];
        let from = *id;
        *id = states.id_of(states.all[from.index()].entry.after(change));
        let step = Move::new(
            *id,
            states.all[from.index()].verdict != states.all[id.index()].verdict,
        );
        states.all[from.index()].after[change.kind()] = step;
        Changed { from, step }
    }

    fn drop_unused_states(&mut self) {
        let old = std::mem::take(self);
        let states = Rc::make_mut(&mut self.states);
        let mut renamed = vec![None; old.states.all.len()];
        for id in old.ids.iter().map(|id| id.index()) {
            let new = renamed[id].get_or_insert_with(|| states.id_of(old.states.all[id].entry));
            self.ids.push(*new);
        }
        states.survivors = states.all.len();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn states_that_no_event_is_in_do_not_pile_up() {
        let mut entries = Entries::default();
        entries.change(EventId(2), Change::Deliver);
        for _ in 0..100_000 {
            entries.change(EventId(1), Change::Hold);
        }
        assert!(entries.states.all.len() < 5000);
        let found: Vec<(u32, u8)> = entries
            .iter()
            .map(|entry| (entry.holds, entry.deliveries))
            .collect();
        assert_eq!(found, [(0, 0), (100_000, 0), (0, 1)]);
    }
}
