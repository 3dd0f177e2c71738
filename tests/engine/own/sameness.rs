//! An effect's name, the field of its amount and a log's first offset change nothing of what happens.

use crate::random::{hold, mixed};
use crate::{ask, exercise, run};
use regex_lite::{Captures, Regex};
use replay_lab::analysis::Finding;
use replay_lab::app::Application;
use replay_lab::app::ledger::Fate;
use replay_lab::app::program::{Effect, EffectKind};
use replay_lab::session::Run;
use replay_lab::view::findings::advice;
use replay_lab::view::findings::proof::Report;

const FIRST: i64 = 8_000_000_000_000_000_000;

/// The same scenario in a user's own words, with its offsets far up. Values keep their length, and so logs their size.
fn in_own_words(text: &str) -> String {
    let replace = |text: &str, pattern: &str, with: &dyn Fn(&Captures<'_>) -> String| {
        Regex::new(pattern)
            .unwrap()
            .replace_all(text, with)
            .into_owned()
    };
    let own = |word: &str| match word {
        "charge" => "pay",
        "email" => "sms",
        _ => "stock",
    };
    let text = replace(text, r"\b(charge|email|increment)\b", &|it| {
        own(&it[1]).into()
    });
    let text = replace(&text, r"(?m)^topic (a|b) partitions=[123]\b", &|it| {
        format!("{} first={FIRST} show=0", &it[0])
    });
    let text = replace(&text, r"value=(\d+)\b", &|it| format!("value=[{}]", &it[1]));
    let text = replace(&text, r"(?m)^(seek c1 a:0) 2$", &|it| {
        format!("{} {}", &it[1], FIRST + 2)
    });
    // The default loop charges too.
    let text = replace(&text, r"(?m)^group g topic=a auto[^\n\x22]*$", &|it| {
        format!("{} loop='poll each(pay)'", &it[0])
    });
    format!(
        "effect pay like=charge amount=0 unit=EUR\neffect sms like=email label=text\neffect stock like=increment amount=0\n{text}"
    )
}

/// The original, with values as long as `in_own_words` makes them.
fn padded(text: &str) -> String {
    Regex::new(r"value=(\d+)\b")
        .unwrap()
        .replace_all(text, "value=00$1")
        .into_owned()
}

fn assert_same_outcome(plain: &Run, own: &Run) {
    let (plain, own) = (plain.world(), own.world());
    assert_eq!(plain.moment(), own.moment());
    for (before, after) in plain.apps().iter().zip(own.apps()) {
        for fate in Fate::ALL {
            let events = |app: &Application| app.ledger.events(|entry| entry.has(fate));
            assert_eq!(events(before), events(after), "{fate:?}");
        }
        assert_eq!(before.lag(plain.broker()), after.lag(own.broker()));
        assert_eq!(
            before.wrong_keys(plain.source()),
            after.wrong_keys(own.source())
        );
        for kind in [EffectKind::Charge, EffectKind::Email, EffectKind::Increment] {
            let (built_in, declared) = (Effect::built_in(kind), Effect::own(kind, 0));
            let (wanted, found) = (before.outside.of(built_in), after.outside.of(declared));
            assert_eq!(
                (wanted.count, wanted.repeats, wanted.refused),
                (found.count, found.repeats, found.refused)
            );
            assert_eq!(
                before.missing(built_in).count,
                after.missing(declared).count
            );
            if kind != EffectKind::Email {
                assert_eq!(
                    (wanted.sum, wanted.repeated_sum),
                    (found.sum, found.repeated_sum)
                );
                assert_eq!(before.missing(built_in).sum, after.missing(declared).sum);
            }
        }
    }
}

#[test]
fn a_run_and_its_preview_come_out_the_same() {
    hold(150, &["duplicated", "lost", "repeats"], mixed(), |text| {
        let (plain, own) = (padded(&text), in_own_words(&text));
        let outcome = run(&plain);
        assert_same_outcome(&outcome, &run(&own));
        let [before, after] = [plain, own].map(|text| match ask(&format!("{text}preview g")).0 {
            Finding::Forecast(forecast) => forecast,
            other => panic!("{other:?}"),
        });
        assert_eq!(before.gone, after.gone);
        let tally = outcome.world().apps()[0].ledger.tally();
        let mut reached = Vec::new();
        if let (Some(before), Some(after)) = (before.replay, after.replay) {
            let charges = before.impacts[0].of(Effect::CHARGE);
            assert_eq!(
                charges,
                after.impacts[0].of(Effect::own(EffectKind::Charge, 0))
            );
            assert_eq!(
                (before.impacts[0].reads, before.lasts),
                (after.impacts[0].reads, after.lasts)
            );
            reached.extend((charges.again.count > 0).then_some("repeats"));
        }
        reached.extend((tally.of(Fate::Duplicated) > 0).then_some("duplicated"));
        reached.extend((tally.harmed() > 0).then_some("lost"));
        reached
    });
}

#[test]
fn every_scenario_that_an_answer_offers_runs_and_has_the_own_names() {
    let stock_step = Regex::new(r"[( ](charge|email|increment)\b").unwrap();
    hold(40, &["remedy", "counterexample", "side"], mixed(), |text| {
        let own = in_own_words(&text);
        assert!(exercise::ALL[0].1(&own));
        let outcome = run(&own);
        let harmed = outcome.world().apps()[0]
            .ledger
            .entries()
            .find(|(_, it)| it.is_harmed() || it.has(Fate::Duplicated));
        let mut offered = Vec::new();
        if let Some((event, _)) = harmed
            && let (Finding::Explanation(explanation), _) = ask(&format!("{own}why g {event}"))
        {
            let remedies = advice::sections(&explanation)
                .into_iter()
                .flat_map(|it| it.remedies);
            offered.extend(remedies.map(|remedy| ("remedy", remedy.scenario)));
        }
        if let (Finding::Proof(proof), _) = ask(&format!("{own}prove g depth=1 records=2")) {
            let answers = Report::of(&proof).answers;
            offered.extend(
                answers
                    .into_iter()
                    .filter_map(|it| Some(("counterexample", it.scenario?))),
            );
        }
        if let (Finding::Comparison(comparison), _) = ask(&format!(
            "{own}compare g loop='poll commit each(pay sms)' client=java"
        )) {
            offered.extend(
                comparison
                    .sides
                    .iter()
                    .map(|side| ("side", side.text.to_string())),
            );
        }
        for (_, scenario) in &offered {
            run(scenario);
            assert!(!stock_step.is_match(scenario), "{scenario}");
        }
        offered.into_iter().map(|(kind, _)| kind).collect()
    });
}
