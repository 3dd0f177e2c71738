//! Playing, acting, undoing and sharing.

use crate::random::{hold, scenario};
use proptest::prelude::*;
use replay_lab::script::link::{Cursor, Document};
use replay_lab::session::{Pace, Rejection, Session, Status};
use replay_lab::world::World;

/// Starts a change, and runs it in slices as the page does.
pub fn change(
    session: &mut Session,
    start: impl FnOnce(&mut Session) -> Result<(), Rejection>,
) -> Status {
    if let Err(rejection) = start(session) {
        return Status::Rejected(rejection);
    }
    std::iter::repeat_with(|| session.work(7))
        .find(|status| *status != Status::Busy)
        .unwrap()
}

/// A session at a place in a text.
pub fn opened_at(text: &str, cursor: Cursor) -> Session {
    let mut session = Session::default();
    let text = text.into();
    change(&mut session, |it| it.open(&Document { text, cursor }));
    session
}

/// A session at the first caption of a text, as the page opens a story.
pub fn opened(text: &str) -> Session {
    let mut session = Session::default();
    assert!(
        matches!(
            change(&mut session, |session| session.open_story(text)),
            Status::Done { .. }
        ),
        "{text}"
    );
    session
}

fn world(session: &Session) -> World {
    crate::world(session.run())
}

const STORY: &str =
    "# Mine.\ntopic t\ngroup g topic=t auto.offset.reset=earliest loop=\"poll each(charge) commit\"
produce t  count=3\nstart c group=g\nsay one\nadvance 1m # then this\nsay two\n";

#[test]
fn a_story_does_not_open_on_a_blank_picture() {
    for (text, finished) in [
        ("topic t\nsay empty\nproduce t\nsay one", 2),
        ("say intro\ntopic t\nproduce t\nadvance 1m\nsay end", 3),
        ("title T\nsay intro\ntopic t\nsay empty\nproduce t", 3),
        ("topic t\nadvance 1s\nproduce t\nadvance 1m", 3),
        ("topic t\nadvance 1s", 1),
        ("say one\nsay two", 1),
    ] {
        assert_eq!(
            opened(text).run().cursor(),
            Cursor::after(finished),
            "{text}"
        );
    }
}

#[test]
fn playing_moves_only_the_cursor_and_pauses_at_a_caption() {
    let mut session = opened(STORY);
    let statuses: Vec<Status> = (0..9)
        .map(|_| change(&mut session, |session| session.forward(Pace::Play(1), true)))
        .collect();
    assert_eq!(
        statuses
            .iter()
            .position(|status| *status == Status::Done { pause: true }),
        Some(8)
    );
    assert_eq!(
        session.document(),
        Document {
            text: STORY.into(),
            cursor: Cursor {
                statements: 7,
                within: None
            }
        }
    );
}

#[test]
fn acting_in_the_past_cuts_the_text_and_undo_brings_it_back() {
    let mut session = opened(STORY);
    change(&mut session, |session| {
        session.forward(Pace::Play(5), false)
    });
    let before = session.document();
    change(&mut session, |session| session.act("crash c"));
    let cut = STORY.replace(
        "advance 1m # then this\nsay two\n",
        "advance 3s100ms actions=1 # then this\ncrash c\n",
    );
    assert_eq!(&*session.document().text, cut);
    change(&mut session, Session::undo);
    assert_eq!(session.document(), before);
    change(&mut session, Session::redo);
    assert_eq!(&*session.document().text, cut);
}

#[test]
fn a_command_that_only_looks_leaves_the_story_to_go_on() {
    for events in 0..9 {
        let mut session = opened(STORY);
        for _ in 0..events {
            change(&mut session, |session| {
                session.forward(Pace::Play(1), false)
            });
        }
        let before = world(&session).moment();
        change(&mut session, |session| {
            session.act("kafka-consumer-groups.sh --list")
        });
        assert_eq!(world(&session).moment(), before);
        change(&mut session, |session| session.forward(Pace::Skip, false));
        assert!(session.document().text.ends_with("say two\n"));
        assert_eq!(
            session.run().world().apps(),
            crate::run(STORY).world().apps()
        );
        assert_eq!(
            session.run().world().moment(),
            crate::run(STORY).world().moment()
        );
    }
}

#[test]
fn buttons_merge_their_advances_into_one_line() {
    let scene = STORY.split("say").next().unwrap();
    let mut session = opened(scene);
    for pace in [Pace::NextEvent, Pace::Step(None), Pace::Play(2)] {
        change(&mut session, |session| session.forward(pace, false));
    }
    assert_eq!(
        &*session.document().text,
        format!("{scene}advance 3s200ms actions=1\n")
    );
}

#[test]
fn bad_input_and_a_cancelled_run_leave_the_work_as_it_was() {
    let mut session = opened(STORY);
    let before = (session.document(), world(&session), session.history.clone());
    assert!(matches!(
        change(&mut session, |session| session
            .act("produce t count=9\nproduce u")),
        Status::Rejected(_)
    ));
    session.act("produce t count=100000").unwrap();
    assert_eq!(session.work(3), Status::Busy);
    session.cancel();
    assert_eq!(
        (session.document(), world(&session), session.history.clone()),
        before
    );
}

#[test]
fn whatever_the_buttons_do_a_link_reopens_the_same_world_and_undo_retraces_it() {
    let presses = prop::collection::vec(0..9_u32, 1..25);
    hold(
        120,
        &["inside an advance", "a cut", "a longer advance"],
        (scenario(), presses),
        |(text, presses)| {
            let mut session = opened(&text);
            let mut hard = Vec::new();
            let mut visited = vec![(session.document(), world(&session))];
            for press in presses {
                let was_at_end = session.run().is_at_end(session.script());
                let lines = session.script().statements.len();
                change(&mut session, |session| match press {
                    0 => session.act("produce a count=2"),
                    1 => session.act("crash c1"),
                    2 => session.forward(Pace::Step(None), false),
                    8 => session.act("kafka-consumer-groups.sh --list"),
                    3 => session.forward(Pace::NextEvent, false),
                    events => session.forward(Pace::Play(events - 3), false),
                });
                let document = session.document();
                let mut reopened = Session::default();
                change(&mut reopened, |reopened| {
                    reopened.open(&Document::from_link(&document.to_link().unwrap()).unwrap())
                });
                assert_eq!(world(&reopened), world(&session), "{document:?}");
                if visited.last().unwrap().0 != document {
                    if document.cursor.within.is_some() {
                        hard.push("inside an advance");
                    }
                    if press < 2 && !was_at_end {
                        hard.push("a cut");
                    }
                    if was_at_end && session.script().statements.len() == lines {
                        hard.push("a longer advance");
                    }
                    visited.push((document, world(&session)));
                }
            }
            for expected in visited.iter().rev().skip(1) {
                change(&mut session, Session::undo);
                assert_eq!(&(session.document(), world(&session)), expected);
            }
            hard
        },
    );
}

#[test]
fn a_checkpoint_serves_only_the_text_that_it_came_from() {
    let mut session = opened("topic t\nproduce t count=30000\nproduce t\n");
    let edited = Document {
        text: "topic t\nproduce t count=30001\n".into(),
        cursor: Cursor::END,
    };
    change(&mut session, |session| session.open(&edited));
    assert_eq!(session.run().world().source().event_count(), 30_001);
    change(&mut session, |session| session.act("produce t count=5"));
    session.undo().unwrap();
    assert_eq!(
        session.work(1),
        Status::Done { pause: true },
        "undo should not run the records again"
    );
    assert_eq!(session.run().world().source().event_count(), 30_001);
}
