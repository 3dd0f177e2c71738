//! What the search for remedies comes to.

use super::repairs::Action;
use crate::analysis::incident::Change;
use crate::app::Application;
use crate::app::ledger::{Fate, Loss};
use crate::world::World;
use std::rc::Rc;

/// The remedies that worked, and how hard it looked.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Advice {
    /// Repairs before preventions, and the cheapest of each first.
    pub remedies: Vec<Remedy>,
    /// Whether the allowance of steps ended the search.
    pub is_cut_short: bool,
    /// Waiting or starting a consumer, if that alone was run and did not help.
    pub not_enough: Option<Action>,
}

/// Something that might remove a harm.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Measure {
    pub changes: Vec<Change>,
    /// For a repair, which deploys the changes and then does this. A prevention has had them from the start.
    pub action: Option<Action>,
}

/// A measure under which the harm was gone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remedy {
    pub measure: Measure,
    /// None for a segment.
    pub cost: Option<Cost>,
    /// All that was run.
    pub scenario: Rc<str>,
    /// For a repair: the part of that which follows the run so far.
    pub commands: Option<Rc<str>>,
}

/// The damage that is left at the end of a remedy's scenario.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cost {
    /// Not counting those that are `never_read`.
    pub lost: u32,
    pub repeated: u32,
    pub never_read: u32,
    pub phantom: u32,
    pub compacted: u32,
    pub pending: u32,
    pub wrong_rows: u32,
    pub dead_lettered: u32,
    /// How many more events than before are lost or repeated in other groups.
    pub elsewhere: u32,
}

impl Cost {
    /// For a group in `world`, where a remedy has been applied to `original`.
    pub(super) fn of(app: &Application, world: &World, original: &World) -> Self {
        let damage = |app: &Application| {
            let tally = app.ledger.tally();
            tally.harmed() + tally.of(Fate::Duplicated)
        };
        let further_damage = |other: &Application| {
            let before = original.find_app(world.group_name(other.group));
            damage(other).saturating_sub(before.map_or(0, damage))
        };
        let others = world.apps().iter().filter(|it| it.group != app.group);
        let tally = app.ledger.tally();
        Self {
            lost: tally.harmed(),
            repeated: tally.of(Fate::Duplicated),
            never_read: tally.lost(Loss::BeforeGroupBegan),
            phantom: tally.of(Fate::Phantom),
            compacted: tally.of(Fate::Compacted),
            pending: tally.of(Fate::Pending),
            wrong_rows: app.wrong_keys(world.source()).len() as u32,
            dead_lettered: tally.of(Fate::DeadLettered),
            elsewhere: others.map(further_damage).sum(),
        }
    }

    /// The counts by which remedies are ranked. A dead letter can still be handled, so it is not among them.
    fn counts(self) -> [u32; 6] {
        [
            self.lost + self.never_read + self.compacted,
            self.repeated,
            self.phantom,
            self.pending,
            self.wrong_rows,
            self.elsewhere,
        ]
    }
}

impl Remedy {
    /// Otherwise it is a prevention.
    pub fn is_repair(&self) -> bool {
        self.measure.action.is_some()
    }

    fn counts(&self) -> [u32; 6] {
        self.cost.unwrap_or_default().counts()
    }

    pub(super) fn damage(&self) -> u32 {
        self.counts().iter().sum()
    }

    /// Whether it costs no more than the other, in any way.
    pub(super) fn is_as_good_as(&self, other: &Self) -> bool {
        let mut pairs = self.counts().into_iter().zip(other.counts());
        pairs.all(|(own, other)| own <= other)
    }

    /// Whether nobody would choose the other. One that needs data from outside Kafka may not be an option at all.
    pub(super) fn outdoes(&self, other: &Self) -> bool {
        self.is_as_good_as(other)
            && !other.is_as_good_as(self)
            && !self.measure.action.is_some_and(Action::needs_outside_data)
    }
}
