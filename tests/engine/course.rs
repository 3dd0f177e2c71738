//! Lessons and challenges: the format, the judge, and the files that ship.

use crate::{files, run, script};
use replay_lab::analysis::prove::Verdict;
use replay_lab::course::audit::{Cheat, Claim, Outcome, audit};
use replay_lab::course::{
    Breach, Catalog, Deck, Judge, Lesson, Mark, Place, Progress, Route, Standing, StepKind, define,
    try_steps,
};
use replay_lab::session::{Rejection, Run};
use replay_lab::view::course::prose::{Block, Inline, blocks, inlines};
use replay_lab::view::diagnostic::Remark;
use replay_lab::view::focus::{Choice, Focus};
use replay_lab::view::picture::Picture;
use std::collections::BTreeSet;
use std::fs::read_to_string;

/// The manual's own example.
fn example() -> String {
    read_to_string("docs/authoring.md")
        .unwrap()
        .split("```\n")
        .nth(1)
        .unwrap()
        .into()
}

fn lesson(text: &str) -> Lesson {
    Lesson::read(text, 0).unwrap_or_else(|rejection| panic!("{}", complaint(&rejection)))
}

fn complaint(rejection: &Rejection) -> String {
    let remark = Remark::of(&rejection.diagnostics[0], &rejection.text);
    format!("{}: {}. {}", remark.line, remark.message, remark.detail)
}

fn flaws(text: &str) -> Vec<Claim> {
    audit(&lesson(text), true)
        .unwrap()
        .into_iter()
        .filter(|entry| !entry.holds)
        .map(|entry| entry.claim)
        .collect()
}

fn shipped(path: &str) -> Lesson {
    lesson(&read_to_string(format!("public/{path}.lesson")).unwrap())
}

#[test]
fn the_manuals_example_is_sound() {
    assert_eq!(flaws(&example()), []);
}

#[test]
fn the_lists_name_every_file_and_its_question() {
    for (folder, count, starred) in [("lessons", 24, 8), ("challenges", 8, 0)] {
        let catalog = Catalog::read(&read_to_string(format!("public/{folder}/index.txt")).unwrap());
        assert_eq!(
            (
                catalog.0.len(),
                files(&format!("public/{folder}"), "lesson").len()
            ),
            (count, count)
        );
        assert_eq!(
            catalog
                .0
                .iter()
                .filter(|listing| listing.is_starred)
                .count(),
            starred
        );
        for listing in &catalog.0 {
            let lesson = shipped(&format!("{folder}/{}", listing.id));
            assert_eq!(lesson.is_challenge, folder == "challenges");
            assert_eq!(
                &listing.question,
                if lesson.is_challenge {
                    &lesson.title
                } else {
                    &lesson.question
                }
            );
        }
    }
}

#[test]
fn every_lesson_has_all_five_parts_and_other_numbers() {
    for (path, text) in files("public/lessons", "lesson") {
        let lesson = lesson(&text);
        let has = |kind| lesson.steps.iter().any(|step| step.kind == kind);
        assert!(
            lesson.steps[0].kind == StepKind::Predict && has(StepKind::Break) && has(StepKind::Fix),
            "{path}"
        );
        assert!(lesson.steps.last().unwrap().follow_up.is_some(), "{path}");
        assert!(
            lesson
                .steps
                .iter()
                .all(|step| !step.is_task() || !step.hints.is_empty()),
            "{path}"
        );
        assert_ne!(
            Lesson::read(&text, 1).unwrap().steps[0].text,
            lesson.steps[0].text,
            "{path}"
        );
    }
}

#[test]
fn terms_and_links_lead_somewhere() {
    let glossary = read_to_string("public/lessons/glossary.txt").unwrap();
    for (path, text) in files("public", "lesson") {
        assert!(lesson(&text).rules.contains("](fidelity.html#"), "{path}");
        for part in inlines(&text) {
            match part {
                Inline::Term { term, .. } => {
                    assert!(define(&glossary, &term).is_some(), "{path}: {term}")
                }
                Inline::Link { target, .. } => {
                    let (page, anchor) = target.split_once(".html#").unwrap();
                    let page = read_to_string(format!("docs/{page}.md"))
                        .unwrap()
                        .to_lowercase();
                    let page = page
                        .replace(' ', "-")
                        .replace(['`', '.', '=', '(', ')'], "");
                    assert!(page.contains(&format!("#-{anchor}\n")), "{path}: {target}");
                }
                _ => {}
            }
        }
    }
    let workshop = read_to_string("docs/training.md").unwrap();
    for fragment in workshop
        .split("](./#")
        .skip(1)
        .map(|rest| rest.split(')').next().unwrap())
    {
        let route = Route::read(fragment);
        match &route.place {
            Place::Lesson(id) => {
                assert!(route.step < shipped(&format!("lessons/{id}")).steps.len())
            }
            Place::Challenge(id) => assert!(shipped(&format!("challenges/{id}")).is_challenge),
            place => assert_ne!(*place, Place::Sandbox, "{fragment}"),
        }
    }
}

#[test]
fn line_ends_a_byte_order_mark_and_indentation_change_nothing() {
    let shown = |lesson: Lesson| -> Vec<_> {
        let texts = |step: &replay_lab::course::Step| {
            let whys: Vec<_> = step
                .choices
                .iter()
                .map(|choice| (choice.why.clone(), choice.check.text.clone()))
                .collect();
            (
                step.text.clone(),
                step.played().text,
                step.hints.clone(),
                whys,
                step.allowed.clone(),
                step.follow_up.clone(),
            )
        };
        lesson.steps.iter().map(texts).collect()
    };
    let with_code = format!("{}```\n@KafkaListener\n  void on() {{}}\n```", example());
    assert!(
        lesson(&with_code).steps[2]
            .text
            .ends_with("```\n@KafkaListener\n  void on() {}\n```")
    );
    for text in files("public", "lesson")
        .into_iter()
        .map(|(_, text)| text)
        .chain([with_code])
    {
        for line_break in ["\r\n\t  ", "\r\t  "] {
            let dirty = format!("\u{feff}\t  {}", text.replace('\n', line_break));
            assert_eq!(shown(lesson(&dirty)), shown(lesson(&text)));
        }
    }
}

#[test]
fn a_bad_file_is_refused_with_its_line() {
    for (old, new, message) in [
        (
            "@lesson 1",
            "@lesson 2",
            "1: This was written for version `2`",
        ),
        (
            "@lesson 1",
            "Hello",
            "1: This does not begin as a lesson does",
        ),
        (
            "@title A replay sends again",
            "",
            "1: `@lesson` is not complete. Add a line `@title`",
        ),
        ("@question", "@title", "3: `@title` is given twice"),
        (
            "@hint",
            "@hnit",
            "32: There is no directive `@hnit`. Did you mean `@hint`?",
        ),
        ("@hint", "@watch", "32: `@watch` has no place here"),
        ("count=3", "cuont=3", "8: There is no option `cuont`"),
        (
            "produce orders",
            "produce order",
            "8: There is no topic `order`",
        ),
        (
            "say \"The commit is back at 0.\"",
            "stop c9",
            "23: There is no consumer `c9`",
        ),
        (
            "@why A replay repeats every effect.",
            "",
            "18: `@choice` is not complete. Add a line `@why`",
        ),
        (
            "@check expect group mailer duplicated=e2",
            "@check settle",
            "31: `@check` is not complete",
        ),
        (
            "@offer replay",
            "@offer rewind",
            "33: `rewind` is not allowed here",
        ),
        (
            "@offer replay",
            "@allow\nstpo",
            "34: There is no command `stpo`",
        ),
        (
            "@offer replay",
            "@continue",
            "33: `@continue` cannot go with `@scene`",
        ),
        ("A reset can name an offset.", "", "32: `@hint` has no text"),
        (
            "A reset can name an offset.",
            "\n```",
            "32: A code block in `@hint` is never closed",
        ),
        (
            "@setup",
            "@vary n 1 x\n@setup",
            "5: `x` is not a whole number",
        ),
        (
            "@setup",
            "@vary n 1 2\n@rules {m+1}\n@setup",
            "6: `m+1` cannot be worked out",
        ),
        (
            "@setup",
            "@vary n 9223372036854775807\n@rules {n*2}\n@setup",
            "6: `n*2` cannot be worked out",
        ),
        (
            "@setup",
            &format!("@vary n{}\n@setup", " 1".repeat(257)),
            "5: This is past the limit of 256 sets",
        ),
        (
            "@say",
            &"@say x\n".repeat(20),
            "57: This is past the limit of 20 steps",
        ),
        (
            "@say",
            &"x".repeat(70_000),
            "1: This is past the limit of 64KiB",
        ),
    ] {
        let rejection = Lesson::read(&example().replacen(old, new, 1), 0)
            .and_then(|read| try_steps(&read))
            .unwrap_err();
        assert!(
            complaint(&rejection).starts_with(message),
            "{} for {old}",
            complaint(&rejection)
        );
    }
}

#[test]
fn no_cut_or_missing_line_makes_the_reader_panic() {
    let text = read_to_string("public/lessons/queue.lesson")
        .unwrap()
        .replace("orders", "ordérs");
    let text = text
        .replace("topic ordérs", "topic orders")
        .replace("=ordérs", "=orders");
    let cuts = text.char_indices().map(|(at, _)| text[..at].to_string());
    let gaps = text.lines().map(|line| text.replacen(line, "", 1));
    let refused = cuts
        .chain(gaps)
        .filter_map(|text| Lesson::read(&text, 7).err())
        .map(|at| complaint(&at));
    assert!(refused.collect::<BTreeSet<_>>().len() > 10);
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

#[test]
fn markdown_is_a_small_subset_and_never_html() {
    let text = |text: &str| Inline::Text(text.into());
    assert_eq!(
        inlines("<b>é</b> `a` **"),
        [text("<b>é</b> "), Inline::Code("a".into()), text(" **")]
    );
    for target in [
        "javascript:alert`1`",
        "data:text/html,x",
        "//example.org",
        " JAVASCRIPT:x",
    ] {
        assert!(
            !inlines(&format!("[x]({target})"))
                .iter()
                .any(|part| matches!(part, Inline::Link { .. })),
            "{target}"
        );
    }
    assert_eq!(
        inlines("[[lagging|lag]]"),
        [Inline::Term {
            text: "lagging".into(),
            term: "lag".into()
        }]
    );
    let expected = [
        Block::Paragraph(vec![text("a b")]),
        Block::List(vec![vec![text("c d")], vec![text("e")]]),
        Block::Table(vec![
            vec![vec![], vec![text("f")]],
            vec![vec![text("g")], vec![text("h")]],
        ]),
        Block::Code("- i".into()),
    ];
    assert_eq!(
        blocks("a\nb\n- c\nd\n- e\n\n| | f |\n|---|---|\n| g | h |\n```java\n- i\n```"),
        expected
    );
}

#[test]
fn a_seed_decides_the_deck_and_a_missed_card_comes_back_changed() {
    let ids = ["a", "b", "c", "d", "e", "f"];
    let deal = |seed| Deck::deal(&ids, seed, &|id| id == "e");
    assert_eq!(deal(1), deal(1));
    assert!(
        (0..20)
            .map(|seed| deal(seed).cards[1].id.clone())
            .collect::<BTreeSet<_>>()
            .len()
            > 3
    );
    let mut deck = deal(1);
    let first = deck.cards[0].clone();
    assert_eq!(first.id, "e");
    [false, true, true, true]
        .into_iter()
        .for_each(|is_right| deck.answer(is_right));
    assert!(deck.cards[0].id == "e" && deck.cards[0].variant != first.variant);
    assert_eq!((deck.right, deck.missed, deck.cards.len()), (3, 1, 3));
}

#[test]
fn progress_and_routes_read_back() {
    let mut progress =
        Progress::read("\u{feff}replay-lab progress 1\r\n lesson crash\r\nbadge gold\r\n").unwrap();
    progress.set(Mark::Missed, "gap", true);
    assert!(progress.has(Mark::Lesson, "crash") && !progress.has(Mark::Challenge, "crash"));
    assert_eq!(
        progress.to_string(),
        "replay-lab progress 1\nlesson crash\nbadge gold\nmissed gap\n"
    );
    assert!(
        ["", "lesson crash", "replay-lab progress 2"]
            .iter()
            .all(|text| Progress::read(text).is_err())
    );
    for fragment in [
        "sandbox",
        "lesson=crash&step=3&path&present",
        "challenge=x",
        "own=1.eJ-_",
        "practice=7",
        "sheet",
    ] {
        assert_eq!(Route::read(fragment).to_string(), fragment);
    }
    assert_eq!(
        Route::read("step=0&later=1&lessons"),
        Route::to(Place::Lessons)
    );
}

#[test]
fn the_picture_shows_the_damage_and_escapes_names() {
    let picture = |text: &str| Picture::of(Focus::of(&run(text), Choice::default()), 1280);
    let crash = picture(&read_to_string("public/examples/crash.lab").unwrap()).svg;
    assert_eq!(crash.matches(">×2<").count(), 2);
    assert!(
        crash.contains("2 duplicated ($20 overcharged)")
            && crash.contains("committed = position = end 10")
    );
    let odd = picture(
        "topic t cleanup.policy=compact\ngroup '<g>&' topic=t\nproduce t count=5000 key='<a>'\nstart '</svg>' group='<g>&'\nadvance 1m",
    );
    assert!(
        ["&lt;g&gt;&amp;", "&lt;a&gt;", "&lt;/svg&gt;"]
            .iter()
            .all(|name| odd.svg.contains(name)),
        "{}",
        odd.svg
    );
    assert_eq!(odd.svg.matches("</svg>").count(), 1);
    assert!(odd.width <= 1280 && odd.svg.len() < 20_000);
}
