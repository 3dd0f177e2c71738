//! Captions, the title, and taking a topic or a group out, as the dialogs do them.

use crate::random::{hold, mixed};
use crate::session::{change, opened, opened_at};
use crate::{json, run, script};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use replay_lab::script::link::{Cursor, Document};
use replay_lab::session::authoring::{caption_line, with_caption, with_title};
use replay_lab::session::removal::{Name, Removal, Remover};
use replay_lab::session::{Session, Status};
use replay_lab::view::caption::Caption;

fn revise(session: &mut Session, document: &Document) {
    let status = change(session, |it| it.open(document));
    assert!(matches!(status, Status::Done { .. }), "{status:?}");
}

fn without(session: &Session, name: &Name) -> Removal {
    let mut remover = Remover::new(session, name).unwrap();
    std::iter::repeat_with(|| remover.step().unwrap())
        .flatten()
        .next()
        .unwrap()
}

/// A session at one of the timeline's stops.
fn somewhere_in(text: &str, place: Index) -> Session {
    let whole = opened_at(text, Cursor::END);
    opened_at(text, place.get(&whole.timeline().stops).cursor)
}

#[test]
fn words_are_added_changed_and_removed_without_changing_the_run() {
    let words = select(
        &[
            "Plain.",
            "It's \"quoted\" # no comment",
            "two\nlines; $HOME \\",
            "<b>결제</b> `x` 100%",
        ][..],
    );
    hold(
        40,
        &["inside a wait"],
        (mixed(), any::<Index>(), words),
        |(text, place, words)| {
            let mut session = somewhere_in(&text, place);
            let is_inside = session.run().cursor().within.is_some();
            let moment = session.run().world().moment();
            let shown = words.replace('\n', " ");

            let line = caption_line(session.script(), "first", None).unwrap();
            change(&mut session, |it| it.act(&line));
            let statement = Caption::fresh(&session).unwrap().statement;
            let edited = with_caption(&session, statement, words);
            revise(&mut session, &edited);
            let titled = with_title(&session, words);
            revise(&mut session, &titled);
            assert_eq!(Caption::fresh(&session).unwrap().text, shown);
            assert_eq!(session.script().title(), Some(&*shown));
            assert_eq!(session.run().world().moment(), moment);

            let without = with_caption(&session, statement + 1, " ");
            revise(&mut session, &without);
            let untitled = with_title(&session, "");
            revise(&mut session, &untitled);
            assert_eq!(session.run().world().moment(), moment);
            assert_eq!(json(&session.script().text), json(&text));
            if is_inside {
                return vec!["inside a wait"];
            }
            assert_eq!(*session.script().text, text);
            Vec::new()
        },
    );
}

#[test]
fn a_title_goes_after_the_version_and_replaces_the_old_one() {
    let titled = |text: &str| with_title(&opened(text), "New one").text.to_string();
    assert_eq!(
        titled("version 1\ntopic t\n"),
        "version 1\ntitle \"New one\"\ntopic t\n"
    );
    assert_eq!(
        titled("topic t\ntitle Old # mine\n"),
        "topic t\ntitle \"New one\" # mine\n"
    );
    assert_eq!(titled(""), "title \"New one\"\n");
}

#[test]
fn a_caption_can_be_for_one_position() {
    let text = "switch A 'x x'=1 y=2\ntopic t\nproduce t\n";
    let mut session = opened(text);
    let line = caption_line(session.script(), "Only here", Some("A")).unwrap();
    change(&mut session, |it| it.act(&line));
    let other = session.script().with_positions(&[("A", "y")]).unwrap();
    assert_eq!(Caption::of(&opened_at(&other, Cursor::END)), None);
    assert_eq!(&*with_caption(&session, 3, "").text, text);
}

#[test]
fn whatever_is_taken_out_is_gone_and_the_rest_still_runs() {
    let strategy = (mixed(), any::<Index>(), any::<Index>());
    hold(
        120,
        &["topic", "group", "changed line"],
        strategy,
        |(text, place, which)| {
            let session = somewhere_in(&text, place);
            let world = session.run().world();
            let topics = world
                .broker()
                .topics()
                .map(|it| Name::Topic(it.name.to_string()));
            let groups = world
                .apps()
                .iter()
                .map(|it| Name::Group(world.group_name(it.group).into()));
            let names: Vec<Name> = topics.chain(groups).collect();
            if names.is_empty() {
                return Vec::new();
            }
            let name = which.get(&names);
            let removal = without(&session, name);
            let left = &removal.document.text;
            assert_eq!(
                left.lines().count() + removal.removed.len(),
                text.lines().count()
            );
            let after = run(left);
            let mut reached = match name {
                Name::Topic(topic) => {
                    assert!(
                        after.world().find_topic(topic).is_err(),
                        "{topic} in\n{left}"
                    );
                    vec!["topic"]
                }
                Name::Group(group) => {
                    assert!(after.world().find_app(group).is_err(), "{group} in\n{left}");
                    vec!["group"]
                }
            };
            reached.extend(removal.changed.first().map(|_| "changed line"));
            reached
        },
    );
}

#[test]
fn what_does_not_need_it_stays_as_it_was_written() {
    let text = "switch A x=1 y=2
topic a\ntopic b   # mine
group one topic=a\ngroup two topic=a,b loop=\"poll each(charge) commit\"
produce a\nproduce b
start c1 group=one\nstart c2 group=two
say Both run.
when A=y crash c1
kafka-consumer-groups.sh --bootstrap-server localhost:9092 \\\n  --describe --group one
expect output one
advance 1m
expect log b:0 end=1
";
    let removal = without(&opened(text), &Name::Topic("a".into()));
    let wanted = "switch A x=1 y=2
topic b   # mine
group two topic=b loop=\"poll each(charge) commit\"
produce b
start c2 group=two
say Both run.
advance 1m
expect log b:0 end=1
";
    assert_eq!(&*removal.document.text, wanted);
    assert_eq!(removal.document.cursor, Cursor::after(6));
    run(&script(wanted).with_positions(&[("A", "y")]).unwrap());
}
