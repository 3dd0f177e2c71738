//! `prove` against runs whose records, faults and restarts fall on any millisecond.

use crate::prove::proof;
use crate::random::{fill, hold};
use crate::{answer_case, ask, instructions, run};
use proptest::prelude::*;
use replay_lab::analysis::compare::PRESETS;
use replay_lab::analysis::prove::{Counterexample, HARMS, Verdict};
use replay_lab::app::ledger::Fate;
use replay_lab::script::Instruction;
use replay_lab::world::World;

const LOOPS: &str = "loop=\"{poll each(charge) commit|poll commit each(charge)|poll each(charge commit-record)|poll each(commit-record charge)|commit poll each(charge-once)|poll each(charge)|poll each(charge-once)|poll each(upsert)|poll each(upsert-if-newer charge-once)|poll each(charge-once) each(upsert)|poll each(charge-once) commit|poll each(charge-once commit)|poll each(skip-if-seen charge mark-seen) commit|poll each(skip-if-seen mark-seen charge)|poll each(db(skip-if-seen increment mark-seen)) commit|poll db(each(skip-if-seen increment mark-seen))|poll each(async(charge))|poll each(async(charge-once))|poll async(each(charge-once))|poll each(async(upsert) charge-once)|poll each(async(upsert charge-once) upsert)|poll each(async(charge-once) upsert upsert) commit|poll commit each(async(email))|poll commit each(email)|poll each(async(charge-once) upsert)|poll each(async(db(skip-if-seen increment mark-seen)))|poll each(publish:out) commit|poll txn(each(publish:out) commit)|poll each(txn(publish:out commit-record))|poll txn(each(publish:out))|poll txn(each(publish:out charge-once) commit)}\"";

const SETTINGS: &str = "topic={t|t|t|t,u} client={java|java|java max.poll.interval.ms=7s|librdkafka|librdkafka enable.auto.offset.store=false} {session.timeout.ms=6s|session.timeout.ms=45s|session.timeout.ms=7s partition.assignment.strategy=cooperative-sticky|group.protocol=consumer} auto.commit.interval.ms={0|30|250|700|1100|2300|5000|5000} max.poll.records={1|2|500|500} {||||enable.auto.commit=true|enable.auto.commit=false|key.ttl=1d seen.ttl=1d|transaction.timeout.ms=2s|auto.offset.reset=earliest}";

const CONSUMERS: &str = "start c1 group=g{|||| group.instance.id=one| assign=t:0|\nstart c2 group=g|\nstart c2 group=g| group.instance.id=one\nstart c2 group=g group.instance.id=two}";

/// A "no" must hold at any pace that causes no timeout, so half of the runs have another than their proof.
const PACES: &str = "max.poll.interval.ms=5m transaction.timeout.ms=1m takes={0..1500}ms auto.commit.interval.ms={0..6000}{| worker.takes=0| worker.takes=70ms| worker.takes=2s}";

const COMMIT_AT_0: &str = "kafka-consumer-groups.sh --group g --topic t --topic u --reset-offsets --to-offset 0 --execute";

/// Something done to a run, after a wait.
#[derive(Clone, Debug)]
struct Move {
    /// In thousandths of the scale.
    wait: u64,
    /// Chooses among no wait, one about as long as an effect, and longer ones.
    scale: usize,
    line: String,
}

fn moves() -> impl Strategy<Value = Vec<Move>> {
    let line = prop_oneof![
        5 => fill("produce {t partition=0|t partition=0|t partition=1|t partition=2|t|u} count={1|1|2|3}"),
        3 => fill("crash {c1|c1|c2}"),
        1 => fill("freeze {c1|c1|c2} {1..70000}ms"),
        2 => fill("{crash c1|crash c2|throw c1|throw c1|throw c2|freeze c1 4s|freeze c1 50s} {before|after} {poll|each|charge|charge-once|upsert|commit|mark-seen|db|async|publish|txn}{|| nth=2}"),
        3 => fill("start {c1|c1|c2}"),
    ];
    let one = (0..1000u64, 0..8usize, line);
    prop::collection::vec(
        one.prop_map(|(wait, scale, line)| Move { wait, scale, line }),
        12,
    )
}

/// A world, and the scenario that has led to it.
#[derive(Clone)]
struct Trial {
    world: World,
    text: String,
}

impl Trial {
    /// False if the world refuses the line.
    fn attempt(&mut self, line: &str) -> bool {
        let [Instruction::World(command)] = &instructions(line)[..] else {
            panic!("{line}")
        };
        let is_accepted = self.world.perform(command).is_ok();
        if is_accepted {
            self.text += &format!("{line}\n");
        }
        is_accepted
    }

    /// Makes those moves that keep within the bounds, and lets the group recover.
    fn play(&mut self, moves: &[Move], kinds: &str, depth: u32, records: usize) {
        let takes = self.world.apps()[0].deployment.value("takes").number() as u64;
        let mut faults = 0;
        for Move { wait, scale, line } in moves {
            let scales = [0, takes, takes, 3 * takes, 3 * takes, 5000, 5000, 50_000];
            let verb = line.split(' ').next().unwrap();
            let is_fault = !["produce", "start"].contains(&verb);
            let count = line
                .split_once("count=")
                .map_or(0, |(_, count)| count.parse().unwrap());
            let is_past_bounds = (is_fault && (faults == depth || !kinds.contains(verb)))
                || self.world.source().event_count() + count > records;
            if is_past_bounds {
                continue;
            }
            self.attempt(&format!("advance {}ms", scales[*scale] * wait / 1000));
            if self.attempt(line) && is_fault {
                faults += 1;
            }
        }
        // An armed fault may fire while the group recovers from another.
        for _ in 0..=depth {
            for line in ["start c1", "start c2", "settle"] {
                self.attempt(line);
            }
        }
    }
}

/// Runs it as a plain scenario, in which its own last line must hold and every fault must fire.
fn reproduce(example: &Counterexample, harm: Fate) {
    let text = &example.text;
    let world = run(text).world().clone();
    let has_fired = world.processes().iter().all(|it| it.faults.is_empty());
    let is_harmed = world.apps()[0].ledger.tally().of(harm) > 0;
    assert!(is_harmed && has_fired, "{text}");
}

#[test]
fn random_faults_at_random_milliseconds_never_break_a_no() {
    let group = (
        fill(
            "broker group.initial.rebalance.delay.ms={0|3s}\ntopic t partitions={1|2|3}{|| cleanup.policy=compact}\ntopic u",
        ),
        (fill(LOOPS), fill(SETTINGS), fill(CONSUMERS)),
        prop_oneof![1 => Just(0u64), 2 => 1..200u64, 6 => 200..3000u64],
    );
    let bounds = (
        fill("{crash|crash|crash|crash,throw|throw|freeze|crash,freeze}"),
        1..=2u32,
        1..=3usize,
    );
    hold(
        100,
        &[
            "no, and crashed",
            "lost",
            "duplicated",
            "yes, by a timer",
            "yes, at another pace",
        ],
        (
            group,
            bounds,
            fill(PACES),
            prop::collection::vec(moves(), 40),
        ),
        |((topic, (steps, settings, consumers), takes), (kinds, depth, records), pace, runs)| {
            let group = format!("{topic}\ngroup g {steps} takes={takes}ms {settings}");
            // Two consumers have many more states, so their proofs are kept small.
            let records = if consumers.contains("c2") {
                records.min(2)
            } else {
                records
            };
            let question = format!("prove g faults={kinds} depth={depth} records={records}");
            let found = proof(&format!("{group}\n{consumers}\n{question}"));
            let mut reached = Vec::new();
            for (harm, verdict) in HARMS.into_iter().zip(&found.verdicts) {
                if let Verdict::Yes(example) = verdict {
                    reproduce(example, harm);
                    assert!(example.faults.len() <= depth as usize, "{}", example.text);
                    if !example.pace.is_empty() {
                        reached.push("yes, at another pace");
                    } else if example.meets_commit {
                        reached.push("yes, by a timer");
                    }
                }
            }

            let starts = [String::new(), format!("group g {pace}\n")].map(|pace| {
                let text = format!("{group}\n{pace}{COMMIT_AT_0}\n{consumers}\n");
                let world = run(&text).world().clone();
                Trial { world, text }
            });
            for (moves, start) in runs.iter().zip(starts.iter().cycle()) {
                let mut trial = start.clone();
                trial.play(moves, &kinds, depth, records);
                let tally = trial.world.apps()[0].ledger.tally();
                for (harm, verdict) in HARMS.into_iter().zip(&found.verdicts) {
                    let text = &trial.text;
                    if *verdict == Verdict::No {
                        assert_eq!(
                            tally.of(harm),
                            0,
                            "{harm:?}, against `{question}`, in\n{text}"
                        );
                        if text.contains("crash") && tally.of(Fate::Once) > 0 {
                            reached.push("no, and crashed");
                        }
                    } else if tally.of(harm) > 0 {
                        reached.push(harm.name());
                    }
                }
            }
            reached
        },
    );
}

/// The counterexample for a loss, once it has been run.
fn loss(group: &str, question: &str) -> Counterexample {
    let text = format!("topic t\ngroup g topic=t {group}\n{question}");
    let [Verdict::Yes(example), _] = proof(&text).verdicts else {
        panic!("{text}")
    };
    reproduce(&example, Fate::Lost);
    example
}

#[test]
fn the_commit_timer_falls_among_the_steps_under_the_groups_own_settings() {
    run(&answer_case("prove-timer"));
    for group in [
        "loop='poll each(async(charge))'",
        "loop='poll each(charge)' client=librdkafka",
        "loop='poll each(charge)' client=librdkafka takes=1ms auto.commit.interval.ms=1h",
    ] {
        let example = loss(group, "prove g depth=1 records=1");
        assert!(
            example.meets_commit && example.pace.is_empty(),
            "{example:?}"
        );
    }
}

#[test]
fn a_no_does_not_rest_on_how_long_an_effect_takes() {
    for (group, pace) in [
        ("loop='poll each(async(charge) email)'", "worker.takes="),
        (
            "loop='poll each(async(charge) email email) commit'",
            "worker.takes=",
        ),
        (
            "loop='poll each(charge)' client=librdkafka takes=0",
            "takes=100ms",
        ),
    ] {
        let example = loss(group, "prove g");
        assert!(example.pace.contains(pace), "{example:?}");
    }
    let (_, printed) = ask("topic t\ngroup g topic=t client=librdkafka takes=6s\nprove g");
    assert!(
        printed.contains("e0 duplicated. This needs other timing than your settings give, so the scenario sets `takes=0`."),
        "{printed}"
    );
}

#[test]
fn a_worker_has_a_pace_of_its_own() {
    run("topic t
group g topic=t auto.offset.reset=earliest loop='poll each(async(charge) email)' worker.takes=1s
produce t count=2
start c1 group=g
advance 3999ms
expect group g emails=2 charged=0
advance 1ms
expect group g charged=10");
}

#[test]
fn records_arrive_during_a_rebalance() {
    // A cooperative member polls while it rejoins, and its commit is then refused.
    let text = "topic t partitions=2
group g topic=t loop='poll commit each(charge)' partition.assignment.strategy=cooperative-sticky
start c1 group=g
start c2 group=g
prove g records=1";
    let [_, Verdict::Yes(example)] = proof(text).verdicts else {
        panic!()
    };
    reproduce(&example, Fate::Duplicated);
}

#[test]
fn every_preset_gets_its_answers_from_few_schedules() {
    let mut answers = String::new();
    for preset in &PRESETS {
        let steps = preset.steps;
        let settings: Vec<String> = preset
            .settings()
            .map(|(key, value)| format!("{key}={value}"))
            .collect();
        let settings = settings.join(" ");
        let found = proof(&format!(
            "topic t\ntopic retry\ngroup g topic=t loop='{steps}' {settings}\nprove g"
        ));
        assert!(found.schedules < 1000, "{found:?}");
        let [loses, duplicates] = found.verdicts.map(|verdict| verdict.name());
        answers += &format!("{steps} {settings}: {loses} {duplicates}\n");
    }
    // A handler that outlasts KafkaJS's session never finishes, so nothing can be ruled out there.
    let unknown: Vec<&str> = answers
        .lines()
        .filter(|line| line.contains("unknown"))
        .collect();
    assert_eq!(
        unknown,
        ["poll each(charge) client=kafkajs takes=40s: unknown yes"]
    );
    for answer in [
        "poll each(charge) : no yes",
        "poll each(charge) client=librdkafka: yes yes",
        "poll each(charge) client=librdkafka enable.auto.offset.store=false: no yes",
        "poll each(async(charge)) : yes yes",
        "poll each(charge-once) commit : no no",
        "poll each(charge) commit client=spring: no yes",
        "poll each(charge) client=kafkajs: no yes",
        "poll each(async(charge commit-record)) workers=3: yes yes",
        "poll each(async(charge)) commit-done workers=3: no yes",
        "poll each(increment save-offset) enable.auto.commit=false on-assign=saved: no yes",
        "poll each(db(increment save-offset)) enable.auto.commit=false on-assign=saved: no no",
        "poll each(db(skip-if-seen upsert mark-seen) publish:receipts) commit : yes no",
        "poll each(db(skip-if-seen upsert outbox:receipts mark-seen)) commit relay : no yes",
        "poll each(ack charge) client=spring ack-mode=manual-immediate: yes no",
        "poll each(charge ack) client=spring ack-mode=manual-immediate: no yes",
    ] {
        assert!(answers.contains(answer), "{answer} in\n{answers}");
    }
}
