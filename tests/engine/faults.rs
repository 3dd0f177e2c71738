//! Every fault at once: the invariants hold at each step, and a healed group settles.

use crate::random::{accepted, hold, turmoil};
use crate::{run, script};
use replay_lab::app::ledger::{Fate, Reader};
use replay_lab::app::{Application, Event};
use replay_lab::base::EventId;
use replay_lab::kafka::consumer::{Membership, Position};
use replay_lab::kafka::record::RecordKind;
use replay_lab::kafka::{self, KafkaError, Offset, TopicPartition, TransactionEnd};
use replay_lab::session::Run;
use replay_lab::world::World;
use std::collections::{BTreeMap, BTreeSet};

/// Each log's start, and what each of its offsets was given.
type Written = BTreeMap<TopicPartition, (Offset, Vec<Option<EventId>>)>;

fn offsets_are_never_reused(world: &World, written: &mut Written) {
    for log in world.broker().topics().flat_map(|topic| &topic.logs) {
        let now: Vec<_> = (0..log.end().0)
            .map(|offset| log.record(Offset(offset)).event())
            .collect();
        let (start, before) = written
            .insert(log.partition(), (log.start(), now.clone()))
            .unwrap_or_default();
        assert!(start <= log.start() && log.start().max(log.stable()) <= log.end());
        assert!(now.starts_with(&before));
        assert_eq!(
            log.bytes(),
            log.segments().map(|segment| segment.bytes).sum::<u64>()
        );
    }
}

fn a_partition_has_one_owner(world: &World) {
    for group in world.broker().coordinator.groups() {
        let given = group
            .members()
            .iter()
            .flat_map(|member| member.assignment.iter().chain(&member.revoking));
        let clients = world
            .processes()
            .iter()
            .filter_map(|process| process.client_in(group.id));
        let members = clients.filter(|client| {
            client.is_rightful(world.broker()) && client.membership() != Membership::Manual
        });
        let held = members
            .flat_map(|client| client.assignment())
            .map(|assigned| &assigned.partition);
        for partitions in [given.collect::<Vec<_>>(), held.collect()] {
            assert_eq!(
                partitions.len(),
                BTreeSet::from_iter(&partitions).len(),
                "{group:#?}"
            );
        }
    }
}

/// The ledger keeps counts as things move. This works the same facts out from the logs.
fn every_event_has_the_fate_that_the_logs_give_it(app: &Application, world: &World) {
    let running = || {
        world
            .processes()
            .iter()
            .filter(|it| it.group == app.group)
            .filter_map(|it| it.running())
    };
    let mut within_reach: BTreeSet<EventId> = running()
        .flat_map(|it| it.held())
        .map(|record| record.event)
        .collect();
    let mut all = BTreeSet::new();
    let mut not_aborted = BTreeSet::new();
    let topics = world.broker().topics();
    let read = topics.filter(|topic| app.reads(topic.id, world.processes()));
    for log in read.flat_map(|topic| &topic.logs) {
        let (next, fetched, removals) =
            match app.reader(log.partition(), world.broker(), world.processes()) {
                Reader::Position {
                    next,
                    fetched,
                    removals,
                } => (next, fetched, removals),
                Reader::Commit(offset) => (offset, offset, 0),
                Reader::Nowhere => (Offset(0), Offset(0), 0),
            };
        for offset in (0..log.end().0).map(Offset) {
            let record = log.record(offset);
            let is_in_log = offset >= log.start() && !record.is_compacted();
            let is_ahead =
                offset >= next && (is_in_log || (offset < fetched && record.outlived(removals)));
            let Some(event) = record.event() else {
                continue;
            };
            all.insert(event);
            if record.kind != RecordKind::Aborted {
                not_aborted.insert(event);
            }
            if is_ahead {
                within_reach.insert(event);
            }
        }
    }
    assert_eq!(all, app.ledger.entries().map(|(event, _)| event).collect());
    for (event, entry) in app.ledger.entries() {
        assert!(entry.fates().next().is_some(), "{event}");
        assert_eq!(entry.is_aborted(), !not_aborted.contains(&event), "{event}");
        let is_given_up = [Fate::Lost, Fate::Compacted, Fate::DeadLettered]
            .into_iter()
            .any(|fate| entry.has(fate));
        if within_reach.contains(&event) {
            assert!(!is_given_up, "{event}");
        } else {
            assert!(!entry.has(Fate::Pending), "{event}");
        }
    }
}

/// The rare situation that this event shows, if any.
fn hard_case(event: &Event) -> Option<&'static str> {
    use kafka::Event::{CommitFailed, Compacted, MemberReplaced, TargetComputed, TransactionEnded};
    Some(match event {
        Event::Kafka(Compacted {
            tombstones: 1.., ..
        }) => "a tombstone dropped",
        Event::Kafka(Compacted { merged: 1.., .. }) => "segments merged",
        Event::Kafka(TransactionEnded {
            end: TransactionEnd::TimedOut,
            ..
        }) => "a transaction timed out",
        Event::Kafka(TransactionEnded {
            end: TransactionEnd::Fenced,
            ..
        }) => "a predecessor aborted",
        Event::Kafka(MemberReplaced { .. }) => "a static member replaced",
        Event::Kafka(TargetComputed { .. }) => "a target assignment",
        Event::Kafka(CommitFailed {
            error: KafkaError::RebalanceInProgress,
            ..
        }) => "a commit while rejoining",
        Event::TransactionFailed {
            error: KafkaError::StaleGroupMetadata,
            ..
        } => "a zombie fenced",
        Event::Redriven { .. } => "a redrive",
        Event::Thawed { .. } => "a thaw",
        _ => return None,
    })
}

/// Ends every fault, and starts two sound consumers.
const HEALING: &str =
    "txn t1 abort\ntxn t2 commit\ndisarm c1\ndisarm c2\ndisarm c3\ncrash c1\ncrash c2\ncrash c3
advance 10m
group g handles-poison=true takes=10ms
start c1 group=g\nstart c2 group=g\nsettle";

#[test]
fn the_invariants_hold_through_any_mix_of_faults_and_a_healed_group_settles() {
    let hard = [
        "a tombstone dropped",
        "segments merged",
        "a transaction timed out",
        "a predecessor aborted",
        "a static member replaced",
        "a target assignment",
        "a commit while rejoining",
        "a zombie fenced",
        "a redrive",
        "a thaw",
    ];
    let hard = [&hard[..], &Fate::ALL.map(Fate::name)].concat();
    hold(600, &hard, turmoil(), |text| {
        let text = accepted([text].into_iter().chain(HEALING.lines().map(String::from)));
        let script = script(&text);
        let mut stepped = Run::default();
        let mut written = Written::new();
        let mut reached = Vec::new();
        while !stepped.is_at_end(&script) {
            stepped.step(&script).unwrap();
            let world = stepped.world();
            offsets_are_never_reused(world, &mut written);
            a_partition_has_one_owner(world);
            for app in world.apps() {
                every_event_has_the_fate_that_the_logs_give_it(app, world);
            }
            let has = |&fate: &Fate| {
                world
                    .apps()
                    .iter()
                    .any(|app| app.ledger.tally().of(fate) > 0)
            };
            reached.extend(Fate::ALL.into_iter().filter(has).map(Fate::name));
            reached.extend(
                world
                    .happenings()
                    .iter()
                    .filter_map(|happening| hard_case(&happening.what)),
            );
        }
        let healed = run(&format!("{text}expect group g state=Stable pending=none"));
        let world = healed.world();
        let app = &healed.world().apps()[0];
        assert!(!world.has_work());
        for log in &world.find_topic("a").unwrap().logs {
            let owner = app
                .reading(log.partition(), world.broker(), world.processes())
                .unwrap();
            let position = owner
                .running()
                .unwrap()
                .client
                .assigned(log.partition())
                .unwrap()
                .position;
            assert_eq!(
                position,
                Position::At {
                    next: log.end(),
                    fetched: log.end()
                }
            );
        }
        reached
    });
}
