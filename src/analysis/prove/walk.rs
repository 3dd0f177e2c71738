//! One run of a proof, followed an action at a time, and the runs that branch from it with one more fault.

use super::placings::Placing;
use crate::app::FaultKind;
use crate::base::Moment;
use crate::run::restart;
use crate::session::editing::advance_between;
use crate::world::{Command, Progress, Task, World};

/// A run that takes more actions than this, for each record and consumer, counts as never settling.
const ACTIONS_EACH: usize = 400;
/// How often a consumer that ends by itself is started again, as a supervisor would.
const MOST_REVIVALS: u8 = 2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Walk {
    world: World,
    /// What leads from the scene to the moment `since`.
    commands: Vec<Command>,
    since: Moment,
    /// The world before the last action, and the placings around that action that are still to be tried.
    before: Option<World>,
    placings: Vec<Placing>,
    /// The armed placings met since `since`, so as to count their matches.
    met: Vec<Placing>,
    /// Where the placings of this instant have led.
    outcomes: Vec<World>,
    actions: usize,
    revivals: u8,
}

pub(super) enum Stride {
    Went,
    Branched(Box<Walk>),
    /// A placing led to the same state as an earlier one.
    Merged,
    Ended {
        is_settled: bool,
    },
}

fn act(world: &mut World) -> Option<Progress> {
    world.forget_happenings();
    world.work(&mut Task::next_event(), &mut Vec::new()).ok()
}

impl From<World> for Walk {
    fn from(world: World) -> Self {
        let (commands, placings, met, outcomes) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        Self {
            since: world.moment(),
            world,
            commands,
            before: None,
            placings,
            met,
            outcomes,
            actions: 0,
            revivals: 0,
        }
    }
}

impl Walk {
    pub fn world(&self) -> &World {
        &self.world
    }

    pub fn commands(&self) -> &[Command] {
        &self.commands
    }

    /// Tries the next placing of one of `kinds`, or else does the next action.
    pub fn stride(&mut self, kinds: &[FaultKind], records: u8) -> Stride {
        if let Some(placing) = self.placings.pop() {
            return self.branch(placing).unwrap_or(Stride::Went);
        }
        if !self.world.has_work() {
            return self.revive();
        }
        self.actions += 1;
        self.before = (!kinds.is_empty()).then(|| self.world.clone());
        let most = ACTIONS_EACH * (usize::from(records) + self.world.processes().len());
        let Some(progress) = act(&mut self.world).filter(|_| self.actions <= most) else {
            return Stride::Ended { is_settled: false };
        };
        if let Some(before) = self.before.as_ref().filter(|_| progress.acted) {
            self.placings = Placing::around(before, &self.world, progress.stepped, kinds);
            self.outcomes
                .retain(|outcome| outcome.now() == self.world.now());
        }
        Stride::Went
    }

    fn revive(&mut self) -> Stride {
        let down = self
            .world
            .processes()
            .iter()
            .find(|process| process.running().is_none());
        let Some(start) = down
            .filter(|_| self.revivals < MOST_REVIVALS)
            .map(restart::start)
        else {
            return Stride::Ended { is_settled: true };
        };
        if self.world.perform(&start).is_err() {
            return Stride::Ended { is_settled: false };
        }
        self.commands
            .extend([advance_between(self.since, self.world.moment()), start]);
        (self.since, self.revivals, self.met) =
            (self.world.moment(), self.revivals + 1, Vec::new());
        Stride::Went
    }

    /// None if the fault does not strike there.
    fn branch(&mut self, placing: Placing) -> Option<Stride> {
        let (id, is_armed) = (placing.consumer(), matches!(placing, Placing::Armed(..)));
        let mut world = if is_armed {
            self.before.clone()?
        } else {
            self.world.clone()
        };
        world.perform(&placing.command(1, &world)).ok()?;
        if is_armed {
            act(&mut world).filter(|_| world.process(id).faults.is_empty())?;
            self.met.push(placing);
        }
        if self
            .outcomes
            .iter()
            .any(|outcome| outcome.has_same_future(&world))
        {
            return Some(Stride::Merged);
        }
        self.outcomes.push(world.clone());

        let nth = self.met.iter().filter(|&&met| met == placing).count() as u32;
        let (fault, wait) = (
            placing.command(nth, &world),
            advance_between(self.since, world.moment()),
        );
        let mut commands = [
            self.commands.clone(),
            if is_armed {
                vec![fault, wait]
            } else {
                vec![wait, fault]
            },
        ]
        .concat();
        if world.process(id).running().is_none() {
            commands.push(restart::start(world.process(id)));
            world.perform(commands.last()?).ok()?;
        }
        Some(Stride::Branched(Box::new(Self {
            commands,
            ..Self::from(world)
        })))
    }
}
