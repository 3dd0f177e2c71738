//! A replay's preview is what then happens.

use crate::random::{accepted, fill, hold, lines};
use crate::{ask, run, script};
use replay_lab::analysis::Finding;
use replay_lab::app::ledger::Fate;
use replay_lab::app::{Amount, Event};
use replay_lab::kafka::GroupId;
use replay_lab::run::replay;
use replay_lab::script::{Instruction, Question};
use replay_lab::session::Run;
use std::collections::BTreeMap;

const SETTING: &str = "topic t partitions={1|3} segment.ms=1m retention.ms={3m|7d}\ntopic out
group g topic=t auto.offset.reset=earliest bug={true|false} takes={100ms|20s} max.poll.records=4 loop=\"poll each({charge email|upsert email|increment|charge-once|publish:out charge}) commit\"
group down topic=out auto.offset.reset=earliest loop=\"poll each(email) commit\"\nstart d group=down\nstart c1 group=g\nproduce t count=4\nadvance 10s";

const ACTIONS: &[(u32, &str)] = &[
    (3, "produce t count={1|6}"),
    (4, "advance {250ms|10s|2m|6m}"),
    (
        1,
        "{crash c1|stop c1|start c1|start c2 group=g|group g bug=false}",
    ),
];

#[test]
fn a_preview_equals_the_real_replay() {
    let question = fill("preview g {to=earliest|to=earliest|to=latest|to=2|shift=-3|back=5m}");
    let hard = [
        "money",
        "emails",
        "repaired",
        "skipped",
        "gone",
        "downstream",
    ];
    hold(
        150,
        &hard,
        (fill(SETTING), lines(ACTIONS, 12), question),
        |(setting, actions, question)| {
            let text = accepted([setting].into_iter().chain(actions));
            let Finding::Forecast(forecast) = ask(&format!("{text}{question}")).0 else {
                panic!()
            };
            let Instruction::Ask(Question::Preview { target, .. }) =
                script(&question).statements[0].instruction.clone()
            else {
                panic!()
            };
            // The lines that the Replay dialog writes, run as a plain scenario, with everything counted afresh.
            let present = run(&text);
            let group = GroupId(0);
            let targets: Vec<_> = present
                .world()
                .find_topic("t")
                .unwrap()
                .partitions()
                .map(|at| (at, target))
                .collect();
            let plan = replay::plan(present.world(), group, &targets).unwrap();
            let stopped = run(&format!(
                "{text}{}",
                plan.stop
                    .iter()
                    .map(|stop| format!("{stop}\n"))
                    .collect::<String>()
            ));
            let whole = script(&format!("{text}{}\nsettle", plan.lines(true)));
            let mut real = stopped.clone();
            let mut polled = 0;
            let mut minutes = BTreeMap::new();
            let mut last_work = None;
            while !real.is_at_end(&whole) {
                real.step(&whole).unwrap();
                let is_own = |consumer| real.world().process(consumer).group == group;
                for happening in real.world().happenings() {
                    match happening.what {
                        Event::Polled { consumer, events } if is_own(consumer) => {
                            polled += u64::from(events.count)
                        }
                        Event::Landed { consumer, .. } if is_own(consumer) => {
                            *minutes.entry(happening.at.time.0 / 60_000).or_insert(0) += 1;
                            last_work = Some(happening.at.time - stopped.world().now());
                        }
                        _ => {}
                    }
                }
            }
            let [old, new] = [&stopped, &real].map(|run| run.world().app(group).unwrap());
            let impact = &forecast.impact;
            let lost = |app: &replay_lab::app::Application| app.ledger.tally().of(Fate::Lost);
            let wrong = |app: &replay_lab::app::Application, run: &Run| {
                app.wrong_keys(run.world().source()).len()
            };
            assert_eq!(impact.read_again + impact.read_anew, polled);
            assert_eq!(
                old.outside.overcharged + impact.overcharged,
                new.outside.overcharged
            );
            assert_eq!(
                old.outside.repeated_emails + impact.emails_repeated,
                new.outside.repeated_emails
            );
            assert_eq!(lost(old) + impact.skipped - impact.recovered, lost(new));
            assert_eq!(
                wrong(old, &stopped) + impact.spoilt - impact.repaired,
                wrong(new, &real)
            );
            assert_eq!(forecast.peak, minutes.into_values().max().unwrap_or(0));
            assert!(
                forecast.catch_up >= last_work
                    && forecast.catch_up.unwrap() <= real.world().now() - stopped.world().now()
            );
            let [before, after] =
                [&stopped, &real].map(|run| run.world().apps()[1].outside.repeated_emails);
            assert_eq!(
                forecast
                    .downstream
                    .iter()
                    .map(|(_, impact)| impact.emails_repeated)
                    .sum::<u64>(),
                after - before
            );
            let reached = [
                impact.overcharged != Amount::ZERO,
                impact.emails_repeated > 0,
                impact.repaired > 0,
                impact.skipped > 0,
                forecast.gone > 0,
                after > before,
            ];
            hard.into_iter()
                .zip(reached)
                .filter(|&(_, is_reached)| is_reached)
                .map(|(name, _)| name)
                .collect()
        },
    );
}

#[test]
fn a_preview_names_each_consequence_and_ends_under_live_traffic() {
    let text = "topic t retention.ms=2d segment.ms=1d\ngroup g topic=t auto.offset.reset=earliest bug=true loop=\"poll each(upsert email publish:out) commit\"
start c group=g\ngroup down topic=out auto.offset.reset=earliest\nstart d group=down\nproduce t count=1000 every=6h\nadvance 4d1h\ngroup g bug=false\npreview g back=3d";
    let expected = "It reads 12 records again.
It repeats 12 emails and publishes 12 records again.
It repairs 5 rows.
Already gone from the log: 1 record of this window.
It catches up in 6.6 s.
Its busiest minute has 36 effects, against a usual 3.
Downstream, down reads 12 records again, and charges $120 again.";
    assert_eq!(ask(&text.replace("back=3d", "back=3d6h")).1, expected);
}

#[test]
fn a_preview_begins_with_the_tools_refusal() {
    let text = "topic t\ngroup g topic=t auto.offset.reset=earliest enable.auto.commit=false\nproduce t count=3
start c group=g\nadvance 1m\npreview g shift=-1";
    let printed = ask(text).1;
    assert!(
        printed
            .lines()
            .next()
            .unwrap()
            .contains("Cannot shift offset"),
        "{printed}"
    );
}
