//! Which attempts at a task count, and what a failed proof gives.

use super::shipped;
use crate::{run, script};
use replay_lab::analysis::prove::Verdict;
use replay_lab::course::{Breach, Judge, Standing};
use replay_lab::session::Run;

/// How a playground stands with a shipped task, after these lines.
fn attempt(path: &str, lines: &str) -> (Standing, Vec<replay_lab::course::CheckResult>) {
    let step = shipped(path).steps.remove(0);
    let text = format!("{}{lines}", step.scene.text);
    let script = script(&text);
    let run = run(&text);
    (
        Standing::of(&step, &script, &run),
        Judge::of_goals(&step, &script, &run).finish(),
    )
}

#[test]
fn a_challenge_allows_only_what_it_lists() {
    let breach = |path, lines| match attempt(path, lines).0 {
        Standing::Breach(breach) => Some(breach),
        Standing::Within(_) => None,
        Standing::Away => panic!("{lines}"),
    };
    let triple = "challenges/three-charges";
    let repair = "challenges/quiet-repair";
    assert_eq!(
        breach(
            triple,
            "kafka-consumer-groups.sh --describe --group billing | grep orders\nsettle"
        ),
        None
    );
    assert_eq!(
        breach(
            triple,
            "kafka-consumer-groups.sh --group billing --all-topics --reset-offsets --to-latest"
        ),
        None
    );
    assert_eq!(
        breach(triple, "crash c1\ncrash c1\ncrash c1"),
        Some(Breach::TooOften("crash".into(), 2))
    );
    assert_eq!(
        breach(triple, "start c2 group=billing takes=1s"),
        Some(Breach::Setting("takes".into()))
    );
    for (lines, tool) in [
        (
            "echo x | kafka-console-producer.sh --topic orders",
            "kafka-console-producer.sh",
        ),
        (
            "bin/kafka-consumer-groups --group billing --all-topics --reset-offsets --to-latest -execute",
            "kafka-consumer-groups.sh",
        ),
        (
            "kafka-console-consumer.sh --topic orders --group billing --max-messages 1",
            "kafka-console-consumer.sh",
        ),
        (
            "kafka-configs.sh --alter --topic orders --add-config retention.ms=1",
            "kafka-configs.sh",
        ),
    ] {
        assert_eq!(breach(triple, lines), Some(Breach::Command(tool.into())));
    }
    assert_eq!(
        breach(repair, "group other topic=payments"),
        Some(Breach::Command("group other".into()))
    );
    assert!(matches!(
        breach(repair, "start c2 group=risk loop='poll each(email)'"),
        Some(Breach::Effect(_))
    ));
}

#[test]
fn a_scene_that_is_edited_or_not_yet_run_does_not_count() {
    let step = shipped("challenges/three-charges").steps.remove(0);
    let edited = step.scene.text.replace("count=3", "count=4");
    assert_eq!(
        Standing::of(&step, &script(&edited), &run(&edited)),
        Standing::Away
    );
    assert_eq!(
        Standing::of(&step, &script(&step.scene.text), &Run::default()),
        Standing::Away
    );
}

#[test]
fn a_failed_proof_gives_a_scenario_that_does_the_harm() {
    let (_, findings) = attempt(
        "challenges/unbreakable",
        "group billing loop='poll each(charge increment) commit'",
    );
    assert!(findings[0].holds && findings[0].proof.is_none());
    let (proof, verdict) = findings[1].proof.as_ref().unwrap();
    let Verdict::Yes(example) = &proof.verdicts[*verdict] else {
        panic!("{proof:?}")
    };
    assert!(example.text.contains("duplicated=e0"), "{}", example.text);
    run(&example.text);
}
