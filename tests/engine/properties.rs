//! What must hold of every scenario.

use crate::random::{accepted, fill, hold, lines, scenario};
use crate::{instructions, run, script};
use proptest::prelude::*;
use replay_lab::app::ledger::{Entry, Fate, Loss};
use replay_lab::app::{Ending, Event, Happening};
use replay_lab::base::{Cause, Millis};
use replay_lab::kafka::{self, Removal};
use replay_lab::script::{Instruction, quote, shell_quote};
use replay_lab::session::Run;
use replay_lab::world::{Command, Diligence, World};

/// Every happening, and the world after each statement.
fn observe(text: &str, diligence: Diligence) -> (Vec<Happening>, Vec<World>) {
    let mut world = World::default();
    world.set_diligence(diligence);
    let script = script(text);
    let mut run = Run::of_world(world);
    let mut happenings = Vec::new();
    let mut worlds = Vec::new();
    while !run.is_at_end(&script) {
        let done = run.step(&script).unwrap().done;
        happenings.extend_from_slice(run.world().happenings());
        if done {
            let mut world = run.world().clone();
            world.set_diligence(Diligence::Quick);
            world.forget_happenings();
            worlds.push(world);
        }
    }
    (happenings, worlds)
}

/// Shows only the first difference.
fn assert_same(one: &[Happening], other: &[Happening]) {
    for index in 0..=one.len() {
        assert_eq!(one.get(index), other.get(index));
    }
}

/// What some run of each property must reach, or the property has shown too little.
const HARD_CASES: &[&str] = &[
    "crash inside a batch",
    "session timeout",
    "poll timeout",
    "out of range",
    "expired commit",
    "late position",
    "new partition",
];

/// Those of the hard cases that these happenings show.
fn hard_cases(happenings: &[Happening]) -> Vec<&'static str> {
    let name = |happening: &Happening| match &happening.what {
        Event::Ended {
            ending: Ending::Crashed,
            at: Some(at),
            ..
        } if at.event.is_some() => Some("crash inside a batch"),
        Event::Kafka(kafka::Event::MemberRemoved {
            reason: Removal::SessionTimeout,
            ..
        }) => Some("session timeout"),
        Event::Kafka(kafka::Event::MemberRemoved {
            reason: Removal::PollTimeout,
            ..
        }) => Some("poll timeout"),
        Event::Kafka(kafka::Event::OutOfRange { .. }) => Some("out of range"),
        Event::Kafka(kafka::Event::OffsetsExpired { .. }) => Some("expired commit"),
        Event::Kafka(kafka::Event::NoRecentRecord { .. }) => Some("late position"),
        Event::Kafka(kafka::Event::PartitionsDiscovered { .. }) => Some("new partition"),
        _ => None,
    };
    happenings.iter().filter_map(name).collect()
}

#[test]
fn the_same_scenario_gives_the_same_trace() {
    hold(150, HARD_CASES, scenario(), |text| {
        let first = observe(&text, Diligence::Quick);
        assert!(first == observe(&text, Diligence::Quick));
        assert!(run(&text) == run(&text));
        hard_cases(&first.0)
    });
}

#[test]
fn lazy_idle_time_ends_where_ticking_every_timer_does() {
    hold(400, HARD_CASES, scenario(), |text| {
        let lazy = observe(&text, Diligence::Quick);
        let ticking = observe(&text, Diligence::Ticking);
        assert_same(&lazy.0, &ticking.0);
        for (line, (lazy, ticking)) in text.lines().zip(lazy.1.iter().zip(&ticking.1)) {
            assert_eq!(lazy, ticking, "after {line}");
        }
        hard_cases(&lazy.0)
    });
}

#[test]
fn splitting_an_advance_changes_nothing() {
    hold(
        200,
        HARD_CASES,
        (scenario(), 0..=10_i64, prop::option::of(0..4_u32)),
        |(text, tenths, actions)| {
            let split = |instruction: &Instruction| match *instruction {
                Instruction::World(Command::Advance {
                    length,
                    actions: None,
                }) => {
                    let first = Millis(length.0 * tenths / 10);
                    let rest = Command::Advance {
                        length: length - first,
                        actions: None,
                    };
                    format!(
                        "{}\n{rest}\n",
                        Command::Advance {
                            length: first,
                            actions
                        }
                    )
                }
                _ => format!("{instruction}\n"),
            };
            let pieces: String = script(&text)
                .statements
                .iter()
                .map(|statement| split(&statement.instruction))
                .collect();
            let whole = observe(&text, Diligence::Quick);
            let pieces = observe(&pieces, Diligence::Quick);
            assert_same(&whole.0, &pieces.0);
            assert_eq!(whole.1.last(), pieces.1.last());
            hard_cases(&whole.0)
        },
    );
}

#[test]
fn causes_come_first_and_the_tally_matches_the_ledger() {
    hold(200, HARD_CASES, scenario(), |text| {
        let (happenings, worlds) = observe(&text, Diligence::Quick);
        assert!(happenings.iter().all(
            |happening| !matches!(happening.cause, Cause::After(cause) if cause >= happening.id)
        ));
        for app in worlds.iter().flat_map(World::apps) {
            let tally = app.ledger.tally();
            assert_eq!(
                tally.of(Fate::Lost),
                Loss::ALL.map(|loss| tally.lost(loss)).iter().sum::<u32>()
            );
            let counted =
                Fate::ALL.map(|fate| app.ledger.events(|entry| entry.has(fate)).len() as u32);
            assert_eq!(Fate::ALL.map(|fate| tally.of(fate)), counted);
            assert!(
                app.ledger
                    .entries()
                    .all(|(_, entry)| Fate::ALL.into_iter().any(|fate| entry.has(fate)))
            );
        }
        hard_cases(&happenings)
    });
}

#[test]
fn print_then_parse_is_the_identity() {
    const OTHERS: &[(u32, &str)] = &[
        (
            1,
            "expect group g {once=e0,e2..e5|lost=any|wrong=a,b|charged>=9.5|emails<=6|table=\"a=1,b=x,y\"|state=Stable}",
        ),
        (
            1,
            "expect {log a:0 segments=0,3..6 bytes=1KiB|offsets g a:1 committed=none lag=-2|consumer c1 assigned=a:0,b:1 error=none}",
        ),
        (
            1,
            "produce a {tombstone|value=\"\"|keys=a,null,ü|timestamp=2026-01-05T01:00:00.5+01:00|bytes=1KiB|partition=1}",
        ),
        (
            1,
            "{prove g|prove g faults=freeze,throw depth=0 records=20|why g|why g e3|why g key='a b'|why a:0 offset=7|timeline|expect proof can-lose=unknown|preview g|preview g to=7 partitions=a:0,1|preview g back=1h|preview g shift=-2|preview g to=2026-01-05T01:00:00Z|compare g loops|compare g policies|compare g retention.ms=1d loop='poll each()' num.partitions=2 takes=1s}",
        ),
        (
            1,
            "{start c1 assign=a:1,0|crash c1 after publish:b@2|disarm c1 before publish:b|freeze c1 1m30s|group g on-error=DLQ:b|clock 2030-02-03T04:05:06Z|reload g keys=a,'b c'|backfill g none|disarm c1|disarm c1 after commit@2|next|start c1 topic=a,b fetch.min.bytes=5}",
        ),
    ];
    let word = "[a-c \t\"'\\\\#$`=,“”‘’\u{a0}é日]{0,8}";
    hold(
        300,
        &["a word that needs quotes"],
        (scenario(), lines(OTHERS, 8), word),
        |(text, others, word)| {
            let own = quote(&word);
            let shell = shell_quote(&word);
            let text = format!(
                "version 1\n{text}{}\ntitle {own}\nproduce a key={own} value={own}\nexpect output {own}\nkafka-consumer-groups --group {shell}",
                others.join("\n")
            );
            let parsed = instructions(&text);
            assert!(parsed.contains(&Instruction::Title(word.clone())));
            assert_eq!(
                instructions(
                    &parsed
                        .iter()
                        .map(|instruction| format!("{instruction}\n"))
                        .collect::<String>()
                ),
                parsed
            );
            if own == word {
                vec![]
            } else {
                vec!["a word that needs quotes"]
            }
        },
    );
}

/// Random crashes and restarts under one loop, with nothing expiring, and then time to heal.
fn crashes(setting: &'static str) -> impl Strategy<Value = String> {
    const ACTIONS: &[(u32, &str)] = &[
        (3, "produce orders count={1|4|9}{| every=70ms}"),
        (4, "start {c1|c2|c3} group=billing"),
        (5, "advance {50ms|250ms|3100ms|6200ms|50s}"),
        (1, "crash {c1|c2|c3}"),
        (
            3,
            "crash {c1|c2|c3} {before|after} {poll|each|charge|charge|commit|charge-once|mark-seen|db}{| nth=2| nth=3}",
        ),
    ];
    let healing = ["c1", "c2", "c3"]
        .map(|name| {
            [
                format!("disarm {name}"),
                format!("start {name} group=billing"),
            ]
        })
        .concat();
    (fill(setting), lines(ACTIONS, 30)).prop_map(move |(setting, actions)| {
        accepted(
            [setting]
                .into_iter()
                .chain(actions)
                .chain(healing.clone())
                .chain(["settle".into()]),
        )
    })
}

/// The fate's name, if some event has it. That shows that the run had the damage which its loop allows.
fn damage(run: &Run, fate: Fate) -> Option<&'static str> {
    let ledger = &run.world().apps()[0].ledger;
    let damaged = ledger.events(|entry| entry.has(fate));
    (!damaged.is_empty()).then_some(fate.name())
}

#[test]
fn commit_after_processing_leaves_nothing_lost_or_pending() {
    let setting = "topic orders partitions={1|3}
group billing topic=orders auto.offset.reset=earliest max.poll.records={3|500} loop=\"{poll each(charge) commit|poll each(charge commit-record)|poll each(charge)}\"";
    hold(
        300,
        &["crash inside a batch", "duplicated"],
        crashes(setting),
        |text| {
            let run = run(&format!(
                "{text}expect group billing lost=none pending=none state=Stable"
            ));
            hard_cases(&observe(&text, Diligence::Quick).0)
                .into_iter()
                .chain(damage(&run, Fate::Duplicated))
                .collect()
        },
    );
}

#[test]
fn commit_before_processing_duplicates_nothing() {
    let setting = "topic orders partitions={1|3}
group billing topic=orders auto.offset.reset=earliest max.poll.records={3|500} loop=\"{poll commit each(charge)|poll each(commit-record charge)}\"";
    hold(
        300,
        &["crash inside a batch", "lost"],
        crashes(setting),
        |text| {
            let run = run(&format!(
                "{text}expect group billing duplicated=none pending=none state=Stable"
            ));
            hard_cases(&observe(&text, Diligence::Quick).0)
                .into_iter()
                .chain(damage(&run, Fate::Lost))
                .collect()
        },
    );
}

#[test]
fn a_guard_that_is_atomic_with_its_effect_makes_every_event_once() {
    let setting = "topic orders partitions={1|3}
group billing topic=orders auto.offset.reset=earliest max.poll.records={3|500} loop=\"{poll each(charge-once) commit|poll each(db(skip-if-seen increment mark-seen)) commit|poll db(each(skip-if-seen increment mark-seen)) commit}\"
produce orders count=4{| batch=2 ack=lost enable.idempotence=false}";
    hold(
        300,
        &["crash inside a batch", "redelivered"],
        crashes(setting),
        |text| {
            let run = run(&format!(
                "{text}expect group billing duplicated=none lost=none pending=none wrong=none"
            ));
            let is_redelivered = !run.world().apps()[0]
                .ledger
                .events(Entry::is_redelivered)
                .is_empty();
            hard_cases(&observe(&text, Diligence::Quick).0)
                .into_iter()
                .chain(is_redelivered.then_some("redelivered"))
                .collect()
        },
    );
}

#[test]
fn a_consumer_that_has_ended_holds_nothing() {
    hold(200, HARD_CASES, scenario(), |text| {
        let ending = [
            "crash c1",
            "crash c2",
            "crash c3",
            "topic a retention.ms=0 cleanup.policy=delete",
            "topic b retention.ms=0",
            "topic dead retention.ms=0",
            "advance 1h",
        ];
        let text = accepted([text].into_iter().chain(ending.map(String::from)));
        // What is still owed is owed by an outbox, which is in the database.
        for app in run(&text).world().apps() {
            for event in app.ledger.events(|entry| entry.has(Fate::Pending)).events() {
                let mut unsent = app.books.outbox.iter();
                assert!(
                    unsent.any(|row| row.record.event == event),
                    "{event} in\n{text}"
                );
            }
        }
        hard_cases(&observe(&text, Diligence::Quick).0)
    });
}
