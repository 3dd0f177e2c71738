//! Holds the world to an `expect` line.

use crate::analysis::prove::Proof;
use crate::app::ledger::{Entry, Fate};
use crate::app::program::Effect;
use crate::app::{Application, Process};
use crate::base::{EventSet, Problem, Trouble};
use crate::kafka::log::Log;
use crate::script::{Check, Comparison, ExpectValue, Expectation, Subject};
use crate::tools::Output;
use crate::world::World;

/// A part of an expectation that does not hold, with what was found instead.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mismatch {
    Value { check: Check, found: ExpectValue },
    Output { wanted: String, found: String },
}

/// The parts of the expectation that do not hold. A name that nothing has is bad input instead.
pub(super) fn evaluate(
    expectation: &Expectation,
    world: &World,
    last_output: Option<&Output>,
    last_proof: Option<&Proof>,
) -> Result<Vec<Mismatch>, Problem> {
    if let Subject::Output(wanted) = &expectation.subject {
        let found = last_output.map(Output::kafka_text).unwrap_or_default();
        if found.contains(wanted) {
            return Ok(Vec::new());
        }
        let wanted = wanted.clone();
        return Ok(vec![Mismatch::Output { wanted, found }]);
    }
    let mut mismatches = Vec::new();
    for check in &expectation.checks {
        let found = match &expectation.subject {
            Subject::Proof
                if let Some(proof) = last_proof
                    && let Some(index) = Proof::verdict_index(check.key) =>
            {
                ExpectValue::word(proof.verdicts[index].name())
            }
            subject => observe(subject, check.key, world)?,
        };
        if !holds(check, &found) {
            mismatches.push(Mismatch::Value {
                check: check.clone(),
                found,
            });
        }
    }
    Ok(mismatches)
}

/// Whether the value that was found is one that the check wants.
fn holds(check: &Check, found: &ExpectValue) -> bool {
    match (&check.want, check.comparison, found) {
        (ExpectValue::None, ..) => found.is_empty(),
        (ExpectValue::Any, ..) => !found.is_empty(),
        (ExpectValue::Number(bound), Comparison::AtLeast, ExpectValue::Number(number)) => {
            number >= bound
        }
        (ExpectValue::Number(bound), Comparison::AtMost, ExpectValue::Number(number)) => {
            number <= bound
        }
        (want, ..) => want == found,
    }
}

/// The present value of one of a subject's keys.
pub fn observe(subject: &Subject, key: &str, world: &World) -> Result<ExpectValue, Problem> {
    Ok(match subject {
        Subject::Log { topic, partition } => of_log(world.find_log(topic, *partition)?, key),
        Subject::Offsets {
            group,
            topic,
            partition,
        } => {
            let log = world.find_log(topic, *partition)?;
            let committed = world
                .broker()
                .coordinator
                .find(group)
                .and_then(|group| group.committed(log.partition()));
            match committed {
                Some(offset) if key == "lag" => ExpectValue::count(log.end() - offset),
                Some(offset) => ExpectValue::count(offset.0),
                None => ExpectValue::None,
            }
        }
        Subject::Group(name) => match world.broker().coordinator.find(name) {
            // A group that only a tool has made has a state, though no ledger.
            Some(group) if key == "state" => ExpectValue::word(group.state().name()),
            _ => of_group(world.find_app(name)?, key, world),
        },
        Subject::Effect { group, name } => {
            let landings = world.find_app(group)?.outside.of(world.find_effect(name)?);
            match key {
                "sum" => ExpectValue::Number(landings.sum),
                _ => ExpectValue::count(landings.count as i64),
            }
        }
        Subject::Consumer(name) => of_consumer(world.find_process(name)?, key, world),
        Subject::Proof => return Err(Problem::new("proof", Trouble::NoProof)),
        Subject::Output(_) => ExpectValue::None,
    })
}

/// The value of a key of `expect log`. The parser has refused unknown keys.
fn of_log(log: &Log, key: &str) -> ExpectValue {
    match key {
        "start" => ExpectValue::count(log.start().0),
        "bytes" => ExpectValue::count(log.bytes() as i64),
        "segments" => ExpectValue::Offsets(EventSet::ascending(
            log.segments().map(|segment| segment.base.0 as u64),
        )),
        "offsets" => ExpectValue::Offsets(EventSet::ascending(
            log.data_offsets().map(|offset| offset.0 as u64),
        )),
        "stable" => ExpectValue::count(log.stable().0),
        _ => ExpectValue::count(log.end().0),
    }
}

/// The value of a key of `expect group`.
fn of_group(app: &Application, key: &str, world: &World) -> ExpectValue {
    let source = world.source();
    if let Some(fate) = Fate::ALL.into_iter().find(|fate| fate.name() == key) {
        return ExpectValue::Events(app.ledger.events(|entry| entry.has(fate)));
    }
    match key {
        "redelivered" => ExpectValue::Events(app.ledger.events(Entry::is_redelivered)),
        "wrong" => ExpectValue::words(
            app.wrong_keys(source)
                .into_iter()
                .map(|key| source.symbols().shown(key).into())
                .collect(),
        ),
        "charged" => ExpectValue::Number(app.outside.of(Effect::CHARGE).sum),
        "emails" => ExpectValue::count(app.outside.of(Effect::EMAIL).count as i64),
        _ => ExpectValue::words(
            app.table
                .rows()
                .map(|(key, row)| format!("{}={}", source.symbols().shown(key), row.text(source)))
                .collect(),
        ),
    }
}

/// The value of a key of `expect consumer`.
fn of_consumer(process: &Process, key: &str, world: &World) -> ExpectValue {
    match key {
        "state" => ExpectValue::word(process.state()),
        "error" => process.error().map_or(ExpectValue::None, ExpectValue::word),
        _ => {
            let assignment = process
                .running()
                .into_iter()
                .flat_map(|running| running.client.assignment());
            let partitions = assignment.map(|assigned| assigned.partition);
            ExpectValue::words(
                partitions
                    .map(|at| format!("{}:{}", world.broker().topic(at.topic).name, at.partition))
                    .collect(),
            )
        }
    }
}
