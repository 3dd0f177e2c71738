//! An answer that the judge accepts does what the goal's words say. Plain runs at random times decide that.

use super::{lesson, shipped};
use crate::random::{fill, hold};
use crate::{files, run, script};
use proptest::collection::vec;
use proptest::sample::select;
use replay_lab::course::{Judge, Standing, Step};

fn is_accepted(step: &Step, lines: &str) -> bool {
    let text = format!("{}{lines}\n", step.scene.text);
    let script = script(&text);
    let run = run(&text);
    matches!(Standing::of(step, &script, &run), Standing::Within(_))
        && Judge::of_goals(step, &script, &run)
            .finish()
            .iter()
            .all(|finding| finding.holds)
}

#[test]
fn an_accepted_topic_survives_a_long_weekend_at_any_time() {
    let step = shipped("challenges/long-weekend").steps.remove(0);
    let settings = fill(
        "topic orders retention.ms={72|84|90|95|96|96|97|100}h segment.ms={6..30}h\
        {||| retention.bytes=9000| retention.bytes=9700| segment.bytes=1500}",
    );
    let starts = vec(0..20 * 86_400_000_u64, 25);
    let hard = ["accepted", "refused"];
    hold(12, &hard, (settings, starts), |(settings, starts)| {
        if !is_accepted(&step, &settings) {
            return vec!["refused"];
        }
        for start in starts {
            run(&format!(
                "{}{settings}\nproduce orders count=1000 every=1h bytes=100\nadvance {start}ms
expect log orders:0 bytes<=12000\ncrash c1\nadvance 4d\nexpect group billing lost=none",
                step.scene.text
            ));
        }
        vec!["accepted"]
    });
}

#[test]
fn an_accepted_topic_keeps_every_record_from_seven_to_nine_days() {
    let step = shipped("lessons/retention").steps.remove(2);
    let settings = fill("topic orders retention.ms={1..9}d segment.ms={1|12|24|30|48|168}h");
    let strategy = (settings, 0..200_u32);
    hold(
        80,
        &["accepted", "refused"],
        strategy,
        |(settings, wait)| {
            if !is_accepted(&step, &format!("{settings}\nadvance {wait}h")) {
                return vec!["refused"];
            }
            for day in 0..25 {
                run(&format!(
                    "{settings}\nproduce orders count=100 every=1d\nadvance {}d
expect log orders:0 start<={day}\nadvance 2d\nexpect log orders:0 start>={}",
                    day + 7,
                    day + 1
                ));
            }
            vec!["accepted"]
        },
    );
}

#[test]
fn an_accepted_recovery_counts_each_sale_once() {
    let step = shipped("challenges/snapshot").steps.remove(0);
    let recovery = fill(
        "{restore|wipe} totals
kafka-consumer-groups.sh --group totals --topic sales:0 --reset-offsets --to-offset {3|5} --execute
kafka-consumer-groups.sh --group totals --topic sales:1 --reset-offsets --to-offset {2|3} --execute
start c1\nadvance {5..90}s\nstop c1
kafka-consumer-groups.sh --group totals --topic sales:0 --reset-offsets --shift-by {0|-3} --execute
kafka-consumer-groups.sh --group totals --topic sales:1 --reset-offsets --shift-by {0|-2} --execute
start c1\nadvance {5..90}s",
    );
    hold(200, &["accepted", "refused"], recovery, |recovery| {
        if !is_accepted(&step, &recovery) {
            return vec!["refused"];
        }
        let scene = &step.scene.text;
        run(&format!(
            "{scene}{recovery}\nexpect group totals once=e0..e13"
        ));
        vec!["accepted"]
    });
}

#[test]
fn waiting_passes_no_task_that_asks_for_more() {
    let only_waits = |step: &Step| {
        let mut lines = step.solutions[0].lines.text.lines();
        lines.all(|line| line.starts_with("advance"))
    };
    let tasks: Vec<_> = files("public", "lesson")
        .iter()
        .flat_map(|(_, text)| lesson(text).steps)
        .filter(|step| step.is_task() && !only_waits(step))
        .collect();
    let indices: Vec<usize> = (0..tasks.len()).collect();
    let strategy = (select(indices), fill("advance {1..400}{s|m|h|h}"));
    hold(80, &[], strategy, |(index, wait)| {
        assert!(!is_accepted(&tasks[index], &wait), "{}", tasks[index].text);
        Vec::new()
    });
}
