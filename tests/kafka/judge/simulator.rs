//! Runs a scenario on the simulator, and reads off the facts that the harness reads off Kafka.

use crate::facts::{self, Ack, Act, Facts, Member, Oracle, Printed, Segment, Stored};
use replay_lab::app::program::Verb;
use replay_lab::app::{Ending, Event, Failure, Life, Process};
use replay_lab::base::{EventId, Millis};
use replay_lab::kafka::group::{Group, GroupState};
use replay_lab::kafka::log::Log;
use replay_lab::kafka::log_lines::log_line;
use replay_lab::kafka::{Broker, ConsumerId, Offset, TopicPartition};
use replay_lab::script::shell::Program;
use replay_lab::script::{Diagnostic, Instruction, Script};
use replay_lab::study::Run;
use replay_lab::world::{Command, Line, Output, World};

/// `statements` are those that the harness is given, in order.
pub fn run(script: &Script, statements: &[usize], oracle: Oracle) -> Result<Vec<Facts>, Diagnostic> {
    let (mut run, mut all, mut facts) = (Run::default(), Vec::new(), Facts::default());
    for (index, statement) in script.statements.iter().enumerate() {
        let is_tool = match &statement.instruction {
            Instruction::Shell(pipeline) => matches!(pipeline.stages[0].program, Program::Tool(_)),
            instruction => matches!(instruction, Instruction::Tool(_)),
        };
        while run.cursor().statements == index {
            run.step(script)?;
            for happening in run.world().happenings() {
                // The harness does not see the acks of the console producer.
                if !is_tool {
                    note_acks(&happening.what, run.world(), &mut facts);
                }
                note_doings(&happening.what, run.world(), &mut facts);
            }
        }
        let waits = matches!(statement.instruction, Instruction::World(Command::Advance { .. }));
        if let Ok(command) = statements.binary_search(&index)
            && (oracle == Oracle::Storage || is_tool || waits)
        {
            facts.command = command;
            facts.output = (is_tool && oracle == Oracle::Protocol).then(|| printed(&run.performances()[index].output));
            read_state(run.world(), oracle, &mut facts);
            all.push(std::mem::take(&mut facts));
        }
    }
    Ok(all)
}

fn note_acks(event: &Event, world: &World, facts: &mut Facts) {
    match event {
        Event::Produced { events, .. } => {
            let named = events.named();
            let places = named
                .runs()
                .iter()
                .flat_map(|&(first, last)| first..=last)
                .map(|id| place(world.broker(), EventId(id)));
            facts.acks.extend(places.map(|(partition, offset)| Ack::Written { partition, offset }));
        }
        Event::Refused { records, error, .. } => {
            facts.acks.extend(vec![Ack::Refused { error: error.text(world.broker()) }; *records as usize]);
        }
        _ => {}
    }
}

fn note_doings(event: &Event, world: &World, facts: &mut Facts) {
    let name = |id: ConsumerId| world.process(id).name.to_string();
    match event {
        Event::Landed { consumer, effect, event, .. } => {
            let (partition, offset) = place(world.broker(), *event);
            let step = Verb::Effect(*effect).name().into();
            facts.consumers.entry(name(*consumer)).or_default().acts.push(Act { step, partition, offset });
        }
        Event::Kafka(event) => {
            if let Some((consumer, line)) =
                log_line(event, world.broker()).and_then(|line| Some((line.consumer?, line.message)))
            {
                facts.consumers.entry(name(consumer)).or_default().lines.push(line);
            }
        }
        _ => {}
    }
}

/// Where an event was written.
fn place(broker: &Broker, event: EventId) -> (String, i64) {
    let in_log = |log: &Log| {
        let offset = (0..log.end().0).rev().find(|&offset| log.record(Offset(offset)).event() == Some(event))?;
        Some((name(broker, log.partition()), offset))
    };
    broker
        .topics()
        .flat_map(|topic| &topic.logs)
        .find_map(in_log)
        .unwrap_or_else(|| (format!("no log holds {event}"), 0))
}

fn name(broker: &Broker, at: TopicPartition) -> String {
    format!("{}:{}", broker.topic(at.topic).name, at.partition)
}

fn read_state(world: &World, oracle: Oracle, facts: &mut Facts) {
    let broker = world.broker();
    let logs = broker.topics().flat_map(|topic| &topic.logs);
    facts.logs = logs.map(|log| (name(broker, log.partition()), read_log(log, oracle))).collect();
    let groups = broker.coordinator.groups().iter().filter(|group| group.state() != GroupState::Dead);
    facts.groups = groups.map(|group| (group.name.to_string(), read_group(group, broker))).collect();
    for process in world.processes() {
        let consumer = facts.consumers.entry(process.name.to_string()).or_default();
        let assignment = process.running().map_or(&[][..], |running| running.client.assignment());
        consumer.state = process.state().into();
        consumer.error = exception(process, broker);
        consumer.assigned = assignment.iter().map(|assigned| name(broker, assigned.partition)).collect();
    }
}

fn exception(process: &Process, broker: &Broker) -> Option<String> {
    let Life::Down { ending: Ending::Failed(failure), .. } = &process.life else { return None };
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
        Stored { offset, timestamp_ms: time.0, lookup, lookup_after }
    };
    facts::Log {
        start: log.start().0,
        end: log.end().0,
        segments: log.segments().map(|segment| Segment { base: segment.base.0, bytes: segment.bytes }).collect(),
        records: if oracle == Oracle::Storage {
            (log.start().0..log.end().0).map(stored).collect()
        } else {
            Vec::new()
        },
    }
}

fn read_group(group: &Group, broker: &Broker) -> facts::Group {
    let members = group.members().iter().map(|member| Member {
        client: member.request.client_id.to_string(),
        assigned: member.assignment.iter().map(|&at| name(broker, at)).collect(),
    });
    facts::Group {
        state: group.state().name().into(),
        members: members.collect(),
        commits: group.commits().map(|(at, offset)| (name(broker, at), offset.0)).collect(),
    }
}

fn printed(output: &Output) -> Printed {
    let mut printed = Printed::default();
    for line in output.lines() {
        match line {
            Line::Out(text) => printed.stdout += &format!("{text}\n"),
            Line::Err(text) => printed.stderr += &format!("{text}\n"),
            Line::Log(_) | Line::Notice(_) => {}
        }
    }
    printed
}
