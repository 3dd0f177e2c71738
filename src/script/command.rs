//! Reads the commands that change the world.

use super::arguments::{
    Arguments, Pairs, assignment, count, duration, event, events, field, instant, name, topic_name,
    topic_partition,
};
use super::forms::{Keys, verbs};
use super::loops::{parse_loop_with, step_name};
use super::{effect, produce};
use crate::app::{Fault, FaultKind, GROUP, OwnEffect, Point, Repair, Side};
use crate::base::{Catalog, Kind, Limit, Noun, Problem, Settings, Trouble, Wanted};
use crate::kafka::Offset;
use crate::kafka::config::{BROKER, TOPIC};
use crate::kafka::consumer::SeekTarget;
use crate::world::{Command, Options, RecordOptions};
use std::rc::Rc;
use std::sync::Arc;

/// Reads the words after `verb`.
pub(super) fn parse(verb: &str, arguments: &mut Arguments<'_>) -> Result<Command, Problem> {
    let own = Keys::of(verb).own;
    Ok(match verb {
        "seed" => {
            let word = arguments.word()?;
            let invalid = |_| Problem::invalid(word, Wanted::WholeNumber);
            Command::Seed(word.parse().map_err(invalid)?)
        }
        "clock" => Command::Clock(instant(arguments.word()?)?),
        "broker" if arguments.is_empty() => return Err(arguments.incomplete()),
        "broker" => Command::Broker(settings(&arguments.pairs(&[])?, &BROKER, own)?),
        "topic" => {
            let name = topic_name(&arguments.name()?)?;
            let pairs = arguments.pairs(&[])?;
            let partitions = pairs.read("partitions", |text| count(text, 1, i64::MAX))?;
            Limit::Partitions.check(partitions.unwrap_or(0), "partitions")?;
            Command::Topic {
                name,
                partitions: partitions.map(|count| count as u16),
                settings: settings(&pairs, &TOPIC, own)?,
                records: RecordOptions {
                    first: pairs.read("first", offsets)?.unwrap_or_default(),
                    show: pairs.read("show", field)?,
                },
            }
        }
        "effect" => Command::Effect(Rc::new(effect::parse(arguments)?)),
        "group" => Command::Group {
            name: arguments.name()?,
            options: options(&arguments.pairs(&[])?, own, arguments.effects)?,
        },
        "produce" => Command::Produce {
            topic: topic_name(&arguments.name()?)?,
            production: produce::parse(arguments)?,
        },
        "start" => {
            let consumer = arguments.name()?;
            let pairs = arguments.pairs(&[])?;
            let options = options(&pairs, own, arguments.effects)?;
            if options.topics.is_some() && options.assign.is_some() {
                return Err(Problem::new("assign", Trouble::Conflict("topic")));
            }
            Command::Start {
                name: consumer,
                group: pairs.read("group", name)?,
                options,
            }
        }
        "stop" => Command::Stop(arguments.name()?),
        "crash" => {
            let name = arguments.name()?;
            if arguments.is_empty() {
                Command::Crash(name)
            } else {
                arm(name, FaultKind::Crash, arguments)?
            }
        }
        "throw" => arm(arguments.name()?, FaultKind::Throw, arguments)?,
        "freeze" => {
            let name = arguments.name()?;
            let length = duration(arguments.word()?)?;
            if arguments.is_empty() {
                Command::Freeze { name, length }
            } else {
                arm(name, FaultKind::Freeze(length), arguments)?
            }
        }
        "disarm" => disarm(arguments)?,
        "pause" => Command::Pause(arguments.name()?),
        "resume" => Command::Resume(arguments.name()?),
        "seek" => seek(arguments)?,
        "txn" => {
            let id = arguments.name()?;
            let end = Kind::Choice(&["commit", "abort"]).read(arguments.word()?)?;
            Command::EndTransaction {
                id,
                commits: end.is("commit"),
            }
        }
        "redrive" => {
            let from = topic_name(&arguments.name()?)?;
            let to = arguments.only(own)?.read("to", topic_name)?;
            Command::Redrive {
                from,
                to: to.ok_or_else(|| arguments.incomplete())?,
            }
        }
        "advance" => {
            let length = duration(arguments.word()?)?;
            let pairs = arguments.only(own)?;
            let actions = pairs.read("actions", |text| count(text, 0, u32::MAX.into()))?;
            Command::Advance {
                length,
                actions: actions.map(|count| count as u32),
            }
        }
        "snapshot" => repair(arguments.name()?, Repair::Snapshot),
        "restore" => repair(arguments.name()?, Repair::Restore),
        "wipe" => repair(arguments.name()?, Repair::Wipe),
        "backfill" => {
            let group = arguments.name()?;
            repair(group, Repair::Backfill(events(arguments.word()?)?))
        }
        "reload" => {
            let group = arguments.name()?;
            let keys = arguments.only(own)?.get("keys");
            let keys = keys.map(|text| text.split(',').map(String::from).collect());
            repair(group, Repair::Reload(keys))
        }
        "settle" => Command::Settle,
        "next" => Command::Next,
        "step" if arguments.is_empty() => Command::Step(None),
        "step" => Command::Step(Some(arguments.name()?)),
        _ => return Err(Problem::unknown(Noun::Command, verb, verbs())),
    })
}

/// The value of `first`.
fn offsets(text: &str) -> Result<Vec<Offset>, Problem> {
    Limit::Partitions.check(text.split(',').count(), "first")?;
    let offset = |text: &str| count(text.trim(), 0, Offset::HIGHEST_FIRST.0).map(Offset);
    text.split(',').map(offset).collect()
}

fn repair(group: String, repair: Repair) -> Command {
    Command::Repair { group, repair }
}

/// The pairs that are not among the command's `own` options.
fn settings(
    pairs: &Pairs<'_>,
    catalog: &Catalog,
    own: &[&'static str],
) -> Result<Settings, Problem> {
    let mut settings = Settings::default();
    for (key, text) in pairs.iter().filter(|(key, _)| !own.contains(key)) {
        settings.set(catalog.read(key, text, own)?);
    }
    Ok(settings)
}

/// What `group` and `start` both take.
fn options(
    pairs: &Pairs<'_>,
    own: &[&'static str],
    effects: &[Rc<OwnEffect>],
) -> Result<Options, Problem> {
    Ok(Options {
        topics: pairs.read("topic", |text| text.split(',').map(topic_name).collect())?,
        assign: pairs.read("assign", assignment)?,
        program: pairs
            .read("loop", |text| parse_loop_with(text, effects))?
            .map(Rc::new),
        settings: settings(pairs, &GROUP, own)?,
    })
}

/// `before STEP` or `after STEP`, and the step's `detail`.
fn point(arguments: &mut Arguments<'_>) -> Result<(Point, Option<Arc<str>>), Problem> {
    let word = arguments.word()?;
    let side = [Side::Before, Side::After]
        .into_iter()
        .find(|side| side.name().eq_ignore_ascii_case(word))
        .ok_or_else(|| Problem::invalid(word, Wanted::OneOf(&["before", "after"])))?;
    let (step, detail) = step_name(arguments.word()?, arguments.effects)?;
    Ok((Point { side, step }, detail))
}

/// A fault that waits at a step of this consumer's loop.
fn arm(name: String, kind: FaultKind, arguments: &mut Arguments<'_>) -> Result<Command, Problem> {
    let (point, detail) = point(arguments)?;
    let pairs = arguments.only(Keys::of(kind.name()).own)?;
    let nth = pairs.read("nth", |text| count(text, 1, u32::MAX.into()))?;
    let fault = Fault {
        kind,
        point,
        of: pairs.read("of", event)?,
        nth: nth.unwrap_or(1) as u32,
    };
    Ok(Command::Arm {
        name,
        fault,
        detail,
    })
}

fn disarm(arguments: &mut Arguments<'_>) -> Result<Command, Problem> {
    let name = arguments.name()?;
    if arguments.is_empty() {
        return Ok(Command::Disarm {
            name,
            point: None,
            detail: None,
        });
    }
    let (point, detail) = point(arguments)?;
    Ok(Command::Disarm {
        name,
        point: Some(point),
        detail,
    })
}

fn seek(arguments: &mut Arguments<'_>) -> Result<Command, Problem> {
    let name = arguments.name()?;
    let (topic, partition) = topic_partition(arguments.word()?)?;
    let word = arguments.word()?;
    let to = match &*word.to_ascii_lowercase() {
        "earliest" => SeekTarget::Earliest,
        "latest" => SeekTarget::Latest,
        _ if word.parse::<i64>().is_err() => {
            return Err(Problem::invalid(word, Wanted::SeekTarget));
        }
        _ => SeekTarget::Offset(Offset(count(word, 0, i64::MAX)?)),
    };
    Ok(Command::Seek {
        name,
        topic,
        partition,
        to,
    })
}
