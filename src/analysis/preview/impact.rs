//! What one group goes through in a trial.

use super::reach;
use crate::app::ledger::{Entry, Fate, Loss};
use crate::app::program::Effect;
use crate::app::{Application, Ending, Event, OnError, Process, Quantity, Source};
use crate::base::EventId;
use crate::kafka::GroupId;
use crate::world::World;
use std::rc::Rc;

/// A quantity, in its part that is new for an event and its part that is a repeat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Repeatable<T> {
    pub first: T,
    pub again: T,
}

/// What one effect comes to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct EffectImpact {
    /// Its landings that are the first for their event, and those that are repeats.
    pub first: Quantity,
    pub again: Quantity,
    /// What the events that become lost were owed.
    pub missing: Quantity,
}

/// What goes wrong with a consumer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setback {
    Crashes,
    /// With the exception's name.
    Fails(&'static str),
    RetriesPoison,
    /// It fails in the same way again and again, and never commits.
    KeepsFailing,
    /// It keeps polling, and a record that always throws keeps coming back.
    KeepsRetrying,
}

/// All that one group does and suffers between two states of the world.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Impact {
    /// Records that `poll` returns.
    pub reads: Repeatable<u64>,
    /// By `Effect::index`.
    effects: [EffectImpact; Effect::COUNT],
    pub dead_letters: u64,
    /// Events that become lost, as the damage strip counts them.
    pub lost: u32,

    /// Events that come to lie behind the group's first position.
    pub before_group_began: u32,
    /// Events that come to have these fates.
    pub phantoms: u32,
    pub compacted: u32,
    /// Lost events that get their effects, and those that are only pending again.
    pub recovered: u32,
    pub pending_again: u32,
    /// Rows that change from wrong to right, that become wrong, and that change from one wrong value to another.
    pub repaired: u32,
    pub spoilt: u32,
    pub still_wrong: u32,
    /// With the consumer's name.
    pub setbacks: Vec<(Rc<str>, Setback)>,
    /// At the end: whether it has a running consumer, and the records that it has yet to read.
    pub is_up: bool,
    pub waiting: Repeatable<u64>,
}

impl Impact {
    pub fn of(&self, effect: Effect) -> EffectImpact {
        self.effects[effect.index()]
    }

    pub fn has_read(&self) -> bool {
        self.reads != Repeatable::default()
    }

    pub fn has_waiting(&self) -> bool {
        self.waiting != Repeatable::default()
    }

    /// Counts a happening, if it is of one of the group's consumers.
    pub(super) fn note(&mut self, group: GroupId, event: &Event, world: &World) {
        let is_own = |consumer| world.process(consumer).group == group;
        match *event {
            // `close` takes the new ones out of these.
            Event::Polled { consumer, events } if is_own(consumer) => {
                self.reads.again += u64::from(events.count)
            }
            Event::Landed {
                consumer,
                effect,
                event,
                nth,
            } if is_own(consumer) => {
                let EffectImpact { first, again, .. } = &mut self.effects[effect.index()];
                let part = if nth > 1 { again } else { first };
                part.count(world.source().amount(effect, event), 1);
            }
            Event::Poisoned {
                consumer,
                then: OnError::DeadLetter(_),
                ..
            } if is_own(consumer) => self.dead_letters += 1,
            Event::Ended {
                consumer,
                ref ending,
                ..
            } if is_own(consumer) => {
                let setback = match ending {
                    Ending::Stopped => return,
                    Ending::Crashed => Setback::Crashes,
                    Ending::Failed(failure) => Setback::Fails(failure.name()),
                };
                self.suffer(world.process(consumer), setback);
            }
            _ => {}
        }
    }

    pub(super) fn suffer(&mut self, consumer: &Process, setback: Setback) {
        self.setbacks.push((consumer.name.clone(), setback));
    }

    /// Adds all that shows only in the difference between the first state and the last.
    pub(super) fn close(&mut self, group: GroupId, before: &World, after: &World) {
        let Some((old, new)) = before.app(group).zip(after.app(group)) else {
            return;
        };
        let source = after.source();
        for event in (0..source.event_count()).map(EventId::at) {
            if new.ledger.has_received(event) && !old.ledger.has_received(event) {
                self.reads.first += 1;
                self.reads.again -= 1;
            }
            if let Some(entry) = new.ledger.entry(event) {
                self.count_fate(event, old.ledger.entry(event), entry, new, source);
            }
        }
        let was_wrong = old.wrong_keys(before.source());
        let is_wrong = new.wrong_keys(source);
        for key in &is_wrong {
            self.spoilt += u32::from(was_wrong.binary_search(key).is_err());
        }
        // A row also ceases to count as wrong when its lost event is pending again, and that repairs nothing.
        for &key in &was_wrong {
            if old.table.row(key) == new.table.row(key) {
                continue;
            }
            match is_wrong.binary_search(&key) {
                Ok(_) => self.still_wrong += 1,
                Err(_) => self.repaired += 1,
            }
        }
        for process in after.consumers_of(group) {
            if process.running().is_some_and(|it| it.stuck_on().is_some()) {
                self.suffer(process, Setback::RetriesPoison);
            }
        }
        self.is_up = after.is_up(group);
        self.waiting = reach::waiting(new, after);
    }

    fn count_fate(
        &mut self,
        event: EventId,
        earlier: Option<&Entry>,
        entry: &Entry,
        app: &Application,
        source: &Source,
    ) {
        if earlier == Some(entry) {
            return;
        }
        let gains = |fate| u32::from(entry.has(fate) && !earlier.is_some_and(|it| it.has(fate)));
        self.phantoms += gains(Fate::Phantom);
        self.compacted += gains(Fate::Compacted);
        match (earlier.and_then(Entry::loss), entry.loss()) {
            (None, Some(Loss::BeforeGroupBegan)) => self.before_group_began += 1,
            (None | Some(Loss::BeforeGroupBegan), Some(Loss::Expired | Loss::Skipped)) => {
                self.lost += 1;
                for effect in source.effects().filter(|&effect| app.lacks(entry, effect)) {
                    let missing = &mut self.effects[effect.index()].missing;
                    missing.count(source.amount(effect, event), 1);
                }
            }
            (Some(Loss::Expired | Loss::Skipped), None) => {
                self.pending_again += u32::from(entry.has(Fate::Pending));
                let is_handled = |fate| matches!(fate, Fate::Once | Fate::Duplicated);
                self.recovered += u32::from(entry.fates().all(is_handled));
            }
            _ => {}
        }
    }
}
