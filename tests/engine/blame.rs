//! `why` blames a line only if the outcome changes without it.

use crate::random::{accepted, hold, mixed};
use crate::remedies::{About, Harm, harms};
use crate::{answer_case, ask, json, run};
use replay_lab::analysis::Finding;
use replay_lab::analysis::why::Root;
use replay_lab::world::World;

/// What became of an event or a row.
fn outcome(harm: &Harm, world: &World) -> String {
    let app = world.find_app(&harm.group).unwrap();
    match &harm.about {
        About::Event(event) => {
            let entry = app.ledger.entry(*event).unwrap();
            format!("{:?}", Vec::from_iter(entry.fates()))
        }
        About::Row(key) => {
            let mut rows = app.table.rows();
            let row = rows.find(|&(own, _)| world.source().symbols().shown(own) == key);
            format!("{:?}", row.map(|(_, row)| row))
        }
        About::Group => unreachable!(),
    }
}

/// The line without a word that begins so.
fn without_word(line: &str, beginning: &str) -> String {
    let words = line.split(' ').filter(|word| !word.starts_with(beginning));
    Vec::from_iter(words).join(" ")
}

#[test]
fn without_the_blamed_line_or_its_setting_the_outcome_is_another() {
    let hard = ["a command", "a setting", "a default", "no single cause"];
    hold(70, &hard, mixed(), |text| {
        let original = run(&text);
        let mut reached = Vec::new();
        for harm in harms(original.world()) {
            if matches!(harm.kind, "pending" | "stall") {
                continue;
            }
            let (Finding::Explanation(found), printed) = ask(&format!("{text}{}", harm.question()))
            else {
                panic!()
            };
            let mut lines = Vec::from_iter(text.lines().map(String::from));
            match found.root {
                Some(Root::Command(index)) => {
                    let line = &mut lines[index];
                    *line = match line.split_once(" loop=") {
                        _ if line.starts_with("produce") => without_word(line, "ack=lost"),
                        Some((before, after)) => {
                            format!("{before}{}", after.splitn(3, '"').nth(2).unwrap())
                        }
                        None => String::new(),
                    };
                    reached.push("a command");
                }
                Some(Root::Setting(name, Some(index))) => {
                    lines[index] = without_word(&lines[index], &format!("{name}="));
                    reached.push("a setting");
                }
                Some(Root::Setting(_, None)) => {
                    reached.push("a default");
                    continue;
                }
                Some(Root::NoSingleCause) | None => {
                    reached.push("no single cause");
                    continue;
                }
            }
            let other = run(&accepted(lines));
            assert_ne!(
                outcome(&harm, other.world()),
                outcome(&harm, original.world()),
                "{printed}"
            );
        }
        reached
    });
}

#[test]
fn a_change_with_no_bearing_is_not_blamed_for_a_segment() {
    let text = answer_case("why-unrelated-change");
    let printed = ask(&text).1;
    assert_eq!(json(&text)["why"]["lines"].to_string(), "[]");
    assert!(
        printed.contains("It began with: The setting `segment.ms`.")
            && printed.contains("Its newest record is 4 d old")
            && !printed.contains("max.message.bytes"),
        "{printed}"
    );
}

#[test]
fn of_two_crashes_that_each_repeat_an_event_neither_is_blamed() {
    let once = "crash c after charge\nadvance 1m\nstart c\n";
    let scene = "topic t\ngroup g topic=t auto.offset.reset=earliest\nproduce t\nstart c group=g\n";
    let lines = |crashes| {
        json(&format!("{scene}{}settle\nwhy g e0", once.repeat(crashes)))["why"]["lines"]
            .to_string()
    };
    assert_eq!([lines(1), lines(2)], ["[5]", "[]"]);
}
