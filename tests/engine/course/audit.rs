//! What `check` finds in a lesson.

use super::{example, lesson};
use crate::files;
use replay_lab::course::audit::grid::passing_wait;
use replay_lab::course::audit::{Cheat, Claim, Outcome, audit};
use replay_lab::view::words::audit::remark;

fn flaws(text: &str) -> Vec<Claim> {
    audit(&lesson(text), true)
        .into_iter()
        .filter(|entry| !entry.holds)
        .map(|entry| entry.claim)
        .collect()
}

#[test]
fn the_manuals_example_is_sound() {
    assert_eq!(flaws(&example()), []);
}

#[test]
fn the_audit_finds_what_an_author_got_wrong() {
    let flawed = |old, new| flaws(&example().replacen(old, new, 1));
    assert_eq!(
        flawed("emails=6", "emails=7"),
        [Claim::Prediction(Vec::new())]
    );
    assert_eq!(
        flawed("emails=3", "emails>=3"),
        [Claim::Prediction(vec!["Three".into(), "Six".into()])]
    );
    assert!(matches!(
        flawed("stop c1", "stop c1\nexpect log orders:0 end=4")[..],
        [Claim::Expectation(_)]
    ));
    assert!(matches!(
        flawed("duplicated=e2", "lost=none")[..],
        [Claim::Goal { at_start: true, .. }]
    ));
    assert!(matches!(
        flawed("--to-offset 2", "--to-offset 1")[..],
        [
            Claim::Goal {
                when_solved: false,
                ..
            },
            Claim::Solution(_, Outcome::Unmet(..))
        ]
    ));
    let open = flawed("@lesson", "@challenge");
    assert_eq!(
        open.iter()
            .filter(|claim| matches!(claim, Claim::Needs(_)))
            .count(),
        3
    );

    let lax = "@challenge 1\n@title T\n@task Lose nothing\n@scene\ntopic t\ngroup g topic=t auto.offset.reset=earliest
produce t\n@goal Done\n@check expect group g pending=none\n@solution\nstart c group=g\nadvance 1m";
    assert!(flaws(lax).contains(&Claim::Cheat(Cheat::NoEffect, Outcome::Passes)));
}

/// What the audit reports, by line.
fn reports(text: &str) -> Vec<String> {
    let lesson = lesson(text);
    let flaws = audit(&lesson, true).into_iter().filter(|it| !it.holds);
    flaws
        .map(|flaw| remark(&flaw, &lesson.source).text(true).to_string())
        .collect()
}

#[test]
fn a_name_that_nothing_has_is_reported_with_its_line() {
    const CHOICE: &str = "group mailer emails=3";
    const GOAL: &str = "group mailer duplicated=e2";
    const OFFER: &str = "@offer replay";
    for (old, new, report) in [
        (
            CHOICE,
            "group maler emails=3",
            "16: There is no group `maler`",
        ),
        (
            CHOICE,
            "offsets maler orders:0 committed=none",
            "16: There is no group `maler`",
        ),
        (CHOICE, "log order:0 end=1", "16: There is no topic `order`"),
        (
            CHOICE,
            "consumer c1 assigned=order:0",
            "16: There is no topic `order`",
        ),
        (
            CHOICE,
            "group mailer wrong=cust1",
            "16: There is no key `cust1`",
        ),
        (
            CHOICE,
            "group mailer table=cust1=10",
            "16: There is no key `cust1`",
        ),
        (
            GOAL,
            "group mailer duplicated=e22",
            "31: There is no event `e22`",
        ),
        (
            GOAL,
            "consumer c7 state=running",
            "31: There is no consumer `c7`",
        ),
        (OFFER, "@group maler", "33: There is no group `maler`"),
        (OFFER, "@wrong\nstop c7", "34: There is no consumer `c7`"),
        (
            "@hint",
            "@every order 1d\nexpect log orders:0 end>=$next\n@hint",
            "32: There is no topic `order`",
        ),
        (
            "@hint",
            "@every orders 1d\nexpect group maler once=$event\n@hint",
            "33: There is no group `maler`",
        ),
    ] {
        let reports = reports(&example().replacen(old, new, 1));
        let wanted = format!("Line {report}");
        assert!(
            reports.len() == 1 && reports[0].starts_with(&wanted),
            "{reports:?} for {new}"
        );
    }
}

#[test]
fn the_names_that_a_rule_gives_are_checked() {
    let with_rule = |rule: &str| {
        let rules = format!("@allow\nstart c1\nkafka-consumer-groups.sh\n{rule}");
        reports(&example().replacen("@offer replay", &rules, 1))
    };
    for (rule, report) in [
        ("stop c7", "There is no consumer `c7`"),
        ("wipe maler", "There is no group `maler`"),
        ("start group=maler", "There is no group `maler`"),
        ("topic order retention.ms=", "There is no topic `order`"),
        (
            "topic orders retension.ms=",
            "There is no setting `retension.ms`",
        ),
        ("broker offset.retention.minutes=", "There is no setting"),
        ("group mailer loop=emial", "There is no step `emial`"),
        (
            "group mailer loop= without=comit",
            "There is no step `comit`",
        ),
        ("group mailer auto.offset.reset=earlest", "`earlest`"),
        ("kafka-topics.sh --altr", "There is no option `altr`"),
        ("kafka-topics.sh --topic order", "There is no"),
    ] {
        let reports = with_rule(rule);
        let wanted = format!("Line 36: {report}");
        assert!(
            reports.len() == 1 && reports[0].starts_with(&wanted),
            "{reports:?} for {rule}"
        );
    }
    for rule in [
        "start c2 group=mailer\nstop c2",
        "crash after email times=2",
        "group mailer loop=publish:receipts,db max.poll.records=1,2",
        "kafka-topics.sh --alter --topic orders --partitions 2",
    ] {
        assert_eq!(with_rule(rule), [""; 0]);
    }
}

#[test]
fn every_slip_of_a_file_is_reported_at_once() {
    let text = example().replace("expect group mailer", "expect group maler");
    let lines: Vec<String> = reports(&text).iter().map(|it| it[..7].into()).collect();
    assert_eq!(lines, ["Line 16", "Line 19", "Line 31"]);
}

#[test]
fn a_task_that_waiting_passes_is_reported_unless_that_is_its_solution() {
    let task = |solution: &str| {
        flaws(&format!(
            "@lesson 1\n@title T\n@task Lose it\n@scene\ntopic t\ngroup g topic=t\nproduce t
@goal Lost\n@check expect group g lost=any\n@solution\n{solution}"
        ))
    };
    assert_eq!(
        task("start c group=g\nadvance 1m"),
        [Claim::Waiting(Some("advance 8d".into()))]
    );
    assert_eq!(task("advance 9d"), []);
}

#[test]
fn a_wait_that_passes_only_for_a_while_is_found() {
    let text =
        "@lesson 1\n@title T\n@task Write one more\n@scene\ntopic t\nproduce t count=3 every=100s
@goal Two\n@check expect log t:0 end=2\n@solution\nproduce t";
    assert_eq!(flaws(text), []);
    let wait = passing_wait(&lesson(text).steps[0]);
    assert_eq!(wait.as_deref(), Some("advance 1m40s"));
}

#[test]
fn a_group_that_only_a_tool_has_used_is_no_slip() {
    let text = example()
        .replace("group mailer emails=6", "offsets peek orders:0 lag=none")
        .replace(
            "@watch",
            "@watch\nkafka-consumer-groups.sh --group peek --topic orders --reset-offsets --to-earliest --dry-run",
        );
    assert_eq!(flaws(&text), []);
}

#[test]
fn a_misspelt_name_in_any_shipped_check_is_reported_on_its_line() {
    let mut count = 0;
    for (path, text) in files("public/lessons", "lesson").into_iter().step_by(4) {
        let mut lines: Vec<String> = text.lines().map(String::from).collect();
        let mut spoiled = Vec::new();
        for (index, line) in lines.iter_mut().enumerate() {
            if let Some(rest) = line.strip_prefix("@check expect group ") {
                *line = format!("@check expect group x{rest}");
                spoiled.push(format!("Line {}: There is no group `x", index + 1));
            }
        }
        let reports = reports(&lines.join("\n"));
        for wanted in &spoiled {
            let is_reported = reports.iter().any(|report| report.starts_with(wanted));
            assert!(is_reported, "{path}: {wanted} is not in {reports:?}");
        }
        count += spoiled.len();
    }
    assert!(count > 10);
}
