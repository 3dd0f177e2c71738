//! The table beside its source, and the repairs that are offered.

use super::{Moment, answer_to, finished, number_after, number_before, panel};
use crate::run;
use replay_lab::app::ledger::{Entry, Fate};
use replay_lab::app::program::Effect;
use replay_lab::view::effect_lists::EffectLists;
use replay_lab::view::effects::Rows;

pub(super) fn a_row_is_not_wrong_while_its_events_come_to_no_harm(
    moment: &Moment<'_>,
    reached: &mut Vec<&'static str>,
) {
    let Moment { app, text, .. } = *moment;
    let spoilers = [
        "bug=true", "reload", "wipe", "restore", "backfill", "reset-",
    ];
    if moment.name() != "g" || spoilers.iter().any(|word| text.contains(word)) {
        return;
    }
    let source = moment.focus.world.source();
    let is_unharmed = |entry: &Entry| {
        (entry.has(Fate::Once) || entry.has(Fate::Pending)) && !entry.is_redelivered()
    };
    // More partitions move a key, and so can put its events out of order.
    let may_be_reordered = text.contains("partitions=4");
    for key in app.wrong_keys(source) {
        let entries = app.ledger.entries();
        let mut own = entries.filter(|&(event, _)| source.key(event) == key);
        assert!(may_be_reordered || !own.all(|(_, entry)| is_unharmed(entry)));
    }
    let has_written = |entry: &Entry| {
        entry.has(Fate::Pending) && entry.times(Effect::INCREMENT) + entry.times(Effect::UPSERT) > 0
    };
    reached.extend((moment.count(has_written) > 0).then_some("between two effects"));
}

pub(super) fn a_backfill_that_is_offered_mends_as_many_as_it_says_and_does_no_harm(
    moment: &Moment<'_>,
    reached: &mut Vec<&'static str>,
) {
    let Moment { app, focus, .. } = *moment;
    let source = focus.world.source();
    let repairs = EffectLists::of(app, focus.world, Rows::latest(50)).repairs;
    let harmed = app.ledger.tally().harmed() as usize;
    let Some((label, line)) = repairs.iter().find(|it| it.1.starts_with("backfill")) else {
        reached.extend((harmed > 0).then_some("no backfill"));
        return;
    };
    let run = moment.after(line);
    let after = run.world().app(app.group).unwrap();
    let label = label.to_string();
    let mended = harmed - after.ledger.tally().harmed() as usize;
    assert_eq!(number_before("lost", &label), harmed, "{label}");
    assert_eq!(number_after("Backfill", &label), mended, "{label}");
    for (event, entry) in after.ledger.entries() {
        let before = app.ledger.entry(event).map_or(0, Entry::most_times);
        assert!(entry.most_times() <= before.max(1), "{line}");
    }
    // A duplicate can hide a loss in a sum, and a bug spoils whatever is written.
    let was_wrong = app.wrong_keys(source);
    for key in after.wrong_keys(run.world().source()) {
        let entries = app.ledger.entries();
        let mut own = entries.filter(|&(event, _)| source.key(event) == key);
        let was_hidden =
            own.any(|(_, entry)| entry.has(Fate::Duplicated) || entry.has(Fate::Phantom));
        let is_excused = was_hidden || moment.text.contains("bug=true");
        assert!(was_wrong.contains(&key) || is_excused, "{line}");
    }
    reached.push(if mended == harmed {
        "backfill of all"
    } else {
        "backfill of some"
    });
}

#[test]
fn a_row_is_right_at_every_step_of_a_healthy_run() {
    for (steps, later) in [
        ("each(increment email) commit", ""),
        ("each(email upsert charge) commit", ""),
        ("each(increment) each(email) commit", ""),
        ("each(db(increment mark-seen) email) commit", ""),
        ("db(each(upsert)) each(email) commit", ""),
        ("each(increment async(email)) commit", ""),
        ("each(async(upsert-if-newer) email) commit", ""),
        ("txn(each(increment publish:u) commit)", ""),
        (
            "each(upsert-if-newer) commit",
            "each(email upsert-if-newer)",
        ),
        ("each(increment) commit", "each(email)"),
    ] {
        let mut text = format!(
            "topic t\ngroup g topic=t auto.offset.reset=earliest loop='poll {steps}'
produce t count=4 keys=a,b\nstart c group=g\n"
        );
        if !later.is_empty() {
            text += &format!(
                "settle\nstop c\ngroup g loop='poll {later} commit'
kafka-consumer-groups.sh --group g --topic t --reset-offsets --to-earliest --execute\nstart c\n"
            );
        }
        text += &"step\nexpect group g wrong=none\n".repeat(30);
        run(&format!("{text}expect group g once=e0..e3"));
    }
}

#[test]
fn a_row_is_right_beside_a_dead_letter_and_behind_a_compacted_record() {
    run("topic t\ntopic dead
group g topic=t auto.offset.reset=earliest loop='poll each(increment email) commit' handles-poison=true
produce t key=k poison\nstart c group=g\ncrash c after increment\nsettle
start c handles-poison=false on-error=dlq:dead\nsettle
expect group g dead-lettered=e0 table=k=10 wrong=none");
    run(
        "topic t cleanup.policy=compact segment.ms=1s min.cleanable.dirty.ratio=0
group g topic=t auto.offset.reset=earliest loop='poll each(upsert) commit'
produce t count=3 key=k every=1m\nadvance 1h
expect group g compacted=e0 pending=e1,e2 wrong=none",
    );
}

/// e0 is handled, e1 expires, and the consumer is down.
fn outage(steps: &str) -> String {
    format!(
        "topic t retention.ms=1h
group g topic=t auto.offset.reset=earliest loop='poll each({steps}) commit'
produce t key=k\nstart c group=g\nsettle\nstop c\nproduce t key=k value=5\nadvance 2h"
    )
}

#[test]
fn a_reload_during_an_outage_says_that_the_row_includes_pending_events() {
    let scene = format!("{}\nproduce t key=k", outage("increment"));
    let before = panel(&run(&scene));
    assert!(before.contains("source: 15 at e1 · not counting 1 pending event\n10"));
    assert!(before.contains("Backfill 1 lost"));

    let said = answer_to("reload g", &mut finished(&scene));
    assert!(said.contains("1 event that is still pending") && said.contains("second time"));
    for more in ["", "produce t key=k"] {
        let after = panel(&run(&format!("{scene}\nreload g\n{more}")));
        assert!(
            after.contains("source: 15 at e1 · the reload also included 1 pending event\n25"),
            "{after}"
        );
        assert!(!after.contains("Backfill"), "{after}");
    }
    let resumed = panel(&run(&format!("{scene}\nreload g\nstart c\nsettle")));
    assert!(resumed.contains("source: 25 at e2\n35"), "{resumed}");
}

#[test]
fn a_backfill_is_offered_for_the_events_that_it_helps() {
    let later = "produce t key=k value=7\nstart c\nsettle";
    let half_done = "group g loop='poll commit each(charge email)'\nproduce t count=3
start c\ncrash c after charge\nsettle";
    for (steps, more, offer) in [
        (
            "upsert",
            "",
            Some("1 lost event from an archive: backfill g e1"),
        ),
        ("upsert", "reload g", None),
        ("upsert", later, None),
        ("upsert email", later, None),
        ("upsert-if-newer email", later, Some("1 lost event")),
        ("increment", later, Some("1 lost event")),
        ("increment email", "reload g", None),
        ("increment", "reload g keys=other", Some("1 lost event")),
        (
            "increment",
            "snapshot g\nreload g\nrestore g",
            Some("1 lost event"),
        ),
        ("increment", "reload g", None),
        ("upsert email", "reload g", Some("1 lost event")),
        ("increment email", "wipe g", Some("1 of the 2 lost events")),
        (
            "charge email",
            half_done,
            Some("3 of the 4 lost events from an archive: backfill g e1,e3,e4"),
        ),
    ] {
        let panel = panel(&run(&format!("{}\n{more}", outage(steps))));
        match offer {
            Some(offer) => assert!(panel.contains(&format!("Backfill {offer}")), "{panel}"),
            None => assert!(!panel.contains("Backfill"), "{panel}"),
        }
    }
}
