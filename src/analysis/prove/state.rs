//! Tells whether the search has been in a state before, at whatever time and by whatever choices.
//!
//! A state leaves out the clock, and the records that the group is done with. It keeps what decides the next steps and the fate of each event, and for
//! a timer the effect during which it is due.

use super::arrival::backlog;
use super::rules::{Rules, Workload};
use crate::app::ledger::Fate;
use crate::app::{Application, Keys, OnAssign, Process, Running, Thread};
use crate::base::{EventId, Time};
use crate::kafka::consumer::{Assigned, Membership, Position};
use crate::kafka::group::Group;
use crate::kafka::log::Log;
use crate::kafka::record::ConsumerRecord;
use crate::kafka::{Offset, TopicPartition};
use crate::world::World;

/// Where a search is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct State {
    /// With 64 bits, two of a million states are the same by chance once in 30 million proofs.
    hash: u64,
    records_left: usize,
}

impl State {
    pub fn of(world: &World, rules: &Rules) -> Self {
        let mut digest = Digest {
            hash: 0,
            world,
            rules,
            bases: Vec::new(),
        };
        digest.world();
        Self {
            hash: digest.hash,
            records_left: rules.records_left(world),
        }
    }
}

/// The hash of a world, in the making.
struct Digest<'a> {
    hash: u64,
    world: &'a World,
    rules: &'a Rules,
    /// Where the group is done with the start of a log, the offset from which the rest are counted.
    bases: Vec<(TopicPartition, Offset)>,
}

/// The offset below which no consumer will read or commit again.
fn base(at: TopicPartition, group: &Group, world: &World) -> Offset {
    let app = &world.apps()[0];
    let mut base = group.committed(at).unwrap_or_default();
    let saved = app.books.saved.get(&at).copied();
    let unsent = app
        .books
        .outbox
        .iter()
        .map(|row| row.record)
        .filter(|record| record.partition == at);
    base = unsent
        .map(|record| record.offset)
        .chain(saved)
        .fold(base, Offset::min);
    if world
        .processes()
        .iter()
        .any(|it| it.deployment.on_assign() == OnAssign::Beginning)
    {
        return Offset(0);
    }
    for running in world.processes().iter().filter_map(Process::running) {
        let waiting = running.waiting_offsets().filter(|&(own, _)| own == at);
        base = waiting.map(|(_, offset)| offset).fold(base, Offset::min);
        if let Some(next) = running.client.assigned(at).and_then(Assigned::offset) {
            base = base.min(next);
        }
        for record in running.main().batch().iter().chain(running.held()) {
            if record.partition == at {
                base = base.min(record.offset);
            }
        }
    }
    base
}

impl Digest<'_> {
    fn world(&mut self) {
        let Self { world, rules, .. } = *self;
        let broker = world.broker();
        let app = &world.apps()[0];
        let group = broker.coordinator.group(app.group);
        let tally = app.ledger.tally();
        self.flag(rules.seeks_loss && tally.of(Fate::Lost) > 0);
        self.flag(rules.seeks_duplicate && tally.of(Fate::Duplicated) > 0);
        for topic in broker.topics() {
            // Nothing in the group depends on a topic that it only writes.
            if app.reads(topic.id, world.processes()) {
                for log in &topic.logs {
                    self.log(log, app, group);
                }
            }
        }
        self.add(app.books.outbox.len());
        for row in app.books.outbox.iter() {
            self.record(&row.record);
        }
        self.group(group);
        for registration in broker.transactions.registrations() {
            self.flag(registration.open.is_some());
        }
        for (process, &workload) in world.processes().iter().zip(&rules.workloads) {
            self.flag(process.running().is_some());
            if let Some(running) = process.running() {
                self.client(running);
                self.work(running, workload);
            }
        }
    }

    /// Mixes in a number, as SplitMix64 does.
    #[inline(never)]
    fn add(&mut self, number: usize) {
        let mut bits = (self.hash ^ number as u64).wrapping_add(0x9e37_79b9_7f4a_7c15);
        bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        self.hash = bits ^ (bits >> 31);
    }

    fn flag(&mut self, is_set: bool) {
        self.add(is_set.into());
    }

    fn count(&mut self, count: Option<usize>) {
        self.add(count.map_or(0, |count| count + 1));
    }

    /// Any offset up to the base is as good as the base.
    fn offset(&mut self, at: TopicPartition, offset: Offset) {
        let base = self.bases.iter().find(|&&(own, _)| own == at);
        let base = base.map_or(0, |(_, base)| base.0);
        self.add((offset.0 - base).max(0) as usize);
    }

    fn partition(&mut self, at: TopicPartition) {
        self.add((at.topic.index() << 16) | usize::from(at.partition));
    }

    fn record(&mut self, record: &ConsumerRecord) {
        self.partition(record.partition);
        self.offset(record.partition, record.offset);
    }

    /// Events go by their offsets, so the order in which partitions got them plays no part.
    fn log(&mut self, log: &Log, app: &Application, group: &Group) {
        // Only a loop that writes to its own topic gets this far ahead, and that never settles.
        const MOST_OFFSETS: i64 = 100;
        let at = log.partition();
        let base = base(at, group, self.world);
        if base > Offset(0) {
            self.bases.push((at, base));
        }
        let commit = group.committed(at);
        self.flag(commit.is_some());
        let saved = app.books.saved.get(&at);
        self.flag(saved.is_some());
        self.offset(at, saved.copied().unwrap_or_default());
        for offset in [commit.unwrap_or_default(), log.start(), log.end()] {
            self.offset(at, offset);
        }
        for offset in base.0..log.end().0.min(base.0 + MOST_OFFSETS) {
            let record = log.record(Offset(offset));
            self.add(record.kind as usize);
            let Some(event) = record.event() else {
                continue;
            };
            if let Some(entry) = app.ledger.entry(event) {
                let landed = entry.has_landed();
                self.add(landed.fold(0, |bits, has| (bits << 1) | usize::from(has)));
                self.flag(entry.loss().is_some());
            }
            self.flag(self.world.source().has_quirks(event));
            self.key(&app.seen, event);
            for (index, keys) in app.outside.keys().enumerate() {
                if keys.holds(event, self.world.now()) {
                    self.add(index);
                    self.key(keys, event);
                }
            }
        }
    }

    /// Whether a guard knows the event, and for how many outages more.
    fn key(&mut self, keys: &Keys, event: EventId) {
        let (now, outage) = (self.world.now(), self.rules.outage);
        let holds = |&outages: &i64| keys.holds(event, now + outage.times(outages));
        self.add((0..4).take_while(holds).count());
    }

    fn group(&mut self, group: &Group) {
        self.add(group.state() as usize);
        self.add(group.members().len());
        for member in group.members() {
            self.add(member.request.consumer.index());
            self.count(member.awaiting.map(|request| request as usize));
            self.flag(member.silenced.is_some());
            self.flag(member.has_left);
            for partitions in [&member.assignment, &member.target, &member.revoking] {
                self.add(partitions.len());
                for &partition in partitions {
                    self.partition(partition);
                }
            }
        }
    }

    fn client(&mut self, running: &Running) {
        let world = self.world;
        let broker = world.broker();
        let client = &running.client;
        self.add(match client.membership() {
            Membership::Out(_) => 0,
            Membership::Joining(_) => 1,
            Membership::Stable(_) => 2,
            Membership::MustRejoin(..) => 3,
            Membership::Fenced => 4,
            Membership::Manual => 5,
        });
        self.flag(client.is_rightful(broker));
        self.flag(running.frozen_until().is_some());
        self.flag(
            running.is_polling() && client.wake_due(broker, world.now()) == Some(world.now()),
        );
        self.add(client.assignment().len());
        for assigned in client.assignment() {
            let at = assigned.partition;
            self.partition(at);
            self.flag(assigned.offset().is_some());
            self.flag(assigned.delayed_until.is_some());
            if let Position::At { next, fetched } = assigned.position {
                for offset in [next, fetched, assigned.stored.unwrap_or_default()] {
                    self.offset(at, offset);
                }
            }
        }
    }

    /// Its threads, and where its timers fall in the work that it has.
    fn work(&mut self, running: &Running, workload: Workload) {
        let world = self.world;
        self.thread(running.main());
        self.add(running.queued());
        self.add(running.tasks().count());
        for (task, due) in running.tasks().zip(running.task_deadlines()) {
            self.thread(task);
            // The order in which they take their steps.
            self.add(
                running
                    .task_deadlines()
                    .filter(|&other| other < due)
                    .count(),
            );
        }
        self.flag(running.waiting_for().is_some());
        self.flag(running.is_stopping());
        self.add(running.waiting_offsets().count());
        for (at, offset) in running.waiting_offsets() {
            self.partition(at);
            self.offset(at, offset);
        }
        for count in running.counted_failures() {
            self.add(count as usize);
        }
        let mut records = backlog(running, world.broker());
        for record in running.held() {
            self.record(record);
            records += 1;
        }
        let Workload { effects, takes, .. } = workload;
        let client = &running.client;
        let commit = client.commit_timer().map(|timer| timer.next);
        for due in [
            commit,
            client.background_due(world.broker()),
            client.own_heartbeat_due(),
        ] {
            // Any time after the last effect is as good as another.
            let effect = |due: Time| match (due - world.now()).0 {
                _ if records == 0 => 0,
                ..=0 => 0,
                _ if takes.0 == 0 => 1,
                wait => ((wait - 1) / takes.0).min(effects * records) as usize + 1,
            };
            self.count(due.map(effect));
        }
    }

    fn thread(&mut self, thread: &Thread) {
        for number in thread.place() {
            self.add(number);
        }
        self.count(thread.uncommitted_writes());
        self.count(thread.uncommitted_sends());
        self.add(thread.batch().len());
        for record in thread.batch() {
            self.record(record);
        }
    }
}

/// A set of states.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct States(Vec<Vec<State>>);

impl States {
    const BUCKETS: u64 = 2048;

    pub fn new() -> Self {
        Self(vec![Vec::new(); Self::BUCKETS as usize])
    }

    /// Whether it has this state with at least as many records to come, from which all the same can follow.
    pub fn contains(&self, state: State) -> bool {
        let mut bucket = self.0[(state.hash % Self::BUCKETS) as usize].iter();
        bucket.any(|known| known.hash == state.hash && known.records_left >= state.records_left)
    }

    /// False if it was there already.
    pub fn insert(&mut self, state: State) -> bool {
        let is_new = !self.contains(state);
        if is_new {
            self.0[(state.hash % Self::BUCKETS) as usize].push(state);
        }
        is_new
    }
}
