//! The names that an `expect` accepts whether or not anything has them.

use crate::base::{EventId, Noun, Problem, Symbol};
use crate::script::{Check, ExpectValue, Expectation, Subject};
use crate::session::Mismatch;
use crate::world::World;

/// Refuses the first group, event, key or topic that the world has never had. `before` is the scenario so far.
pub(super) fn refuse_unknown(
    expectation: &Expectation,
    mismatches: &[Mismatch],
    world: &World,
    before: &str,
) -> Result<(), Problem> {
    // The broker may have forgotten a group that only a tool has used.
    if let Subject::Offsets { group, .. } = &expectation.subject
        && world.broker().coordinator.find(group).is_none()
        && !before.split([' ', '=', '\n']).any(|word| word == group)
    {
        world.find_app(group)?;
    }
    // A value that was found names only what is there.
    for mismatch in mismatches {
        if let Mismatch::Value { check, .. } = mismatch {
            refuse_unknown_value(check, world)?;
        }
    }
    Ok(())
}

fn refuse_unknown_value(check: &Check, world: &World) -> Result<(), Problem> {
    match (check.key, &check.want) {
        (_, ExpectValue::Events(events)) => {
            if let Some(&(_, last)) = events.runs().last()
                && last as usize >= world.source().event_count()
            {
                let name = EventId(last as u32).to_string();
                return Err(Problem::unknown(Noun::Event, &name, []));
            }
        }
        ("assigned", ExpectValue::Words(partitions)) => {
            for partition in partitions {
                let (topic, number) = partition.rsplit_once(':').unwrap_or_default();
                world.find_log(topic, number.parse().unwrap_or_default())?;
            }
        }
        ("wrong" | "table", ExpectValue::Words(rows)) => {
            let symbols = world.source().symbols();
            let known = || (0..=symbols.count()).map(|index| symbols.shown(Symbol::at(index)));
            for row in rows {
                let key = row.split('=').next().unwrap_or_default();
                if !known().any(|text| text == key || text == row) {
                    return Err(Problem::unknown(Noun::Key, key, known()));
                }
            }
        }
        _ => {}
    }
    Ok(())
}
