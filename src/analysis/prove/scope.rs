//! What a proof is about: the loops that it runs, and the kinds of timing that they have.

use crate::app::Process;
use crate::app::program::{Program, Verb};
use crate::base::Millis;
use crate::kafka::config::GroupProtocol;
use crate::kafka::{GroupId, TopicPartition};
use crate::world::World;

/// A loop, and the consumers that run it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Loop {
    pub steps: String,
    pub consumers: Vec<String>,
}

/// What is true of a proof whatever it finds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scope {
    /// Those that the proof runs.
    pub loops: Vec<Loop>,
    /// Those that consumers still run, but would not after a restart. The proof does not run them.
    pub left_out: Vec<Loop>,
    /// The names of the partitions that no consumer reads. They get no records.
    pub unread: Vec<String>,
    pub has_auto_commit: bool,
    pub has_worker: bool,
    /// Whether a `catch` or a container takes an exception, so that one leads elsewhere than a crash does.
    pub catches: bool,
    /// Whether a consumer may read more than one partition.
    pub has_several_partitions: bool,
    /// How long a freeze lasts.
    pub freeze: Millis,
}

impl Scope {
    /// `world` is the user's, and `start` is the fresh one.
    pub(super) fn of(world: &World, group: GroupId, start: &World) -> Self {
        let mut scope = Self {
            loops: Vec::new(),
            left_out: Vec::new(),
            unread: Vec::new(),
            has_auto_commit: false,
            has_worker: false,
            catches: false,
            has_several_partitions: false,
            freeze: Millis::ZERO,
        };
        for process in start.processes() {
            let deployment = &process.deployment;
            add_loop(&mut scope.loops, &deployment.program, process);
            scope.has_auto_commit |= process
                .running()
                .is_some_and(|it| it.client.commit_timer().is_some());
            scope.catches |= deployment.container().is_some() || deployment.catches_batch();
            scope.has_worker |= deployment.program.has(Verb::Async);
            scope.freeze = scope.freeze.max(freeze_length(process, start));
            if let Ok(own) = world.find_process(&process.name)
                && own.client_in(group).is_some()
                && own.deployment.program != deployment.program
            {
                add_loop(&mut scope.left_out, &own.deployment.program, own);
            }
        }
        let mut read = 0;
        for topic in start.broker().topics() {
            for partition in topic.partitions() {
                let reads = |process| reads(process, partition);
                if start.processes().iter().any(reads) {
                    read += 1;
                } else if start.apps()[0].reads(topic.id, start.processes()) {
                    scope.unread.push(start.broker().name(partition));
                }
            }
        }
        scope.has_several_partitions = read > 1;
        scope
    }
}

fn add_loop(loops: &mut Vec<Loop>, program: &Program, process: &Process) {
    let steps = program.to_string();
    let name = process.name.to_string();
    match loops.iter_mut().find(|known| known.steps == steps) {
        Some(known) => known.consumers.push(name),
        None => loops.push(Loop {
            steps,
            consumers: vec![name],
        }),
    }
}

fn reads(process: &Process, partition: TopicPartition) -> bool {
    match &process.deployment.assign {
        Some(own) => own.contains(&partition),
        None => process.deployment.topics.contains(&partition.topic),
    }
}

/// Long enough for its transaction to time out, and for the other consumers to take over.
fn freeze_length(process: &Process, world: &World) -> Millis {
    let deployment = &process.deployment;
    let config = deployment.consumer_config();
    let mut timeout = match config.protocol {
        GroupProtocol::Classic => config.session_timeout,
        GroupProtocol::Consumer => world.broker().config().session_timeout,
    };
    if deployment.program.has(Verb::Txn) {
        timeout = timeout.max(deployment.value("transaction.timeout.ms").millis());
    }
    timeout + Millis::SECOND.times(15)
}
