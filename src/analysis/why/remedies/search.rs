//! Tries the simplest measures first, and more elaborate ones only if none of those works.

use super::Case;
use super::advice::{Advice, Measure, Remedy};
use super::repairs::{Action, possible_actions};
use super::trial::{Trial, Verdict};
use crate::analysis::incident::{Change, LoopEdit};
use crate::analysis::why::reason::{Reason, Stall};
use crate::base::Arrange;
use std::collections::VecDeque;

/// Of repairs, and of preventions.
const MOST_SHOWN: usize = 3;

/// Pairs are many, so they are tried only on a run that costs less than this.
const SMALL_RUN: u64 = 50_000;

/// Measures that are tried together. A tier is passed over if an earlier one of its kind had a remedy.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Tier {
    is_repair: bool,
    measures: VecDeque<Measure>,
}

/// The search for one harm's remedies.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(in crate::analysis::why) struct Search {
    /// The first is under way.
    tiers: VecDeque<Tier>,
    trial: Option<Trial>,
    /// A remedy of several changes, and how many of them, from the first, have proved to be needed.
    trimming: Option<(Remedy, usize)>,
    found: Advice,
    /// Of the trials that have ended.
    spent: u64,
}

impl Search {
    pub fn new(case: &Case<'_>, changes: Vec<Change>) -> Self {
        let mut search = Self::default();
        search.plan_repairs(case, &changes);
        search.plan_preventions(case, changes);
        search
    }

    fn plan_repairs(&mut self, case: &Case<'_>, changes: &[Change]) {
        let actions = possible_actions(case);
        let is_deployable = |change: &&Change| {
            change.group().is_some()
                || (case.harm.is_delay() && matches!(change, Change::Topics(..)))
        };
        let deployable = changes.iter().filter(is_deployable);
        let fixes: Vec<Change> = deployable.cloned().collect();
        // No repair of a row lasts while the bug is deployed.
        let app = case.harm.app(case.world());
        let has_bug = app.is_some_and(|app| app.deployment.value("bug").is("true"));
        let bug_fix = fixes.iter().find(|fix| fix.sets("bug"));
        let first_fix = bug_fix.filter(|_| has_bug && case.harm.reason == Reason::Bug);
        let always = Vec::from_iter(first_fix.cloned());
        let singles = fixes.iter().filter(|&fix| Some(fix) != first_fix);
        let singles = singles.map(|fix| [&always[..], std::slice::from_ref(fix)].concat());
        let singles = singles.collect();
        for sets in [vec![always], singles, vec![fixes]] {
            let mut measures = VecDeque::new();
            for changes in sets {
                for &action in &actions {
                    let action = if changes.is_empty() {
                        Some(action)
                    } else {
                        action.with_deploy()
                    };
                    if action.is_some() {
                        let changes = changes.clone();
                        measures.push_back(Measure { changes, action });
                    }
                }
            }
            self.plan(true, measures);
        }
    }

    fn plan_preventions(&mut self, case: &Case<'_>, changes: Vec<Change>) {
        let prevention = |changes: &[Change]| Measure {
            changes: changes.to_vec(),
            action: None,
        };
        self.plan(false, changes.chunks(1).map(prevention).collect());
        let mut pairs = VecDeque::new();
        for (index, first) in changes.iter().enumerate() {
            for second in &changes[index + 1..] {
                pairs.push_back(prevention(&[first.clone(), second.clone()]));
            }
        }
        if !pairs.is_empty() {
            self.plan(false, [prevention(&changes)].into());
        }
        if case.original.effort() < SMALL_RUN {
            self.plan(false, pairs);
        }
        // At most once: it trades repeats for losses, so it is the last resort.
        if let Some(app) = case.harm.app(case.world())
            && matches!(case.harm.reason, Reason::Duplicated(_))
        {
            let group = case.world().group_name(app.group).into();
            let edit = Change::EditLoop(group, LoopEdit::CommitBeforeEachRecord);
            let all = [&changes[..], std::slice::from_ref(&edit)].concat();
            self.plan(false, [prevention(&[edit])].into());
            self.plan(false, [prevention(&all)].into());
        }
    }

    /// Adds a tier, without the measures that an earlier one has.
    fn plan(&mut self, is_repair: bool, mut measures: VecDeque<Measure>) {
        let earlier = || self.tiers.iter().flat_map(|tier| &tier.measures);
        measures.retain(|measure| earlier().all(|known| known != measure));
        if !measures.is_empty() {
            self.tiers.push_back(Tier {
                is_repair,
                measures,
            });
        }
    }

    pub fn is_done(&self) -> bool {
        self.tiers.is_empty()
    }

    pub fn effort(&self) -> u64 {
        self.spent + self.trial.as_ref().map_or(0, Trial::effort)
    }

    pub fn step(&mut self, case: &Case<'_>) {
        let Some(trial) = &mut self.trial else {
            self.trial = self.next_measure().map(|measure| Trial::new(measure, case));
            return;
        };
        // One whose work has no end must not use up the allowance of the others.
        let is_endless = trial.effort() > 8 * case.original.effort() + 500_000;
        let remedy = match trial.step(case) {
            Verdict::NotYet if !is_endless => return,
            Verdict::Works(remedy) => Some(remedy),
            Verdict::NotYet => {
                self.found.is_cut_short = true;
                None
            }
            Verdict::Fails => {
                if let Measure {
                    changes,
                    action: Some(action @ (Action::Wait | Action::Start)),
                } = &trial.measure
                    && changes.is_empty()
                    && case.harm.is_delay()
                {
                    self.found.not_enough = Some(*action);
                }
                None
            }
        };
        self.spent = self.effort();
        self.trial = None;
        // A group that only needs time has nothing to prevent.
        if matches!(
            case.harm.reason,
            Reason::Pending(Stall::Working | Stall::Delayed | Stall::BackingOff)
        ) && self.found.not_enough.is_none()
        {
            self.tiers.truncate(1);
        }
        self.take_in(remedy);
    }

    /// A remedy is kept once each of its changes has been shown to be needed.
    fn take_in(&mut self, remedy: Option<Remedy>) {
        self.trimming = match (self.trimming.take(), remedy) {
            (Some((longer, needed)), Some(shorter)) if shorter.is_as_good_as(&longer) => {
                Some((shorter, needed))
            }
            (Some((longer, needed)), _) => Some((longer, needed + 1)),
            (None, remedy) => remedy.map(|remedy| (remedy, 0)),
        };
        // The tiers before have tried each change alone.
        let is_trimmed = |(remedy, needed): &mut (Remedy, usize)| {
            let count = remedy.measure.changes.len();
            count <= 2 || *needed == count
        };
        if let Some((remedy, _)) = self.trimming.take_if(is_trimmed) {
            self.found.remedies.push(remedy);
        }
    }

    fn next_measure(&mut self) -> Option<Measure> {
        if let Some((remedy, needed)) = &self.trimming {
            let mut measure = remedy.measure.clone();
            measure.changes.remove(*needed);
            return Some(measure);
        }
        let tier = self.tiers.front_mut()?;
        let is_repair = tier.is_repair;
        let found = &self.found.remedies;
        let own = || found.iter().filter(|it| it.is_repair() == is_repair);
        let works_alone =
            |action| own().any(|it| it.measure.action == action && it.measure.changes.is_empty());
        tier.measures.retain(|measure| !works_alone(measure.action));
        let has_enough = own().filter(|it| it.damage() == 0).count() >= MOST_SHOWN;
        let measure = tier.measures.pop_front().filter(|_| !has_enough);
        if measure.is_none() {
            self.tiers.pop_front();
            // A group that fails by itself should also be offered the change that ends that.
            let needs_change = self.found.not_enough.is_some();
            if own().any(|it| !needs_change || !it.measure.changes.is_empty()) {
                self.tiers.retain(|tier| tier.is_repair != is_repair);
            }
        }
        measure
    }

    /// The best of what has been found so far.
    pub fn advice(&self) -> Advice {
        let mut all = self.found.remedies.clone();
        all.extend(self.trimming.clone().map(|(remedy, _)| remedy));
        all.arrange_by_key(Remedy::damage);
        let mut remedies = Vec::new();
        for is_repair in [true, false] {
            let own = || all.iter().filter(|it| it.is_repair() == is_repair);
            let best = own().filter(|remedy| !own().any(|other| makes_needless(other, remedy)));
            remedies.extend(best.take(MOST_SHOWN).cloned());
        }
        Advice {
            remedies,
            is_cut_short: self.found.is_cut_short || !self.is_done(),
            ..self.found
        }
    }
}

/// Whether the first is better, or does as well by a part of what the second does.
fn makes_needless(first: &Remedy, second: &Remedy) -> bool {
    let is_part = matches!(
        first.measure.action,
        Some(Action::Wait | Action::Start | Action::Restart)
    ) && second.measure.action == Some(Action::Resume)
        && first.measure.changes == second.measure.changes;
    first.outdoes(second) || (is_part && first.is_as_good_as(second))
}
