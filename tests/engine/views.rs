//! What the page is given to draw.

use crate::random::{hold, scenario};
use crate::session::{change, opened};
use crate::{files, run};
use replay_lab::app::Thread;
use replay_lab::app::program::Verb;
use replay_lab::kafka::{GroupId, Offset, TopicId};
use replay_lab::script::parse_loop;
use replay_lab::session::{Pace, Session, Status};
use replay_lab::text::Message;
use replay_lab::view::answer::Answer;
use replay_lab::view::damage::Damage;
use replay_lab::view::effect_lists::EffectLists;
use replay_lab::view::effects::Effects;
use replay_lab::view::effects::Rows;
use replay_lab::view::examples::EXAMPLES;
use replay_lab::view::focus::{Choice, Focus};
use replay_lab::view::forms::steps::{self, Edit};
use replay_lab::view::forms::{Control, Form, FormError, Subject};
use replay_lab::view::guide::Guide;
use replay_lab::view::lag_chart::LagChart;
use replay_lab::view::replay::{Mode, ReplayForm};
use replay_lab::view::tape::{CELL_PITCH, Flag, FlagKey, Lane, TopicTape, Viewport};
use replay_lab::view::{consumer, listing, story};
use std::collections::BTreeSet;

fn focus(session: &Session) -> Focus<'_> {
    Focus::of(session.run(), Choice::default())
}

/// A session that has run to the end of the text.
fn finished(text: &str) -> Session {
    opened(&format!("{text}\nsay end"))
}

fn lanes(session: &Session, width: i32) -> Vec<Lane> {
    let tapes = TopicTape::all(
        focus(session),
        &Viewport {
            width,
            ..Viewport::default()
        },
    );
    tapes.into_iter().flat_map(|tape| tape.lanes).collect()
}

#[test]
fn every_example_is_listed_and_holds_what_it_says() {
    assert_eq!(files("public/examples", "lab").len(), EXAMPLES.len());
    for example in EXAMPLES {
        assert!(&example.text().contains("\nexpect "), "{}", example.title());
        run(&example.text());
        let session = opened(&example.text());
        assert_eq!(
            Guide::of(&session, focus(&session)).title.to_string(),
            example.title()
        );
    }
}

#[test]
fn every_moment_can_be_drawn_and_flags_never_overlap() {
    hold(
        60,
        &["four rows of flags", "a ghost", "a window"],
        scenario(),
        |text| {
            let mut session = opened(&text);
            let mut hard = Vec::new();
            while !session.run().is_at_end(session.script()) {
                change(&mut session, |session| session.forward(Pace::Play(5), true));
                let focus = focus(&session);
                let app = focus.app.unwrap();
                let world = focus.world;
                assert!(
                    !Answer::of(&session, focus).sentence.text.is_empty()
                        && !Guide::of(&session, focus).text.is_empty()
                );
                assert!(
                    !story::latest(session.run(), 50).is_empty()
                        && LagChart::of(app, session.run()).is_some()
                );
                assert!(
                    consumer::rows(focus)
                        .iter()
                        .all(|row| !row.status.is_empty())
                );
                assert!(
                    Effects::of(app, world, Rows::latest(50))
                        .receipts
                        .iter()
                        .all(|list| list.latest.len() <= 50)
                );
                for process in world.processes() {
                    let lines = listing::of(process, world, false);
                    let current = lines.iter().filter(|line| line.is_current).count();
                    let threads = process.running().map(|running| running.threads());
                    let steps: BTreeSet<usize> =
                        threads.into_iter().flatten().map(Thread::step).collect();
                    assert_eq!(current, steps.len());
                }
                for lane in lanes(&session, 600) {
                    for (index, one) in lane.flags.iter().enumerate() {
                        let apart = |other: &Flag| {
                            one.row != other.row
                                || one.left + one.width <= other.left
                                || other.left + other.width <= one.left
                        };
                        assert!(
                            one.left >= 0 && lane.flags[..index].iter().all(apart),
                            "{:#?}",
                            lane.flags
                        );
                        assert!(lane.flags[..index].iter().all(|other| other.key != one.key));
                    }
                    let texts: String = lane
                        .flags
                        .iter()
                        .map(|flag| flag.text.to_string())
                        .collect();
                    assert!(
                        texts.contains("log start") && texts.contains("end"),
                        "{texts}"
                    );
                    if lane.flags.iter().any(|flag| flag.row == 3) {
                        hard.push("four rows of flags");
                    }
                    if lane.segments.iter().any(|segment| segment.kind == "ghost") {
                        hard.push("a ghost");
                    }
                    if lane.overview.is_some() {
                        hard.push("a window");
                    }
                }
            }
            hard
        },
    );
}

#[test]
fn offsets_stand_between_cells_and_the_stretch_between_commit_and_position_is_shaded() {
    let lane = lanes(&opened(&EXAMPLES[0].text()), 900).remove(0);
    let pole = |text: &str| {
        lane.flags
            .iter()
            .find(|flag| flag.text.to_string() == text)
            .unwrap()
            .pole
            .unwrap()
    };
    let start = pole("log start 0");
    assert_eq!(
        ["committed 4", "position 8", "end 10"].map(|text| pole(text) - start),
        [4, 8, 10].map(|cells| cells * CELL_PITCH)
    );
    let shade = lane
        .flags
        .iter()
        .find(|flag| flag.kind == "exposed")
        .unwrap();
    assert_eq!(
        (shade.left, shade.left + shade.width),
        (pole("committed 4"), pole("position 8"))
    );
}

#[test]
fn a_flag_keeps_its_key_as_it_moves_and_as_others_merge_into_it() {
    let scene =
        "topic t\ngroup g topic=t auto.offset.reset=earliest loop='poll each(charge) commit'
produce t count=2\nstart c group=g\nsettle";
    for (more, expected) in [
        ("", "committed = position = end 2"),
        ("produce t", "committed = position 2"),
        ("produce t\nsettle", "committed = position = end 3"),
    ] {
        let lane = lanes(&finished(&format!("{scene}\n{more}")), 900).remove(0);
        let key = FlagKey::Committed(0);
        let flag = lane.flags.iter().find(|flag| flag.key == key).unwrap();
        assert_eq!(flag.text.to_string(), expected);
    }
}

#[test]
fn a_line_of_the_story_keeps_its_number_as_the_story_grows() {
    let numbers =
        |text| Vec::from_iter(story::latest(&run(text), 2).iter().map(|line| line.number));
    assert_eq!(numbers("topic a\ntopic b"), [1, 0]);
    assert_eq!(numbers("topic a\ntopic b\ntopic c"), [2, 1]);
}

#[test]
fn a_long_log_shows_a_window_around_the_record_in_hand() {
    let session = finished(
        "topic t\ngroup g topic=t auto.offset.reset=earliest\nproduce t count=50000\nstart c group=g\nadvance 1003s",
    );
    let lane = lanes(&session, 900).remove(0);
    let cells: Vec<_> = lane
        .segments
        .iter()
        .flat_map(|segment| &segment.cells)
        .collect();
    assert_eq!(cells.len(), 20);
    assert_eq!(
        cells
            .iter()
            .find(|cell| cell.shapes.contains(&"in-hand"))
            .unwrap()
            .offset,
        Offset(10_000)
    );
}

#[test]
fn records_from_before_a_group_began_are_kept_out_of_the_money() {
    let session = finished(
        "topic t\ngroup g topic=t enable.auto.commit=false\nproduce t count=3\nstart c group=g\nadvance 1m
stop c\nproduce t count=2\nstart c\nadvance 1m\nexpect group g lost=e0..e4",
    );
    let damage = Damage::of(focus(&session).app.unwrap(), session.run().world());
    assert_eq!((damage.before_group_began, damage.figures[2].count), (3, 2));
    let harm = Vec::from_iter(damage.figures[2].harm.iter().map(Message::to_string));
    assert_eq!(harm, ["$20 never charged"]);
}

#[test]
fn a_jump_that_changes_nothing_says_why() {
    let mut session = finished("topic t\nproduce t");
    change(&mut session, |session| session.act("advance 2d"));
    let expected = "2 d passed. Nothing expired: the newest record of the oldest segment is 2 d old, and it is deleted in 5 d.";
    assert_eq!(
        Answer::of(&session, focus(&session))
            .sentence
            .text
            .to_string(),
        expected
    );
}

#[test]
fn every_choice_that_a_form_offers_makes_a_line_that_runs() {
    let mut session = opened(&EXAMPLES[0].text());
    let topic = TopicId(0);
    let group = GroupId(0);
    let consumer = session.run().world().processes()[0].id;
    let subjects = [
        Subject::Produce(topic),
        Subject::Topic(None),
        Subject::Topic(Some(topic)),
        Subject::Group(None),
        Subject::Group(Some(group)),
        Subject::NewConsumer(group),
        Subject::Consumer(consumer),
        Subject::Fault(consumer),
        Subject::Broker,
        Subject::Jump,
    ];
    for blank in subjects.map(|subject| Form::blank(subject, session.run().world())) {
        for (index, field) in blank.fields.iter().enumerate() {
            assert!(
                !field.meaning.is_empty() || field.control == Control::Text,
                "{} has no meaning",
                field.key
            );
            for choice in field
                .choices
                .iter()
                .filter(|&choice| *choice != field.value)
            {
                let mut form = blank.clone();
                form.fields[index].value = choice.clone();
                // These go only with another choice.
                let mut also = |key, value: &str| {
                    for field in &mut form.fields {
                        if field.key == key {
                            field.value = value.into();
                        }
                    }
                };
                match field.key {
                    "group.remote.assignor" => also("group.protocol", "consumer"),
                    "for" => also("fault", "freeze"),
                    "ack-mode" | "fix-tx-offsets" => also("client", "spring"),
                    _ => {}
                }
                let lines = form
                    .lines(session.run().world())
                    .unwrap_or_else(|found| panic!("{}={choice}: {found:?}", field.key));
                assert!(
                    matches!(
                        change(&mut session, |session| session.act(&lines)),
                        Status::Done { .. }
                    ),
                    "{lines}"
                );
                change(&mut session, Session::undo);
            }
        }
    }
}

#[test]
fn a_form_for_something_new_refuses_a_name_in_use() {
    let session = opened(&EXAMPLES[0].text());
    for (subject, name) in [
        (Subject::Topic(None), "orders"),
        (Subject::Group(None), "billing"),
        (Subject::NewConsumer(GroupId(0)), "c1"),
    ] {
        let mut form = Form::blank(subject, session.run().world());
        assert!(form.lines(session.run().world()).is_ok());
        form.fields[0].value = name.into();
        assert!(
            matches!(form.lines(session.run().world()), Err(FormError::Hint(hint)) if hint.to_string().contains("already"))
        );
    }
}

#[test]
fn a_commit_can_be_walked_through_a_loop_but_an_effect_stays_inside_each() {
    let mut program = parse_loop("poll each(charge) commit").unwrap();
    for (index, expected) in [
        (3, "poll each(charge commit)"),
        (2, "poll each(commit charge)"),
        (1, "poll commit each(charge)"),
    ] {
        program = steps::apply(&program, &Edit::Swap(index)).unwrap();
        assert_eq!(program.to_string(), expected);
    }
    assert_eq!(steps::apply(&program, &Edit::Swap(3)), None);
    assert_eq!(
        steps::apply(&program, &Edit::Add(Verb::CommitRecord.into()))
            .unwrap()
            .to_string(),
        "poll commit each(charge commit-record)"
    );
}

#[test]
fn the_replay_dialog_shows_the_offsets_that_then_hold() {
    let scene = "topic t partitions=2\ngroup g topic=t auto.offset.reset=earliest loop=\"poll each(email) commit\"
start a group=g\nstart b group=g\nproduce t count=6 every=1h partition=0\nproduce t count=2 partition=1\nadvance 5h50ms\ncrash b";
    for (mode, value, after) in [
        (Mode::Earliest, "", [0, 0]),
        (Mode::Latest, "", [6, 2]),
        (Mode::Time, "2026-01-05T02:30", [3, 2]),
        (Mode::Duration, "90m", [4, 2]),
        (Mode::Offset, "4", [4, 2]),
        (Mode::Shift, "-3", [3, 0]),
        (Mode::PerPartition, "", [5, 1]),
    ] {
        let mut session = finished(scene);
        let mut form = ReplayForm {
            mode,
            start_again: false,
            ..ReplayForm::blank(GroupId(0), session.run().world())
        };
        form.values[mode as usize] = value.into();
        form.targets[0].offset = "5".into();
        form.targets[1].offset = "1".into();
        let preview = form.preview(session.run().world());
        let shown: Vec<_> = preview
            .rows
            .iter()
            .map(|row| {
                (
                    row.before.to_string(),
                    row.after.to_string().parse::<i64>().unwrap(),
                )
            })
            .collect();
        assert_eq!(
            shown,
            [
                ("5 now, 6 after the stop".into(), after[0]),
                ("2".into(), after[1])
            ],
            "{mode:?}"
        );
        change(&mut session, |session| session.act(&preview.lines.unwrap()));
        let commits = session
            .run()
            .world()
            .broker()
            .coordinator
            .group(GroupId(0))
            .commits();
        assert_eq!(
            commits.map(|(_, offset)| offset.0).collect::<Vec<_>>(),
            after,
            "{mode:?}"
        );
    }
}

#[test]
fn a_consumers_form_keeps_the_options_that_it_has_no_field_for() {
    let text = "topic t\ntopic u\ngroup g topic=t loop='poll each(charge) commit'
start c group=g topic=u loop='poll each(upsert) commit' request.timeout.ms=9s max.poll.records=2";
    let before = run(text);
    let own = &before.world().processes()[0];
    let lines = Form::blank(Subject::Consumer(own.id), before.world())
        .lines(before.world())
        .unwrap();
    let after = run(&format!("{text}\n{lines}"));
    let new = &after.world().processes()[0];
    assert_eq!(
        (&new.options.program, &new.options.topics),
        (&own.options.program, &own.options.topics),
        "{lines}"
    );
    for setting in own.options.settings.iter() {
        assert_eq!(
            new.options.settings.get(setting.name),
            Some(&setting.value),
            "{lines}"
        );
    }
}

#[test]
fn a_wiped_table_counts_as_wrong() {
    let run = run(
        "topic t\ngroup g topic=t auto.offset.reset=earliest loop='poll each(upsert) commit'
produce t count=3\nstart c group=g\nsettle\nwipe g",
    );
    assert_eq!(
        Damage::of(&run.world().apps()[0], run.world()).wrong_rows,
        3
    );
}

#[test]
fn a_backfill_that_gets_through_nothing_says_so() {
    for cause in [
        "produce t poison",
        "topic out max.message.bytes=10\nproduce t",
    ] {
        let run = run(&format!(
            "topic t\ngroup g topic=t loop='poll each(publish:out) commit'\n{cause}\nbackfill g e0"
        ));
        let told = story::latest(&run, 10)[0].sentence.text.to_string();
        assert_eq!(
            told, "The handler of g threw an exception, and finished no event from the archive.",
            "{cause}"
        );
    }
}

#[test]
fn a_shortened_statement_keeps_the_lines_that_are_drawn() {
    let statement = |count: u32| {
        let run = run(&format!(
            "topic orders\ngroup billing topic=orders auto.offset.reset=earliest loop=\"poll each(charge) commit\"
produce orders count={count}\nstart c1 group=billing\nsettle"
        ));
        EffectLists::of(&run.world().apps()[0], run.world(), Rows::latest(50))
    };
    let drawn = statement(30);
    for (charges, lines) in [(5, 5), (45, 45), (79, 50), (80, 10), (200, 10)] {
        let mut effects = statement(charges);
        effects.shorten(10, Some(&drawn));
        let list = &effects.lists[0];
        assert_eq!(
            (list.lines.len(), list.more),
            (lines, charges as usize - lines),
            "{charges} charges"
        );
    }

    let ids = |charges| {
        let mut effects = statement(charges);
        effects.shorten(10, Some(&drawn));
        Vec::from_iter(effects.lists[0].lines.iter().map(|line| line.id.clone()))
    };
    assert_eq!(ids(80), ids(200), "lists of new lines share their elements");
    assert!(ids(45).contains(&drawn.lists[0].lines[0].id));
}

#[test]
fn the_form_offers_every_client() {
    let offered = Vec::from_iter(replay_lab::view::words::settings::choices("client"));
    assert_eq!(offered, replay_lab::kafka::client::Client::NAMES);
}
