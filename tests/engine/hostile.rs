//! Input that is out to break the engine or to keep it busy.

use crate::random::{hold, scenario};
use crate::{exercise, files, script};
use replay_lab::base::{Limit, Trouble};
use replay_lab::session::Run;

#[test]
fn the_fuzzers_exercises_pass_on_sound_input() {
    let scenario = &files("tests/released", "lab")[0].1;
    let lesson = &files("tests/released", "lesson")[0].1;
    let inputs = [
        scenario,
        "poll each(email)\ncrash c1 after email",
        "kafka-topics.sh --list",
        "1\ntopic t",
        lesson,
        "sudo kafka-consumer-groups.sh --describe --group $GROUP | awk '{print $6}' && sleep 1",
        "billing orders 0 5 9 4 - - -",
    ];
    for ((name, exercise), text) in exercise::ALL.iter().zip(inputs) {
        assert!(exercise(text), "{name}");
    }
}

#[test]
fn any_scenario_can_be_drawn_questioned_and_stepped_through() {
    let [(_, exercise), ..] = exercise::ALL;
    hold(100, &["drawn"], scenario(), |text| {
        if exercise(&text) {
            vec!["drawn"]
        } else {
            vec![]
        }
    });
}

#[test]
fn commands_that_each_pass_over_a_large_world_reach_the_step_limit() {
    let large = "topic u\ntopic t\ngroup g topic=t\nproduce t count=500000\n";
    let reset = |to| {
        format!(
            "kafka-consumer-groups.sh --group g --topic t --reset-offsets --to-{to} --execute\n"
        )
    };
    let eventful = format!(
        "topic t\ngroup g topic=t\n{}",
        "start c group=g\nadvance 1m\ncrash c\n".repeat(1000)
    );
    for (scene, lines) in [
        (large, "expect group g lost=none\n".into()),
        (large, "group g topic=u\ngroup g topic=t\n".into()),
        (large, reset("latest") + &reset("earliest")),
        (&eventful, "timeline\n".into()),
    ] {
        let outcome = Run::default().to_end(&script(&format!("{scene}{}", lines.repeat(1000))));
        assert_eq!(
            outcome.unwrap_err().problem.trouble,
            Trouble::Past(Limit::Steps),
            "{lines}"
        );
    }
}
