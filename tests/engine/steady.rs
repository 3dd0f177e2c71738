//! Steady traffic: the short cuts that make it quick, the early refusal of too much of it, and the gauge of its progress.

use crate::random::{accepted, fill, hold, lines, mixed, scenario};
use crate::session::change;
use crate::{diagnostic, run, script};
use proptest::prelude::*;
use replay_lab::analysis::foresight::workload;
use replay_lab::base::{Limit, Moment, Time, Trouble};
use replay_lab::script::link::{Cursor, Document};
use replay_lab::session::{Run, Session, Status};
use replay_lab::view::words::problems::sentence;
use replay_lab::world::{Diligence, Touched, World};

/// A scenario of the other properties, with a feed running from its first start on.
fn under_traffic() -> impl Strategy<Value = String> {
    let feed = fill(
        "produce a count={30..150} every={100ms|700ms|1s|2500ms} keys=a,b,c,d,e{|| batch=2| age=15s}",
    );
    (prop_oneof![scenario(), mixed()], feed).prop_map(|(text, feed)| {
        let text = text.replacen("start c1", &format!("{feed}\nstart c1"), 1);
        accepted(text.lines().chain(["advance 2m"]).map(String::from))
    })
}

#[test]
fn following_what_changed_ends_where_looking_at_everything_does() {
    const HARD: [&str; 5] = [
        "a feed's write",
        "a poll",
        "a commit",
        "a loop's write",
        "a write and a commit",
    ];
    hold(150, &HARD, under_traffic(), |text| {
        let script = script(&text);
        let mut world = World::default();
        world.set_diligence(Diligence::Thorough);
        let (mut quick, mut thorough) = (Run::default(), Run::of_world(world));
        let mut reached = Vec::new();
        while !quick.is_at_end(&script) {
            let progress = quick.step(&script).unwrap();
            assert_eq!(thorough.step(&script).unwrap().touched, None);
            let (one, other) = (quick.world(), thorough.world());
            assert_eq!(one.happenings(), other.happenings());
            assert_eq!(
                (one.moment(), one.steps(), one.next_action()),
                (other.moment(), other.steps(), other.next_action())
            );
            if progress.done {
                let [one, other] = [one, other].map(|world| {
                    let mut world = world.clone();
                    world.set_diligence(Diligence::Quick);
                    world
                });
                assert!(one == other, "at {}", quick.cursor());
            }
            if let Some(Touched { written, committed }) = progress.touched {
                reached.push(match (written, committed, progress.stepped) {
                    (Some(_), None, None) => HARD[0],
                    (None, None, _) => HARD[1],
                    (None, Some(_), _) => HARD[2],
                    (Some(_), None, Some(_)) => HARD[3],
                    (Some(_), Some(_), _) => HARD[4],
                });
            }
        }
        assert_eq!(quick.lag(), thorough.lag());
        reached
    });
}

/// Groups that mostly keep up with a long feed, as a template for `fill`.
const SETTING: &str = "broker log.retention.check.interval.ms=7s
topic a partitions={1|3|20} segment.ms={20s|7d} {retention.ms=7d|retention.ms=7d|retention.ms=30s|retention.ms=2s|retention.bytes=2000|max.message.bytes=100}
group g topic=a auto.offset.reset=earliest session.timeout.ms=6s takes={0|7ms|100ms|600ms} client={java|java|spring|librdkafka|kafkajs} max.poll.records={3|20} max.poll.interval.ms={7s|5m} loop=\"{poll each(charge) commit|poll each(charge email)|poll each(mark-seen upsert) commit|poll each()|poll each(db(skip-if-seen increment mark-seen)) commit|poll each(charge-once commit-record)}\"
group h topic=a auto.offset.reset={earliest|latest} takes={1..300}ms max.poll.records=5 loop=\"{poll each(charge) commit|commit poll each(upsert) each(email)|poll db(each(upsert)) commit|poll each(charge)|poll each(async(charge)) commit-done|poll txn(each(charge) commit)}\"
start c1 group=g
start c2 group={g|h|h}
produce a count={300..700} every={100ms|500ms|1s} keys={a,b,c,d,e,f,g|null}{||| batch=3}
advance 20s";

/// Templates for the lines that follow, each with its weight.
const ACTIONS: &[(u32, &str)] = &[
    (
        8,
        "{advance 7s|advance 90s|advance 200s|advance 61s actions=1}",
    ),
    (1, "settle"),
    (
        2,
        "produce a {count=200|count=60 every=700ms|count=40 every=1s age=25s|poison}",
    ),
    (2, "start {c1|c2|c3} group={g|h}"),
    (
        2,
        "{stop c1|crash c2|freeze c1 4s|pause c1|resume c1|crash c1 after each nth=50|seek c1 a:0 earliest|topic a partitions=21}",
    ),
];

fn long_traffic() -> impl Strategy<Value = String> {
    (fill(SETTING), lines(ACTIONS, 8))
        .prop_map(|(setting, actions)| accepted(setting.lines().map(String::from).chain(actions)))
}

#[test]
fn dashes_end_where_single_steps_do() {
    hold(40, &["a dash past a commit"], long_traffic(), |text| {
        let script = script(&text);
        let mut stepped = Run::default();
        let mut stops = Vec::new();
        let mut reached = Vec::new();
        while !stepped.is_at_end(&script) {
            if stepped.step(&script).unwrap().acted && stepped.world().steps() % 1499 == 0 {
                stops.push(stepped.clone());
            }
        }
        let mut dashed = Run::default();
        while !dashed.is_at_end(&script) {
            let lag = |run: &Run| {
                run.world()
                    .apps()
                    .first()
                    .map(|app| app.lag(run.world().broker()).readable)
            };
            let before = lag(&dashed);
            dashed.dash(Cursor::END);
            reached.extend((lag(&dashed) < before).then_some("a dash past a commit"));
            dashed.step(&script).unwrap();
        }
        assert!(dashed == stepped);
        for stop in stops {
            let mut session = Session::default();
            change(&mut session, |session| {
                session.open(&Document {
                    text: text.as_str().into(),
                    cursor: stop.cursor(),
                })
            });
            assert!(
                crate::world(session.run()) == crate::world(&stop)
                    && session.run().trace() == stop.trace()
            );
        }
        reached
    });
}

#[test]
fn records_sent_alone_are_as_batches_of_one() {
    let options = fill(
        "keys={a|null|a,null,long-key} {value=10|tombstone}{|| age=1h| txn=x| client=librdkafka}",
    );
    let topic = fill(
        "topic t segment.bytes={200|1MiB} {retention.ms=1m|retention.bytes=300|cleanup.policy=compact|max.message.bytes=75}",
    );
    hold(
        60,
        &["sent", "refused"],
        (topic, options),
        |(topic, options)| {
            // The last batch is as large as what is left.
            let [alone, batched] = [1, 2].map(|batch| {
                let lines = format!("produce t {options} batch={batch}\nadvance 50s\n").repeat(12);
                run(&format!("{topic}\n{lines}"))
            });
            assert!(alone.world() == batched.world() && alone.trace() == batched.trace());
            vec![if alone.world().source().event_count() > 0 {
                "sent"
            } else {
                "refused"
            }]
        },
    );
}

#[test]
fn the_least_work_foreseen_is_never_more_than_what_is_done() {
    const HARD: &[&str] = &[
        "nine tenths of a long advance",
        "nine tenths of a long settle",
    ];
    hold(
        120,
        HARD,
        prop_oneof![3 => long_traffic(), 1 => under_traffic()],
        |text| {
            let script = script(&text);
            let mut run = Run::default();
            let mut reached = Vec::new();
            // The steps so far and those foreseen, at moments of the present statement.
            let mut forecasts = Vec::new();
            while !run.is_at_end(&script) {
                let index = run.cursor().statements;
                let is_done = run.step(&script).unwrap().done;
                let Some(wait) = script.statements[index].instruction.longest_wait() else {
                    continue;
                };
                let (world, until) = (run.world(), run.starts()[index].moment.time + wait);
                if !is_done {
                    if forecasts.is_empty() || world.steps() % 23 == 0 {
                        forecasts.push((world.steps(), workload(world, until).steps));
                    }
                    continue;
                }
                for (then, least) in forecasts.drain(..) {
                    assert!(
                        least <= world.steps(),
                        "{least} foreseen at step {then}, and {} done",
                        world.steps()
                    );
                    if least - then > 500 && 10 * (least - then) > 9 * (world.steps() - then) {
                        reached.push(HARD[usize::from(until == Time(i64::MAX))]);
                    }
                }
            }
            reached
        },
    );
}

/// Thirty groups, and records at one a second that would take them seven times the limit on steps.
fn too_much(waits: &str) -> String {
    let group =
        |n| format!("group g{n} topic=t loop='poll each(charge) commit'\nstart c{n} group=g{n}\n");
    let groups: String = (0..30).map(group).collect();
    format!("topic t partitions=12\n{groups}produce t count=100000 every=1s\n{waits}")
}

#[test]
fn work_that_is_sure_to_pass_the_limit_is_refused_at_its_line_before_much_of_it_is_done() {
    let backlog = "topic t\ngroup g topic=t auto.offset.reset=earliest takes=0 loop='poll each(LOOP)'\nproduce t count=1000000\nstart c group=g\nsettle"
        .replace("LOOP", &"upsert ".repeat(25));
    for (text, line) in [
        (too_much("settle"), "settle"),
        (
            too_much("advance 1h\nsay Later\nadvance 2d\nadvance 1s"),
            "advance 2d",
        ),
        (backlog, "settle"),
    ] {
        let mut run = Run::default();
        let refusal = run.to_end(&script(&text)).unwrap_err();
        assert!(
            matches!(refusal.problem.trouble, Trouble::TooMuchWork { steps, .. } if steps > Limit::Steps.most())
        );
        assert_eq!(&text[refusal.span], line);
        assert!(run.world().steps() < 100_000);
    }
    let text = too_much("settle");
    let said = sentence(&diagnostic(&text).problem).to_string();
    assert!(
        said.starts_with("Sending and handling 99,9")
            && said.contains("is 20,000,000. Each record"),
        "{said}"
    );
}

#[test]
fn a_moment_before_the_limit_can_still_be_opened() {
    let text = too_much("settle");
    let time = Time(run("").world().now().0 + 100_000);
    let cursor = Cursor {
        statements: script(&text).statements.len() - 1,
        within: Some(Moment { time, actions: 1 }),
    };
    let mut session = Session::default();
    change(&mut session, |session| {
        session.open(&Document {
            text: text.into(),
            cursor,
        })
    });
    assert!(session.run().cursor() == cursor && session.run().world().steps() > 100_000);
}

#[test]
fn progress_moves_evenly_through_one_long_command() {
    let scene = "topic t partitions=3\ngroup g topic=t auto.offset.reset=earliest\nstart c group=g";
    for lines in [
        "produce t count=20000 every=1s\nadvance 20000s",
        "produce t count=20000 every=1s\nsettle",
        "produce t count=900000 every=1s\nadvance 3h\nadvance 3h",
        "advance 7d\nproduce t count=60000\nsettle",
    ] {
        let mut session = Session::default();
        let text = format!("{scene}\n{lines}").into();
        session
            .open(&Document {
                text,
                cursor: Cursor::END,
            })
            .unwrap();
        let mut shown = vec![0];
        while session.work(1) == Status::Busy {
            shown.push(session.progress().unwrap());
        }
        shown.push(1000);
        assert!(
            shown
                .windows(2)
                .all(|pair| (pair[0]..=pair[0] + 20).contains(&pair[1])),
            "{lines}"
        );
        assert_eq!(session.progress(), None);
    }
}

#[test]
fn a_deadline_at_the_end_of_time_is_still_the_next() {
    let text =
        "topic t\ngroup g topic=t auto.offset.reset=earliest delay=t:106751991167d\nproduce t
start down group=g\nstop down\nstart c group=g\nsettle";
    assert_eq!(
        diagnostic(text).problem.trouble,
        Trouble::Past(Limit::Years)
    );
}
