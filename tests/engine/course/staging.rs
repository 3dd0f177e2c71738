//! What a step shows, the controls that it names, and its options.

use super::{complaint, example, lesson, shipped};
use crate::files;
use replay_lab::course::audit::{Claim, Outcome, audit};
use replay_lab::course::{Feature, Lesson, StepKind, define, named_controls};
use replay_lab::view::words::audit::remark;
use std::fs::read_to_string;

/// The manual's example, with these lines in its task.
fn with(lines: &str) -> String {
    example().replacen("@offer replay\n", &format!("@offer replay\n{lines}\n"), 1)
}

fn flaws(text: &str) -> Vec<String> {
    let lesson = lesson(text);
    let entries = audit(&lesson, true).into_iter();
    let failed = entries.filter(|entry| !entry.holds);
    let remarks = failed.map(|entry| remark(&entry, &lesson.source));
    remarks
        .map(|it| format!("{}. {}", it.message, it.detail))
        .collect()
}

#[test]
fn a_step_that_names_nothing_shows_what_its_scenario_needs() {
    let shown = |id: &str, step: usize| shipped(id).steps[step].staging.shown;
    assert_eq!(
        shown("lessons/crash", 0).names(),
        "tape topic producer offsets broker flags consumer group code effects damage"
    );
    let queue = shown("lessons/queue", 1);
    assert!(queue.has(Feature::Day) && queue.has(Feature::Segments));
    assert!(!queue.has(Feature::Crash) && !queue.has(Feature::Console));
    assert!(shown("lessons/rebalance", 0).has(Feature::Partitions));
    assert!(shown("challenges/six-partitions", 0).has(Feature::Console));
}

#[test]
fn a_control_that_a_hint_names_is_shown_or_else_reported() {
    for (label, control) in [
        ("+1 h", Feature::Hour),
        ("+1 day", Feature::Day),
        ("Crash", Feature::Crash),
        ("Backfill", Feature::Repairs),
        ("Redrive to orders", Feature::Repairs),
        ("More settings", Feature::Settings),
        ("Story", Feature::Tabs),
    ] {
        let hint = format!("@hint Press **{label}**.");
        assert!(lesson(&with(&hint)).steps[1].staging.shown.has(control));
        assert_eq!(flaws(&with(&hint)), [""; 0]);
        let word = control.name();
        assert_eq!(flaws(&with(&format!("{hint}\n@controls {word}"))), [""; 0]);
        assert_eq!(
            flaws(&with(&format!("{hint}\n@controls none"))),
            [format!(
                "the step names \"{label}\", which it does not show. Add `{word}` to its `@controls`."
            )]
        );
    }
}

#[test]
fn the_new_directives_refuse_slips() {
    for (lines, told) in [
        ("@parts tape queue", "queue"),
        ("@controls week", "week"),
        ("@subject replay", "replay"),
        ("@option\nstart c1", "@option LABEL"),
    ] {
        let found = complaint(&Lesson::read(&with(lines), 0).unwrap_err());
        assert!(found.contains(told), "{found}");
    }
    let refused = flaws(&with(
        "@option Crash it\ncrash c1\n@allow\nstart\nkafka-consumer-groups.sh",
    ));
    assert!(
        refused[0].starts_with("option \"Crash it\" fails"),
        "{refused:?}"
    );
}

#[test]
fn shipped_options_are_three_of_which_some_but_not_all_solve_the_task() {
    let mut steps = 0;
    for (path, text) in files("public", "lesson") {
        let lesson = lesson(&text);
        if lesson.steps.iter().all(|step| step.options.is_empty()) {
            continue;
        }
        let entries = audit(&lesson, true);
        for (index, step) in lesson.steps.iter().enumerate() {
            if step.options.is_empty() {
                continue;
            }
            let own = entries.iter().filter(|entry| entry.step == index);
            let passing = own.filter(|it| matches!(it.claim, Claim::Option(_, Outcome::Passes)));
            assert_eq!(step.options.len(), 3, "{path}");
            assert!((1..3).contains(&passing.count()), "{path}, step {index}");
            steps += 1;
        }
    }
    assert!(steps > 10);
}

#[test]
fn the_first_lesson_explains_each_word_before_it_uses_it() {
    const WORDS: [&str; 9] = [
        "record",
        "topic",
        "producer",
        "offset",
        "broker",
        "consumer",
        "group",
        "commit",
        "partition",
    ];
    let basics = shipped("lessons/basics");
    let glossary = read_to_string("public/lessons/glossary.txt").unwrap();
    for (index, word) in WORDS.iter().enumerate() {
        let step = &basics.steps[index];
        assert_eq!(step.kind, StepKind::Teach);
        assert!(step.text.contains(&format!("**{word}")), "{word}");
        assert!(define(&glossary, word).is_some(), "{word}");
        for earlier in &basics.steps[..index] {
            let text = format!("{} {}", earlier.heading, earlier.text).to_lowercase();
            assert!(!text.contains(word), "{word} in {text}");
        }
        let mut named = named_controls(step).into_iter();
        assert!(named.all(|(_, control)| step.staging.shown.has(control)));
    }
    assert_eq!(basics.steps[0].staging.shown.names(), "tape");
    // At 130 words a minute, which is slow reading.
    let texts = basics.steps.iter().map(|step| &step.text);
    assert!(texts.flat_map(|text| text.split_whitespace()).count() < 3 * 130);
}
