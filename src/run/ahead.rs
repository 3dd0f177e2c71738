//! Finds a later moment on a copy of the world, and writes the `advance` that leads there.

use crate::base::Moment;
use crate::world::{Command, Progress, World};

/// The most actions that are looked ahead, so that a button answers at once.
const MOST_ACTIONS: u32 = 50_000;

/// How far `look_ahead` may go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Horizon {
    /// Until no work is left. It does not leap ahead to an expiry.
    Work,
    /// Until nothing more will ever happen.
    Future,
}

/// Runs a copy of the world until `arrived` says so or nothing is left, and returns the moment of its last action.
pub fn look_ahead(
    world: &World,
    horizon: Horizon,
    mut arrived: impl FnMut(Progress, &World) -> bool,
) -> Option<Moment> {
    let mut world = world.clone();
    let notices = &mut Vec::new();
    let mut task = world.apply(&Command::Next, notices).ok()??;
    let mut reached = None;
    for _ in 0..MOST_ACTIONS {
        world.forget_happenings();
        if !world.has_future() || (horizon == Horizon::Work && !world.has_work()) {
            break;
        }
        // Past a limit, the moment is one that the scenario cannot reach either, and running it says why.
        let Ok(progress) = world.work(&mut task, notices) else {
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

/// The `advance` that leads from one moment to a later one.
pub fn advance_between(from: Moment, to: Moment) -> Command {
    let actions = if to.time == from.time {
        to.actions - from.actions
    } else {
        to.actions
    };
    Command::Advance {
        length: to.time - from.time,
        actions: Some(actions),
    }
}
