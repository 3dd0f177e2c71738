//! Runs a scenario on the simulator, and reads off the facts that the harness reads off Kafka.

use crate::facts::{self, Ack, Act, Facts, Member, Oracle, Printed, Segment, Stored};
use replay_lab::app::program::Verb;
use replay_lab::app::{Ending, Event, Failure, Life, Process, Running};
use replay_lab::base::{EventId, Millis};
use replay_lab::kafka::group::{Group, GroupState};
use replay_lab::kafka::log::Log;
use replay_lab::kafka::log_lines::log_line;
use replay_lab::kafka::record::{ConsumerRecord, RecordKind};
use replay_lab::kafka::{Broker, ConsumerId, Offset, TopicId, TopicPartition};
use replay_lab::script::shell::Program;
use replay_lab::script::{Diagnostic, Instruction, Script};
use replay_lab::session::Run;
use replay_lab::tools::{Line, Output};
use replay_lab::world::{Command, World};

/// `statements` are those that the harness is given, in order.
pub fn run(
    script: &Script,
    statements: &[usize],
    oracle: Oracle,
) -> Result<Vec<Facts>, Diagnostic> {
    let mut run = Run::default();
    let mut all = Vec::new();
    let mut facts = Facts::default();
    for (index, statement) in script.statements.iter().enumerate() {
        let is_tool = match &statement.instruction {
            Instruction::Shell(pipeline) => matches!(pipeline.stages[0].program, Program::Tool(_)),
            instruction => matches!(instruction, Instruction::Tool(_)),
        };
        while run.cursor().statements == index {
            // One step is one action, so an effect is for the record that was in hand before it.
            let at_work = run
                .world()
                .processes()
                .iter()
                .map(AtWork::of)
                .collect::<Vec<_>>();
            run.step(script)?;
            for happening in run.world().happenings() {
                // The harness does not see the acks of the console producer.
                if !is_tool {
                    note_acks(&happening.what, run.world(), &mut facts);
                }
                note_doings(&happening.what, run.world(), &at_work, &mut facts);
            }
        }
        if matches!(
            statement.instruction,
            Instruction::World(Command::EndTransaction { .. })
        ) {
            let refusals = printed(&run.outcomes()[index].output).stderr;
            facts
                .acks
                .extend(refusals.lines().map(|error| Ack::Refused {
                    error: error.into(),
                }));
        }
        let waits = matches!(
            statement.instruction,
            Instruction::World(Command::Advance { .. })
        );
        if let Ok(command) = statements.binary_search(&index)
            && (oracle == Oracle::Storage || is_tool || waits)
        {
            facts.command = command;
            facts.output = (is_tool && oracle == Oracle::Protocol)
                .then(|| printed(&run.outcomes()[index].output));
            read_state(run.world(), oracle, &mut facts);
            all.push(std::mem::take(&mut facts));
        }
    }
    Ok(all)
}

fn note_acks(event: &Event, world: &World, facts: &mut Facts) {
    match event {
        Event::Produced { topic, events, .. } => {
            let named = events.named();
            let places = named.events().map(|id| place(world.broker(), *topic, id));
            facts
                .acks
                .extend(places.map(|(partition, offset)| Ack::Written { partition, offset }));
        }
        Event::Refused { records, error, .. } => {
            facts.acks.extend(vec![
                Ack::Refused {
                    error: error.text(world.broker())
                };
                *records as usize
            ]);
        }
        _ => {}
    }
}

/// The step that one of a consumer's threads stands at, and the record in its hand.
struct AtWork(Verb, ConsumerRecord);

impl AtWork {
    fn of(process: &Process) -> Vec<Self> {
        let threads = process.running().into_iter().flat_map(Running::threads);
        threads
            .filter_map(|thread| Some(Self(thread.verb(), *thread.record()?)))
            .collect()
    }
}

fn note_doings(event: &Event, world: &World, at_work: &[Vec<AtWork>], facts: &mut Facts) {
    let named = |id: ConsumerId| world.process(id).name.to_string();
    match event {
        // A `publish` in a transaction counts when it is sent, and not again at the commit.
        Event::Landed {
            consumer, event, ..
        }
        | Event::Sent { consumer, event } => {
            let is_its = |AtWork(verb, record): &&AtWork| {
                matches!(verb, Verb::Effect(_)) && record.event == *event
            };
            if let Some(AtWork(verb, record)) = at_work[consumer.index()].iter().find(is_its) {
                let partition = name(world.broker(), record.partition);
                let offset = record.offset.0;
                let act = Act {
                    step: verb.name().into(),
                    partition,
                    offset,
                };
                facts
                    .consumers
                    .entry(named(*consumer))
                    .or_default()
                    .acts
                    .push(act);
            }
        }
        Event::TransactionFailed { consumer, error } => {
            let line = format!("The transaction failed: {}", error.text(world.broker()));
            facts
                .consumers
                .entry(named(*consumer))
                .or_default()
                .lines
                .push(line);
        }
        Event::Kafka(event) => {
            if let Some((consumer, line)) = log_line(event, world.broker())
                .and_then(|line| Some((line.consumer?, line.message)))
                && world
                    .process(consumer)
                    .deployment
                    .client()
                    .behaviour()
                    .writes_java_log_lines()
            {
                facts
                    .consumers
                    .entry(named(consumer))
                    .or_default()
                    .lines
                    .push(line);
            }
        }
        _ => {}
    }
}

/// Where an event was written last, which after a retry is what its producer is told.
fn place(broker: &Broker, topic: TopicId, event: EventId) -> (String, i64) {
    let in_log = |log: &Log| {
        let offset = (0..log.end().0)
            .rev()
            .find(|&offset| log.record(Offset(offset)).event() == Some(event))?;
        Some((name(broker, log.partition()), offset))
    };
    broker
        .topic(topic)
        .logs
        .iter()
        .find_map(in_log)
        .unwrap_or_else(|| (format!("no log holds {event}"), 0))
}

fn name(broker: &Broker, at: TopicPartition) -> String {
    format!("{}:{}", broker.topic(at.topic).name, at.partition)
}

fn read_state(world: &World, oracle: Oracle, facts: &mut Facts) {
    let broker = world.broker();
    let logs = broker.topics().flat_map(|topic| &topic.logs);
    facts.logs = logs
        .map(|log| (name(broker, log.partition()), read_log(log, oracle)))
        .collect();
    let groups = broker
        .coordinator
        .groups()
        .iter()
        .filter(|group| group.state() != GroupState::Dead);
    facts.groups = groups
        .map(|group| (group.name.to_string(), read_group(group, broker)))
        .collect();
    for process in world.processes() {
        let consumer = facts.consumers.entry(process.name.to_string()).or_default();
        let assignment = process
            .running()
            .map_or(&[][..], |running| running.client.assignment());
        consumer.state = process.state().into();
        consumer.error = exception(process, broker);
        consumer.assigned = assignment
            .iter()
            .map(|assigned| name(broker, assigned.partition))
            .collect();
    }
}

fn exception(process: &Process, broker: &Broker) -> Option<String> {
    let Life::Down {
        ending: Ending::Failed(failure),
        ..
    } = &process.life
    else {
        return None;
    };
    Some(match failure {
        Failure::Kafka(error) => error.text(broker),
        Failure::Thrown | Failure::Poison => format!("java.lang.{}", failure.name()),
    })
}

fn read_log(log: &Log, oracle: Oracle) -> facts::Log {
    let stored = |offset| {
        let time = log.record(Offset(offset)).timestamp;
        let [lookup, lookup_after] =
            [time, time + Millis::ONE].map(|time| log.offset_for_time(time).map(|found| found.0));
        let kind = match log.record(Offset(offset)).kind {
            RecordKind::CommitMarker | RecordKind::AbortMarker => Some("marker".into()),
            RecordKind::Aborted => Some("aborted".into()),
            RecordKind::Committed | RecordKind::Open => None,
        };
        Stored {
            offset,
            kind,
            timestamp_ms: time.0,
            lookup,
            lookup_after,
        }
    };
    facts::Log {
        start: log.start().0,
        stable: log.stable().0,
        end: log.end().0,
        segments: log
            .segments()
            .map(|segment| Segment {
                base: segment.base.0,
                bytes: segment.bytes,
            })
            .collect(),
        records: if oracle == Oracle::Storage {
            (log.start().0..log.end().0)
                .filter(|&offset| !log.record(Offset(offset)).is_compacted())
                .map(stored)
                .collect()
        } else {
            Vec::new()
        },
    }
}

fn read_group(group: &Group, broker: &Broker) -> facts::Group {
    let members = group.members().iter().map(|member| Member {
        client: member.request.client_id.to_string(),
        assigned: member
            .partitions()
            .iter()
            .map(|&at| name(broker, at))
            .collect(),
    });
    facts::Group {
        state: group.state().name().into(),
        members: members.collect(),
        commits: group
            .commits()
            .map(|(at, offset)| (name(broker, at), offset.0))
            .collect(),
    }
}

fn printed(output: &Output) -> Printed {
    let mut printed = Printed::default();
    for line in output.lines() {
        match line {
            Line::Out(text) => printed.stdout += &format!("{text}\n"),
            Line::Err(text) => printed.stderr += &format!("{text}\n"),
            Line::Log(_) | Line::Notice(_) | Line::Hint(_) => {}
        }
    }
    printed
}
