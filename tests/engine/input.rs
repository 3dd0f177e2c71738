//! Input as people bring it, bad input, and the limits.

use crate::{diagnostic, instructions, run};
use replay_lab::base::{Limit, Trouble};
use replay_lab::script::link::{Cursor, Document};
use replay_lab::script::{decode, parse};
use replay_lab::tools::Line;
use replay_lab::view::diagnostic::Remark;
use replay_lab::world::Notice;

#[test]
fn a_file_as_people_save_it_reads_as_a_clean_one() {
    let clean = "title 'Two words'\ntopic orders\ngroup g topic=orders \\\nloop=\"poll each(charge)\"\nadvance 1h30m\n";
    for variant in [
        clean.replace('\n', "\r\n"),
        clean.replace('\n', "\r"),
        format!("\u{feff}{}", clean.trim_end()),
        clean.replace(' ', "\u{a0}"),
        clean.replace('\n', " \t\n\t"),
        clean
            .replace("topic orders\n", "\n\n$ TOPIC orders # note\n\n")
            .replace("1h30m", "1.5H"),
        clean.replace("=\"", "=“").replace(")\"", ")”"),
    ] {
        assert_eq!(instructions(&variant), instructions(clean), "{variant:?}");
    }
}

#[test]
fn bad_input_names_the_line_the_word_and_the_fix() {
    const SCENE: &str =
        "topic orders partitions=2\ngroup billing topic=orders\nstart c1 group=billing\n";
    for (line, word, fix) in [
        ("prodce orders", "prodce", "`produce`"),
        ("produce order", "order", "`orders`"),
        ("produce orders cuont=3", "cuont", "`count`"),
        ("produce orders count=0", "0", "`1` or more"),
        ("produce orders count=1,000", "1,000", "digits only"),
        ("produce orders partition=2", "2", "2 partitions"),
        ("produce orders bytes=10", "bytes", "`bytes=76`"),
        ("produce orders key=a keys=b", "keys", "Keep one"),
        (
            "produce orders timestamp=2026-01-05T09:00:00",
            "2026-01-05T09:00:00",
            "zone",
        ),
        (
            "topic orders retention.m=1d",
            "retention.m",
            "`retention.ms`",
        ),
        ("topic orders retention.ms=-2", "-2", "`-1` or more"),
        ("topic orders segment.bytes=1KB", "1KB", "10KiB"),
        ("topic orders partitions=1", "partitions", "`partitions=2`"),
        ("topic ordérs", "ordérs", "ASCII"),
        (
            "group billing auto.offset.reset=smallest",
            "smallest",
            "`earliest`",
        ),
        (
            "group billing session.timeout.ms=2s",
            "session.timeout.ms",
            "Lower the first",
        ),
        (
            "group billing loop=\"poll charge\"",
            "charge",
            "inside `each(...)`",
        ),
        ("group billing loop=\"each(charge)\"", "loop", "`poll`"),
        (
            "group billing loop=\"poll each(chrage)\"",
            "chrage",
            "`charge`",
        ),
        (
            "group billing loop=\"poll each(charge\"",
            "each",
            "poll each(charge) commit",
        ),
        (
            "group billing loop=poll each(charge)",
            "each(charge)",
            "quotes",
        ),
        (
            "group billing loop=\"poll each(async(charge commit))\"",
            "commit",
            "outside the brackets",
        ),
        (
            "group billing loop=\"poll db(increment) each()\"",
            "increment",
            "inside `each(...)`",
        ),
        ("restore billing", "billing", "`snapshot GROUP`"),
        (
            "backfill billing e0..e4000000000",
            "e0",
            "have been produced",
        ),
        ("group mailer", "mailer", "topic=TOPIC"),
        ("start c1", "c1", "another name"),
        ("crash c2", "c2", "`c1`"),
        ("crash c1 after commit", "commit", "`poll each(charge)`"),
        ("advance 5", "5", "`5s`"),
        ("advance 5 min", "5", "no space"),
        ("seed 4", "seed", "Move it above"),
        ("version 1", "version", "top"),
        ("say It's done", "'s done", "double quotes"),
        ("expect group billing lost=e3..e1", "e3..e1", "e0,e3..e5"),
        ("expect group biling lost=none", "biling", "`billing`"),
        ("expect group billing", "expect", "KEY=VALUE"),
    ] {
        let text = format!("{SCENE}{line}\nadvance 1s\n");
        let remark = Remark::of(&diagnostic(&text), &text);
        assert_eq!(
            (remark.line, &text[remark.span.clone()]),
            (4, word),
            "{line}"
        );
        assert!(
            remark.detail.to_string().contains(fix),
            "{line}: {remark:?}"
        );
    }
}

#[test]
fn every_bad_line_is_reported() {
    let text = "topic\r\n\r\nadvance soon\rstop a b";
    let lines: Vec<usize> = parse(text)
        .unwrap_err()
        .iter()
        .map(|diagnostic| Remark::of(diagnostic, text).line)
        .collect();
    assert_eq!(lines, [1, 3, 4]);
}

#[test]
fn a_setting_that_is_not_modelled_is_accepted_with_a_notice() {
    let run = run("topic orders min.insync.replicas=2");
    let lines: Vec<&Line> = run.outcomes()[0].output.lines().collect();
    assert_eq!(
        lines,
        [&Line::Notice(Notice::NotModelled("min.insync.replicas"))]
    );
}

#[test]
fn settle_says_what_never_ends() {
    let run = run(
        "topic t\ngroup g topic=t auto.offset.reset=earliest takes=6m\nproduce t\nstart c group=g\nsettle",
    );
    assert!(
        run.outcomes()[4]
            .output
            .lines()
            .any(|line| matches!(line, Line::Notice(Notice::NeverSettles(..))))
    );
}

#[test]
fn input_past_a_limit_is_refused_by_that_limit() {
    let many = |count: u64, line: &str| {
        (0..=count)
            .map(|n| line.replace('N', &n.to_string()) + "\n")
            .collect::<String>()
    };
    let scene = |rest: String| format!("topic t\ngroup g topic=t\nstart c group=g\n{rest}");
    for (limit, text) in [
        (Limit::Records, scene("produce t count=2000001".into())),
        (
            Limit::Records,
            scene(many(1, "produce t count=1500000 every=1s")),
        ),
        (
            Limit::LedgerEntries,
            scene(many(4, "group gN topic=t") + "produce t count=2000000"),
        ),
        (Limit::Topics, many(Limit::Topics.most(), "topic tN")),
        (Limit::Partitions, "topic t partitions=99999999999".into()),
        (Limit::Partitions, many(1, "topic tN partitions=200")),
        (
            Limit::Groups,
            scene(many(Limit::Groups.most(), "group gN topic=t")),
        ),
        (
            Limit::Consumers,
            scene(many(Limit::Consumers.most(), "start cN group=g")),
        ),
        (
            Limit::ArmedFaults,
            scene(many(Limit::ArmedFaults.most(), "crash c after charge")),
        ),
        (
            Limit::Outputs,
            scene("group g loop='poll each(publish:a publish:b publish:c publish:d)'".into()),
        ),
        (
            Limit::TransactionalIds,
            scene(many(Limit::TransactionalIds.most(), "produce t txn=tN")),
        ),
        (Limit::Years, "advance 36526d".into()),
        (
            Limit::Years,
            scene("produce t count=1000 every=365d".into()),
        ),
        (
            Limit::LoopSteps,
            scene(format!(
                "group g loop=\"poll each({})\"",
                "charge ".repeat(40)
            )),
        ),
        (
            Limit::Nesting,
            scene(format!("group g loop=\"poll {}\"", "each(".repeat(100_000))),
        ),
        (
            Limit::TextBytes,
            "#".repeat(Limit::TextBytes.most() as usize + 1),
        ),
        (Limit::Commands, many(Limit::Commands.most(), "next")),
    ] {
        assert_eq!(diagnostic(&text).problem.trouble, Trouble::Past(limit));
    }
}

#[test]
fn work_that_never_ends_stops_at_the_step_limit() {
    let text = "topic t retention.ms=-1\ngroup g topic=t auto.offset.reset=earliest takes=1s max.poll.records=1000 loop=\"poll each(upsert) commit\"
produce t count=1000\nstart c group=g\nadvance 3650d";
    assert_eq!(
        diagnostic(text).problem.trouble,
        Trouble::Past(Limit::Steps)
    );
}

#[test]
fn a_topic_that_feeds_itself_stops_at_the_limit_on_copies() {
    let text =
        "topic t\ngroup g topic=t auto.offset.reset=earliest loop='poll each(publish:t) commit'
produce t\nstart c group=g\nadvance 30d";
    assert_eq!(
        diagnostic(text).problem.trouble,
        Trouble::Past(Limit::Copies)
    );
}

#[test]
fn a_million_records_are_within_the_limits() {
    run(
        "topic t partitions=12\ngroup g topic=t auto.offset.reset=earliest\nproduce t count=1000000
start a group=g\nstart b group=g\nsettle\nexpect group g once=e0..e999999 charged=10000000",
    );
}

#[test]
fn idle_time_takes_no_steps() {
    let scene = "topic t partitions=3\ngroup g topic=t\nstart a group=g\nstart b group=g\nadvance 1m\nadvance";
    assert_eq!(
        run(&format!("{scene} 1h")).world().effort(),
        run(&format!("{scene} 3650d")).world().effort()
    );
}

#[test]
fn colour_codes_are_named() {
    let text = "topic t\n\u{1b}[32mproduce\u{1b}[0m t";
    let remark = Remark::of(&diagnostic(text), text);
    assert_eq!(
        (
            remark.line,
            remark.message.to_string().contains("colour codes")
        ),
        (2, true)
    );
}

#[test]
fn a_file_that_is_not_utf8_says_so() {
    assert_eq!(
        decode(b"\xff\xfet\0").unwrap_err().trouble,
        Trouble::NotUtf8
    );
}

#[test]
fn a_link_of_version_1_opens() {
    let document = Document::from_link(
        "lab=1.eJwzUjA0NzM3NTc0MjYAAgVDrpL8gsxkhfyilNSiYq6CovyU0uRUKFchO7XS9vAersSUssQ8oKhhBhcAWWYUgg",
    )
    .unwrap();
    assert_eq!(
        &*document.text,
        "topic orders\nproduce orders key=ü\nadvance 1h\n"
    );
    assert_eq!(
        (
            document.cursor.statements,
            document.cursor.within.map(|at| (at.time.0, at.actions))
        ),
        (2, Some((1_767_571_230_000, 1)))
    );
}

#[test]
fn a_bad_link_names_its_cause() {
    let link = |text: &str| {
        Document {
            text: text.into(),
            cursor: Cursor::END,
        }
        .pack()
    };
    let trouble = |link: &str| Document::from_link(link).unwrap_err().trouble;
    let whole = link("topic orders\nproduce orders count=3\n");
    for length in 0..whole.len() {
        assert_eq!(trouble(&whole[..length]), Trouble::BrokenLink, "{length}");
    }
    assert_eq!(
        trouble(&whole.replace("lab=1.", "lab=2.")),
        Trouble::NewerVersion
    );
    assert_eq!(
        trouble(&link(&" ".repeat(2 << 20))),
        Trouble::Past(Limit::TextBytes)
    );
    assert_eq!(
        trouble(&format!("lab=1.{}", "A".repeat(70_000))),
        Trouble::Past(Limit::LinkBytes)
    );
}
