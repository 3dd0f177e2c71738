//! What became of each event, for one group. It is kept by name, since counts hide damage.

mod change;
mod copies;
mod entries;
mod entry;
mod fate;
mod invariants;
mod slot;
mod tally;
mod window;

pub use copies::Met;
pub use entries::Classes;
pub use entry::Entry;
pub use fate::{Fate, Loss};
pub use slot::Slot;
pub use tally::Tally;
pub use window::Reader;

use super::Source;
use super::program::{Effect, Program};
use crate::base::{EventId, EventSample, EventSet, Limit, Problem};
use crate::kafka::Offset;
use crate::kafka::PartitionMap;
use crate::kafka::record::ConsumerRecord;
use change::{Change, Owed};
use entries::{Changed, Entries};
use fate::Verdict;

use slot::Slots;
use std::cmp::Ordering;
use std::rc::Rc;
use std::sync::Arc;
use window::Window;

/// One group's entry for each event, and their totals.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ledger {
    entries: Entries,
    windows: PartitionMap<Window>,
    /// By topic and partition: the log ends when the group's first consumer started. Empty until then.
    first_start: Rc<Vec<Vec<Offset>>>,
    /// Every loop that has received an event, since a deploy must not rewrite history.
    loops: Vec<(Rc<Program>, Owed)>,
    /// The topics that they publish to, in the order of their slots.
    outputs: Vec<Arc<str>>,
    tally: Tally,
    /// By kind of loss, until `take_losses`.
    newly_lost: [EventSample; Loss::ALL.len()],
}

impl Ledger {
    pub fn tally(&self) -> &Tally {
        &self.tally
    }

    /// The tally, counted afresh from the entries.
    fn counted(&self, source: &Source) -> Tally {
        let blank = Entry::default().verdict();
        let verdicts = self.entries.classes(Entry::verdict);
        let mut counted = Tally::default();
        for event in (0..self.entries.len()).map(EventId::at) {
            let verdict = *verdicts.of(event);
            counted.follow(&blank, &verdict);
            counted.count_loss(verdict, 1, event, source);
        }
        counted
    }

    /// Takes in an effect that has just been declared, which events that are lost already may come to owe.
    pub fn recount(&mut self, source: &Source) {
        self.tally = self.counted(source);
    }

    /// How many partitions it follows, or once did.
    pub fn partition_count(&self) -> usize {
        self.windows.partitions().len()
    }

    /// The entry of an event that has a copy on a topic that the group reads.
    pub fn entry(&self, event: EventId) -> Option<&Entry> {
        Some(self.entries.get(event)).filter(|entry| entry.copies > 0)
    }

    pub fn entries(&self) -> impl Iterator<Item = (EventId, &Entry)> {
        self.entries
            .iter()
            .enumerate()
            .filter(|(_, entry)| entry.copies > 0)
            .map(|(at, entry)| (EventId::at(at), entry))
    }

    /// The events whose entry is `wanted`.
    pub fn events(&self, wanted: impl Fn(&Entry) -> bool) -> EventSet {
        self.chosen(&wanted)
    }

    /// `events`, compiled once for all its callers.
    fn chosen(&self, wanted: &dyn Fn(&Entry) -> bool) -> EventSet {
        let is_wanted = self.classes(|entry| entry.is_some_and(wanted));
        EventSet::ascending(
            (0..self.entries.len() as u32).filter(|&event| *is_wanted.of(EventId(event))),
        )
    }

    /// For a pass over many events. `class` gets what `entry` would give.
    pub fn classes<T>(&self, class: impl Fn(Option<&Entry>) -> T) -> Classes<'_, T> {
        self.entries
            .classes(|entry| class(Some(entry).filter(|entry| entry.copies > 0)))
    }

    /// Whether a loop has ever received the event, even from a topic that the group no longer reads.
    pub fn has_received(&self, event: EventId) -> bool {
        self.entries.get(event).last_loop > 0
    }

    /// The loop that last received the event.
    pub fn last_loop(&self, entry: &Entry) -> Option<&Rc<Program>> {
        let (program, _) = self
            .loops
            .get(usize::from(entry.last_loop).checked_sub(1)?)?;
        Some(program)
    }

    /// Whether a loop that has received an event writes a table.
    pub(super) fn has_table(&self) -> bool {
        let mut loops = self.loops.iter();
        loops.any(|(program, _)| program.effects().any(Effect::writes_table))
    }

    /// The one way in which an entry changes, so that the tally always follows.
    #[inline(always)]
    fn update(&mut self, event: EventId, source: &Source, change: Change) -> Changed {
        let changed = self.entries.change(event, change);
        if let Some((before, after)) = self.entries.verdicts(changed) {
            self.tally.follow(before, after);
            if before.loss.is_some() || after.loss.is_some() {
                self.count_loss(event, source, *before, *after);
            }
        }
        changed
    }

    fn count_loss(&mut self, event: EventId, source: &Source, before: Verdict, after: Verdict) {
        self.tally.count_loss(before, -1, event, source);
        self.tally.count_loss(after, 1, event, source);
        if let (None, Some((loss, _))) = (before.loss, after.loss) {
            self.newly_lost[loss.index()].add(event);
        }
    }

    /// What an event that this loop receives is owed.
    fn owed_under(&mut self, program: &Rc<Program>) -> Owed {
        if let Some(&(_, owed)) = self.loops.iter().find(|(known, _)| known == program) {
            return owed;
        }
        let own = program
            .effects()
            .filter(|&effect| effect != Effect::PUBLISH);
        let published = program.outputs().map(|topic| self.slot_of(topic));
        let owed = Owed {
            last_loop: self.loops.len() as u16 + 1,
            slots: Slots::of(own.map(Slot::of).chain(published)),
        };
        self.loops.push((program.clone(), owed));
        owed
    }

    /// Gives a slot to each topic that the loop publishes to. A loop must pass this before it runs.
    pub fn admit(&mut self, program: &Program) -> Result<(), Problem> {
        let mut outputs = self.outputs.clone();
        for topic in program.outputs() {
            if !outputs.contains(topic) {
                outputs.push(topic.clone());
            }
            Limit::Outputs.check(outputs.len(), topic)?;
        }
        self.outputs = outputs;
        Ok(())
    }

    /// The slot for publishing to a topic that `admit` has seen.
    pub(super) fn slot_of(&self, topic: &str) -> Slot {
        let earlier = self.outputs.iter().take_while(|known| &***known != topic);
        Slot::of_output(earlier.count())
    }

    pub fn set_dead_letter(&mut self, event: EventId, is_dead_letter: bool, source: &Source) {
        self.update(event, source, Change::DeadLetter(is_dead_letter));
    }

    /// A backfill has brought the event to `each`, with no poll.
    pub(super) fn deliver_from_archive(
        &mut self,
        event: EventId,
        program: &Rc<Program>,
        source: &Source,
    ) {
        let owed = self.owed_under(program);
        // An event that was done with a different loop is not lost for the instant before its effects land.
        let earlier = self.newly_lost;
        self.update(event, source, Change::Owe(owed));
        self.newly_lost = earlier;
        self.deliver(event, source);
    }

    /// Sets the counts of table writes to another ledger's, as the table is set to that ledger's time.
    pub(super) fn take_table_writes_from(&mut self, other: &Ledger, source: &Source) {
        let writers: Vec<Effect> = source.effects().filter(|it| it.writes_table()).collect();
        for event in (0..self.entries.len()).map(EventId::at) {
            // Counts fall before any rises, so that no event passes for newly lost on the way.
            for direction in [Ordering::Less, Ordering::Greater] {
                for &effect in &writers {
                    let then = other.entries.get(event).times(effect);
                    if then.cmp(&self.entries.get(event).times(effect)) == direction {
                        self.update(event, source, Change::SetLanded(Slot::of(effect), then));
                    }
                }
            }
        }
    }

    /// A poll has returned these to a consumer, which holds them until it lets them go.
    pub(super) fn receive(
        &mut self,
        records: &[ConsumerRecord],
        program: &Rc<Program>,
        source: &Source,
    ) {
        let owed = self.owed_under(program);
        for record in records {
            self.update(record.event, source, Change::Receive(owed));
        }
    }

    /// A worker or the outbox has been handed these, and holds them too.
    pub(super) fn hold(&mut self, records: &[ConsumerRecord], source: &Source) {
        for record in records {
            self.update(record.event, source, Change::Hold);
        }
    }

    /// The event has reached `each`.
    pub(super) fn deliver(&mut self, event: EventId, source: &Source) {
        self.update(event, source, Change::Deliver);
    }

    /// Returns how often the effect has now landed.
    #[inline]
    pub(super) fn land(&mut self, slot: Slot, event: EventId, source: &Source) -> u16 {
        let changed = self.update(event, source, Change::Land(slot));
        self.entries.entry_after(changed).landed[slot.index()]
    }

    /// A consumer has finished with these, or has ended.
    pub fn release(&mut self, records: &[ConsumerRecord], source: &Source) {
        for record in records {
            self.update(record.event, source, Change::Release);
        }
    }

    #[inline(always)]
    pub fn has_new_losses(&self) -> bool {
        // Written out, since this runs after every step and the page is compiled for size.
        let [first, second, third] = &self.newly_lost;
        first.count | second.count | third.count > 0
    }

    /// The events that have become lost since the last call.
    pub fn take_losses(&mut self) -> impl Iterator<Item = (Loss, EventSample)> {
        let samples = Loss::ALL.into_iter().zip(&mut self.newly_lost);
        samples
            .filter(|(_, sample)| sample.count > 0)
            .map(|(loss, sample)| (loss, std::mem::take(sample)))
    }
}
