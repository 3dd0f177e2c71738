//! Reads a scenario, and reports every line that is wrong.

use super::arguments::{
    Arguments, assignment, count, duration, event, events, instant, name, topic_name,
};
use super::loops::{parse_loop, step_name};
use super::shell::{self, Program};
use super::words::{Splitter, Words};
use super::{Diagnostic, Instruction, Script, Statement, VERSION, expectation, produce, question};
use crate::app::{Fault, FaultKind, GROUP, Point, Repair, Side};
use crate::base::{Catalog, Kind, Limit, Noun, Problem, Settings, Trouble, Wanted};
use crate::kafka::config::{BROKER, TOPIC};
use crate::world::{Command, Options};
use std::rc::Rc;

/// Each command's form. Its first word is its name.
pub const COMMANDS: &[&str] = &[
    "topic NAME [partitions=N] [KEY=VALUE...]",
    "group NAME topic=TOPIC [loop=\"STEPS\"] [KEY=VALUE...]",
    "produce TOPIC [count=N] [KEY=VALUE...]",
    "start NAME [group=GROUP] [assign=TOPIC:0,1] [KEY=VALUE...]",
    "stop NAME",
    "crash NAME [before|after STEP [of=EVENT] [nth=N]]",
    "throw NAME before|after STEP [of=EVENT] [nth=N]",
    "freeze NAME DURATION [before|after STEP [of=EVENT] [nth=N]]",
    "disarm NAME [before|after STEP]",
    "advance DURATION [actions=N]",
    "settle",
    "next",
    "step [NAME]",
    "txn ID commit|abort",
    "redrive TOPIC to=TOPIC",
    "snapshot GROUP",
    "restore GROUP",
    "wipe GROUP",
    "backfill GROUP EVENTS",
    "reload GROUP [keys=a,b]",
    "why GROUP [EVENT|key=KEY], or TOPIC:PARTITION offset=N",
    "preview GROUP [to=earliest|latest|OFFSET|INSTANT] [back=DURATION] [shift=N] [partitions=TOPIC:0,1]",
    "compare GROUP KEY=VALUE...|policies|loops",
    "prove GROUP [faults=crash,throw,freeze] [depth=2] [records=3]",
    "timeline",
    "expect log|offsets|group|consumer|proof|output SUBJECT KEY=VALUE...",
    "broker KEY=VALUE...",
    "title TEXT",
    "say TEXT",
    "seed N",
    "clock INSTANT",
    "version 1",
];

/// More would bury the first, which is the likeliest cause of the rest.
const MOST_DIAGNOSTICS: usize = 20;

/// A file's bytes as text.
pub fn decode(bytes: &[u8]) -> Result<&str, Problem> {
    Limit::TextBytes.check(bytes.len(), "")?;
    str::from_utf8(bytes).map_err(|_| Problem::new("", Trouble::NotUtf8))
}

/// They are invisible, and would make a right word look misspelt.
pub fn refuse_colour_codes(text: &str) -> Result<(), Diagnostic> {
    let found = |at| Diagnostic {
        problem: Problem::new("", Trouble::ColourCodes),
        span: at..at + 1,
    };
    text.find('\u{1b}').map(found).map_or(Ok(()), Err)
}

pub fn parse(text: &str) -> Result<Script, Vec<Diagnostic>> {
    Limit::TextBytes.check(text.len(), "").map_err(|problem| {
        vec![Diagnostic {
            problem,
            span: 0..0,
        }]
    })?;
    refuse_colour_codes(text).map_err(|diagnostic| vec![diagnostic])?;
    let (mut statements, mut diagnostics) = (Vec::new(), Vec::new());
    for (index, line) in Splitter::new(text).enumerate() {
        let statement = line.and_then(|line| {
            match Limit::Commands
                .check(index + 1, "")
                .and_then(|()| instruction(&line, index == 0))
            {
                Ok(instruction) => Ok(Statement {
                    instruction,
                    span: line.span,
                }),
                Err(problem) => Err(Diagnostic::within(text, line.span, problem)),
            }
        });
        match statement {
            Ok(statement) => statements.push(statement),
            Err(diagnostic) => {
                let hopeless = matches!(
                    diagnostic.problem.trouble,
                    Trouble::NewerVersion | Trouble::Past(Limit::Commands)
                );
                diagnostics.push(diagnostic);
                if hopeless || diagnostics.len() == MOST_DIAGNOSTICS {
                    break;
                }
            }
        }
    }
    if diagnostics.is_empty() {
        Ok(Script {
            text: text.into(),
            statements,
        })
    } else {
        Err(diagnostics)
    }
}

pub(crate) fn verb_of(form: &str) -> &str {
    form.split(' ').next().unwrap_or(form)
}

/// Every word that can begin a line.
pub(crate) fn verbs() -> impl Iterator<Item = &'static str> {
    COMMANDS
        .iter()
        .map(|form| verb_of(form))
        .chain(Program::all().map(Program::name))
}

pub(crate) fn form_of(word: &str) -> Result<&'static str, Problem> {
    let form = COMMANDS
        .iter()
        .find(|form| verb_of(form).eq_ignore_ascii_case(word));
    form.copied()
        .ok_or_else(|| Problem::unknown(Noun::Command, word, verbs()))
}

fn instruction(line: &Words, is_first: bool) -> Result<Instruction, Problem> {
    let (word, rest) = (&line.words[line.verb()], &line.words[line.verb() + 1..]);
    if Program::named(word).is_some() {
        return shell::parse(line);
    }
    let form = form_of(word)?;
    let arguments = &mut Arguments::new(word, rest, form);
    let instruction = match verb_of(form) {
        "version" => version(arguments.word()?, is_first)?,
        "title" => Instruction::Title(arguments.text()?),
        "say" => Instruction::Say(arguments.text()?),
        "expect" => Instruction::Expect(expectation::parse(arguments)?),
        verb if question::VERBS.contains(&verb) => {
            Instruction::Ask(question::parse(verb, arguments)?)
        }
        verb => Instruction::World(command(verb, arguments)?),
    };
    arguments.finish().map(|()| instruction)
}

fn version(word: &str, is_first: bool) -> Result<Instruction, Problem> {
    match count(word, 1, i64::MAX)? {
        _ if !is_first => Err(Problem::new("version", Trouble::VersionNotFirst)),
        number if number > VERSION.into() => Err(Problem::new(word, Trouble::NewerVersion)),
        _ => Ok(Instruction::Version),
    }
}

fn command(verb: &str, arguments: &mut Arguments<'_>) -> Result<Command, Problem> {
    Ok(match verb {
        "seed" => {
            let word = arguments.word()?;
            Command::Seed(
                word.parse()
                    .map_err(|_| Problem::invalid(word, Wanted::WholeNumber))?,
            )
        }
        "clock" => Command::Clock(instant(arguments.word()?)?),
        "broker" if arguments.is_empty() => return Err(arguments.incomplete()),
        "broker" => Command::Broker(settings(&arguments.pairs(&[])?, &BROKER, &[])?),
        "topic" => {
            let (name, pairs) = (topic_name(&arguments.name()?)?, arguments.pairs(&[])?);
            let partitions = option(&pairs, "partitions", |text| count(text, 1, i64::MAX))?;
            Limit::Partitions.check(partitions.unwrap_or(0), "partitions")?;
            let partitions = partitions.map(|count| count as u16);
            Command::Topic {
                name,
                partitions,
                settings: settings(&pairs, &TOPIC, &["partitions"])?,
            }
        }
        "group" => Command::Group {
            name: arguments.name()?,
            options: options(&arguments.pairs(&[])?, &["topic", "loop"])?,
        },
        "produce" => Command::Produce {
            topic: topic_name(&arguments.name()?)?,
            production: produce::parse(arguments)?,
        },
        "start" => {
            let (consumer, pairs) = (arguments.name()?, arguments.pairs(&[])?);
            let options = options(&pairs, &["group", "topic", "assign", "loop"])?;
            if options.topics.is_some() && options.assign.is_some() {
                return Err(Problem::new("assign", Trouble::Conflict("topic")));
            }
            Command::Start {
                name: consumer,
                group: option(&pairs, "group", name)?,
                options,
            }
        }
        "stop" => Command::Stop(arguments.name()?),
        "crash" | "throw" | "freeze" => fault(verb, arguments)?,
        "disarm" => {
            let name = arguments.name()?;
            let (point, output) = (!arguments.is_empty())
                .then(|| point(arguments))
                .transpose()?
                .unzip();
            Command::Disarm {
                name,
                point,
                output: output.flatten(),
            }
        }
        "txn" => {
            let (id, end) = (
                arguments.name()?,
                Kind::Choice(&["commit", "abort"]).read(arguments.word()?)?,
            );
            Command::EndTransaction {
                id,
                commits: end.is("commit"),
            }
        }
        "redrive" => {
            let (from, to) = (
                topic_name(&arguments.name()?)?,
                option(&only(arguments, &["to"])?, "to", topic_name)?,
            );
            Command::Redrive {
                from,
                to: to.ok_or_else(|| arguments.incomplete())?,
            }
        }
        "advance" => {
            let (length, pairs) = (duration(arguments.word()?)?, only(arguments, &["actions"])?);
            Command::Advance {
                length,
                actions: option(&pairs, "actions", |text| {
                    Ok(count(text, 0, u32::MAX.into())? as u32)
                })?,
            }
        }
        "snapshot" | "restore" | "wipe" | "backfill" | "reload" => Command::Repair {
            group: arguments.name()?,
            repair: repair(verb, arguments)?,
        },
        "settle" => Command::Settle,
        "next" => Command::Next,
        _ => Command::Step(
            (!arguments.is_empty())
                .then(|| arguments.name())
                .transpose()?,
        ),
    })
}

fn repair(verb: &str, arguments: &mut Arguments<'_>) -> Result<Repair, Problem> {
    Ok(match verb {
        "snapshot" => Repair::Snapshot,
        "restore" => Repair::Restore,
        "wipe" => Repair::Wipe,
        "backfill" => Repair::Backfill(events(arguments.word()?)?),
        _ => Repair::Reload(option(&only(arguments, &["keys"])?, "keys", |text| {
            Ok(text.split(',').map(String::from).collect())
        })?),
    })
}

type Pairs<'a> = [(&'a str, &'a str)];

pub(crate) fn option<T>(
    pairs: &Pairs<'_>,
    key: &str,
    read: impl Fn(&str) -> Result<T, Problem>,
) -> Result<Option<T>, Problem> {
    pairs
        .iter()
        .find(|(given, _)| *given == key)
        .map(|(_, text)| read(text))
        .transpose()
}

/// The remaining words, as pairs with no other keys than these.
pub(crate) fn only<'a>(
    arguments: &mut Arguments<'a>,
    keys: &[&'static str],
) -> Result<Vec<(&'a str, &'a str)>, Problem> {
    let pairs = arguments.pairs(&[])?;
    match pairs.iter().find(|(key, _)| !keys.contains(key)) {
        Some((key, _)) => Err(Problem::unknown(Noun::Option, key, keys.iter().copied())),
        None => Ok(pairs),
    }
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

fn options(pairs: &Pairs<'_>, own: &[&'static str]) -> Result<Options, Problem> {
    Ok(Options {
        topics: option(pairs, "topic", |text| {
            text.split(',').map(topic_name).collect()
        })?,
        assign: option(pairs, "assign", assignment)?,
        program: option(pairs, "loop", parse_loop)?.map(Rc::new),
        settings: settings(pairs, &GROUP, own)?,
    })
}

fn point(arguments: &mut Arguments<'_>) -> Result<(Point, Option<String>), Problem> {
    let word = arguments.word()?;
    let side = [Side::Before, Side::After]
        .into_iter()
        .find(|side| side.name().eq_ignore_ascii_case(word));
    let side = side.ok_or_else(|| Problem::invalid(word, Wanted::OneOf(&["before", "after"])))?;
    step_name(arguments.word()?).map(|(step, output)| (Point { side, step }, output))
}

fn fault(verb: &str, arguments: &mut Arguments<'_>) -> Result<Command, Problem> {
    let name = arguments.name()?;
    let kind = match verb {
        "crash" => FaultKind::Crash,
        "throw" => FaultKind::Throw,
        _ => FaultKind::Freeze(duration(arguments.word()?)?),
    };
    match kind {
        FaultKind::Crash if arguments.is_empty() => return Ok(Command::Crash(name)),
        FaultKind::Freeze(length) if arguments.is_empty() => {
            return Ok(Command::Freeze { name, length });
        }
        _ => {}
    }
    let ((point, output), pairs) = (point(arguments)?, only(arguments, &["of", "nth"])?);
    let nth = option(&pairs, "nth", |text| count(text, 1, u32::MAX.into()))?.unwrap_or(1) as u32;
    Ok(Command::Arm {
        name,
        fault: Fault {
            kind,
            point,
            of: option(&pairs, "of", event)?,
            nth,
        },
        output,
    })
}
