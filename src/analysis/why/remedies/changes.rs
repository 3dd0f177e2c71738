//! The changes that might have prevented a harm. Only those that bear on something in the run are proposed.

use super::handling::longest_effect;
use super::{Case, groups_concerned};
use crate::analysis::incident::{Change, LoopEdit};
use crate::analysis::why::evidence::Evidence;
use crate::analysis::why::reason::{KeptBecause, Reason, Stall};
use crate::analysis::why::subject::Subject;
use crate::app::program::Verb;
use crate::app::{Application, Changes, Deployment, Event, GROUP};
use crate::base::{Catalog, Millis, Settings, literal};
use crate::kafka::Event::{
    MemberRemoved, OffsetsExpired, PollTimedOut, SegmentsDeleted, TransactionEnded,
};
use crate::kafka::config::{BROKER, GroupProtocol, TOPIC};
use crate::kafka::log::DeletionReason;
use crate::kafka::{Offset, Removal, Topic, TransactionEnd};
use crate::script::{Instruction, Script};
use crate::world::Command;

/// Lengths that people would choose.
const ROUND_LENGTHS: [&str; 13] = [
    "1m", "2m", "5m", "10m", "30m", "1h", "6h", "1d", "3d", "7d", "14d", "30d", "365d",
];

/// The most that a broker allows by default.
const LONGEST_TRANSACTION: &str = "15m";

/// In an order in which they can all be made, since a later edit of a loop may undo an earlier one.
const LOOP_EDITS: [LoopEdit; 13] = [
    LoopEdit::NextOffset,
    LoopEdit::Relay,
    LoopEdit::CommitDone,
    LoopEdit::NoWorker,
    LoopEdit::NoRepeatedEffect,
    LoopEdit::CommitAfterWork,
    LoopEdit::CommitAfterEachRecord,
    LoopEdit::IdempotencyKey,
    LoopEdit::NewerOnly,
    LoopEdit::SeenTable,
    LoopEdit::OffsetWithWork,
    LoopEdit::Outbox,
    LoopEdit::Transaction,
];

/// The changes so far, and what they are chosen by.
pub(super) struct Proposals<'a> {
    pub case: &'a Case<'a>,
    pub evidence: &'a Evidence,
    changes: Vec<Change>,
}

pub(in crate::analysis::why) fn possible_changes(
    case: &Case<'_>,
    evidence: &Evidence,
    script: &Script,
) -> Vec<Change> {
    let world = case.world();
    let broker = world.broker();
    let mut proposals = Proposals {
        case,
        evidence,
        changes: Vec::new(),
    };
    if let Some(Subject::Segment(at, _)) = case.harm.subject(world) {
        proposals.for_segment(broker.topic(at.topic));
        return proposals.changes;
    }
    for app in groups_concerned(case.harm, world) {
        let deployments = case.incident.deployments(app.group, world);
        proposals.for_handling(app, &deployments);
        proposals.for_code(app, &deployments);
        proposals.for_reading(app, &deployments);
        proposals.for_membership(app, &deployments);
        if !case.harm.is_only_lag() {
            for &topic in app.deployment.topics.iter() {
                proposals.for_retention(broker.topic(topic));
            }
        }
    }
    proposals.for_producers(script);
    proposals.changes
}

/// The shortest round length that is above this one.
pub(super) fn round_length_above(length: Millis) -> &'static str {
    let mut lengths = ROUND_LENGTHS.into_iter();
    let enough = lengths.find(|round| literal::duration(round) > Some(length));
    enough.unwrap_or("-1")
}

/// None if the catalog refuses a value.
fn settings(catalog: &Catalog, pairs: &[(&str, &str)]) -> Option<Settings> {
    let mut settings = Settings::default();
    for (name, value) in pairs {
        settings.set(catalog.read(name, value, &[]).ok()?);
    }
    Some(settings)
}

impl Proposals<'_> {
    pub(super) fn add(&mut self, change: Option<Change>) {
        let new = change.filter(|change| !self.changes.contains(change));
        self.changes.extend(new);
    }

    pub(super) fn has_happened(&self, wanted: &dyn Fn(&Event) -> bool) -> bool {
        self.evidence.happenings().any(wanted)
    }

    pub(super) fn name(&self, app: &Application) -> String {
        self.case.world().group_name(app.group).into()
    }

    /// Proposes a value for a group's setting, unless it has always had that.
    pub(super) fn set(&mut self, app: &Application, name: &str, value: &str) {
        let Some(settings) = settings(&GROUP, &[(name, value)]) else {
            return;
        };
        let (incident, world) = (self.case.incident, self.case.world());
        if !settings
            .iter()
            .all(|it| incident.always_had(app.group, it.name, &it.value, world))
        {
            self.add(Some(Change::Group(self.name(app), settings)));
        }
    }

    fn set_topic(&mut self, topic: &Topic, name: &str, value: &str) {
        let names = vec![topic.name.to_string()];
        self.add(settings(&TOPIC, &[(name, value)]).map(|it| Change::Topics(names, it)));
    }

    fn for_code(&mut self, app: &Application, deployments: &[&Deployment]) {
        let is_only_lag = self.case.harm.is_only_lag();
        for edit in LOOP_EDITS {
            let changes_loop = |it: &&Deployment| {
                let edited = Changes {
                    program: Some(edit.apply(&it.written).into()),
                    ..Changes::default()
                };
                let edited = it.with(&edited);
                edited.program != it.program && edited.check().is_ok()
            };
            if deployments.iter().any(changes_loop) && (edit.moves_commit() || !is_only_lag) {
                self.add(Some(Change::EditLoop(self.name(app), edit)));
            }
        }
        let is_given = |name| deployments.iter().any(|it| it.settings.get(name).is_some());
        if is_given("enable.auto.commit") {
            self.set(app, "enable.auto.commit", "false");
        }
        if deployments
            .iter()
            .any(|it| it.value("client").is("librdkafka"))
        {
            self.set(app, "enable.auto.offset.store", "false");
        }
        let source = self.case.world().source();
        if app
            .ledger
            .entries()
            .any(|(event, _)| source.is_poison(event))
        {
            if deployments
                .iter()
                .any(|it| it.dead_letter_topic().is_none())
            {
                self.set(app, "on-error", "dlq:dead-letters");
            }
            self.set(app, "handles-poison", "true");
        }
        if !is_only_lag {
            self.set(app, "bug", "false");
            self.set(app, "key.ttl", "-1");
            self.set(app, "seen.ttl", "-1");
        }
    }

    /// Where the group begins, and what it is shown.
    fn for_reading(&mut self, app: &Application, deployments: &[&Deployment]) {
        let world = self.case.world();
        let broker = world.broker();
        self.set(app, "auto.offset.reset", "earliest");
        if !broker.transactions.registrations().is_empty() || world.apps().len() > 1 {
            self.set(app, "isolation.level", "read_committed");
        }
        if self.has_happened(&|what| matches!(*what, Event::Kafka(OffsetsExpired { group, .. }) if group == app.group))
        {
            let length = literal::duration(round_length_above(world.now() - broker.started()));
            let minutes = length.map_or(0, |length| length.0 / Millis::MINUTE.0);
            let longer = [("offsets.retention.minutes", &*minutes.to_string())];
            self.add(settings(&BROKER, &longer).map(Change::Broker));
        }
        if deployments.iter().any(|it| it.assign.is_some()) {
            self.add(Some(Change::Subscribe(self.name(app))));
        }
    }

    /// What decides whether a consumer stays a member.
    fn for_membership(&mut self, app: &Application, deployments: &[&Deployment]) {
        let world = self.case.world();
        let is_own = |consumer| world.process(consumer).group == app.group;
        let mut longest_freeze = Millis::ZERO;
        for what in self.evidence.happenings() {
            if let Event::Froze {
                consumer, length, ..
            } = *what
                && is_own(consumer)
            {
                longest_freeze = longest_freeze.max(length);
            }
        }
        let was_evicted = self.has_happened(&|what| match *what {
            Event::Kafka(PollTimedOut { consumer, .. }) => is_own(consumer),
            Event::Kafka(MemberRemoved {
                consumer, reason, ..
            }) => reason == Removal::RebalanceTimeout && is_own(consumer),
            _ => false,
        });
        let has_timed_out = self.has_happened(&is_transaction_timeout)
            || self.case.harm.reason == Reason::Pending(Stall::TransactionsFail);
        for deployment in deployments {
            let config = deployment.consumer_config();
            let effects = deployment.program.effects().count().max(1);
            let record = longest_effect(deployment, world).times(effects as i64);
            let records = config.max_poll_records.min(world.source().event_count());
            let batch = record.times(records as i64);
            let transaction_timeout = deployment.value("transaction.timeout.ms").millis();
            let is_transaction_too_slow =
                deployment.program.has(Verb::Txn) && batch >= transaction_timeout;
            if was_evicted || batch >= config.max_poll_interval {
                self.for_slow_batches(app, record, config.max_poll_interval);
                let enough = (batch + longest_freeze).max(config.max_poll_interval);
                self.set(app, "max.poll.interval.ms", round_length_above(enough));
            }
            if (has_timed_out || is_transaction_too_slow)
                && deployment.program.outputs().next().is_some()
            {
                self.set(app, "transaction.timeout.ms", LONGEST_TRANSACTION);
            }
            let silence = longest_freeze + config.heartbeat_interval;
            if longest_freeze > Millis::ZERO {
                self.for_silence(app, deployment, silence);
            }
            self.for_joining(app, deployment);
        }
    }

    /// Proposes a round number of records that takes half the interval at most.
    fn for_slow_batches(&mut self, app: &Application, record: Millis, interval: Millis) {
        let mut counts = [100, 50, 10].into_iter();
        let count = counts.find(|&count| record.times(2 * count) <= interval);
        self.set(app, "max.poll.records", &count.unwrap_or(1).to_string());
    }

    /// Under `group.protocol=consumer`, the session timeout is the broker's.
    fn for_silence(&mut self, app: &Application, deployment: &Deployment, silence: Millis) {
        let config = deployment.consumer_config();
        match config.protocol {
            GroupProtocol::Classic if silence >= config.session_timeout => {
                self.set(app, "session.timeout.ms", round_length_above(silence));
            }
            GroupProtocol::Classic => {}
            GroupProtocol::Consumer => {
                let length = round_length_above(silence + Millis::SECOND.times(5));
                let longer = [
                    ("group.consumer.session.timeout.ms", length),
                    ("group.consumer.max.session.timeout.ms", length),
                ];
                self.add(settings(&BROKER, &longer).map(Change::Broker));
            }
        }
    }

    /// For a consumer that has to wait for its partitions, or is refused them.
    fn for_joining(&mut self, app: &Application, deployment: &Deployment) {
        let config = deployment.consumer_config();
        let is_classic = config.protocol == GroupProtocol::Classic;
        match self.case.harm.reason {
            Reason::Pending(Stall::SilentOwner) if is_classic => {
                self.add(Some(Change::StaticMembers(self.name(app))));
                self.set(app, "session.timeout.ms", "10s");
            }
            Reason::Pending(Stall::Failed) => {
                if config.instance_id.is_some() {
                    self.add(Some(Change::StaticMembers(self.name(app))));
                }
                for name in ["session.timeout.ms", "partition.assignment.strategy"] {
                    if let Some(spec) = GROUP.spec(name).filter(|_| is_classic) {
                        self.set(app, name, spec.default);
                    }
                }
            }
            Reason::Pending(Stall::Unassigned) => self.set(app, "metadata.max.age.ms", "5s"),
            _ => {}
        }
    }

    /// What keeps all that a topic has deleted.
    fn for_retention(&mut self, topic: &Topic) {
        let now = self.case.world().now();
        let segments = topic
            .logs
            .iter()
            .flat_map(|log| log.segments_from(Offset(0)));
        let oldest = segments.filter_map(|it| it.largest_timestamp).min();
        let has_deleted = |wanted: fn(DeletionReason) -> bool| {
            self.has_happened(&|what| match *what {
                Event::Kafka(SegmentsDeleted {
                    partition, reason, ..
                }) => partition.topic == topic.id && wanted(reason),
                _ => false,
            })
        };
        let by_size = has_deleted(|reason| matches!(reason, DeletionReason::Size(_)));
        let by_age = has_deleted(|reason| matches!(reason, DeletionReason::Time(_)));
        let is_compacted = topic.logs.iter().any(|log| !log.compacted().is_empty());
        if is_compacted {
            self.set_topic(topic, "cleanup.policy", "delete");
        }
        // An event that is pending may be about to expire.
        let is_ahead = self.case.harm.is_delay();
        if by_size || (is_ahead && topic.config.retention_bytes.is_some()) {
            self.set_topic(topic, "retention.bytes", "-1");
        }
        // The records must also outlast the time that it takes to read them.
        let age = oldest.map_or(Millis::ZERO, |oldest| now - oldest) + Millis::HOUR;
        let is_too_short = topic.config.retention.is_some_and(|limit| limit < age);
        if by_age || (is_too_short && (by_size || is_compacted || is_ahead)) {
            self.set_topic(topic, "retention.ms", round_length_above(age));
        }
    }

    fn for_segment(&mut self, topic: &Topic) {
        match self.case.harm.reason {
            Reason::Deleted(_) => self.for_retention(topic),
            Reason::Kept(KeptBecause::NewerRecord(_)) => {
                let config = &topic.config;
                let longest = config.retention.min(Some(config.segment_age));
                let mut lengths = ["1d", "1h", "1m", "1s"].into_iter();
                if let Some(length) = lengths.find(|it| literal::duration(it) < longest) {
                    self.set_topic(topic, "segment.ms", length);
                }
            }
            _ => {}
        }
    }

    fn for_producers(&mut self, script: &Script) {
        let has_timed_out = self.has_happened(&is_transaction_timeout);
        for statement in script
            .statements
            .iter()
            .take(self.case.original.starts().len())
        {
            let Instruction::World(Command::Produce { production, .. }) = &statement.instruction
            else {
                continue;
            };
            if production.loses_acks && !production.is_idempotent && !self.case.harm.is_only_lag() {
                self.add(Some(Change::IdempotentProducers));
            }
            if production.transaction.is_some() && has_timed_out {
                self.add(literal::duration(LONGEST_TRANSACTION).map(Change::ProducerTimeout));
            }
        }
    }
}

fn is_transaction_timeout(what: &Event) -> bool {
    matches!(
        what,
        Event::Kafka(TransactionEnded {
            end: TransactionEnd::TimedOut,
            ..
        })
    )
}
