//! A fault that fired, described so that it can be armed in another loop.

use crate::app::ledger::Ledger;
use crate::app::program::{Effect, Program, StepName, Verb};
use crate::app::{Fault, FaultKind, Point, Side, Whereabouts};
use crate::base::EventId;
use std::rc::Rc;

/// What a consumer has done since its last poll.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Batch {
    /// The first event that the poll returned.
    pub first: Option<EventId>,
    /// The last effect that landed, and its event.
    pub landed: Option<(Effect, EventId)>,
}

/// A place just before or after one event's effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct NearEffect {
    side: Side,
    effect: Effect,
    event: EventId,
}

/// A fault as it fired.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct FiredFault {
    pub fault: Fault,
    /// The loop that it fired in.
    program: Rc<Program>,
    /// For a loop that lacks the step, or has it elsewhere.
    nearest: Option<NearEffect>,
    /// Whether this turn of the loop had brought the fault's event to `each`.
    had_reached_event: bool,
}

/// Where a step stands in its loop.
#[derive(PartialEq, Eq)]
struct StepPlace {
    is_before_work: bool,
    is_per_record: bool,
}

const BEFORE_POLL: Point = Point {
    side: Side::Before,
    step: StepName {
        verb: Verb::Poll,
        place: 1,
    },
};

/// None if the loop lacks the step.
fn place_of(step: StepName, program: &Program) -> Option<StepPlace> {
    let index = program.find(step)?;
    Some(StepPlace {
        is_before_work: index < program.find(program.first_work())?,
        is_per_record: program.is_per_record(index),
    })
}

/// The effect that was under way, or else the one that had just landed, or else the first that was to come.
fn nearest_effect(at: Whereabouts, batch: Batch, program: &Program) -> Option<NearEffect> {
    let near = |side, effect, event| {
        Some(NearEffect {
            side,
            effect,
            event,
        })
    };
    if let Some(effect) = at.point.step.verb.effect()
        && let Some(event) = at.event
    {
        return near(at.point.side, effect, event);
    }
    if let Some((effect, event)) = batch.landed
        && at.event.is_none_or(|held| held == event)
    {
        return near(Side::After, effect, event);
    }
    near(
        Side::Before,
        program.effects().next()?,
        at.event.or(batch.first)?,
    )
}

impl FiredFault {
    pub fn new(kind: FaultKind, at: Whereabouts, batch: Batch, program: Rc<Program>) -> Self {
        // A poll that has yet to return has no first event.
        let batch = if at.point == BEFORE_POLL {
            Batch::default()
        } else {
            batch
        };
        let last_landed = batch.landed.map(|(_, event)| event);
        Self {
            fault: Fault {
                kind,
                point: at.point,
                of: at.event.or(last_landed).or(batch.first),
                nth: 1,
            },
            nearest: nearest_effect(at, batch, &program),
            had_reached_event: at.event.is_some()
                || program.find(at.point.step) >= Some(program.first_each()),
            program,
        }
    }

    /// Whether the two struck the same work at the same step.
    pub fn is_like(&self, other: &Self) -> bool {
        self.fault == other.fault && self.nearest == other.nearest
    }

    /// Whether its event had been delivered before. `ledger` is that of the moment at which it fired.
    pub fn is_in_redelivery(&self, ledger: &Ledger) -> bool {
        let entry = self.fault.of.and_then(|event| ledger.entry(event));
        entry.is_some_and(|entry| entry.deliveries() > u8::from(self.had_reached_event))
    }

    /// Makes it wait for the same matches as the line that armed it.
    pub fn match_as(&mut self, armed: Fault) {
        if armed.nth > 1 {
            self.fault.of = armed.of;
            self.fault.nth = armed.nth;
        }
    }

    /// The same fault in another loop. None if that has no such effect.
    pub fn in_loop(&self, other: &Program) -> Option<Fault> {
        let step = self.fault.point.step;
        let place = place_of(step, other);
        let is_effect = step.verb.effect().is_some();
        if place.is_some() && (is_effect || place == place_of(step, &self.program)) {
            return Some(self.fault);
        }
        let nearest = self.nearest?;
        let index = (0..other.ops().len())
            .find(|&index| other.verb(index).effect() == Some(nearest.effect))?;
        Some(Fault {
            point: Point {
                side: nearest.side,
                step: other.name_of(index),
            },
            of: Some(nearest.event),
            nth: 1,
            ..self.fault
        })
    }
}
