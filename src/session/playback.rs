//! How far Play, Next and Step go.

use crate::base::Moment;
use crate::kafka::ConsumerId;
use crate::world::{Command, Progress, World, is_worth_seeing};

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
    pub(crate) fn arrives(&mut self, progress: Progress, world: &World) -> bool {
        let seen = world
            .happenings()
            .iter()
            .any(|happening| is_worth_seeing(&happening.what));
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

/// The most actions that one press looks ahead, so that it answers at once.
const REACH: u32 = 50_000;

/// Runs a copy of the world until `arrived` says so or nothing is left, and returns the moment of its last action.
pub(crate) fn look_ahead(
    world: &World,
    only_work: bool,
    mut arrived: impl FnMut(Progress, &World) -> bool,
) -> Option<Moment> {
    let (mut world, output) = (world.clone(), &mut Vec::new());
    let mut task = world.apply(&Command::Next, output).ok()??;
    let mut reached = None;
    for _ in 0..REACH {
        world.forget_happenings();
        if !world.has_future() || (only_work && !world.has_work()) {
            break;
        }
        // Past a limit, the moment is one that the scenario cannot reach either, and running it says why.
        let Ok(progress) = world.work(&mut task, output) else {
            return reached.or(world.next_action().map(|time| Moment {
                time,
                actions: world.moment().actions + 1,
            }));
        };
        if progress.acted {
            reached = Some(world.moment());
            if arrived(progress, &world) {
                break;
            }
        }
    }
    reached
}
