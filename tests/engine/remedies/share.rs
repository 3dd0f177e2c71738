//! How many harms get a remedy, of those for which a blind search through edits of the text finds one.

use super::{About, Harm, harms, remedies};
use crate::random::{accepted, hold, mixed};
use crate::run;
use std::cell::RefCell;
use std::collections::BTreeMap;

/// Each replaces the first of its pair by the second, in every loop.
const LOOP_EDITS: &[&[(&str, &str)]] = &[
    &[],
    &[
        ("charge)", "charge-once)"),
        ("upsert)", "upsert-if-newer)"),
        ("upsert ", "upsert-if-newer "),
    ],
    &[("poll commit each(charge)", "poll each(charge-once) commit")],
    &[("async(charge)", "charge-once"), ("async(email)", "email")],
    &[("skip-if-seen mark-seen charge", "charge-once")],
    &[
        (
            "each(increment)",
            "each(db(skip-if-seen increment mark-seen))",
        ),
        ("each(email)", "each(skip-if-seen email mark-seen)"),
    ],
    &[(
        "each(increment email commit-record)",
        "each(db(skip-if-seen increment email mark-seen)) commit",
    )],
    &[
        ("each(email)", "each(commit-record email)"),
        ("each(increment)", "each(commit-record increment)"),
    ],
    &[(
        "each(publish:b charge) commit",
        "txn(each(publish:b charge-once) commit)",
    )],
];

/// Each goes on a `group` line for every group.
const SETTINGS: [&str; 4] = [
    "",
    "auto.offset.reset=earliest isolation.level=read_committed handles-poison=true bug=false key.ttl=-1",
    "auto.offset.reset=earliest handles-poison=true max.poll.records=1 max.poll.interval.ms=1h transaction.timeout.ms=15m",
    "auto.offset.reset=earliest isolation.level=read_committed handles-poison=true bug=false key.ttl=-1 max.poll.interval.ms=1h",
];

const KEEP_ALL: &str = "topic a retention.ms=-1 retention.bytes=-1 cleanup.policy=delete\nbroker offsets.retention.minutes=100000";

/// The scenario under other loops and settings. A line that is then refused is left out.
fn preventions(text: &str) -> Vec<String> {
    let mut versions = Vec::new();
    for edits in LOOP_EDITS {
        let edit = |line: &str| {
            edits
                .iter()
                .fold(line.to_string(), |line, (old, new)| line.replace(old, new))
        };
        if !edits.is_empty() && edit(text) == text {
            continue;
        }
        for settings in SETTINGS {
            for kept in ["", KEEP_ALL] {
                let start =
                    format!("{kept}\ngroup g {settings}\ngroup h {settings}\nstart c1 group=g");
                let idempotent = if kept.is_empty() {
                    "idempotence=false"
                } else {
                    "idempotence=true"
                };
                versions.push(
                    edit(text)
                        .replacen("start c1 group=g", &start, 1)
                        .replace("idempotence=false", idempotent),
                );
            }
        }
    }
    versions
}

/// The scenario, and then what an operator might try.
fn repairs(text: &str, harm: &Harm) -> Vec<String> {
    let group = &harm.group;
    let reset =
        format!("kafka-consumer-groups.sh --group {group} --all-topics --reset-offsets --execute");
    let backfill = match harm.about {
        About::Event(event) => format!("backfill {group} {event}"),
        About::Row(_) | About::Group => String::new(),
    };
    let mut versions = Vec::new();
    for settings in [SETTINGS[0], SETTINGS[3]] {
        for action in [
            String::new(),
            "txn t1 commit".into(),
            "redrive dead to=a".into(),
            backfill.clone(),
            format!("reload {group}"),
            format!("{reset} --to-earliest"),
            format!("{reset} --to-earliest\nwipe {group}"),
        ] {
            versions.push(format!("{text}stop c1\nstop c2\nstop c3\nstop c4\nsettle\ngroup {group} {settings}\n{action}"));
        }
    }
    versions
}

fn has_remedy(text: &str, harm: &Harm) -> bool {
    let mut versions = repairs(text, harm).into_iter().chain(preventions(text));
    versions.any(|version| {
        let version = format!(
            "{version}\nstart c9 group={}\nsettle\nadvance 20m\nsettle",
            harm.group
        );
        harm.is_gone(run(&accepted(version.lines().map(String::from))).world())
    })
}

#[test]
#[ignore = "a measurement, which takes minutes"]
fn share_of_harms_that_get_a_remedy() {
    // By kind: how many got one, how many more have one, and how many have none that is known.
    let counts = RefCell::new(BTreeMap::<&str, [u32; 3]>::new());
    hold(300, &[], mixed(), |text| {
        for harm in harms(run(&text).world())
            .iter()
            .filter(|harm| harm.kind != "aborted")
        {
            let question = format!("{text}{}", harm.question());
            let column = match remedies(&question).is_empty() {
                false => 0,
                true if has_remedy(&text, harm) => {
                    eprintln!("missed:\n{question}\n");
                    1
                }
                true => 2,
            };
            for kind in [harm.kind, "all"] {
                counts.borrow_mut().entry(kind).or_default()[column] += 1;
            }
        }
        Vec::new()
    });
    println!("{:?}", counts.borrow());
    let [found, missed, _] = counts.borrow()["all"];
    assert!(100 * found >= 95 * (found + missed));
}
