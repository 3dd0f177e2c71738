//! What is refused or remarked on, and what the page's forms and buttons write.

use crate::{run, script};
use replay_lab::analysis::compare::{PRESETS, Role};
use replay_lab::session::Run;
use replay_lab::tools::Line;
use replay_lab::view::client_switch;
use replay_lab::view::forms::{Form, Subject};
use replay_lab::view::words::{notices, problems};

#[test]
fn what_a_client_cannot_do_is_refused_by_name() {
    for (options, words) in [
        ("loop='poll each(charge store)'", "`client=librdkafka`"),
        (
            "client=librdkafka enable.auto.offset.store=true loop='poll each(store)'",
            "enable.auto.offset.store=true",
        ),
        (
            "loop='poll each(charge ack)'",
            "client=spring ack-mode=manual",
        ),
        (
            "client=spring loop='poll each(charge ack)'",
            "client=spring ack-mode=manual",
        ),
        ("ack-mode=record", "`client=spring`"),
        (
            "client=spring ack-mode=manual enable.auto.commit=true",
            "enable.auto.commit=true",
        ),
        (
            "client=spring loop='poll commit each(charge)'",
            "polls and commits by itself",
        ),
        (
            "client=kafkajs loop='poll txn(each(publish:u) commit)'",
            "polls and commits by itself",
        ),
        ("client=spring on-error=next-poll", "`client=java`"),
        ("client=kafkajs group.protocol=consumer", "`client=java`"),
        ("client=kafkajs auto.offset.reset=none", "`client=java`"),
        ("client=kafkajs on-revoke=commit", "`client=java`"),
        (
            "on-error=seek loop='poll async(each(charge))'",
            "async(each(...))",
        ),
        ("delay=nowhere:5s", "nowhere"),
    ] {
        let text = format!("topic t\ngroup g topic=t {options}");
        let refusal = Run::default().to_end(&script(&text)).expect_err(options);
        let sentence = problems::sentence(&refusal.problem).to_string();
        assert!(sentence.contains(words), "{options}: {sentence}");
    }
}

#[test]
fn what_changes_nothing_gets_a_notice() {
    for (lines, words) in [
        (
            "group g client=librdkafka auto.offset.reset=none",
            "Its word is `error`",
        ),
        ("group g workers=3", "no `async`"),
        (
            "group g client=kafkajs max.poll.records=2",
            "KafkaJS has no",
        ),
        ("start c group=g\npause c", "nothing was paused"),
        ("start c group=g\nseek c t:0 earliest", "does not have t-0"),
        (
            "start c group=g\nsettle\npause c\nproduce t\nsettle",
            "`resume c`",
        ),
        (
            "start c group=g loop='poll each(outbox:u)'\nsettle\nproduce t\nsettle",
            "`relay`",
        ),
        (
            "start c group=g client=kafkajs takes=1m auto.offset.reset=earliest\nproduce t\nsettle",
            "sends no heartbeats",
        ),
        (
            "start c group=g on-error=seek\nsettle\nproduce t poison\nsettle",
            "poison",
        ),
    ] {
        let done = run(&format!("topic t\ngroup g topic=t\n{lines}"));
        let last = done.outcomes().last().unwrap().output.lines();
        let said: String = last
            .filter_map(|line| match line {
                Line::Notice(it) => Some(notices::notice(it, done.world()).to_string()),
                _ => None,
            })
            .collect();
        assert!(said.contains(words), "{lines}: {said}");
    }
}

#[test]
fn each_preset_can_be_chosen_after_any_other_and_each_mistake_has_its_cure() {
    let start = "topic t\ngroup g topic=t loop='poll each(email increment) commit'\nstart c group=g\nsettle\n";
    let world = run(start).world().clone();
    for (index, preset) in PRESETS.iter().enumerate() {
        assert_eq!(
            preset.role == Role::Cure,
            index > 0 && PRESETS[index - 1].role == Role::Mistake
        );
        for earlier in 0..PRESETS.len() {
            let mut form = Form::blank(Subject::Group(Some(world.apps()[0].group)), &world);
            form.choose_preset(earlier);
            form.choose_preset(index);
            assert_eq!(form.preset(), Some(index), "after {earlier}");
            let lines = form
                .lines(&world)
                .unwrap_or_else(|error| panic!("{index} after {earlier}: {error:?}"));
            let done = run(&format!("{start}{lines}"));
            assert_eq!(
                done.world().apps()[0].deployment.settings.iter().count(),
                preset.settings().count(),
                "{lines}"
            );
        }
    }
}

#[test]
fn the_switch_to_spring_and_back_keeps_the_work_and_the_commits() {
    for steps in [
        "poll each(charge) commit",
        "poll each(charge commit-record)",
    ] {
        let mut text = format!(
            "topic t\ngroup g topic=t auto.offset.reset=earliest loop='{steps}'\nproduce t count=3\nstart c group=g\nadvance 3150ms\n"
        );
        for client in ["spring", "java"] {
            let done = run(&text);
            text += &client_switch::lines(&done.world().processes()[0], done.world()).unwrap();
            text += "\nproduce t\nsettle\nexpect group g duplicated=none pending=none\nexpect offsets g t:0 lag=0\n";
            let done = run(&text);
            let deployment = &done.world().processes()[0].deployment;
            assert!(deployment.value("client").is(client));
            assert_eq!(deployment.program.to_string(), steps);
        }
    }
}
