//! What Kafka's tools do where Kafka cannot be the judge.
//! What Kafka itself prints is held in `tests/kafka/traces/tools-*.trace`.

mod patterns;
mod shell;

use crate::random::{accepted, fill, hold, lines};
use crate::{run, script};
use replay_lab::app::Event;
use replay_lab::base::{Limit, Millis, Trouble};
use replay_lab::kafka;
use replay_lab::run::replay;
use replay_lab::script::{Scenario, Tool};
use replay_lab::session::Run;
use replay_lab::tools::{Console, Hint, Line, Output};
use replay_lab::view::focus::{Choice, Focus};
use replay_lab::view::replay::ReplayForm;
use replay_lab::view::tape::{TopicTape, Viewport};
use replay_lab::view::{consumer, story};
use replay_lab::world::Diligence;
use replay_lab::world::{Notice, World};

const SCENE: &str =
    "topic orders\ngroup billing topic=orders auto.offset.reset=earliest\nproduce orders count=3\n";

/// What the last command printed in Kafka's streams, and our notices.
fn printed(text: &str) -> (String, Vec<Line>) {
    let run = run(text);
    let output = &run.outcomes().last().unwrap().output;
    let is_ours = |line: &&Line| line.kafka_text().is_none();
    (
        output.kafka_text(),
        output.lines().filter(is_ours).cloned().collect(),
    )
}

#[test]
fn the_limits_hold_through_the_tools_and_change_nothing() {
    let many = |line: &str| {
        (0..70)
            .map(|n| line.replace('N', &n.to_string()) + "\n")
            .collect::<String>()
    };
    let big = format!(
        "topic t\nproduce t count=1000 value={}\n",
        "x".repeat(100_000)
    );
    for (limit, text) in [
        (Limit::Partitions, "kafka-topics.sh --create --topic t --partitions 2000000000".into()),
        (Limit::Partitions, "topic a\ntopic b\nkafka-topics.sh --alter --topic a,b --partitions 200".into()),
        (Limit::Topics, many("echo x | kafka-console-producer.sh --topic tN")),
        (Limit::Topics, many("topic t\nkafka-topics.sh --delete --topic t")),
        (Limit::Groups, many("kafka-console-consumer.sh --topic t --group gN")),
        (
            Limit::Records,
            "topic t\nproduce t count=2000000 every=1s\nseq 1 | kafka-console-producer.sh --topic t".into(),
        ),
        (Limit::Files, many("echo > fN")),
        (Limit::FileBytes, format!("echo x > f\n{}", many("cat f f >> f"))),
        (Limit::ToolBytes, "seq 9223372036854775807 | head -1".into()),
        (Limit::ToolBytes, format!("{big}kafka-console-consumer.sh --topic t --from-beginning --group g")),
        (
            Limit::ToolBytes,
            format!("{big}kafka-console-consumer.sh --topic t --from-beginning --property line.separator="),
        ),
    ] {
        let script = script(&text);
        let mut run = Run::default();
        let (mut before, error) = std::iter::repeat_with(|| (run.world().clone(), run.step(&script).err()))
            .find_map(|(before, error)| Some((before, error?)))
            .unwrap();
        before.forget_happenings();
        assert_eq!(error.problem.trouble, Trouble::Past(limit), "{}", &text[..40]);
        assert!(*run.world() == before, "{limit:?}");
    }
}

#[test]
fn our_hints_follow_kafkas_words() {
    const RESET: &str =
        "kafka-consumer-groups.sh --group g --topic orders --reset-offsets --execute";
    for (line, kafkas, ours) in [
        (
            &*format!("{RESET} --to-datetime 2026-01-05T00:00:00"),
            "Unparseable date",
            Line::Hint(Hint::DatetimeForm),
        ),
        (
            &format!("{RESET} --by-duration 1h"),
            "cannot be parsed to a Duration",
            Line::Hint(Hint::DurationForm),
        ),
        (
            &format!("{RESET} --to-earlest"),
            "to-earlest is not a recognized option",
            Line::Hint(Hint::NearestFlag("to-earliest")),
        ),
        (
            &format!("{RESET} --to-latest --timeout 5"),
            "NEW-OFFSET",
            Line::Hint(Hint::FlagIgnored("timeout")),
        ),
        (
            &format!("{RESET} --from-file f"),
            "Unable to read file f",
            Line::Hint(Hint::NoSuchFile),
        ),
        (
            "kafka-topics.sh --create --topic t --config retention.ms=7d",
            "LONG",
            Line::Hint(Hint::PlainNumber(604_800_000)),
        ),
        (
            "kafka-topics.sh --create --topic t --config segment.bytes=99",
            "at least 1048576",
            Line::Hint(Hint::ToySegmentByTopic),
        ),
        (
            "kafka-topics.sh --create --topic t --replication-factor 3",
            "only 1 broker(s)",
            Line::Hint(Hint::OneBroker),
        ),
        (
            "kafka-configs.sh --alter --topic orders --add-config flush.ms=1",
            "Completed",
            Line::Notice(Notice::NotModelled("flush.ms")),
        ),
        (
            "kafka-console-consumer.sh --topic orders --from-beginning",
            "total of 3",
            Line::Hint(Hint::WouldWait),
        ),
        (
            "kafka-console-consumer.sh --topic orders",
            "total of 0",
            Line::Hint(Hint::ReadFromTheEnd),
        ),
    ] {
        let (text, notices) = printed(&format!("{SCENE}{line}"));
        assert!(text.contains(kafkas), "{line}: {text}");
        assert_eq!(notices, [ours], "{line}");
    }
}

#[test]
fn what_is_not_modelled_says_so_and_does_nothing() {
    let scene = format!(
        "{SCENE}broker auto.create.topics.enable=false\nstart c group=billing\nadvance 1m\necho a,b > f\n"
    );
    for (line, notice) in [
        (
            "kafka-topics.sh --create --topic t --replica-assignment 1",
            Line::Hint(Hint::FlagNotModelled("replica-assignment")),
        ),
        (
            "kafka-topics.sh --delete --topic orders",
            Line::Hint(Hint::TopicInUse),
        ),
        (
            "kafka-topics.sh --list --topic '*'",
            Line::Hint(Hint::PatternForm),
        ),
        (
            "kafka-configs.sh --describe --entity-type brokers",
            Line::Hint(Hint::OnlyTopicConfigs),
        ),
        (
            "kafka-console-consumer.sh --topic orders --group billing",
            Line::Hint(Hint::GroupInUse),
        ),
        (
            "kafka-console-consumer.sh --topic __consumer_offsets",
            Line::Hint(Hint::NoInternalTopics),
        ),
        (
            "kafka-console-consumer.sh --topic absent",
            Line::Hint(Hint::NoAutoCreate),
        ),
        (
            "kafka-console-consumer.sh --topic orders --partition 1",
            Line::Hint(Hint::NoSuchPartition),
        ),
        (
            "kafka-console-producer.sh --topic orders --reader-property parse.headers=true < f",
            Line::Hint(Hint::NoHeaders),
        ),
        (
            "kafka-consumer-groups.sh --group g --reset-offsets --from-file f --execute",
            Line::Hint(Hint::PlanForm),
        ),
    ] {
        assert_eq!(
            printed(&format!("{scene}{line}")),
            (String::new(), vec![notice]),
            "{line}"
        );
        assert!(
            run(&format!("{scene}{line}")).world().broker() == run(&scene).world().broker(),
            "{line}"
        );
    }
}

#[test]
fn help_and_the_manual_list_every_flag_that_works() {
    let manual = std::fs::read_to_string("docs/tools.md").unwrap();
    for tool in Tool::ALL {
        let (help, notices) = printed(&format!("{} --help", tool.script()));
        assert_eq!(
            (help.clone(), notices),
            printed(&format!("help {}", tool.script()))
        );
        for flag in tool.flags() {
            let is_listed = help
                .lines()
                .any(|line| line.split_whitespace().next() == Some(&format!("--{}", flag.name())));
            assert_eq!(
                is_listed,
                flag.works(),
                "{} --{}",
                tool.script(),
                flag.name()
            );
            assert!(
                !flag.works() || manual.contains(&format!("`--{}", flag.name())),
                "the manual lacks --{}",
                flag.name()
            );
        }
    }
    assert_eq!(
        printed("help advance").0,
        "advance DURATION [actions=N]\nLet time pass.\nOptions: actions"
    );
    assert!(printed("help topic").0.contains("\n  retention.ms=7d\n"));
}

const SETTING: &str = "broker log.retention.check.interval.ms=7s offsets.retention.minutes=1 offsets.retention.check.interval.ms=13s
topic a partitions={1|3} segment.bytes=200 retention.ms={20s|7d}\ntopic b
group g topic={a|a,b} auto.offset.reset={earliest|latest|none} session.timeout.ms=6s takes={0|1s} loop=\"poll each(charge{| commit-record}){| commit}\" enable.auto.commit={true|false}";

/// `‹` and `›` stand for braces, which a template keeps for itself.
const ACTIONS: &[(u32, &str)] = &[
    (4, "produce {a|b} count={1|6}{| every=2s}"),
    (3, "start {c1|c2} group=g{|| topic=b}"),
    (3, "{stop|crash} {c1|c2}"),
    (5, "advance {100ms|4s|10s|80s}"),
    (
        3,
        "kafka-topics.sh {--delete|--delete|--create|--describe|--alter --partitions 4} --topic {a|b|.*}",
    ),
    (
        1,
        "kafka-configs.sh --alter --topic a {--add-config retention.ms=1|--delete-config retention.ms}",
    ),
    (
        2,
        "echo '‹\"partitions\":[‹\"topic\":\"a\",\"partition\":{0|2|-1},\"offset\":{-1|2|99}›]›' > f\nkafka-delete-records.sh --offset-json-file f",
    ),
    (
        1,
        "kafka-console-producer.sh --topic {a|b}{| --sync| --property parse.key=true} <<< '{k\t5|7|}'",
    ),
    (
        2,
        "kafka-console-consumer.sh --topic {a|b} --group g{| --from-beginning} --max-messages {0|2|-1|-5}",
    ),
    (
        2,
        "kafka-consumer-groups.sh {--group g|--all-groups} {--delete|--describe --verbose|--delete-offsets --topic a|--reset-offsets --all-topics --shift-by -9223372036854775808 --execute}",
    ),
    (
        1,
        "kafka-get-offsets.sh --time {-2|-3|0|9223372036854775807}",
    ),
];

/// Builds the page's view models of a run.
fn draw(run: &Run) {
    let focus = Focus::of(run, Choice::default());
    let tapes = TopicTape::all(
        focus,
        &Viewport {
            width: 800,
            ..Viewport::default()
        },
    );
    assert_eq!(tapes.len(), focus.world.broker().topics().count());
    assert!(run.trace().count() == 0 || !story::latest(run, 20).is_empty());
    assert_eq!(consumer::rows(focus).len(), focus.world.processes().len());
    if let Some(app) = focus.app {
        assert!(
            app.lag(focus.world.broker()).readable as usize <= focus.world.source().event_count()
        );
        ReplayForm::blank(app.group, focus.world).preview(focus.world);
    }
}

#[test]
fn any_mix_of_tools_can_be_drawn_and_keeps_idle_time_exact() {
    const HARD: &[&str] = &[
        "records deleted",
        "offsets deleted",
        "a topic made again",
        "lost with its topic",
    ];
    hold(
        200,
        HARD,
        (fill(SETTING), lines(ACTIONS, 30)),
        |(setting, actions)| {
            let actions = actions
                .iter()
                .map(|line| line.replace('‹', "{").replace('›', "}"));
            let script = script(&accepted([setting].into_iter().chain(actions)));
            let mut ticking = World::default();
            let mut lazy = Run::default();
            let mut hard = Vec::new();
            ticking.set_diligence(Diligence::Ticking);
            while !lazy.is_at_end(&script) {
                let progress = lazy.step(&script).unwrap();
                let deleted = |event: &Event| {
                    matches!(event, Event::Kafka(kafka::Event::TopicDeleted { .. }))
                };
                let any_deleted = lazy
                    .world()
                    .happenings()
                    .iter()
                    .any(|happening| deleted(&happening.what));
                hard.extend(lazy.world().happenings().iter().filter_map(|happening| {
                    match happening.what {
                        Event::Kafka(kafka::Event::RecordsDeleted { .. }) => Some(HARD[0]),
                        Event::Kafka(kafka::Event::OffsetsDeleted { .. }) => Some(HARD[1]),
                        Event::Kafka(kafka::Event::TopicCreated { topic, .. })
                            if topic.index() > 1 =>
                        {
                            Some(HARD[2])
                        }
                        Event::Lost { .. } if any_deleted => Some(HARD[3]),
                        _ => None,
                    }
                }));
                if progress.done {
                    draw(&lazy);
                }
            }
            let mut reference = Run::of_world(ticking);
            reference.to_end(&script).unwrap();
            let [lazy, reference] = [lazy, reference].map(|run| {
                let mut world = run.world().clone();
                world.set_diligence(Diligence::Quick);
                world.forget_happenings();
                world
            });
            assert!(lazy == reference, "{}", script.text);
            hard
        },
    );
}

#[test]
fn no_flag_and_no_value_reaches_a_panic() {
    const VALUES: [&str; 16] = [
        "orders",
        "billing",
        "''",
        "0",
        "-1",
        "2147483647",
        "-9223372036854775808",
        "99999999999999999999",
        "é日",
        "a=b",
        "orders:0,,-1",
        "[(",
        "f",
        "2026-01-05T00:00:00.000+é1",
        "P99999999999D",
        "key.separator=",
    ];
    let scene = run(&format!("{SCENE}echo 'é,\"' > f"));
    for (tool, base) in [
        (
            Tool::ConsumerGroups,
            "--reset-offsets --group billing --topic orders --execute",
        ),
        (Tool::ConsumerGroups, "--delete-offsets --group billing"),
        (Tool::Topics, "--create --topic t"),
        (Tool::Topics, "--alter --partitions 2"),
        (Tool::Configs, "--alter --topic orders"),
        (Tool::GetOffsets, ""),
        (Tool::DeleteRecords, ""),
        (
            Tool::ConsoleProducer,
            "--topic orders --reader-property parse.key=true < f",
        ),
        (Tool::ConsoleConsumer, "--topic orders --from-beginning"),
        (Tool::ConsoleConsumer, "--topic orders --partition 0"),
    ] {
        for (flag, value) in tool
            .flags()
            .into_iter()
            .flat_map(|flag| VALUES.map(|value| (flag.name(), value)))
        {
            let line = format!("{} {base} --{flag} {value}", tool.script());
            let mut run = Run::of_world(scene.world().clone());
            let is_bad_input = run.to_end(&script(&line)).is_err();
            // An exception of the option parser's comes before the tool has done anything.
            if is_bad_input
                || run.outcomes()[0]
                    .output
                    .kafka_text()
                    .contains("Cannot parse argument")
            {
                assert!(run.world().broker() == scene.world().broker(), "{line}");
            }
            draw(&run);
        }
    }
}

#[test]
fn the_manuals_examples_hold() {
    let manual = std::fs::read_to_string("docs/tools.md").unwrap();
    assert_eq!(manual.split("```").skip(1).step_by(2).map(run).count(), 3);
}

#[test]
fn a_replays_plan_has_the_offsets_and_warnings_that_its_commands_give() {
    const READ: &str =
        "topic orders partitions=6\ngroup billing topic=orders auto.offset.reset=earliest
produce orders count=12 key=null\nstart c group=billing\nadvance 1m\ntopic orders partitions=7\n";
    let mut remarks = String::new();
    for ending in [
        "",
        "crash c",
        "stop c\nadvance 1m\nkafka-topics.sh --delete --topic orders",
    ] {
        let scene = run(&format!("{READ}{ending}"));
        let app = &scene.world().apps()[0];
        let topic = scene.world().broker().topic(app.deployment.topics[0]);
        for scenarios in [
            [Scenario::Earliest, Scenario::Latest],
            [Scenario::Offset(99), Scenario::Offset(-1)],
            [Scenario::ShiftBy(-1), Scenario::Current],
            [Scenario::Duration(Millis(1)), Scenario::ShiftBy(50)],
        ] {
            let targets: Vec<_> = topic
                .partitions()
                .zip(scenarios.into_iter().cycle())
                .collect();
            let plan = replay::plan(scene.world(), app.group, &targets).unwrap();
            let mut world = plan.stopped.clone();
            let mut output = Output::default();
            for reset in &plan.resets {
                reset
                    .run(&mut world, &mut Console::default(), &mut output)
                    .unwrap();
            }
            let group = world.broker().coordinator.group(app.group);
            for row in &plan.rows {
                assert_eq!(row.after, group.committed(row.partition), "{scenarios:?}");
            }
            let text = output.kafka_text();
            let is_table = |line: &str| line.starts_with("GROUP ") || line.starts_with("billing ");
            let others = text
                .lines()
                .filter(|line| !line.is_empty() && !is_table(line));
            assert_eq!(plan.remarks, Vec::from_iter(others.take(4)));
            remarks += &plan.remarks.concat();
        }
    }
    for kind in ["higher than", "lower than", "Falling back", "Cannot shift"] {
        assert!(remarks.contains(kind), "no plan said {kind}");
    }
}
