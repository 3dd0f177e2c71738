//! The cues of a move forward, and the way back to where it began.

use crate::random::{hold, mixed};
use crate::session::{change, opened_at};
use replay_lab::app::program::Effect;
use replay_lab::script::link::Cursor;
use replay_lab::session::{Pace, Session};
use replay_lab::view::focus::{Choice, Focus};
use replay_lab::view::memory::Memory;
use replay_lab::view::motion::{Cue, Kind, cues};

const BILLING: &str = r#"topic orders retention.ms=1d segment.ms=1h
group billing topic=orders auto.offset.reset=earliest loop="poll each(charge) commit"
"#;

fn last_cues(session: &Session, choice: Choice) -> Vec<Cue> {
    cues(session.passed(), Focus::of(session.run(), choice))
}

/// The cues of some lines that follow a scene, each as its kind, its events, its offsets and its words.
fn told(scene: &str, lines: &str) -> Vec<String> {
    let mut session = opened_at(&format!("{BILLING}{scene}"), Cursor::END);
    change(&mut session, |it| it.act(lines));
    let tell = |cue: Cue| {
        let span = cue.span.map(|[from, to]| format!("{from}>{to}"));
        let words = [
            format!("{:?}", cue.kind),
            cue.events.join(","),
            span.unwrap_or_default(),
            cue.label.to_string(),
        ];
        words
            .join(" ")
            .split_whitespace()
            .collect::<Vec<_>>()
            .join(" ")
    };
    let cues = last_cues(&session, Choice::default());
    cues.into_iter().map(tell).collect()
}

#[test]
fn a_record_keeps_its_own_name_as_it_moves() {
    let scene = "topic shop show=id
group g topic=shop auto.offset.reset=earliest loop=\"poll each(email) commit\"
produce shop value='{\"id\":\"ORD-0017\"}'
start c1 group=g
";
    let mut session = opened_at(scene, Cursor::END);
    change(&mut session, |it| it.act("advance 3050ms"));
    let cues = last_cues(&session, Choice::default());
    let poll = cues.iter().find(|cue| cue.kind == Kind::Poll).unwrap();
    assert_eq!(poll.events, ["e0"]);
    assert_eq!(poll.names, ["…0017"]);
    let world = session.run().world();
    let memory = Memory::of(&world.processes()[0], world);
    assert_eq!(memory.copies[0].face, "…0017");
}

#[test]
fn each_happening_has_its_cue() {
    let read = "produce orders count=2\nstart c1 group=billing\n";
    let charged_one = format!("{read}advance 3150ms\n");
    let stopped = format!("{read}advance 1m\nstop c1\n");
    let reset = "kafka-consumer-groups.sh --group billing --topic orders --reset-offsets --to-earliest --execute";
    let outage = format!("{stopped}advance 2h\nproduce orders count=2\n");
    assert_eq!(told("", "produce orders count=2"), ["Produce e0,e1"]);
    assert_eq!(
        told(read, "advance 3150ms"),
        ["Rebalance", "Poll e0,e1", "Effect e0"]
    );
    assert_eq!(told(&charged_one, "crash c1"), ["Crash"]);
    assert_eq!(
        told(&charged_one, "crash c1\nstart c1\nadvance 1m")[1..],
        [
            "Session",
            "Rebalance",
            "Poll e0,e1",
            "Repeat e0 charged twice",
            "Effect e1"
        ]
    );
    assert_eq!(told(&stopped, reset), ["Reset 2>0"]);
    assert_eq!(
        told(&format!("{stopped}advance 2h\n"), "produce orders"),
        ["Roll 2>2", "Produce e2"]
    );
    let expired = told(&outage, "advance 2d");
    for cue in ["Expiry 0>2", "Expiry 2>4", "Loss e2,e3 2 lost"] {
        assert!(expired.iter().any(|own| own == cue), "{expired:?}");
    }
    assert_eq!(
        told(&format!("{outage}advance 2d\n"), "start c1\nadvance 1m"),
        ["Rebalance", "Jump 2>4 jumps from 2 to 4"]
    );
}

#[test]
fn bulk_work_is_summed_up() {
    assert_eq!(
        told("", "produce orders count=5000"),
        ["Produce 5,000 records"]
    );
    assert_eq!(
        told(
            "produce orders count=5000\nstart c1 group=billing\n",
            "settle"
        ),
        ["Rebalance", "Poll 5,000 records", "Effect 5,000 effects"]
    );
}

#[test]
fn a_seek_has_no_cues() {
    let text = format!("{BILLING}produce orders\nstart c1 group=billing\nadvance 1m");
    let mut session = opened_at(&text, Cursor::default());
    change(&mut session, |it| it.forward(Pace::Play(3), false));
    assert!(!last_cues(&session, Choice::default()).is_empty());
    change(&mut session, |it| {
        it.seek(Cursor::END, false);
        Ok(())
    });
    assert_eq!(last_cues(&session, Choice::default()), []);
}

#[test]
fn cues_say_what_the_run_has_done() {
    let hard = ["charge", "repeat", "poll", "crash", "produce"];
    hold(150, &hard, mixed(), |text| {
        let mut reached = Vec::new();
        let mut session = opened_at(&text, Cursor::default());
        for _ in 0..300 {
            if session.run().is_at_end(session.script()) {
                break;
            }
            let before = session.run().world().clone();
            change(&mut session, |it| it.forward(Pace::Play(1), true));
            let world = session.run().world();
            for app in world.apps() {
                let choice = Choice {
                    group: Some(app.group),
                    consumer: None,
                };
                let cues = last_cues(&session, choice);
                let is_charge = |cue: &&Cue| cue.list.as_deref() == Some("statement");
                let drawn: Vec<(String, bool)> = (cues.iter().filter(is_charge))
                    .map(|cue| (cue.events[0].clone(), cue.kind == Kind::Repeat))
                    .collect();
                let earlier = before
                    .app(app.group)
                    .map_or(0, |it| it.outside.of(Effect::CHARGE).list.len());
                let landed: Vec<(String, bool)> =
                    (app.outside.of(Effect::CHARGE).list.iter().skip(earlier))
                        .map(|landing| (landing.event.to_string(), landing.nth > 1))
                        .collect();
                // A backfill is no work of a consumer's loop.
                if !session.passed().is_bulk() && !text.contains("backfill") {
                    assert_eq!(drawn, landed, "{text}");
                }
                for (_, is_repeat) in drawn {
                    reached.push(if is_repeat { "repeat" } else { "charge" });
                }
                let Some(last) = cues.last() else { continue };
                let process = last.consumer.map(|index| &world.processes()[index]);
                assert!(process.is_none_or(|it| it.group == app.group), "{text}");
                let held = process.map(|process| Memory::of(process, world));
                match (last.kind, held) {
                    (Kind::Crash, Some(held)) => {
                        assert_eq!(held, Memory::default(), "{text}");
                        reached.push("crash");
                    }
                    (Kind::Poll, Some(held)) if held.more == 0 && !held.copies.is_empty() => {
                        let copies = held.copies.iter().map(|copy| copy.event.to_string());
                        let copies: Vec<String> = copies.collect();
                        assert!(last.events.iter().all(|it| copies.contains(it)), "{text}");
                        reached.push("poll");
                    }
                    (Kind::Produce, _) => reached.push("produce"),
                    _ => {}
                }
            }
        }
        reached
    });
}

#[test]
fn the_beginning_of_a_move_is_the_moment_before_it() {
    hold(100, &["lengthened", "acted"], mixed(), |text| {
        let mut reached = Vec::new();
        let mut session = opened_at(&text, Cursor::END);
        for is_action in [false, false, true, false] {
            let before = crate::world(session.run());
            let statements = session.script().statements.len();
            change(&mut session, |it| {
                if is_action {
                    it.act("advance 7s")
                } else {
                    it.forward(Pace::NextEvent, false)
                }
            });
            let beginning = session.last_move().unwrap().beginning(session.run());
            let again = opened_at(&session.script().text, beginning);
            assert_eq!(again.run().world().moment(), before.moment(), "{text}");
            assert_eq!(
                again.run().world().source().event_count(),
                before.source().event_count()
            );
            if is_action {
                reached.push("acted");
            } else if beginning.within.is_some() && session.script().statements.len() == statements
            {
                reached.push("lengthened");
            }
        }
        reached
    });
}
