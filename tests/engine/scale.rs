//! Long runs: the short cuts that make them quick, and the tape that keeps them readable.

use crate::random::{accepted, fill, hold, lines};
use crate::session::change;
use crate::{run, script};
use replay_lab::kafka::Offset;
use replay_lab::script::link::{Cursor, Document};
use replay_lab::session::{Run, Session};
use replay_lab::view::focus::{Choice, Focus};
use replay_lab::view::tape::{Look, TopicTape, Viewport, Zoom, damage_near, next_damage};

/// The first lines of a long scenario, as a template for `fill`.
const SETTING: &str = "broker log.retention.check.interval.ms=7s
topic a partitions={1|3} segment.bytes={20000|1MiB} retention.ms={30s|7d}
group g topic=a auto.offset.reset=earliest session.timeout.ms=6s takes={0|7ms|100ms} max.poll.records={50|500} max.poll.interval.ms={20s|5m} client={java|java|java|librdkafka} on-error={skip|dlq:dead} loop=\"{poll each(charge) commit|poll commit each(charge email)|poll each(upsert)|poll each(db(skip-if-seen increment mark-seen)) commit|poll db(each(upsert-if-newer)) each(charge-once) commit|poll each(charge async(email)) commit|poll txn(each(charge publish:b) commit)}\"
group h topic=a auto.offset.reset=earliest takes=13ms
produce a count=900
start c1 group=g";

/// Templates for the lines that follow, each with its weight.
const ACTIONS: &[(u32, &str)] = &[
    (
        3,
        "produce a {count=700|count=300 every=50ms batch=20|poison|count=200 ack=lost enable.idempotence=false}",
    ),
    (4, "start {c1|c2|c3} group={g|g|h}"),
    (
        6,
        "{advance 5s|advance 40s|advance 3500ms actions=700|settle}",
    ),
    (
        2,
        "{stop c1|crash c1|crash c2|freeze c1 8s|crash c2 after each of=e600}",
    ),
];

/// All of a run that must not depend on whether it took strides.
fn facts(run: &Run) -> impl PartialEq + '_ {
    (
        crate::world(run),
        run.trace(),
        run.lag(),
        run.load(),
        run.outcomes(),
        run.cursor(),
    )
}

#[test]
fn strides_end_where_single_steps_do() {
    hold(
        40,
        &["a long run"],
        (fill(SETTING), lines(ACTIONS, 14), 2..60_usize),
        |(setting, actions, percent)| {
            let text = accepted([setting].into_iter().chain(actions));
            let script = script(&text);
            let mut stepped = Run::default();
            let mut stops = Vec::new();
            while !stepped.is_at_end(&script) {
                if stepped.step(&script).unwrap().acted
                    && stepped.world().effort() % (100 * percent as u64 + 1) == 0
                {
                    stops.push(stepped.clone());
                }
            }
            assert!(run(&text) == stepped);
            let mut session = Session::default();
            for stop in stops.iter().rev() {
                change(&mut session, |session| {
                    session.open(&Document {
                        text: text.as_str().into(),
                        cursor: stop.cursor(),
                    })
                });
                assert!(facts(session.run()) == facts(stop), "at {}", stop.cursor());
            }
            if stepped.world().effort() > 8000 && !stops.is_empty() {
                vec!["a long run"]
            } else {
                vec![]
            }
        },
    );
}

#[test]
fn one_duplicate_among_many_records_shows_on_its_strip_and_can_be_found() {
    let text = "topic t partitions=4
group g topic=t auto.offset.reset=earliest takes=0 loop='poll each(charge commit-record)'
produce t count=30000 partition=2\nstart c group=g\ncrash c after charge of=e12345\nsettle\nstart c\nsettle";
    let mut session = Session::default();
    change(&mut session, |session| {
        session.open(&Document {
            text: text.into(),
            cursor: Cursor::END,
        })
    });
    let focus = Focus::of(session.run(), Choice::default());
    let far = Viewport {
        width: 900,
        may_zoom_out: true,
        ..Viewport::default()
    };
    let lanes = TopicTape::all(focus, &far).remove(0).lanes;
    assert!(
        lanes
            .iter()
            .all(|lane| lane.zoom == Zoom::Out && lane.segments.is_empty())
    );
    let partition = lanes[2].partition;
    let overview = lanes[2].overview.clone().unwrap();
    assert_eq!(
        overview.damage.map(|(look, text)| (look, text.to_string())),
        Some((Look::Duplicated, "1 duplicated".into()))
    );
    assert_eq!(
        overview.stretches,
        [
            (Look::Once, false, 12231),
            (Look::Duplicated, false, 151),
            (Look::Once, false, 17618)
        ]
    );

    let damaged = Some(Offset(12345));
    assert_eq!(
        [None, damaged, Some(Offset(20000))].map(|from| next_damage(partition, from, focus)),
        [damaged; 3]
    );
    assert_eq!(
        [12100, 12600, 14000].map(|at| damage_near(partition, Offset(at), focus)),
        [damaged, damaged, None]
    );
    let near = Viewport {
        opened: Some(partition),
        pinned: damaged.map(|offset| (partition, offset)),
        ..far
    };
    let lane = TopicTape::all(focus, &near).remove(0).lanes.remove(2);
    assert!(lane.segments[0].cells.iter().any(|cell| {
        cell.label
            .to_string()
            .starts_with("e12345, offset 12345, duplicated")
    }));
}
