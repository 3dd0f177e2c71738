//! The lines that give a remedy time to work: a consumer if none is up, and a wait.

use crate::app::{Application, Ending, Failure, Life};
use crate::base::Millis;
use crate::run::restart;
use crate::world::{Command, World};

/// Each round first waits this many minutes: for nothing, a transaction, new metadata, and the longest transaction.
const ROUNDS: [i64; 4] = [0, 2, 5, 15];

/// With more records than this still to come, `settle` would take too long.
const MOST_TO_COME: u64 = 2000;

/// The lines of one round of waiting. None if there are no more rounds.
pub(super) fn wait(round: usize, world: &World) -> Option<Vec<Command>> {
    let minutes = *ROUNDS.get(round)?;
    let advance = |minutes| Command::Advance {
        length: Millis::MINUTE.times(minutes),
        actions: None,
    };
    let to_come: u64 = world.feeds().iter().map(|feed| feed.remaining()).sum();
    Some(match minutes {
        _ if to_come > MOST_TO_COME => vec![advance(1 + minutes * minutes)],
        0 => vec![Command::Settle],
        _ => vec![advance(minutes), Command::Settle],
    })
}

/// The lines that give a group a consumer, if it has none that is up. One subscriber can read everything.
pub(super) fn starts(app: &Application, world: &World) -> Vec<Command> {
    if world.is_up(app.group) {
        return Vec::new();
    }
    let own = || world.consumers_of(app.group);
    match own().find(|process| process.options.assign.is_none()) {
        Some(subscriber) => vec![restart::start(subscriber)],
        None if own().next().is_none() => vec![restart::start_new(app.group, world)],
        None => own().map(restart::start).collect(),
    }
}

/// Whether a group is down for a reason that a restart would only meet again.
pub(super) fn would_fail_again(app: &Application, world: &World) -> bool {
    world.consumers_of(app.group).all(|process| {
        matches!(
            process.life,
            Life::Down {
                ending: Ending::Failed(Failure::Poison),
                ..
            }
        )
    })
}
