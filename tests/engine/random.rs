//! Seeded random scenarios.

use crate::script;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};
use replay_lab::session::Run;
use std::cell::RefCell;
use std::collections::BTreeSet;

/// Runs a property with a fixed seed. It returns the hard cases that it reached, and all of `hard` must be.
pub fn hold<S: Strategy>(
    cases: u32,
    hard: &[&str],
    strategy: S,
    property: impl Fn(S::Value) -> Vec<&'static str>,
) {
    let config = Config {
        cases,
        failure_persistence: None,
        max_shrink_iters: 400,
        ..Config::default()
    };
    let reached = RefCell::new(BTreeSet::new());
    let random = TestRng::deterministic_rng(RngAlgorithm::ChaCha);
    let outcome = TestRunner::new_with_rng(config, random).run(&strategy, |input| {
        reached.borrow_mut().extend(property(input));
        Ok(())
    });
    outcome.unwrap_or_else(|error| panic!("{error}"));
    let missed: Vec<_> = hard
        .iter()
        .filter(|case| !reached.borrow().contains(*case))
        .collect();
    assert!(missed.is_empty(), "no run reached {missed:?}");
}

/// Picks one alternative from each `{a|b|c}` of a template, and a number from each `{1..500}`.
pub fn fill(template: &'static str) -> BoxedStrategy<String> {
    let parts: Vec<_> = template.split(['{', '}']).map(choice).collect();
    parts.prop_map(|parts| parts.concat()).boxed()
}

fn choice(part: &'static str) -> BoxedStrategy<String> {
    if let Some((least, most)) = part.split_once("..")
        && let (Ok(least), Ok(most)) = (least.parse::<u64>(), most.parse::<u64>())
    {
        return (least..=most).prop_map(|number| number.to_string()).boxed();
    }
    select(part.split('|').collect::<Vec<_>>())
        .prop_map(String::from)
        .boxed()
}

/// Some lines from weighted templates.
pub fn lines(
    templates: &[(u32, &'static str)],
    most: usize,
) -> impl Strategy<Value = Vec<String>> + use<> {
    let choices = templates
        .iter()
        .map(|&(weight, template)| (weight, fill(template)))
        .collect();
    prop::collection::vec(prop::strategy::Union::new_weighted(choices), most / 2..most)
}

/// The text of those lines that the world accepts, since one may, say, start a consumer that is up.
pub fn accepted(lines: impl IntoIterator<Item = String>) -> String {
    let mut text = String::new();
    let mut run = Run::default();
    for line in lines {
        let longer = format!("{text}{line}\n");
        let mut attempt = run.clone();
        if attempt.to_end(&script(&longer)).is_ok() {
            text = longer;
            run = attempt;
        }
    }
    text
}

/// Timers are short, and often multiples of each other, so that they meet in the same millisecond.
const SETTING: &str = "seed {0|1|2}
broker log.retention.check.interval.ms={3s|7s|1m} log.initial.task.delay.ms={0|5s} offsets.retention.minutes=1 offsets.retention.check.interval.ms={5s|13s} group.initial.rebalance.delay.ms={0|3s}
topic a partitions={1|2|3} retention.ms={20s|1m|7d} segment.ms={5s|1h} segment.bytes={200|1MiB} retention.bytes={-1|400}
topic b partitions={1|2}
group g topic={a|a,b} auto.offset.reset={earliest|earliest|latest|none|by_duration:PT8S} session.timeout.ms={6s|9s|45s} metadata.max.age.ms=20s request.timeout.ms=4s loop=\"{poll each(charge) commit|poll commit each(charge)|poll each(charge)|poll each(charge email commit-record)|commit poll each(upsert) each(charge)|poll each()|poll each(async(skip-if-seen charge mark-seen))|poll db(each(upsert-if-newer)) async(each(charge-once)) commit}\" takes={0|100ms|1s|3s} max.poll.records={2|500} max.poll.interval.ms={7s|5m} auto.commit.interval.ms={0|1s|5s}
group h topic=a auto.offset.reset={earliest|latest} poll.timeout={300ms|1s} session.timeout.ms=6s
start c1 group=g";

/// Templates for the lines that follow `SETTING`, each with its weight.
const ACTIONS: &[(u32, &str)] = &[
    (
        5,
        "produce {a|a|b} count={1|3|8}{| key=null| every=1s| every=2500ms batch=2| age=30s}",
    ),
    (5, "start {c1|c2|c3} group={g|g|h}"),
    (8, "advance {1ms|100ms|1s|3s|3100ms|10s|50s|70s}"),
    (2, "advance {0ms|1s|3s} actions={0|1|2|5}"),
    (2, "{stop|crash} {c1|c2|c3}"),
    (
        2,
        "{crash|throw} {c1|c2|c3} {before|after} {poll|each|charge|commit}{| nth=2| of=e2}",
    ),
    (
        1,
        "kafka-consumer-groups.sh --group {g|h} --topic a --reset-offsets --execute {--to-earliest|--to-latest|--shift-by -2}",
    ),
    (
        1,
        "{topic a partitions=4|topic a retention.ms=1s|group g topic=b|group g loop=\"poll each(increment) commit\" bug=true}",
    ),
    (
        1,
        "{snapshot g|restore g|wipe g|backfill g e0..e2|reload g}",
    ),
    (1, "{settle|step|step c1}"),
];

/// Compaction, transactions, poison, both clients and every kind of membership.
const DEEP_SETTING: &str = "seed {0|1}
broker log.cleaner.backoff.ms={2s|15s} log.retention.check.interval.ms=7s offsets.retention.minutes=1 offsets.retention.check.interval.ms=13s group.initial.rebalance.delay.ms={0|3s} group.consumer.min.heartbeat.interval.ms=1 group.consumer.min.session.timeout.ms=1 group.consumer.session.timeout.ms=9s group.consumer.heartbeat.interval.ms={1s|3s} transaction.abort.timed.out.transaction.cleanup.interval.ms=2s
topic a partitions={1|2|4} segment.ms={2s|1h} segment.bytes={250|1MiB} cleanup.policy={delete|compact|compact,delete} retention.ms={40s|7d} delete.retention.ms={0|5s} min.cleanable.dirty.ratio={0|0.5} {min.compaction.lag.ms=0|min.compaction.lag.ms=4s|max.compaction.lag.ms=9s}
topic b partitions={1|2}
topic dead
group g topic=a auto.offset.reset={earliest|earliest|latest} {session.timeout.ms=6s|session.timeout.ms=6s partition.assignment.strategy=cooperative-sticky|session.timeout.ms=7s partition.assignment.strategy=cooperative-sticky|session.timeout.ms=6s partition.assignment.strategy=roundrobin|group.protocol=consumer|group.protocol=consumer group.remote.assignor=range} client={java|java|librdkafka enable.auto.offset.store=false|librdkafka} isolation.level={read_committed|read_uncommitted} loop=\"{poll each(charge) commit|poll each(charge)|poll each(upsert commit-record)|poll txn(each(publish:b charge) commit)|poll each(txn(publish:b commit-record))|poll each(async(publish:b charge))|poll each(charge publish:b) commit}\" takes={0|400ms|3s} max.poll.records={2|500} max.poll.interval.ms={7s|5m} transaction.timeout.ms={4s|1m} auto.commit.interval.ms={1s|5s} metadata.max.age.ms=20s on-error={stop|skip|retry|dlq:dead|dlq:dead}
group h topic={a|b} auto.offset.reset=earliest isolation.level=read_committed session.timeout.ms=6s handles-poison=true loop=\"{poll each(upsert) commit|poll each(email)}\"
start c1 group=g";

/// Templates for the lines that follow `DEEP_SETTING`, each with its weight.
const DEEP_ACTIONS: &[(u32, &str)] = &[
    (
        7,
        "produce a count={1|3|8} keys={k|x,y|p,q,r,s}{||| every=1s| batch=3| tombstone| poison| txn=t1| txn=t2 transaction.timeout.ms=5s| ack=lost| ack=lost enable.idempotence=false}",
    ),
    (
        6,
        "start {c1|c2|c3} group={g|g|g|h}{||| group.instance.id=one| group.instance.id=two| assign=a:0}",
    ),
    (9, "advance {1ms|400ms|1s|3s|3100ms|10s|20s|70s}"),
    (1, "advance {0ms|1s|3s} actions={0|1|2|5}"),
    (2, "{stop|crash} {c1|c2|c3}"),
    (1, "freeze {c1|c2|c3} {1s|8s|20s}"),
    (
        2,
        "{crash c1|throw c1|freeze c1 12s|freeze c1 2s|freeze c2 12s} {before|after} {poll|each|charge|commit|publish|txn|async}",
    ),
    (2, "txn {t1|t2} {commit|abort}"),
    (
        1,
        "{redrive dead to=a|group g handles-poison=true|topic a partitions=5|backfill g e0..e2|settle}",
    ),
];

/// Every feature at once, with timers that fall on any millisecond. Group `h` may read what `g` writes.
const MIXED_SETTING: &str = "seed {0..9}
broker log.retention.check.interval.ms={2000..9000} log.cleaner.backoff.ms=5s offsets.retention.minutes={1|10080|10080} offsets.retention.check.interval.ms=13s group.initial.rebalance.delay.ms={0|3s}
topic a partitions={1|1|2|3} segment.ms={2000..30000} {retention.ms=7d|retention.ms=7d|retention.ms=7d|retention.ms=30s|retention.bytes=400 segment.bytes=200|cleanup.policy=compact min.cleanable.dirty.ratio=0}
topic b partitions={1|2}
topic dead
group g topic=a auto.offset.reset={earliest|earliest|earliest|earliest|latest|none} {session.timeout.ms=6s|session.timeout.ms=9s|session.timeout.ms=6s partition.assignment.strategy=cooperative-sticky|group.protocol=consumer} client={java|java|java|librdkafka|librdkafka enable.auto.offset.store=false} isolation.level={read_committed|read_uncommitted} loop=\"{poll each(charge) commit|poll commit each(charge)|poll each(charge)|poll each(email)|poll each(increment email commit-record)|poll each(upsert) each(charge) commit|poll each(increment) commit|poll each(async(charge))|poll each(async(email) commit-record)|poll each(skip-if-seen mark-seen charge) commit|poll each(db(skip-if-seen increment mark-seen)) commit|poll each(charge-once upsert-if-newer) commit|poll each(publish:b charge) commit|poll txn(each(publish:b) commit)}\" takes={1..1500}ms max.poll.records={2|500|500} max.poll.interval.ms={10s|5m|5m} auto.commit.interval.ms={200..6000} transaction.timeout.ms={5s|1m} metadata.max.age.ms=20s on-error={stop|skip|retry|dlq:dead} key.ttl={-1|-1|10s} bug={false|false|false|true}
group h topic={a|b|b|a,dead} auto.offset.reset=earliest isolation.level={read_committed|read_uncommitted} session.timeout.ms=6s handles-poison=true takes={1..500}ms loop=\"{poll each(upsert) commit|poll each(email)|poll each(charge) commit}\"
start c1 group=g";

/// Templates for the lines that follow `MIXED_SETTING`, each with its weight.
const MIXED_ACTIONS: &[(u32, &str)] = &[
    (
        10,
        "produce a count={1..8} keys={k|x,y|p,q,r,s} value={1..30}{|||||| every=700ms| every=2300ms batch=2| poison| txn=t1| ack=lost enable.idempotence=false}",
    ),
    (1, "produce a count={1..3} keys={k|x,y|p,q,r,s} tombstone"),
    (6, "start c1"),
    (4, "start {c2|c3} group={g|h|h}"),
    (
        1,
        "start c4 group=g {group.instance.id=one|assign=a:0|takes=2s}",
    ),
    (10, "advance {1..4000}ms"),
    (6, "advance {4000..70000}ms"),
    (2, "{settle|step|next|advance 3s actions=2}"),
    (4, "{stop|crash|crash} {c1|c1|c1|c2|c3}"),
    (1, "freeze {c1|c1|c2} {500..15000}ms"),
    (
        4,
        "{crash c1|crash c1|throw c1|freeze c1 12s|crash c2} {before|after} {poll|each|charge|charge|email|increment|commit|publish}{||| nth=2| nth=5| of=e2}",
    ),
    (
        2,
        "kafka-consumer-groups.sh --group {g|g|h} --all-topics --reset-offsets --execute {--to-earliest|--to-latest|--shift-by -2}",
    ),
    (1, "txn t1 {commit|abort}"),
    (
        2,
        "{group g bug=false|group g handles-poison=true|group g loop=\"poll each(upsert email) commit\"|topic a partitions=4|topic a max.message.bytes=2000000|redrive dead to=a}",
    ),
    (
        1,
        "{snapshot g|restore g|wipe g|backfill g e0..e2|reload g}",
    ),
];

/// Workers, listeners, containers, retry topics and the outbox, with the same names as `MIXED_SETTING`. Its group is
/// one of `APPLICATIONS`.
const CONSUMERS_SETTING: &str = "seed {0..9}
broker log.retention.check.interval.ms={2000..9000} group.initial.rebalance.delay.ms={0|3s}
topic a partitions={1|1|2|3} segment.ms={2000..30000} retention.ms={7d|7d|7d|30s}
topic b partitions={1|2}
topic dead
group g topic=a auto.offset.reset={earliest|earliest|earliest|latest} session.timeout.ms={6s|9s} takes={1..1500}ms poll.timeout={300ms|1s} metadata.max.age.ms=20s
group h topic={a|b|b} auto.offset.reset=earliest session.timeout.ms=6s handles-poison=true takes={1..500}ms loop=\"{poll each(upsert) commit|poll each(charge) commit}\"";

/// What `CONSUMERS_SETTING` goes on with. The world accepts every line that these can give.
const APPLICATIONS: &[(u32, &str)] = &[
    (
        3,
        "group g client={java|java|librdkafka} {|partition.assignment.strategy=cooperative-sticky|group.protocol=consumer} workers={1|2|3} worker.takes={100..4000}ms on-revoke={none|commit|drain} on-error={stop|skip|dlq:dead} max.poll.records={2|500} loop=\"{poll each(async(charge commit-record))|poll each(async(upsert commit-offset))|poll each(async(charge)) commit-done|poll async(each(increment)) commit-done|poll each(async(upsert)) drain commit|poll each(async(email)) commit}\"",
    ),
    (
        1,
        "group g client=librdkafka workers={1|3} auto.commit.interval.ms={0|700ms|5s} on-error={stop|next-poll|seek} loop=\"{poll each(async(charge store))|poll each(store charge)|poll each(charge store)}\"",
    ),
    (
        2,
        "group g client={java|java|librdkafka} on-error={next-poll|seek|retry|skip} retries={0|0|2} backoff={0|700ms|4s} max.poll.records={2|500} max.poll.interval.ms={10s|5m} on-assign={none|none|beginning|end} loop=\"{poll each(charge) commit|poll each(charge email)|poll each(charge commit-offset)|poll each(upsert) each(charge) commit|poll txn(each(publish:b) commit)}\"",
    ),
    (
        1,
        "group g topic=a,dead client={java|librdkafka|spring|kafkajs} on-error=dlq:dead retries=0 delay=dead:{2..30}s loop=\"{poll each(upsert) commit|poll each(upsert-if-newer charge) commit}\"",
    ),
    (
        2,
        "group g client={java|java|librdkafka|spring} on-assign={saved|saved|none} loop=\"{poll each(db(increment save-offset))|poll each(increment save-offset)|poll each(db(skip-if-seen upsert outbox:b mark-seen)) commit relay|poll each(upsert outbox:b) commit relay|poll each(db(skip-if-seen upsert mark-seen) publish:b) commit}\"",
    ),
    (
        3,
        "group g client=spring on-error={skip|skip|stop|retry|dlq:dead} retries={0|2} backoff={0|2s} max.poll.records={2|500} max.poll.interval.ms={10s|5m} fix-tx-offsets={false|true} workers=2 on-revoke={none|drain} {loop='poll each(charge)'|loop='poll each(skip-if-seen charge mark-seen)' ack-mode=record|loop='poll each(charge email)' ack-mode=record|loop='poll each(charge ack)' ack-mode=manual|loop='poll each(async(charge ack))' ack-mode=manual|loop='poll each(ack increment)' ack-mode=manual-immediate|loop='poll each(async(upsert ack))' ack-mode=manual-immediate|loop='poll each(charge)' enable.auto.commit=true}",
    ),
    (
        3,
        "group g client=kafkajs on-error={retry|retry|stop|skip|dlq:dead} retries={1|5} on-assign={none|none|none|beginning} {||auto.commit.interval.ms=1s} loop=\"{poll each(charge)|poll each(charge email)|poll each(increment commit-record)|poll each(charge commit-offset)|poll each(async(charge))}\"",
    ),
];

/// Templates for the lines that follow one of `APPLICATIONS`, each with its weight.
const CONSUMERS_ACTIONS: &[(u32, &str)] = &[
    (
        10,
        "produce a count={1..6} keys={k|x,y|p,q,r,s} value={1..30}{||||| every=700ms| poison| fails=1| fails=3| takes=2s| takes=11s| client=librdkafka| txn=t1}",
    ),
    (6, "start c1"),
    (3, "start {c2|c3} group={g|g|h}"),
    (10, "advance {1..4000}ms"),
    (5, "advance {4000..40000}ms"),
    (2, "{settle|step|advance 3s actions=2}"),
    (4, "{stop|crash|crash} {c1|c1|c1|c2}"),
    (1, "freeze {c1|c2} {500..15000}ms"),
    (
        4,
        "{crash c1|crash c1|throw c1|throw c1|freeze c1 12s} {before|after} {poll|each|charge|charge|upsert|increment|commit|commit-record|ack|db|relay|mark-sent|drain}{||| nth=2}",
    ),
    (
        3,
        "{pause c1|resume c1|resume c1|seek c1 a:0 earliest|seek c1 a:0 latest|seek c1 a:0 2}",
    ),
    (
        1,
        "kafka-consumer-groups.sh --group g --all-topics --reset-offsets --execute {--to-earliest|--shift-by -2}",
    ),
    (
        1,
        "{txn t1 commit|txn t1 abort|group g handles-poison=true|topic a partitions=4|snapshot g|restore g|wipe g|backfill g e0..e2}",
    ),
];

/// Scenarios that begin with the setting, and go on with those random actions that the world accepts.
fn of(
    setting: &'static str,
    actions: &[(u32, &'static str)],
) -> impl Strategy<Value = String> + use<> {
    (fill(setting), lines(actions, 36))
        .prop_map(|(setting, actions)| accepted([setting].into_iter().chain(actions)))
}

/// A scenario that mixes the faults of production.
pub fn turmoil() -> impl Strategy<Value = String> {
    of(DEEP_SETTING, DEEP_ACTIONS)
}

/// A scenario with one of the consumers that people write.
pub fn consumers() -> impl Strategy<Value = String> {
    let application = APPLICATIONS
        .iter()
        .map(|&(weight, template)| (weight, fill(template)));
    let application = prop::strategy::Union::new_weighted(application.collect());
    (
        fill(CONSUMERS_SETTING),
        application,
        lines(CONSUMERS_ACTIONS, 36),
    )
        .prop_map(|(setting, application, actions)| {
            let text = accepted(
                [setting, application.clone(), "start c1 group=g".into()]
                    .into_iter()
                    .chain(actions),
            );
            assert!(text.contains(&application), "refused: {application}");
            text
        })
}

/// A scenario that mixes every feature, with random timing.
pub fn mixed() -> impl Strategy<Value = String> {
    prop_oneof![2 => of(MIXED_SETTING, MIXED_ACTIONS), 1 => consumers()]
}

/// A scenario that mixes everything the engine models.
pub fn scenario() -> impl Strategy<Value = String> {
    prop_oneof![of(SETTING, ACTIONS), turmoil(), consumers()]
}
