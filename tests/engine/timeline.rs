//! Seeking, stepping back, and the marks.

use crate::random::{hold, scenario};
use crate::session::{change, opened};
use crate::{ask, script, world};
use proptest::prelude::*;
use replay_lab::script::link::{Cursor, Document};
use replay_lab::session::{Pace, Run, Session};
use replay_lab::view::timeline::Scrubber;
use replay_lab::world::World;

fn seek(session: &mut Session, cursor: Cursor) {
    change(session, |session| {
        session.seek(cursor, false);
        Ok(())
    });
}

fn step_back(session: &mut Session) {
    change(session, |session| {
        session.step_back();
        Ok(())
    });
}

fn with_whole_timeline(text: &str) -> Session {
    let mut session = opened(text);
    while !session.extend_timeline(1000) {}
    session
}

/// The world at the session's cursor, reached with no checkpoint and no cursor: by a text that ends there.
fn straight_to(session: &mut Session) -> World {
    let document = session.document();
    change(session, |session| session.act("advance 0ms actions=0"));
    let mut run = Run::default();
    run.to_end(&script(&session.document().text)).unwrap();
    change(session, Session::undo);
    assert_eq!(session.document(), document);
    world(&run)
}

#[test]
fn seeking_equals_running_straight_there() {
    let picks = prop::collection::vec(0..1000_usize, 6);
    hold(
        60,
        &["backwards", "inside a wait", "inside a statement"],
        (scenario(), picks),
        |(text, picks)| {
            // Enough records for there to be checkpoints.
            let mut session = with_whole_timeline(&format!(
                "{text}produce b count=2500\nadvance 1m\nproduce b count=2500\nadvance 1h\n"
            ));
            let stops = session.timeline().stops.clone();
            let mut reached = Vec::new();
            for stop in picks
                .into_iter()
                .map(|pick| stops[pick * stops.len() / 1000])
            {
                if stop.cursor < session.run().cursor() {
                    reached.push("backwards");
                }
                match stop.cursor.within {
                    Some(moment) if moment.actions == 0 => reached.push("inside a wait"),
                    Some(_) => reached.push("inside a statement"),
                    None => {}
                }
                seek(&mut session, stop.cursor);
                let found = world(session.run());
                assert_eq!(found.now(), stop.time);

                let mut linked = Session::default();
                change(&mut linked, |linked| {
                    linked
                        .open(&Document::from_link(&session.document().to_link().unwrap()).unwrap())
                });
                assert!(
                    found == world(linked.run()) && found == straight_to(&mut session),
                    "{stop:?}"
                );
            }
            reached
        },
    );
}

const OUTAGE: &str =
    "topic t retention.ms=2d\ngroup g topic=t auto.offset.reset=earliest loop=\"poll each(charge) commit\"
produce t count=3\nstart c group=g\ncrash c after charge of=e1\nadvance 5d\nproduce t\nstart c\nadvance 1m\nstop c
kafka-consumer-groups.sh --group g --all-topics --reset-offsets --to-earliest --execute\nstart c\nadvance 1m\n";

#[test]
fn the_whole_run_has_its_marks_and_days_take_no_more_room_than_seconds() {
    let scrubber = Scrubber::of(&with_whole_timeline(OUTAGE));
    let labels: Vec<String> = scrubber
        .pins
        .iter()
        .map(|pin| pin.label.to_string())
        .collect();
    assert_eq!(
        labels,
        [
            "rebalance",
            "crash",
            "lost",
            "rebalance",
            "reset",
            "rebalance",
            "duplicate"
        ]
    );
    let days: u32 = scrubber
        .waits
        .iter()
        .filter(|(.., length)| length.to_string().contains('d'))
        .map(|(from, to, _)| to - from)
        .sum();
    assert!((100..400).contains(&days), "{:?}", scrubber.waits);
    assert!(
        ask(&format!("{OUTAGE}timeline"))
            .1
            .contains("Day 3, 00:00:30.000  deleted    Retention deleted 1 segment of t-0")
    );
}

#[test]
fn stepping_back_retraces_the_steps_and_every_one_shows_something_else() {
    let mut session = with_whole_timeline(OUTAGE);
    let mut forwards = Vec::new();
    for _ in 0..5 {
        change(&mut session, |session| {
            session.forward(Pace::Step(None), false)
        });
        forwards.push(world(session.run()));
    }
    while forwards.pop().is_some() && !forwards.is_empty() {
        step_back(&mut session);
        assert!(world(session.run()) == forwards[forwards.len() - 1]);
    }
    seek(&mut session, Cursor::END);
    while session.run().cursor() > Cursor::default() {
        let cursor_before = session.run().cursor();
        let world_before = world(session.run());
        step_back(&mut session);
        assert!(session.run().cursor() < cursor_before && world(session.run()) != world_before);
    }
}

#[test]
fn acting_in_the_middle_of_a_wait_forks_and_undo_brings_the_old_future_back() {
    let mut session = with_whole_timeline(OUTAGE);
    let day_two = session
        .timeline()
        .stops
        .iter()
        .find(|stop| (stop.time - session.run().world().now()).0 > 86_400_000)
        .copied()
        .unwrap();
    seek(&mut session, day_two.cursor);
    change(&mut session, |session| {
        session.act("start c\nadvance 5d\nexpect group g lost=none duplicated=e0,e1")
    });
    assert!(
        session
            .run()
            .outcomes()
            .last()
            .unwrap()
            .mismatches
            .is_empty()
            && !session.document().text.contains("reset-offsets")
    );
    change(&mut session, Session::undo);
    assert_eq!(
        session.document(),
        Document {
            text: OUTAGE.into(),
            cursor: day_two.cursor
        }
    );
    while !session.extend_timeline(1000) {}
    assert!(
        Scrubber::of(&session)
            .pins
            .iter()
            .any(|pin| pin.label.to_string() == "lost")
    );
}
