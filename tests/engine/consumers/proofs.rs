//! A proof about one of these consumers holds in runs that it did not choose.

use crate::prove::{proof, run_within_verdicts};
use crate::random::{fill, hold, lines};
use crate::{ask, run};
use proptest::prelude::*;
use replay_lab::analysis::prove::Verdict;

const GROUPS: &str = "topic t
group g topic=t takes={100ms|700ms} {workers=3 loop='poll each(async(charge-once commit-record))'|workers=3 loop='poll each(async(charge-once)) commit-done'|workers=2 loop='poll each(async(charge-once)) drain commit'|workers=3 client=librdkafka loop='poll each(async(charge-once store))'|on-error=next-poll loop='poll each(charge-once) commit'|on-error=seek loop='poll each(charge-once) commit'|loop='poll each(charge commit-offset)'|enable.auto.commit=false on-assign=saved loop='poll each(db(increment save-offset))'|enable.auto.commit=false on-assign=saved loop='poll each(save-offset increment)'|loop='poll each(db(skip-if-seen outbox:out mark-seen)) commit relay'|client=spring loop='poll each(charge-once)'|client=spring ack-mode=record loop='poll each(db(skip-if-seen increment mark-seen))'|client=spring ack-mode=manual workers=2 loop='poll each(async(charge-once ack))'|client=kafkajs loop='poll each(charge-once)'|client=kafkajs loop='poll each(async(charge-once))'}
kafka-consumer-groups.sh --group g --topic t --reset-offsets --to-offset 0 --execute
start c1 group=g";

/// One fault each, after which the consumer is up again.
const FAULTS: &[(u32, &str)] = &[
    (1, "advance {3000..12000}ms\ncrash c1\nstart c1"),
    (
        2,
        "{crash|throw} c1 {before|after} {poll|each|charge|charge-once|commit|commit-record|commit-done|save-offset|db|ack|relay|mark-sent|drain}{| nth=2}\nsettle\ndisarm c1\nstart c1",
    ),
];

#[test]
fn no_run_with_slow_records_and_faults_breaks_a_no() {
    let records = fill("produce t{|| takes=9s}\nproduce t{|| takes=3s}\nproduce t");
    let runs = prop::collection::vec((records, lines(FAULTS, 3)), 12);
    hold(
        45,
        &["safe", "lost", "duplicated"],
        (fill(GROUPS), runs),
        |(group, runs)| {
            let verdicts = proof(&format!("{group}\nprove g faults=crash,throw")).verdicts;
            let mut reached = Vec::new();
            for verdict in &verdicts {
                match verdict {
                    // Its last line expects the harm.
                    Verdict::Yes(example) => _ = run(&example.text),
                    Verdict::No => reached.push("safe"),
                    Verdict::Unknown => panic!("no answer for\n{group}"),
                }
            }
            for (records, faults) in runs {
                run_within_verdicts(
                    &format!("{group}\n{records}"),
                    &faults,
                    &verdicts,
                    &mut reached,
                );
            }
            reached
        },
    );
}

#[test]
fn a_proof_about_a_catch_says_when_it_has_tried_no_exception() {
    let group = "topic t\ngroup g topic=t on-error=next-poll loop='poll each(charge) commit'";
    assert!(
        ask(&format!("{group}\nprove g"))
            .1
            .contains("It tried no exceptions")
    );
    run(&format!(
        "{group}\nprove g faults=throw\nexpect proof can-lose=yes"
    ));
}
