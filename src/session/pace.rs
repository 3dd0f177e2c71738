//! How far Play, Next and Step go.

use crate::kafka::ConsumerId;
use crate::world::{Progress, World, is_worth_seeing};

/// How far one move forward goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    /// This many events worth seeing. It does not leap ahead to an expiry when no work is left.
    Play(u32),
    /// One event worth seeing, however far off.
    NextEvent,
    /// One step of this consumer's loop, or of any.
    Step(Option<ConsumerId>),
    /// To the next caption, or to the end of the text.
    Skip,
}

impl Pace {
    /// Counts a step of the world, and says whether that is far enough.
    pub(super) fn arrives(&mut self, progress: Progress, world: &World) -> bool {
        let seen = shows_something(world);
        match self {
            Self::Play(events) => {
                *events = events.saturating_sub(u32::from(seen));
                *events == 0
            }
            Self::NextEvent => seen,
            // A command of the text is a step too, or one press could pass a crash and a restart.
            Self::Step(_) if !progress.acted => seen,
            Self::Step(wanted) => progress
                .stepped
                .is_some_and(|id| wanted.is_none_or(|wanted| wanted == id)),
            Self::Skip => false,
        }
    }
}

/// Whether anything worth seeing happened in the world's last step.
pub(super) fn shows_something(world: &World) -> bool {
    world
        .happenings()
        .iter()
        .any(|happening| is_worth_seeing(&happening.what))
}
